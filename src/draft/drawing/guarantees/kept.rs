//! Which guarantees some tiles keep. Pasted or pinned ones may not keep them all.

use super::shortfall;
use crate::catalog::board::Board;
use crate::catalog::tiles::Tile;
use crate::content::draft_file::{DraftFile, Guarantee};
use crate::draft::drawing::pool::tile_pool;
use crate::draft::drawing::supply::Supply;
use crate::draft::formats::FormatRules;
use crate::draft::slices::Slice;

pub fn kept_and_broken(
    file: &DraftFile,
    format: &FormatRules,
    board: &Board,
    slices: &[Slice],
    fixed: &[&Tile],
) -> (Vec<Guarantee>, Vec<Guarantee>) {
    let tiles = tile_pool(file, &[]);
    let supply = Supply::new(board, &tiles, &file.milty, format);
    let is_kept = |&one: &Guarantee| shortfall(&[one], &supply, slices)(fixed) == 0;
    file.guaranteed().into_iter().partition(is_kept)
}
