//! Problems as data: what is wrong, where, and how to fix it.

mod accepted;
mod render;
mod report;
mod source;
mod warning;

use std::path::Path;

pub use render::Style;
pub use report::Report;
pub use source::{Source, Span, Spanned};
pub use warning::Warning;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Severity {
    /// Something was skipped or assumed, by a documented rule.
    Notice,
    /// Probably a mistake. Fails under `--strict`, unless it is accepted.
    Warning,
    Error,
}

#[derive(Clone, Debug)]
enum Location {
    Nowhere,
    File(String),
    Span(Span),
}

#[derive(Clone, Debug)]
pub struct Diagnostic {
    severity: Severity,
    /// Every warning has one.
    name: Option<Warning>,
    message: Box<str>,
    location: Location,
    /// The other half of a conflict.
    related: Option<Span>,
    /// What was assumed, a line each.
    guesses: Option<Box<str>>,
    hint: Option<Box<str>>,
    /// For `site.yaml`. They are shown in the margin, so that they can be pasted as they are.
    lines: Option<Box<str>>,
    /// Its message names a game or a value, but those with its hint are all one mistake.
    is_known_by_hint: bool,
}

impl Diagnostic {
    fn new(severity: Severity, message: String) -> Self {
        Self {
            severity,
            name: None,
            message: message.into(),
            location: Location::Nowhere,
            related: None,
            guesses: None,
            hint: None,
            lines: None,
            is_known_by_hint: false,
        }
    }

    pub fn error(message: impl Into<String>) -> Self {
        Self::new(Severity::Error, message.into())
    }

    pub fn warning(name: Warning, message: impl Into<String>) -> Self {
        Self { name: Some(name), ..Self::new(Severity::Warning, message.into()) }
    }

    /// A notice otherwise.
    pub fn warning_if(is_grave: bool, name: Warning, message: impl Into<String>) -> Self {
        if is_grave { Self::warning(name, message) } else { Self::notice(message) }
    }

    pub fn notice(message: impl Into<String>) -> Self {
        Self::new(Severity::Notice, message.into())
    }

    /// A failure of the file system, such as `io("write", path, error)`.
    pub fn io(action: &str, path: &Path, error: &std::io::Error) -> Self {
        use std::io::ErrorKind::*;
        let path = crate::text::one_line(&path.to_string_lossy());
        let problem = Self::error(format!("cannot {action} {path}: {error}"));
        match error.kind() {
            StorageFull | QuotaExceeded | FileTooLarge => {
                problem.hint("free some disk space and run the command again")
            }
            PermissionDenied | ReadOnlyFilesystem => {
                problem.hint("check the permissions of the file and its folder")
            }
            NotFound => problem.hint("check the spelling of the path"),
            _ => problem,
        }
    }

    pub fn at(self, span: &Span) -> Self {
        Self { location: Location::Span(span.clone()), ..self }
    }

    pub fn in_file(self, path: impl Into<String>) -> Self {
        Self { location: Location::File(path.into()), ..self }
    }

    pub fn also_at(self, span: &Span) -> Self {
        Self { related: Some(span.clone()), ..self }
    }

    pub fn hint(self, hint: impl Into<String>) -> Self {
        Self { hint: Some(hint.into().into()), ..self }
    }

    pub fn with_guesses(self, guesses: Vec<String>) -> Self {
        Self { guesses: Some(guesses.join("\n").into()), ..self }
    }

    pub fn with_lines(self, lines: String) -> Self {
        Self { lines: Some(lines.into()), ..self }
    }

    pub fn message(&self) -> &str {
        &self.message
    }

    /// Like `hint`, for one remedy that corrects every case at once, so that they are one message.
    pub fn shared_hint(self, hint: impl Into<String>) -> Self {
        Self { is_known_by_hint: true, ..self.hint(hint) }
    }

    /// An error as a warning, with what was done in place of stopping.
    pub fn into_warning(self, name: Warning, outcome: &str) -> Self {
        match self.severity {
            Severity::Error => {
                let message = format!("{}, so {outcome}", self.message).into();
                Self { severity: Severity::Warning, name: Some(name), message, ..self }
            }
            _ => self,
        }
    }

    /// `outcome`, with this as the end of its message and with this hint.
    pub fn explaining(self, outcome: Self) -> Self {
        Self {
            message: format!("{}{}", outcome.message, self.message).into(),
            hint: self.hint,
            lines: self.lines,
            ..outcome
        }
    }

    /// Adds a second way out to the hint.
    pub fn or(self, remedy: &str) -> Self {
        let hint = match &self.hint {
            // Its last line may be one to copy, so nothing is added to that.
            Some(hint) if hint.contains(":\n") || hint.ends_with('?') => {
                format!("{hint}\n{remedy}")
            }
            Some(hint) => format!("{hint};\n{remedy}"),
            None => remedy.into(),
        };
        self.hint(hint)
    }

    /// Like `or`, where the hint has to end by the lines that it speaks of.
    pub fn or_first(self, remedy: &str) -> Self {
        match (&self.hint, &self.lines) {
            (Some(hint), Some(_)) => {
                let hint = format!("{remedy};\n{hint}");
                self.hint(hint)
            }
            _ => self.or(remedy),
        }
    }

    fn position(&self) -> Option<(&str, usize)> {
        match &self.location {
            Location::Nowhere => None,
            Location::File(path) => Some((path, 0)),
            Location::Span(span) => Some((&span.source.path, span.range().start)),
        }
    }
}
