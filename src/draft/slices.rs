//! Slices, their values, and exchanges of tiles between them.

use std::cmp::Reverse;

use serde::Serialize;

use crate::catalog::board::EQUIDISTANT;
use crate::catalog::tiles::{Hazard, Tile};

pub type Slice = [&'static Tile; 5];

/// The widest fair spread, in half points.
pub const FAIR_SPREAD: i32 = 4;

/// In half points, which keeps the arithmetic exact.
pub fn half_points(slice: &Slice) -> i32 {
    2 * slice.iter().map(|tile| tile.value).sum::<i32>() - slice[EQUIDISTANT].value
}

pub fn value(slice: &Slice) -> f64 {
    f64::from(half_points(slice)) / 2.0
}

/// In half points.
pub fn spread(slices: &[Slice]) -> i32 {
    let values = slices.iter().map(half_points);
    values.clone().max().unwrap_or(0) - values.min().unwrap_or(0)
}

/// Resources and influence, counting each planet's larger number, or half of each on a tie.
pub fn optimal(tiles: &[&Tile]) -> (f64, f64) {
    let planets = tiles.iter().flat_map(|tile| &tile.planets);
    planets.fold((0.0, 0.0), |(resources, influence), planet| {
        let (r, i) = (f64::from(planet.resources), f64::from(planet.influence));
        match planet.resources.cmp(&planet.influence) {
            std::cmp::Ordering::Greater => (resources + r, influence),
            std::cmp::Ordering::Less => (resources, influence + i),
            std::cmp::Ordering::Equal => (resources + r / 2.0, influence + i / 2.0),
        }
    })
}

pub fn count(slice: &Slice, hazard: Hazard) -> usize {
    slice.iter().filter(|tile| tile.has(hazard)).count()
}

/// Whether putting `incoming` at `part` gives the slice a second wormhole of one type.
pub fn would_double(slice: &Slice, part: usize, incoming: &Tile) -> bool {
    Hazard::WORMHOLES.into_iter().any(|wormhole| {
        incoming.has(wormhole) && !slice[part].has(wormhole) && count(slice, wormhole) > 0
    })
}

/// Which wormhole or anomaly moves first: one without planets, then the higher number.
pub fn moving_order(tile: &Tile) -> (bool, Reverse<u8>) {
    (!tile.planets.is_empty(), Reverse(tile.number))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The highest and the lowest slice were too far apart.
    Spread,
    /// No exchange between those two helped, so another pair was used.
    SpreadOtherPair,
    Doubled(Hazard),
    Adjacent(Hazard),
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
    pub before: f64,
    pub after: f64,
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

pub fn exchange(
    slices: &mut [Slice],
    from: Place,
    target: Counterpart,
    reason: Reason,
    partner: Option<Partner>,
) -> Exchange {
    let (gave, received) = (slices[from.0][from.1], target.tile(slices));
    let to = if let Counterpart::Map(place) = target { Some(place) } else { None };
    let before = (value(&slices[from.0]), to.map(|to| value(&slices[to.0])));
    slices[from.0][from.1] = received;
    if let Some((slice, part)) = to {
        slices[slice][part] = gave;
    }
    let change =
        |slice: usize, gave, before| Change { slice, gave, before, after: value(&slices[slice]) };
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
    let places = (0..slices.len()).flat_map(|slice| (0..5).map(move |part| (slice, part)));
    let on_map = places.map(Counterpart::Map);
    let mut targets: Vec<Counterpart> = match partner {
        Partner::Empty => on_map.filter(|target| target.tile(slices).is_empty()).collect(),
        Partner::EqualValue => on_map
            .filter(|target| target.tile(slices).value == tile.value && target.tile(slices) != tile)
            .collect(),
        Partner::FromBox => (pool.iter().copied())
            .filter(|spare| spare.is_empty() && !slices.as_flattened().contains(spare))
            .map(Counterpart::Box)
            .collect(),
    };
    targets.sort_by_key(|target| Reverse(target.tile(slices).number));
    targets
}

/// How far the rules may go.
#[derive(Clone, Copy)]
pub enum Effort<'a> {
    /// The plain rules: a map that they cannot mend is drawn again.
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
