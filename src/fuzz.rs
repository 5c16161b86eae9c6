//! Entry points for the fuzz targets in `tests/fuzz`. They exist only under `cargo fuzz`.

use std::io::{Cursor, Write};
use std::sync::LazyLock;

use zip::write::SimpleFileOptions;

use crate::catalog::board::{Board, PLAYER_COUNTS};
use crate::content::decode::decode;
use crate::content::draft_file::DraftFile;
use crate::content::settle::settle;
use crate::content::{draft_edit, games_text, table};
use crate::diagnostic::{Report, Source, Style};
use crate::draft::Draft;
use crate::league::League;
use crate::model::config::Config;
use crate::model::galaxy::Galaxy;
use crate::model::record::StatedFile;
use crate::stats::Stats;

static CONFIG: LazyLock<Config> = LazyLock::new(|| {
    // Handing such small jobs to other threads would take most of the time.
    rayon::ThreadPoolBuilder::new().num_threads(1).use_current_thread().build_global().unwrap();
    Config::default()
});

fn rate(files: Vec<StatedFile>, mut report: Report) {
    let lists = files.into_iter().map(|file| settle(file, &CONFIG, &mut report)).collect();
    let league = League::new(lists, &[], &CONFIG, &mut report);
    crate::league::game_warnings::report(
        &league,
        &CONFIG,
        jiff::civil::date(2025, 1, 1),
        &mut report,
    );
    let stats = Stats::new(&league, &CONFIG, jiff::civil::Date::MAX);
    assert!(stats.forecast.is_none_or(|forecast| forecast.skill.is_finite()));
    report.render(Style::Plain);
}

pub fn games(bytes: &[u8]) {
    let mut report = Report::default();
    let games = decode("games.txt", bytes, None, &mut report)
        .map(|text| games_text::parse(&text, &CONFIG, &mut report));
    rate(games.into_iter().collect(), report);
}

fn read_sheets(sheets: &[table::Sheet], report: &mut Report) -> Vec<StatedFile> {
    let mut spreadsheets = table::Spreadsheets::default();
    spreadsheets.add(sheets, &CONFIG, report);
    spreadsheets.finish(&[], report)
}

pub fn tables(bytes: &[u8]) {
    let mut report = Report::default();
    let sheet = decode("games.csv", bytes, None, &mut report)
        .and_then(|text| table::delimited::read(&text, &CONFIG, &mut report));
    rate(read_sheets(sheet.as_slice(), &mut report), report);
}

/// The input is an .xls file, or else the one part of an .ods file that holds its cells: a changed
/// archive would fail its checksum before any cell was read.
pub fn workbooks(bytes: &[u8]) {
    let sheets = match bytes.starts_with(b"<") {
        true => table::workbook::read("games.ods", "ods", &packed_as_ods(bytes)),
        false => table::workbook::read("games.xls", "xls", bytes),
    };
    let mut report = Report::default();
    let sheets = report.take(sheets).unwrap_or_default();
    rate(read_sheets(&sheets, &mut report), report);
}

fn packed_as_ods(content: &[u8]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for (name, bytes) in [
        ("mimetype", &b"application/vnd.oasis.opendocument.spreadsheet"[..]),
        ("META-INF/manifest.xml", b"<manifest/>"),
        ("content.xml", content),
    ] {
        archive.start_file(name, stored).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

pub fn dates(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let _ = (crate::model::date::parse(&text), crate::model::values::minutes(&text, None));
}

pub fn maps(bytes: &[u8]) {
    let parse = |text: &str| Galaxy::parse(text, &mut Vec::new());
    let Ok(galaxy) = parse(&String::from_utf8_lossy(bytes)) else { return };
    let _ = parse(&galaxy.to_string());
    PLAYER_COUNTS.filter_map(Board::standard).for_each(|board| drop(galaxy.cut(board)));
}

pub fn links(bytes: &[u8]) {
    static DRAFT: LazyLock<Draft> = LazyLock::new(|| {
        let (source, mut report) =
            (Source::new("", "players: [A, B, C]\nseed: 1"), Report::default());
        let file = DraftFile::read("", &source, &CONFIG, &mut report).unwrap();
        Draft::new(&file, &CONFIG.factions, &mut report).unwrap()
    });
    use crate::draft::picking::link::{checksum, draw_id, new_picks};
    // Also with a true checksum, which a fuzzer would never find.
    let text = String::from_utf8_lossy(bytes);
    let body = format!("{}.{text}", draw_id(&DRAFT, &CONFIG.factions));
    for link in [&*text, &format!("#picks={body}.{}", checksum(&body))] {
        let _ = new_picks(link, &DRAFT, &CONFIG.factions);
    }
}

pub fn yaml(bytes: &[u8]) {
    let mut report = Report::default();
    let Some(source) = decode("draft.yaml", bytes, None, &mut report) else { return };
    if let Some(mut file) = DraftFile::read("draft", &source, &CONFIG, &mut report) {
        // Drawing is slow, and has property tests of its own.
        file.seed = None;
        Draft::new(&file, &CONFIG.factions, &mut report);
        draft_edit::append(&source, &["{slice: 1}".into()]);
        draft_edit::remove_last(&source);
    }
    Config::default().read(&source, &mut report);
    report.render(Style::Plain);
}
