//! Cells as people type them: `10*`, `10 (W)`, `10 Sol`, `Ada (Saar)`.

use crate::catalog::factions::Factions;
use crate::model::values;

/// Points or a place, and whatever else its cell holds. Any part may be empty.
#[derive(Clone, Copy)]
pub struct Score<'a> {
    pub number: &'a str,
    pub faction: &'a str,
    pub says_won: bool,
    /// It marks the winner if the points allow, and otherwise a footnote.
    pub has_star: bool,
}

impl<'a> Score<'a> {
    pub fn plain(number: &'a str) -> Self {
        Self { number, faction: "", says_won: false, has_star: false }
    }

    pub fn read(cell: &'a str, factions: &Factions) -> Self {
        if cell.bytes().all(|byte| byte.is_ascii_digit()) {
            return Self::plain(cell);
        }
        let starless =
            Some(cell.trim_matches(['*', ' '])).filter(|text| !text.is_empty()).unwrap_or(cell);
        let (text, tick) = split_tick(starless);
        let whole = Self {
            has_star: starless.len() < cell.len(),
            says_won: tick == Some(true),
            ..Self::plain(text)
        };
        match split_number(text) {
            _ if is_number(text) || values::is_unknown(text) => whole,
            Some((number, faction)) if faction.contains(char::is_alphabetic) => {
                Self { number, faction, ..whole }
            }
            None if factions.find(text).is_some() => Self { number: "", faction: text, ..whole },
            _ => whole,
        }
    }

    pub fn figure(self) -> Option<u8> {
        values::points_number(self.number).or_else(|| values::place_number(self.number))
    }
}

fn is_number(word: &str) -> bool {
    values::points_number(word).is_some() || values::place_number(word).is_some()
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || "()[],;/:-–".contains(c)
}

/// `10 (W)`, `10W` or `Sol 10 🏆`, without the tick.
fn split_tick(text: &str) -> (&str, Option<bool>) {
    let (score, rest) =
        text.split_at(text.rfind(|c: char| c.is_ascii_digit()).map_or(0, |last| last + 1));
    let tick = values::tick(rest.trim_matches(is_gap)).filter(|_| !score.is_empty());
    (if tick.is_some() { score } else { text }, tick)
}

/// The number at either end, and the rest.
pub fn split_number(text: &str) -> Option<(&str, &str)> {
    let inner = text.trim_matches(is_gap);
    let first = inner.split_once(is_gap);
    let last = inner.rsplit_once(is_gap).map(|(rest, word)| (word, rest));
    let (number, rest) = [first, last].into_iter().flatten().find(|(word, _)| is_number(word))?;
    Some((number, rest.trim_matches(is_gap)))
}

/// `Ada (Saar)`, `Ada (Saar, 10)` or `Ada - Saar`.
pub fn name_with_faction<'a>(cell: &'a str, factions: &Factions) -> Option<(&'a str, Score<'a>)> {
    let (name, rest) = cell.split_once(['(', '[']).or_else(|| cell.split_once(" - "))?;
    let score = Score::read(rest.trim_matches(is_gap), factions);
    (factions.find(score.faction).is_some() && !name.trim().is_empty())
        .then(|| (name.trim(), score))
}

/// What stands where there is no player, in any layout.
pub fn is_blank(cell: &str) -> bool {
    ["", "-", "–", "—", "n/a", "dnp", "absent"].iter().any(|word| word.eq_ignore_ascii_case(cell))
}

/// What a formula shows where there is nothing to work on.
pub fn is_filler(cell: &str) -> bool {
    let is_error = cell.starts_with('#') && (cell.ends_with(['!', '?']) || cell == "#N/A");
    is_error
        || cell.eq_ignore_ascii_case("false")
        || cell.starts_with("1899-12-3")
        || !cell.contains(|c: char| !"0.,:%-–/ ".contains(c))
}

/// Any number, with a point or a comma.
pub fn decimal(cell: &str) -> Option<f64> {
    cell.replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite())
}
