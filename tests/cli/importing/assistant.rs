//! TI Assistant. The shapes follow its download route and the handlers that write its log.

use serde_json::{Value, json};

use super::{import, imported};
use crate::support::*;

const SOL: &str = "Federation of Sol";
const YIN: &str = "Yin Brotherhood";
const SAAR: &str = "Clan of Saar";

/// A TI Assistant export of a game to 4, from its entries, oldest first.
fn tracked(entries: &[(&str, Value)]) -> Value {
    let seats = [(SOL, "Ada"), (YIN, "Bo #2"), (SAAR, "Cleo")]
        .map(|(id, name)| json!({"id": id, "playerName": name}));
    let entry = |(index, (action, event)): (usize, &(&str, Value))| json!({"timestampMillis": 1_742_000_000_000 + index, "data": {"action": action, "event": event}});
    json!({
        "data": {"factions": seats, "speaker": 1, "options": {"victory-points": 4}},
        "timers": {"game": 3725},
        "actionLog": entries.iter().enumerate().rev().map(entry).collect::<Value>(),
    })
}

fn leave(phase: &str) -> (&'static str, Value) {
    ("ADVANCE_PHASE", json!({"state": {"phase": phase}}))
}

fn card(faction: &str, card: &str) -> (&'static str, Value) {
    ("ASSIGN_STRATEGY_CARD", json!({"assignedTo": faction, "id": card}))
}

fn score(faction: &str, objective: &str) -> (&'static str, Value) {
    ("SCORE_OBJECTIVE", json!({"faction": faction, "objective": objective}))
}

fn agenda(name: &str, outcome: &str) -> (&'static str, Value) {
    ("RESOLVE_AGENDA", json!({"agenda": name, "target": outcome}))
}

fn whole_game() -> Vec<(&'static str, Value)> {
    vec![
        card(YIN, "Imperial"),
        card(SAAR, "Leadership"),
        card(SOL, "Trade"),
        ("SWAP_STRATEGY_CARDS", json!({"cardOne": "Trade", "cardTwo": "Imperial"})),
        leave("STRATEGY"),
        ("CLAIM_PLANET", json!({"faction": SOL, "planet": "Mecatol Rex"})),
        ("SELECT_ACTION", json!({"action": "Imperial"})),
        score(YIN, "Raise a Fleet"),
        leave("AGENDA"),
        card(YIN, "Warfare"),
        card(SAAR, "Politics"),
        card(SOL, "Imperial"),
        leave("STRATEGY"),
        ("CLAIM_PLANET", json!({"faction": SAAR, "planet": "Mecatol Rex", "prevOwner": SOL})),
        ("SELECT_ACTION", json!({"action": "Imperial"})),
        score(SAAR, "Support for the Throne"),
        score(SOL, "Subdue the Galaxy"),
    ]
}

#[test]
fn a_tracked_game_becomes_a_games_file() {
    let site = Site::empty();
    let printed = import(&site, &tracked(&whole_game())).succeeds().stdout;
    let text = imported(&site);
    // Cleo is ahead of Bo by initiative, though behind in speaker order.
    let expected = "2025-03-15 free-for-all 4 1h02m
1st Ada 4 Federation of Sol
2nd Cleo 1 Clan of Saar
3rd \"Bo #2\" 1 Yin Brotherhood
rounds: 2
seats: \"Bo #2\", Cleo, Ada
scores: Ada: 2 4
scores: Cleo: 0 1
scores: \"Bo #2\": 1 1
objectives: Ada: Custodians R1, Imperial R1, Subdue the Galaxy R2
objectives: Cleo: Support for the Throne R2
objectives: \"Bo #2\": Raise a Fleet R1
cards: Ada: Imperial, Imperial
cards: Cleo: Leadership, Politics
cards: \"Bo #2\": Trade, Warfare
imported: TI Assistant ";
    assert!(text.starts_with(expected) && printed.starts_with(&text), "{text}");
    site.run("check --strict").succeeds();
}

#[test]
fn points_that_have_no_entry_of_their_own() {
    let relic =
        |action, faction: &str, relic: &str| (action, json!({"faction": faction, "relic": relic}));
    let vote =
        |faction: &str, target: &str| ("CAST_VOTES", json!({"faction": faction, "target": target}));
    let rider = |outcome: &str| {
        ("PLAY_RIDER", json!({"rider": "Imperial Rider", "faction": YIN, "outcome": outcome}))
    };
    let styx = |faction: &str| ("CLAIM_PLANET", json!({"faction": faction, "planet": "Styx"}));
    let shard = "Shard of the Throne";
    // Bo and Cleo start on 1 and 0. Each case gives what they end on.
    let cases = [
        (vec![vote(YIN, "For"), vote(SAAR, "Against"), agenda("Mutiny", "For")], [2, 0]),
        (vec![vote(YIN, "For"), vote(SAAR, "For"), agenda("Mutiny", "Against")], [0, 0]),
        (vec![agenda("Seed of an Empire", "For")], [2, 0]),
        (
            vec![
                ("SELECT_SUB_AGENDA", json!({"subAgenda": "Political Censure"})),
                agenda("Covert Legislation", SAAR),
            ],
            [1, 1],
        ),
        (
            vec![
                agenda("Political Censure", SAAR),
                agenda("Judicial Abolishment", "Political Censure"),
            ],
            [1, 0],
        ),
        (
            vec![rider("For"), agenda("Arms Reduction", "For"), agenda("Wormhole Research", "For")],
            [2, 0],
        ),
        (vec![rider("For"), agenda("Arms Reduction", "Against")], [1, 0]),
        (
            vec![
                relic("GAIN_RELIC", YIN, shard),
                relic("LOSE_RELIC", YIN, shard),
                relic("GAIN_RELIC", SAAR, shard),
            ],
            [1, 1],
        ),
        (
            vec![
                relic("GAIN_RELIC", SAAR, "The Crown of Emphidia"),
                ("PLAY_RELIC", json!({"relic": "The Crown of Emphidia"})),
            ],
            [1, 1],
        ),
        (vec![styx(YIN), leave("AGENDA"), styx(SAAR)], [1, 1]),
        (
            vec![
                ("MANUAL_VP_UPDATE", json!({"faction": SAAR, "vps": 2})),
                score(YIN, "Raise a Fleet"),
            ],
            [1, 2],
        ),
        (vec![("PLAY_COMPONENT", json!({"name": "Total War", "factionId": SAAR}))], [1, 1]),
        (
            vec![("UNSCORE_OBJECTIVE", json!({"faction": YIN, "objective": "Raise a Fleet"}))],
            [0, 0],
        ),
    ];
    for (entries, [bo, cleo]) in cases {
        let win = vec![score(SOL, "Subdue the Galaxy"), score(SOL, "Become a Legend")];
        let site = Site::empty();
        import(&site, &tracked(&[vec![score(YIN, "Raise a Fleet")], entries, win].concat()))
            .succeeds();
        assert_has(&imported(&site), &[&format!("#2\" {bo} Yin"), &format!("Cleo {cleo} Clan")]);
        site.run("check --strict").succeeds();
    }
}

/// Leaving a phase copies every faction into the log.
fn leave_setup(speaker: &str, partners: &[(&str, &str)]) -> (&'static str, Value) {
    let both_ways = partners.iter().flat_map(|&(one, other)| [(one, other), (other, one)]);
    let faction = |(id, partner): (&str, &str)| {
        (id.to_owned(), json!({"id": id, "alliancePartner": partner, "commandCounters": 8}))
    };
    let factions: Value = both_ways.map(faction).collect();
    let state = json!({"speaker": speaker, "phase": "SETUP", "round": 1, "paused": false});
    ("ADVANCE_PHASE", json!({"skipAgenda": false, "factions": factions, "state": state}))
}

fn with_obsidian(mut export: Value) -> Value {
    let seats = export["data"]["factions"].as_array_mut().unwrap();
    seats.push(json!({"color": "Purple", "id": "Obsidian", "playerName": "Dario"}));
    export
}

#[test]
fn an_alliance_wins_together() {
    let entries = [
        leave_setup(SOL, &[(SOL, SAAR), (YIN, "Firmament")]),
        score(SOL, "Subdue the Galaxy"),
        score(SAAR, "Become a Legend"),
        score(YIN, "Become a Legend"),
    ];
    let alliance = |entries| {
        let mut export = with_obsidian(tracked(entries));
        export["data"]["options"]["game-variant"] = "alliance-combined".into();
        export
    };
    let site = Site::empty();
    import(&site, &alliance(&entries[1..])).fails(&["its log names no partner for Ada"]);
    import(&site, &alliance(&entries)).succeeds();
    assert_eq!(site.games(), ["2025-03-15 1Ada 1Cleo 2Bo 2Dario"]);
}

/// The app names as speaker the first to pick of those factions that still exist: here the second.
#[test]
fn the_firmament_stays_first_speaker_as_the_obsidian() {
    let mut export = with_obsidian(tracked(&[
        leave_setup("Firmament", &[]),
        ("PLAY_COMPONENT", json!({"name": "Puppets of the Blade", "factionId": "Firmament"})),
        score("Obsidian", "Subdue the Galaxy"),
        score("Obsidian", "Become a Legend"),
    ]));
    export["data"]["speaker"] = 0.into();
    let site = Site::empty();
    import(&site, &export).succeeds();
    assert_has(&imported(&site), &["1st Dario 4 Firmament", "seats: Dario, Ada, \"Bo #2\", Cleo"]);
}

#[test]
fn a_game_is_dated_by_when_it_was_played() {
    const HOUR: i64 = 3_600_000;
    // Set up on the 12th, played from 20:00 UTC on the 14th into the night, and closed on the 17th.
    let (mut export, start) = (tracked(&whole_game()), 1_741_982_400_000);
    let log = export["actionLog"].as_array_mut().unwrap();
    let last = log.len() as i64 - 1;
    for (entry, index) in log.iter_mut().rev().zip(0..) {
        let days = if index == 0 { -2 } else { 2 * i64::from(index == last) };
        entry["timestampMillis"] = (start + index * HOUR / 2 + days * 24 * HOUR).into();
    }
    for (zone, options, date) in [
        ("UTC", "", "2025-03-14"),
        ("America/Chicago", "", "2025-03-14"),
        ("Australia/Sydney", "", "2025-03-15"),
        ("UTC", "--date=2025-03-01", "2025-03-01"),
    ] {
        let site = Site::empty().with("export.json", export.to_string());
        let mut command = site.command(&["import", "export.json"]);
        let said = command.args(options.split_terminator(' ')).env("TZ", zone).output().unwrap();
        assert!(imported(&site).starts_with(date), "{zone}");
        assert_eq!(String::from_utf8_lossy(&said.stderr).contains("--date"), options.is_empty());
    }
}

#[test]
fn the_book_of_latvinia() {
    let book = |faction: &str| {
        ("PLAY_COMPONENT", json!({"name": "Book of Latvinia", "factionId": faction}))
    };
    let mut failed = book(YIN);
    failed.1["prevFaction"] = SOL.into();
    let three =
        |faction| vec![score(faction, "Subdue the Galaxy"), score(faction, "Raise a Fleet")];
    let fourth = || score(SOL, "Corner the Market");
    // Ada is on 3. Each case gives Bo's points, and whether they are in doubt.
    for (entries, bo, is_in_doubt) in [
        (vec![book(SOL)], 0, false),
        ([three(YIN), vec![book(YIN), fourth()]].concat(), 3, false),
        (vec![failed, fourth()], 0, false),
        (vec![book(YIN), fourth()], 1, true),
    ] {
        let site = Site::empty();
        let said = import(&site, &tracked(&[three(SOL), entries].concat())).succeeds();
        assert_has(&imported(&site), &["1st Ada 4 ", &format!("#2\" {bo} Yin")]);
        assert_eq!(said.stderr.contains("Book of Latvinia counts as a point"), is_in_doubt);
        site.run("check --strict").succeeds();
    }
}

#[test]
fn a_game_is_never_added_twice() {
    let (site, mut entries) = (Site::empty(), whole_game());
    import(&site, &tracked(&entries)).succeeds();
    let (name, text) = (site.files("content/games").into_keys().next().unwrap(), imported(&site));
    std::fs::remove_file(site.path(&format!("content/games/{name}"))).unwrap();
    site.write(
        "content/games/moved.txt",
        text.replace("2025-03-15", "2025-02-02").replace("Cleo", "Clio"),
    );
    entries.push(("END_GAME", json!({})));
    assert_has(
        &import(&site, &tracked(&entries)).succeeds().stdout,
        &["Already on the site", "moved.txt:1"],
    );

    let typed = "2025-03-14 ffa 10\n1st A 10 Sol\n2nd B 7 Yin\n3rd C 7 Saar";
    site.write("content/games/moved.txt", typed);
    assert_has(&import(&site, &tracked(&entries)).succeeds().stdout, &["Nothing is new"]);
    assert_eq!(site.games().len(), 1);
    site.write("content/games/moved.txt", typed.replace("10 Sol", "10 Winnu"));
    assert_has(&site.run("import export.json --dry-run").succeeds().stdout, &["would add 1 game"]);
    assert_eq!(site.games().len(), 1);
}

#[test]
fn players_are_named_on_the_command_line() {
    let (site, mut export) = (Site::empty(), tracked(&whole_game()));
    export["data"]["factions"][0]["playerName"] = Value::Null;
    import(&site, &export).fails(&["who played Sol", "--name \"Sol=NAME\""]);
    site.run("import export.json --name sol=Alma --name cleo=Clara").succeeds();
    assert_eq!(site.games(), ["2025-03-15 1Alma 2Clara 3Bo"]);
}

#[test]
fn what_cannot_be_trusted_writes_nothing() {
    let with =
        |more: &[(&'static str, Value)]| tracked(&[&whole_game(), more].concat()).to_string();
    let whole = with(&[]);
    for (export, message) in [
        (
            tracked(&whole_game()[..9]).to_string(),
            "in round 2, the scores are Ada 2, Bo #2 1, Cleo 0",
        ),
        (tracked(&[]).to_string(), "deletes a log 30 days after"),
        (json!({"data": {}, "timers": {}, "actionLog": []}).to_string(), "it has expired"),
        (
            with(&[("MANUAL_VP_UPDATE", json!({"faction": YIN, "vps": 3}))]),
            "several reach the goal of 4",
        ),
        (with(&[score(YIN, "Our Own")]), "what `Our Own` is worth is not known"),
        (with(&[("STEAL", json!({"vps": 1}))]), "the entry `STEAL` may change points"),
        (with(&[score("Winnu", "Raise a Fleet")]), "`Winnu` is in its log but has no seat"),
        (whole.replace("\"speaker\":1", "\"speaker\":7"), "damaged"),
        (whole.replace("Cleo", "Ada"), "twice"),
        (whole[..whole.len() / 2].to_owned(), "damaged or cut short"),
        (GAME.to_owned(), "not an export from TI Assistant"),
        (" ".repeat(33 << 20), "over the limit of 32 MB"),
    ] {
        let site = Site::empty().with("export.json", export);
        site.run("import export.json").fails(&[message]);
        assert_eq!(site.files("").len(), 1, "{message}");
    }
}

#[test]
#[ignore = "needs real exports in TI4SITE_LEAGUES"]
fn real_exports_give_their_expected_figures() {
    let expected: Value = serde_json::from_str(&real_league("ti-assistant/expected.json")).unwrap();
    assert_eq!(expected.as_object().unwrap().len(), 2);
    for (file, game) in expected.as_object().unwrap() {
        let site = Site::empty().with("export.json", real_league(&format!("ti-assistant/{file}")));
        site.run("import export.json").succeeds();
        site.run("build --strict").succeeds();
        let (text, minutes) = (imported(&site), (game["game_seconds"].as_u64().unwrap() + 30) / 60);
        let header = format!(
            "{} free-for-all {} {}h{:02}m",
            // Its figures have the day of the last entry, which was after midnight.
            game["date"].as_str().unwrap().replace("2026-01-11", "2026-01-10"),
            game["goal"],
            minutes / 60,
            minutes % 60
        );
        assert_has(
            &text,
            &[
                &header,
                &format!("rounds: {}\n", game["rounds"]),
                "map: ",
                "seats: Ada, Bruno, Cleo, Dario, Elin",
            ],
        );
        for player in game["players"].as_array().unwrap() {
            let name = player["name"].as_str().unwrap();
            let rest = |start: &str| {
                text.lines().find_map(|line| line.strip_prefix(start)).unwrap().to_lowercase()
            };
            let place = ["1st", "2nd", "3rd", "4th", "5th", "6th"]
                [player["place"].as_u64().unwrap() as usize - 1];
            let result =
                format!("{} {}", player["final_points"], player["faction"].as_str().unwrap());
            assert!(
                rest(&format!("{place} {name} ")).starts_with(&result.to_lowercase()),
                "{name}"
            );
            assert_eq!(
                format!("[{}]", rest(&format!("scores: {name}: ")).replace(' ', ",")),
                player["points_after_round"].to_string()
            );
            // Points that are lost and regained within a round cancel out.
            let mut net = std::collections::BTreeMap::new();
            for one in player["scoring"].as_array().unwrap() {
                let source =
                    one["source"].as_str().unwrap().replace(" Token", "").replace(" Point", "");
                *net.entry(format!("{source} r{}", one["round"]).to_lowercase()).or_insert(0) +=
                    one["points"].as_i64().unwrap();
            }
            let wanted = net.into_iter().filter(|(_, points)| *points != 0);
            let wanted: Vec<String> =
                wanted.map(|(item, points)| item + if points < 0 { " -1" } else { "" }).collect();
            let objectives = rest(&format!("objectives: {name}: "));
            let mut listed: Vec<&str> = objectives.split(", ").collect();
            listed.sort_unstable();
            assert_eq!(listed, wanted, "{name}");
            let cards =
                "leadership diplomacy politics construction trade warfare technology imperial";
            let last = cards
                .split(' ')
                .nth(player["last_initiative"].as_u64().unwrap() as usize - 1)
                .unwrap();
            assert!(rest(&format!("cards: {name}: ")).ends_with(last), "{name}");
        }
    }
}
