//! The levels and ids of headings.
//!
//! A heading answers to two ids: our own, in ASCII, and the one that GitHub gives it.

use std::collections::{HashMap, HashSet};

use pulldown_cmark::{Event, HeadingLevel, Tag, TagEnd};
use unicode_normalization::char::is_combining_mark;

use crate::slug;

/// The title's events, if the first heading is the title, and the rest.
pub fn mark(mut events: Vec<Event>, has_title: bool) -> (Option<Vec<Event>>, Vec<Event>) {
    let (mut ours, mut githubs, mut outline) = (Ids::default(), Ids::default(), Vec::new());
    let (mut start, mut title, mut second_ids) = (0, None, HashMap::new());
    for end in 0..events.len() {
        match events[end] {
            Event::Start(Tag::Heading { .. }) => start = end,
            Event::End(TagEnd::Heading(written)) => {
                let inside = &events[start..end];
                second_ids.insert(start, githubs.unique(githubs_id(&words(inside, true))));
                if has_title && title.is_none() {
                    title = Some(start..end + 1);
                    continue;
                }
                let id = Some(ours.unique(slug::words(&words(inside, false))).into());
                let level = depth(&mut outline, written);
                events[start] =
                    Event::Start(Tag::Heading { level, id, classes: vec![], attrs: vec![] });
                events[end] = Event::End(TagEnd::Heading(level));
            }
            _ => {}
        }
    }
    let (mut in_title, mut body) = (Vec::new(), Vec::new());
    for (index, event) in events.into_iter().enumerate() {
        let id = second_ids.remove(&index).filter(|id| !ours.given.contains(id));
        body.extend(id.map(|id| Event::Html(format!(r#"<span id="{id}"></span>"#).into())));
        match event {
            _ if !title.as_ref().is_some_and(|title| title.contains(&index)) => body.push(event),
            Event::Start(Tag::Heading { .. }) | Event::End(TagEnd::Heading(_)) => {}
            _ => in_title.push(event),
        }
    }
    (title.map(|_| in_title), body)
}

/// The page's title is its only first-level heading, and no level below it is skipped.
fn depth(outline: &mut Vec<HeadingLevel>, written: HeadingLevel) -> HeadingLevel {
    outline.retain(|&above| above < written);
    outline.push(written);
    HeadingLevel::try_from(outline.len() + 1).unwrap_or(HeadingLevel::H6)
}

fn words(events: &[Event], with_code: bool) -> String {
    let text = events.iter().filter_map(|event| match event {
        Event::Text(text) => Some(&**text),
        Event::Code(code) if with_code => Some(&**code),
        _ => None,
    });
    text.collect()
}

/// It holds nothing that needs escaping.
fn githubs_id(words: &str) -> String {
    let mut id = words.to_lowercase().replace(' ', "-");
    id.retain(|c| c.is_alphanumeric() || is_combining_mark(c) || c == '-' || c == '_');
    id
}

#[derive(Default)]
struct Ids {
    uses: HashMap<String, usize>,
    given: HashSet<String>,
}

impl Ids {
    /// `dice`, then `dice-1`.
    fn unique(&mut self, stem: String) -> String {
        let uses = self.uses.entry(stem.clone()).or_default();
        loop {
            let id = if *uses == 0 && !stem.is_empty() {
                stem.clone()
            } else {
                format!("{stem}-{uses}")
            };
            *uses += 1;
            if self.given.insert(id.clone()) {
                return id;
            }
        }
    }
}
