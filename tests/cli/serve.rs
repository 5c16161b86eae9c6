//! The preview server. The browser tests cover what the page does with it.

use std::fs;

use crate::preview::Preview;
use crate::support::*;

impl Preview {
    fn get(&self, path: &str) -> String {
        self.get_as(path, &self.address)
    }
}

#[test]
fn it_serves_the_sites_routes_and_nothing_else() {
    let site = Site::with_games(GAME)
        .with("secret.txt", "TOP SECRET")
        .with("content/static/a b.txt", "hello");
    let preview = Preview::start(&mut site.command(&["serve"]));
    assert!(preview.address.starts_with("127.0.0.1:"));
    assert_has(&preview.get("/players/ada/"), &["200 OK", "<h1>Ada</h1>"]);
    assert_has(&preview.get("/players/ada"), &["307", "location: /players/ada/"]);
    assert_has(&preview.get("/games?player=a%20b"), &["location: /games/?player=a%20b\r"]);
    assert_has(&preview.get("/a%20b.txt"), &["text/plain", "hello"]);
    for path in [
        "/../secret.txt",
        "/%2e%2e/secret.txt",
        "/..%2f..%2fsecret.txt",
        "//secret.txt",
        "/content/games.txt",
        "/%00",
    ] {
        assert_has(&preview.get(path), &["404 Not Found", "gravity rift"]);
    }
    assert_has(&preview.get_as("/", "example.org"), &["403"]);
    #[cfg(unix)]
    {
        fs::remove_file(site.path("content/static/a b.txt")).unwrap();
        std::os::unix::fs::symlink(site.path("secret.txt"), site.path("content/static/a b.txt"))
            .unwrap();
        assert!(!preview.get("/a%20b.txt").contains("TOP SECRET"));
    }
    assert!(!site.path("public").exists());
}

#[test]
fn a_busy_port_is_explained() {
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port();
    Site::with_games(GAME)
        .run(&format!("serve --port {port}"))
        .fails(&[&format!("port {port} is already in use"), "--port"]);
}

#[test]
fn every_kind_of_change_reloads() {
    let site = Site::empty();
    let preview = Preview::start(&mut site.command(&["serve", "--watch"]));
    let shows = |change: &dyn Fn(), path: &str, text: &str| {
        preview.reload_after(change, path, |page| page.contains(text))
    };
    let rename = |from, to| fs::rename(site.path(from), site.path(to)).unwrap();

    shows(&|| site.write("content/games/a.txt", GAME), "/", "Ada");
    for name in ["Zed", "Yul"] {
        site.write("content/games/.a.tmp", GAME.replace("Ada", name));
        shows(&|| rename("content/games/.a.tmp", "content/games/a.txt"), "/", name);
    }
    shows(&|| site.write("content/site.yaml", "title: Renamed"), "/", "Renamed");
    shows(
        &|| site.write("content/drafts/d.yaml", format!("{SIX}seed: 1")),
        "/drafts/d/",
        "is next",
    );
    shows(&|| fs::remove_file(site.path("content/drafts/d.yaml")).unwrap(), "/drafts/d/", "404");
    shows(
        &|| site.write("themes/default/static/site.css", "/* mine */"),
        "/theme/site.css",
        "mine",
    );

    let broken = shows(
        &|| site.write("themes/default/templates/game.html", "{{ oops }}"),
        "/games/2025-03-15/",
        "game.html:1",
    );
    assert_has(&broken, &["200 OK", "Yul"]);
    preview.reload_after(
        || fs::remove_dir_all(site.path("themes")).unwrap(),
        "/",
        |page| !page.contains("ti4site-errors"),
    );

    shows(&|| rename("content", "away"), "/", "No games yet");
    shows(&|| rename("away", "content"), "/", "Yul");
    shows(&|| site.write("content/games/a.txt", GAME), "/", "Ada");
}

#[test]
fn watching_starts_on_a_broken_site_and_recovers() {
    let site = Site::with_games(GAME.replace("Winnu", "<Winu>"));
    site.run("serve --port 0").fails(&["unknown faction"]);
    let preview = Preview::start(&mut site.command(&["serve", "--watch"]));
    assert_has(&preview.get("/"), &["500", "unknown faction `&lt;Winu&gt;`", "reload.js"]);
    preview.reload_after(
        || site.write("content/games.txt", GAME),
        "/",
        |page| page.contains("Standings"),
    );
}

#[cfg(unix)]
#[test]
fn watching_survives_the_sites_folder_being_replaced() {
    let site = Site::empty().with("clubs/ours/content/games.txt", GAME);
    let preview =
        Preview::start(site.command(&["serve", "--watch"]).current_dir(site.path("clubs/ours")));
    let write = |name| site.write("clubs/ours/content/games.txt", GAME.replace("Ada", name));
    let shows = |change: &dyn Fn(), text: &str| {
        preview.reload_after(change, "/", |page| page.contains(text));
    };
    let removals: [&dyn Fn(); 3] = [
        &|| fs::rename(site.path("clubs/ours"), site.path("old")).unwrap(),
        &|| fs::rename(site.path("clubs"), site.path("older")).unwrap(),
        &|| fs::remove_dir_all(site.path("clubs")).unwrap(),
    ];
    for remove in removals {
        shows(remove, "there is no folder");
        shows(&|| write("Zed"), "Zed");
        shows(&|| write("Yul"), "Yul");
    }
}

#[test]
fn warnings_and_notices_reach_the_page_without_watching_too() {
    let site = Site::with_games(GAME);
    let home = || Preview::start(&mut site.command(&["serve"])).get("/");
    assert!(!home().contains("ti4site-problems"));
    site.write("content/log.csv", "");
    site.write("content/games/b.txt", GAME.replace("2025-03-15", "03.04.2025"));
    assert_has(&home(), &["1 warning and 1 notice", "move it to content/games", "day first"]);
}
