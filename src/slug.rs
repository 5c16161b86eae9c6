//! Names as parts of URLs.
//!
//! A slug depends on its own name alone, so adding a name never moves another's page. A name that
//! can be read back from its slug gets a bare one. Any other also gets a hash, after `--`, which
//! no bare slug contains.

use crate::hash::stable_hash;
use crate::text::group_key;

const LONGEST_STEM: usize = 40;

/// For people, seasons and a site's own factions: `Ada S` is `ada-s`.
pub fn of_name(name: &str) -> String {
    let stem = words(name);
    let capitalised: Vec<String> = stem.split('-').map(capitalise).collect();
    finish(name, capitalised.join(" ") == name, stem)
}

/// For file names and ids, which keep their spelling when every file system can hold it.
pub fn of_file(name: &str) -> String {
    if is_portable(name) { name.to_owned() } else { finish(name, false, words(name)) }
}

/// For tags and events, whose letter case and punctuation do not matter: `PoK` is `pok`.
pub fn of_group(name: &str) -> String {
    let (stem, key) = (words(name), group_key(name));
    finish(&key, group_key(&stem) == key, stem)
}

pub fn is_portable(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_alphanumeric())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '-' || c == '_')
        && name.len() <= crate::limits::NAME_CHARS
        && !name.contains("--")
        && !is_reserved(&name.to_ascii_lowercase())
}

/// The readable part: lower-case ASCII words joined by hyphens.
pub fn words(name: &str) -> String {
    let ascii = deunicode::deunicode_with_tofu(name, " ").replace('\'', "").to_ascii_lowercase();
    let words = ascii.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let mut stem = words.collect::<Vec<_>>().join("-");
    stem.truncate(LONGEST_STEM);
    stem.trim_end_matches('-').to_owned()
}

fn finish(name: &str, reads_back: bool, stem: String) -> String {
    if reads_back && !stem.is_empty() && !is_reserved(&stem) {
        return stem;
    }
    let stem = if stem.is_empty() { "x" } else { &stem };
    format!("{stem}--{:010x}", stable_hash(name.as_bytes()) >> 24)
}

fn capitalise(word: &str) -> String {
    let (first, rest) = word.split_at(word.len().min(1));
    first.to_ascii_uppercase() + rest
}

/// Windows' device names, and what hosts confuse with `index.html`.
fn is_reserved(stem: &str) -> bool {
    matches!(stem, "con" | "prn" | "aux" | "nul" | "index")
        || matches!(stem.as_bytes(), [b'c', b'o', b'm', n] | [b'l', b'p', b't', n] if n.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn slugs_are_pinned() {
        let slugs = ["Ada S", "Jorg", "Jörg", "Con", "???", "李雷"].map(of_name);
        assert_eq!(
            slugs.join(" "),
            "ada-s jorg jorg--eaf145196f con--456404e585 x--152410a94a li-lei--42d3631324"
        );
        assert_eq!(["PoK", "Köln, Bob's"].map(of_group), ["pok", "koln-bobs"]);
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(500))]

        #[test]
        fn different_names_get_different_portable_slugs(
            a in "[abAB ö'.-]{1,4}|\\PC{1,90}",
            b in "[abAB ö'.-]{1,4}",
        ) {
            let slug = of_name(&a);
            prop_assert_eq!(a == b, slug == of_name(&b));
            prop_assert!(slug.bytes().all(|c| matches!(c, b'a'..=b'z' | b'0'..=b'9' | b'-')));
            prop_assert!((1..=52).contains(&slug.len()));
        }
    }
}
