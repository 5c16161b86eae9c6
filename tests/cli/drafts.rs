//! Drafts through their commands and files.

use serde_json::{Value, json};

use crate::support::*;

const FILE: &str = "content/drafts/d.yaml";

fn draft(yaml: impl AsRef<[u8]>) -> Site {
    Site::empty().with(FILE, yaml)
}

fn state(site: &Site) -> Value {
    site.run("draft show d --json").json()
}

fn of_slices(state: &Value, key: &str) -> Value {
    state["slices"].as_array().unwrap().iter().map(|slice| slice[key].clone()).collect()
}

/// The real draft, up to a turn.
fn played(turns: usize) -> String {
    let text = text_fixture("drafts/played.yaml");
    let lines: Vec<&str> = text.lines().collect();
    lines[..lines.len() - 18 + turns].join("\n") + "\n"
}

fn play_out(site: &Site) {
    while let Some(turn) = state(site)["turn"].as_object() {
        let first = |kind: &str| {
            turn[&format!("legal_{kind}s")].get(0).map(|choice| choice.to_string().replace('"', ""))
        };
        let mut arguments = Vec::new();
        let take = ["faction", "slice", "position"]
            .into_iter()
            .find_map(|kind| Some((kind, first(kind)?)));
        arguments.extend(take.iter().map(|(kind, choice)| format!("--{kind}={choice}")));
        if take.is_none_or(|(kind, _)| kind != "faction") {
            arguments.extend(first("ban").map(|faction| format!("--ban={faction}")));
        }
        site.run_with("draft pick d", &arguments.iter().map(String::as_str).collect::<Vec<_>>())
            .succeeds();
    }
}

#[test]
fn the_reference_drafts_give_their_expected_maps() {
    let expected: Value = serde_json::from_slice(&fixture("drafts/expected.json")).unwrap();
    let finished = state(&draft(played(18)));
    assert_eq!(of_slices(&finished, "value"), expected["played"]["values"]);
    assert_eq!((&finished["map"], &finished["turn"]), (&expected["played"]["map"], &Value::Null));

    let pasted = state(&draft(fixture("drafts/pasted.yaml")));
    assert_eq!(of_slices(&pasted, "tiles"), expected["pasted"]["slices"]);
    assert_eq!(of_slices(&pasted, "value"), expected["pasted"]["values"]);
    assert_eq!(pasted["map"], Value::Null);
}

#[test]
fn show_gives_text_and_the_spreadsheets_csv() {
    let site = draft(played(7));
    insta::assert_snapshot!(site.run("draft show d").succeeds().stdout);
    let csv = site.run("draft show d --csv").succeeds().stdout;
    let lines: Vec<&str> = csv.lines().collect();
    assert_eq!(
        lines[..19].join("|"),
        "Ada S|Bruno|Cleo|Dario|Ada B|Elin|Elin|Ada B|Dario|Cleo|Bruno|Ada S|Elin|Ada B|Dario|Cleo|Bruno|Ada S|"
    );
    assert_eq!((lines[21], lines.len()), ("Yssaril Tribes,Arborec,Nomad,Council Keleres,", 25));
}

#[test]
fn new_pins_what_a_bare_seed_draws_and_the_page_still_explains_it() {
    let site = Site::empty();
    site.run("draft new d --players Ada,Bruno,Cleo,Dario,Elin,Farid --seed 2026").succeeds();
    assert_has(&site.read(FILE), &["order:", "groups:", "slices:"]);
    let drawn = state(&site);
    assert_eq!(drawn, state(&draft(format!("{SIX}seed: 2026"))));
    assert_eq!(
        drawn["groups"]
            .as_array()
            .unwrap()
            .iter()
            .map(|g| g.as_array().unwrap().len())
            .collect::<Vec<_>>(),
        [5, 4, 4, 4, 4, 4]
    );
    site.run("draft new D --players A,B,C").fails(&["already a draft"]);
    site.run("draft new ../x --players A,B,C").fails(&["cannot name"]);
    assert_has(
        &site.built().page("drafts/d"),
        &[
            "seed 2026",
            "all 720 possible seatings",
            "Slice 4 gives tile 68 (Everra, nebula): value 11.5 → 8.5",
        ],
    );
}

#[test]
fn every_board_and_format_plays_to_a_map() {
    for (players, settings, lanes, length) in [
        (3, "", 18, 36),
        (5, "--format milty --ban-round", 6, 36),
        (7, "--format milty --repairs", 6, 60),
    ] {
        let site = Site::empty();
        site.run(&format!(
            "draft new d --seed 3 --players {} {settings}",
            &"A,B,C,D,E,F,G"[..2 * players - 1]
        ))
        .succeeds();
        play_out(&site);
        let map = state(&site)["map"].as_str().unwrap().to_owned();
        assert_eq!(
            (map.split(' ').count(), map.matches(['A', 'B']).count()),
            (length, lanes),
            "{map}"
        );
        let site = site.built();
        assert_eq!(site.page("drafts/d").contains("needs 18 hyperlane tiles"), players == 3);
        assert_eq!(site.read("public/drafts/d/map.svg").matches("<title>Hyperlane").count(), lanes);
    }
}

#[test]
fn an_illegal_pick_names_the_turn_the_rule_and_what_is_legal() {
    for (turns, pick, rule) in [
        (0, "--slice 1", "turn 1 (Ada S): taking a slice requires a ban"),
        (0, "--slice 7 --ban Winnu", "there is no slice 7"),
        (0, "--position 0 --ban Winnu", "there is no position 0"),
        (0, "--faction Winnu --ban Nomad", "no ban goes with taking a faction"),
        (0, "--faction Bastion", "Last Bastion is not in this draft"),
        (0, "--faction Winnu --player Bruno", "it is Ada S's turn, not Bruno's"),
        (1, "--slice 5 --ban Nomad", "slice 5 was taken by Ada S on turn 1"),
        (1, "--faction Winnu", "Winnu was banned by Ada S on turn 1"),
        (4, "--faction Muaat", "the group of Embers of Muaat was closed by Dario on turn 4"),
        (6, "--faction Nomad", "Elin already has a faction"),
        (14, "--slice 4 --ban Yin", "no faction is left to ban"),
    ] {
        let site = draft(played(turns));
        site.run(&format!("draft pick d {pick}")).fails(&[rule, "can choose from"]);
        assert_eq!(site.read(FILE), played(turns));
    }
    draft(played(18)).run("draft pick d --slice 1").fails(&["the draft is over"]);
    let last = draft("players: [A, B, C]\nseed: 1\ngroups: [[Sol], [Yin, Nomad], [Winnu]]");
    last.run("draft pick d --slice 1 --ban Sol")
        .fails(&["last faction in its group", "bans: Yin Brotherhood, Nomad"]);
}

#[test]
fn a_pick_typed_into_the_file_is_refused_at_its_line_and_can_be_undone() {
    let site = draft(played(1) + "  - {player: Bruno, slice: 5, ban: Nomad}\n");
    site.run("check").fails(&["d.yaml:21", "turn 2 (Bruno)", "slices: 1, 2, 3, 4, 6"]);
    site.run("draft undo d").succeeds();
    assert_eq!(site.read(FILE), played(1));
}

#[test]
fn pick_and_undo_keep_comments_and_line_ends() {
    let before = format!(
        "\u{feff}# ours\n{}  # Bruno is thinking\nnotes: 'Bring snacks' # please\n",
        played(1)
    )
    .replace('\n', "\r\n");
    let site = draft(&before);
    assert_has(
        &site.run("draft pick d --slice 1 --ban arborec").succeeds().stdout,
        &["Bruno took slice 1 and banned Arborec.", "Turn 3 of 18: Cleo"],
    );
    assert_eq!(
        site.read(FILE),
        before.replace("Winnu}\r\n", "Winnu}\r\n  - {player: Bruno, slice: 1, ban: Arborec}\r\n")
    );
    site.run("draft undo d").succeeds();
    assert_eq!(site.read(FILE), before);
    site.run("draft undo d").succeeds();
    site.run("draft undo d").fails(&["no pick to undo"]);
    site.run("draft undo e").fails(&["no draft called `e`"]);
}

#[test]
fn picks_at_the_same_moment_are_all_kept() {
    let site = draft(format!("{SIX}seed: 1\nformat: milty"));
    let start = |slice: u32| {
        site.command(&["draft", "pick", "d", "--slice", &slice.to_string()])
            .stdout(std::process::Stdio::null())
            .spawn()
            .unwrap()
    };
    for mut pick in [1, 2, 3, 4, 5, 6].map(start) {
        assert!(pick.wait().unwrap().success());
    }
    let mut slices: Vec<u64> = state(&site)["picks"]
        .as_array()
        .unwrap()
        .iter()
        .map(|pick| pick["slice"].as_u64().unwrap())
        .collect();
    slices.sort_unstable();
    assert_eq!(slices, [1, 2, 3, 4, 5, 6]);
}

#[test]
fn a_link_is_recorded_only_if_it_is_whole_legal_and_agrees() {
    let page = draft(played(0)).built().read("public/drafts/d/index.html");
    let draw = &page.split("\"draw\":\"").nth(1).unwrap()[..8];
    let link = |draw: &str, picks: &str| {
        let body = format!("{draw}.{picks}");
        let hash = body
            .bytes()
            .fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(16_777_619));
        format!("draft pick d --link https://example.org/drafts/d/#picks={body}.{:06x}", hash >> 8)
    };
    let (site, good) = (draft(played(1)), link(draw, "s5b3-s1b10-s3b8"));
    for (line, cause) in [
        (good[..good.len() - 9].to_owned(), "cut short"),
        ("draft pick d --link https://example.org/drafts/d/".into(), "no picks"),
        (link("00000000", "s5b3"), "another draw"),
        (link(draw, "s5b3-s5b10"), "turn 2 (Bruno): slice 5 was taken"),
        (link(draw, "s4b3-s1b10"), "at odds with the recorded picks: on turn 1"),
    ] {
        site.run(&line).fails(&[cause]);
        assert_eq!(site.read(FILE), played(1));
    }
    site.run(&good).succeeds();
    assert_has(&site.run(&good).succeeds().stdout, &["already recorded"]);
    assert_eq!(site.read(FILE), played(3));
}

#[test]
fn faulty_drafts_get_clear_errors() {
    let pasted = text_fixture("drafts/pasted.yaml");
    let seeded = |more: &str| format!("{SIX}seed: 1\n{more}");
    for (yaml, parts) in [
        (
            pasted.replace("71 26", "171 37"),
            &["d.yaml:4", "unknown tile `171`", "tile 37 is in the map twice"][..],
        ),
        (pasted.replace(" 42 28", " 42"), &["35 entries"]),
        (pasted.replace("71 26", "0 26"), &["position 1 is 0"]),
        (pasted.replace(", Farid", ""), &["does not fit the board for 5 players"]),
        (pasted.clone() + "exclude_tiles: [71]", &["tile 71 is excluded"]),
        (pasted.replace("Farid", "Ada"), &["the player `Ada` is listed twice"]),
        (seeded("map: https://keeganw.github.io/ti4/?settings=T6"), &["holds no tiles", "copy"]),
        (SIX.into(), &["no `seed`"]),
        ("players: [A, B]\nseed: 1".into(), &["2 players", "3 to 8"]),
        (seeded("faction_sets: [te]"), &["too few factions: 6 are needed, but the pool has 5"]),
        (seeded("order: [Ada, Bruon]"), &["did you mean `Bruno`", "leaves out"]),
        (
            played(0).replace("19, 27, 32", "18, 25"),
            &["tile 25 is listed twice", "tile 18 cannot", "4 tiles, not 5"],
        ),
        (played(0) + "exclude_factions: [Keleres - Mentak]", &["Council Keleres is excluded"]),
        (
            seeded("sets: [base]\nformat: milty"),
            &["7 slices are wanted", "allow only 5", "add a set"],
        ),
        (
            "players: [A, B, C, D, E, F, G, H]\nseed: 1\nsets: [base, te]".into(),
            &["8 players need Prophecy of Kings", "add pok"],
        ),
        (seeded("format: milty\nmilty: {min_influence: 12}"), &["`min_influence` is 12", "loosen"]),
        (seeded("sets: base\nexclude_tiles: 46 47"), &["need 12 red tiles, but the pool has 10"]),
    ] {
        draft(yaml).run("check").fails(parts);
    }
}

#[test]
fn pool_settings_decide_what_is_offered() {
    let site = Site::empty().with("content/site.yaml", "factions: [Void Born]");
    let pool = "--tile-sets base,te --faction-sets ds,site --include-factions Sol --exclude-factions augurs --exclude-tiles 19,97";
    site.run(&format!("draft new d --players A,B,C,D --seed 5 {pool}")).succeeds();
    let state = state(&site);
    let factions: Vec<&Value> = state["groups"]
        .as_array()
        .unwrap()
        .iter()
        .flat_map(|group| group.as_array().unwrap())
        .collect();
    assert_eq!(factions.len(), 35);
    assert!(
        factions.contains(&&json!("Void Born")) && factions.contains(&&json!("Federation of Sol"))
    );
    site.run("draft pick d --faction Augurs").fails(&["not in this draft"]);
    let tiles: Vec<Vec<u8>> = serde_json::from_value(of_slices(&state, "tiles")).unwrap();
    assert!(tiles.concat().iter().all(|tile| matches!(tile, 20..=50 | 98..)));
}

#[test]
fn a_map_that_cannot_be_repaired_is_never_called_legal() {
    // One slice has the richest tiles, and all the others hold next to nothing to give back.
    let rich = draft(format!(
        "players: [A, B, C]\nseed: 1\nmap: {}",
        "46 0 47 0 48 0 49 0 37 0 50 0 77 0 78 0 39 0 0 40 0 0 0 41 0 42 0 0 0 43 0 44 0 0 0 45"
            .replacen("46", "69", 1)
    ));
    assert_has(
        &rich.run("check").succeeds().stderr,
        &["breaks the draft's rules", "the spread is", "69"],
    );
    assert_has(&rich.built().page("drafts/d"), &["This map breaks the draft's rules"]);

    let anomalies = "41,42,43,44,45|67,68,79,80,113|114,115,116,117,19";
    let site = Site::empty();
    site.run(&format!("draft new d --players A,B,C --seed 1 --slices {anomalies} --exclude-tiles 46,47,48,49,50,77,78")).succeeds();
    play_out(&site);
    assert_has(&state(&site)["problems"].to_string(), &["are adjacent anomalies"]);
    assert_has(
        &site.built().read("public/drafts/d/index.html"),
        &["href=\"#clash\"", "are adjacent anomalies"],
    );
}

#[test]
fn a_finished_draft_finds_its_game_unless_the_game_says_otherwise() {
    let game = "2025-03-15 ffa 10\n1st Cleo 10 Naalu\n2nd Elin 9 Saar\n3rd Ada S 8 Yssaril\n4th Bruno 7 Xxcha\n5th Dario 6 Titans\n6th Ada B 5 Yin\n";
    let is_linked = |games: String| {
        let site = draft(played(18)).with("content/games.txt", games).built();
        assert_links_work(&site, "public");
        for page in ["players/cleo", "factions/clan-of-saar"] {
            assert_has(&site.read(&format!("public/{page}/index.html")), &["drafts/d/index.html"]);
        }
        let links = [("drafts/d", "games/2025-03-15--"), ("games/2025-03-15", "drafts/d/")];
        links.map(|(page, link)| site.read(&format!("public/{page}/index.html")).contains(link))
    };
    assert_eq!(is_linked(game.into()), [true, true]);
    assert_eq!(is_linked(format!("{game}draft: none")), [false, false]);
    assert_eq!(is_linked(game.replace("Yin", "Sol")), [false, false]);
    assert_eq!(is_linked(game.replace("Yin", "Sol") + "draft: d"), [true, true]);
    Site::with_games(format!("{game}draft: gone"))
        .run("check")
        .fails(&["games.txt:8", "no draft called `gone`"]);
}
