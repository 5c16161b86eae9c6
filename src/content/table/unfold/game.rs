//! One game, from its records.

use super::cells::is_filler;
use super::record::SeatRecord;
use crate::content::winners;
use crate::diagnostic::{Diagnostic, Report, Warning};
use crate::model::fields::{Field, Input, LineUse, Refusal};
use crate::model::record::StatedGame;
use crate::model::stated::{Mention, SeatFacts};
use crate::model::values;
use crate::text::quote;

/// `listed` is the game's row in a separate list of games. Any row may state the game's facts.
/// Also gives the record of each seat.
pub fn read<'a>(
    records: &[SeatRecord<'a>],
    listed: Option<SeatRecord<'a>>,
    report: &mut Report,
) -> (StatedGame, Vec<SeatRecord<'a>>) {
    let (mut game, mut found) = (StatedGame::new(records[0].span()), Report::default());
    game.is_from_table = true;
    let all = || records.iter().copied().chain(listed);
    let has = |field| records[0].table.has(field) || listed.is_some_and(|row| row.table.has(field));
    game.columns = Field::ALL.iter().copied().filter(|&field| has(field)).collect();
    for &field in Field::OF_GAME {
        // The start matters only to a game without an end.
        if game.has_column(field) && (field != Field::StartDate || game.facts.date.is_none()) {
            let cells = all().filter_map(|record| Some((record, record.get(field)?)));
            read_fact(&mut game, field, cells, &mut found);
            let more = records[0].table.columns_of(field).skip(1);
            for column in more.filter(|_| field.line() == LineUse::Repeatedly) {
                let cells = records.iter().map(|&record| (record, record.row.shown(column)));
                read_fact(&mut game, field, cells, &mut found);
            }
        }
    }
    let mut players = Vec::new();
    for &record in records.iter().filter(|record| !record.is_absent()) {
        if let Some(seat) = read_seat(record, &mut found) {
            game.seats.push(record.span().holding(seat));
            players.push(record);
        }
    }
    if players.len() <= 8 {
        found.extend(fill_teams_down(&mut game));
        mark_winners(&mut game, &players);
    }
    if !game.facts.allow.is_empty() {
        report.accept_at(
            game.facts.accepted_warnings(),
            &all().map(SeatRecord::span).collect::<Vec<_>>(),
        );
    }
    // An unfinished game is skipped, whatever else is wrong with it.
    if game.facts.status.as_deref() != Some(&false) {
        game.is_incomplete = found.errors() > 0;
        report.merge(found);
    }
    (game, players)
}

/// Whether a cell leaves its field unsaid.
pub fn is_nothing(field: Field, text: &str) -> bool {
    match field {
        _ if text.is_empty() => true,
        // Somebody may be called Na.
        Field::Winner | Field::Speaker | Field::Player => false,
        // Under these headings, a number only counts them.
        Field::Seats | Field::Objectives if text.parse::<f64>().is_ok() => true,
        _ if field == Field::Rated || Field::OF_SEAT.contains(&field) => values::is_unknown(text),
        _ => values::is_unknown(text) || text == "0",
    }
}

/// From `10 (W)` and `10*`.
fn mark_winners(game: &mut StatedGame, players: &[SeatRecord]) {
    let is_stated =
        !game.facts.winner.is_empty() || game.seats.iter().any(|seat| seat.finish().is_some());
    let top = game.seats.iter().filter_map(|seat| seat.points).max();
    let goal = players.first().map(|record| winners::goal(game, record.table.config));
    for (seat, record) in game.seats.iter().zip(players) {
        let Some(score) = record.score(Field::Points) else { continue };
        if score.says_won || (score.has_star && !is_stated && seat.points >= top.min(goal)) {
            let tick = Mention { text: "✓".into(), beside: seat.player.clone() };
            game.facts.winner.push(seat.span.holding(tick));
        }
    }
}

/// Saved as CSV, a team's merged cell is filled on its first row only.
fn fill_teams_down(game: &mut StatedGame) -> Option<Diagnostic> {
    let named: Vec<&String> = game.seats.iter().filter_map(|seat| seat.team.as_ref()).collect();
    let are_all_alone =
        named.iter().enumerate().all(|(index, team)| !named[..index].contains(team));
    if named.len() < 2
        || named.len() == game.seats.len()
        || !are_all_alone
        || game.seats[0].team.is_none()
    {
        return None;
    }
    for index in 1..game.seats.len() {
        if game.seats[index].team.is_none() {
            game.seats[index].value.team = game.seats[index - 1].team.clone();
        }
    }
    let notice = Diagnostic::notice("a row without a team is taken to be on the team above it");
    Some(notice.at(&game.span).hint("name the team in every row"))
}

fn read_fact<'a>(
    game: &mut StatedGame,
    field: Field,
    cells: impl Iterator<Item = (SeatRecord<'a>, &'a str)>,
    report: &mut Report,
) {
    let mut previous = None;
    for (record, text) in cells.filter(|(_, text)| !is_nothing(field, text)) {
        let beside = record.player_beside(field).filter(|_| field.can_be_a_players());
        if previous.replace((text, beside)) == Some((text, beside)) {
            continue;
        }
        let (table, span) = (record.table, record.span().narrow_to(text));
        let input = Input {
            text: &table.sheet.plain(field, text),
            beside,
            factions: &table.config.factions,
        };
        let problem = match field.read_into_game(&mut game.facts, &input, &span) {
            Ok(()) => continue,
            Err(Refusal::Unreadable(problem)) if field == Field::Duration => problem
                .hint("write it like 8h35m, 8:35 or 47d, or call the column `hours` or `minutes`"),
            // Without a figure, it is a remark and no mistyped date.
            Err(Refusal::Unreadable(_))
                if field == Field::Date && !text.contains(char::is_numeric) =>
            {
                let message = format!("{} is no date, so this game has none", quote(text));
                Diagnostic::warning(Warning::UnreadValue, message).hint(
                    "write a date like 2025-03-15 or March 2025, or move this to a `notes` column",
                )
            }
            Err(Refusal::Unreadable(problem)) => *problem,
            Err(Refusal::Contradicts(earlier)) => {
                let (a, b, key) = (quote(earlier.text()), quote(text), field.key());
                Diagnostic::error(format!("{} has both {a} and {b} as its {key}", game.name()))
                    .also_at(&earlier)
                    .hint("make them agree or, if these are two games, give each its own id")
            }
        };
        return report.add(as_grave_as(field, problem.at(&span)));
    }
}

fn as_grave_as(field: Field, problem: Diagnostic) -> Diagnostic {
    if field.is_extra() {
        problem.into_warning(Warning::UnreadValue, "this value is left out")
    } else {
        problem
    }
}

/// None for a row without a player.
fn read_seat(record: SeatRecord, report: &mut Report) -> Option<SeatFacts> {
    let mut seat = SeatFacts::default();
    let is_empty = |field| record.get(field).is_none_or(is_filler);
    if [Field::Player, Field::Faction, Field::Points].into_iter().all(is_empty)
        && (record.get(Field::Points).is_some() || is_empty(Field::Place))
    {
        return None;
    }
    for &field in Field::OF_SEAT {
        let is_outranked = field == Field::Position && record.table.has(Field::Place);
        let Some(text) = record.get(field).filter(|text| !is_outranked && !is_nothing(field, text))
        else {
            continue;
        };
        let input = Input { text, beside: None, factions: &record.table.config.factions };
        if let Err(problem) = field.read_into_seat(&mut seat, &input) {
            report.add(as_grave_as(field, problem.at(&record.span().narrow_to(text))));
        }
    }
    let has_result =
        seat.points.is_some() || seat.faction.is_some() || seat.stated_place().is_some();
    if has_result && record.get(Field::Player).is_none() {
        let hint = "fill in the player, or clear the row";
        report.add(Diagnostic::error("this row has no player").at(&record.span()).hint(hint));
    }
    Some(seat).filter(|seat| seat.player.is_some())
}
