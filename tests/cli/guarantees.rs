//! What a draft guarantees of its map, and what it says about itself.

use serde_json::{Value, json};

use crate::support::*;

const FILE: &str = "content/drafts/d.yaml";
const NEW: &str = "draft new d --players Ada,Bruno,Cleo,Dario,Elin,Farid --seed 4";
const SIX: &str = "players: [Ada, Bruno, Cleo, Dario, Elin, Farid]\nseed: 4\n";
const THREE: &str = "players: [Ada, Bruno, Cleo]\nseed: 4\n";

fn state(site: &Site) -> Value {
    site.run("draft show d --json").json()
}

#[test]
fn a_wormhole_that_leads_nowhere_is_noted_and_a_setting_prevents_it() {
    let site = Site::empty().with(FILE, SIX).built();
    let lone = state(&site)["lone_wormholes"].clone();
    let note = format!("Tile {} has the only alpha wormhole, so it leads nowhere", lone[0]["tile"]);
    assert_has(&site.prose("drafts/d"), &[&note, "until the Wormhole Nexus"]);
    assert_has(&site.run("draft show d").stdout, &[&note]);
    for setting in [
        "paired_wormholes: true",
        "min_alpha: 2\nmin_beta: 2",
        "milty: {min_alpha: 2, min_beta: 2}",
    ] {
        let site = Site::empty().with(FILE, format!("{SIX}{setting}")).built();
        assert_eq!(state(&site)["lone_wormholes"], json!([]));
        assert!(!site.prose("drafts/d").contains("leads nowhere"));
    }
}

#[test]
fn every_flag_is_kept_in_the_file_and_told_on_the_page() {
    let flags = "--paired-wormholes --min-alpha 2 --min-legendary 1 --include-tiles 97,41 \
                 --every-anomaly --one-wormhole-per-slice --no-legendary-beside-home";
    for format in ["competitive", "milty", "milty-eq", "nucleus"] {
        let site = Site::empty();
        site.run(&format!("{NEW} --format {format} {flags}")).succeeds();
        site.run("build --strict").succeeds();
        assert_has(
            &site.prose("drafts/d"),
            &[
                "drawn from the seed 4",
                "is alone",
                "at least 2 alpha wormholes",
                "at least 1 legendary planet.",
                "deals tile 97",
                "every kind of anomaly",
                "more than one wormhole",
                "No legendary planet lies",
            ],
        );
    }
}

#[test]
fn a_minimum_draws_the_same_wherever_it_is_written() {
    let [outside, under] = ["min_alpha: 3", "milty: {min_alpha: 3}"]
        .map(|line| state(&Site::empty().with(FILE, format!("{SIX}format: milty\n{line}"))));
    assert_eq!(outside, under);
}

#[test]
fn guarantees_that_cannot_be_kept_say_which_to_loosen() {
    for (start, lines, words) in [
        (SIX, "min_alpha: 4", &["d.yaml:", "3 alpha wormholes", "`min_alpha: 3`"][..]),
        (SIX, "min_alpha: 2\nmilty: {min_alpha: 3}", &["given twice"]),
        (SIX, "no_legendary_beside_home: true", &["`legendary_beside_home: false`"]),
        (
            SIX,
            "include_tiles: [26]\nexclude_tiles: [39, 79]\npaired_wormholes: true",
            &["excluded tiles have 1"],
        ),
        (
            THREE,
            "format: milty\ninclude_tiles: [28, 29, 30, 32, 33]\nmin_beta: 1",
            &["found no map", "loosen or remove tile 28"],
        ),
        (SIX, "include_tiles: [18]", &["tile 18 cannot be dealt"]),
        (SIX, "include_tiles: [41]\nexclude_tiles: [41]", &["tile 41 is excluded"]),
        (THREE, "min_alpha: 2\nmin_beta: 2\none_wormhole_per_slice: yes", &["room for only 3"]),
        (
            THREE,
            "format: milty\nsets: [base]\nmin_beta: 2\npaired_wormholes: true",
            &["takes 3 beta wormholes", "`min_beta: 0`"],
        ),
        (
            THREE,
            "min_legendary: 1\ninclude_tiles: [41, 42, 43, 44, 46, 47, 48]",
            &["7 red tiles", "room for 6"],
        ),
        (
            SIX,
            "format: milty-eq\nminor_factions: true\ninclude_tiles: [19, 26]",
            &["tile 19 is of the low tier"],
        ),
    ] {
        Site::empty().with(FILE, format!("{start}{lines}")).run("check").fails(words);
    }
}

#[test]
fn given_tiles_that_break_a_guarantee_get_a_warning_and_the_page_does_not_claim_it() {
    let slices = "format: milty\nslices: 65,19,27,46,47|20,26,40,48,49|21,29,39,50,22\n";
    let asked = "legendary_beside_home: false\none_wormhole_per_slice: true\nmin_alpha: 2\npaired_wormholes: true";
    let site = Site::empty().with(FILE, format!("{THREE}{slices}{asked}"));
    let messages = site.run("build").succeeds().stderr;
    assert_has(
        &messages,
        &[
            "keep `legendary_beside_home: false`",
            "keep `one_wormhole_per_slice: true`",
            "keep `paired_wormholes: true`",
        ],
    );
    assert!(!messages.contains("keep `min_alpha"));
    let page = site.prose("drafts/d");
    let (kept, broken) = page.split_once("Guarantees that it does not keep").unwrap();
    assert!(kept.contains("at least 2 alpha") && !kept.contains("No slice has more"));
    assert_has(broken, &["No slice has more"]);
}

#[test]
fn a_draft_that_went_by_the_games_says_so_for_as_long_as_that_is_true() {
    let games = "2025-01-01 ffa 10\n1st Ada 10 Winnu\n2nd Bruno 8 Nomad\n3rd Cleo 2 Yin\n\n\
                 2025-02-01 ffa 10\n1st Ada 10 Sol\n2nd Bruno 8 Saar\n3rd Cleo 2 Yin\n";
    let site = Site::with_games(games);
    let options = "--exclude-recent 1 --exclude-won --weakest-first --exclude-factions Arborec";
    site.run(&format!("draft new d --players Ada,Bruno,Cleo --seed 1 {options}")).succeeds();
    site.run("build --strict").succeeds();
    assert_has(
        &site.prose("drafts/d"),
        &[
            "in the last game before this draft: Saar, Sol, Yin.",
            "had won with them: Winnu.",
            "settings: Arborec.",
            "weakest first: Cleo",
        ],
    );
    let file = site.read(FILE).replace("order: [Cleo, Bruno, Ada]", "order: [Ada, Bruno, Cleo]");
    site.write(FILE, file.replacen(", Winnu", "", 1));
    site.run("build").succeeds();
    let page = site.prose("drafts/d");
    assert!(
        page.contains("Saar, Sol, Yin.") && !page.contains("weakest") && !page.contains("had won")
    );
}

#[test]
fn a_drafts_page_has_a_preview_but_no_address_that_would_replace_a_link() {
    let site = Site::empty().with(FILE, format!("{THREE}order: [Ada, Bruno, Cleo]\nformat: milty"));
    site.run("draft pick d --position 1").succeeds();
    site.run("build --base-url https://example.org/").succeeds();
    let page = site.read("public/drafts/d/index.html");
    assert!(page.contains("og:image") && !page.contains("canonical") && !page.contains("og:url"));
    assert_has(
        &site.prose("drafts/d"),
        &["took Speaker", "Later picks may be in", "ti4site draft undo d"],
    );
    assert_has(
        &site.read("public/drafts/index.html"),
        &["rel=\"canonical\"", "Later picks may be in"],
    );
}

#[test]
fn a_group_that_was_edited_is_used_and_not_called_idle() {
    let site = Site::empty();
    site.run(&format!("{NEW} --format milty --faction-count 6")).succeeds();
    let file = site.read(FILE);
    let offered = state(&site)["groups"][0][0].as_str().unwrap().to_owned();
    let other = ["Winnu", "Arborec", "Nomad", "Empyrean"]
        .into_iter()
        .find(|name| !file.contains(name))
        .unwrap();
    site.write(FILE, file.replace(&offered, other));
    let messages = site.run("check").succeeds().stderr;
    assert_has(
        &messages,
        &["pinned `groups`, and the draft uses what is pinned", "your change counts"],
    );
    assert_eq!(
        (messages.contains("no effect"), &state(&site)["groups"][0][0]),
        (false, &json!(other))
    );
}

#[test]
fn set_up_names_the_infantry_of_minor_factions() {
    let site = Site::empty().with(FILE, format!("{THREE}minor_factions: true")).built();
    assert_has(&site.prose("drafts/d"), &["3 neutral infantry"]);
}

#[test]
fn the_keleres_home_goes_with_their_pick() {
    let draft = format!(
        "{THREE}format: milty\ngroups: [[Keleres, Sol, Yin]]\nKeleres home: Xxcha\npicks:\n"
    );
    let picks = "  - {faction: Keleres}\n  - {faction: Sol}\n";
    let saved = format!("draft: d\npicks:\n{picks}keleres_home: Xxcha");
    let site =
        Site::empty().with(FILE, format!("{draft}{picks}")).with("content/drafts/more.yaml", saved);
    let homes = || [FILE, "content/drafts/more.yaml"].map(|file| site.read(file).contains("Xxcha"));
    site.run("draft undo d").succeeds();
    assert_eq!(homes(), [true; 2]);
    assert_has(&site.run("draft undo d").succeeds().stdout, &["Keleres, and chose their home"]);
    assert_eq!(homes(), [false; 2]);
}
