//! Spreadsheets as games files.
//!
//! `delimited` and `workbook` give sheets of text cells. `survey` says what each sheet holds and
//! finds its `layout`, which is `wide` where a row is a whole game. `rows` accounts for every row,
//! `grouping` divides them into games, and `game` reads one.

pub mod delimited;
mod doubts;
mod game;
mod grouping;
mod headings;
mod labels;
mod layout;
mod lists;
mod quotes;
mod rows;
mod second_sheets;
mod sheet;
mod splitting;
mod survey;
#[cfg(test)]
mod tests;
mod unread;
mod wide;
mod wide_doubts;
pub mod workbook;

use self::layout::Table;
use self::lists::ListOfGames;
pub use self::sheet::Sheet;
use self::survey::Holding;
use crate::diagnostic::{Diagnostic, Report, Warning};
use crate::limits;
use crate::model::config::Config;
use crate::model::record::{StatedFile, too_many_games};

/// The games of a workbook, or of a folder's CSV files: a list for each sheet of results. One CSV
/// file bears on another only as the list of its games.
pub fn parse(sheets: &[Sheet], config: &Config, report: &mut Report) -> Vec<StatedFile> {
    let sheets = sheets.iter().filter(|sheet| !config.ignores_sheet(sheet.name()));
    let (mut results, lists) = sort_out(sheets, config, report);
    second_sheets::drop_lookalikes(&mut results, report);
    let lists: Vec<ListOfGames> = lists.iter().map(ListOfGames::new).collect();
    let mut files = Vec::new();
    for table in &results {
        doubts::report(table, config, report);
        let lists: Vec<_> = lists.iter().filter(|list| list.describes(table)).collect();
        let Some(file) = read(table, &lists, config, report) else { return Vec::new() };
        files.push(file);
    }
    for list in &lists {
        match list.is_used() || list.table.rows().next().is_none() {
            true => list.report_rest(report),
            false => report.add(unmatched(list.table, !results.is_empty(), config)),
        }
    }
    second_sheets::drop_repeats(&results, files, report)
}

/// The tables of results, and those that list games. The other sheets are reported.
fn sort_out<'a>(
    sheets: impl Iterator<Item = &'a Sheet>,
    config: &Config,
    report: &mut Report,
) -> (Vec<Table<'a>>, Vec<Table<'a>>) {
    let surveyed: Vec<_> = sheets.filter_map(|sheet| survey::survey(sheet, config)).collect();
    let with_results = || {
        surveyed.iter().filter(|(table, holding)| {
            matches!(holding, Holding::Results) && table.sheet.is_in_workbook()
        })
    };
    let (has_results, names_games) =
        (with_results().count() > 0, with_results().any(|(table, _)| table.identifies_games()));
    let (mut results, mut lists) = (Vec::new(), Vec::new());
    for (table, holding) in surveyed {
        let (sheet, is_summary) = (table.sheet, survey::is_called_a_summary(table.sheet));
        let is_extra =
            names_games && !table.has_dates() && (is_summary || !table.identifies_games());
        let skipped = |may_be_results: bool, why: &str| {
            let what = if sheet.is_in_workbook() { "sheet" } else { "file" };
            let message = format!("this {what} is not read as games: {why}");
            Diagnostic::warning_if(may_be_results, Warning::UnreadSheet, message)
                .at(&table.heading_span())
        };
        let if_results = "if it holds games, give it a `date` or `game` column";
        let problem = match holding {
            Holding::Results if is_extra => {
                skipped(!is_summary, "it does not say which game its rows are from")
                    .hint(if_results)
            }
            Holding::Standings(may_be_a_game) => {
                skipped(may_be_a_game, "it looks like standings").hint(if_results)
            }
            Holding::Unreadable(cause) if has_results => {
                let may_be_results = !is_summary
                    && sheet.rows.iter().take(30).any(|row| rows::may_be_result(row, config));
                cause.explaining(skipped(may_be_results, ""))
            }
            _ if sheet.excess.is_some() && !(has_results && matches!(holding, Holding::Other)) => {
                report.extend(sheet.excess.clone());
                continue;
            }
            Holding::Other => skipped(false, "it has no results"),
            Holding::Unreadable(cause) => cause,
            Holding::Results => {
                results.push(table.with_extras(config));
                continue;
            }
            Holding::ListOfGames => {
                lists.push(table.with_extras(config));
                continue;
            }
        };
        report.add(problem.or(&sheet.how_to_leave_out()));
    }
    (results, lists)
}

/// None if reading has to stop.
fn read<'a>(
    table: &'a Table<'a>,
    lists: &[&ListOfGames<'a>],
    config: &Config,
    report: &mut Report,
) -> Option<StatedFile> {
    let groups = grouping::games(table, config, report);
    if let Some(group) = groups.get(limits::GAMES) {
        return report.take(Err(too_many_games(&group[0].span())));
    }
    let tables = lists.iter().map(|list| list.table).chain([table]);
    let mut file = StatedFile {
        games: Vec::new(),
        other_dates: tables.flat_map(Table::written_dates).collect(),
    };
    for rows in groups {
        let game = game::read(&rows, lists::find(lists, &rows, report), config, report);
        file.games.extend((!game.is_incomplete).then_some(game));
        if report.is_overflowing() {
            return None;
        }
    }
    Some(file)
}

fn unmatched(list: &Table, has_other_results: bool, config: &Config) -> Diagnostic {
    let cause = unread::missing_columns(list, config);
    let problem = Diagnostic::warning(
        Warning::NoResults,
        "this table lists games, but no results have its ids: ",
    )
    .at(&list.heading_span());
    (if has_other_results { cause.explaining(problem) } else { cause })
        .or(&list.sheet.how_to_leave_out())
}
