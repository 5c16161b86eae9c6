//! A sheet under a layout, with its columns found by what they hold.

use super::cells::Score;
use crate::content::table::sheet::{Row, Sheet};
use crate::diagnostic::Span;
use crate::model::config::Config;
use crate::model::fields::Field;
use crate::model::layout::{SheetLayout, Whose};
use crate::model::values;
use crate::text::{fold, join, quote};

const ID_JOINT: &str = " / ";
/// A layout is judged by this many rows.
const SAMPLE_ROWS: usize = 500;

/// For each field, the first column that holds it.
type Columns = [Option<usize>; Field::ALL.len()];
const NO_COLUMNS: Columns = [None; Field::ALL.len()];

/// One player's columns, where a row holds a whole game.
pub struct SeatColumns {
    pub whose: Whose,
    pub columns: Columns,
}

pub struct Table<'a> {
    pub sheet: &'a Sheet,
    pub config: &'a Config,
    /// It has every column of the sheet, in order.
    pub layout: SheetLayout,
    /// The headings, and whatever is above them.
    pub top: &'a [Row],
    pub body: &'a [Row],
    shared: Columns,
    /// Empty where a row holds one player.
    pub seats: Vec<SeatColumns>,
    /// For each row, if several columns make the id.
    pub(super) compound_ids: Vec<String>,
}

impl<'a> Table<'a> {
    pub fn new(sheet: &'a Sheet, layout: SheetLayout, config: &'a Config) -> Self {
        Self::with_rows(sheet, layout, config, usize::MAX)
    }

    /// With only the first rows.
    pub fn sample(sheet: &'a Sheet, layout: SheetLayout, config: &'a Config) -> Self {
        Self::with_rows(sheet, layout, config, SAMPLE_ROWS)
    }

    /// A sample of the same sheet.
    pub fn under(&self, layout: SheetLayout) -> Self {
        Self::sample(self.sheet, layout, self.config)
    }

    /// With all its rows.
    pub fn whole(&self) -> Self {
        Self::new(self.sheet, self.layout.clone(), self.config)
    }

    /// A sample, with a change to the layout.
    pub fn changed(&self, change: impl FnOnce(&mut SheetLayout)) -> Self {
        let mut layout = self.layout.clone();
        change(&mut layout);
        self.under(layout)
    }

    fn with_rows(sheet: &'a Sheet, layout: SheetLayout, config: &'a Config, most: usize) -> Self {
        let last = layout.headings.last().copied().unwrap_or(0);
        let (top, body) = sheet.rows.split_at(sheet.rows.partition_point(|row| row.number <= last));
        let (mut shared, mut seats) = (NO_COLUMNS, Vec::<SeatColumns>::new());
        for (column, role) in layout.roles() {
            let field = role.field as usize;
            let has_room =
                |seat: &&mut SeatColumns| seat.whose == role.whose && seat.columns[field].is_none();
            if role.whose == Whose::Row {
                shared[field].get_or_insert(column);
            } else if let Some(seat) = seats.iter_mut().find(has_room) {
                seat.columns[field] = Some(column);
            } else {
                let mut columns = NO_COLUMNS;
                columns[field] = Some(column);
                seats.push(SeatColumns { whose: role.whose.clone(), columns });
            }
        }
        let body = &body[..body.len().min(most)];
        let mut table =
            Self { sheet, config, layout, top, body, shared, seats, compound_ids: Vec::new() };
        table.compound_ids = table.compound_ids();
        table
    }

    /// A matchday may be written only beside its first table.
    fn compound_ids(&self) -> Vec<String> {
        let mut parts: Vec<(usize, &str)> =
            self.columns_of(Field::Game).map(|at| (at, "")).collect();
        if parts.len() < 2 {
            return Vec::new();
        }
        let id = |row: &'a Row| {
            let mut is_bare = true;
            for (column, part) in
                parts.iter_mut().filter(|(column, _)| !row.cell(*column).is_empty())
            {
                (*part, is_bare) = (row.cell(*column), false);
            }
            if is_bare { String::new() } else { join(parts.iter().map(|(_, part)| part), ID_JOINT) }
        };
        self.body.iter().map(id).collect()
    }

    pub fn column_of(&self, field: Field) -> Option<usize> {
        self.shared[field as usize]
    }

    pub fn columns_of(&self, field: Field) -> impl Iterator<Item = usize> {
        let roles = self.layout.roles().filter(move |(_, role)| **role == field.into());
        roles.map(|(column, _)| column)
    }

    pub fn has(&self, field: Field) -> bool {
        self.column_of(field).is_some() || self.seats.iter().any(|seat| seat.has(field))
    }

    pub fn has_any(&self, fields: &[Field]) -> bool {
        fields.iter().any(|&field| self.has(field))
    }

    pub fn has_results(&self) -> bool {
        self.has(Field::Player)
            && self.has_any(&[Field::Points, Field::Place, Field::Position, Field::Winner])
    }

    pub fn has_dates(&self) -> bool {
        self.has_any(&[Field::Date, Field::StartDate])
    }

    pub fn identifies_games(&self) -> bool {
        self.has_dates() || self.has_any(&[Field::Game, Field::Title])
    }

    pub fn has_a_game_a_row(&self) -> bool {
        !self.seats.is_empty()
    }

    /// The players whose names are headings.
    pub fn named_players(&self) -> impl Iterator<Item = &str> {
        self.seats.iter().filter_map(SeatColumns::name)
    }

    pub fn is_by_name(&self) -> bool {
        self.named_players().next().is_some()
    }

    pub fn unread(&self) -> impl Iterator<Item = usize> {
        (0..self.layout.columns.len()).filter(|&column| self.layout.role(column).is_none())
    }

    /// Whether it has a heading or a cell.
    pub fn is_in_use(&self, column: usize) -> bool {
        !self.heading(column).is_empty()
            || self.sheet.rows[self.top.len()..].iter().any(|row| !row.cell(column).is_empty())
    }

    /// As it stands in the sheet. `Date` may stand in the upper of two rows, above nothing.
    pub fn heading(&self, column: usize) -> &'a str {
        let rows = self.top.iter().rev().filter(|row| self.layout.headings.contains(&row.number));
        rows.take(2).map(|row| row.cell(column)).find(|cell| !cell.is_empty()).unwrap_or_default()
    }

    pub fn headings(&self) -> impl Iterator<Item = &'a str> {
        (0..self.sheet.width).map(|column| self.heading(column))
    }

    /// Whether `columns:` in `site.yaml` has its heading.
    pub fn is_set_by_site(&self, column: usize) -> bool {
        self.config.columns.contains_key(&fold(self.heading(column)))
    }

    /// The points or the place in a cell.
    pub fn figure(&self, cell: &str) -> Option<u8> {
        Score::read(cell, &self.config.factions).figure()
    }

    /// As messages call it.
    pub fn quoted(&self, column: usize) -> String {
        quote(&self.layout.columns[column].0)
    }

    pub fn heading_span(&self) -> Span {
        self.sheet.span(self.top.last().unwrap_or(&self.sheet.rows[0]))
    }

    /// The first few cells that say anything.
    pub fn values(&self, column: usize) -> Vec<&'a str> {
        let heading = self.heading(column);
        let is_value = |cell: &&str| {
            !cell.is_empty()
                && !values::is_unknown(cell)
                && *cell != heading
                && !self.means_absent(cell)
        };
        self.body.iter().map(|row| row.cell(column)).filter(is_value).take(40).collect()
    }

    /// Whether at least half of those pass.
    pub fn mostly(&self, column: usize, test: impl Fn(&str) -> bool) -> bool {
        let cells = self.values(column);
        !cells.is_empty() && 2 * cells.iter().filter(|cell| test(cell)).count() >= cells.len()
    }

    pub fn means_absent(&self, cell: &str) -> bool {
        self.layout.absent.iter().any(|word| values::key(word) == values::key(cell))
    }

    /// Long tables repeat them.
    pub fn is_headings(&self, row: &Row) -> bool {
        self.top.iter().rev().take(self.layout.headings.len()).any(|own| {
            row.cells.len() == own.cells.len()
                && row.cells.iter().zip(&own.cells).all(|(a, b)| a.eq_ignore_ascii_case(b))
        })
    }
}

impl SeatColumns {
    pub fn name(&self) -> Option<&str> {
        if let Whose::Named(name) = &self.whose { Some(name) } else { None }
    }

    pub fn column(&self, field: Field) -> Option<usize> {
        self.columns[field as usize]
    }

    /// As a place column would have it.
    pub fn place(&self) -> Option<&'static str> {
        match self.whose {
            Whose::Place(place) => {
                ["1", "2", "3", "4", "5", "6", "7", "8"].get(usize::from(place) - 1).copied()
            }
            Whose::Loser => Some("lost"),
            _ => None,
        }
    }

    pub fn has(&self, field: Field) -> bool {
        self.columns[field as usize].is_some()
            || (field == Field::Player && self.name().is_some())
            || (field == Field::Place && self.place().is_some())
    }
}
