//! Workbooks: Excel's, old and new, and LibreOffice's.

mod grid;
mod ods;

use std::fmt::Display;
use std::io::{self, Cursor, Read};
use std::panic;
use std::sync::Once;

use calamine::{
    Data, Dimensions, Ods, Range, Reader, SheetType, SheetVisible, Xls, XlsOptions, Xlsx,
};

use self::grid::{Budget, Grid, too_large};
use super::sheet::Sheet;
use crate::diagnostic::Diagnostic;
use crate::limits::{TABLE_CELLS, UNPACKED_WORKBOOK_BYTES};

pub const EXTENSIONS: [&str; 4] = ["xlsx", "xlsm", "xls", "ods"];

pub fn read(path: &str, extension: &str, bytes: &[u8]) -> Result<Vec<Sheet>, Diagnostic> {
    let read = || match extension {
        "xls" => read_xls(path, bytes),
        "ods" => read_ods(path, bytes),
        _ => read_xlsx(path, bytes),
    };
    silence_calamines_panics();
    let sheets = panic::catch_unwind(read).unwrap_or_else(|_| Err(unreadable("it is damaged")));
    sheets.map_err(|problem| problem.in_file(path))
}

/// It indexes past the end of some damaged files, for which an error says all that a user needs.
fn silence_calamines_panics() {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if !info.location().is_some_and(|place| place.file().contains("calamine")) {
                usual(info);
            }
        }));
    });
}

/// `fill` is given each sheet's index and name.
fn sheets<'a, W: Reader<Cursor<&'a [u8]>>>(
    path: &str,
    mut workbook: W,
    is_1904: bool,
    mut fill: impl FnMut(&mut W, usize, &str, &mut Grid) -> Result<(), Diagnostic>,
) -> Result<Vec<Sheet>, Diagnostic> {
    let (mut budget, mut sheets) = (Budget::default(), Vec::new());
    for (index, listed) in workbook.sheets_metadata().to_vec().into_iter().enumerate() {
        if listed.typ == SheetType::WorkSheet {
            let mut grid = Grid::new(&mut budget);
            fill(&mut workbook, index, &listed.name, &mut grid)?;
            let is_hidden = listed.visible != SheetVisible::Visible;
            sheets.push(Sheet { is_1904, is_hidden, ..grid.finish(path, &listed.name) });
        }
    }
    Ok(sheets)
}

fn read_xlsx(path: &str, bytes: &[u8]) -> Result<Vec<Sheet>, Diagnostic> {
    check_unpacked_size(bytes)?;
    let workbook = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
    let is_1904 = workbook.has_1904_epoch();
    sheets(path, workbook, is_1904, |workbook, _, name, grid| {
        // Cell by cell: a grid of the sheet's extent could be billions of empty cells.
        let mut reader = workbook.worksheet_cells_reader(name).map_err(unreadable)?;
        while let Some((cell, style)) = reader.next_cell_with_style_id().map_err(unreadable)? {
            let format = reader.styles().get(style).and_then(|style| style.number_format.as_ref());
            let (row, column) = cell.get_position();
            let text = cell_text(
                &cell.get_value().clone().into(),
                format.map_or("", |format| &format.format_code),
            );
            grid.set((row as usize, column as usize), text)?;
        }
        drop(reader);
        let areas = workbook.merge_cells_by_sheet_name(name).map_err(unreadable)?;
        areas.into_iter().try_for_each(|area| grid.merge(area))
    })
}

fn read_xls(path: &str, bytes: &[u8]) -> Result<Vec<Sheet>, Diagnostic> {
    let mut options = XlsOptions::default();
    options.max_cells = TABLE_CELLS;
    let workbook = Xls::new_with_options(Cursor::new(bytes), options).map_err(unreadable)?;
    let is_1904 = workbook.has_1904_epoch();
    sheets(path, workbook, is_1904, |workbook, _, name, grid| {
        let areas = workbook.merge_cells_by_sheet_name(name).map_err(unreadable)?;
        fill(grid, &workbook.worksheet_range(name).map_err(unreadable)?, &areas)
    })
}

fn read_ods(path: &str, bytes: &[u8]) -> Result<Vec<Sheet>, Diagnostic> {
    check_unpacked_size(bytes)?;
    let areas = ods::merged_areas(bytes)?;
    sheets(
        path,
        Ods::new(Cursor::new(bytes)).map_err(unreadable)?,
        false,
        |workbook, index, name, grid| {
            fill(
                grid,
                &workbook.worksheet_range(name).map_err(unreadable)?,
                areas.get(index).map_or(&[], |areas| areas),
            )
        },
    )
}

fn fill(grid: &mut Grid, range: &Range<Data>, areas: &[Dimensions]) -> Result<(), Diagnostic> {
    let (top, left) = range.start().unwrap_or_default();
    for (row, column, value) in range.used_cells() {
        grid.set((top as usize + row, left as usize + column), cell_text(value, ""))?;
    }
    areas.iter().try_for_each(|&area| grid.merge(area))
}

/// `format` is the cell's number format, where it is known.
fn cell_text(value: &Data, format: &str) -> String {
    match value {
        Data::DurationIso(text) => text.trim_start_matches("PT").to_owned(),
        Data::DateTime(time) if time.is_duration() || time.as_f64() < 2.0 => {
            let minutes = (time.as_f64() * 24.0 * 60.0).round() as i64;
            format!("{}:{:02}", minutes / 60, minutes % 60)
        }
        Data::DateTime(time) if time.as_f64() < 1e6 => {
            let (year, month, day, ..) = time.to_ymd_hms_milli();
            // Excel stores "March 2025" as its first day, and shows no day.
            let codes = format_codes(format);
            let is_month = day == 1 && codes.contains('y') && !codes.contains('d');
            if is_month {
                format!("{year:04}-{month:02}")
            } else {
                format!("{year:04}-{month:02}-{day:02}")
            }
        }
        _ => value.to_string().trim().to_owned(),
    }
}

/// A number format in lower case, without its language, its colour and the words that it prints.
fn format_codes(format: &str) -> String {
    let (mut letters, mut codes) = (format.chars(), String::new());
    while let Some(letter) = letters.next() {
        match letter {
            '[' => drop(letters.find(|&end| end == ']')),
            '"' => drop(letters.find(|&end| end == '"')),
            '\\' | '_' | '*' => drop(letters.next()),
            _ => codes.push(letter.to_ascii_lowercase()),
        }
    }
    codes
}

/// Unpacks to nowhere and counts, since the sizes that an archive declares may be false.
fn check_unpacked_size(bytes: &[u8]) -> Result<(), Diagnostic> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut left = UNPACKED_WORKBOOK_BYTES;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(unreadable)?;
        let size = io::copy(&mut part.take(left + 1), &mut io::sink()).map_err(unreadable)?;
        left = left.checked_sub(size).ok_or_else(too_large)?;
    }
    Ok(())
}

fn unreadable(error: impl Display) -> Diagnostic {
    Diagnostic::error(format!("this is not a readable workbook: {error}"))
        .hint("open it and save it again as .xlsx or .ods, without a password")
}
