//! The finished table: slices at their seats, repaired, and whatever is still wrong with them.

use super::drawing::layout::Layout;
use super::picking::rules::Hand;
use super::repairing::exchange::Exchange;
use super::repairing::faults::Fault;
use super::repairing::mode::RepairMode;
use super::repairing::repair::{self, Clash};
use super::slices::{self, Slice};
use crate::catalog::factions::FactionId;
use crate::model::galaxy::Galaxy;

#[derive(Clone, Copy, Debug)]
pub struct Occupant {
    /// An index into the pick order.
    pub player: usize,
    pub faction: FactionId,
    pub slice: usize,
    /// In speaker order.
    pub position: usize,
    pub seat: usize,
}

/// Everything is in seat order, clockwise from north.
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
    /// None until every hand is complete.
    pub fn seat(layout: &Layout, hands: &[Hand], repair_mode: RepairMode) -> Option<Self> {
        let occupant = |seat| {
            let player = hands.iter().position(|hand| hand.seat == Some(seat))?;
            let Hand { faction, slice, position, .. } = hands[player];
            Some(Occupant { player, faction: faction?, slice: slice?, position: position?, seat })
        };
        let occupants: Vec<Occupant> = (0..hands.len()).map(occupant).collect::<Option<_>>()?;
        let mut slices: Vec<Slice> =
            occupants.iter().map(|seat| layout.slices[seat.slice]).collect();
        let mut repairs =
            repair_mode.apply(&layout.board, &layout.fixed, &layout.pool, &mut slices);
        for change in
            repairs.iter_mut().flat_map(|e| std::iter::once(&mut e.first).chain(&mut e.second))
        {
            change.slice = occupants[change.slice].slice;
        }
        let clashes = repair::clashes(&layout.board, &slices, &layout.fixed);
        Some(Self { galaxy: layout.galaxy(&slices), occupants, slices, repairs, clashes })
    }

    pub fn in_speaker_order(&self) -> Vec<Occupant> {
        let mut occupants = self.occupants.clone();
        occupants.sort_by_key(|occupant| occupant.position);
        occupants
    }

    pub fn clash_faults(&self, layout: &Layout) -> Vec<Fault> {
        let tiles: Vec<_> =
            slices::tiles(&self.slices).chain(layout.fixed.iter().copied()).collect();
        let fault = |clash: &Clash| Fault::Clash {
            hazard: clash.hazard,
            tiles: clash.slots.map(|slot| tiles[slot].number),
        };
        self.clashes.iter().map(fault).collect()
    }
}
