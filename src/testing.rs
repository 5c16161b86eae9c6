//! Shared by the unit tests.

use proptest::test_runner::{Config, RngSeed};

use crate::diagnostic::{Report, Style};

/// The lines that a report points at, in order.
pub fn reported_lines(report: &Report) -> Vec<usize> {
    let mut lines = Vec::new();
    for line in report.render(Style::Plain).lines().map(str::trim_start) {
        if line.starts_with("--> ") || line.contains("times in all") {
            let place = line.rsplit(['>', '.']).next().unwrap();
            let numbers = place.split(':').nth(1).unwrap().split(", ");
            lines.extend(numbers.map(|number| number.parse::<usize>().unwrap()));
        }
    }
    lines.sort_unstable();
    lines
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Config::default() }
}

/// What a rule gives, for `tests/browser/vectors.test.js` to hold a script's copy of it to.
pub fn assert_vectors(name: &str, vectors: impl IntoIterator<Item = serde_json::Value>) {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/browser/vectors");
    insta::with_settings!({snapshot_path => folder, prepend_module_to_snapshot => false, omit_expression => true}, {
        insta::assert_snapshot!(name, crate::text::join(vectors, "\n"));
    });
}
