//! How a map breaks the rules of its format, as data. Templates and `words` put it into words.

use std::collections::BTreeSet;

use serde::Serialize;

use crate::catalog::Set;
use crate::catalog::board::{Board, BoardName};
use crate::catalog::tiles::{Hazard, Tile, Wormhole};
use crate::draft::slices::{self, FAIR_SPREAD, HalfPoints, Slice, doubled_wormholes};

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "snake_case", tag = "kind")]
pub enum Fault {
    Spread { spread: HalfPoints, high: ValuedSlice, low: ValuedSlice },
    Doubled { slice: usize, hazard: Hazard, tiles: Vec<u16> },
    Clash { hazard: Hazard, tiles: [u16; 2] },
}

#[derive(Clone, Debug, Serialize)]
pub struct ValuedSlice {
    pub number: usize,
    pub tiles: Vec<u16>,
    pub value: HalfPoints,
}

/// What is unfair within `slices`. `number` gives each slice's own number.
pub fn imbalance(slices: &[Slice], number: impl Fn(usize) -> usize) -> Vec<Fault> {
    let valued = |index: usize| {
        let slice = slices[index];
        ValuedSlice { number: number(index), tiles: slice.numbers(), value: slice.value() }
    };
    let (spread, value) = (slices::spread(slices), |&index: &usize| slices[index].value());
    let ends = (0..slices.len()).max_by_key(value).zip((0..slices.len()).min_by_key(value));
    let too_wide = ends.filter(|_| spread > FAIR_SPREAD);
    let too_wide =
        too_wide.map(|(high, low)| Fault::Spread { spread, high: valued(high), low: valued(low) });
    let doubled = doubled_wormholes(slices).map(|(index, hazard)| {
        let tiles = slices[index].iter().filter(|tile| tile.has(hazard)).map(|tile| tile.number);
        Fault::Doubled { slice: number(index), hazard, tiles: tiles.collect() }
    });
    too_wide.into_iter().chain(doubled).collect()
}

/// No seating and no repair parts these.
pub fn fixed_clashes(board: &Board, fixed: &[&Tile]) -> Vec<Fault> {
    let slots = (board.adjacent.len() - fixed.len()..).zip(fixed);
    let mut faults = Vec::new();
    for (a, first) in slots.clone() {
        for (_, second) in slots.clone().filter(|&(b, _)| a < b && board.adjacent[a] >> b & 1 == 1)
        {
            let shared =
                Hazard::ALL.into_iter().filter(|&hazard| first.has(hazard) && second.has(hazard));
            faults.extend(
                shared.map(|hazard| Fault::Clash { hazard, tiles: [first.number, second.number] }),
            );
        }
    }
    faults
}

/// The only one of its kind. It breaks no rule, but players should know.
pub struct LoneWormhole {
    pub kind: Wormhole,
    pub tile: u16,
    /// The Wormhole Nexus joins it, once that is flipped.
    pub has_nexus: bool,
}

impl LoneWormhole {
    /// The Nexus has a gamma on both its sides.
    pub fn kinds(has_nexus: bool) -> Vec<Wormhole> {
        let gamma = (!has_nexus).then_some(Wormhole::Gamma);
        [Wormhole::Alpha, Wormhole::Beta].into_iter().chain(gamma).collect()
    }

    pub fn among(tiles: &[&Tile], has_nexus: bool) -> Vec<Self> {
        let lone = |kind| {
            let mut own = tiles.iter().filter(|tile| tile.wormholes.contains(&kind));
            let tile = own.next()?.number;
            own.next().is_none().then_some(Self { kind, tile, has_nexus })
        };
        Self::kinds(has_nexus).into_iter().filter_map(lone).collect()
    }
}

/// The board needs hyperlane tiles that the group may not own.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Shortage {
    pub needed: usize,
    pub held: usize,
    pub has_thunders_edge: bool,
    /// The draft could still be drawn again on a board without hyperlanes.
    pub has_rulebook_board: bool,
}

impl Shortage {
    pub fn on(board: &Board, sets: &[Set], can_redraw: bool) -> Option<Self> {
        let owned = board.hyperlanes.iter().filter(|(_, lane)| sets.contains(&lane.set()));
        let held = owned.map(|(_, lane)| lane.number()).collect::<BTreeSet<u8>>().len();
        let (needed, has_thunders_edge) = (board.hyperlanes.len(), sets.contains(&Set::Te));
        let has_rulebook_board = can_redraw
            && !board.has_minor_factions
            && Board::named(BoardName::Rulebook, board.seats.len()).is_some();
        (needed > held).then_some(Self { needed, held, has_thunders_edge, has_rulebook_board })
    }
}
