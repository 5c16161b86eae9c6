//! What every command shares, and the small commands.

use std::process::Stdio;

use crate::support::*;

#[test]
fn no_arguments_prints_help_and_wrong_usage_is_status_2() {
    let site = Site::empty();
    assert_has(&site.run("").succeeds().stdout, &["Usage", "build", "serve", "--leaderboard"]);
    for line in [
        "bulid",
        "--leaderboard x",
        "--games x build",
        "draft pick x",
        "build --base-url example.org",
    ] {
        assert_eq!(site.run(line).status, Some(2), "{line}");
    }
    site.run("stats --root nowhere").fails(&["no folder nowhere"]);
    site.run("stats --games nothing.txt").fails(&["cannot read nothing.txt"]);
}

#[test]
fn completions_name_the_commands() {
    assert_has(&Site::empty().run("completions bash").succeeds().stdout, &["draft", "--base-url"]);
}

#[test]
fn init_starts_a_site_that_builds_and_overwrites_nothing() {
    let site = Site::empty().with("club/README.md", "mine");
    let printed = site.run("init club --source https://example.org/ti4site.git").succeeds().stdout;
    assert_has(&printed, &["kept    README.md", "created netlify.toml"]);
    assert_eq!(site.read("club/README.md"), "mine");
    assert_has(
        &site.read("club/scripts/ti4site.sh"),
        &["source='https://example.org/ti4site.git'", env!("CARGO_PKG_VERSION")],
    );
    site.run("build --strict --root club").succeeds();
    assert_has(&site.read("club/public/index.html"), &["add/game/", "add the first game"]);

    let example = site.read("club/content/games/games.txt");
    let example: String =
        example.lines().skip(4).take(4).map(|line| format!("{}\n", &line[2..])).collect();
    site.write("club/content/games/games.txt", example);
    site.run("init club").succeeds();
    assert_eq!(site.run("--root club stats --json").json()["games"], 1);
}

#[test]
fn any_line_of_the_starter_settings_can_lose_its_hash() {
    let site = Site::with_games(GAME);
    site.run("init").succeeds();
    let starter = site.read("content/site.yaml");
    let hashes: Vec<usize> = starter.match_indices("\n#").map(|(at, _)| at + 1).collect();
    assert!(hashes.len() >= 4);
    let singly = hashes.iter().map(|&at| [&starter[..at], &starter[at + 1..]].concat());
    for settings in singly.chain([starter.replace("\n#", "\n")]) {
        site.write("content/site.yaml", settings);
        site.run("check --strict").succeeds();
    }
    assert_has(&site.built().page(""), &["Six friends"]);

    // As a line of release 1's starter is left.
    let site = Site::empty().with("content/site.yaml", "title: Ours\n\n description: Six friends.");
    site.run("check").fails(&["site.yaml:3", "remove the space at the start"]);
}

#[test]
fn check_writes_nothing_and_strict_fails_on_warnings() {
    let site = Site::with_games(GAME.replace("Ada 10", "Ada 9"));
    assert_has(&site.run("check").succeeds().stdout, &["1 warning"]);
    site.run("check --strict").fails(&["below the goal of 10"]);
    site.run("build --strict").fails(&["--strict"]);
    assert_eq!(site.files("").len(), 1);
    Site::sample().run("check --strict").succeeds();
}

#[test]
fn github_actions_gets_annotations_on_the_line() {
    let site = Site::empty().with("league/content/games/a,b.txt", GAME.replace("Nomad", "Nomda"));
    let outcome =
        Outcome::from(site.command(&["check", "--root", "league"]).env("GITHUB_ACTIONS", "true"));
    assert_eq!(
        outcome.fails(&[]).stdout,
        "::error file=league/content/games/a%2Cb.txt,line=3::unknown faction `Nomda`%0Ahint: did you mean `Nomad`?%0Aif you do call it this, add `Nomad: {aliases: [Nomda]}` under `factions:` in content/site.yaml\n"
    );
}

#[test]
fn colour_is_for_terminals_and_obeys_no_color() {
    let site = Site::with_games(GAME);
    let has_colour = |variables: &[(&str, &str)]| {
        Outcome::from(site.command(&["stats"]).envs(variables.iter().copied()))
            .stdout
            .contains('\u{1b}')
    };
    assert!(!has_colour(&[]));
    assert!(has_colour(&[("CLICOLOR_FORCE", "1")]));
    assert!(!has_colour(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]));
}

#[test]
fn a_closed_pipe_is_no_error() {
    let site = Site::with_games(GAME);
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let outcome = Outcome::from(site.command(&["stats", "--json"]).stdout(Stdio::from(writer)));
    assert_eq!(outcome.succeeds().stderr, "");
}

#[test]
fn check_lists_each_game_as_it_was_understood() {
    let table = "Our games\ndate,player,race,vp\n2025-01-01,Bo,,4\n,Ada,Sol,10\n,,,0\n,,,0\n";
    let site = Site::empty().with("content/games/a.csv", table);
    let expected = "\
2025-01-01 free-for-all to 10  content/games/a.csv:3
  1st  Ada  10  Federation of Sol  line 4
  2nd  Bo    4  ?                  line 3

Skipped content/games/a.csv:1, above the headings: Our games
Skipped content/games/a.csv:5, only what a formula gives for an empty row: ,,,0
  and 1 more like it
";
    assert_has(&site.run("check --list").succeeds().stdout, &[expected]);
}
