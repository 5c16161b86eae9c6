//! BoardGameGeek. The elements and attributes are those of real answers from its API.

use serde_json::json;

use super::imported;
use crate::support::*;

const BASE: &str = r#"name="Twilight Imperium: Fourth Edition" objectid="233078""#;
const EDGE: &str = r#"name="Twilight Imperium: Fourth Edition – Thunder&#039;s Edge" objectid="1""#;
const CATAN: &str = r#"name="CATAN" objectid="13""#;
const PAIR: &[&str] = &["Ada|||10|1", "Bruno|||7|0"];

/// Each player is a name, a position, a colour, a score and a win, with bars between.
fn play(id: u32, day: u8, item: &str, players: &[&str]) -> String {
    let player = |row: &&str| {
        let cells: Vec<&str> = row.split('|').collect();
        let [name, position, colour, score, win] = cells[..] else { panic!("{row}") };
        format!(
            r#"<player username="" userid="0" name="{name}" startposition="{position}" color="{colour}" score="{score}" new="0" rating="0" win="{win}" />"#
        )
    };
    let players = match players.iter().map(player).collect::<String>() {
        none if none.is_empty() => none,
        players => format!("<players>{players}</players>"),
    };
    format!(
        r#"<play id="{id}" date="2025-03-{day:02}" quantity="1" length="0" incomplete="0" nowinstats="0" location="">
    <item {item} objecttype="thing">
        <subtypes><subtype value="boardgame" /></subtypes>
    </item>
    {players}
</play>
"#
    )
}

fn page(number: usize, total: usize, plays: &[String]) -> String {
    format!(
        r#"<?xml version="1.0" encoding="utf-8"?><plays username="ada" userid="1" total="{total}" page="{number}" termsofuse="">
{}</plays>"#,
        plays.concat()
    )
}

#[track_caller]
fn import(site: &Site, xml: &str) -> Outcome {
    site.write("plays.xml", xml);
    site.run("import plays.xml")
}

#[test]
fn plays_become_games() {
    let seats = [
        "Bruno &amp; Co|1|Blue (Jol-Nar)|8|0",
        "Ada|3|The Clan of Saar|10|1",
        "Anonymous player|2|red|4|0",
        "Cleo|4|Sol or Yin|6|0",
    ];
    let comments =
        "</item><comments>Played with expansions:\n- [thing=1]Edge[/thing] &lt;3</comments>";
    let full = play(11, 1, BASE, &seats)
        .replace(r#"length="0""#, r#"length="425""#)
        .replace(r#"location="""#, r#"location="The club""#)
        .replace("</item>", comments);
    let plays = [
        play(17, 6, BASE, PAIR).replace("2025-03-06", "0000-00-00"),
        play(16, 5, CATAN, PAIR),
        play(15, 4, BASE, PAIR).replace(r#"incomplete="0""#, r#"incomplete="1""#),
        play(14, 3, BASE, PAIR).replace(r#"nowinstats="0""#, r#"nowinstats="1""#),
        play(13, 8, EDGE, PAIR),
        play(12, 1, EDGE, &[]),
        full,
    ];
    let site = Site::empty();
    let said = import(&site, &page(1, 7, &plays)).succeeds().stderr;
    assert_has(
        &said,
        &[
            "the play of 2025-03-04 is left out: it is not finished",
            "`Sol or Yin` is no faction",
            "4 of 7 plays: 1 of another game, 1 logged a second time, 1 unfinished and 1 with no date",
        ],
    );
    assert!(!said.contains("`red`") && !said.contains("page"), "{said}");
    let expected = r#"2025-03-01 free-for-all 10 7h05m
1st Ada 10 Clan of Saar
2nd "Bruno & Co" 8 Universities of Jol-Nar
3rd Cleo 6 ?
4th "Guest 1 of 2025-03-01" 4 ?
tags: The club
seats: "Bruno & Co", "Guest 1 of 2025-03-01", Ada, Cleo
notes: Played with expansions:
notes: - Edge <3
imported: BoardGameGeek 11

2025-03-03 free-for-all 10
1st Ada 10 ?
2nd Bruno 7 ?
rated: no
imported: BoardGameGeek 14

2025-03-08 free-for-all 10
1st Ada 10 ?
2nd Bruno 7 ?
imported: BoardGameGeek 13
"#;
    assert_eq!(imported(&site), expected);
    site.run("check --strict").succeeds();
    assert_has(&import(&site, &page(1, 7, &plays)).succeeds().stdout, &["Nothing is new"]);
}

#[test]
fn several_winners_are_a_team() {
    let named = ["A||x|14|1", "B||y|9|0", "C||z|8|0", "D||X|10|1", "E||y|3|0", "F||z|8|0"];
    let unnamed = ["A|||14|1", "B|||9|0", "C|||8|0", "D|||10|1", "E|||3|0", "F|||7|0"];
    for (players, places, is_warned) in [
        (&named[..], "1A 1D 2C 2F 3B 3E", false),
        (&unnamed[..4], "1A 1D 2B 2C", false),
        (&unnamed[..], "1A 1D 2B 3C 4F 5E", true),
    ] {
        let site = Site::empty();
        let said = import(&site, &page(1, 1, &[play(1, 1, BASE, players)])).succeeds();
        assert_eq!(site.games(), [format!("2025-03-01 {places}")]);
        assert_has(&imported(&site), &["teams 14"]);
        assert_eq!(said.stderr.contains("warning"), is_warned);
    }
}

#[test]
fn one_page_of_several_says_so() {
    let first: Vec<String> = (0..100).map(|id| play(id, 9, CATAN, &[])).collect();
    let (first, second) = (page(1, 101, &first), page(2, 101, &[play(200, 1, BASE, PAIR)]));
    import(&Site::empty(), &first).fails(&["only 100 of 101 plays: it is page 1 of 2", "&page=2"]);
    assert_has(&import(&Site::empty(), &second).succeeds().stderr, &["it is page 2 of 2"]);
    assert!(!import(&Site::empty(), &(first + &second)).succeeds().stderr.contains("page"));
}

#[test]
fn a_file_that_is_cut_short_anywhere_writes_nothing() {
    let whole = page(1, 2, &[play(2, 9, BASE, PAIR), play(1, 1, BASE, PAIR)]);
    let (site, start) = (Site::empty(), whole.find("<plays").unwrap() + 6);
    let between_elements = whole.match_indices('<').map(|(at, _)| at).filter(|&at| at > start);
    for end in between_elements.chain((start..whole.len()).step_by(97)) {
        import(&site, &whole[..end]).fails(&["damaged or cut short"]);
    }
    import(&site, "<div class='messagebox error'>Invalid object or user</div>")
        .fails(&["not an export"]);
    assert!(!site.path("content").exists());
}

#[test]
fn a_play_that_bg_stats_posted_is_known_under_any_names() {
    let seat = |id: u8| json!({"playerRefId": id, "winner": id == 1});
    let export = json!({
        "games": [{"id": 7, "bggId": 233078}],
        "players": [{"id": 1, "name": "A. L."}, {"id": 2, "name": "B. M."}],
        "plays": [{"uuid": "U", "bggId": 55, "gameRefId": 7, "playDate": "2025-03-01 10:00:00", "playerScores": [seat(1), seat(2)]}],
    });
    let site = Site::empty();
    super::import(&site, &export).succeeds();
    assert_has(
        &import(&site, &page(1, 1, &[play(55, 1, BASE, PAIR)])).succeeds().stdout,
        &["Nothing is new"],
    );
}

#[test]
fn the_closest_play_is_the_one_that_the_site_has() {
    let typed = "2025-03-01 ffa 10\n1st Ada 10 Sol\n2nd Bruno 7 Yin";
    let (site, other) = (Site::with_games(typed), ["Ada||Sol|10|1", "Bruno||Yin|3|0"]);
    let same = ["Ada||Sol|10|1", "Bruno||Yin|7|0"];
    import(&site, &page(1, 2, &[play(1, 1, BASE, &other), play(2, 1, BASE, &same)])).succeeds();
    assert_has(&imported(&site), &["Bruno 3 Yin"]);

    let renamed = page(1, 1, &[play(1, 1, BASE, &["Ada L|||10|1", PAIR[1]])]);
    assert_has(&import(&Site::with_games(typed), &renamed).succeeds().stderr, &["but other names"]);
}

#[test]
fn one_odd_play_does_not_hold_up_the_others() {
    let long_name = format!("{}|||10|1", "x".repeat(300));
    let plays = [
        play(1, 1, BASE, &["Ada||||1", "Bruno||||0"]),
        play(2, 1, EDGE, PAIR),
        play(3, 2, BASE, PAIR).replace("2025-03", "0025-03"),
        play(4, 30, BASE, PAIR).replace("2025-03", "2025-02"),
        play(5, 5, BASE, &[&long_name, PAIR[1]]).replace(r#"length="0""#, r#"length="99999999""#),
    ];
    let site = Site::empty();
    let said = import(&site, &page(1, 5, &plays)).succeeds().stderr;
    assert_has(&said, &["2 with no date", "its length is left out"]);
    assert_has(
        &imported(&site),
        &["2025-03-01 free-for-all 10\n1st Ada 10", "2025-03-05 free-for-all 10\n"],
    );
}
