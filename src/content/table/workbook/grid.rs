//! Collecting a workbook's cells into sheets, within the limits.

use std::collections::BTreeMap;
use std::sync::Arc;

use calamine::Dimensions;

use crate::content::table::sheet::{Row, Sheet, check_size};
use crate::diagnostic::{Diagnostic, Source};
use crate::limits::{self, MEGABYTE, UNPACKED_WORKBOOK_BYTES};

/// What all the sheets of one workbook have used.
#[derive(Default)]
pub struct Budget {
    rows: usize,
    cells: usize,
    bytes: u64,
}

pub struct Grid<'a> {
    rows: BTreeMap<usize, Row>,
    excess: Option<Diagnostic>,
    budget: &'a mut Budget,
}

pub fn too_large() -> Diagnostic {
    let limit = UNPACKED_WORKBOOK_BYTES / MEGABYTE;
    Diagnostic::error(format!("unpacked, the workbook is over the limit of {limit} MB"))
        .hint("keep only the results in it, or save them as CSV")
}

impl<'a> Grid<'a> {
    pub fn new(budget: &'a mut Budget) -> Self {
        Self { rows: BTreeMap::new(), excess: None, budget }
    }

    pub fn set(&mut self, (row, column): (usize, usize), text: String) -> Result<(), Diagnostic> {
        if text.is_empty() {
            return Ok(());
        }
        if let Err(excess) = check_size(self.budget.rows + row + 1, column + 1, 0) {
            self.excess.get_or_insert(excess);
            return Ok(());
        }
        let cells = &mut self.rows.entry(row).or_default().cells;
        self.budget.cells += (column + 1).saturating_sub(cells.len());
        // One shared string can fill any number of cells.
        self.budget.bytes += text.len() as u64;
        check_size(0, 0, self.budget.cells)?;
        if self.budget.bytes > UNPACKED_WORKBOOK_BYTES {
            return Err(too_large());
        }
        cells.resize(cells.len().max(column + 1), Box::default());
        cells[column] = text.into();
        Ok(())
    }

    pub fn merge(&mut self, area: Dimensions) -> Result<(), Diagnostic> {
        let (top, column, bottom) =
            (area.start.0 as usize, area.start.1 as usize, area.end.0 as usize);
        if let Some(row) = self.rows.get_mut(&top).filter(|_| area.end.1 > area.start.1) {
            check_size(0, row.merged_across.len(), 0)?;
            row.merged_across.push((column, area.end.1 as usize));
        }
        let text = self.rows.get(&top).map_or("", |row| row.cell(column));
        if text.is_empty() || text.len() > limits::NAME_BYTES || bottom <= top {
            return Ok(());
        }
        let text = Arc::<str>::from(text);
        for row in self.rows.range_mut(top + 1..=bottom).map(|(_, row)| row) {
            self.budget.cells += 1;
            check_size(0, row.merged.len(), self.budget.cells)?;
            row.merged.push((column, Arc::clone(&text)));
        }
        Ok(())
    }

    /// Messages quote a line of text, so each row becomes the line of its own number.
    pub fn finish(self, path: &str, name: &str) -> Sheet {
        let (mut text, mut rows, mut line) = (String::new(), Vec::new(), 0);
        for (number, row) in self.rows {
            text.extend(std::iter::repeat_n('\n', number - line));
            let start = text.len();
            text += &row.cells.join(" | ").replace(['\n', '\r'], " ");
            rows.push(Row { range: start..text.len(), follows_gap: number > line + 1, ..row });
            line = number;
        }
        self.budget.rows += line;
        let source = Source::of_sheet(path, Some(name.to_owned()), text);
        let excess = self.excess.map(|excess| excess.at(&source.line_span(1)));
        Sheet { excess, ..Sheet::new(source, rows) }
    }
}
