//! Builds the tree: serde_yaml reads the values, and each takes its place from the next mark.

use std::collections::HashMap;
use std::sync::Arc;

use serde::Deserialize;
use serde_yaml::Value;

use super::marks::{Mark, marks};
use super::tidy::tidy;
use super::{Node, Shape};
use crate::diagnostic::{Diagnostic, Report, Source, Span, Spanned, Warning};
use crate::text::{fold, quote};

pub fn parse(source: &Arc<Source>, report: &mut Report) -> Option<Node> {
    parse_joining(source, &[], report)
}

/// Where one of the keys in `joined` is repeated, its lists or maps count as one.
pub fn parse_joining(source: &Arc<Source>, joined: &[&str], report: &mut Report) -> Option<Node> {
    let mark =
        |text: &str| marks(text).map_err(|(problem, line)| problem.at(&source.line_span(line)));
    let as_typed = report.take(mark(&source.text))?;
    let text = tidy(&source.text, &as_typed);
    let marks = if text == source.text { as_typed } else { report.take(mark(&text))? };
    let value =
        report.take(serde_yaml::from_str(&text).map_err(|error| explain(source, &error)))?;
    let offsets = source.text.char_indices().map(|(offset, _)| offset).collect();
    Some(
        TreeBuilder { marks: marks.into_iter(), offsets, place: source.span(0..0), joined, report }
            .node(value),
    )
}

/// Unlike serde_yaml's own `Value`, it keeps a repeated key, to be reported with all else.
#[derive(Deserialize)]
#[serde(untagged)]
enum Parsed {
    List(Vec<Parsed>),
    Map(#[serde(with = "tuple_vec_map")] Vec<(Parsed, Parsed)>),
    Scalar(Value),
}

struct TreeBuilder<'a> {
    marks: std::vec::IntoIter<Mark>,
    /// Of each character, in bytes.
    offsets: Vec<usize>,
    /// Of the latest value that had a mark.
    place: Span,
    joined: &'a [&'a str],
    report: &'a mut Report,
}

impl TreeBuilder<'_> {
    fn node(&mut self, value: Parsed) -> Node {
        let (mark, source) = (self.marks.next(), Arc::clone(&self.place.source));
        if let Some(Mark { range, .. }) = &mark {
            let offset = |at: usize| self.offsets.get(at).copied().unwrap_or(source.text.len());
            self.place = source.span(offset(range.start)..offset(range.end));
        }
        let span = self.place.clone();
        let plain = mark.and_then(|mark| mark.scalar).filter(|(_, is_plain)| *is_plain);
        let shape = match value {
            Parsed::Scalar(Value::String(text)) if plain.is_none() => Shape::Text(text),
            Parsed::Scalar(Value::String(text)) => Shape::Text(unquote(&text, ['‘'], ['’']).into()),
            Parsed::Scalar(Value::Null) => Shape::Null(plain.map_or("", |_| span.text()).into()),
            // As it was typed, so that `1e3` stays `1e3`.
            Parsed::Scalar(_) if plain.is_some() => Shape::Text(span.text().into()),
            Parsed::Scalar(value) => Shape::Text(serde_json::json!(value).to_string()),
            Parsed::List(items) => Shape::List(
                items
                    .into_iter()
                    .map(|item| {
                        let item = self.node(item);
                        self.report_cut("", &item);
                        item
                    })
                    .collect(),
            ),
            Parsed::Map(entries) => Shape::Map(self.entries(entries)),
        };
        Node { span, shape }
    }

    fn entries(&mut self, parsed: Vec<(Parsed, Parsed)>) -> Vec<(Spanned<String>, Node)> {
        let (mut entries, mut seen) = (Vec::<(_, Node)>::new(), HashMap::new());
        for (key, value) in parsed {
            let (key, value) = (self.node(key), self.node(value));
            let Some(text) = key.text(self.report) else { continue };
            let key = key.span.holding(text.to_owned());
            self.report_cut(&key, &value);
            let index = *seen.entry(key.value.clone()).or_insert(entries.len());
            let Some((_, earlier)) = entries.get_mut(index) else {
                entries.push((key, value));
                continue;
            };
            match (self.joined.contains(&key.as_str()), &mut earlier.shape, value.shape) {
                (true, Shape::Map(earlier), Shape::Map(more)) => earlier.extend(more),
                (true, Shape::List(earlier), Shape::List(more)) => earlier.extend(more),
                _ => self.report.add(repeated_key(&key)),
            }
        }
        entries
    }

    /// `title: Table #1` is, to YAML, `Table` and a comment.
    fn report_cut(&mut self, key: &str, value: &Node) {
        let after = value.span.source.text[value.span.range().end..].trim_start_matches(':');
        let Some(comment) = after.strip_prefix(" #").and_then(|rest| rest.lines().next()) else {
            return;
        };
        let is_prose = ["title", "description", "notes", "name"].contains(&&*fold(key));
        let is_plain = match &value.shape {
            Shape::Text(text) | Shape::Null(text) => text == value.span.text(),
            _ => false,
        };
        let is_part = comment.starts_with(char::is_numeric)
            || (is_prose
                && (comment.starts_with(char::is_alphabetic)
                    || comment.trim().parse::<u16>().is_ok()));
        if is_plain && is_part && !fold(key).starts_with("colo") {
            let problem =
                Diagnostic::warning(Warning::HashComment, "from `#` on, this line is a comment");
            let hint = "put the whole text in double quotes, or the comment on a line of its own";
            self.report.add(problem.at(&value.span.whole_line()).hint(hint));
        }
    }
}

pub fn repeated_key(key: &Spanned<String>) -> Diagnostic {
    Diagnostic::error(format!("duplicate key {}", quote(key)))
        .at(&key.span)
        .hint("it appears twice here: keep one, or merge the two")
}

/// Without a phone's quotes, if one pair of them is around the whole of it.
pub fn unquote<const N: usize>(text: &str, opening: [char; N], closing: [char; N]) -> &str {
    let inner = text.strip_prefix(opening).and_then(|rest| rest.strip_suffix(closing));
    inner.filter(|inner| !inner.contains(opening)).unwrap_or(text)
}

fn explain(source: &Arc<Source>, error: &serde_yaml::Error) -> Diagnostic {
    let text = error.to_string();
    let span = source.line_span(error.location().map_or(1, |location| location.line()));
    let margin = &span.text()[..span.text().len() - span.text().trim_start().len()];
    let hint = if margin.contains('\t') {
        "indent with spaces: this line is indented with a tab"
    } else if margin == " " {
        "remove the space at the start of the line; a `#` that is taken away often leaves one"
    } else if text.contains("flow") {
        "check that every `[` and `{` is closed, with commas between the items"
    } else if text.contains("quoted scalar") {
        "check that every quote is closed"
    } else if text.contains("more than one document") {
        "remove the `---` line in the middle of the file"
    } else {
        "check the indentation and the space after each colon, and put double quotes around \
         text that holds `: ` or starts with a symbol"
    };
    Diagnostic::error(format!("this is not valid YAML: {}", crate::text::shorten(&text, 300)))
        .at(&span)
        .hint(hint)
}
