//! Who sat where, from a list of names or from a number for each player.

use super::who;
use crate::diagnostic::{Diagnostic, Spanned};
use crate::model::config::Config;
use crate::model::record::StatedGame;
use crate::model::values;
use crate::text::{clean, list, quote};

/// From a name, a tick, or each player's number in speaker order.
pub fn speaker(game: &StatedGame) -> Option<Spanned<String>> {
    game.facts.speaker.iter().find_map(|mention| {
        let is_first = || values::place_number(&mention.text).map(|place| place == 1);
        let name = match (&mention.beside, values::yes_or_no(&mention.text).or_else(is_first)) {
            _ if game.seats.iter().any(|seat| seat.name() == mention.text)
                && game.facts.speaker.iter().all(|other| other.text == mention.text) =>
            {
                &mention.text
            }
            _ if values::is_unknown(&mention.text) => return None,
            (Some(player), Some(is_speaker)) => is_speaker.then_some(player)?,
            _ => &mention.text,
        };
        Some(mention.span.holding(name.clone()))
    })
}

/// For each seat, its place in speaker order from 1. Empty if the game does not say.
pub fn turns(
    game: &StatedGame,
    speaker: Option<&Spanned<String>>,
    config: &Config,
) -> Result<Vec<u8>, Diagnostic> {
    let (turns, span) = match &game.facts.seats {
        Some(names) => (
            from_names(game, names, config).map_err(|problem| problem.at(&names.span))?,
            &names.span,
        ),
        None => (from_numbers(game)?, &game.span),
    };
    let first = turns.iter().position(|&turn| turn == 1);
    if let (Some(first), Some(speaker)) = (first, speaker)
        && who::seat_named(game, speaker, config).is_some_and(|seat| seat != first)
    {
        let (name, speakers) = (game.seats[first].name(), quote(speaker));
        let message =
            format!("the seats start with {}, but the speaker is {speakers}", quote(name));
        let hint = "start with the first round's speaker, and go on clockwise";
        return Err(Diagnostic::error(message).at(span).also_at(&speaker.span).hint(hint));
    }
    Ok(turns)
}

fn from_names(game: &StatedGame, names: &str, config: &Config) -> Result<Vec<u8>, Diagnostic> {
    const HINT: &str = "list each player once, from the speaker on: `seats: Bruno, Ada, Cleo`";
    let (names, mut turns) = (clean(names), vec![0; game.seats.len()]);
    let mut rest = names.trim_matches(['[', ']']);
    for turn in 1.. {
        if rest.is_empty() {
            break;
        }
        let (seat, after) = who::split_name(game, rest, config)?;
        if std::mem::replace(&mut turns[seat], turn) > 0 {
            let message = format!("{} has two seats", quote(game.seats[seat].name()));
            return Err(Diagnostic::error(message).hint(HINT));
        }
        rest = after.trim_start_matches("and ").trim_start_matches("-> ");
    }
    let unseated = game.seats.iter().zip(&turns).filter(|(_, turn)| **turn == 0);
    match list(unseated.map(|(seat, _)| quote(seat.name()))) {
        unseated if unseated.is_empty() => Ok(turns),
        unseated => Err(Diagnostic::error(format!("the seats leave out {unseated}")).hint(HINT)),
    }
}

fn from_numbers(game: &StatedGame) -> Result<Vec<u8>, Diagnostic> {
    let numbers: Vec<u8> = game.seats.iter().filter_map(|seat| seat.seat).collect();
    let shift = u8::from(numbers.contains(&0));
    let turns: Vec<u8> = numbers.iter().map(|number| number + shift).collect();
    if turns.is_empty() || (1..=game.seats.len() as u8).all(|turn| turns.contains(&turn)) {
        return Ok(turns);
    }
    let message = format!("the seating of {} does not number its players from 1", game.name());
    Err(Diagnostic::error(message)
        .at(&game.span)
        .shared_hint("give the speaker seat 1, and each other player a number of their own"))
}
