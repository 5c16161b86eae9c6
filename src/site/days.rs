//! The games of each day, which share an address and need names that differ.

use std::collections::HashMap;

use crate::league::League;
use crate::model::game::GameId;

#[derive(Default)]
pub struct Days {
    /// In the order that they are rated.
    pub games: Vec<Vec<GameId>>,
    /// For each game, an index into `games`.
    of_game: Vec<usize>,
}

impl Days {
    pub fn new(league: &League) -> Self {
        let (mut days, mut indexes) = (Self::default(), HashMap::new());
        for (id, game) in league.numbered_games() {
            let index = *indexes.entry(&game.address.day).or_insert(days.games.len());
            days.games.resize_with(indexes.len(), Vec::new);
            days.games[index].push(id);
            days.of_game.push(index);
        }
        days
    }

    /// It and the others of its day.
    pub fn with(&self, game: GameId) -> &[GameId] {
        &self.games[self.of_game[game.0]]
    }
}
