//! A game in each row, with columns for each seat or each place.

use super::labels;
use crate::content::table::guesses::Guesses;
use crate::content::table::unfold::Table;
use crate::content::table::unfold::cells::Score;
use crate::model::fields::Field;
use crate::model::layout::{Layout, Role, Whose};
use crate::model::values;
use crate::text::{clean, fold};

/// Columns, and what each holds of whom.
pub type Roles = Vec<(usize, Role)>;

/// A player's field whose heading is there for each player.
pub fn repeated_field(table: &Table, column: usize) -> Option<Field> {
    let heading = table.heading(column);
    let field = labels::field_of(heading, table.config)?;
    (0..table.sheet.width)
        .any(|other| other != column && table.heading(other).eq_ignore_ascii_case(heading))
        .then_some(field)
}

pub fn is_left_out(table: &Table, heading: &str) -> bool {
    table.config.columns.get(&fold(heading)).is_some_and(|field| field.is_none_or(Field::is_extra))
}

/// Names, or `Player 1`, in a row above `Faction, VP, Faction, VP`.
pub fn under_labels(table: &Table) -> Option<Roles> {
    let (upper, mut roles, mut whose) = (table.top.iter().nth_back(1)?, Roles::new(), None);
    for column in 0..table.sheet.width {
        let Some(field) = repeated_field(table, column) else { continue };
        let label = upper.cell(column);
        if !label.is_empty() {
            let is_name = values::name(label).is_ok() && !is_left_out(table, label);
            let numbered = labels::numbered(label, table.config).map(|role| role.whose);
            whose = numbered.or(is_name.then(|| Whose::Named(clean(label).into())));
        }
        match whose.clone().map(|whose| Role { field, whose }) {
            Some(role) if roles.iter().any(|(_, other)| *other == role) => return None,
            None if roles.is_empty() => return None,
            role => roles.extend(role.map(|role| (column, role))),
        }
    }
    Some(roles)
}

/// `Player 1, Faction 1, VP 1`, or `1st, Faction, 2nd, Faction`.
pub fn by_labels(table: &Table) -> Option<Roles> {
    let mut roles = Roles::new();
    for column in
        (0..table.sheet.width).filter(|&column| !is_left_out(table, table.heading(column)))
    {
        let cells = || table.values(column).into_iter();
        let holds_numbers = || {
            cells().next().is_some()
                && cells().all(|cell| cell.parse::<f64>().is_ok() || values::finish(cell).is_ok())
        };
        let role = match (
            repeated_field(table, column),
            labels::numbered(table.heading(column), table.config),
        ) {
            (Some(field), _) => roles.last().map(|(_, latest)| Role { field, ..latest.clone() }),
            (_, Some(Role { field: Field::Place, whose: Whose::Player(place) }))
                if !holds_numbers() =>
            {
                Some(Role { field: Field::Player, whose: Whose::Place(place) })
            }
            // Somebody may be called Won.
            (_, Some(Role { field: Field::Player, .. }))
                if holds_numbers()
                    && cells().any(|cell| cell.contains(char::is_numeric) && cell != "0") =>
            {
                None
            }
            (_, role) => role,
        };
        roles.extend(role.map(|role| (column, role)));
    }
    // Beside numbered players, `Winner` names one of them.
    let names: Vec<usize> =
        roles.iter().filter(|(_, role)| role.field == Field::Player).map(|(at, _)| *at).collect();
    let has_seats = roles
        .iter()
        .any(|(_, role)| *role == Role { field: Field::Player, whose: Whose::Player(1) });
    let is_repeat = |(column, role): &&(usize, Role)| {
        let others = || {
            names.iter().copied().filter(|other| {
                has_seats || other > column || role.whose != Whose::Place(1) || *other != *column
            })
        };
        matches!(role.whose, Whose::Place(_) | Whose::Loser)
            && role.field == Field::Player
            && (repeats_a_name(table, *column, others())
                || (has_seats && role.whose == Whose::Place(1) && table.values(*column).is_empty()))
    };
    // Of `1st` and `Winner`, the one with a number stays.
    let is_spare = |entry: &&(usize, Role)| {
        is_repeat(entry) && (has_seats || !table.heading(entry.0).contains(char::is_numeric))
    };
    let spare: Roles = roles.iter().filter(is_spare).cloned().collect();
    roles.retain(|entry| !spare.contains(entry));
    let winner = spare.iter().find(|(_, role)| role.whose == Whose::Place(1));
    roles.extend(winner.map(|&(column, _)| (column, Field::Winner.into())));
    Some(roles)
}

/// Whether, in most rows, one of the other columns has the same name.
pub fn repeats_a_name(
    table: &Table,
    column: usize,
    others: impl Iterator<Item = usize> + Clone,
) -> bool {
    let rows =
        table.body.iter().take(50).filter(|row| row.cell(column).contains(char::is_alphabetic));
    let repeats = rows.clone().filter(|row| {
        others.clone().any(|other| other != column && row.cell(other).starts_with(row.cell(column)))
    });
    2 * repeats.count() > rows.count()
}

/// `Player, VP, Player, VP`: the second of each belongs to the second player.
pub fn by_repeats(table: &Table) -> Option<Roles> {
    let (mut roles, mut seen) = (Roles::new(), [0_u8; Field::ALL.len()]);
    for (column, field) in
        (0..table.sheet.width).filter_map(|column| Some((column, repeated_field(table, column)?)))
    {
        seen[field as usize] = Some(seen[field as usize] + 1).filter(|&times| times < 100)?;
        roles.push((column, Role { field, whose: Whose::Player(seen[field as usize]) }));
    }
    seen.iter().all(|&times| times == 0 || times == seen[Field::Player as usize]).then_some(roles)
}

/// What a column holds, if it is of one player in a row that is a whole game.
fn result_in(table: &Table, column: usize) -> Option<Field> {
    let factions = &table.config.factions;
    let cells = table.values(column);
    let are_all =
        |test: &dyn Fn(&str) -> bool| !cells.is_empty() && cells.iter().all(|cell| test(cell));
    let is_score =
        |cell: &str| Score::read(cell, factions).figure().is_some_and(|points| points <= 20);
    let field =
        if are_all(&|cell| factions.find(cell).is_some()) { Field::Faction } else { Field::Points };
    (field == Field::Faction || are_all(&is_score)).then_some(field)
}

/// Gives a player who lacks points or a faction the column that holds them, by the number in its
/// heading, or else by standing beside the name.
pub fn completed(table: &Table, guesses: &mut Guesses) -> Layout {
    let (mut layout, player) = (table.layout.clone(), Field::Player as usize);
    for field in [Field::Faction, Field::Points] {
        let fitting: Vec<usize> = table
            .unread()
            .filter(|&at| {
                !is_left_out(table, table.heading(at)) && result_in(table, at) == Some(field)
            })
            .collect();
        let comes_first = table
            .seats
            .iter()
            .any(|seat| seat.has(field) && seat.columns[field as usize] < seat.columns[player]);
        let lacking = table
            .seats
            .iter()
            .filter(|seat| !seat.has(field))
            .filter_map(|seat| Some((seat, seat.columns[player]?)));
        let lacking: Vec<_> = lacking.filter(|&(_, name)| !table.values(name).is_empty()).collect();
        let found = lacking.iter().filter_map(|&(seat, name)| {
            let is_labelled = |&at: &usize| {
                labels::whose(table.heading(at)).is_some_and(|(whose, _)| whose == seat.whose)
            };
            let is_other_name =
                |at: &usize| table.seats.iter().any(|other| other.columns[player] == Some(*at));
            let beside: Vec<usize> = if comes_first {
                (0..name).rev().take(3).collect()
            } else {
                (name + 1..name + 4).collect()
            };
            let beside = beside
                .into_iter()
                .take_while(|at| !is_other_name(at))
                .find(|at| fitting.contains(at));
            Some((
                fitting.iter().copied().find(is_labelled).or(beside)?,
                Role { field, whose: seat.whose.clone() },
            ))
        });
        let found: Roles = found.collect();
        let top = |row: &crate::content::table::sheet::Row| {
            found
                .iter()
                .filter_map(|(at, _)| Score::read(row.cell(*at), &table.config.factions).figure())
                .max()
        };
        let reaches_goal = || {
            2 * table.body.iter().filter(|row| top(row) >= Some(table.config.default_goal)).count()
                >= table.body.len()
        };
        if found.len() == lacking.len()
            && (field == Field::Faction || table.has(field) || reaches_goal())
        {
            for (column, role) in found {
                guesses.add(format!("{} is read as the `{role}`", table.quoted(column)));
                layout.give(column, role);
            }
        }
    }
    layout
}
