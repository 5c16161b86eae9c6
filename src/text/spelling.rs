//! Guessing what a misspelt word was meant to be, for hints.

use super::compare::fold;
use super::wording::{join, one_line, quote, shorten};

/// The value of the spelling that `typed` is most likely a typo of.
pub fn closest<S: AsRef<str>, T>(
    typed: &str,
    spellings: impl IntoIterator<Item = (S, T)>,
) -> Option<T> {
    let typed = fold(&shorten(typed, crate::limits::NAME_CHARS));
    spellings
        .into_iter()
        .map(|(spelling, value)| (likeness(&typed, &fold(spelling.as_ref())), value))
        .filter(|(likeness, _)| *likeness >= 0.6)
        .min_by(|a, b| b.0.total_cmp(&a.0))
        .map(|(_, value)| value)
}

/// Close enough for a warning, where `closest` is only close enough for a hint.
pub fn is_typo_of(typed: &str, known: &str) -> bool {
    strsim::damerau_levenshtein(&fold(typed), &fold(known)) <= 2
}

fn likeness(a: &str, b: &str) -> f64 {
    let one_holds_the_other = a.len().min(b.len()) >= 4 && (a.contains(b) || b.contains(a));
    strsim::normalized_damerau_levenshtein(a, b).max(if one_holds_the_other { 0.7 } else { 0.0 })
}

/// A hint for a word that is not one of `known`.
pub fn suggest<S: AsRef<str>>(typed: &str, known: &[S]) -> String {
    let known = known.iter().map(AsRef::as_ref);
    match closest(typed, known.clone().map(|word| (word, word))) {
        Some(word) => format!("did you mean {}?", quote(word)),
        None => format!("use one of: {}", one_line(&join(known, ", "))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_near_misses_are_suggested() {
        assert_eq!(suggest("tilte", &["title", "theme"]), "did you mean `title`?");
        assert_eq!(suggest("zzz", &["title", "theme"]), "use one of: title, theme");
    }
}
