//! Moving apart the anomalies and wormholes that seating has made adjacent.
//!
//! A drawn map is tried in thousands of seatings, so the search works on bit sets of slots.

use std::cmp::Reverse;

use super::exchange::{self, Counterpart, Effort, Exchange, Partner, Reason, would_double};
use crate::catalog::board::Board;
use crate::catalog::tiles::{Hazard, Tile};
use crate::draft::slices::Slice;

/// Two adjacent slots with the same hazard.
#[derive(Clone, Copy, Debug)]
pub struct Clash {
    pub hazard: Hazard,
    pub slots: [usize; 2],
}

pub fn members(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let slot = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        slot
    })
}

/// Where the hazards and the empty tiles are.
struct Hazards {
    hazards: [u64; 3],
    empty: u64,
    /// The slots of slices. A fixed tile clashes like any other, but never moves.
    movable: u64,
}

impl Hazards {
    fn of(slices: &[Slice], fixed: &[&'static Tile]) -> Self {
        let movable = (1 << slices.iter().map(|slice| slice.len()).sum::<usize>()) - 1;
        let (mut found, mut slot) = (Self { hazards: [0; 3], empty: 0, movable }, 0);
        for tiles in slices.iter().map(|slice| &**slice).chain([fixed]) {
            for tile in tiles {
                found.toggle(slot, tile);
                slot += 1;
            }
        }
        found.empty &= movable;
        found
    }

    /// Puts a tile down, or takes it up again.
    fn toggle(&mut self, slot: usize, tile: &Tile) {
        for hazard in Hazard::ALL {
            self.hazards[hazard as usize] ^= u64::from(tile.has(hazard)) << slot;
        }
        self.empty ^= u64::from(tile.is_empty()) << slot;
    }

    /// The pairs that `tile` would form at `slot`, leaving the slots in `moving` aside.
    fn pairs(&self, board: &Board, tile: &Tile, slot: usize, moving: u64) -> u32 {
        let neighbours = board.adjacent[slot] & !moving;
        let hazards = Hazard::ALL.into_iter().filter(|&hazard| tile.has(hazard));
        hazards.map(|hazard| (neighbours & self.hazards[hazard as usize]).count_ones()).sum()
    }

    fn offenders(&self, board: &Board, hazard: Hazard) -> impl Iterator<Item = usize> {
        let all = self.hazards[hazard as usize];
        members(all).filter(move |&slot| board.adjacent[slot] & all != 0)
    }
}

/// `slices` are in seat order.
pub fn clashes(board: &Board, slices: &[Slice], fixed: &[&'static Tile]) -> Vec<Clash> {
    let found_at = Hazards::of(slices, fixed);
    let mut found = Vec::new();
    for hazard in Hazard::ALL {
        for slot in found_at.offenders(board, hazard) {
            let others = members(board.adjacent[slot] & found_at.hazards[hazard as usize]);
            found.extend(others.filter(|&o| o > slot).map(|o| Clash { hazard, slots: [slot, o] }));
        }
    }
    found
}

/// Whether every clash is gone. Each exchange lowers the number of pairs, so it ends either way.
pub fn repair(
    board: &Board,
    slices: &mut [Slice],
    fixed: &[&'static Tile],
    effort: Effort,
    log: &mut Vec<Exchange>,
) -> bool {
    let place = |slot: usize| (slot / board.parts.len(), slot % board.parts.len());
    let (mut found_at, mut offenders) = (Hazards::of(slices, fixed), Vec::with_capacity(16));
    loop {
        let tile = |slot| Counterpart::Map(place(slot)).tile(slices);
        offenders.clear();
        for hazard in Hazard::ALL {
            offenders.extend(found_at.offenders(board, hazard).map(|slot| (slot, hazard)));
        }
        if offenders.is_empty() {
            return true;
        }
        offenders.retain(|(slot, _)| found_at.movable >> slot & 1 == 1);
        offenders.sort_by_key(|&(slot, hazard)| {
            (hazard != Hazard::Anomaly, exchange::moving_order(tile(slot)))
        });
        let found = effort.partners().iter().find_map(|&partner| {
            offenders.iter().find_map(|&(slot, hazard)| {
                let helps = |target: &Counterpart| helps(board, slices, &found_at, slot, *target);
                let target = match partner {
                    Partner::Empty => members(found_at.empty)
                        .map(|other| Counterpart::Map(place(other)))
                        .filter(helps)
                        .min_by_key(|target| Reverse(target.tile(slices).number)),
                    _ => exchange::targets(slices, tile(slot), partner, effort.pool())
                        .into_iter()
                        .find(helps),
                };
                Some((slot, target?, hazard, partner))
            })
        });
        let Some((slot, target, hazard, partner)) = found else { return false };
        let moved = [tile(slot), target.tile(slices)];
        moved.iter().for_each(|tile| found_at.toggle(slot, tile));
        if let Counterpart::Map((slice, part)) = target {
            moved.iter().for_each(|tile| found_at.toggle(slice * board.parts.len() + part, tile));
        }
        let reason = Reason::Adjacent(hazard);
        log.push(exchange::make(slices, place(slot), target, reason, Some(partner)));
    }
}

fn helps(
    board: &Board,
    slices: &[Slice],
    found_at: &Hazards,
    slot: usize,
    target: Counterpart,
) -> bool {
    let Counterpart::Map((other_slice, other_part)) = target else { return true };
    let width = board.parts.len();
    let (slice, part, other) = (slot / width, slot % width, other_slice * width + other_part);
    let (tile, incoming) = (slices[slice][part], slices[other_slice][other_part]);
    let pairs = |tile, at| found_at.pairs(board, tile, at, 1 << slot | 1 << other);
    let doubles = || {
        slice != other_slice
            && (would_double(&slices[other_slice], other_part, tile)
                || would_double(&slices[slice], part, incoming)
                || board.would_crowd(&slices[other_slice], other_part, tile)
                || board.would_crowd(&slices[slice], part, incoming))
    };
    pairs(tile, other) + pairs(incoming, slot) < pairs(tile, slot) + pairs(incoming, other)
        && !doubles()
        && !board.bars(other, tile)
        && !board.bars(slot, incoming)
}
