//! The finished table: slices at their seats, repaired, and whatever is still wrong with them.

use super::balance::doubled_wormholes;
use super::layout::Layout;
use super::repair::{self, Clash};
use super::slices::{self, Effort, Exchange, FAIR_SPREAD, Slice};
use super::turns::Hand;
use crate::catalog::board::Board;
use crate::catalog::factions::FactionId;
use crate::model::galaxy::Galaxy;
use crate::text::list;

#[derive(Clone, Copy, Debug)]
pub struct Occupant {
    /// An index into the pick order.
    pub player: usize,
    pub faction: FactionId,
    pub slice: usize,
}

/// Everything is in seat order, from the speaker on.
#[derive(Clone, Debug)]
pub struct Seating {
    pub occupants: Vec<Occupant>,
    pub slices: Vec<Slice>,
    /// These name slices by their own numbers, not by seats.
    pub repairs: Vec<Exchange>,
    pub clashes: Vec<Clash>,
    pub galaxy: Galaxy,
}

impl Seating {
    /// None until every hand is complete. Without an `effort`, nothing is repaired.
    pub fn seat(layout: &Layout, hands: &[Hand], effort: Option<Effort>) -> Option<Self> {
        let occupant = |seat| {
            let player = hands.iter().position(|hand| hand.position == Some(seat))?;
            Some(Occupant { player, faction: hands[player].faction?, slice: hands[player].slice? })
        };
        let occupants: Vec<Occupant> = (0..hands.len()).map(occupant).collect::<Option<_>>()?;
        let mut slices: Vec<Slice> =
            occupants.iter().map(|seat| layout.slices[seat.slice]).collect();
        let mut repairs = Vec::new();
        if let Some(effort) = effort {
            repair::repair(&layout.board, &mut slices, effort, &mut repairs);
        }
        for change in
            repairs.iter_mut().flat_map(|e| std::iter::once(&mut e.first).chain(&mut e.second))
        {
            change.slice = occupants[change.slice].slice;
        }
        let clashes = repair::clashes(&layout.board, &slices);
        Some(Self {
            galaxy: Galaxy::seated(&layout.board, &slices),
            occupants,
            slices,
            repairs,
            clashes,
        })
    }

    pub fn describe_clashes(&self) -> impl Iterator<Item = String> {
        self.clashes.iter().map(|clash| {
            let [a, b] = clash.slots.map(|slot| self.slices.as_flattened()[slot].number);
            format!("tiles {a} and {b} are adjacent {}", clash.hazard.plural())
        })
    }
}

/// What breaks the competitive rules within `slices`. `number` gives each slice's own number.
pub fn describe_imbalance(slices: &[Slice], number: impl Fn(usize) -> usize) -> Vec<String> {
    let tiles = |slice: &Slice| list(slice.iter().map(|tile| tile.number));
    let describe = |(index, slice): (usize, &Slice)| {
        format!(
            "slice {} (tiles {}) is worth {}",
            number(index),
            tiles(slice),
            slices::value(slice)
        )
    };
    let mut problems = Vec::new();
    let spread = slices::spread(slices);
    let by_value = |(_, slice): &(usize, &Slice)| slices::half_points(slice);
    let (high, low) = (
        slices.iter().enumerate().max_by_key(by_value),
        slices.iter().enumerate().min_by_key(by_value),
    );
    if let (Some(high), Some(low), true) = (high, low, spread > FAIR_SPREAD) {
        let spread = f64::from(spread) / 2.0;
        problems.push(format!(
            "the spread is {spread}, over 2: {} and {}",
            describe(high),
            describe(low)
        ));
    }
    problems.extend(doubled_wormholes(slices).map(|(index, wormhole)| {
        let tiles =
            list(slices[index].iter().filter(|tile| tile.has(wormhole)).map(|tile| tile.number));
        format!(
            "slice {} holds more than one of the {}: tiles {tiles}",
            number(index),
            wormhole.plural()
        )
    }));
    problems
}

/// Set when the board needs hyperlane tiles that the group may not own.
pub fn hyperlane_shortage(board: &Board, has_pok: bool) -> Option<String> {
    let needed = board.hyperlanes.len();
    let mut numbers: Vec<&str> = board.hyperlanes.iter().map(|(_, lane)| &lane.face[..2]).collect();
    numbers.sort_unstable();
    numbers.dedup();
    let held = if has_pok { numbers.len() } else { 0 };
    (needed > held).then(|| {
        format!(
            "This board needs {needed} hyperlane tiles. Prophecy of Kings has one each of 83 to 91, so the \
             chosen sets are sure to hold only {held} of them. Borrow or print the other {}.",
            needed - held
        )
    })
}
