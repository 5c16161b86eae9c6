//! What a draw has to work with, and what it gives.

use super::rng::Dice;
use crate::catalog::Set;
use crate::catalog::board::Board;
use crate::catalog::tiles::{Back, Tile, TileFeature};
use crate::content::draft_file::{Guarantee, MiltySettings};
use crate::diagnostic::Diagnostic;
use crate::draft::formats::{FixedRules, FormatRules};
use crate::draft::repairing::exchange::Exchange;
use crate::draft::slices::Slice;
use crate::text::join;

/// How a format comes by its tiles.
pub trait Dealer {
    /// Whether there are enough, which is quick to tell. `draw` may count on it.
    fn check(&self, supply: &Supply) -> Result<(), Diagnostic>;

    fn quantities(&self, supply: &Supply) -> Quantities;

    fn draw(&self, supply: &Supply, dice: &mut Dice) -> Result<Drawn, Diagnostic>;
}

/// What a dealer sets out to deal. Each array has an entry for each `TileFeature`.
pub struct Quantities {
    pub slices: usize,
    pub minimums: [usize; 3],
    /// How many the pool has on tiles that it can deal.
    pub held: [usize; 3],
    /// How many it has places for, and the setting that limits them.
    pub room: [(usize, String); 3],
}

impl Quantities {
    pub fn spare(&self, supply: &Supply) -> usize {
        self.slices.saturating_sub(supply.board.seats.len())
    }

    /// How many wormholes there are places for, with one in a slice.
    pub fn wormhole_room(&self, supply: &Supply) -> usize {
        self.slices + supply.fixed_cells()
    }
}

#[derive(Clone, Copy)]
pub struct Supply<'a> {
    pub board: &'a Board,
    pub tiles: &'a [&'static Tile],
    /// The homes of minor factions, if they are the fixed tiles.
    pub minors: &'a [&'static Tile],
    pub settings: &'a MiltySettings,
    pub fixed_rules: &'a FixedRules,
    pub guarantees: &'a [Guarantee],
    /// It is drawn only to see which guarantee stands in the way, and so gives up sooner.
    pub is_trial: bool,
}

impl<'a> Supply<'a> {
    pub fn new(
        board: &'a Board,
        tiles: &'a [&'static Tile],
        settings: &'a MiltySettings,
        format: &'a FormatRules,
    ) -> Self {
        let fixed_rules = &format.fixed;
        Self { board, tiles, minors: &[], settings, fixed_rules, guarantees: &[], is_trial: false }
    }

    /// How many of a dealer's usual `most` tries it gets.
    pub fn tries(&self, most: usize) -> usize {
        if self.is_trial { most / 20 } else { most }
    }

    pub fn included(&self) -> Vec<&'static Tile> {
        let is_included = |tile: &&'static Tile| self.guarantees.contains(&Guarantee::Tile(tile));
        self.tiles.iter().copied().filter(is_included).collect()
    }

    pub fn minimum(&self, wanted: TileFeature) -> Option<usize> {
        self.guarantees.iter().find_map(|guarantee| match *guarantee {
            Guarantee::AtLeast(feature, least) if feature == wanted => Some(least),
            _ => None,
        })
    }

    /// How many of a feature one slice can hold, and the setting behind that, given the format's own.
    pub fn most_in_slice(&self, feature: TileFeature, own: (usize, String)) -> (usize, String) {
        let is_kept_far = feature == TileFeature::Legendary && self.board.keeps_legendaries_far;
        match (0..self.board.parts.len()).filter(|&part| self.board.is_far(part)).count() {
            far if is_kept_far && far < own.0 => {
                (far, Guarantee::NoLegendaryBesideHome.to_string())
            }
            _ => own,
        }
    }

    pub fn stock(&self, back: Back) -> Vec<&'static Tile> {
        self.tiles.iter().copied().filter(|tile| tile.back == back).collect()
    }

    /// A hint. It gives the whole list, since `tile_sets` replaces `sets` for tiles.
    pub fn way_to_more_tiles(&self) -> String {
        let has = |set: Set| self.tiles.iter().any(|tile| tile.set == set);
        let boxes = &Set::SPELLINGS[..4];
        let Some(next) = boxes.iter().find(|(_, set)| !has(*set)) else {
            return "exclude fewer tiles".into();
        };
        let names = || boxes.iter().filter(|&one| has(one.1) || one == next).map(|(name, _)| name);
        let (in_file, as_flag) = (join(names(), ", "), join(names(), ","));
        format!("add a set, as in `tile_sets: [{in_file}]` (`--tile-sets {as_flag}`)")
    }

    /// How many fixed tiles come from `tiles`.
    pub fn fixed_cells(&self) -> usize {
        if self.board.has_minor_factions { 0 } else { self.board.fixed.len() }
    }

    /// How many red tiles the whole map should have.
    pub fn map_reds(&self) -> usize {
        let share = self.board.adjacent.len() * self.fixed_rules.reds_in_thirty;
        self.board.map_reds.unwrap_or((share + 15) / 30)
    }
}

#[derive(Default)]
pub struct Drawn {
    pub slices: Vec<Slice>,
    /// One for each of the board's fixed cells.
    pub fixed: Vec<&'static Tile>,
    /// How the slices were balanced.
    pub exchanges: Vec<Exchange>,
    /// How many seatings the map was found fair in, if it was tried in them all.
    pub seatings: Option<usize>,
}
