//! Spreadsheets as games files.
//!
//! `delimited` and `workbook` give sheets of text cells. Each sheet gets a layout, which is `stated`
//! or which `propose` guesses. `unfold` turns any layout into games, and `question` asks about
//! what a proposed one leaves unexplained.

mod clues;
pub mod delimited;
mod faults;
mod guesses;
mod printing;
mod propose;
mod question;
mod quotes;
mod sheet;
mod stated;
#[cfg(test)]
mod tests;
mod unfold;
pub mod workbook;

use std::collections::HashSet;

use self::guesses::Guesses;
use self::propose::holding::{self, Holding, SheetPlan};
use self::propose::refusals;
use self::question::Question;
use self::sheet::Row;
pub use self::sheet::Sheet;
use self::unfold::lists::ListOfGames;
use self::unfold::{ReadGame, Table};
use crate::diagnostic::{Diagnostic, Report, Warning};
use crate::model::config::Config;
use crate::model::record::StatedFile;
use crate::text::{quote, suggest};

/// All of a site's spreadsheets.
#[derive(Default)]
pub struct Spreadsheets {
    files: Vec<(StatedFile, Option<Question>)>,
    /// Every name that `sheets:` could have for one of them.
    names: Vec<String>,
}

impl Spreadsheets {
    /// A workbook, or a folder's CSV files. One CSV file bears on another only as the list of its games.
    pub fn add(&mut self, sheets: &[Sheet], config: &Config, report: &mut Report) {
        self.names.extend(sheets.iter().flat_map(Sheet::names));
        let sheets = sheets
            .iter()
            .filter(|sheet| !sheet.rows.is_empty() && !config.ignores_sheet(sheet.name()));
        let plan = |sheet| match stated::find(sheet, config) {
            Some(stated) => stated::plan(sheet, stated, config, report),
            None => holding::plan(sheet, config),
        };
        let mut plans: Vec<SheetPlan> = sheets.map(plan).collect();
        propose::together::compare(&mut plans);
        let has_results = plans.iter().any(|plan| matches!(plan.holding, Holding::Results));
        plans.retain(|plan| is_read(plan, has_results, report));

        let tables: Vec<Table> = plans.iter().map(|plan| plan.table.whole()).collect();
        let is_list =
            |(plan, _): &(&SheetPlan, &Table)| matches!(plan.holding, Holding::ListOfGames);
        let (listing, results): (Vec<_>, Vec<_>) = plans.iter().zip(&tables).partition(is_list);
        let lists: Vec<ListOfGames> =
            listing.iter().map(|(_, table)| ListOfGames::new(table)).collect();
        let mut unasked: Vec<&Table> = listing
            .iter()
            .filter(|(plan, _)| plan.guesses.is_some())
            .map(|(_, table)| *table)
            .collect();
        for (plan, table) in results {
            let lists: Vec<_> = lists.iter().filter(|list| list.describes(table)).collect();
            let Some((games, guesses)) = read(plan, table, &lists, report) else { continue };
            let is_joined =
                |table: &mut &Table| lists.iter().any(|list| std::ptr::eq(list.table, *table));
            for list in unasked.extract_if(.., is_joined) {
                self.files.push((
                    StatedFile::default(),
                    Some(Question::new(list, &games, Guesses::default(), report)),
                ));
            }
            let question = guesses.map(|guesses| Question::new(table, &games, guesses, report));
            let games =
                games.into_iter().map(|game| game.stated).filter(|game| !game.is_incomplete);
            let other_dates =
                lists.iter().map(|list| list.table).chain([table]).flat_map(Table::written_dates);
            self.files.push((
                StatedFile { games: games.collect(), other_dates: other_dates.collect() },
                question,
            ));
        }
        for list in &lists {
            match list.is_used() || list.table.body.is_empty() {
                true => list.report_rest(report),
                false => report.add(unmatched(list.table, has_results)),
            }
        }
    }

    /// Asks each sheet's question, now that the players of `others` are known too.
    pub fn finish(self, others: &[StatedFile], report: &mut Report) -> Vec<StatedFile> {
        let (files, questions): (Vec<_>, Vec<_>) = self.files.into_iter().unzip();
        let mut known = HashSet::new();
        if questions.iter().flatten().any(|question| !question.strangers.is_empty()) {
            let strangers =
                questions.iter().map(|one| one.as_ref().map_or(&[][..], |one| &one.strangers));
            for (file, strangers) in
                files.iter().zip(strangers).chain(others.iter().map(|file| (file, &[][..])))
            {
                let names = file.games.iter().flat_map(|game| &game.seats).map(|seat| seat.name());
                known
                    .extend(names.filter(|name| strangers.iter().all(|stranger| stranger != name)));
            }
        }
        report.extend(questions.into_iter().flatten().filter_map(|question| question.ask(&known)));
        files
    }

    pub fn report_unused_layouts(&self, config: &Config, report: &mut Report) {
        for stated in config
            .sheets
            .iter()
            .filter(|stated| !self.names.iter().any(|name| stated.is_called(name)))
        {
            let message = format!("no spreadsheet is called {}", quote(&stated.name));
            let hint = if self.names.is_empty() {
                "remove its layout".into()
            } else {
                suggest(&stated.name, &self.names)
            };
            report.add(
                Diagnostic::warning(Warning::UnusedLayout, message)
                    .at(&stated.name.span)
                    .hint(hint),
            );
        }
    }
}

/// Reports why a sheet is not read, and notes its layout for `check --layout`.
fn is_read(plan: &SheetPlan, has_other_results: bool, report: &mut Report) -> bool {
    let (table, sheet) = (&plan.table, plan.table.sheet);
    let skipped = |why: &str, may_be_results| {
        let what = if sheet.is_in_workbook() { "sheet" } else { "file" };
        let message = format!("this {what} is not read as games: {why}");
        Diagnostic::warning_if(may_be_results, Warning::UnreadSheet, message)
            .at(&table.heading_span())
    };
    let (problem, is_left_out) = match &plan.holding {
        Holding::Ignored => (None, true),
        Holding::NoGames(why, true) => {
            let hint =
                format!("{};\nif it holds games, add these lines there", sheet.how_to_leave_out());
            (Some(skipped(why, true).hint(hint).with_lines(printing::to_paste(table))), true)
        }
        Holding::NoGames(why, false) if has_other_results || sheet.excess.is_none() => {
            (Some(skipped(why, false).hint(sheet.how_to_leave_out())), true)
        }
        Holding::Unreadable(cause)
            if has_other_results && sheet.is_in_workbook() && plan.guesses.is_some() =>
        {
            let is_dated = |row: &Row| {
                row.filled().count() > 2 && row.filled().any(|cell| sheet.date(cell).is_some())
            };
            let has_result = sheet
                .rows
                .iter()
                .take(30)
                .any(|row| is_dated(row) || unfold::rows::may_be_result(row, table.config));
            let problem = cause
                .clone()
                .explaining(skipped("", has_result && !holding::is_called_a_summary(sheet)));
            (Some(problem.or_first(&sheet.how_to_leave_out())), true)
        }
        _ if sheet.excess.is_some() => {
            (sheet.excess.clone().map(|excess| excess.or(&sheet.how_to_leave_out())), false)
        }
        Holding::Unreadable(cause) => {
            (Some(cause.clone().or_first(&sheet.how_to_leave_out())), false)
        }
        _ => (None, false),
    };
    report.layouts +=
        &if is_left_out { printing::ignored_entry(sheet) } else { printing::entry(table) };
    let is_read = problem.is_none() && !is_left_out;
    report.extend(problem);
    is_read
}

/// With all that was assumed, unless the layout is stated. None if there is nothing to read, or a column fails.
fn read<'a>(
    plan: &SheetPlan,
    table: &'a Table<'a>,
    lists: &[&ListOfGames<'a>],
    report: &mut Report,
) -> Option<(Vec<ReadGame<'a>>, Option<Guesses>)> {
    let span = table.heading_span();
    if table.records().next().is_none() {
        return report
            .take(Err(Diagnostic::notice("there are no rows under these headings").at(&span)));
    }
    if table.sheet.is_hidden && plan.guesses.is_some() {
        let notice = Diagnostic::notice("this sheet is hidden, and its games still count");
        report.add(notice.at(&span).hint(table.sheet.how_to_leave_out()));
    }
    let (mut guesses, mut found) = (plan.guesses.clone().unwrap_or_default(), Report::default());
    let games = unfold::games(table, lists, &mut guesses, &mut found);
    let faults = if games.iter().any(|game| game.has_failed) {
        faults::of_columns(&plan.table)
    } else {
        Vec::new()
    };
    if !faults.is_empty() {
        report.extend(faults);
        return None;
    }
    report.merge(found);
    Some((games, plan.guesses.is_some().then_some(guesses)))
}

fn unmatched(list: &Table, has_other_results: bool) -> Diagnostic {
    let cause = refusals::without_results(list).or_first(&list.sheet.how_to_leave_out());
    let problem = Diagnostic::warning(
        Warning::NoResults,
        "this table lists games, but no results have its ids: ",
    );
    if has_other_results { cause.explaining(problem.at(&list.heading_span())) } else { cause }
}
