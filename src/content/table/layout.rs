//! A sheet under one row of headings, with its cells reached by what they hold.

use std::borrow::Cow;
use std::collections::HashSet;

use super::{Row, Sheet};
use crate::diagnostic::{Diagnostic, Span};
use crate::model::config::Config;
use crate::model::date::{self, WrittenDate};
use crate::model::fields::Field;
use crate::model::values;
use crate::text::fold;

pub struct Table<'a> {
    pub sheet: &'a Sheet,
    heading_row: usize,
    indexes: [Option<usize>; Field::ALL.len()],
}

impl<'a> Table<'a> {
    pub fn new(sheet: &'a Sheet, heading_row: usize, config: &Config) -> Self {
        let mut table = Self { sheet, heading_row, indexes: [None; Field::ALL.len()] };
        let mut doubts = [(true, usize::MAX); Field::ALL.len()];
        for (index, heading) in table.headings().iter().enumerate() {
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

    pub fn has(&self, column: Field) -> bool {
        self.indexes[column as usize].is_some()
    }

    pub fn has_any(&self, columns: &[Field]) -> bool {
        columns.iter().any(|&column| self.has(column))
    }

    pub fn has_dates(&self) -> bool {
        self.has_any(&[Field::Date, Field::StartDate])
    }

    pub fn identifies_games(&self) -> bool {
        self.has_dates() || self.has_any(&[Field::Game, Field::Title])
    }

    pub fn known_columns(&self) -> usize {
        self.indexes.iter().flatten().count()
    }

    pub fn reads(&self, index: usize) -> bool {
        self.indexes.contains(&Some(index))
    }

    pub fn forget(&mut self, column: Field) {
        self.indexes[column as usize] = None;
    }

    pub fn is_one_row_per_game(&self) -> bool {
        let mut ids = HashSet::new();
        self.rows().all(|row| row.get(Field::Game).is_some_and(|id| ids.insert(id.text)))
    }

    pub fn headings(&self) -> &'a [Box<str>] {
        &self.sheet.rows[self.heading_row].cells
    }

    pub fn heading_of(&self, column: Field) -> Option<&'a str> {
        Some(&self.headings()[self.indexes[column as usize]?])
    }

    pub fn heading_span(&self) -> Span {
        self.sheet.span(&self.sheet.rows[self.heading_row])
    }

    /// The filled cells in the first few rows of a column.
    pub fn sample(&self, index: usize) -> impl Iterator<Item = &'a str> + use<'a> {
        let rows = self.sheet.rows[self.heading_row + 1..].iter().take(8);
        rows.filter_map(move |row| row.cells.get(index))
            .map(|cell| &**cell)
            .filter(|cell| !cell.is_empty())
    }

    /// Without the headings, which long tables repeat.
    pub fn rows(&'a self) -> impl Iterator<Item = TableRow<'a>> {
        let rows = self.sheet.rows[self.heading_row + 1..].iter();
        rows.filter(|row| row.cells != self.headings()).map(|row| TableRow { table: self, row })
    }

    pub fn written_dates(&'a self) -> impl Iterator<Item = WrittenDate> {
        let cells = self.rows().flat_map(|row| [row.get(Field::Date), row.get(Field::StartDate)]);
        cells.flatten().filter_map(|cell| cell.date().ok())
    }
}

#[derive(Clone, Copy)]
pub struct TableRow<'a> {
    pub table: &'a Table<'a>,
    row: &'a Row,
}

impl<'a> TableRow<'a> {
    /// None when the cell is empty or the table has no such column.
    pub fn get(self, column: Field) -> Option<Cell<'a>> {
        let text = self.row.cells.get(self.table.indexes[column as usize]?)?;
        (!text.is_empty()).then_some(Cell { text, column, row: self })
    }

    /// Like `get`, without what people put where they do not know.
    pub fn known(self, column: Field) -> Option<Cell<'a>> {
        self.get(column).filter(|cell| !values::is_unknown(cell.text))
    }

    pub fn span(self) -> Span {
        self.table.sheet.span(self.row)
    }

    pub fn follows_gap(self) -> bool {
        self.row.follows_gap
    }

    fn filled(self) -> impl Iterator<Item = &'a str> {
        self.row.cells.iter().map(|cell| &**cell).filter(|cell| !cell.is_empty())
    }

    pub fn only_cell(self) -> Option<&'a str> {
        self.filled().next().filter(|_| self.filled().count() == 1)
    }

    pub fn is_total(self) -> bool {
        let labels = ["total", "totals", "grandtotal", "sum", "summe", "average", "gesamt"];
        let label = self.filled().next().filter(|label| labels.contains(&fold(label).as_str()));
        label.is_some_and(|label| {
            self.get(Field::Faction).is_none_or(|faction| faction.text == label)
        })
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
        match self.row.table.heading_of(self.column) {
            Some(heading) if !matches!(self.column, Field::Player | Field::Faction) => problem.or(&format!(
                "if this column holds no {}, add `columns: {{ignore: {heading}}}` to content/site.yaml",
                self.column.key()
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
