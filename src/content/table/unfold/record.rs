//! One player in one game, whichever cells say so.

use super::cells::{self, Score};
use super::table::{SeatColumns, Table};
use crate::content::table::sheet::Row;
use crate::diagnostic::Span;
use crate::model::date::WrittenDate;
use crate::model::fields::Field;
use crate::model::layout::Whose;
use crate::model::values;

/// A row, or one player's part of a row.
#[derive(Clone, Copy)]
pub struct SeatRecord<'a> {
    pub table: &'a Table<'a>,
    pub row: &'a Row,
    index: usize,
    pub seat: Option<&'a SeatColumns>,
    pub follows_gap: bool,
}

impl<'a> Table<'a> {
    /// One for each row, but for repeated headings.
    pub fn records(&'a self) -> impl Iterator<Item = SeatRecord<'a>> {
        let records = (0..self.body.len()).map(|index| SeatRecord::new(self, index));
        records.filter(|record| !self.is_headings(record.row))
    }

    pub fn is_distinct(&self, field: Field) -> bool {
        let mut seen = std::collections::HashSet::new();
        self.records().filter_map(|row| row.get(field)).all(|cell| seen.insert(cell))
    }

    pub fn written_dates(&'a self) -> impl Iterator<Item = WrittenDate> {
        let cells =
            self.records().flat_map(|row| [row.get(Field::Date), row.get(Field::StartDate)]);
        cells.flatten().filter_map(|cell| self.sheet.date(cell))
    }
}

impl<'a> SeatRecord<'a> {
    pub fn new(table: &'a Table<'a>, index: usize) -> Self {
        let row = &table.body[index];
        Self { table, row, index, seat: None, follows_gap: row.follows_gap }
    }

    pub fn column(self, field: Field) -> Option<usize> {
        self.seat.and_then(|seat| seat.columns[field as usize]).or(self.table.column_of(field))
    }

    /// As it was typed. A cell that is merged down counts in each of its rows, but is one player.
    pub fn cell(self, field: Field) -> Option<&'a str> {
        let column = self.column(field)?;
        let is_one_player = field == Field::Player && self.seat.is_none();
        Some(if is_one_player { self.row.cell(column) } else { self.row.shown(column) })
    }

    /// None if the record has nothing for it.
    pub fn get(self, field: Field) -> Option<&'a str> {
        let text = match field {
            Field::Game if !self.table.compound_ids.is_empty() => {
                Some(&*self.table.compound_ids[self.index])
            }
            Field::Player => {
                self.seat.and_then(SeatColumns::name).or_else(|| Some(self.name_cell()?.0))
            }
            Field::Place => {
                self.seat.and_then(SeatColumns::place).or_else(|| Some(self.score(field)?.number))
            }
            Field::Points => {
                self.score(field).or_else(|| Some(self.name_cell()?.1)).map(|score| score.number)
            }
            Field::Faction => self.cell(field).or_else(|| {
                let scores = [
                    self.score(Field::Points),
                    self.score(Field::Place),
                    self.name_cell().map(|cell| cell.1),
                ];
                scores
                    .into_iter()
                    .flatten()
                    .map(|score| score.faction)
                    .find(|name| !name.is_empty())
            }),
            Field::Winner => self.cell(field).map(|cell| self.winner(cell)),
            Field::Team | Field::Partner => {
                self.cell(field).filter(|cell| !self.table.means_absent(cell))
            }
            _ => self.cell(field),
        };
        text.filter(|text| !text.is_empty())
    }

    /// Like `get`, without what people put where they do not know.
    pub fn known(self, field: Field) -> Option<&'a str> {
        self.get(field).filter(|text| !values::is_unknown(text))
    }

    /// Like `get`, without a cell that is merged down from above.
    pub fn own(self, field: Field) -> Option<&'a str> {
        let is_own = |column| !self.row.cell(column).is_empty() || field == Field::Game;
        self.get(field).filter(|_| self.column(field).is_some_and(is_own))
    }

    pub fn name(self) -> &'a str {
        self.get(Field::Player).unwrap_or_default()
    }

    pub fn score(self, field: Field) -> Option<Score<'a>> {
        let cell = self.cell(field)?;
        let score = Score::read(cell, &self.table.config.factions);
        let is_other_text = !score.faction.is_empty() && self.column(Field::Faction).is_some();
        Some(if is_other_text { Score::plain(cell) } else { score })
    }

    fn name_cell(self) -> Option<(&'a str, Score<'a>)> {
        self.cell(Field::Player).map(|cell| self.split_name(cell))
    }

    fn split_name(self, cell: &'a str) -> (&'a str, Score<'a>) {
        let config = self.table.config;
        let is_whole =
            self.column(Field::Faction).is_some() || config.player_names.contains_key(cell);
        (!is_whole)
            .then(|| cells::name_with_faction(cell, &config.factions))
            .flatten()
            .unwrap_or((cell, Score::plain("")))
    }

    /// A tick or a name.
    fn winner(self, cell: &'a str) -> &'a str {
        if let Some(won) = self.table.layout.won.as_ref().filter(|_| !cell.is_empty()) {
            return if values::key(won) == values::key(cell) { "yes" } else { "no" };
        }
        let is_shared = self.seat.is_some_and(|seat| !seat.has(Field::Winner));
        let number = values::seat(cell).ok().filter(|_| is_shared).map(Whose::Player);
        let seat = self.table.seats.iter().find(|seat| Some(&seat.whose) == number.as_ref());
        let is_a_name = || self.seats().any(|other| other.name() == cell);
        match seat.filter(|_| !is_a_name()) {
            Some(seat) => Self { seat: Some(seat), ..self }.get(Field::Player).unwrap_or(cell),
            None => self.split_name(cell).0,
        }
    }

    /// The player of whom a cell speaks, if it is not the whole game's.
    pub fn player_beside(self, field: Field) -> Option<&'a str> {
        self.get(Field::Player).filter(|_| self.seat.is_none_or(|seat| seat.has(field)))
    }

    /// The parts of a whole game's row that somebody filled in.
    pub fn seats(self) -> impl Iterator<Item = Self> {
        let seats = self.table.seats.iter().map(move |seat| Self { seat: Some(seat), ..self });
        seats.filter(|seat| !seat.is_absent())
    }

    pub fn is_absent(self) -> bool {
        let means_absent = |cell: &str| self.table.means_absent(cell);
        if self.seat.is_none() && self.table.layout.absent.is_empty() {
            return false;
        }
        let is_by_name = self.seat.is_some_and(|seat| seat.name().is_some());
        // Under a name, 0 is a score. Elsewhere it is what a formula makes of an empty seat.
        let is_nothing =
            |cell: &str| cells::is_blank(cell) || (!is_by_name && ["0", "false"].contains(&cell));
        let result = [Field::Points, Field::Place, Field::Position, Field::Faction];
        let mut result = result.into_iter().filter_map(|field| self.cell(field));
        let tick = self
            .cell(Field::Winner)
            .filter(|_| self.seat.is_none_or(|seat| seat.has(Field::Winner)));
        match self.cell(Field::Player).filter(|name| self.seat.is_none() || !is_nothing(name)) {
            Some("") => false,
            Some(name) => {
                means_absent(name)
                    || (result.clone().any(means_absent)
                        && result.all(|cell| cells::is_blank(cell) || means_absent(cell))
                        && tick.and_then(values::tick) != Some(true))
            }
            None => {
                let is_unticked = |cell: &str| ["0", "false"].contains(&cell);
                result
                    .chain(tick.filter(|cell| !is_unticked(cell)))
                    .all(|cell| is_nothing(cell) || means_absent(cell))
            }
        }
    }

    pub fn span(self) -> Span {
        self.table.sheet.span(self.row)
    }
}
