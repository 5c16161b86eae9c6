//! BG Stats. The fields and their types are those of real exports.

use serde_json::{Value, json};

use super::{import, imported};
use crate::support::*;

fn plays(plays: Value) -> Value {
    let players = ["Anonymous player", "Ada", "Bruno", "Cleo", "Dario"].iter().zip(0..);
    json!({
        "games": [
            {"id": 7, "name": "TI", "bggName": "Twilight Imperium: Fourth Edition", "bggId": 233078},
            {"id": 8, "name": "Catan", "bggName": "Catan", "bggId": 13},
            {"id": 9, "name": "Donner", "bggName": "Twilight Imperium: Fourth Edition – Thunder's Edge", "bggId": 1},
            {"id": 10, "name": "Twilight Imperium: Third Edition", "bggName": "", "bggId": 0},
        ],
        "players": players.map(|(name, id)| json!({"id": id, "name": name, "isAnonymous": id == 0})).collect::<Value>(),
        "locations": [{"id": 1, "name": "The pub, upstairs"}],
        "plays": plays,
    })
}

fn play(day: u8, scores: Value) -> Value {
    json!({"uuid": format!("U{day}"), "gameRefId": 7, "playDate": format!("2025-03-{day:02} 10:00:00"), "playerScores": scores})
}

#[test]
fn bg_stats_teams_that_are_level_stay_apart() {
    let seats = [(1, "a", 14), (2, "a", 10), (3, "b", 12), (0, "b", 5), (4, "c", 9), (0, "c", 8)];
    let seat = |(id, team, score): (u8, &str, u8)| json!({"playerRefId": id, "team": team, "score": score.to_string(), "winner": team == "a"});
    let mut level = play(1, seats.into_iter().map(seat).collect());
    level["usesTeams"] = true.into();
    let site = Site::empty();
    import(&site, &plays(json!([level]))).succeeds();
    assert_has(
        &site.run("check --list").succeeds().stdout,
        &["teams: Ada, Bruno vs Cleo, Guest 1 of 2025-03-01 vs Dario, Guest 2"],
    );
}

#[test]
fn bg_stats_plays_in_all_their_shapes() {
    let mut scored = play(
        1,
        json!([
            {"playerRefId": 2, "score": "8", "role": "Blue／Jol-Nar", "seatOrder": 1},
            {"playerRefId": 1, "score": "7+ 7", "winner": true, "role": "The Clan of Saar", "seatOrder": 3},
            {"playerRefId": 3, "score": "9-1", "role": "Purple", "seatOrder": 2, "startPlayer": true},
        ]),
    );
    (scored["durationMin"], scored["locationRefId"], scored["comments"]) =
        (425.into(), 1.into(), "Long\n\n# 1 night".into());
    let mut guests = play(
        2,
        json!([{"playerRefId": 0, "score": null}, {"playerRefId": 0}, {"playerRefId": 1, "winner": 1}]),
    );
    guests["ignored"] = true.into();
    let mut teams = play(3, (1..=4).map(|id| json!({"playerRefId": id, "team": (id % 2).to_string(), "winner": id % 2 == 0})).collect());
    teams["usesTeams"] = true.into();
    let ranked = play(
        4,
        json!([{"playerRefId": 1, "rank": 3}, {"playerRefId": 2, "rank": 2}, {"playerRefId": 3, "rank": 1, "winner": true}]),
    );
    let unfinished =
        play(5, json!([{"playerRefId": 1, "score": "4"}, {"playerRefId": 2, "score": "3"}]));
    let site = Site::empty();
    let mut all = vec![ranked, guests, teams, scored, unfinished, json!({"gameRefId": 8})];
    let outcome = import(&site, &plays(all.clone().into())).succeeds();
    assert_has(
        &outcome.stderr,
        &["`Purple` is no faction", "2025-03-05 is left out: it has no winner"],
    );
    assert_eq!(
        site.games(),
        [
            "2025-03-01 1Ada 2Bruno 2Cleo",
            "2025-03-02 1Ada 2Guest 2Guest",
            "2025-03-03 1Bruno 1Dario 2Ada 2Cleo",
            "2025-03-04 1Cleo 2Bruno 3Ada"
        ]
    );
    assert_has(
        &imported(&site),
        &[
            "free-for-all 14 7h05m\n1st Ada 14 Clan of Saar\n2nd Bruno 8 Universities of Jol-Nar\n2nd Cleo 8 ?\nties: yes\n\
           tags: The pub upstairs\nseats: Cleo, Ada, Bruno\nnotes: Long\n",
            "\"Guest 2 of 2025-03-02\" ? ?\nties: yes\nrated: no",
            "03 teams 10",
        ],
    );
    site.run("check --strict").succeeds();

    all.push(play(9, json!([{"playerRefId": 1, "winner": true}, {"playerRefId": 2}])));
    assert_has(&import(&site, &plays(all.into())).succeeds().stdout, &["Wrote 1 game"]);
    assert_eq!(site.games().len(), 5);
}

#[test]
fn an_anonymous_player_may_be_somebody_in_a_typed_game() {
    let typed = "2025-03-01 ffa 10\n1st Ada 10 Sol\n2nd Zoe 8 Hacan\n3rd Yuri 6 Winnu";
    for (second, third, outcome) in [
        (json!(8), json!(6), "Already on the site"),
        (Value::Null, json!(8), "Already on the site"),
        (json!(8), json!(5), "Wrote 1 game"),
    ] {
        let scores = json!([
            {"playerRefId": 1, "score": 10, "winner": true},
            {"playerRefId": 0, "score": second},
            {"playerRefId": 0, "score": third},
        ]);
        let said = import(&Site::with_games(typed), &plays(json!([play(1, scores)]))).succeeds();
        assert_has(&said.stdout, &[outcome]);
    }

    let with_guests = |second: Value, third: Value| {
        let guest = |score| json!({"playerRefId": 0, "score": score});
        play(
            1,
            json!([{"playerRefId": 1, "score": 10, "winner": true}, guest(second), guest(third)]),
        )
    };
    let (vague, mut exact) =
        (with_guests(Value::Null, Value::Null), with_guests(8.into(), 6.into()));
    exact["uuid"] = "later".into();
    let site = Site::with_games(typed);
    import(&site, &plays(json!([vague, exact]))).succeeds();
    assert_has(&imported(&site), &["Guest 1 of 2025-03-01\" ? ?"]);
    assert!(!imported(&site).contains("later"));
}

#[test]
fn bg_stats_exports_with_nothing_to_give() {
    let stranger = play(1, json!([{"playerRefId": 1, "winner": true}, {"playerRefId": 99}]));
    for (all, message) in [
        (json!([]), "no play of Twilight Imperium: Fourth Edition"),
        (json!([play(1, json!([{"playerRefId": 1}, {"playerRefId": 2}]))]), "it has no winner"),
        (json!([stranger]), "a player of it is not in the export"),
        (json!([{"gameRefId": 7}]), "damaged"),
    ] {
        let site = Site::empty();
        import(&site, &plays(all)).fails(&[message]);
        assert!(!site.path("content").exists());
    }
}

#[test]
fn what_an_import_assumes_is_said() {
    let score = |id: u8, score: Value, role: &str| json!({"playerRefId": id, "score": score, "winner": score == 10, "role": role});
    let scores = [
        score(1, 10.into(), "Winnu"),
        score(2, 9.into(), "Muaat"),
        score(3, 3.into(), "Sol"),
        score(4, Value::Null, "Yin"),
    ];
    let mut long = play(2, json!([score(5, 10.into(), "Sol"), score(2, 1.into(), "Yin")]));
    long["durationMin"] = (30 * 24 * 60).into();
    let mut export = plays(json!([play(1, json!(scores)), long]));
    export["players"].as_array_mut().unwrap().push(json!({"id": 5, "name": "Ada"}));
    let rematch = "2025-03-01 ffa 10\n1st Ada 10 Saar\n2nd Bruno 8 Hacan\n3rd Cleo 6 Nomad\n4th Dario 5 Naalu";
    let site = Site::with_games(rematch).with("export.json", export.to_string());
    let outcome = site.run("import export.json --name Addy=Ada").succeeds();
    assert_has(
        &outcome.stderr,
        &["a score is missing", "are called `Ada`, and count as one", "`Addy`, who is not in"],
    );
    assert_has(&outcome.stdout, &["Wrote 2 games", "10 30d\n"]);
    assert!(!outcome.stderr.contains("\n |\n = hint"));
    export["plays"][0]["playDate"] = "2025-13-01".into();
    import(&site, &export).fails(&["`2025-13-01` is no date"]);
}

/// As the app writes a row: every key, with empty text and zeros for what is not recorded.
fn row(id: u8, score: &str, more: Value) -> Value {
    let mut row = json!({
        "score": score, "winner": score == "10", "newPlayer": false, "startPlayer": false,
        "playerRefId": id, "role": "", "rank": 0, "seatOrder": 0, "startPosition": "", "team": "",
        "teamRole": "", "anonymousName": "", "metaData": "",
    });
    row.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    row
}

#[test]
fn seats_come_from_start_positions() {
    let cases = [
        (["3", "1", "2"], None, "seats: Bruno, Cleo, Ada\n"),
        (["3", "1", "2"], Some(2), "seats: Bruno, Cleo, Ada\n"),
        (["3", "2", ""], Some(3), "seats: Cleo, Bruno, Ada\n"),
        (["", "1", ""], None, "speaker: Bruno\n"),
        (["1", "3", "3"], None, "speaker: Ada\n"),
    ];
    for (positions, starter, line) in cases {
        let seat = |(id, score): (u8, &str)| {
            let position = positions[usize::from(id) - 1];
            row(id, score, json!({"startPosition": position, "startPlayer": starter == Some(id)}))
        };
        let scores = (1..).zip(["10", "7", "5"]).map(seat).collect();
        let site = Site::empty();
        let said = import(&site, &plays(json!([play(1, scores)]))).succeeds();
        assert_has(&imported(&site), &[line]);
        assert_eq!(said.stderr.contains("gaps or repeats"), positions == ["1", "3", "3"]);
    }
}

#[test]
fn a_team_play_with_roles_variants_and_notes() {
    let seats = [
        (1, "10", "0", "Sol"),
        (2, "10", "0", "Red／Yin"),
        (3, "6", "1", "Winnu"),
        (4, "5", "1", "Nomad"),
    ];
    let seat = |(id, score, team, role): (u8, &str, &str, &str)| {
        row(id, score, json!({"team": team, "role": "The allies", "teamRole": role}))
    };
    let mut teams = play(1, seats.into_iter().map(seat).collect());
    teams["usesTeams"] = true.into();
    teams["board"] = "Alliance／Milty, small".into();
    teams["comments"] = "Tables # # 1 and # 2 shared the last pizza".into();
    let site = Site::empty();
    import(&site, &plays(json!([teams]))).succeeds();
    assert_has(
        &imported(&site),
        &[
            "Ada 10 Federation of Sol\n1st Bruno 10 Yin",
            "Dario 5 Nomad",
            "tags: Alliance, Milty small\n",
        ],
    );
    let pages = site.built().files("public/games");
    assert!(pages.values().any(|page| String::from_utf8_lossy(page).contains("the last pizza")));
}

#[test]
fn every_play_is_accounted_for() {
    let under = |game: u8, day: u8, scores: Value| {
        let mut play = play(day, scores);
        (play["gameRefId"], play["uuid"]) = (game.into(), format!("{game}-{day}").into());
        play
    };
    let result = || json!([row(1, "10", json!({})), row(2, "7", json!({}))]);
    let all = json!([
        under(9, 1, result()),
        under(9, 2, result()),
        under(7, 2, result()),
        under(7, 3, json!([])),
        under(8, 4, result()),
        under(10, 5, result()),
    ]);
    let site = Site::empty();
    assert_has(
        &import(&site, &plays(all)).succeeds().stderr,
        &[
            "left out 4 of 6 plays: 2 of another game, 1 logged a second time and 1 without 2 to 8 players",
            "1 play of `Twilight Imperium: Third Edition`",
        ],
    );
    assert_eq!(site.games(), ["2025-03-01 1Ada 2Bruno", "2025-03-02 1Ada 2Bruno"]);

    // Bruno logged the first game too.
    assert_has(
        &import(&site, &plays(json!([under(7, 1, result())]))).succeeds().stdout,
        &["Nothing is new"],
    );
}
