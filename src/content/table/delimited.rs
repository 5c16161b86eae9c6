//! CSV and TSV, with whichever separator the spreadsheet's language uses.

use std::sync::Arc;

use super::propose::headings;
use super::quotes::{DITTO, mask_dittos, swallows_rows};
use super::sheet::{Row, Sheet, check_size};
use crate::diagnostic::{Diagnostic, Report, Source};
use crate::model::config::Config;

const SEPARATORS: [u8; 4] = *b"|\t;,";
/// Headings are looked for in this much of the file.
const OPENING_BYTES: usize = 32 * 1024;

pub fn read(source: &Arc<Source>, config: &Config, report: &mut Report) -> Option<Sheet> {
    let (separator, _) = best_separator(&source.text, config);
    let masked = mask_dittos(&source.text, separator.into());
    let (mut rows, errors) = (Vec::new(), report.errors());
    let (mut cells, mut width, mut previous_end) = (0, 0, 0);
    for (start, end, record) in records(&masked, separator) {
        let (text, written) = (&masked[start..end], source.text[start..end].trim_matches('\n'));
        let span = || source.span_of(written);
        let Some(last) = (0..record.len()).rfind(|&index| !record[index].trim().is_empty()) else {
            continue;
        };
        cells += last + 1;
        report.take_at(&span(), check_size(rows.len() + 1, last + 1, cells))?;
        if written.contains('\n') {
            let is_open = text.matches('"').count() % 2 == 1;
            if is_open || swallows_rows(text, &record, separator.into(), width, config) {
                report.add(
                    Diagnostic::error(
                        "a quote in this row is never closed, so it swallows the rows below",
                    )
                    .at(&span().narrow_to("\""))
                    .hint("close it on the same line, or remove it"),
                );
            }
        }
        let follows_gap =
            start > std::mem::replace(&mut previous_end, end) || text.starts_with('\n');
        if last == 0 && (record[0].starts_with("```") || record[0].starts_with("# ")) {
            // A gap above a comment is still a gap.
            previous_end -= usize::from(follows_gap);
            continue;
        }
        width = width.max(last + 1);
        let cell = |cell: &str| {
            if cell.trim() == DITTO {
                "\"".into()
            } else {
                unquote(cell.trim()).replace(DITTO, "\"").into()
            }
        };
        let cells = record.iter().take(last + 1).map(cell).collect();
        rows.push(Row { range: span().range(), cells, follows_gap, ..Row::default() });
    }
    (report.errors() == errors).then(|| Sheet::new(Arc::clone(source), rows))
}

/// Excel's "Unicode Text" is a table that ends in `.txt`. A comment is never its headings.
pub fn has_headings(text: &str, config: &Config) -> bool {
    let (separator, _) = best_separator(text, config);
    let rows: Vec<_> =
        records(opening(text), separator).take(6).map(|(.., record)| record).collect();
    rows.iter().zip(0..5).any(|(row, index)| {
        let is_comment = row[0].trim_start().starts_with('#') && row[0].trim() != "#";
        let known = headings::known_headings(row.iter(), config);
        let is_wide =
            row.len() >= 3 && rows.get(index + 1).is_some_and(|next| next.len() == row.len());
        !is_comment && (known >= 3 || is_wide) && headings::identifies_games(row.iter(), config)
    })
}

fn opening(text: &str) -> &str {
    &text[..text.floor_char_boundary(OPENING_BYTES)]
}

/// The separator that shows the most known headings in one row, and how many.
fn best_separator(text: &str, config: &Config) -> (u8, usize) {
    let text = opening(text);
    let headings = |separator| {
        let rows = records(text, separator).take(headings::MOST_TITLE_ROWS);
        let rows = rows.filter(|(_, _, record)| record.len() > 1 && !record[0].starts_with("# "));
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
