//! Which field a heading stands for.

use crate::model::config::Config;
use crate::model::fields::Field;
use crate::text::fold;

pub const MOST_TITLE_ROWS: usize = 30;

impl Field {
    /// With how doubtful the match is; the site's own mapping has no doubt.
    pub(super) fn of_heading(heading: &str, config: &Config) -> Option<(Self, usize)> {
        Self::of_any_heading(heading, config).filter(|(field, _)| !field.is_extra())
    }

    pub(super) fn of_any_heading(heading: &str, config: &Config) -> Option<(Self, usize)> {
        if heading.len() > 200 {
            return None;
        }
        if let Some(mapped) = config.columns.get(&fold(heading)) {
            return mapped.map(|column| (column, 0));
        }
        // These signs change the meaning: "Player #" is no player, and "Win %" no winner.
        let usual = |heading: &str| {
            let folded = fold(&heading.replace('#', "number").replace('%', "percent"));
            Self::ALL.iter().find_map(|&field| {
                Some((field, 1 + field.headings().position(|name| name == folded)?))
            })
        };
        // "Score (VP)" is a score, but "Duration (days)" is no duration of ours.
        let bare = heading
            .split_once('(')
            .filter(|(_, unit)| !unit.contains("days") && !unit.contains('%'));
        usual(heading).or_else(|| usual(bare?.0).map(|(column, doubt)| (column, doubt + 100)))
    }

    /// Whether reading the wrong one of two such columns would change the results.
    pub fn is_vital(self) -> bool {
        matches!(self, Self::Date | Self::Player | Self::Faction | Self::Points | Self::Place)
    }
}

pub fn known_headings<'a>(cells: impl Iterator<Item = &'a str>, config: &Config) -> usize {
    let cells = cells.take(crate::limits::TABLE_COLUMNS);
    cells.filter_map(|cell| Field::of_heading(cell, config)).count()
}

pub fn identifies_games<'a>(cells: impl Iterator<Item = &'a str>, config: &Config) -> bool {
    let mut columns = cells.filter_map(|cell| Field::of_heading(cell, config));
    columns.any(|(column, _)| matches!(column, Field::Game | Field::Date | Field::StartDate))
}
