//! The slices on offer: drawn from the seed, cut from a pasted map, or pinned.

use serde::Serialize;

use super::exchange::{Effort, Exchange};
use super::formats::FormatRules;
use super::lineup::dice;
use super::pasting::Cut;
use super::pool::{report_excluded, spare_tiles, tile_pool};
use super::rng::Purpose;
use super::slices::{self, HalfPoints, Slice};
use super::supply::{Drawn, Supply};
use super::{balance, pinned};
use crate::catalog::Set;
use crate::catalog::board::Board;
use crate::catalog::tiles::{MECATOL_REX, Tile};
use crate::content::draft_file::DraftFile;
use crate::diagnostic::{Diagnostic, Report, Spanned};
use crate::model::galaxy::{Galaxy, MapCell, MapUse};
use crate::text::list;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    Drawn,
    Pasted,
    Pinned,
}

/// A map as it came, before any balancing.
#[derive(Clone, Debug, Serialize)]
pub struct PastedMap {
    pub text: String,
    pub spread: HalfPoints,
    /// How far it was turned clockwise to lie on our board, in sixths.
    pub turn: usize,
}

#[derive(Clone, Debug)]
pub struct Layout {
    pub board: Board,
    pub centre: MapCell,
    pub has_nexus: bool,
    pub slices: Vec<Slice>,
    /// For the cells that are in no slice.
    pub fixed: Vec<&'static Tile>,
    /// The group's other tiles too, for exchanges with the box.
    pub pool: Vec<&'static Tile>,
    pub origin: Origin,
    pub pasted: Option<PastedMap>,
    /// How the slices were balanced.
    pub exchanges: Vec<Exchange>,
    /// How many seatings it was found fair in, if it was tried in them all.
    pub seatings: Option<usize>,
}

impl Layout {
    fn new(file: &DraftFile, board: Board, origin: Origin, drawn: Drawn) -> Self {
        let (sets, Drawn { slices, fixed, exchanges, seatings }) = (&file.pool.tile_sets, drawn);
        Self {
            board: board.laid_from(sets),
            centre: MapCell::System(Tile::mecatol_rex(sets)),
            has_nexus: sets.contains(&Set::Pok),
            pool: spare_tiles(file, &fixed),
            slices,
            fixed,
            origin,
            pasted: None,
            exchanges,
            seatings,
        }
    }

    /// The whole map, with `slices` in seat order.
    pub fn galaxy(&self, slices: &[Slice]) -> Galaxy {
        Galaxy::seated(&self.board, &self.centre, slices, &self.fixed)
    }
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
    let slices = pinned::slices(file, format, written, board, report)?;
    // `draft new` pins what it drew. Deriving the same slices again recovers how they came about.
    let derived = if file.map.is_some() { derive(report) } else { derive(&mut Report::default()) };
    if let Some(derived) = derived.filter(|derived| derived.slices == slices) {
        return Some(derived);
    }
    if let Some(map) = &file.map {
        report.add(
            Diagnostic::warning("`map` is not used, because `slices` pins other slices")
                .at(&map.span)
                .hint(file.hint("delete `map`", "delete `slices` to use the map")),
        );
    }
    if !board.fixed.is_empty() {
        let problem = Diagnostic::error("these slices leave the tiles between them unknown");
        return report.take(Err(problem
            .at(&written.span)
            .hint(file.hint("paste the whole `map`", "delete `slices`"))));
    }
    Some(Layout::new(file, board.clone(), Origin::Pinned, Drawn { slices, ..Drawn::default() }))
}

fn draw(file: &DraftFile, format: &FormatRules, board: &Board) -> Result<Layout, Diagnostic> {
    let supply = Supply { board, tiles: &tile_pool(file, &[]), settings: &file.milty };
    let mut dice = dice(file, Purpose::Tiles)?;
    let drawn = (format.check)(&supply).and_then(|()| (format.draw)(&supply, &mut dice));
    let drawn = drawn.map_err(|problem| problem.at(&file.pool.span))?;
    Ok(Layout::new(file, board.clone(), Origin::Drawn, drawn))
}

fn paste(
    file: &DraftFile,
    format: &FormatRules,
    map: &Spanned<String>,
    board: &Board,
    report: &mut Report,
) -> Option<Layout> {
    let galaxy = Galaxy::read(map, MapUse::Draft, report)?;
    let Cut { board, mut pieces, turn } = report.take_at(&map.span, galaxy.cut(board))?;
    let pasted =
        PastedMap { text: map.value.clone(), spread: slices::spread(&pieces.slices), turn };
    for tile in slices::tiles(&pieces.slices).chain(pieces.fixed.iter().copied()) {
        report_excluded(file, &map.span.holding(tile), report);
    }
    report.extend(doubts_about(&galaxy, file).map(|notice| notice.at(&map.span)));
    if format.is_balanced {
        let spare = spare_tiles(file, &pieces.fixed);
        pieces.exchanges = balance::balance(&mut pieces.slices, Effort::Fallbacks(&spare));
    }
    let mut layout =
        Layout { pasted: Some(pasted), ..Layout::new(file, board, Origin::Pasted, pieces) };
    if !matches!(galaxy.0[0], MapCell::System(tile) if tile.number == MECATOL_REX) {
        layout.centre = galaxy.turned(turn).0.swap_remove(0);
    }
    Some(layout)
}

fn doubts_about(galaxy: &Galaxy, file: &DraftFile) -> impl Iterator<Item = Diagnostic> {
    let has_no_centre = matches!(galaxy.0[0], MapCell::Home | MapCell::Unused);
    let no_centre = has_no_centre.then(|| {
        Diagnostic::notice("this map has no tile in its centre")
            .hint("for Mecatol Rex, leave out the first entry")
    });
    let tiles = galaxy.systems().map(|(_, tile)| tile).filter(|tile| tile.tier.is_some());
    let foreign: Vec<u16> = tiles
        .filter(|tile| !file.pool.tile_sets.contains(&tile.set))
        .map(|tile| tile.number)
        .collect();
    let foreign = (!foreign.is_empty()).then(|| {
        let message =
            format!("this map holds tiles that are not in the draft's sets: {}", list(foreign));
        Diagnostic::notice(message).hint("check that the group has them")
    });
    no_centre.into_iter().chain(foreign)
}
