//! The settings that a draft can be drawn with, for the form that starts one.

use serde::Serialize;

use super::faults::Shortage;
use super::formats;
use super::supply::Supply;
use super::{lineup, pool};
use crate::catalog::board::PLAYER_COUNTS;
use crate::content::draft_file::DraftFile;
use crate::diagnostic::{Report, Source};
use crate::model::config::Config;
use crate::model::format::Format;
use crate::text::join;

/// Discordant Stars and a site's own factions only add factions, so they go with any of these.
const TILE_SETS: [&str; 4] = ["base", "base, pok", "base, te", "base, pok, te"];

#[derive(Serialize)]
pub struct Possibility {
    pub players: usize,
    pub format: &'static str,
    pub sets: &'static str,
    pub board: &'static str,
    hyperlanes: usize,
    /// How many of those the sets lack.
    borrowed: usize,
}

pub fn possibilities(config: &Config) -> Vec<Possibility> {
    let mut all = Vec::new();
    for players in PLAYER_COUNTS {
        for (format, _) in Format::NAMES {
            all.extend(
                TILE_SETS.into_iter().filter_map(|sets| possibility(config, players, format, sets)),
            );
        }
    }
    all
}

fn possibility(
    config: &Config,
    players: usize,
    format: &'static str,
    sets: &'static str,
) -> Option<Possibility> {
    let names = join((0..players).map(|number| format!("\"~{number}\"")), ", ");
    let source = Source::new("", format!("players: [{names}]\nformat: {format}\nsets: [{sets}]"));
    let report = &mut Report::default();
    let file = DraftFile::read("", &source, config, report)?;
    let rules = formats::rules_of(file.format);
    let board =
        lineup::board(&file, report)?.with_slices_of(rules.slice).laid_from(&file.pool.tile_sets);
    (rules.check)(&Supply {
        board: &board,
        tiles: &pool::tile_pool(&file, &[]),
        settings: &file.milty,
    })
    .ok()?;
    let borrowed =
        Shortage::on(&board, &file.pool.tile_sets).map_or(0, |short| short.needed - short.held);
    Some(Possibility {
        players,
        format,
        sets,
        board: "standard",
        hyperlanes: board.hyperlanes.len(),
        borrowed,
    })
}
