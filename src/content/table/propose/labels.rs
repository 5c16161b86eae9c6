//! Headings that say whose column it is: `VP 2`, `1st faction`, `Ada's points`.

use super::headings;
use crate::model::config::Config;
use crate::model::fields::Field;
use crate::model::layout::{Role, Whose};
use crate::model::values;
use crate::text::clean;

pub fn field_of(heading: &str, config: &Config) -> Option<Field> {
    headings::field_of(heading, config).filter(|field| field.can_be_a_players())
}

/// `Player2` is two words, and `2nd` is one.
pub fn words(heading: &str) -> Vec<String> {
    let mut spaced = String::new();
    for c in heading.to_lowercase().replace("runner-up", "2nd").replace("runner up", "2nd").chars()
    {
        if c.is_ascii_digit() && spaced.ends_with(char::is_alphabetic) {
            spaced.push(' ');
        }
        spaced.push(if c.is_alphanumeric() { c } else { ' ' });
    }
    spaced.split_whitespace().filter(|word| *word != "s").map(str::to_owned).collect()
}

/// The seat or the place that a heading names, and its other words.
pub fn whose(heading: &str) -> Option<(Whose, Vec<String>)> {
    let label = |word: &String| match (word.as_str(), values::place_number(word)) {
        ("winner" | "winning" | "sieger" | "gewinner", _) => Some(Whose::Place(1)),
        ("loser" | "losing", _) => Some(Whose::Loser),
        (_, Some(number @ 1..=8)) if word.len() == 1 => Some(Whose::Player(number)),
        (_, Some(place @ 1..=8)) => Some(Whose::Place(place)),
        _ => None,
    };
    let mut rest = words(heading);
    let (at, whose) = rest.iter().enumerate().find_map(|(at, word)| Some((at, label(word)?)))?;
    rest.remove(at);
    // `Winner 1` and `Winner 2` are teammates.
    rest.retain(|word| matches!(whose, Whose::Player(_)) || word.parse::<u8>().is_err());
    Some((whose, rest))
}

/// Alone, a seat or a place heads the player's name.
pub fn numbered(heading: &str, config: &Config) -> Option<Role> {
    let (whose, rest) = whose(heading)?;
    // `Player 2 faction` and `2nd place VP` start by saying whose it is.
    let is_lead_in = |word: &String| {
        ["p", "seat"].contains(&&**word)
            || matches!(field_of(word, config), Some(Field::Player | Field::Place))
    };
    let is_place = |word: &String| field_of(word, config) == Some(Field::Place);
    let (whose, field) = match (whose, &rest[..]) {
        (whose, []) => (whose, Field::Player),
        (whose @ Whose::Player(_), [only]) if is_place(only) => (whose, Field::Place),
        (whose, [only]) if is_lead_in(only) => (whose, Field::Player),
        (Whose::Player(place), [first, more @ ..]) if is_place(first) => {
            (Whose::Place(place), field_of(&more.concat(), config)?)
        }
        (whose, [first, more @ ..]) if is_lead_in(first) => {
            (whose, field_of(&more.concat(), config)?)
        }
        (whose, _) => (whose, field_of(&rest.concat(), config)?),
    };
    Some(Role { field, whose })
}

/// `Ada VP`, `Ada's faction` or `Points (Ada)`.
pub fn named(heading: &str, config: &Config) -> Option<Role> {
    let is_gap = |c: char| c.is_whitespace() || "()_:-–/".contains(c);
    let splits = heading.match_indices(is_gap).take(20).map(|(at, _)| heading.split_at(at));
    let mut readings = splits.flat_map(|(start, end)| [(start, end), (end, start)]);
    readings.find_map(|(name, field)| {
        let name = name.trim_matches(is_gap).trim_end_matches("'s").trim_end_matches("’s");
        let field =
            field_of(field.trim_matches(is_gap), config).filter(|&field| field != Field::Player)?;
        let is_one = could_be_name(name)
            && self::field_of(name, config).is_none_or(|field| field == Field::Winner);
        is_one.then(|| Role { field, whose: Whose::Named(clean(name).into()) })
    })
}

pub fn could_be_name(text: &str) -> bool {
    text.contains(char::is_alphabetic)
        && values::name(text).is_ok()
        && crate::model::date::parse(text).is_none()
}
