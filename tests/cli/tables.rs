//! Results as groups keep them.

use rust_xlsxwriter::{ExcelDateTime, Format, Workbook};
use serde_json::Value;

use crate::support::*;

fn table(text: &str) -> Site {
    Site::empty().with("content/games/results.csv", text)
}

fn clean() -> Value {
    Site::with_games(fixture("cases/clean.txt")).stats()
}

#[track_caller]
fn assert_same_figures(actual: &Value, expected: &Value) {
    for key in ["games", "players", "factions"] {
        assert_eq!(actual[key], expected[key]);
    }
}

/// "game mode place player", for each row that was read.
fn results(site: Site) -> Vec<String> {
    let csv = site.built().read("public/data/results.csv");
    let rows = csv.lines().skip(1).map(|line| line.split(',').collect::<Vec<_>>());
    rows.map(|cells| {
        [0, 3, 7, 8].map(|column| cells[column]).join(" ").replace(" free-for-all", "")
    })
    .collect()
}

#[test]
fn every_case_gives_the_clean_files_figures() {
    let cases =
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/cases")).unwrap();
    let names: Vec<String> =
        cases.map(|case| case.unwrap().file_name().into_string().unwrap()).collect();
    assert_eq!(names.len(), 7);
    for name in names {
        let site =
            Site::empty().with(&format!("content/games/{name}"), fixture(&format!("cases/{name}")));
        site.run("check --strict").succeeds();
        assert_same_figures(&site.stats(), &clean());
    }
}

#[test]
fn other_layouts_give_the_same_figures() {
    let sparse = "sep=\t\nDate\tTarget\tRank\tName\tRace\tScore (VP)\n\
        22-Feb-25\t14\t1st\tCleo\tSardakk\t14.0\n\t\t2nd\tAda\tHacan\t12\n\n\t\t3rd\tJörg\tKeleres\t8\n\
        Date\tTarget\tRank\tName\tRace\tScore (VP)\n\
        45731\t10\t1st\tAda\tCabal\t10\n\t\t2nd\tJörg\tJol\t9\n\t\t3rd\tCleo\tNRA\t7\n\t\t4th\tDario\tL1\t6\nTotal\t\t\t\t\t66\n";
    for name in ["results.TSV", "results.csv", "unicode text.txt"] {
        assert_same_figures(
            &Site::empty().with(&format!("content/games/{name}"), sparse).stats(),
            &clean(),
        );
    }
    let by_player = "id,when,goal,who,faction,vp,winner\n1,2025-03-15,10,Ada,Cabal,10,Ada\n2,2025-02-22,14,Ada,Hacan,12,Cleo\n\
        3,2025-03-15,10,Cleo,NRA,7,Ada\n4,2025-02-22,14,Cleo,Sardakk,14,Cleo\n5,2025-03-15,10,Dario,L1,6,Ada\n\
        6,2025-03-15,10,Jörg,Jol,9,Ada\n7,2025-02-22,14,Jörg,Keleres,8,Cleo\n";
    assert_same_figures(&table(by_player).stats(), &clean());
}

#[test]
fn the_sites_own_export_reads_back() {
    let site = Site::with_games(fixture("mixed-league/games.txt")).built();
    assert_same_figures(&table(&site.read("public/data/results.csv")).stats(), &site.stats());
}

#[test]
fn games_and_results_may_be_two_files() {
    let site = table("game,player,points\n7,Ada,12\n7,Bo,9\n8,Ada,3\n8,Bo,4\n");
    site.write("content/games/list.csv", "game,name,start date,end date,goal\n7,One,2025-01-01,2025-01-09,12\n8,Two,2025-02-01,,12\n9,Three,,,\n");
    assert_has(
        &site.run("check").succeeds().stderr,
        &["game `8` is unfinished", "game `9` has no results"],
    );
    assert_eq!(results(site), ["2025-01-09 1 Ada", "2025-01-09 2 Bo"]);
}

#[test]
fn a_workbook_with_real_dates_yearly_sheets_and_a_summary() {
    let mut workbook = Workbook::new();
    workbook
        .add_worksheet()
        .set_name("Totals")
        .unwrap()
        .write_row(0, 0, ["Player", "Points"])
        .unwrap()
        .write_row(1, 0, ["Ada", "99"])
        .unwrap();
    for (year, second) in [(2024, "Nomad"), (2025, "Nomda")] {
        let sheet = workbook.add_worksheet().set_name(year.to_string()).unwrap();
        sheet.write_row(2, 1, ["Date", "Duration", "Player", "Faction", "VP"]).unwrap();
        let date = ExcelDateTime::from_ymd(year, 4, 3).unwrap();
        sheet.write_with_format(3, 1, &date, &Format::new().set_num_format("dd/mm/yyyy")).unwrap();
        sheet.write_with_format(3, 2, 0.25, &Format::new().set_num_format("[h]:mm")).unwrap();
        sheet
            .write_row(3, 3, ["Ada", "Sol", "10"])
            .unwrap()
            .write_row(4, 3, ["Bo", second, "7"])
            .unwrap();
    }
    let site = Site::empty().with("content/games/all.xlsx", workbook.save_to_buffer().unwrap());
    site.run("check").fails(&[
        "all.xlsx (sheet 2025):5",
        "did you mean `Nomad`",
        "this sheet is not read",
    ]);
    workbook.worksheet_from_name("2025").unwrap().write(4, 4, "Nomad").unwrap();
    let site = site.with("content/games/all.xlsx", workbook.save_to_buffer().unwrap()).built();
    assert_has(
        &site.read("public/data/results.csv"),
        &["2024-04-03,,free-for-all,10,360,,1,Ada", "2025-04-03,,free-for-all,10,360,,2,Bo"],
    );
}

#[test]
fn places_come_from_whatever_the_table_has() {
    for (text, expected) in [
        (
            "game,player,vp\nG10,A,10\nG10,B,7\nG10,C,7\nG10,D,2\nG2,A,3\nG2,B,10",
            "undated-g2 1 B|undated-g2 2 A|undated-g10 1 A|undated-g10 2 B|undated-g10 2 C|undated-g10 4 D",
        ),
        (
            "game,player,vp,won\n1,A,11,\n1,B,10,x\n1,C,4,",
            "undated-1 1 B|undated-1 2 A|undated-1 3 C",
        ),
        (
            "game,player,result\n1,A,loss\n1,B,win\n1,C,loss",
            "undated-1 1 B|undated-1 2 A|undated-1 2 C",
        ),
        (
            "game,player,team,vp\n1,A,red,10\n1,B,blue,9\n1,C,red,2\n1,D,blue,8",
            "undated-1 teams 1 A|undated-1 teams 1 C|undated-1 teams 2 B|undated-1 teams 2 D",
        ),
        (
            "date,player,place\n2025-01-01,A,1\n2025-01-01,B,1\n2025-01-01,C,2\n2025-01-01,D,2",
            "2025-01-01 teams 1 A|2025-01-01 teams 1 B|2025-01-01 teams 2 C|2025-01-01 teams 2 D",
        ),
        (
            "date,player,place\n2025-01-01,A,1\n2025-01-01,B,2\n2025-01-01,C,1\n2025-01-01,A,2",
            "2025-01-01-2 1 C|2025-01-01-2 2 A|2025-01-01 1 A|2025-01-01 2 B",
        ),
        (
            "player,vp\nA,10\nB,5\n\nB,10\nA,4",
            "undated 1 A|undated 2 B|undated_2 1 B|undated_2 2 A",
        ),
    ] {
        assert_eq!(results(table(text)).join("|"), expected, "{text}");
    }
}

#[test]
fn rows_of_one_date_are_divided_only_where_the_table_shows_how() {
    let (one_game, two_games) = ("A1 B2 C3 D4", "C1 D2 A1 B2");
    for (text, expected) in [
        ("date,player,vp|@,A,10|@,B,8||@,C,11|@,D,9", two_games),
        ("date,player,vp|@,A,10|@,B,8||@,C,7|@,D,6", one_game),
        ("date,player,place|@,B,2|@,A,1||@,D,2|@,C,1", two_games),
        ("date,player,won|@,A,✔\u{fe0f}|,B,||,C,x|,D,", two_games),
        ("date,mode,player,place|@,teams,A,1|@,teams,B,2|@,teams,C,1|@,teams,D,2", "A1 C1 B2 D2"),
        ("date,title,player,vp|@,Early,A,10|@,,B,8|@,Late,A,7|@,,B,10", "B1 A2 A1 B2"),
        ("#,player,vp|1,C,10|1,D,8|2,A,11|2,B,7", two_games),
        ("game,player,vp|# 1,C,10|# 1,D,8|# 2,A,11|# 2,B,7", two_games),
        (
            "date,player #,name,total vp,win %|Season 1|@,1,A,10,5|@,2,B,8,6|@,3,C,7,7|@,4,D,6,8|,,,31",
            one_game,
        ),
        (
            "date,players,name,place,speaker,alliance|@,4,A,1,2,No|@,4,B,T2,1,No|@,4,C,3,3,No|@,4,D,Eliminated,4,No",
            one_game,
        ),
        ("date,player,faction,winner|@,A,Sol,Yin|@,B,Yin,", "B1 A2"),
        ("game,player,result,vp|1,A,1,10|1,B,0,3|2,A,,0|2,B,,0", "A1 B2"),
    ] {
        let rows = results(table(&text.replace('|', "\n").replace('@', "2025-03-15")));
        let short = |row: &String| row.rsplit(' ').take(2).collect::<String>();
        assert_eq!(rows.iter().map(short).collect::<Vec<_>>().join(" "), expected, "{text}");
    }
}

#[test]
fn nothing_that_may_matter_is_passed_over_in_silence() {
    for (text, part) in [
        (
            "date,player,Tally,place|@,A,10,1|@,B,8,2",
            "`Tally` is not read, but may be the `points`",
        ),
        (
            "date,player,Faction (banned),Faction (played),vp|@,A,Sol,Yin,10|@,B,Sol,Saar,8",
            "is not read: `Faction (banned)`",
        ),
        ("date,player,Rank,Result|@,A,2,Win|@,B,1,Loss", "`Result` is not read"),
        ("Kickoff,game,player,vp|@,1,A,10|@,1,B,8", "`Kickoff` is read as the `date`"),
        ("player,vp|A,10|B,8", "no column says which rows are one game"),
    ] {
        assert_has(
            &table(&text.replace('|', "\n").replace('@', "2025-03-15"))
                .run("check")
                .succeeds()
                .stderr,
            &[part],
        );
    }
    let dated = "date,player,vp\n2025-03-15,A,10\n2025-03-15,B,8";
    let site =
        table(dated).with("content/games/standings.csv", "Rank,Player,Points\n1,A,18\n2,B,12");
    assert_has(&site.run("check").succeeds().stdout, &["1 game "]);

    let mut workbook = Workbook::new();
    for headings in ["date,player,vp", "date,Nick,Tally"] {
        let sheet = workbook.add_worksheet();
        for (line, row) in dated.replace("date,player,vp", headings).lines().zip(0..) {
            sheet.write_row(row, 0, line.split(',')).unwrap();
        }
    }
    let site = Site::empty().with("content/games/a.xlsx", workbook.save_to_buffer().unwrap());
    site.run("check --strict").fails(&["(sheet Sheet2):1", "not read as games"]);
}

#[test]
fn what_is_missing_is_unknown_not_zero() {
    let site =
        table("game,player,place,vp,faction\n1,A,1,14,Sol\n1,B,2,,\n2,B,1,10,Yin\n2,A,2,#N/A,Sol");
    site.run("check").fails(&["results.csv:5", "`#N/A` is not a number"]);
    site.write(
        "content/games/results.csv",
        site.read("content/games/results.csv").replace("#N/A", "n/a"),
    );
    assert_has(
        &site.run("build").succeeds().stderr,
        &["counts as a game to 10, but was won on 14"],
    );
    let stats = site.stats();
    assert_near(&row(&stats, "players", "B")["average_points"], 10.0);
    assert_eq!(stats["factions"].as_array().unwrap().len(), 2);
    assert_has(&site.page("games/undated-1"), &["B Unknown –"]);
}

#[test]
fn site_yaml_maps_other_headings() {
    let site = table(
        "Päivä;Pelaaja;Pisteet;Game\n2025-01-01;A;10;TI4\n2025-01-01;B;5;TI4\n2025-01-02;A;3;TI4\n2025-01-02;B;10;TI4",
    );
    site.run("check --strict").fails(&["[guessed-layout]", "`Pelaaja`"]);
    site.write(
        "content/site.yaml",
        "columns: {player: Pelaaja, Pisteet: points, date: [Päivä], ignore: Game}",
    );
    site.run("check --strict").succeeds();
    assert_eq!(site.stats()["games"], 2);
}

#[test]
fn what_cannot_be_told_is_refused_with_its_cause() {
    for (text, parts) in [
        (
            "game,player,vp\r\nG7,A,10\r\nG7,B,10\r\nG7,C,3",
            &["results.csv:2", "game `G7`", "`place` column"][..],
        ),
        (
            "date,player,vp\n03/04/2025,A,10\n03/04/2025,B,5",
            &["results.csv:2", "3 April 2025", "4 March 2025", "date_order"],
        ),
        ("game,player,vp\n1,A,10\n1,B,", &["results.csv:3", "B has no points"]),
        ("game,date,player,vp\n1,2025-01-01,A,10\n1,2025-01-02,B,5", &["results.csv:3", "both"]),
        (
            "date,player,vp\n2025-01-01,A,10\n2025-01-01,B,5\n2025-01-01,C,10\n2025-01-01,A,4",
            &["add a `game` column"],
        ),
        ("game,player,vp,position\n1,A,4,1\n1,B,10,2", &["make it `seat`"]),
        ("game,player,place,winner\n1,A,1,no\n1,B,2,yes", &["B is the winner, but"]),
        ("game,player,vp\n1,\"A,10\n1,B,5\n1,C,4", &["results.csv:2", "never closed"]),
        ("game,player,vp\n1,A,10\n1,,5", &["results.csv:3", "no player"]),
        ("game,player,vp,position\n1,A,9,1\n1,B,10,2", &["make it `seat`"]),
        (
            "date,player,place\n2025-01-01,A,1\n2025-01-01,B,2\n2025-01-01,C,1\n2025-01-01,D,2",
            &["one team game or several"],
        ),
        ("game,Mode,player,vp\n1,PoK,A,10\n1,PoK,B,5", &["unknown mode", "Mode: ignore"]),
        (
            "date,player,vp,,date,name,score\n2025-01-01,A,10,,2025-01-02,B,5",
            &["several `date` columns"],
        ),
        ("game,status,player,vp\n1,maybe,A,10\n1,maybe,B,5", &["unknown status `maybe`"]),
    ] {
        table(text).run("check").fails(parts);
    }
    Site::empty()
        .with("content/games/a.xlsx", "junk")
        .run("check")
        .fails(&["a.xlsx", "not a readable workbook"]);
    Site::empty()
        .with("content/games/a.ods", "junk")
        .run("check")
        .fails(&["a.ods", "not a readable"]);
}

#[test]
fn editors_lock_and_backup_files_are_ignored() {
    let litter = [
        "~$a.xlsx",
        ".~lock.a.csv#",
        "a.txt~",
        "a.txt.bak",
        ".a.txt.swp",
        "#a.txt#",
        "._a.txt",
        ".DS_Store",
        "Thumbs.db",
    ];
    let site = litter.iter().fold(Site::with_games(GAME), |site, name| {
        site.with(&format!("content/games/{name}"), GAME)
    });
    assert_eq!(site.run("check").succeeds().stderr, "");
}

#[test]
fn a_failed_export_is_pointed_out() {
    assert_has(&table("").run("check").succeeds().stderr, &["results.csv", "is empty"]);
    assert_has(&table("game,player,vp\n").run("check").succeeds().stderr, &["no rows"]);
}
