//! Reading `content/`. What comes out is well formed and knows its lines, but is not yet checked
//! against the rules of the game.

pub mod article;
pub mod config;
pub mod date_reader;
pub mod decode;
pub mod draft_edit;
pub mod draft_file;
pub mod files;
pub mod games_text;
mod places;
pub mod settle;
pub mod table;
mod winners;
pub mod yaml;

use std::collections::BTreeMap;
use std::path::Path;

use self::article::Article;
use self::draft_file::DraftFile;
use self::files::File;
use crate::diagnostic::{Diagnostic, Report};
use crate::limits;
use crate::model::config::Config;
use crate::model::record::{self, GameRecord};
use crate::text::suggest;

pub const FOLDER: &str = "content";
const CONFIG_NAMES: [&str; 2] = ["site.yaml", "site.yml"];

#[derive(Default)]
pub struct Content {
    pub config: Config,
    /// A list for each file or sheet, in path order, each in the order that it is written.
    pub games: Vec<Vec<GameRecord>>,
    /// Each draft's name, with its file if that could be read.
    pub drafts: Vec<(String, Option<DraftFile>)>,
    pub pages: Vec<Article>,
    pub player_pages: Vec<Article>,
    /// Copied as they are: `static/`, and pictures beside pages.
    pub static_files: Vec<File>,
}

impl Content {
    pub fn read(root: &Path, defaults: Config, report: &mut Report) -> Self {
        let files = files::walk(root, FOLDER, report);
        let mut content = Self { config: read_config(&files, defaults, report), ..Self::default() };
        let mut games_files = Vec::new();
        for file in files {
            let config = &content.config;
            let (folder, _) = file.relative.split_once('/').unwrap_or_default();
            let is_readme = file.stem().eq_ignore_ascii_case("readme");
            match (folder, file.extension().as_str()) {
                ("static", _) => content.static_files.push(file),
                ("pages", "md" | "markdown") => {
                    content.pages.extend(article::read(file, config, report))
                }
                ("pages", _) => content.static_files.push(file),
                _ if is_readme || CONFIG_NAMES.contains(&&*file.relative) => {}
                ("games", _) => games_files.push(file),
                ("", _) if file.stem().eq_ignore_ascii_case("games") => games_files.push(file),
                ("players", "md") => {
                    content.player_pages.extend(article::read(file, config, report))
                }
                ("drafts", "yaml" | "yml") => {
                    let source = file.text(limits::DOCUMENT_BYTES, config, report);
                    let read = |source| DraftFile::read(&file.stem(), &source, config, report);
                    content.drafts.push((file.stem(), source.and_then(read)));
                }
                _ => report.add(misplaced(&file)),
            }
        }
        content.games = read_games(&games_files, &content.config, report);
        content
    }

    /// One games file from anywhere, with the site's settings if there is a site.
    pub fn read_one_file(root: &Path, path: &Path, defaults: Config, report: &mut Report) -> Self {
        let config =
            read_config(&files::walk(root, FOLDER, &mut Report::default()), defaults, report);
        let mut games = read_games(&[File::named(path)], &config, report);
        games.iter_mut().flatten().for_each(|game| game.facts.draft.clear());
        Self { config, games, ..Self::default() }
    }
}

pub fn read_config(files: &[File], mut config: Config, report: &mut Report) -> Config {
    let mut found = files.iter().filter(|file| CONFIG_NAMES.contains(&&*file.relative));
    if let Some(source) =
        found.next().and_then(|file| file.text(limits::DOCUMENT_BYTES, &config, report))
    {
        config.read(&source, report);
    }
    if let Some(second) = found.next() {
        let problem = Diagnostic::error("there is both a site.yaml and a site.yml");
        report.add(problem.in_file(&second.label).hint("merge them into site.yaml"));
    }
    config
}

fn read_games(files: &[File], config: &Config, report: &mut Report) -> Vec<Vec<GameRecord>> {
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

fn misplaced(file: &File) -> Diagnostic {
    let places = ["site.yaml", "games", "drafts", "pages", "players", "static"];
    let hint = match (file.relative.split_once('/'), file.extension().as_str()) {
        (Some(("drafts", _)), _) => "a draft's file name ends in .yaml".into(),
        (Some(("players", _)), _) => {
            "a player's text is NAME.md; pictures go in content/static".into()
        }
        (Some((folder, _)), _) => format!("rename its folder: {}", suggest(folder, &places[1..])),
        (None, "md") => "move it to content/pages".into(),
        (None, "txt" | "csv" | "tsv" | "xlsx") if !file.relative.starts_with("site.") => {
            "move it to content/games".into()
        }
        (None, _) => suggest(&file.relative, &places),
    };
    Diagnostic::warning("this file is not read").in_file(&file.label).hint(hint)
}
