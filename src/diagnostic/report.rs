//! Everything that one run found.

use std::collections::{BTreeSet, HashMap};

use super::accepted::Accepted;
use super::{Diagnostic, Location, Severity, Span, Warning};
use crate::limits;

/// One message, and the other places where the same mistake is made.
#[derive(Debug)]
pub(super) struct Finding {
    pub first: Diagnostic,
    pub times: usize,
    /// The first few of them.
    pub others: Vec<Span>,
}

/// What repeats have in common: severity, name, message and hint.
type Mistake = (Severity, Option<Warning>, Option<Box<str>>, Option<Box<str>>);

#[derive(Debug, Default)]
pub struct Report {
    pub(super) findings: Vec<Finding>,
    indexes: HashMap<Mistake, usize>,
    /// By severity, including those past the limit on how many are kept.
    messages: [usize; 3],
    /// Counting every repeat.
    errors: usize,
    accepted: Accepted,
    /// Lines that are plainly no results, and why. Only `check --list` shows them.
    pub skipped_lines: Vec<(Span, &'static str)>,
    /// The entries that `check --layout` prints.
    pub layouts: String,
    /// Each games file or sheet, with how many games it gave.
    pub files: Vec<(String, usize)>,
}

impl Extend<Diagnostic> for Report {
    fn extend<I: IntoIterator<Item = Diagnostic>>(&mut self, diagnostics: I) {
        for diagnostic in diagnostics {
            self.add(diagnostic);
        }
    }
}

impl Report {
    pub fn add(&mut self, diagnostic: Diagnostic) {
        self.errors += usize::from(diagnostic.severity == Severity::Error);
        self.record(Finding { first: diagnostic, times: 1, others: Vec::new() });
    }

    fn record(&mut self, finding: Finding) {
        if self.accepted.covers(&finding.first) {
            return;
        }
        let Diagnostic {
            severity,
            name,
            message,
            location,
            related,
            hint,
            lines,
            is_known_by_hint,
            ..
        } = &finding.first;
        let mistake =
            (*severity, *name, (!is_known_by_hint).then(|| message.clone()), hint.clone());
        let place = match location {
            _ if lines.is_some() => None,
            Location::Span(span) if related.is_none() || *is_known_by_hint => Some(span.clone()),
            _ => None,
        };
        if let (Some(place), Some(&index)) = (&place, self.indexes.get(&mistake)) {
            let known = &mut self.findings[index];
            known.times += finding.times;
            known.others.extend([place.clone()].into_iter().chain(finding.others));
            return known.others.truncate(limits::REPEATS_SHOWN);
        }
        self.messages[mistake.0 as usize] += 1;
        if self.messages[mistake.0 as usize] <= limits::DIAGNOSTICS_SHOWN {
            self.indexes.extend(place.map(|_| (mistake, self.findings.len())));
            self.findings.push(finding);
        }
    }

    /// For the warnings that come after this call.
    pub fn accept_at(&mut self, warnings: impl IntoIterator<Item = Warning>, places: &[Span]) {
        for warning in BTreeSet::from_iter(warnings) {
            places.iter().for_each(|span| self.accepted.add(warning, span));
        }
    }

    /// For those that came before too, since some come while the settings are read.
    pub fn accept_everywhere(&mut self, warnings: &[Warning]) {
        let earlier = std::mem::take(self);
        self.accepted.everywhere.extend(warnings);
        self.merge(earlier);
    }

    pub fn accepts(&self, warning: Warning, span: &Span) -> bool {
        self.accepted.holds(warning, span)
    }

    /// The value, or nothing once its problem is recorded.
    pub fn take<T>(&mut self, result: Result<T, Diagnostic>) -> Option<T> {
        result.map_err(|problem| self.add(problem)).ok()
    }

    /// Like `take`, for a problem that does not know its own place.
    pub fn take_at<T>(&mut self, span: &Span, result: Result<T, Diagnostic>) -> Option<T> {
        self.take(result.map_err(|problem| problem.at(span)))
    }

    pub fn take_all_at<T>(&mut self, span: &Span, result: Result<T, Vec<Diagnostic>>) -> Option<T> {
        result.map_err(|all| all.into_iter().for_each(|problem| self.add(problem.at(span)))).ok()
    }

    pub fn merge(&mut self, other: Self) {
        let mut dropped = other.messages;
        for finding in other.findings {
            dropped[finding.first.severity as usize] -= 1;
            self.record(finding);
        }
        self.messages.iter_mut().zip(dropped).for_each(|(count, more)| *count += more);
        self.errors += other.errors;
        self.skipped_lines.extend(other.skipped_lines);
        self.layouts += &other.layouts;
        self.files.extend(other.files);
        self.accepted.merge(other.accepted);
    }

    /// For problems in text that was put together from a command line and is in no file.
    pub fn forget_places_in(&mut self, path: &str) {
        for Finding { first, others, .. } in &mut self.findings {
            if first.position().is_some_and(|(file, _)| file == path) {
                (first.location, first.related) = (Location::Nowhere, None);
                others.clear();
            }
        }
    }

    /// Leaves out the warnings and notices about other files.
    pub fn keep_those_in(&mut self, paths: &[&str]) {
        let is_in = |span: &Span| paths.contains(&&*span.source.path);
        for finding in std::mem::take(self).findings {
            let Finding { first, others, .. } = &finding;
            let is_about_it = first.position().is_some_and(|(file, _)| paths.contains(&file))
                || first.related.iter().chain(others).any(is_in);
            if is_about_it || first.severity == Severity::Error {
                self.errors += usize::from(first.severity == Severity::Error) * finding.times;
                self.record(finding);
            }
        }
    }

    /// It grows with every repeat, so a stage can tell whether it has added any.
    pub fn errors(&self) -> usize {
        self.errors
    }

    pub fn messages_of(&self, severity: Severity) -> usize {
        self.messages[severity as usize]
    }

    pub fn error_messages(&self) -> usize {
        self.messages_of(Severity::Error)
    }

    pub fn warnings(&self) -> usize {
        self.messages_of(Severity::Warning)
    }

    /// Whether the run can no longer succeed and has nothing more to show.
    pub fn is_overflowing(&self) -> bool {
        self.error_messages() > limits::DIAGNOSTICS_SHOWN || self.errors > limits::GAMES
    }
}
