//! Warnings about a story that disagrees with its game's result, or with itself.

use crate::catalog::objectives::{Objective, PointKind};
use crate::diagnostic::{Diagnostic, Report, Warning};
use crate::model::game::{Game, Player, Seat};
use crate::model::stated::Mode;
use crate::model::story::{Scoring, Story};
use crate::text::{count, is_typo_of, quote};

const TOTALS: &str = "give the total after each round, not what the round added";
/// Support for the Throne, the Shard and a Mutiny can all go in one round.
const MOST_POINTS_LOST: u8 = 3;
/// Three, and one each from the Obsidian and Classified Document Leaks.
const MOST_SECRETS: usize = 5;

pub fn report(game: &Game, players: &[Player], report: &mut Report) {
    for (seat, story) in game.told_seats() {
        let name = quote(&players[seat.player].name);
        report.extend(
            last_score(game, seat, story, &name).or_else(|| odd_scores(game, seat, story, &name)),
        );
        report
            .extend(objectives(seat, story, &name).or_else(|| odd_objectives(game, story, &name)));
        report.extend(too_many_rounds(game, story, &name));
    }
    report.extend(
        [second_custodian, shared_secret, shared_card].iter().filter_map(|find| find(game)),
    );
}

fn last_score(game: &Game, seat: &Seat, story: &Story, name: &str) -> Option<Diagnostic> {
    // The round that ends a game is often not noted, and the result gives it.
    let scores = story.scores.as_ref().filter(|scores| scores.len() == game.told_rounds())?;
    let (last, points) = ((*scores.last()?)?, seat.points?);
    let message = format!("the scores of {name} end on {last}, but the result is {points}");
    let hint = match are_gains(scores, points) {
        true => TOTALS,
        false => {
            "correct one of them; if the last round is left out, say how many there were with `rounds:`"
        }
    };
    (last != points)
        .then(|| Diagnostic::warning(Warning::ScoresDisagree, message).at(&scores.span).hint(hint))
}

fn are_gains(scores: &[Option<u8>], points: u8) -> bool {
    let known = || scores.iter().flatten();
    // A slow start, such as 1 2 3 before a last round to 6, adds up too.
    let is_rising = known().is_sorted() && known().min() != known().max();
    !is_rising
        && known().map(|&score| u32::from(score)).sum::<u32>() == u32::from(points)
        && known().last() != Some(&points)
}

fn odd_scores(game: &Game, seat: &Seat, story: &Story, name: &str) -> Option<Diagnostic> {
    let scores = story.scores.as_ref()?;
    let known: Vec<u8> = scores.iter().flatten().copied().collect();
    let lists = game.stories.iter().filter_map(|other| other.scores.as_ref());
    let longest = lists.map(|other| other.len()).max().unwrap_or(0);
    let early = scores.iter().take(game.told_rounds().saturating_sub(1)).flatten();
    let wins_early =
        game.mode == Mode::FreeForAll && early.max().is_some_and(|&most| most >= game.goal);
    let (cause, hint) = if seat.points.is_some_and(|points| are_gains(scores, points)) {
        ("add up to the result".into(), TOTALS)
    } else if let Some(pair) =
        known.windows(2).find(|pair| pair[0].saturating_sub(pair[1]) > MOST_POINTS_LOST)
    {
        (format!("fall from {} to {}", pair[0], pair[1]), "check that round")
    } else if wins_early {
        (
            format!("reach the goal of {} before the last round", game.goal),
            "check them, the goal and the number of rounds",
        )
    } else if scores.len() + 1 < longest
        || (scores.len() < longest && seat.points == known.last().copied())
    {
        let cause =
            format!("have {}, but another player's have {longest}", count(scores.len(), "round"));
        (cause, "start each list with round 1, and write `?` for a round that is not known")
    } else {
        return None;
    };
    Some(
        Diagnostic::warning(Warning::OddScores, format!("the scores of {name} {cause}"))
            .at(&scores.span)
            .hint(hint),
    )
}

fn odd_objectives(game: &Game, story: &Story, name: &str) -> Option<Diagnostic> {
    let (scorings, kept) = (story.scorings.as_ref()?, story.kept());
    let from = |kind| {
        kept.iter()
            .filter(|one| one.source.kind == kind)
            .map(|one| one.points.max(0) as usize)
            .sum::<usize>()
    };
    let misspelt = |one: &Scoring| {
        let own = &one.source.name;
        let known = Objective::named(own).is_none().then(|| Objective::closest(own))??;
        is_typo_of(own, known).then(|| (quote(own), quote(known)))
    };
    let (message, hint) = if from(PointKind::Secret) > MOST_SECRETS {
        (format!("{name} has more secret objectives than a player can"), "check the count")
    } else if from(PointKind::Support) >= game.seats.len() {
        (
            format!("{name} has more Support for the Throne than the others can give"),
            "check the count",
        )
    } else {
        let (own, known) = kept.iter().find_map(misspelt)?;
        (
            format!("{own} is nearly {known}, but counts as an objective of your own"),
            "spell them alike, or less so",
        )
    };
    Some(Diagnostic::warning(Warning::OddObjectives, message).at(&scorings.span).hint(hint))
}

fn objectives(seat: &Seat, story: &Story, name: &str) -> Option<Diagnostic> {
    let scorings = story.scorings.as_ref()?;
    let warning = |message: String| {
        Diagnostic::warning(Warning::ObjectivesDisagree, message).at(&scorings.span)
    };
    let total: i32 = scorings.iter().map(|scoring| i32::from(scoring.points)).sum();
    let is_off = |&points: &i32| total > points || (total < points && !story.has_gaps);
    if let Some(points) = seat.points.map(i32::from).filter(is_off) {
        let message =
            format!("the objectives of {name} add up to {total}, but the result is {points}");
        let or_gaps =
            if total < points { ", or end the line with `...` if some are left out" } else { "" };
        return Some(warning(message).hint(format!("correct one of them{or_gaps}")));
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
    let hint = "correct `rounds:`, or check that each list starts with round 1";
    Some(Diagnostic::warning(Warning::TooManyRounds, message).at(&stated.span).hint(hint))
}

fn second_custodian(game: &Game) -> Option<Diagnostic> {
    let has_them =
        |story: &&Story| story.kept().iter().any(|one| one.source.kind == PointKind::Custodians);
    let mut lines =
        game.stories.iter().filter(has_them).filter_map(|story| story.scorings.as_ref());
    let (first, second) = (lines.next()?, lines.next()?);
    let problem =
        Diagnostic::warning(Warning::CustodiansTwice, "two players have the Custodians' point")
            .at(&second.span);
    Some(problem.also_at(&first.span).hint("a later point for holding Mecatol Rex is `Imperial`"))
}

fn shared_secret(game: &Game) -> Option<Diagnostic> {
    let mut taken: Vec<&Objective> = Vec::new();
    for line in game.stories.iter().filter_map(|story| story.scorings.as_ref()) {
        let sources = line.iter().map(|scoring| &scoring.source);
        let secrets =
            sources.filter(|source| source.kind == PointKind::Secret && !source.is_unnamed);
        if let Some(secret) = secrets.clone().find(|secret| taken.contains(secret)) {
            let message = format!("two players have the secret objective {}", quote(&secret.name));
            let hint = "it is right only if Classified Document Leaks made it public";
            return Some(Diagnostic::notice(message).at(&line.span).hint(hint));
        }
        taken.extend(secrets);
    }
    None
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
                    return Some(
                        Diagnostic::warning(Warning::CardTwice, message).at(&line.span).hint(hint),
                    );
                }
                taken.push((round, card));
            }
        }
    }
    None
}
