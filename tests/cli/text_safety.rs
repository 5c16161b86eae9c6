//! Users' text stays text.

use std::collections::HashSet;

use crate::support::*;

#[test]
fn any_name_gets_a_portable_page_of_its_own_that_never_moves() {
    let odd = [
        "..",
        "index",
        "CON",
        "Con",
        "???",
        "!!!",
        "<b>Bo</b>",
        "李雷",
        "Jörg",
        "Jorg",
        "jorg",
        "a/b",
        "A B",
        "A-B",
        "Page 2",
    ];
    let duel = |(day, name): (usize, &&str)| {
        format!("2025-01-{:02} ffa 10\n1st {name} 10 Sol\n2nd Zed 5 Yin\n\n", day + 1)
    };
    let site = Site::with_games(odd.iter().enumerate().map(duel).collect::<String>()).built();
    assert_links_work(&site, "public");
    let stats = site.stats();
    let urls = odd.map(|name| row(&stats, "players", name)["url"].as_str().unwrap());
    assert_eq!(urls.iter().collect::<HashSet<_>>().len(), odd.len());
    for (name, url) in odd.iter().zip(urls) {
        assert!(
            url.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'/')),
            "{url}"
        );
        assert!(!["players/con/", "players/index/"].contains(&url));
        assert_has(
            &site.read(&format!("public/{url}index.html")),
            &[&format!("<h1>{}</h1>", name.replace('<', "&lt;").replace('>', "&gt;"))],
        );
        assert_eq!(row(&Site::with_games(duel((0, name))).stats(), "players", name)["url"], url);
    }
}

#[test]
fn markup_in_any_field_reaches_no_file_as_markup() {
    let evil = "</script><x-evil a='b'>&";
    let games = format!(
        "2025-01-01 ffa 10 5h\n1st {evil} 10 F{evil}\n2nd B 5 Yin\ntitle: {evil}\nnotes: {evil}\n\n"
    );
    let site = Site::with_games(games.clone() + &games.replace("01-01", "01-02"))
        .with("content/site.yaml", format!("title: \"{evil}\"\ndescription: \"{evil}\"\nbase_url: https://example.org/a&b\nfactions: [\"F{evil}\"]\nseasons: [{{name: \"{evil}\", from: 2025-01-01}}]"))
        .with("content/pages/p.md", format!("---\ntitle: \"{evil}\"\n---\n{evil}\n\n<div>\n{evil}\n</div>"))
        .with("content/drafts/d.yaml", format!("title: \"{evil}\"\nplayers: [\"{evil}\", \"<x-evil\", C]\nseed: 1\nfaction_sets: [base, site]"))
        .built();
    for (path, bytes) in site.files("public") {
        let text = String::from_utf8_lossy(&bytes);
        assert!(
            path.ends_with(".csv") || path.ends_with(".json") || !text.contains("<x-evil"),
            "{path}"
        );
        if path.ends_with(".svg") || path.ends_with(".xml") {
            roxmltree::Document::parse(&text).unwrap_or_else(|error| panic!("{path}: {error}"));
        }
    }
    assert_has(
        &site.read("public/index.html"),
        &["og:title\" content=\"&lt;/script&gt;&lt;x-evil a=&#39;b&#39;&gt;&amp;\""],
    );
}

#[test]
fn markdown_runs_nothing_and_loads_nothing_unless_allowed() {
    let page = "<b>bold</b> [a](javascript:alert(1)) [b](JaVa&#83;cript:x) [c](<java\tscript:x>) ![d](data:text/html,x) ![e](https://example.org/e.png)";
    let site = Site::with_games(GAME).with("content/pages/p.md", page).built();
    assert_has(
        &site.read("public/pages/p/index.html"),
        &["<p>&lt;b&gt;bold&lt;/b&gt; a b c d <a href=\"https://example.org/e.png\">e</a></p>"],
    );
    let site = site.with("content/site.yaml", "allow_html: true").built();
    assert_has(
        &site.read("public/pages/p/index.html"),
        &["<b>bold</b>", "<img src=\"https://example.org/e.png\""],
    );
}

#[test]
fn no_exported_cell_is_a_formula() {
    let site =
        Site::with_games("2025-01-01 ffa 10\ntitle: @SUM(1)\n1st =1+1 10 Sol\n2nd -2,\"x 5 Yin")
            .with(
                "content/drafts/d.yaml",
                "players: ['=1+1', '+A', 'B;=C']\norder: ['=1+1', '+A', 'B;=C']\nseed: 1",
            )
            .built();
    assert_has(
        &site.read("public/data/results.csv"),
        &[",'@SUM(1),", ",'=1+1,", ",\"'-2,\"\"x\","],
    );
    assert!(site.read("public/drafts/d/draft.csv").starts_with("'=1+1\n'+A\n\"B;=C\"\n"));
}

#[test]
fn names_survive_being_written_into_a_draft_file() {
    let site = Site::empty();
    let players = ["007", "null", "a: b", "#1 [x]", "Null", "1e3", "it's \"so\"", "- {李}"];
    site.run_with("draft new d --seed 1 --format milty --players", &[&players.join(",")])
        .succeeds();
    for slice in 1..=8 {
        site.run(&format!("draft pick d --slice {slice}")).succeeds();
    }
    let state = site.run("draft show d --json").json();
    let picked: HashSet<&str> = state["picks"]
        .as_array()
        .unwrap()
        .iter()
        .map(|pick| pick["player"].as_str().unwrap())
        .collect();
    assert_eq!(picked, players.into());
}

/// What GitHub Actions would obey, or a terminal would, in anything that a command printed.
#[track_caller]
fn assert_inert(site: &Site, line: &str) {
    // With colour on, nothing downstream strips what a file holds.
    let arguments: Vec<&str> = line.split(' ').collect();
    let outcome = Outcome::from(site.command(&arguments).env("CLICOLOR_FORCE", "1"));
    let text = outcome.stdout + &outcome.stderr;
    assert_has(&text, &["evil"]);
    let mut pieces = text.split("\u{1b}[");
    let mut plain = pieces.next().unwrap().to_owned();
    for piece in pieces {
        let rest = piece.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
        plain += rest.strip_prefix('m').unwrap_or_else(|| panic!("{line}: {text:?}"));
    }
    assert!(!plain.contains(|c: char| c.is_control() && c != '\n'), "{line}: {text:?}");
    assert!(!plain.contains("##["), "{line}: {plain}");
    assert!(!plain.lines().any(|line| line.trim_start().starts_with("::")), "{line}: {plain}");
}

#[test]
fn no_name_gives_a_command_to_a_ci_log() {
    let players = "['::error::evil', 'a ##[error]evil', C]";
    let site = Site::with_games("2025-01-01 ffa 10\n1st \"a ##[error]evil\" 10 Sol\n2nd B 5 Yin").with(
        "content/drafts/d.yaml",
        format!("title: '::error::evil'\nplayers: {players}\norder: {players}\nformat: milty\nseed: 1"),
    );
    for line in [
        "stats",
        "stats --json",
        "check --list",
        "draft pick d --slice 1",
        "draft show d",
        "draft show d --csv",
        "draft show d --json",
    ] {
        assert_inert(&site, line);
    }
    assert_eq!(names(&site.stats())[0], "a ##[error]evil");
}

#[test]
fn no_faulty_value_starts_a_line_or_steers_a_terminal() {
    let yaml = r#""x\n::error::evil \e[2J\e]0;t\a\r\x9b""#;
    for (path, text) in [
        ("site.yaml", format!("{yaml}: 1\nrank_by: {yaml}\nbase_url: {yaml}\nencoding: {yaml}")),
        ("drafts/d.yaml", format!("{SIX}seed: 1\nexclude_factions: [{yaml}]\nmap: {yaml}")),
        ("games/a.csv", "Date,Player,Place\n\"x\n::error::evil\",Ada,1\n2025-01-01,Bo,2".into()),
        ("pages/p.md", "[a](x&#10;::error::evil&#27;[2J)".into()),
        ("../themes/default/templates/home.html", "{{ throw(message='x\n::error::evil') }}".into()),
    ] {
        assert_inert(&Site::with_games(GAME).with(&format!("content/{path}"), text), "check");
    }
}

#[cfg(unix)]
#[test]
fn no_files_name_starts_a_line_or_steers_a_terminal() {
    let name = "x\n::error::evil\u{1b}[2J";
    let site = Site::empty()
        .with(&format!("content/{name}"), "")
        .with(&format!("content/games/{name}.txt"), format!("Title\n\n{GAME}"))
        .with(&format!("content/players/{name}.md"), "")
        .with(&format!("content/drafts/{name}.yaml"), format!("{SIX}seed: 1"));
    for line in ["check --list", "build", "draft show other"] {
        assert_inert(&site, line);
    }
}
