//! Finding a sheet's layout under `sheets:`, and fitting it to the columns that the sheet has today.

use super::printing;
use super::propose::headings::MOST_TITLE_ROWS;
use super::propose::holding::{self, Holding, SheetPlan};
use super::propose::refusals;
use super::sheet::Sheet;
use super::unfold::Table;
use crate::diagnostic::{Diagnostic, Report, Warning};
use crate::model::config::Config;
use crate::model::fields::Field;
use crate::model::layout::{SheetLayout, StatedSheet};
use crate::text::{fold, list, quote};

/// The sheet's own entry, or else its workbook's.
pub fn find<'c>(sheet: &Sheet, config: &'c Config) -> Option<&'c StatedSheet> {
    let named = |name: &String| config.sheets.iter().find(|stated| stated.is_called(name));
    let stated = sheet.names().iter().find_map(named)?;
    // A workbook's layout is not for its sheet of standings or of notes.
    let is_own =
        !sheet.is_in_workbook() || !sheet.file_names().iter().any(|name| stated.is_called(name));
    let fits = |layout: &SheetLayout| {
        2 * matches(layout, &likeliest(sheet, layout)).iter().flatten().count()
            > layout.columns.len()
    };
    (is_own || stated.layout.as_ref().is_none_or(fits)).then_some(stated)
}

/// For each stated column, where it is in the sheet. A heading's case and punctuation may have changed.
fn matches(stated: &SheetLayout, blank: &SheetLayout) -> Vec<Option<usize>> {
    let find = |(key, _): &(String, _)| {
        let is_unclaimed = |own: &String| stated.columns.iter().all(|(other, _)| other != own);
        let is_alike =
            |own: &String| !fold(key).is_empty() && fold(own) == fold(key) && is_unclaimed(own);
        let keys = || blank.columns.iter().map(|(own, _)| own);
        keys().position(|own| own == key).or_else(|| keys().position(is_alike))
    };
    stated.columns.iter().map(find).collect()
}

/// Under the row that has most of the stated headings.
fn likeliest(sheet: &Sheet, stated: &SheetLayout) -> SheetLayout {
    let rows = sheet.rows.iter().take(MOST_TITLE_ROWS).map(|row| row.number);
    let pairs = rows.clone().zip(rows.clone().skip(1)).map(|(upper, lower)| vec![upper, lower]);
    let all = [stated.headings.clone()].into_iter().chain(rows.map(|row| vec![row])).chain(pairs);
    let found = |blank: &SheetLayout| {
        stated
            .columns
            .iter()
            .filter(|(key, _)| blank.columns.iter().any(|(own, _)| own.eq_ignore_ascii_case(key)))
            .count()
    };
    all.map(|rows| sheet.blank_layout(rows))
        .min_by_key(|blank| usize::MAX - found(blank))
        .unwrap_or_default()
}

pub fn plan<'a>(
    sheet: &'a Sheet,
    stated: &StatedSheet,
    config: &'a Config,
    report: &mut Report,
) -> SheetPlan<'a> {
    let plan = |layout, holding| SheetPlan {
        table: Table::sample(sheet, layout, config),
        holding,
        guesses: None,
        is_by_cells: false,
        as_list: None,
    };
    let Some(layout) = &stated.layout else {
        return plan(sheet.blank_layout(Vec::new()), Holding::Ignored);
    };
    let blank = likeliest(sheet, layout);
    let found = matches(layout, &blank);
    let mut fitted =
        SheetLayout { headings: blank.headings, columns: blank.columns, ..layout.clone() };
    for (column, (_, role)) in found.iter().zip(&layout.columns) {
        column.iter().for_each(|&column| fitted.columns[column].1.clone_from(role));
    }
    let table = Table::sample(sheet, fitted.clone(), config);
    let gone = list(
        found
            .iter()
            .zip(&layout.columns)
            .filter(|(at, _)| at.is_none())
            .map(|(_, (key, _))| quote(key)),
    );
    let new: Vec<usize> =
        (0..sheet.width).filter(|&at| table.is_in_use(at) && !found.contains(&Some(at))).collect();
    let has_moved = stated.says_where_headings_are && fitted.headings != layout.headings;
    let changes = [
        (!new.is_empty()).then(|| {
            format!(
                "the layout lacks {}, which is not read",
                list(new.iter().map(|&at| table.quoted(at)))
            )
        }),
        (!gone.is_empty()).then(|| format!("the sheet lacks {gone}")),
        has_moved.then(|| format!("the headings are now in row {}", list(&fitted.headings))),
    ];
    if changes.iter().any(Option::is_some) {
        let message = format!(
            "this sheet and its layout differ: {}",
            crate::text::join(changes.iter().flatten(), "; ")
        );
        let problem =
            Diagnostic::warning(Warning::ChangedColumns, message).at(&table.heading_span());
        let hint = "check these lines, and put them in place of its layout in content/site.yaml";
        report.add(
            problem
                .also_at(&stated.name.span)
                .hint(hint)
                .with_lines(printing::to_paste(&with_proposed(&table, &new))),
        );
    }
    let has_seats = Field::OF_SEAT.iter().any(|&field| table.has(field));
    let holding = match () {
        () if table.has_results() => Holding::Results,
        () if table.has(Field::Game) && !has_seats => Holding::ListOfGames,
        () => Holding::Unreadable(match holding::plan(sheet, config).holding {
            Holding::Unreadable(cause) if layout.roles().next().is_none() => cause,
            _ => refusals::without_results(&table).also_at(&stated.name.span),
        }),
    };
    plan(fitted, holding)
}

/// With the role that each new column would have had, if that is free.
fn with_proposed<'a>(table: &Table<'a>, new: &[usize]) -> Table<'a> {
    let proposed = holding::plan(table.sheet, table.config).table;
    table.changed(|layout| {
        for &column in new.iter().filter(|_| {
            proposed.has_a_game_a_row() == table.has_a_game_a_row() || !table.has_results()
        }) {
            let is_free = |role: &&_| layout.roles().all(|(_, other)| other != *role);
            layout.columns[column].1 = proposed.layout.role(column).filter(is_free).cloned();
        }
    })
}
