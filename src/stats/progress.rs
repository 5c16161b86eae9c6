//! Any figure that the standings can rank by, game by game.

use serde::Serialize;

use super::career::FIRST_RATING;
use super::ratings::Ratings;
use crate::model::competitor::Competitor;
use crate::model::config::RankBy;
use crate::model::game::GameId;

/// What one game did to a figure.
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

    /// `game` is one of their own.
    pub fn movement(&self, who: Competitor, figure: RankBy, game: GameId) -> Movement {
        let earlier = self.career(who).steps.partition_point(|step| step.game < game);
        let [before, value] =
            [earlier, earlier + 1].map(|games| self.figure_after(who, figure, games));
        Movement { value, change: value.zip(before).map(|(value, before)| value - before) }
    }
}
