//! Every kind of page of a small site, whole. A change to any of them shows in the diff.

use crate::support::*;

const PAGES: [&str; 25] = [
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
    "add/game/index.html",
    "add/draft/index.html",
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

fn assert_snapshots(site: &Site, paths: &[&str]) {
    for path in paths {
        let page = site.read(&format!("public/{path}"));
        let name = path.trim_end_matches("/index.html").replace(['/', '.'], "-");
        insta::assert_snapshot!(name, if path.ends_with(".csv") { page } else { readable(&page) });
    }
}

fn small_site() -> Site {
    Site::empty().with_folder("content", "tests/fixtures/small-site")
}

#[test]
fn the_pages_of_a_small_site() {
    assert_snapshots(&small_site().built(), &PAGES);
}

#[test]
fn events_tags_scoring_and_a_day_of_two_games() {
    let games = "\
        2025-04-05 ffa 10\n1st Ada 10 Saar\n2nd Bruno 7 Sol\n3rd Cleo 4 Yin\n\
        event: Cup\nstage: heat\ntags: online\nscores: Ada 1 4 10\nscores: Bruno 3 6 7\n\
        objectives: Ada: Custodians, stage I x4, stage II, secret x3\n\
        cards: Ada: Trade, Politics, Imperial\n\n\
        2025-04-05 ffa 10\n1st Cleo 10 Nomad\n2nd Ada 9 Winnu\nevent: Cup\nstage: final\n";
    let site = small_site().with("content/games/cup.txt", games).built();
    let folders = ["events", "events/cup", "tags", "tags/online", "scoring", "games/2025-04-05"];
    let paths = folders.map(|folder| format!("{folder}/index.html"));
    assert_snapshots(&site, &paths.each_ref().map(String::as_str));
}

#[test]
fn a_fourth_game_brings_the_plots() {
    let game = "2025-04-05 ffa 10\n1st Cleo 10 Nomad\n2nd Ada 9 Winnu\n";
    let site = small_site().with("content/games/fourth.txt", game).built();
    for (name, folder) in [("plots-home", ""), ("plots-player", "players/ada/")] {
        let page = readable(&site.read(&format!("public/{folder}index.html")));
        let plots =
            page.split("<figure").skip(1).map(|rest| rest.split_once("</figure>").unwrap().0);
        insta::assert_snapshot!(name, plots.collect::<Vec<_>>().join("\n"));
    }
}

#[test]
fn the_older_games_of_a_player() {
    let game = |year| format!("{year}-03-15 ffa 10\n1st Ada 10 Saar\n2nd Bruno 7 Sol\n\n");
    let site = Site::with_games((1923..2025).map(game).collect::<String>())
        .with("content/site.yaml", "seasons: [{name: All, from: 1900-01-01, to: 2024-12-31}]");
    assert_snapshots(&site.built(), &["players/ada/page_2.html"]);
}
