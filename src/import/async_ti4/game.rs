//! One of the bot's games as one of ours.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::payload::{Payload, PlayerPayload};
use super::story::{self, MECATOL};
use crate::catalog::factions::FactionId;
use crate::diagnostic::{Diagnostic, Report, Warning};
use crate::format::DAY_MINUTES;
use crate::import::game::{ImportedGame, ImportedPlayer, Tracker};
use crate::import::left_out::Omission;
use crate::import::placing::{self, Marks};
use crate::import::{clock, damaged, map};
use crate::limits;
use crate::model::config::Config;
use crate::model::values;
use crate::text::{list, quote, shorten};

pub struct GameReader<'a> {
    pub payload: &'a Payload,
    pub names: &'a HashMap<u64, String>,
    pub config: &'a Config,
}

impl GameReader<'_> {
    pub fn name(&self) -> String {
        format!("the game {}", quote(&self.payload.id))
    }

    pub fn game(&self, report: &mut Report) -> Result<Result<ImportedGame, Omission>, Diagnostic> {
        let payload = self.payload;
        let goal = payload.scoreboard.try_into().ok().filter(|goal| values::GOALS.contains(goal));
        let (ended, goal) = match (payload.ended_millis().or(payload.changed_millis()), goal) {
            _ if !payload.has_ended() => return Ok(Err(Omission::Unfinished)),
            _ if payload.completed == Some(false) => return Ok(Err(Omission::NoWinner)),
            _ if !(2..=8).contains(&payload.players.len()) => {
                return Ok(Err(Omission::PlayerCount));
            }
            (None, _) => return Ok(Err(Omission::NoDate)),
            (_, None) => return Ok(Err(Omission::NoGoal)),
            (Some(ended), Some(goal)) => (ended, goal),
        };
        let mut remarks = Report::default();
        let players = payload.players.iter().map(|seat| self.player(seat, &mut remarks));
        let mut players: Vec<ImportedPlayer> = players.collect::<Result<_, _>>()?;
        let mode = match placing::place(
            &mut players,
            self.marks(),
            &self.name(),
            self.config,
            &mut remarks,
        ) {
            Ok(mode) => mode,
            Err(cause) => return Ok(Err(cause)),
        };
        report.merge(remarks);
        report.extend(self.notices(&players));
        let title = payload.async_fun_game_name.as_deref().unwrap_or_default();
        Ok(Ok(ImportedGame {
            tracker: Tracker::Async,
            id: values::name(&payload.id).map_err(|_| damaged("a game", "it has no id"))?,
            posted_as: None,
            date: clock::day_of(ended)?,
            mode,
            goal,
            minutes: self.minutes(),
            title: values::title(&shorten(title, limits::TITLE_CHARS - 1)).ok(),
            rounds: payload
                .round
                .filter(|round| (1..100).contains(round))
                .map(|round| round as usize),
            is_rated: true,
            tags: [Tracker::Async.to_string()].into_iter().chain(payload.modes()).collect(),
            notes: String::new(),
            map: payload
                .map_string
                .as_deref()
                .and_then(|text| map::checked(text, &self.name(), report)),
            players,
        }))
    }

    /// In whole days, since an older file has only the day on which it began.
    fn minutes(&self) -> Option<u32> {
        let millis = self.payload.ended_millis()? - self.payload.created_millis()?;
        let days = (millis as f64 / 60_000.0 / f64::from(DAY_MINUTES)).round() as u32;
        days.checked_mul(DAY_MINUTES).filter(|minutes| (1..values::MOST_MINUTES).contains(minutes))
    }

    fn player(
        &self,
        seat: &PlayerPayload,
        report: &mut Report,
    ) -> Result<ImportedPlayer, Diagnostic> {
        let account = seat.id.parse().ok().and_then(|id| self.names.get_key_value(&id));
        let (&id, name) = account.ok_or_else(|| {
            damaged(&self.name(), format!("{} is no Discord id", quote(&seat.id)))
        })?;
        let points = values::points(&seat.score.to_string()).ok();
        if points.is_none() {
            let message = format!(
                "in {}, {} has {} points, which become `?`",
                self.name(),
                quote(name),
                seat.score
            );
            report.add(
                Diagnostic::warning(Warning::IncompletePlay, message)
                    .hint("check the places in the imported file"),
            );
        }
        let has_mecatol =
            |one: &&PlayerPayload| one.objectives.iter().flatten().any(|name| name == MECATOL);
        let is_alone = self.payload.players.iter().filter(has_mecatol).count() == 1;
        let listed = seat.objectives.as_deref().zip(points);
        let (scorings, has_gaps) =
            listed.and_then(|(listed, points)| story::scorings(listed, points, is_alone)).unzip();
        Ok(ImportedPlayer {
            name: name.clone(),
            discord_id: Some(id),
            faction: seat.faction_name.as_deref().and_then(|name| self.faction(name, report)),
            points,
            scorings,
            has_gaps: has_gaps == Some(true),
            ..ImportedPlayer::default()
        })
    }

    fn faction(&self, name: &str, report: &mut Report) -> Option<FactionId> {
        let factions = &self.config.factions;
        if factions.find(name).is_none() && !name.starts_with("Franken") {
            let message = format!(
                "in {}, {} is no faction that the site knows, and becomes `Custom`",
                self.name(),
                quote(name)
            );
            let hint =
                "to keep it, list it under `factions:` in content/site.yaml before you import";
            report.add(Diagnostic::warning(Warning::IncompletePlay, message).hint(hint));
        }
        factions.find(name).or(factions.find("Custom"))
    }

    fn marks(&self) -> Marks {
        let seats = &self.payload.players;
        let has_won =
            |seat: &PlayerPayload| self.payload.winners.iter().flatten().any(|id| *id == seat.id);
        let winners: Vec<bool> = seats.iter().map(has_won).collect();
        if winners.iter().filter(|&&has_won| has_won).count() > 1 {
            return Marks { winners, ranks: None, teams: Some(self.teams()) };
        }
        // Initiative breaks a tie, as in the rules. Without a card a player comes after.
        let standing = |seat: &PlayerPayload| {
            (
                !has_won(seat),
                Reverse(seat.score),
                seat.turn_order.filter(|&turn| turn >= 0).unwrap_or(i64::MAX),
            )
        };
        let rank =
            |seat| 1 + seats.iter().filter(|other| standing(other) < standing(seat)).count() as u8;
        Marks { winners, ranks: Some(seats.iter().map(rank).collect()), teams: None }
    }

    /// Known only where all allies were also made teammates, so that they can act for each other.
    fn teams(&self) -> Vec<Option<String>> {
        let seats = &self.payload.players;
        let team = |seat: &PlayerPayload| {
            let is_mate = |other: &&PlayerPayload| {
                other.id != seat.id && seat.teammates.iter().flatten().any(|id| *id == other.id)
            };
            let first_mate = seats.iter().filter(is_mate).map(|other| &other.id).min()?;
            Some(Some(first_mate.min(&seat.id).clone()))
        };
        seats.iter().map(team).collect::<Option<_>>().unwrap_or_else(|| vec![None; seats.len()])
    }

    fn notices(&self, players: &[ImportedPlayer]) -> impl Iterator<Item = Diagnostic> {
        let seats = &self.payload.players;
        let those = |test: &dyn Fn(&PlayerPayload, &ImportedPlayer) -> bool| {
            let found = seats.iter().zip(players).filter(|(seat, player)| test(seat, player));
            Some(list(found.map(|(_, player)| quote(&player.name))))
                .filter(|names| !names.is_empty())
        };
        let is_unseated = |id: &String| seats.iter().all(|seat| seat.id != *id);
        let sharing = those(&|seat, _| seat.teammates.iter().flatten().any(is_unseated));
        let untold = those(&|seat, player| {
            seat.objectives.is_some() && (player.has_gaps || player.scorings.is_none())
        });
        let notices = [
            sharing.map(|names| format!("others helped to play for {names}, and get no result")),
            untold.map(|names| format!("the objectives do not explain the points of {names}")),
            self.payload
                .ended_millis()
                .is_none()
                .then(|| "the date is that of the last change, since it has no other".into()),
        ];
        let name = self.name();
        notices
            .into_iter()
            .flatten()
            .map(move |what| Diagnostic::notice(format!("in {name}, {what}")))
    }
}
