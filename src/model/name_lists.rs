//! Lines that name players who need not be in the game's results.

use super::stated::Substitute;
use super::values;
use crate::diagnostic::Diagnostic;
use crate::text::{clean, quote};

const BETWEEN_NAMES: [&str; 6] = [", and ", ",", ";", " and ", " & ", " + "];

/// `Ada, Bruno and "Cleo, the elder"`.
pub fn players(text: &str) -> Result<Vec<String>, Diagnostic> {
    let text = clean(text);
    let listed = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(&text);
    split(listed, &BETWEEN_NAMES)
}

/// `Zoe for Ada`.
pub fn substitute(text: &str) -> Result<Substitute, Diagnostic> {
    let [player, absentee] = split(&clean(text), &[" for "])?.try_into().map_err(|_| {
        Diagnostic::error(format!("{} does not say who stands in for whom", quote(text)))
            .hint("write who plays and then who is absent, like `substitute: Zoe for Ada`")
    })?;
    Ok(Substitute { player, absentee })
}

fn split(text: &str, separators: &[&str]) -> Result<Vec<String>, Diagnostic> {
    // What follows, if a name ends here.
    let after = |at: usize| {
        let rest = &text[at..];
        separators.iter().find_map(|mark| rest.strip_prefix(mark)).or(rest.is_empty().then_some(""))
    };
    let (mut names, mut rest) = (Vec::new(), text.trim_start());
    while !rest.is_empty() {
        let start = text.len() - rest.len();
        let ends = || (start..=text.len()).filter(|&at| text.is_char_boundary(at));
        let closes =
            |&at: &usize| at > start + 1 && text[..at].ends_with('"') && after(at).is_some();
        let quoted = ends().take_while(|_| rest.starts_with('"')).find(closes);
        let end = quoted.or(ends().find(|&at| after(at).is_some())).unwrap_or(text.len());
        let name = if quoted.is_some() { &text[start + 1..end - 1] } else { &text[start..end] };
        if !name.trim().is_empty() {
            names.push(values::player(name)?);
        }
        rest = after(end).unwrap_or_default().trim_start();
    }
    Ok(names)
}
