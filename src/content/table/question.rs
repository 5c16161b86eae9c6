//! The one warning for a sheet whose layout was not stated, and rests on a guess.

use std::collections::HashSet;

use super::guesses::Guesses;
use super::unfold::{ReadGame, Table};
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
        let is_unsaid = |&column: &usize| {
            !table.values(column).is_empty()
                && !table.config.columns.contains_key(&fold(table.heading(column)))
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
    let (mut shown, mut winners, mut misplaced) = (HashSet::new(), HashSet::new(), false);
    for game in games.iter().filter(|_| table.is_by_name()) {
        let points = game.points();
        for (seat, player) in game.players.iter().enumerate() {
            let is_named =
                game.stated.facts.winner.iter().any(|winner| winner.text == player.name());
            shown.extend(
                (is_named || player.get(Field::Faction).is_some()).then_some(player.name()),
            );
            let is_alone =
                points.iter().flatten().filter(|&&points| points >= game.goal()).count() == 1;
            winners
                .extend((is_alone && points[seat] == Some(game.goal())).then_some(player.name()));
        }
        misplaced |= !(1..=game.places.len() as u8).all(|place| game.places.contains(&place));
    }
    // A column that wins every game may be the goal, and an odd one among places would break their order.
    shown.extend(winners.iter().filter(|_| winners.len() > 1));
    let are_ranked = !table.has(Field::Points) && table.has(Field::Place) && !misplaced;
    let is_stranger = |name: &&str| {
        !are_ranked && !shown.contains(name) && !table.config.player_names.contains_key(*name)
    };
    let is_declared =
        |name: &&str| table.config.columns.get(&fold(name)) == Some(&Some(Field::Player));
    let has_played = |name: &&str| {
        games.iter().flat_map(|game| &game.players).any(|player| player.name() == *name)
    };
    table
        .named_players()
        .filter(is_stranger)
        .filter(|name| !is_declared(name))
        .filter(has_played)
        .map(String::from)
        .collect()
}
