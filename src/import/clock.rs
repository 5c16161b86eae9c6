//! Trackers note moments, and no time zone. Whoever imports most likely lives where the group plays.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::damaged;
use crate::diagnostic::Diagnostic;

pub fn day_of(millis: i64) -> Result<Date, Diagnostic> {
    let moment =
        Timestamp::from_millisecond(millis).map_err(|error| damaged("this export", error))?;
    Ok(TimeZone::system().to_datetime(moment).date())
}
