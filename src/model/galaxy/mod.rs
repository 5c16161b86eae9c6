//! Tabletop Simulator's map strings.

use std::fmt;

use crate::catalog::board::Hyperlane;
use crate::catalog::hex::Position;
use crate::catalog::tiles::{MECATOL_REX, Tile};
use crate::diagnostic::Diagnostic;
use crate::text::{clean, join, quote};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MapCell {
    /// A home, or unused.
    Blank,
    System(&'static Tile),
    Lane(Hyperlane),
}

/// A cell for each position, starting with the centre.
#[derive(Clone, Debug, PartialEq)]
pub struct Galaxy(pub Vec<MapCell>);

impl Galaxy {
    /// Any arrangement of known tiles, whatever board it is for.
    pub fn parse(text: &str) -> Result<Self, Vec<Diagnostic>> {
        let text = tiles_of_link(&clean(text)).map_err(|problem| vec![problem])?;
        let words: Vec<&str> =
            text.split(|c| " ,;[](){}\"'".contains(c)).filter(|w| !w.is_empty()).collect();
        if words.len() > 200 {
            return Err(vec![wrong_length(words.len(), "a map has 36 or 60")]);
        }
        let (mut cells, mut problems) = (Vec::new(), Vec::new());
        for word in words {
            cells.push(parse_cell(word).unwrap_or_else(|problem| {
                problems.push(problem);
                MapCell::Blank
            }));
        }
        if !matches!(cells.first(), Some(MapCell::System(tile)) if tile.is_mecatol_rex()) {
            cells.insert(0, centre());
        }
        // Sites pad a small map to the size of their largest, or leave off a large one's last blanks.
        let used = cells.iter().rposition(|cell| *cell != MapCell::Blank).unwrap_or(0);
        let entries = cells.len() - 1;
        match (entries, used) {
            (36 | 60.., ..=36) => cells.truncate(37),
            (55.., 37..=60) => cells.resize(61, MapCell::Blank),
            _ => problems.push(wrong_length(entries, "a map has 36, or 60 with a fourth ring")),
        }
        let galaxy = Self(cells);
        let mut seen = Vec::new();
        for (position, tile) in galaxy.systems() {
            if let Some((first, _)) = seen.iter().find(|(_, other)| *other == tile) {
                let message =
                    format!("tile {} is in the map twice, at {first} and {position}", tile.number);
                problems
                    .push(Diagnostic::error(message).hint("each tile exists once: replace one"));
            }
            seen.push((position, tile));
        }
        if problems.is_empty() { Ok(galaxy) } else { Err(problems) }
    }

    pub fn systems(&self) -> impl Iterator<Item = (Position, &'static Tile)> {
        self.0.iter().enumerate().filter_map(|(position, cell)| match cell {
            MapCell::System(tile) => Some((position, *tile)),
            _ => None,
        })
    }
}

pub fn centre() -> MapCell {
    Tile::numbered(MECATOL_REX).map_or(MapCell::Blank, MapCell::System)
}

pub fn wrong_length(entries: usize, expected: &str) -> Diagnostic {
    Diagnostic::error(format!("this map string has {entries} entries, but {expected}"))
        .hint("copy the whole string again; a home is `0`")
}

fn tiles_of_link(text: &str) -> Result<String, Diagnostic> {
    if !text.contains('=') && !text.contains('/') {
        return Ok(text.to_owned());
    }
    let mut query =
        text.split(['?', '#']).flat_map(|part| url::form_urlencoded::parse(part.as_bytes()));
    let tiles = query.find(|(key, _)| key == "tiles");
    tiles.map(|(_, tiles)| tiles.into_owned()).ok_or_else(|| {
        Diagnostic::error("this link holds no tiles, only a generator's settings").hint(
            "open the link, copy the map's tile string (the list of numbers), and paste that instead",
        )
    })
}

pub fn tile(text: &str) -> Result<&'static Tile, Diagnostic> {
    clean(text).parse().ok().and_then(Tile::numbered).ok_or_else(|| {
        Diagnostic::error(format!("unknown tile {}", quote(text)))
            .hint("use the number printed on the tile: 1 to 82, or 92 to 118 for Thunder's Edge")
    })
}

fn parse_cell(word: &str) -> Result<MapCell, Diagnostic> {
    if matches!(word, "0" | "00" | "-1") {
        return Ok(MapCell::Blank);
    }
    let Some(side) = word.find(['A', 'B', 'a', 'b']) else {
        return tile(word).map(MapCell::System);
    };
    let (face, rotation) = word.split_at(side + 1);
    let rotation = match rotation.strip_prefix('-').unwrap_or(rotation) {
        "" => Some(0),
        digits => digits.parse().ok(),
    };
    rotation.and_then(|rotation| Hyperlane::new(face, rotation)).map(MapCell::Lane).ok_or_else(
        || {
            Diagnostic::error(format!("unknown tile {}", quote(word)))
                .hint("a hyperlane is 83 to 91, its side, and a rotation from 0 to 5, like `86A0`")
        },
    )
}

impl fmt::Display for MapCell {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Blank => formatter.write_str("0"),
            Self::System(tile) => tile.number.fmt(formatter),
            Self::Lane(lane) => lane.fmt(formatter),
        }
    }
}

impl fmt::Display for Galaxy {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&join(&self.0[1..], " "))
    }
}
