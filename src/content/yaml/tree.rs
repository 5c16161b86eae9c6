//! Builds the tree: serde_yaml reads the values, and each takes its place from the next mark.

use std::collections::HashSet;
use std::fmt;
use std::sync::Arc;

use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use super::marks::{Mark, marks};
use super::tidy::tidy;
use super::{Node, Shape};
use crate::diagnostic::{Diagnostic, Report, Source, Span, Spanned};
use crate::limits;
use crate::text::quote;

pub fn parse(source: &Arc<Source>, report: &mut Report) -> Option<Node> {
    report.take(check_brackets(source))?;
    let as_typed = marks(&source.text);
    let text = tidy(&source.text, &as_typed);
    let marks = if text == source.text { as_typed } else { marks(&text) };
    let offsets = source.text.char_indices().map(|(offset, _)| offset).collect();
    let (place, depth, values, bytes) = (source.span(0..0), 0, 0, 0);
    let mut builder = TreeBuilder { marks, offsets, place, depth, values, bytes, report };
    let tree = builder.deserialize(serde_yaml::Deserializer::from_str(&text));
    report.take(tree.map_err(|error| explain(source, &error)))
}

pub fn repeated_key(key: &Spanned<String>) -> Diagnostic {
    Diagnostic::error(format!("duplicate key {}", quote(key)))
        .at(&key.span)
        .hint("it appears twice here: keep one, or merge the two")
}

/// serde_yaml takes time in the square of the bracket depth, before any limit of ours runs.
fn check_brackets(source: &Arc<Source>) -> Result<(), Diagnostic> {
    let excess = source.text.matches(['[', '{']).nth(limits::YAML_BRACKETS);
    let message = format!("over the limit of {} brackets", limits::YAML_BRACKETS);
    excess.map_or(Ok(()), |bracket| Err(Diagnostic::error(message).at(&source.span_of(bracket))))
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

struct TreeBuilder<'a> {
    marks: Vec<Mark>,
    /// Of each character, in bytes.
    offsets: Vec<usize>,
    /// Of the latest value that had a mark.
    place: Span,
    depth: usize,
    values: usize,
    bytes: usize,
    report: &'a mut Report,
}

impl<'de> DeserializeSeed<'de> for &mut TreeBuilder<'_> {
    type Value = Node;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Node, D::Error> {
        if self.depth > limits::YAML_DEPTH {
            return Err(de::Error::custom(format!(
                "the nesting is over the limit of {} levels",
                limits::YAML_DEPTH
            )));
        }
        if self.values > limits::YAML_VALUES || self.bytes > limits::YAML_TEXT_BYTES {
            return Err(de::Error::custom(format!(
                "with its aliases expanded, the file is over the limit of {} values or {} MB",
                limits::YAML_VALUES,
                limits::YAML_TEXT_BYTES as u64 / limits::MEGABYTE
            )));
        }
        if let Some(Mark { range, .. }) = self.marks.get(self.values) {
            let source = &self.place.source;
            let offset = |at: usize| self.offsets.get(at).copied().unwrap_or(source.text.len());
            self.place = source.span(offset(range.start)..offset(range.end));
        }
        let span = self.place.clone();
        (self.values, self.depth) = (self.values + 1, self.depth + 1);
        let shape = deserializer.deserialize_any(&mut *self)?;
        self.depth -= 1;
        Ok(Node { span, shape })
    }
}

impl TreeBuilder<'_> {
    /// The current scalar, if it has no quotes: `1e3` stays `1e3`.
    fn plain_spelling(&self) -> Option<String> {
        let (text, is_plain) = self.marks.get(self.values - 1)?.scalar.as_ref()?;
        is_plain.then(|| text.to_string())
    }

    fn text(&mut self, text: String) -> Shape {
        let after = self.place.source.text[self.place.range().end..].strip_prefix(" #");
        if after.is_some_and(|after| after.starts_with(char::is_numeric))
            && self.plain_spelling().is_some()
        {
            let problem = Diagnostic::warning("from `#` on, this line is a comment");
            let hint = "put the whole text in double quotes, or a space after `#`";
            self.report.add(problem.at(&self.place.whole_line()).hint(hint));
        }
        self.bytes += text.len();
        Shape::Text(text)
    }
}

macro_rules! keep_spelling {
    ($($method:ident: $type:ty),*) => {$(
        fn $method<E>(self, value: $type) -> Result<Shape, E> {
            Ok(self.text(self.plain_spelling().unwrap_or_else(|| value.to_string())))
        }
    )*};
}

impl<'de> Visitor<'de> for &mut TreeBuilder<'_> {
    type Value = Shape;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a value with no `!` tag")
    }

    keep_spelling!(visit_bool: bool, visit_f64: f64);
    keep_spelling!(visit_i64: i64, visit_u64: u64, visit_i128: i128, visit_u128: u128);

    fn visit_str<E>(self, text: &str) -> Result<Shape, E> {
        // A phone's single quotes, around the whole of a value.
        let inner = text.strip_prefix('‘').and_then(|rest| rest.strip_suffix('’'));
        let inner = inner.filter(|inner| !inner.contains('‘') && self.plain_spelling().is_some());
        Ok(self.text(inner.unwrap_or(text).to_owned()))
    }

    fn visit_unit<E>(self) -> Result<Shape, E> {
        Ok(Shape::Null(
            self.plain_spelling().filter(|text| text == self.place.text()).unwrap_or_default(),
        ))
    }

    fn visit_none<E>(self) -> Result<Shape, E> {
        Ok(Shape::Null(String::new()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Shape, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = list.next_element_seed(&mut *self)? {
            items.push(item);
        }
        Ok(Shape::List(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Shape, A::Error> {
        let (mut entries, mut seen) = (Vec::new(), HashSet::new());
        while let Some(key) = map.next_key_seed(&mut *self)? {
            let value = map.next_value_seed(&mut *self)?;
            let Some(name) = key.text(self.report) else { continue };
            let key = key.span.holding(name.to_owned());
            if seen.insert(key.value.clone()) {
                entries.push((key, value));
            } else {
                self.report.add(repeated_key(&key));
            }
        }
        Ok(Shape::Map(entries))
    }
}
