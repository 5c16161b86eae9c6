//! Links and pictures, with their addresses on the site. One that leads nowhere leaves its words.

use std::ops::Range;
use std::path::Path;

use percent_encoding::percent_decode_str;
use pulldown_cmark::{Event, LinkType, Tag, TagEnd};

use super::targets::{self, Destination};
use super::{AnchorLink, Findings, Markdown, Placed};
use crate::diagnostic::{Diagnostic, Warning};
use crate::text::quote;

/// What every browser shows.
const PICTURES: [&str; 11] =
    ["png", "jpg", "jpeg", "jfif", "gif", "webp", "avif", "svg", "apng", "bmp", "ico"];

pub fn resolve<'a, 't>(
    markdown: &Markdown<'a>,
    events: Vec<Placed<'t>>,
    findings: &mut Findings<'a>,
) -> Vec<Placed<'t>> {
    // For each open link or picture, what closes it.
    let mut closers = Vec::new();
    let mut resolve = |(event, range): Placed<'t>| {
        let event = match event {
            Event::Start(tag @ (Tag::Link { .. } | Tag::Image { .. })) => {
                let tag = resolve_one(markdown, tag, &range, findings);
                closers.push(tag.as_ref().map(Tag::to_end));
                Event::Start(tag?)
            }
            Event::End(TagEnd::Link | TagEnd::Image) => Event::End(closers.pop().flatten()?),
            _ => event,
        };
        Some((event, range))
    };
    events.into_iter().filter_map(&mut resolve).collect()
}

fn resolve_one<'a, 't>(
    markdown: &Markdown<'a>,
    tag: Tag<'t>,
    range: &Range<usize>,
    findings: &mut Findings<'a>,
) -> Option<Tag<'t>> {
    let mut is_picture = matches!(tag, Tag::Image { .. });
    let (link_type, written, title, id) = match tag {
        Tag::Link { link_type: LinkType::Email, .. } => return Some(tag),
        Tag::Link { link_type, dest_url, title, id }
        | Tag::Image { link_type, dest_url, title, id } => (link_type, dest_url, title, id),
        _ => return Some(tag),
    };
    let mut warn = |problem| findings.problems.push((problem, range.clone()));
    let Destination { url, route } =
        targets::resolve(markdown, &written).map_err(&mut warn).ok()?;
    if targets::is_external(&url) {
        // A picture from elsewhere would tell its host about every reader.
        is_picture &= markdown.site.project.config.allow_html;
    } else if is_picture && !route.is_some_and(|route| can_be_shown(&route.path)) {
        is_picture = false;
        let message = format!("not every browser can show {}, so it is a link", quote(&written));
        warn(
            Diagnostic::warning(Warning::PictureFormat, message)
                .hint("save the picture as JPEG or PNG"),
        );
    } else if let Some((_, anchor)) = written.split_once('#') {
        let anchor = percent_decode_str(anchor).decode_utf8_lossy().into_owned();
        findings.anchor_links.push(AnchorLink { page: route, anchor, range: range.clone() });
    }
    let dest_url = url.into();
    Some(match is_picture {
        true => Tag::Image { link_type, dest_url, title, id },
        false => Tag::Link { link_type, dest_url, title, id },
    })
}

fn can_be_shown(path: &str) -> bool {
    let extension = Path::new(path).extension().unwrap_or_default();
    PICTURES.iter().any(|known| extension.eq_ignore_ascii_case(known))
}
