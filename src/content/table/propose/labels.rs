//! Headings that say whose column it is: `VP 2`, `1st faction`, `Ada's points`.

use crate::model::config::Config;
use crate::model::fields::Field;
use crate::model::values;
use crate::text::fold;

/// Numbers under these are not somebody's score.
const NOT_NAMES: &str = "season year week month table night event edition expansion venue location \
    players count number no nr num attendance size total totals average avg mean median margin \
    difference diff spread limit vp vps points point score scores round rounds turn turns time \
    length duration hours minutes days games wins rating elo id seed";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Label<'a> {
    /// Says nothing of the result.
    Seat(u8),
    Place(u8),
    Loser,
    Name(&'a str),
}

impl Label<'_> {
    /// As a place column would have it.
    pub fn place(self) -> Option<&'static str> {
        match self {
            Self::Place(place) => {
                ["1", "2", "3", "4", "5", "6", "7", "8"].get(usize::from(place) - 1).copied()
            }
            Self::Loser => Some("lost"),
            Self::Seat(_) | Self::Name(_) => None,
        }
    }
}

pub fn is_a_players(field: Field) -> bool {
    matches!(field, Field::Winner | Field::Speaker) || Field::OF_SEAT.contains(&field)
}

fn field_of(heading: &str, config: &Config) -> Option<Field> {
    Field::of_heading(heading, config).map(|(field, _)| field).filter(|&field| is_a_players(field))
}

/// `Player2` is two words, and `2nd` is one.
fn words(heading: &str) -> Vec<String> {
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

/// A seat or a place, and what of it the column holds. Alone, it heads the player's name.
pub fn numbered(heading: &str, config: &Config) -> Option<(Label<'static>, Field)> {
    let label = |word: &String| match (word.as_str(), values::place_number(word)) {
        ("winner" | "winning" | "sieger" | "gewinner", _) => Some(Label::Place(1)),
        ("loser" | "losing", _) => Some(Label::Loser),
        (_, Some(number @ 1..=8)) if word.len() == 1 => Some(Label::Seat(number)),
        (_, Some(place @ 1..=8)) => Some(Label::Place(place)),
        _ => None,
    };
    let mut rest = words(heading);
    let (at, label) = rest.iter().enumerate().find_map(|(at, word)| Some((at, label(word)?)))?;
    rest.remove(at);
    // `Player 2 faction` and `2nd place VP` start by saying whose it is.
    let is_lead_in = |word: &String| {
        ["p", "seat"].contains(&&**word)
            || matches!(field_of(word, config), Some(Field::Player | Field::Place))
    };
    let is_place = |word: &String| field_of(word, config) == Some(Field::Place);
    Some(match (label, &rest[..]) {
        (_, []) => (label, Field::Player),
        (Label::Seat(_), [only]) if is_place(only) => (label, Field::Place),
        (_, [only]) if is_lead_in(only) => (label, Field::Player),
        (Label::Seat(place), [first, more @ ..]) if is_place(first) => {
            (Label::Place(place), field_of(&more.concat(), config)?)
        }
        (_, [first, more @ ..]) if is_lead_in(first) => (label, field_of(&more.concat(), config)?),
        _ => (label, field_of(&rest.concat(), config)?),
    })
}

/// `Ada VP`, `Ada's faction` or `Points (Ada)`.
pub fn named<'a>(heading: &'a str, config: &Config) -> Option<(Label<'a>, Field)> {
    let is_gap = |c: char| c.is_whitespace() || "()_:-–/".contains(c);
    let splits = heading.match_indices(is_gap).map(|(at, _)| heading.split_at(at));
    let mut readings = splits.flat_map(|(start, end)| [(start, end), (end, start)]);
    readings.find_map(|(name, field)| {
        let name = name.trim_matches(is_gap).trim_end_matches("'s").trim_end_matches("’s");
        let field =
            field_of(field.trim_matches(is_gap), config).filter(|&field| field != Field::Player)?;
        could_be_name(name).then_some((Label::Name(name), field))
    })
}

pub fn could_be_name(text: &str) -> bool {
    let is_plain = |word: &str| NOT_NAMES.split(' ').all(|other| other != fold(word));
    text.contains(char::is_alphabetic)
        && values::name(text).is_ok()
        && crate::model::date::parse(text).is_none()
        && text.split([' ', '_', '-']).all(is_plain)
}
