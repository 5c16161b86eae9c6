//! Map strings from other programs, in games and in drafts.

use serde_json::Value;

use crate::reported::case;
use crate::support::*;

fn copied_string(site: &Site) -> String {
    let pages = site.files("public/games");
    let page = pages
        .values()
        .map(|page| String::from_utf8_lossy(page))
        .find(|page| page.contains("map-string"));
    let page = page.unwrap();
    assert!(page.matches("<use href").count() > 20);
    page.split("id=\"map-string\">").nth(1).unwrap().split('<').next().unwrap().to_owned()
}

fn state(site: &Site) -> Value {
    site.run("draft show d --json").json()
}

fn words(site: &Site) -> Vec<String> {
    state(site)["map"].as_str().unwrap().split(' ').map(String::from).collect()
}

#[test]
fn each_reported_map_is_drawn_and_copied_in_our_spelling() {
    for (name, part) in [
        ("map-bare-hyperlane", "77 40 41 85A0 39"),
        ("map-home-96a", "44 77 96 26"),
        ("map-mecatol-off-centre", "{23} 28 24 33 75 27 44 18 45"),
        ("map-short", "-1 47 0 20 -1"),
        ("map-te-hyperlanes", "85A3 99 31 121A0 68"),
        ("map-ti4-lab-link", "44 77 0 26 29 0"),
        ("map-turned-system", "19 20 21 20 23"),
    ] {
        let site = case(name);
        site.run("build --strict").succeeds();
        let string = copied_string(&site);
        assert_has(&string, &[part]);
        assert_eq!(string.split(' ').filter(|word| !word.starts_with('{')).count(), 36, "{name}");
    }
}

#[test]
fn an_unknown_tile_is_drawn_plain_with_a_warning() {
    let map = "{112} 36 33 23 34 25 4277 26 44 35 48 40 42 29 39 27 43 38 <b> 1 20 47 -1 46 24 0 30 22 86A-0 41";
    let site = Site::with_games(format!("{GAME}map: {map}"));
    let warnings = site.run("build").succeeds().stderr;
    assert_has(&warnings, &["games.txt:5", "unknown tile `4277` is drawn plain", "`<b>`"]);
    let page = site.read("public/games/2025-03-15/index.html");
    assert_has(
        &page,
        &["href=\"#t112\"", "Jord", "Hyperlane 86A0", ">4277</text>", ">&lt;b&gt;</text>"],
    );
    assert!(copied_string(&site).starts_with("{112} 36 33 23 34 25 4277 26"));
    for (map, cause) in [
        ("36 33".to_owned(), "2 entries"),
        ("the one we always use ".repeat(4), "is no map string"),
        ("19 ".repeat(199), "limit of 7 rings"),
        ("19 ".repeat(20) + &"9".repeat(40), "too long"),
    ] {
        Site::with_games(format!("{GAME}map: {map}")).run("check").fails(&["games.txt:5", cause]);
    }
}

#[test]
fn only_homes_are_zeros() {
    let words = words(&case("seven-player-export"));
    let homes: Vec<usize> = (1..=60).filter(|position| words[position - 1] == "0").collect();
    assert_eq!(homes, [22, 25, 37, 49, 52, 55, 58]);
    assert_eq!(words.iter().filter(|word| *word == "-1").count(), 60 - 35 - 7 - 6);
}

#[test]
fn thunders_edge_supplies_the_second_set_of_hyperlanes() {
    let site = case("four-players-with-te");
    let lanes = words(&site).into_iter().filter_map(|word| word.split_once('A')?.0.parse().ok());
    let mut lanes: Vec<u8> = lanes.collect();
    lanes.sort_unstable();
    assert_eq!(lanes, (83..=88).chain(119..=124).collect::<Vec<u8>>());
    assert!(!site.built().page("drafts/d").contains("Borrow"));

    let three = Site::empty().run("draft new d --players A,B,C --sets base,pok,te").succeeds();
    assert_has(&three.stdout, &["119 to 124", "Borrow or print the other 6"]);
}

#[test]
fn hyperlanes_without_rotations_become_the_standard_ones() {
    let site = case("hyperlanes-without-rotation");
    assert_has(&site.run("check --strict").succeeds().stderr, &["missing their rotations"]);
    let lanes = [4, 12, 14, 27, 28, 29].map(|position| words(&site).swap_remove(position - 1));
    assert_eq!(lanes, ["86A0", "88A0", "87A0", "83A0", "85A0", "84A0"]);
}

#[test]
fn a_board_that_is_turned_by_a_seat_is_accepted() {
    // The seat at the top of the pasted map, with its home at 19, comes first.
    let slices = &state(&case("board-turned-one-seat"))["slices"];
    assert_eq!(slices[0]["tiles"].to_string(), "[26,39,28,46,19]");
}

#[test]
fn a_drafts_map_keeps_another_centre_and_its_clashes() {
    let file = case("repair-wrecks-balance").read("content/drafts/d.yaml");
    let site = Site::empty().with("content/drafts/d.yaml", file.replace("\"60 65", "\"{43} 60 65"));
    let words = words(&site);
    assert_eq!(words[0], "{43}");
    assert!(
        words[1..7].iter().all(|tile| !["41", "45", "67", "68", "79", "80"].contains(&&**tile))
    );
}

#[test]
fn zeros_beside_every_players_home_are_unused_cells() {
    let map = "49 27 22 19 37 46 50 30 26 32 33 48 39 42 43 21 28 34 0 0 40 1 41 0 0 0 29 16 31 0 0 0 47 11 20";
    let site = Site::with_games(format!("{GAME}map: {map}")).built();
    assert_eq!(copied_string(&site), map.replace(" 0", " -1") + " -1");
    // The rulebook's board tells them apart, and on no board they get a notice.
    let unnamed = map.replace(" 16 ", " 0 ");
    let site = Site::with_games(format!("{GAME}map: {unnamed}")).built();
    assert!(copied_string(&site).ends_with("41 -1 -1 -1 29 0 31 -1 -1 -1 47 11 20 -1"));
    let site = Site::with_games(format!("{GAME}map: {}", unnamed.replace("34 0", "34 35")));
    assert_has(&site.run("check").succeeds().stderr, &["10 homes for 3 players"]);
}

#[test]
fn a_drafts_unlikely_map_gets_a_notice() {
    let file = case("repair-wrecks-balance")
        .read("content/drafts/d.yaml")
        .replace("\"60 65", "\"{-1} 60 65");
    let said = Site::empty()
        .with("content/drafts/d.yaml", file + "sets: [base]")
        .run("check")
        .succeeds()
        .stderr;
    assert_has(&said, &["no tile in its centre", "not in the draft's sets: 60, 65"]);
}

#[test]
fn a_tile_far_outside_the_board_is_left_out_with_a_notice() {
    let board = "19 20 21 22 23 24 25 26 27 28 29 30 31 32 33 34 35 36 0 37 38 0 39 40 0 41 42 0 43 44 0 45 46 0 47 48";
    for (blanks, end) in [(260, "49"), (140, "82 -1 51"), (900, "")] {
        let site = Site::with_games(format!("{GAME}map: {board} {}{end}", "-1 ".repeat(blanks)));
        let said = site.run("build --strict").succeeds().stderr;
        assert_eq!(said.contains("far outside this map is left out"), !end.is_empty(), "{said}");
        assert_eq!(copied_string(&site), board);
    }
    let crowded = format!("{GAME}map: {board} {}", "49 ".repeat(200));
    Site::with_games(crowded).run("check").fails(&["over the limit of 7 rings"]);
}
