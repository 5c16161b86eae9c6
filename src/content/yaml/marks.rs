//! Where each value of a YAML text stands, which serde_yaml does not tell.

use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use saphyr_parser::{Event, Parser, ScalarStyle, ScanError};

use crate::limits;

#[derive(Clone)]
pub struct Mark {
    /// In characters.
    pub range: Range<usize>,
    /// For a scalar: as it was typed, and whether that was without quotes.
    pub scalar: Option<(Rc<str>, bool)>,
}

/// Every key, value, list and map in the order that they start, with aliases expanded. It ends at
/// the first fault: whether the text is valid is for serde_yaml to say.
pub fn marks(text: &str) -> Vec<Mark> {
    const MOST_LINES_JOINED: usize = 100;
    let (mut text, mut marks) = (text.to_owned(), Vec::new());
    for _ in 0..MOST_LINES_JOINED {
        marks.clear();
        match scan(&text, &mut marks) {
            // serde_yaml lets a list in brackets go on in the margin, and this parser does not.
            Err(fault) if fault.info().starts_with("invalid indentation") => {
                text = join_to_line_above(&text, fault.marker().line());
            }
            _ => break,
        }
    }
    marks
}

/// Spaces take the place of the line end and of any comment before it, so that nothing moves.
fn join_to_line_above(text: &str, number: usize) -> String {
    let lines = text.split_inclusive('\n').zip(2..).map(|(line, next)| {
        let dropped = comment_of(line).or(line.rfind('\n').map(|end| &line[end..]));
        let dropped = dropped.filter(|_| next == number).unwrap_or_default();
        line[..line.len() - dropped.len()].to_owned() + &" ".repeat(dropped.chars().count())
    });
    lines.collect()
}

/// From its `#` on.
pub fn comment_of(line: &str) -> Option<&str> {
    let is_unquoted = |at: &usize| line[..*at].matches('"').count().is_multiple_of(2);
    let follows_space = |at: &usize| line[..*at].chars().last().is_none_or(char::is_whitespace);
    let start =
        line.match_indices('#').map(|(at, _)| at).filter(is_unquoted).find(follows_space)?;
    Some(&line[start..])
}

fn scan(text: &str, marks: &mut Vec<Mark>) -> Result<(), ScanError> {
    let (mut open, mut anchored, mut end) = (Vec::new(), HashMap::new(), 0);
    for event in Parser::new_from_str(text) {
        let (event, span) = event?;
        let range = match event {
            // An empty value, and the end of a block, have no characters of their own.
            _ if span.is_empty() => end..end,
            // The parser counts a comment after a bracket as part of it.
            Event::SequenceEnd | Event::MappingEnd => span.start.index()..span.start.index() + 1,
            _ => span.start.index()..span.end.index(),
        };
        match event {
            Event::Scalar(value, style, anchor, _) => {
                anchored.insert(anchor, marks.len()..marks.len() + 1);
                let scalar = Some((value.into(), style == ScalarStyle::Plain));
                marks.push(Mark { range: range.clone(), scalar });
            }
            Event::SequenceStart(anchor, _) | Event::MappingStart(anchor, _) => {
                open.push((marks.len(), anchor));
                marks.push(Mark { range: span.start.index()..span.end.index(), scalar: None });
            }
            Event::SequenceEnd | Event::MappingEnd => {
                let Some((first, anchor)) = open.pop() else { break };
                marks[first].range.end = range.end;
                anchored.insert(anchor, first..marks.len());
            }
            Event::Alias(anchor) => {
                marks.extend_from_within(anchored.get(&anchor).cloned().unwrap_or_default());
            }
            _ => continue,
        }
        end = range.end;
        if marks.len() > limits::YAML_VALUES || open.len() > limits::YAML_DEPTH {
            break;
        }
    }
    Ok(())
}
