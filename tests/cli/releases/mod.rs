//! What each release gave for a frozen site. Nothing under `fixtures/release-*` may be rewritten.
//! Where a release was wrong, its test here says what is right instead.

mod first;
mod second;

use serde_json::Value;

use crate::support::*;

/// By its folder in `fixtures`.
struct Release(&'static str);

impl Release {
    fn site(&self) -> Site {
        Site::empty().with_folder("", &format!("tests/fixtures/{}/site", self.0))
    }

    fn expected(&self, name: &str) -> String {
        text_fixture(&format!("{}/expected/{name}", self.0))
    }

    fn expected_json(&self, name: &str) -> Value {
        serde_json::from_str(&self.expected(name)).unwrap()
    }

    fn assert_figures(&self, built: &Site) {
        assert_keeps(&built.stats(), &self.expected_json("stats.json"), "stats");
        let then = self.expected("results.csv");
        assert_keeps_columns(&built.read("public/data/results.csv"), &then, "results.csv");
    }

    fn assert_addresses(&self, built: &Site) {
        let files = built.files("public");
        for address in self.expected("addresses.txt").lines() {
            assert!(files.contains_key(address), "{address} is gone");
        }
    }

    /// The first is also compared as CSV.
    fn assert_drafts(&self, names: &[&str]) {
        let site = self.site();
        for name in names {
            let now = site.run(&format!("draft show {name} --json")).json();
            assert_keeps(&now, &self.expected_json(&format!("draft-{name}.json")), name);
        }
        let csv = site.run(&format!("draft show {} --csv", names[0])).succeeds().stdout;
        assert_eq!(csv, self.expected(&format!("draft-{}.csv", names[0])));
    }
}

/// Releases 1 and 2 worked a past game's skill out again from later games. On the pages that show
/// it, this leaves out whatever looks like a skill or its change. `past.rs` tests those.
fn without_past_skill(path: &str, text: &str) -> String {
    let shows_it = ["index", "players", "factions", "games"].iter().any(|at| path.starts_with(at));
    let is_skill = |word: &str| {
        let number = word.trim_matches(['(', ')', '+', '−']).parse::<u16>();
        number.is_ok_and(|number| matches!(number, 0 | 700..1300) || word.starts_with(['+', '−']))
    };
    text.split(' ').filter(|word| !(shows_it && is_skill(word))).collect::<Vec<_>>().join(" ")
}

fn assert_seeds(seeds: &Value, count: usize) {
    let seeds = seeds.as_array().unwrap();
    assert_eq!(seeds.len(), count);
    for seed in seeds {
        let (site, arguments) = (Site::empty(), seed["arguments"].as_str().unwrap());
        site.run(&format!("draft new d {arguments}")).succeeds();
        assert_keeps(&site.run("draft show d --json").json(), &seed["draft"], arguments);
    }
}

/// A later release may add keys, and another platform may round differently.
#[track_caller]
fn assert_keeps(now: &Value, then: &Value, path: &str) {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            for (key, value) in then {
                assert!(now.contains_key(key), "{path}.{key} is gone");
                assert_keeps(&now[key], value, &format!("{path}.{key}"));
            }
        }
        (Value::Array(now), Value::Array(then)) => {
            assert_eq!(now.len(), then.len(), "the length of {path}");
            for (index, (now, then)) in now.iter().zip(then).enumerate() {
                assert_keeps(now, then, &format!("{path}[{index}]"));
            }
        }
        (Value::Number(now), Value::Number(then)) => {
            let difference = now.as_f64().unwrap() - then.as_f64().unwrap();
            assert!(difference.abs() < 1e-9, "{path} was {then} and is {now}");
        }
        _ => assert_eq!(now, then, "{path}"),
    }
}

/// A later release may add columns at the end.
#[track_caller]
fn assert_keeps_columns(now: &str, then: &str, name: &str) {
    let [now, then] = [now, then].map(|text| {
        let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(text.as_bytes());
        reader.deserialize().map(Result::unwrap).collect::<Vec<Vec<String>>>()
    });
    assert!(then.len() > 2, "{name} has no game");
    assert_eq!(now.len(), then.len(), "the rows of {name}");
    for (now, then) in now.iter().zip(&then) {
        assert_eq!(now[..then.len()], then[..], "{name}");
    }
}
