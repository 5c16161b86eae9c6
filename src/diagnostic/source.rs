//! Files' text, and places in it.

use std::fmt;
use std::ops::{Deref, Range};
use std::sync::{Arc, OnceLock};

use line_index::LineIndex;

use crate::text::one_line;

/// Decoded text with `\n` line ends.
pub struct Source {
    /// As shown to the user: relative to the site's root.
    pub path: String,
    /// Set for a sheet of a workbook, whose text is a line for each row.
    pub sheet: Option<String>,
    pub text: String,
    lines: OnceLock<LineIndex>,
}

impl Source {
    pub fn new(path: impl Into<String>, text: impl Into<String>) -> Arc<Self> {
        Self::of_sheet(path, None, text)
    }

    pub fn of_sheet(
        path: impl Into<String>,
        sheet: Option<String>,
        text: impl Into<String>,
    ) -> Arc<Self> {
        Arc::new(Self { path: path.into(), sheet, text: text.into(), lines: OnceLock::new() })
    }

    pub fn span(self: &Arc<Self>, range: Range<usize>) -> Span {
        let start = self.text.floor_char_boundary(range.start);
        let end = self.text.floor_char_boundary(range.end).max(start);
        Span { source: Arc::clone(self), start: start as u32, end: end as u32 }
    }

    /// The place of `part`, a slice of this source's own text.
    pub fn span_of(self: &Arc<Self>, part: &str) -> Span {
        let start = part.as_ptr().addr().checked_sub(self.text.as_ptr().addr());
        let start = start.filter(|start| start + part.len() <= self.text.len());
        self.span(start.map_or(0..0, |start| start..start + part.len()))
    }

    /// The whole of a line, counted from 1.
    pub fn line_span(self: &Arc<Self>, line: usize) -> Span {
        let start = self
            .lines()
            .line(line.max(1) as u32 - 1)
            .map_or(self.text.len(), |line| line.start().into());
        self.span_of(self.text[start..].split('\n').next().unwrap_or_default())
    }

    pub fn label(&self) -> String {
        match &self.sheet {
            Some(sheet) => one_line(&format!("{} (sheet {sheet})", self.path)),
            None => one_line(&self.path),
        }
    }

    pub fn is_table(&self) -> bool {
        self.sheet.is_some()
            || [".csv", ".tsv"].iter().any(|end| self.path.to_lowercase().ends_with(end))
    }

    fn lines(&self) -> &LineIndex {
        self.lines.get_or_init(|| LineIndex::new(&self.text))
    }
}

#[derive(Clone)]
pub struct Span {
    pub source: Arc<Source>,
    start: u32,
    end: u32,
}

impl Span {
    pub fn range(&self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    /// Counted from 1.
    pub fn line(&self) -> usize {
        self.source.lines().line_col(self.start.into()).line as usize + 1
    }

    pub fn whole_line(&self) -> Self {
        self.source.line_span(self.line())
    }

    pub fn text(&self) -> &str {
        &self.source.text[self.range()]
    }

    /// The first `part` inside this span, or all of it when there is none.
    pub fn narrow_to(&self, part: &str) -> Self {
        let found = self.text().matches(part).next();
        found.map_or_else(|| self.clone(), |found| self.source.span_of(found))
    }

    pub fn holding<T>(&self, value: T) -> Spanned<T> {
        Spanned { value, span: self.clone() }
    }
}

impl fmt::Display for Span {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}:{}", self.source.label(), self.line())
    }
}

impl fmt::Debug for Span {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

#[derive(Clone, Debug)]
pub struct Spanned<T> {
    pub value: T,
    pub span: Span,
}

impl<T> Deref for Spanned<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}
