//! Flat-topped hexes, in the units of the map's SVG.

use crate::catalog::hex::{self, Position};
use crate::text::emit;

pub const RADIUS: f64 = 60.0;
/// From a hex's centre to the middle of an edge.
pub const HALF_HEIGHT: f64 = 52.0;
pub const OUTLINE: &str = "M-59 0-29.5-51h59L59 0 29.5 51h-59z";

pub fn centre(position: Position) -> (f64, f64) {
    let (column, row) = hex::coordinates(position);
    (1.5 * RADIUS * f64::from(column), HALF_HEIGHT * f64::from(2 * row + column))
}

/// Edge `n` runs from corner `n` to the next.
fn corner(n: usize) -> (f64, f64) {
    let (x, y) =
        [(-0.5, -1.0), (0.5, -1.0), (1.0, 0.0), (0.5, 1.0), (-0.5, 1.0), (-1.0, 0.0)][n % 6];
    (x * RADIUS, y * HALF_HEIGHT)
}

pub fn edge_middle(edge: usize) -> (f64, f64) {
    let (a, b) = (corner(edge), corner(edge + 1));
    (f64::midpoint(a.0, b.0), f64::midpoint(a.1, b.1))
}

/// Path data for the outline of a set of cells, just inside it so that a neighbour's shows too.
pub fn border(cells: &[Position]) -> String {
    const INSET: f64 = 0.04;
    let mut path = String::new();
    for &cell in cells {
        let (x, y) = centre(cell);
        let is_outer = |edge: usize| {
            hex::neighbour(cell, edge % 6).is_none_or(|other| !cells.contains(&other))
        };
        // Where the outline goes on into the next cell, the corner moves along the shared edge.
        let point = |n: usize, far: usize, turns: bool| {
            let (own, towards) = (corner(n), if turns { (0.0, 0.0) } else { corner(far) });
            (x + own.0 + (towards.0 - own.0) * INSET, y + own.1 + (towards.1 - own.1) * INSET)
        };
        for edge in (0..6).filter(|&edge| is_outer(edge)) {
            let (a, b) = (
                point(edge, edge + 5, is_outer(edge + 5)),
                point(edge + 1, edge + 2, is_outer(edge + 1)),
            );
            emit!(path, "M{:.1} {:.1} {:.1} {:.1}", a.0, a.1, b.0, b.1);
        }
    }
    path
}

/// The least and the most of the cells' centres, across and down.
fn bounds(cells: impl Iterator<Item = Position> + Clone) -> [(f64, f64); 2] {
    let extent = |of: fn((f64, f64)) -> f64| {
        let values = cells.clone().map(centre).map(of);
        (values.clone().fold(f64::MAX, f64::min), values.fold(f64::MIN, f64::max))
    };
    [extent(|cell| cell.0), extent(|cell| cell.1)]
}

/// Where a tile fits beside a round map, without making its picture larger.
pub fn corners(cells: Vec<Position>) -> [(f64, f64); 3] {
    let [(left, right), (top, bottom)] = bounds(cells.into_iter());
    [(left, top), (right, top), (right, bottom)]
}

/// The `viewBox` around these cells.
pub fn view_box(cells: impl Iterator<Item = Position> + Clone) -> String {
    let span = |(least, most): (f64, f64), reach: f64| {
        (least - reach - 2.0, most - least + 2.0 * reach + 4.0)
    };
    let [across, down] = bounds(cells);
    let ((x, width), (y, height)) = (span(across, RADIUS), span(down, HALF_HEIGHT));
    format!("{x} {y} {width} {height}")
}
