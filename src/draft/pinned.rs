//! Tiles that a draft's file lists, in place of a draw.

use super::formats::FormatRules;
use super::lineup::report_repeats;
use super::pool::report_excluded;
use super::slices::Slice;
use crate::catalog::board::Board;
use crate::catalog::tiles::Tile;
use crate::content::draft_file::DraftFile;
use crate::diagnostic::{Diagnostic, Report, Spanned};
use crate::text::{count, join};

pub fn slices(
    file: &DraftFile,
    format: &FormatRules,
    written: &Spanned<Vec<Spanned<Vec<Spanned<&'static Tile>>>>>,
    board: &Board,
    report: &mut Report,
) -> Option<Vec<Slice>> {
    let (errors, players) = (report.errors(), board.seats.len());
    let tiles = written.iter().flat_map(|slice| slice.iter());
    report_repeats(tiles.clone(), |tile| format!("tile {}", tile.number), report);
    for tile in tiles {
        report_excluded(file, tile, report);
        if tile.tier.is_none() {
            let problem = Diagnostic::error(format!("tile {} cannot be in a slice", tile.number));
            report.add(
                problem.at(&tile.span).hint("a slice holds blue-backed and red-backed tiles only"),
            );
        }
    }
    if written.len() < players || (written.len() > players && format.is_balanced) {
        let problem = Diagnostic::error(format!(
            "there are {} for {players} players",
            count(written.len(), "slice")
        ));
        report.add(
            problem.at(&written.span).hint("list a slice for each player; Milty may have more"),
        );
    }
    let slices = written.iter().filter_map(|slice| {
        let tiles: Vec<_> = slice.iter().map(|tile| tile.value).collect();
        report.take(Slice::new(&board.parts, &tiles).ok_or_else(|| {
            let (has, needs) = (count(tiles.len(), "tile"), board.parts.len());
            Diagnostic::error(format!("this slice has {has}, not {needs}"))
                .at(&slice.span)
                .hint(format!("list them as {}", join(&board.parts, ", ")))
        }))
    });
    Some(slices.collect()).filter(|_| report.errors() == errors)
}
