//! A player's line: place, name, points and faction.

use super::line::{Line, unquote};
use crate::catalog::factions::Factions;
use crate::diagnostic::{Diagnostic, Report};
use crate::model::fields::{Field, Input};
use crate::model::stated::{Finish, SeatFacts};
use crate::model::values;
use crate::text::quote;

impl<'a> Line<'a> {
    /// None without a place and a player.
    pub fn result(&self, factions: &Factions, report: &mut Report) -> Option<SeatFacts> {
        let (place, words) = self.words.split_first()?;
        if values::place_number(place).is_none() {
            let hint = "start it with `1st` to `8th`, then a space";
            report.add(Diagnostic::error("this result has no place").at(&self.span()).hint(hint));
            return None;
        }
        // Only a table may say `0` for a loss.
        let place = report.take_at(&self.span_of(place), values::place(place));
        let labels = ["place", "place:", "(tie)", "(tied)", "🏆", "🥇", "🥈", "🥉"];
        let is_label = |word: &&&str| labels.iter().any(|label| label.eq_ignore_ascii_case(word));
        // Somebody may be called Place.
        let name_ends = splits(words).last().map_or(words.len(), |(points, _)| points - 1);
        let words = &words[words[..name_ends].iter().take_while(is_label).count()..];
        let (at, faction) = report.take_at(&self.span(), self.find_points(words, factions))?;
        let name = unquote(self.across(&words[..at]).trim_end_matches([',', ';', ':', '-', '–']));

        let mut seat = SeatFacts { place: place.map(Finish::Place), ..SeatFacts::default() };
        let parts = [
            (Field::Player, name),
            (Field::Points, words[at]),
            (Field::Faction, self.across(faction)),
        ];
        for (field, text) in parts {
            if (field == Field::Player || !values::is_unknown(text))
                && let Err(problem) =
                    field.read_into_seat(&mut seat, &Input { text, beside: None, factions })
            {
                report.add(problem.at(&self.span_of(text)));
            }
        }
        Some(seat).filter(|seat| seat.place.is_some() && seat.player.is_some())
    }

    /// Names may hold numbers, so the points are the number that a faction follows.
    fn find_points<'w>(
        &self,
        words: &'w [&'a str],
        factions: &Factions,
    ) -> Result<(usize, &'w [&'a str]), Diagnostic> {
        let mut candidates = splits(words);
        if let (Some(only), None) = (candidates.next(), candidates.next()) {
            return Ok(only);
        }
        let is_faction = |words: &[&'a str]| factions.find(self.across(words)).is_some();
        let mut certain = splits(words).filter(|(_, faction)| is_faction(faction));
        match (certain.next(), certain.next()) {
            (Some(split), None) => Ok(split),
            (Some(_), Some(_)) => Err(Diagnostic::error("it is unclear where the name ends")
                .hint("put the player's name in double quotes")),
            _ => splits(words).last().ok_or_else(|| self.explain_shape(words, factions)),
        }
    }

    fn explain_shape(&self, words: &[&'a str], factions: &Factions) -> Diagnostic {
        let is_points = |word: Option<&&str>| word.is_some_and(|w| values::points(w).is_ok());
        let faction_start =
            (1..words.len()).find(|&at| factions.find(self.across(&words[at..])).is_some());
        let message = match faction_start {
            Some(1) if is_points(words.first()) => "this result has no player".into(),
            Some(at) if at > 1 => {
                format!("{} is not a number of victory points", quote(words[at - 1]))
            }
            None if is_points(words.last()) => "this result has no faction after the points".into(),
            _ => "this result has no points".to_owned(),
        };
        Diagnostic::error(message).hint(
            "write the place, player, points and faction, like `1st Ada 10 Winnu`; \
             `?` stands for unknown points or an unknown faction",
        )
    }
}

/// Each word after the first that could be the points, with the words that follow it.
pub fn splits<'w, 'a>(words: &'w [&'a str]) -> impl Iterator<Item = (usize, &'w [&'a str])> {
    let could_be_points = |word: &str| {
        !word.starts_with(char::is_alphabetic)
            && (values::points_number(word).is_some() || values::is_unknown(word))
    };
    (1..words.len().saturating_sub(1)).filter(move |&at| could_be_points(words[at])).map(|at| {
        let has_unit = at + 2 < words.len() && values::is_point_unit(words[at + 1]);
        (at, &words[at + 1 + usize::from(has_unit)..])
    })
}
