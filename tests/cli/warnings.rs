//! Warnings have names, and can be accepted.

use crate::support::*;

const EARLY: &str = "2025-03-15 ffa 10\n1st Ada 8 Winnu\n2nd Bruno 7 Nomad\n";

/// The names of the warnings that `check` gives, which are what `--strict` fails on.
#[track_caller]
fn warnings(site: &Site) -> Vec<String> {
    let outcome = site.run("check --strict");
    assert!(!outcome.stderr.contains("error:"), "{}", outcome.stderr);
    let lines = outcome.stderr.lines().filter_map(|line| line.strip_prefix("warning["));
    let names: Vec<String> = lines.map(|line| line.split(']').next().unwrap().into()).collect();
    assert_eq!(outcome.status, Some(i32::from(!names.is_empty())), "{}", outcome.stderr);
    names
}

#[test]
fn a_game_accepts_a_warning_for_itself_alone() {
    let other = |day| EARLY.replace("03-15", day);
    Site::with_games(EARLY)
        .run("check --strict")
        .fails(&["warning[below-goal]: the winner has 8", "add the line `allow: below-goal`"]);
    let games = format!("{}\n{EARLY}allow: below-goal\n{}", other("03-01"), other("03-29"));
    Site::with_games(games)
        .run("check --strict")
        .fails(&["games.txt:1:1", "2 times in all: also at content/games.txt:9"]);
    assert_eq!(warnings(&Site::with_games(format!("{EARLY}allow: future-date"))), ["below-goal"]);
    let site = Site::with_games(format!("{EARLY}allow: below-goal"));
    assert_has(&site.run("check --strict --list").succeeds().stdout, &["allow: below-goal"]);
}

#[test]
fn names_are_read_as_people_type_them() {
    let game = EARLY.replace("2025", "2925");
    for lines in [
        "allow: below-goal, future-date",
        "Allow: Below Goal; future_date,",
        "allow: below-goal future-date # a dream",
        "allow: [below-goal, future-date]",
        "allow: warning[below-goal]\nallow: `future–date`",
    ] {
        assert_eq!(warnings(&Site::with_games(format!("{game}{lines}"))), [""; 0], "{lines}");
    }
}

#[test]
fn an_unknown_name_gets_a_suggestion() {
    let said = ["no warning is called `bellow-goal`", "did you mean `below-goal`?"];
    let site = Site::with_games(format!("{EARLY}allow: bellow-goal"));
    site.run("check").fails(&said).fails(&["games.txt:4"]);
    let site = Site::with_games(EARLY).with("content/site.yaml", "allow: [bellow-goal, all]");
    site.run("check").fails(&said).fails(&["site.yaml:1", "has in brackets"]);
}

/// Each is given at another stage of reading, and the line that accepts it comes last.
#[test]
fn the_advice_of_each_warning_works() {
    for (name, games) in [
        ("hash-comment", format!("{GAME}title: Table # 2\n")),
        ("hash-comment", format!("{GAME}#4 Dario 3 Sol\n")),
        ("skipped-place", GAME.replace("3rd", "4th")),
        ("faction-twice", GAME.replace("Nomad", "Winnu")),
        ("over-goal", GAME.replace("Ada 10", "Ada 15")),
        ("stage-without-event", format!("{GAME}stage: final\n")),
        ("missing-photo", format!("{GAME}photo: a.jpg\n")),
        ("scores-disagree", format!("{GAME}scores: Ada 2 5 9\n")),
        ("broken-link", format!("{GAME}notes: See [this](nothing.md).\n")),
        ("same-game", format!("{GAME}\n{}", GAME.replace("Bruno 8", "Bruno 7"))),
        (
            "similar-names",
            format!("{GAME}\n{}", GAME.replace("Bruno", "Brunno").replace("-15", "-22")),
        ),
    ] {
        assert_eq!(warnings(&Site::with_games(&games)), [name]);
        assert_eq!(warnings(&Site::with_games(format!("{games}allow: {name}"))), [""; 0]);
        let site = Site::with_games(&games).with("content/site.yaml", format!("allow: {name}"));
        assert_eq!(warnings(&site), [""; 0]);
    }
}

#[test]
fn a_warning_about_two_games_is_accepted_in_either() {
    for (name, later) in [
        ("same-game", GAME.replace("Bruno 8", "Bruno 7")),
        ("similar-names", GAME.replace("Bruno", "Brunno").replace("-15", "-22")),
    ] {
        assert_eq!(warnings(&Site::with_games(format!("{GAME}allow: {name}\n\n{later}"))), [""; 0]);
    }
}

#[test]
fn a_spreadsheet_accepts_in_a_column() {
    let table = |first: &str, second: &str| {
        let rows = format!(
            "Date,Player,VP,Allow\n2025-03-01,Ada,8,\n,Bruno,7,{first}\n2025-03-15,Ada,9,{second}\n,Bruno,7,"
        );
        Site::empty().with("content/games.csv", rows)
    };
    table("below-goal", "").run("check --strict").fails(&[
        "has 9 points",
        "in a column headed `allow`",
        "with 1 warning",
    ]);
    assert_eq!(warnings(&table("below-goal", "below-goal")), [""; 0]);
    assert_eq!(warnings(&table("below-goal", "pizza")), ["below-goal", "unread-value"]);
}

#[test]
fn a_draft_accepts_in_its_file() {
    let unfair =
        "players: [A, B, C]\nseed: 1\nslices: 69,35,37,38,26|39,40,41,42,43|45,46,47,48,49\n";
    let site = Site::empty().with("content/drafts/a.yaml", unfair);
    site.run("check --strict").fails(&["list `unfair-map` under `allow:` in the draft's file"]);
    site.write("content/drafts/a.yaml", format!("{unfair}allow: unfair-map\n"));
    assert_eq!(warnings(&site), [""; 0]);
    assert_eq!(site.run("draft pick a --faction Sol").succeeds().stderr, "");
    assert_has(&site.with("content/drafts/b.yaml", unfair).run("check").stderr, &["b.yaml"]);
}

#[test]
fn site_yaml_accepts_what_was_said_before_it_was_read() {
    let site = Site::with_games(GAME).with("content/notes.doc", "");
    site.write("content/site.yaml", "title: Table #1\n");
    assert_eq!(warnings(&site), ["unread-file", "hash-comment"]);
    site.write("content/site.yaml", "title: Table #1\nallow:\n  - hash-comment\n  - unread-file");
    assert_eq!(warnings(&site), [""; 0]);
}

#[test]
fn an_error_cannot_be_accepted() {
    let site =
        Site::with_games(format!("{GAME}allow: same-game")).with("content/games/b.txt", GAME);
    site.run("check").fails(&["error: the same game"]);
}
