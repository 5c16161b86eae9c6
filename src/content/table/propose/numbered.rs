//! A game in each row, with columns for each seat or each place.

use super::labels;
use crate::content::table::unfold::Table;
use crate::model::fields::Field;
use crate::model::layout::{Role, Whose};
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
pub fn by_labels(table: &Table) -> Roles {
    let mut roles = Roles::new();
    for column in
        (0..table.sheet.width).filter(|&column| !is_left_out(table, table.heading(column)))
    {
        let role = match repeated_field(table, column) {
            Some(field) => roles.last().map(|(_, latest)| Role { field, ..latest.clone() }),
            None => labelled_role(table, column),
        };
        roles.extend(role.map(|role| (column, role)));
    }
    let spare = repeated_names(table, &roles);
    roles.retain(|one| !spare.contains(one));
    let winner = spare.iter().find(|(_, role)| role.whose == Whose::Place(1));
    roles.extend(winner.map(|&(column, _)| (column, Field::Winner.into())));
    roles
}

fn labelled_role(table: &Table, column: usize) -> Option<Role> {
    let role = labels::numbered(table.heading(column), table.config)?;
    let cells = table.values(column);
    let is_number = |cell: &&str| cell.parse::<f64>().is_ok() || values::finish(cell).is_ok();
    let holds_numbers = !cells.is_empty() && cells.iter().all(is_number);
    // Somebody may be called Won.
    let has_digits = cells.iter().any(|cell| cell.contains(char::is_numeric) && *cell != "0");
    match (role.field, &role.whose) {
        (Field::Place, &Whose::Player(place)) if !holds_numbers => {
            Some(Role { field: Field::Player, whose: Whose::Place(place) })
        }
        (Field::Player, _) if holds_numbers && has_digits => None,
        _ => Some(role),
    }
}

/// Beside numbered players or `1st`, a `Winner` names one of them again.
fn repeated_names(table: &Table, roles: &Roles) -> Roles {
    let names = || roles.iter().filter(|(_, role)| role.field == Field::Player);
    let has_seats = names().any(|(_, role)| role.whose == Whose::Player(1));
    let is_repeat = |(column, role): &&(usize, Role)| {
        let is_unused =
            has_seats && role.whose == Whose::Place(1) && table.values(*column).is_empty();
        !matches!(role.whose, Whose::Player(_))
            && (has_seats || !table.heading(*column).contains(char::is_numeric))
            && (is_unused || repeats_a_name(table, *column, names().map(|(other, _)| *other)))
    };
    names().filter(is_repeat).cloned().collect()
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
pub fn by_repeats(table: &Table) -> Roles {
    let (mut roles, mut seen) = (Roles::new(), [0_u8; Field::ALL.len()]);
    for column in 0..table.sheet.width {
        if let Some(field) =
            repeated_field(table, column).filter(|&field| seen[field as usize] < 99)
        {
            seen[field as usize] += 1;
            roles.push((column, Role { field, whose: Whose::Player(seen[field as usize]) }));
        }
    }
    let has_one_each =
        seen.iter().all(|&times| times == 0 || times == seen[Field::Player as usize]);
    if has_one_each { roles } else { Roles::new() }
}
