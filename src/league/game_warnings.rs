//! Warnings about what is allowed in a game but is probably a typing mistake.

use jiff::civil::Date;

use super::League;
use crate::diagnostic::{Diagnostic, Report, Warning};
use crate::model::config::Config;
use crate::model::game::{Game, Player, Seat};
use crate::model::stated::Mode;
use crate::text::{count, list, ordinal, quote};

/// A last objective takes a player a point or two past the goal, and no further.
pub const MOST_OVER_GOAL: u8 = 3;

pub fn report(league: &League, config: &Config, today: Date, report: &mut Report) {
    for game in &league.games {
        report_game(game, config, today, report);
        report.extend(about_order(game, &league.players));
        super::story_warnings::report(game, &league.players, report);
    }
    super::event_warnings::report(league, config, report);
}

fn report_game(game: &Game, config: &Config, today: Date, report: &mut Report) {
    let mut warn = |name, message: String, hint: &str| {
        report.add(Diagnostic::warning(name, message).at(&game.span).hint(hint))
    };
    // The machine that builds may be a day behind the table.
    if let Some(date) =
        game.day().filter(|&date| today.tomorrow().is_ok_and(|tomorrow| date > tomorrow))
    {
        warn(Warning::FutureDate, format!("the date {date} is in the future"), "check the year");
    }
    if let (Mode::FreeForAll, Some(points)) =
        (game.mode, game.seats[0].points.filter(|&p| p < game.goal))
    {
        let message = format!("the winner has {points} points, below the goal of {}", game.goal);
        warn(
            Warning::BelowGoal,
            message,
            "check the points and the goal; it is right if the game ended early",
        );
    }
    let most = game.goal.saturating_add(if game.facts.goal.is_some() { MOST_OVER_GOAL } else { 5 });
    if let Some(points) =
        game.seats.iter().filter_map(|seat| seat.points).max().filter(|&points| points > most)
    {
        let message = format!("a player has {points} points, far over the goal of {}", game.goal);
        warn(Warning::OverGoal, message, "check the points and the goal");
    }
    for (index, seat) in game.seats.iter().enumerate() {
        let earlier =
            game.seats[..index].iter().filter(|other| other.faction == seat.faction).count();
        if let Some(id) =
            seat.faction.filter(|&id| earlier == 1 && !config.factions.all[id].is_custom())
        {
            warn(
                Warning::FactionTwice,
                format!("{} is in this game twice", config.factions.name(id)),
                "check the factions",
            );
        }
    }
}

/// The winner is whoever reached the goal first, and may have fewer points than the next.
fn about_order(game: &Game, players: &[Player]) -> Option<Diagnostic> {
    let passed = |seat: &Seat| {
        let is_passed = |other: &&Seat| {
            (2..seat.place).contains(&other.place)
                && other.points.is_some()
                && other.points < seat.points
        };
        game.seats
            .iter()
            .filter(is_passed)
            .map(|other| quote(&players[other.player].name))
            .collect::<Vec<_>>()
    };
    let seat =
        game.seats.iter().find(|seat| game.mode == Mode::FreeForAll && !passed(seat).is_empty())?;
    let message = format!(
        "{} is {} with {}, but has more than {}, placed higher",
        quote(&players[seat.player].name),
        ordinal(seat.place.into()),
        count(seat.points?.into(), "point"),
        list(passed(seat))
    );
    let hint = "check the points, and correct the places too: they do not follow the points";
    Some(Diagnostic::warning(Warning::PointsOutOfOrder, message).at(&game.span).hint(hint))
}
