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

pub use self::game::is_nothing;
use self::lists::ListOfGames;
pub use self::record::Record;
pub use self::splitting::has_winner;
pub use self::table::Table;
use super::guesses::Guesses;
use crate::content::{places, winners};
use crate::diagnostic::Report;
use crate::limits;
use crate::model::fields::Field;
use crate::model::record::{StatedGame, too_many_games};

/// A game, beside the records that it was read from.
pub struct ReadGame<'a> {
    pub records: Vec<Record<'a>>,
    /// One for each seat of `stated`.
    pub players: Vec<Record<'a>>,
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

    pub fn has_won(&self, seat: usize) -> bool {
        self.places.get(seat) == Some(&1)
    }

    /// As far as the points show.
    pub fn could_have_won(&self, seat: usize) -> bool {
        let points = self.points();
        let top = points.iter().flatten().max().map(|&top| top.min(self.goal()));
        points[seat].is_none_or(|points| Some(points) >= top)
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
        let mut unsaid = Report::default();
        let report = if is_one_game { &mut *report } else { &mut unsaid };
        let (mut stated, players) =
            game::read(&records, lists::find(lists, &records, report), report);
        stated.is_incomplete |= !is_one_game;
        let is_unfinished = stated.facts.status.as_deref() == Some(&false);
        let placing =
            (players.len() <= 8 && !is_unfinished).then(|| places::decide(&stated, table.config));
        let is_placed = matches!(&placing, Some(Ok(placing)) if placing.as_ref().is_none_or(|placing| placing.places.contains(&1)));
        let has_failed =
            stated.is_incomplete || (!is_unfinished && (players.len() == 1 || !is_placed));
        let places = placing.and_then(|placing| placing.ok()?).filter(|_| !has_failed);
        let places = places.map(|placing| placing.places).unwrap_or_default();
        games.push(ReadGame { records, players, stated, places, has_failed });
        if report.is_overflowing() {
            break;
        }
    }
    // `Spring-1` may come before `Autumn-1`, and an id that is used again says nothing of the order.
    let mut ids = std::collections::HashSet::new();
    let are_in_order = games.iter().filter_map(|game| game.stated.facts.game.first()).all(|id| {
        let is_compound = table.columns_of(Field::Game).nth(1).is_some();
        ids.insert(id.value.clone())
            && (!is_compound
                || id.split(table::ID_JOINT).all(|part| part.contains(char::is_numeric)))
    });
    games.iter_mut().for_each(|game| game.stated.is_ordered_by_id = are_in_order);
    games
}

/// Without a word about what is wrong with them.
pub fn trial<'a>(table: &'a Table<'a>) -> Vec<ReadGame<'a>> {
    games(table, &[], &mut Guesses::default(), &mut Report::default())
}
