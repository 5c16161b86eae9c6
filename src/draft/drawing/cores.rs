//! A seat's core: the fixed tiles that are nearest to its home, and half of those that are as near
//! to another.

use crate::catalog::board::Board;
use crate::catalog::tiles::Tile;
use crate::draft::slices::HalfPoints;

pub struct Cores {
    seats: usize,
    /// For each fixed cell, the seats that share it.
    sharers: Vec<Vec<usize>>,
}

impl Cores {
    pub fn on(board: &Board) -> Self {
        let around_the_centre = board.fixed.iter().filter(|&&cell| cell > 0);
        let sharers = around_the_centre.map(|&cell| board.nearest_seats(cell)).collect();
        Self { seats: board.seats.len(), sharers }
    }

    /// Seat by seat.
    pub fn values(&self, fixed: &[&Tile]) -> Vec<HalfPoints> {
        let mut values = vec![HalfPoints(0); self.seats];
        for (tile, seats) in fixed.iter().zip(&self.sharers) {
            let halves = if seats.len() == 1 { 2 } else { 1 };
            seats.iter().for_each(|&seat| values[seat].0 += halves * tile.value);
        }
        values
    }
}

/// What a seat has before any slice lies there.
pub struct Core {
    pub value: HalfPoints,
    /// Each with whether it is shared.
    pub tiles: Vec<(&'static Tile, bool)>,
    pub trade_goods: u8,
}

/// Seat by seat. There are none where every tile is in a slice.
pub fn of(board: &Board, fixed: &[&'static Tile]) -> Vec<Core> {
    let cores = Cores::on(board);
    let core = |(seat, value): (usize, HalfPoints)| {
        let own = fixed.iter().zip(&cores.sharers).filter(|(_, seats)| seats.contains(&seat));
        let tiles = own.map(|(&tile, seats)| (tile, seats.len() > 1)).collect();
        Core { value, tiles, trade_goods: board.seats[seat].trade_goods }
    };
    let values = cores.values(fixed).into_iter().enumerate();
    values.filter(|_| !cores.sharers.is_empty()).map(core).collect()
}
