//! Hyperlane tiles, and which box holds them.

use std::fmt;

use super::Set;

const FIRST_OF_THUNDERS_EDGE: u8 = 119;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hyperlane {
    /// Such as `86A`.
    pub face: &'static str,
    joins: &'static str,
    pub rotation: usize,
}

fn faces() -> impl Iterator<Item = (&'static str, &'static str)> {
    include_str!("data/hyperlanes.tsv").lines().skip(1).filter_map(|line| line.split_once('\t'))
}

impl Hyperlane {
    pub fn all() -> impl Iterator<Item = Self> {
        faces().map(|(face, joins)| Self { face, joins, rotation: 0 })
    }

    pub fn new(face: &str, rotation: usize) -> Option<Self> {
        let (face, joins) = faces().find(|(known, _)| known.eq_ignore_ascii_case(face))?;
        (rotation < 6).then_some(Self { face, joins, rotation })
    }

    pub fn number(self) -> u8 {
        self.face[..self.face.len() - 1].parse().unwrap_or_default()
    }

    pub fn set(self) -> Set {
        if self.number() < FIRST_OF_THUNDERS_EDGE { Set::Pok } else { Set::Te }
    }

    /// The other box's tile with the same lanes: sides 119A to 124A repeat 83A to 88A.
    pub fn twin(self) -> Option<Self> {
        let number = match self.number() {
            number @ 83..=88 => number - 83 + FIRST_OF_THUNDERS_EDGE,
            number => number.checked_sub(FIRST_OF_THUNDERS_EDGE)? + 83,
        };
        Self::new(&format!("{number}A"), self.rotation).filter(|_| self.face.ends_with('A'))
    }

    pub fn turned(self, sixths: usize) -> Self {
        Self { rotation: (self.rotation + sixths) % 6, ..self }
    }

    /// Pairs of edges, as the tile lies.
    pub fn joins(self) -> impl Iterator<Item = (usize, usize)> {
        let edge = move |digit: u8| (usize::from(digit - b'0') + self.rotation) % 6;
        self.joins.split(' ').map(str::as_bytes).map(move |pair| (edge(pair[0]), edge(pair[2])))
    }
}

impl fmt::Display for Hyperlane {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}{}", self.face, self.rotation)
    }
}
