//! The games in somebody's log of plays.

pub mod bg_stats;
pub mod geek;
mod log;
mod order;
mod seats;

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

use self::log::{FOURTH_EDITION, LoggedUnder, Play, PlayLog};
use self::seats::SeatReader;
use super::game::{ImportedGame, ImportedPlayer, Names, Tracker};
use super::left_out::{LeftOut, Omission};
use super::placing::{self, Marks};
use crate::diagnostic::{Diagnostic, Report, Warning};
use crate::limits;
use crate::model::config::Config;
use crate::model::date;
use crate::model::values::MOST_MINUTES;
use crate::text::{count, fold, quote, shorten};

/// Nobody plays more, and comparing any number would take long.
const MOST_PLAYS_IN_A_DAY: usize = 50;

pub fn games(
    log: PlayLog,
    names: &Names,
    config: &Config,
    report: &mut Report,
) -> Result<Vec<ImportedGame>, Diagnostic> {
    let PlayLog { tracker, plays, other_games } = log;
    let link = format!("log them under the game that is number {FOURTH_EDITION} on BoardGameGeek");
    let mut left_out = LeftOut::default();
    left_out.count(Omission::OtherGame, other_games.len());
    report.extend(
        other_editions(&other_games).map(|notice| notice.hint(format!("if they are, {link}"))),
    );
    let (logged, plays) = (plays.len(), without_repeats(plays));
    left_out.count(Omission::Repeated, logged - plays.len());

    let remedy = format!("correct it in {tracker} and import again, or type it into a games file");
    let (mut games, mut seats) = (Vec::new(), SeatReader::new(names, config));
    for play in &plays {
        match game(play, tracker, &mut seats, config, report)? {
            Ok(game) => games.push(game),
            Err(cause) => left_out.warn(&play.name(), cause, &remedy, report),
        }
    }
    left_out.sum_up(games.len(), report);
    if plays.is_empty() {
        let message = "this export has no play of Twilight Imperium: Fourth Edition";
        return Err(Diagnostic::error(message).hint(link));
    }
    if games.is_empty() {
        let message = "no play of Twilight Imperium in this export can be imported";
        return Err(
            Diagnostic::error(message).hint(format!("finish them in {tracker}, and export again"))
        );
    }
    let message =
        format!("{tracker} records no goal, so each game's is read from its winner's score");
    report.add(Diagnostic::notice(message).hint(
        "without such a score it is the site's `default_goal`; correct any in the imported file",
    ));
    Ok(games)
}

fn other_editions(names: &[String]) -> impl Iterator<Item = Diagnostic> {
    let mut plays: BTreeMap<&str, usize> = BTreeMap::new();
    for name in names {
        *plays.entry(name).or_default() += 1;
    }
    plays
        .retain(|name, _| fold(name).contains("twilightimperium") || fold(name).starts_with("ti4"));
    plays.into_iter().map(|(name, plays)| {
        let plays = count(plays, "play");
        Diagnostic::notice(format!(
            "left out {plays} of {}, as not of the fourth edition",
            quote(name)
        ))
    })
}

/// Of the entries for one game, the fullest is kept.
fn without_repeats(plays: Vec<Play>) -> Vec<Play> {
    let mut ids = HashSet::new();
    let mut plays: Vec<(usize, Play)> =
        plays.into_iter().filter(|play| ids.insert(play.id.clone())).enumerate().collect();
    plays.sort_by_key(|(_, play)| {
        let has_result = play.is_finished && play.seats.iter().any(|seat| seat.has_won);
        let details = play.seats.iter().map(|seat| seat.score.iter().count() + seat.roles.len());
        (!has_result, Reverse(details.sum::<usize>()), play.logged_under == LoggedUnder::Expansion)
    });
    let mut by_day: HashMap<_, Vec<(usize, Play)>> = HashMap::new();
    for (index, play) in plays {
        let kept = by_day.entry(play.date).or_default();
        let is_repeat_of = |other: &Play| {
            [&play, other].iter().any(|one| one.logged_under == LoggedUnder::Expansion)
                && play.repeats(other)
        };
        match kept.iter_mut().take(MOST_PLAYS_IN_A_DAY).find(|(_, other)| is_repeat_of(other)) {
            // One with no players may be marked so only to keep it from counting twice.
            Some((_, fuller)) => fuller.is_rated &= play.is_rated || play.seats.is_empty(),
            None => kept.push((index, play)),
        }
    }
    let mut kept: Vec<(usize, Play)> = by_day.into_values().flatten().collect();
    kept.sort_by_key(|&(index, _)| index);
    kept.into_iter().map(|(_, play)| play).collect()
}

fn game(
    play: &Play,
    tracker: Tracker,
    seats: &mut SeatReader,
    config: &Config,
    report: &mut Report,
) -> Result<Result<ImportedGame, Omission>, Diagnostic> {
    let date = match play.date {
        _ if !play.is_finished => return Ok(Err(Omission::Unfinished)),
        Some(date) if date::parse(&date.to_string()).is_some_and(|read| read.is_ok()) => date,
        _ => return Ok(Err(Omission::NoDate)),
    };
    let mut remarks = Report::default();
    let players = play.seats.iter().map(|seat| seats.player(seat, date, &mut remarks));
    let mut players: Vec<ImportedPlayer> = players.collect::<Result<_, _>>()?;
    let marks = Marks {
        winners: play.seats.iter().map(|seat| seat.has_won).collect(),
        ranks: order::ranks(play),
        teams: play.has_teams.then(|| play.seats.iter().map(|seat| seat.team.clone()).collect()),
    };
    let mode = match placing::place(&mut players, marks, &play.name(), config, &mut remarks) {
        Ok(mode) => mode,
        Err(cause) => return Ok(Err(cause)),
    };
    report.merge(remarks);
    let is_seated = order::give_turns(&play.seats, &mut players);
    report.extend(what_is_lost(play, is_seated));
    Ok(Ok(ImportedGame {
        tracker,
        id: play.id.clone(),
        posted_as: play.posted_as,
        date,
        mode,
        goal: goal(&players, config),
        minutes: play.minutes.filter(|minutes| (1..MOST_MINUTES).contains(minutes)),
        rounds: play.rounds.filter(|rounds| (1..100).contains(rounds)),
        title: None,
        is_rated: play.is_rated,
        tags: play.tags.clone(),
        notes: shorten(&play.notes, limits::IMPORTED_NOTES_CHARS).into(),
        map: None,
        players,
    }))
}

fn what_is_lost(play: &Play, is_seated: bool) -> impl Iterator<Item = Diagnostic> {
    let (quantity, longest) = (play.quantity, limits::IMPORTED_NOTES_CHARS);
    let losses = [
        (!is_seated && play.seats.iter().any(|seat| seat.position > Some(1)))
            .then(|| "has gaps or repeats in its seats, so they are left out".to_owned()),
        (play.minutes >= Some(MOST_MINUTES) || play.rounds >= Some(100))
            .then(|| "is longer than a game can be, so its length is left out".to_owned()),
        (quantity > 1)
            .then(|| format!("stands for {quantity} plays with one result, so it is one game")),
        (play.notes.chars().count() > longest)
            .then(|| format!("has notes of over {longest} characters, which are cut short")),
    ];
    losses.into_iter().flatten().map(|loss| {
        Diagnostic::warning(Warning::IncompletePlay, format!("{} {loss}", play.name()))
            .hint("add what is missing to the imported file")
    })
}

/// Neither tracker records it. A last objective can take the winner one point past it.
fn goal(players: &[ImportedPlayer], config: &Config) -> u8 {
    let best =
        players.iter().filter(|player| player.place == 1).filter_map(|player| player.points).max();
    let reached = |goal: &u8| best.is_some_and(|best| (*goal..=goal + 1).contains(&best));
    [config.default_goal, 10, 12, 14].into_iter().find(reached).unwrap_or(config.default_goal)
}
