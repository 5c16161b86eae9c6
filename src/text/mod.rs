//! Comparing, correcting and wording text.

mod compare;
mod labels;
mod spelling;
mod wording;

pub use self::compare::{clean, fold, group_key, is_invisible, natural_key};
pub use self::labels::{fit, fit_apart};
pub use self::spelling::{closest, is_typo_of, suggest};
pub use self::wording::{
    capitalised, count, either, join, list, one_line, ordinal, quote, shorten, title_from_name,
};

/// `write!` to a `String`, which cannot fail.
macro_rules! emit {
    ($out:expr, $($format:tt)*) => {{
        use std::fmt::Write as _;
        let _ = write!($out, $($format)*);
    }};
}
pub(crate) use emit;
