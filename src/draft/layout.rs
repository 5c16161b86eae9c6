//! The slices on offer: drawn from the seed, cut from a pasted map, or pinned.

use serde::Serialize;

use super::lineup::{dice, report_repeats};
use super::rng::Purpose;
use super::slices::{Effort, Exchange, Slice};
use super::{balance, competitive, milty};
use crate::catalog::board::Board;
use crate::catalog::tiles::Tile;
use crate::content::draft_file::DraftFile;
use crate::diagnostic::{Diagnostic, Report, Span, Spanned};
use crate::model::format::Format;
use crate::model::galaxy::Galaxy;
use crate::text::count;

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
    pub origin: Origin,
    /// How the slices were balanced.
    pub exchanges: Vec<Exchange>,
}

/// The tiles that the group owns and allows.
pub fn tile_pool(file: &DraftFile) -> Vec<&'static Tile> {
    let is_allowed = |tile: &&Tile| {
        tile.tier.is_some()
            && file.pool.tile_sets.contains(&tile.set)
            && exclusion(file, tile).is_none()
    };
    Tile::all().iter().filter(is_allowed).collect()
}

fn exclusion<'a>(file: &'a DraftFile, tile: &Tile) -> Option<&'a Span> {
    file.pool.excluded_tiles.iter().find(|excluded| excluded.value == tile).map(|found| &found.span)
}

pub fn lay_out(file: &DraftFile, board: &Board, report: &mut Report) -> Option<Layout> {
    let derive = |report: &mut Report| match &file.map {
        Some(map) => paste(file, map, board, report),
        None => report.take(draw(file, board)),
    };
    let Some(written) = &file.slices else { return derive(report) };
    let slices = pinned(file, written, board, report)?;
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
    Some(Layout { board: board.clone(), slices, origin: Origin::Pinned, exchanges: Vec::new() })
}

fn draw(file: &DraftFile, board: &Board) -> Result<Layout, Diagnostic> {
    let (pool, mut dice) = (tile_pool(file), dice(file, Purpose::Tiles)?);
    let drawn = match file.format {
        Format::Competitive => {
            competitive::draw(board, &pool, &mut dice).map(|map| (map.slices, map.exchanges))
        }
        Format::Milty => {
            milty::draw(board, &pool, &file.milty, &mut dice).map(|slices| (slices, Vec::new()))
        }
    };
    let (slices, exchanges) = drawn.map_err(|problem| problem.at(&file.pool.span))?;
    Ok(Layout { board: board.clone(), slices, origin: Origin::Drawn, exchanges })
}

fn paste(
    file: &DraftFile,
    map: &Spanned<String>,
    board: &Board,
    report: &mut Report,
) -> Option<Layout> {
    let cut =
        Galaxy::parse(map).and_then(|galaxy| galaxy.cut(board).map_err(|problem| vec![problem]));
    let (board, mut slices) = report.take_all_at(&map.span, cut)?;
    for tile in slices.as_flattened() {
        report_excluded(file, &map.span.holding(*tile), report);
    }
    let exchanges = match file.format {
        Format::Competitive => balance::balance(&mut slices, Effort::Fallbacks(&tile_pool(file))),
        Format::Milty => Vec::new(),
    };
    Some(Layout { board, slices, origin: Origin::Pasted, exchanges })
}

fn pinned(
    file: &DraftFile,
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
    if written.len() < players || (written.len() > players && file.format == Format::Competitive) {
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
        report.take(Slice::try_from(tiles).map_err(|tiles| {
            Diagnostic::error(format!("this slice has {}, not 5", count(tiles.len(), "tile")))
                .at(&slice.span)
                .hint("list them as left, front, right, equidistant, inner")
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
