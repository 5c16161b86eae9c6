//! Figures as people read them.

pub const DAY_MINUTES: u32 = 24 * 60;

/// With a true minus sign, and never "−0". Halves go to even, as ti4-echelon prints them.
pub fn number(value: f64, digits: usize) -> String {
    let scale = 10_u64.pow(digits as u32);
    let scaled = (value.abs() * scale as f64).round_ties_even() as u64;
    let mut text = String::with_capacity(16);
    if value < 0.0 && scaled > 0 {
        text.push('−');
    }
    // Pages hold figures by the million, and `format!` takes several times as long.
    text += itoa::Buffer::new().format(scaled / scale);
    if digits > 0 {
        text.push('.');
        text += &itoa::Buffer::new().format(scale + scaled % scale)[1..];
    }
    text
}

pub fn signed(value: f64, digits: usize) -> String {
    let mut text = number(value, digits);
    if value > 0.0 && text.contains(|c| matches!(c, '1'..='9')) {
        text.insert(0, '+');
    }
    text
}

pub fn percent(share: f64, digits: usize) -> String {
    number(share * 100.0, digits) + "%"
}

pub fn duration(minutes: f64) -> String {
    let minutes = minutes.round() as u32;
    let days = match minutes / DAY_MINUTES {
        0 => None,
        1 => Some("1\u{a0}day".into()),
        days => Some(format!("{days}\u{a0}days")),
    };
    let time = match (minutes % DAY_MINUTES / 60, minutes % 60) {
        (0, 0) if days.is_some() => None,
        (0, minutes) => Some(format!("{minutes}m")),
        (hours, 0) => Some(format!("{hours}h")),
        (hours, minutes) => Some(format!("{hours}h\u{a0}{minutes:02}m")),
    };
    crate::text::join(days.into_iter().chain(time), " ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_round_and_keep_their_sign() {
        assert_eq!(
            [number(1499.5, 0), number(-0.04, 1), number(7.625, 2)],
            ["1500", "0.0", "7.62"]
        );
        assert_eq!([signed(31.6, 0), signed(-31.6, 0), signed(0.2, 0)], ["+32", "−32", "0"]);
        assert_eq!(
            [duration(45.0), duration(479.7), duration(485.0)],
            ["45m", "8h", "8h\u{a0}05m"]
        );
        assert_eq!([duration(1560.0), duration(67_680.0)], ["1\u{a0}day 2h", "47\u{a0}days"]);
    }
}
