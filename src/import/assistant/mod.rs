//! One game that was tracked with TI Assistant.

mod agendas;
mod export;
mod ledger;
mod replay;

use std::cmp::Reverse;

use jiff::Timestamp;
use serde_json::Value;

use self::export::{AssistantExport, GameSetup};
use self::replay::Replay;
use super::game::{ImportedGame, ImportedPlayer, Names};
use super::{damaged, typed};
use crate::catalog::factions::FactionId;
use crate::diagnostic::{Diagnostic, Report, Warning};
use crate::hash::stable_hash;
use crate::model::config::Config;
use crate::model::galaxy::Galaxy;
use crate::model::stated::Mode;
use crate::text::{clean, join, list};

pub fn read(
    export: &Value,
    names: &Names,
    config: &Config,
    report: &mut Report,
) -> Result<ImportedGame, Diagnostic> {
    let AssistantExport { data: setup, timers, action_log: log } = typed("this export", export)?;
    let (Some(newest), Some(oldest)) = (log.first(), log.last()) else {
        return Err(Diagnostic::error("this game has not begun: its log is empty").hint(FINISH_IT));
    };
    if !(2..=8).contains(&setup.factions.len()) || setup.speaker >= setup.factions.len() {
        return Err(damaged("this export", "it needs 2 to 8 factions, and a speaker among them"));
    }
    let seats: Vec<FactionId> = setup
        .factions
        .iter()
        .map(|seat| config.factions.resolve(&seat.id))
        .collect::<Result<_, _>>()?;
    let names = player_names(&setup, &seats, names, config)?;
    let mut replay = Replay::new(&config.factions, &seats, setup.speaker);
    let scores = |replay: &Replay| {
        let totals = names
            .iter()
            .enumerate()
            .map(|(seat, name)| format!("{name} {}", replay.ledger.total(seat)));
        format!("in round {}, the scores are {}", replay.ledger.round, join(totals, ", "))
    };
    for entry in log.iter().rev() {
        replay
            .apply(&entry.data)
            .map_err(|problem| problem.or(&format!("up to that entry, {}", scores(&replay))))?;
    }
    let places = places(&setup, &replay).map_err(|problem| problem.or(&scores(&replay)))?;
    let rounds = rounds_played(&replay);
    let player = |(seat, name): (usize, &String)| {
        let hand = |round: usize| {
            replay.cards[round]
                .iter()
                .filter(|(_, holder)| **holder == seat)
                .map(|(&card, _)| card)
                .collect()
        };
        ImportedPlayer {
            name: name.clone(),
            is_guest: false,
            faction: Some(seats[seat]),
            place: places[seat],
            team: 0,
            points: replay.ledger.total(seat).try_into().ok(),
            turn: Some((seat + seats.len() - setup.speaker) % seats.len() + 1),
            scores: (1..=rounds).map(|round| replay.ledger.total_after(seat, round)).collect(),
            scorings: Some(replay.ledger.scorings[seat].clone()),
            cards: (0..rounds).map(hand).collect(),
        }
    };
    let ended = Timestamp::from_millisecond(newest.timestamp_millis)
        .map_err(|error| damaged("this export", error))?;
    // A later export of the same game starts with the same entry.
    let identity = format!("{} {}", oldest.timestamp_millis, setup.factions.len());
    Ok(ImportedGame {
        tracker: "TI Assistant",
        id: format!("{:012x}", stable_hash(identity.as_bytes()) >> 16),
        date: jiff::tz::Offset::UTC.to_datetime(ended).date(),
        mode: if is_alliance(&setup) { Mode::Teams } else { Mode::FreeForAll },
        goal: setup.options.victory_points,
        minutes: timers["game"]
            .as_f64()
            .map(|seconds| (seconds / 60.0).round() as u32)
            .filter(|&minutes| minutes > 0),
        rounds: Some(rounds),
        is_rated: true,
        tag: None,
        notes: String::new(),
        map: setup.options.map_string.as_deref().and_then(|text| map(text, report)),
        players: names.iter().enumerate().map(player).collect(),
    })
}

const FINISH_IT: &str =
    "score the game to its end in TI Assistant and export it again, or enter it by hand";

fn player_names(
    setup: &GameSetup,
    seats: &[FactionId],
    names: &Names,
    config: &Config,
) -> Result<Vec<String>, Diagnostic> {
    let seats = setup.factions.iter().zip(seats);
    let found: Vec<_> = seats
        .map(|(seat, &id)| (id, names.of(seat.player_name.as_deref(), Some(id), config)))
        .collect();
    let unnamed: Vec<&str> = found
        .iter()
        .filter(|(_, name)| name.is_none())
        .map(|&(id, _)| &*config.factions.all[id].short)
        .collect();
    if !unnamed.is_empty() {
        let options = join(unnamed.iter().map(|faction| format!("--name \"{faction}=NAME\"")), " ");
        let message = format!("the export does not say who played {}", list(&unnamed));
        return Err(Diagnostic::error(message)
            .hint(format!("add these, with the players' names:\n{options}")));
    }
    found.into_iter().filter_map(|(_, name)| name).collect()
}

/// The app may have been taken on into a round in which nothing happened.
fn rounds_played(replay: &Replay) -> usize {
    let last = replay.ledger.round;
    let is_scored =
        replay.ledger.scorings.iter().flatten().any(|scoring| scoring.round == Some(last));
    last - usize::from(last > 1 && !is_scored && replay.cards[last - 1].is_empty())
}

fn is_alliance(setup: &GameSetup) -> bool {
    setup.options.game_variant.as_deref().is_some_and(|variant| variant.starts_with("alliance"))
}

/// For each seat. Exactly one side has to be at the goal.
fn places(setup: &GameSetup, replay: &Replay) -> Result<Vec<u8>, Diagnostic> {
    let mut sides = sides(setup)?;
    let goal = i32::from(setup.options.victory_points);
    let totals =
        |side: &[usize]| side.iter().map(|&seat| replay.ledger.total(seat)).collect::<Vec<_>>();
    let has_won = |side: &[usize]| match (&totals(side)[..], setup.options.game_variant.as_deref())
    {
        (&[a, b], Some("alliance-separate")) => {
            a.max(b) >= goal
                && a.min(b) >= setup.options.secondary_victory_points.map_or(goal, i32::from)
        }
        (totals, _) => totals.iter().sum::<i32>() >= goal,
    };
    match sides.iter().filter(|side| has_won(side)).count() {
        1 => {}
        0 => {
            let message = format!("this game is unfinished: nobody reaches the goal of {goal}");
            return Err(Diagnostic::error(message).hint(FINISH_IT));
        }
        _ => {
            let message = format!("several reach the goal of {goal}, so the winner is not known");
            return Err(Diagnostic::error(message)
                .hint("correct it in TI Assistant and export it again, or enter it by hand"));
        }
    }
    sides.sort_by_key(|side| {
        let first = side.iter().map(|&seat| replay.tie_break(seat)).min();
        (!has_won(side), Reverse(totals(side).iter().sum::<i32>()), first)
    });
    let place = |seat| sides.iter().take_while(|side| !side.contains(&seat)).count() as u8 + 1;
    Ok(replay.ledger.seats().map(place).collect())
}

fn sides(setup: &GameSetup) -> Result<Vec<Vec<usize>>, Diagnostic> {
    let partner =
        |seat: usize| setup.factions.get(seat)?.alliance_partner.filter(|&other| other != seat);
    let mut sides = Vec::new();
    for seat in 0..setup.factions.len() {
        match partner(seat).filter(|&other| partner(other) == Some(seat)) {
            _ if !is_alliance(setup) => sides.push(vec![seat]),
            Some(other) => sides.extend((seat < other).then(|| vec![seat, other])),
            None => {
                return Err(damaged(
                    "this export",
                    "it is an alliance game in which somebody has no partner",
                ));
            }
        }
    }
    Ok(sides)
}

/// As it was set up. The app also keeps one that is changed in play, without the lanes' rotations.
fn map(text: &str, report: &mut Report) -> Option<String> {
    // Without a map, the app fills the string with blanks.
    if text.split_whitespace().all(|entry| ["0", "-1", "18"].contains(&entry)) {
        return None;
    }
    let left_out = Galaxy::parse(text, &mut Vec::new())
        .map_err(|problem| problem.into_warning(Warning::UnreadValue, "the map is left out"));
    report.take(left_out).map(|_| clean(text).into_owned())
}
