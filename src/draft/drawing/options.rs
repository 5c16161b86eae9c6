//! The settings that a draft can be drawn with, for the form that starts one.

use serde::Serialize;

use super::supply::Supply;
use super::variant::{self, Variant};
use super::{guarantees, lineup, pool};
use crate::catalog::Set;
use crate::catalog::board::{Board, BoardName};
use crate::catalog::tiles::Tile;
use crate::content::draft_file::MiltySettings;
use crate::draft::formats::{self, FactionOffer};
use crate::draft::repairing::faults::Shortage;
use crate::model::format::Format;

/// Discordant Stars and a site's own factions only add to these, so they go with any of them.
const TILE_SETS: [(&str, &[Set]); 4] = [
    ("base", &[Set::Base]),
    ("base, pok", &[Set::Base, Set::Pok]),
    ("base, te", &[Set::Base, Set::Te]),
    ("base, pok, te", &[Set::Base, Set::Pok, Set::Te]),
];

/// For each `TileFeature`, the highest minimum that the form offers.
const HIGHEST_MINIMUMS: [usize; 3] = [3, 3, 2];

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Possibility {
    pub players: usize,
    pub format: &'static str,
    pub sets: &'static str,
    pub board: BoardName,
    pub has_minors: bool,
    pub has_milty_settings: bool,
    pub highest_minimums: [usize; 3],
    /// How many wormholes of a kind make sure of a pair.
    pub pair_takes: usize,
    /// How many wormholes there are places for, with one in a slice.
    pub wormhole_room: usize,
    /// Without a ban round, and with one.
    factions_needed: [usize; 2],
    hyperlanes: usize,
    /// How many of those the sets lack.
    borrowed: usize,
}

pub fn possibilities() -> Vec<Possibility> {
    let mut all = Vec::new();
    for (name, sets) in TILE_SETS {
        let boxes = Boxes { name, sets, tiles: pool::tiles_in(sets) };
        for board in
            Board::all().iter().filter(|board| variant::has_pieces_for(board.seats.len(), sets))
        {
            let board = board.clone().laid_from(sets);
            for format in Format::NAMES {
                all.extend(
                    [false, true]
                        .into_iter()
                        .flat_map(|has_minors| boxes.possibility(format, &board, has_minors)),
                );
            }
        }
    }
    all
}

struct Boxes {
    name: &'static str,
    sets: &'static [Set],
    tiles: Vec<&'static Tile>,
}

impl Boxes {
    fn possibility(
        &self,
        (name, format): (&'static str, Format),
        board: &Board,
        has_minors: bool,
    ) -> Option<Possibility> {
        let (players, rules) = (board.seats.len(), formats::rules_of(format));
        rules.players.contains(&players).then_some(())?;
        let Variant { format, board } = Variant::new(rules, board, has_minors)?;
        let settings = &MiltySettings::default();
        let supply = Supply::new(&board, &self.tiles, settings, format);
        variant::dealer(format).check(&supply).ok()?;
        let quantities = variant::dealer(format).quantities(&supply);
        let highest = |feature: usize| {
            quantities.held[feature].min(quantities.room[feature].0).min(HIGHEST_MINIMUMS[feature])
        };
        let offered = |has_ban_round| match format.factions {
            FactionOffer::Pool => lineup::usual_pool_size(players, has_ban_round),
            // Each group then has one to ban.
            FactionOffer::Groups => 2 * players,
        };
        let minors = if has_minors { players } else { 0 };
        Some(Possibility {
            players,
            format: name,
            sets: self.name,
            board: board.name,
            has_minors,
            has_milty_settings: format.has_milty_settings,
            highest_minimums: std::array::from_fn(highest),
            pair_takes: guarantees::pair_takes(&supply, &quantities),
            wormhole_room: quantities.wormhole_room(&supply),
            factions_needed: [false, true].map(|has_ban_round| offered(has_ban_round) + minors),
            hyperlanes: board.hyperlanes.len(),
            borrowed: Shortage::on(&board, self.sets, false)
                .map_or(0, |short| short.needed - short.held),
        })
    }
}
