//! The panel that shows a run's errors over a page, and its warnings and notices in a badge.

use serde::Serialize;
use tera::{Context, Tera};

use crate::diagnostic::{Report, Severity, Style};
use crate::text::{count, list};

#[derive(Serialize)]
struct Messages {
    /// "2 warnings and 1 notice".
    count: String,
    text: String,
}

fn messages(report: &Report, kinds: &[(Severity, &str)]) -> Option<Messages> {
    let found = || kinds.iter().filter(|(severity, _)| report.messages_of(*severity) > 0);
    let count = list(found().map(|&(severity, noun)| count(report.messages_of(severity), noun)));
    let text: String =
        found().map(|&(severity, _)| report.render_only(severity, Style::Plain)).collect();
    (!text.is_empty()).then(|| Messages { count, text: text.trim_end().into() })
}

/// Empty when there is nothing to tell.
pub fn panel(report: &Report, is_watching: bool) -> String {
    let errors = messages(report, &[(Severity::Error, "error")]);
    let others = messages(report, &[(Severity::Warning, "warning"), (Severity::Notice, "notice")]);
    if errors.is_none() && others.is_none() {
        return String::new();
    }
    let mut context = Context::new();
    context.insert("errors", &errors);
    context.insert("others", &others);
    context.insert("has_warnings", &(report.warnings() > 0));
    context.insert("is_watching", &is_watching);
    Tera::one_off(include_str!("problems.html"), &context, true).expect("the template is our own")
}
