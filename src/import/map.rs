//! A tracker's map string, if a games file can hold it.

use crate::diagnostic::{Diagnostic, Report, Warning};
use crate::limits;
use crate::model::galaxy::Galaxy;
use crate::text::clean;

/// `play` names the game in a message.
pub fn checked(text: &str, play: &str, report: &mut Report) -> Option<String> {
    // Without a map, a tracker fills the string with blanks.
    let is_blank = |entry: &str| ["0", "-1", "18", "112"].contains(&entry.trim_matches(['{', '}']));
    if text.split_whitespace().all(is_blank) {
        return None;
    }
    let problem = match text.len() + "map: ".len() > limits::LINE_BYTES {
        true => Some(Diagnostic::error("the map string is too long for a line")),
        false => Galaxy::parse(text, &mut Vec::new()).err(),
    };
    let Some(problem) = problem else { return Some(clean(text).into_owned()) };
    let warning = problem.into_warning(Warning::UnreadValue, &format!("{play} has no map"));
    report.add(warning.hint("you can add a `map:` line to the imported file"));
    None
}
