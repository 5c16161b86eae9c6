//! Giving each games file to its reader.

use std::collections::BTreeMap;

use super::files::File;
use super::{games_text, settle, table};
use crate::diagnostic::{Diagnostic, Report};
use crate::limits;
use crate::model::config::Config;
use crate::model::record::{self, GameRecord};

pub fn read_games(files: &[File], config: &Config, report: &mut Report) -> Vec<Vec<GameRecord>> {
    let mut lists = Vec::new();
    // A folder's CSV files are read together, since one may list the games of another's results.
    let mut sheets_by_folder: BTreeMap<_, Vec<table::Sheet>> = BTreeMap::new();
    for file in files {
        let extension = file.extension();
        if let "xlsx" | "xlsm" = &*extension {
            let bytes = file.bytes(limits::GAMES_FILE_BYTES);
            let sheets =
                report.take(bytes.and_then(|bytes| table::workbook::read(&file.label, &bytes)));
            lists.extend(table::parse(&sheets.unwrap_or_default(), config, report));
        } else if let Some(problem) = unreadable_format(file) {
            report.add(problem);
        } else if let Some(source) = file.text(limits::GAMES_FILE_BYTES, config, report) {
            if source.text.trim().is_empty() {
                report.add(Diagnostic::notice("this file is empty").in_file(&file.label));
            } else if source.text.starts_with("{\\rtf") {
                let problem = Diagnostic::error("this is a rich text document, not plain text");
                let hint = "save it as plain text (in TextEdit: Format, Make Plain Text)";
                report.add(problem.in_file(&file.label).hint(hint));
            } else if matches!(&*extension, "csv" | "tsv")
                || table::delimited::is_table(&source.text, config)
            {
                let sheet = report.take(table::delimited::read(&source, config));
                sheets_by_folder.entry(file.path.parent()).or_default().extend(sheet);
            } else {
                lists.push(games_text::parse(&source, config, report));
            }
        }
    }
    for sheets in sheets_by_folder.values() {
        lists.extend(table::parse(sheets, config, report));
    }
    let mut lists: Vec<_> =
        lists.into_iter().map(|file| settle::settle(file, config, report)).collect();
    lists.retain(|games| !games.is_empty());
    lists.sort_by(|a, b| a[0].span.source.path.cmp(&b[0].span.source.path));
    if let Some(game) = lists.iter().flatten().nth(limits::GAMES) {
        report.add(record::too_many_games(&game.span));
        lists.clear();
    }
    lists
}

fn unreadable_format(file: &File) -> Option<Diagnostic> {
    let message = "this file is not read: games files end in .txt, .csv, .tsv or .xlsx";
    let problem = match file.extension().as_str() {
        "txt" | "csv" | "tsv" => return None,
        "xls" | "xlsb" | "ods" | "numbers" | "gsheet" | "doc" | "docx" | "rtf" | "odt" => {
            Diagnostic::error(message)
                .hint("export it in one of those formats, and remove this one")
        }
        _ if file.is_named_by_user() => return None,
        _ => Diagnostic::warning(message).hint("rename it, or move it to content/static"),
    };
    Some(problem.in_file(&file.label))
}
