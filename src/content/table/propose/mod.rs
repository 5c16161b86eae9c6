//! The only step that guesses. It tries every way to read a sheet, and keeps the one that explains most.

mod by_cells;
mod by_name;
pub mod headings;
pub mod holding;
mod labels;
mod numbered;
pub mod together;

use std::collections::HashSet;

use self::headings::{MOST_TITLE_ROWS, with_known_roles};
use self::numbered::Roles;
use super::clues::{self, Change};
use super::guesses::Guesses;
use super::sheet::Sheet;
use super::unfold::{self, ReadGame, Table};
use crate::model::config::Config;
use crate::model::fields::Field;
use crate::model::layout::{Role, Whose};
use crate::text::list;

pub struct Proposal<'a> {
    /// A sample.
    pub table: Table<'a>,
    pub guesses: Guesses,
    /// Its players or its results rest on no heading.
    pub is_by_cells: bool,
    merit: Merit,
}

/// The first that differs decides.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    /// How many fields have a heading that says so.
    known_fields: usize,
    has_results: bool,
    /// In tenths, the share of the rows that are in a game that could have been played.
    likely_rows: usize,
    cells_read: usize,
}

impl Proposal<'_> {
    pub fn is_likely(&self) -> bool {
        self.merit.likely_rows > 5
    }
}

/// With a role for each heading that is known, and for no other.
pub fn plain<'a>(sheet: &'a Sheet, config: &'a Config) -> Table<'a> {
    let blank =
        Table::sample(sheet, sheet.blank_layout(by_cells::heading_rows(sheet, config)), config);
    Table::sample(sheet, with_known_roles(&blank, &mut Guesses::default()), config)
}

/// None if no column can be a player's.
pub fn best<'a>(plain: &Table<'a>) -> Option<Proposal<'a>> {
    let (sheet, config) = (plain.sheet, plain.config);
    let under = |rows| Table::sample(sheet, sheet.blank_layout(rows), config);
    let with_absences = |blank: Table<'a>| {
        blank.changed(|layout| layout.absent = by_name::words_for_absent(&blank))
    };
    let mut proposals = Vec::new();
    for (index, row) in sheet.rows.iter().enumerate().take(MOST_TITLE_ROWS).rev() {
        let is_comment = row.cell(0).starts_with("# ") && plain.layout.headings != [row.number];
        let has_a_date = || row.filled().any(|cell| sheet.date(cell).is_some());
        // Players may be called after factions, and so a row of their names may look like data.
        let is_data = by_cells::is_data(row, sheet, config)
            && row.filled().any(|cell| cell.starts_with(char::is_numeric));
        if row.filled().count() < 2 || is_comment || is_data {
            continue;
        }
        let blank = under(vec![row.number]);
        proposals.extend(Proposal::new(&blank, Roles::new(), false));
        if has_a_date() {
            continue;
        }
        for roles in [numbered::by_labels(&blank), numbered::by_repeats(&blank)] {
            proposals.extend(roles.and_then(|roles| Proposal::with_seats(&blank, roles, false)));
        }
        let blank = with_absences(blank);
        let by_name = by_name::by_headings(&blank);
        proposals
            .extend(by_name.and_then(|(roles, are_results)| {
                Proposal::with_seats(&blank, roles, !are_results)
            }));
        if let Some(upper) = sheet.rows[..index].last().filter(|upper| upper.filled().count() > 1) {
            let blank = with_absences(under(vec![upper.number, row.number]));
            proposals.extend(
                numbered::under_labels(&blank)
                    .and_then(|roles| Proposal::with_seats(&blank, roles, false)),
            );
        }
    }
    if proposals.iter().all(|one| one.table.is_by_name() || !one.merit.has_results) {
        let blank = under(plain.layout.headings.clone());
        proposals.extend(
            by_cells::seats(plain).and_then(|roles| Proposal::with_seats(&blank, roles, true)),
        );
        proposals.extend(
            by_cells::players(plain)
                .into_iter()
                .rev()
                .filter_map(|roles| Proposal::new(&blank, roles, true)),
        );
    }
    proposals.into_iter().max_by_key(|proposal| proposal.merit)
}

impl<'a> Proposal<'a> {
    /// Without the columns that are of no player.
    fn with_seats(blank: &Table<'a>, roles: Roles, is_by_cells: bool) -> Option<Self> {
        let times = |roles: &[(usize, Role)], role: &Role| {
            roles.iter().filter(|(_, other)| other == role).count()
        };
        let has_a_player = |&at: &usize| {
            let role = &roles[at].1;
            let names = times(&roles, &Role { field: Field::Player, ..role.clone() });
            let room = if matches!(role.whose, Whose::Row | Whose::Named(_)) {
                1
            } else if role.may_repeat() {
                names
            } else {
                names.min(1)
            };
            times(&roles[..at], role) < room
        };
        let roles: Roles =
            (0..roles.len()).filter(has_a_player).map(|at| roles[at].clone()).collect();
        let has_two = roles
            .iter()
            .filter(|(_, role)| role.whose != Whose::Row)
            .any(|(_, role)| role.whose != roles[0].1.whose);
        has_two.then(|| Self::new(blank, roles, is_by_cells))?
    }

    fn new(blank: &Table<'a>, roles: Roles, is_by_cells: bool) -> Option<Self> {
        let mut guesses = Guesses::default();
        if is_by_cells {
            guesses.add(format!(
                "the players are taken to be in {}",
                list(roles.iter().map(|(at, _)| blank.quoted(*at)))
            ));
        }
        for word in &blank.layout.absent {
            guesses.add(format!(
                "{} is taken to mean that somebody did not play",
                crate::text::quote(word)
            ));
        }
        let is_bare_name = |(at, role): &(usize, Role)| {
            role.whose == Whose::Named(crate::text::clean(blank.heading(*at)).into())
        };
        let guessed = usize::from(is_by_cells)
            + usize::from(roles.iter().any(|(_, role)| matches!(role.whose, Whose::Named(_))))
            + usize::from(roles.iter().any(is_bare_name));
        let table = blank.changed(|layout| {
            roles.into_iter().for_each(|(at, role)| layout.columns[at].1 = Some(role))
        });
        let table =
            Table::sample(table.sheet, with_known_roles(&table, &mut guesses), table.config);
        table.has(Field::Player).then_some(())?;
        let known_fields =
            Field::ALL.iter().filter(|field| !field.is_extra() && table.has(**field)).count();
        let known_fields = known_fields.saturating_sub(guessed);
        let has_known_results = table.has_results();
        let table =
            Table::sample(table.sheet, numbered::completed(&table, &mut guesses), table.config);
        let mut proposal = Self {
            table,
            guesses,
            is_by_cells: is_by_cells || !has_known_results,
            merit: Merit::default(),
        };
        proposal.follow_clues();
        proposal.merit = merit(
            &proposal.table,
            &unfold::trial(&proposal.table),
            known_fields,
            proposal.is_by_cells,
        );
        // Headings around guessed players count for nothing if no game comes of them.
        if is_by_cells && !proposal.is_likely() {
            proposal.merit.known_fields = 0;
        }
        Some(proposal)
    }

    /// One column at a time, since each changes what the others seem to be.
    fn follow_clues(&mut self) {
        let mut tried: Vec<Change> = Vec::new();
        for _ in 0..12 {
            let games = unfold::trial(&self.table);
            let mut clues = clues::all(&self.table, &games);
            clues.retain(|clue| clue.is_strong && !tried.contains(&clue.change));
            let Some(first) = clues.first().map(|clue| clue.change.clone()) else { return };
            let is_alone = first.column().is_some() || matches!(first, Change::StopAt(_));
            clues.truncate(if is_alone { 1 } else { crate::limits::LAYOUT_WORDS });
            tried.extend(clues.iter().map(|clue| clue.change.clone()));
            let changed = self
                .table
                .changed(|layout| clues.iter().for_each(|clue| clue.change.apply(layout)));
            let sound_games = |games: &[ReadGame]| {
                games.iter().filter(|game| game.is_sound() && !game.has_failed).count()
            };

            if first.column().is_none()
                || !self.table.has_results()
                || sound_games(&unfold::trial(&changed)) >= sound_games(&games)
            {
                clues.iter().for_each(|clue| clue.tell(&self.table, true, &mut self.guesses));
                drop(games);
                self.table = changed;
            }
        }
    }
}

fn merit(table: &Table, games: &[ReadGame], mut known_fields: usize, is_by_cells: bool) -> Merit {
    let rows_in = |test: &dyn Fn(&ReadGame) -> bool| {
        let rows = |game: &ReadGame| if table.has_a_game_a_row() { 1 } else { game.records.len() };
        10 * games.iter().filter(|game| test(game)).map(rows).sum::<usize>()
            / games.iter().map(rows).sum::<usize>().max(1)
    };
    if let Some(column) = table.column_of(Field::Player) {
        // Where a row is a game, `Name` is the game's, and `Players` is how many there were.
        let names = table.values(column);
        let repeats = names.iter().collect::<HashSet<_>>().len() < names.len();
        let are_players = rows_in(&|game| game.players.len() > 1) > 5 && (repeats || !is_by_cells);
        let is_count = table.mostly(column, |cell| cell.parse::<u8>().is_ok());
        let is_known =
            headings::field_of(table.heading(column), table.config) == Some(Field::Player);
        known_fields = if are_players || games.is_empty() {
            known_fields
        } else if is_count {
            0
        } else {
            known_fields.saturating_sub(is_known.into())
        };
    }
    let is_likely = |game: &ReadGame| {
        let top = game.points().into_iter().flatten().max();
        game.is_sound() && !game.places.is_empty() && top.is_none_or(|top| top + 3 >= game.goal())
    };
    let cells = |(column, _)| table.body.iter().filter(|row| !row.cell(column).is_empty()).count();
    Merit {
        known_fields,
        has_results: table.has_results(),
        likely_rows: rows_in(&is_likely),
        cells_read: table.layout.roles().map(cells).sum(),
    }
}
