//! Minor Factions: the homes of factions that nobody can pick, between the players' own.

use super::pool::exclusion;
use super::rng::Dice;
use crate::catalog::factions::{FactionId, Factions};
use crate::catalog::homes::HomeSystem;
use crate::catalog::tiles::{Hazard, Tile};
use crate::content::draft_file::DraftFile;
use crate::diagnostic::Diagnostic;

/// One for each player.
pub fn draw(
    file: &DraftFile,
    factions: &Factions,
    dice: &mut Dice,
) -> Result<Vec<&'static Tile>, Diagnostic> {
    let (pool, players) = (&file.pool, file.players.len());
    let (keleres, hosts) = factions.keleres_and_hosts();
    let is_named = |id: FactionId| file.named_factions().any(|named| named.value == id);
    let has_keleres = is_named(keleres) || pool.holds(factions, keleres);
    let is_needed = |id: FactionId| is_named(id) || (has_keleres && hosts.contains(&id));
    let is_owned = |tile: &Tile| {
        let mut sets = pool.tile_sets.iter().chain(&pool.faction_sets);
        sets.any(|&set| set == tile.set) && exclusion(file, tile).is_none()
    };
    let homes = FactionId::all(&factions.all).filter_map(|id| {
        // A gate alone is no system to take.
        let home =
            HomeSystem::of(&factions.all[id]).filter(|home| home.off_board_tile.is_none())?;
        Some((id, home.tile.and_then(Tile::numbered).filter(|tile| is_owned(tile))?))
    });
    // All are shuffled, so that pinning the factions that were drawn leaves the same ones first.
    let mut homes: Vec<_> = homes.collect();
    dice.shuffle(&mut homes);
    let mut drawn: Vec<&Tile> = Vec::new();
    for (_, tile) in homes.into_iter().filter(|&(id, _)| !is_needed(id)) {
        let could_clash = |other: &&Tile| other.has(Hazard::Anomaly) && tile.has(Hazard::Anomaly);
        if drawn.len() < players && !drawn.iter().any(could_clash) {
            drawn.push(tile);
        }
    }
    if drawn.len() < players {
        let message = format!(
            "{players} minor factions are needed, but only {} homes are free for them",
            drawn.len()
        );
        return Err(Diagnostic::error(message).hint("add a set to `sets`, or offer fewer factions"));
    }
    Ok(drawn)
}

pub fn owner(tile: &Tile, factions: &Factions) -> Option<FactionId> {
    let is_theirs =
        |home: &HomeSystem| [home.tile, home.off_board_tile].contains(&Some(tile.number));
    FactionId::all(&factions.all)
        .find(|&id| HomeSystem::of(&factions.all[id]).is_some_and(is_theirs))
}

/// Those who cannot be played because `fixed` holds a home that they need.
pub fn displaced(fixed: &[&Tile], factions: &Factions) -> Vec<FactionId> {
    let mut minors: Vec<FactionId> =
        fixed.iter().filter_map(|tile| owner(tile, factions)).collect();
    let (keleres, hosts) = factions.keleres_and_hosts();
    if hosts.iter().any(|host| minors.contains(host)) {
        minors.push(keleres);
    }
    minors
}
