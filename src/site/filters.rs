//! The template filters that format figures. A figure that is unknown shows as a dash.

use tera::{Kwargs, State, Tera, TeraResult, Value};

use crate::format::{duration, number, percent, signed};
use crate::model::config::RankBy;
use crate::text;

pub fn register(tera: &mut Tera, ranking: RankBy) {
    fn of_number(
        format: impl Fn(f64, usize) -> String,
    ) -> impl Fn(Value, Kwargs, &State) -> TeraResult<Value> {
        move |value, arguments, _| {
            let digits = arguments.get::<usize>("digits")?.unwrap_or(0).min(9);
            let number = value.as_number().map(|number| number.as_float());
            Ok(Value::safe_string(
                &number.map_or_else(|| "–".into(), |number| format(number, digits)),
            ))
        }
    }
    tera.register_filter("number", of_number(number));
    // For `data-sort`: in ten-thousandths, and empty when it is unknown.
    tera.register_filter("sortable", |value: Value, _: Kwargs, _: &State| {
        let scaled = value.as_number().map(|number| (number.as_float() * 1e4).round() as i64);
        scaled.map_or(Value::none(), Value::from)
    });
    tera.register_filter("signed", of_number(signed));
    tera.register_filter("percent", of_number(percent));
    let as_ranking = move |format: fn(f64, usize) -> String| {
        of_number(move |value, _| match ranking {
            RankBy::WinRate => format(value * 100.0, 0) + "%",
            RankBy::AveragePoints => format(value, 2),
            RankBy::Skill | RankBy::Rating | RankBy::AverageRating => format(value, 0),
        })
    };
    tera.register_filter("ranking", as_ranking(number));
    tera.register_filter("ranking_change", as_ranking(signed));
    tera.register_filter("ordinal", of_number(|place, _| text::ordinal(place as usize)));
    tera.register_filter("duration", of_number(|minutes, _| duration(minutes)));
    tera.register_filter(
        "count",
        |number: usize, arguments: Kwargs, _: &State| -> TeraResult<String> {
            Ok(text::count(number, arguments.must_get("of")?))
        },
    );
}
