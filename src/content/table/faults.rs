//! One message for a column that fails in most rows, in place of one for each row.

use super::clues::{self, Change};
use super::printing;
use super::unfold::cells::{Score, is_blank, is_filler};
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
    // Every player's column of one field fails for one cause, and so one layout puts them all right.
    let all: Vec<usize> = faults.iter().map(|&(column, _)| column).collect();
    let field = |column| table.layout.role(column).map(|role| role.field);
    let is_first =
        |column: usize| all.iter().all(|&other| other >= column || field(other) != field(column));
    faults
        .into_iter()
        .filter(|&(column, _)| is_first(column))
        .map(|(column, cause)| explain(table, column, cause, &all))
        .collect()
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
    let (failed, is_most) =
        (failures(&games), failures(&games) > 1 && 2 * failures(&games) > games.len());
    let without = |(column, role): (usize, &Role)| {
        let may_be_at_fault = match role.field {
            Field::Position => {
                games.iter().any(|game| game.has_failed && !game.stated.is_incomplete)
            }
            Field::Player | Field::Points | Field::Faction => false,
            field => is_most && !field.is_extra() && role.whose == Whose::Row,
        };
        let changed = may_be_at_fault
            .then(|| table.changed(|layout| layout.columns[column].1 = None))
            .filter(Table::has_results)?;
        let games = unfold::trial(&changed);
        let has_likely_winner = |game: &&ReadGame| {
            (0..game.places.len()).any(|seat| game.has_won(seat) && game.could_have_won(seat))
        };
        let likely = games.iter().filter(has_likely_winner).count();
        (2 * failures(&games) < failed && likely > 0).then_some((likely, column, role.field))
    };
    let (_, column, field) =
        table.layout.roles().filter_map(without).max_by_key(|&(likely, ..)| likely)?;
    let cause = match field {
        Field::Place | Field::Position => "it disagrees with the points or the winner",
        Field::Winner => "it names nobody who can have won",
        Field::Game | Field::Date | Field::StartDate => "it does not tell which rows are one game",
        _ => "it differs within a game, or disagrees with the result",
    };
    Some((column, Diagnostic::error(cause)))
}

fn explain(table: &Table, column: usize, cause: Diagnostic, all: &[usize]) -> Diagnostic {
    let role = table.layout.role(column).cloned().unwrap_or(Field::Notes.into());
    let mut changed =
        table.changed(|layout| all.iter().for_each(|&column| layout.columns[column].1 = None));
    let games = unfold::trial(&changed);
    let numbers = |game: &ReadGame| {
        game.players
            .iter()
            .filter_map(|one| values::place_number(one.row.cell(column)))
            .collect::<Vec<_>>()
    };
    let is_seat =
        !table.has(Field::Seat) && games.iter().any(|game| clues::is_ranking(&numbers(game)));
    let fields = [
        is_seat.then_some(Field::Seat),
        (role.field == Field::Position).then_some(Field::Place),
        (role.field == Field::Duration
            && table.mostly(column, |cell| values::minutes(cell, Some(1.0)).is_ok()))
        .then(|| {
            if table.mostly(column, |cell| values::minutes(cell, Some(1.0)).is_ok_and(|n| n < 24)) {
                Field::Hours
            } else {
                Field::Minutes
            }
        }),
    ];
    let changes = fields.into_iter().flatten().map(|field| Change::Column(column, field, None));
    let clue = clues::of_column(&changed, &games, column).filter(|change| {
        change.column().is_some()
            && [role.field, Field::Place]
                .iter()
                .all(|&field| *change != Change::Column(column, field, None))
    });
    let changes: Vec<Change> = changes.chain(clue).collect();
    let key = |change: &Change| {
        if let Change::Column(_, field, _) = change { field.key() } else { "winner" }
    };
    let others = either(changes.iter().map(key).chain(["ignore"]).map(|key| format!("`{key}`")));
    drop(games);
    changed =
        changed.changed(|layout| changes.iter().take(1).for_each(|change| change.apply(layout)));
    let (heading, key) = (table.quoted(column), table.layout.columns[column].0.as_str());
    let error = Diagnostic::error(format!("the column {heading} is read as the `{role}`, but "));
    cause
        .explaining(error.at(&table.heading_span().narrow_to(key)))
        .or(&format!(
            "if it holds something else, make it {others}: add these lines to content/site.yaml"
        ))
        .with_lines(printing::to_paste(&changed))
}
