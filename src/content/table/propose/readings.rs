//! Every way to read a sheet that is worth comparing.

use super::headings::{MOST_TITLE_ROWS, with_known_roles};
use super::numbered::Roles;
use super::proposal::Proposal;
use super::{by_cells, by_name, numbered};
use crate::content::table::guesses::Guesses;
use crate::content::table::sheet::Sheet;
use crate::content::table::unfold::Table;
use crate::model::config::Config;

/// With a role for each heading that is known, and for no other.
pub fn plain<'a>(sheet: &'a Sheet, config: &'a Config) -> Table<'a> {
    let layout = sheet.blank_layout(by_cells::heading_rows(sheet, config));
    let blank = Table::sample(sheet, layout, config);
    blank.under(with_known_roles(&blank, &mut Guesses::default()))
}

/// None if no column can be a player's. Of two that are as good, the higher headings win.
pub fn best<'a>(plain: &Table<'a>) -> Option<Proposal<'a>> {
    let rows = (0..plain.sheet.rows.len().min(MOST_TITLE_ROWS)).rev();
    let mut proposals: Vec<Proposal> = rows.flat_map(|index| under_row(plain, index)).collect();
    if proposals.iter().all(|one| one.table.is_by_name() || !one.merit.is_likely()) {
        let blank = blank(plain, plain.layout.headings.clone());
        proposals.extend(Proposal::with_seats(&blank, by_cells::seats(plain), true));
        let players = by_cells::players(plain).into_iter().rev();
        proposals.extend(players.filter_map(|roles| Proposal::new(&blank, roles, true)));
    }
    proposals.into_iter().max_by_key(|proposal| proposal.merit)
}

fn blank<'a>(plain: &Table<'a>, headings: Vec<usize>) -> Table<'a> {
    plain.under(plain.sheet.blank_layout(headings))
}

fn under_row<'a>(plain: &Table<'a>, index: usize) -> Vec<Proposal<'a>> {
    let (sheet, row) = (plain.sheet, &plain.sheet.rows[index]);
    let is_comment = row.cell(0).starts_with("# ") && plain.layout.headings != [row.number];
    // Players may be called after factions, so a row of their names may look like data.
    let has_figures = row.filled().any(|cell| cell.starts_with(char::is_numeric));
    if row.filled().count() < 2
        || is_comment
        || (has_figures && by_cells::is_data(row, sheet, plain.config))
    {
        return Vec::new();
    }
    let table = blank(plain, vec![row.number]);
    let mut proposals = vec![Proposal::new(&table, Roles::new(), false)];
    if row.filled().all(|cell| sheet.date(cell).is_none()) {
        proposals.push(Proposal::with_seats(&table, numbered::by_labels(&table), false));
        proposals.push(Proposal::with_seats(&table, numbered::by_repeats(&table), false));
        let table = by_name::with_absences(&table);
        let (roles, are_results) = by_name::by_headings(&table);
        proposals.push(Proposal::with_seats(&table, roles, !are_results));
        if let Some(upper) = sheet.rows[..index].last().filter(|upper| upper.filled().count() > 1) {
            let table = by_name::with_absences(&blank(plain, vec![upper.number, row.number]));
            proposals.push(Proposal::with_seats(
                &table,
                numbered::under_labels(&table).unwrap_or_default(),
                false,
            ));
        }
    }
    proposals.into_iter().flatten().collect()
}
