//! The settings under `milty:`.

use super::guarantees::MINIMUM_KEYS;
use crate::content::yaml::{Fields, Node};
use crate::diagnostic::{Report, Span};

/// The format has a default for each that is left out.
#[derive(Debug, Default)]
pub struct MiltySettings {
    /// None when the file has none but minimums, which every format takes.
    pub span: Option<Span>,
    pub slices: Option<usize>,
    pub factions: Option<usize>,
    pub min_resources: Option<f64>,
    pub min_influence: Option<f64>,
    pub min_total: Option<f64>,
    pub max_total: Option<f64>,
    /// For each `TileFeature`, the most in one slice.
    pub most_in_slice: [Option<usize>; 3],
    pub adjacent_anomalies: bool,
    pub ban_round: bool,
    pub repairs: bool,
}

pub const MILTY_KEYS: [&str; 15] = [
    "slices",
    "factions",
    "min_resources",
    "min_influence",
    "min_total",
    "max_total",
    "max_alpha",
    "max_beta",
    "max_legendary",
    "min_alpha",
    "min_beta",
    "min_legendary",
    "adjacent_anomalies",
    "ban_round",
    "repairs",
];

pub fn read_milty(milty: Option<(&Node, &Fields)>, report: &mut Report) -> MiltySettings {
    let get = |key| milty.and_then(|(_, fields)| fields.get(key));
    let has_any = MILTY_KEYS.iter().any(|key| !MINIMUM_KEYS.contains(key) && get(key).is_some());
    let count = |key, report: &mut Report| get(key).and_then(|node| node.number(0..=200, report));
    let amount =
        |key, report: &mut Report| get(key).and_then(|node| node.number(0.0..=99.0, report));
    let flag = |key, report: &mut Report| get(key).and_then(|node| node.flag(report)) == Some(true);
    MiltySettings {
        span: milty.filter(|_| has_any).map(|(node, _)| node.span.clone()),
        slices: count("slices", report),
        factions: count("factions", report),
        min_resources: amount("min_resources", report),
        min_influence: amount("min_influence", report),
        min_total: amount("min_total", report),
        max_total: amount("max_total", report),
        most_in_slice: ["max_alpha", "max_beta", "max_legendary"].map(|key| count(key, report)),
        adjacent_anomalies: flag("adjacent_anomalies", report),
        ban_round: flag("ban_round", report),
        repairs: flag("repairs", report),
    }
}
