//! Where a row is a whole game, any cell may be a player. These are the ones that could be lost.

use super::labels::{self, Label};
use super::layout::{Table, TableRow, split_score};
use super::{rows, wide};
use crate::diagnostic::{Diagnostic, Report, Warning};
use crate::model::config::Config;
use crate::model::fields::Field;
use crate::text::{list, quote};

pub fn report(table: &Table, config: &Config, report: &mut Report) {
    let is_by_name = table.is_by_name();
    if is_by_name {
        let names = list(table.seats.iter().filter_map(|seat| seat.player).take(30));
        let figures = if table.has(Field::Points) { "points" } else { "places" };
        // Any column of small numbers can pass for a player's, so the keeper is shown who was found.
        let notice =
            Diagnostic::notice(format!("these columns are read as the {figures} of {names}"));
        let hint =
            "if one is not a player, add `columns: {ignore: Its heading}` to content/site.yaml";
        report.add(notice.at(&table.heading_span()).hint(hint));
    }
    for row in table.rows().filter(|row| row.seats().next().is_some()) {
        let own = if is_by_name { zero_score(row) } else { more_than_a_name(row, config) };
        report.extend([own, cell_without_heading(row), merged_across(row)].into_iter().flatten());
    }
}

/// Of a column that is not read.
pub fn may_be_a_players(table: &Table, index: usize, config: &Config) -> bool {
    let (heading, cells) = (table.headings[index], table.values(index));
    let is_other = Field::of_heading(heading, config).is_none() && labels::could_be_name(heading);
    if table.is_by_name() {
        let is_mark = |cell: &&str| cell.len() <= 3 || cell.starts_with(char::is_numeric);
        let is_a_players = wide::is_a_players_column(table, index, config);
        return !rows::is_total_label(heading)
            && (is_a_players || (is_other && cells.iter().any(is_mark)));
    }
    let is_numbered =
        labels::numbered(heading, config).is_some_and(|(label, _)| label != Label::Place(1));
    let follows_a_seat = index > 0 && table.seats.iter().any(|seat| seat.reads(index - 1));
    // A host or a scorekeeper is one of those who played.
    let names_another = |row: TableRow| {
        let cell = row.row.cell(index);
        is_name_like(cell) && row.row.filled().filter(|other| *other == cell).count() == 1
    };
    (is_numbered && !cells.is_empty())
        || (is_other && follows_a_seat && table.rows().any(names_another))
}

fn is_name_like(cell: &str) -> bool {
    cell.starts_with(char::is_uppercase) && cell.split(' ').count() <= 3
}

fn zero_score(row: TableRow) -> Option<Diagnostic> {
    let is_zero = |seat: TableRow| seat.get(Field::Points).is_some_and(|cell| cell.text == "0");
    let problem =
        Diagnostic::warning(Warning::ZeroPoints, "a player with a 0 counts as having played")
            .hint("leave the cell empty for somebody who was away, or write `0 VP`");
    (row.seats().any(is_zero) && !row.seats().all(is_zero)).then(|| problem.at(&row.span()))
}

fn more_than_a_name(row: TableRow, config: &Config) -> Option<Diagnostic> {
    let has_more = |name: &str| {
        let (score, rest) = split_score(name);
        name.contains(['&', '+', '/', ','])
            || name.contains(" - ")
            || !(score.is_empty() || rest.is_empty())
    };
    let mut names = row.seats().filter_map(|seat| seat.get(Field::Player));
    let name =
        names.find(|name| has_more(name.text) && !config.player_names.contains_key(name.text))?;
    let problem = Diagnostic::warning(
        Warning::CrowdedCell,
        format!("{} is taken for one player's name", quote(name.text)),
    );
    Some(problem.at(&name.span()).hint(
        "give each name, faction and score a cell, or list this name under `players:` in content/site.yaml",
    ))
}

fn cell_without_heading(row: TableRow) -> Option<Diagnostic> {
    let is_bare =
        |index| row.table.headings.get(index).is_none_or(|heading: &&str| heading.is_empty());
    let after_seats =
        (0..row.row.cells.len()).skip_while(|&index| !row.table.seats[0].reads(index));
    let mut cells = after_seats.filter(|&index| is_bare(index)).map(|index| row.row.cell(index));
    let cell = cells.find(|cell| is_name_like(cell) || cell.parse::<u8>().is_ok_and(|n| n > 0))?;
    let problem = Diagnostic::warning(
        Warning::UnreadColumn,
        "a cell with no heading above it is not read, but may be a player's",
    );
    Some(problem.at(&row.span().narrow_to(cell)).hint("give its column a heading"))
}

fn merged_across(row: TableRow) -> Option<Diagnostic> {
    let seat_at = |index| row.table.seats.iter().position(|seat| seat.reads(index));
    let is_shared = |&(first, last): &(usize, usize)| {
        seat_at(first).is_some() && seat_at(first) != seat_at(last)
    };
    row.row.merged_across.iter().any(is_shared).then(|| {
        Diagnostic::warning(
            Warning::MergedCell,
            "a cell is merged across several players, and counts only for the first",
        )
        .at(&row.span())
        .hint("write a team game with a row for each player, and a `team` column")
    })
}
