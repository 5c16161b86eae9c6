//! HTML that an author wrote, and the little that we add.

use pulldown_cmark::{BlockQuoteKind, Event, Tag, TagEnd};

use super::{Findings, Placed};
use crate::diagnostic::{Diagnostic, Warning};

/// Unless HTML is allowed, comments go, `<br>` stays, and the rest becomes text.
pub fn tame<'t>(
    events: impl Iterator<Item = Placed<'t>>,
    allows_html: bool,
    findings: &mut Findings,
) -> Vec<Placed<'t>> {
    let (mut tamed, mut block) = (Vec::new(), String::new());
    let mut first_as_text = None;
    for (event, range) in events {
        let mut add = |event| tamed.push((event, range.clone()));
        match event {
            Event::Start(Tag::HtmlBlock) => block.clear(),
            Event::Html(line) => block += &line,
            Event::End(TagEnd::HtmlBlock) => {
                let (visible, is_closed) = without_comments(&block);
                if !is_closed {
                    let problem = Diagnostic::warning(
                        Warning::OpenComment,
                        "this comment is never closed, so it hides what follows",
                    );
                    findings.problems.push((problem.hint("end it with `-->`"), range.clone()));
                }
                if allows_html {
                    add(Event::Html(visible.into()));
                } else if is_line_break(visible.trim()) {
                    add(Event::HardBreak);
                } else if !visible.trim().is_empty() {
                    first_as_text = first_as_text.or(visible.contains('<').then(|| range.clone()));
                    add(Event::Start(Tag::Paragraph));
                    add(Event::Text(visible.into()));
                    add(Event::End(TagEnd::Paragraph));
                }
            }
            Event::InlineHtml(html) if html.starts_with("<!--") => {}
            Event::InlineHtml(html) if !allows_html && !is_line_break(&html) => {
                first_as_text.get_or_insert(range.clone());
                add(Event::Text(html))
            }
            Event::TaskListMarker(is_done) => {
                add(Event::Text(if is_done { "☑ " } else { "☐ " }.into()))
            }
            Event::Start(Tag::BlockQuote(Some(kind))) => {
                add(event);
                add(Event::Html(format!("<p class=\"eyebrow\">{}</p>", alert_name(kind)).into()));
            }
            Event::Start(Tag::Table(_)) => {
                add(Event::Html(r#"<div class="scroll" tabindex="0">"#.into()));
                add(event);
            }
            Event::End(TagEnd::Table) => {
                add(event);
                add(Event::Html("</div>".into()));
            }
            _ => add(event),
        }
    }
    let notice = Diagnostic::notice("HTML is shown as text")
        .hint("use Markdown, or add `allow_html: true` to content/site.yaml");
    findings.problems.extend(first_as_text.map(|range| (notice, range)));
    tamed
}

/// And whether the last comment has an end.
fn without_comments(mut html: &str) -> (String, bool) {
    let mut visible = String::new();
    while let Some(start) = html.find("<!--") {
        visible += &html[..start];
        // `<!-->` is a whole comment.
        let Some((_, rest)) = html[start + 2..].split_once("-->") else { return (visible, false) };
        html = rest;
    }
    (visible + html, true)
}

/// The only way to break a line in a table's cell.
fn is_line_break(html: &str) -> bool {
    ["<br>", "<br/>", "<br />"].iter().any(|tag| html.eq_ignore_ascii_case(tag))
}

fn alert_name(kind: BlockQuoteKind) -> &'static str {
    match kind {
        BlockQuoteKind::Note => "Note",
        BlockQuoteKind::Tip => "Tip",
        BlockQuoteKind::Important => "Important",
        BlockQuoteKind::Warning => "Warning",
        BlockQuoteKind::Caution => "Caution",
    }
}
