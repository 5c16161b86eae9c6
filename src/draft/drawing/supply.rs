//! What a draw has to work with, and what it gives.

use super::rng::Dice;
use crate::catalog::Set;
use crate::catalog::board::Board;
use crate::catalog::tiles::{Back, Tile};
use crate::content::draft_file::MiltySettings;
use crate::diagnostic::Diagnostic;
use crate::draft::formats::FixedRules;
use crate::draft::repairing::exchange::Exchange;
use crate::draft::slices::Slice;
use crate::text::join;

/// How a format comes by its tiles.
pub trait Dealer {
    /// Whether there are enough, which is quick to tell. `draw` may count on it.
    fn check(&self, supply: &Supply) -> Result<(), Diagnostic>;

    /// For each `TileFeature`, how many it could offer. None if it takes no minimums.
    fn features(&self, _: &Supply) -> Option<[usize; 3]> {
        None
    }

    fn draw(&self, supply: &Supply, dice: &mut Dice) -> Result<Drawn, Diagnostic>;
}

pub struct Supply<'a> {
    pub board: &'a Board,
    pub tiles: &'a [&'static Tile],
    /// The homes of minor factions, if they are the fixed tiles.
    pub minors: &'a [&'static Tile],
    pub settings: &'a MiltySettings,
    pub fixed_rules: &'a FixedRules,
}

impl Supply<'_> {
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
