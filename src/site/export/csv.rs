//! CSV for spreadsheets.

use crate::catalog::factions::Factions;
use crate::draft::Draft;
use crate::project::Project;
use crate::stats::Stats;
use crate::text::emit;

/// Users' text as a cell that no spreadsheet runs as a formula, whichever separator it expects.
fn cell(text: &str) -> String {
    let guard = if text.starts_with(['=', '+', '-', '@', '\t', '\r']) { "'" } else { "" };
    match text.contains([',', ';', '"', '\n', '\t']) {
        true => format!("\"{guard}{}\"", text.replace('"', "\"\"")),
        false => format!("{guard}{text}"),
    }
}

/// The layout that the Competitive Draft spreadsheet takes: a name for each turn, an empty line,
/// then a line for each group with a comma after every faction.
pub fn draft(draft: &Draft, factions: &Factions) -> String {
    let rules = &draft.rules;
    let mut csv: String =
        rules.turns.iter().map(|&player| cell(&rules.order[player]) + "\n").collect();
    for group in rules.shown_groups() {
        csv.push('\n');
        csv.extend(group.iter().map(|&id| cell(factions.name(id)) + ","));
    }
    csv + "\n"
}

/// A row for each player in each game, oldest first. The byte-order mark tells Excel it is UTF-8.
pub fn results(project: &Project, stats: &Stats) -> String {
    fn optional(value: Option<impl ToString>) -> String {
        value.map(|value| value.to_string()).unwrap_or_default()
    }
    let mut csv = "\u{feff}game,date,title,mode,goal,minutes,rounds,place,player,points,faction,rating,rating_change\n".to_owned();
    let players: Vec<String> =
        project.league.players.iter().map(|player| cell(&player.name)).collect();
    let factions: Vec<String> =
        project.config.factions.all.iter().map(|faction| cell(&faction.name)).collect();
    for (index, game) in project.league.numbered_games() {
        let (date, title) = (optional(game.date), optional(game.title.as_deref().map(cell)));
        let (minutes, rounds) = (optional(game.minutes), optional(game.rounds));
        let facts = format!(
            "{},{date},{title},{},{},{minutes},{rounds}",
            game.slug,
            game.mode.name(),
            game.goal
        );
        for seat in &game.seats {
            let (player, points) = (&players[seat.player.0], optional(seat.points));
            let faction = seat.faction.map_or("", |id| &factions[id.0]);
            let step = stats.career(seat.player).step(index);
            emit!(
                csv,
                "{facts},{},{player},{points},{faction},{:.2},{:.2}\n",
                seat.place,
                step.rating,
                step.change()
            );
        }
    }
    csv
}
