//! Addresses in plain text: bare ones, and those that a space kept from being a link.

use linkify::{LinkFinder, LinkKind};
use pulldown_cmark::{Event, LinkType, Tag, TagEnd};

use super::{Findings, Placed};
use crate::diagnostic::{Diagnostic, Warning};
use crate::text::quote;

pub fn link_bare<'t>(events: Vec<Placed<'t>>, findings: &mut Findings) -> Vec<Placed<'t>> {
    let mut finder = LinkFinder::new();
    finder.url_must_have_scheme(false);
    // How many links, pictures and blocks of code are open.
    let (mut linked, mut depth) = (Vec::new(), 0_usize);
    for (event, range) in events {
        let mut add = |event| linked.push((event, range.clone()));
        match &event {
            Event::Start(Tag::Link { .. } | Tag::Image { .. } | Tag::CodeBlock(_)) => depth += 1,
            Event::InlineHtml(html) if html.starts_with("<a ") => depth += 1,
            Event::End(TagEnd::Link | TagEnd::Image | TagEnd::CodeBlock) => {
                depth = depth.saturating_sub(1)
            }
            Event::InlineHtml(html) if &**html == "</a>" => depth = depth.saturating_sub(1),
            Event::Text(text) if depth == 0 => {
                findings
                    .problems
                    .extend(spaced_paths(text).map(|problem| (problem, range.clone())));
                for span in finder.spans(text) {
                    let words = Event::Text(span.as_str().to_owned().into());
                    match span.kind().and_then(|kind| link(span.as_str(), kind)) {
                        Some(link) => [Event::Start(link), words, Event::End(TagEnd::Link)]
                            .into_iter()
                            .for_each(&mut add),
                        None => add(words),
                    }
                }
                continue;
            }
            _ => {}
        }
        add(event);
    }
    linked
}

/// Like GitHub, it takes `rules.md` for a word and `www.example.org` for an address.
fn link(text: &str, kind: &LinkKind) -> Option<Tag<'static>> {
    let lower = text.to_lowercase();
    let url = match kind {
        LinkKind::Email => format!("mailto:{text}"),
        _ if lower.starts_with("https://") || lower.starts_with("http://") => text.to_owned(),
        _ if lower.starts_with("www.") => format!("http://{text}"),
        _ => return None,
    };
    Some(Tag::Link {
        link_type: LinkType::Inline,
        dest_url: url.into(),
        title: "".into(),
        id: "".into(),
    })
}

/// `![Our map](our map.png)` is, to Markdown, just text.
fn spaced_paths(text: &str) -> impl Iterator<Item = Diagnostic> {
    let paths = text.split("](").skip(1).filter_map(|rest| {
        // A phone's `photo (1).jpg` has brackets of its own.
        let ends = rest.match_indices(')').take(3).map(|(end, _)| &rest[..end]);
        let before_title =
            rest.split_once(" \"").map(|(path, _)| path).filter(|path| !path.contains(']'));
        ends.chain(before_title).find(|path| mime_guess::from_path(path).first().is_some())
    });
    paths.filter(|path| path.contains(' ')).map(|path| {
        Diagnostic::warning(
            Warning::BrokenLink,
            format!("the path {} has a space, so it shows as text", quote(path)),
        )
        .hint(format!("put it in angle brackets, as in {}", quote(&format!("(<{path}>)"))))
    })
}
