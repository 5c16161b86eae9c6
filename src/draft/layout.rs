//! The slices on offer: drawn from the seed, cut from a pasted map, or pinned.

use serde::Serialize;

use super::balance;
use super::exchange::{Effort, Exchange};
use super::formats::{Drawn, FormatRules, Supply};
use super::lineup::{dice, report_repeats};
use super::rng::Purpose;
use super::slices::{self, Slice};
use crate::catalog::board::Board;
use crate::catalog::tiles::Tile;
use crate::content::draft_file::DraftFile;
use crate::diagnostic::{Diagnostic, Report, Span, Spanned};
use crate::model::galaxy::Galaxy;
use crate::text::{count, join};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    Drawn,
    Pasted,
    Pinned,
}

#[derive(Clone, Debug)]
pub struct Layout {
    pub board: Board,
    pub slices: Vec<Slice>,
    /// For the cells that are in no slice.
    pub fixed: Vec<&'static Tile>,
    pub origin: Origin,
    /// How the slices were balanced.
    pub exchanges: Vec<Exchange>,
    /// How many seatings it was found fair in, if it was tried in them all.
    pub seatings: Option<usize>,
}

impl Layout {
    fn new(board: Board, origin: Origin, drawn: Drawn) -> Self {
        let Drawn { slices, fixed, exchanges, seatings } = drawn;
        Self { board, slices, fixed, origin, exchanges, seatings }
    }
}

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

fn exclusion<'a>(file: &'a DraftFile, tile: &Tile) -> Option<&'a Span> {
    file.pool.excluded_tiles.iter().find(|excluded| excluded.value == tile).map(|found| &found.span)
}

pub fn lay_out(
    file: &DraftFile,
    format: &FormatRules,
    board: &Board,
    report: &mut Report,
) -> Option<Layout> {
    let derive = |report: &mut Report| match &file.map {
        Some(map) => paste(file, format, map, board, report),
        None => report.take(draw(file, format, board)),
    };
    let Some(written) = &file.slices else { return derive(report) };
    let slices = pinned(file, format, written, board, report)?;
    // `draft new` pins what it drew. Deriving the same slices again recovers how they came about.
    let derived = if file.map.is_some() { derive(report) } else { derive(&mut Report::default()) };
    if let Some(derived) = derived.filter(|derived| derived.slices == slices) {
        return Some(derived);
    }
    if let Some(map) = &file.map {
        report.add(
            Diagnostic::warning("`map` is not used, because `slices` pins other slices")
                .at(&map.span)
                .hint("delete `slices` to use the map, or delete `map`"),
        );
    }
    if !board.fixed.is_empty() {
        let problem = Diagnostic::error("these slices leave the tiles between them unknown");
        return report
            .take(Err(problem.at(&written.span).hint("paste a whole `map`, or delete `slices`")));
    }
    Some(Layout::new(board.clone(), Origin::Pinned, Drawn { slices, ..Drawn::default() }))
}

fn draw(file: &DraftFile, format: &FormatRules, board: &Board) -> Result<Layout, Diagnostic> {
    let supply = Supply { board, tiles: &tile_pool(file, &[]), settings: &file.milty };
    let drawn = (format.draw)(&supply, &mut dice(file, Purpose::Tiles)?);
    let drawn = drawn.map_err(|problem| problem.at(&file.pool.span))?;
    Ok(Layout::new(board.clone(), Origin::Drawn, drawn))
}

fn paste(
    file: &DraftFile,
    format: &FormatRules,
    map: &Spanned<String>,
    board: &Board,
    report: &mut Report,
) -> Option<Layout> {
    let cut =
        Galaxy::parse(map).and_then(|galaxy| galaxy.cut(board).map_err(|problem| vec![problem]));
    let (board, mut pieces) = report.take_all_at(&map.span, cut)?;
    for tile in slices::tiles(&pieces.slices).chain(pieces.fixed.iter().copied()) {
        report_excluded(file, &map.span.holding(tile), report);
    }
    if format.is_balanced {
        let spare = tile_pool(file, &pieces.fixed);
        pieces.exchanges = balance::balance(&mut pieces.slices, Effort::Fallbacks(&spare));
    }
    Some(Layout::new(board, Origin::Pasted, pieces))
}

fn pinned(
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

fn report_excluded(file: &DraftFile, tile: &Spanned<&Tile>, report: &mut Report) {
    if let Some(excluded) = exclusion(file, tile) {
        let problem =
            Diagnostic::error(format!("tile {} is excluded from this draft", tile.number));
        report.add(problem.at(&tile.span).also_at(excluded).hint("remove it from one of the two"));
    }
}
