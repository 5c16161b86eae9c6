//! Finished drafts are legal games, and say so when they are not.

use serde_json::json;

use crate::reported::case;
use crate::support::*;

const FILE: &str = "content/drafts/d.yaml";

#[test]
fn a_repair_keeps_a_pasted_map_balanced() {
    let site = case("repair-wrecks-balance");
    site.run("build --strict").succeeds();
    let repairs = site.run("draft show d --json").json()["repairs"].clone();
    assert!([70, 27, 72].iter().any(|tile| repairs == json!([[68, tile]])), "{repairs}");
    assert_has(&site.page("drafts/d"), &["any two tiles could trade places"]);
}

#[test]
fn a_milty_clash_is_in_the_json() {
    let site = case("milty-clash-in-json");
    let problems = site.run("draft show m --json").json()["problems"].clone();
    let clash = format!("Clash: {}.", problems[0].as_str().unwrap());
    assert_has(&site.run("draft show m").succeeds().stdout, &[&clash]);
    site.run("check --strict").succeeds();
}

#[test]
fn recorded_picks_without_a_home_for_the_keleres_open_but_new_ones_are_refused() {
    let site = case("keleres-without-a-home");
    assert_has(&site.run("build").succeeds().stderr, &["warning", "leaves the Keleres no home"]);

    let file = site.read(FILE);
    let three_picks = file.split("  - {player: Dario, faction").next().unwrap();
    site.write(FILE, three_picks);
    site.run("draft pick d --faction Argent").fails(&["no home", "one more faction"]);
    assert_has(&site.run("draft show d").succeeds().stdout, &["has no legal pick"]);

    site.write(FILE, three_picks.replace("Argent]", "Argent, Sol]"));
    site.run("check --strict").succeeds();
    site.run("draft pick d --faction Argent").fails(&["no home", "factions: Federation of Sol"]);

    site.write(FILE, file.replace("Argent]", "Argent, Sol]").rsplit_once("  - ").unwrap().0);
    assert_has(&site.run("draft pick d --position 4").succeeds().stderr, &["d.yaml:10", "no home"]);
}

#[test]
fn the_keleres_home_is_named_and_can_be_recorded() {
    let file =
        case("keleres-without-a-home").read(FILE).replace("Mentak", "Sol").replace("Argent", "Yin");
    let homes = |more: &str| {
        let outcome = Site::empty().with(FILE, file.clone() + more).run("draft show d --json");
        (outcome.stderr.clone(), outcome.json()["keleres_homes"].clone())
    };
    assert_eq!(homes("").1, json!(["Mentak Coalition", "Argent Flight"]));
    assert_eq!(homes("keleres_home: argent"), (String::new(), json!(["Argent Flight"])));
    for wrong in ["Xxcha", "Winnu"] {
        assert_has(
            &homes(&format!("keleres_home: {wrong}")).0,
            &["cannot take", "choose Mentak or Argent"],
        );
    }
}

#[test]
fn thunders_edge_alone_points_to_the_keleres() {
    let said = |more: &str| {
        Site::empty().run(&format!("draft new d --players A,B,C,D,E,F {more}")).succeeds().stderr
    };
    assert_has(&said("--sets base,te --seed 1"), &["--include-factions Keleres"]);
    assert_eq!(
        said("--sets base,te --seed 1 --include-factions Keleres")
            + &said("--sets base,pok,te --seed 1"),
        ""
    );
}

#[test]
fn a_setting_that_no_longer_matches_the_pinned_draw_gets_a_warning() {
    let site = Site::empty();
    site.run("draft new d --players A,B,C,D --seed 5 --format milty --slice-count 6").succeeds();
    let drawn = site.read(FILE);
    site.run("check --strict").succeeds();
    for (before, after, cause) in [
        ("seed: 5", "seed: 6", "no longer draw the pinned `order`, `groups` and `slices`"),
        ("[base, pok]", "[base]", "tiles that are not in the draft's sets"),
        ("[base, pok]", "[base, pok, te]", "no longer draw"),
        ("[base, pok]", "[base, pok, ds]", "no longer draw the pinned `groups`"),
        ("slices: 6", "slices: 7", "7 slices are asked for, but `slices` pins 6"),
        ("slices: 6", "slices: 6, factions: 9", "9 factions are asked for"),
        ("slices: 6", "slices: 6, min_resources: 4.5", "no longer draw the pinned `slices`"),
    ] {
        site.write(FILE, drawn.replace(before, after));
        site.run("check --strict").fails(&[cause, "to draw again"]);
        site.run("draft pick d --slice 1").succeeds();
        let said = site.run("check --strict").fails(&[cause, "picks have been made"]).stderr;
        assert!(!said.contains("draw again"), "{said}");
    }
    let given = "19,20,21,39,46|22,23,24,40,47|27,28,29,41,48";
    let site = Site::empty();
    site.run(&format!("draft new d --players A,B,C --format milty --slices {given}")).succeeds();
    site.run("check --strict").succeeds();
}

#[test]
fn no_hint_advises_removing_slices_once_there_are_picks() {
    let unfair = "players: [A, B, C]\nseed: 1\nslices: 69,35,37,38,26|39,40,41,42,43|45,46,47,48,49\nmap: \"46 0 47 0 48 0 49 0 37 0 50 0 77 0 78 0 39 0 0 40 0 0 0 41 0 42 0 0 0 43 0 44 0 0 0 45\"\n";
    let advice = |picks: &str| {
        let said =
            Site::empty().with(FILE, format!("{unfair}{picks}")).run("check").succeeds().stderr;
        said.lines().filter(|line| line.contains("hint") && line.contains("`slices`")).count()
    };
    assert!(advice("") >= 2);
    assert_eq!(advice("picks: [{faction: Sol}]"), 0);
}

#[test]
fn a_finished_page_lists_all_that_the_table_needs() {
    let file = case("four-players-with-te").read(FILE);
    let file = file.replace("Sol", "Creuss").replace("Hacan", "Crimson").replace("Saar", "Keleres");
    let site = Site::empty().with(FILE, file + "keleres_home: Xxcha").built();
    assert_has(
        &site.prose("drafts/d"),
        &[
            "The Keleres take the home system of Xxcha",
            "Homes, from the Speaker on 17 Ada 94 Bruno 14 Cleo 7 Dario",
            "beside the map 112 82 Nexus 51 Creuss 118 Crimson",
            "Ring 1 86A turn 3",
        ],
    );
    let picture = site.read("public/drafts/d/map.svg");
    assert_has(&picture, &["#t112", "#t82", "#t51", "#t118", ">tile 14<", ">2/3 1/1<"]);
    assert!(!picture.contains("style=\"display:none"));
}

#[test]
fn a_pasted_maps_page_shows_the_original_and_cards_that_agree_with_the_repairs() {
    let site = case("repair-wrecks-balance").built();
    assert_has(
        &site.page("drafts/d"),
        &["with a spread of 4.5", "As it was pasted 60 65 20 78 67 46"],
    );
    let state = site.run("draft show d --json").json();
    let map: Vec<&str> = state["map"].as_str().unwrap().split(' ').collect();
    let page = site.read("public/drafts/d/index.html");
    let seats = [
        [20, 7, 36, 8, 1],
        [23, 9, 21, 10, 2],
        [26, 11, 24, 12, 3],
        [29, 13, 27, 14, 4],
        [32, 15, 30, 16, 5],
        [35, 17, 33, 18, 6],
    ];
    for (seat, positions) in state["seats"].as_array().unwrap().iter().zip(seats) {
        let tiles = positions.map(|position| map[position - 1]);
        assert_has(
            &page,
            &[&format!(
                "Slice {}: tiles {} and {}",
                seat["slice"],
                tiles[..4].join(", "),
                tiles[4]
            )],
        );
    }
}

#[test]
fn a_games_page_takes_its_speaker_and_seats_from_its_draft() {
    let game = "2025-03-15 ffa 10\n1st Cleo 10 Saar\n2nd Ada 9 Sol\n3rd Dario 8 Winnu\n4th Bruno 7 Hacan\n";
    let site = case("four-players-with-te").with("content/games.txt", game).built();
    assert_has(&site.page("games/2025-03-15"), &["Cleo seat 3", "Ada Speaker", "Bruno seat 2"]);
    site.write("content/games.txt", format!("{game}speaker: Bruno"));
    assert_has(&site.run("build").succeeds().stderr, &["Ada is the speaker in the draft"]);
    let page = site.page("games/2025-03-15");
    assert!(page.contains("Bruno Speaker") && !page.contains("seat 3"), "{page}");
}
