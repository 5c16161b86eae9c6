//! Teams are sides of their own, even when two of them are level.

use crate::support::*;

const LEVEL: &str = "2025-03-15 teams 14\n1st Ada 14 Sol\n1st Bruno 10 Yin\n2nd Cleo 12 Saar\n\
    2nd Dario 9 Winnu\n2nd Elin 11 Muaat\n2nd Farid 10 Nomad\n";
const THREE_TEAMS: &str = "teams: Ada, Bruno vs Cleo, Dario vs Elin, Farid\n";

fn listing(site: &Site) -> String {
    site.run("check --list --strict").succeeds().stdout
}

#[test]
fn a_games_file_states_them_in_any_usual_way() {
    for lines in [
        THREE_TEAMS,
        "team: Ada, Bruno\nteam: Cleo and Dario\nTeam: Elin & Farid",
        "teams: Ada & Bruno, Cleo + Dario, Elin & Farid",
        "teams: Ada, Bruno; Cleo, Dario; Elin, Farid",
    ] {
        assert_has(&listing(&Site::with_games(format!("{LEVEL}{lines}"))), &[THREE_TEAMS]);
    }
    assert_has(
        &listing(&Site::with_games(LEVEL)),
        &["teams: Ada, Bruno vs Cleo, Elin, Farid, Dario\n"],
    );
}

#[test]
fn level_teams_are_opponents_and_the_export_keeps_them() {
    let site = Site::empty().with_folder("", "tests/fixtures/sheets/teams-level-on-points").built();
    assert_near(&row(&site.stats(), "players", "Cleo")["expected_wins"], 1.0 / 3.0);
    let page = site.page("players/cleo");
    let partners = page.split_once("In a team").unwrap().1.split_once(" of ").unwrap().0;
    assert!(
        partners.contains("Dario") && page.split_once("In a team").unwrap().0.contains("Elin"),
        "{page}"
    );
    let export = site.read("public/data/results.csv");
    let teams: String = export.lines().filter_map(|line| line.rsplit(',').next()).collect();
    assert_eq!(teams, "teamAABBCC");
    assert_has(&listing(&Site::empty().with("content/games/export.csv", export)), &[THREE_TEAMS]);
}

#[test]
fn partners_who_do_not_pair_up_get_a_warning() {
    let rows = "Date,Player,Partner,VP\n2025-03-15,Ada,Bo,10\n,Bo,Cy,3\n,Cy,Di,8\n,Di,Cy,7";
    Site::empty()
        .with("content/games/log.csv", rows)
        .run("check --strict")
        .fails(&["everybody on one team"]);
}

#[test]
fn teams_that_cannot_be_are_refused() {
    for (game, cause) in [
        (format!("{LEVEL}team: Ada, Bruno"), "the teams leave out `Cleo`"),
        (format!("{LEVEL}teams: Ada, Cleo vs Bruno, Dario vs Elin, Farid"), "different places"),
        (format!("{LEVEL}{THREE_TEAMS}team: Ada"), "`Ada` is on two teams"),
        (format!("{LEVEL}team: Ada, Brunno"), "did you mean `Bruno`"),
        (format!("{LEVEL}teams: Ada vs Bruno vs Cleo, Dario, Elin, Farid"), "two teams share 1st"),
        (format!("{GAME}team: Ada"), "a free-for-all has no teams"),
    ] {
        Site::with_games(game).run("check").fails(&[cause, "with 1 error"]);
    }
}
