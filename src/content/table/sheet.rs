//! A grid of text cells, whichever kind of file it came from.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use crate::diagnostic::{Diagnostic, Source, Span};
use crate::limits;
use crate::model::date::{self, WrittenDate};
use crate::model::fields::Field;
use crate::model::layout::SheetLayout;
use crate::text::{clean, one_line, shorten};

pub struct Sheet {
    pub source: Arc<Source>,
    /// Only those with something in them.
    pub rows: Vec<Row>,
    /// The number of columns.
    pub width: usize,
    /// Whether its serial dates count from 1904.
    pub is_1904: bool,
    pub is_hidden: bool,
    /// Some of it is over a limit and was left out, which matters only if it holds results.
    pub excess: Option<Diagnostic>,
}

#[derive(Default)]
pub struct Row {
    /// As a spreadsheet shows it, or the line of a CSV file.
    pub number: usize,
    /// In the sheet's source.
    pub range: Range<usize>,
    pub cells: Vec<Box<str>>,
    /// The columns in which a merged cell reaches down into this row, and its text.
    pub merged: Vec<(usize, Arc<str>)>,
    /// The first and last column of each cell that is merged sideways.
    pub merged_across: Vec<(usize, usize)>,
    pub follows_gap: bool,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell)
    }

    /// With the cells that are merged down into this row.
    pub fn shown(&self, column: usize) -> &str {
        let merged = self.merged.iter().find(|(at, _)| *at == column);
        merged.map_or(self.cell(column), |(_, text)| text)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> + Clone {
        self.cells.iter().map(|cell| &**cell).filter(|cell| !cell.is_empty())
    }
}

impl Sheet {
    pub fn new(source: Arc<Source>, mut rows: Vec<Row>) -> Self {
        resolve_dittos(&mut rows);
        let (mut offset, mut number) = (0, 1);
        for row in &mut rows {
            let passed = &source.text.as_bytes()[offset..row.range.start.max(offset)];
            (offset, number) =
                (offset + passed.len(), number + memchr::memchr_iter(b'\n', passed).count());
            row.number = number;
        }
        let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        Self { source, rows, width, is_1904: false, is_hidden: false, excess: None }
    }

    pub fn span(&self, row: &Row) -> Span {
        self.source.span(row.range.clone())
    }

    pub fn is_in_workbook(&self) -> bool {
        self.source.sheet.is_some()
    }

    /// Its tab's, or else its file's.
    pub fn name(&self) -> &str {
        let file = || self.source.path.rsplit(['/', '\\']).next().unwrap_or_default();
        self.source.sheet.as_deref().unwrap_or_else(file)
    }

    /// What `sheets:` calls it: `log.csv`, `old/log.csv` or `league.xlsx/2026`.
    pub fn full_name(&self) -> String {
        self.names().swap_remove(0)
    }

    /// Every name that it goes by under `sheets:`, its own before its workbook's.
    pub fn names(&self) -> Vec<String> {
        let files = self.file_names();
        let own = self
            .source
            .sheet
            .iter()
            .flat_map(|tab| files.iter().map(move |file| format!("{file}/{tab}")));
        own.chain(files.iter().cloned()).chain(self.source.sheet.clone()).collect()
    }

    pub fn file_names(&self) -> Vec<String> {
        let path = self.source.path.replace('\\', "/");
        let in_content = path.rsplit_once("content/").map_or(&*path, |(_, rest)| rest);
        match path.split_once("content/games/") {
            Some((_, name)) => {
                vec![name.into(), format!("games/{name}"), format!("content/games/{name}")]
            }
            None => vec![path.clone(), in_content.rsplit('/').next().unwrap_or_default().into()],
        }
    }

    /// With no role for any column. Each has a key of its own: `VP`, `VP (2)`, `Ada VP` or `column D`.
    pub fn blank_layout(&self, headings: Vec<usize>) -> SheetLayout {
        let row = |number: Option<&usize>| {
            self.rows.get(self.rows.binary_search_by_key(number?, |row| row.number).ok()?)
        };
        let (upper, lower) = (row(headings.iter().nth_back(1)), row(headings.last()));
        let (mut columns, mut label) = (Vec::<(String, _)>::new(), "");
        for column in 0..self.width {
            let [above, own] = [upper, lower].map(|row| row.map_or("", |row| row.cell(column)));
            let is_repeated =
                || lower.is_some_and(|row| row.filled().filter(|cell| *cell == own).count() > 1);
            label =
                if above.is_empty() && !label.is_empty() && is_repeated() { label } else { above };
            let heading = one_line(&clean(&shorten(&format!("{label} {own}"), limits::NAME_CHARS)));
            let heading =
                if heading.is_empty() { format!("column {}", letters(column)) } else { heading };
            let mut keys = [heading.clone()]
                .into_iter()
                .chain((2..).map(|times| format!("{heading} ({times})")));
            let key = keys.find(|key| columns.iter().all(|(other, _)| other != key));
            columns.push((key.unwrap_or_default(), None));
        }
        SheetLayout { headings, columns, ..SheetLayout::default() }
    }

    /// A cell's text, with a spreadsheet's count of days written as a date.
    pub fn plain<'t>(&self, field: Field, cell: &'t str) -> Cow<'t, str> {
        let is_date = matches!(field, Field::Date | Field::StartDate);
        let days = is_date.then(|| cell.replace(',', ".").parse().ok()).flatten();
        let date = days.and_then(|days| date::from_serial(days, self.is_1904));
        date.map_or(cell.into(), |date| date.to_string().into())
    }

    pub fn date(&self, cell: &str) -> Option<WrittenDate> {
        date::parse(&self.plain(Field::Date, cell))?.ok()
    }

    pub fn how_to_leave_out(&self) -> String {
        let name = crate::content::yaml::scalar(self.name());
        format!("to leave it out, add `ignore_sheets: [{name}]` to content/site.yaml")
    }
}

/// As a spreadsheet heads its columns.
fn letters(column: usize) -> String {
    let before = if column >= 26 { letters(column / 26 - 1) } else { String::new() };
    format!("{before}{}", char::from(b'A' + (column % 26) as u8))
}

/// A ditto mark stands for the nearest filled cell above it.
fn resolve_dittos(rows: &mut [Row]) {
    const MARKS: [&str; 10] = ["\"", "”", "“", "„", "〃", "″", "''", "-\"-", "-//-", "ditto"];
    let mut latest: Vec<Option<usize>> = Vec::new();
    for index in 0..rows.len() {
        latest.resize(latest.len().max(rows[index].cells.len()), None);
        for (column, above) in latest.iter_mut().enumerate().take(rows[index].cells.len()) {
            let cell = rows[index].cell(column);
            match *above {
                Some(above)
                    if MARKS.contains(&cell)
                        && rows[above].cell(column).len() <= limits::NAME_BYTES =>
                {
                    rows[index].cells[column] = rows[above].cells[column].clone();
                }
                _ if MARKS.contains(&cell) => rows[index].cells[column] = Box::default(),
                _ if !cell.is_empty() => *above = Some(index),
                _ => {}
            }
        }
    }
}

pub fn over_limit(what: &str, limit: usize) -> Diagnostic {
    Diagnostic::error(format!("the table is over the limit of {limit} {what}"))
        .hint("keep only the results in it, or split it into several files")
}

pub fn check_size(rows: usize, columns: usize, cells: usize) -> Result<(), Diagnostic> {
    let sizes = [
        ("rows", rows, limits::TABLE_ROWS),
        ("columns", columns, limits::TABLE_COLUMNS),
        ("cells", cells, limits::TABLE_CELLS),
    ];
    let excess = sizes.into_iter().find(|(_, size, limit)| size > limit);
    excess.map_or(Ok(()), |(what, _, limit)| Err(over_limit(what, limit)))
}
