//! Adding and removing picks in a draft's text, leaving every other character alone.
//!
//! The caller reads the result again before saving it, so a layout that is misjudged here is
//! refused and never written.

use std::ops::Range;

use super::yaml::{self, Node, Shape};
use crate::diagnostic::{Report, Source, Span};
use crate::text::fold;

/// `picks` are flow maps such as `{player: Ada, slice: 5}`.
pub fn append(source: &Source, picks: &[String]) -> Option<String> {
    let root = yaml::parse(source, &mut Report::default())?;
    let text = &root.span.source.text;
    let lines = |margin: &str| picks.iter().map(|pick| format!("\n{margin}- {pick}")).collect();
    let Some((key, items)) = picks_of(&root) else {
        let margin = margin_of(&root.span);
        let end = text.trim_end().trim_end_matches("\n...").trim_end_matches("\n#``").len();
        let added: String = lines(&format!("{margin}  "));
        return Some(splice(source, text, &[(end..end, format!("\n{margin}picks:{added}"))]));
    };
    let edits = match (items.last(), flow_list(key)) {
        (Some(last), Some(_)) => {
            let end = flow_item(last)?.end;
            vec![(end..end, picks.iter().map(|pick| format!(", {pick}")).collect())]
        }
        (Some(last), None) => {
            let (margin, item) = block_item(last)?;
            vec![(item.end..item.end, lines(margin))]
        }
        (None, Some(rest))
            if !rest.trim_start_matches(' ').starts_with(']')
                || root.span.whole_line().text().trim_start().starts_with('{') =>
        {
            let start = text.len() - rest.len();
            vec![(start..start, picks.join(", "))]
        }
        (None, _) => {
            // Drops an empty `[]` or a `~`, but not a comment after it.
            let line = key.whole_line().range();
            let value = key.range().end + text[key.range().end..].find(':')? + 1;
            let written = text.get(value..line.end)?.split('#').next()?.trim_end().len();
            let added = lines(&format!("{}  ", margin_of(key)));
            vec![(value..value + written, String::new()), (line.end..line.end, added)]
        }
    };
    Some(splice(source, text, &edits))
}

pub fn remove_last(source: &Source) -> Option<String> {
    let root = yaml::parse(source, &mut Report::default())?;
    let text = &root.span.source.text;
    let (key, items) = picks_of(&root)?;
    let (last, earlier) = items.split_last()?;
    if flow_list(key).is_some() {
        let item = flow_item(last)?;
        let start =
            earlier.last().map_or(Some(item.start), |before| Some(flow_item(before)?.end))?;
        return Some(splice(source, text, &[(start..item.end, String::new())]));
    }
    // A comment on or among the pick's lines is the user's own, so it stays.
    let (margin, item) = block_item(last)?;
    let original = &source.text[original_range(source, text, &item)];
    let comments = original.lines().filter_map(|line| comment_of(line));
    let comments = comments.map(|comment| format!("\n{margin}{comment}")).collect();
    Some(splice(source, text, &[(item.start - 1..item.end, comments)]))
}

fn picks_of(root: &Node) -> Option<(&Span, &[Node])> {
    let Shape::Map(entries) = &root.shape else { return None };
    let (key, value) = entries.iter().find(|(key, _)| fold(key) == "picks")?;
    Some((&key.span, if let Shape::List(items) = &value.shape { items } else { &[] }))
}

fn margin_of(span: &Span) -> String {
    span.whole_line().text().chars().take_while(|&c| c == ' ').collect()
}

/// What follows the `[` of a list in brackets.
fn flow_list(key: &Span) -> Option<&str> {
    let (_, value) = key.source.text[key.range().end..].split_once(':')?;
    value.trim_start().strip_prefix('[')
}

/// From `{` to `}`.
fn flow_item(item: &Node) -> Option<Range<usize>> {
    let (text, inner) = (&item.span.source.text, item.span.range());
    Some(text[..inner.start].rfind('{')?..inner.end + text[inner.end..].find('}')? + 1)
}

/// The margin before an item's dash, and its lines without the last line end.
fn block_item(item: &Node) -> Option<(&str, Range<usize>)> {
    let source = &item.span.source;
    let dash = (1..=item.span.line())
        .rev()
        .map(|number| source.line_span(number))
        .find(|line| line.text().trim_start().starts_with('-'))?;
    let (start, depth) = (dash.range().start, margin_of(&dash).len());
    let is_content = |line: &&str| !line.trim().is_empty() && !line.trim_start().starts_with('#');
    let is_inside =
        |line: &&str| line.len() - line.trim_start().len() > depth || line.trim() == "}";
    let below = source.text[dash.range().end..].lines().filter(is_content).take_while(is_inside);
    let end = below.last().map_or(dash.range().end, |line| source.span_of(line).range().end);
    Some((&source.text[start..start + depth], start..end))
}

fn comment_of(line: &str) -> Option<&str> {
    let is_unquoted = |at: &usize| line[..*at].matches('"').count().is_multiple_of(2);
    let follows_space = |at: &usize| line[..*at].chars().last().is_none_or(char::is_whitespace);
    let start =
        line.match_indices('#').map(|(at, _)| at).filter(is_unquoted).find(follows_space)?;
    Some(&line[start..])
}

/// Spans are in the tidied text, which has the same characters in number but not in bytes.
fn original_range(source: &Source, tidied: &str, range: &Range<usize>) -> Range<usize> {
    let offset = |at: usize| {
        let nth = source.text.char_indices().nth(tidied[..at].chars().count());
        nth.map_or(source.text.len(), |(offset, _)| offset)
    };
    offset(range.start)..offset(range.end)
}

/// `edits` are in order and do not overlap.
fn splice(source: &Source, tidied: &str, edits: &[(Range<usize>, String)]) -> String {
    let mut text = source.text.clone();
    let uses_tabs = text.lines().any(|line| line.starts_with('\t'));
    for (range, added) in edits.iter().rev() {
        let added = if uses_tabs {
            added.replace("\n  ", "\n\t\t").replace("\n ", "\n\t")
        } else {
            added.clone()
        };
        text.replace_range(original_range(source, tidied, range), &added);
    }
    if !text.ends_with('\n') {
        text.push('\n');
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    fn add(text: &str) -> String {
        append(&Source::new("", text), &["{slice: 9}".into()]).unwrap()
    }

    fn remove(text: &str) -> String {
        remove_last(&Source::new("", text)).unwrap()
    }

    #[test]
    fn a_pick_is_added_in_the_layout_of_the_file_and_removed_again() {
        for (before, after) in [
            (
                "picks:\n- {slice: 1} # hm\n\n# end\n",
                "picks:\n- {slice: 1} # hm\n- {slice: 9}\n\n# end\n",
            ),
            (
                "picks:\n    - slice: 1\n      ban: X\nseed: 1\n",
                "picks:\n    - slice: 1\n      ban: X\n    - {slice: 9}\nseed: 1\n",
            ),
            ("picks: [{slice: 1}] # x\n", "picks: [{slice: 1}, {slice: 9}] # x\n"),
            (
                "title: “é”\nPicks:\n\t– {slice: 1}\n",
                "title: “é”\nPicks:\n\t– {slice: 1}\n\t- {slice: 9}\n",
            ),
            ("picks: # none\nseed: 1\n", "picks: # none\n  - {slice: 9}\nseed: 1\n"),
        ] {
            assert_eq!(add(before), after);
            assert_eq!(remove(after), before);
        }
    }

    #[test]
    fn a_first_pick_starts_the_list() {
        assert_eq!(add("picks: [\n]\n"), "picks: [{slice: 9}\n]\n");
        assert_eq!(add("{seed: 1, picks: []}\n"), "{seed: 1, picks: [{slice: 9}]}\n");
        assert_eq!(add("seed: 1"), "seed: 1\npicks:\n  - {slice: 9}\n");
        assert_eq!(add("picks: [] # x\n"), "picks: # x\n  - {slice: 9}\n");
    }

    #[test]
    fn an_undone_picks_comment_stays() {
        assert_eq!(
            remove("picks:\n  - player: \"A #1\" # why\n    slice: 1\n"),
            "picks:\n  # why\n"
        );
    }
}
