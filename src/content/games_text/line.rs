//! One line of the text format: what role it is, and what it says.

use std::sync::Arc;

use crate::catalog::factions::Factions;
use crate::diagnostic::{Diagnostic, Report, Source, Span, Spanned};
use crate::limits;
use crate::model::date::{self, WrittenDate};
use crate::model::game::Mode;
use crate::model::record::ResultRecord;
use crate::model::values;
use crate::text::{fold, is_invisible, quote};

pub const DETAILS: [&str; 6] = ["title", "rounds", "speaker", "draft", "map", "notes"];
const OPENING_QUOTES: [char; 4] = ['"', '“', '„', '«'];
const CLOSING_QUOTES: [char; 4] = ['"', '”', '“', '»'];
/// "Saturday, 15th of March 2025".
const LONGEST_DATE_WORDS: usize = 5;
/// More than any header or result has. Reading further would only cost time.
const MOST_WORDS: usize = 64;

pub enum LineRole<'a> {
    Blank,
    /// With the number of words in its date.
    Header(usize),
    Result,
    Detail(&'static str, &'a str),
    UnknownDetail(&'a str),
    Other,
}

#[derive(Default)]
pub struct Header {
    pub date: Option<Spanned<WrittenDate>>,
    pub mode: Option<Mode>,
    pub goal: Option<u8>,
    pub minutes: Option<u32>,
}

pub struct Line<'a> {
    source: &'a Arc<Source>,
    text: &'a str,
    /// Up to the comment. A quoted name is one word.
    words: Vec<&'a str>,
}

impl<'a> Line<'a> {
    /// None for a line that is only a comment.
    pub fn new(source: &'a Arc<Source>, text: &'a str) -> Option<Self> {
        let is_gap = |c: char| c.is_whitespace() || is_invisible(c);
        let text = text.trim_matches(is_gap);
        let (mut words, mut rest) = (Vec::with_capacity(8), text);
        while !rest.is_empty() && !rest.starts_with('#') && words.len() < MOST_WORDS {
            let nearby = &rest[..rest.floor_char_boundary(limits::NAME_BYTES + 8)];
            let glued_place = || words.is_empty().then(|| glued_place_length(rest))?;
            let end = quoted_length(nearby)
                .or_else(glued_place)
                .or_else(|| rest.find(char::is_whitespace));
            let (word, after) = rest.split_at(end.unwrap_or(rest.len()));
            // Bullets, rules, code fences and the dashes between columns say nothing.
            if !word.chars().all(|c| "-–—|,;•*=_`".contains(c)) {
                words.push(word);
            }
            rest = after.trim_start_matches(is_gap);
        }
        (!text.starts_with('#')).then_some(Self { source, text, words })
    }

    pub fn span(&self) -> Span {
        self.span_of(self.text)
    }

    pub fn span_of(&self, part: &str) -> Span {
        self.source.span_of(part)
    }

    /// The text from the first of `words` to the last.
    fn across(&self, words: &[&'a str]) -> &'a str {
        let (Some(first), Some(last)) = (words.first(), words.last()) else {
            return &self.text[..0];
        };
        let offset = |word: &str| word.as_ptr().addr() - self.text.as_ptr().addr();
        &self.text[offset(first)..offset(last) + last.len()]
    }

    pub fn role(&self, factions: &Factions) -> LineRole<'a> {
        let Some(first) = self.words.first() else { return LineRole::Blank };
        let has_place = values::place_number(first).is_some();
        // `1st May 10` could be either. Most results have no year or mode, and are spared the search.
        let has_year = || self.text.as_bytes().windows(4).any(|w| w.iter().all(u8::is_ascii_digit));
        let is_mode = |word: &&str| {
            ["ffa", "fre", "tea"]
                .iter()
                .any(|mode| word.get(..3).is_some_and(|start| start.eq_ignore_ascii_case(mode)))
        };
        let may_be_header = || has_year() || self.words.iter().any(is_mode);
        if has_place && (!may_be_header() || self.ends_like_a_result(factions)) {
            return LineRole::Result;
        }
        let date_words = (1..=self.words.len().min(LONGEST_DATE_WORDS))
            .find(|&count| date::parse(self.across(&self.words[..count])).is_some());
        if let Some(count) = date_words {
            return LineRole::Header(count);
        }
        match self.text.split_once([':', '：']) {
            _ if has_place => LineRole::Result,
            Some((key, value)) if key.trim_end().chars().all(char::is_alphabetic) => {
                let folded = fold(key);
                let is_it =
                    |name: &&str| name.trim_end_matches('s') == folded.trim_end_matches('s');
                // In prose, `#3` is a number and only `# ` starts a comment.
                let value = value.split(" # ").next().unwrap_or_default().trim();
                match DETAILS.into_iter().find(is_it) {
                    Some(name) => LineRole::Detail(name, value),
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

    pub fn header(&self, date_words: usize, report: &mut Report) -> Header {
        let (date, rest) = self.words.split_at(date_words);
        let date = self.span_of(self.across(date));
        let date = report.take_at(&date, date::require(date.text())).map(|day| date.holding(day));

        // The mode may stand before the goal or after it; the duration comes last.
        let is_numeric = |word: &&str| word.trim_start_matches('(').starts_with(char::is_numeric);
        let is_mode_word = |word: &&str| !is_numeric(word) || values::mode(word).is_ok();
        let mut rest = rest.to_vec();
        rest.retain(|word| !values::is_point_unit(word));
        // A time straight after the date is when the game began.
        if rest
            .first()
            .is_some_and(|word| is_numeric(word) && word.trim_end_matches(':').contains(':'))
        {
            rest.remove(0);
        }
        let start = rest.iter().take(2).position(is_mode_word).unwrap_or(0);
        let length = rest[start..].iter().take_while(|word| is_mode_word(word)).count();
        let mode: Vec<&str> = rest.drain(start..start + length).collect();
        let has_goal = rest.first().is_some_and(|word| values::minutes(word, None).is_err());
        let (goal, duration) = rest.split_at(usize::from(has_goal));

        for (what, _) in
            [("mode", &mode[..]), ("goal", goal)].iter().filter(|(_, words)| words.is_empty())
        {
            let message = format!("this header has no {what}");
            let hint = "write the date, mode and goal, like `2025-03-15 free-for-all 10`";
            report.add(Diagnostic::error(message).at(&self.span()).hint(hint));
        }
        let minutes = self.read(duration, report, |text| values::minutes(text, None));
        Header {
            date,
            mode: self.read(&mode, report, values::mode),
            goal: self.read(goal, report, values::goal),
            minutes: minutes.filter(|&minutes| minutes > 0),
        }
    }

    /// None if there are no words, or they cannot be read.
    fn read<T>(
        &self,
        words: &[&'a str],
        report: &mut Report,
        parse: fn(&str) -> Result<T, Diagnostic>,
    ) -> Option<T> {
        let text = Some(self.across(words)).filter(|text| !text.is_empty())?;
        report.take_at(&self.span_of(text), parse(text.trim_matches(['(', ')', ','])))
    }

    pub fn result(&self, factions: &Factions, report: &mut Report) -> Option<ResultRecord> {
        let (place, words) = self.words.split_first()?;
        if values::place_number(place).is_none() {
            let hint = "start it with `1st` to `8th`, then a space";
            report.add(Diagnostic::error("this result has no place").at(&self.span()).hint(hint));
            return None;
        }
        let place = report.take_at(&self.span_of(place), values::place(place));
        let labels = ["place", "place:", "(tie)", "(tied)", "🏆", "🥇", "🥈", "🥉"];
        let is_label = |word: &&&str| labels.iter().any(|label| label.eq_ignore_ascii_case(word));
        let words = &words[words.iter().take_while(is_label).count()..];
        let (at, faction) = report.take_at(&self.span(), self.find_points(words, factions))?;

        let name = self.across(&words[..at]).trim_end_matches([',', ';', ':', '-', '–']);
        let player = report.take_at(&self.span_of(name), values::name(unquote(name)));
        let known = |text: &'a str| Some(text).filter(|text| !values::is_unknown(text));
        let points = known(words[at])
            .and_then(|text| report.take_at(&self.span_of(text), values::points(text)));
        let faction = known(self.across(faction))
            .and_then(|text| report.take_at(&self.span_of(text), factions.resolve(text)));
        Some(ResultRecord { span: self.span(), place: place?, player: player?, points, faction })
    }

    /// Names may hold numbers, so the points are the number that a faction follows.
    fn find_points<'w>(
        &self,
        words: &'w [&'a str],
        factions: &Factions,
    ) -> Result<(usize, &'w [&'a str]), Diagnostic> {
        let mut candidates = splits(words);
        if let (Some(only), None) = (candidates.next(), candidates.next()) {
            return Ok(only);
        }
        let is_faction = |words: &[&'a str]| factions.find(self.across(words)).is_some();
        let mut certain = splits(words).filter(|(_, faction)| is_faction(faction));
        match (certain.next(), certain.next()) {
            (Some(split), None) => Ok(split),
            (Some(_), Some(_)) => Err(Diagnostic::error("it is unclear where the name ends")
                .hint("put the player's name in double quotes")),
            _ => splits(words).last().ok_or_else(|| self.explain_shape(words, factions)),
        }
    }

    fn explain_shape(&self, words: &[&'a str], factions: &Factions) -> Diagnostic {
        let is_points = |word: Option<&&str>| word.is_some_and(|w| values::points(w).is_ok());
        let faction_start =
            (1..words.len()).find(|&at| factions.find(self.across(&words[at..])).is_some());
        let message = match faction_start {
            Some(1) if is_points(words.first()) => "this result has no player".into(),
            Some(at) if at > 1 => {
                format!("{} is not a number of victory points", quote(words[at - 1]))
            }
            None if is_points(words.last()) => "this result has no faction after the points".into(),
            _ => "this result has no points".to_owned(),
        };
        Diagnostic::error(message).hint(
            "write the place, player, points and faction, like `1st Ada 10 Winnu`; \
             `?` stands for unknown points or an unknown faction",
        )
    }
}

/// Each word after the first that could be the points, with the words that follow it.
fn splits<'w, 'a>(words: &'w [&'a str]) -> impl Iterator<Item = (usize, &'w [&'a str])> {
    let could_be_points = |word: &str| {
        !word.starts_with(char::is_alphabetic)
            && (values::points_number(word).is_some() || values::is_unknown(word))
    };
    (1..words.len().saturating_sub(1)).filter(move |&at| could_be_points(words[at])).map(|at| {
        let has_unit = at + 2 < words.len() && values::is_point_unit(words[at + 1]);
        (at, &words[at + 1 + usize::from(has_unit)..])
    })
}

/// The length of the place in `1.Ada` or `1)Ada`.
fn glued_place_length(text: &str) -> Option<usize> {
    let is_glued = matches!(text.as_bytes(), [b'1'..=b'8', b'.' | b')', ..])
        && text[2..].starts_with(char::is_alphabetic);
    // `1.Mar.2025` is a date.
    (is_glued && date::parse(text.split(' ').next()?).is_none()).then_some(2)
}

/// The length of the quoted word that `text` starts with, if it does.
fn quoted_length(text: &str) -> Option<usize> {
    let inner = text.strip_prefix(OPENING_QUOTES)?;
    let mut tails = inner.match_indices(CLOSING_QUOTES).map(|(at, mark)| &inner[at + mark.len()..]);
    let tail = tails.find(|tail| tail.chars().next().is_none_or(char::is_whitespace))?;
    Some(text.len() - tail.len())
}

pub fn unquote(text: &str) -> &str {
    let inner =
        text.strip_prefix(OPENING_QUOTES).and_then(|rest| rest.strip_suffix(CLOSING_QUOTES));
    inner.filter(|_| quoted_length(text) == Some(text.len())).unwrap_or(text)
}
