//! Everything that is done to slices once they are seated.

use super::exchange::{self, Counterpart, Effort, Exchange, Reason};
use super::repair::repair;
use super::search::{Allowance, search};
use crate::catalog::board::Board;
use crate::catalog::tiles::Tile;
use crate::draft::slices::{self, FAIR_SPREAD, Slice, doubled_wormholes};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RepairMode {
    Off,
    Clashes,
    /// The slices must also stay as even as they were picked.
    Balanced,
}

impl RepairMode {
    /// `slices` are in seat order, and so are the slices that the exchanges name.
    pub fn apply(
        self,
        board: &Board,
        fixed: &[&'static Tile],
        pool: &[&'static Tile],
        slices: &mut [Slice],
    ) -> Vec<Exchange> {
        let mut log = Vec::new();
        if self == Self::Off {
            return log;
        }
        let seated = slices.to_vec();
        let is_clear = repair(board, slices, fixed, Effort::Fallbacks(pool), &mut log);
        // Slices that were picked uneven were picked knowingly, and are not evened out now.
        let spread = (self == Self::Balanced).then(|| slices::spread(&seated).max(FAIR_SPREAD));
        if is_clear && spread.is_none_or(|spread| slices::spread(slices) <= spread) {
            return log;
        }
        let allowance = Allowance { spread, doubled_wormholes: doubled_wormholes(&seated).count() };
        let Some(exchanges) = search(board, &seated, fixed, allowance) else { return log };
        slices.copy_from_slice(&seated);
        let make = |slots: [usize; 2]| {
            let [from, to] = slots.map(|slot| (slot / board.parts.len(), slot % board.parts.len()));
            exchange::make(slices, from, Counterpart::Map(to), Reason::WiderSearch, None)
        };
        exchanges.into_iter().map(make).collect()
    }
}
