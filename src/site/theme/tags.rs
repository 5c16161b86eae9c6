//! Finding the `{% %}` tags of a template. Tera keeps its own parser to itself.

use std::ops::Range;

pub struct Tag<'a> {
    /// With its braces.
    pub range: Range<usize>,
    /// Without braces, dashes and outer spaces.
    pub body: &'a str,
}

impl Tag<'_> {
    pub fn words(&self) -> impl Iterator<Item = &str> {
        let words = self.body.split(|c: char| !c.is_alphanumeric() && c != '_');
        words.filter(|word| !word.is_empty())
    }

    /// Empty for a component's call.
    pub fn keyword(&self) -> &str {
        self.words().next().filter(|word| self.body.starts_with(word)).unwrap_or_default()
    }
}

/// Up to the first that is not closed, which Tera reports.
pub fn tags(source: &str) -> Vec<Tag<'_>> {
    let (mut tags, mut at) = (Vec::new(), 0);
    while let Some(start) = source[at..].find('{').map(|found| at + found) {
        let end = match source.as_bytes().get(start + 1) {
            Some(b'#') => source[start..].find("#}").map(|found| start + found + 2),
            Some(b'{') => end_of(source, start + 2, "}}"),
            Some(b'%') => end_of(source, start + 2, "%}").and_then(|end| {
                let body = source[start + 2..end - 2].trim_matches('-').trim();
                tags.push(Tag { range: start..end, body });
                if body == "raw" { end_of_raw(source, end) } else { Some(end) }
            }),
            _ => Some(start + 1),
        };
        let Some(end) = end else { break };
        at = end;
    }
    tags
}

/// Just past the first `closer` that is not in a string.
fn end_of(source: &str, from: usize, closer: &str) -> Option<usize> {
    let (mut quote, mut is_escaped) = (None, false);
    for (offset, c) in source[from..].char_indices() {
        match (quote, c) {
            _ if std::mem::take(&mut is_escaped) => {}
            (Some(_), '\\') => is_escaped = true,
            (Some(open), _) if c == open => quote = None,
            (None, '"' | '\'' | '`') => quote = Some(c),
            (None, _) if source[from + offset..].starts_with(closer) => {
                return Some(from + offset + closer.len());
            }
            _ => {}
        }
    }
    None
}

fn end_of_raw(source: &str, from: usize) -> Option<usize> {
    let mut starts = source[from..].match_indices("{%").map(|(found, _)| from + found);
    starts.find(|start| {
        source[start + 2..].trim_start_matches('-').trim_start().starts_with("endraw")
    })
}
