//! CSV and TSV, with whichever separator the spreadsheet's language uses.

use std::sync::Arc;

use super::{Row, Sheet, check_size, headings};
use crate::diagnostic::{Diagnostic, Source};
use crate::model::config::Config;

const SEPARATORS: [u8; 4] = *b"|\t;,";
/// Headings are looked for in this much of the file.
const OPENING_BYTES: usize = 32 * 1024;

pub fn read(source: &Arc<Source>, config: &Config) -> Result<Sheet, Diagnostic> {
    let (separator, _) = best_separator(&source.text, config);
    let mut rows = Vec::new();
    let (mut cells, mut previous_end) = (0, 0);
    for (start, end, record) in records(&source.text, separator) {
        let text = &source.text[start..end];
        let span = || source.span_of(text.trim_start_matches('\n'));
        let Some(last) = (0..record.len()).rfind(|&index| !record[index].trim().is_empty()) else {
            continue;
        };
        cells += last + 1;
        check_size(rows.len() + 1, last + 1, cells).map_err(|problem| problem.at(&span()))?;
        if text.matches('"').count() % 2 == 1 && text.trim().contains('\n') {
            return Err(Diagnostic::error("a quote in this row is never closed")
                .at(&span())
                .hint("close it, or remove it: it swallows the rows below"));
        }
        if last == 0 && (record[0].starts_with("```") || record[0].starts_with("# ")) {
            previous_end = end;
            continue;
        }
        rows.push(Row {
            range: span().range().start..start + text.trim_end_matches('\n').len(),
            cells: record.iter().take(last + 1).map(|cell| unquote(cell.trim()).into()).collect(),
            follows_gap: start > previous_end || text.starts_with('\n'),
        });
        previous_end = end;
    }
    Ok(Sheet { source: Arc::clone(source), rows, is_1904: false })
}

/// Excel's "Unicode Text" is a table that ends in `.txt`.
pub fn is_table(text: &str, config: &Config) -> bool {
    let (separator, headings) = best_separator(text, config);
    let is_dated = |row: &csv::StringRecord| headings::identifies_games(row.iter(), config);
    headings >= 3
        && records(opening(text), separator).take(5).any(|(_, _, record)| is_dated(&record))
}

fn opening(text: &str) -> &str {
    &text[..text.floor_char_boundary(OPENING_BYTES)]
}

/// The separator that shows the most known headings in one row, and how many.
fn best_separator(text: &str, config: &Config) -> (u8, usize) {
    let text = opening(text);
    let headings = |separator| {
        let rows = records(text, separator).take(headings::MOST_TITLE_ROWS);
        rows.map(|(_, _, record)| headings::known_headings(record.iter(), config)).max()
    };
    let uses = |separator| text.bytes().filter(|&byte| byte == separator).count();
    let scored = SEPARATORS.map(|separator| (separator, headings(separator).unwrap_or(0)));
    scored
        .into_iter()
        .max_by_key(|&(separator, known)| (known, uses(separator)))
        .unwrap_or((b',', 0))
}

fn records(text: &str, separator: u8) -> impl Iterator<Item = (usize, usize, csv::StringRecord)> {
    let mut builder = csv::ReaderBuilder::new();
    let mut reader =
        builder.delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes());
    std::iter::from_fn(move || {
        let (start, mut record) = (reader.position().byte() as usize, csv::StringRecord::new());
        // Flexible rows from valid UTF-8 in memory leave the reader nothing to fail on.
        let is_read = reader.read_record(&mut record).unwrap_or(false);
        is_read.then(|| (start, reader.position().byte() as usize, record))
    })
}

/// A space after the separator hides a cell's quotes from the CSV reader.
fn unquote(cell: &str) -> &str {
    let inner = cell.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    inner.filter(|inner| !inner.contains('"')).unwrap_or(cell)
}
