//! What makes a list of results a game.

use std::cmp::Reverse;

use crate::diagnostic::{Diagnostic, Report, Warning};
use crate::model::config::Config;
use crate::model::record::{GameRecord, ResultRecord};
use crate::model::stated::{GameFacts, Mode};
use crate::text::{count, ordinal, quote, suggest};

/// Resolves aliases, and puts the rows in the order that ratings go through them.
pub fn normalise(game: &mut GameRecord, config: &Config) {
    let GameFacts { players: seated, apart, substitute, .. } = &mut *game.facts;
    let listed = seated.iter_mut().chain(apart).flat_map(|line| &mut line.value);
    let pairs =
        substitute.iter_mut().flat_map(|line| [&mut line.value.player, &mut line.value.absentee]);
    let players = game.results.iter_mut().map(|result| &mut result.player);
    let speaker = game.speaker.as_mut().map(|speaker| &mut speaker.value);
    for name in players.chain(speaker).chain(listed).chain(pairs) {
        if let Some(canonical) = config.player_names.get(name) {
            canonical.clone_into(name);
        }
    }
    game.results.sort_by(|a, b| {
        let rank = |result: &ResultRecord| (result.place, result.team, Reverse(result.points));
        (rank(a), &a.player).cmp(&(rank(b), &b.player))
    });
}

/// Of a game that is normalised. Where no teams are stated, those who share a place are one.
pub fn sides(game: &GameRecord) -> impl Iterator<Item = &[ResultRecord]> {
    let has_teams = game.mode == Mode::Teams;
    game.results.chunk_by(move |a, b| has_teams && (a.place, a.team) == (b.place, b.team))
}

/// Whether the game can be rated.
pub fn check(game: &GameRecord, config: &Config, report: &mut Report) -> bool {
    let (errors, results) = (report.errors(), &game.results);
    if results.len() < 2 && !game.is_incomplete {
        let problem =
            Diagnostic::error(format!("this game has {}", count(results.len(), "player")));
        report.add(problem.at(&game.span).hint(
            "a game has 2 to 8 results, in one block; a line that starts with `#` is a comment",
        ));
        return false;
    }
    for (index, result) in results.iter().enumerate() {
        if let Some(other) = results[..index].iter().find(|other| other.player == result.player) {
            let message = format!("{} is in this game twice", quote(&result.player));
            report.add(
                conflict(message, result, other)
                    .hint("give two people different names, like `Ada S`"),
            );
        }
    }
    if game.is_incomplete {
        return false;
    }
    check_places(game, config, report);
    if let Some(speaker) = &game.speaker {
        let players: Vec<&str> = results.iter().map(|result| result.player.as_str()).collect();
        if !players.contains(&speaker.as_str()) {
            let problem =
                Diagnostic::error(format!("the speaker {} is not in this game", quote(speaker)));
            report.add(problem.at(&speaker.span).hint(suggest(speaker, &players)));
        }
    }
    report.errors() == errors
}

/// Points at the lower of two rows, and shows the upper.
fn conflict(message: String, a: &ResultRecord, b: &ResultRecord) -> Diagnostic {
    let (upper, lower) = if a.span.range().start < b.span.range().start { (a, b) } else { (b, a) };
    Diagnostic::error(message).at(&lower.span).also_at(&upper.span)
}

fn check_places(game: &GameRecord, config: &Config, report: &mut Report) {
    let places: Vec<&[ResultRecord]> = game.results.chunk_by(|a, b| a.place == b.place).collect();
    if places[0][0].place != 1 {
        let problem = Diagnostic::error("nobody in this game is in 1st place").at(&game.span);
        return report.add(problem.hint("add the winner's result, or correct the places"));
    }
    if game.mode == Mode::Teams && places.len() == 1 {
        let problem =
            Diagnostic::error("everyone in this game is on the winning team").at(&game.span);
        return report.add(problem.hint("teammates share a place: give the other team `2nd`"));
    }
    let second_winners = sides(game).nth(1).filter(|side| side[0].place == 1);
    if let Some(side) = second_winners.filter(|_| game.mode == Mode::Teams) {
        let problem = conflict("two teams share 1st place".into(), &places[0][0], &side[0]);
        return report.add(problem.hint("one team wins: correct the places or the teams"));
    }
    let (mut previous, mut ahead) = (0, 0);
    for sharing in places {
        let sides_ahead = sides(game).filter(|side| side[0].place < sharing[0].place).count();
        let place = usize::from(sharing[0].place);
        let may_tie = place > 1 && (config.shared_places || game.has_derived_places);
        if game.mode == Mode::FreeForAll && sharing.len() > 1 && !may_tie {
            let message = format!("two players share {} place in a free-for-all", ordinal(place));
            report.add(conflict(message, &sharing[0], &sharing[1]).hint(match place {
                1 => "a free-for-all has one winner; if they were teammates, make the mode `teams`",
                _ => "initiative breaks ties; to allow them, set `shared_places: true` in content/site.yaml",
            }));
        } else if ![previous, ahead, sides_ahead].contains(&(place - 1)) && !game.has_derived_places
        {
            let message =
                format!("this game goes from {} to {} place", ordinal(previous), ordinal(place));
            report.add(
                Diagnostic::warning(Warning::SkippedPlace, message)
                    .at(&sharing[0].span)
                    .hint("is a result missing?"),
            );
        }
        (previous, ahead) = (place, ahead + sharing.len());
    }
}
