//! What a draw has to work with, and what it gives.

use super::exchange::Exchange;
use super::slices::Slice;
use crate::catalog::board::Board;
use crate::catalog::tiles::Tile;
use crate::content::draft_file::MiltySettings;

pub struct Supply<'a> {
    pub board: &'a Board,
    pub tiles: &'a [&'static Tile],
    pub settings: &'a MiltySettings,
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
