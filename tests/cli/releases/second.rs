//! Release 2, `579870a`.

use super::{Release, assert_keeps, assert_keeps_columns, assert_seeds, without_past_skill};
use crate::support::*;

const RELEASE: Release = Release("release-2");

#[test]
fn its_drafts_and_picks_files_stand_as_they_stood() {
    RELEASE.assert_drafts(&["finished", "by-seed", "competitive", "milty", "minors", "nucleus"]);
}

#[test]
fn its_seeds_draw_what_they_drew_in_every_format_on_every_board() {
    assert_seeds(&RELEASE.expected_json("seeds.json"), 53);
}

#[test]
fn its_draft_links_give_the_same_picks_and_maps() {
    let (site, links) = (RELEASE.site(), RELEASE.expected_json("links.json"));
    assert_eq!(links.as_array().unwrap().len(), 4);
    for then in links.as_array().unwrap() {
        let [name, link] = ["name", "link"].map(|key| then[key].as_str().unwrap());
        site.run_with(&format!("draft pick {name} --link"), &[link]).succeeds();
        assert_keeps(&site.run(&format!("draft show {name} --json")).json(), &then["draft"], name);
    }
}

/// The site's theme is a copy of every template of that release, so it uses every variable.
#[test]
fn its_site_has_the_same_figures_addresses_and_text() {
    let site = RELEASE.site().built();
    RELEASE.assert_figures(&site);
    RELEASE.assert_addresses(&site);
    assert_has(&site.read("public/index.html"), &["theme/custom.css"]);
    for line in RELEASE.expected("pages.tsv").lines() {
        let (path, text) = line.split_once('\t').unwrap();
        // One game makes no best faction.
        let then = ["Hacan", "Saar"].iter().fold(text.to_owned(), |text, faction| {
            text.replace(&format!("Best faction: {faction} , with 1 win in 1 game "), "")
        });
        // A line ends at the skill of its last day, when Dario was not yet ahead of Ada.
        let then = then.replace("2025 Dario Ada Elin", "2025 Ada Dario Elin");
        let then = then.replace("took position 1", "took Speaker");
        let now = site.prose_of(path).replace("Scaled win rate", "Win rate");
        assert_eq!(without_past_skill(path, &now), without_past_skill(path, &then), "{path}");
    }
}

/// A case is a games file or a site in `fixtures`, with any setting that its message asked for.
#[test]
fn every_case_that_it_read_right_gives_the_same_facts() {
    let cases = RELEASE.expected_json("cases.json");
    assert_eq!(cases.as_array().unwrap().len(), 40);
    for case in cases.as_array().unwrap() {
        let input = case["input"].as_str().unwrap();
        let site = match input.contains('.') {
            true => Site::empty().with(&format!("content/games/{input}"), fixture(input)),
            false => Site::empty().with_folder("", &format!("tests/fixtures/{input}")),
        };
        if let Some(settings) = case["settings"].as_str() {
            site.write("content/site.yaml", settings);
        }
        let site = site.built();
        let rows = case["results"].as_array().unwrap().iter();
        let then: String = rows.map(|row| format!("{}\n", row.as_str().unwrap())).collect();
        assert_keeps_columns(&site.read("public/data/results.csv"), &then, input);
        for (folder, map) in case["maps"].as_object().unwrap() {
            assert_has(&site.page(folder), &[map.as_str().unwrap()]);
        }
    }
}

#[test]
fn every_draft_among_the_cases_stands_as_it_stood() {
    let cases = RELEASE.expected_json("draft-cases.json");
    assert_eq!(cases.as_array().unwrap().len(), 8);
    for case in cases.as_array().unwrap() {
        let [input, name] = ["input", "name"].map(|key| case[key].as_str().unwrap());
        let site = Site::empty().with_folder("", &format!("tests/fixtures/{input}"));
        assert_keeps(&site.run(&format!("draft show {name} --json")).json(), &case["draft"], input);
    }
}
