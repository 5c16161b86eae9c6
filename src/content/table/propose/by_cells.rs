//! Where the players are, when no heading says so.

use std::collections::HashSet;

use super::headings::{MOST_TITLE_ROWS, field_of, known_headings};
use super::numbered::{Roles, is_left_out, repeats_a_name};
use crate::content::table::sheet::{Row, Sheet};
use crate::content::table::unfold::Table;
use crate::content::table::unfold::cells::decimal;
use crate::model::config::Config;
use crate::model::fields::Field;
use crate::model::layout::{Role, Whose};
use crate::model::values;

/// Whether a good part of it is figures, dates and factions.
pub fn is_data(row: &Row, sheet: &Sheet, config: &Config) -> bool {
    let is_value = |cell: &&str| {
        decimal(cell).is_some()
            || sheet.date(cell).is_some()
            || config.factions.find(cell).is_some()
    };
    let (values, all) = (row.filled().filter(is_value).count(), row.filled().count());
    let first = row.filled().next().and_then(|cell| field_of(cell, config));
    let starts_as_headings = matches!(first, Some(Field::Player | Field::Date));
    all > 1 && 4 * values > all && !starts_as_headings && known_headings(row.filled(), config) < 2
}

/// The fullest row above the first row of data. It may be none.
pub fn heading_rows(sheet: &Sheet, config: &Config) -> Vec<usize> {
    let above =
        sheet.rows.iter().take(MOST_TITLE_ROWS).take_while(|row| !is_data(row, sheet, config));
    let merit = |row: &&Row| {
        (known_headings(row.filled(), config), row.filled().count(), usize::MAX - row.number)
    };
    let may_be_headings = |row: &&Row| {
        2 * row.filled().count() > sheet.width.min(4) || known_headings(row.filled(), config) > 0
    };
    above.filter(may_be_headings).max_by_key(merit).map(|row| row.number).into_iter().collect()
}

fn name_columns(table: &Table) -> Vec<usize> {
    let is_name = |cell: &str| {
        cell.contains(char::is_alphabetic)
            && cell.split(' ').count() <= 4
            && values::tick(cell).is_none()
            && table.figure(cell).is_none()
            && table.sheet.date(cell).is_none()
            && table.config.factions.find(cell).is_none()
    };
    let is_free = |&column: &usize| {
        table.layout.role(column).is_none_or(|role| role.field == Field::Player)
            && !is_left_out(table, table.heading(column))
    };
    (0..table.sheet.width).filter(is_free).filter(|&column| table.mostly(column, is_name)).collect()
}

/// Each column that may have a player in each row.
pub fn players(table: &Table) -> Vec<Roles> {
    let changes = |&column: &usize| {
        let cells = if table.has(Field::Player) { Vec::new() } else { table.values(column) };
        2 * cells.len() > table.body.len().min(40)
            && 3 * cells.windows(2).filter(|pair| pair[0] == pair[1]).count() < cells.len()
    };
    name_columns(table)
        .into_iter()
        .filter(changes)
        .take(3)
        .map(|column| vec![(column, Field::Player.into())])
        .collect()
}

/// Columns that share their names, though not within a row.
pub fn seats(table: &Table) -> Roles {
    let all = name_columns(table);
    let names = |column| table.values(column).into_iter().collect::<HashSet<_>>();
    let is_a_seat = |&column: &usize| {
        let others = all.iter().copied().filter(move |&other| other != column);
        let is_beside_a_score = table.mostly(column + 1, |cell| table.figure(cell).is_some());
        let is_shared = table.body.len() < 3
            || is_beside_a_score
            || others.clone().any(|other| !names(other).is_disjoint(&names(column)));
        // The winner is named again, but no seat always is.
        let is_winner = repeats_a_name(table, column, others.clone())
            && [all.first(), all.last()].contains(&Some(&column));
        is_shared && !is_winner
    };
    let role = |number| Role { field: Field::Player, whose: Whose::Player(number) };
    all.iter()
        .copied()
        .filter(|column| all.len() <= 20 && is_a_seat(column))
        .zip((1..).map(role))
        .collect()
}
