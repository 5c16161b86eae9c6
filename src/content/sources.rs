//! Giving each games file to its reader.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use super::files::File;
use super::{games_text, settle, table};
use crate::diagnostic::{Diagnostic, Report, Source, Warning};
use crate::limits;
use crate::model::config::Config;
use crate::model::record::{self, GameRecord, StatedGame};
use crate::text::one_line;

pub fn read_games(files: &[File], config: &Config, report: &mut Report) -> Vec<Vec<GameRecord>> {
    let (mut lists, mut spreadsheets) = (Vec::new(), table::Spreadsheets::default());
    let errors = report.errors();
    // A folder's CSV files are read together, since one may list the games of another's results.
    let mut sheets_by_folder: BTreeMap<_, Vec<table::Sheet>> = BTreeMap::new();
    for file in files {
        let extension = file.extension();
        if table::workbook::EXTENSIONS.contains(&&*extension) {
            let bytes = file.bytes(limits::GAMES_FILE_BYTES);
            let sheets =
                bytes.and_then(|bytes| table::workbook::read(&file.label, &extension, &bytes));
            spreadsheets.add(&report.take(sheets).unwrap_or_default(), config, report);
        } else if let Some(problem) = unreadable_format(file) {
            report.add(problem);
        } else if let Some(source) = file.text(limits::GAMES_FILE_BYTES, config, report) {
            if let Some(problem) = unreadable_text(&source.text) {
                report.add(problem.in_file(&file.label));
            } else if matches!(&*extension, "csv" | "tsv") || is_table(&source, config) {
                let sheet = table::delimited::read(&source, config, report);
                sheets_by_folder.entry(file.path.parent()).or_default().extend(sheet);
            } else {
                lists.push(games_text::parse(&source, config, report));
            }
        }
    }
    // A file that could not be opened has no sheets to match.
    let are_all_open = report.errors() == errors && !files.iter().any(File::is_named_by_user);
    for sheets in sheets_by_folder.values() {
        spreadsheets.add(sheets, config, report);
    }
    if are_all_open {
        spreadsheets.report_unused_layouts(config, report);
    }
    lists.extend(spreadsheets.finish(&lists, report));
    let mut lists: Vec<_> =
        lists.into_iter().map(|file| settle::settle(file, config, report)).collect();
    lists.retain(|games| !games.is_empty());
    lists.sort_by(|a, b| a[0].span.source.path.cmp(&b[0].span.source.path));
    if let Some(game) = lists.iter().flatten().nth(limits::GAMES) {
        report.add(record::too_many_games(&game.span));
        lists.clear();
    }
    report.files = counts(files, &lists);
    lists
}

/// For each sheet that gave games, and each file that gave none.
fn counts(files: &[File], lists: &[Vec<GameRecord>]) -> Vec<(String, usize)> {
    let count = |games: &Vec<GameRecord>| {
        let is_one = |game: &&GameRecord| {
            !game.is_incomplete && game.facts.replaces.is_none() && game.planned.is_none()
        };
        (games[0].span.source.label(), games.iter().filter(is_one).count())
    };
    let read: HashSet<&str> = lists.iter().map(|games| &*games[0].span.source.path).collect();
    let empty = files
        .iter()
        .filter(|file| !read.contains(&*file.label))
        .map(|file| (one_line(&file.label), 0));
    let mut counts: Vec<_> = lists.iter().map(count).chain(empty).collect();
    counts.sort();
    counts
}

/// A title may look like headings, so a file in which the text format finds a game is text.
fn is_table(source: &Arc<Source>, config: &Config) -> bool {
    let is_game =
        |game: &StatedGame| !game.is_incomplete && (game.seats.len() > 1 || game.planned.is_some());
    table::delimited::has_headings(&source.text, config)
        && !games_text::parse(source, config, &mut Report::default()).games.iter().any(is_game)
}

const EXPORT_HINT: &str = "export the results as CSV or type them into games.txt, and move this file out of content/games";

const JSON_HINT: &str = "move it out of content/games. If it is from TI Assistant, BG Stats, BoardGameGeek or AsyncTI4, run `ti4site import` on it; otherwise export the results as CSV";

fn unreadable_format(file: &File) -> Option<Diagnostic> {
    let message = "this file is not read: games files end in .txt, .csv, .tsv, .xlsx, .xls or .ods";
    let problem = match file.extension().as_str() {
        "txt" | "csv" | "tsv" => return None,
        "xlsb" | "numbers" | "gsheet" | "doc" | "docx" | "rtf" | "odt" => {
            Diagnostic::error(message)
                .hint("export it in one of those formats, and remove this one")
        }
        _ if file.is_named_by_user() => return None,
        "" | "text" | "md" | "log" => Diagnostic::warning(Warning::UnreadFile, message)
            .hint("if it holds games as plain text, make its name end in .txt"),
        "json" => Diagnostic::warning(
            Warning::UnreadFile,
            "this file is not read: it seems to be another program's export",
        )
        .hint(JSON_HINT),
        _ => Diagnostic::warning(
            Warning::UnreadFile,
            "this file is not read: it seems to be another program's export",
        )
        .hint(EXPORT_HINT),
    };
    Some(problem.in_file(&file.label))
}

/// What a games file's name promises, but its text is not.
fn unreadable_text(text: &str) -> Option<Diagnostic> {
    let start: String = text.chars().filter(|c| !c.is_whitespace()).take(9).collect();
    let starts =
        |options: &[&str]| options.iter().any(|option| start.to_lowercase().starts_with(option));
    if start.is_empty() {
        Some(Diagnostic::notice("this file is empty"))
    } else if starts(&["{\\rtf"]) {
        let problem = Diagnostic::error("this is a rich text document, not plain text");
        Some(problem.hint("save it as plain text (in TextEdit: Format, Make Plain Text)"))
    } else if starts(&["{\"", "[{"]) {
        Some(
            Diagnostic::error("this is another program's JSON export, which is not read")
                .hint(JSON_HINT),
        )
    } else if starts(&["<!doctype", "<html", "<?xml"]) {
        Some(Diagnostic::error("this is a web page or XML, which is not read").hint(EXPORT_HINT))
    } else {
        None
    }
}
