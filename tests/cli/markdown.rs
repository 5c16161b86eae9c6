//! Markdown, held to what GitHub shows for it.

use crate::support::*;

fn with_page(text: &str) -> Site {
    Site::with_games(GAME).with("content/pages/p.md", text)
}

/// The page's markup, after a build with no warning.
#[track_caller]
fn html(site: Site) -> String {
    assert_eq!(site.run("build").succeeds().stderr, "");
    let page = site.read("public/pages/p/index.html");
    page[page.find("<article").unwrap()..page.find("</article").unwrap()].replace('\n', "")
}

#[test]
fn headings_answer_to_githubs_ids_and_to_ours() {
    let site = Site::empty().with_folder("", "tests/fixtures/reported/heading-links");
    let outcome = site.run("build").succeeds();
    assert_has(&outcome.stderr, &["`#missing` leads to no heading", "rules.md:3"]);
    assert_eq!(outcome.stderr.matches("warning").count(), 1);
    let ids =
        ["rules", "trades--deals", "trades-deals", "rüstung", "rustung", "timer-", "timer-zap"];
    for id in ids {
        assert_eq!(
            site.read("public/pages/rules/index.html").matches(&format!(" id=\"{id}\"")).count(),
            1,
            "{id}"
        );
    }
    let repeats = "## Dice\n## Dice\n## Dice 1\n## The `d10`\n[a](#dice-1) [b](#dice-1-1) [c](#the-d10) [d](#the)";
    html(with_page(repeats));
}

#[test]
fn a_dead_anchor_is_found_on_any_page_and_from_any_text() {
    let site = with_page(
        "## Dice\n[a](/method/#skill) [b](/players/ada/#about) [c](#top)\n\n[d](/method/#skil)",
    )
    .with("content/players/Ada.md", "## About\n[e](../pages/p.md#dice)\n[f](../pages/p.md#Dice)")
    .with("content/games.txt", format!("{GAME}notes: Fine.\nnotes: See [g](#nothing)."));
    let warnings = site.run("check").succeeds().stderr;
    assert_has(&warnings, &["p.md:4", "`#skill`?", "Ada.md:3", "`#dice`?", "games.txt:6"]);
    assert_eq!(warnings.matches("warning").count(), 3);
}

#[test]
fn comments_are_hidden() {
    let text = "<!-- secret\n\nsecret -->\n# Title <!-- secret -->\n\na <!-- secret --> b\n\n<!-- secret --> c\n\n`<!-- d -->`";
    for settings in ["", "allow_html: true"] {
        let page = html(with_page(text).with("content/site.yaml", settings));
        assert!(!page.contains("secret"), "{page}");
        assert_has(&page, &["<h1>Title", "a  b", " c", "<code>&lt;!-- d --&gt;</code>"]);
    }
    with_page("a\n\n<!-- b\n\nc").run("check --strict").fails(&["p.md:3", "never closed"]);
}

#[test]
fn bare_addresses_are_links() {
    let text = "See https://example.org/a_b_c?d=1&e=2. Or (www.example.org), ada@example.org and rules.md.\n\n\
        [https://example.org/x](https://example.org/y) `https://example.org/z` ftp://example.org\n\n    https://example.org/code";
    let page = html(with_page(text));
    let links: Vec<&str> =
        page.split("href=\"").skip(1).filter_map(|rest| rest.split('"').next()).collect();
    assert_eq!(
        links,
        [
            "https://example.org/a_b_c?d=1&amp;e=2",
            "http://www.example.org",
            "mailto:ada@example.org",
            "https://example.org/y"
        ]
    );
}

#[test]
fn a_title_keeps_its_emphasis_on_the_page_and_loses_it_elsewhere() {
    for text in ["# The *real* `rules` &amp; more #", "The *real* `rules` &amp; more\n==="] {
        let site = with_page(text).built();
        let plain = "The real rules &amp; more";
        assert_has(&site.read("public/pages/p/index.html"), &[&format!("<title>{plain} ·")]);
        assert_has(&site.read("public/index.html"), &[&format!(">{plain}</a>")]);
        let page = html(site);
        assert_has(&page, &["<h1>The <em>real</em> <code>rules</code> &amp; more</h1>"]);
        assert!(!page.contains("<h2"));
    }
}

#[test]
fn footnotes_gather_at_the_end_in_the_order_of_their_mentions() {
    let site = with_page(
        "[^z]: Zed[^n].\n\n[^a]: Ay.\n\n[^n]: Nested.\n\nOne[^a] two[^Z] three[^a].\n\nLast.",
    )
    .built();
    assert_links_work(&site, "public");
    assert_has(&site.page("pages/p"), &["One 1 two 2 three 1 . Last. Ay. ↑ Zed 3 . ↑ Nested. ↑"]);
    with_page("Text.\n\n[^1]: Lost.").run("check --strict").fails(&["p.md:3", "not shown"]);
}

#[test]
fn alerts_and_line_breaks_in_cells() {
    let page = html(with_page("> [!WARNING]\n> Mind.\n\n| A |\n|:-:|\n| b<br>c |"));
    assert_has(&page, &[">Warning</p>", "center\">b<br>c</td>"]);
}

#[test]
fn a_picture_can_stand_beside_a_players_text() {
    let site = Site::with_games(GAME)
        .with("content/players/Ada.md", "![Ada](<Ada 1.JPG>) ![Bo](photos/bo.png)")
        .with("content/players/Ada 1.JPG", fixture("pictures/progressive.jpg"))
        .with("content/players/photos/bo.png", fixture("pictures/text.png"))
        .with("content/static/players/photos/bo.png", "picture");
    assert_eq!(site.run("build").succeeds().stderr, "");
    assert_eq!(
        site.read("public/players/ada/index.html").matches("<img src=\"../../players/").count(),
        2
    );
    assert_links_work(&site, "public");
}

#[test]
fn a_picture_that_would_not_show_gets_a_warning() {
    let site = with_page(
        "![a](our map.png)\n\n![b](photo (1).jpg)\n\n![c](night.HEIC)\n\nA [list](of things).",
    )
    .with("content/pages/our map.png", fixture("pictures/text.png"))
    .with("content/pages/night.HEIC", "picture");
    let warnings = site.run("build").succeeds().stderr;
    assert_has(
        &warnings,
        &["p.md:1", "`(<our map.png>)`", "`(<photo (1).jpg>)`", "p.md:5", "JPEG or PNG"],
    );
    assert_eq!(warnings.matches("warning").count(), 3);
    assert_has(
        &site.read("public/pages/p/index.html"),
        &["<a href=\"../../pages/night.HEIC\">c</a>"],
    );
}

#[test]
fn readme_files_stay_unpublished() {
    let site = [
        "pages/README.md",
        "pages/old/readme.txt",
        "static/README",
        "players/Readme.md",
        "../themes/default/static/README.md",
    ]
    .iter()
    .fold(Site::with_games(GAME), |site, path| {
        site.with(&format!("content/{path}"), "For keepers.")
    });
    assert_eq!(site.run("build").succeeds().stderr, "");
    assert!(site.files("public").keys().all(|path| !path.to_lowercase().contains("readme")));
}

#[test]
fn what_would_pass_unnoticed_is_pointed_out() {
    let site = with_page("![k](my pic.png \"Ours\")\n\n<details>\n\n[Sheet](linked.csv)")
        .with("content/pages/linked.csv", "")
        .with("content/pages/results.csv", "")
        .with("content/pages/README.de.md", "Lies mich")
        .with("log.xlsx", "");
    let said = site.run("build").succeeds().stderr;
    assert_has(&said, &["`my pic.png` has a space", "allow_html", "pages/results.csv", "log.xlsx"]);
    assert!(!said.contains("linked.csv"), "{said}");
    assert!(!site.read("public/index.html").contains("README"));
}
