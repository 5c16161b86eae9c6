//! One game that was tracked with TI Assistant.

mod agendas;
mod date;
mod export;
mod ledger;
mod replay;
mod result;

use serde_json::Value;

use self::export::{AssistantExport, GameSetup};
use self::replay::Replay;
use self::result::PlayedTable;
use super::game::{ImportedGame, ImportedPlayer, Names, Tracker};
use super::{Choices, damaged, map, typed};
use crate::catalog::factions::FactionId;
use crate::diagnostic::{Diagnostic, Report};
use crate::hash::stable_hash;
use crate::model::config::Config;
use crate::model::stated::Mode;
use crate::text::{join, list};

pub fn read(
    export: &Value,
    choices: &Choices,
    config: &Config,
    report: &mut Report,
) -> Result<ImportedGame, Diagnostic> {
    // The rest of an expired game may be gone too.
    if export["actionLog"].as_array().is_none_or(Vec::is_empty) {
        let message = "this game's log is empty: it has expired, or the game has not begun";
        let hint = "TI Assistant deletes a log 30 days after the game was set up; \
            enter an older game by hand, or with the site's form";
        return Err(Diagnostic::error(message).hint(hint));
    }
    let export: AssistantExport = typed("this export", export)?;
    let AssistantExport { data: setup, timers, action_log: log } = &export;
    if !(2..=8).contains(&setup.factions.len()) || setup.speaker >= setup.factions.len() {
        return Err(damaged("this export", "it needs 2 to 8 factions, and a speaker among them"));
    }
    let seats: Vec<FactionId> = setup
        .factions
        .iter()
        .map(|seat| config.factions.resolve(&seat.id))
        .collect::<Result<_, _>>()?;
    let names = player_names(setup, &seats, &choices.names, config)?;
    let table =
        PlayedTable { export: &export, factions: &config.factions, seats: &seats, names: &names };
    let (replay, places) = table.finish(report)?;
    let speaker = table.first_speaker();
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
            faction: Some(seats[seat]),
            place: places[seat],
            points: replay.ledger.total(seat).try_into().ok(),
            turn: Some((seat + seats.len() - speaker) % seats.len() + 1),
            scores: (1..=rounds).map(|round| replay.ledger.total_after(seat, round)).collect(),
            scorings: Some(replay.ledger.scorings[seat].clone()),
            cards: (0..rounds).map(hand).collect(),
            ..ImportedPlayer::default()
        }
    };
    // A later export of the same game starts with the same entry.
    let identity = format!("{} {}", log[log.len() - 1].timestamp_millis, seats.len());
    Ok(ImportedGame {
        tracker: Tracker::Assistant,
        id: format!("{:012x}", stable_hash(identity.as_bytes()) >> 16),
        posted_as: None,
        date: choices.date.map_or_else(|| date::played_on(log, report), Ok)?,
        mode: if table.is_alliance() { Mode::Teams } else { Mode::FreeForAll },
        goal: setup.options.victory_points,
        minutes: timers["game"]
            .as_f64()
            .map(|seconds| (seconds / 60.0).round() as u32)
            .filter(|&minutes| minutes > 0),
        title: None,
        rounds: Some(rounds),
        is_rated: true,
        tags: Vec::new(),
        notes: String::new(),
        // As it was set up. The app also keeps one that is changed in play, without the lanes' rotations.
        map: setup
            .options
            .map_string
            .as_deref()
            .and_then(|text| map::checked(text, "the game", report)),
        players: names.iter().enumerate().map(player).collect(),
    })
}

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
