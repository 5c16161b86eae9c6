//! Who won, and the places after them.

use std::cmp::Reverse;

use super::export::AssistantExport;
use super::replay::Replay;
use crate::catalog::factions::{FactionId, Factions};
use crate::diagnostic::{Diagnostic, Report, Warning};
use crate::text::join;

pub struct PlayedTable<'a> {
    pub export: &'a AssistantExport,
    pub factions: &'a Factions,
    pub seats: &'a [FactionId],
    pub names: &'a [String],
}

/// The whole log gone through, and each seat's place.
type Ending<'a> = (Replay<'a>, Vec<u8>);

impl<'a> PlayedTable<'a> {
    /// A Book of Latvinia that the log leaves open is tried both ways, since only one side can win.
    pub fn finish(&self, report: &mut Report) -> Result<Ending<'a>, Diagnostic> {
        let (with_point, without) = (self.ending(true), self.ending(false));
        let Ok((replay, _)) = &with_point else { return without.or(with_point) };
        if let (Some(seat), Ok(_)) = (replay.has_open_book, without) {
            let message = format!(
                "the Book of Latvinia counts as a point for {}, since the log does not show it making them speaker",
                self.names[seat]
            );
            let hint = "if it gave no point, correct their points and story in the imported file";
            report.add(Diagnostic::warning(Warning::IncompletePlay, message).hint(hint));
        }
        with_point
    }

    pub fn first_speaker(&self) -> usize {
        let first = self.export.snapshots().next();
        let speaker =
            first.and_then(|snapshot| self.seat_of(snapshot["state"]["speaker"].as_str()?));
        speaker.unwrap_or(self.export.data.speaker)
    }

    pub fn is_alliance(&self) -> bool {
        self.variant().starts_with("alliance")
    }

    fn variant(&self) -> &str {
        self.export.data.options.game_variant.as_deref().unwrap_or_default()
    }

    fn seat_of(&self, faction: &str) -> Option<usize> {
        let id = self.factions.find(faction)?;
        self.seats.iter().position(|&seated| seated == id)
    }

    fn ending(&self, does_book_score: bool) -> Result<Ending<'a>, Diagnostic> {
        let mut replay =
            Replay::new(self.factions, self.seats, self.first_speaker(), does_book_score);
        for entry in self.export.action_log.iter().rev() {
            replay.apply(&entry.data).map_err(|problem| {
                problem.or(&format!("up to that entry, {}", self.scores(&replay)))
            })?;
        }
        let places = self.places(&replay).map_err(|problem| problem.or(&self.scores(&replay)))?;
        Ok((replay, places))
    }

    fn scores(&self, replay: &Replay) -> String {
        let total = |(seat, name)| format!("{name} {}", replay.ledger.total(seat));
        let totals = join(self.names.iter().enumerate().map(total), ", ");
        format!("in round {}, the scores are {totals}", replay.ledger.round)
    }

    /// For each seat. Exactly one side has to be at the goal.
    fn places(&self, replay: &Replay) -> Result<Vec<u8>, Diagnostic> {
        let (mut sides, options) = (self.sides()?, &self.export.data.options);
        let goal = i32::from(options.victory_points);
        let totals =
            |side: &[usize]| side.iter().map(|&seat| replay.ledger.total(seat)).collect::<Vec<_>>();
        let has_won = |side: &[usize]| match (&totals(side)[..], self.variant()) {
            (&[a, b], "alliance-separate") => {
                a.max(b) >= goal
                    && a.min(b) >= options.secondary_victory_points.map_or(goal, i32::from)
            }
            (totals, _) => totals.iter().sum::<i32>() >= goal,
        };
        match sides.iter().filter(|side| has_won(side)).count() {
            1 => {}
            0 => {
                let message = format!("this game is unfinished: nobody reaches the goal of {goal}");
                return Err(Diagnostic::error(message).hint(FINISH_IT));
            }
            _ => {
                let message =
                    format!("several reach the goal of {goal}, so the winner is not known");
                return Err(Diagnostic::error(message)
                    .hint("correct it in TI Assistant and export it again, or enter it by hand"));
            }
        }
        sides.sort_by_key(|side| {
            let first = side.iter().map(|&seat| replay.tie_break(seat)).min();
            (!has_won(side), Reverse(totals(side).iter().sum::<i32>()), first)
        });
        let place = |seat| sides.iter().take_while(|side| !side.contains(&seat)).count() as u8 + 1;
        Ok(replay.ledger.seats().map(place).collect())
    }

    fn sides(&self) -> Result<Vec<Vec<usize>>, Diagnostic> {
        let mut sides = Vec::new();
        for seat in 0..self.seats.len() {
            match self.partner(seat).filter(|&other| self.partner(other) == Some(seat)) {
                _ if !self.is_alliance() => sides.push(vec![seat]),
                Some(other) => sides.extend((seat < other).then(|| vec![seat, other])),
                None => {
                    let message = format!(
                        "this is an alliance game, but its log names no partner for {}",
                        self.names[seat]
                    );
                    return Err(Diagnostic::error(message).hint("enter the game by hand"));
                }
            }
        }
        Ok(sides)
    }

    /// The set-up in an export leaves partners out.
    fn partner(&self, seat: usize) -> Option<usize> {
        let factions = self.export.snapshots().find_map(|one| one["factions"].as_object())?;
        let (_, own) = factions.iter().find(|(id, _)| self.seat_of(id) == Some(seat))?;
        self.seat_of(own["alliancePartner"].as_str()?).filter(|&other| other != seat)
    }
}

const FINISH_IT: &str =
    "score the game to its end in TI Assistant and export it again, or enter it by hand";
