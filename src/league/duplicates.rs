//! One game that is written down twice, and would count twice.

use std::collections::HashMap;
use std::sync::Arc;

use super::addresses::Addressed;
use super::same_game::{Likeness, Outline, OutlineSeat, likeness};
use crate::diagnostic::{Diagnostic, Report, Warning};
use crate::model::record::{GameRecord, ResultRecord};

/// A group may play many games in a month, or without dates, and only the latest are compared.
const MOST_COMPARED: usize = 50;

pub fn report<'a>(games: impl Iterator<Item = &'a Addressed>, report: &mut Report) {
    let mut by_players: HashMap<Vec<&str>, Vec<&Addressed>> = HashMap::new();
    for game in games {
        let mut players: Vec<&str> = game.1.results.iter().map(|row| &*row.player).collect();
        players.sort_unstable();
        by_players.entry(players).or_default().push(game);
    }
    let mut pairs = Vec::new();
    for mut games in by_players.into_values().filter(|games| games.len() > 1) {
        games.sort_by_key(|(_, game)| game.date);
        let undated = games.partition_point(|(_, game)| game.date.is_none());
        let games: Vec<_> = games.into_iter().map(|game| (game, outline(&game.1))).collect();
        for (index, (game, own)) in games.iter().enumerate() {
            let recent = games[..index].iter().rev().take(MOST_COMPARED);
            let earlier = recent.chain(games[..undated.min(index)].iter().take(MOST_COMPARED));
            let alike = earlier.filter_map(|(other, theirs)| {
                let found = likeness(theirs, own, are_in_one_file(game, other));
                let resent = was_sent_again(&game.1, &other.1).then_some(Likeness::Redated);
                Some((*game, *other, resent.or(found)?))
            });
            let surest = alike.min_by_key(|&(.., likeness)| likeness);
            pairs.extend(surest.filter(|&(.., likeness)| likeness <= Likeness::Retold));
        }
    }
    pairs.sort_by_cached_key(|((_, game), ..)| (game.span.source.label(), game.span.range().start));
    for (game, other, likeness) in pairs {
        let (are_in_one_file, game, other) = (are_in_one_file(game, other), &game.1, &other.1);
        let places = format!("in two places: {} and {}", other.span, game.span);
        let remove = "remove one, so that it counts once";
        let problem = match likeness {
            // In one file it may, just, be a real repeat.
            Likeness::Copy if !are_in_one_file => {
                Diagnostic::error(format!("the same game is {places}")).hint(remove)
            }
            Likeness::Copy | Likeness::Redated => {
                Diagnostic::warning(Warning::SameGame, format!("the same game may be {places}"))
                    .hint(remove)
            }
            _ => Diagnostic::warning(
                Warning::SameGame,
                format!("the same date and players are {places}"),
            )
            .hint(format!("{remove}; if they are two games, give each a title of its own")),
        };
        report.add(problem.at(&game.span).also_at(&other.span));
    }
}

/// A form keeps its time when a game that was sent is changed.
fn was_sent_again(a: &GameRecord, b: &GameRecord) -> bool {
    let entered = a.facts.entered.as_deref();
    a.date != b.date && entered.is_some() && entered == b.facts.entered.as_deref()
}

/// A correction stands where its game was first written.
fn are_in_one_file(a: &Addressed, b: &Addressed) -> bool {
    let [a, b] = [a, b].map(|(address, record)| {
        &address.replaced.first().map_or(&record.span, |first| &first.span).source
    });
    Arc::ptr_eq(a, b)
}

fn outline(game: &GameRecord) -> Outline<'_> {
    let seats =
        game.results.iter().map(|&ResultRecord { ref player, place, points, faction, .. }| {
            OutlineSeat { player: player.into(), place, points, faction }
        });
    let title = game.facts.title.as_ref().map(|title| title.as_str());
    Outline { date: game.date, id: game.id(), title, seats: seats.collect() }
}
