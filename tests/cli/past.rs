//! Earlier figures, against what the standings said on the day.

use serde_json::Value;

use crate::support::*;

const PLAYERS: [&str; 5] = ["Ada", "Bruno", "Cleo", "Dario", "Elin"];
const FACTIONS: [&str; 7] = ["Winnu", "Nomad", "Arborec", "Empyrean", "Sol", "Yin", "Saar"];

/// One a year, of three of the five. Ada wins whenever she plays.
fn games(count: usize) -> String {
    let game = |number: usize| {
        let mut players = [0, 1, 3].map(|step| (number + step) % PLAYERS.len());
        players.sort_by_key(|&player| player != 0);
        let seat = |(place, player): (usize, usize)| {
            let faction = FACTIONS[(number + 2 * place) % FACTIONS.len()];
            format!("{} {} {} {faction}\n", place + 1, PLAYERS[player], 10 - 3 * place)
        };
        let seats: String = players.into_iter().enumerate().map(seat).collect();
        format!("{}-06-01 ffa 10\n{seats}\n", 1900 + number)
    };
    (0..count).map(game).collect()
}

fn skill(stats: &Value, kind: &str, name: &str) -> i64 {
    let row = stats[kind].as_array().unwrap().iter().find(|row| row["name"] == name);
    row.map_or(1000, |row| row["skill"].as_f64().unwrap().round() as i64)
}

/// The last two cells of each row of a profile's games, oldest first, by the game's number.
fn history(site: &Site, folder: &str) -> Vec<(usize, i64, i64)> {
    let page = site.page(folder).replace('−', "-");
    let rows = page.split_once("Change").unwrap().1.split("1 Jun ").skip(1);
    let row = |row: &str| {
        let mut figures = row.split_once("/10 ").unwrap().1.split(' ').map(str::parse);
        let [value, change] = [(); 2].map(|()| figures.next().unwrap().unwrap());
        (row[..4].parse::<usize>().unwrap() - 1900, value, change)
    };
    rows.map(row).collect::<Vec<_>>().into_iter().rev().collect()
}

#[test]
fn a_game_shows_the_standings_just_after_it_and_their_change() {
    let standings: Vec<Value> =
        (0..=14).map(|count| Site::with_games(games(count)).stats()).collect();
    let site = Site::with_games(games(14)).built();
    let profiles = PLAYERS.map(|name| ("players", name)).into_iter();
    for (kind, name) in profiles.chain(FACTIONS[..4].iter().map(|&name| ("factions", name))) {
        let url = row(&standings[14], kind, name)["url"].as_str().unwrap();
        let rows = history(&site, url.trim_end_matches('/'));
        assert!(rows.len() >= 6, "{name}");
        for (game, value, change) in rows {
            let [before, after] =
                [game, game + 1].map(|count| skill(&standings[count], kind, name));
            assert_eq!((value, change), (after, after - before), "{name} in game {game}");
            let page = site.page(&format!("games/{}-06-01", 1900 + game)).replace('−', "-");
            assert!(
                kind == "factions" || change == 0 || page.contains(&format!("{value} {change:+}"))
            );
        }
    }
}

#[test]
fn later_games_move_no_earlier_figure_in_a_long_league() {
    let [shorter, longer] = [104, 112].map(|count| Site::with_games(games(count)).built());
    let earlier = history(&shorter, "factions/winnu");
    assert!(earlier.last().unwrap().0 > 100);
    assert_eq!(earlier, history(&longer, "factions/winnu")[..earlier.len()]);
    assert_eq!(shorter.page("games/1950-06-01"), longer.page("games/1950-06-01"));

    let (game, estimate, _) = *history(&longer, "factions/winnu").last().unwrap();
    let exact = skill(&Site::with_games(games(game + 1)).stats(), "factions", "Winnu");
    assert!(estimate.abs_diff(exact) <= 2, "{estimate} for {exact}");
}
