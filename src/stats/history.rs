//! What a new draft can take from the games so far.

use super::Stats;
use super::career::FIRST_RATING;
use crate::catalog::factions::FactionId;
use crate::league::League;
use crate::model::game::PlayerId;

/// Those of each game, rated or not, from the latest back.
pub fn latest_factions(league: &League) -> impl Iterator<Item = Vec<FactionId>> {
    league
        .games
        .iter()
        .rev()
        .map(|game| game.seats.iter().filter_map(|seat| seat.faction).collect())
}

/// In rated games.
pub fn won_with(league: &League, stats: &Stats, player: PlayerId) -> Vec<FactionId> {
    let seats = stats
        .career(player)
        .steps
        .iter()
        .filter_map(|step| league.games[step.game].seat_of(player));
    let mut factions: Vec<_> =
        seats.filter(|seat| seat.place == 1).filter_map(|seat| seat.faction).collect();
    factions.sort_unstable();
    factions.dedup();
    factions
}

/// In whole points, as the site shows it. Without a rated game, a player counts as average.
pub fn skill(stats: &Stats, player: Option<PlayerId>) -> i64 {
    let rated = player.filter(|&id| !stats.career(id).steps.is_empty());
    rated.map_or(FIRST_RATING, |id| stats.players.skills.estimate(id.into()).value).round() as i64
}
