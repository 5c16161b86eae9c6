//! The last resort after seating: exchanges between any two tiles.
//!
//! Every sequence of exchanges would be too many to try for each of a map's seatings. So each step
//! tries all that move a tile at fault, on each of the few best maps of the step before.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::repair::{clashes, members};
use crate::catalog::board::Board;
use crate::catalog::tiles::{Hazard, Tile};
use crate::draft::slices::{self, HalfPoints, Slice};

/// Part of what a finished draft means: with other figures, its map could end differently.
const MAPS_KEPT: usize = 6;
const MOST_EXCHANGES: usize = 10;
/// A clash counts as this many half points of spread.
const CLASH_COST: i32 = 4;

const MOST_SEATS: usize = 8;

/// What a repaired map may have. It has no clash either.
#[derive(Clone, Copy)]
pub struct Allowance {
    /// None where slices need not be even.
    pub spread: Option<HalfPoints>,
    pub doubled_wormholes: usize,
}

/// All that the rules look at.
#[derive(Clone, Copy, PartialEq)]
struct Traits {
    /// The slots of each hazard.
    hazards: [u64; 3],
    clashes: i32,
    /// Of each seat, in half points.
    values: [i32; MOST_SEATS],
}

#[derive(Clone)]
struct Attempt {
    /// Of the slices, slot by slot.
    tiles: Vec<&'static Tile>,
    traits: Traits,
    exchanges: Vec<[usize; 2]>,
    value_moved: i32,
}

/// One more exchange. The least is the best.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    cost: i32,
    value_moved: i32,
    numbers: Reverse<[u16; 2]>,
    attempt: usize,
    slots: [usize; 2],
}

struct Search<'a> {
    board: &'a Board,
    allowance: Allowance,
    /// For each slot of a slice, its seat, and the half points that a point of its tile adds.
    shares: Vec<(usize, i32)>,
    /// The slots of each seat.
    seats: Vec<u64>,
}

/// The pairs of slots to exchange, in order: the fewest found, and of those the least value moved.
pub fn search(
    board: &Board,
    slices: &[Slice],
    fixed: &[&'static Tile],
    allowance: Allowance,
) -> Option<Vec<[usize; 2]>> {
    let width = board.parts.len();
    let share = |slot: usize| (slot / width, if slices[0].is_shared(slot % width) { 1 } else { 2 });
    let search = Search {
        board,
        allowance,
        shares: (0..slices.len() * width).map(share).collect(),
        seats: (0..slices.len()).map(|seat| ((1 << width) - 1) << (seat * width)).collect(),
    };
    let mut attempts = vec![Attempt::start(board, slices, fixed)];
    for _ in 0..MOST_EXCHANGES {
        attempts = search.best_next(&attempts);
        if search.cost(&attempts.first()?.traits) == 0 {
            return Some(attempts.swap_remove(0).exchanges);
        }
    }
    None
}

impl Attempt {
    fn start(board: &Board, slices: &[Slice], fixed: &[&'static Tile]) -> Self {
        let tiles: Vec<_> = slices::tiles(slices).collect();
        let slots_of = |hazard| {
            let all = tiles.iter().chain(fixed).enumerate();
            all.map(|(slot, tile)| u64::from(tile.has(hazard)) << slot).sum()
        };
        let traits = Traits {
            hazards: Hazard::ALL.map(slots_of),
            clashes: clashes(board, slices, fixed).len() as i32,
            values: std::array::from_fn(|seat| slices.get(seat).map_or(0, |slice| slice.value().0)),
        };
        Self { tiles, traits, exchanges: Vec::new(), value_moved: 0 }
    }
}

impl Search<'_> {
    /// Best first, each better than the attempt that it comes from.
    fn best_next(&self, attempts: &[Attempt]) -> Vec<Attempt> {
        let mut steps = Vec::new();
        for (index, attempt) in attempts.iter().enumerate() {
            self.add_steps(index, attempt, &mut steps);
        }
        let (mut steps, mut best) = (BinaryHeap::from(steps), Vec::<Attempt>::new());
        while best.len() < MAPS_KEPT
            && let Some(Reverse(step)) = steps.pop()
        {
            let Candidate { attempt, slots, value_moved, .. } = step;
            let traits = self.after(&attempts[attempt], slots);
            if best.iter().all(|other| other.traits != traits) {
                let mut next = Attempt { traits, value_moved, ..attempts[attempt].clone() };
                next.tiles.swap(slots[0], slots[1]);
                next.exchanges.push(slots);
                best.push(next);
            }
        }
        best
    }

    fn add_steps(&self, index: usize, attempt: &Attempt, steps: &mut Vec<Reverse<Candidate>>) {
        let (before, movable) = (self.cost(&attempt.traits), (1 << attempt.tiles.len()) - 1);
        let mut others: u64 = movable;
        for slot in members(self.at_fault(&attempt.traits) & movable) {
            others &= !(1 << slot);
            for other in members(others) {
                let slots = [slot, other];
                let traits = self.after(attempt, slots);
                // Most exchanges fail here, before the dearer parts of the cost.
                if CLASH_COST * traits.clashes >= before {
                    continue;
                }
                let cost = self.cost(&traits);
                let [a, b] = slots.map(|slot| attempt.tiles[slot]);
                if cost < before
                    && self.may_move(attempt, slot, other)
                    && self.may_move(attempt, other, slot)
                {
                    let value_moved = attempt.value_moved + (a.value - b.value).abs();
                    let numbers = Reverse([a.number, b.number]);
                    steps.push(Reverse(Candidate {
                        cost,
                        value_moved,
                        numbers,
                        attempt: index,
                        slots,
                    }));
                }
            }
        }
    }

    fn may_move(&self, attempt: &Attempt, from: usize, to: usize) -> bool {
        let (width, tile) = (self.board.parts.len(), attempt.tiles[from]);
        let slice = &attempt.tiles[to - to % width..][..width];
        let crowds = from / width != to / width && self.board.would_crowd(slice, to % width, tile);
        !crowds && !self.board.bars(to, tile)
    }

    fn after(&self, attempt: &Attempt, [a, b]: [usize; 2]) -> Traits {
        let mut traits = attempt.traits;
        for slots in &mut traits.hazards {
            if (*slots >> a ^ *slots >> b) & 1 == 1 {
                let (from, to) = if *slots >> a & 1 == 1 { (a, b) } else { (b, a) };
                let others = *slots & !(1 << from);
                let beside = |slot: usize| (self.board.adjacent[slot] & others).count_ones() as i32;
                traits.clashes += beside(to) - beside(from);
                *slots = others | 1 << to;
            }
        }
        let gain = attempt.tiles[b].value - attempt.tiles[a].value;
        traits.values[self.shares[a].0] += gain * self.shares[a].1;
        traits.values[self.shares[b].0] -= gain * self.shares[b].1;
        traits
    }

    /// 0 for a repaired map.
    fn cost(&self, traits: &Traits) -> i32 {
        let doubled = self.doubled(traits).0.saturating_sub(self.allowance.doubled_wormholes);
        CLASH_COST * (traits.clashes + doubled as i32) + self.unevenness(traits)
    }

    /// How far the seats' values would have to move to lie within the spread.
    fn unevenness(&self, traits: &Traits) -> i32 {
        let Some(HalfPoints(spread)) = self.allowance.spread else { return 0 };
        let values = &traits.values[..self.seats.len()];
        let (low, high) = ends(values);
        let (mut over, mut under) = (0, 0);
        for value in values {
            over += (value - low - spread).max(0);
            under += (high - spread - value).max(0);
        }
        over.min(under)
    }

    /// How many wormholes are doubled in a slice, and their slots.
    fn doubled(&self, traits: &Traits) -> (usize, u64) {
        let (mut count, mut all) = (0, 0);
        for seat in &self.seats {
            for kind in Hazard::WORMHOLES {
                let slots = traits.hazards[kind as usize] & seat;
                if slots & slots.wrapping_sub(1) != 0 {
                    (count, all) = (count + 1, all | slots);
                }
            }
        }
        (count, all)
    }

    /// The tiles that clash or are doubled, or else those of the highest and the lowest slices.
    fn at_fault(&self, traits: &Traits) -> u64 {
        let mut found = 0;
        for slots in traits.hazards {
            let clashing = members(slots).filter(|&slot| self.board.adjacent[slot] & slots != 0);
            found |= clashing.map(|slot| 1 << slot).sum::<u64>();
        }
        let (doubled, slots) = self.doubled(traits);
        if doubled > self.allowance.doubled_wormholes {
            found |= slots;
        }
        if found != 0 {
            return found;
        }
        let (low, high) = ends(&traits.values[..self.seats.len()]);
        let seats = self.seats.iter().zip(traits.values);
        seats.filter(|&(_, value)| value == low || value == high).map(|(slots, _)| slots).sum()
    }
}

fn ends(values: &[i32]) -> (i32, i32) {
    values
        .iter()
        .fold((i32::MAX, i32::MIN), |(low, high), &value| (low.min(value), high.max(value)))
}
