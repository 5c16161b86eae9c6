//! Quotes in a CSV file that are not CSV's own, and would swallow the cells after them.

use std::borrow::Cow;

use crate::model::config::Config;
use crate::model::{date, values};

/// Stands in for a ditto mark while the file is parsed. No decoded text holds it.
pub const DITTO: &str = "\u{1}";

/// The same text, byte for byte, with `DITTO` for each quote that is a cell by itself.
pub fn mask_dittos(text: &str, separator: char) -> Cow<'_, str> {
    if !text.contains('"') {
        return text.into();
    }
    let (mut masked, mut is_in_quotes) = (String::with_capacity(text.len()), false);
    let mut lines = text.split_inclusive('\n').peekable();
    while let Some(line) = lines.next() {
        let start = masked.len();
        // A note may start with a line break, and is then closed on a line that is no row.
        let starts_a_note = line.trim_end().ends_with('"')
            && lines
                .peek()
                .is_some_and(|next| next.trim_end().ends_with('"') && !next.contains(separator));
        let mut is_open = is_in_quotes;
        for piece in line.split_inclusive(separator) {
            let is_ditto =
                !is_open && !starts_a_note && piece.trim_end_matches(separator).trim() == "\"";
            masked += &if is_ditto { Cow::from(piece.replace('"', DITTO)) } else { piece.into() };
            is_open ^= !is_ditto && piece.matches('"').count() % 2 == 1;
        }
        // A cell that starts with the separator, like `", and then"`, has left a quote unpaired.
        if is_open && !is_in_quotes && line.matches('"').count() % 2 == 0 {
            masked.replace_range(start.., line);
            is_open = false;
        }
        is_in_quotes = is_open;
    }
    masked.into()
}

/// Whether a record of several lines is several rows, and not one with a long note. `width` is how
/// many cells the table's rows have.
pub fn swallows_rows(
    text: &str,
    cells: &csv::StringRecord,
    separator: char,
    width: usize,
    config: &Config,
) -> bool {
    // Prose has a space after its commas, and most tables do not.
    let is_spaced =
        text.split('"').next().is_some_and(|start| start.contains(&format!("{separator} ")));
    let has_cells = |text: &str| {
        let pieces =
            || text.split([separator, '\n']).filter(|piece| is_spaced || !piece.starts_with(' '));
        let is_value = |piece: &str| {
            let piece = piece.trim();
            values::points_number(piece).is_some()
                || config.factions.find(piece).is_some()
                || date::parse(piece).is_some()
        };
        text.contains(separator)
            && (pieces().any(is_value)
                || pieces().count() > width.max(2) - 1 + text.matches('\n').count())
    };
    let is_score_list =
        |cell: &str| cell.chars().all(|c| c.is_ascii_digit() || " ,;?\r\n".contains(c));
    cells.iter().any(|cell| cell.contains('\n') && has_cells(cell) && !is_score_list(cell))
        && text.lines().filter(|line| has_cells(line)).count() > 1
}
