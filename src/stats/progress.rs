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
    /// Between the figures as they are shown. None where there was none before, as with a win rate.
    pub change: Option<f64>,
}

impl Ratings {
    /// As the standings had it just before the game `moment`.
    pub fn figure_at(&self, who: Competitor, figure: RankBy, moment: GameId) -> Option<f64> {
        let career = self.career(who);
        let latest = career.steps[..career.steps_before(moment)].last();
        match figure {
            RankBy::Skill => self.skills.at(who, moment).map(|skill| skill.value),
            RankBy::AverageRating => Some(latest.map_or(FIRST_RATING, |step| step.average_rating)),
            RankBy::Rating => Some(latest.map_or(FIRST_RATING, |step| step.rating)),
            RankBy::WinRate => latest.map(|step| step.win_rate),
            RankBy::AveragePoints => latest?.average_points,
        }
    }

    /// Over the games of `range`. There is no change if none of theirs was rated.
    pub fn movement(&self, who: Competitor, figure: RankBy, range: Range<GameId>) -> Movement {
        let moments = [range.start, range.end];
        let [before, value] = moments.map(|moment| self.figure_at(who, figure, moment));
        let [games_before, games] = moments.map(|moment| self.career(who).steps_before(moment));
        let scale = if figure.is_rate() { 100.0 } else { 1.0 };
        let shown = |value: f64| (value * scale).round_ties_even();
        let change =
            value.zip(before).map(|(value, before)| (shown(value) - shown(before)) / scale);
        Movement { value, change: change.filter(|_| games_before < games) }
    }
}
