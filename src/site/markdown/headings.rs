//! The levels and ids of headings.

use pulldown_cmark::{Event, HeadingLevel};

use crate::slug;

/// The page's title is its only first-level heading, and no level below it is skipped.
pub fn depth(outline: &mut Vec<HeadingLevel>, written: HeadingLevel) -> HeadingLevel {
    outline.retain(|&above| above < written);
    outline.push(written);
    HeadingLevel::try_from(outline.len() + 1).unwrap_or(HeadingLevel::H6)
}

#[derive(Default)]
pub struct Headings(std::collections::HashMap<String, usize>);

impl Headings {
    pub fn id(&mut self, events: &[Event]) -> String {
        let text = events
            .iter()
            .filter_map(|event| if let Event::Text(text) = event { Some(&**text) } else { None });
        let id = slug::words(&text.collect::<String>());
        let uses = self.0.entry(id.clone()).and_modify(|uses| *uses += 1).or_insert(0);
        if *uses == 0 && !id.is_empty() { id } else { format!("{id}-{uses}") }
    }
}
