//! A column that is not read, beside the games that are.

use std::collections::BTreeSet;

use super::alternative::{Alternative, Clue};
use crate::content::table::unfold::{ReadGame, SeatRecord, Table};
use crate::model::fields::Field;

pub struct UnreadColumn<'t, 'a> {
    pub table: &'t Table<'a>,
    pub index: usize,
    pub games: &'t [ReadGame<'a>],
    /// Those with 2 to 8 players, none of them twice.
    pub sound: &'t [&'t ReadGame<'a>],
}

/// Whether more than half pass.
pub fn most<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> bool {
    items.into_iter().map(|item| if test(item) { 1 } else { -1 }).sum::<i64>() > 0
}

impl<'a> UnreadColumn<'_, 'a> {
    pub fn cell(&self, record: &SeatRecord<'a>) -> &'a str {
        record.row.shown(self.index)
    }

    /// Without repeats. In a list of games, that is the one in the game's row.
    pub fn cells(&self, game: &ReadGame<'a>) -> BTreeSet<&'a str> {
        let records = game.records.iter().chain(&game.listed);
        let own = records.filter(|record| std::ptr::eq(record.table.sheet, self.table.sheet));
        own.map(|record| self.cell(record)).filter(|cell| !cell.is_empty()).collect()
    }

    pub fn number(&self, player: &SeatRecord<'a>) -> Option<u8> {
        self.table.figure(self.cell(player))
    }

    /// Empty unless every player has one.
    pub fn numbers(&self, game: &ReadGame<'a>) -> Vec<u8> {
        game.players
            .iter()
            .map(|player| self.number(player))
            .collect::<Option<_>>()
            .unwrap_or_default()
    }

    pub fn most_games(&self, test: impl Fn(&ReadGame<'a>) -> bool) -> bool {
        most(self.sound, |game| test(game))
    }

    pub fn any_game(&self, test: impl Fn(&ReadGame<'a>) -> bool) -> bool {
        self.sound.iter().any(|game| test(game))
    }

    pub fn every_game(&self, test: impl Fn(&ReadGame<'a>) -> bool) -> bool {
        self.sound.iter().all(|game| test(game))
    }

    /// In this sheet or in one that is joined to it.
    pub fn games_have(&self, fields: &[Field]) -> bool {
        self.games
            .first()
            .is_some_and(|game| fields.iter().any(|&field| game.stated.has_column(field)))
    }

    /// Otherwise its cells are about whole games.
    pub fn is_of_players(&self) -> bool {
        self.table.column_of(Field::Player).is_some()
    }

    pub fn may_be(&self, field: Field, is_strong: bool) -> Clue<'a> {
        Clue::new(Alternative::Column(self.index, field, None), is_strong)
    }

    /// A guess that only a change to the sheet can put right.
    pub fn remark(&self, rest: &str) -> Clue<'a> {
        Clue::in_sheet(format!("{} is not read, but {rest}", self.table.quoted(self.index)))
    }
}
