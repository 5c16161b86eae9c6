//! Markdown files, with their front matter.

use std::sync::Arc;

use jiff::civil::Date;
use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};

use super::files::File;
use super::yaml;
use crate::diagnostic::{Diagnostic, Report, Source, Span};
use crate::limits;
use crate::model::config::Config;
use crate::model::values;
use crate::text::title_from_name;

/// GitHub's additions to Markdown.
pub const MARKDOWN: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_TASKLISTS)
    .union(Options::ENABLE_FOOTNOTES)
    .union(Options::ENABLE_GFM);

#[derive(Debug)]
pub struct Article {
    pub file: File,
    pub title: String,
    pub description: Option<String>,
    pub date: Option<Date>,
    pub in_navigation: bool,
    pub order: i32,
    /// The Markdown, without front matter.
    pub body: Span,
    /// Whether its first heading is the title.
    pub starts_with_title: bool,
}

pub fn read(file: File, config: &Config, report: &mut Report) -> Option<Article> {
    let source = file.text(limits::DOCUMENT_BYTES, config, report)?;
    let (front, body) = report.take(split_front_matter(&source))?;
    let front = yaml::parse(&Source::new(&*source.path, front), report)?;
    let fields = front.fields(&["title", "description", "date", "nav", "order"], report);

    let title = fields.get("title").and_then(|node| node.read(report, values::title));
    let heading = opening_heading(body).filter(|heading| {
        !heading.is_empty() && title.as_ref().is_none_or(|title| title == heading)
    });
    let date = fields.get("date").and_then(|node| node.date(config.date_order, report));
    // Battle reports pile up, so dated and nested pages stay out of the navigation bar.
    let is_standing_page = date.is_none() && file.relative.matches('/').count() == 1;
    Some(Article {
        starts_with_title: heading.is_some(),
        title: title.or(heading).unwrap_or_else(|| title_from_name(&file.stem())),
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

/// The words of a first-level heading that only comments come before, if they can be a title.
fn opening_heading(text: &str) -> Option<String> {
    let is_comment = |html: &str| html.trim_start().starts_with("<!--");
    let events = Parser::new_ext(text, MARKDOWN).into_offset_iter();
    let mut events = events.skip_while(|(event, range)| {
        matches!(event, Event::Html(_)) || is_comment(&text[range.clone()])
    });
    let (Event::Start(Tag::Heading { level: HeadingLevel::H1, .. }), _) = events.next()? else {
        return None;
    };
    let mut words = String::new();
    for (event, _) in events {
        match event {
            Event::Text(text) | Event::Code(text) => words += &text,
            Event::InlineHtml(html) if !is_comment(&html) => words += &html,
            Event::SoftBreak | Event::HardBreak => words.push(' '),
            Event::End(TagEnd::Heading(_)) => break,
            _ => {}
        }
    }
    values::title(&words).ok()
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
