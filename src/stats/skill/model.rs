//! One filter's run through a league, for one guess at how much competitors differ.

use super::filter::{self, Belief, Entrant, MOST_SEATS};
use crate::model::game::Game;

/// Each side's chance to win.
pub type Chances = [f64; MOST_SEATS];

/// Whom a seat's result is credited to, and any strength that is known already.
pub type Credit = (Option<usize>, f64);

pub struct Model {
    prior: Belief,
    drift: f64,
    /// For each competitor, after each of their games.
    pub histories: Vec<Vec<Belief>>,
}

impl Model {
    /// With no spread it is chance, which neither drifts nor learns.
    pub fn new(competitors: usize, spread: f64, drift: f64) -> Self {
        Self {
            prior: Belief { mean: 0.0, variance: spread * spread },
            drift: if spread > 0.0 { drift } else { 0.0 },
            histories: vec![Vec::new(); competitors],
        }
    }

    pub fn current(&self, id: usize) -> Belief {
        self.histories[id].last().copied().unwrap_or(self.prior)
    }

    /// After that many of their own games.
    pub fn after(&self, id: usize, games: usize) -> Belief {
        self.histories[id][..games].last().copied().unwrap_or(self.prior)
    }

    /// Forecasts the game, and then learns from it. `credits` go seat by seat.
    pub fn play(&mut self, game: &Game, credits: &[Credit]) -> Chances {
        let (mut ids, mut entrants) = ([None; MOST_SEATS], [Entrant::default(); MOST_SEATS]);
        let sides = game.sides().enumerate();
        let seats = sides.flat_map(|(side, seats)| seats.iter().map(move |seat| (side, seat)));
        for (index, (side, seat)) in seats.enumerate() {
            let (id, offset) = credits[index];
            let mut belief = id.map_or(Belief::default(), |id| self.current(id));
            belief.variance += self.drift;
            ids[index] = id;
            entrants[index] = Entrant { belief, offset, side, place: seat.place };
        }
        let (before, count) = (entrants, game.seats.len());
        let chances = filter::chances(&before[..count]);
        if game.is_rated {
            if self.prior.variance > 0.0 {
                filter::learn(&mut entrants[..count]);
            }
            self.record(&ids, &before, &entrants);
        }
        chances
    }

    /// A faction with several seats gets one step, with the evidence of them all.
    fn record(&mut self, ids: &[Option<usize>], before: &[Entrant], after: &[Entrant]) {
        for (seat, id) in ids.iter().enumerate() {
            let Some(history) = id.map(|id| &mut self.histories[id]) else { continue };
            let (before, after) = (before[seat].belief, after[seat].belief);
            match history.last_mut().filter(|_| ids[..seat].contains(id)) {
                None => history.push(after),
                Some(belief) => {
                    belief.mean += after.mean - before.mean;
                    belief.variance = belief.variance.min(after.variance);
                }
            }
        }
    }
}
