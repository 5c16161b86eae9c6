//! The table of some games by themselves: a season's, a tag's or an event's.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::tally::Tally;
use crate::model::game::{Game, PlayerId};

pub struct Rung {
    /// Equals share one.
    pub rank: usize,
    pub player: PlayerId,
    pub tally: Tally,
    /// For their places.
    pub points: usize,
}

pub fn of_rated<'a>(games: impl Iterator<Item = &'a Game>) -> Vec<Rung> {
    ladder(games.filter(|game| game.is_rated), &[])
}

/// Most points for places; then most wins; then fewest expected wins, which is fewer or larger
/// games; then most victory points.
pub fn ladder<'a>(games: impl Iterator<Item = &'a Game>, points_by_place: &[u16]) -> Vec<Rung> {
    let mut tallies: BTreeMap<PlayerId, Tally> = BTreeMap::new();
    for game in games {
        game.seats.iter().for_each(|seat| tallies.entry(seat.player).or_default().add(game, seat));
    }
    let rung = |(player, tally): (PlayerId, Tally)| {
        let earned = tally.places.iter().zip(points_by_place);
        let points = earned.map(|(times, &points)| times * usize::from(points)).sum();
        Rung { rank: 0, player, tally, points }
    };
    let key = |Rung { tally, points, .. }: &Rung| {
        let exact = |figure: f64| (figure * 1e6).round() as i64;
        let expected = if tally.wins() > 0 { exact(tally.expected_wins) } else { 0 };
        (Reverse((*points, tally.wins())), expected, -exact(tally.average_points().unwrap_or(0.0)))
    };
    let mut rungs: Vec<Rung> = tallies.into_iter().map(rung).collect();
    rungs.sort_by_key(key);
    let mut rank = 1;
    for equals in rungs.chunk_by_mut(|a, b| key(a) == key(b)) {
        equals.iter_mut().for_each(|rung| rung.rank = rank);
        rank += equals.len();
    }
    rungs
}

pub fn leaders(ladder: &[Rung]) -> impl Iterator<Item = PlayerId> {
    ladder.iter().take_while(|rung| rung.rank == 1).map(|rung| rung.player)
}
