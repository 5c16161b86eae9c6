//! The tiles that a draft may use.

use crate::catalog::Set;
use crate::catalog::tiles::Tile;
use crate::content::draft_file::DraftFile;
use crate::diagnostic::{Diagnostic, Report, Span, Spanned};

/// The tiles that the group owns and allows, less those that are `fixed` on the map.
pub fn tile_pool(file: &DraftFile, fixed: &[&Tile]) -> Vec<&'static Tile> {
    let is_allowed = |tile: &&Tile| {
        tile.tier.is_some()
            && !fixed.contains(tile)
            && file.pool.tile_sets.contains(&tile.set)
            && exclusion(file, tile).is_none()
    };
    Tile::all().iter().filter(is_allowed).collect()
}

/// Those that an exchange may take from the box. With Discordant Stars among them, a map that was
/// repaired without its tiles would now end differently.
pub fn spare_tiles(file: &DraftFile, fixed: &[&Tile]) -> Vec<&'static Tile> {
    tile_pool(file, fixed).into_iter().filter(|tile| tile.set != Set::Ds).collect()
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
