//! How well each model foresaw the league's own winners.

use serde::Serialize;

use super::career::odds_exponent;
use super::ratings::Ratings;
use crate::model::game::{Game, GameId, Seat};

/// The mean of `-ln P(winner)`. Lower is better.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Forecast {
    pub games: usize,
    pub skill: f64,
    pub elo: f64,
    pub chance: f64,
}

impl Forecast {
    pub fn new(games: &[Game], players: &Ratings) -> Option<Self> {
        let rated = || GameId::all(games).zip(games).filter(|(_, game)| game.is_rated);
        let count = rated().count();
        let score = |winners_chance: &dyn Fn(GameId, &Game) -> f64| {
            rated().map(|(id, game)| -winners_chance(id, game).ln()).sum::<f64>() / count as f64
        };
        let by_rating = |id: GameId, game: &Game| {
            let rating = |seat: &Seat| {
                let career = players.career(seat.player);
                career.steps[career.steps_before(id)].rating_before
            };
            let mean = |side: &[Seat]| side.iter().map(rating).sum::<f64>() / side.len() as f64;
            let winners = mean(game.winners());
            1.0 / game.sides().map(|side| odds_exponent(mean(side) - winners).exp()).sum::<f64>()
        };
        (count > 0).then(|| Self {
            games: count,
            skill: score(&|id, _| players.skills.chances(id)[0]),
            elo: score(&by_rating),
            chance: score(&|_, game| 1.0 / game.sides().count() as f64),
        })
    }
}

/// The winner's chance as a share of an even one.
pub fn winners_standing(game: &Game, chances: &[f64]) -> f64 {
    chances[0] * game.sides().count() as f64
}

/// A win by a side that was given under two thirds of an even chance.
pub fn is_upset(game: &Game, chances: &[f64]) -> bool {
    game.is_rated && winners_standing(game, chances) < 2.0 / 3.0
}
