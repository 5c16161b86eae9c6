//! The boards for 3 to 8 players: seats, hyperlanes, and what is next to what.

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use serde::Deserialize;

use super::hex::{self, Position};

pub const PLAYER_COUNTS: RangeInclusive<usize> = 3..=8;

/// The parts of a slice, in the order that it lists them.
pub const SLICE_PARTS: [&str; 5] = ["left", "front", "right", "equidistant", "inner"];
pub const EQUIDISTANT: usize = 3;

#[derive(Clone, Debug)]
pub struct BoardSeat {
    pub home: Position,
    pub slice: [Position; 5],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hyperlane {
    /// Such as `86A`.
    pub face: &'static str,
    joins: &'static str,
    pub rotation: usize,
}

impl Hyperlane {
    pub fn new(face: &str, rotation: usize) -> Option<Self> {
        let mut faces =
            include_str!("data/hyperlanes.tsv").lines().skip(1).filter_map(|l| l.split_once('\t'));
        let (face, joins) = faces.find(|(known, _)| known.eq_ignore_ascii_case(face))?;
        (rotation < 6).then_some(Self { face, joins, rotation })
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

/// A *slot* numbers the cells of all slices: five times the seat, plus the part of the slice.
#[derive(Clone, Debug)]
pub struct Board {
    pub seats: Vec<BoardSeat>,
    pub hyperlanes: Vec<(Position, Hyperlane)>,
    /// For each slot, a bit for each slot that is adjacent to it.
    pub adjacent: Vec<u64>,
}

impl Board {
    pub fn standard(players: usize) -> Option<&'static Self> {
        BOARDS.iter().find(|board| board.seats.len() == players)
    }

    pub fn new(seats: Vec<BoardSeat>, hyperlanes: Vec<(Position, Hyperlane)>) -> Self {
        let mut board = Self { seats, hyperlanes, adjacent: Vec::new() };
        let slots: Vec<Position> = board.slots().collect();
        let bits = |&position: &Position| {
            let reached = board.neighbours(position);
            let slots = slots.iter().enumerate().filter(|(_, other)| reached.contains(other));
            slots.map(|(slot, _)| 1 << slot).sum()
        };
        board.adjacent = slots.iter().map(bits).collect();
        board
    }

    /// The position of each slot.
    pub fn slots(&self) -> impl Iterator<Item = Position> {
        self.seats.iter().flat_map(|seat| seat.slice)
    }

    /// How many entries its map string has.
    pub fn size(&self) -> usize {
        if self.slots().any(|position| position > 36) { 60 } else { 36 }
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

#[derive(Deserialize)]
struct SeatRow {
    players: usize,
    home: Position,
    left: Position,
    front: Position,
    right: Position,
    equidistant: Position,
    inner: Position,
}

static BOARDS: LazyLock<Vec<Board>> = LazyLock::new(|| {
    let seats: Vec<SeatRow> = super::rows(include_str!("data/seats.tsv")).collect();
    let lanes: Vec<(usize, Position, String, usize)> =
        super::rows(include_str!("data/board-hyperlanes.tsv")).collect();
    let board = |players| {
        let seats = seats.iter().filter(|row| row.players == players).map(|row| BoardSeat {
            home: row.home,
            slice: [row.left, row.front, row.right, row.equidistant, row.inner],
        });
        let lanes = lanes.iter().filter(|row| row.0 == players).filter_map(
            |(_, position, face, rotation)| Some((*position, Hyperlane::new(face, *rotation)?)),
        );
        Board::new(seats.collect(), lanes.collect())
    };
    PLAYER_COUNTS.map(board).collect()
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
                assert_eq!(steps(board, seat.home, 0), 3);
                assert!(steps(board, seat.slice[2], seat.slice[EQUIDISTANT]) > 1);
                assert_eq!(steps(board, seat.home, seat.slice[EQUIDISTANT]), 2);
                assert_eq!(steps(board, next.home, seat.slice[EQUIDISTANT]), 2);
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
