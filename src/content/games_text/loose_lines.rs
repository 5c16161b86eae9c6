//! Lines that are in no game: titles and remarks, or results that lost their header.

use std::collections::HashSet;

use crate::catalog::factions::Factions;
use crate::diagnostic::{Diagnostic, Report, Span, Warning};
use crate::model::record::StatedGame;
use crate::model::values;

pub struct LooseLine {
    pub span: Span,
    /// It is above all the games.
    pub is_title: bool,
    /// Only empty lines part it from a game's notes.
    pub is_after_notes: bool,
}

pub fn report(
    loose_lines: &[LooseLine],
    games: &[StatedGame],
    factions: &Factions,
    report: &mut Report,
) {
    if loose_lines.is_empty() {
        return;
    }
    let seats = games.iter().flat_map(|game| &game.seats);
    let names: HashSet<&str> = seats.flat_map(|seat| seat.name().split(' ').next()).collect();
    for LooseLine { span, is_title, is_after_notes } in loose_lines {
        let words: Vec<&str> =
            span.text().split(|c: char| c.is_whitespace() || ",;:()".contains(c)).collect();
        let scores = words
            .iter()
            .filter(|word| values::points_number(word).is_some_and(|n| n <= 20))
            .count();
        let has_player =
            words.iter().any(|word| names.contains(word) || factions.find(word).is_some());
        let has_winner = words
            .iter()
            .any(|word| ["won", "wins", "beat", "winner"].contains(&&*word.to_lowercase()));
        let problem = if (has_player && (scores > 0 || has_winner)) || (scores > 1 && !is_title) {
            Diagnostic::warning(
                Warning::SkippedLine,
                "this line may be a result, but it is in no game, so it is skipped",
            )
        } else if *is_title {
            report.skipped_lines.push((span.clone(), "a title"));
            continue;
        } else {
            Diagnostic::notice("this text is in no game, so it is skipped")
        };
        let hint = match is_after_notes {
            true => {
                "an empty line ends a game and its notes: if this goes on with them, remove that line and start this one with `notes:`"
            }
            false => "write it as a game, or start it with `#` to make it a comment",
        };
        report.add(problem.at(span).hint(hint));
    }
}
