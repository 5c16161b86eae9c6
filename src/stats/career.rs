//! ti4-echelon's figures, game by game, for players and factions alike.

use super::tally::Tally;
use crate::model::competitor::Roster;
use crate::model::game::{Game, GameId, Seat};

pub const FIRST_RATING: f64 = 1000.0;
const K_FACTOR: f64 = 64.0;

/// The figures after one game.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub game: GameId,
    pub rating_before: f64,
    pub rating: f64,
    pub average_rating: f64,
    pub average_points: Option<f64>,
    pub win_rate: f64,
}

impl Step {
    pub fn change(&self) -> f64 {
        self.rating - self.rating_before
    }
}

#[derive(Clone, Debug, Default)]
pub struct Career {
    /// Every game, rated or not.
    pub games: Vec<GameId>,
    /// For each rated game.
    pub steps: Vec<Step>,
    pub tally: Tally,
    rating_sum: f64,
}

impl Career {
    pub fn rating(&self) -> f64 {
        self.steps.last().map_or(FIRST_RATING, |step| step.rating)
    }

    pub fn average_rating(&self) -> f64 {
        self.steps.last().map_or(FIRST_RATING, |step| step.average_rating)
    }

    /// How many rated games came before `game`.
    pub fn steps_before(&self, game: GameId) -> usize {
        self.steps.partition_point(|step| step.game < game)
    }

    /// The rating after `game`, and what that game changed it by.
    pub fn rating_after(&self, game: GameId) -> (f64, f64) {
        let latest = self.steps[..self.steps_before(game.next())].last();
        let change = latest.filter(|step| step.game == game).map_or(0.0, Step::change);
        (latest.map_or(FIRST_RATING, |step| step.rating), change)
    }

    /// `rows` has each row's place and its rating from before the game.
    fn play<'a>(
        &mut self,
        id: GameId,
        game: &Game,
        seats: impl Iterator<Item = &'a Seat>,
        rows: &[(u8, f64)],
    ) {
        let rating_before = self.rating();
        let (mut rating, mut last_place) = (rating_before, 0);
        for seat in seats {
            self.tally.add(game, seat);
            if std::mem::replace(&mut last_place, seat.place) == seat.place {
                continue;
            }
            for &(place, opponent) in rows.iter().filter(|(place, _)| *place != seat.place) {
                let expected = 1.0 / (1.0 + (odds_exponent(opponent - rating)).exp());
                rating += K_FACTOR * (f64::from(u8::from(seat.place < place)) - expected);
            }
        }
        self.rating_sum += rating;
        self.steps.push(Step {
            game: id,
            rating_before,
            rating,
            average_rating: self.rating_sum / (self.steps.len() + 1) as f64,
            average_points: self.tally.average_points(),
            win_rate: self.tally.win_rate(),
        });
    }
}

/// Rating points as the natural logarithm of odds: 400 points is ten to one.
pub fn odds_exponent(points: f64) -> f64 {
    points * std::f64::consts::LN_10 / 400.0
}

pub fn careers(games: &[Game], roster: Roster, count: usize) -> Vec<Career> {
    let mut careers = vec![Career::default(); count];
    let mut rows = Vec::new();
    for (id, game) in GameId::all(games).zip(games) {
        let known =
            || game.seats.iter().filter_map(|seat| Some((seat.place, roster.member_in(seat)?)));
        rows.clear();
        rows.extend(known().map(|(place, who)| (place, careers[who.index()].rating())));
        for (_, who) in known() {
            let career = &mut careers[who.index()];
            if career.games.last() == Some(&id) {
                continue;
            }
            career.games.push(id);
            if game.is_rated {
                career.play(id, game, who.seats(game), &rows);
            }
        }
    }
    careers
}
