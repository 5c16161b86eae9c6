//! Holding a draw to what its file asks of the map.

mod check;
mod choice;
mod kept;

pub use self::check::{check, pair_takes, too_tight};
pub use self::choice::Choice;
pub use self::kept::kept_and_broken;
use super::fixed_tiles;
use super::supply::Supply;
use crate::catalog::board::Board;
use crate::catalog::tiles::{Anomaly, Tile, TileFeature};
use crate::content::draft_file::Guarantee;
use crate::draft::slices::{self, Slice};

const WORMHOLES: [TileFeature; 2] = [TileFeature::Alpha, TileFeature::Beta];

/// The board carries those about where a tile may lie, since repairs must keep them too.
pub fn laid_on(board: &Board, guarantees: &[Guarantee]) -> Board {
    let mut board = board.clone();
    board.keeps_legendaries_far = guarantees.contains(&Guarantee::NoLegendaryBesideHome);
    board.has_one_wormhole_per_slice = guarantees.contains(&Guarantee::OneWormholePerSlice);
    board
}

/// A recipe deals its minimums in a way of its own, which its seeds rest on.
pub fn beyond_minimums(guarantees: &[Guarantee]) -> Vec<Guarantee> {
    guarantees.iter().copied().filter(|one| !matches!(one, Guarantee::AtLeast(..))).collect()
}

/// Each kind that the pool has.
fn anomalies_in(tiles: &[&Tile]) -> Vec<Anomaly> {
    let mut kinds: Vec<Anomaly> = tiles.iter().flat_map(|tile| &tile.anomalies).copied().collect();
    kinds.sort_by_key(|&kind| kind as usize);
    kinds.dedup();
    kinds
}

/// Counts the tiles that are missing or out of place, for any fixed tiles beside these slices.
pub fn shortfall(
    guarantees: &[Guarantee],
    supply: &Supply,
    slices: &[Slice],
) -> impl Fn(&[&Tile]) -> usize {
    let in_slices: Vec<&Tile> = slices::tiles(slices).collect();
    let mut anomalies = anomalies_in(supply.tiles);
    anomalies.retain(|kind| !in_slices.iter().any(|tile| tile.anomalies.contains(kind)));
    let seated =
        WORMHOLES.map(|kind| fixed_tiles::seated(supply, slices, |tiles| kind.count_in(tiles)));
    let board = supply.board;
    let crowded = slices.iter().filter(|slice| board.is_crowded(slice.iter().copied())).count();
    let is_near = |slice: &&Slice| {
        let mut near = (0..slice.len()).filter(|&part| board.far_parts().all(|far| far != part));
        board.keeps_legendaries_far
            && near.any(|part| TileFeature::Legendary.count_in(&[slice[part]]) > 0)
    };
    let near_homes = slices.iter().filter(is_near).count();
    move |fixed| {
        let lacks = |guarantee: &Guarantee| match *guarantee {
            Guarantee::AtLeast(feature, least) => {
                least.saturating_sub(feature.count_in(&in_slices) + feature.count_in(fixed))
            }
            Guarantee::Tile(tile) => {
                usize::from(!in_slices.contains(&tile) && !fixed.contains(&tile))
            }
            Guarantee::EveryAnomaly => {
                let is_fixed = |kind| fixed.iter().any(|tile| tile.anomalies.contains(kind));
                anomalies.iter().filter(|kind| !is_fixed(kind)).count()
            }
            Guarantee::PairedWormholes => {
                // The nearer of two ways out: a pair on every map, or none on any.
                let lone = WORMHOLES.iter().zip(&seated).map(|(kind, seated)| {
                    let sure = kind.count_in(fixed);
                    2usize.saturating_sub(sure + seated.start()).min(sure + seated.end())
                });
                lone.sum()
            }
            Guarantee::OneWormholePerSlice => crowded,
            Guarantee::NoLegendaryBesideHome => {
                let cells = board
                    .fixed
                    .iter()
                    .zip(fixed)
                    .filter(|(cell, _)| board.is_beside_a_home(**cell));
                near_homes
                    + cells.map(|(_, tile)| TileFeature::Legendary.count_in(&[tile])).sum::<usize>()
            }
        };
        guarantees.iter().map(lacks).sum()
    }
}
