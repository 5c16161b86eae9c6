//! Adding and removing picks and keys in a draft's text, leaving every other character alone.
//!
//! The caller reads the result again before saving it, so a layout that is misjudged here is
//! refused and never written.

use std::ops::Range;
use std::sync::Arc;

use super::yaml::{self, Node, Shape};
use crate::diagnostic::{Report, Source, Span};
use crate::text::fold;

/// `picks` are flow maps such as `{player: Ada, slice: 5}`.
pub fn append(source: &Arc<Source>, picks: &[String]) -> Option<String> {
    let (root, text) = (yaml::parse(source, &mut Report::default())?, &source.text);
    let lines = |margin: &str| picks.iter().map(|pick| format!("\n{margin}- {pick}")).collect();
    let step = if text.contains("\n\t") { "\t\t" } else { "  " };
    let Some((key, list)) = picks_of(&root) else {
        let added: String = lines(&format!("{}{step}", margin_of(&root.span)));
        return add_entry(source, &format!("picks:{added}"));
    };
    let (written, is_flow) = (list.span.range(), list.span.text().starts_with('['));
    let is_empty_line = written.len() <= "[ ]".len() && !root.span.text().starts_with('{');
    Some(match items(list).last() {
        Some(last) if is_flow => {
            let end = last.span.range().end;
            splice(text, [(end..end, format!(", {}", picks.join(", ")))])
        }
        Some(last) => {
            let end = line_end(&last.span);
            splice(text, [(end..end, lines(margin_of(&dash_line(last)?)))])
        }
        None if is_flow && (!is_empty_line || list.span.text().contains('\n')) => {
            splice(text, [(written.start + 1..written.start + 1, picks.join(", "))])
        }
        // Drops an empty `[]` or a `~`, but not a comment after it.
        None => {
            let colon = key.range().end + text[key.range().end..].find(':')? + 1;
            let (value, end) = (colon..written.end.max(colon), line_end(key));
            let added = lines(&format!("{}{step}", margin_of(key)));
            (value.end <= end).then(|| splice(text, [(value, String::new()), (end..end, added)]))?
        }
    })
}

/// After all the others.
pub fn add_entry(source: &Arc<Source>, entry: &str) -> Option<String> {
    let (root, text) = (yaml::parse(source, &mut Report::default())?, &source.text);
    let end = text.trim_end().trim_end_matches("\n...").trim_end_matches("\n```").len();
    Some(splice(text, [(end..end, format!("\n{}{entry}", margin_of(&root.span)))]))
}

/// None unless `key` is there, on a line of its own.
pub fn remove_entry(source: &Arc<Source>, key: &str) -> Option<String> {
    let root = yaml::parse(source, &mut Report::default())?;
    let Shape::Map(entries) = &root.shape else { return None };
    let (own, value) = entries.iter().find(|(own, _)| fold(own) == fold(key))?;
    let line = own.span.whole_line().range().start..line_end(&value.span) + 1;
    let line = line.start..line.end.min(source.text.len());
    (!root.span.text().starts_with('{')).then(|| splice(&source.text, [(line, String::new())]))
}

pub fn remove_last(source: &Arc<Source>) -> Option<String> {
    let root = yaml::parse(source, &mut Report::default())?;
    let (_, list) = picks_of(&root)?;
    let (last, earlier) = items(list).split_last()?;
    if list.span.text().starts_with('[') {
        let item = last.span.range();
        let start = earlier.last().map_or(item.start, |before| before.span.range().end);
        return Some(splice(&source.text, [(start.min(item.start)..item.end, String::new())]));
    }
    // A comment on or among the pick's lines is the user's own, so it stays.
    let first = dash_line(last)?;
    let (margin, lines) = (margin_of(&first), first.range().start - 1..line_end(&last.span));
    let comments = source.text[lines.clone()].lines().filter_map(yaml::comment_of);
    let comments = comments.map(|comment| format!("\n{margin}{comment}")).collect();
    Some(splice(&source.text, [(lines, comments)]))
}

fn picks_of(root: &Node) -> Option<(&Span, &Node)> {
    let Shape::Map(entries) = &root.shape else { return None };
    entries.iter().find(|(key, _)| fold(key) == "picks").map(|(key, list)| (&key.span, list))
}

fn items(list: &Node) -> &[Node] {
    if let Shape::List(items) = &list.shape { items } else { &[] }
}

fn margin_of(span: &Span) -> &str {
    let line = &span.source.text[span.whole_line().range()];
    &line[..line.len() - line.trim_start().len()]
}

/// Of the last line that `span` is on.
fn line_end(span: &Span) -> usize {
    // A block of text runs up to the next key.
    let end = span.range().start + span.text().trim_end().len();
    span.source.span(end..end).whole_line().range().end
}

/// An item may start on the line below its dash.
fn dash_line(item: &Node) -> Option<Span> {
    let mut lines = (2..=item.span.line()).rev().map(|number| item.span.source.line_span(number));
    lines.find(|line| line.text().trim_start().starts_with(['-', '–', '—', '•']))
}

/// `edits` are in order and do not overlap.
fn splice<const N: usize>(text: &str, edits: [(Range<usize>, String); N]) -> String {
    let mut text = text.to_owned();
    edits.into_iter().rev().for_each(|(range, added)| text.replace_range(range, &added));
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
            ("picks: [\n{slice: 1} # x\n]\n", "picks: [\n{slice: 1}, {slice: 9} # x\n]\n"),
            (
                "picks:\n- ban: 'X' # x\n\nseed: 1\n",
                "picks:\n- ban: 'X' # x\n- {slice: 9}\n\nseed: 1\n",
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
    fn a_pick_that_ends_in_a_block_of_text_takes_nothing_after_it_along() {
        let text = "picks:\n  - slice: 1\n    player: >-\n      A\n\n# mine\nnotes: keep\n";
        assert_eq!(remove(text), "picks:\n\n# mine\nnotes: keep\n");
        assert_eq!(add(text), text.replace("A\n", "A\n  - {slice: 9}\n"));
    }

    #[test]
    fn an_undone_picks_comment_stays() {
        assert_eq!(
            remove("picks:\n  - player: \"A #1\" # why\n    slice: 1\n"),
            "picks:\n  # why\n"
        );
    }
}
