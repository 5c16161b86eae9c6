//! Counting results, and saying how little a few of them prove.

use serde::Serialize;

use crate::model::game::{Game, Seat};

/// Every interval on the site is this many standard deviations to each side: 90%.
pub const INTERVAL_DEVIATIONS: f64 = 1.644_853_626_951_472_2;

#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub seats: usize,
    pub places: [usize; 8],
    /// The wins that luck alone would bring: one over the number of sides, each game.
    pub expected_wins: f64,
    weighted_wins: f64,
    scaled_points: f64,
    seats_with_points: usize,
}

/// Wins over expected wins.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct WinRatio {
    pub ratio: f64,
    pub low: f64,
    pub high: f64,
}

impl Tally {
    pub fn add(&mut self, game: &Game, seat: &Seat) {
        self.seats += 1;
        self.places[usize::from(seat.place) - 1] += 1;
        self.expected_wins += 1.0 / game.sides().count() as f64;
        if seat.place == 1 {
            self.weighted_wins += game.seats.len() as f64 / 6.0;
        }
        if let Some(points) = seat.points {
            self.scaled_points += f64::from(points.min(game.goal)) * 10.0 / f64::from(game.goal);
            self.seats_with_points += 1;
        }
    }

    pub fn wins(&self) -> usize {
        self.places[0]
    }

    /// As if every game had six players.
    pub fn win_rate(&self) -> f64 {
        self.weighted_wins / self.seats.max(1) as f64
    }

    /// As if every game were to 10.
    pub fn average_points(&self) -> Option<f64> {
        (self.seats_with_points > 0).then(|| self.scaled_points / self.seats_with_points as f64)
    }

    pub fn average_place(&self) -> f64 {
        let total: usize = self.places.iter().zip(1..).map(|(count, place)| count * place).sum();
        total as f64 / self.seats.max(1) as f64
    }

    /// Wilson's interval for the share of wins, over the expected share. Without the continuity
    /// correction, one win in one game would look like proof.
    pub fn win_ratio(&self) -> Option<WinRatio> {
        let (seats, wins) = (self.seats as f64, self.wins() as f64);
        let bound = |z: f64| {
            let wins = (wins + z.signum() / 2.0).clamp(0.0, seats);
            let reach = z * (wins * (seats - wins) / seats + z * z / 4.0).sqrt();
            let share = (wins + z * z / 2.0 + reach) / (seats + z * z);
            share.clamp(0.0, 1.0) * seats / self.expected_wins
        };
        (self.seats > 0).then(|| WinRatio {
            ratio: wins / self.expected_wins,
            low: bound(-INTERVAL_DEVIATIONS),
            high: bound(INTERVAL_DEVIATIONS),
        })
    }
}
