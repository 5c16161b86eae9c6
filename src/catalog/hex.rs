//! The grid. Position 0 is the centre, and each ring runs clockwise from north.

use std::ops::Range;
use std::sync::LazyLock;

pub type Position = usize;

pub const MOST_RINGS: usize = 7;

/// Axial steps across edges 0 to 5, clockwise from north, on flat-topped hexes.
const STEPS: [(i32, i32); 6] = [(0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0)];

static COORDINATES: LazyLock<Vec<(i32, i32)>> = LazyLock::new(|| {
    let mut all = vec![(0, 0)];
    for ring in 1..=MOST_RINGS as i32 {
        let mut here = (0, -ring);
        for side in 0..6 {
            let step = STEPS[(side + 2) % 6];
            for _ in 0..ring {
                all.push(here);
                here = (here.0 + step.0, here.1 + step.1);
            }
        }
    }
    all
});

/// Column, and row along the slanted axis.
pub fn coordinates(position: Position) -> (i32, i32) {
    COORDINATES[position]
}

pub fn neighbour(position: Position, edge: usize) -> Option<Position> {
    let (column, row) = coordinates(position);
    let target = (column + STEPS[edge].0, row + STEPS[edge].1);
    COORDINATES.iter().position(|&other| other == target)
}

/// The positions of a ring. Ring 0 is the centre.
pub fn ring(number: usize) -> Range<Position> {
    let end = 3 * number * (number + 1) + 1;
    end - (6 * number).max(1)..end
}

pub fn ring_of(position: Position) -> usize {
    (0..MOST_RINGS).find(|&number| position < ring(number).end).unwrap_or(MOST_RINGS)
}

/// Where a position comes to lie when the map is turned clockwise.
pub fn turned(position: Position, sixths: usize) -> Position {
    let number = ring_of(position);
    let cells = ring(number);
    cells.start + (position - cells.start + sixths * number) % cells.len()
}
