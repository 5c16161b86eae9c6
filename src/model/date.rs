//! Dates as people write them.

use jiff::civil::Date;

use crate::diagnostic::Diagnostic;
use crate::text::{clean, fold, quote};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DateOrder {
    DayFirst,
    MonthFirst,
}

/// A date before the rest of its file has settled which number is the day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WrittenDate {
    /// With the order of day and month that it proves, if any.
    Certain(Date, Option<DateOrder>),
    Ambiguous {
        day_first: Date,
        month_first: Date,
        is_dotted: bool,
    },
}

/// English, then German, French and Spanish. Three letters are enough where they are unique.
const MONTHS: [&str; 12] = [
    "january januar janvier enero",
    "february februar fevrier febrero",
    "march marz mrz mars marzo",
    "april avril abril",
    "may mai mayo",
    "june juni juin junio",
    "july juli juillet julio",
    "august aout agosto",
    "september septembre septiembre",
    "october oktober octobre octubre",
    "november novembre noviembre",
    "december dezember decembre diciembre",
];
const WEEKDAYS: [&str; 7] =
    ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];

/// `None` for text that is not shaped like a date; an error for a day that does not exist.
pub fn parse(text: &str) -> Option<Result<WrittenDate, Diagnostic>> {
    let text = clean(text);
    let day = without_time(&text);
    let parts = day.split(|c| " -/.,年月日".contains(c)).filter(|part| !part.is_empty());
    let parts: Vec<&str> = parts.filter(|part| !is_filler(part)).take(4).collect();
    let certain = |year, month, day| Some(WrittenDate::Certain(date(year, month, day)?, None));
    let written = match parts[..] {
        [digits] if digits.len() == 8 && number(digits).is_some() => {
            certain(number(&digits[..4])?, number(&digits[4..6])?, number(&digits[6..])?)
        }
        [year, month, day] if year.len() == 4 && number(year).is_some() => {
            certain(number(year)?, small(month).or_else(|| month_named(month))?, small(day)?)
        }
        [first, second, year] => {
            // `25-03-15` could start with any of the three, and `3 4 10` is just numbers.
            let is_named = month_named(first).or(month_named(second)).is_some();
            let may_be_short = is_named || !day.contains([' ', '-']);
            let year = match (year.len(), number(year)?) {
                (4, year) => year,
                (2, year) if may_be_short => 2000 + year,
                _ => return None,
            };
            match (month_named(first), month_named(second)) {
                (Some(month), _) => certain(year, month, small(second)?),
                (_, Some(month)) => certain(year, month, small(first)?),
                _ => either_order(year, small(first)?, small(second)?, day.contains('.')),
            }
        }
        _ => return None,
    };
    Some(written.ok_or_else(|| {
        Diagnostic::error(format!("there is no such date as {}", quote(&text)))
            .hint("write the year, month and day, like 2025-03-15")
    }))
}

/// For a place where nothing but a date can stand.
pub fn require(text: &str) -> Result<WrittenDate, Diagnostic> {
    parse(text).unwrap_or_else(|| {
        Err(Diagnostic::error(format!("{} is not a date", quote(text)))
            .hint("write the year, month and day, like 2025-03-15"))
    })
}

/// A spreadsheet's count of days, within the years in which a game can have been played.
pub fn from_serial(days: f64, is_1904: bool) -> Option<Date> {
    let days = days + if is_1904 { 1462.0 } else { 0.0 };
    let days = (30_000.0..80_000.0).contains(&days).then_some(days as i64)?;
    Date::constant(1899, 12, 30).checked_add(jiff::Span::new().days(days)).ok()
}

fn either_order(year: i32, first: i32, second: i32, is_dotted: bool) -> Option<WrittenDate> {
    Some(match (date(year, second, first), date(year, first, second)) {
        (Some(same), Some(other)) if same == other => WrittenDate::Certain(same, None),
        (Some(day_first), Some(month_first)) => {
            WrittenDate::Ambiguous { day_first, month_first, is_dotted }
        }
        (Some(date), None) => WrittenDate::Certain(date, Some(DateOrder::DayFirst)),
        (None, date) => WrittenDate::Certain(date?, Some(DateOrder::MonthFirst)),
    })
}

fn date(year: i32, month: i32, day: i32) -> Option<Date> {
    let year = (1900..=2999).contains(&year).then_some(year as i16)?;
    Date::new(year, month.try_into().ok()?, day.try_into().ok()?).ok()
}

fn without_time(text: &str) -> &str {
    let text = text.trim_end_matches(':');
    let Some((before, _)) = text.split_once(':') else { return text };
    before.trim_end_matches(|c: char| c.is_ascii_digit()).strip_suffix([' ', 'T']).unwrap_or(before)
}

fn number(text: &str) -> Option<i32> {
    text.bytes().all(|byte| byte.is_ascii_digit()).then(|| text.parse().ok())?
}

/// A day or a month: `5`, `05`, `5th`.
fn small(text: &str) -> Option<i32> {
    let digits = text.trim_end_matches(|c: char| c.is_ascii_alphabetic());
    let suffix = text[digits.len()..].to_ascii_lowercase();
    (digits.len() <= 2 && ["", "st", "nd", "rd", "th"].contains(&&*suffix))
        .then(|| number(digits))?
}

fn abbreviates(word: &str, full: &str) -> bool {
    word.len() >= 3 && full.starts_with(word)
}

fn month_named(word: &str) -> Option<i32> {
    let word = word.starts_with(char::is_alphabetic).then(|| fold(word))?;
    let mut months = (1..).zip(MONTHS);
    let mut is_it = |(_, names): &(i32, &str)| names.split(' ').any(|n| abbreviates(&word, n));
    let (month, _) = months.find(&mut is_it)?;
    months.find(is_it).is_none().then_some(month)
}

fn is_filler(word: &str) -> bool {
    word.starts_with(char::is_alphabetic) && {
        let word = fold(word);
        word == "of" || word == "de" || WEEKDAYS.iter().any(|day| abbreviates(&word, day))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_only_resembles_a_date_is_not_one() {
        for text in ["3 4 10", "25-03-15", "2025", "2024/25 season", "15 March", "3 jui 2025"] {
            assert!(parse(text).is_none(), "{text}");
        }
        for text in ["2025-02-29", "31/04/2025", "13/13/2025", "0025-01-01"] {
            assert!(parse(text).unwrap().is_err(), "{text}");
        }
    }
}
