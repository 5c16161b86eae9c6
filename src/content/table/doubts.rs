//! What in a table of results would otherwise be assumed or passed over without a word.

use super::labels::{self, Label};
use super::layout::Table;
use super::wide_doubts;
use crate::diagnostic::{Diagnostic, Report, Warning};
use crate::model::config::Config;
use crate::model::fields::Field;
use crate::model::{date, values};
use crate::text::{fold, quote};

pub fn report(table: &Table, config: &Config, report: &mut Report) {
    let span = table.heading_span();
    if table.rows().next().is_none() {
        return report.add(Diagnostic::notice("there are no rows under these headings").at(&span));
    }
    if table.sheet.is_hidden {
        let notice = Diagnostic::notice("this sheet is hidden, and its games still count");
        report.add(notice.at(&span).hint(table.sheet.how_to_leave_out()));
    }
    if !table.seats.is_empty() {
        wide_doubts::report(table, config, report);
    }
    if !table.identifies_games() && table.seats.is_empty() {
        let message = "no column says which rows are one game, so empty rows and places decide";
        report.add(Diagnostic::notice(message).at(&span).hint("add a `game` or `date` column"));
    }
    for (index, heading) in table.headings.iter().enumerate() {
        if !config.columns.contains_key(&fold(heading)) && !table.reads(index) {
            let doubt =
                lost_player(table, index, config).or_else(|| lost_field(table, index, config));
            report.extend(doubt);
        }
    }
}

fn lost_player(table: &Table, index: usize, config: &Config) -> Option<Diagnostic> {
    let heading = table.headings[index];
    let is_a_players = if table.seats.is_empty() {
        matches!(labels::numbered(heading, config), Some((Label::Seat(_), Field::Player)))
            && table.values(index).iter().any(|cell| labels::could_be_name(cell))
    } else {
        wide_doubts::may_be_a_players(table, index, config)
    };
    if !is_a_players {
        return None;
    }
    let remedy = if table.seats.is_empty() {
        "give each player a row"
    } else if table.is_by_name() {
        "put it beside the other players, with only a number in each cell"
    } else {
        "head it like the other players' columns"
    };
    let message = format!("the column {} is not read, but may be a player's", quote(heading));
    let hint = format!("{remedy}, or add `columns: {{ignore: {heading}}}` to content/site.yaml");
    Some(
        Diagnostic::warning(Warning::UnreadColumn, message)
            .at(&table.heading_span().narrow_to(heading))
            .hint(hint),
    )
}

fn lost_field(table: &Table, index: usize, config: &Config) -> Option<Diagnostic> {
    let (heading, span) = (table.headings[index], table.heading_span());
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
    let problem = Diagnostic::warning_if(column != Field::Points, Warning::UnreadColumn, message);
    with_remedy(problem, column.key())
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
