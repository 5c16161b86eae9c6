//! Sheets that list games, joined by id to the sheets of their results.

use std::cell::Cell as Flag;
use std::collections::HashMap;

use super::record::SeatRecord;
use super::table::Table;
use crate::diagnostic::{Diagnostic, Report, Warning};
use crate::model::fields::Field;
use crate::model::values;
use crate::text::quote;

pub struct ListOfGames<'a> {
    pub table: &'a Table<'a>,
    /// By id, with whether any results have used the row.
    rows: HashMap<String, (SeatRecord<'a>, Flag<bool>)>,
}

impl<'a> ListOfGames<'a> {
    pub fn new(table: &'a Table<'a>) -> Self {
        let rows = table
            .records()
            .filter_map(|row| Some((values::key(row.get(Field::Game)?), (row, Flag::new(false)))));
        Self { table, rows: rows.collect::<Vec<_>>().into_iter().rev().collect() }
    }

    /// Whether it shares an id with those results, and not just by chance: their dates agree.
    pub fn describes(&self, results: &Table) -> bool {
        let mut pairs = results
            .records()
            .filter_map(|row| Some((row, self.rows.get(&values::key(row.get(Field::Game)?))?.0)));
        let date = |row: SeatRecord| row.table.sheet.date(row.get(Field::Date)?);
        pairs
            .next()
            .is_some_and(|(own, listed)| date(own).zip(date(listed)).is_none_or(|(a, b)| a == b))
    }

    pub fn is_used(&self) -> bool {
        self.rows.values().any(|(_, is_used)| is_used.get())
    }

    /// Accounts for the rows that no results have used.
    pub fn report_rest(&self, report: &mut Report) {
        for row in self.table.records() {
            let problem = match row.get(Field::Game).map(|id| (id, &self.rows[&values::key(id)])) {
                Some((id, (first, _))) if !std::ptr::eq(first.row, row.row) => {
                    listed_twice(id, *first)
                }
                Some((_, (_, is_used))) if is_used.get() => continue,
                Some((id, _)) if row.known(Field::Winner).is_some() => Diagnostic::warning(
                    Warning::NoResults,
                    format!("game {} has a winner but no results, so it is skipped", quote(id)),
                )
                .shared_hint("add its players, with the same id"),
                Some((id, _)) => Diagnostic::notice(format!(
                    "game {} has no results yet, so it is skipped",
                    quote(id)
                ))
                .shared_hint("it will count once its players are there, with the same id"),
                None => Diagnostic::notice("this row has no game id, so it is skipped"),
            };
            report.add(problem.at(&row.span()));
        }
    }
}

fn listed_twice(id: &str, first: SeatRecord) -> Diagnostic {
    Diagnostic::error(format!("game {} is listed twice", quote(id)))
        .also_at(&first.span())
        .hint("give each game an id of its own")
}

/// The row that `lists` have for the game of these rows.
pub fn find<'a>(
    lists: &[&ListOfGames<'a>],
    rows: &[SeatRecord],
    report: &mut Report,
) -> Option<SeatRecord<'a>> {
    let id = rows.iter().find_map(|row| row.get(Field::Game)).filter(|_| !lists.is_empty())?;
    let mut found =
        lists.iter().filter_map(|list| list.rows.get(&values::key(id))).map(|(row, is_used)| {
            is_used.set(true);
            *row
        });
    let (first, second) = (found.next(), found.next());
    if let Some((first, second)) = first.zip(second) {
        report.add(listed_twice(id, first).at(&second.span()));
    } else if first.is_none() && !rows[0].table.has_dates() {
        let message = format!("game {} is not in the list of games", quote(id));
        report.add(
            Diagnostic::error(message)
                .at(&rows[0].span().narrow_to(id))
                .shared_hint("add it there, or correct the id"),
        );
    }
    first
}
