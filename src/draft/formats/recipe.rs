//! What the slices of Milty, and of the formats that grew from it, are made of.

use std::ops::RangeInclusive;

use crate::catalog::tiles::{Back, Tier, Tile};

/// What one tile of a slice is drawn from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stock {
    High,
    Mid,
    Low,
    Red,
    Blue,
}

impl Stock {
    pub const ALL: [Self; 5] = [Self::High, Self::Mid, Self::Low, Self::Red, Self::Blue];

    pub fn holds(self, tile: &Tile) -> bool {
        match self {
            Self::High => tile.tier == Some(Tier::High),
            Self::Mid => tile.tier == Some(Tier::Mid),
            Self::Low => tile.tier == Some(Tier::Low),
            Self::Red => tile.back == Back::Red,
            Self::Blue => tile.back == Back::Blue,
        }
    }

    pub fn among(self, tiles: &[&'static Tile]) -> Vec<&'static Tile> {
        tiles.iter().copied().filter(|tile| self.holds(tile)).collect()
    }
}

/// The tiles of a slice, and how often it is chosen beside the other mixes.
pub type Mix = (&'static [Stock], usize);

/// How many of one `TileFeature` a draft has.
#[derive(Clone, Copy, Debug)]
pub struct Quota {
    /// At least this many among the slices and the fixed tiles.
    pub offered: usize,
    /// At least this many on the map, whichever slices are left over.
    pub laid: usize,
    pub most: usize,
}

impl Quota {
    pub const fn at_least(offered: usize) -> Self {
        Self { offered, laid: 0, most: usize::MAX }
    }

    pub const fn on_every_map(laid: usize, most: usize) -> Self {
        Self { offered: laid, laid, most }
    }
}

#[derive(Clone, Debug)]
pub struct SliceRecipe {
    pub mixes: &'static [Mix],
    /// Optimal, in each slice.
    pub min_resources: f64,
    pub min_influence: f64,
    pub total: RangeInclusive<f64>,
    pub planets: RangeInclusive<usize>,
    /// For each `TileFeature`.
    pub quotas: [Quota; 3],
}
