//! Each guarantee, in every format and on every board, judged from the finished map string.

use std::collections::BTreeSet;

use super::judge::{TileFacts, beside_homes, draftable, tile};
use super::variants::{Outcome, board_of, features, played, seeds};
use super::*;
use crate::draft::drawing::options::{Possibility, possibilities};

#[derive(Default)]
struct Asked {
    minimums: [usize; 3],
    tiles: Vec<u16>,
    is_paired: bool,
    has_every_anomaly: bool,
    has_one_wormhole: bool,
    has_far_legendaries: bool,
}

impl Asked {
    /// What the form starts with.
    fn usual(one: &Possibility) -> Self {
        let [alphas, betas, legendaries] = one.highest_minimums;
        Self {
            minimums: [2, betas.min(2), legendaries.min(usize::from(one.has_milty_settings))],
            is_paired: alphas.min(betas) >= one.pair_takes,
            ..Self::default()
        }
    }

    fn at_random(one: &Possibility, dice: &mut Dice) -> Self {
        let (all, wanted) = (draftable(), dice.below(3));
        Self {
            minimums: one.highest_minimums.map(|highest| dice.below(highest.min(2) + 1)),
            tiles: (0..wanted).map(|_| all[dice.below(all.len())]).collect(),
            is_paired: dice.below(2) == 0,
            has_every_anomaly: dice.below(2) == 0,
            has_one_wormhole: dice.below(2) == 0,
            has_far_legendaries: dice.below(2) == 0,
        }
    }

    fn settings(&self, one: &Possibility, seed: u64) -> String {
        let (Possibility { format, sets, has_minors, .. }, [alphas, betas, legendaries]) =
            (one, self.minimums);
        let lines = [
            format!("seed: {seed}\nformat: {format}\nboard: {}\nsets: [{sets}]", board_of(one)),
            format!("minor_factions: {has_minors}\nsupernova_in_front: false"),
            format!("min_alpha: {alphas}\nmin_beta: {betas}\nmin_legendary: {legendaries}"),
            format!("include_tiles: {:?}\npaired_wormholes: {}", self.tiles, self.is_paired),
            format!("every_anomaly: {}", self.has_every_anomaly),
            format!("one_wormhole_per_slice: {}", self.has_one_wormhole),
            format!("legendary_beside_home: {}", !self.has_far_legendaries),
        ];
        let repairs =
            if one.has_milty_settings && seed % 2 == 1 { "\nmilty: {repairs: true}" } else { "" };
        lines.join("\n") + repairs
    }

    fn check(&self, one: &Possibility, outcome: &Outcome) {
        outcome.check_whole_map();
        let numbers = |cells: Vec<usize>| cells.into_iter().filter_map(|at| outcome.number_at(at));
        let mut dealt: Vec<u16> =
            numbers(outcome.fixed()).chain(outcome.offered.concat()).collect();
        if one.format == "competitive" {
            dealt = numbers(outcome.systems()).collect();
        }
        let facts = |numbers: &[u16]| numbers.iter().map(tile).collect::<Vec<&TileFacts>>();
        assert!(
            features(&facts(&dealt)).iter().zip(self.minimums).all(|(&has, least)| has >= least)
        );
        assert!(self.tiles.iter().all(|number| dealt.contains(number)));
        if self.has_every_anomaly {
            let mut owned = draftable();
            owned.retain(|number| one.sets.contains(tile(number).set));
            let kinds = |numbers| {
                facts(numbers)
                    .iter()
                    .flat_map(|tile| tile.anomalies.clone())
                    .collect::<BTreeSet<_>>()
            };
            assert!(kinds(&owned).is_subset(&kinds(&dealt)));
        }
        if self.is_paired {
            let [alphas, betas, _] =
                features(&facts(&numbers(outcome.systems()).collect::<Vec<_>>()));
            assert!(alphas != 1 && betas != 1);
        }
        for slice in outcome.slices().into_iter().filter(|_| self.has_one_wormhole) {
            assert!(numbers(slice).map(|number| tile(number).wormholes.len()).sum::<usize>() <= 1);
        }
        if self.has_far_legendaries {
            let beside = beside_homes(&outcome.map);
            assert!(beside.len() >= 3 * one.players);
            assert!(beside.iter().all(|number| !tile(number).is_legendary));
        }
    }
}

/// Competitive draws for more are slow, so only a longer run has them all.
fn quick_ones() -> Vec<Possibility> {
    let is_quick = |one: &Possibility| {
        one.format != "competitive"
            || (one.players <= 6 && !one.has_minors)
            || one.sets == "base, pok, te" && one.players < 8
    };
    possibilities().into_iter().filter(|one| seeds() > 4 || is_quick(one)).collect()
}

#[test]
fn a_draw_keeps_every_guarantee_or_names_one_to_loosen() {
    let (mut kept, mut refused) = (0, 0);
    for (index, one) in (0..).zip(&quick_ones()) {
        for seed in (0..seeds() / 2).map(|seed| 1000 * index + seed) {
            let asked = Asked::at_random(one, &mut Dice::new(seed, Purpose::Order));
            let settings = asked.settings(one, seed);
            println!("{} players\n{settings}\n", one.players);
            match try_draft(one.players, &settings) {
                Ok(_) => {
                    asked.check(one, &played(one, settings, seed));
                    kept += 1;
                }
                Err(problem) => {
                    assert!(problem.contains("loosen") || problem.contains("`min_"), "{problem}");
                    refused += 1;
                }
            }
        }
    }
    println!("{kept} kept, {refused} refused");
    assert!(kept > 4 * refused, "{kept} kept, {refused} refused");
}

/// It cannot draw a map itself. `tightness` in `draft-file.js` warns of any more than this.
#[test]
fn what_the_form_saves_without_a_warning_can_be_drawn() {
    let mut failures = Vec::new();
    for (index, one) in (0..).zip(&quick_ones()) {
        for seed in (0..seeds() / 4).map(|seed| 1001 * index + seed) {
            let mut asked = Asked { has_far_legendaries: seed % 3 == 0, ..Asked::usual(one) };
            let pair = if asked.is_paired { one.pair_takes } else { 2 };
            let is_cramped = one.has_minors || board_of(one) == "rulebook";
            let mut dice = Dice::new(seed, Purpose::Order);
            match seed % 5 {
                0 if !is_cramped => asked.minimums = one.highest_minimums,
                1 if !is_cramped => asked.tiles = Asked::at_random(one, &mut dice).tiles,
                _ if !is_cramped || one.has_milty_settings => {
                    asked.has_every_anomaly = dice.below(2) == 0;
                    asked.has_one_wormhole =
                        dice.below(2) == 0 && !(is_cramped && asked.has_every_anomaly);
                }
                _ => {}
            }
            // The form gives up the betas where there is no room for both kinds.
            if asked.has_one_wormhole && 2 * pair > one.wormhole_room {
                asked.minimums[1] = 0;
            }
            failures.extend(try_draft(one.players, &asked.settings(one, seed)).err().map(
                |problem| {
                    format!(
                        "{} {}: {problem}",
                        one.players,
                        asked.settings(one, seed).replace('\n', " ")
                    )
                },
            ));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn a_competitive_map_keeps_its_guarantees_in_every_seating() {
    let is_it = |one: &&Possibility| {
        one.format == "competitive"
            && one.sets == "base, pok, te"
            && (4..=5).contains(&one.players)
            && !one.has_minors
    };
    let mut repaired = 0;
    for (seed, one) in (0..).zip(possibilities().iter().filter(is_it)) {
        let asked = Asked {
            minimums: [2, 2, 2],
            has_one_wormhole: true,
            has_far_legendaries: true,
            ..Asked::usual(one)
        };
        let settings = asked.settings(one, seed);
        let (start, mut outcome) = (draft(one.players, &settings), played(one, settings, seed));
        let mut seatings = vec![Vec::new()];
        for _ in 0..one.players {
            let longer = |seated: &Vec<usize>| {
                let free = (0..one.players).filter(|slice| !seated.contains(slice));
                free.map(|slice| [&seated[..], &[slice]].concat()).collect::<Vec<_>>()
            };
            seatings = seatings.iter().flat_map(longer).collect();
        }
        for (number, seated) in seatings.iter().enumerate() {
            for (cells, &slice) in outcome.slices().iter().zip(seated) {
                for (cell, tile) in cells.iter().zip(&outcome.offered[slice]) {
                    outcome.map[cell - 1] = tile.to_string();
                }
            }
            for pair in start.repairs_of_seating(number).trades {
                let [a, b] = pair.map(|tile| {
                    outcome.map.iter().position(|cell| *cell == tile.to_string()).unwrap()
                });
                outcome.map.swap(a, b);
                repaired += 1;
            }
            asked.check(one, &outcome);
        }
    }
    assert!(repaired > 100, "{repaired} repairs");
}
