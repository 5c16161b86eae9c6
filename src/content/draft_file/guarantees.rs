//! What a draft's file asks of its map, in any format.

use std::fmt;

use super::read_tiles;
use crate::catalog::tiles::{Tile, TileFeature};
use crate::content::yaml::Fields;
use crate::diagnostic::{Diagnostic, Report, Spanned};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Guarantee {
    /// Among the slices and the fixed tiles, like the next two.
    AtLeast(TileFeature, usize),
    Tile(&'static Tile),
    EveryAnomaly,
    /// No alpha or beta is alone on the map, whichever slices are left over.
    PairedWormholes,
    OneWormholePerSlice,
    NoLegendaryBesideHome,
}

/// For each `TileFeature`. They may stand under `milty:` too.
pub const MINIMUM_KEYS: [&str; 3] = ["min_alpha", "min_beta", "min_legendary"];

/// Each with its key, and the value that asks for it.
const SWITCHES: [(Guarantee, &str, bool); 4] = [
    (Guarantee::PairedWormholes, "paired_wormholes", true),
    (Guarantee::EveryAnomaly, "every_anomaly", true),
    (Guarantee::OneWormholePerSlice, "one_wormhole_per_slice", true),
    (Guarantee::NoLegendaryBesideHome, "legendary_beside_home", false),
];

/// As a message names it.
impl fmt::Display for Guarantee {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::AtLeast(feature, least) => write!(out, "`min_{feature}: {least}`"),
            Self::Tile(tile) => write!(out, "tile {} in `include_tiles`", tile.number),
            _ => SWITCHES
                .iter()
                .filter(|(guarantee, ..)| guarantee == self)
                .try_for_each(|(_, key, value)| write!(out, "`{key}: {value}`")),
        }
    }
}

pub fn read_guarantees(
    fields: &Fields,
    milty: Option<&Fields>,
    report: &mut Report,
) -> Vec<Spanned<Guarantee>> {
    let mut found = Vec::new();
    for (feature, key) in TileFeature::ALL.into_iter().zip(MINIMUM_KEYS) {
        let (outer, inner) = (fields.get(key), milty.and_then(|milty| milty.get(key)));
        if let Some((outer, inner)) = outer.zip(inner) {
            let problem = Diagnostic::error(format!("`{key}` is given twice")).at(&outer.span);
            report.add(problem.also_at(&inner.span).hint("remove the one under `milty:`"));
        }
        let Some(node) = outer.or(inner) else { continue };
        let least = node.number(0..=200, report);
        found.extend(least.map(|least| node.span.holding(Guarantee::AtLeast(feature, least))));
    }
    for tile in fields.get("include_tiles").map(|node| read_tiles(node, report)).unwrap_or_default()
    {
        let guarantee = Guarantee::Tile(tile.value);
        if tile.tier.is_none() {
            let problem = Diagnostic::error(format!("tile {} cannot be dealt", tile.number));
            report.add(problem.at(&tile.span).hint("list blue-backed and red-backed tiles only"));
        } else if found.iter().all(|earlier| earlier.value != guarantee) {
            found.push(tile.span.holding(guarantee));
        }
    }
    for (guarantee, key, value) in SWITCHES {
        let node = fields.get(key).filter(|node| node.flag(report) == Some(value));
        found.extend(node.map(|node| node.span.holding(guarantee)));
    }
    found
}
