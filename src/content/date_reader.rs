//! Deciding which number of a date is the day.

use jiff::civil::Date;

use crate::diagnostic::{Diagnostic, Report, Span, Spanned};
use crate::model::date::{DateOrder, WrittenDate};
use crate::text::quote;

/// Decides day and month for all the dates of one file.
pub struct DateReader {
    order: Option<DateOrder>,
    /// Dotted dates are read day first when nothing else decides, and the first one says so.
    has_explained_dots: bool,
    is_contradictory: bool,
}

impl DateReader {
    pub fn new(setting: Option<DateOrder>, dates: impl IntoIterator<Item = WrittenDate>) -> Self {
        let mut proven = dates.into_iter().filter_map(|date| match date {
            WrittenDate::Certain(_, order) => order,
            WrittenDate::Month(_) | WrittenDate::Ambiguous { .. } => None,
        });
        let first = proven.next();
        let is_contradictory = proven.any(|order| Some(order) != first);
        let order = first.filter(|_| !is_contradictory).or(setting);
        Self { order, has_explained_dots: false, is_contradictory }
    }

    pub fn read(&mut self, written: &Spanned<WrittenDate>, report: &mut Report) -> Option<Date> {
        let (day_first, month_first, is_dotted) = match written.value {
            WrittenDate::Certain(date, _) | WrittenDate::Month(date) => return Some(date),
            WrittenDate::Ambiguous { day_first, month_first, is_dotted } => {
                (day_first, month_first, is_dotted)
            }
        };
        match self.order {
            Some(DateOrder::DayFirst) => Some(day_first),
            Some(DateOrder::MonthFirst) => Some(month_first),
            None if is_dotted && !self.is_contradictory => {
                if !std::mem::replace(&mut self.has_explained_dots, true) {
                    let message = format!("dotted dates are read day first: {}", long(day_first));
                    let hint = "set `date_order` in content/site.yaml to day-first or month-first";
                    report.add(Diagnostic::notice(message).at(&written.span).hint(hint));
                }
                Some(day_first)
            }
            None => {
                report.add(ambiguity(&written.span, day_first, month_first));
                None
            }
        }
    }
}

fn ambiguity(span: &Span, day_first: Date, month_first: Date) -> Diagnostic {
    let reading = |date| format!("{} ({date})", long(date));
    let (text, a, b) = (quote(span.text()), reading(day_first), reading(month_first));
    Diagnostic::error(format!("{text} could be {a} or {b}")).at(span).shared_hint(
        "set `date_order: day-first` or `date_order: month-first` in content/site.yaml",
    )
}

fn long(date: Date) -> String {
    date.strftime("%-d %B %Y").to_string()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::model::date::{from_serial, parse};

    proptest! {
        #![proptest_config(crate::testing::seeded(300))]

        #[test]
        fn every_spelling_reads_back(days in 36_600.0..61_000.0) {
            let date = from_serial(days, false).unwrap();
            let read = |pattern: &str, order| {
                let written = parse(&date.strftime(pattern).to_string())?.ok()?;
                let span = crate::diagnostic::Source::new("", "").span(0..0);
                DateReader::new(order, [written]).read(&span.holding(written), &mut Report::default())
            };
            for pattern in [
                "%F", "%Y/%-m/%-d", "%Y%m%d", "%F 19:30", "%FT19:30:00Z", "%-d %b %Y", "%d-%b-%y",
                "%B %-d, %Y", "%A, %-dth of %B %Y", "%d.%m.%Y", "%-d. %-m. %Y", "%Y年%m月%d日",
            ] {
                prop_assert_eq!(read(pattern, None), Some(date), "{}", pattern);
            }
            prop_assert_eq!(read("%d/%m/%y", Some(DateOrder::DayFirst)), Some(date));
            prop_assert_eq!(read("%-m/%-d/%Y 7:00 PM", Some(DateOrder::MonthFirst)), Some(date));
            let is_ambiguous = date.day() <= 12 && date.day() != date.month();
            prop_assert_eq!(read("%d/%m/%Y", None), (!is_ambiguous).then_some(date));
        }
    }
}
