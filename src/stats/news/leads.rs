//! News of the standings and of events. Their tables are made anew for each game, so the size of
//! those is limited, which keeps the cost linear.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::tiding::Tiding;
use crate::league::League;
use crate::model::config::Config;
use crate::model::game::{Game, GameId};
use crate::model::stage::StageKind;
use crate::stats::events;
use crate::stats::ladder::leaders;
use crate::stats::past_ranks::RankHistory;

const MOST_RANKED: usize = 250;
const MOST_EVENT_GAMES: usize = 120;
/// With fewer, a lead says little.
const LEAST_EVENT_GAMES: usize = 3;
/// Neighbours trade places all the time.
const LEAST_CLIMB: usize = 2;

pub fn in_standings(id: GameId, game: &Game, history: &RankHistory) -> Vec<Tiding> {
    if !game.is_rated || history.count_before(id.next()) > MOST_RANKED {
        return Vec::new();
    }
    let [before, after] = [id, id.next()].map(|moment| history.before(moment, id));
    let leader = after.leader().filter(|_| after.leader() != before.leader());
    let throne = leader.map(|player| Tiding::Throne { player, from: before.leader() });
    let climbs = game.seats.iter().filter_map(|seat| {
        let (from, to) = before.of(seat.player).zip(after.of(seat.player))?;
        (from >= to + LEAST_CLIMB && Some(seat.player) != leader).then_some((seat.player, from, to))
    });
    let climb = climbs.min_by_key(|&(_, from, to)| (Reverse(from - to), to));
    throne
        .into_iter()
        .chain(climb.map(|(player, from, to)| Tiding::Climb { player, from, to }))
        .collect()
}

pub fn in_event(id: GameId, league: &League, config: &Config) -> Option<Tiding> {
    let event = league.games[id].event?;
    let stage_of = |game: &'_ Game| game.facts.stage.as_deref().cloned().unwrap_or_default();
    let is_final = |game: &Game| StageKind::of(&stage_of(game)) == StageKind::Final;
    let all = &league.events.all[event].games;
    let so_far = &all[..all.partition_point(|&one| one <= id)];
    if so_far.len() > MOST_EVENT_GAMES {
        return None;
    }
    let games: Vec<&Game> = so_far.iter().map(|&one| &league.games[one]).collect();
    let (game, earlier) = games.split_last()?;
    // After a final, the table no longer decides anything.
    if earlier.iter().any(|game| is_final(game)) {
        return None;
    }
    if is_final(game) {
        let is_one_of_several = stage_of(game).contains(|c: char| c.is_ascii_digit());
        return (!is_one_of_several).then_some(Tiding::Final { event });
    }
    let leader = |games: &[&Game]| {
        let table = events::table(games, &BTreeSet::new(), config.rules_of(event), league);
        <[_; 1]>::try_from(leaders(&table).collect::<Vec<_>>()).ok().map(|[leader]| leader)
    };
    let (from, player) = leader(earlier).zip(leader(&games))?;
    (from != player && earlier.len() >= LEAST_EVENT_GAMES).then_some(Tiding::EventLead {
        event,
        player,
        from,
    })
}
