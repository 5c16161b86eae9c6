//! Skill: several filters, from "everyone is equal" to "players differ widely", each trusted as
//! far as it has forecast this league's winners.

mod filter;

use serde::Serialize;

use self::filter::{Belief, Entrant, MOST_SEATS};
use super::career::{FIRST_RATING, odds_exponent};
use super::tally::INTERVAL_DEVIATIONS;
use crate::catalog::factions::Faction;
use crate::model::competitor::Competitor;
use crate::model::game::{Game, GameId, PlayerId, Seat};

const MODELS: usize = 5;
/// How much competitors differ, as a standard deviation in log-odds. The first model is chance.
const PLAYER_SPREADS: [f64; MODELS] = [0.0, 0.3, 0.6, 0.9, 1.3];
const FACTION_SPREADS: [f64; MODELS] = [0.0, 0.15, 0.3, 0.5, 0.8];
/// The variance that a player's skill gains with each game. Factions do not change.
const PLAYER_DRIFT: f64 = 0.03 * 0.03;

type Beliefs = [Belief; MODELS];

/// On the rating's scale, with its 90% interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Estimate {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

pub struct Skills {
    prior: Beliefs,
    drift: f64,
    /// For each competitor, after each of their games.
    histories: Vec<Vec<Beliefs>>,
    /// How many have played.
    competitors: usize,
    weights: [f64; MODELS],
    /// For each game, each side's chance to win as it stood before the game.
    chances: Vec<[f64; MOST_SEATS]>,
}

impl Skills {
    pub fn of_players(games: &[Game], count: usize) -> Self {
        let mut skills = Self::new(count, PLAYER_SPREADS, PLAYER_DRIFT);
        games.iter().for_each(|game| skills.learn(game, |seat| (Some(seat.player.0), 0.0)));
        skills
    }

    /// What a faction adds to the skill of whoever plays it.
    pub fn of_factions(games: &[Game], factions: &[Faction], players: &Self) -> Self {
        let strengths: Vec<f64> =
            (0..players.histories.len()).map(|id| players.mix(players.current(id)).mean).collect();
        let mut skills = Self::new(factions.len(), FACTION_SPREADS, 0.0);
        let competitor = |seat: &Seat| {
            let faction = seat.faction.filter(|&id| !factions[id].is_custom());
            (faction.map(|id| id.0), strengths[seat.player.0])
        };
        games.iter().for_each(|game| skills.learn(game, competitor));
        skills
    }

    fn new(count: usize, spreads: [f64; MODELS], drift: f64) -> Self {
        Self {
            prior: spreads.map(|spread| Belief { mean: 0.0, variance: spread * spread }),
            drift,
            histories: vec![Vec::new(); count],
            competitors: 0,
            weights: [1.0 / MODELS as f64; MODELS],
            chances: Vec::new(),
        }
    }

    pub fn estimate(&self, who: Competitor) -> Estimate {
        self.summarise(self.current(who.index()))
    }

    pub fn chances(&self, game: GameId) -> &[f64] {
        &self.chances[game.0]
    }

    /// After their own `nth` game, from 0. It uses today's trust in the models, so the last is the
    /// estimate. `Custom` has none.
    pub fn after(&self, who: Competitor, nth: usize) -> Option<Estimate> {
        self.histories[who.index()].get(nth).map(|beliefs| self.summarise(beliefs))
    }

    /// How much the evidence favours "everyone is equally good", from 0 to 1.
    pub fn belief_in_equals(&self) -> f64 {
        self.weights[0]
    }

    /// Each player's chance to win a free-for-all among them now.
    pub fn table_chances(&self, players: &[PlayerId]) -> Vec<f64> {
        let mut chances = vec![0.0; players.len()];
        for (model, weight) in self.weights.iter().enumerate() {
            let entrant = |(side, &PlayerId(id))| Entrant {
                belief: self.current(id)[model],
                side,
                ..Entrant::default()
            };
            let entrants: Vec<Entrant> = players.iter().enumerate().map(entrant).collect();
            chances
                .iter_mut()
                .zip(filter::chances(&entrants))
                .for_each(|(sum, own)| *sum += weight * own);
        }
        chances
    }

    fn current(&self, id: usize) -> &Beliefs {
        self.histories[id].last().unwrap_or(&self.prior)
    }

    fn mix(&self, beliefs: &Beliefs) -> Belief {
        let average = |of: &dyn Fn(&Belief) -> f64| {
            beliefs.iter().zip(self.weights).map(|(b, w)| w * of(b)).sum()
        };
        let mean: f64 = average(&|belief| belief.mean);
        Belief { mean, variance: average(&|belief| belief.variance + (belief.mean - mean).powi(2)) }
    }

    fn summarise(&self, beliefs: &Beliefs) -> Estimate {
        let Belief { mean, variance } = self.mix(beliefs);
        let points = |strength: f64| FIRST_RATING + strength / odds_exponent(1.0);
        // Skill is measured from the group's mean, so doubt about that mean is not doubt about it.
        let own_share = 1.0 - 1.0 / self.competitors.max(2) as f64;
        let reach = INTERVAL_DEVIATIONS * (variance * own_share).sqrt();
        Estimate { value: points(mean), low: points(mean - reach), high: points(mean + reach) }
    }

    /// `competitor` gives whom a seat's result is credited to, and any strength known already.
    fn learn(&mut self, game: &Game, competitor: impl Fn(&Seat) -> (Option<usize>, f64)) {
        let seats = game
            .sides()
            .enumerate()
            .flat_map(|(side, seats)| seats.iter().map(move |seat| (side, seat)));
        let (mut ids, mut entrants) = ([None; MOST_SEATS], [Entrant::default(); MOST_SEATS]);
        for (index, (side, seat)) in seats.enumerate() {
            let (id, offset) = competitor(seat);
            (ids[index], entrants[index]) =
                (id, Entrant { offset, side, place: seat.place, ..Entrant::default() });
        }
        let entrants = &mut entrants[..game.seats.len()];
        let before = ids.map(|id| id.map_or([Belief::default(); MODELS], |id| *self.current(id)));
        let (mut after, mut chances, mut likelihoods) = (before, [0.0; MOST_SEATS], [0.0; MODELS]);
        for model in 0..MODELS {
            let drift = if model == 0 { 0.0 } else { self.drift };
            for (entrant, beliefs) in entrants.iter_mut().zip(&before) {
                entrant.belief =
                    Belief { variance: beliefs[model].variance + drift, ..beliefs[model] };
            }
            let own = filter::chances(entrants);
            chances.iter_mut().zip(own).for_each(|(sum, own)| *sum += self.weights[model] * own);
            likelihoods[model] = own[0];
            if model > 0 {
                filter::learn(entrants);
                after
                    .iter_mut()
                    .zip(&*entrants)
                    .for_each(|(beliefs, entrant)| beliefs[model] = entrant.belief);
            }
        }
        self.chances.push(chances);
        if game.is_rated {
            self.reweigh(likelihoods);
            self.record(&ids, &before, &after);
        }
    }

    fn reweigh(&mut self, likelihoods: [f64; MODELS]) {
        // The floor lets a model come back if the group changes.
        const LEAST_WEIGHT: f64 = 1e-9;
        let scores: [f64; MODELS] =
            std::array::from_fn(|m| self.weights[m].max(LEAST_WEIGHT) * likelihoods[m]);
        let total: f64 = scores.iter().sum();
        self.weights = scores.map(|score| score / total);
    }

    /// A faction with several seats gets one step, with the evidence of them all.
    fn record(&mut self, ids: &[Option<usize>], before: &[Beliefs], after: &[Beliefs]) {
        for (seat, id) in ids.iter().enumerate() {
            let Some(history) = id.map(|id| &mut self.histories[id]) else { continue };
            self.competitors += usize::from(history.is_empty());
            match history.last_mut().filter(|_| ids[..seat].contains(id)) {
                None => history.push(after[seat]),
                Some(beliefs) => {
                    for (model, belief) in beliefs.iter_mut().enumerate() {
                        belief.mean += after[seat][model].mean - before[seat][model].mean;
                        belief.variance = belief.variance.min(after[seat][model].variance);
                    }
                }
            }
        }
    }
}
