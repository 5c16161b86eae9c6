//! One message for a column that fails in most rows, in place of one for each row.

use std::collections::HashSet;

use super::clues::{self, Alternative};
use super::printing;
use super::unfold::cells::{Score, decimal, is_blank, is_filler};
use super::unfold::{self, ReadGame, Table};
use crate::diagnostic::Diagnostic;
use crate::model::fields::{Field, Input, Refusal};
use crate::model::layout::{Role, Whose};
use crate::model::values;
use crate::text::either;

/// Of a table that has errors. None if they are those of single rows.
pub fn of_columns(table: &Table) -> Vec<Diagnostic> {
    let unreadable = table.layout.roles().filter(|(_, role)| !role.field.is_extra());
    let mut faults: Vec<_> = unreadable
        .filter_map(|(column, role)| Some((column, cause_in_cells(table, column, role)?)))
        .collect();
    if faults.is_empty() {
        faults.extend(against_the_others(table));
    }
    let all: Vec<usize> = faults.iter().map(|&(column, _)| column).collect();
    let mut fields = HashSet::new();
    let explained = faults.into_iter().filter_map(|(column, cause)| {
        // Every player's column of one field fails for one cause.
        let role = table.layout.role(column).filter(|role| fields.insert(role.field))?;
        Some(explain(table, (column, role), cause, &all))
    });
    explained.collect()
}

/// What is wrong with the first of its cells, if most cannot be read in that role.
pub fn cause_in_cells(table: &Table, column: usize, role: &Role) -> Option<Diagnostic> {
    let (field, factions, span) = (role.field, &table.config.factions, table.heading_span());
    let cause = |cell: &str| {
        let is_score = matches!(field, Field::Points | Field::Place);
        let text = table
            .sheet
            .plain(field, if is_score { Score::read(cell, factions).number } else { cell });
        let input = Input { text: &text, beside: None, factions };
        match field.read_into_game(&mut Default::default(), &input, &span) {
            // Such a date is only warned of.
            _ if text.is_empty() || (field == Field::Date && !cell.contains(char::is_numeric)) => {
                None
            }
            Err(Refusal::Unreadable(cause)) => Some(*cause),
            _ => field.read_into_seat(&mut Default::default(), &input).err(),
        }
    };
    let is_value = |cell: &&str| {
        !unfold::is_nothing(field, cell)
            && !is_filler(cell)
            && !is_blank(cell)
            && !table.means_absent(cell)
    };
    let cells: Vec<&str> =
        table.records().map(|record| record.row.cell(column)).filter(is_value).take(100).collect();
    let causes: Vec<Diagnostic> = cells.iter().filter_map(|cell| cause(cell)).collect();
    let is_all = causes.len() == cells.len() && (causes.len() > 1 || role.whose == Whose::Row);
    causes
        .first()
        .filter(|_| is_all || (causes.len() > 2 && 2 * causes.len() > cells.len()))
        .cloned()
}

/// The column without which the games can be read.
fn against_the_others(table: &Table) -> Option<(usize, Diagnostic)> {
    let failures = |games: &[ReadGame]| games.iter().filter(|game| game.has_failed).count();
    let games = unfold::trial(table);
    let failed = failures(&games);
    let may_be_at_fault = |(_, role): &(usize, &Role)| match role.field {
        Field::Position => games.iter().any(|game| game.has_failed && !game.stated.is_incomplete),
        Field::Player | Field::Points | Field::Faction => false,
        field => {
            failed > 1 && 2 * failed > games.len() && !field.is_extra() && role.whose == Whose::Row
        }
    };
    let without = |(column, role): (usize, &Role)| {
        let mut changed = table.changed(|layout| layout.columns[column].1 = None);
        if !changed.has_results() {
            let other = clues::of_column(&changed, &unfold::trial(&changed), column)?;
            changed = changed.changed(|layout| other.apply(layout));
        }
        let games = unfold::trial(&changed);
        let likely = games.iter().filter(|game| game.has_likely_winner()).count();
        (2 * failures(&games) < failed && likely > 0).then_some((likely, column, role.field))
    };
    let suspects = table.layout.roles().filter(may_be_at_fault).filter_map(without);
    let (_, column, field) = suspects.max_by_key(|&(likely, ..)| likely)?;
    let cause = match field {
        Field::Place | Field::Position => "it disagrees with the rest of the result",
        Field::Winner => "it names nobody who can have won",
        Field::Game | Field::Date | Field::StartDate => "it does not tell which rows are one game",
        _ => "it differs within a game, or disagrees with the result",
    };
    Some((column, Diagnostic::error(cause)))
}

/// `without` is the table without that column. The likeliest comes first.
fn other_roles(without: &Table, column: usize, old: Field) -> Vec<Alternative> {
    let games = unfold::trial(without);
    let numbers = |game: &ReadGame| -> Vec<u8> {
        game.players.iter().filter_map(|one| values::place_number(one.row.cell(column))).collect()
    };
    let mut fields = Vec::new();
    if games.iter().any(|game| clues::is_ranking(&numbers(game))) {
        let is_sorted =
            games.iter().all(|game| game.winners().all(|seat| numbers(game).get(seat) == Some(&1)));
        fields = if is_sorted {
            vec![Field::Place, Field::Seat]
        } else {
            vec![Field::Seat, Field::Place]
        };
    }
    if old == Field::Duration && without.mostly(column, |cell| decimal(cell).is_some()) {
        let are_hours = without.mostly(column, |cell| decimal(cell) < Some(24.0));
        fields = vec![if are_hours { Field::Hours } else { Field::Minutes }];
    }
    let as_column = |field| Alternative::Column(column, field, None);
    let mut all: Vec<Alternative> =
        fields.into_iter().filter(|&field| !without.has(field)).map(as_column).collect();
    let clue = clues::of_column(without, &games, column).filter(|clue| !all.contains(clue));
    all.extend(clue);
    all.retain(|other| *other != as_column(old));
    all
}

/// `all` are the columns that fail.
fn explain(
    table: &Table,
    (column, role): (usize, &Role),
    cause: Diagnostic,
    all: &[usize],
) -> Diagnostic {
    let without =
        table.changed(|layout| all.iter().for_each(|&column| layout.columns[column].1 = None));
    let others = other_roles(&without, column, role.field);
    let key = |other: &Alternative| {
        if let Alternative::Column(_, field, _) = other { field.key() } else { "winner" }
    };
    let roles = either(others.iter().map(key).chain(["ignore"]).map(|key| format!("`{key}`")));
    let changed =
        without.changed(|layout| others.iter().take(1).for_each(|other| other.apply(layout)));
    let error = Diagnostic::error(format!(
        "the column {} is read as the `{role}`, but ",
        table.quoted(column)
    ));
    cause
        .explaining(error.at(&table.heading_span().narrow_to(table.heading(column))))
        .or(&format!(
            "if it holds something else, make it {roles}: add these lines to content/site.yaml"
        ))
        .with_lines(printing::to_paste(&changed))
}
