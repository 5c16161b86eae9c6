//! The order of the standings.

use super::career::Career;
use super::skill::Skills;
use crate::model::competitor::{Competitor, Roster};
use crate::model::config::{Config, RankBy};

/// What the order needs to know of a player or faction besides their figures.
pub struct Entry<'a> {
    pub name: &'a str,
    /// `Custom` and the retired have figures but no rank.
    pub is_listed_apart: bool,
    /// A guest is not listed at all.
    pub is_guest: bool,
}

pub struct Standings {
    /// Those who have played: the ranked, then the provisional, then the retired or `Custom`.
    pub order: Vec<Competitor>,
    /// By index. Equal figures share a rank.
    pub ranks: Vec<Option<usize>>,
    pub provisional: Vec<bool>,
}

impl Standings {
    pub fn new(
        roster: Roster,
        careers: &[Career],
        skills: &Skills,
        entries: &[Entry],
        config: &Config,
    ) -> Self {
        let figure = |(id, career): (usize, &Career)| {
            comparable(match config.rank_by {
                RankBy::Skill => Some(skills.estimate(roster.member(id)).value),
                RankBy::AverageRating => Some(career.average_rating()),
                RankBy::Rating => Some(career.rating()),
                RankBy::WinRate => Some(career.tally.win_rate()),
                RankBy::AveragePoints => career.tally.average_points(),
            })
        };
        let figures: Vec<i64> = careers.iter().enumerate().map(figure).collect();
        let provisional: Vec<bool> =
            careers.iter().map(|c| c.steps.len() < config.provisional_games).collect();
        let mut order: Vec<usize> = (0..careers.len())
            .filter(|&id| !careers[id].steps.is_empty() && !entries[id].is_guest)
            .collect();
        order.sort_by_key(|&id| {
            (entries[id].is_listed_apart, provisional[id], -figures[id], entries[id].name)
        });

        let mut ranks = vec![None; careers.len()];
        let ranked = order.partition_point(|&id| !entries[id].is_listed_apart && !provisional[id]);
        let mut rank = 1;
        for equals in order[..ranked].chunk_by(|&a, &b| figures[a] == figures[b]) {
            equals.iter().for_each(|&id| ranks[id] = Some(rank));
            rank += equals.len();
        }
        let order = order.into_iter().map(|index| roster.member(index)).collect();
        Self { order, ranks, provisional }
    }
}

/// Rounding noise must not part those who are equal. An unknown figure comes last.
pub fn comparable(figure: Option<f64>) -> i64 {
    (figure.unwrap_or(-1.0) * 1e9).round() as i64
}
