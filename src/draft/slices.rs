//! Slices and their values.

use std::fmt;
use std::ops::{Deref, DerefMut};

use serde::{Serialize, Serializer};

use crate::catalog::board::Part;
use crate::catalog::tiles::{Hazard, Tile};

const MOST_TILES: usize = 8;

/// It is copied for each of a map's thousands of seatings, so it holds no `Vec`.
#[derive(Clone, Copy, Debug)]
pub struct Slice {
    tiles: [&'static Tile; MOST_TILES],
    length: u8,
    /// The index of the tile that is shared with a neighbour, or one past the end.
    shared: u8,
}

impl Slice {
    /// None unless there is a tile for each part.
    pub fn new(parts: &[Part], tiles: &[&'static Tile]) -> Option<Self> {
        let shared = parts.iter().take_while(|&&part| part != Part::Equidistant).count();
        (tiles.len() == parts.len() && (1..=MOST_TILES).contains(&tiles.len())).then(|| Self {
            tiles: std::array::from_fn(|index| tiles[index % tiles.len()]),
            length: tiles.len() as u8,
            shared: shared as u8,
        })
    }

    /// A shared tile counts half, and balancing leaves it where it is.
    pub fn is_shared(&self, index: usize) -> bool {
        index == usize::from(self.shared)
    }

    pub fn own_indexes(self) -> impl Iterator<Item = usize> {
        (0..self.len()).filter(move |&index| !self.is_shared(index))
    }

    pub fn numbers(&self) -> Vec<u16> {
        self.iter().map(|tile| tile.number).collect()
    }

    /// What one of its tiles adds to its value.
    pub fn share(&self, index: usize) -> HalfPoints {
        HalfPoints(self[index].value * if self.is_shared(index) { 1 } else { 2 })
    }

    pub fn value(&self) -> HalfPoints {
        let whole: i32 = self.iter().map(|tile| tile.value).sum();
        let shared = self.get(self.shared as usize).map_or(0, |tile| tile.value);
        HalfPoints(2 * whole - shared)
    }
}

impl Deref for Slice {
    type Target = [&'static Tile];

    fn deref(&self) -> &Self::Target {
        &self.tiles[..self.length.into()]
    }
}

impl DerefMut for Slice {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.tiles[..self.length.into()]
    }
}

impl PartialEq for Slice {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

/// A value that arithmetic keeps exact. It is shown as it is said: 10, or 10.5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct HalfPoints(pub i32);

impl HalfPoints {
    pub fn points(self) -> f64 {
        f64::from(self.0) / 2.0
    }
}

impl fmt::Display for HalfPoints {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.points().fmt(formatter)
    }
}

impl Serialize for HalfPoints {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

pub const FAIR_SPREAD: HalfPoints = HalfPoints(4);

pub fn spread(slices: &[Slice]) -> HalfPoints {
    let values = slices.iter().map(|slice| slice.value().0);
    HalfPoints(values.clone().max().unwrap_or(0) - values.min().unwrap_or(0))
}

/// Slice by slice.
pub fn tiles(slices: &[Slice]) -> impl Iterator<Item = &'static Tile> + Clone {
    slices.iter().flat_map(|slice| slice.iter().copied())
}

/// Resources and influence, counting each planet's larger number, or half of each on a tie.
pub fn optimal(tiles: &[&Tile]) -> (f64, f64) {
    let planets = tiles.iter().flat_map(|tile| &tile.planets);
    planets.fold((0.0, 0.0), |(resources, influence), planet| {
        let (r, i) = (f64::from(planet.resources), f64::from(planet.influence));
        match planet.resources.cmp(&planet.influence) {
            std::cmp::Ordering::Greater => (resources + r, influence),
            std::cmp::Ordering::Less => (resources, influence + i),
            std::cmp::Ordering::Equal => (resources + r / 2.0, influence + i / 2.0),
        }
    })
}

pub fn count(slice: &[&Tile], hazard: Hazard) -> usize {
    slice.iter().filter(|tile| tile.has(hazard)).count()
}

/// The highest slice first, and alpha before beta.
pub fn doubled_wormholes(slices: &[Slice]) -> impl Iterator<Item = (usize, Hazard)> {
    let pairs =
        (0..slices.len()).rev().flat_map(|slice| Hazard::WORMHOLES.map(|kind| (slice, kind)));
    pairs.filter(|&(slice, kind)| count(&slices[slice], kind) > 1)
}
