//! Builds the tree with serde_yaml, in two passes.
//!
//! serde_yaml reports no positions and turns `007` into a number, unless it is asked for a string:
//! then it lends a slice of the source, which is both the exact text and its place. So the first
//! pass learns the document's shape and enforces the limits, and the second asks for each scalar.

use std::collections::HashSet;
use std::fmt;
use std::sync::Arc;

use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use super::{Node, Shape};
use crate::diagnostic::{Diagnostic, Report, Source, Span, Spanned};
use crate::limits;
use crate::text::quote;

pub fn parse(file: &Source, report: &mut Report) -> Option<Node> {
    let source = Source::new(&*file.path, super::tidy::tidy(&file.text));
    report.take(check_brackets(&source))?;
    let document = || serde_yaml::Deserializer::from_str(&source.text);
    let mut cursor = Cursor { place: source.span(0..0), report: Report::default() };
    let tree = Outliner { depth: 0, spent: &mut Spent::default() }
        .deserialize(document())
        .and_then(|shape| match shape {
            Outline::Null => {
                Ok(Node { span: source.span(0..0), shape: Shape::Null(String::new()) })
            }
            _ => Build { shape: &shape, cursor: &mut cursor }.deserialize(document()),
        });
    report.merge(cursor.report);
    report.take(tree.map_err(|error| explain(&source, &error)))
}

pub fn repeated_key(key: &Spanned<String>) -> Diagnostic {
    Diagnostic::error(format!("duplicate key {}", quote(key)))
        .at(&key.span)
        .hint("it appears twice here: keep one, or merge the two")
}

fn too_deep() -> String {
    format!("the nesting is over the limit of {} levels", limits::YAML_DEPTH)
}

/// The YAML scanner takes time in the square of the bracket depth, before any limit of ours runs.
/// Quotes can hide brackets from this count, so their total is bounded too.
fn check_brackets(source: &Arc<Source>) -> Result<(), Diagnostic> {
    let (mut depth, mut opened) = (0_usize, 0);
    for bracket in source.text.matches(['[', '{', ']', '}']) {
        let opens = matches!(bracket, "[" | "{");
        depth = if opens { depth + 1 } else { depth.saturating_sub(1) };
        opened += usize::from(opens);
        let refuse = |message| Err(Diagnostic::error(message).at(&source.span_of(bracket)));
        if depth > 8 * limits::YAML_DEPTH {
            return refuse(too_deep());
        }
        if opened > limits::YAML_BRACKETS {
            return refuse(format!("over the limit of {} brackets", limits::YAML_BRACKETS));
        }
    }
    Ok(())
}

fn explain(source: &Arc<Source>, error: &serde_yaml::Error) -> Diagnostic {
    let text = error.to_string();
    let cause = text.split(" at line ").next().unwrap_or_default();
    let span = source.line_span(error.location().map_or(1, |location| location.line()));
    // Our own messages come back behind a path such as `a.b[0]: `.
    if let Some(limit) = cause.rsplit(": ").next().filter(|cause| cause.contains("limit")) {
        let hint = "write the values out plainly, without deep nesting or `*` aliases";
        return Diagnostic::error(limit).at(&span).hint(hint);
    }
    let margin = &span.text()[..span.text().len() - span.text().trim_start().len()];
    let hint = if margin.contains('\t') {
        "indent with spaces: this line is indented with a tab"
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

enum Outline {
    Null,
    Text,
    List(Vec<Outline>),
    Map(Vec<Outline>),
}

#[derive(Default)]
struct Spent {
    values: usize,
    bytes: usize,
}

struct Outliner<'a> {
    depth: usize,
    spent: &'a mut Spent,
}

impl Outliner<'_> {
    fn inner(&mut self) -> Outliner<'_> {
        Outliner { depth: self.depth + 1, spent: self.spent }
    }
}

impl<'de> DeserializeSeed<'de> for Outliner<'_> {
    type Value = Outline;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Outline, D::Error> {
        self.spent.values += 1;
        if self.depth > limits::YAML_DEPTH {
            return Err(de::Error::custom(too_deep()));
        }
        if self.spent.values > limits::YAML_VALUES || self.spent.bytes > limits::YAML_TEXT_BYTES {
            return Err(de::Error::custom(format!(
                "with its aliases expanded, the file is over the limit of {} values or {} MB",
                limits::YAML_VALUES,
                limits::YAML_TEXT_BYTES as u64 / limits::MEGABYTE
            )));
        }
        deserializer.deserialize_any(self)
    }
}

macro_rules! scalars {
    ($($method:ident: $type:ty),*) => {$(
        fn $method<E>(self, _: $type) -> Result<Outline, E> {
            Ok(Outline::Text)
        }
    )*};
}

impl<'de> Visitor<'de> for Outliner<'_> {
    type Value = Outline;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a value with no `!` tag")
    }

    scalars!(visit_bool: bool, visit_i64: i64, visit_u64: u64, visit_i128: i128, visit_u128: u128, visit_f64: f64);

    fn visit_str<E>(self, text: &str) -> Result<Outline, E> {
        self.spent.bytes += text.len();
        Ok(Outline::Text)
    }

    fn visit_unit<E>(self) -> Result<Outline, E> {
        Ok(Outline::Null)
    }

    fn visit_none<E>(self) -> Result<Outline, E> {
        Ok(Outline::Null)
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<Outline, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = list.next_element_seed(self.inner())? {
            items.push(item);
        }
        Ok(Outline::List(items))
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Outline, A::Error> {
        let mut values = Vec::new();
        while map.next_key_seed(self.inner())?.is_some() {
            values.push(map.next_value_seed(self.inner())?);
        }
        Ok(Outline::Map(values))
    }
}

struct Cursor {
    /// Of the latest scalar that had one. A scalar with escapes, or none at all, borrows it.
    place: Span,
    report: Report,
}

struct Build<'a> {
    shape: &'a Outline,
    cursor: &'a mut Cursor,
}

impl<'de> DeserializeSeed<'de> for Build<'_> {
    type Value = Node;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Node, D::Error> {
        match self.shape {
            Outline::Null | Outline::Text => deserializer.deserialize_str(self),
            Outline::List(_) | Outline::Map(_) => deserializer.deserialize_any(self),
        }
    }
}

impl<'a> Build<'a> {
    fn children(&self) -> &'a [Outline] {
        match self.shape {
            Outline::List(children) | Outline::Map(children) => children,
            Outline::Null | Outline::Text => &[],
        }
    }

    /// From the first scalar inside to the last.
    fn container(&self, first: Option<&Span>, shape: Shape) -> Node {
        let last = &self.cursor.place;
        let span = last.source.span(first.unwrap_or(last).range().start..last.range().end);
        Node { span, shape }
    }
}

impl<'de> Visitor<'de> for Build<'_> {
    type Value = Node;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("plain text")
    }

    fn visit_str<E>(self, text: &str) -> Result<Node, E> {
        if let Some(span) = self.cursor.place.source.find_slice(text).filter(|_| !text.is_empty()) {
            let after = span.source.text[span.range().end..].strip_prefix(" #");
            if after.is_some_and(|after| after.starts_with(char::is_numeric)) {
                let problem = Diagnostic::warning("from `#` on, this line is a comment")
                    .at(&span.whole_line());
                self.cursor
                    .report
                    .add(problem.hint("put the whole text in double quotes, or a space after `#`"));
            }
            self.cursor.place = span;
        }
        let text = text.strip_prefix('‘').and_then(|rest| rest.strip_suffix('’')).unwrap_or(text);
        let shape = match self.shape {
            Outline::Null => Shape::Null(text.to_owned()),
            _ => Shape::Text(text.to_owned()),
        };
        Ok(Node { span: self.cursor.place.clone(), shape })
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Node, A::Error> {
        let mut items = Vec::new();
        for shape in self.children() {
            items.extend(list.next_element_seed(Build { shape, cursor: self.cursor })?);
        }
        let first = items.first().map(|item| item.span.clone());
        Ok(self.container(first.as_ref(), Shape::List(items)))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Node, A::Error> {
        let (mut entries, mut seen) = (Vec::new(), HashSet::new());
        for shape in self.children() {
            let key = map.next_key_seed(Build { shape: &Outline::Text, cursor: self.cursor })?;
            let Some(Node { span, shape: Shape::Text(key) }) = key else { break };
            let value = map.next_value_seed(Build { shape, cursor: self.cursor })?;
            if seen.insert(key.clone()) {
                entries.push((span.holding(key), value));
            } else {
                self.cursor.report.add(repeated_key(&span.holding(key)));
            }
        }
        let first = entries.first().map(|(key, _)| key.span.clone());
        Ok(self.container(first.as_ref(), Shape::Map(entries)))
    }
}
