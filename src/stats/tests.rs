//! The skill model on simulated leagues. Figures with exact answers are tested through the binary.

use super::career::odds_exponent;
use super::skill::Skills;
use super::*;
use crate::content::games_text;
use crate::content::settle::settle;
use crate::diagnostic::{Report, Source};
use crate::draft::drawing::rng::{Dice, Purpose};
use crate::model::game::PlayerId;
use jiff::civil::Date;

fn league_of(text: &str) -> (League, Config) {
    let (config, mut report) =
        (Config { shared_places: true, ..Config::default() }, Report::default());
    let games = games_text::parse(&Source::new("games.txt", text), &config, &mut report);
    let games = settle(games, &config, &mut report);
    let league = League::new(vec![games], &[], &config, &mut report);
    assert_eq!(report.errors(), 0);
    (league, config)
}

struct Simulation(Dice);

impl Simulation {
    fn uniform(&mut self) -> f64 {
        (self.0.below(1 << 30) as f64 + 0.5) / f64::from(1 << 30)
    }

    fn normal(&mut self) -> f64 {
        (-2.0 * self.uniform().ln()).sqrt() * (std::f64::consts::TAU * self.uniform()).cos()
    }

    /// Games of four to six of the players `P0`, `P1`, ..., whose strengths are in log-odds.
    fn games(&mut self, strengths: &[f64], count: usize) -> Vec<String> {
        let game = |day: usize| {
            let mut players: Vec<usize> = (0..strengths.len()).collect();
            self.0.shuffle(&mut players);
            players.truncate(4 + self.0.below(3));
            let mut finish: Vec<_> =
                players.iter().map(|&p| (strengths[p] - (-self.uniform().ln()).ln(), p)).collect();
            finish.sort_by(|a, b| b.0.total_cmp(&a.0));
            let rows = finish
                .iter()
                .zip(1..)
                .map(|((_, player), place)| format!("{place} P{player} 10 Custom\n"));
            format!("{}-01-01 ffa 10\n{}\n", 2000 + day, rows.collect::<String>())
        };
        (0..count).map(game).collect()
    }
}

fn simulation(seed: u64) -> Simulation {
    Simulation(Dice::new(seed, Purpose::Order))
}

#[test]
fn among_equals_skill_forecasts_as_well_as_chance() {
    for seed in 0..30 {
        let (league, config) = league_of(&simulation(seed).games(&[0.0; 8], 80).concat());
        let forecast = Stats::new(&league, &config, Date::MAX).forecast.unwrap();
        assert!((forecast.skill - forecast.chance).abs() < 0.03, "seed {seed}: {forecast:?}");
    }
}

#[test]
fn intervals_cover_the_true_skill_about_nine_times_in_ten() {
    for games in [15, 40, 150] {
        let (mut covered, mut total) = (0, 0);
        for seed in 0..120 {
            let mut simulation = simulation(seed);
            let spread = [0.2, 0.5, 0.8, 1.1][seed as usize % 4];
            let strengths: Vec<f64> = (0..10).map(|_| spread * simulation.normal()).collect();
            let (league, _) = league_of(&simulation.games(&strengths, games).concat());
            let skills = Skills::of_players(&league.games, league.players.len());
            // Games show only differences, so the truth is measured from the group's mean.
            let mean = strengths.iter().sum::<f64>() / 10.0;
            for (id, player) in league.players.iter().enumerate() {
                let strength = strengths[player.name[1..].parse::<usize>().unwrap()] - mean;
                let (estimate, truth) =
                    (skills.estimate(PlayerId(id).into()), 1000.0 + strength / odds_exponent(1.0));
                covered += u32::from((estimate.low..=estimate.high).contains(&truth));
                total += 1;
            }
        }
        let coverage = f64::from(covered) / f64::from(total);
        println!("{games} games: {coverage:.3}");
        // The model allows for drift and for careless lower places. These players have neither.
        assert!((0.86..=0.96).contains(&coverage), "{games} games: {coverage}");
    }
}

#[test]
fn a_forecast_sees_neither_its_own_game_nor_a_later_one() {
    let games = simulation(1).games(&[1.0, 0.5, 0.0, 0.0, -0.5, -1.0], 20);
    let chances = |text: String| {
        let (league, _) = league_of(&text);
        let skills = Skills::of_players(&league.games, league.players.len());
        let names =
            league.games[10].seats.iter().map(|seat| league.players[seat.player].name.clone());
        names.zip(skills.chances(GameId(10)).to_vec()).collect::<std::collections::BTreeMap<_, _>>()
    };
    let other_winner =
        games[10].replace("\n1 ", "\nx ").replace("\n2 ", "\n1 ").replace("\nx ", "\n2 ");
    let (whole, changed) = (chances(games.concat()), chances(games[..10].concat() + &other_winner));
    assert!(whole.values().any(|&chance| (chance - 1.0 / whole.len() as f64).abs() > 0.02));
    for (name, chance) in whole {
        assert!((chance - changed[&name]).abs() < 1e-12, "{name}");
    }
}

#[test]
fn neither_row_order_nor_names_change_skill() {
    let text = "2025-01-01 ffa 10\n1 A 10 Sol\n2 B 7 Yin\n2 C 7 Nomad\n4 D 3 Winnu\n\n\
        2025-01-02 teams 10\n1 A 10 Sol\n1 D 9 Yin\n2 B 5 Nomad\n2 C 5 Winnu\n\n\
        2025-01-03 ffa 10\n1 D 10 Sol\n2 A 5 Yin\n2 B 5 Nomad\n2 C 5 Winnu\n";
    let reverse_rows = |game: &str| {
        let (header, rows) = game.split_once('\n').unwrap();
        format!("{header}\n{}\n\n", crate::text::join(rows.lines().rev(), "\n"))
    };
    let shuffled = text
        .split("\n\n")
        .map(reverse_rows)
        .collect::<String>()
        .replace(" A ", " Z ")
        .replace(" B ", " Y ");
    let skills = |text: &str, names: [&str; 4]| {
        let (league, _) = league_of(text);
        let skills = Skills::of_players(&league.games, 4);
        names.map(|name| skills.estimate(league.player_named(name).unwrap().into()).value)
    };
    let (plain, other) =
        (skills(text, ["A", "B", "C", "D"]), skills(&shuffled, ["Z", "Y", "C", "D"]));
    assert!(plain.iter().zip(other).all(|(a, b)| (a - b).abs() < 1e-9), "{plain:?} {other:?}");
    assert!((plain[1] - plain[2]).abs() < 1e-9, "B and C always tied");
    assert!(plain[0] > plain[1]);
}

#[test]
fn a_faction_gets_no_credit_for_its_player() {
    let games = simulation(3).games(&[1.5, 0.0, 0.0, 0.0, 0.0, 0.0], 200);
    let winnu = |deal: fn(&String) -> String| {
        let (league, config) = league_of(&games.iter().map(deal).collect::<String>());
        let (factions, id) = (
            Stats::new(&league, &config, Date::MAX).factions,
            config.factions.find("Winnu").unwrap(),
        );
        assert!(factions.career(id).tally.win_ratio().unwrap().low > 1.5);
        factions.skills.estimate(id.into())
    };
    let always_with_the_best = winnu(|game| game.replace("P0 10 Custom", "P0 10 Winnu"));
    let always_with_the_winner = winnu(|game| game.replacen("Custom", "Winnu", 1));
    assert!((always_with_the_best.value - 1000.0).abs() < 30.0, "{always_with_the_best:?}");
    assert!(always_with_the_winner.low > 1100.0, "{always_with_the_winner:?}");
}
