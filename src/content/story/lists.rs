//! What follows the player's name on a line of their story.

use super::rounds;
use crate::catalog::objectives::Objective;
use crate::catalog::strategy::{CARD_NAMES, StrategyCard};
use crate::diagnostic::Diagnostic;
use crate::limits;
use crate::model::story::Scoring;
use crate::model::values;
use crate::text::{quote, suggest};

/// Each with the item that it is about.
type Problems<'t> = Vec<(Diagnostic, &'t str)>;

pub fn too_many(limit: usize, what: &str) -> Diagnostic {
    Diagnostic::error(format!("this is over the limit of {limit} {what} for one player"))
        .hint("shorten it")
}

fn read_each<'t, T>(
    items: impl Iterator<Item = &'t str>,
    (limit, what): (usize, &str),
    read: impl Fn(&str) -> Result<T, Diagnostic>,
) -> Result<Vec<T>, Problems<'t>> {
    let (mut values, mut problems) = (Vec::new(), Vec::new());
    for (index, item) in items.map(str::trim).filter(|item| !item.is_empty()).enumerate() {
        if index == limit {
            return Err(vec![(too_many(limit, what), item)]);
        }
        match read(item) {
            Ok(value) => values.push(value),
            Err(problem) => problems.push((problem, item)),
        }
    }
    if problems.is_empty() { Ok(values) } else { Err(problems) }
}

/// `1 3 ? 7 10`, with spaces or any usual mark between.
pub fn scores(list: &str) -> Result<Vec<Option<u8>>, Problems<'_>> {
    let items = score_items(list).map_err(|problem| vec![(problem, list)])?.into_iter();
    read_each(items, (limits::STORY_ROUNDS, "rounds"), |item| match values::is_unknown(item) {
        true => Ok(None),
        false if item.starts_with(char::is_alphabetic) => values::points(item)
            .map(Some)
            .map_err(|problem| problem.or("give each player a `scores:` line of their own")),
        false => values::points(item).map(Some),
    })
}

fn score_items(list: &str) -> Result<Vec<&str>, Diagnostic> {
    let mut items = Vec::new();
    for part in list.trim_matches(['[', ']']).split("->") {
        for piece in rounds::between(part, &[',', ';', '/', '>', '→'])? {
            for word in rounds::words(piece)? {
                if word == "-" {
                    items.push(word);
                } else if word.starts_with('-') {
                    let problem = Diagnostic::error("a score is never below 0");
                    return Err(problem.hint("write each round's total"));
                } else {
                    items.extend(rounds::between(word, &['-'])?);
                }
            }
        }
    }
    Ok(items)
}

/// `Trade, Politics + Warfare, ?`, or `5 3+6 ?`.
pub fn cards(list: &str) -> Result<Vec<Vec<StrategyCard>>, Problems<'_>> {
    const JOINERS: [char; 3] = ['+', '&', '/'];
    let card = |name: &str| {
        StrategyCard::named(name).ok_or_else(|| {
            let problem = Diagnostic::error(format!("{} is not a strategy card", quote(name)));
            problem.hint(suggest(name, &CARD_NAMES[..8]))
        })
    };
    let round = |item: &str| {
        let names = item.split(|c| c == ' ' || JOINERS.contains(&c));
        let names = names.filter(|name| !["", "and"].contains(name) && !values::is_unknown(name));
        let cards: Vec<StrategyCard> = names.map(card).collect::<Result<_, _>>()?;
        if cards.len() > 2 {
            return Err(Diagnostic::error("a player has at most two cards in a round")
                .hint("put a comma between rounds"));
        }
        Ok(cards)
    };
    let joins = |word: &str| word == "and" || word.starts_with(JOINERS) || word.ends_with(JOINERS);
    let items = match list.contains([',', ';']) || list.split(' ').any(joins) {
        true => rounds::between(list, &[',', ';']),
        false => rounds::words(list),
    };
    let items = items.map_err(|problem| vec![(problem, list)])?;
    read_each(items.into_iter(), (limits::STORY_ROUNDS, "rounds"), round)
}

/// `Custodians R1, Imperial x2, Support R5 -1, ...`. The flag is whether some are left out.
pub fn scorings(list: &str) -> Result<(Vec<Scoring>, bool), Problems<'_>> {
    let is_gap = |item: &str| ["?", "...", "…"].contains(&item.trim());
    let shorn = list.trim_end_matches("...").trim_end_matches('…');
    let has_gaps = shorn != list || list.split([',', ';']).any(is_gap);
    let items = shorn.split([',', ';']).filter(|item| !is_gap(item) && item.trim() != "none");
    let scorings = read_each(items, (limits::STORY_SCORINGS, "objectives"), scoring)?;
    Ok((scorings.concat(), has_gaps))
}

/// A name, then any of: a round, a number of times, and the points if they are not its usual ones.
fn scoring(item: &str) -> Result<Vec<Scoring>, Diagnostic> {
    let spaced = item.replace(['(', ')', '[', ']'], " ");
    let mut words: Vec<&str> = spaced.split_whitespace().collect();
    let (mut round, mut times, mut points) = (None, None, None);
    while let [.., before, last] = words[..] {
        let after = |marks: &[char]| last.strip_prefix(marks)?.parse::<usize>().ok();
        if before.eq_ignore_ascii_case("round")
            && round.is_none()
            && let Ok(number) = last.parse()
        {
            round = Some(number);
            words.pop();
        } else if let (None, Some(number)) = (round, after(&['r', 'R'])) {
            round = Some(number);
        } else if let (None, Some(number)) = (times, after(&['x', 'X', '×'])) {
            times = Some(number);
        } else if let (None, true, Ok(number)) =
            (points, last.starts_with(['+', '-']), last.parse::<i8>())
        {
            points = Some(number);
        } else {
            break;
        }
        words.pop();
    }
    let is_in_range = round.is_none_or(|round| (1..=limits::STORY_ROUNDS).contains(&round))
        && times.is_none_or(|times| (1..=20).contains(&times))
        && points.is_none_or(|points| (-20..=20).contains(&points));
    if !is_in_range {
        let problem =
            Diagnostic::error(format!("{} has a number that no game reaches", quote(item)));
        return Err(problem.hint("rounds, repeats and points go up to 20"));
    }
    let source = source(&words, points.is_some())?;
    let scoring = Scoring { points: points.unwrap_or(source.points), round, source };
    Ok(vec![scoring; times.unwrap_or(1)])
}

/// One of the group's own has to say what it is worth, which tells it from a typo.
fn source(words: &[&str], has_points: bool) -> Result<Objective, Diagnostic> {
    let name = values::name(&words.join(" "))?;
    if let Some(known) = Objective::named(&name) {
        return Ok(known.clone());
    }
    if let [start @ .., last] = words
        && let (Some(known), Ok(number)) = (Objective::named(&start.join(" ")), last.parse::<u8>())
    {
        let message = format!(
            "the {number} after {} could be a round, points or a count",
            quote(&known.name)
        );
        return Err(Diagnostic::error(message)
            .hint(format!("write `R{number}`, `+{number}` or `x{number}`")));
    }
    if has_points {
        return Ok(Objective::homebrew(&name));
    }
    let starts_with_number =
        words.first().is_some_and(|word| word.contains(|c: char| c.is_ascii_digit()));
    let hint = match Objective::closest(&name) {
        _ if starts_with_number => {
            "put a count or a round after the name, like `secret x3` or `Imperial R2`".into()
        }
        Some(closest) => format!("did you mean {}?", quote(closest)),
        None => "write the name on its card, or `stage I`, `stage II`, `secret` or `other`".into(),
    };
    Err(Diagnostic::error(format!("unknown objective {}", quote(&name)))
        .hint(hint)
        .or("if it is your own, add its points, like `+1`"))
}
