//! News of the standings and of events. Their tables are made anew for each game, so the size of
//! those is limited, which keeps the cost linear.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::tiding::Tiding;
use crate::league::League;
use crate::model::config::Config;
use crate::model::game::{Game, GameId, GroupId, Seat};
use crate::model::stage::{StageKind, games_planned, is_grand};
use crate::stats::events;
use crate::stats::ladder::leaders;
use crate::stats::past_ranks::RankHistory;

const MOST_RANKED: usize = 250;
const MOST_EVENT_GAMES: usize = 120;
/// With fewer, a lead says little.
const LEAST_EVENT_GAMES: usize = 3;
/// Neighbours trade places all the time.
const LEAST_CLIMB: usize = 2;

pub fn in_standings(id: GameId, league: &League, history: &RankHistory) -> Vec<Tiding> {
    let game = &league.games[id];
    if !game.is_rated || history.count_before(id.next()) > MOST_RANKED {
        return Vec::new();
    }
    let [before, after] = [id, id.next()].map(|moment| history.before(moment, id));
    // The holder may have retired with the game before.
    let has_retiree = |&last: &GameId| {
        league.games[last].seats.iter().any(|seat| league.players[seat.player].is_retired)
    };
    let holder = match id.0.checked_sub(1).map(GameId).filter(has_retiree) {
        Some(last) => history.before(id, last).leader(),
        None => before.leader(),
    };
    let leader = after.leader().filter(|&leader| Some(leader) != holder);
    let throne = leader.map(|player| Tiding::Throne { player, from: holder });
    let climb = |seat: &Seat| {
        let (from, to) = before.of(seat.player).zip(after.of(seat.player))?;
        (from >= to + LEAST_CLIMB && Some(seat.player) != leader).then_some((seat.player, from, to))
    };
    let mut climbs: Vec<_> = game.seats.iter().filter_map(climb).collect();
    climbs.sort_by_key(|&(_, from, to)| (Reverse(from - to), to));
    let climbs =
        climbs.into_iter().map(|(one, from, to)| Tiding::Climb { players: vec![one], from, to });
    throne.into_iter().chain(climbs).collect()
}

pub fn in_event(id: GameId, league: &League, config: &Config) -> Option<Tiding> {
    let event = league.games[id].event?;
    let all = &league.events.all[event].games;
    let so_far = &all[..all.partition_point(|&one| one <= id)];
    if so_far.len() > MOST_EVENT_GAMES {
        return None;
    }
    let games: Vec<&Game> = so_far.iter().map(|&one| &league.games[one]).collect();
    let (game, earlier) = games.split_last()?;
    let finals = earlier.iter().copied().filter(|game| is_final(game));
    if is_final(game) {
        return Some(of_final(event, game, finals));
    }
    // After a final, the table no longer decides anything.
    if earlier.len() < LEAST_EVENT_GAMES || finals.count() > 0 {
        return None;
    }
    let leader = |games: &[&Game]| {
        let table = events::table(games, &BTreeSet::new(), config.rules_of(event), league);
        <[_; 1]>::try_from(leaders(&table).collect::<Vec<_>>()).ok().map(|[leader]| leader)
    };
    let (from, player) = (leader(earlier), leader(&games)?);
    (from != Some(player)).then_some(Tiding::EventLead { event, player, from })
}

/// A final of several games is won with most of those that its stage says it has.
fn of_final<'a>(event: GroupId, game: &Game, earlier: impl Iterator<Item = &'a Game>) -> Tiding {
    let (stage, winner) = (stage_of(game), game.seats[0].entrant);
    let own: Vec<&Game> =
        earlier.filter(|one| is_grand(stage_of(one)) == is_grand(stage)).collect();
    let has_won = |one: &&&Game| one.winners().iter().any(|seat| seat.entrant == winner);
    let is_decided = match games_planned(stage) {
        Some(planned) => own.iter().filter(has_won).count() == planned / 2,
        None => own.is_empty() && !stage.contains(|c: char| c.is_ascii_digit()),
    };
    Tiding::Final { event, is_grand: is_grand(stage), game: (!is_decided).then_some(own.len() + 1) }
}

fn stage_of(game: &Game) -> &str {
    game.facts.stage.as_deref().map_or("", String::as_str)
}

fn is_final(game: &Game) -> bool {
    StageKind::of(stage_of(game)) == StageKind::Final
}
