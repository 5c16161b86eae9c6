//! Everything that the standings say about one player or faction.

use serde::Serialize;

use super::ratings::Ratings;
use super::tally::WinRatio;
use crate::model::competitor::Competitor;

/// One row of the standings, for templates and JSON alike.
#[derive(Serialize)]
pub struct Figures {
    pub rank: Option<usize>,
    pub provisional: bool,
    pub games: usize,
    /// More than `games` for a faction that has been in one game twice.
    pub seats: usize,
    pub rating: f64,
    pub average_rating: f64,
    pub average_points: Option<f64>,
    pub win_rate: f64,
    pub places: [usize; 8],
    pub wins: usize,
    pub expected_wins: f64,
    pub win_ratio: Option<WinRatio>,
    pub skill: f64,
    pub skill_low: f64,
    pub skill_high: f64,
}

impl Figures {
    pub fn of(ratings: &Ratings, who: Competitor) -> Self {
        let (career, skill) = (ratings.career(who), ratings.skills.estimate(who));
        let tally = &career.tally;
        Self {
            rank: ratings.standings.ranks[who.index()],
            provisional: ratings.standings.provisional[who.index()],
            games: career.steps.len(),
            seats: tally.seats,
            rating: career.rating(),
            average_rating: career.average_rating(),
            average_points: tally.average_points(),
            win_rate: tally.win_rate(),
            places: tally.places,
            wins: tally.wins(),
            expected_wins: tally.expected_wins,
            win_ratio: tally.win_ratio(),
            skill: skill.value,
            skill_low: skill.low,
            skill_high: skill.high,
        }
    }
}
