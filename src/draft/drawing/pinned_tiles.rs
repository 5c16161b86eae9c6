//! Tiles that a draft's file lists, in place of a draw.

use super::lineup::report_repeats;
use super::pool::report_excluded;
use crate::catalog::board::Board;
use crate::catalog::tiles::{Back, Tile};
use crate::content::draft_file::{DraftFile, List};
use crate::diagnostic::{Diagnostic, Report, Spanned};
use crate::draft::formats::FormatRules;
use crate::draft::slices::Slice;
use crate::text::{count, join};

pub fn slices(
    file: &DraftFile,
    format: &FormatRules,
    written: &List<Vec<Spanned<&'static Tile>>>,
    board: &Board,
    report: &mut Report,
) -> Option<Vec<Slice>> {
    let (errors, players) = (report.errors(), board.seats.len());
    let tiles = written.iter().flat_map(|slice| slice.iter());
    let fixed = file.fixed.iter().flat_map(|fixed| fixed.iter());
    report_repeats(tiles.clone().chain(fixed), |tile| format!("tile {}", tile.number), report);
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
            Diagnostic::error(format!("this slice has {has}, not {needs}")).at(&slice.span).hint(
                file.hint(
                    &format!("list them as {}", join(&board.parts, ", ")),
                    "delete `slices` to draw again",
                ),
            )
        }))
    });
    Some(slices.collect()).filter(|_| report.errors() == errors)
}

pub fn fixed(
    file: &DraftFile,
    written: &List<&'static Tile>,
    board: &Board,
    report: &mut Report,
) -> Option<Vec<&'static Tile>> {
    let errors = report.errors();
    if written.len() != board.fixed.len() {
        let (has, needs) = (count(written.len(), "tile"), board.fixed.len());
        let problem =
            Diagnostic::error(format!("`fixed` has {has}, but this draft has {needs} fixed cells"));
        let hint = match needs {
            0 => "delete `fixed`".into(),
            _ => file.hint(
                &format!("list those at {}", join(&board.fixed, ", ")),
                "delete `fixed` to have them drawn",
            ),
        };
        return report.take(Err(problem.at(&written.span).hint(hint)));
    }
    for tile in written.iter() {
        report_excluded(file, tile, report);
        let (fits, hint) = match board.has_minor_factions {
            true => (tile.back == Back::Home, "with minor factions, each is a home system"),
            false => (
                tile.tier.is_some(),
                "each is blue-backed or red-backed, unless `minor_factions` is true",
            ),
        };
        if !fits {
            let problem = Diagnostic::error(format!("tile {} cannot be a fixed tile", tile.number));
            report.add(problem.at(&tile.span).hint(hint));
        }
    }
    (report.errors() == errors).then(|| written.iter().map(|tile| tile.value).collect())
}
