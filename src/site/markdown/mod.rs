//! Markdown to HTML that is safe to take from a pull request, with links that work from any page.

mod headings;
mod targets;

use pulldown_cmark::{Event, LinkType, Options, Parser, Tag, TagEnd};
use tera::Value;

use self::headings::{Headings, depth};
use self::targets::is_external;
use super::Site;
use crate::diagnostic::{Diagnostic, Report, Span};

pub struct Markdown<'a> {
    pub site: &'a Site,
    /// The file that the text is in, below `content/`. Relative links start there.
    pub file: &'a str,
    /// From the page that shows it to the site's root.
    pub root: &'a str,
}

impl Markdown<'_> {
    pub fn html(&self, text: &str) -> Value {
        Value::safe_string(&self.render(text, &mut |_, _| {}))
    }

    fn render(&self, text: &str, refused: &mut dyn FnMut(&str, Diagnostic)) -> String {
        let allows_html = self.site.project.config.allow_html;
        let options = Options::ENABLE_TABLES
            | Options::ENABLE_STRIKETHROUGH
            | Options::ENABLE_TASKLISTS
            | Options::ENABLE_FOOTNOTES;
        let mut events: Vec<Event> = Vec::new();
        // For each open link or image, what closes it.
        let mut closers = Vec::new();
        let (mut headings, mut outline, mut heading_start) = (Headings::default(), Vec::new(), 0);
        for event in Parser::new_ext(text, options) {
            let is_image = matches!(event, Event::Start(Tag::Image { .. }));
            let event = match event {
                Event::Start(Tag::HtmlBlock) if !allows_html => Event::Start(Tag::Paragraph),
                Event::End(TagEnd::HtmlBlock) if !allows_html => Event::End(TagEnd::Paragraph),
                Event::Html(html) | Event::InlineHtml(html) if !allows_html => Event::Text(html),
                Event::Start(
                    Tag::Link { link_type, dest_url, title, id }
                    | Tag::Image { link_type, dest_url, title, id },
                ) => {
                    let target = if link_type == LinkType::Email {
                        Ok(dest_url.to_string())
                    } else {
                        targets::resolve(self.site, self.file, self.root, &dest_url)
                    };
                    let tag =
                        target.map_err(|problem| refused(&dest_url, problem)).ok().map(|url| {
                            // A picture from elsewhere would tell its host about every reader.
                            let is_shown = is_image && (allows_html || !is_external(&url));
                            let dest_url = url.into();
                            if is_shown {
                                Tag::Image { link_type, dest_url, title, id }
                            } else {
                                Tag::Link { link_type, dest_url, title, id }
                            }
                        });
                    closers.push(tag.as_ref().map(Tag::to_end));
                    events.extend(tag.map(Event::Start));
                    continue;
                }
                Event::End(TagEnd::Link | TagEnd::Image) => {
                    events.extend(closers.pop().flatten().map(Event::End));
                    continue;
                }
                Event::End(TagEnd::Heading(level)) => {
                    let (level, id) =
                        (depth(&mut outline, level), headings.id(&events[heading_start..]));
                    events[heading_start] = Event::Start(Tag::Heading {
                        level,
                        id: Some(id.into()),
                        classes: vec![],
                        attrs: vec![],
                    });
                    Event::End(TagEnd::Heading(level))
                }
                Event::Start(Tag::Heading { .. }) => {
                    heading_start = events.len();
                    event
                }
                Event::Start(Tag::Table(_)) => {
                    events.push(Event::Html(r#"<div class="scroll" tabindex="0">"#.into()));
                    event
                }
                Event::End(TagEnd::Table) => {
                    events.push(event);
                    Event::Html("</div>".into())
                }
                Event::TaskListMarker(is_done) => {
                    Event::Text(if is_done { "☑ " } else { "☐ " }.into())
                }
                _ => event,
            };
            events.push(event);
        }
        let mut html = String::new();
        pulldown_cmark::html::push_html(&mut html, events.into_iter());
        html
    }
}

pub fn report_links(site: &Site, report: &mut Report) {
    let project = &site.project;
    let mut check = |file: &str, text: &str, span: &Span| {
        let markdown = Markdown { site, file, root: "" };
        markdown.render(text, &mut |url, problem| report.add(problem.at(&span.narrow_to(url))));
    };
    for page in project.pages.iter().chain(project.player_pages.values()) {
        check(&page.file.relative, page.body.text(), &page.body);
    }
    for paragraph in project.league.games.iter().flat_map(|game| &game.facts.notes) {
        check("", paragraph, &paragraph.span);
    }
    for draft in &project.drafts {
        draft.notes.iter().for_each(|notes| check("", notes, &draft.span));
    }
}
