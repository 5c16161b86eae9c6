//! From games as they are stated to records, in the same way for every source.

use super::date_reader::DateReader;
use super::{places, speaker_order, story, teams, winners};
use crate::diagnostic::{Diagnostic, Report, Warning};
use crate::model::config::Config;
use crate::model::date::{GameDate, WrittenDate};
use crate::model::fields::Field;
use crate::model::record::{GameRecord, PLAN_PREFIX, ResultRecord, StatedFile, StatedGame};
use crate::model::stated::{GameFacts, Mode};

/// Leaves out the games that are unfinished or cannot be placed, and reports them.
pub fn settle(file: StatedFile, config: &Config, report: &mut Report) -> Vec<GameRecord> {
    let written = file.games.iter().filter_map(|game| game.facts.date.as_deref().copied());
    let mut dates = DateReader::new(config.date_order, written.chain(file.other_dates));
    file.games.into_iter().filter_map(|game| record(game, &mut dates, config, report)).collect()
}

fn record(
    mut game: StatedGame,
    dates: &mut DateReader,
    config: &Config,
    report: &mut Report,
) -> Option<GameRecord> {
    if game.facts.status.as_deref() == Some(&false) {
        return report.take(Err(unfinished(&game)));
    }
    let date = date(&mut game, dates, report);
    if game.planned.is_some() {
        return Some(without_results(game, date, config));
    }
    if game.seats.len() > 8 {
        let message = format!("{} has {} players", game.name(), game.seats.len());
        let hint = "a game has 2 to 8: start each with a header, or give each its own id";
        return report.take(Err(Diagnostic::error(message).at(&game.span).hint(hint)));
    }
    let teams = teams::assign(&mut game, config);
    report.take(teams.map_err(|problem| game.about_extra(problem)));
    let placing = report.take(places::decide(&game, config))?;
    let placing = report.take(placing.ok_or_else(|| unfinished(&game)))?;
    if let Some(second) = winners::second_game(&game, placing.mode, config) {
        let problem = Diagnostic::warning(
            Warning::TwoGamesInOne,
            format!("{} has two winners' rows, so it may be two games", game.name()),
        );
        let hint =
            "give each game its own header or id; if it is one game, state its places and its mode";
        report.add(problem.at(second).also_at(&game.span).hint(hint));
    }
    let goal = winners::goal(&game, config);
    for remark in placing.remark.into_iter().chain(unlikely_goal(&game, &placing.places, goal)) {
        report.add(remark);
    }
    let speaker = speaker_order::speaker(&game);
    // A result that could not be read would make its player a stranger to these lines.
    let (turns, stories) = match game.is_incomplete {
        true => (Ok(Vec::new()), Vec::new()),
        false => (
            speaker_order::turns(&game, speaker.as_ref(), config),
            story::read(&game, config, report),
        ),
    };
    let mut stories = stories.into_iter();
    let turns = report.take(turns.map_err(|problem| game.about_extra(problem))).unwrap_or_default();
    let seats = std::mem::take(&mut game.seats).into_iter().enumerate();
    let results = seats.map(|(index, seat)| ResultRecord {
        place: placing.places[index],
        team: placing.teams[index],
        turn: turns.get(index).copied(),
        story: stories.next().map(Box::new),
        points: seat.points,
        faction: seat.faction,
        player: seat.value.player.unwrap_or_default(),
        span: seat.span,
    });
    Some(GameRecord {
        goal,
        mode: placing.mode,
        speaker,
        results: results.collect(),
        has_derived_places: placing.is_derived || game.facts.ties.as_deref() == Some(&true),
        result_of: game.facts.replaces.take_if(|address| address.starts_with(PLAN_PREFIX)),
        ..without_results(game, date, config)
    })
}

fn without_results(game: StatedGame, date: Option<GameDate>, config: &Config) -> GameRecord {
    GameRecord {
        date,
        goal: config.default_goal,
        mode: Mode::FreeForAll,
        minutes: minutes(&game.facts),
        speaker: None,
        results: Vec::new(),
        has_derived_places: false,
        is_incomplete: game.is_incomplete,
        is_ordered_by_id: game.is_ordered_by_id,
        emptied: game.emptied,
        planned: game.planned,
        result_of: None,
        span: game.span,
        facts: game.facts,
    }
}

fn unfinished(game: &StatedGame) -> Diagnostic {
    let is_said = game.facts.status.is_some() || winners::may_be_running(game);
    if !is_said && game.seats.iter().any(|seat| seat.points > Some(0) || seat.faction.is_some()) {
        return Diagnostic::warning(
            Warning::NoWinner,
            format!("{} has no winner, so it is skipped as unfinished", game.name()),
        )
        .at(&game.span)
        .shared_hint("mark its winner, correct its goal, or say `ongoing` in a `status` column");
    }
    Diagnostic::notice(format!("{} is unfinished, so it is skipped", game.name()))
        .at(&game.span)
        .shared_hint("it will count once it has a winner")
}

fn date(game: &mut StatedGame, dates: &mut DateReader, report: &mut Report) -> Option<GameDate> {
    let Some(written) = game.facts.date.as_ref().or(game.facts.start_date.as_ref()) else {
        if game.has_column(Field::Date) || game.has_column(Field::StartDate) {
            let message =
                format!("{} has no date, so it counts before all dated games", game.name());
            report.add(
                Diagnostic::notice(message)
                    .at(&game.span)
                    .shared_hint("fill in at least its month"),
            );
        }
        return None;
    };
    let has_day = !matches!(written.value, WrittenDate::Month(_));
    let date = dates.read(written, report).map(|day| GameDate { day, has_day });
    game.is_incomplete |= date.is_none();
    date
}

fn minutes(facts: &GameFacts) -> Option<u32> {
    let in_parts = facts.hours.iter().chain(&facts.minutes).map(|part| part.value).sum();
    Some(facts.duration.as_deref().copied().unwrap_or(in_parts)).filter(|&minutes| minutes > 0)
}

fn unlikely_goal(game: &StatedGame, places: &[u8], goal: u8) -> Option<Diagnostic> {
    let winners = game.seats.iter().zip(places).filter(|(_, place)| **place == 1);
    let points = winners.filter_map(|(seat, _)| seat.points).max()?;
    // A last objective often takes the winner one past the goal.
    let is_unlikely = game.facts.goal.is_none() && !(goal..=goal + 1).contains(&points);
    (is_unlikely && !game.is_incomplete).then(|| {
        let message =
            format!("{} counts as a game to {goal}, but was won on {points}", game.name());
        Diagnostic::notice(message)
            .at(&game.span)
            .shared_hint("add a `goal` column, or set `default_goal` in content/site.yaml")
    })
}
