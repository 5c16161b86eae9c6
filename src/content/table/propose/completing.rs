//! Finding each player's faction and points, where a row is a game and their headings are unknown.

use super::labels;
use super::numbered::{Roles, is_left_out};
use crate::content::table::guesses::Guesses;
use crate::content::table::unfold::Table;
use crate::model::fields::Field;
use crate::model::layout::{Role, SheetLayout};

/// Either every player who lacks a field gets it, or none does.
pub fn completed(table: &Table, guesses: &mut Guesses) -> SheetLayout {
    let mut layout = table.layout.clone();
    for field in [Field::Faction, Field::Points] {
        let found = columns_for(table, field).filter(|found| {
            field == Field::Faction || table.has(field) || reach_the_goal(table, found)
        });
        for (column, role) in found.unwrap_or_default() {
            guesses.add(format!("{} is read as the `{role}`", table.quoted(column)));
            layout.give(column, role);
        }
    }
    layout
}

fn reach_the_goal(table: &Table, roles: &Roles) -> bool {
    let tops = table
        .body
        .iter()
        .map(|row| roles.iter().filter_map(|(column, _)| table.figure(row.cell(*column))).max());
    2 * tops.filter(|&top| top >= Some(table.config.default_goal)).count() >= table.body.len()
}

fn could_hold(table: &Table, column: usize, field: Field) -> bool {
    let fits = |cell: &&str| match field {
        Field::Faction => table.config.factions.find(cell).is_some(),
        _ => table.figure(cell).is_some_and(|points| points <= 20),
    };
    let cells = table.values(column);
    !cells.is_empty() && cells.iter().all(fits) && !is_left_out(table, table.heading(column))
}

/// By a word that its heading shares with that player's alone, or else by standing beside the name.
fn columns_for(table: &Table, field: Field) -> Option<Roles> {
    let names: Vec<usize> =
        table.seats.iter().map(|seat| seat.column(Field::Player)).collect::<Option<_>>()?;
    let mut free: Vec<usize> =
        table.unread().filter(|&column| could_hold(table, column, field)).collect();
    let words = |column| labels::words(table.heading(column));
    let comes_first = table
        .seats
        .iter()
        .any(|seat| seat.has(field) && seat.column(field) < seat.column(Field::Player));
    let mut found = Roles::new();
    for (seat, &name) in table.seats.iter().zip(&names) {
        if seat.has(field) || table.values(name).is_empty() {
            continue;
        }
        let mut own = words(name);
        own.retain(|word| names.iter().all(|&other| other == name || !words(other).contains(word)));
        let labelled = free
            .iter()
            .copied()
            .find(|&column| words(column).iter().any(|word| own.contains(word)));
        let nearby = (1..=3).filter_map(|step| {
            if comes_first { name.checked_sub(step) } else { Some(name + step) }
        });
        let beside = nearby
            .take_while(|column| !names.contains(column))
            .find(|column| free.contains(column));
        let column = labelled.or(beside)?;
        free.retain(|&other| other != column);
        found.push((column, Role { field, whose: seat.whose.clone() }));
    }
    Some(found)
}
