//! Factions' strengths as they stood around each game.
//!
//! A strength allows for its players' skill as that is known now, so each earlier one takes a run
//! of its own through the games. A long league shares runs, which keeps the cost linear.

use std::ops::Range;

use rayon::prelude::*;

use super::{Estimate, Skills};
use crate::catalog::factions::Faction;
use crate::model::game::{Game, GameId};

/// Up to here, every moment has its own run.
const EXACT_GAMES: usize = 100;

impl Skills {
    /// For `self` of factions. Only pages show the past, so `stats` does without it.
    pub fn recall(&mut self, games: &[Game], factions: &[Faction], players: &Self) {
        let recall = |moments: Range<usize>| {
            let run = Self::of_factions(
                &games[..moments.end - 1],
                factions,
                players,
                GameId(moments.start),
            );
            let around =
                |moment: usize| &games[moment.saturating_sub(1)..games.len().min(moment + 1)];
            let mut found: Vec<((usize, GameId), Estimate)> = Vec::new();
            for moment in moments.map(GameId) {
                let seats = around(moment.0).iter().flat_map(|game| &game.seats);
                let ids =
                    seats.filter_map(|seat| seat.faction).filter(|&id| !factions[id].is_custom());
                found.extend(ids.map(|id| ((id.0, moment), run.summarise(id.0, moment))));
            }
            found
        };
        self.recalled = shared_runs(games.len()).into_par_iter().flat_map_iter(recall).collect();
    }
}

/// The moments of each run. More games only add to the end, so no earlier figure moves.
fn shared_runs(games: usize) -> Vec<Range<usize>> {
    let next = |start: usize| if start < EXACT_GAMES { start + 1 } else { start + start / 2 };
    let starts = std::iter::successors(Some(0), |&start| Some(next(start)));
    starts
        .take_while(|&start| start <= games)
        .map(|start| start..next(start).min(games + 1))
        .collect()
}
