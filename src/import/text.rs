//! Imported games in the text format.

use std::collections::HashSet;

use super::game::{ImportedGame, ImportedPlayer};
use crate::catalog::factions::Factions;
use crate::catalog::objectives::Objective;
use crate::catalog::strategy::StrategyCard;
use crate::content::games_text::writing::{detail_line, quoted};
use crate::format::DAY_MINUTES;
use crate::limits;
use crate::model::stated::Mode;
use crate::model::story::Scoring;
use crate::model::values;
use crate::text::{emit, group_key, join, ordinal, shorten};

pub fn games_file(games: &[ImportedGame], factions: &Factions) -> String {
    join(games.iter().map(|game| game_text(game, factions)), "\n")
}

fn game_text(game: &ImportedGame, factions: &Factions) -> String {
    let mut text = format!("{} {} {}", game.date, game.mode.name(), game.goal);
    if let Some(minutes) = game.minutes {
        let (days, rest) = (minutes / DAY_MINUTES, minutes % DAY_MINUTES);
        let days = (days > 0).then(|| format!("{days}d"));
        let time = (rest > 0 || days.is_none()).then(|| format!("{}h{:02}m", rest / 60, rest % 60));
        emit!(text, " {}", join(days.into_iter().chain(time), ""));
    }
    text.push('\n');
    let mut players: Vec<&ImportedPlayer> = game.players.iter().collect();
    players.sort_by_key(|player| (player.place, player.team));
    for player in &players {
        let points = player.points.map_or("?".into(), |points| points.to_string());
        let faction = player.faction.map_or("?", |id| factions.name(id));
        emit!(
            text,
            "{} {} {points} {faction}\n",
            ordinal(player.place.into()),
            quoted(&player.name)
        );
    }
    for (key, value) in details(game, &players).into_iter().filter(|(_, value)| !value.is_empty()) {
        text += &detail_line(key, &value);
    }
    text
}

/// `players` are in order of place.
fn details(game: &ImportedGame, players: &[&ImportedPlayer]) -> Vec<(&'static str, String)> {
    let has_ties = game.mode == Mode::FreeForAll
        && players.windows(2).any(|pair| pair[0].place == pair[1].place);
    let seat = |turn| players.iter().find(|player| player.turn == Some(turn));
    let seats: Vec<String> = (1..).map_while(seat).map(|player| quoted(&player.name)).collect();
    let word_if = |is_so: bool, word: &str| if is_so { word.to_owned() } else { String::new() };
    let mut lines = vec![
        ("title", game.title.clone().unwrap_or_default()),
        ("ties", word_if(has_ties, "yes")),
        ("rated", word_if(!game.is_rated, "no")),
        ("tags", tags(&game.tags)),
        ("rounds", join(game.rounds, "")),
        (if seats.len() == 1 { "speaker" } else { "seats" }, seats.join(", ")),
        ("map", game.map.clone().unwrap_or_default()),
    ];
    // Places alone say who the teams were, unless two teams are level.
    if players.windows(2).any(|two| two[0].place == two[1].place && two[0].team != two[1].team) {
        let members =
            |team: &[&ImportedPlayer]| join(team.iter().map(|one| quoted(&one.name)), ", ");
        lines.extend(players.chunk_by(|a, b| a.team == b.team).map(|team| ("team", members(team))));
    }
    let mut tell = |key, list: &dyn Fn(&ImportedPlayer) -> String| {
        let lists = players
            .iter()
            .map(|player| (player, list(player)))
            .filter(|(_, list)| !list.is_empty());
        lines
            .extend(lists.map(|(player, list)| (key, format!("{}: {list}", quoted(&player.name)))));
    };
    tell("scores", &|player| join(&player.scores, " "));
    tell("objectives", &|player| match player.scorings.as_deref() {
        Some([]) if !player.has_gaps => "none".into(),
        Some(all) => {
            join(all.iter().map(scoring).chain(player.has_gaps.then(|| "...".into())), ", ")
        }
        None => String::new(),
    });
    tell("cards", &|player| join(player.cards.iter().map(|cards| round_of_cards(cards)), ", "));
    lines.extend(
        game.notes.lines().map(|line| ("notes", line.replace(char::is_control, " ").trim().into())),
    );
    let account =
        |player: &&ImportedPlayer| Some(format!("{} {}", player.name, player.discord_id?));
    lines.extend(players.iter().filter_map(account).map(|account| ("discord", account)));
    lines.push(("imported", game.origin()));
    lines
}

fn tags(written: &[String]) -> String {
    let tag = |text: &String| {
        let words = text.replace([',', ';', '#', '"', '[', ']'], " ");
        values::name(&shorten(&words, limits::NAME_CHARS - 1)).ok()
    };
    let mut seen = HashSet::new();
    join(written.iter().filter_map(tag).filter(|tag| seen.insert(group_key(tag))), ", ")
}

fn scoring(Scoring { source, points, round }: &Scoring) -> String {
    let round = round.map(|round| format!(" R{round}")).unwrap_or_default();
    let is_usual = *points == source.points && Objective::named(&source.name).is_some();
    let points = if is_usual { String::new() } else { format!(" {points:+}") };
    format!("{}{round}{points}", source.name)
}

fn round_of_cards(cards: &[StrategyCard]) -> String {
    if cards.is_empty() { "?".into() } else { join(cards.iter().map(|card| card.name()), " + ") }
}
