//! Exchanges of tiles between slices, or with the box.

use std::cmp::Reverse;

use serde::Serialize;

use crate::catalog::tiles::{Hazard, Tile};
use crate::draft::slices::{HalfPoints, Slice, count, tiles};

/// Whether putting `incoming` at `part` gives the slice a second wormhole of one type.
pub fn would_double(slice: &Slice, part: usize, incoming: &Tile) -> bool {
    Hazard::WORMHOLES.into_iter().any(|wormhole| {
        incoming.has(wormhole) && !slice[part].has(wormhole) && count(slice, wormhole) > 0
    })
}

/// Which wormhole or anomaly moves first: one without planets, then the higher number.
pub fn moving_order(tile: &Tile) -> (bool, Reverse<u16>) {
    (!tile.planets.is_empty(), Reverse(tile.number))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case", tag = "cause", content = "hazard")]
pub enum Reason {
    /// The highest and the lowest slice were too far apart.
    Spread,
    /// No exchange between those two helped, so another pair was used.
    SpreadOtherPair,
    Doubled(Hazard),
    Adjacent(Hazard),
    /// The usual repairs left a clash or uneven slices, so any two tiles could trade.
    WiderSearch,
}

/// What a wormhole or an anomaly was exchanged for. Only the first is open to a drawn map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Partner {
    Empty,
    EqualValue,
    FromBox,
}

/// One slice's part in an exchange.
#[derive(Clone, Copy, Debug)]
pub struct Change {
    pub slice: usize,
    pub gave: &'static Tile,
    pub before: HalfPoints,
    pub after: HalfPoints,
}

#[derive(Clone, Debug)]
pub struct Exchange {
    pub reason: Reason,
    pub partner: Option<Partner>,
    pub first: Change,
    pub received: &'static Tile,
    /// None when the tile came from the box.
    pub second: Option<Change>,
}

impl Exchange {
    /// The numbers of the two that traded places.
    pub fn tiles(&self) -> [u16; 2] {
        [self.first.gave.number, self.received.number]
    }
}

/// A slice's index and a part of it.
pub type Place = (usize, usize);

#[derive(Clone, Copy)]
pub enum Counterpart {
    Map(Place),
    Box(&'static Tile),
}

impl Counterpart {
    pub fn tile(self, slices: &[Slice]) -> &'static Tile {
        match self {
            Self::Map((slice, part)) => slices[slice][part],
            Self::Box(tile) => tile,
        }
    }
}

pub fn make(
    slices: &mut [Slice],
    from: Place,
    target: Counterpart,
    reason: Reason,
    partner: Option<Partner>,
) -> Exchange {
    let (gave, received) = (slices[from.0][from.1], target.tile(slices));
    let to = if let Counterpart::Map(place) = target { Some(place) } else { None };
    let before = (slices[from.0].value(), to.map(|to| slices[to.0].value()));
    slices[from.0][from.1] = received;
    if let Some((slice, part)) = to {
        slices[slice][part] = gave;
    }
    let change =
        |slice: usize, gave, before| Change { slice, gave, before, after: slices[slice].value() };
    let second = to.zip(before.1).map(|(to, before)| change(to.0, received, before));
    Exchange { reason, partner, first: change(from.0, gave, before.0), received, second }
}

/// What `tile` may be exchanged for, the highest number first.
pub fn targets(
    slices: &[Slice],
    tile: &Tile,
    partner: Partner,
    pool: &[&'static Tile],
) -> Vec<Counterpart> {
    let places =
        (0..slices.len()).flat_map(|slice| (0..slices[slice].len()).map(move |part| (slice, part)));
    let on_map = places.map(Counterpart::Map);
    let mut targets: Vec<Counterpart> = match partner {
        Partner::Empty => on_map.filter(|target| target.tile(slices).is_empty()).collect(),
        Partner::EqualValue => on_map
            .filter(|target| target.tile(slices).value == tile.value && target.tile(slices) != tile)
            .collect(),
        Partner::FromBox => (pool.iter().copied())
            .filter(|spare| spare.is_empty() && tiles(slices).all(|used| used != *spare))
            .map(Counterpart::Box)
            .collect(),
    };
    targets.sort_by_key(|target| Reverse(target.tile(slices).number));
    targets
}

/// How far the rules may go.
#[derive(Clone, Copy)]
pub enum Effort<'a> {
    /// The plain rules: a map that they cannot repair is drawn again.
    Plain,
    /// Every fallback, with the tiles that the group owns.
    Fallbacks(&'a [&'static Tile]),
}

impl<'a> Effort<'a> {
    pub fn partners(self) -> &'static [Partner] {
        match self {
            Self::Plain => &[Partner::Empty],
            Self::Fallbacks(_) => &[Partner::Empty, Partner::EqualValue, Partner::FromBox],
        }
    }

    pub fn pool(self) -> &'a [&'static Tile] {
        if let Self::Fallbacks(pool) = self { pool } else { &[] }
    }
}
