//! What a column can hold, and the headings that people give it.

pub use crate::model::columns::Column;
use crate::model::columns::HEADINGS;
use crate::model::config::Config;
use crate::text::fold;

pub const MOST_TITLE_ROWS: usize = 30;

impl Column {
    /// With how doubtful the match is; the site's own mapping has no doubt.
    pub(super) fn of_heading(heading: &str, config: &Config) -> Option<(Self, usize)> {
        if heading.len() > 200 {
            return None;
        }
        if let Some(mapped) = config.columns.get(&fold(heading)) {
            return mapped.map(|column| (column, 0));
        }
        // These signs change the meaning: "Player #" is no player, and "Win %" no winner.
        let usual = |heading: &str| {
            let folded = fold(&heading.replace('#', "number").replace('%', "percent"));
            HEADINGS.iter().find_map(|(column, _, names)| {
                Some((*column, 1 + names.split(' ').position(|name| name == folded)?))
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
    cells.filter_map(|cell| Column::of_heading(cell, config)).count()
}

pub fn identifies_games<'a>(cells: impl Iterator<Item = &'a str>, config: &Config) -> bool {
    let mut columns = cells.filter_map(|cell| Column::of_heading(cell, config));
    columns.any(|(column, _)| matches!(column, Column::Game | Column::Date | Column::StartDate))
}
