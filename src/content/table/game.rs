//! One game, from its rows.

use super::layout::{Cell, TableRow};
use crate::diagnostic::{Diagnostic, Report, Warning};
use crate::model::config::Config;
use crate::model::fields::{Field, Input, Refusal};
use crate::model::record::StatedGame;
use crate::model::stated::SeatFacts;
use crate::model::values;
use crate::text::quote;

/// `listed` is the game's row in a separate list of games. Any row may state the game's facts.
pub fn read(
    rows: &[TableRow],
    listed: Option<TableRow>,
    config: &Config,
    report: &mut Report,
) -> StatedGame {
    let (mut game, mut found) = (StatedGame::new(rows[0].span()), Report::default());
    game.is_from_table = true;
    let tables = || [rows[0]].into_iter().chain(listed).map(|row| row.table);
    game.columns = Field::ALL.to_vec();
    game.columns.retain(|&field| tables().any(|table| table.has(field)));
    for &field in Field::OF_GAME {
        // The start matters only to a game without an end.
        if game.has_column(field) && (field != Field::StartDate || game.facts.date.is_none()) {
            let cells = rows.iter().chain(&listed).filter_map(|row| row.get(field));
            // Somebody may be called Na.
            let cells = cells.filter(|cell| names_a_player(field) || !is_nothing(field, cell.text));
            read_fact(&mut game, field, cells, config, &mut found);
        }
    }
    for &row in rows {
        game.seats.extend(read_seat(row, config, &mut found).map(|seat| row.span().holding(seat)));
    }
    if game.seats.len() <= 8 {
        found.extend(fill_teams_down(&mut game));
    }
    if !game.facts.allow.is_empty() {
        let places: Vec<_> = rows.iter().chain(&listed).map(|row| row.span()).collect();
        report.accept_at(game.facts.accepted_warnings(), &places);
    }
    // An unfinished game is skipped, whatever else is wrong with it.
    if game.facts.status.as_deref() != Some(&false) {
        game.is_incomplete = found.errors() > 0;
        report.merge(found);
    }
    game
}

fn names_a_player(field: Field) -> bool {
    matches!(field, Field::Winner | Field::Speaker)
}

fn is_about_a_player(field: Field) -> bool {
    names_a_player(field) || matches!(field, Field::Scores | Field::Objectives | Field::Cards)
}

fn is_nothing(field: Field, text: &str) -> bool {
    match field {
        Field::Rated => values::is_unknown(text),
        // Under these headings, a number only counts them.
        Field::Seats | Field::Objectives if text.parse::<f64>().is_ok() => true,
        _ => values::is_unknown(text) || text == "0",
    }
}

/// Without a figure, it is no slip in typing a date.
fn is_a_remark(text: &str) -> bool {
    !text.contains(char::is_numeric)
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
    cells: impl Iterator<Item = Cell<'a>>,
    config: &Config,
    report: &mut Report,
) {
    let mut previous = None;
    for cell in cells {
        let beside = cell.row.player_beside(field).filter(|_| is_about_a_player(field));
        if previous.replace((cell.text, beside)) == Some((cell.text, beside)) {
            continue;
        }
        let input = Input { text: &cell.plain(), beside, factions: &config.factions };
        let problem = match field.read_into_game(&mut game.facts, &input, &cell.span()) {
            Ok(()) => continue,
            Err(Refusal::Unreadable(problem)) if field == Field::Duration => problem
                .hint("write it like 8h35m, 8:35 or 47d, or call the column `hours` or `minutes`"),
            Err(Refusal::Unreadable(_)) if field == Field::Date && is_a_remark(cell.text) => {
                let message = format!("{} is no date, so this game has none", quote(cell.text));
                Diagnostic::warning(Warning::UnreadValue, message).hint(
                    "write a date like 2025-03-15 or March 2025, or move this to a `notes` column",
                )
            }
            Err(Refusal::Unreadable(problem)) => *problem,
            Err(Refusal::Contradicts(earlier)) => {
                let (a, b, key) = (quote(earlier.text()), quote(cell.text), field.key());
                Diagnostic::error(format!("{} has both {a} and {b} as its {key}", game.name()))
                    .also_at(&earlier)
                    .hint("make them agree or, if these are two games, give each its own id")
            }
        };
        return report.add(cell.blame(problem));
    }
}

/// None for a row without a player.
fn read_seat(row: TableRow, config: &Config, report: &mut Report) -> Option<SeatFacts> {
    let mut seat = SeatFacts::default();
    let is_empty = |field| row.get(field).is_none_or(|cell| super::rows::is_filler(cell.text));
    if [Field::Player, Field::Faction, Field::Points].into_iter().all(is_empty)
        && (row.get(Field::Points).is_some() || is_empty(Field::Place))
    {
        return None;
    }
    for &field in Field::OF_SEAT {
        // Somebody may be called Na.
        let cell = if field == Field::Player { row.get(field) } else { row.known(field) };
        let is_outranked = field == Field::Position && row.table.has(Field::Place);
        let Some(cell) = cell.filter(|_| !is_outranked) else { continue };
        let input = Input { text: cell.text, beside: None, factions: &config.factions };
        report.take(field.read_into_seat(&mut seat, &input).map_err(|problem| cell.blame(problem)));
    }
    let has_result =
        seat.points.is_some() || seat.faction.is_some() || seat.stated_place().is_some();
    if has_result && row.get(Field::Player).is_none() {
        let hint = "fill in the player, or clear the row";
        report.add(Diagnostic::error("this row has no player").at(&row.span()).hint(hint));
    }
    Some(seat).filter(|seat| seat.player.is_some())
}
