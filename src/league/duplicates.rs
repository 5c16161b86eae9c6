//! One game that is written down twice, and would count twice.

use std::collections::HashMap;

use crate::diagnostic::{Diagnostic, Report, Warning};
use crate::model::record::{GameRecord, ResultRecord};

/// A group may play many games in a month, or without dates, and only the latest are compared.
const MOST_COMPARED: usize = 50;

pub fn report<'a>(games: impl Iterator<Item = &'a GameRecord>, report: &mut Report) {
    let mut by_players: HashMap<Vec<&str>, Vec<&GameRecord>> = HashMap::new();
    for game in games {
        let mut players: Vec<&str> = game.results.iter().map(|row| &*row.player).collect();
        players.sort_unstable();
        by_players.entry(players).or_default().push(game);
    }
    let mut pairs = Vec::new();
    for mut games in by_players.into_values().filter(|games| games.len() > 1) {
        games.sort_by_key(|game| game.date);
        let undated = games.partition_point(|game| game.date.is_none());
        for (index, &game) in games.iter().enumerate() {
            let recent = games[..index].iter().rev().take(MOST_COMPARED);
            let earlier = recent.chain(games[..undated.min(index)].iter().take(MOST_COMPARED));
            let twins = earlier.filter_map(|&other| Some((likeness(other, game)?, other)));
            pairs.extend(
                twins
                    .min_by_key(|&(likeness, _)| likeness)
                    .map(|(likeness, other)| (game, other, likeness)),
            );
        }
    }
    pairs.sort_by_cached_key(|(game, ..)| (game.span.source.label(), game.span.range().start));
    for (game, other, likeness) in pairs {
        let places = format!("in two places: {} and {}", other.span, game.span);
        let remove = "remove one, so that it counts once";
        let problem = match likeness {
            Likeness::Copied => {
                Diagnostic::error(format!("the same game is {places}")).hint(remove)
            }
            Likeness::Equal => {
                Diagnostic::warning(Warning::SameGame, format!("the same game may be {places}"))
                    .hint(remove)
            }
            Likeness::Similar => Diagnostic::warning(
                Warning::SameGame,
                format!("the same date and players are {places}"),
            )
            .hint(format!("{remove}; if they are two games, give each a title of its own")),
        };
        report.add(problem.at(&game.span).also_at(&other.span));
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    /// Equal, and in two files. In one file it may, just, be a real repeat.
    Copied,
    Equal,
    Similar,
}

/// Of two games that have the same players, the earlier first.
fn likeness(a: &GameRecord, b: &GameRecord) -> Option<Likeness> {
    let is_elsewhere = || a.span.source.label() != b.span.source.label();
    let is_equal = || {
        let row = |row: &ResultRecord| (row.place, row.points, row.faction);
        a.results.iter().zip(&b.results).all(|(a, b)| a.player == b.player && row(a) == row(b))
    };
    let (Some(first), Some(second)) = (a.date, b.date) else {
        return match (a.date == b.date && a.id() == b.id(), is_elsewhere()) {
            (true, true) => is_equal().then_some(Likeness::Copied),
            (true, false) => is_equal().then_some(Likeness::Equal),
            (false, _) => {
                (a.date != b.date && is_elsewhere() && is_equal()).then_some(Likeness::Equal)
            }
        };
    };
    if second.day > first.last_day() {
        // Two members may give a game that ran past midnight different days.
        let is_next_day = first.has_day && first.day.tomorrow().is_ok_and(|day| day == second.day);
        let is_known = || have_same_factions(a, b) && have_same_points(a, b);
        return (is_next_day && is_elsewhere() && is_equal() && is_known())
            .then_some(Likeness::Equal);
    }
    if first == second && is_equal() {
        return Some(if is_elsewhere() { Likeness::Copied } else { Likeness::Equal });
    }
    let title = |game: &GameRecord| game.facts.title.as_deref().cloned();
    let are_told_apart = title(a).zip(title(b)).is_some_and(|(a, b)| a != b);
    let is_one_day = first.has_day && second.has_day;
    let is_alike = match (is_one_day, is_elsewhere()) {
        (true, true) => true,
        (true, false) => a.results[0].player == b.results[0].player,
        (false, is_elsewhere) => {
            have_same_factions(a, b) || (is_elsewhere && have_same_points(a, b))
        }
    };
    (is_alike && !are_told_apart).then_some(Likeness::Similar)
}

fn all_rows_match(
    a: &GameRecord,
    b: &GameRecord,
    matches: fn(&ResultRecord, &ResultRecord) -> bool,
) -> bool {
    a.results.iter().all(|a| b.results.iter().any(|b| a.player == b.player && matches(a, b)))
}

fn have_same_factions(a: &GameRecord, b: &GameRecord) -> bool {
    all_rows_match(a, b, |a, b| a.faction.is_some() && a.faction == b.faction)
}

fn have_same_points(a: &GameRecord, b: &GameRecord) -> bool {
    all_rows_match(a, b, |a, b| a.points.is_some() && a.points == b.points)
}
