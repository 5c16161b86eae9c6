//! Shared by the unit tests.

use proptest::test_runner::{Config, RngSeed};

use crate::diagnostic::{Report, Style};

/// The lines that a report points at, in order.
pub fn reported_lines(report: &Report) -> Vec<usize> {
    let text = report.render(Style::Plain);
    let places = text.lines().filter_map(|line| line.trim_start().strip_prefix("--> "));
    let mut lines: Vec<usize> =
        places.map(|place| place.split(':').nth(1).unwrap().parse().unwrap()).collect();
    lines.sort_unstable();
    lines
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Config::default() }
}
