//! A league from its seating to its final, against a table that is kept here by plain sums.

use std::collections::BTreeMap;

use rand::SeedableRng;
use rand::seq::SliceRandom;
use serde_json::{Value, json};

use crate::seating::{result, rounds};
use crate::support::{Site, assert_has, assert_links_work, row};

const PLAYERS: &str = "Ada,Bruno,Cleo,Dario,Elin,Farid,Greta,Hiro,Ines,Jonas,Kira,Lev,Mina,Noor";
const POINTS: [f64; 5] = [5.0, 3.0, 2.0, 1.0, 0.5];
const RULES: &str = "events:
  Cup:
    points: [5, 3, 2, 1, 0.5]
    best: 3
    tie_breaks: [wins, victory_points]
    advance: 4
    final_counts: false
";
const LATER_RULES: &str = "    withdrawn: [Noor]
    adjustments:
      - {player: Bruno, points: -1.5, reason: Came late}
";

/// Each player's places, from 0.
#[derive(Default)]
struct Ledger(BTreeMap<String, Vec<usize>>);

impl Ledger {
    /// Points, wins and victory points.
    fn score(&self, name: &str) -> (f64, usize, usize) {
        let mut places = self.0[name].clone();
        places.sort_unstable();
        let points: f64 = places.iter().take(3).map(|&place| POINTS[place]).sum();
        let penalty = if name == "Bruno" { 1.5 } else { 0.0 };
        let wins = places.iter().filter(|&&place| place == 0).count();
        (points - penalty, wins, places.iter().map(|place| 10 - place).sum())
    }

    fn rank(&self, name: &str) -> Option<usize> {
        let is_ahead = |other: &&String| *other != "Noor" && self.score(other) > self.score(name);
        (name != "Noor").then(|| 1 + self.0.keys().filter(is_ahead).count())
    }
}

/// Zoe takes the seat of `absentee`.
fn play(site: &Site, round: usize, absentee: &str, ledger: &mut Ledger) {
    let mut dice = rand::rngs::ChaCha8Rng::seed_from_u64(round as u64);
    let mut text = String::new();
    for mut order in rounds(site).remove(round - 1) {
        order.shuffle(&mut dice);
        let mut lines = String::new();
        for (place, name) in order.iter_mut().enumerate() {
            ledger.0.entry(name.clone()).or_default().push(place);
            if name == absentee {
                (*name, lines) = ("Zoe".into(), format!("substitute: Zoe for {absentee}\n"));
            }
        }
        text += &result(round, &order, &lines);
    }
    site.write(&format!("content/games/round-{round}.txt"), text);
}

#[track_caller]
fn assert_table_is(site: &Site, ledger: &Ledger) -> Value {
    let event = site.run("event show Cup --json").json();
    assert_eq!(event["standings"].as_array().unwrap().len(), ledger.0.len());
    for (name, places) in &ledger.0 {
        let (own, (points, wins, victory_points)) =
            (row(&event, "standings", name), ledger.score(name));
        assert_eq!(
            json!([
                own["rank"],
                own["points"].as_f64(),
                own["wins"],
                own["victory_points"],
                own["games"]
            ]),
            json!([ledger.rank(name), points, wins, victory_points, places.len()]),
            "{name}"
        );
    }
    event
}

#[test]
fn with_a_drop_out_a_substitute_a_penalty_and_a_final() {
    let (site, mut ledger) = (Site::empty().with("content/site.yaml", RULES), Ledger::default());
    site.run(&format!("event new Cup --players {PLAYERS} --rounds 4 --table-size 5 --seed 3"))
        .succeeds();
    play(&site, 1, "", &mut ledger);
    play(&site, 2, "Ada", &mut ledger);

    let (played, results) = (rounds(&site)[..2].to_vec(), site.read("content/games/round-2.txt"));
    site.write("content/site.yaml", format!("{RULES}{LATER_RULES}"));
    site.run("event reseat Cup --drop Noor --seed 4").succeeds();
    assert_eq!(rounds(&site)[..2], played);
    assert_eq!(site.read("content/games/round-2.txt"), results);
    assert_table_is(&site, &ledger);
    site.run("build --strict").succeeds();
    assert_has(&site.prose("."), &["Next round Cup, round 3", "The top 4 advance"]);
    assert_has(&site.prose("events/cup"), &["Noor Withdrew", "Came late", "Zoe played for Ada"]);
    assert_links_work(&site, "public");

    play(&site, 3, "", &mut ledger);
    play(&site, 4, "", &mut ledger);
    assert_eq!([ledger.0["Noor"].len(), ledger.0["Ada"].len()], [2, 4]);
    assert_eq!(assert_table_is(&site, &ledger)["champion"], json!([]));

    site.run("event final Cup").succeeds();
    let mut finalists = rounds(&site).remove(4).remove(0);
    let ranks: Vec<_> = finalists.iter().filter_map(|name| ledger.rank(name)).collect();
    assert_eq!(ranks, [1, 2, 2, 2]);
    finalists.reverse();
    site.write("content/games/final.txt", result(5, &finalists, "").replace("round 5", "final"));
    assert_eq!(assert_table_is(&site, &ledger)["champion"], json!([finalists[0]]));

    let stats = site.stats();
    assert_eq!(row(&stats, "players", "Zoe")["games"], 1);
    let in_the_final = usize::from(finalists.contains(&"Ada".into()));
    assert_eq!(row(&stats, "players", "Ada")["games"], 3 + in_the_final);
    site.run("build --strict").succeeds();
    assert!(!site.prose(".").contains("Next"));
    assert_links_work(&site, "public");
}
