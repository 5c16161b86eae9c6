//! `replaces:`, `withdrawn:`, `entered:` and `picks:`, as they are typed by hand.

use crate::support::*;

const FIRST: &str = "2026-04-04 ffa 10 6h\ntitle: Easter\nevent: Cup\nnotes: Long.\nspeaker: Cleo\n\
    cards: Cleo: 1 2\n1st Ada 10 Sol\n2nd Bruno 6 Yin\n3rd Cleo 3 Saar\n";
const SECOND: &str = "2026-04-04 ffa 10\n1st Dario 10 Sol\n2nd Elin 5 Yin\n";
const LATER: &str = "2026-05-01 ffa 10\n1st Elin 10 Sol\n2nd Dario 5 Yin\n";
const OTHER_WINNER: &str = "1st Bruno 10 Yin\n2nd Ada 9 Sol\n3rd Cleo 3 Saar\n";

fn league() -> Site {
    Site::with_games([FIRST, SECOND, LATER].join("\n")).built()
}

/// Oldest first, with each game's checksum.
fn addresses(site: &Site) -> Vec<(String, String)> {
    let data = |name: &str, key: &str| -> Vec<serde_json::Value> {
        let script = site.read(&format!("public/data/{name}.js"));
        serde_json::from_str(script.split_once(key).unwrap().1.trim_end_matches([';', '\n']))
            .unwrap()
    };
    let games = data("games", "ti4Games=").into_iter().zip(data("details/0", "[0]="));
    let text = |value: &serde_json::Value| value.as_str().unwrap().to_owned();
    games.map(|(game, details)| (text(&game[0]), text(&details["checksum"]))).collect()
}

fn address(site: &Site, game: usize) -> String {
    addresses(site).swap_remove(game).0
}

fn correction(address: &str, lines: &str) -> String {
    format!("2026-04-04 ffa 10\nreplaces: {address}\n{lines}")
}

fn winners(site: &Site) -> Vec<String> {
    let listing = site.run("check --strict --list").succeeds().stdout;
    let rows = listing.lines().filter_map(|line| line.trim().strip_prefix("1st "));
    rows.map(|row| row.split_whitespace().next().unwrap().into()).collect()
}

#[test]
fn a_correction_keeps_the_rest_of_its_game_its_place_and_its_links() {
    let site = league();
    let (old, feed) = (address(&site, 0), site.read("public/feed.xml"));
    let lines = OTHER_WINNER.replace("Cleo", "Chloe") + "entered: 2026-06-01T10:00:00Z\nevent:\n";
    let site = site.with("content/games/z.txt", correction(&old, &lines)).built();
    assert_eq!(winners(&site), ["Bruno", "Dario", "Elin"]);
    let new = address(&site, 0);
    assert_has(
        &site.read(&format!("public/games/{old}/index.html")),
        &[&format!("url=../../games/{new}/")],
    );
    let page = site.page(&format!("games/{new}"));
    assert_has(&page, &["Easter", "Corrected", "6h", "Long.", "Chloe Speaker", "Leadership"]);
    assert!(!page.contains("Cup") && !names(&site.stats()).contains(&"Cleo"));
    let ids = |feed: &str| {
        feed.split("<id>")
            .map(|rest| rest.split('<').next().unwrap().to_owned())
            .collect::<Vec<_>>()
    };
    assert_eq!(ids(&site.read("public/feed.xml")), ids(&feed));

    // By the whole address, as it is copied from a browser.
    let whole = format!("https://example.org/games/{new}/index.html");
    let again = correction(&whole, OTHER_WINNER).replace("2026-04-04 ffa", "2026-06-06 ffa");
    let site = site.with("content/games/a.txt", again).built();
    assert_eq!(winners(&site), ["Dario", "Elin", "Bruno"]);
    let last = address(&site, 2);
    assert_has(&site.read(&format!("public/games/{old}/index.html")), &[&last]);
    assert_has(
        &site.run("check --list").stdout,
        &[&format!("replaces: {new}  content/games/z.txt:1\n  replaces: {old}  content/games")],
    );
    assert_links_work(&site, "public");
}

#[test]
fn a_withdrawn_game_counts_nowhere_and_its_page_says_so() {
    let site = league();
    let old = address(&site, 0);
    let text = correction(&old, "withdrawn: yes\n\n") + &LATER.replace("05-01", "07-01");
    let site = site.with("content/games/z.txt", text).built();
    assert_eq!(winners(&site), ["Dario", "Elin", "Elin"]);
    assert_has(&site.page(&format!("games/{old}")), &["This game was withdrawn"]);
    assert_has(&site.run("check --list").stdout, &["2026-04-04 withdrawn", &old]);
    assert_links_work(&site, "public");
    Site::with_games(format!("{SECOND}withdrawn: yes"))
        .run("check")
        .fails(&["no `replaces:` line"]);
}

#[test]
fn two_corrections_of_one_game_are_refused_with_advice_that_works() {
    let site = league();
    let old = address(&site, 0);
    let second = correction(&old, &OTHER_WINNER.replace(" 3 ", " 4 "));
    site.write("content/games/a.txt", correction(&old, OTHER_WINNER));
    site.write("content/games/b.txt", &second);
    let said = site.run("check").fails(&["has two corrections", "a.txt", "b.txt"]).stderr;
    let advice = said.split_once("write `replaces: ").unwrap().1.split_once('`').unwrap().0;
    site.write("content/games/b.txt", second.replace(&old, advice));
    assert_eq!(winners(&site), ["Bruno", "Dario", "Elin"]);
}

#[test]
fn a_game_that_has_changed_under_its_correction_is_pointed_out() {
    let site = Site::empty().with("content/games.txt", FIRST).built();
    let (old, checksum) = addresses(&site).remove(0);
    let lines = format!("checksum: {checksum}\n1st Ada 10 Sol\n2nd Bruno 7 Yin\n3rd Cleo 3 Saar");
    site.write("content/games/z.txt", correction(&old, &lines));
    let with = |games: String| {
        site.write("content/games.txt", games);
        site.run("check --strict")
    };
    with(FIRST.replace("Cleo 3", "Cleo 4")).fails(&["warning[changed-game]", "z.txt:3"]);
    with(FIRST.replace("Bruno 6", "Bruno 7")).succeeds();
    with(FIRST.replace("Easter", "Spring")).succeeds();
    with(FIRST.replace("Bruno", "Boris"))
        .fails(&["no game has that address", "that day has `2026-04-04--"]);
    with(LATER.into()).fails(&["no game has that address", "remove this line"]);
    // A rematch gives both a longer address, and the checksum still tells which is meant.
    let rematch =
        "2026-04-04 ffa 10\ntitle: Again\n1st Ada 10 Nomad\n2nd Cleo 9 Hacan\n3rd Bruno 1 Muaat\n";
    with(format!("{rematch}\n{FIRST}")).succeeds();
    assert_eq!(site.run("check --list").stdout.matches("Bruno   6").count(), 0);
    site.write("content/games/z.txt", correction(&old, OTHER_WINNER));
    site.run("check").fails(&["several games have had the address"]);
}

#[test]
fn a_slip_never_counts_a_game_twice_or_withdraws_another() {
    Site::with_games(correction("", OTHER_WINNER)).run("check").fails(&["names no game"]);

    let sent = format!("{SECOND}entered: 2026-04-04T20:00:00Z\n");
    let changed = sent.replace("04-04 ffa", "03-04 ffa").replace("Elin 5", "Elin 6");
    let twice = Site::with_games(&sent).with("content/games/z.txt", changed);
    twice.run("check --strict").fails(&["warning[same-game]"]);

    let site = Site::empty().with("content/games.txt", SECOND).built();
    let (old, checksum) = addresses(&site).remove(0);
    site.write(
        "content/games/z.txt",
        correction(&old, &format!("checksum: {checksum}\nwithdrawn: yes")),
    );
    site.write("content/games.txt", sent);
    site.run("check").fails(&["no game has that address"]);
}

#[test]
fn a_correction_ends_its_games_warnings_and_keeps_what_that_accepted() {
    let game = "2026-04-04 ffa 10\nallow: below-goal\n1st Ada 8 Sol\n3rd Bruno 3 Sol\n";
    let site = Site::with_games(game).built();
    site.run("check --strict").fails(&["skipped-place", "faction-twice"]);
    site.write(
        "content/games/z.txt",
        correction(&address(&site, 0), "1st Ada 9 Sol\n2nd Bruno 3 Yin"),
    );
    site.run("check --strict").succeeds();
}

#[test]
fn games_of_a_day_go_by_when_they_were_entered_after_those_that_do_not_say() {
    let game = |winner: &str, entered: &str| {
        format!("2026-04-04 ffa 10\n1st {winner} 10 Sol\n2nd Z 5 Yin\nentered: {entered}\n")
    };
    let site = Site::empty()
        .with("content/games/a.txt", game("Third", "2026-04-04T15:00:00Z"))
        .with("content/games/b.txt", game("Second", "2026-04-04T16:00:00+02:00"))
        .with("content/games/results.txt", game("First", ""));
    assert_eq!(winners(&site), ["First", "Second", "Third"]);
    site.write("content/games/a.txt", game("Third", "2026-04-04 15:00"));
    site.run("check").fails(&["a.txt:4", "is not a time in UTC"]);
}

#[test]
fn no_rematch_from_a_form_changes_a_link_and_no_rematch_changes_a_forms() {
    let entered = |hour| {
        format!("{SECOND}entered: 2026-04-04T{hour}:00:00Z\n")
            .replace(" 5 ", &format!(" {} ", hour - 10))
    };
    let site = Site::empty().with("content/site.yaml", "allow: [same-game]");
    let mut known = Vec::new();
    for (name, game) in
        [("a", entered(17)), ("b", entered(12)), ("c", SECOND.into()), ("d", entered(19))]
    {
        site.write(&format!("content/games/{name}.txt"), game);
        site.run("build --strict").succeeds();
        let now = addresses(&site);
        assert!(known.iter().all(|game| now.contains(game)), "{known:?} {now:?}");
        known = now;
    }
    assert_eq!(known.len(), 4);
}

#[test]
fn picks_that_do_not_fit_cost_the_game_nothing() {
    let site = Site::with_games(format!("{FIRST}draft: d\npicks: 1234abcd.s1.000000\n"))
        .with("content/drafts/d.yaml", "players: [Ada, Bruno, Cleo]\nseed: 1");
    let said = site.run("build").succeeds().stderr;
    assert_has(&said, &["warning[unused-picks]", "cut short or damaged"]);
    assert_eq!(site.games().len(), 1);
}

#[test]
fn notes_that_run_on_are_told_so() {
    for line in [
        "and then it rained",
        "Ada won with Sol",
        "2 hours in, Cleo left",
        "Pizza: twice",
        "15 March 2025 was worse",
    ] {
        let outcome =
            Site::with_games(format!("{SECOND}notes: It began well\n{line}\n{line}")).run("check");
        assert_has(&outcome.fails(&["notes above run over several lines"]).stderr, &["1 error"]);
    }
    let apart = Site::with_games(format!("{SECOND}notes: It began well\n\nand then it rained"));
    assert_has(&apart.run("check").stderr, &["an empty line ends a game and its notes"]);
    let paragraph =
        Site::with_games(format!("{SECOND}notes: It began well\n\n2 hours in, Cleo left"));
    paragraph.run("check").fails(&["notes above run over several lines"]);
    let slip = Site::with_games("2026-04-04 ffa 10\nnotes: Fun\n1st Ada 10 Winu\n2nd B 5 Yin");
    slip.run("check").fails(&["Winnu"]);
}

#[test]
fn a_comment_in_the_notes_is_in_no_data_file() {
    let site = Site::with_games(format!("{SECOND}notes: Fun <!-- secret --> night")).built();
    let holds = |word: &str| {
        site.files("public").values().any(|file| String::from_utf8_lossy(file).contains(word))
    };
    assert!(holds("night") && !holds("secret -->") && !holds(" secret "));
}
