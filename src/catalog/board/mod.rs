//! The boards for 3 to 8 players: their seats and hyperlanes, and what a format makes of them.

mod reach;
mod tables;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};

use self::tables::BOARDS;
use super::Set;
use super::hex::{self, Position};
use super::hyperlane::Hyperlane;
use super::tiles::{Anomaly, Tile, TileFeature};

pub const PLAYER_COUNTS: RangeInclusive<usize> = 3..=8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum BoardName {
    /// Hyperlanes close the gaps, so that every seat is alike.
    Standard,
    /// It needs no hyperlanes.
    Rulebook,
}

impl BoardName {
    /// The first is the default.
    pub const NAMES: [(&str, Self); 2] =
        [("standard", Self::Standard), ("rulebook", Self::Rulebook)];
}

/// Where a tile lies, seen from its home.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Part {
    Left,
    Front,
    Right,
    /// Shared with the next seat clockwise.
    Equidistant,
    Inner,
    /// The rest are on rulebook boards alone. This one touches the home.
    Side,
    /// These two are two steps from the home, and further from every other.
    Wing,
    Far,
    /// Two steps from the home, and in most seats as near to another.
    Border,
}

#[derive(Clone, Debug)]
pub struct BoardSeat {
    pub home: Position,
    /// In the order of the board's `parts`.
    pub slice: Vec<Position>,
    /// What its player starts with, to make up for close neighbours.
    pub trade_goods: u8,
}

/// A *slot* numbers the cells that hold a system: each seat's slice in turn, then the fixed cells.
#[derive(Clone, Debug)]
pub struct Board {
    pub name: BoardName,
    pub parts: Vec<Part>,
    /// How many tiles of a balanced slice have a red back.
    pub red_tiles: usize,
    /// How many of the whole map's have, if the rulebook says.
    pub map_reds: Option<usize>,
    pub seats: Vec<BoardSeat>,
    /// The cells whose tiles belong to no slice.
    pub fixed: Vec<Position>,
    /// Those of them that must be red.
    pub red_cells: Vec<Position>,
    /// Whether they hold the homes of minor factions.
    pub has_minor_factions: bool,
    pub hyperlanes: Vec<(Position, Hyperlane)>,
    /// For each slot, a bit for each slot that is adjacent to it.
    pub adjacent: Vec<u64>,
    /// The same for positions.
    touching: Vec<u64>,
    /// A bit for each position where no supernova may lie.
    no_supernova: u64,
    /// Whether no legendary planet may lie beside a home.
    pub keeps_legendaries_far: bool,
    pub has_one_wormhole_per_slice: bool,
}

impl Board {
    pub fn all() -> &'static [Self] {
        &BOARDS
    }

    pub fn standard(players: usize) -> Option<&'static Self> {
        Self::named(BoardName::Standard, players)
    }

    /// The standard board for six is the rulebook's too.
    pub fn named(name: BoardName, players: usize) -> Option<&'static Self> {
        let is_it =
            |board: &&Self| board.name == name || board.hyperlanes.is_empty() && players == 6;
        BOARDS.iter().filter(|board| board.seats.len() == players).find(is_it)
    }

    pub fn with_hyperlanes(&self, hyperlanes: Vec<(Position, Hyperlane)>) -> Self {
        Self { hyperlanes, ..self.clone() }.connected()
    }

    /// The same board, with a home in place of each equidistant tile, if it has those.
    pub fn with_minor_factions(&self) -> Option<Self> {
        let others: Vec<Part> =
            self.parts.iter().copied().filter(|&part| part != Part::Equidistant).collect();
        (others != self.parts)
            .then(|| Self { has_minor_factions: true, ..self.with_slices_of(&others) })
    }

    /// The same board, on which no supernova may lie between a home and the centre.
    pub fn with_clear_fronts(mut self) -> Self {
        for (index, seat) in self.seats.iter().enumerate() {
            // A home on an edge of the map has two tiles in front of it.
            let inward = hex::ring(2).filter(|&cell| self.touching[seat.home] >> cell & 1 == 1);
            let inward = inward.filter(|_| self.hyperlanes.is_empty());
            for cell in inward.chain(self.position(index, Part::Front)) {
                self.no_supernova |= 1 << cell;
            }
        }
        self
    }

    /// Whether `tile` may not lie in this slot.
    pub fn bars(&self, slot: usize, tile: &Tile) -> bool {
        let width = self.parts.len();
        let position = || match self.seats.get(slot / width) {
            Some(seat) => seat.slice[slot % width],
            None => self.fixed[slot - self.seats.len() * width],
        };
        let is_barred_supernova = self.no_supernova != 0
            && tile.anomalies.contains(&Anomaly::Supernova)
            && self.no_supernova >> position() & 1 == 1;
        is_barred_supernova
            || (self.keeps_legendaries_far
                && TileFeature::Legendary.is_on(tile)
                && self.is_beside_a_home(position()))
    }

    pub fn is_beside_a_home(&self, position: Position) -> bool {
        self.seats.iter().any(|seat| self.touching[seat.home] >> position & 1 == 1)
    }

    /// Whether this part of a slice is beside no home, in any seat.
    pub fn is_far(&self, part: usize) -> bool {
        self.seats.iter().all(|seat| !self.is_beside_a_home(seat.slice[part]))
    }

    /// Whether these tiles have more wormholes than one slice may.
    pub fn is_crowded<'a>(&self, slice: impl Iterator<Item = &'a Tile>) -> bool {
        self.has_one_wormhole_per_slice && slice.map(|tile| tile.wormholes.len()).sum::<usize>() > 1
    }

    /// Whether putting `incoming` at `part` gives a slice such a wormhole too many.
    pub fn would_crowd(&self, slice: &[&Tile], part: usize, incoming: &Tile) -> bool {
        let after =
            (0..slice.len()).map(|index| if index == part { incoming } else { slice[index] });
        !incoming.wormholes.is_empty() && self.is_crowded(after)
    }

    /// Whether no seat bars any tile of this slice.
    pub fn takes_in_every_seat(&self, slice: &[&Tile]) -> bool {
        let mut slots = 0..self.seats.len() * slice.len();
        !slots.any(|slot| self.bars(slot, slice[slot % slice.len()]))
    }

    /// The same board, with one more cell whose tile belongs to no slice.
    pub fn with_fixed(mut self, position: Position) -> Self {
        self.fixed.push(position);
        self.slotted()
    }

    /// The same lanes, with a twin wherever these boxes lack a tile or have used it already.
    pub fn laid_from(mut self, sets: &[Set]) -> Self {
        let mut used = Vec::new();
        let mut take = |lane: Hyperlane| {
            let is_there = sets.contains(&lane.set()) && !used.contains(&lane.number());
            used.extend(is_there.then_some(lane.number()));
            is_there
        };
        let lanes = self.hyperlanes.iter_mut().map(|(_, lane)| lane);
        let lacking: Vec<&mut Hyperlane> = lanes.filter(|lane| !take(**lane)).collect();
        for lane in lacking {
            *lane = lane.twin().filter(|&twin| take(twin)).unwrap_or(*lane);
        }
        self
    }

    /// The same board, on which every other part of a seat is fixed.
    pub fn with_slices_of(&self, parts: &[Part]) -> Self {
        let mut board = self.clone();
        for index in (0..self.parts.len()).rev().filter(|&at| !parts.contains(&self.parts[at])) {
            board.parts.remove(index);
            board.fixed.extend(board.seats.iter_mut().map(|seat| seat.slice.remove(index)));
        }
        if board.parts == self.parts { board } else { board.slotted() }
    }

    /// The position of each slot.
    pub fn slots(&self) -> impl Iterator<Item = Position> {
        self.seats.iter().flat_map(|seat| &seat.slice).chain(&self.fixed).copied()
    }

    /// Where a seat has this part, if slices have it.
    pub fn position(&self, seat: usize, part: Part) -> Option<Position> {
        Some(self.seats[seat].slice[self.parts.iter().position(|&other| other == part)?])
    }

    /// How many entries its map string has.
    pub fn size(&self) -> usize {
        if self.slots().any(|position| position > 36) { 60 } else { 36 }
    }

    pub fn is_home(&self, position: Position) -> bool {
        self.seats.iter().any(|seat| seat.home == position)
    }

    pub fn hyperlane_at(&self, position: Position) -> Option<Hyperlane> {
        self.hyperlanes.iter().find(|(at, _)| *at == position).map(|&(_, lane)| lane)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn steps(board: &Board, from: Position, to: Position) -> usize {
        let mut reached = vec![from];
        (1..10)
            .find(|_| {
                reached = reached.iter().flat_map(|&cell| board.neighbours(cell)).collect();
                reached.contains(&to)
            })
            .unwrap()
    }

    #[test]
    fn every_seat_is_as_far_from_the_centre_and_its_equidistant_tiles() {
        for board in PLAYER_COUNTS.filter_map(Board::standard) {
            for (index, seat) in board.seats.iter().enumerate() {
                let next = &board.seats[(index + 1) % board.seats.len()];
                let shared = board.position(index, Part::Equidistant).unwrap();
                assert_eq!(steps(board, seat.home, 0), 3);
                assert!(steps(board, seat.slice[2], shared) > 1);
                assert_eq!(steps(board, seat.home, shared), 2);
                assert_eq!(steps(board, next.home, shared), 2);
            }
        }
    }

    #[test]
    fn hyperlanes_close_the_gap_of_the_five_player_board() {
        let mut neighbours = Board::standard(5).unwrap().neighbours(13);
        neighbours.sort_unstable();
        neighbours.dedup();
        assert_eq!(neighbours, [3, 5, 11, 15, 26, 30]);
    }
}
