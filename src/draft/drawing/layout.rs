//! The slices on offer: drawn from the seed, cut from a pasted map, or pinned.

use serde::Serialize;

use super::cores::{self, Core};
use super::lineup::dice;
use super::pasting::Cut;
use super::pool::{box_tiles, report_excluded, spare_tiles, tile_pool};
use super::rng::{Dice, Purpose};
use super::supply::{Dealer, Drawn, Supply};
use super::variant::{Variant, dealer};
use super::{balance, fixed_tiles, guarantees, minors, pinned_tiles};
use crate::catalog::Set;
use crate::catalog::board::Board;
use crate::catalog::factions::{FactionId, Factions};
use crate::catalog::tiles::{MECATOL_REX, Tile};
use crate::content::draft_file::{DraftFile, Guarantee};
use crate::diagnostic::{Diagnostic, Report, Spanned, Warning};
use crate::draft::formats::FormatRules;
use crate::draft::repairing::exchange::{Effort, Exchange};
use crate::draft::slices::{self, HalfPoints, Slice};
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
            pool: box_tiles(file, &fixed),
            slices,
            fixed,
            origin,
            pasted: None,
            exchanges,
            seatings,
        }
    }

    /// The fixed tiles, less a pasted centre.
    pub fn fixed_around_centre(&self) -> &[&'static Tile] {
        &self.fixed[..self.board.fixed.iter().filter(|&&cell| cell > 0).count()]
    }

    pub fn cores(&self) -> Vec<Core> {
        cores::of(&self.board, &self.fixed)
    }

    /// Those who cannot be played, because a minor faction has a home that they need.
    pub fn displaced(&self, factions: &Factions) -> Vec<FactionId> {
        match self.board.has_minor_factions {
            true => minors::displaced(&self.fixed, factions),
            false => Vec::new(),
        }
    }

    /// The whole map, with `slices` in seat order.
    pub fn galaxy(&self, slices: &[Slice]) -> Galaxy {
        Galaxy::seated(&self.board, &self.centre, slices, &self.fixed)
    }
}

pub fn lay_out(
    file: &DraftFile,
    variant: &Variant,
    factions: &Factions,
    report: &mut Report,
) -> Option<Layout> {
    let (format, board) = (variant.format, &variant.board);
    let errors = report.errors();
    for guarantee in &file.guarantees {
        if let Guarantee::Tile(tile) = guarantee.value {
            report_excluded(file, &guarantee.span.holding(tile), report);
        }
    }
    if report.errors() > errors {
        return None;
    }
    let draw_from = |tiles: &[&'static Tile]| draw(file, variant, factions, tiles, None);
    let derive = |report: &mut Report| match &file.map {
        Some(map) => paste(file, format, map, board, report),
        None => report.take(draw_from(&tile_pool(file, &[]))),
    };
    let Some(written) = &file.slices else {
        let Some(fixed) = &file.fixed else { return derive(report) };
        let problem = Diagnostic::error("`fixed` is pinned, but `slices` is not").at(&fixed.span);
        return report
            .take(Err(problem.hint(file.hint("put `slices` back", "delete `fixed` too"))));
    };
    let slices = pinned_tiles::slices(file, format, written, board, report);
    let fixed = match &file.fixed {
        Some(written) => Some(pinned_tiles::fixed(file, written, board, report)?),
        None => None,
    };
    let slices = slices?;
    // `draft new` pins what it drew. Deriving the same tiles again recovers how they came about.
    let is_same = |derived: &Layout| {
        derived.slices == slices
            && fixed.as_ref().is_none_or(|fixed| fixed == derived.fixed_around_centre())
    };
    let derived = if file.map.is_some() { derive(report) } else { derive(&mut Report::default()) };
    // Content of format 1 may list `ds` in `tile_sets`, where it added no tile.
    let without_ds = || {
        let has_ds = file.map.is_none() && file.pool.tile_sets.contains(&Set::Ds);
        has_ds.then(|| draw_from(&spare_tiles(file, &[])).ok())?
    };
    if let Some(derived) = derived.filter(is_same).or_else(|| without_ds().filter(is_same)) {
        return Some(derived);
    }
    if let Some(map) = &file.map {
        report.add(
            Diagnostic::warning(
                Warning::IgnoredSetting,
                "`map` is not used, because `slices` pins other slices",
            )
            .at(&map.span)
            .hint(file.hint("delete `map`", "delete `slices` to use the map")),
        );
    }
    if fixed.is_none() && !board.fixed.is_empty() {
        return report.take(draw(file, variant, factions, &tile_pool(file, &[]), Some(slices)));
    }
    let pinned = Drawn { slices, fixed: fixed.unwrap_or_default(), ..Drawn::default() };
    Some(Layout::new(file, board.clone(), Origin::Pinned, pinned))
}

/// Everything, or only the fixed tiles around `pinned` slices.
fn draw(
    file: &DraftFile,
    Variant { format, board }: &Variant,
    factions: &Factions,
    tiles: &[&'static Tile],
    pinned: Option<Vec<Slice>>,
) -> Result<Layout, Diagnostic> {
    let settings = file.guarantees.first().map(|first| &first.span).or(file.milty.span.as_ref());
    let at_the_pool = |problem: Diagnostic| match settings {
        Some(settings) => problem.at(&file.pool.span).also_at(settings),
        None => problem.at(&file.pool.span),
    };
    let mut tile_dice = dice(file, if pinned.is_some() { Purpose::Fixed } else { Purpose::Tiles })?;
    let minors = match board.has_minor_factions {
        true => {
            minors::draw(file, factions, &mut dice(file, Purpose::Fixed)?).map_err(at_the_pool)?
        }
        false => Vec::new(),
    };
    let guarantees = &file.guaranteed();
    let supply =
        Supply { minors: &minors, guarantees, ..Supply::new(board, tiles, &file.milty, format) };
    let (origin, drawn) = match pinned {
        Some(slices) => (Origin::Pinned, fixed_tiles::around(&supply, slices, &mut tile_dice)),
        None => (Origin::Drawn, deal(dealer(format), &supply, &mut tile_dice)),
    };
    Ok(Layout::new(file, board.clone(), origin, drawn.map_err(at_the_pool)?))
}

fn deal(dealer: &dyn Dealer, supply: &Supply, dice: &mut Dice) -> Result<Drawn, Diagnostic> {
    let can_draw = |guarantees: &[Guarantee]| {
        let board = &guarantees::laid_on(supply.board, guarantees);
        let trial = Supply { board, guarantees, is_trial: true, ..*supply };
        dealer.check(&trial).is_ok()
            && dealer.draw(&trial, &mut Dice::new(0, Purpose::Tiles)).is_ok()
    };
    dealer.check(supply)?;
    let drawn = dealer.draw(supply, dice);
    drawn.map_err(|problem| guarantees::too_tight(problem, supply.guarantees, can_draw))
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
    report.extend(notices_about(&galaxy, file).map(|notice| notice.at(&map.span)));
    if format.is_balanced {
        let spare = box_tiles(file, &pieces.fixed);
        pieces.exchanges = balance::balance(&mut pieces.slices, Effort::Fallbacks(&spare));
    }
    let mut layout =
        Layout { pasted: Some(pasted), ..Layout::new(file, board, Origin::Pasted, pieces) };
    if !matches!(galaxy.0[0], MapCell::System(tile) if tile.number == MECATOL_REX) {
        layout.centre = galaxy.turned(turn).0.swap_remove(0);
    }
    Some(layout)
}

fn notices_about(galaxy: &Galaxy, file: &DraftFile) -> impl Iterator<Item = Diagnostic> {
    let has_no_centre = matches!(galaxy.0[0], MapCell::Home | MapCell::Unused);
    let no_centre = has_no_centre.then(|| {
        Diagnostic::notice("this map has no tile in its centre")
            .hint("for Mecatol Rex, leave out the first entry")
    });
    let tiles = galaxy.systems().map(|(_, tile)| tile).filter(|tile| tile.tier.is_some());
    let foreign: Vec<u16> =
        tiles.filter(|tile| !file.has_tile(tile)).map(|tile| tile.number).collect();
    let foreign = (!foreign.is_empty()).then(|| {
        let message =
            format!("this map holds tiles that are not in the draft's sets: {}", list(foreign));
        Diagnostic::notice(message).hint("check that the group has them")
    });
    no_centre.into_iter().chain(foreign)
}
