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
pub fn shortfall<'a>(
    guarantees: &[Guarantee],
    supply: &Supply<'a>,
    slices: &[Slice],
) -> impl Fn(&[&Tile]) -> usize + use<'a> {
    let each: Vec<_> = guarantees.iter().map(|&one| shortfall_of(one, supply, slices)).collect();
    move |fixed| each.iter().map(|shortfall| shortfall(fixed)).sum()
}

type Shortfall<'a> = Box<dyn Fn(&[&Tile]) -> usize + 'a>;

/// The slices are looked at once, since a draw tries many fixed tiles beside them.
fn shortfall_of<'a>(guarantee: Guarantee, supply: &Supply<'a>, slices: &[Slice]) -> Shortfall<'a> {
    let (board, in_slices) = (supply.board, slices::tiles(slices).collect::<Vec<_>>());
    match guarantee {
        Guarantee::AtLeast(feature, least) => {
            let lacking = least.saturating_sub(feature.count_in(&in_slices));
            Box::new(move |fixed| lacking.saturating_sub(feature.count_in(fixed)))
        }
        Guarantee::Tile(tile) => {
            let is_lacking = !in_slices.contains(&tile);
            Box::new(move |fixed| usize::from(is_lacking && !fixed.contains(&tile)))
        }
        Guarantee::EveryAnomaly => {
            let has = |tiles: &[&Tile], kind: &Anomaly| {
                tiles.iter().any(|tile| tile.anomalies.contains(kind))
            };
            let mut lacking = anomalies_in(supply.tiles);
            lacking.retain(|kind| !has(&in_slices, kind));
            Box::new(move |fixed| lacking.iter().filter(|kind| !has(fixed, kind)).count())
        }
        Guarantee::PairedWormholes => {
            let seated = WORMHOLES
                .map(|kind| fixed_tiles::seated(supply, slices, |tiles| kind.count_in(tiles)));
            Box::new(move |fixed| {
                // The nearer of two ways out: a pair on every map, or none on any.
                let lone = WORMHOLES.iter().zip(&seated).map(|(kind, seated)| {
                    let sure = kind.count_in(fixed);
                    2usize.saturating_sub(sure + seated.start()).min(sure + seated.end())
                });
                lone.sum()
            })
        }
        Guarantee::OneWormholePerSlice => {
            let crowded =
                slices.iter().filter(|slice| board.is_crowded(slice.iter().copied())).count();
            Box::new(move |_| crowded)
        }
        Guarantee::NoLegendaryBesideHome => {
            let is_legendary = |tile: &Tile| TileFeature::Legendary.is_on(tile);
            let has_one_near = |slice: &&Slice| {
                (0..slice.len()).any(|part| is_legendary(slice[part]) && !board.is_far(part))
            };
            let near_homes = slices.iter().filter(has_one_near).count();
            Box::new(move |fixed| {
                let cells = board.fixed.iter().zip(fixed);
                let near = cells
                    .filter(|&(&cell, tile)| is_legendary(tile) && board.is_beside_a_home(cell));
                near_homes + near.count()
            })
        }
    }
}
