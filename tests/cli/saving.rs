//! What the forms save: the guards of `serve --edit`, files of picks, and links to GitHub.

use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::json;

use crate::preview::Preview;
use crate::support::*;

const NEW: &str = "content/games/new.txt";

impl Preview {
    fn post(&self, headers: &str, path: &str, text: &str) -> String {
        self.post_bytes(headers, "", json!({"path": path, "text": text}).to_string().as_bytes())
    }

    fn post_bytes(&self, headers: &str, query: &str, body: &[u8]) -> String {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        let length = body.len();
        let request = format!(
            "POST /__ti4site/save{query} HTTP/1.1\r\n{headers}Content-Length: {length}\r\nConnection: close\r\n\r\n"
        );
        stream.write_all(&[request.as_bytes(), body].concat()).unwrap();
        // A server that refuses a body may hang up before it has read it all.
        let mut reply = Vec::new();
        let _ = stream.read_to_end(&mut reply);
        String::from_utf8(reply).unwrap()
    }

    fn save(&self, path: &str, text: &str) -> String {
        self.post(&self.own_headers(), path, text)
    }

    fn own_headers(&self) -> String {
        format!("Host: {0}\r\nOrigin: http://{0}\r\n", self.address)
    }
}

fn editing(site: &Site) -> Preview {
    Preview::start(&mut site.command(&["serve", "--edit"]))
}

#[test]
fn only_the_sites_own_pages_save_and_only_under_edit() {
    let site = Site::empty().with("content/site.yaml", "title: Ours");
    for flags in [&["serve"][..], &["serve", "--watch"]] {
        assert_has(&Preview::start(&mut site.command(flags)).save(NEW, GAME), &["403", "--edit"]);
    }
    let preview = editing(&site);
    let own = &preview.address;
    for headers in [
        format!("Host: {own}\r\n"),
        format!("Host: {own}\r\nOrigin: null\r\n"),
        format!("Host: {own}\r\nOrigin: https://example.org\r\n"),
        format!("Host: {own}\r\nOrigin: http://127.0.0.1:1\r\n"),
        "Host: example.org\r\nOrigin: http://example.org\r\n".into(),
    ] {
        assert_has(&preview.post(&headers, NEW, GAME), &["403", "own pages"]);
    }
    assert_eq!(site.files("content").len(), 1);

    let reply = preview.save(NEW, GAME);
    let page = format!("/{}", reply.split("\r\n\r\n").nth(1).unwrap());
    assert_has(&preview.get_as(&page, own), &["200 OK", "Ada won as Winnu"]);
    assert_eq!(site.read(NEW), GAME);
}

#[test]
fn a_photo_is_saved_only_if_it_is_a_jpeg_that_a_game_takes() {
    let site = Site::with_games(format!("{GAME}entered: 2025-03-15T20:00:00Z\n"));
    let preview = editing(&site);
    let jpeg = |shade| {
        let mut bytes = std::io::Cursor::new(Vec::new());
        let picture = image::RgbImage::from_pixel(40, 30, image::Rgb([shade; 3]));
        picture.write_to(&mut bytes, image::ImageFormat::Jpeg).unwrap();
        bytes.into_inner()
    };
    let (name, own) = ("played-20250315-200000.1.jpg", preview.own_headers());
    let send = |headers: &str, name: &str, body: &[u8]| {
        preview.post_bytes(headers, &format!("?photo={name}"), body)
    };
    let foreign = format!("Host: {}\r\nOrigin: https://example.org\r\n", preview.address);
    for (reply, cause) in [
        (send(&foreign, name, &jpeg(0)), "own pages"),
        (send(&own, name, b"<script>"), "only a whole JPEG"),
        (send(&own, name, &vec![0; (4 << 20) + 1]), "limit of 4096 KB"),
        (send(&own, "other.jpg", &jpeg(0)), "adds no game, photo"),
        (send(&own, "../games/a.txt", &jpeg(0)), "can be saved"),
        (send(&own, &name.replace("jpg", "html"), &jpeg(0)), "can be saved"),
    ] {
        assert_has(&reply, &["HTTP/1.1 4", cause]);
    }
    assert_eq!(site.files("content").len(), 1);
    let reply = send(&own, name, &jpeg(0));
    let page = format!("/{}", reply.split("\r\n\r\n").nth(1).unwrap());
    assert_has(&preview.get_as(&page, &preview.address), &["photo-1.jpg"]);
    assert_has(&send(&own, name, &jpeg(255)), &["never replaced"]);
}

#[test]
fn the_address_of_a_save_exists_at_once_even_just_after_another_edit() {
    let site = Site::with_games(GAME);
    let preview = editing(&site);
    for year in 2000..2015_u64 {
        site.write("content/site.yaml", format!("title: Edit {year}"));
        // The watcher starts to read after 25 ms, so the saves meet it at every stage.
        std::thread::sleep(std::time::Duration::from_millis(5 * (year - 2000)));
        let game = GAME.replace("2025", &year.to_string());
        let reply = preview.save(&format!("content/games/{year}.txt"), &game);
        let page = format!("/{}", reply.split("\r\n\r\n").nth(1).unwrap());
        assert_has(&preview.get_as(&page, &preview.address), &["200 OK"]);
    }
}

#[test]
fn a_save_is_checked_first_stays_in_content_and_replaces_nothing() {
    let site = Site::with_games(GAME).with("content/games/old.txt", GAME.replace("03-15", "03-01"));
    let (before, preview) = (site.files(""), editing(&site));
    let later = GAME.replace("03-15", "03-16");
    for (path, text, cause) in [
        (NEW, GAME, "the same game is in two places"),
        (NEW, &later.replace("Winnu", "Winnoo"), "(content/games/new.txt, line 2)"),
        (NEW, "Just words", "adds no game"),
        (NEW, &format!("{later}notes: {}", "x".repeat(66_000)), "limit of 64 KB"),
        ("content/games/old.txt", &later, "never replaced"),
        ("content/drafts/d.yaml", "players: [A, B]\nseed: 1", "2 players"),
        ("content/games/../../out.txt", &later, "can be saved"),
        ("content/games/.hidden.txt", &later, "can be saved"),
        ("content/games/a\\..\\b.txt", &later, "can be saved"),
        ("/content/games/a.txt", &later, "can be saved"),
        ("content/site.yaml", "title: Mine", "can be saved"),
        ("themes/default/static/a.txt", &later, "can be saved"),
    ] {
        let reply = preview.save(path, text);
        assert_has(&reply, &["HTTP/1.1 4", cause]);
    }
    assert!(site.files("") == before);
    #[cfg(unix)]
    {
        let outside = Site::empty();
        std::os::unix::fs::symlink(outside.path(""), site.path("content/drafts")).unwrap();
        assert_has(
            &preview.save("content/drafts/d.yaml", &format!("{SIX}seed: 1")),
            &["leads out"],
        );
        assert!(outside.files("").is_empty());
    }
}

#[test]
fn saves_at_the_same_moment_add_a_game_once() {
    let site = Site::empty().with("content/site.yaml", "title: Ours");
    let preview = editing(&site);
    let replies: Vec<String> = std::thread::scope(|scope| {
        let preview = &preview;
        let save = |path| scope.spawn(move || preview.save(path, GAME));
        let paths = [NEW, NEW, "content/games/other.txt", "content/games/other.txt"];
        paths.map(save).into_iter().map(|thread| thread.join().unwrap()).collect()
    });
    assert_eq!(replies.iter().filter(|reply| reply.contains("200 OK")).count(), 2);
    assert_eq!((site.files("content/games").len(), site.games().len()), (1, 1));
}

const DRAFT: &str =
    "players: [A, B, C]\norder: [A, B, C]\nseed: 1\nformat: milty\npicks:\n  - {slice: 1}\n";

fn with_picks(files: &[(&str, &str)]) -> Site {
    files.iter().fold(Site::empty().with("content/drafts/d.yaml", DRAFT), |site, (name, picks)| {
        let lines: String =
            picks.split(' ').map(|slice| format!("  - {{slice: {slice}}}\n")).collect();
        site.with(&format!("content/drafts/{name}.yaml"), format!("draft: d\npicks:\n{lines}"))
    })
}

fn picked(site: &Site) -> String {
    let state = site.run("draft show d --json").json();
    state["picks"].as_array().unwrap().iter().map(|pick| pick["slice"].to_string()).collect()
}

#[test]
fn files_of_picks_add_up_in_any_order_and_the_commands_follow_them() {
    let site = with_picks(&[("a", "1 2 3"), ("b", "1 2"), ("c", "1 2 3")]).built();
    assert_eq!(picked(&site), "123");
    assert_has(&site.page("drafts/d"), &["Turn 4 of 9"]);
    assert_has(&site.page("drafts"), &["1 draft"]);
    site.run("draft undo d").succeeds();
    site.run("draft pick d --slice 4").succeeds();
    site.run("check --strict").succeeds();
    assert_eq!(picked(&site), "124");
    assert_eq!(site.read("content/drafts/d.yaml").matches("slice").count(), 3);
}

#[test]
fn picks_that_conflict_are_an_error_that_names_both_files() {
    for command in ["check", "draft show d", "draft pick d --position 1"] {
        with_picks(&[("a", "1 2 3"), ("b", "1 3")])
            .run(command)
            .fails(&["a.yaml:4", "b.yaml:4", "turn 2"]);
        with_picks(&[("a", "2")]).run(command).fails(&["d.yaml:6", "a.yaml:3", "turn 1"]);
    }
    with_picks(&[("a", "1 1")]).run("check").fails(&["a.yaml:4", "slice 1 was taken"]);
    let stale = with_picks(&[])
        .with("content/drafts/a.yaml", "draft: d\ndraw: 0badf00d\npicks: [{slice: 1}]");
    stale.run("check").fails(&["a.yaml:2", "another draw"]);
    let orphan = with_picks(&[]).with("content/drafts/a.yaml", "draft: dd\npicks: [{slice: 1}]");
    orphan.run("check --strict").fails(&["no draft called `dd`"]);
}

#[test]
fn the_repository_comes_from_the_settings_or_the_host() {
    let secret = "https://x-access-token:passw0rd@github.com/net/site.git";
    for (settings, variables, start) in [
        (
            "",
            &[("GITHUB_REPOSITORY", "hub/site"), ("GITHUB_REF_NAME", "trunk")][..],
            Some("hub/site/edit/trunk"),
        ),
        (
            "",
            &[
                ("GITHUB_REPOSITORY", "hub/site"),
                ("GITHUB_REF_NAME", "7/merge"),
                ("GITHUB_BASE_REF", "a/b"),
            ],
            Some("hub/site/edit/a/b"),
        ),
        (
            "",
            &[("REPOSITORY_URL", secret), ("BRANCH", "live"), ("CONTEXT", "production")],
            Some("net/site/edit/live"),
        ),
        (
            "",
            &[("REPOSITORY_URL", secret), ("BRANCH", "pull/1/head"), ("CONTEXT", "deploy-preview")],
            Some("net/site/edit/main"),
        ),
        (
            "repository: own/site\nbranch: x#y",
            &[("GITHUB_REPOSITORY", "hub/site")],
            Some("own/site/edit/x%23y"),
        ),
        ("", &[("REPOSITORY_URL", "https://me:passw0rd@gitlab.com/net/site")], None),
    ] {
        let site = Site::empty()
            .with(".git/HEAD", "")
            .with("our site/content/site.yaml", settings)
            .with("our site/content/games.txt", format!("\n{GAME}"))
            .with("our site/content/drafts/d.yaml", DRAFT);
        let mut command = site.command(&["build", "--root", "our site", "--out", "public"]);
        for name in ["GITHUB_REF_NAME", "GITHUB_REF_TYPE", "GITHUB_BASE_REF", "GITHUB_SERVER_URL"] {
            command.env_remove(name);
        }
        Outcome::from(command.envs(variables.iter().copied())).succeeds();
        let all = String::from_utf8_lossy(
            &site.files("public").into_values().flatten().collect::<Vec<_>>(),
        )
        .replace("&#x2F;", "/");
        assert!(!all.contains("passw0rd") && all.contains("https://github.com") == start.is_some());
        for file in start
            .iter()
            .flat_map(|start| ["games.txt#L2", "drafts/d.yaml#L1"].map(|end| (start, end)))
        {
            assert!(
                all.contains(&format!(
                    "https://github.com/{}/our%20site/content/{}",
                    file.0, file.1
                )),
                "{file:?}"
            );
        }
    }
    Site::empty()
        .with("content/site.yaml", "repository: our site")
        .run("check")
        .fails(&["site.yaml:1", "owner and name"]);
}

#[test]
fn a_setting_hides_the_forms_but_not_from_the_keeper() {
    let site = Site::sample().with("content/site.yaml", "forms: false").built();
    assert!(
        site.files("public")
            .keys()
            .all(|path| !path.starts_with("add/") && path != "data/forms.js")
    );
    assert_links_work(&site, "public");
    let preview = editing(&site);
    assert_has(&preview.get_as("/add/game/", &preview.address), &["200 OK"]);

    let own = Site::with_games(GAME).with("content/static/add/game/index.html", "Ours").built();
    assert_eq!(own.read("public/add/game/index.html"), "Ours");
}

#[test]
fn a_build_with_no_base_url_says_what_it_left_out() {
    let site = Site::with_games(GAME);
    assert_has(&site.run("build").succeeds().stdout, &["no base URL", "sitemap"]);
    assert_eq!(
        site.run("build --base-url https://example.org").succeeds().stdout.lines().count(),
        1
    );
}

#[test]
fn picks_name_their_draft_in_any_letter_case() {
    let site =
        with_picks(&[]).with("content/drafts/a.yaml", "draft: D\npicks: [{slice: 1}, {slice: 2}]");
    assert_eq!(picked(&site), "12");
}

#[test]
fn one_result_saved_for_two_days_in_a_row_is_warned_of() {
    let game = |day| format!("2025-03-{day} ffa 10\n1st Ada 10 Winnu\n2nd Bo 8 Nomad");
    let site = Site::empty().with("content/games/a.txt", game(15));
    let site = site.with("content/games/b.txt", game(16));
    site.run("check --strict").fails(&["the same game may be in two places", "a.txt:1", "b.txt:1"]);
    site.with("content/games/b.txt", game(17)).run("check --strict").succeeds();
}
