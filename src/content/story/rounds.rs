//! Cutting a list into one item for each round. A round that got lost would move all later ones.

use crate::diagnostic::Diagnostic;

const UNKNOWN: &str = "write `?` for a round that is not known";

/// A mark at the end is harmless.
pub fn between<'t>(list: &'t str, marks: &[char]) -> Result<Vec<&'t str>, Diagnostic> {
    let inner = list.trim_end_matches(|c: char| c.is_whitespace() || marks.contains(&c));
    let items: Vec<&str> = inner.split(marks).map(str::trim).collect();
    if items.len() > 1 && items.contains(&"") {
        let problem = Diagnostic::error("this list has a separator with nothing before it");
        return Err(problem.hint(format!("{UNKNOWN}, or delete the separator")));
    }
    Ok(items)
}

/// Dashes that stand between all the words only part them.
pub fn words(list: &str) -> Result<Vec<&str>, Diagnostic> {
    let words: Vec<&str> = list.split_whitespace().collect();
    if words.len() < 2 || !words.contains(&"-") {
        return Ok(words);
    }
    if words.iter().enumerate().all(|(index, &word)| (word == "-") == (index % 2 == 1)) {
        return Ok(words.into_iter().step_by(2).collect());
    }
    let problem = Diagnostic::error("a dash in this list may or may not stand for a round");
    Err(problem.hint(format!("{UNKNOWN}, or delete the dash")))
}
