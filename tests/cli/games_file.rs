//! The text format and `site.yaml`.

use crate::support::*;

#[test]
fn every_problem_is_reported_in_one_run() {
    let games = "\
1st Ada 10 Winnu

2025-02-30 free-for-all 10
1st Ada 10 Haccan
2nd Bruno ten Nomad
9th Cleo 6 Arborec
titel: Oops

2025-03-01 solo 10 8x
1st Ada 10 Winnu
2nd Ada 8 Nomad

2025-03-02 free-for-all 10
1st Ada 10 Winnu
2nd Bruno 8 Nomad
2nd Cleo 8 Arborec
speaker: Bruon

03/04/2025 teams
1st Ada 10 Winnu
2nd Bruno 8
";
    let site = Site::with_games(games).with(
        "content/site.yaml",
        "titel: X\nrank_by: luck\nshared_places: maybe\nrank_by: skill\n",
    );
    insta::assert_snapshot!(site.run("check").fails(&[]).stderr);
}

#[test]
fn likely_mistakes_get_warnings() {
    let games = format!(
        "{GAME}\n2999-01-01 ffa 10\n1st ada 10 Winnu\n2nd Brunno 8 Winnu\n4th Cléo 3 Custom\n\n\
         2025-04-01 ffa 10\n1st Player 1 10 Custom\n2nd Ada S 8 Custom\n\n2025-04-02 ffa 10\n1st Player 2 10 Sol\n2nd Ada B 8 Yin"
    );
    let site = Site::with_games(games)
        .with("content/game/more.txt", "")
        .with("content/players/Bruon.md", "Hi");
    insta::assert_snapshot!(site.run("check").succeeds().stderr);
}

#[test]
fn points_typed_twice_are_noticed() {
    let again = GAME.replace("03-15", "03-16").replace("Bruno 8", "Bruno 8 8");
    Site::with_games(format!("{GAME}\n{again}"))
        .run("check --strict")
        .fails(&["`Bruno 8` and `Bruno`"]);
}

#[test]
fn a_result_without_a_header_is_never_a_title() {
    for stray in [
        "1st Dario 10 Sol",
        "Dario 10 Sol",
        "2. Dario",
        "Dario (Sol) 10",
        "Last: Dario 3 Sol",
        "title: Lost",
    ] {
        Site::with_games(format!("{GAME}\n{stray}\n"))
            .run("check")
            .fails(&["games.txt:6", "header is missing"]);
    }
}

#[test]
fn text_that_is_dropped_is_pointed_out() {
    let site = Site::with_games(format!("Our games\n\n{GAME}\nAda won again\nby a mile"))
        .with("content/site.yaml", "title: Table #1");
    let printed = site.run("check").succeeds().stderr;
    assert_has(&printed, &["games.txt:8", "in no game", "site.yaml:1", "is a comment"]);
    assert!(!printed.contains("Our games"));
}

#[test]
fn the_same_game_in_two_files_names_both() {
    let site = Site::with_games(GAME).with("content/games/copy.txt", format!("# again\n{GAME}"));
    site.run("check").fails(&["content/games.txt:1", "content/games/copy.txt:2"]);
}

#[test]
fn the_file_or_a_setting_settles_day_and_month() {
    let on = |date: &str| GAME.replace("2025-03-15", date) + "\n";
    let first_date = |site: Site| {
        site.built().read("public/data/results.csv").lines().nth(1).unwrap()[..10].to_owned()
    };
    Site::with_games(on("03/04/2025")).run("check").fails(&[
        "3 April 2025",
        "4 March 2025",
        "date_order",
    ]);
    assert_eq!(first_date(Site::with_games(on("03/04/2025") + &on("25/12/2025"))), "2025-04-03");
    assert_eq!(first_date(Site::with_games(on("03/04/2025") + &on("12/25/2025"))), "2025-03-04");
    assert_eq!(
        first_date(
            Site::with_games(on("03/04/2025")).with("content/site.yaml", "date_order: month-first")
        ),
        "2025-03-04"
    );
    Site::with_games(on("03/04/2025") + &on("25/12/2025") + &on("12/26/2025"))
        .run("check")
        .fails(&["could be"]);
}

#[test]
fn games_of_one_date_follow_their_file_and_keep_their_ids() {
    let game = |date: &str, winner: &str| {
        format!("2025-{date} ffa 10\n1st {winner} 10 Sol\n2nd Zed 5 Yin\n\n")
    };
    let winners = |site: Site| {
        let csv = site.built().read("public/data/results.csv");
        let rows = csv
            .lines()
            .map(|line| line.split(',').collect::<Vec<_>>())
            .filter(|cells| cells[7] == "1");
        rows.map(|cells| format!("{}={}", &cells[0][5..], cells[8])).collect::<Vec<_>>().join(" ")
    };
    let pair = game("03-02", "Up") + &game("03-02", "Down");
    assert_eq!(winners(Site::with_games(&pair)), "03-02-2=Down 03-02=Up");
    assert_eq!(
        winners(Site::with_games(game("03-01", "Old") + &pair)),
        "03-01=Old 03-02=Up 03-02-2=Down"
    );
    assert_eq!(
        winners(Site::with_games(pair + &game("03-01", "Old"))),
        "03-01=Old 03-02-2=Down 03-02=Up"
    );
    let two_files = Site::empty()
        .with("content/games/b.txt", game("03-02", "B"))
        .with("content/games/a.txt", game("03-02", "A"));
    assert_eq!(winners(two_files), "03-02=A 03-02-2=B");
}

#[test]
fn aliases_and_own_factions_in_each_form_of_yaml() {
    let games = "2025-01-01 ffa 10\n1st ada 10 void\n2nd 007 5 Augurs\n\n2025-01-02 ffa 10\n1st Ada 10 The Void-Born\n2nd 007 5 Last Bastion";
    for settings in [
        "players:\n  Ada: {aliases: [ada], colour: '#123456'}\nfactions:\n  Void Born: {aliases: [Void]}",
        "players:\n  - {name: Ada, aliases: ada, color: 123456}\n  - 007\nfactions:\n  - {name: Void Born, aliases: [Void]}",
        "\u{feff}Players:\r\n\tAda:\r\n\t\tAliases:\u{a0}[“ada”]\r\n\t\tColour: #123456\r\nFactions:\r\n\tVoid Born:\r\n\t\t– Void\r\n",
    ] {
        let site = Site::with_games(games).with("content/site.yaml", settings);
        assert_eq!(site.run("build").succeeds().stderr, "", "{settings}");
        let stats = site.stats();
        assert_eq!(names(&stats), ["Ada", "007"]);
        assert_eq!(row(&stats, "factions", "Void Born")["games"], 2);
        assert_has(&site.read("public/players/ada/index.html"), &["--c:#123456"]);
    }
}

#[test]
fn faults_in_yaml_name_their_cause() {
    for (settings, parts) in [
        ("title: Ours: the best", &["site.yaml:1", "double quotes"][..]),
        ("players:\n  Ada:\n\tcolour: red", &["site.yaml:3", "tab"]),
        ("title: !ours", &["site.yaml:1", "double quotes"]),
        ("title:Ours", &["space after the colon"]),
        ("players: [Ada, Bruno\ntitle: X", &["is closed"]),
        ("players:\n  Ada: [X]\n  Bruno: [X]", &["site.yaml:3", "already stands for `Ada`"]),
        ("factions: [Keleres - Mentak]", &["already stands for `Council Keleres`"]),
        ("players: {Ada: {colour: 'red;x'}}", &["not a colour"]),
        ("seasons: {One: {from: 2025-02-01, to: 2025-01-01}}", &["ends before it starts"]),
        ("theme: ../content", &["no theme called"]),
    ] {
        Site::with_games(GAME).with("content/site.yaml", settings).run("check").fails(parts);
    }
}

#[test]
fn other_editors_line_ends_and_litter_change_nothing() {
    let clean = text_fixture("cases/clean.txt");
    let expected = Site::with_games(&clean).stats();
    let pasted =
        format!("```\n{}```\n", clean.replace("\n\n", "\n---\n").replace('\n', "\u{200b} \n"));
    for text in [clean.replace('\n', "\r"), clean.replace("\n\n", "\n"), pasted] {
        assert_eq!(Site::with_games(text).stats(), expected);
    }
    Site::with_games(r"{\rtf1\ansi 2025}").run("check").fails(&["rich text", "Make Plain Text"]);
}

#[test]
fn repeats_of_one_mistake_are_one_message_with_a_count() {
    let game =
        |year| GAME.replace("2025", &format!("{year}")).replace("Winnu", "Space Lions") + "\n";
    let site = Site::with_games((1950..1953).map(game).collect::<String>())
        .with("content/games/more.txt", (1960..2020).map(game).collect::<String>());
    let printed =
        site.run("check").fails(&["63 times in all: also at content/games", "with 1 error."]);
    assert_eq!(printed.stderr.matches("unknown faction").count(), 1);
}

#[test]
fn a_game_dated_to_the_month_is_shown_as_such() {
    let games = format!("March 2025\n\n{GAME}\n") + &GAME.replace("2025-03-15", "février 2025");
    let site = Site::with_games(games);
    assert_eq!(site.run("build").succeeds().stderr, "");
    assert_has(&site.page("games"), &["2 games, newest first 15 Mar 2025", "6 Feb 2025 3 players"]);
    assert_has(&site.read("public/games/2025-02/index.html"), &["<h1>Feb 2025</h1>"]);
    assert_has(&site.read("public/data/results.csv"), &["\n2025-02,2025-02,"]);
    assert_has(&site.read("public/feed.xml"), &["<updated>2025-02-01T"]);
    site.write("content/site.yaml", "seasons: {One: {from: March 2025}}");
    site.run("check").fails(&["expected a day"]);
}

#[test]
fn a_built_in_faction_takes_a_groups_own_names_and_colour() {
    let site = Site::with_games(GAME.replace("Winnu", "the space-lions"));
    site.run("check").fails(&["`Its usual name: {aliases: [the space-lions]}`"]);
    site.write(
        "content/site.yaml",
        "factions:\n  hacan: {aliases: [Space Lions, Hacan], colour: red}",
    );
    assert_eq!(row(&site.stats(), "factions", "Emirates of Hacan")["wins"], 1);
    let site = site.built();
    assert_has(&site.read("public/factions/emirates-of-hacan/mark.svg"), &["#e5534b"]);
    site.write("content/site.yaml", "factions:\n  Hacan: [Space Lions]\n  Sol: [Space Lions, Yin]");
    site.run("check").fails(&["site.yaml:3", "already stands for `Emirates of Hacan`"]);
}

#[test]
fn a_faction_may_have_its_name_in_another_language() {
    let read = |site: Site| site.stats()["factions"][0]["name"].clone();
    let with =
        |name: &str| Site::with_games(format!("2025-03-15 ffa 10\n1 Ada 10 {name}\n2 Bruno 8 ?\n"));
    for (name, english) in [
        ("Das Baronat von Letnev", "Barony of Letnev"),
        ("sol foederation", "Federation of Sol"),
        ("Die Winnu", "Winnu"),
        ("nuee argentee", "Argent Flight"),
        ("l’Alliance Naaz-Rokha", "Naaz-Rokha Alliance"),
        ("Wspoljazn L1Z1X", "L1z1x Mindnet"),
        ("Os Imperianos", "Empyrean"),
        ("кочевник", "Nomad"),
        ("太阳系联邦", "Federation of Sol"),
    ] {
        assert_eq!(read(with(name)), english);
    }
    with("Silberschwinge").run("check").fails(&["did you mean `Argent Flight`"]);
    let own = with("Nomade").with("content/site.yaml", "factions: {Nomade: {colour: red}}");
    assert_eq!(read(own), "Nomade");
}
