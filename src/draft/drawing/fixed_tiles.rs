//! Drawing the tiles that are in no slice.
//!
//! Few random layings meet every limit, so one is repaired by random exchanges that leave it no worse.

use std::ops::RangeInclusive;

use super::cores::Cores;
use super::rng::Dice;
use super::supply::{Drawn, Supply};
use crate::catalog::tiles::{Back, Hazard, Tile};
use crate::diagnostic::Diagnostic;
use crate::draft::repairing::repair::members;
use crate::draft::slices::{self, HalfPoints, Slice};

/// Part of what a seed means: with other figures, a hard draw could end differently.
const MOST_EXCHANGES: usize = 1_500;
const MOST_LAYINGS: usize = 50;
const CORE_SPREAD: HalfPoints = HalfPoints(6);

/// `shortfall` says how far some fixed tiles leave the map from the format's own limits.
pub fn draw(
    supply: &Supply,
    slices: &[Slice],
    shortfall: &dyn Fn(&[&Tile]) -> usize,
    dice: &mut Dice,
) -> Option<Vec<&'static Tile>> {
    let cells = supply.fixed_cells();
    if cells == 0 {
        return (shortfall(supply.minors) == 0).then(|| supply.minors.to_vec());
    }
    let (mut tiles, cores) = (first_laying(supply, slices, dice)?, Cores::on(supply.board));
    let cost = |fixed: &[&Tile]| {
        4 * (misplaced(supply, fixed) + shortfall(fixed)) + unevenness(supply, &cores.values(fixed))
    };
    let mut least = cost(&tiles[..cells]);
    for _ in 0..MOST_EXCHANGES {
        if least == 0 {
            return Some(tiles[..cells].to_vec());
        }
        let among = [cells, tiles.len()][dice.below(2)];
        let (a, b) = (dice.below(cells), dice.below(among));
        if b < cells || tiles[a].back == tiles[b].back {
            tiles.swap(a, b);
            match cost(&tiles[..cells]) {
                now if now <= least => least = now,
                _ => tiles.swap(a, b),
            }
        }
    }
    None
}

/// For slices that a file pins.
pub fn around(supply: &Supply, slices: Vec<Slice>, dice: &mut Dice) -> Result<Drawn, Diagnostic> {
    let fixed =
        (0..MOST_LAYINGS).find_map(|_| draw(supply, &slices, &|_| 0, dice)).ok_or_else(|| {
            Diagnostic::error("the tiles that these slices leave give no fair fixed tiles")
                .hint("list your own under `fixed`, offer fewer slices, or add a set")
        })?;
    Ok(Drawn { slices, fixed, ..Drawn::default() })
}

/// A tile for each fixed cell, and then those that stay in the box.
fn first_laying(supply: &Supply, slices: &[Slice], dice: &mut Dice) -> Option<Vec<&'static Tile>> {
    let [red, blue] = [Back::Red, Back::Blue].map(|back| {
        let mut stock = supply.stock(back);
        stock.retain(|tile| slices::tiles(slices).all(|used| used != *tile));
        dice.shuffle(&mut stock);
        stock
    });
    let (cells, seated) = (supply.fixed_cells(), seated(supply, slices, reds_in));
    let wanted = supply.map_reds().saturating_sub((seated.start() + seated.end()).div_ceil(2));
    let reds = wanted.max(supply.board.red_cells.len()).min(red.len()).min(cells);
    let reds = reds.max(cells.saturating_sub(blue.len()));
    let ((red, spare_red), (blue, spare_blue)) =
        (red.split_at_checked(reds)?, blue.split_at(cells - reds));
    let mut tiles = [red, blue, spare_red, spare_blue].concat();
    dice.shuffle(&mut tiles[..cells]);
    Some(tiles)
}

pub fn reds_in(tiles: &[&Tile]) -> usize {
    tiles.iter().filter(|tile| tile.back == Back::Red).count()
}

/// The least and the most of something that the slices bring to the map, whichever are left over.
pub fn seated(
    supply: &Supply,
    slices: &[Slice],
    count: impl Fn(&[&Tile]) -> usize,
) -> RangeInclusive<usize> {
    let mut counts: Vec<usize> = slices.iter().map(|slice| count(slice)).collect();
    counts.sort_unstable();
    let players = supply.board.seats.len();
    counts.iter().take(players).sum()..=counts.iter().rev().take(players).sum()
}

/// How many clash with another, are barred from their cell, or are blue where the board wants red.
fn misplaced(supply: &Supply, fixed: &[&Tile]) -> usize {
    let (board, first) = (supply.board, supply.board.adjacent.len() - fixed.len());
    let clashing = |hazard| {
        let slots =
            fixed.iter().zip(first..).map(|(tile, slot)| u64::from(tile.has(hazard)) << slot);
        let slots: u64 = slots.sum();
        members(slots).filter(|&slot| board.adjacent[slot] & slots != 0).count()
    };
    let must_be_red =
        board.fixed.iter().zip(fixed).filter(|(cell, _)| board.red_cells.contains(cell));
    let blue = must_be_red.filter(|(_, tile)| tile.back != Back::Red).count();
    let barred = fixed.iter().zip(first..).filter(|&(tile, slot)| board.bars(slot, tile)).count();
    Hazard::ALL.map(clashing).iter().sum::<usize>() + barred + blue
}

/// In half points.
fn unevenness(supply: &Supply, cores: &[HalfPoints]) -> usize {
    // Its seats are uneven by design, and the trade goods make up for that.
    if supply.board.seats.iter().any(|seat| seat.trade_goods > 0) {
        return 0;
    }
    let lowest = cores.iter().min().map_or(0, |core| core.0);
    let excess = |&HalfPoints(core): &HalfPoints| {
        let range = supply.fixed_rules.core_values.as_ref();
        let outside = range.map_or(0, |range| (range.start().0 - core).max(core - range.end().0));
        outside.max(0) + (core - lowest - CORE_SPREAD.0).max(0)
    };
    cores.iter().map(excess).sum::<i32>() as usize
}
