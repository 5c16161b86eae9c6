//! The day on which a game was played.

use jiff::civil::Date;

use super::export::LogEntry;
use crate::diagnostic::{Diagnostic, Report};
use crate::import::clock::day_of;

/// Longer than a meal, and shorter than a night.
const LONGEST_BREAK_MILLIS: u64 = 5 * 60 * 60 * 1000;

/// When the sitting with most entries began: a game may be set up or closed on another day.
pub fn played_on(log: &[LogEntry], report: &mut Report) -> Result<Date, Diagnostic> {
    let mut moments: Vec<i64> = log.iter().map(|entry| entry.timestamp_millis).collect();
    moments.sort_unstable();
    let sittings = moments.chunk_by(|a, b| a.abs_diff(*b) <= LONGEST_BREAK_MILLIS);
    let main = sittings.max_by_key(|sitting| sitting.len()).unwrap_or(&moments);
    let (first, played, last) =
        (day_of(moments[0])?, day_of(main[0])?, day_of(moments[moments.len() - 1])?);
    if first != last {
        let message = format!(
            "by this computer's clock the log runs from {first} to {last}, and the game is dated {played}"
        );
        report.add(
            Diagnostic::notice(message)
                .hint("`--date` gives it another day, if it is not on the site yet"),
        );
    }
    Ok(played)
}
