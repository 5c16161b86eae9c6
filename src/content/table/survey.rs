//! Which sheets hold games, and what in them would otherwise be passed over without a word.

use super::Sheet;
use super::headings::MOST_TITLE_ROWS;
use super::layout::Table;
use crate::diagnostic::{Diagnostic, Report};
use crate::model::config::Config;
use crate::model::fields::Field;
use crate::model::{date, values};
use crate::text::{fold, list, quote};

/// The sheets that hold results or list games. The others are reported.
pub fn find_tables<'a>(
    sheets: &'a [Sheet],
    config: &Config,
    report: &mut Report,
) -> Vec<Table<'a>> {
    let likeliest = |sheet: &'a Sheet| {
        let tables =
            (0..sheet.rows.len().min(MOST_TITLE_ROWS)).map(|row| Table::new(sheet, row, config));
        tables.rev().max_by_key(|table| (has_results(table), table.known_columns()))
    };
    let candidates: Vec<Table> = sheets.iter().filter_map(likeliest).collect();
    let any_has_results = candidates.iter().any(has_results);
    let any_names_its_games =
        candidates.iter().any(|table| has_results(table) && table.identifies_games());
    let mut tables = Vec::new();
    for mut table in candidates {
        let is_summary = !table.has_dates()
            && (is_called_a_summary(table.sheet)
                || (any_names_its_games && !table.identifies_games()));
        if any_has_results && lists_games(&table) {
            // Here "Name" is the game's, and "Players" is how many there were.
            table.forget(Field::Player);
            tables.push(table);
        } else if has_results(&table) && !(is_summary && sheets.len() > 1) {
            report_doubts(&table, config, report);
            tables.push(table);
        } else if has_results(&table) || (any_has_results && table.sheet.source.sheet.is_some()) {
            report_skipped(&table, report);
        } else {
            report.add(missing_columns(&table));
        }
    }
    tables
}

fn has_results(table: &Table) -> bool {
    table.has(Field::Player)
        && table.has_any(&[Field::Points, Field::Place, Field::Position, Field::Winner])
}

fn lists_games(table: &Table) -> bool {
    table.has(Field::Game)
        && (table.has_dates() || table.has(Field::Goal))
        && !table.has_any(&[Field::Faction, Field::Points, Field::Place])
        && (!table.has(Field::Player) || table.is_one_row_per_game())
}

fn is_called_a_summary(sheet: &Sheet) -> bool {
    let name = fold(sheet.source.sheet.as_deref().unwrap_or_default());
    ["total", "summary", "standing", "leaderboard", "stats", "statistic", "ranking"]
        .iter()
        .any(|word| name.contains(word))
}

/// A sheet of house rules needs no remark. One with dates in it probably holds games.
fn report_skipped(table: &Table, report: &mut Report) {
    let mut cells = table.sheet.rows.iter().take(MOST_TITLE_ROWS).flat_map(|row| &row.cells);
    let message = "this sheet is not read as games";
    let problem = match cells.any(|cell| date::parse(cell).is_some()) {
        true if !is_called_a_summary(table.sheet) => Diagnostic::warning(message),
        _ if table.known_columns() > 0 => Diagnostic::notice(message),
        _ => return,
    };
    report.add(problem.at(&table.heading_span()).hint(
        "results need a game or date, a player, and a place or points column; \
         name other headings under `columns:` in content/site.yaml",
    ));
}

fn missing_columns(table: &Table) -> Diagnostic {
    let (missing, key) = match table.has(Field::Player) {
        true => ("place, points or winner", "points"),
        false => ("player", "player"),
    };
    let headings = table.headings().iter().filter(|cell| !cell.is_empty());
    let found = list(headings.take(12).map(|heading| quote(heading)));
    Diagnostic::error(format!("found no {missing} column among {found}"))
        .at(&table.heading_span())
        .hint(format!(
            "a table needs a row for each player in each game; to name a column, add \
             `columns: {{{key}: Your heading}}` to content/site.yaml"
        ))
}

fn report_doubts(table: &Table, config: &Config, report: &mut Report) {
    let span = table.heading_span();
    if table.rows().next().is_none() {
        return report.add(Diagnostic::notice("there are no rows under these headings").at(&span));
    }
    if !table.identifies_games() {
        let message = "no column says which rows are one game, so empty rows and places decide";
        report.add(Diagnostic::notice(message).at(&span).hint("add a `game` or `date` column"));
    }
    for (index, heading) in table.headings().iter().enumerate() {
        if !config.columns.contains_key(&fold(heading)) && !table.reads(index) {
            doubt_about_unread(table, index, config)
                .into_iter()
                .for_each(|doubt| report.add(doubt));
        }
    }
}

fn doubt_about_unread(table: &Table, index: usize, config: &Config) -> Option<Diagnostic> {
    let (heading, span) = (&table.headings()[index], table.heading_span());
    let name = quote(heading);
    let with_remedy = |problem: Diagnostic, key: &str| {
        let hint = format!(
            "under `columns:` in content/site.yaml, add `{key}: {heading}` or `ignore: {heading}`"
        );
        Some(problem.at(&span.narrow_to(heading)).hint(hint))
    };
    if let Some((column, _)) = Field::of_heading(heading, config)
        && let Some(used) = table.heading_of(column).filter(|_| column.is_vital())
    {
        let key = column.key();
        if fold(used) == fold(heading) {
            let problem = Diagnostic::error(format!("there are several `{key}` columns")).at(&span);
            return Some(problem.hint("keep one, with a row for each player in each game"));
        }
        let message = format!("the {key} column is {}, and {name} is not read", quote(used));
        return with_remedy(Diagnostic::notice(message), key);
    }
    let column = unread_kind(table, index, config)?;
    let message = format!("the column {name} is not read, but may be the {}", column.key());
    // Most numbers in a table are not its points.
    let problem = if column == Field::Points { Diagnostic::notice } else { Diagnostic::warning };
    with_remedy(problem(message), column.key())
}

/// What an unread column seems to hold that the table otherwise lacks.
fn unread_kind(table: &Table, index: usize, config: &Config) -> Option<Field> {
    let cell = table.sample(index).next()?;
    let kinds = [
        (Field::Date, !table.has_dates() && date::parse(cell).is_some()),
        (Field::Faction, config.factions.find(cell).is_some()),
        (Field::Points, values::points_number(cell).is_some()),
    ];
    kinds.into_iter().find(|&(column, fits)| fits && !table.has(column)).map(|(column, _)| column)
}
