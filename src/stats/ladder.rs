//! The table of some games by themselves: a season's, a tag's or an event's.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::tally::Tally;
use crate::model::event_rules::{TablePoints, TieBreak};
use crate::model::game::{Game, Player, PlayerId, Seat};

pub struct Rung {
    /// Equals share one. A player who withdrew has none.
    pub rank: Option<usize>,
    pub player: PlayerId,
    pub tally: Tally,
    /// For their places, with any adjustments.
    pub points: TablePoints,
    pub victory_points: u32,
    /// Each tie-break that told them from others, with their figure for it.
    pub ties: Vec<(TieBreak, f64)>,
}

impl Rung {
    pub fn new(player: PlayerId) -> Self {
        let (tally, points) = Default::default();
        Self { rank: None, player, tally, points, victory_points: 0, ties: Vec::new() }
    }

    pub fn add(&mut self, game: &Game, seat: &Seat) {
        self.tally.add(game, seat);
        self.victory_points += u32::from(seat.points.unwrap_or(0));
    }

    /// None for those that depend on who else played.
    pub fn figure(&self, by: TieBreak) -> Option<f64> {
        Some(match by {
            TieBreak::Points => self.points.number(),
            TieBreak::Wins => self.tally.wins() as f64,
            TieBreak::VictoryPoints => self.victory_points.into(),
            TieBreak::Games | TieBreak::FewerGames => self.tally.seats as f64,
            TieBreak::ExpectedWins if self.tally.wins() == 0 => 0.0,
            TieBreak::ExpectedWins => self.tally.expected_wins,
            TieBreak::AveragePoints => self.tally.average_points().unwrap_or(0.0),
            TieBreak::HeadToHead | TieBreak::Opponents => return None,
        })
    }
}

/// Most wins; then fewest expected wins, which is fewer or larger games; then most victory points.
pub fn of_rated<'a>(games: impl Iterator<Item = &'a Game>, players: &[Player]) -> Vec<Rung> {
    let mut rungs: BTreeMap<PlayerId, Rung> = BTreeMap::new();
    for game in games.filter(|game| game.is_rated) {
        for seat in game.seats.iter().filter(|seat| !players[seat.player].is_guest) {
            rungs.entry(seat.player).or_insert_with(|| Rung::new(seat.player)).add(game, seat);
        }
    }
    let figure = |by, rung: &Rung, _: &[Rung]| rung.figure(by).unwrap_or(0.0);
    ranked(rungs.into_values().collect(), &TieBreak::USUAL, &figure)
}

/// It is given those who are still level too.
pub type Figure<'a> = dyn Fn(TieBreak, &Rung, &[Rung]) -> f64 + 'a;

/// By the first of `order`, and then by each of the others among those who are still level.
pub fn ranked(rungs: Vec<Rung>, order: &[TieBreak], figure: &Figure) -> Vec<Rung> {
    let mut groups = vec![rungs];
    for (depth, &by) in order.iter().enumerate() {
        groups = groups.into_iter().flat_map(|level| split(level, by, depth > 0, figure)).collect();
    }
    let mut ladder = Vec::new();
    for level in groups {
        let rank = Some(ladder.len() + 1);
        ladder.extend(level.into_iter().map(|rung| Rung { rank, ..rung }));
    }
    ladder
}

fn split(level: Vec<Rung>, by: TieBreak, is_a_tie: bool, figure: &Figure) -> Vec<Vec<Rung>> {
    if level.len() < 2 {
        return vec![level];
    }
    let sign = if matches!(by, TieBreak::FewerGames | TieBreak::ExpectedWins) { -1.0 } else { 1.0 };
    let figures: Vec<f64> = level.iter().map(|rung| figure(by, rung, &level)).collect();
    let key = |figure: f64| Reverse((sign * figure * 1e6).round() as i64);
    let does_tell = is_a_tie && figures.iter().any(|&other| key(other) != key(figures[0]));
    let mut groups: BTreeMap<_, Vec<Rung>> = BTreeMap::new();
    for (mut rung, figure) in level.into_iter().zip(figures) {
        rung.ties.extend(does_tell.then_some((by, figure)));
        groups.entry(key(figure)).or_default().push(rung);
    }
    groups.into_values().collect()
}

pub fn leaders(ladder: &[Rung]) -> impl Iterator<Item = PlayerId> {
    ladder.iter().take_while(|rung| rung.rank == Some(1)).map(|rung| rung.player)
}
