//! From any layout to a record for each player in each game. It follows fixed rules, so a stated
//! layout gives what the same layout gave when it was proposed.

pub mod cells;
mod game;
mod grouping;
pub mod lists;
mod record;
pub mod rows;
mod splitting;
mod table;

use std::collections::HashSet;

pub use self::game::is_nothing;
use self::lists::ListOfGames;
pub use self::record::SeatRecord;
pub use self::splitting::has_winner;
pub use self::table::Table;
use super::guesses::Guesses;
use crate::content::{places, teams, winners};
use crate::diagnostic::Report;
use crate::limits;
use crate::model::date::WrittenDate;
use crate::model::fields::Field;
use crate::model::record::{StatedGame, too_many_games};
use crate::text::natural_key;

/// A game, beside the records that it was read from.
pub struct ReadGame<'a> {
    pub records: Vec<SeatRecord<'a>>,
    /// Its row in a separate list of games.
    pub listed: Option<SeatRecord<'a>>,
    /// One for each seat of `stated`.
    pub players: Vec<SeatRecord<'a>>,
    pub stated: StatedGame,
    /// Empty if it is unfinished or has failed.
    pub places: Vec<u8>,
    pub has_failed: bool,
}

impl ReadGame<'_> {
    /// It has 2 to 8 players, none of them twice.
    pub fn is_sound(&self) -> bool {
        self.players.len() >= 2 && splitting::has_distinct_players(&self.players)
    }

    pub fn points(&self) -> Vec<Option<u8>> {
        self.stated.seats.iter().map(|seat| seat.points).collect()
    }

    pub fn goal(&self) -> u8 {
        winners::goal(&self.stated, self.records[0].table.config)
    }

    pub fn date(&self) -> Option<WrittenDate> {
        self.stated.facts.date.as_deref().or(self.stated.facts.start_date.as_deref()).copied()
    }

    pub fn top_score(&self) -> Option<u8> {
        self.stated.seats.iter().filter_map(|seat| seat.points).max()
    }

    pub fn winners(&self) -> impl Iterator<Item = usize> {
        (0..self.places.len()).filter(|&seat| self.places[seat] == 1)
    }

    /// As far as the points show.
    pub fn could_have_won(&self, seat: usize) -> bool {
        self.stated.seats[seat].points >= self.top_score().min(Some(self.goal()))
    }

    pub fn has_likely_winner(&self) -> bool {
        let is_unscored = |seat: usize| self.stated.seats[seat].points.is_none();
        self.winners().any(|seat| self.could_have_won(seat) || is_unscored(seat))
    }
}

pub fn games<'a>(
    table: &'a Table<'a>,
    lists: &[&ListOfGames<'a>],
    guesses: &mut Guesses,
    report: &mut Report,
) -> Vec<ReadGame<'a>> {
    let rows = rows::of_games(table, guesses, report);
    let groups = grouping::games(rows, guesses, report);
    if let Some((records, _)) = groups.get(limits::GAMES) {
        return report.take(Err(too_many_games(&records[0].span()))).unwrap_or_default();
    }
    let mut games = Vec::new();
    for (records, is_one_game) in groups {
        let listed = lists::find(lists, &records, report);
        // What is wrong with rows that are no game has been said.
        let mut unsaid = Report::default();
        let mut game = read(records, listed, if is_one_game { report } else { &mut unsaid });
        game.stated.is_incomplete |= !is_one_game;
        game.has_failed |= !is_one_game;
        games.push(game);
        if report.is_overflowing() {
            break;
        }
    }
    let is_ordered_by_id = ids_give_the_order(table, &games);
    games.iter_mut().for_each(|game| game.stated.is_ordered_by_id = is_ordered_by_id);
    games
}

fn read<'a>(
    records: Vec<SeatRecord<'a>>,
    listed: Option<SeatRecord<'a>>,
    report: &mut Report,
) -> ReadGame<'a> {
    let config = records[0].table.config;
    let (stated, players) = game::read(&records, listed, report);
    let mut game =
        ReadGame { records, listed, players, stated, places: Vec::new(), has_failed: false };
    if game.stated.facts.status.as_deref() == Some(&false) || game.players.is_empty() {
        game.has_failed = game.stated.is_incomplete;
    } else if game.stated.is_incomplete || !game.is_sound() {
        game.has_failed = true;
    } else {
        // `settle` reports what goes wrong in these two.
        _ = teams::assign(&mut game.stated, config);
        let placing = places::decide(&game.stated, config);
        game.places = placing.iter().flatten().flat_map(|placing| placing.places.clone()).collect();
        game.has_failed =
            placing.is_err() || (!game.places.is_empty() && !game.places.contains(&1));
    }
    game
}

/// An id that is used again says nothing. Nor does one of several columns, which may stand in any
/// order, unless it shows that the sheet runs backwards.
fn ids_give_the_order(table: &Table, games: &[ReadGame]) -> bool {
    let ids = || games.iter().filter_map(|game| game.stated.facts.game.first());
    let mut seen = HashSet::new();
    ids().all(|id| seen.insert(id.as_str()))
        && (table.columns_of(Field::Game).count() < 2
            || (ids().all(|id| !id.contains(char::is_alphabetic))
                && ids().rev().map(|id| natural_key(id)).is_sorted()))
}

/// Without a word about what is wrong with them.
pub fn trial<'a>(table: &'a Table<'a>) -> Vec<ReadGame<'a>> {
    games(table, &[], &mut Guesses::default(), &mut Report::default())
}
