//! One whole way to read a sheet, worked out from where its players are.

use super::completing::completed;
use super::headings::with_known_roles;
use super::merit::Merit;
use super::numbered::Roles;
use crate::content::table::clues::{self, Alternative};
use crate::content::table::guesses::Guesses;
use crate::content::table::unfold::{self, ReadGame, Table};
use crate::limits;
use crate::model::fields::Field;
use crate::model::layout::{Role, Whose};
use crate::text::list;

const MOST_CLUES_FOLLOWED: usize = 12;

pub struct Proposal<'a> {
    /// A sample.
    pub table: Table<'a>,
    pub guesses: Guesses,
    /// Its players or its results rest on no heading.
    pub is_by_cells: bool,
    pub merit: Merit,
}

impl<'a> Proposal<'a> {
    /// With a game in each row. None for fewer than two players.
    pub fn with_seats(blank: &Table<'a>, roles: Roles, is_by_cells: bool) -> Option<Self> {
        let roles = without_spare_columns(roles);
        let mut seats =
            roles.iter().map(|(_, role)| &role.whose).filter(|whose| **whose != Whose::Row);
        let first = seats.next()?;
        seats.any(|other| other != first).then(|| Self::new(blank, roles.clone(), is_by_cells))?
    }

    /// `blank` has no role for any column. None if there is no player.
    pub fn new(blank: &Table<'a>, roles: Roles, is_by_cells: bool) -> Option<Self> {
        let mut guesses = Guesses::default();
        if is_by_cells {
            let columns = list(roles.iter().map(|(column, _)| blank.quoted(*column)));
            guesses.add(format!("the players are taken to be in {columns}"));
        }
        for word in &blank.layout.absent {
            guesses.add(Alternative::Absent(word.clone()).as_taken(blank));
        }
        let table = blank.changed(|layout| {
            for (column, role) in roles {
                layout.columns[column].1 = Some(role);
            }
        });
        let table = table.under(with_known_roles(&table, &mut guesses));
        if !table.has(Field::Player) {
            return None;
        }
        let is_guessed = |field| match field {
            Field::Player => is_by_cells || table.is_by_name(),
            // Under a row of names, the lower headings say what each column is.
            _ => {
                table.is_by_name()
                    && table.layout.headings.len() == 1
                    && Field::OF_SEAT.contains(&field)
            }
        };
        let mut known = Field::ALL.to_vec();
        known.retain(|&field| !field.is_extra() && table.has(field) && !is_guessed(field));
        let is_by_cells = is_by_cells || !table.has_results();
        let table = table.under(completed(&table, &mut guesses));
        let table = follow_clues(table, &mut guesses);
        Some(Self { merit: Merit::of(&table, &known), table, guesses, is_by_cells })
    }
}

/// Those that are of no player, such as the `Winning score` of nobody, or that one has twice.
fn without_spare_columns(roles: Roles) -> Roles {
    let times =
        |roles: &Roles, role: &Role| roles.iter().filter(|(_, other)| other == role).count();
    let mut kept = Roles::new();
    for (column, role) in &roles {
        let names = times(&roles, &Role { field: Field::Player, ..role.clone() });
        let room = match role.whose {
            Whose::Row | Whose::Named(_) => 1,
            Whose::Player(_) => names.min(1),
            Whose::Place(_) | Whose::Loser => names,
        };
        if times(&kept, role) < room {
            kept.push((*column, role.clone()));
        }
    }
    kept
}

/// One column at a time, since each changes what the others seem to be.
fn follow_clues<'a>(mut table: Table<'a>, guesses: &mut Guesses) -> Table<'a> {
    let sound = |games: &[ReadGame]| {
        games.iter().filter(|game| game.is_sound() && !game.has_failed).count()
    };
    let mut tried: Vec<Alternative> = Vec::new();
    for _ in 0..MOST_CLUES_FOLLOWED {
        let games = unfold::trial(&table);
        let mut clues = clues::all(&table, &games);
        clues.retain(|clue| clue.is_strong && !tried.contains(&clue.alternative));
        let Some(first) = clues.first().map(|clue| clue.alternative.clone()) else { break };
        let is_about_rows = matches!(first, Alternative::Absent(_) | Alternative::Skip(_));
        clues.truncate(if is_about_rows { limits::LAYOUT_WORDS } else { 1 });
        tried.extend(clues.iter().map(|clue| clue.alternative.clone()));
        let changed =
            table.changed(|layout| clues.iter().for_each(|clue| clue.alternative.apply(layout)));
        if first.column().is_none()
            || sound(&unfold::trial(&changed)) >= sound(&games)
            || !table.has_results()
        {
            clues.iter().for_each(|clue| clue.tell(&table, true, guesses));
            drop(games);
            table = changed;
        }
    }
    table
}
