//! The boards for 3 to 8 players: seats, hyperlanes, and what is next to what.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use strum::{Display, EnumString};

use super::hex::{self, Position};
use super::hyperlane::Hyperlane;
use super::{Set, rows, words};

pub const PLAYER_COUNTS: RangeInclusive<usize> = 3..=8;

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
}

#[derive(Clone, Debug)]
pub struct BoardSeat {
    pub home: Position,
    /// In the order of the board's `parts`.
    pub slice: Vec<Position>,
}

/// A *slot* numbers the cells that hold a system: each seat's slice in turn, then the fixed cells.
#[derive(Clone, Debug)]
pub struct Board {
    name: String,
    pub parts: Vec<Part>,
    /// How many of a slice's tiles have a red back.
    pub red_tiles: usize,
    pub seats: Vec<BoardSeat>,
    /// The cells whose tiles belong to no slice.
    pub fixed: Vec<Position>,
    pub hyperlanes: Vec<(Position, Hyperlane)>,
    /// For each slot, a bit for each slot that is adjacent to it.
    pub adjacent: Vec<u64>,
}

impl Board {
    pub fn standard(players: usize) -> Option<&'static Self> {
        BOARDS.iter().find(|board| board.name == "standard" && board.seats.len() == players)
    }

    pub fn with_hyperlanes(&self, hyperlanes: Vec<(Position, Hyperlane)>) -> Self {
        Self { hyperlanes, ..self.clone() }.connected()
    }

    /// The same board, with one more cell whose tile belongs to no slice.
    pub fn with_fixed(mut self, position: Position) -> Self {
        self.fixed.push(position);
        self.connected()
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
        if board.parts == self.parts { board } else { board.connected() }
    }

    fn connected(mut self) -> Self {
        let slots: Vec<Position> = self.slots().collect();
        let bits = |&position: &Position| {
            let reached = self.neighbours(position);
            let slots = slots.iter().enumerate().filter(|(_, other)| reached.contains(other));
            slots.map(|(slot, _)| 1 << slot).sum()
        };
        self.adjacent = slots.iter().map(bits).collect();
        self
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

    /// The cells that touch `start` or are joined to it by a chain of hyperlanes.
    fn neighbours(&self, start: Position) -> Vec<Position> {
        let mut found = Vec::new();
        let mut exits: Vec<(Position, usize)> = (0..6).map(|edge| (start, edge)).collect();
        let mut next = 0;
        while let Some(&(from, edge)) = exits.get(next) {
            next += 1;
            let Some(to) = hex::neighbour(from, edge) else { continue };
            let Some(lane) = self.hyperlane_at(to) else {
                found.extend((to != start).then_some(to));
                continue;
            };
            for (entry, exit) in lane.joins().flat_map(|(a, b)| [(a, b), (b, a)]) {
                if entry == (edge + 3) % 6 && !exits.contains(&(to, exit)) {
                    exits.push((to, exit));
                }
            }
        }
        found
    }
}

static BOARDS: LazyLock<Vec<Board>> = LazyLock::new(|| {
    let seats: Vec<(String, usize, Position, String)> =
        rows(include_str!("data/seats.tsv")).collect();
    let lanes: Vec<(String, usize, Position, String, usize)> =
        rows(include_str!("data/board-hyperlanes.tsv")).collect();
    let board =
        |(name, players, parts, red_tiles, fixed): (String, usize, String, usize, String)| {
            let seats = seats.iter().filter(|row| row.0 == name && row.1 == players);
            let seats =
                seats.map(|(.., home, slice)| BoardSeat { home: *home, slice: words(slice) });
            let lanes = lanes.iter().filter(|row| row.0 == name && row.1 == players);
            let lanes =
                lanes.filter_map(|(.., at, face, turn)| Some((*at, Hyperlane::new(face, *turn)?)));
            let (seats, hyperlanes) = (seats.collect(), lanes.collect());
            let (parts, fixed) = (words(&parts), words(&fixed));
            Board { name, parts, red_tiles, seats, fixed, hyperlanes, adjacent: Vec::new() }
                .connected()
        };
    rows(include_str!("data/boards.tsv")).map(board).collect()
});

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
        for board in BOARDS.iter() {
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
