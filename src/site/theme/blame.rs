//! Which of a site's own templates is behind an error. The built-in ones are sound by themselves.

use std::sync::Arc;

use tera::{Error, ErrorKind};

use super::{BUILT_IN_PREFIX, Overrides};
use crate::diagnostic::{Diagnostic, Source};
use crate::text::{join, list, quote, shorten};

const HINT: &str = "templates use Tera 2; delete a file to get the built-in one back";

/// Tera's messages do not state them.
const TERAS_LIMITS: [(&str, &str); 3] = [
    ("nesting is too deep", " (the limit is 40 levels)"),
    ("expression is too complex", " (the limit is 256 parts, in 40 levels)"),
    ("render recursion depth", " The limit is 20 levels."),
];

/// `works_without` says whether the error goes when the named template is left out.
pub fn blame(
    error: &Error,
    overrides: &Overrides,
    works_without: impl Fn(&str) -> bool,
) -> Diagnostic {
    let report = error.to_string();
    let message = match error.kind() {
        ErrorKind::SyntaxError(details) | ErrorKind::RenderingError(details) => details.message(),
        _ => report.trim_start_matches("error: ").lines().next().unwrap_or_default(),
    };
    let limit = TERAS_LIMITS.iter().find(|(words, _)| message.contains(words));
    let message = shorten(message, 500) + limit.map_or("", |(_, limit)| limit);
    if let ErrorKind::CircularExtend { tpl: name, .. }
    | ErrorKind::CircularInclude { tpl: name, .. } = error.kind()
        && let Some(source) = overrides.get(name)
    {
        let problem = Diagnostic::error("this template extends or includes itself, without end");
        let hint = format!("to use the built-in one, name it \"{BUILT_IN_PREFIX}{name}\"");
        return problem.in_file(&source.path).hint(hint);
    }
    let mut own_places =
        places(&report).filter_map(|(name, line)| Some((overrides.get(name)?, line)));
    if let Some((source, line)) = own_places.next() {
        return Diagnostic::error(message).at(&source.line_span(line)).hint(HINT);
    }
    let message = match places(&report).next() {
        Some((name, _)) => {
            let name = quote(name.trim_start_matches(BUILT_IN_PREFIX));
            format!(
                "this template lacks or changes something that the built-in {name} needs: {message}"
            )
        }
        None => message.into_owned(),
    };
    let suspects = || overrides.iter();
    let culprit: Option<&Arc<Source>> =
        suspects().find(|(name, _)| works_without(name)).map(|(_, source)| source);
    match (culprit, suspects().next()) {
        (Some(source), _) => Diagnostic::error(message).in_file(&source.path).hint(HINT),
        (None, Some((_, first))) => {
            let names = list(suspects().take(10).map(|(name, _)| quote(name)));
            let hint = join([&format!("the fault is in more than one of {names};"), HINT], "\n");
            Diagnostic::error(message).in_file(&first.path).hint(hint)
        }
        (None, None) => Diagnostic::error(message),
    }
}

/// The template and line of the fault, and of each call that led to it. Tera gives most of them
/// only as text: `--> game.html:3:7` or `note: called from game.html:3:7`.
fn places(report: &str) -> impl Iterator<Item = (&str, usize)> {
    report.lines().filter_map(|line| {
        let line = line.trim_start();
        let place = line.strip_prefix("--> ").or(line.strip_prefix("note: called from "))?;
        let (name, number) = place.rsplit_once(':')?.0.rsplit_once(':')?;
        Some((name, number.parse().ok()?))
    })
}
