//! Warnings about a story that disagrees with its game's result, or with itself.

use crate::catalog::objectives::PointKind;
use crate::diagnostic::{Diagnostic, Report};
use crate::model::game::{Game, Player, Seat};
use crate::model::story::Story;
use crate::text::{count, quote};

pub fn report(game: &Game, players: &[Player], report: &mut Report) {
    for (seat, story) in game.told_seats() {
        let name = quote(&players[seat.player].name);
        report.extend(last_score(game, seat, story, &name));
        report.extend(objectives(seat, story, &name));
        report.extend(too_many_rounds(game, story, &name));
    }
    report.extend(second_custodian(game).into_iter().chain(shared_card(game)));
}

fn last_score(game: &Game, seat: &Seat, story: &Story, name: &str) -> Option<Diagnostic> {
    // The round that ends a game is often not noted, and the result gives it.
    let scores = story.scores.as_ref().filter(|scores| scores.len() == game.told_rounds())?;
    let (last, points) = ((*scores.last()?)?, seat.points?);
    let message = format!("the scores of {name} end on {last}, but the result is {points}");
    let hint = "give the total after each round, not what the round added; \
        if the last round is left out, say how many there were with `rounds:`";
    (last != points).then(|| Diagnostic::warning(message).at(&scores.span).hint(hint))
}

fn objectives(seat: &Seat, story: &Story, name: &str) -> Option<Diagnostic> {
    let scorings = story.scorings.as_ref()?;
    let warning = |message: String| Diagnostic::warning(message).at(&scorings.span);
    let total: i32 = scorings.iter().map(|scoring| i32::from(scoring.points)).sum();
    let is_off = |&points: &i32| total > points || (total < points && !story.has_gaps);
    if let Some(points) = seat.points.map(i32::from).filter(is_off) {
        let message =
            format!("the objectives of {name} add up to {total}, but the result is {points}");
        return Some(
            warning(message)
                .hint("correct one of them, or end the line with `...` if some are left out"),
        );
    }
    let kept = story.kept();
    if let Some(twice) =
        kept.iter().find(|one| !one.source.is_repeatable && one.points > one.source.points)
    {
        let message = format!("{name} has more from {} than it gives", quote(&twice.source.name));
        return Some(warning(message).hint("list it once"));
    }
    let scores = story.scores.as_ref()?;
    (1..=scores.len()).find_map(|round| {
        let (listed, scored) = (i32::from(scores[round - 1]?), story.scored_by(round)?);
        let message = format!(
            "after round {round}, {name} has {listed} by the scores but {scored} by the objectives"
        );
        (listed != scored)
            .then(|| warning(message).also_at(&scores.span).hint("correct one of them"))
    })
}

fn too_many_rounds(game: &Game, story: &Story, name: &str) -> Option<Diagnostic> {
    let stated =
        game.facts.rounds.as_ref().filter(|stated| story.rounds() > stated.value.into())?;
    let (stated_rounds, last) = (count(stated.value.into(), "round"), story.rounds());
    let message =
        format!("this game has {stated_rounds}, but the story of {name} goes on to round {last}");
    Some(Diagnostic::warning(message).at(&stated.span).hint("start each list with round 1"))
}

fn second_custodian(game: &Game) -> Option<Diagnostic> {
    let has_them =
        |story: &&Story| story.kept().iter().any(|one| one.source.kind == PointKind::Custodians);
    let mut lines =
        game.stories.iter().filter(has_them).filter_map(|story| story.scorings.as_ref());
    let (first, second) = (lines.next()?, lines.next()?);
    let problem = Diagnostic::warning("two players have the Custodians' point").at(&second.span);
    Some(problem.also_at(&first.span).hint("a later point for holding Mecatol Rex is `Imperial`"))
}

fn shared_card(game: &Game) -> Option<Diagnostic> {
    let mut taken = Vec::new();
    for line in game.stories.iter().filter_map(|story| story.cards.as_ref()) {
        for (cards, round) in line.iter().zip(1..) {
            for &card in cards {
                if taken.contains(&(round, card)) {
                    let message = format!("{} is taken twice in round {round}", card.name());
                    let hint =
                        "start each list with round 1, and write `?` for a card that is not known";
                    return Some(Diagnostic::warning(message).at(&line.span).hint(hint));
                }
                taken.push((round, card));
            }
        }
    }
    None
}
