//! Spreadsheets as games files: one row for each player in each game.
//!
//! `delimited` and `workbook` give sheets of text cells. `survey` finds each sheet's `layout`,
//! `grouping` divides its rows into games, and `game` reads one game.

pub mod delimited;
mod game;
mod grouping;
mod headings;
mod layout;
mod survey;
#[cfg(test)]
mod tests;
pub mod workbook;

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use self::layout::{Cell, Table};
use crate::diagnostic::{Diagnostic, Report, Source, Span};
use crate::limits;
use crate::model::config::Config;
use crate::model::fields::Field;
use crate::model::record::{StatedFile, too_many_games};
use crate::text::quote;

pub struct Sheet {
    source: Arc<Source>,
    /// Only those with something in them.
    rows: Vec<Row>,
    /// Whether its serial dates count from 1904.
    is_1904: bool,
}

struct Row {
    /// In the sheet's source.
    range: Range<usize>,
    cells: Vec<Box<str>>,
    follows_gap: bool,
}

impl Sheet {
    fn span(&self, row: &Row) -> Span {
        self.source.span(row.range.clone())
    }
}

fn over_limit(what: &str, limit: usize) -> Diagnostic {
    Diagnostic::error(format!("the table is over the limit of {limit} {what}"))
        .hint("keep only the results in it, or split it into several files")
}

fn check_size(rows: usize, columns: usize, cells: usize) -> Result<(), Diagnostic> {
    let sizes = [
        ("rows", rows, limits::TABLE_ROWS),
        ("columns", columns, limits::TABLE_COLUMNS),
        ("cells", cells, limits::TABLE_CELLS),
    ];
    let excess = sizes.into_iter().find(|(_, size, limit)| size > limit);
    excess.map_or(Ok(()), |(what, _, limit)| Err(over_limit(what, limit)))
}

/// The games in sheets that belong together: a workbook's, or a folder's CSV files. There is a
/// list for each sheet of results, in the order of its rows.
pub fn parse(sheets: &[Sheet], config: &Config, report: &mut Report) -> Vec<StatedFile> {
    let tables = survey::find_tables(sheets, config, report);
    let (results, facts): (Vec<_>, Vec<_>) = tables.iter().partition(|t| t.has(Field::Player));
    let mut facts_by_id = index_by_id(&facts, report);

    let mut lists = Vec::new();
    for table in results {
        let groups = grouping::games(table, config, report);
        if let Some(group) = groups.get(limits::GAMES) {
            report.add(too_many_games(&group[0].span()));
            return Vec::new();
        }
        let is_joined = !facts.is_empty() && table.has(Field::Game) && !table.has_dates();
        let dates = facts.iter().chain([&table]).flat_map(|table| table.written_dates());
        let mut file = StatedFile { games: Vec::new(), other_dates: dates.collect() };
        for rows in groups {
            let id = rows.iter().find_map(|row| row.get(Field::Game));
            let facts = id.and_then(|id| facts_by_id.get_mut(&id.key()));
            if let (Some(id), None, true) = (id, &facts, is_joined) {
                let message = format!("game {} is not in the list of games", quote(id.text));
                report.add(Diagnostic::error(message).at(&id.span()).hint("add it, or fix the id"));
            }
            let facts = facts.map(|(cell, is_used)| {
                *is_used = true;
                cell.row
            });
            file.games.extend(
                Some(game::read(&rows, facts, config, report)).filter(|game| !game.is_incomplete),
            );
            if report.is_overflowing() {
                return Vec::new();
            }
        }
        lists.push(file);
    }
    for (id, _) in facts_by_id.values().filter(|(_, is_used)| !is_used && !lists.is_empty()) {
        let message = format!("game {} has no results yet, so it is skipped", quote(id.text));
        report.add(Diagnostic::notice(message).at(&id.span()));
    }
    lists
}

/// The id cell of each row in the sheets that list games, and whether results have used it.
fn index_by_id<'a>(
    tables: &[&'a Table<'a>],
    report: &mut Report,
) -> HashMap<String, (Cell<'a>, bool)> {
    let mut index = HashMap::new();
    for id in tables.iter().flat_map(|table| table.rows()).filter_map(|row| row.get(Field::Game)) {
        if let Some((earlier, _)) = index.insert(id.key(), (id, false)) {
            report.add(
                Diagnostic::error(format!("game {} is listed twice", quote(id.text)))
                    .at(&id.span())
                    .also_at(&earlier.span())
                    .hint("give each game an id of its own"),
            );
        }
    }
    index
}
