//! What is next to what on a board, and what is nearest.

use super::{Board, BoardName};
use crate::catalog::hex::{self, Position};

impl Board {
    pub(super) fn connected(mut self) -> Self {
        let size = self.size();
        let bits = |cell: Position| {
            let neighbours = self.neighbours(cell).into_iter().filter(|&other| other <= size);
            neighbours.fold(0, |bits, other| bits | 1 << other)
        };
        self.touching = (0..=size).map(bits).collect();
        self.slotted()
    }

    pub(super) fn slotted(mut self) -> Self {
        let slots: Vec<Position> = self.slots().collect();
        let bits = |&position: &Position| {
            let is_adjacent = |other: &Position| self.touching[position] >> other & 1;
            slots.iter().enumerate().map(|(slot, other)| is_adjacent(other) << slot).sum()
        };
        self.adjacent = slots.iter().map(bits).collect();
        self
    }

    /// The seats whose homes are the fewest steps from `cell`.
    pub fn nearest_seats(&self, cell: Position) -> Vec<usize> {
        let wider = |reached: &u64| {
            let cells = self.slots().filter(|cell| reached >> cell & 1 == 1);
            Some(cells.fold(*reached, |all, cell| all | self.touching[cell]))
        };
        let seats = |reached: u64| {
            let is_reached = |&seat: &usize| reached >> self.seats[seat].home & 1 == 1;
            (0..self.seats.len()).filter(is_reached).collect::<Vec<_>>()
        };
        let rings = std::iter::successors(Some(1 << cell), wider).take(hex::MOST_RINGS);
        rings.map(seats).find(|seats| !seats.is_empty()).unwrap_or_default()
    }

    /// Where a slice's card has its home and its parts: in the southern seat of a board without
    /// hyperlanes.
    pub fn card_seat(&self) -> (Position, Vec<Position>) {
        let plain = match self.name {
            BoardName::Standard => Self::standard(6).unwrap_or(self),
            BoardName::Rulebook => self,
        };
        let seat =
            (plain.seats.iter()).position(|seat| (27..=28).contains(&seat.home)).unwrap_or(0);
        let cells = self.parts.iter().filter_map(|&part| plain.position(seat, part));
        (plain.seats[seat].home, cells.collect())
    }

    /// Whether two parts of a slice are adjacent in any seat, or on its card.
    pub fn can_touch(&self, a: usize, b: usize) -> bool {
        let card = self.card_seat().1;
        self.seats.iter().any(|seat| self.touching[seat.slice[a]] >> seat.slice[b] & 1 == 1)
            || (0..6).any(|edge| hex::neighbour(card[a], edge) == Some(card[b]))
    }

    /// The cells that touch `start` or are joined to it by a chain of hyperlanes.
    pub(super) fn neighbours(&self, start: Position) -> Vec<Position> {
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
