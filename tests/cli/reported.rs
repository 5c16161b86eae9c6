//! Files that were once misread. Each stands for a kind, and `fixtures/reported` holds them.

use crate::support::*;

pub fn case(name: &str) -> Site {
    Site::empty().with_folder("", &format!("tests/fixtures/reported/{name}"))
}

#[test]
fn each_gives_its_games_without_a_warning() {
    let three_and_four = ["2025-02-22 1Bruno 2Ada 3Cleo", "2025-03-15 1Cleo 2Ada 3Bruno 4Dario"];
    for (name, games, said) in [
        ("comment-with-commas", &["2025-03-15 1Ada 2Bruno 3Cleo"][..], &[][..]),
        ("player-called-sum", &["2025-03-15 1Ada 2Bruno 3Sum"], &[]),
        ("ditto-marks", &["2025-01-01 1Ada 2Bo 3Cy 4Di 5Ed"], &["not read: `Venue`"]),
        (
            "date-on-a-later-row",
            &["2024-05-21 1Red 2Blue 3Green", "2024-06-15 1Red 2Pink 3Blue"],
            &[],
        ),
        (
            "date-in-mid-block",
            &["2024-05-21 1Blue 2Red 3Green 4Pink", "2024-06-15 1Red 2Green 3Pink 4Blue"],
            &[],
        ),
        ("formula-filled-down", &["2025-01-01 1Ada 2Bo"], &[]),
        ("merged-team-cells", &["2025-03-15 1Ada 1Bruno 2Cleo 2Dan"], &[]),
        (
            "hidden-sheet",
            &["2020-01-01 1Ada 2Bruno 3Cleo 4Dan", "2025-03-15 1Ada 2Bruno 3Cleo 4Dan"],
            &["is hidden", "ignore_sheets: [Example]"],
        ),
        (
            "wide-unrelated-sheet",
            &["2025-01-01 1Ada 2Bo"],
            &["(sheet Elo history)", "not read as games"],
        ),
        (
            "lookup-table-beside-results",
            &["2024-03-14 1Red 2Blue 3Green"],
            &["notice: this file is not read", "factions.csv"],
        ),
        ("row-for-each-game", &three_and_four, &[]),
    ] {
        let site = case(name);
        let stderr = site.run("check --strict").succeeds().stderr;
        assert_has(&stderr, said);
        assert_eq!(stderr.is_empty(), said.is_empty(), "{name}: {stderr}");
        assert_eq!(site.games(), games, "{name}");
    }
    let site = case("column-for-each-player");
    assert_eq!(site.games(), three_and_four);
    site.run("check --strict").fails(&["`Ada` and `Dario` are taken for players"]);
}

#[test]
fn each_that_cannot_be_read_gets_one_error_with_its_cause() {
    for (name, parts) in [
        ("two-stray-quotes", &["a.csv:3:17", "never closed"][..]),
        ("all-players-in-one-cell", &["in one cell", "Date,Player,Faction,VP\n"]),
        ("facts-down-a-column", &["the column `Game`", "Game: ignore"]),
    ] {
        case(name).run("check").fails(parts).fails(&["with 1 error"]);
    }
}

#[test]
fn what_an_error_says_to_add_corrects_the_file() {
    let site = case("facts-down-a-column").with("content/site.yaml", "columns: {ignore: Game}");
    let mut games = site.games();
    games.sort();
    assert_eq!(games, ["undated 1Blue 2Green 3Red 4Black", "undated 1Red 2Green 3Blue 4Black"]);
    assert_eq!(site.stats()["factions"].as_array().unwrap().len(), 8);

    let site = case("no-headings-month-only");
    site.run("check --strict").fails(&["headings: none", "column B: player"]);
    assert_eq!(site.games(), ["2024-10 1Bruno 2Ada 3Cleo", "2025-03 1Cleo 2Ada 3Bruno"]);

    let site = case("games-table-keyed-by-id");
    site.run("check")
        .fails(&["Ghosts of Creuss: {aliases: [ghost]}", "Council Keleres: {aliases: [keleresx]}"]);
    let aliases = "factions:\n  Ghosts of Creuss: {aliases: [ghost]}\n  Council Keleres: {aliases: [keleresx]}";
    let site = site.with("content/site.yaml", aliases);
    assert_has(&site.run("check").succeeds().stderr, &["game `1` is unfinished"]);
    let stats = site.stats();
    assert_eq!((&stats["games"], &row(&stats, "players", "Blue")["wins"]), (&1.into(), &1.into()));
}

#[test]
fn a_remark_in_the_date_column_loses_no_game() {
    let site = case("pairs-with-a-named-winner");
    assert_eq!(site.games(), ["undated 1Red 2Blue", "undated 1Red 2Blue", "2024-05-21 1Blue 2Red"]);
    site.run("check --strict").fails(&["`close one` is no date"]);
}

#[test]
fn factions_are_known_by_every_name() {
    let site = case("own-name-for-a-faction").built();
    assert_eq!(row(&site.stats(), "factions", "Emirates of Hacan")["wins"], 1);
    assert_has(&site.read("public/index.html"), &["“Pax Magnifica”, they said"]);
    assert_eq!(row(&case("firmament").stats(), "factions", "Firmament / Obsidian")["wins"], 1);
}

#[test]
fn a_game_told_twice_gets_a_warning_that_names_both_places() {
    case("same-game-told-twice").run("check --strict").fails(&[
        "warning",
        "games.txt:1",
        "history.csv:2",
    ]);
}

#[test]
fn whatever_may_lose_or_misplace_a_player_is_at_least_a_warning() {
    for (rows, cause) in [
        ("Date,Ada,Bo,Di / 2025-01-01,10,8,9* / 2025-01-02,5,10,DNF", "`DNF` is not a number"),
        ("Date,1st,2nd,Last / 2025-01-01,Ada,Bo,Di", "`Last` is not read"),
        (
            "Date,Player 1,VP 1,Player 2,VP 2,Guest,Guest VP / 2025-01-01,Ada,10,Bo,6,Di,9",
            "`Guest` is not read",
        ),
        ("Date,Player,VP,Player 2 / 2025-01-01,Ada,10,Di / ,Bo,8,Ed", "`Player 2` is not read"),
        ("Date,Ada,Bo / 2025-01-01,10,8 / 2025-01-02,5,10,9", "`column D` is not read"),
        ("Date,1st,2nd / 2025-01-01,Ada,Bo,Di", "`column D` is not read"),
        ("Date,1st,2nd / 2025-01-01,Ada & Di,Bo", "`Ada & Di` is read as one"),
        ("Date,1st,2nd / 2025-01-01,Ada,Bo / 2025-01-02,Ada,Bo 8", "`Bo 8` is read as one"),
        ("Game,Ada,Bo / 1,10,8 / 2,10,9 / High score,10,9", "taken for a note or a summary"),
        ("Date,Ada,Bo / 2025-01-01,10,8 /  / Date,Ada,Di / 2025-01-02,5,10", "a second table"),
        ("Date,Player,VP / 2025-01-01,Ada,10 / ,Bo,8 /  / ,Cy,7 / ,Di,2", "count as one game"),
        (
            "Date,Player,VP / ,Ada,10 / 2025-01-01,Bo,8 / ,Cy,3 / ,Di,6 / ,Ed,9 / 2025-01-02,Ada,10 / ,Bo,3",
            "on the same one of its rows",
        ),
    ] {
        let site = Site::empty().with("content/games/a.csv", rows.replace(" / ", "\n"));
        site.run("check --strict").fails(&[cause]);
    }
    let hosted = "Date,1st,2nd,Host,Notes\n2025-01-01,Ada,Bo,Bo,Close One";
    Site::empty().with("content/games/a.csv", hosted).run("check --strict").succeeds();
}
