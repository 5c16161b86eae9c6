//! A grid of text cells, whichever kind of file it came from.

use std::ops::Range;
use std::sync::Arc;

use crate::diagnostic::{Diagnostic, Source, Span};
use crate::limits;

pub struct Sheet {
    pub source: Arc<Source>,
    /// Only those with something in them.
    pub rows: Vec<Row>,
    /// None in a workbook.
    pub separator: Option<char>,
    /// Whether its serial dates count from 1904.
    pub is_1904: bool,
    pub is_hidden: bool,
    /// Some of it is over a limit and was left out, which matters only if it holds results.
    pub excess: Option<Diagnostic>,
}

#[derive(Default)]
pub struct Row {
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
        Self { source, rows, separator: None, is_1904: false, is_hidden: false, excess: None }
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

    pub fn how_to_leave_out(&self) -> String {
        let name = crate::content::yaml::scalar(self.name());
        format!("to leave it out, add `ignore_sheets: [{name}]` to content/site.yaml")
    }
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
