//! Trackers' exports, turned into the text of a games file. A build never reads an export.

mod assistant;
mod async_ti4;
mod clock;
mod game;
mod known;
mod left_out;
mod map;
mod placing;
mod plays;
mod text;

use jiff::civil::Date;
use serde::de::DeserializeOwned;
use serde_json::Value;

pub use self::game::{ImportedGame, Names, origins};
pub use self::known::sort_out;
pub use self::text::games_file;
use crate::content::files::File;
use crate::diagnostic::{Diagnostic, Report};
use crate::limits;
use crate::model::config::Config;
use crate::project::Project;

const EXPORT_AGAIN: &str = "export it again, and import that file as it is";

/// What the command line adds to an export.
pub struct Choices {
    pub names: Names,
    pub date: Option<Date>,
    /// These two say which of AsyncTI4's games to take.
    pub games: Vec<String>,
    pub min_players: Option<u8>,
}

/// Oldest first. A game that is left out is reported.
pub fn read(
    file: &File,
    choices: &Choices,
    project: &Project,
    report: &mut Report,
) -> Option<Vec<ImportedGame>> {
    let in_file = |problem: Diagnostic| problem.in_file(&file.label);
    let games = if report.take(async_ti4::is_a_list(file))? {
        async_ti4::read(file, choices, project, report)
    } else {
        report.take(check_whole_file(file, choices).map_err(in_file))?;
        let source = file.text(limits::EXPORT_BYTES, &project.config, report)?;
        read_text(&source.text, choices, &project.config, report)
    };
    report.take(games.and_then(|games| dated(games, choices.date)).map_err(in_file))
}

fn check_whole_file(file: &File, choices: &Choices) -> Result<(), Diagnostic> {
    if !choices.games.is_empty() || choices.min_players.is_some() {
        let message = "`--game` and `--min-players` are for AsyncTI4, and this is not its file";
        return Err(Diagnostic::error(message).hint("leave them out"));
    }
    if file.path.metadata().is_ok_and(|found| found.len() > limits::EXPORT_BYTES) {
        let limit = limits::EXPORT_BYTES / limits::MEGABYTE;
        return Err(Diagnostic::error(format!("the export is over the limit of {limit} MB"))
            .hint("import the tracker's own file alone, or export fewer plays"));
    }
    Ok(())
}

fn read_text(
    text: &str,
    choices: &Choices,
    config: &Config,
    report: &mut Report,
) -> Result<Vec<ImportedGame>, Diagnostic> {
    if !text.trim_start().starts_with('{') {
        // A browser shows a sentence of its own above XML, which may be copied along.
        let xml = &text[text.find("<plays").ok_or_else(unknown_kind)?..];
        return plays::games(plays::geek::read(xml, report)?, &choices.names, config, report);
    }
    let export: Value =
        serde_json::from_str(text).map_err(|error| damaged("this export", error))?;
    if export.get("actionLog").or(export.pointer("/data/factions")).is_some() {
        assistant::read(&export, choices, config, report).map(|game| vec![game])
    } else if export.get("plays").is_some() {
        plays::games(plays::bg_stats::read(&export)?, &choices.names, config, report)
    } else {
        Err(unknown_kind())
    }
}

fn dated(
    mut games: Vec<ImportedGame>,
    date: Option<Date>,
) -> Result<Vec<ImportedGame>, Diagnostic> {
    match (date, &mut games[..]) {
        (None, _) => {}
        (Some(date), [game]) => game.date = date,
        (Some(_), all) => {
            let message = format!("`--date` is for one game, but this export gives {}", all.len());
            return Err(Diagnostic::error(message)
                .hint("leave it out, and correct the dates in the imported file"));
        }
    }
    Ok(games)
}

fn unknown_kind() -> Diagnostic {
    Diagnostic::error(
        "this is not an export from TI Assistant, BG Stats, BoardGameGeek or AsyncTI4",
    )
    .hint("import the file that one of those saves, and check that it is not a page that asks you to sign in;\na spreadsheet goes into content/games as it is")
}

fn damaged(what: &str, cause: impl ToString) -> Diagnostic {
    let cause = crate::text::one_line(&crate::text::shorten(&cause.to_string(), 200));
    Diagnostic::error(format!("{what} is damaged or cut short: {cause}")).hint(EXPORT_AGAIN)
}

fn typed<T: DeserializeOwned>(what: &str, value: &Value) -> Result<T, Diagnostic> {
    T::deserialize(value).map_err(|error| damaged(what, error))
}
