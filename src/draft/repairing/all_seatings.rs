//! The repairs of every seating that an open draft can end in, so that its page can show the final
//! map without knowing how to repair one.
//!
//! Seatings are numbered in dictionary order of their slices, from the first seat on. The
//! theme's `draft-table.js` works out the same number.

use super::exchange::Exchange;
use super::mode::RepairMode;
use super::{faults, repair};
use crate::catalog::tiles::Tile;
use crate::draft::Draft;
use crate::draft::slices::Slice;
use crate::limits;

pub struct SeatingRepairs {
    /// Tiles that trade places, in order. The second may come from the box.
    pub trades: Vec<[u16; 2]>,
    pub is_legal: bool,
}

impl Draft {
    /// None if there is nothing to repair any more, or ever.
    pub fn seatings_to_come(&self) -> Option<usize> {
        let choices = (0..self.rules.order.len()).map(|seat| self.layout.slices.len() - seat);
        (self.repair_mode != RepairMode::Off && self.seating.is_none()).then(|| choices.product())
    }

    /// How many seatings the site holds the repairs of: all, or none if they are too many.
    pub fn seatings_published(&self) -> usize {
        self.seatings_to_come().filter(|&count| count <= limits::SEATINGS).unwrap_or(0)
    }

    /// Equal for two drafts that are repaired alike. Picks make no difference.
    pub fn repair_inputs(&self) -> String {
        let layout = &self.layout;
        let numbers = |tiles: &[&Tile]| tiles.iter().map(|tile| tile.number).collect::<Vec<_>>();
        let slices: Vec<_> = layout.slices.iter().map(Slice::numbers).collect();
        let (fixed, pool) = (numbers(&layout.fixed), numbers(&layout.pool));
        format!("{:?} {:?} {slices:?} {fixed:?} {pool:?}", self.repair_mode, layout.board)
    }

    pub fn repairs_of_seating(&self, mut number: usize) -> SeatingRepairs {
        let (layout, mut left, mut count) =
            (&self.layout, self.layout.slices.clone(), self.seatings_published());
        let next = |_| {
            count /= left.len();
            let slice = left.remove(number / count);
            number %= count;
            slice
        };
        let mut slices: Vec<Slice> = (0..self.rules.order.len()).map(next).collect();
        let repairs =
            self.repair_mode.apply(&layout.board, &layout.fixed, &layout.pool, &mut slices);
        let is_even = self.repair_mode != RepairMode::Balanced
            || faults::imbalance(&slices, |seat| seat).is_empty();
        SeatingRepairs {
            trades: repairs.iter().map(Exchange::tiles).collect(),
            is_legal: is_even && repair::clashes(&layout.board, &slices, &layout.fixed).is_empty(),
        }
    }
}
