//! The figures that must equal ti4-echelon's.

use serde_json::Value;

use crate::support::*;

/// Returns how many rows it compared.
fn compare(stats: &Value, expected: &str) -> usize {
    let rows = expected.lines().skip(1).inspect(|line| {
        let cells: Vec<&str> = line.split('\t').collect();
        let row = row(stats, cells[0], cells[1]);
        let figure = |key: &str| row[key].as_f64().unwrap();
        let place = |index: usize| row["places"][index].as_f64().unwrap();
        let actual = [
            figure("games"),
            figure("rating"),
            figure("average_rating"),
            figure("average_points"),
            figure("win_rate") * 100.0,
            place(0),
            place(1),
            place(2),
        ];
        for (actual, printed) in actual.iter().zip(&cells[2..]) {
            let rounding = if printed.contains('.') { 0.005 } else { 0.5 };
            assert!(
                (actual - printed.parse::<f64>().unwrap()).abs() <= rounding + 1e-9,
                "{line}: {actual}"
            );
        }
    });
    rows.count()
}

#[test]
fn every_row_of_the_mixed_league_matches() {
    let stats = Site::with_games(fixture("mixed-league/games.txt")).stats();
    assert_eq!(compare(&stats, &text_fixture("mixed-league/expected.tsv")), 35);
}

#[test]
fn its_command_line_prints_its_order_and_writes_a_site() {
    let site = Site::empty().with("results.dat", fixture("mixed-league/games.txt"));
    let printed = site.run("--games results.dat --leaderboard board").succeeds().stdout;
    let order: Vec<&str> = printed
        .lines()
        .skip(3)
        .take(4)
        .map(|line| line.split_whitespace().nth(1).unwrap())
        .collect();
    assert_eq!(order, ["Bruno", "Hiro", "Greta", "Ines"]);
    assert_links_work(&site, "board");
}

#[test]
fn a_repeated_faction_counts_by_seat_and_custom_has_no_rank() {
    let stats = Site::with_games(
        "2025-01-01 teams 10\n1st A 10 Custom\n1st B 6 Custom\n2nd C 5 Custom\n2nd D 3 Sol",
    )
    .stats();
    let custom = row(&stats, "factions", "Custom");
    assert_eq!(
        (&custom["games"], &custom["seats"], &custom["rank"]),
        (&1.into(), &3.into(), &Value::Null)
    );
    assert_near(&custom["average_points"], 7.0);
    assert_near(&custom["win_rate"], 2.0 * 4.0 / 6.0 / 3.0);
}

#[test]
fn equal_ratings_keep_both_rows() {
    let site = Site::with_games(
        "2025-01-01 teams 10\n1st R2D2 10 Sol\n1st Zoë 10 Yin\n2nd C 5 Winnu\n2nd D 5 Nomad",
    );
    let stats =
        site.with("content/site.yaml", "rank_by: average_rating\nprovisional_games: 0").stats();
    assert_eq!(names(&stats), ["R2D2", "Zoë", "C", "D"]);
    assert_eq!(
        [0, 1, 2, 3].map(|index| stats["players"][index]["rank"].as_u64().unwrap()),
        [1, 1, 3, 3]
    );
}

#[test]
#[ignore = "needs real leagues in TI4SITE_LEAGUES"]
fn a_real_group_gets_its_published_figures() {
    let site = Site::with_games(real_league("real-group/games.txt")).built();
    let stats = site.stats();
    assert_eq!(compare(&stats, &real_league("real-group/expected.tsv")), 40);
    assert_links_work(&site, "public");
    assert!(!site.run("check").stderr.contains("same-game"), "it has a rematch on one day");
    assert_near(&stats["forecast"]["chance"], 1.563);
    assert_near(&stats["forecast"]["elo"], 1.461);
    assert!(stats["forecast"]["skill"].as_f64().unwrap() <= 1.455);
}

#[test]
#[ignore = "needs real leagues in TI4SITE_LEAGUES"]
fn skill_forecasts_a_long_real_league() {
    let site = Site::with_games(real_league("long-league/games.txt"));
    let stats = site.with("content/site.yaml", "shared_places: true").stats();
    assert_near(&stats["forecast"]["elo"], 1.416);
    assert!(stats["forecast"]["skill"].as_f64().unwrap() <= 1.33);
}
