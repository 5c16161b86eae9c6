//! YAML as a tree that knows its lines, so that every problem in a file is found in one run.

mod marks;
#[cfg(test)]
mod tests;
mod tidy;
mod tree;

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use jiff::civil::Date;

pub use self::marks::comment_of;
pub use self::tree::{parse, parse_joining};
use super::date_reader::DateReader;
use crate::diagnostic::{Diagnostic, Report, Span, Spanned, Warning};
use crate::model::date::{self, DateOrder};
use crate::model::values;
use crate::text::{clean, fold, quote, suggest};

#[derive(Debug)]
pub struct Node {
    pub span: Span,
    pub shape: Shape,
}

#[derive(Debug)]
pub enum Shape {
    /// Nothing, `~` or `null`. The spelling is kept, since a player may be called Null.
    Null(String),
    /// Any other scalar as it was typed: `007` stays `007`.
    Text(String),
    List(Vec<Node>),
    Map(Vec<(Spanned<String>, Node)>),
}

/// The values of a map's known keys.
pub struct Fields<'a>(Vec<(&'static str, &'a Node)>);

impl<'a> Fields<'a> {
    /// A key with no value counts as absent.
    pub fn get(&self, name: &str) -> Option<&'a Node> {
        let found = self.0.iter().find(|(key, _)| *key == name).map(|(_, node)| *node);
        found.filter(|node| !node.is_blank())
    }

    /// Those under `allow`.
    pub fn accepted_warnings(&self, report: &mut Report) -> Vec<Warning> {
        let lists = self.get("allow").map(|node| node.each(report, values::warnings));
        lists.into_iter().flatten().flat_map(|list| list.value).collect()
    }
}

impl Node {
    fn is_blank(&self) -> bool {
        matches!(&self.shape, Shape::Null(spelling) if spelling != "Null")
    }

    fn expected(&self, what: &str, example: &str) -> Diagnostic {
        let found = match &self.shape {
            Shape::Null(_) => "nothing".to_owned(),
            Shape::Text(text) => quote(text),
            Shape::List(_) => "a list".to_owned(),
            Shape::Map(_) => "`key: value` pairs".to_owned(),
        };
        Diagnostic::error(format!("expected {what}, found {found}")).at(&self.span).hint(example)
    }

    pub fn text(&self, report: &mut Report) -> Option<&str> {
        match &self.shape {
            Shape::Null(text) | Shape::Text(text) => Some(text),
            _ => report.take(Err(self.expected("text", "put the text in double quotes"))),
        }
    }

    /// A scalar, read by `parse`.
    pub fn read<T>(
        &self,
        report: &mut Report,
        parse: impl FnOnce(&str) -> Result<T, Diagnostic>,
    ) -> Option<T> {
        let text = self.text(report)?;
        report.take_at(&self.span, parse(text))
    }

    pub fn number<T>(&self, range: RangeInclusive<T>, report: &mut Report) -> Option<T>
    where
        T: FromStr + PartialOrd + Display,
    {
        let text = clean(self.text(report)?).replace(',', ".");
        let number = text.strip_suffix(".0").unwrap_or(&text).parse().ok();
        report.take(number.filter(|number| range.contains(number)).ok_or_else(|| {
            let hint = format!("write a number from {} to {}", range.start(), range.end());
            self.expected("a number in range", &hint)
        }))
    }

    pub fn flag(&self, report: &mut Report) -> Option<bool> {
        let flag = values::yes_or_no(self.text(report)?);
        report.take(flag.ok_or_else(|| self.expected("true or false", "write `true` or `false`")))
    }

    pub fn choice<T: Copy>(&self, choices: &[(&str, T)], report: &mut Report) -> Option<T> {
        self.read(report, |text| values::choose(text, choices))
    }

    pub fn date(&self, order: Option<DateOrder>, report: &mut Report) -> Option<Date> {
        let written = self.read(report, date::require)?;
        if let date::WrittenDate::Month(_) = written {
            return report.take(Err(
                self.expected("a day", "write the year, month and day, like 2025-03-15")
            ));
        }
        DateReader::new(order, [written]).read(&self.span.holding(written), report)
    }

    pub fn items(&self, report: &mut Report) -> &[Self] {
        match &self.shape {
            Shape::List(items) => items,
            _ => {
                report.add(self.expected("a list", "start each item on its own line with `- `"));
                &[]
            }
        }
    }

    /// A list of scalars, with or without its brackets: `[Ada, Bruno]` or `Ada, Bruno`.
    pub fn words(&self, report: &mut Report) -> Vec<Spanned<String>> {
        if let Shape::Text(text) = &self.shape {
            let words = text.split(',').map(str::trim).filter(|word| !word.is_empty());
            let words = words.map(|word| tree::unquote(word, ['“', '„'], ['”', '“']));
            return words.map(|word| self.span.narrow_to(word).holding(word.to_owned())).collect();
        }
        let items = self.items(report).iter();
        items.filter_map(|item| Some(item.span.holding(item.text(report)?.to_owned()))).collect()
    }

    /// Like `words`, with each read by `parse`.
    pub fn each<T>(
        &self,
        report: &mut Report,
        parse: impl Fn(&str) -> Result<T, Diagnostic>,
    ) -> Vec<Spanned<T>> {
        let words = self.words(report).into_iter();
        words
            .filter_map(|word| Some(word.span.holding(report.take_at(&word.span, parse(&word))?)))
            .collect()
    }

    pub fn entries(&self, report: &mut Report) -> &[(Spanned<String>, Self)] {
        match &self.shape {
            Shape::Map(entries) => entries,
            Shape::Null(_) => &[],
            _ => {
                let hint = "write `key: value`, with a space after the colon";
                report.add(self.expected("`key: value` pairs", hint));
                &[]
            }
        }
    }

    /// Keys match whatever their case and punctuation. Any other key is an error.
    pub fn fields(&self, known: &[&'static str], report: &mut Report) -> Fields<'_> {
        self.fields_but(known, &[], report)
    }

    /// `misplaced` are keys that belong elsewhere, each group with a hint that says where.
    pub fn fields_but(
        &self,
        known: &[&'static str],
        misplaced: &[(&[&str], &str)],
        report: &mut Report,
    ) -> Fields<'_> {
        let mut found: Vec<(&'static str, &Self)> = Vec::new();
        for (key, node) in self.entries(report) {
            let folded = fold(key).replace("color", "colour");
            match known.iter().find(|name| fold(name) == folded) {
                Some(name) if found.iter().any(|(seen, _)| seen == name) => {
                    report.add(tree::repeated_key(key));
                }
                Some(name) => found.push((name, node)),
                None => {
                    let elsewhere = misplaced
                        .iter()
                        .find(|(keys, _)| keys.iter().any(|name| fold(name) == folded));
                    let hint = match elsewhere {
                        Some(&(_, hint)) => hint.to_owned(),
                        None if key.contains(':') => "put a space after the colon".to_owned(),
                        None if key.contains(' ') && matches!(node.shape, Shape::Null(_)) => {
                            "if it goes on from a text with a comma, put that text in quotes"
                                .to_owned()
                        }
                        None => suggest(key, known),
                    };
                    let message = format!("unknown key {}", quote(key));
                    report.add(Diagnostic::error(message).at(&key.span).hint(hint));
                }
            }
        }
        Fields(found)
    }
}

/// `text` as a scalar that is safe inside `[ ]` and `{ }` too.
pub fn scalar(text: &str) -> String {
    let is_simple = text.chars().all(|c| c.is_alphanumeric() || " '-./".contains(c));
    let is_plain = serde_yaml::to_string(text).is_ok_and(|yaml| yaml.trim_end() == text);
    // A JSON string is a double-quoted YAML scalar.
    if is_simple && is_plain { text.to_owned() } else { serde_json::Value::from(text).to_string() }
}
