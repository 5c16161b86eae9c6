//! Every kind of page of a small site, whole. A change to any of them shows in the diff.

use crate::support::*;

const PAGES: [&str; 23] = [
    "index.html",
    "players/index.html",
    "players/ada/index.html",
    "players/ada/season-2025.html",
    "factions/winnu/index.html",
    "games/index.html",
    "games/2025-03-15/index.html",
    "drafts/index.html",
    "drafts/finished/index.html",
    "drafts/open/index.html",
    "seasons/index.html",
    "seasons/2025/index.html",
    "records/index.html",
    "head-to-head/index.html",
    "draft-stats/index.html",
    "method/index.html",
    "search/index.html",
    "pages/index.html",
    "pages/rules/index.html",
    "404.html",
    "feed.xml",
    "sitemap.xml",
    "data/results.csv",
];

/// A line for each block, whatever the template's own layout, and no version to churn.
fn readable(markup: &str) -> String {
    let mut text = markup.split_whitespace().collect::<Vec<_>>().join(" ");
    if let Some((_, rest)) = text.split_once("?v=") {
        text = text.replace(&format!("?v={}", &rest[..8]), "");
    }
    let blocks = "meta link script header nav main footer section article div figure svg g h1 h2 \
        h3 p li table tr label entry url";
    for block in blocks.split_whitespace() {
        for start in [format!("<{block} "), format!("<{block}>")] {
            text = text.replace(&start, &format!("\n{start}"));
        }
    }
    text.replace(" \n", "\n")
}

#[test]
fn every_kind_of_page() {
    let site = Site::empty().with_folder("content", "tests/fixtures/small-site").built();
    for path in PAGES {
        let page = site.read(&format!("public/{path}"));
        let name = path.trim_end_matches("/index.html").replace(['/', '.'], "-");
        insta::assert_snapshot!(name, if path.ends_with(".csv") { page } else { readable(&page) });
    }
}
