//! An event's table, by its club's rules.

use std::collections::{BTreeMap, BTreeSet};

use crate::league::League;
use crate::model::event_rules::{EventRules, TablePoints, TieBreak};
use crate::model::game::{Game, PlayerId, Seat};
use crate::stats::ladder::{Rung, ranked};

/// `entrants` may have no game among `games`. Those who withdrew come last.
pub fn table(
    games: &[&Game],
    entrants: &BTreeSet<PlayerId>,
    rules: &EventRules,
    league: &League,
) -> Vec<Rung> {
    let mut results: BTreeMap<PlayerId, Vec<(&Game, &Seat)>> =
        entrants.iter().map(|&player| (player, Vec::new())).collect();
    for game in games {
        game.seats
            .iter()
            .for_each(|seat| results.entry(seat.entrant).or_default().push((game, seat)));
    }
    let rungs: Vec<Rung> =
        results.iter().map(|(&player, own)| rung(player, own, rules, league)).collect();
    let first = rules.score();
    let standing: BTreeMap<PlayerId, f64> =
        rungs.iter().map(|rung| (rung.player, rung.figure(first).unwrap_or(0.0))).collect();
    let opponents = |player: PlayerId| {
        results[&player].iter().flat_map(|&(game, own)| {
            game.seats
                .iter()
                .filter(move |other| other.side != own.side)
                .map(move |other| (own, other))
        })
    };
    let figure = |by, rung: &Rung, level: &[Rung]| match by {
        TieBreak::HeadToHead => opponents(rung.player)
            .filter(|(_, other)| level.iter().any(|rival| rival.player == other.entrant))
            .map(|(own, other)| f64::from(other.place.cmp(&own.place) as i8))
            .sum(),
        TieBreak::Opponents => {
            let total: f64 =
                opponents(rung.player).map(|(_, other)| standing[&other.entrant]).sum();
            total / opponents(rung.player).count().max(1) as f64
        }
        _ => rung.figure(by).unwrap_or(0.0),
    };
    let order = [&[first], rules.tie_breaks.as_deref().unwrap_or(&TieBreak::USUAL)].concat();
    let has_withdrawn =
        |rung: &Rung| rules.withdrawn.iter().any(|name| **name == league.players[rung.player].name);
    let (withdrawn, staying): (Vec<Rung>, Vec<Rung>) = rungs.into_iter().partition(has_withdrawn);
    let unranked =
        ranked(withdrawn, &[first], &figure).into_iter().map(|rung| Rung { rank: None, ..rung });
    ranked(staying, &order, &figure).into_iter().chain(unranked).collect()
}

fn rung(player: PlayerId, results: &[(&Game, &Seat)], rules: &EventRules, league: &League) -> Rung {
    let mut rung = Rung::new(player);
    results.iter().for_each(|(game, seat)| rung.add(game, seat));
    let earned = |(_, seat): &(&Game, &Seat)| {
        rules.points.get(usize::from(seat.place) - 1).map_or(0, |points| points.0)
    };
    let mut earned: Vec<i64> = results.iter().map(earned).collect();
    earned.sort_unstable();
    let best = earned.into_iter().rev().take(rules.best.unwrap_or(usize::MAX));
    let own = rules.adjustments.iter().filter(|one| *one.player == league.players[player].name);
    rung.points = TablePoints(best.chain(own.map(|one| one.points.0)).sum());
    rung
}
