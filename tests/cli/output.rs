//! What a build does to its folder.

use std::fs;

use crate::support::*;

#[test]
fn the_same_input_gives_the_same_bytes() {
    assert!(Site::sample().built().files("public") == Site::sample().built().files("public"));
}

#[test]
fn unchanged_files_are_not_rewritten_and_damaged_ones_are() {
    let site = Site::with_games(GAME).built();
    let (before, modified) = (site.files("public"), || {
        site.path("public/index.html").metadata().unwrap().modified().unwrap()
    });
    let first = modified();
    site.write("public/games/index.html", "damaged");
    fs::remove_file(site.path("public/feed.xml")).unwrap();
    assert_has(&site.run("build").succeeds().stdout, &["2 files written"]);
    assert!(modified() == first && site.files("public") == before);
}

#[test]
fn old_pages_go_and_other_peoples_files_stay() {
    let site = Site::with_games(GAME).with("public/index.html", "my old home page").built();
    assert_eq!(site.read("public/index.html.before-ti4site"), "my old home page");
    let foreign = ["CNAME", ".git/HEAD", "players/bruno/photo.jpg"];
    foreign.iter().for_each(|path| site.write(&format!("public/{path}"), "mine"));
    let site = site
        .with("content/games.txt", GAME.replace("Bruno", "Dario").replace("Cleo", "Elin"))
        .built();
    assert!(
        !site.path("public/players/cleo").exists()
            && !site.path("public/players/bruno/index.html").exists()
    );
    assert_eq!(foreign.map(|path| site.read(&format!("public/{path}"))), ["mine"; 3]);
}

#[test]
fn a_file_can_become_a_folder_and_back() {
    let site = Site::with_games(GAME).with("content/static/x", "file").built();
    fs::remove_file(site.path("content/static/x")).unwrap();
    let site = site.with("content/static/x/y", "inner").built();
    assert_eq!(site.read("public/x/y"), "inner");
    fs::remove_dir_all(site.path("content/static/x")).unwrap();
    assert_eq!(site.with("content/static/x", "again").built().read("public/x"), "again");
}

#[test]
fn a_failed_build_leaves_the_previous_site() {
    let site = Site::with_games(GAME).built();
    let before = site.files("public");
    site.write("content/games.txt", GAME.replace("Winnu", "Winu"));
    site.run("build").fails(&["unknown faction"]);
    site.write("content/games.txt", GAME.replace("Ada", "Zed"));
    site.write("themes/default/templates/method.html", "{{ nothing }}");
    site.run("build").fails(&["method.html:1"]);
    assert!(site.files("public") == before);
}

#[test]
fn an_output_folder_that_overlaps_the_content_is_refused() {
    let site = Site::with_games(GAME).with("data/mine.txt", GAME);
    for line in [
        "build --out .",
        "build --out content",
        "build --out ..",
        "build --out new/../content/x",
        "build --out themes/x",
        "--games data/mine.txt --leaderboard data",
    ] {
        site.run(line).fails(&["overlaps"]);
    }
    assert_eq!(site.files("").len(), 2);
}

/// The site after Cleo has given way to Elin, built over a list that `damage` has changed.
fn build_over_damaged_list(damage: impl Fn(String) -> Vec<u8>) -> (Site, Outcome) {
    let site = Site::with_games(GAME).built();
    site.write("public/.ti4site-files", damage(site.read("public/.ti4site-files")));
    site.write("content/games.txt", GAME.replace("Cleo", "Elin"));
    let outcome = site.run("build");
    (site, outcome)
}

#[test]
fn a_list_of_files_that_git_or_an_editor_changed_is_recovered() {
    let expected = Site::with_games(GAME.replace("Cleo", "Elin")).built().files("public");
    let cleo = "  \"players/cleo/index.html\",\n";
    let conflict = format!("<<<<<<< HEAD\n  \"gone.html\",\n=======\n{cleo}>>>>>>> theirs\n");
    let damages: [&dyn Fn(String) -> Vec<u8>; 3] = [
        &|list| format!("\u{feff}{}", list.replace('\n', "\r\n")).into(),
        &|list| format!("\u{feff}{list}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        &|list| list.replace(cleo, &conflict).into(),
    ];
    for damage in damages {
        let (site, outcome) = build_over_damaged_list(damage);
        outcome.succeeds();
        assert!(site.files("public") == expected);
    }
}

#[test]
fn a_list_of_files_that_is_past_recovery_stops_the_build() {
    for length in [0, 200] {
        let (site, outcome) = build_over_damaged_list(|list| list[..length].into());
        outcome.fails(&["public/.ti4site-files", "damaged", "delete the folder"]);
        assert_has(&site.page("players"), &["Cleo"]);
        assert!(!site.path("public/.ti4site-staging").exists());
    }
}

#[test]
fn a_site_whose_list_is_lost_is_not_taken_for_somebody_elses() {
    let site = Site::with_games(GAME).built().with("public/index.html", "mine");
    fs::remove_file(site.path("public/.ti4site-files")).unwrap();
    site.write("content/games.txt", GAME.replace("Cleo", "Elin"));
    assert_has(&site.run("build").succeeds().stderr, &[".ti4site-files is missing"]);
    let mut kept = site.files("public");
    kept.retain(|path, _| path.ends_with(".before-ti4site"));
    assert_eq!(kept, [("index.html.before-ti4site".into(), b"mine".into())].into());
}

#[test]
fn a_build_with_no_content_does_not_empty_a_site() {
    let site = Site::with_games(GAME).built();
    let before = site.files("public");
    fs::rename(site.path("content"), site.path("Contents")).unwrap();
    site.run("build").fails(&["no content folder", "would empty", "--root"]);
    assert!(site.files("public") == before);
    fs::remove_file(site.path("public/.ti4site-files")).unwrap();
    site.run("build").fails(&["no content folder"]);
    Site::empty().built().built();
}

#[cfg(unix)]
mod accidents {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};
    use std::os::unix::process::{CommandExt, ExitStatusExt};

    use super::*;
    use crate::league;

    /// Writes past 512 bytes fail as on a full disk. Without the trap they kill the process.
    const FULL_DISK: &str = "trap '' XFSZ; ulimit -f 1";
    const KILL_AT_A_WRITE: &str = "ulimit -c 0; ulimit -f 1";

    #[test]
    fn a_full_disk_or_a_kill_damages_neither_site_nor_draft() {
        let site = Site::with_games(GAME)
            .with("content/drafts/d.yaml", fixture("drafts/played.yaml"))
            .built();
        site.run("draft undo d").succeeds();
        let (public, draft) = (site.files("public"), site.read("content/drafts/d.yaml"));
        for line in ["build", "draft pick d --position 6", "draft undo d"] {
            site.run_limited(FULL_DISK, line).fails(&["cannot write", "free some disk space"]);
        }
        assert!(site.files("public") == public);
        for line in ["build", "draft pick d --position 6"] {
            assert_eq!(site.run_limited(KILL_AT_A_WRITE, line).status, None);
        }
        assert_eq!(site.read("content/drafts/d.yaml"), draft);
        site.run("init").succeeds();
        site.program("git").args(["init", "--quiet"]).status().unwrap();
        site.write(".gitignore", site.read(".gitignore").replace("/public", ""));
        let status = Outcome::from(site.program("git").args(["status", "--short", "-uall"])).stdout;
        let ours: Vec<_> = status.lines().filter(|line| line.contains(".ti4site-")).collect();
        assert_eq!(ours, ["?? public/.ti4site-files"]);
        for starter in ["site.yaml", "pages/house-rules.md"] {
            fs::remove_file(site.path("content").join(starter)).unwrap();
        }

        assert_eq!(site.files("content/drafts").len(), 2);
        site.run("draft pick d --position 6").succeeds();
        assert_eq!(site.files("content/drafts").len(), 1);
        assert_eq!(site.run("build").succeeds().stderr, "");
        assert!(site.files("public") == public);
    }

    /// Whether the build died after it began to move files, with some still waiting.
    fn kill_while_moving_files(site: &Site) -> bool {
        let list = site.read("public/.ti4site-files");
        let mut build =
            site.command(&["build"]).stdout(std::process::Stdio::null()).spawn().unwrap();
        // The list changes just before the first page moves.
        while site.read("public/.ti4site-files") == list && build.try_wait().unwrap().is_none() {}
        build.kill().unwrap();
        build.wait().unwrap().signal() == Some(9)
            && !site.files("public/.ti4site-staging/new").is_empty()
    }

    #[test]
    fn the_next_build_repairs_one_that_was_killed_while_moving_files() {
        let site = Site::with_games(league::games(200, 30)).built();
        let before = site.files("public");
        // The build can outrun the kill, so there are several tries.
        let has_landed = (0..30).any(|_| {
            site.write("content/games.txt", league::games(201, 40));
            let has_landed = kill_while_moving_files(&site);
            site.write("content/games.txt", league::games(200, 30));
            site.run("build").succeeds();
            assert!(site.files("public") == before);
            has_landed
        });
        assert!(has_landed, "no build was killed in time");
    }

    #[test]
    fn a_read_only_folder_changes_nothing() {
        let site = Site::with_games(GAME)
            .with("content/drafts/d.yaml", format!("{SIX}seed: 1\nformat: milty"))
            .built();
        site.write("content/games.txt", GAME.replace("Bruno", "Zed").replace("10\n", "10 5h\n"));
        // Root ignores permissions, so it runs a copy of the binary as another user.
        let is_root = site.path("").metadata().unwrap().uid() == 0;
        let copied = site.program("cp").args([env!("CARGO_BIN_EXE_ti4site"), "ti4site"]).status();
        assert!(
            copied.unwrap().success()
                && site.program("chmod").args(["-R", "a+rwX", "."]).status().unwrap().success()
        );
        let set_mode = |mode| {
            ["public/games/2025-03-15", "content/drafts"].map(|folder| {
                fs::set_permissions(site.path(folder), fs::Permissions::from_mode(mode)).unwrap()
            })
        };
        set_mode(0o555);
        let before = (site.files("public"), site.files("content"));
        for line in ["build", "draft pick d --slice 1"] {
            let mut command = site.program(site.path("ti4site"));
            if is_root {
                command.uid(65534);
            }
            Outcome::from(command.args(line.split(' '))).fails(&["cannot write", "permissions"]);
        }
        assert!((site.files("public"), site.files("content")) == before);
        set_mode(0o755);
    }

    #[test]
    fn a_linked_subfolder_gives_way_to_a_whole_one() {
        let site = Site::with_games(GAME).built();
        fs::rename(site.path("public/factions"), site.path("elsewhere")).unwrap();
        symlink(site.path("elsewhere"), site.path("public/factions")).unwrap();
        let (before, changed) = (site.files("elsewhere"), GAME.replace("Cleo", "Elin"));
        let site = site.with("content/games.txt", &changed).built();
        assert!(site.files("public") == Site::with_games(changed).built().files("public"));
        assert!(site.files("elsewhere") == before);
    }

    #[test]
    fn nothing_outside_the_folder_is_removed_or_written() {
        let site = Site::with_games(GAME).with("private/index.html", "secret").built();
        site.write(
            "public/.ti4site-files",
            site.read("public/.ti4site-files").replacen('[', "[\"../private/index.html\",", 1),
        );
        for player in ["ada", "cleo"] {
            fs::remove_dir_all(site.path(&format!("public/players/{player}"))).unwrap();
            symlink(site.path("private"), site.path(&format!("public/players/{player}"))).unwrap();
        }
        let site = site.with("content/games.txt", GAME.replace("Cleo", "Elin")).built();
        assert_eq!(site.read("private/index.html"), "secret");
        assert_has(&site.page("players/ada"), &["Elin"]);
        symlink("content", site.path("alias")).unwrap();
        site.run("build --out alias/out").fails(&["overlaps"]);
    }
}
