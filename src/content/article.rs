//! Markdown files, with their front matter.

use std::sync::Arc;

use jiff::civil::Date;

use super::files::File;
use super::yaml;
use crate::diagnostic::{Diagnostic, Report, Source, Span};
use crate::limits;
use crate::model::config::Config;
use crate::model::values;
use crate::text::title_from_name;

#[derive(Debug)]
pub struct Article {
    pub file: File,
    pub title: String,
    pub description: Option<String>,
    pub date: Option<Date>,
    pub in_navigation: bool,
    pub order: i32,
    /// The Markdown, without front matter or the heading that gave the title.
    pub body: Span,
}

pub fn read(file: File, config: &Config, report: &mut Report) -> Option<Article> {
    let source = file.text(limits::DOCUMENT_BYTES, config, report)?;
    let (front, mut body) = report.take(split_front_matter(&source))?;
    let front = yaml::parse(&Source::new(&*source.path, front), report)?;
    let fields = front.fields(&["title", "description", "date", "nav", "order"], report);

    let mut title = fields.get("title").and_then(|node| node.read(report, values::title));
    let (first_line, rest) = body.trim_start().split_once('\n').unwrap_or((body.trim(), ""));
    if let Some(heading) = first_line.strip_prefix("# ").map(str::trim)
        && title.as_deref().is_none_or(|title| title == heading)
    {
        (title, body) = (report.take_at(&source.span_of(heading), values::title(heading)), rest);
    }
    let date = fields.get("date").and_then(|node| node.date(config.date_order, report));
    // Battle reports pile up, so dated and nested pages stay out of the navigation bar.
    let is_standing_page = date.is_none() && file.relative.matches('/').count() == 1;
    Some(Article {
        title: title.unwrap_or_else(|| title_from_name(&file.stem())),
        description: fields.get("description").and_then(|node| node.read(report, values::title)),
        in_navigation: fields
            .get("nav")
            .and_then(|node| node.flag(report))
            .unwrap_or(is_standing_page),
        order: fields.get("order").and_then(|node| node.number(-9999..=9999, report)).unwrap_or(0),
        body: source.span_of(body),
        date,
        file,
    })
}

/// The front matter keeps its opening `---`, so that its lines keep their numbers.
fn split_front_matter(source: &Arc<Source>) -> Result<(&str, &str), Diagnostic> {
    let text = &source.text;
    let is_fence = |line: &&str| line.trim_end() == "---";
    let mut lines = text.split_inclusive('\n');
    if !lines.next().is_some_and(|line| is_fence(&line)) {
        return Ok(("", text));
    }
    let closing =
        lines.find(is_fence).map(|line| source.span_of(line).range()).ok_or_else(|| {
            Diagnostic::error("the front matter is never closed")
                .at(&source.line_span(1))
                .hint("add a `---` line after the last setting")
        })?;
    Ok((&text[..closing.start], &text[closing.end..]))
}
