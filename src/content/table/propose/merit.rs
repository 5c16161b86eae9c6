//! How much of a sheet a layout explains.

use std::collections::HashSet;

use crate::content::table::unfold::{self, ReadGame, Table};
use crate::model::fields::Field;

/// The first that differs decides.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Merit {
    /// How many fields have a heading that says so, and that the rows bear out.
    known_fields: usize,
    pub has_results: bool,
    /// In tenths, the share of the rows that are in a game that could have been played.
    likely_rows: usize,
    cells_read: usize,
}

impl Merit {
    /// `known` are the fields that were found by their headings.
    pub fn of(table: &Table, known: &[Field]) -> Self {
        let games = unfold::trial(table);
        let is_likely = |game: &ReadGame| {
            game.is_sound()
                && !game.places.is_empty()
                && game.top_score().is_none_or(|top| top + 3 >= game.goal())
        };
        let likely_rows = share_of_rows(table, &games, is_likely);
        let is_borne_out =
            |field: &&Field| Field::OF_GAME.contains(field) || has_players(table, &games, known);
        // Headings around guessed players count for nothing if no game comes of them.
        let counts = known.contains(&Field::Player) || table.is_by_name() || likely_rows > 5;
        let filled =
            |(column, _)| table.body.iter().filter(|row| !row.cell(column).is_empty()).count();
        Self {
            known_fields: if counts { known.iter().filter(is_borne_out).count() } else { 0 },
            has_results: table.has_results(),
            likely_rows,
            cells_read: table.layout.roles().map(filled).sum(),
        }
    }

    pub fn is_likely(self) -> bool {
        self.likely_rows > 5
    }
}

fn share_of_rows(table: &Table, games: &[ReadGame], test: impl Fn(&ReadGame) -> bool) -> usize {
    let rows = |game: &ReadGame| if table.has_a_game_a_row() { 1 } else { game.records.len() };
    let passing: usize = games.iter().filter(|game| test(game)).map(rows).sum();
    10 * passing / games.iter().map(rows).sum::<usize>().max(1)
}

/// Where a row is a game, `Name` is the game's, and `Players` is how many there were.
fn has_players(table: &Table, games: &[ReadGame], known: &[Field]) -> bool {
    let Some(column) =
        table.column_of(Field::Player).filter(|_| games.len() + table.body.len() > 2)
    else {
        return true;
    };
    let names = table.values(column);
    let repeats = names.iter().collect::<HashSet<_>>().len() < names.len();
    let has_known_results = [Field::Points, Field::Place, Field::Position, Field::Winner]
        .iter()
        .any(|field| known.contains(field));
    share_of_rows(table, games, |game| game.players.len() > 1) > 5 && (repeats || has_known_results)
}
