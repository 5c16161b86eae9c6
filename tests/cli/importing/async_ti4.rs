//! AsyncTI4. The keys and values follow the getters of the bot's `GameStatsDashboardPayload`.

use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use super::{import, imported};
use crate::support::*;

/// Noon on 2026-01-01, in UTC.
const NEW_YEAR: i64 = 1_767_268_800;
const DAY: i64 = 86_400;
const FACTIONS: [&str; 6] = [
    "The Federation of Sol",
    "The Council Keleres - Xxcha",
    "The Obsidian",
    "Augers of Ilyxum",
    "Sardakk N'orr",
    "The Winnu",
];
const GROUP: &str = "players: [Ada, Bruno, Cleo, Dario]\n";
const OURS: [(u64, &str); 3] = [(1, "ada"), (2, "Bruno"), (3, "Cleo")];

fn discord(number: u64) -> String {
    (800_000_000_000_000_000 + number).to_string()
}

/// The first player wins. It ends `day` days into the year.
fn game(day: i64, players: &[(u64, &str)]) -> Value {
    let player = |(seat, &(id, name)): (usize, &(u64, &str))| {
        json!({
            "discordUserID": discord(id), "discordUsername": name, "colorActual": "red",
            "factionName": FACTIONS[seat], "score": 10 - seat, "turnOrder": seat, "alliances": [],
            "commandTokens": {"fleet": 3, "strategy": 2, "tactics": 3}, "custodianPoints": 0,
            "objectives": [], "expectedHits": 12.5, "eliminated": false, "teammateIDs": [discord(id)],
        })
    };
    let ended = NEW_YEAR + day * DAY;
    json!({
        "asyncGameID": format!("pbd{day}"), "asyncFunGameName": "", "platform": "asyncti4",
        "isPoK": true, "hexSummary": "18+0+0*b;Bio", "mapString": "{-1} -1 -1 -1 -1 -1 -1",
        "objectives": {"Custom": ["Custodian/Imperial"]}, "modes": ["Normal"], "round": 5,
        "scoreboard": 10, "speaker": "red", "turn": null, "timestamp": ended + 60,
        "setupTimestamp": ended - 30 * DAY, "creationEpochMilliseconds": (ended - 30 * DAY) * 1000,
        "endedTimestamp": ended, "endedEpochMilliseconds": ended * 1000,
        "players": players.iter().enumerate().map(player).collect::<Value>(),
        "winners": [discord(players[0].0)], "completed": true, "homebrew": false,
        "discordantStarsMode": false, "absolMode": false, "frankenGame": false,
        "allianceMode": false, "tiglGame": false,
    })
}

fn group() -> Site {
    Site::empty().with("content/site.yaml", GROUP)
}

#[test]
fn a_finished_game_with_its_story_and_map() {
    let mut one = game(1, &[OURS[0], OURS[1], OURS[2], (9, "Zed # 1")]);
    let ring =
        "D100 D104 D123 19 20 21 22 23 24 25 26 27 28 29 30 31 32 33 01 34 35 92NEW 36 37 96B";
    one["mapString"] = format!("{{112}} {ring}{}", " -1".repeat(11)).into();
    one["asyncFunGameName"] = "Snacks of Mecatol".into();
    one["modes"] = json!(["Thunder's Edge", "Promises, Promises", "Twilight's Fall"]);
    let lists = [
        (
            10,
            json!([
                "Raise a Fleet",
                "Custodian/Imperial",
                "Become a Legend",
                "Subdue the Galaxy",
                "Mine Rare Metals",
                "Support for the Throne (Optional[blue])"
            ]),
        ),
        (2, json!(["Raise a Fleet", "Custodian/Imperial"])),
        (2, json!(["Raise a Fleet", "Throne of the False Emperor"])),
        (0, json!(["Mutiny", "Raise a Fleet"])),
    ];
    for (player, (score, list)) in one["players"].as_array_mut().unwrap().iter_mut().zip(lists) {
        (player["score"], player["objectives"]) = (score.into(), list);
    }
    one["players"][1]["turnOrder"] = 7.into();
    let site = group();
    import(&site, &json!([one])).succeeds();
    let expected = format!(
        "2026-01-02 free-for-all 10 30d
1st Ada 10 Federation of Sol
2nd Cleo 2 Firmament / Obsidian
3rd Bruno 2 Council Keleres
4th \"Zed # 1\" 0 Augurs of Ilyxum
title: Snacks of Mecatol
tags: AsyncTI4, Twilight's Fall, Promises Promises, Thunder's Edge
rounds: 5
map: {{112}} {ring}"
    );
    let text = imported(&site).replace('\u{2060}', "");
    assert!(text.starts_with(&expected), "{text}");
    assert_has(
        &text,
        &[
            "Mine Rare Metals, Support for the Throne, Custodians or Imperial +1, Imperial, Imperial\n",
            "objectives: Cleo: Raise a Fleet, ...\n",
            "1\": Raise a Fleet, Mutiny -1\n",
            "imported: AsyncTI4 pbd1\n",
        ],
    );
    site.write("content/site.yaml", "");
    site.run("build --strict").succeeds();
    assert!(site.path("public/tags/twilights-fall/index.html").exists());
    let is_told = |bytes: &Vec<u8>| String::from_utf8_lossy(bytes).contains(&discord(1));
    assert!(!site.files("public").values().any(is_told));
}

#[test]
fn only_the_groups_games_are_taken() {
    let mut running = game(4, &OURS);
    (running["endedTimestamp"], running["endedEpochMilliseconds"]) = (Value::Null, Value::Null);
    running["completed"] = false.into();
    let all = json!([
        game(5, &[OURS[1], OURS[0], OURS[2], (7, "Xena"), (8, "Yuri"), (9, "Zed")]),
        null,
        game(2, &[(7, "Xena"), (8, "Yuri"), (9, "Zed")]),
        game(3, &[OURS[0], OURS[1], (8, "Yuri")]),
        running,
        game(1, &OURS),
        game(1, &OURS),
    ]);
    let site = group();
    assert_has(
        &import(&site, &all).succeeds().stderr,
        &[
            "4 of 6 plays: 2 with too few of the site's players, 1 logged a second time and 1 unfinished",
            "but not enough, such as `pbd3`",
        ],
    );
    assert_eq!(site.games().len(), 2);
    // The three opponents are on the site now, but their own game is none of the group's.
    assert_has(&import(&site, &all).succeeds().stdout, &["Nothing is new"]);
    assert_has(
        &site.run("import export.json --min-players 2").succeeds().stdout,
        &["Wrote 1 game"],
    );
    site.run("import export.json --game pbd2,pbd77").fails(&["has no game `pbd77`"]);
    site.run("import export.json --game pbd4").fails(&["`pbd4` is left out: it is not finished"]);
    site.run("import export.json --game PBD2").succeeds();
    assert_eq!(site.games()[1], "2026-01-03 1Xena 2Yuri 3Zed");
}

#[test]
fn an_account_is_followed_through_its_names() {
    let site = group();
    let renamed = [(1, "Queen of Sol"), (2, "bb"), (3, "Cleo"), (9, "Zorro")];
    let first = json!([game(2, &renamed), game(1, &[OURS[0], OURS[1], OURS[2], (9, "Zed")])]);
    import(&site, &first).succeeds();
    // This file has none of the earlier games, and a stranger has taken Ada's name.
    let later = [(5, "Ada"), (1, "x"), (2, "y"), (3, "z"), (9, "Zed again")];
    import(&site, &json!([game(3, &later)])).succeeds();
    assert_has(&imported(&site), &["1st \"Ada 0005\" 10", "2nd Ada 9"]);
    assert_eq!(
        site.games(),
        [
            "2026-01-02 1Ada 2Bruno 3Cleo 4Zorro",
            "2026-01-03 1Ada 2Bruno 3Cleo 4Zorro",
            "2026-01-04 1Ada 2Ada 3Bruno 4Cleo 5Zorro"
        ]
    );
}

#[test]
fn namesakes_are_never_guessed_between() {
    let site = group();
    let all = json!([game(1, &OURS), game(2, &[(5, "Ada"), OURS[1], OURS[2]])]);
    import(&site, &all).fails(&[
        "several Discord accounts could be `Ada`",
        &format!("--name \"{}=Ada\"", discord(5)),
    ]);
    site.run(&format!("import export.json --name {}=Ada", discord(5))).succeeds();
    assert_eq!(site.games(), ["2026-01-03 1Ada 2Bruno 3Cleo"]);
}

#[test]
fn an_alliance_wins_together() {
    let six = [OURS[0], OURS[1], OURS[2], (4, "Dario"), (5, "Elin"), (6, "Farid")];
    for (seats, are_teammates, places) in [
        (4, false, "1Ada 1Cleo 2Bruno 2Dario"),
        (6, false, "1Ada 1Cleo 2Bruno 3Dario 4Elin 5Farid"),
        (6, true, "1Ada 1Cleo 2Bruno 2Elin 3Dario 3Farid"),
    ] {
        let mut one = game(1, &six[..seats]);
        one["allianceMode"] = true.into();
        one["winners"] = json!([discord(1), discord(1), discord(3)]);
        for (seat, mate) in [3, 5, 1, 6, 2, 4].into_iter().enumerate().filter(|_| are_teammates) {
            one["players"][seat]["teammateIDs"].as_array_mut().unwrap().push(discord(mate).into());
        }
        let site = group();
        let said = import(&site, &json!([one])).succeeds().stderr;
        assert_eq!(site.games(), [format!("2026-01-02 {places}")]);
        assert_eq!(said.contains("who the losing teams were"), seats == 6 && !are_teammates);
        assert_has(&imported(&site), &["teams 10", "tags: AsyncTI4, Alliance\n"]);
    }
}

/// Longer than the limit of other exports, and than the window that it is read through.
#[test]
fn a_long_file_is_read_in_pieces() {
    let mut filler = game(9, &[(7, "Xena"), (8, "Yuri")]);
    filler["hexSummary"] = "x".repeat(1_100_000).into();
    let filler = vec![filler.to_string(); 16].join(",\n");
    let [first, middle, last] = [1, 2, 3].map(|day| game(day, &OURS));
    let site = group()
        .with("export.json", format!("\u{feff}[{last},{filler},{first},{filler},{middle}]\n"));
    assert_has(&site.run("import export.json").succeeds().stderr, &["32 of 35"]);
    assert_eq!(site.games().len(), 3);
}

#[test]
fn a_damaged_file_writes_nothing() {
    let whole = json!([game(1, &OURS), game(2, &OURS)]).to_string();
    let (site, between) = (group(), whole.find("},{\"asyncGameID").unwrap());
    for end in [1, 50, between + 1, between + 2, between + 90, whole.len() - 1] {
        site.write("export.json", &whole[..end]);
        site.run("import export.json").fails(&["damaged or cut short"]);
    }
    for (export, message) in [
        (format!("{whole}{whole}"), "damaged"),
        (whole.replace("\"score\":9", "\"score\":\"many\""), "damaged"),
        (whole.replace("hexSummary", &"x".repeat(5 << 20)), "over the limit of 4 MB"),
        (r#"[{"name": "Ada"}]"#.into(), "not an export"),
        ("[]".into(), "no finished game"),
    ] {
        site.write("export.json", export);
        site.run("import export.json").fails(&[message]);
    }
    assert!(!site.path("content/games").exists());
}

/// Four members and four strangers, who all change their names, in a file in any order.
#[test]
fn random_files_give_the_games_with_three_members() {
    const MEMBERS: [&str; 4] = ["Ada", "Bruno", "Cleo", "Dario"];
    for seed in 0..6 {
        let mut dice = ChaCha8Rng::seed_from_u64(seed);
        // Only the last game has the names that the site knows.
        let last: Vec<(u64, &str)> = (0..).zip(MEMBERS).collect();
        let (mut games, mut expected) = (vec![game(29, &last)], Vec::new());
        for day in 0..20 {
            let mut ids: Vec<u64> = (0..8).collect();
            ids.shuffle(&mut dice);
            ids.truncate(dice.random_range(3..=6));
            let names: Vec<String> = ids.iter().map(|id| format!("Stranger {id}/{day}")).collect();
            let seats: Vec<_> = ids.iter().copied().zip(names.iter().map(String::as_str)).collect();
            games.push(game(day, &seats));
            if ids.iter().filter(|&&id| id < 4).count() >= 3 {
                let name = |id: u64| MEMBERS.get(id as usize).unwrap_or(&"Stranger");
                let places =
                    ids.iter().zip(1..).map(|(&id, place)| format!(" {place}{}", name(id)));
                expected.push(format!("2026-01-{:02}{}", day + 1, places.collect::<String>()));
            }
        }
        expected.push("2026-01-30 1Ada 2Bruno 3Cleo 4Dario".into());
        games.shuffle(&mut dice);
        let site = group().with("export.json", serde_json::to_string_pretty(&games).unwrap());
        site.run("import export.json").succeeds();
        assert_eq!(site.games(), expected, "{seed}");
        assert!(expected.len() > 2 && names(&site.stats()).len() <= 8, "{seed}");
    }
}

#[test]
fn a_moment_before_the_game_existed_is_no_date() {
    let mut one = game(1, &OURS);
    one["endedEpochMilliseconds"] = one["endedTimestamp"].clone();
    let site = group();
    import(&site, &json!([one])).succeeds();
    assert!(imported(&site).starts_with("2026-01-02 "));
}
