//! One line of the text format, as words.

use std::sync::Arc;

use crate::diagnostic::{Source, Span};
use crate::limits;
use crate::model::date;
use crate::text::is_invisible;

const OPENING_QUOTES: [char; 4] = ['"', '“', '„', '«'];
const CLOSING_QUOTES: [char; 4] = ['"', '”', '“', '»'];
/// More than any header or result has. Reading further would only cost time.
const MOST_WORDS: usize = 64;

pub struct Line<'a> {
    source: &'a Arc<Source>,
    pub text: &'a str,
    /// Up to the comment. A quoted name is one word.
    pub words: Vec<&'a str>,
}

impl<'a> Line<'a> {
    /// None for a line that is only a comment.
    pub fn new(source: &'a Arc<Source>, text: &'a str) -> Option<Self> {
        let is_gap = |c: char| c.is_whitespace() || is_invisible(c);
        let text = text.trim_matches(is_gap);
        let (mut words, mut rest) = (Vec::with_capacity(8), text);
        while !rest.is_empty() && !rest.starts_with('#') && words.len() < MOST_WORDS {
            let nearby = &rest[..rest.floor_char_boundary(limits::NAME_BYTES + 8)];
            let glued_place = || words.is_empty().then(|| glued_place_length(rest))?;
            let end = quoted_length(nearby)
                .or_else(glued_place)
                .or_else(|| rest.find(char::is_whitespace));
            let (word, after) = rest.split_at(end.unwrap_or(rest.len()));
            // Bullets, rules, code fences and the dashes between columns say nothing.
            if !word.chars().all(|c| "-–—|,;•*=_`".contains(c)) {
                words.push(word);
            }
            rest = after.trim_start_matches(is_gap);
        }
        (!text.starts_with('#')).then_some(Self { source, text, words })
    }

    pub fn span(&self) -> Span {
        self.span_of(self.text)
    }

    pub fn span_of(&self, part: &str) -> Span {
        self.source.span_of(part)
    }

    /// The text from the first of `words` to the last.
    pub fn across(&self, words: &[&'a str]) -> &'a str {
        let (Some(first), Some(last)) = (words.first(), words.last()) else {
            return &self.text[..0];
        };
        let offset = |word: &str| word.as_ptr().addr() - self.text.as_ptr().addr();
        &self.text[offset(first)..offset(last) + last.len()]
    }
}

/// The length of the place in `1.Ada` or `1)Ada`.
fn glued_place_length(text: &str) -> Option<usize> {
    let is_glued = matches!(text.as_bytes(), [b'1'..=b'8', b'.' | b')', ..])
        && text[2..].starts_with(char::is_alphabetic);
    // `1.Mar.2025` is a date.
    (is_glued && date::parse(text.split(' ').next()?).is_none()).then_some(2)
}

/// The length of the quoted word that `text` starts with, if it does.
fn quoted_length(text: &str) -> Option<usize> {
    let inner = text.strip_prefix(OPENING_QUOTES)?;
    let mut tails = inner.match_indices(CLOSING_QUOTES).map(|(at, mark)| &inner[at + mark.len()..]);
    let tail = tails.find(|tail| tail.chars().next().is_none_or(char::is_whitespace))?;
    Some(text.len() - tail.len())
}

pub fn unquote(text: &str) -> &str {
    let inner =
        text.strip_prefix(OPENING_QUOTES).and_then(|rest| rest.strip_suffix(CLOSING_QUOTES));
    inner.filter(|_| quoted_length(text) == Some(text.len())).unwrap_or(text)
}
