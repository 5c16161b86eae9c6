//! Repairs to YAML as phones and word processors type it. Text that parses as text is left alone.
//!
//! Each character becomes exactly one, so a place in the result is a place in the file.

use super::marks::Mark;
use crate::text::{fold, is_invisible};

const OPENING_QUOTES: [char; 2] = ['“', '„'];
const CLOSING_QUOTES: [char; 4] = ['”', '“', '„', '"'];
const DASHES: [char; 3] = ['–', '—', '•'];

/// `marks` are those of `text` as it stands.
pub fn tidy(text: &str, marks: &[Mark]) -> String {
    let original: Vec<char> = text.chars().collect();
    let mut chars = original.clone();
    // With spaces in the margin too, the depth of a tab is anyone's guess.
    let tabs_are_clear = !text.lines().any(|line| line.starts_with(' ') && !line.trim().is_empty());
    let mut is_text = vec![false; chars.len()];
    for mark in marks.iter().filter(|mark| is_meant_as_text(mark, &original)) {
        is_text.get_mut(mark.range.clone()).unwrap_or_default().fill(true);
    }
    let mut start = 0;
    for line in chars.split_inclusive_mut(|&c| c == '\n') {
        tidy_line(line, &is_text[start..], tabs_are_clear);
        start += line.len();
    }
    chars.into_iter().collect()
}

fn is_gap(c: char) -> bool {
    (c.is_whitespace() && !c.is_ascii()) || is_invisible(c)
}

/// The parser takes a curly quote, a long dash or an unusual space for part of a scalar.
fn is_meant_as_text(mark: &Mark, chars: &[char]) -> bool {
    let Some((text, true)) = &mark.scalar else { return mark.scalar.is_some() };
    if let Some(inner) = text.strip_prefix(OPENING_QUOTES) {
        return inner.trim_end().trim_end_matches(CLOSING_QUOTES).contains(CLOSING_QUOTES);
    }
    let before = chars.get(..mark.range.start).unwrap_or_default().iter().rfind(|&&c| c != ' ');
    let holds_a_key = text.split(':').skip(1).any(|value| value.starts_with(is_gap));
    let is_an_item = text.starts_with(DASHES) || text.trim_start_matches('-').starts_with(is_gap);
    let holds_a_comment = text
        .split_inclusive('#')
        .any(|part| part.strip_suffix('#').is_some_and(|part| part.ends_with(is_gap)));
    !text.starts_with(is_gap)
        && !holds_a_comment
        && (before == Some(&':') || !(is_an_item || holds_a_key))
}

fn tidy_line(chars: &mut [char], is_text: &[bool], tabs_are_clear: bool) {
    if chars.starts_with(&['`'; 3]) && !is_text[0] {
        chars[0] = '#';
    }
    let is_blank = chars.iter().all(|c| c.is_whitespace());
    // The last character before this one that was not a space.
    let mut previous = None;
    let mut is_quoted = false;
    for index in 0..chars.len() {
        let (c, next) = (chars[index], chars.get(index + 1).copied());
        let starts_value = matches!(previous, None | Some(':' | '-' | '[' | '{' | ','));
        chars[index] = match c {
            '"' if is_quoted || (starts_value && !is_text[index]) => {
                is_quoted ^= previous != Some('\\');
                c
            }
            _ if is_quoted || is_text[index] || c == '\n' => c,
            '\t' if previous.is_none() && !tabs_are_clear && !is_blank => c,
            _ if c.is_whitespace() || (is_invisible(c) && previous == Some(':')) => ' ',
            _ if DASHES.contains(&c)
                && previous.is_none()
                && next.is_some_and(char::is_whitespace) =>
            {
                '-'
            }
            '#' if previous == Some(':') && is_colour_code(chars, index) => ' ',
            _ if OPENING_QUOTES.contains(&c) && starts_value => {
                if let Some(end) = closing_quote(chars, index) {
                    (chars[end], is_quoted) = ('"', true);
                }
                if is_quoted { '"' } else { c }
            }
            _ => c,
        };
        if !chars[index].is_whitespace() {
            previous = Some(chars[index]);
        }
    }
}

/// The quote that closes the one at `start`, if the value ends with it.
fn closing_quote(chars: &[char], start: usize) -> Option<usize> {
    let end = (start + 1..chars.len()).find(|&at| CLOSING_QUOTES.contains(&chars[at]))?;
    let follows_key = chars[..start].iter().rfind(|c| matches!(c, ':' | '[' | '{')) == Some(&':');
    let is_in_brackets = !follows_key || chars[..start].contains(&'{');
    let after = chars[end + 1..].iter().find(|c| !c.is_whitespace());
    (matches!(after, None | Some(']' | '}' | '#' | ':')) || (after == Some(&',') && is_in_brackets))
        .then_some(end)
}

/// `colour: #3d8bf0` would otherwise be a comment, and the colour silently lost.
fn is_colour_code(chars: &[char], hash: usize) -> bool {
    let digits = chars[hash + 1..].iter().take_while(|c| c.is_ascii_hexdigit()).count();
    let before = fold(&chars[hash.saturating_sub(20)..hash].iter().collect::<String>());
    matches!(digits, 3 | 6) && (before.ends_with("colour") || before.ends_with("color"))
}
