//! Where each value of a YAML text stands, which serde_yaml does not tell.

use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use saphyr_parser::{Event, Parser, ScalarStyle, ScanError};

use crate::diagnostic::Diagnostic;
use crate::limits;

#[derive(Clone)]
pub struct Mark {
    /// In characters.
    pub range: Range<usize>,
    /// For a scalar: as it was typed, and whether that was without quotes.
    pub scalar: Option<(Rc<str>, bool)>,
}

/// A limit that the text is over, and the line at which.
type Excess = (Diagnostic, usize);

/// Every key, value, list and map in the order that they start, with aliases expanded. It ends at
/// the first fault: whether the text is valid is for serde_yaml to say.
pub fn marks(text: &str) -> Result<Vec<Mark>, Excess> {
    const MOST_LINES_INDENTED: usize = 100;
    // serde_yaml takes time in the square of their depth.
    if text.matches(['[', '{']).count() > limits::YAML_BRACKETS {
        return Err(excess(
            format!("the file is over the limit of {} brackets", limits::YAML_BRACKETS),
            1,
        ));
    }
    let mut text = text.to_owned();
    for _ in 0..MOST_LINES_INDENTED {
        let (marks, fault) = scan(&text)?;
        match fault.and_then(|fault| indent_line(&text, &fault)) {
            Some(indented) => text = indented,
            None => return Ok(marks),
        }
    }
    Err(excess(
        format!("over the limit of {MOST_LINES_INDENTED} lines that go on in the margin"),
        1,
    ))
}

fn excess(message: String, line: usize) -> Excess {
    let hint = "write the values out plainly and indented, without deep nesting or `*` aliases";
    (Diagnostic::error(message).hint(hint), line)
}

/// serde_yaml lets brackets and quotes go on in the margin, and a comment touch them. This parser
/// does not, so the line end or comment becomes spaces, which moves nothing.
fn indent_line(text: &str, fault: &ScanError) -> Option<String> {
    let at = text.char_indices().nth(fault.marker().index())?.0;
    let line_end = at + text[at..].find('\n').unwrap_or(text.len() - at);
    let blank = match fault.info() {
        "invalid indentation in quoted scalar" => line_end..line_end + 1,
        info if info.starts_with("invalid indentation") => {
            let above = &text[..text[..at].rfind('\n')?];
            let comment = above.rsplit('\n').next().and_then(comment_of).unwrap_or_default();
            above.len() - comment.len()..above.len() + 1
        }
        info if info.starts_with("comments must be separated") => at..line_end,
        _ => return None,
    };
    let spaces = " ".repeat(text.get(blank.clone())?.chars().count());
    Some([&text[..blank.start], &spaces, &text[blank.end..]].concat())
}

/// From its `#` on.
pub fn comment_of(line: &str) -> Option<&str> {
    let is_unquoted = |at: &usize| line[..*at].matches('"').count().is_multiple_of(2);
    let follows_space = |at: &usize| line[..*at].chars().last().is_none_or(char::is_whitespace);
    let start =
        line.match_indices('#').map(|(at, _)| at).filter(is_unquoted).find(follows_space)?;
    Some(&line[start..])
}

fn scan(text: &str) -> Result<(Vec<Mark>, Option<ScanError>), Excess> {
    let (mut marks, mut open, mut anchored) = (Vec::<Mark>::new(), Vec::new(), HashMap::new());
    let (mut end, mut bytes) = (0, 0);
    for event in Parser::new_from_str(text) {
        let (event, span) = match event {
            Ok(event) => event,
            Err(fault) if fault.info().contains("recursion") => {
                return Err(too_deep(fault.marker().line()));
            }
            Err(fault) => return Ok((marks, Some(fault))),
        };
        let known = marks.len();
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
                // An alias inside its own anchor never ends.
                let range = anchored.get(&anchor).ok_or_else(|| too_deep(span.start.line()))?;
                marks.extend_from_within(range.clone());
            }
            _ => continue,
        }
        end = range.end;
        bytes += marks[known..]
            .iter()
            .flat_map(|mark| &mark.scalar)
            .map(|(text, _)| text.len())
            .sum::<usize>();
        if open.len() > limits::YAML_DEPTH {
            return Err(too_deep(span.start.line()));
        }
        if marks.len() > limits::YAML_VALUES || bytes > limits::YAML_TEXT_BYTES {
            let (values, megabytes) = (limits::YAML_VALUES, limits::YAML_TEXT_BYTES >> 20);
            let limit = format!("the limit of {values} values or {megabytes} MB");
            return Err(excess(
                format!("with its aliases expanded, the file is over {limit}"),
                span.start.line(),
            ));
        }
    }
    Ok((marks, None))
}

fn too_deep(line: usize) -> Excess {
    excess(format!("the nesting is over the limit of {} levels", limits::YAML_DEPTH), line)
}
