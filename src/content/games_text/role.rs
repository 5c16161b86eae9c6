//! What a line is for.

use super::line::Line;
use super::result::splits;
use crate::catalog::factions::Factions;
use crate::model::fields::{Field, LineUse};
use crate::model::{date, values};
use crate::text::fold;

/// "Saturday, 15th of March 2025".
const LONGEST_DATE_WORDS: usize = 5;

/// In place of a header's date, as the correction of a spreadsheet's game may need.
pub const UNDATED: &str = "undated";

/// In place of a header's mode.
pub const PLANNED: &str = "planned";

pub enum LineRole<'a> {
    Blank,
    /// With the number of words in its date.
    Header(usize),
    Result,
    Detail(Field, &'a str),
    UnknownDetail(&'a str),
    Other,
}

/// The fields that a game may have as `key:` lines.
pub fn details() -> impl Iterator<Item = Field> {
    Field::OF_GAME.iter().copied().filter(|field| field.line() != LineUse::Never)
}

impl<'a> Line<'a> {
    pub fn role(&self, factions: &Factions) -> LineRole<'a> {
        let Some(first) = self.words.first() else { return LineRole::Blank };
        let has_place = values::place_number(first).is_some();
        // `1st May 10` could be either. Most results have no year or mode, and are spared the search.
        let has_year = || self.text.as_bytes().windows(4).any(|w| w.iter().all(u8::is_ascii_digit));
        let is_mode = |word: &&str| {
            word.eq_ignore_ascii_case(PLANNED)
                || ["ffa", "fre", "tea"]
                    .iter()
                    .any(|mode| word.get(..3).is_some_and(|start| start.eq_ignore_ascii_case(mode)))
        };
        let may_be_header = || has_year() || self.words.iter().any(is_mode);
        if has_place && (!may_be_header() || self.ends_like_a_result(factions)) {
            return LineRole::Result;
        }
        if first.eq_ignore_ascii_case(UNDATED) && self.words.get(1).is_some_and(is_mode) {
            return LineRole::Header(1);
        }
        let dates = (1..=self.words.len().min(LONGEST_DATE_WORDS))
            .filter_map(|count| Some((count, date::parse(self.across(&self.words[..count]))?)));
        let (mut date_words, has_mode) = (None, self.words.iter().any(is_mode));
        for (count, date) in dates {
            // `2025 March` may go on with its day, and alone it is only a title.
            let is_month = matches!(date, Ok(date::WrittenDate::Month(_)));
            date_words = (has_mode || !is_month).then_some(count);
            if !is_month {
                break;
            }
        }
        if let Some(count) = date_words {
            return LineRole::Header(count);
        }
        match self.text.split_once([':', '：']) {
            _ if has_place => LineRole::Result,
            Some((key, value)) if key.trim_end().chars().all(char::is_alphabetic) => {
                let folded = fold(key);
                let is_it = |field: &Field| {
                    fold(field.key()).trim_end_matches('s') == folded.trim_end_matches('s')
                };
                // In prose, `#3` is a number and only `# ` starts a comment.
                let value = value.split(" # ").next().unwrap_or_default().trim();
                match details().find(is_it) {
                    Some(field) => LineRole::Detail(field, value),
                    None if self.ends_like_a_result(factions) => LineRole::Result,
                    None => LineRole::UnknownDetail(key.trim_end()),
                }
            }
            _ if self.ends_like_a_result(factions) || self.has_points_and_faction(factions) => {
                LineRole::Result
            }
            _ => LineRole::Other,
        }
    }

    fn ends_like_a_result(&self, factions: &Factions) -> bool {
        splits(&self.words).any(|(_, faction)| factions.find(self.across(faction)).is_some())
    }

    /// In any order, like `Ada (Saar) 10`.
    fn has_points_and_faction(&self, factions: &Factions) -> bool {
        self.words.iter().any(|word| values::points(word).is_ok())
            && self.words.iter().any(|word| factions.find(word).is_some())
    }
}
