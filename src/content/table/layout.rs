//! A sheet under its headings, with its cells reached by what they hold.

use std::borrow::Cow;
use std::collections::HashSet;

use super::sheet::{Row, Sheet};
use crate::diagnostic::{Diagnostic, Span, Warning};
use crate::model::config::Config;
use crate::model::date::{self, WrittenDate};
use crate::model::fields::Field;
use crate::model::values;

/// For each field, the column that holds it.
pub type Columns = [Option<usize>; Field::ALL.len()];
const NO_COLUMNS: Columns = [None; Field::ALL.len()];

/// One player's columns, where a row holds a whole game.
#[derive(Clone)]
pub struct SeatColumns<'a> {
    pub columns: Columns,
    /// What the headings themselves say.
    pub player: Option<&'a str>,
    pub place: Option<&'static str>,
    /// The column of the score may hold the faction too, like `10 Sol`.
    pub score: Option<(Field, usize)>,
}

pub struct Table<'a> {
    pub sheet: &'a Sheet,
    pub heading_row: usize,
    pub headings: Vec<&'a str>,
    indexes: Columns,
    /// Empty where a row holds one player.
    pub seats: Vec<SeatColumns<'a>>,
}

impl<'a> Table<'a> {
    pub fn new(sheet: &'a Sheet, heading_row: usize, config: &Config) -> Self {
        let headings = sheet.rows[heading_row].cells.iter().map(|cell| &**cell).collect();
        Self::under(sheet, heading_row, headings, config)
    }

    pub fn under(
        sheet: &'a Sheet,
        heading_row: usize,
        headings: Vec<&'a str>,
        config: &Config,
    ) -> Self {
        let mut table =
            Self { sheet, heading_row, headings, indexes: NO_COLUMNS, seats: Vec::new() };
        let mut doubts = [(true, usize::MAX); Field::ALL.len()];
        for (index, heading) in table.headings.iter().enumerate() {
            let Some((column, doubt)) = Field::of_heading(heading, config) else { continue };
            let sample: Vec<&str> = table.sample(index).collect();
            // `#` is the game's number only where it repeats; else it counts rows or seats.
            if heading.trim() == "#" && doubt > 0 && sample.first() != sample.get(1) {
                continue;
            }
            let counts_players = column == Field::Player
                && doubt > 0
                && sample.iter().all(|cell| cell.parse::<u8>().is_ok());
            if (counts_players, doubt) < doubts[column as usize] {
                doubts[column as usize] = (counts_players, doubt);
                table.indexes[column as usize] = Some(index);
            }
        }
        table
    }

    /// The same table with a game in each row. Only the game's own fields are then shared.
    pub fn with_seats(mut self, seats: Vec<SeatColumns<'a>>) -> Self {
        let is_a_seats = |index: &mut usize| seats.iter().any(|seat| seat.reads(*index));
        self.indexes.iter_mut().for_each(|index| _ = index.take_if(is_a_seats));
        Field::OF_SEAT.iter().for_each(|&field| self.forget(field));
        Self { seats, ..self }
    }

    /// Gives the extras the columns that the layout has left over.
    pub fn with_extras(mut self, config: &Config) -> Self {
        let unread = (0..self.headings.len()).filter(|&index| !self.reads(index));
        let field = |index| Some((Field::of_any_heading(self.headings[index], config)?, index));
        let mut found: Vec<_> = unread.filter_map(field).collect();
        found.sort_by_key(|&((_, doubt), _)| doubt);
        for ((field, _), index) in found {
            if field.is_extra() && (self.seats.is_empty() || Field::OF_GAME.contains(&field)) {
                self.indexes[field as usize].get_or_insert(index);
            }
        }
        self
    }

    pub fn has(&self, column: Field) -> bool {
        self.index_of(column).is_some() || self.seats.iter().any(|seat| seat.has(column))
    }

    pub fn index_of(&self, column: Field) -> Option<usize> {
        self.indexes[column as usize]
    }

    pub fn has_results(&self) -> bool {
        self.has(Field::Player)
            && self.has_any(&[Field::Points, Field::Place, Field::Position, Field::Winner])
    }

    pub fn has_any(&self, columns: &[Field]) -> bool {
        columns.iter().any(|&column| self.has(column))
    }

    /// Whether the headings are the players' names.
    pub fn is_by_name(&self) -> bool {
        self.seats.iter().any(|seat| seat.player.is_some())
    }

    pub fn has_dates(&self) -> bool {
        self.has_any(&[Field::Date, Field::StartDate])
    }

    pub fn identifies_games(&self) -> bool {
        self.has_dates() || self.has_any(&[Field::Game, Field::Title])
    }

    pub fn known_columns(&self) -> usize {
        (0..self.headings.len()).filter(|&index| self.reads(index)).count()
    }

    pub fn reads(&self, index: usize) -> bool {
        self.indexes.contains(&Some(index)) || self.seats.iter().any(|seat| seat.reads(index))
    }

    pub fn forget(&mut self, column: Field) {
        self.indexes[column as usize] = None;
    }

    pub fn is_one_row_per_game(&self) -> bool {
        let mut ids = HashSet::new();
        self.rows().all(|row| row.get(Field::Game).is_some_and(|id| ids.insert(id.text)))
    }

    /// Whether no two rows have the same date or id, and each has one.
    pub fn is_one_row_per_date(&self) -> bool {
        let mut seen = HashSet::new();
        self.rows().all(|row| {
            let key = [Field::Game, Field::Date].map(|field| row.get(field).map(|cell| cell.text));
            key != [None, None] && seen.insert(key)
        })
    }

    pub fn heading_of(&self, column: Field) -> Option<&'a str> {
        Some(self.headings[self.index_of(column)?])
    }

    pub fn heading_span(&self) -> Span {
        self.sheet.span(&self.sheet.rows[self.heading_row])
    }

    pub fn body(&self) -> &'a [Row] {
        &self.sheet.rows[self.heading_row + 1..]
    }

    /// The filled cells in the first few rows of a column.
    pub fn sample(&self, index: usize) -> impl Iterator<Item = &'a str> + use<'a> {
        self.body().iter().take(8).map(move |row| row.cell(index)).filter(|cell| !cell.is_empty())
    }

    /// The first few cells that say anything, however far down they are.
    pub fn values(&self, index: usize) -> Vec<&'a str> {
        let cells = self.body().iter().map(|row| row.cell(index));
        let is_value = |cell: &&str| {
            !cell.is_empty() && !values::is_unknown(cell) && *cell != self.headings[index]
        };
        cells.filter(is_value).take(20).collect()
    }

    /// Long tables repeat them.
    pub fn is_headings(&self, row: &Row) -> bool {
        let own = &self.sheet.rows[self.heading_row].cells;
        row.cells.len() == own.len()
            && row.cells.iter().zip(own).all(|(a, b)| a.eq_ignore_ascii_case(b))
    }

    pub fn row(&'a self, row: &'a Row) -> TableRow<'a> {
        TableRow { table: self, row, seat: None, follows_gap: row.follows_gap }
    }

    pub fn rows(&'a self) -> impl Iterator<Item = TableRow<'a>> {
        self.body().iter().filter(|row| !self.is_headings(row)).map(|row| self.row(row))
    }

    pub fn written_dates(&'a self) -> impl Iterator<Item = WrittenDate> {
        let cells = self.rows().flat_map(|row| [row.get(Field::Date), row.get(Field::StartDate)]);
        cells.flatten().filter_map(|cell| cell.date().ok())
    }
}

impl<'a> SeatColumns<'a> {
    pub fn new(player: Option<&'a str>, place: Option<&'static str>) -> Self {
        Self { columns: NO_COLUMNS, player, place, score: None }
    }

    pub fn has(&self, field: Field) -> bool {
        self.columns[field as usize].is_some()
            || self.score.is_some_and(|(held, _)| held == field)
            || (field == Field::Player && self.player.is_some())
            || (field == Field::Place && self.place.is_some())
    }

    pub fn reads(&self, index: usize) -> bool {
        self.columns.contains(&Some(index)) || self.score.is_some_and(|(_, column)| column == index)
    }
}

/// The number in `10 Sol` or `Sol (10)`, and the rest. Either may be empty.
pub fn split_score(text: &str) -> (&str, &str) {
    let is_gap = |c: char| c.is_whitespace() || "()[],;/:-–".contains(c);
    let is_number =
        |word: &str| values::points_number(word).is_some() || values::place_number(word).is_some();
    let inner = text.trim_matches(is_gap);
    let first = inner.split_once(is_gap).filter(|(word, _)| is_number(word));
    let last = inner
        .rsplit_once(is_gap)
        .map(|(rest, word)| (word, rest))
        .filter(|(word, _)| is_number(word));
    match first.or(last) {
        _ if is_number(text) || values::is_unknown(text) || !text.contains(char::is_alphabetic) => {
            (text, "")
        }
        Some((number, rest)) => (number, rest.trim_matches(is_gap)),
        None if values::finish(text).is_ok() => (text, ""),
        None => ("", text),
    }
}

/// A row, or one player's part of a row.
#[derive(Clone, Copy)]
pub struct TableRow<'a> {
    pub table: &'a Table<'a>,
    pub row: &'a Row,
    seat: Option<&'a SeatColumns<'a>>,
    pub follows_gap: bool,
}

impl<'a> TableRow<'a> {
    pub fn after_gap(self, follows_gap: bool) -> Self {
        Self { follows_gap, ..self }
    }

    /// None when the cell is empty or the table has no such column.
    pub fn get(self, column: Field) -> Option<Cell<'a>> {
        let text = match self.seat.and_then(|seat| self.own(seat, column)) {
            Some(text) => text,
            None => self.text_at(column, self.table.index_of(column)?),
        };
        (!text.is_empty()).then_some(Cell { text, column, row: self })
    }

    fn own(self, seat: &'a SeatColumns<'a>, column: Field) -> Option<&'a str> {
        let score = || seat.score.map(|(field, index)| (field, split_score(self.row.shown(index))));
        match (column, seat.columns[column as usize]) {
            (_, Some(index)) => Some(self.row.shown(index)),
            (Field::Player, _) => seat.player,
            (Field::Place, _) if seat.place.is_some() => seat.place,
            (Field::Faction, _) => score().map(|(_, (_, faction))| faction),
            _ => score().filter(|(field, _)| *field == column).map(|(_, (number, _))| number),
        }
    }

    /// A cell that is merged down is each of its players'. A game's own facts count on any one row.
    fn text_at(self, column: Field, index: usize) -> &'a str {
        let is_each_players = column == Field::Winner
            || (column != Field::Player && Field::OF_SEAT.contains(&column));
        if is_each_players { self.row.shown(index) } else { self.row.cell(index) }
    }

    /// The player of whom a cell in this column speaks, if it is not the whole game's.
    pub fn player_beside(self, column: Field) -> Option<&'a str> {
        let is_own = self.seat.is_none_or(|seat| seat.has(column));
        self.get(Field::Player).filter(|_| is_own).map(|player| player.text)
    }

    /// The parts of a whole game's row that somebody filled in.
    pub fn seats(self) -> impl Iterator<Item = Self> {
        let says_something = move |index: usize, is_name: bool| {
            let cell = self.row.shown(index);
            let is_absent =
                ["", "-", "–", "—", "n/a", "dnp", "absent"].contains(&&*cell.to_lowercase());
            // Under a name, 0 is a score. Elsewhere it is what a formula makes of an empty seat.
            !is_absent && (is_name || !["0", "false"].contains(&cell))
        };
        let is_taken = move |seat: &&SeatColumns| {
            let ticks = seat.columns[Field::Winner as usize];
            let mut columns =
                seat.columns.iter().flatten().copied().chain(seat.score.map(|(_, index)| index));
            columns
                .any(|index| says_something(index, seat.player.is_some() && Some(index) != ticks))
        };
        self.table.seats.iter().filter(is_taken).map(move |seat| Self { seat: Some(seat), ..self })
    }

    /// Like `get`, without what people put where they do not know.
    pub fn known(self, column: Field) -> Option<Cell<'a>> {
        self.get(column).filter(|cell| !values::is_unknown(cell.text))
    }

    pub fn span(self) -> Span {
        self.table.sheet.span(self.row)
    }
}

#[derive(Clone, Copy)]
pub struct Cell<'a> {
    pub text: &'a str,
    column: Field,
    pub row: TableRow<'a>,
}

impl<'a> Cell<'a> {
    pub fn span(self) -> Span {
        self.row.span().narrow_to(self.text)
    }

    pub fn key(self) -> String {
        values::key(self.text)
    }

    /// A usual heading can stand over something else: a "Place" may be a pub.
    pub fn blame(self, problem: Diagnostic) -> Diagnostic {
        let problem = problem.at(&self.span());
        let problem = if self.column.is_extra() {
            problem.into_warning(Warning::UnreadValue, "this value is left out")
        } else {
            problem
        };
        match self.row.table.heading_of(self.column) {
            Some(heading) if !matches!(self.column, Field::Player | Field::Faction) => problem.or(&format!(
                "if this column is about something else, add `columns: {{ignore: {heading}}}` to content/site.yaml"
            )),
            _ => problem,
        }
    }

    /// Its text, with a spreadsheet's count of days written as a date.
    pub fn plain(self) -> Cow<'a, str> {
        let is_date = matches!(self.column, Field::Date | Field::StartDate);
        let days = is_date.then(|| self.text.replace(',', ".").parse().ok()).flatten();
        let date = days.and_then(|days| date::from_serial(days, self.row.table.sheet.is_1904));
        date.map_or(self.text.into(), |date| date.to_string().into())
    }

    pub fn date(self) -> Result<WrittenDate, Diagnostic> {
        date::require(&self.plain())
    }
}
