//! How long games take.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::model::game::{Game, GameId};

/// The least-squares line through minutes against players.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Fit {
    pub games: usize,
    pub intercept: f64,
    pub minutes_per_player: f64,
    /// The standard deviation of games around the line. It needs three games.
    pub scatter: Option<f64>,
}

impl Fit {
    pub fn minutes(&self, players: usize) -> f64 {
        self.intercept + self.minutes_per_player * players as f64
    }
}

pub struct Durations {
    /// For each player count, the minutes and the id of every timed game, shortest first.
    pub by_players: BTreeMap<usize, Vec<(u32, GameId)>>,
    /// It needs two different player counts.
    pub fit: Option<Fit>,
}

impl Durations {
    pub fn new(games: &[Game]) -> Self {
        let mut by_players: BTreeMap<_, Vec<_>> = BTreeMap::new();
        let mut points = Vec::new();
        for (id, game) in GameId::all(games).zip(games) {
            let Some(minutes) = game.table_minutes() else { continue };
            by_players.entry(game.seats.len()).or_default().push((minutes, id));
            points.push((game.seats.len() as f64, f64::from(minutes)));
        }
        by_players.values_mut().for_each(|timed| timed.sort_unstable());
        Self { fit: (by_players.len() > 1).then(|| least_squares(&points)), by_players }
    }

    pub fn mean(&self, players: usize) -> Option<f64> {
        let timed = self.by_players.get(&players)?;
        Some(timed.iter().map(|&(minutes, _)| f64::from(minutes)).sum::<f64>() / timed.len() as f64)
    }

    /// From the line, no further than one player outside the counts that were timed.
    pub fn expected(&self, players: usize) -> Option<f64> {
        let (least, most) = (self.by_players.keys().next()?, self.by_players.keys().last()?);
        let fit = self.fit.filter(|_| (least - 1..=most + 1).contains(&players));
        fit.map(|fit| fit.minutes(players)).filter(|&minutes| minutes > 0.0).or(self.mean(players))
    }

    pub fn games(&self) -> usize {
        self.by_players.values().map(Vec::len).sum()
    }
}

fn least_squares(points: &[(f64, f64)]) -> Fit {
    let count = points.len() as f64;
    let sum = |of: &dyn Fn(f64, f64) -> f64| points.iter().map(|&(x, y)| of(x, y)).sum::<f64>();
    let (mean_x, mean_y) = (sum(&|x, _| x) / count, sum(&|_, y| y) / count);
    let slope = sum(&|x, y| (x - mean_x) * (y - mean_y)) / sum(&|x, _| (x - mean_x).powi(2));
    let intercept = mean_y - slope * mean_x;
    let residue = sum(&|x, y| (y - intercept - slope * x).powi(2));
    let scatter = (points.len() > 2).then(|| (residue / (count - 2.0)).sqrt());
    Fit { games: points.len(), intercept, minutes_per_player: slope, scatter }
}
