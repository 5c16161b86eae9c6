//! The tiles that a draft may use.

use crate::catalog::Set;
use crate::catalog::tiles::Tile;
use crate::content::draft_file::{DraftFile, Guarantee};
use crate::diagnostic::{Diagnostic, Report, Span, Spanned};

/// The tiles that the group owns and allows, less those that are `fixed` on the map.
pub fn tile_pool(file: &DraftFile, fixed: &[&Tile]) -> Vec<&'static Tile> {
    let owned = Tile::dealable().filter(|tile| file.has_tile(tile));
    owned.filter(|tile| !fixed.contains(tile) && exclusion(file, tile).is_none()).collect()
}

/// Those that can be in a slice.
pub fn tiles_in(sets: &[Set]) -> Vec<&'static Tile> {
    Tile::dealable().filter(|tile| sets.contains(&tile.set)).collect()
}

/// Those that an exchange may take from the box. Discordant Stars is left out, so that a pasted
/// map is repaired alike with and without it.
pub fn spare_tiles(file: &DraftFile, fixed: &[&Tile]) -> Vec<&'static Tile> {
    tile_pool(file, fixed).into_iter().filter(|tile| tile.set != Set::Ds).collect()
}

/// A tile that is guaranteed must not go back in the box, so then nothing comes out of it.
pub fn box_tiles(file: &DraftFile, fixed: &[&Tile]) -> Vec<&'static Tile> {
    let keeps_tiles = file.guarantees.iter().any(|guarantee| {
        matches!(
            guarantee.value,
            Guarantee::Tile(_) | Guarantee::EveryAnomaly | Guarantee::PairedWormholes
        )
    });
    if keeps_tiles { Vec::new() } else { spare_tiles(file, fixed) }
}

pub fn exclusion<'a>(file: &'a DraftFile, tile: &Tile) -> Option<&'a Span> {
    file.pool.excluded_tiles.iter().find(|excluded| excluded.value == tile).map(|found| &found.span)
}

pub fn report_excluded(file: &DraftFile, tile: &Spanned<&Tile>, report: &mut Report) {
    if let Some(excluded) = exclusion(file, tile) {
        let problem =
            Diagnostic::error(format!("tile {} is excluded from this draft", tile.number));
        report.add(problem.at(&tile.span).also_at(excluded).hint("remove it from one of the two"));
    }
}
