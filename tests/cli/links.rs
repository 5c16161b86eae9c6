//! A link that the site hands out stays on its game or its player.

use std::collections::BTreeMap;

use crate::support::*;

fn game(date: &str, winner: &str, loser: &str) -> String {
    format!("{date} ffa 10\n1st {winner} 10 Sol\n2nd {loser} 5 Yin\n\n")
}

/// Each entry's id, which is its address, and who won.
fn feed(site: &Site) -> BTreeMap<String, String> {
    site.run("build --base-url https://example.org").succeeds();
    let xml = site.read("public/feed.xml");
    let xml = roxmltree::Document::parse(&xml).unwrap();
    let entries = xml.descendants().filter(|node| node.has_tag_name("entry")).map(|entry| {
        let text =
            |tag| entry.children().find(|node| node.has_tag_name(tag)).unwrap().text().unwrap();
        let winner = text("title").rsplit(": ").next().unwrap();
        (text("id").replace("https://example.org/", ""), winner.to_owned())
    });
    entries.collect()
}

#[test]
fn a_link_stays_on_its_game_whatever_happens_to_the_others() {
    let (ours, other) = (game("2025-03-15", "Ada", "Bo"), game("2025-03-15", "Bo", "Ada"));
    let site = Site::with_games(&ours);
    let mut handed_out = feed(&site);
    let address = handed_out.keys().next().unwrap().clone();
    for (games, second_file) in [
        (other.clone() + &ours, String::new()),
        (ours.clone() + &other, String::new()),
        (other.clone(), ours.clone()),
        (other.replace("03-15", "03-16"), ours.clone()),
        (game("2025-03-15", "Cy", "Di") + &other, ours.replace("5 Yin", "6 Saar\ntitle: Ours")),
        (ours.clone(), String::new()),
    ] {
        site.write("content/games.txt", games);
        site.write("content/games/z.txt", second_file);
        for (link, winner) in feed(&site) {
            assert_has(&site.page(&link), &[&winner]);
            assert_eq!(*handed_out.entry(link).or_insert(winner.clone()), winner);
        }
        assert_has(&site.page(&address), &["Ada won"]);
    }
    // Even when its own date is corrected and another game takes the day.
    site.write("content/games.txt", other + &ours.replace("03-15", "03-14"));
    assert!(
        !feed(&site).contains_key(&address) && !site.path(&format!("public/{address}")).exists()
    );
}

#[test]
fn an_alias_moves_no_game() {
    let site = Site::with_games(game("2025-03-15", "Addy", "Bo"));
    let before: Vec<_> = feed(&site).into_keys().collect();
    site.write("content/site.yaml", "players: {Ada: [Addy]}");
    assert_eq!(feed(&site).into_keys().collect::<Vec<_>>(), before);
}

#[test]
fn the_days_address_shows_its_game_or_lists_them_under_names_that_differ() {
    let first = game("2025-03-15", "Ada", "Bo");
    let site = Site::with_games(&first);
    let alone = feed(&site).into_keys().next().unwrap();
    assert_has(&site.page("games/2025-03-15"), &["Ada won as"]);

    site.write(
        "content/games.txt",
        first.replace("5 Yin", "7 Yin") + &first + &game("2025-03-15", "Cy", "Bo"),
    );
    let links = feed(&site);
    assert_eq!(links.len(), 3);
    assert_links_work(&site, "public");
    let day = site.page("games/2025-03-15");
    assert_has(
        &day,
        &["3 games", "15 Mar 2025, game 1", "15 Mar 2025, game 2", "15 Mar 2025, game 3"],
    );
    for old in ["games/2025-03-15-2/", "games/2025-03-15-3/", &alone] {
        let page = site.read(&format!("public/{old}index.html"));
        assert_has(&page, &["url=../../games/2025-03-15/index.html"]);
        assert_has(&page, &links.keys().map(String::as_str).collect::<Vec<_>>());
    }
}

#[test]
fn one_date_out_of_order_reverses_no_pair() {
    let pair = game("2025-03-15", "Ada", "Bo") + &game("2025-03-15", "Bo", "Ada");
    let games = game("2025-03-01", "Cy", "Di") + &pair + &game("2025-03-20", "Di", "Cy");
    let rating =
        |games: &str| row(&Site::with_games(games).stats(), "players", "Bo")["rating"].clone();
    assert!(rating(&games).as_f64() > Some(1000.0));
    assert_eq!(rating(&(games.clone() + &game("2025-02-01", "Cy", "Di"))), rating(&games));
    assert_eq!(rating(&(game("2025-04-01", "Cy", "Di") + &games)), rating(&games));

    let unclear = game("2025-03-01", "Cy", "Di") + &pair + &game("2025-02-01", "Cy", "Di");
    assert_has(
        &Site::with_games(unclear).run("check").succeeds().stderr,
        &["rise as often as they fall"],
    );
}

#[test]
fn a_merged_players_address_leads_on_and_markdown_links_by_plain_name() {
    let games = game("2025-03-15", "Jörg", "Ada") + &game("2025-03-16", "Joerg", "Ada S");
    let page = "[a](/players/jorg/) [b](/factions/sol/) [c](../players/Ada.md) [d](/players/joerg/#main) [e](/players/Ada%20S)";
    let site = Site::with_games(games)
        .with("content/site.yaml", "players: {Jörg: [Joerg]}")
        .with("content/pages/p.md", page)
        .with("content/players/Ada.md", "Rival of [him](Jörg.md).");
    assert_eq!(site.run("build").succeeds().stderr, "");
    let jorg = "players/jorg--eaf145196f/index.html";
    assert_has(&site.read("public/players/joerg/index.html"), &[&format!("url=../../{jorg}")]);
    assert_has(&site.read("public/players/ada/index.html"), &[&format!("{jorg}\">him")]);
    assert_has(
        &site.read("public/pages/p/index.html"),
        &[
            &format!("{jorg}\">a"),
            "federation-of-sol/index.html\">b",
            "players/ada/index.html\">c",
            &format!("{jorg}#main\">d"),
            "players/ada-s/index.html\">e",
        ],
    );
    site.write("content/games/more.txt", game("2025-03-17", "Jørg", "Ada"));
    site.run("check --strict").fails(&["`/players/jorg/` leads to nothing"]);
}
