//! What calamine does not tell of an OpenDocument spreadsheet: merged cells, and its size.

use std::io::{BufReader, Cursor};

use calamine::Dimensions;
use quick_xml::events::{BytesStart, Event};

use super::grid::too_large;
use super::unreadable;
use crate::content::table::sheet::check_size;
use crate::diagnostic::Diagnostic;
use crate::limits::UNPACKED_WORKBOOK_BYTES;

fn count(tag: &BytesStart, attribute: &str) -> u32 {
    let value = tag.try_get_attribute(attribute).ok().flatten();
    value.and_then(|value| value.value.parse().ok()).unwrap_or(1).clamp(1, 1 << 20)
}

/// The merged areas of each sheet. A few bytes can repeat a cell a billion times, so this refuses
/// what calamine would spell out in memory.
pub fn merged_areas(bytes: &[u8]) -> Result<Vec<Vec<Dimensions>>, Diagnostic> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut reader = quick_xml::Reader::from_reader(BufReader::new(
        archive.by_name("content.xml").map_err(unreadable)?,
    ));
    let (mut sheets, mut buffer) = (Vec::<Vec<Dimensions>>::new(), Vec::new());
    // Where the current row and cell end, and how often each is repeated.
    let (mut bottom, mut right, mut rows, mut columns) = (0_u32, 0_u32, 1, 1);
    let (mut widest, mut cells, mut earlier_cells, mut text_bytes) = (0, 0, 0, 0_u64);
    loop {
        buffer.clear();
        let event = reader.read_event_into(&mut buffer).map_err(unreadable)?;
        let (mut length, mut is_filled) = (event.len() as u64, false);
        match &event {
            Event::Eof => return Ok(sheets),
            Event::Start(tag) | Event::Empty(tag) => match tag.name().as_ref() {
                "table:table" => {
                    sheets.push(Vec::new());
                    (bottom, widest, earlier_cells) = (0, 0, cells);
                }
                "table:table-row" => {
                    rows = count(tag, "table:number-rows-repeated");
                    (bottom, right) = (bottom.saturating_add(rows), 0);
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    columns = count(tag, "table:number-columns-repeated");
                    let start = (bottom.saturating_sub(rows), right);
                    let end = (
                        start.0.saturating_add(count(tag, "table:number-rows-spanned") - 1),
                        start.1.saturating_add(count(tag, "table:number-columns-spanned") - 1),
                    );
                    right = right.saturating_add(columns);
                    if let Some(areas) = sheets.last_mut().filter(|_| end != start) {
                        areas.push(Dimensions { start, end });
                    }
                    is_filled = tag.contains("office:") || tag.contains("table:formula");
                }
                "text:s" => (length, is_filled) = (count(tag, "text:c").into(), true),
                _ => {}
            },
            Event::Text(text) => is_filled = !text.trim().is_empty(),
            _ => {}
        }
        if is_filled {
            widest = widest.max(right as usize);
            cells = widest.saturating_mul(bottom as usize).saturating_add(earlier_cells);
            text_bytes = text_bytes
                .saturating_add(length.saturating_mul(u64::from(rows) * u64::from(columns)));
            check_size(0, 0, cells)?;
            if text_bytes > UNPACKED_WORKBOOK_BYTES {
                return Err(too_large());
            }
        }
    }
}
