//! The `scores:`, `objectives:` and `cards:` of a game, each about one player.

mod lists;
mod rounds;
#[cfg(test)]
mod tests;

use super::who;
use crate::diagnostic::{Diagnostic, Report, Span, Spanned};
use crate::limits;
use crate::model::config::Config;
use crate::model::fields::Field;
use crate::model::record::StatedGame;
use crate::model::stated::Mention;
use crate::model::story::Story;
use crate::text::{join, quote};

/// One for each seat, or none at all.
pub fn read(game: &StatedGame, config: &Config, report: &mut Report) -> Vec<Story> {
    let (facts, mut stories) = (&game.facts, Vec::new());
    let parts = [
        (Field::Scores, &facts.scores),
        (Field::Objectives, &facts.objectives),
        (Field::Cards, &facts.cards),
    ];
    for (field, mentions) in parts {
        for mention in mentions {
            stories.resize_with(game.seats.len(), Story::default);
            for line in lines_of(mention, game, config) {
                let problems = match line {
                    Ok((seat, list)) => add(
                        &mut stories[seat],
                        game.seats[seat].name(),
                        field,
                        &list,
                        &mention.span,
                    ),
                    Err(problem) => {
                        vec![problem.or("start the line with the player's name").at(&mention.span)]
                    }
                };
                report.extend(problems.into_iter().map(|problem| game.about_extra(problem)));
            }
        }
    }
    if stories.iter().all(|story| story.rounds() == 0 && story.scorings.is_none()) {
        stories.clear();
    }
    stories
}

/// A cell in a player's row is theirs. Any other has a line for each player, starting with the name.
fn lines_of(
    mention: &Spanned<Mention>,
    game: &StatedGame,
    config: &Config,
) -> Vec<Result<(usize, String), Diagnostic>> {
    match mention.beside.as_ref().and_then(|name| who::seat_named(game, name, config)) {
        Some(seat) => {
            let lines = mention.text.lines().map(|line| line.trim_end_matches([',', ';', ' ']));
            vec![Ok((seat, join(lines, ", ")))]
        }
        None => {
            let lines = mention.text.lines().filter(|line| !line.is_empty());
            lines
                .map(|line| {
                    who::split_name(game, line, config).map(|(seat, list)| (seat, list.into()))
                })
                .collect()
        }
    }
}

fn add(story: &mut Story, player: &str, field: Field, list: &str, span: &Span) -> Vec<Diagnostic> {
    let second = |earlier: &Span| {
        let message = format!("{} has a second `{}:` line", quote(player), field.key());
        vec![
            Diagnostic::error(message)
                .at(span)
                .also_at(earlier)
                .hint("put all the rounds on one line"),
        ]
    };
    let read = match field {
        Field::Scores => match &story.scores {
            Some(earlier) => return second(&earlier.span),
            None => lists::scores(list).map(|scores| story.scores = Some(span.holding(scores))),
        },
        Field::Cards => match &story.cards {
            Some(earlier) => return second(&earlier.span),
            None => lists::cards(list).map(|cards| story.cards = Some(span.holding(cards))),
        },
        _ => lists::scorings(list).and_then(|(scorings, has_gaps)| {
            if story.scorings().len() + scorings.len() > limits::STORY_SCORINGS {
                return Err(vec![(lists::too_many(limits::STORY_SCORINGS, "objectives"), list)]);
            }
            story.has_gaps |= has_gaps;
            story.scorings.get_or_insert_with(|| span.holding(Vec::new())).value.extend(scorings);
            Ok(())
        }),
    };
    let placed = |(problem, item): (Diagnostic, &str)| problem.at(&span.narrow_to(item));
    read.err().into_iter().flatten().map(placed).collect()
}
