//! What is allowed, but is probably a mistake.

use crate::support::*;

#[track_caller]
fn assert_quiet(site: &Site) {
    assert_eq!(site.run("check --strict").succeeds().stderr, "");
}

#[test]
fn the_same_date_and_players_in_two_places() {
    let retold = GAME.replace("Bruno 8", "Bruno 7");
    Site::with_games(format!("{GAME}\n{retold}"))
        .run("check --strict")
        .fails(&["games.txt:1 and content/games.txt:6"]);
    let other_winner =
        GAME.replace("1st Ada", "1st X").replace("Bruno", "Ada").replace("X", "Bruno");
    let elsewhere = |text: &str| Site::with_games(GAME).with("content/games/b.txt", text);
    elsewhere(&other_winner).run("check --strict").fails(&["same date and players"]);
    elsewhere(&retold.replace("2025-03-15", "March 2025"))
        .run("check --strict")
        .fails(&["same date and players"]);

    assert_quiet(&Site::with_games(format!("{GAME}\n{other_winner}")));
    assert_quiet(&Site::with_games(format!("{GAME}title: Noon\n\n{retold}title: Night")));
    assert_quiet(&elsewhere(&retold.replace("03-15", "03-16")));
}

#[test]
fn other_factions_on_one_day_are_a_rematch() {
    let retold = GAME.replace("Bruno 8", "Bruno 7").replace("Nomad", "Sol");
    let rematch = retold.replace("Winnu", "Yin");
    for games in [rematch.clone(), rematch.replace("Arborec", "Saar")] {
        assert_quiet(&Site::with_games(format!("{GAME}\n{games}")));
        assert_quiet(&Site::with_games(GAME).with("content/games/b.txt", games));
    }
    let header = "2025-03-15 ffa 10";
    for [a, b, c] in [["Custom"; 3], ["Saar", "Sol", "Yin"]] {
        let first = format!("{header}\n1st Ada 10 {a}\n2nd Bo 8 {b}\n3rd Cy 7 {c}");
        let second = format!("{header}\n1st Bo 10 {a}\n2nd Cy 6 {b}\n3rd Ada 5 {c}");
        assert_quiet(&Site::with_games(format!("{first}\n\n{second}")));
    }
    let unknown = GAME.replace("Winnu", "?").replace("Nomad", "?").replace("Arborec", "?");
    for games in [retold, unknown] {
        Site::with_games(format!("{GAME}\n{games}")).run("check --strict").fails(&["[same-game]"]);
    }
}

#[test]
fn two_games_run_together() {
    let rows = |first| {
        ["1st", "1st", "2nd", "2nd"]
            .iter()
            .zip(first..)
            .map(|(place, n)| format!("{place} P{n} 10 Custom\n"))
            .collect::<String>()
    };
    Site::with_games(format!("2025-03-15 teams 10\n{}{}", rows(1), rows(5)))
        .run("check --strict")
        .fails(&["may be two games", "games.txt:6"]);
    for table in [
        "date,player,vp|@,A,10|@,B,8|@,C,11|@,D,9",
        "game,player,place|1,A,1|1,B,2|2,A,2|2,B,1|1,C,1|1,D,2",
    ] {
        let site = Site::empty()
            .with("content/games.csv", table.replace('|', "\n").replace('@', "2025-03-15"));
        site.run("check --strict").fails(&["may be two games"]);
    }
    assert_quiet(&Site::with_games(
        "2025-03-15 teams 10\n1st A 10 Sol\n2nd B 3 Yin\n1st C 7 Saar\n2nd D 4 Winnu",
    ));
}

#[test]
fn points_far_over_the_goal() {
    Site::with_games(GAME.replace("Bruno 8", "Bruno 88"))
        .run("check --strict")
        .fails(&["88 points, far over the goal of 10"]);
    assert_quiet(&Site::with_games(GAME.replace("Ada 10", "Ada 12")));
}

#[test]
fn an_alias_that_matches_nobody() {
    let site = |players: &str| {
        Site::with_games(GAME).with("content/site.yaml", format!("players: {players}"))
    };
    site("{Bo: [bruno]}")
        .run("check --strict")
        .fails(&["alias `bruno` matches nobody", "did you mean `Bruno`"]);
    site("{Zed: [Zeddy]}").run("check --strict").fails(&["nor does `Zed`"]);
    assert_has(
        &site("{Ada: [Countess]}").run("check --strict").succeeds().stderr,
        &["matches nobody"],
    );
    assert_quiet(&site("{Bo: [Bruno]}"));
}

#[test]
fn text_that_is_cut_at_a_hash() {
    for settings in
        ["title: Table #1", "title: Table # 1", "title: #1 Table", "description: Team #A"]
    {
        Site::with_games(GAME)
            .with("content/site.yaml", settings)
            .run("check --strict")
            .fails(&["is a comment"]);
    }
    Site::with_games(format!("{GAME}title: Table # 2"))
        .run("check --strict")
        .fails(&["games.txt:5", "is a comment"]);
    Site::with_games(format!("{GAME}#4 Dario 3 Sol"))
        .run("check --strict")
        .fails(&["games.txt:5", "is a comment"]);
    let site = Site::with_games(format!("{GAME}title: Table #1 # ours\n# 4th Dario 3 Sol"))
        .with("content/site.yaml", "title: Ours # since 2020\ndefault_goal: 10 #usual");
    assert_quiet(&site);
    assert_has(&site.built().read("public/games/2025-03-15/index.html"), &["<h1>Table #1</h1>"]);
}

#[test]
fn a_draft_and_a_game_are_joined_with_care() {
    let draft = text_fixture("small-site/drafts/finished.yaml") + "date: 2025-03-15\n";
    let game = "2025-03-15 ffa 10\n1st Ada 10 Winnu\n2nd Bruno 9 Yin\n3rd Cleo 6 Saar\n";
    let site = |games: &str| Site::with_games(games).with("content/drafts/d.yaml", &draft);
    let is_joined = |games: &str| site(games).built().page("drafts/d").contains("It was played as");
    assert!(
        is_joined(&game.replace("03-15", "03-08"))
            && is_joined(&game.replace("2025-03-15", "2025-03"))
    );
    let old = game.replace("2025", "2023");
    assert!(!is_joined(&old) && !is_joined(&format!("{old}draft: d")));
    assert_quiet(&site(&old));

    for (games, part) in [
        (format!("{old}draft: d"), "long before the draft `d`"),
        (game.replace("Cleo", "Dario") + "draft: d", "has other players: Ada, Bruno and Cleo"),
        (
            format!("{game}draft: d\n\n{}draft: d", game.replace("03-15", "03-22")),
            "two games name the draft",
        ),
    ] {
        site(&games).run("check --strict").fails(&[part]);
    }
    let hinted = site(&game.replace("Yin", "Sol")).run("check --strict").succeeds().stderr;
    assert_has(&hinted, &["except that Bruno drafted Yin Brotherhood", "`draft: d`"]);
    assert_quiet(&site(&game.replace("Yin", "Sol").replace("Saar", "Nomad")));
}

#[test]
fn more_points_in_a_lower_place_get_a_warning_unless_the_higher_is_the_winner() {
    let game = |[a, b, c, d]: [&str; 4]| {
        Site::with_games(format!(
            "2026-04-04 ffa 10\n1st Ada {a} Sol\n2nd Bruno {b} Yin\n3rd Cleo {c} Saar\n4th Dario {d} Hacan"
        ))
    };
    let told =
        ["warning[points-out-of-order]", "`Dario` is 4th with 7 points", "`Bruno` and `Cleo`"];
    game(["10", "6", "5", "7"]).run("check --strict").fails(&told);
    game(["10", "6", "?", "7"]).run("check --strict").fails(&["more than `Bruno`, placed"]);
    game(["10", "11", "7", "7"]).run("check --strict").succeeds();
    game(["10", "?", "7", "?"]).run("check --strict").succeeds();
}
