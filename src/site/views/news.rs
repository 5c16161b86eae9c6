//! The news in sentences, and a player's honours.

use serde::Serialize;
use tera::Value;

use super::charts::axis;
use crate::format::{duration, percent};
use crate::model::competitor::Roster;
use crate::model::game::{Game, GameId, GroupId, PlayerId};
use crate::site::Site;
use crate::stats::news::Tiding;
use crate::stats::records::{Feat, LEAST_GAMES};
use crate::text::{count, list, ordinal};

const MOST_HONOURS: usize = 6;

#[derive(Serialize)]
pub struct NewsLine {
    kind: &'static str,
    pub text: String,
}

pub fn news(site: &Site, id: GameId) -> Vec<NewsLine> {
    let game = &site.project.league.games[id];
    let line =
        |tiding: &Tiding| NewsLine { kind: tiding.kind().0, text: sentence(site, game, tiding) };
    site.news.of(id).iter().map(line).collect()
}

fn sentence(site: &Site, game: &Game, tiding: &Tiding) -> String {
    let project = &site.project;
    let name = |id: PlayerId| project.name(id);
    let winners = || list(game.winners().iter().map(|seat| name(seat.player)));
    let event_name = |id: GroupId| &project.league.events.all[id].name;
    match *tiding {
        Tiding::Throne { player, from: Some(from) } => {
            format!("{} took the throne from {}.", name(player), name(from))
        }
        Tiding::Throne { player, from: None } => format!("{} took the throne.", name(player)),
        Tiding::Climb { player, from, to } => {
            let [from, to] = [from, to].map(ordinal);
            format!("{} climbed from {from} to {to} in the standings.", name(player))
        }
        Tiding::EventLead { event, player, from } => {
            format!("{} took the lead of {} from {}.", name(player), event_name(event), name(from))
        }
        Tiding::Final { event } => format!("{} won the final of {}.", winners(), event_name(event)),
        Tiding::FirstWin { player, attempt } => {
            format!("{}'s first win, in their {} game.", name(player), nth(attempt))
        }
        Tiding::FactionsFirstWin { faction, attempt, .. } => {
            let faction = project.name(faction);
            format!("The group's first win with {faction}, at the {} attempt.", nth(attempt))
        }
        Tiding::FirstWinAs { player, faction, attempt } => {
            let (player, faction) = (name(player), project.name(faction));
            format!("{player}'s first win with {faction}, at the {} attempt.", nth(attempt))
        }
        Tiding::Streak { player, wins, is_record } => {
            let record = if is_record { ", a record" } else { "" };
            format!("{}'s {} win in a row{record}.", name(player), nth(wins))
        }
        Tiding::StreakEnded { player, wins } => {
            format!("{} ended {}'s run of {wins} wins.", winners(), name(player))
        }
        Tiding::DroughtEnded { player, games } => {
            format!("{}'s first win in {games} games.", name(player))
        }
        Tiding::NthWin { player, wins } => format!("{}'s {} win in all.", name(player), nth(wins)),
        Tiding::NthGame { ref players, games } => {
            format!("The {} game for {}.", nth(games), list(players.iter().map(|&id| name(id))))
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
    let is_old_enough = site.stats.forecast.is_some_and(|all| all.games > LEAST_GAMES);
    let held = site.records().iter().filter(|record| {
        let is_of_a_game = matches!(record.feat, Feat::LongestGame | Feat::ShortestGame);
        is_old_enough
            && !is_of_a_game
            && record.feat != Feat::LongestWait
            && record.holders.contains(&player)
    });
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
