//! Any figure that the standings can rank by, game by game.

use std::ops::Range;

use serde::Serialize;

use super::career::FIRST_RATING;
use super::ratings::Ratings;
use crate::model::competitor::Competitor;
use crate::model::config::RankBy;
use crate::model::game::GameId;

/// What some games did to a figure.
#[derive(Clone, Copy, Serialize)]
pub struct Movement {
    pub value: Option<f64>,
    /// None where there was no figure before, as with a win rate before any game.
    pub change: Option<f64>,
}

impl Ratings {
    /// After their own first `games` games.
    pub fn figure_after(&self, who: Competitor, figure: RankBy, games: usize) -> Option<f64> {
        let Some(last) = games.checked_sub(1) else {
            let is_rate = matches!(figure, RankBy::WinRate | RankBy::AveragePoints);
            return (!is_rate).then_some(FIRST_RATING);
        };
        let step = &self.career(who).steps[last];
        match figure {
            RankBy::Skill => self.skills.after(who, last).map(|skill| skill.value),
            RankBy::AverageRating => Some(step.average_rating),
            RankBy::Rating => Some(step.rating),
            RankBy::WinRate => Some(step.win_rate),
            RankBy::AveragePoints => step.average_points,
        }
    }

    /// Over the games of `range`. There is no change if none of theirs was rated.
    pub fn movement(&self, who: Competitor, figure: RankBy, range: Range<GameId>) -> Movement {
        let counts = [range.start, range.end].map(|game| self.career(who).steps_before(game));
        let [before, value] = counts.map(|games| self.figure_after(who, figure, games));
        let change = value.zip(before).map(|(value, before)| value - before);
        Movement { value, change: change.filter(|_| counts[0] < counts[1]) }
    }
}
