//! Diagnostics as a terminal, a browser and GitHub Actions show them.

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

use super::report::Finding;
use super::{Diagnostic, Location, Report, Severity, Span};
use crate::text::{count, emit, join, one_line};

/// More of a line than this is not worth showing.
const SNIPPET_BYTES: usize = 400;

#[derive(Clone, Copy)]
pub enum Style {
    Plain,
    Coloured,
}

impl Report {
    /// Errors come last, where a terminal leaves them in view.
    pub fn render(&self, style: Style) -> String {
        let severities = [Severity::Notice, Severity::Warning, Severity::Error];
        severities.map(|severity| self.render_only(severity, style)).concat()
    }

    pub fn render_only(&self, severity: Severity, style: Style) -> String {
        let renderer = match style {
            Style::Plain => Renderer::plain(),
            Style::Coloured => Renderer::styled(),
        };
        let (mut text, mut hidden) = (String::new(), self.messages_of(severity));
        for finding in self.in_order().filter(|finding| finding.first.severity == severity) {
            text += &finding.render(&renderer);
            text += "\n\n";
            finding.first.lines.iter().for_each(|lines| emit!(text, "{lines}\n"));
            hidden -= 1;
        }
        if hidden > 0 {
            text += &format!("and at least {}, not shown\n", count(hidden, "more problem"));
        } else if severity == Severity::Error && self.is_overflowing() {
            text += "Reading stopped there, so later problems are not shown.\n";
        }
        text
    }

    /// Workflow commands that put each problem on its line. `folder` leads from the repository to
    /// the site's root.
    pub fn github_annotations(&self, folder: &str) -> String {
        let annotate = |finding: &Finding| finding.first.github_annotation(folder, finding.notes());
        self.in_order().map(annotate).collect()
    }

    /// For each problem, the gravest first: its message, and any lines to paste.
    pub fn plain_messages(&self) -> impl Iterator<Item = (String, Option<&str>)> {
        let mut findings: Vec<_> = self.in_order().collect();
        findings.sort_by_key(|finding| std::cmp::Reverse(finding.first.severity));
        findings
            .into_iter()
            .map(|finding| (finding.render(&Renderer::plain()), finding.first.lines.as_deref()))
    }

    /// The first few errors without their source lines, for a page that a phone shows.
    #[cfg(feature = "serve")]
    pub fn errors_as_prose(&self) -> String {
        const MOST: usize = 3;
        let errors = self.in_order().filter(|finding| finding.first.severity == Severity::Error);
        let paragraph = |Finding { first, .. }: &Finding| {
            let place = match &first.location {
                Location::Span(span) => format!(" ({}, line {})", span.source.label(), span.line()),
                Location::File(file) => format!(" ({file})"),
                Location::Nowhere => String::new(),
            };
            let hint = first.hint.as_ref().map(|hint| format!("\nHint: {hint}"));
            format!("{}{place}{}", first.message, hint.unwrap_or_default())
        };
        let more = self.error_messages().checked_sub(MOST + 1);
        let more = more.map(|more| format!("and {} more, which `ti4site check` lists", more + 1));
        join(errors.take(MOST).map(paragraph).chain(more), "\n\n")
    }

    fn in_order(&self) -> impl Iterator<Item = &Finding> {
        let mut findings: Vec<_> = self.findings.iter().collect();
        findings.sort_by_key(|finding| (finding.first.severity, finding.first.position()));
        findings.into_iter()
    }
}

impl Finding {
    fn render(&self, renderer: &Renderer) -> String {
        let notes = self.notes().map(|note| Level::NOTE.message(printable(&note)));
        let rendered = renderer.render(&[self.first.group().elements(notes)]);
        match self.first.location {
            // The renderer draws a margin for source lines that there are none of.
            Location::Nowhere if self.first.related.is_none() => {
                let is_margin =
                    |line: &&str| anstream::adapter::strip_str(line).to_string().trim() == "|";
                join(rendered.lines().filter(|line| !is_margin(line)), "\n")
            }
            _ => rendered,
        }
    }

    fn notes(&self) -> impl Iterator<Item = String> {
        let is_in_table =
            matches!(&self.first.location, Location::Span(span) if span.source.is_table());
        let name = self.first.name.filter(|_| self.first.lines.is_none());
        let way = name.map(|name| name.where_to_accept(is_in_table));
        self.repeats().into_iter().chain(way.map(|way| format!("if this is right, {way}")))
    }

    /// "3 times in all: also at games.txt:7, 12".
    fn repeats(&self) -> Option<String> {
        let files = self.others.chunk_by(|a, b| a.source.label() == b.source.label());
        let places = files.map(|spans| {
            format!("{}:{}", spans[0].source.label(), join(spans.iter().map(Span::line), ", "))
        });
        let more = if self.others.len() + 1 < self.times { " and more" } else { "" };
        (!self.others.is_empty())
            .then(|| format!("{} times in all: also at {}{more}", self.times, join(places, "; ")))
    }
}

impl Diagnostic {
    fn guesses(&self) -> impl Iterator<Item = &str> {
        self.guesses.iter().flat_map(|guesses| guesses.lines())
    }

    fn group(&self) -> Group<'_> {
        let level = match self.severity {
            Severity::Notice => Level::NOTE.with_name("notice"),
            Severity::Warning => Level::WARNING,
            Severity::Error => Level::ERROR,
        };
        let mut title = level.primary_title(printable(&self.message));
        if let Some(name) = self.name {
            title = title.id(name.to_string());
        }
        let mut group = Group::with_title(title);
        group = match &self.location {
            Location::Nowhere => group,
            Location::File(path) => group.element(Origin::path(one_line(path))),
            Location::Span(span) => group.element(snippet(span, AnnotationKind::Primary)),
        };
        if let Some(span) = &self.related {
            group = group.element(snippet(span, AnnotationKind::Context));
        }
        for guess in self.guesses() {
            group = group.element(Level::NOTE.with_name("guess").message(one_line(guess)));
        }
        if let Some(hint) = &self.hint {
            group = group.element(Level::HELP.with_name("hint").message(printable(hint)));
        }
        group
    }

    fn github_annotation(&self, folder: &str, notes: impl Iterator<Item = String>) -> String {
        let command = ["notice", "warning", "error"][self.severity as usize];
        let escape = |text: &str| printable(text).replace('%', "%25").replace('\n', "%0A");
        let file =
            |path: &str| escape(&format!("{folder}{path}")).replace(':', "%3A").replace(',', "%2C");
        let mut message = self.message.to_string();
        let place = match &self.location {
            Location::Nowhere => String::new(),
            Location::File(path) => format!(" file={}", file(path)),
            Location::Span(span) if span.source.sheet.is_some() => {
                message = format!("{span}: {message}");
                format!(" file={}", file(&span.source.path))
            }
            Location::Span(span) => {
                format!(" file={},line={}", file(&span.source.path), span.line())
            }
        };
        self.guesses().for_each(|guess| emit!(message, "\nguess: {guess}"));
        if let Some(hint) = &self.hint {
            message += &format!("\nhint: {hint}");
        }
        self.lines.iter().for_each(|lines| emit!(message, "\n{}", lines.trim_end()));
        if let Some(name) = self.name {
            message = format!("warning[{name}]: {message}");
        }
        for note in notes {
            message += &format!("\nnote: {note}");
        }
        format!("::{command}{place}::{}\n", escape(&message))
    }
}

fn snippet(span: &Span, kind: AnnotationKind) -> Snippet<'_, annotate_snippets::Annotation<'_>> {
    let line = span.whole_line().range();
    let text = &span.source.text[line.clone()];
    let shown = &text[..text.floor_char_boundary(SNIPPET_BYTES)];
    let within = |offset: usize| (offset - line.start).min(shown.len());
    Snippet::source(shown)
        .line_start(span.line())
        .path(span.source.label())
        .annotation(kind.span(within(span.range().start)..within(span.range().end)))
}

/// A hint may have lines of its own.
fn printable(text: &str) -> String {
    join(text.split('\n').map(one_line), "\n")
}
