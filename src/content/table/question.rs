//! The one warning for a sheet whose layout was not stated, and rests on a guess.

use std::collections::HashSet;

use super::guesses::Guesses;
use super::unfold::{ReadGame, SeatRecord, Table};
use super::{clues, printing};
use crate::diagnostic::{Diagnostic, Report, Span, Warning};
use crate::model::fields::Field;
use crate::text::{fold, list, quote};

pub struct Question {
    guesses: Guesses,
    /// Headings that are taken for people, with nothing in the sheet to show that they are.
    pub strangers: Vec<String>,
    span: Span,
    lines: String,
}

impl Question {
    /// Also lists the other columns that are not read.
    pub fn new(
        table: &Table,
        games: &[ReadGame],
        mut guesses: Guesses,
        report: &mut Report,
    ) -> Self {
        let (span, clues) = (table.heading_span(), clues::all(table, games));
        clues.iter().for_each(|clue| clue.tell(table, false, &mut guesses));
        let is_a_number = |player: &SeatRecord| {
            player.cell(Field::Place).is_some_and(|cell| cell.parse::<u8>().is_ok())
        };
        if table.is_by_name()
            && !table.has(Field::Points)
            && games.iter().flat_map(|game| &game.players).any(is_a_number)
        {
            guesses.add("the numbers are read as places, with 1 for the winner".into());
        }
        let is_unsaid = |&column: &usize| {
            !table.values(column).is_empty()
                && !table.is_set_by_site(column)
                && !guesses.sentences().any(|sentence| sentence.starts_with(&table.quoted(column)))
        };
        let unread: Vec<String> =
            table.unread().filter(is_unsaid).map(|column| table.quoted(column)).collect();
        if !unread.is_empty() {
            let what = if unread.len() == 1 { "this column is" } else { "these columns are" };
            let notice = Diagnostic::notice(format!("{what} not read: {}", list(&unread)));
            report.add(
                notice.at(&span).hint(
                    "to read one, state the sheet's layout: `ti4site check --layout` prints it",
                ),
            );
        }
        if !table.identifies_games() && !table.has_a_game_a_row() {
            let message = "no column says which rows are one game, so empty rows and places decide";
            report.add(Diagnostic::notice(message).at(&span).hint("add a `game` or `date` column"));
        }
        Self { guesses, strangers: strangers(table, games), span, lines: printing::to_paste(table) }
    }

    /// `known` are the players of every other file.
    pub fn ask(mut self, known: &HashSet<&str>) -> Option<Diagnostic> {
        self.strangers.retain(|name| !known.contains(name.as_str()));
        if !self.strangers.is_empty() {
            let names = list(self.strangers.iter().take(30).map(|name| quote(name)));
            let verb = if self.strangers.len() == 1 {
                "is taken for a player"
            } else {
                "are taken for players"
            };
            self.guesses
                .add(format!("{names} {verb}; a column that is none needs the role `ignore`"));
        }
        let guesses: Vec<String> = self.guesses.sentences().collect();
        let problem = Diagnostic::warning(
            Warning::GuessedLayout,
            "this sheet may not be read as you mean it",
        );
        let hint = "correct what is wrong in these lines, and add them to content/site.yaml";
        (!guesses.is_empty())
            .then(|| problem.at(&self.span).with_guesses(guesses).hint(hint).with_lines(self.lines))
    }
}

fn strangers(table: &Table, games: &[ReadGame]) -> Vec<String> {
    let (mut played, mut shown, mut winners) = (HashSet::new(), HashSet::new(), HashSet::new());
    for game in games.iter().filter(|_| table.is_by_name()) {
        let at_goal = game.points().iter().filter(|&&points| points >= Some(game.goal())).count();
        for (player, points) in game.players.iter().zip(game.points()) {
            let name = player.name();
            let is_named = game.stated.facts.winner.iter().any(|winner| winner.text == name);
            played.insert(name);
            shown.extend((is_named || player.get(Field::Faction).is_some()).then_some(name));
            winners.extend((at_goal == 1 && points == Some(game.goal())).then_some(name));
        }
    }
    // A column that wins every game may be the goal. Beside names that are not read, it may be a seat's.
    let is_text = |cell: &str| cell.starts_with(char::is_uppercase);
    let has_other_names =
        table.unread().filter(|&column| table.mostly(column, is_text)).count() > 1;
    shown.extend(winners.iter().filter(|_| winners.len() > 1));
    let is_declared = |name: &str| {
        table.config.player_names.contains_key(name)
            || table.config.columns.get(&fold(name)) == Some(&Some(Field::Player))
    };
    let is_stranger = |name: &&str| {
        played.contains(name) && (has_other_names || !shown.contains(name)) && !is_declared(name)
    };
    table.named_players().filter(is_stranger).map(String::from).collect()
}
