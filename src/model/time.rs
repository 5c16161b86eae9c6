//! Times of day as people write them.

use std::fmt;

use jiff::civil::Time;

use crate::diagnostic::Diagnostic;
use crate::text::{clean, quote};

/// When a game starts, and perhaps when it is to end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TimeOfDay {
    pub start: Time,
    pub end: Option<Time>,
}

impl fmt::Display for TimeOfDay {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}", self.start.strftime("%H:%M"))?;
        self.end.iter().try_for_each(|end| write!(formatter, "–{}", end.strftime("%H:%M")))
    }
}

/// `10:00`, `7.30 pm`, `19h`, or from one to another.
pub fn read(text: &str) -> Result<TimeOfDay, Diagnostic> {
    let plain = clean(text).to_lowercase().replace(" to ", "-").replace(' ', "");
    let times = match plain.split_once('-') {
        Some((start, written_end)) => clock(written_end).and_then(|end| {
            // In `7-11pm` and `10-6pm`, the start is the latest that comes before the end.
            let halves = ["pm", "am"].iter().filter(|_| written_end.contains('m'));
            let starts = halves.filter_map(|half| clock(&format!("{start}{half}")));
            let start = starts.clone().find(|&one| one < end).or(starts.max()).or(clock(start))?;
            Some((start, Some(end)))
        }),
        None => clock(&plain).zip(Some(None)),
    };
    times.map(|(start, end)| TimeOfDay { start, end }).ok_or_else(|| {
        Diagnostic::error(format!("{} is not a time of day", quote(text)))
            .hint("write it like 10:00, 7pm or 10:00-20:00; `time_zone` goes in content/site.yaml")
    })
}

/// That of `2026-01-17 10:00`, as it is written, whatever zone follows.
pub fn after_date(text: &str) -> Option<TimeOfDay> {
    let (before, _) = text.split_once(':')?;
    let time = &text[before.trim_end_matches(|c: char| c.is_ascii_digit()).len()..];
    read(time.split(['Z', '+', '-']).next()?).ok()
}

fn clock(text: &str) -> Option<Time> {
    let digits = text.trim_end_matches(|c: char| !c.is_ascii_digit());
    let unit = text[digits.len()..].replace('.', "");
    let parts = digits.split([':', '.', 'h']).map(|part| Some((part.parse().ok()?, part.len())));
    let (hour, minute): (i8, Option<i8>) = match parts.collect::<Option<Vec<_>>>()?[..] {
        [(hour, _)] => (hour, None),
        [(hour, _), (minute, 2)] | [(hour, _), (minute, 2), _] => (hour, Some(minute)),
        _ => return None,
    };
    let hour = match (&*unit, hour) {
        ("am", 1..=12) => hour % 12,
        ("pm", 1..=12) => hour % 12 + 12,
        // A bare 7 may be in the morning or in the evening.
        ("", ..=12) if minute.is_none() => return None,
        ("" | "h" | "uhr", _) => hour,
        _ => return None,
    };
    Time::new(hour, minute.unwrap_or(0), 0, 0).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings() {
        let shown = |text| read(text).ok().map(|time| time.to_string());
        for text in ["19:30", "19.30", "7:30 PM", "7.30p.m.", "19h30", "19:30 Uhr", "19:30:00"] {
            assert_eq!(shown(text).as_deref(), Some("19:30"), "{text}");
        }
        assert_eq!(shown("12am to 12pm").as_deref(), Some("00:00–12:00"));
        assert_eq!(shown("10h – 19").as_deref(), Some("10:00–19:00"));
        let spans = ["7:00-11pm", "10-6pm", "9-1am", "14:00-6pm"].map(|text| shown(text).unwrap());
        assert_eq!(spans, ["19:00–23:00", "10:00–18:00", "21:00–01:00", "14:00–18:00"]);
        for text in ["7", "25:00", "19:3", "13pm", "10:00 CET", "noonish", "10:00-", ""] {
            assert_eq!(shown(text), None, "{text}");
        }
        for text in ["2026-01-17 19:30", "2026-01-17T19:30:00+01:00", "17 Jan 2026 7:30 pm"] {
            assert_eq!(after_date(text).unwrap().to_string(), "19:30");
        }
    }
}
