//! Players' and factions' colours: mid tones that show on dark and light alike.

use crate::diagnostic::Diagnostic;
use crate::text::quote;

/// Ordered so that the first few, whom most groups have, differ the most.
const PALETTE: [(&str, &str); 16] = [
    ("yellow", "#d19a0b"),
    ("blue", "#3d8bf0"),
    ("red", "#e5534b"),
    ("green", "#36a860"),
    ("purple", "#a36ff0"),
    ("cyan", "#17aabd"),
    ("pink", "#e866b0"),
    ("orange", "#ee7d2b"),
    ("lime", "#8fa621"),
    ("indigo", "#6c6fdc"),
    ("brown", "#ad7b58"),
    ("teal", "#2b9583"),
    ("crimson", "#c23c67"),
    ("slate", "#6f93b3"),
    ("black", "#6b6f7e"),
    ("white", "#a3a8b8"),
];

/// The greys at the end are given only to those who ask for them.
const DEALT: usize = 14;

pub fn nth(index: usize) -> String {
    PALETTE[index % DEALT].1.to_owned()
}

/// Deals colours in order, and starts again when they run out.
#[derive(Debug)]
pub struct Palette {
    free: Vec<String>,
    dealt: usize,
}

impl Palette {
    pub fn without<'a>(chosen: impl Iterator<Item = &'a String> + Clone) -> Self {
        let free = (0..DEALT).map(nth).filter(|colour| chosen.clone().all(|other| other != colour));
        let free: Vec<String> = free.collect();
        Self { free: if free.is_empty() { (0..DEALT).map(nth).collect() } else { free }, dealt: 0 }
    }

    pub fn deal(&mut self) -> String {
        self.dealt += 1;
        self.free[(self.dealt - 1) % self.free.len()].clone()
    }
}

/// For the lines of one plot: each colour, or another where an earlier one looks the same.
pub fn apart(colours: &[&str]) -> Vec<String> {
    let mut result: Vec<String> = colours.iter().map(|&colour| colour.into()).collect();
    for index in 1..result.len() {
        if nearest(&result[index], &result[..index]) < LEAST_DISTANCE {
            result[index] = farthest_from(&result);
        }
    }
    result
}

/// Gives a colour, or another if it looks like one of `taken`.
pub fn beside(taken: &[String]) -> impl Fn(&str) -> String {
    let spare = farthest_from(taken);
    move |colour| {
        if nearest(colour, taken) < LEAST_DISTANCE { spare.clone() } else { colour.into() }
    }
}

/// The sum of the differences in red, green and blue at which two thin lines can be told apart.
const LEAST_DISTANCE: u32 = 80;

fn nearest(colour: &str, others: &[String]) -> u32 {
    let own = channels(colour);
    let distance = |other: &String| {
        own.iter().zip(channels(other)).map(|(own, other)| own.abs_diff(other)).sum()
    };
    others.iter().map(distance).min().unwrap_or(u32::MAX)
}

fn farthest_from(taken: &[String]) -> String {
    (0..DEALT).map(nth).max_by_key(|colour| nearest(colour, taken)).unwrap_or_default()
}

/// Of `#3d8bf0` or `#38f`.
fn channels(colour: &str) -> [u32; 3] {
    let code = u32::from_str_radix(&colour[1..], 16).unwrap_or(0);
    match colour.len() {
        4 => [8, 4, 0].map(|shift| (code >> shift & 0xf) * 0x11),
        _ => [16, 8, 0].map(|shift| code >> shift & 0xff),
    }
}

/// A name from the palette or a hex code, as a hex code that is safe in a style attribute.
pub fn parse(text: &str) -> Result<String, Diagnostic> {
    let text = text.trim().to_lowercase();
    let digits = text.trim_start_matches('#');
    if matches!(digits.len(), 3 | 6) && digits.bytes().all(|byte| byte.is_ascii_hexdigit()) {
        return Ok(format!("#{digits}"));
    }
    let named = PALETTE.iter().find(|(name, _)| *name == text);
    named.map(|(_, code)| (*code).to_owned()).ok_or_else(|| {
        let names = crate::text::join(PALETTE.map(|(name, _)| name), ", ");
        Diagnostic::error(format!("{} is not a colour", quote(&text)))
            .hint(format!("write a code in quotes, like \"#3d8bf0\", or one of: {names}"))
    })
}
