//! A site that asks not to be listed, and guests, whom the site does not list.

use crate::support::{GAME, Site, assert_has, assert_links_work, names, row};

const BUILD: &str = "build --base-url https://example.org/";

#[test]
fn every_page_says_noindex_and_previews_stay() {
    let site = Site::with_games(GAME).with("content/pages/rules.md", "# Rules");
    site.run(BUILD).succeeds();
    assert!(site.path("public/sitemap.xml").exists());
    assert!(!site.read("public/index.html").contains("noindex"));

    site.run("init").succeeds();
    site.run(BUILD).succeeds();
    assert_has(&site.read("public/games/2025-03-15/index.html"), &["preview.png"]);
    for own_base in [
        None,
        Some("<title>Ours</title>{% block head %}{% endblock %}{% block content %}{% endblock %}"),
    ] {
        own_base.iter().for_each(|text| site.write("themes/default/templates/base.html", text));
        site.run(BUILD).succeeds();
        for (path, bytes) in site.files("public") {
            // A robots.txt that forbade pages would keep a search engine from reading their `noindex`.
            assert!(!path.starts_with("sitemap") && path != "robots.txt");
            let says_it =
                String::from_utf8_lossy(&bytes).contains("<meta name=\"robots\" content=\"noindex");
            assert_eq!(says_it, path.ends_with(".html"), "{path}");
        }
    }
}

#[test]
fn a_guest_is_in_their_games_and_in_no_list() {
    let games: String =
        (10..20).map(|day| GAME.replace("-15", &format!("-{day}")) + "tags: online\n\n").collect();
    let site = Site::with_games(games);
    let before = site.stats();
    site.write("content/site.yaml", "players: {Ada: {guest: true}}");
    site.run(BUILD).succeeds();
    let stats = site.stats();
    assert_eq!(names(&stats), ["Bruno", "Cleo"]);
    assert_eq!(stats["players"][0]["rank"], 1);
    assert_eq!(stats["players"][0]["skill"], row(&before, "players", "Bruno")["skill"]);
    for page in ["players", "seasons/2025", "tags/online", "head-to-head", "players/bruno"] {
        let text = site.prose(page);
        assert!(!text.split("19 Mar 2025").next().unwrap().contains("Ada"), "{page}: {text}");
    }
    assert_has(&site.prose("games/2025-03-19"), &["Ada won"]);
    assert!(!site.prose("games/2025-03-19").contains("in a row"));
    assert_has(&site.prose("players/ada"), &["guest"]);
    assert_links_work(&site, "public");

    for guests in ["Bruno: {guest: true}", "Bruno: {guest: true}, Cleo: {guest: true}"] {
        site.write("content/site.yaml", format!("players: {{Ada: {{guest: true}}, {guests}}}"));
        site.run(BUILD).succeeds();
        assert_links_work(&site, "public");
    }
    site.write("content/site.yaml", "players: {Adda: {guest: true}}");
    assert_has(&site.run("check").succeeds().stderr, &["`Adda` is a guest, but is in no game"]);
}
