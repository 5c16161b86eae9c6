//! Which of a game's players a line speaks of.

use crate::diagnostic::Diagnostic;
use crate::model::config::Config;
use crate::model::record::StatedGame;
use crate::model::stated::SeatFacts;
use crate::text::{quote, suggest};

const GAPS: [char; 6] = [' ', ':', ',', ';', '>', '→'];

/// By name or alias, by name in any case, or by faction. The result is an index into its seats.
pub fn seat_named(game: &StatedGame, name: &str, config: &Config) -> Option<usize> {
    let only = |is_it: &dyn Fn(&SeatFacts) -> bool| {
        let mut found = (0..game.seats.len()).filter(|&index| is_it(&game.seats[index]));
        found.next().filter(|_| found.next().is_none())
    };
    let unquoted = name.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(name);
    let is_called =
        |seat: &SeatFacts, name| config.player_name(seat.name()) == config.player_name(name);
    only(&|seat| is_called(seat, name))
        .or_else(|| only(&|seat| is_called(seat, unquoted)))
        .or_else(|| only(&|seat| seat.name().to_lowercase() == unquoted.to_lowercase()))
        .or_else(|| {
            let faction = config.factions.find(unquoted)?;
            only(&|seat| seat.faction == Some(faction))
        })
}

/// The player whom `text` starts with, and the rest of it. A name may hold spaces, commas and
/// numbers, so the longest that fits is taken.
pub fn split_name<'t>(
    game: &StatedGame,
    text: &'t str,
    config: &Config,
) -> Result<(usize, &'t str), Diagnostic> {
    let ends = text.match_indices(GAPS).map(|(end, _)| end).chain([text.len()]);
    let ends: Vec<usize> = ends.take_while(|&end| end <= crate::limits::NAME_BYTES).collect();
    let reading = |&end: &usize| {
        let seat = seat_named(game, &text[..end], config)?;
        Some((seat, text[end..].trim_start_matches(GAPS).trim_start_matches("- ")))
    };
    ends.iter().rev().find_map(reading).ok_or_else(|| {
        let typed = text.split([':', ',', ';']).next().unwrap_or_default();
        let typed = typed.trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ');
        let names: Vec<&str> = game.seats.iter().map(|seat| seat.name()).collect();
        Diagnostic::error(format!("{} is not a player of this game", quote(typed)))
            .hint(suggest(typed, &names))
    })
}
