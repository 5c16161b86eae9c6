//! `event new`, `reseat`, `final` and `drafts`, and the tables that cannot be.

use serde_json::{Value, json};

use crate::support::{Site, assert_has};

const EIGHT: &str = "Ada,Bruno,Cleo,Dario,Elin,Farid,Greta,Hiro";

/// By round and table, the players in seat order.
pub fn rounds(site: &Site) -> Vec<Vec<Vec<String>>> {
    let event = site.run("event show Cup --json").json();
    let players = |table: &Value| serde_json::from_value(table["players"].clone()).unwrap();
    let tables = |round: &Value| round["tables"].as_array().unwrap().iter().map(players).collect();
    event["rounds"].as_array().unwrap().iter().map(tables).collect()
}

/// The first of `order` wins with 10, and each of the others has a point less than the last.
pub fn result(round: usize, order: &[String], lines: &str) -> String {
    let factions = ["Sol", "Yin", "Nomad", "Hacan", "Winnu", "Saar"];
    let row = |(index, name)| format!("{} {name} {} {}\n", index + 1, 10 - index, factions[index]);
    let rows: String = order.iter().enumerate().map(row).collect();
    format!("2025-0{round}-01 ffa 10\nevent: Cup\nstage: round {round}\n{lines}{rows}\n")
}

fn cup(options: &str) -> Site {
    let site = Site::empty().with("content/site.yaml", "title: Club");
    site.run(&format!("event new Cup --players {EIGHT} --table-size 4 {options}")).succeeds();
    site
}

/// Each table ends in its seat order.
fn play(site: &Site, round: usize) {
    let results: String =
        rounds(site)[round - 1].iter().map(|own| result(round, own, "")).collect();
    site.write(&format!("content/games/round-{round}.txt"), results);
}

#[test]
fn a_seed_gives_the_same_schedule_for_good() {
    insta::assert_snapshot!(
        cup("--rounds 3 --seed 7 --dates 2099-01-10 --every 14 --time 7pm --apart Ada,Hiro")
            .read("content/games/cup-plans.txt")
    );
}

#[test]
fn what_cannot_be_seated_is_refused_and_nothing_is_written() {
    let site = Site::empty().with("content/site.yaml", "title: Club");
    let crowd = (0..201).map(|number| format!("P{number}")).collect::<Vec<_>>().join(",");
    for (options, parts) in [
        ("A,B --rounds 21 --table-size 9", &["2 players", "21 rounds", "9 players at a table"][..]),
        (&format!("{crowd} --rounds 1"), &["201 players", "3 to 200"]),
        ("A,B,C,D,E --rounds 2 --table-size 4", &["cannot be seated", "--table-size 5"]),
        ("A,B,C,A --rounds 2", &["`A` is listed twice"]),
        ("A,B,C --rounds 2 --apart A,B", &["apart"]),
        ("Ada,Bo,Cy --rounds 2 --apart Adda,Bo", &["`Adda` is not among", "`Ada`"]),
        ("A,B,C --rounds 3 --dates 2099-01-01,2099-02-01", &["3 rounds, but 2 dates"]),
    ] {
        site.run(&format!("event new Cup --players {options}")).fails(parts);
    }
    assert_eq!(site.files("content").len(), 1);
    let again = format!("event new cup --players {EIGHT} --rounds 1");
    cup("--rounds 1").run(&again).fails(&["has games or plans already"]);
    cup("--rounds 1").run("event show Cupp").fails(&["no event called", "`Cup`"]);
}

#[test]
fn a_player_sits_at_one_table_of_a_round() {
    let table = |number, players| {
        format!(
            "undated planned\nevent: Cup\nstage: round 1\ntable: {number}\nplayers: {players}\n\n"
        )
    };
    Site::with_games(table(1, "Ada, Bruno, Cleo") + &table(2, "Dario, Elin, Ada"))
        .run("check")
        .fails(&["`Ada` is at two tables of one round", "games.txt:11", "games.txt:5"]);
}

#[test]
fn a_result_has_the_players_of_its_table() {
    let site = cup("--rounds 1 --seed 1");
    let mut order = rounds(&site)[0][0].clone();
    let absentee = std::mem::replace(&mut order[0], "Zoe".into());
    site.write("content/games/one.txt", result(1, &order, ""));
    let remedy = format!("substitute: Zoe for {absentee}");
    site.run("check").fails(&["this result has `Zoe`, but its table has", "one.txt:1", &remedy]);
    for lines in [remedy, format!("players: {}", order.join(", "))] {
        site.write("content/games/one.txt", result(1, &order, &(lines + "\n")));
        site.run("check --strict").succeeds();
    }
}

#[test]
fn reseating_follows_who_comes_and_goes() {
    let site = cup("--rounds 3 --seed 1 --apart Ada,Bruno --dates 2099-01-10 --every 7");
    play(&site, 1);
    let first = rounds(&site).remove(0);
    let sizes = |round: &Vec<Vec<String>>| round.iter().map(Vec::len).collect::<Vec<_>>();
    for (options, expected) in
        [("--add Ines,Jonas --drop Hiro", &[3, 3, 3][..]), ("--drop Ines,Jonas", &[4, 3])]
    {
        site.run(&format!("event reseat Cup {options} --seed 2")).succeeds();
        let now = rounds(&site);
        assert_eq!(now[0], first);
        assert_eq!([sizes(&now[1]), sizes(&now[2])], [expected, expected]);
        let has = |table: &[String], name| table.iter().any(|own| own == name);
        for table in now[1..].iter().flatten() {
            assert!(!(has(table, "Hiro") || has(table, "Ada") && has(table, "Bruno")), "{table:?}");
        }
        let event = site.run("event show Cup --json").json();
        assert_eq!(event["rounds"][2]["tables"][expected.len() - 1]["date"], "2099-01-24");
    }
    let before = site.files("content");
    site.run("event reseat Cup --drop Hiro --add Ada").fails(&["`Hiro` is not", "seated already"]);
    assert_eq!(site.files("content"), before);
}

/// Nine players at tables of three can have four rounds with no repeat, whatever the first is.
#[test]
fn reseating_counts_the_meetings_so_far() {
    let site = Site::empty().with("content/site.yaml", "title: Club");
    site.run(&format!("event new Cup --players {EIGHT},Ines --table-size 3 --rounds 4")).succeeds();
    play(&site, 1);
    play(&site, 2);
    let shown = site.run("event reseat Cup --seed 5").succeeds().stdout;
    assert_has(&shown, &["No two players meet twice", "Seated round 3 and round 4"]);
}

#[test]
fn a_round_by_the_standings_and_a_final_of_winners() {
    let site = cup("--rounds 2 --seed 1");
    site.run("event reseat Cup --by-standings").fails(&["no standings yet"]);
    play(&site, 1);
    site.run("event reseat Cup --by-standings").succeeds();
    let [first, second] = &rounds(&site)[..] else { panic!() };
    let sorted = |mut names: Vec<String>| {
        names.sort();
        names
    };
    assert_eq!(sorted(second[0].clone()), sorted([&first[0][..2], &first[1][..2]].concat()));

    site.run("event final Cup --top 3").fails(&["are level", "tie_breaks"]);
    play(&site, 2);
    site.run("event final Cup --winners --date 2099-06-06").succeeds();
    let winners = vec![second[0][0].clone(), second[1][0].clone()];
    assert_eq!(sorted(rounds(&site)[2].concat()), sorted(winners));
}

#[test]
fn each_table_gets_a_draft_in_its_seat_order() {
    let site = cup("--rounds 2 --seed 1 --dates 2099-01-10 --every 7 --time 10:00");
    site.run("event drafts Cup --round 2 --format milty").succeeds();
    let seated = rounds(&site).remove(1);
    for (number, players) in (1..).zip(&seated) {
        let draft = site.run(&format!("draft show cup-round-2-table-{number} --json")).json();
        assert_eq!(draft["order"], json!(players));
    }
    assert_has(&site.run("event drafts Cup --round 2").succeeds().stdout, &["2 tables had one"]);
    assert_has(&site.run("event reseat Cup").succeeds().stderr, &["since it has drafts"]);
    assert_eq!(rounds(&site)[1], seated);
    assert_has(&site.built().prose("drafts/cup-round-2-table-1"), &["Cup", "17 Jan 2099", "10:00"]);
}

#[test]
fn a_result_that_misses_its_table_gets_a_warning() {
    let site = cup("--rounds 2 --seed 1 --dates 2025-01-01,2025-02-01");
    let table = rounds(&site)[0][1].clone();
    let whole = result(1, &table, "");
    let unnamed = |text: &str| text.replace("event: Cup\nstage: round 1\n", "");
    let again =
        whole.replace("01-01", "01-04").replace("stage: round 1\n", "").replace(" 7 ", " 6 ");
    for (text, advice) in [
        (unnamed(&result(1, &table[..3], "")), "`table: 2`"),
        (unnamed(&whole).replace("01-01", "01-27"), "`table: 2`"),
        (whole.replace("round 1", "1"), "`stage: round 1`"),
        (format!("{whole}{again}"), "at none of the planned tables"),
    ] {
        site.write("content/games/one.txt", text);
        site.run("check --strict").fails(&["unplanned-game", advice]);
    }
    for text in [unnamed(&whole), unnamed(&whole).replace("2025", "2024")] {
        site.write("content/games/one.txt", text);
        site.run("check --strict").succeeds();
    }
}

#[test]
fn reseating_says_what_it_leaves_in_doubt() {
    let site = cup("--rounds 3 --seed 1 --where Club");
    play(&site, 1);
    site.run("event final Cup --top 8").succeeds();
    let plans = site.read("content/games/cup-plans.txt");
    site.write("content/games/cup-plans.txt", plans.replacen("Club", "Home", 3));
    site.write("content/site.yaml", "events: {Cup: {withdrawn: [Ada]}}");
    site.run("check --strict").fails(&["`Ada` has withdrawn, but still has a seat"]);
    let said = site.run("event reseat Cup --add bruno").succeeds();
    assert_has(&said.stderr, &["similar-names", "`round 2` have dates or places", "planned final"]);
    assert_has(&said.stdout, &["--by-standings"]);
}
