//! What release 1 gave for a frozen site. Nothing under `fixtures/release-1` may be rewritten.

use serde_json::Value;

use crate::support::*;

fn site() -> Site {
    Site::empty().with_folder("", "tests/fixtures/release-1/site")
}

fn expected(name: &str) -> String {
    text_fixture(&format!("release-1/expected/{name}"))
}

fn expected_json(name: &str) -> Value {
    serde_json::from_str(&expected(name)).unwrap()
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

fn csv_column(csv: &str, heading: &str) -> Vec<String> {
    let mut reader = csv::Reader::from_reader(csv.as_bytes());
    let index = reader.headers().unwrap().iter().position(|other| other == heading).unwrap();
    reader.records().map(|row| row.unwrap()[index].to_owned()).collect()
}

#[test]
fn its_content_gives_the_same_figures() {
    let site = site().built();
    assert_keeps(&site.stats(), &expected_json("stats.json"), "stats");
    let (now, then) = (site.read("public/data/results.csv"), expected("results.csv"));
    let headings = then.lines().next().unwrap();
    assert!(now.starts_with(headings), "new columns go at the end");
    for heading in headings.trim_start_matches('\u{feff}').split(',') {
        assert_eq!(csv_column(&now, heading), csv_column(&then, heading), "{heading}");
    }
}

#[test]
fn its_addresses_are_all_there() {
    let files = site().built().files("public");
    for address in expected("addresses.txt").lines() {
        assert!(files.contains_key(address), "{address} is gone");
    }
}

#[test]
fn its_drafts_stand_as_they_stood() {
    let site = site();
    for name in ["played", "pasted", "milty", "unfair"] {
        let now = site.run(&format!("draft show {name} --json")).json();
        assert_keeps(&now, &expected_json(&format!("draft-{name}.json")), name);
    }
    assert_eq!(site.run("draft show played --csv").succeeds().stdout, expected("draft-played.csv"));
}

#[test]
fn its_seeds_draw_what_they_drew() {
    let seeds = expected_json("seeds.json");
    let seeds = seeds["seeds"].as_array().unwrap();
    assert_eq!(seeds.len(), 28);
    for seed in seeds {
        let (site, arguments) = (Site::empty(), seed["arguments"].as_str().unwrap());
        site.run(&format!("draft new d {arguments}")).succeeds();
        assert_keeps(&site.run("draft show d --json").json(), &seed["draft"], arguments);
    }
}

#[test]
fn its_draft_link_gives_the_same_picks() {
    let (site, then) = (site(), expected_json("link.json"));
    site.run_with("draft pick milty --link", &[then["link"].as_str().unwrap()]).succeeds();
    assert_keeps(&site.run("draft show milty --json").json()["picks"], &then["picks"], "picks");
}

/// What release 1 got wrong on a page, put right.
fn corrected(folder: &str, text: &str) -> String {
    match folder {
        // Its sets include Thunder's Edge, which holds the other six hyperlanes.
        "drafts/milty" => {
            let (start, rest) = text.split_once("This board needs").unwrap();
            (start.to_owned() + rest.split_once("the other 6. ").unwrap().1).replace(
                "83A 83A 84A 84A 85A 85A 86A 86A 87A 87A 88A 88A",
                "83A 84A 85A 86A 87A 88A 119A 120A 121A 122A 123A 124A",
            )
        }
        // The workbook's two games have a column of seats, which it dropped.
        "draft-stats" => text.replace(
            "Speaker 0 of 1 2.0 2nd 0 of 1 6.0 3rd 0 of 1 5.0 4th 1 of 1 1.0",
            "Speaker 1 of 3 1.7 2nd 1 of 3 3.0 3rd 0 of 3 3.7 4th 1 of 2 2.5",
        ),
        _ => text.to_owned(),
    }
}

/// The site's theme is a copy of every template of release 1, so it uses every variable.
#[test]
fn its_templates_still_say_the_same() {
    let site = site().built();
    assert_has(&site.read("public/index.html"), &["theme/custom.css"]);
    for line in expected("pages.tsv").lines() {
        let (folder, text) = line.split_once('\t').unwrap();
        // Two games of one day had the same name then.
        let now = site.prose(folder).replace(", game 1", "").replace(", game 2", "");
        assert_eq!(now, corrected(folder, text), "{folder}");
    }
}
