//! Making text that looks the same compare the same.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

/// Undoes what phones and word processors do to text, so that what looks the same is the same.
pub fn clean(text: &str) -> Cow<'_, str> {
    let text = text.trim();
    if text.bytes().all(|byte| byte.is_ascii_graphic() || byte == b' ') && !text.contains("  ") {
        return Cow::Borrowed(text);
    }
    let plain: String = text.chars().filter(|&c| !is_invisible(c)).map(plain_form).nfc().collect();
    Cow::Owned(plain.split_whitespace().collect::<Vec<_>>().join(" "))
}

/// Zero-width joiners are absent: emoji and Persian need them.
pub fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}')
        || matches!(c, '\u{2060}' | '\u{2066}'..='\u{2069}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}')
}

fn plain_form(c: char) -> char {
    match c {
        '‘' | '’' | 'ʼ' | '´' => '\'',
        '“' | '”' | '„' => '"',
        '\u{2010}'..='\u{2014}' | '\u{2212}' => '-',
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(c as u32 - 0xfee0).unwrap_or(c),
        _ => c,
    }
}

/// Lower-case letters and digits alone: the key under which spellings of one word meet.
pub fn fold(text: &str) -> String {
    if text.is_ascii() {
        let mut folded = text.to_ascii_lowercase();
        folded.retain(|c| c.is_ascii_alphanumeric());
        return folded;
    }
    text.nfkd().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// Like `fold`, but names without a letter or digit stay apart.
pub fn group_key(name: &str) -> String {
    Some(fold(name)).filter(|key| !key.is_empty()).unwrap_or_else(|| name.to_owned())
}

/// Sorts `G2` before `G10`.
pub fn natural_key(text: &str) -> Vec<(usize, String)> {
    let chars: Vec<char> = text.to_lowercase().chars().collect();
    let runs = chars.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    runs.map(|run| {
        if run[0].is_ascii_digit() {
            let digits: String = run.iter().skip_while(|&&digit| digit == '0').collect();
            (digits.len(), digits)
        } else {
            (usize::MAX, run.iter().collect())
        }
    })
    .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clean_undoes_a_phone_keyboard() {
        assert_eq!(clean("\u{200e}Jo\u{308}rg\u{a0} O’Neil\u{2011}Ｘ "), "Jörg O'Neil-X");
    }

    #[test]
    fn ids_sort_by_their_numbers() {
        let mut ids = ["G10", "g2", "G1", "G09"];
        ids.sort_by_key(|id| natural_key(id));
        assert_eq!(ids, ["G1", "g2", "G09", "G10"]);
    }
}
