//! Writing text so that it is read back as it is.

use crate::text::join;

/// It is dropped when the file is read, and until then keeps a mark from meaning anything.
const JOINER: char = '\u{2060}';

pub fn detail_line(key: &str, value: &str) -> String {
    // A `#` on its own would start a comment.
    let words = value.split(' ').map(|word| match word {
        "#" => format!("#{JOINER}"),
        _ => word.into(),
    });
    format!("{key}: {}\n", join(words, " "))
}

/// As a result's line has it.
pub fn quoted(name: &str) -> String {
    let is_word = |word: &str| {
        word.starts_with(char::is_alphabetic)
            && word.chars().all(|c| c.is_alphabetic() || "'.".contains(c))
    };
    if name.split([' ', '-']).all(is_word) && !name.to_lowercase().starts_with("place") {
        return name.into();
    }
    format!(
        "\"{}\"",
        name.replace("\" ", &format!("\"{JOINER} ")).replace("» ", &format!("»{JOINER} "))
    )
}
