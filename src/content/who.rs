//! Which of a game's players a line speaks of.

use crate::diagnostic::Diagnostic;
use crate::model::config::Config;
use crate::model::record::StatedGame;
use crate::model::stated::SeatFacts;
use crate::text::{quote, suggest};

const GAPS: [char; 6] = [' ', ':', ',', ';', '>', '→'];

/// By name or alias, or else by name in any case. The result is an index into its seats.
pub fn seat_named(game: &StatedGame, name: &str, config: &Config) -> Option<usize> {
    let unquoted = name.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(name);
    let is_called =
        |seat: &SeatFacts, name| config.player_name(seat.name()) == config.player_name(name);
    only(game, |seat| is_called(seat, unquoted))
        .or_else(|| only(game, |seat| is_called(seat, name)))
        .or_else(|| only(game, |seat| seat.name().to_lowercase() == unquoted.to_lowercase()))
}

fn seat_playing(game: &StatedGame, faction: &str, config: &Config) -> Option<usize> {
    // A faction's spelling ignores punctuation, and would swallow a `?` that follows it.
    let faction =
        config.factions.find(faction).filter(|_| faction.ends_with(char::is_alphanumeric))?;
    only(game, |seat| seat.faction == Some(faction))
}

fn only(game: &StatedGame, is_it: impl Fn(&SeatFacts) -> bool) -> Option<usize> {
    let mut found = (0..game.seats.len()).filter(|&index| is_it(&game.seats[index]));
    found.next().filter(|_| found.next().is_none())
}

/// The player whom `text` starts with, by name or faction, and the rest of it. A name may hold spaces, commas and
/// numbers, so the longest that fits is taken.
pub fn split_name<'t>(
    game: &StatedGame,
    text: &'t str,
    config: &Config,
) -> Result<(usize, &'t str), Diagnostic> {
    let ends = text.match_indices(GAPS).map(|(end, _)| end).chain([text.len()]);
    let ends: Vec<usize> = ends.take_while(|&end| end <= crate::limits::NAME_BYTES).collect();
    let reading = |find: fn(&StatedGame, &str, &Config) -> Option<usize>| {
        ends.iter().rev().find_map(|&end| Some((find(game, &text[..end], config)?, &text[end..])))
    };
    let found = reading(seat_named).or_else(|| reading(seat_playing));
    let found =
        found.map(|(seat, rest)| (seat, rest.trim_start_matches(GAPS).trim_start_matches("- ")));
    found.ok_or_else(|| {
        let typed = text.split([':', ',', ';']).next().unwrap_or_default();
        let typed = typed.trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ');
        let names: Vec<&str> = game.seats.iter().map(|seat| seat.name()).collect();
        Diagnostic::error(format!("{} is not a player of this game", quote(typed)))
            .hint(suggest(typed, &names))
    })
}
