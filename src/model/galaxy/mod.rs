//! A whole map, and its string.

mod fit;
mod read;
mod spelling;
#[cfg(test)]
mod tests;

use std::fmt;

pub use self::read::{FEWEST_ENTRIES, MapUse};
pub use self::spelling::tile_ranges;
use crate::catalog::hex::{self, Position};
use crate::catalog::hyperlane::Hyperlane;
use crate::catalog::tiles::{MECATOL_REX, Tile};
use crate::text::join;

#[derive(Clone, Debug, PartialEq)]
pub enum MapCell {
    /// A home system that is not named.
    Home,
    Unused,
    System(&'static Tile),
    Lane(Hyperlane),
    /// A tile that the catalogue lacks, as it was written.
    Unknown(String),
}

impl MapCell {
    /// Some programs write a home and an unused cell alike.
    fn is_blank(&self) -> bool {
        matches!(self, Self::Home | Self::Unused)
    }

    pub fn is_mecatol_rex(&self) -> bool {
        matches!(self, Self::System(tile) if tile.is_mecatol_rex())
    }
}

/// A cell for each position of some whole rings, starting with the centre.
#[derive(Clone, Debug, PartialEq)]
pub struct Galaxy(pub Vec<MapCell>);

impl Galaxy {
    pub fn systems(&self) -> impl Iterator<Item = (Position, &'static Tile)> {
        self.0.iter().enumerate().filter_map(|(position, cell)| match cell {
            MapCell::System(tile) => Some((position, *tile)),
            _ => None,
        })
    }

    pub fn lanes(&self) -> impl Iterator<Item = (Position, Hyperlane)> {
        self.0.iter().enumerate().filter_map(|(position, cell)| match cell {
            MapCell::Lane(lane) => Some((position, *lane)),
            _ => None,
        })
    }

    /// Clockwise.
    pub fn turned(&self, sixths: usize) -> Self {
        let mut cells = self.0.clone();
        for (position, cell) in self.0.iter().enumerate() {
            cells[hex::turned(position, sixths)] = match cell {
                MapCell::Lane(lane) => MapCell::Lane(lane.turned(sixths)),
                _ => cell.clone(),
            };
        }
        Self(cells)
    }

    /// The string that most programs read. It names neither Mecatol Rex, since several programs
    /// take no centre and the others put their own there.
    pub fn portable_string(&self) -> String {
        if self.0[0].is_mecatol_rex() { join(&self.0[1..], " ") } else { self.to_string() }
    }
}

impl fmt::Display for MapCell {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Home => formatter.write_str("0"),
            Self::Unused => formatter.write_str("-1"),
            Self::System(tile) => tile.number.fmt(formatter),
            Self::Lane(lane) => lane.fmt(formatter),
            Self::Unknown(word) => formatter.write_str(word),
        }
    }
}

/// As Tabletop Simulator writes it: any centre but tile 18 comes first, in braces.
impl fmt::Display for Galaxy {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !matches!(self.0[0], MapCell::System(tile) if tile.number == MECATOL_REX) {
            write!(formatter, "{{{}}} ", self.0[0])?;
        }
        formatter.write_str(&join(&self.0[1..], " "))
    }
}
