//! The order in which games are rated.

use crate::diagnostic::{Diagnostic, Report};
use crate::model::record::GameRecord;
use crate::text::natural_key;

/// `files` are in path order, and each game has something to take along. The result is oldest
/// first, undated games before all others.
pub fn chronological<T>(
    files: Vec<Vec<(T, GameRecord)>>,
    report: &mut Report,
) -> Vec<(T, GameRecord)> {
    let mut games = Vec::new();
    for mut file in files {
        if !runs_oldest_first(file.iter().map(|(_, record)| record), report) {
            file.reverse();
        }
        games.extend(file);
    }
    games.sort_by_cached_key(|(_, record)| {
        (
            record.date,
            record
                .id()
                .filter(|_| record.date.is_none() && record.is_ordered_by_id)
                .map(natural_key),
        )
    });
    games
}

/// By which way most of its dates go, so that one game out of order turns nothing round.
fn runs_oldest_first<'a>(file: impl Iterator<Item = &'a GameRecord>, report: &mut Report) -> bool {
    let dated: Vec<&GameRecord> = file.filter(|record| record.date.is_some()).collect();
    let steps = || dated.iter().zip(dated.iter().skip(1));
    let rises = steps().filter(|(above, below)| above.date < below.date).count();
    let falls = steps().filter(|(above, below)| above.date > below.date).count();
    if let Some((above, _)) = steps().find(|(a, b)| rises > 0 && rises == falls && a.date == b.date)
    {
        let message = "this file's dates rise as often as they fall, so of two games on one day the upper is rated later";
        report.add(
            Diagnostic::notice(message).at(&above.span).hint("put the games in order of date"),
        );
    }
    dated.is_empty() || rises > falls
}
