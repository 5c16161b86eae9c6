//! Whether a column that is not read is a player's.

use std::collections::HashSet;

use super::alternative::Clue;
use super::column::UnreadColumn;
use crate::content::table::unfold::ReadGame;
use crate::model::fields::Field;
use crate::model::values;
use crate::text::quote;

pub fn player<'a>(column: &UnreadColumn<'_, 'a>) -> Option<Clue<'a>> {
    let table = column.table;
    let (is_one, advice) = if table.is_by_name() {
        let role = format!("points of {}", table.layout.columns[column.index].0);
        (has_scores(column), format!("make it {}", quote(&role)))
    } else if table.has_a_game_a_row() {
        (has_people(column), "give it a role like the other players' columns".into())
    } else {
        (column.is_of_players() && has_people(column), "give each player a row".into())
    };
    is_one.then(|| column.remark(&format!("may be a player's; if so, {advice}")))
}

/// And they are not the number of players, their total or the top score.
fn has_scores<'a>(column: &UnreadColumn<'_, 'a>) -> bool {
    let table = column.table;
    let is_about_all = |game: &ReadGame<'a>| {
        let total = game.points().into_iter().flatten().map(usize::from).sum();
        let figures = [game.players.len(), total, game.top_score().unwrap_or(0).into()];
        column.cells(game).iter().all(|cell| cell.parse().is_ok_and(|own| figures.contains(&own)))
    };
    table.mostly(column.index, |cell| {
        table.figure(cell).is_some_and(|points| (1..=20).contains(&points))
    }) && !table.values(column.index).iter().all(|cell| values::tick(cell).is_some())
        && !column.games.iter().all(is_about_all)
}

fn has_people<'a>(column: &UnreadColumn<'_, 'a>) -> bool {
    let (table, heading) = (column.table, column.table.heading(column.index));
    let people: HashSet<&str> =
        column.games.iter().flat_map(|game| &game.players).map(|one| one.name()).collect();
    let follows_a_seat = table
        .seats
        .iter()
        .any(|seat| seat.columns.iter().flatten().any(|at| at + 1 == column.index));
    let is_numbered = heading.contains(char::is_numeric);
    let may_be_a_seat =
        follows_a_seat || is_numbered || (heading.is_empty() && table.has_a_game_a_row());
    let is_name = |cell: &str| {
        cell.starts_with(char::is_uppercase)
            && cell.split(' ').count() <= 3
            && table.config.factions.find(cell).is_none()
    };
    let names_another = |game: &ReadGame<'a>| {
        let mut others = column
            .cells(game)
            .into_iter()
            .filter(|cell| game.players.iter().all(|one| one.name() != *cell));
        others.any(|cell| people.contains(cell) || (may_be_a_seat && is_name(cell)))
    };
    // Without points, a runner-up or a score that is not read is all that orders the losers.
    let has_no_order = table.has_a_game_a_row() && !table.has_any(&[Field::Points, Field::Place]);
    let has_points = may_be_a_seat
        && !table.has(Field::Points)
        && table.mostly(column.index, |cell| values::points(cell).is_ok());
    column.games.iter().any(names_another)
        || (table.has_a_game_a_row() && has_points)
        || ((is_numbered || has_no_order)
            && table.mostly(column.index, |cell| people.contains(cell)))
}
