//! Skill: several filters, from "everyone is equal" to "players differ widely", each trusted as
//! far as it has forecast this league's winners.

mod filter;
mod model;

use rayon::prelude::*;
use serde::Serialize;

use self::filter::{Belief, Entrant};
use self::model::{Chances, Credit, Model};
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
    models: [Model; MODELS],
    /// How many have played.
    competitors: usize,
    weights: [f64; MODELS],
    /// For each game, as they stood before it.
    chances: Vec<Chances>,
}

impl Skills {
    pub fn of_players(games: &[Game], count: usize) -> Self {
        let models = PLAYER_SPREADS.map(|spread| Model::new(count, spread, PLAYER_DRIFT));
        Self::learn(models, games, &|seat| (Some(seat.player.0), 0.0))
    }

    /// What a faction adds to the skill of whoever plays it.
    pub fn of_factions(games: &[Game], factions: &[Faction], players: &Self) -> Self {
        let strengths: Vec<f64> = (0..players.models[0].histories.len())
            .map(|id| players.mix(&players.current(id)).mean)
            .collect();
        let credit = |seat: &Seat| {
            let faction = seat.faction.filter(|&id| !factions[id].is_custom());
            (faction.map(|id| id.0), strengths[seat.player.0])
        };
        let models = FACTION_SPREADS.map(|spread| Model::new(factions.len(), spread, 0.0));
        Self::learn(models, games, &credit)
    }

    /// No model looks at another, so they run side by side and are weighed afterwards.
    fn learn(mut models: [Model; MODELS], games: &[Game], credit: Credit) -> Self {
        let play = |model: &mut Model| games.iter().map(|game| model.play(game, credit)).collect();
        let forecasts: Vec<Vec<Chances>> = models.par_iter_mut().map(play).collect();
        let (mut weights, mut chances) = ([1.0 / MODELS as f64; MODELS], Vec::new());
        for (index, game) in games.iter().enumerate() {
            let own: [Chances; MODELS] = std::array::from_fn(|model| forecasts[model][index]);
            let mixed = |side: usize| own.iter().zip(weights).map(|(own, w)| w * own[side]).sum();
            chances.push(std::array::from_fn(mixed));
            if game.is_rated {
                weights = reweighed(weights, own.map(|chances| chances[0]));
            }
        }
        let competitors = models[0].histories.iter().filter(|history| !history.is_empty()).count();
        Self { models, competitors, weights, chances }
    }

    pub fn estimate(&self, who: Competitor) -> Estimate {
        self.summarise(&self.current(who.index()))
    }

    pub fn chances(&self, game: GameId) -> &[f64] {
        &self.chances[game.0]
    }

    /// After their own `nth` game, from 0. It uses today's trust in the models, so the last is the
    /// estimate. `Custom` has none.
    pub fn after(&self, who: Competitor, nth: usize) -> Option<Estimate> {
        let histories = self.models.each_ref().map(|model| &model.histories[who.index()]);
        (nth < histories[0].len()).then(|| self.summarise(&histories.map(|history| history[nth])))
    }

    /// How much the evidence favours "everyone is equally good", from 0 to 1.
    pub fn belief_in_equals(&self) -> f64 {
        self.weights[0]
    }

    /// Each player's chance to win a free-for-all among them now.
    pub fn table_chances(&self, players: &[PlayerId]) -> Vec<f64> {
        let mut chances = vec![0.0; players.len()];
        for (model, weight) in self.models.iter().zip(self.weights) {
            let entrant = |(side, &PlayerId(id))| Entrant {
                belief: model.current(id),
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

    fn current(&self, id: usize) -> Beliefs {
        self.models.each_ref().map(|model| model.current(id))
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
}

/// `likelihoods` are the chances that the models gave the winner.
fn reweighed(weights: [f64; MODELS], likelihoods: [f64; MODELS]) -> [f64; MODELS] {
    // The floor lets a model come back if the group changes.
    const LEAST_WEIGHT: f64 = 1e-9;
    let scores: [f64; MODELS] =
        std::array::from_fn(|model| weights[model].max(LEAST_WEIGHT) * likelihoods[model]);
    let total: f64 = scores.iter().sum();
    scores.map(|score| score / total)
}
