//! Skill: several filters, from "everyone is equal" to "players differ widely", each trusted as
//! far as it has forecast this league's winners.

mod filter;
mod model;
mod past;

use std::collections::HashMap;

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

/// On the rating's scale, with its 90% interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Estimate {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

/// What the league's games so far say about all competitors together.
#[derive(Clone, Copy)]
struct Outlook {
    /// The trust in each model.
    weights: [f64; MODELS],
    /// How many have played.
    competitors: usize,
}

/// A moment is named by the game that comes next.
pub struct Skills {
    models: [Model; MODELS],
    /// The games that each competitor has learnt from.
    played: Vec<Vec<GameId>>,
    /// For each moment, up to now.
    outlooks: Vec<Outlook>,
    /// For each game, as they stood before it.
    chances: Vec<Chances>,
    /// Of factions, by index and moment: see `past`.
    recalled: HashMap<(usize, GameId), Estimate>,
}

impl Skills {
    pub fn of_players(games: &[Game], count: usize) -> Self {
        let models = PLAYER_SPREADS.map(|spread| Model::new(count, spread, PLAYER_DRIFT));
        Self::learn(models, games, |_, seat| (Some(seat.player.0), 0.0))
    }

    /// What a faction adds to the skill of whoever plays it, as that is judged at `moment`. In a
    /// later game, it is judged just after that game.
    pub fn of_factions(
        games: &[Game],
        factions: &[Faction],
        players: &Self,
        moment: GameId,
    ) -> Self {
        let strengths: Vec<f64> =
            (0..players.played.len()).map(|id| players.belief(id, moment).mean).collect();
        let credit = |game: GameId, seat: &Seat| {
            let faction = seat.faction.filter(|&id| !factions[id].is_custom());
            let strength = match game < moment {
                true => strengths[seat.player.0],
                false => players.belief(seat.player.0, game.next()).mean,
            };
            (faction.map(|id| id.0), strength)
        };
        let models = FACTION_SPREADS.map(|spread| Model::new(factions.len(), spread, 0.0));
        Self::learn(models, games, credit)
    }

    /// No model looks at another, so they run side by side and are weighed afterwards.
    fn learn(
        mut models: [Model; MODELS],
        games: &[Game],
        credit: impl Fn(GameId, &Seat) -> Credit,
    ) -> Self {
        let credits_of =
            |(id, game): (GameId, &Game)| game.seats.iter().map(|seat| credit(id, seat)).collect();
        let credits: Vec<Vec<Credit>> = GameId::all(games).zip(games).map(credits_of).collect();
        let play = |model: &mut Model| {
            games.iter().zip(&credits).map(|(game, credits)| model.play(game, credits)).collect()
        };
        let forecasts: Vec<Vec<Chances>> = models.par_iter_mut().map(play).collect();
        let mut outlook = Outlook { weights: [1.0 / MODELS as f64; MODELS], competitors: 0 };
        let (mut outlooks, mut chances) = (vec![outlook], Vec::new());
        let mut played = vec![Vec::new(); models[0].histories.len()];
        for (id, game) in GameId::all(games).zip(games) {
            let own: [Chances; MODELS] = std::array::from_fn(|model| forecasts[model][id.0]);
            let mixed =
                |side: usize| own.iter().zip(outlook.weights).map(|(own, w)| w * own[side]).sum();
            chances.push(std::array::from_fn(mixed));
            if game.is_rated {
                outlook.weights = reweighed(outlook.weights, own.map(|chances| chances[0]));
                for competitor in credits[id.0].iter().filter_map(|credit| credit.0) {
                    let own_games = &mut played[competitor];
                    outlook.competitors += usize::from(own_games.is_empty());
                    if own_games.last() != Some(&id) {
                        own_games.push(id);
                    }
                }
            }
            outlooks.push(outlook);
        }
        Self { models, played, outlooks, chances, recalled: HashMap::new() }
    }

    pub fn now(&self) -> GameId {
        GameId(self.chances.len())
    }

    pub fn estimate(&self, who: Competitor) -> Estimate {
        self.summarise(who.index(), self.now())
    }

    /// As the standings had it then. A faction has one only around its own games, and `Custom` never.
    pub fn at(&self, who: Competitor, moment: GameId) -> Option<Estimate> {
        match who {
            Competitor::Player(id) => Some(self.summarise(id.0, moment)),
            Competitor::Faction(id) => self.recalled.get(&(id.0, moment)).copied(),
        }
    }

    pub fn chances(&self, game: GameId) -> &[f64] {
        &self.chances[game.0]
    }

    /// How much the evidence favours "everyone is equally good", from 0 to 1.
    pub fn belief_in_equals(&self) -> f64 {
        self.outlooks[self.now().0].weights[0]
    }

    /// Each player's chance to win a free-for-all among them now.
    pub fn table_chances(&self, players: &[PlayerId]) -> Vec<f64> {
        let mut chances = vec![0.0; players.len()];
        for (model, weight) in self.models.iter().zip(self.outlooks[self.now().0].weights) {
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

    fn belief(&self, id: usize, moment: GameId) -> Belief {
        let games = self.played[id].partition_point(|&game| game < moment);
        let beliefs = self.models.each_ref().map(|model| model.after(id, games));
        let weights = self.outlooks[moment.0].weights;
        let average =
            |of: &dyn Fn(&Belief) -> f64| beliefs.iter().zip(weights).map(|(b, w)| w * of(b)).sum();
        let mean: f64 = average(&|belief| belief.mean);
        Belief { mean, variance: average(&|belief| belief.variance + (belief.mean - mean).powi(2)) }
    }

    fn summarise(&self, id: usize, moment: GameId) -> Estimate {
        let Belief { mean, variance } = self.belief(id, moment);
        let points = |strength: f64| FIRST_RATING + strength / odds_exponent(1.0);
        // Skill is measured from the group's mean, so doubt about that mean is not doubt about it.
        let own_share = 1.0 - 1.0 / self.outlooks[moment.0].competitors.max(2) as f64;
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
