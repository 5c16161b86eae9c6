//! The news in sentences, and a player's honours.

use serde::Serialize;
use tera::Value;

use super::charts::axis;
use crate::format::{duration, percent};
use crate::model::competitor::{Competitor, Roster};
use crate::model::game::{GameId, GroupId, PlayerId, Seat};
use crate::site::Site;
use crate::stats::news::Tiding;
use crate::stats::records::{Feat, LEAST_GAMES, Record};
use crate::text::{count, list, ordinal};

const MOST_HONOURS: usize = 6;

#[derive(Serialize)]
pub struct NewsLine {
    kind: &'static str,
    pub text: String,
}

pub fn news(site: &Site, id: GameId) -> Vec<NewsLine> {
    let line =
        |tiding: &Tiding| NewsLine { kind: tiding.kind().0, text: sentence(site, id, tiding) };
    site.news.of(id).iter().map(line).collect()
}

fn sentence(site: &Site, id: GameId, tiding: &Tiding) -> String {
    let (project, game) = (&site.project, &site.project.league.games[id]);
    let name = |id: PlayerId| project.name(id);
    let names = |ids: &[PlayerId]| list(ids.iter().map(|&id| name(id)));
    let winners = || list(game.winners().iter().map(|seat| name(seat.player)));
    let event_name = |id: GroupId| &project.league.events.all[id].name;
    // Unrated games are not counted, which needs saying only of those who have had one.
    let rated = |who: Competitor| {
        let career = site.stats.career(who);
        let games = career.games.partition_point(|&one| one < id);
        if games > career.steps_before(id) { "rated " } else { "" }
    };
    match *tiding {
        Tiding::Throne { player, from } => {
            let from = from.map(|from| format!(" from {}", name(from))).unwrap_or_default();
            match game.winners().iter().any(|seat| seat.player == player) {
                true => format!("{} took the throne{from}.", name(player)),
                false => format!("The throne passed{from} to {}.", name(player)),
            }
        }
        Tiding::Climb { ref players, from, to } => {
            let [from, to] = [from, to].map(ordinal);
            format!("{} climbed from {from} to {to} in the standings.", names(players))
        }
        Tiding::EventLead { event, player, from: Some(from) } => {
            format!("{} took the lead of {} from {}.", name(player), event_name(event), name(from))
        }
        Tiding::EventLead { event, player, from: None } => {
            format!("{} moved clear at the top of {}.", name(player), event_name(event))
        }
        Tiding::Final { event, is_grand, game: number } => {
            let scorer = |seat: &Seat| match seat.entrant == seat.player {
                true => name(seat.player).to_owned(),
                false => format!("{} (for {})", name(seat.player), name(seat.entrant)),
            };
            let part = number.map(|number| format!("game {number} of ")).unwrap_or_default();
            let (who, grand) =
                (list(game.winners().iter().map(scorer)), if is_grand { "grand " } else { "" });
            format!("{who} won {part}the {grand}final of {}.", event_name(event))
        }
        Tiding::FirstWin { player, attempt } => {
            let rated = rated(player.into());
            format!("{}'s first {rated}win, in their {} {rated}game.", name(player), nth(attempt))
        }
        Tiding::FactionsFirstWin { faction, attempt, .. } => {
            let (rated, faction) = (rated(faction.into()), project.name(faction));
            format!("The group's first {rated}win with {faction}, at the {} attempt.", nth(attempt))
        }
        Tiding::FirstWinAs { player, faction, attempt } => {
            let (rated, player, faction) =
                (rated(faction.into()), name(player), project.name(faction));
            format!("{player}'s first {rated}win with {faction}, at the {} attempt.", nth(attempt))
        }
        Tiding::Streak { ref players, wins, is_record } => {
            let record = if is_record { ", a record" } else { "" };
            format!("{}'s {} win in a row{record}.", names(players), nth(wins))
        }
        Tiding::StreakEnded { ref players, wins } => {
            format!("{} ended {}'s run of {wins} wins.", winners(), names(players))
        }
        Tiding::DroughtEnded { player, games } => {
            format!("{}'s first win in {games} {}games.", name(player), rated(player.into()))
        }
        Tiding::NthWin { player, wins } => {
            format!("{}'s {} {}win in all.", name(player), nth(wins), rated(player.into()))
        }
        Tiding::NthGame { ref players, games } => {
            let rated =
                players.iter().map(|&player| rated(player.into())).max().unwrap_or_default();
            format!("The {} {rated}game for {}.", nth(games), names(players))
        }
        Tiding::GroupsNthGame { games } => format!("The group's {} game.", nth(games)),
        Tiding::Rivalry { player, other, ahead, behind, deficit } => format!(
            "{} passed {} head to head, {ahead} to {behind}, after trailing by {deficit}.",
            name(player),
            name(other)
        ),
        Tiding::Upset { chance, is_record } => {
            let what = if is_record { "The biggest upset so far" } else { "An upset" };
            format!("{what}: {} won with a chance of {}.", winners(), odds(chance))
        }
        Tiding::Record { feat, player: Some(player), value } => {
            format!("{} set a record with {}.", name(player), mark(site, feat, value))
        }
        Tiding::Record { feat: Feat::WidestMargin, value, .. } => {
            format!("{} won by {value} points, the widest margin so far.", winners())
        }
        Tiding::Record { feat, value, .. } => {
            let which = if feat == Feat::LongestGame { "longest" } else { "shortest" };
            match feat {
                Feat::FewestRounds => format!("No game before was over in {}.", rounds(value)),
                _ => format!("The {which} game so far, at {}.", duration(value)),
            }
        }
    }
}

fn nth(number: usize) -> String {
    const WORDS: [&str; 10] = [
        "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth",
        "tenth",
    ];
    WORDS.get(number.wrapping_sub(1)).map_or_else(|| ordinal(number), |&word| word.into())
}

fn odds(chance: f64) -> String {
    if chance < 0.01 { "under 1%".into() } else { percent(chance, 0) }
}

fn rounds(value: f64) -> String {
    count(value as usize, "round")
}

/// What a player's record consists of.
fn mark(site: &Site, feat: Feat, value: f64) -> String {
    let axis = axis(Roster::Players, site.project.config.rank_by);
    let (figure, shown) = (axis.title.to_lowercase(), (axis.value)(value));
    match feat {
        Feat::HighestRating => format!("the highest {figure}, {shown}"),
        Feat::BiggestGain => format!("the biggest gain in {figure}, +{shown}"),
        Feat::WinStreak => format!("the most wins in a row, {value}"),
        Feat::BiggestUpset => format!("the biggest upset, from a chance of {}", odds(value)),
        Feat::WidestMargin => {
            format!("the widest winning margin, {}", count(value as usize, "point"))
        }
        _ => format!("the quickest win, in {}", rounds(value)),
    }
}

#[derive(Serialize)]
pub struct Honour<'a> {
    text: String,
    game: &'a Value,
}

/// The records that they hold, and then their firsts.
pub fn honours(site: &Site, player: PlayerId) -> Vec<Honour<'_>> {
    if site.project.is_guest(player) {
        return Vec::new();
    }
    let is_old_enough = site.stats.forecast.is_some_and(|all| all.games > LEAST_GAMES);
    let is_an_honour = |record: &Record| match record.feat {
        Feat::LongestGame | Feat::ShortestGame | Feat::LongestWait => false,
        Feat::WidestMargin => record.value > 1.0,
        _ => true,
    };
    let held = site.records().iter().filter(|record| record.holders.contains(&player));
    let held = held.filter(|record| is_old_enough && is_an_honour(record));
    let held = held.map(|record| {
        (0, record.game, format!("Holds the record for {}", mark(site, record.feat, record.value)))
    });
    let firsts = site.news.firsts(player).iter().map(|(game, tiding)| match *tiding {
        Tiding::FactionsFirstWin { faction, .. } => {
            (2, *game, format!("First in the group to win with {}", site.project.name(faction)))
        }
        Tiding::Throne { .. } => (1, *game, "First took the throne".into()),
        _ => (1, *game, "First win".into()),
    });
    let mut all: Vec<(u8, GameId, String)> = held.chain(firsts).collect();
    all.sort_by_key(|&(order, ..)| order);
    all.truncate(MOST_HONOURS);
    all.into_iter().map(|(_, game, text)| Honour { text, game: site.game_link(game) }).collect()
}
