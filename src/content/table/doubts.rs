//! What in a table of results would otherwise be assumed or passed over without a word.

use super::labels::{self, Label};
use super::layout::{Table, TableRow};
use super::{rows, wide};
use crate::diagnostic::{Diagnostic, Report};
use crate::model::config::Config;
use crate::model::fields::Field;
use crate::model::{date, values};
use crate::text::{fold, list, quote};

pub fn report(table: &Table, config: &Config, report: &mut Report) {
    let span = table.heading_span();
    if table.rows().next().is_none() {
        return report.add(Diagnostic::notice("there are no rows under these headings").at(&span));
    }
    if table.sheet.is_hidden {
        let notice = Diagnostic::notice("this sheet is hidden, and its games still count");
        report.add(notice.at(&span).hint(table.sheet.how_to_leave_out()));
    }
    if table.seats.iter().any(|seat| seat.player.is_some()) {
        report_named_columns(table, report);
    }
    if !table.identifies_games() && table.seats.is_empty() {
        let message = "no column says which rows are one game, so empty rows and places decide";
        report.add(Diagnostic::notice(message).at(&span).hint("add a `game` or `date` column"));
    }
    for (index, heading) in table.headings.iter().enumerate() {
        if !config.columns.contains_key(&fold(heading)) && !table.reads(index) {
            doubt_about_unread(table, index, config)
                .into_iter()
                .for_each(|doubt| report.add(doubt));
        }
    }
}

/// Any column of small numbers can pass for a player's, so the keeper is shown who was found.
fn report_named_columns(table: &Table, report: &mut Report) {
    let names = list(table.seats.iter().filter_map(|seat| seat.player).take(30));
    let figures = if table.has(Field::Points) { "points" } else { "places" };
    let notice = Diagnostic::notice(format!("these columns are read as the {figures} of {names}"));
    let hint = "if one is not a player, add `columns: {ignore: Its heading}` to content/site.yaml";
    report.add(notice.at(&table.heading_span()).hint(hint));

    let is_zero = |seat: &TableRow| seat.get(Field::Points).is_some_and(|cell| cell.text == "0");
    for row in table.rows().filter(|row| {
        row.seats().any(|seat| is_zero(&seat)) && !row.seats().all(|seat| is_zero(&seat))
    }) {
        let problem = Diagnostic::warning("a player with a 0 counts as having played");
        report.add(
            problem
                .at(&row.span())
                .hint("leave the cell empty for somebody who was away, or write `0 VP`"),
        );
    }
}

fn doubt_about_unread(table: &Table, index: usize, config: &Config) -> Option<Diagnostic> {
    let (heading, span) = (table.headings[index], table.heading_span());
    let name = quote(heading);
    let with_remedy = |problem: Diagnostic, key: &str| {
        let hint = format!(
            "under `columns:` in content/site.yaml, add `{key}: {heading}` or `ignore: {heading}`"
        );
        Some(problem.at(&span.narrow_to(heading)).hint(hint))
    };
    if !table.seats.is_empty() {
        let is_a_players = match table.seats[0].player {
            Some(_) => {
                wide::is_a_players_column(table, index, config) && !rows::is_total_label(heading)
            }
            None => {
                labels::numbered(heading, config).is_some_and(|(label, _)| label != Label::Place(1))
                    && !table.values(index).is_empty()
            }
        };
        if is_a_players {
            let message = format!("the column {name} is not read, but may be a player's");
            return with_remedy(Diagnostic::warning(message), "player");
        }
    }
    if let Some((column, _)) = Field::of_heading(heading, config)
        && let Some(used) = table.heading_of(column).filter(|_| column.is_vital())
    {
        let key = column.key();
        if fold(used) == fold(heading) {
            let problem = Diagnostic::error(format!("there are several `{key}` columns")).at(&span);
            return Some(problem.hint(
                "put tables that stand side by side one under the other, or on sheets of their own",
            ));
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
