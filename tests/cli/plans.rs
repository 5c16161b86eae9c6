//! Planned games, and their calendar.

use crate::support::{GAME, Site, assert_has, assert_links_work};

const PLAN: &str =
    "2099-01-10 planned\ntime: 10:00\nwhere: The club, room 2\nplayers: Ada, Bruno, Cleo\n";
const RESULT: &str = "2099-01-10 ffa 10\n1st Ada 10 Sol\n2nd Bruno 8 Yin\n3rd Cleo 6 Nomad\n";

fn planned(text: &str) -> Site {
    Site::with_games(GAME).with("content/games/plans.txt", text)
}

/// Of the only plan, from a built site.
fn address(site: &Site) -> String {
    let files = site.files("public/plans");
    files.keys().next().unwrap().split('/').next().unwrap().to_owned()
}

/// Its unfolded lines, once its bytes are found to be as RFC 5545 wants them.
#[track_caller]
fn calendar(site: &Site, path: &str) -> Vec<String> {
    let text = site.read(&format!("public/{path}"));
    for line in text.strip_suffix("\r\n").unwrap().split("\r\n") {
        assert!(line.len() <= 75 && !line.contains(char::is_control), "{line:?}");
    }
    let lines: Vec<String> = text.replace("\r\n ", "").lines().map(String::from).collect();
    assert_eq!(lines[..2], ["BEGIN:VCALENDAR", "VERSION:2.0"]);
    assert_eq!(lines.last().unwrap(), "END:VCALENDAR");
    let count = |name| values(&lines, name).len();
    for name in ["UID:", "DTSTAMP:", "DTSTART", "END:VEVENT"] {
        assert_eq!(count(name), count("BEGIN:VEVENT"), "{name}");
    }
    lines
}

fn values<'a>(lines: &'a [String], name: &str) -> Vec<&'a str> {
    lines.iter().filter_map(|line| line.strip_prefix(name)).collect()
}

#[test]
fn a_plan_is_announced_and_counts_in_no_figure() {
    let (plain, site) = (Site::with_games(GAME).built(), planned(PLAN).built());
    assert_eq!(site.stats(), plain.stats());
    assert_eq!(site.read("public/data/results.csv"), plain.read("public/data/results.csv"));
    let facts = "Sat 10 Jan 2099 10:00 · The club, room 2";
    assert_has(&site.prose("."), &[&format!("Next game {facts} Ada Bruno Cleo"), "Coming up"]);
    assert_has(&site.prose("players/cleo"), &["Coming up", facts]);
    assert_links_work(&site, "public");

    let is_of_plans = |path: &String| path.starts_with("plans/") || path.ends_with(".ics");
    assert!(!plain.files("public").keys().any(is_of_plans));
    assert!(!plain.read("public/index.html").to_lowercase().contains("plan"));
}

#[test]
fn a_site_may_begin_with_a_plan() {
    let site = Site::with_games(PLAN).built();
    assert_has(&site.prose("."), &["Next game"]);
    assert_has(&site.prose("players/ada"), &["Coming up"]);
    assert_links_work(&site, "public");
}

#[test]
fn plans_are_read_as_people_type_them() {
    let expected = calendar(&planned(PLAN).built(), "calendar.ics");
    for text in [
        "10 Jan 2099 Planned\nTime: 10 am\nWhere: The club, room 2\nPlayers: Ada, Bruno and Cleo\n",
        "2099-01-10 10:00 planned\nwhere: The club, room 2\nplayers: Ada; Bruno; Cleo\n",
        "\r\n2099-01-10  PLANNED \r\ntime: 10.00\r\nwhere: The club, room 2\r\nplayers: Ada,Bruno,Cleo,\r\n",
    ] {
        assert_eq!(calendar(&planned(text).built(), "calendar.ics"), expected, "{text}");
    }
}

#[test]
fn the_calendar_follows_the_sites_time_zone() {
    let site = planned(&format!(
        "{PLAN}\n2099-07-04 planned\ntime: 19:00-02:00\n\n2099-08-31 planned\n\n2099-09 planned\n"
    ));
    let times = || {
        site.run("build").succeeds();
        let lines = calendar(&site, "calendar.ics");
        [values(&lines, "DTSTART").join(" "), values(&lines, "DTEND").join(" ")]
    };
    assert_eq!(
        times(),
        [
            ":20990110T100000 :20990704T190000 ;VALUE=DATE:20990831",
            ":20990110T180000 :20990705T020000 ;VALUE=DATE:20990901"
        ]
    );
    site.write("content/site.yaml", "time_zone: America/New_York");
    assert_eq!(times()[0], ":20990110T150000Z :20990704T230000Z ;VALUE=DATE:20990831");
    assert_eq!(values(&calendar(&site, "players/ada/calendar.ics"), "UID:").len(), 1);
    site.write("content/site.yaml", "time_zone: Europe/Berln");
    site.run("check").fails(&["content/site.yaml:1", "Europe/Berlin"]);
}

#[test]
fn users_text_stays_text() {
    let place = format!("<b>a;b\\c</b> {}", "å".repeat(60));
    let notes = "notes: One\nnotes: END:VEVENT\n";
    let site = planned(&format!("2099-01-10 planned\nwhere: {place}\n{notes}")).built();
    let lines = calendar(&site, "calendar.ics");
    assert_eq!(values(&lines, "LOCATION:"), [format!(r"<b>a\;b\\c</b> {}", "å".repeat(60))]);
    for page in ["index.html".into(), format!("plans/{}/index.html", address(&site))] {
        assert_has(&site.read(&format!("public/{page}")), &["&lt;b&gt;a;b"]);
    }
}

#[test]
fn a_plan_keeps_its_id_when_it_is_moved_cancelled_or_edited() {
    let site = planned(PLAN).built();
    let id = address(&site);
    assert_eq!(id, "plan--69b0804b4c");
    let entry = || {
        site.run("build --strict").succeeds();
        let lines = calendar(&site, "calendar.ics");
        assert_has(&values(&lines, "UID:").concat(), &[&format!("{id}@")]);
        let own = ["SEQUENCE:", "DTSTART:", "LOCATION:", "STATUS:"];
        own.map(|name| values(&lines, name).concat()).join(" ")
    };
    site.write("content/games/plans.txt", "2099-01-10 planned\ntime: 11:00\nwhere: Here\n");
    assert_eq!(entry(), "0 20990110T110000 Here CONFIRMED");
    site.write("content/games/moved.txt", format!("2099-01-17 planned\nreplaces: {id}\n"));
    assert_eq!(entry(), "1 20990117T110000 Here CONFIRMED");
    assert_has(&site.prose(&format!("plans/{id}")), &["moved from Sat 10 Jan 2099"]);

    let cancelling = |address| format!("2099-01-17 planned\nreplaces: {address}\nwithdrawn: yes\n");
    site.write("content/games/off.txt", cancelling(id.clone()));
    site.run("check").fails(&["changed in two places", "moved.txt:1", "off.txt:1"]);
    site.write("content/games/off.txt", cancelling(format!("{id}-2")));
    assert_eq!(entry(), "2 20990117T110000 Here CANCELLED");
    assert!(!site.prose(".").contains("Next game"));
    site.write("content/games/plans.txt", "");
    site.run("check").fails(&["no plan has that address", "moved.txt:1"]);
}

#[test]
fn a_result_takes_its_plans_place() {
    let site = planned(&format!("{PLAN}title: The rematch\nevent: Cup\nnotes: Bring snacks\n"));
    let site = site.built();
    let id = address(&site);
    let later = RESULT.replace("01-10 ffa 10", &format!("03-01 ffa 10\nreplaces: {id}"));
    for (result, day) in [(RESULT, "2099-01-10"), (&later, "2099-03-01")] {
        site.write("content/games/result.txt", result);
        site.run("build").succeeds();
        let page = site.prose(&format!("games/{day}"));
        assert_has(&page, &["The rematch", "Cup"]);
        assert!(!page.contains("snacks") && !site.prose(".").contains("Next game"));
        assert_has(&site.prose(&format!("plans/{id}")), &["It has been played"]);
    }
    site.write("content/games/result.txt", RESULT.replace("Ada", "Zoe").replace("Bruno", "Yan"));
    assert_has(&site.built().prose("."), &["Next game The rematch"]);
}

#[test]
fn bad_plans_are_errors() {
    for (text, parts) in [
        ("time: noonish", ["plans.txt:2", "not a time of day"]),
        ("players: Ada, Bruno, Ada", ["plans.txt:2", "`Ada` is in this plan twice"]),
        ("players: A, B, C, D, E, F, G, H, I", ["plans.txt:2", "9 players"]),
        ("draft: nowhere", ["plans.txt:2", "no draft called `nowhere`"]),
        ("1st Ada 10 Sol", ["plans.txt:2", "planned"]),
        ("\n2099-01-10 planned", ["plans.txt:3", "planned twice"]),
    ] {
        planned(&format!("2099-01-10 planned\n{text}\n")).run("check").fails(&parts);
    }
}

#[test]
fn a_drafts_date_keeps_its_time() {
    let draft = "players: [Ada, Bruno, Cleo]\nseed: 1\ndate: 2099-01-10 19:30\n";
    let site = planned(PLAN).with("content/drafts/next.yaml", draft).built();
    assert_has(&site.prose("drafts/next"), &["10 Jan 2099", "19:30"]);
    assert_has(&site.prose("."), &["Open the draft"]);
}

/// Before there were plans, these words could be given other meanings.
#[test]
fn a_sheets_own_where_and_table_keep_their_meaning() {
    let sheet = "Date,Where,Table,Player,Points,Faction\n\
        2025-03-15,Online,1,Ada,10,Sol\n2025-03-15,Online,1,Bruno,8,Yin\n";
    let site = Site::empty().with("content/games.csv", sheet);
    site.write("content/site.yaml", "columns: {Where: tags}");
    assert_eq!(site.stats()["tags"][0]["name"], "Online");
}
