//! Workbooks, and what else may lie beside a table of results.

use rust_xlsxwriter::{ExcelDateTime, Format, Workbook};

use crate::support::*;

#[test]
fn old_excel_and_libreoffice_files_keep_their_merged_cells() {
    for name in ["league.xls", "league.ods"] {
        let site = Site::empty()
            .with(&format!("content/games/{name}"), fixture(&format!("workbooks/{name}")));
        assert_eq!(site.games(), ["2025-02-22 1Ada 1Bruno 2Cleo 2Jörg", "2025-03-15 1Cleo 2Ada"]);
        let outcome = site.run("check --list --strict").succeeds();
        assert_has(&outcome.stdout, &["teams to 10, 8h\u{a0}30m", "(sheet Results):4"]);
        assert_has(&outcome.stderr, &["(sheet Snacks)", "not read as games"]);
    }
}

#[test]
fn a_damaged_workbook_is_an_error_and_no_panic() {
    let site = Site::empty().with("content/games/a.xls", fixture("workbooks/damaged.xls"));
    let outcome = site.run("check").fails(&["a.xls", "it is damaged"]);
    assert!(outcome.stderr.starts_with("error: "), "{}", outcome.stderr);
}

#[test]
fn a_few_bytes_that_stand_for_a_billion_cells_are_refused() {
    let content = "<table:table><table:table-row table:number-rows-repeated='1000000'>\
        <table:table-cell table:number-columns-repeated='1000' office:value='1'/>";
    let mut archive = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    archive.start_file("content.xml", zip::write::SimpleFileOptions::default()).unwrap();
    std::io::Write::write_all(&mut archive, content.as_bytes()).unwrap();
    let site = Site::empty().with("content/games/a.ods", archive.finish().unwrap().into_inner());
    site.run("check").fails(&["a.ods", "over the limit"]);
}

#[test]
fn a_cell_that_shows_only_a_month_is_dated_to_the_month() {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet.write_row(0, 0, ["Date", "Winner", "Loser"]).unwrap();
    let formats = [
        "mmm yyyy",
        "d mmm yyyy",
        "[$-de-DE]mmmm yyyy",
        r#"[Red]mmmm "de" yyyy;@"#,
        r"[$-C0A]mmmm\ \d\e\ yyyy;@",
        r"[$-de-DE]d\.\ mmmm\ yyyy;@",
    ];
    for (row, format) in (1..).zip(formats) {
        let date = ExcelDateTime::from_ymd(2025, row as u8, 1).unwrap();
        sheet.write_with_format(row, 0, &date, &Format::new().set_num_format(format)).unwrap();
        sheet.write_row(row, 1, ["Ada", "Bo"]).unwrap();
    }
    let site = Site::empty().with("content/games/a.xlsx", workbook.save_to_buffer().unwrap());
    let dates = ["01", "02-01", "03", "04", "05", "06-01"];
    assert_eq!(site.games(), dates.map(|date| format!("2025-{date} 1Ada 2Bo")));
}

#[test]
fn a_sheet_can_be_left_out() {
    let site = Site::empty()
        .with_folder("", "tests/fixtures/reported/hidden-sheet")
        .with("content/games/notes.csv", "Player,Owes\nAda,pizza")
        .with("content/site.yaml", "ignore_sheets: [Example, notes.csv]");
    assert_eq!(site.run("check").succeeds().stderr, "");
    assert_eq!(site.games(), ["2025-03-15 1Ada 2Bruno 3Cleo 4Dan"]);
}

#[test]
fn another_programs_export_is_not_told_to_be_renamed() {
    for name in ["export.json", "export.txt", "export.csv"] {
        let site = Site::with_games(GAME)
            .with(&format!("content/games/{name}"), r#"{"games": [{"winner": "Ada"}]}"#);
        let outcome = site.run("check --strict").fails(&[name, "export", "CSV"]);
        assert!(!outcome.stderr.contains("rename"), "{}", outcome.stderr);
    }
}

#[test]
fn one_file_never_changes_how_another_is_read() {
    let files = [
        "player,vp\nA,10\nB,4",
        "date,player,vp\n2025-01-01,C,10\n2025-01-01,D,4",
        "game,player,vp\n1,E,10\n1,F,4",
        "game,player,vp\n1,G,3\n1,H,10",
        "date,1st,2nd\n2025-01-01,I,J",
        "date,K,L\n25/12/2024,10,4",
        "faction,picture\nSol,sol.png",
    ];
    let games = |texts: &[&str]| {
        let site = Site::with_games(GAME);
        texts
            .iter()
            .zip(["a", "b"])
            .for_each(|(text, name)| site.write(&format!("content/games/{name}.csv"), text));
        site.games().into_iter().collect::<std::collections::BTreeSet<_>>()
    };
    let alone = files.map(|file| games(&[file]));
    assert_eq!(alone.each_ref().map(|games| games.len()), [2, 2, 2, 2, 2, 2, 1]);
    for (a, b) in (0..files.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
        assert_eq!(games(&[files[a], files[b]]), &alone[a] | &alone[b]);
    }
}

fn workbook(sheets: &[&str]) -> Workbook {
    let mut workbook = Workbook::new();
    for text in sheets {
        let sheet = workbook.add_worksheet();
        for (line, row) in text.lines().zip(0..) {
            sheet.write_row(row, 0, line.split(',')).unwrap();
        }
    }
    workbook
}

fn saved(mut workbook: Workbook) -> Site {
    Site::empty().with("content/games/a.xlsx", workbook.save_to_buffer().unwrap())
}

#[test]
fn a_sheet_that_only_looks_like_results_is_not_rated() {
    let results = "Date,Player,VP\n2025-01-01,Ada,10\n2025-01-01,Bo,4";
    for other in [
        "Date,Ada,Bo\n2025-03-31,2,1",
        "Date,Pizza,Beer\n2025-03-02,10,6",
        "Date,1st,2nd\n2025-02-02,Pizza,Sushi",
    ] {
        let site = saved(workbook(&[results, other]));
        assert_eq!(site.games(), ["2025-01-01 1Ada 2Bo"]);
        site.run("check --strict").fails(&["(sheet Sheet2)", "not read as games"]);
    }
    let site = saved(workbook(&[results, "Date,Ada,Cy\n2024-03-02,6,10"]));
    assert_eq!(site.games(), ["2024-03-02 1Cy 2Ada", "2025-01-01 1Ada 2Bo"]);
}

#[test]
fn merged_cells_lose_no_player_where_a_row_is_a_game() {
    let merged = |text, (top, left, bottom, right), value| {
        let mut workbook = workbook(&[text]);
        let sheet = workbook.worksheet_from_index(0).unwrap();
        sheet.merge_range(top, left, bottom, right, value, &Format::new()).unwrap();
        saved(workbook)
    };
    let site =
        merged("Date,1st,2nd,3rd\n2025-01-01,,Bo,Cy\n2025-01-02,,Cy,Bo", (1, 1, 2, 1), "Ada");
    assert_eq!(site.games(), ["2025-01-01 1Ada 2Bo 3Cy", "2025-01-02 1Ada 2Cy 3Bo"]);
    let site = merged("Date,Ada,Bo,Cy\n2025-01-01,,,7\n2025-01-02,4,10,7", (1, 1, 1, 2), "10");
    site.run("check --strict").fails(&["merged across several players"]);
}
