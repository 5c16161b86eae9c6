//! Past a limit, a refusal within 1 GB of address space and a cap on processor time.

use std::io::{Cursor, Write};
use std::os::unix::fs::symlink;

use crate::support::*;

#[track_caller]
fn assert_refused(path: &str, contents: impl AsRef<[u8]>, parts: &[&str]) {
    let memory = if cfg!(target_os = "linux") { "ulimit -v 1000000; " } else { "" };
    Site::empty()
        .with(path, contents)
        .run_limited(&format!("{memory}ulimit -t 60"), "check")
        .fails(parts);
}

#[test]
fn sizes_of_files_lines_and_names() {
    assert_refused("content/games.txt", vec![b'\n'; 33 << 20], &["games.txt", "limit of 32 MB"]);
    assert_refused("content/site.yaml", vec![b'#'; 2 << 20], &["limit of 1 MB"]);
    assert_refused(
        "content/games.txt",
        "1 ".repeat(1 << 20),
        &["games.txt:1", "limit of 10000 bytes"],
    );
    assert_refused(
        "content/games.txt",
        GAME.replace("Ada", &"a".repeat(81)),
        &["games.txt:2", "limit of 80 characters"],
    );
    assert_refused("content/games.txt", GAME.repeat(100_001), &["limit of 100000 games"]);
    let slow_lines = format!("1st {}\n1st {}\n", "1 ".repeat(4900), "\"a ".repeat(3000));
    assert_refused("content/games.txt", slow_lines.repeat(200), &["200 times in all"]);
    assert_refused("content/games.txt", "1st\n".repeat(1 << 20), &["not shown"]);
    assert_refused(
        "content/games/a.csv",
        format!("player,vp\n{}", "x,".repeat(300)),
        &["a.csv:2", "limit of 256 columns"],
    );
}

#[test]
fn yaml_nesting_and_aliases() {
    assert_refused(
        "content/site.yaml",
        format!("title: {}", "[".repeat(9_999)),
        &["limit of 32 levels"],
    );
    assert_refused(
        "content/site.yaml",
        format!("title: {}", "[']', ".repeat(100_000)),
        &["limit of 10000 brackets"],
    );
    assert_refused("content/site.yaml", "- ".repeat(200_000), &["limit of 32 levels"]);
    assert_refused("content/site.yaml", "title: &a [*a]", &["limit"]);
    let level = |n: usize| format!("a{n}: &a{n} [{}]\n", format!("*a{}, ", n - 1).repeat(9));
    assert_refused(
        "content/drafts/d.yaml",
        format!("a0: &a0 x\n{}", (1..12).map(level).collect::<String>()),
        &["limit", "aliases"],
    );
    assert_refused(
        "content/site.yaml",
        format!("a: &a {}\nb: [{}]", "x".repeat(500_000), "*a,".repeat(20_000)),
        &["limit", "aliases"],
    );
}

#[test]
fn workbooks_that_unpack_to_too_much() {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    archive.start_file("xl/sharedStrings.xml", zip::write::SimpleFileOptions::default()).unwrap();
    (0..130).for_each(|_| archive.write_all(&vec![b' '; 1 << 20]).unwrap());
    assert_refused(
        "content/games/a.xlsx",
        archive.finish().unwrap().into_inner(),
        &["a.xlsx", "limit of 128 MB"],
    );

    let mut workbook = rust_xlsxwriter::Workbook::new();
    workbook
        .add_worksheet()
        .write(0, 0, "Player")
        .unwrap()
        .write(900_000, 16_000, "far away")
        .unwrap();
    assert_refused(
        "content/games/a.xlsx",
        workbook.save_to_buffer().unwrap(),
        &["limit of 256 columns"],
    );
}

#[test]
fn links_are_followed_only_inside_the_content() {
    let linked = |link: &str, target: &str| {
        let site =
            Site::with_games(GAME).with("secret.txt", "secret").with("content/static/a.txt", "a");
        symlink(target, site.path(link)).unwrap();
        site
    };
    linked("content/static/leak.txt", "../../secret.txt")
        .run("build")
        .fails(&["leak.txt", "leads out"]);
    linked("content/static/root", "/").run("build").fails(&["static/root"]);
    linked("content/static/loop", ".").run("build").fails(&["static/loop", "loop"]);
    linked("content/static/self", "self").run("build").fails(&["static/self", "loop"]);
    assert_eq!(linked("content/static/b.txt", "a.txt").built().read("public/b.txt"), "a");

    let site = Site::with_games(GAME);
    assert!(site.program("mkfifo").arg("content/site.yaml").status().unwrap().success());
    site.run("check --strict").fails(&["not an ordinary file"]);
}
