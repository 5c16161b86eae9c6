//! The order in which games are rated.

use super::addresses::Addressed;
use crate::diagnostic::{Diagnostic, Report};
use crate::model::record::GameRecord;
use crate::text::natural_key;

/// `files` are in path order, and `are_rising` says of each whether it `runs_oldest_first`. The
/// result is oldest first, undated games before all others.
pub fn chronological(files: Vec<Vec<Addressed>>, are_rising: &[bool]) -> Vec<Addressed> {
    let mut games = Vec::new();
    for (mut file, is_rising) in files.into_iter().zip(are_rising) {
        if !is_rising {
            file.reverse();
        }
        games.extend(file);
    }
    games.sort_by_cached_key(|(_, record)| {
        let id = record.id().filter(|_| record.date.is_none() && record.is_ordered_by_id);
        (record.date, record.facts.entered.as_deref().copied(), id.map(natural_key))
    });
    games
}

/// By which way most of its dates go, so that one game out of order turns nothing round.
pub fn runs_oldest_first(file: &[Addressed], report: &mut Report) -> bool {
    let counts = |record: &&GameRecord| record.date.is_some() && record.facts.replaces.is_none();
    let dated: Vec<&GameRecord> = file.iter().map(|(_, record)| record).filter(counts).collect();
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
