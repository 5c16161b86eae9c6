//! Trackers' exports, turned into the text of a games file. A build never reads an export.

mod assistant;
mod bg_stats;
mod game;
mod known;
mod text;

use serde::de::DeserializeOwned;
use serde_json::Value;

pub use self::game::{ImportedGame, Names};
pub use self::known::sort_out;
pub use self::text::games_file;
use crate::diagnostic::{Diagnostic, Report};
use crate::model::config::Config;

const EXPORT_AGAIN: &str = "export it again, and import that file as it is";

/// Oldest first. A game that is left out is reported.
pub fn read(
    json: &str,
    names: &Names,
    config: &Config,
    report: &mut Report,
) -> Result<Vec<ImportedGame>, Diagnostic> {
    let export: Value =
        serde_json::from_str(json).map_err(|error| match json.trim_start().starts_with('{') {
            true => damaged("this export", error),
            false => unknown_kind(),
        })?;
    if export.get("actionLog").is_some() {
        assistant::read(&export, names, config, report).map(|game| vec![game])
    } else if export.get("plays").is_some() {
        bg_stats::read(&export, names, config, report)
    } else {
        Err(unknown_kind())
    }
}

fn unknown_kind() -> Diagnostic {
    Diagnostic::error("this is not an export from TI Assistant or BG Stats")
        .hint("import the JSON file that one of those saves; a spreadsheet goes into content/games as it is")
}

fn damaged(what: &str, cause: impl ToString) -> Diagnostic {
    let cause = crate::text::one_line(&crate::text::shorten(&cause.to_string(), 200));
    Diagnostic::error(format!("{what} is damaged or cut short: {cause}")).hint(EXPORT_AGAIN)
}

fn typed<T: DeserializeOwned>(what: &str, value: &Value) -> Result<T, Diagnostic> {
    T::deserialize(value).map_err(|error| damaged(what, error))
}
