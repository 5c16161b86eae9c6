//! An event's settings: the club's rules for its table.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::diagnostic::{Diagnostic, Spanned};
use crate::text::{clean, quote};

#[derive(Debug, Default)]
pub struct EventRules {
    pub description: Option<String>,
    /// For each place. With none, its table goes by wins.
    pub points: Vec<TablePoints>,
    pub is_finished: Option<bool>,
    pub tie_breaks: Option<Vec<TieBreak>>,
    /// How many of a player's results give points.
    pub best: Option<usize>,
    pub advance: Option<usize>,
    pub is_final_apart: bool,
    pub adjustments: Vec<Adjustment>,
    pub withdrawn: Vec<Spanned<String>>,
}

impl EventRules {
    /// What the table goes by before any tie-break.
    pub fn score(&self) -> TieBreak {
        if self.points.is_empty() { TieBreak::Wins } else { TieBreak::Points }
    }

    /// Whether it has rules that only a club's table shows.
    pub fn is_a_clubs(&self) -> bool {
        self.tie_breaks.is_some()
            || self.best.or(self.advance).is_some()
            || self.is_final_apart
            || !self.adjustments.is_empty()
            || !self.withdrawn.is_empty()
    }
}

#[derive(Debug)]
pub struct Adjustment {
    pub player: Spanned<String>,
    pub points: TablePoints,
    pub reason: String,
}

/// What orders a table. Only the first is no tie-break.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum TieBreak {
    Points,
    Wins,
    VictoryPoints,
    HeadToHead,
    Opponents,
    Games,
    FewerGames,
    ExpectedWins,
    AveragePoints,
}

impl TieBreak {
    pub const USUAL: [Self; 3] = [Self::Wins, Self::ExpectedWins, Self::AveragePoints];
    pub const NAMES: [(&str, Self); 10] = [
        ("wins", Self::Wins),
        ("victory_points", Self::VictoryPoints),
        ("head_to_head", Self::HeadToHead),
        ("opponents", Self::Opponents),
        ("games", Self::Games),
        ("fewer_games", Self::FewerGames),
        ("expected_wins", Self::ExpectedWins),
        ("average_points", Self::AveragePoints),
        ("opponents_strength", Self::Opponents),
        ("games_played", Self::Games),
    ];
}

/// In hundredths, so that sums are exact.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct TablePoints(pub i64);

impl TablePoints {
    pub const ONE: Self = Self(100);
    const MOST: f64 = 1000.0;

    /// `3`, `-1`, `0.5` or `2½`.
    pub fn read(text: &str) -> Result<Self, Diagnostic> {
        let number = clean(text).replace(' ', "").replace(',', ".").replace('½', ".5");
        let hundredths = number.parse::<f64>().ok().filter(|points| points.abs() <= Self::MOST);
        let hundredths = hundredths.map(|points| points * 100.0);
        let exact = hundredths.filter(|value| (value - value.round()).abs() < 1e-6);
        exact.map(|value| Self(value.round() as i64)).ok_or_else(|| {
            Diagnostic::error(format!("{} is not a number of points", quote(text)))
                .hint("write a number up to 1000, with at most two decimals, like 3 or 0.5")
        })
    }

    pub fn number(self) -> f64 {
        self.0 as f64 / 100.0
    }
}

impl fmt::Display for TablePoints {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(formatter)
    }
}

/// A whole number has no decimal point.
impl Serialize for TablePoints {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 % 100 {
            0 => serializer.serialize_i64(self.0 / 100),
            _ => serializer.serialize_f64(self.number()),
        }
    }
}
