//! Schedules, judged by counting them afresh.

use std::collections::HashMap;

use super::*;

/// How often each thing happens.
fn times<T: std::hash::Hash + Eq>(things: impl Iterator<Item = T>) -> Vec<usize> {
    let mut counts = HashMap::new();
    things.for_each(|thing| *counts.entry(thing).or_insert(0) += 1);
    counts.into_values().collect()
}

fn pairs(rounds: &[Round]) -> impl Iterator<Item = (usize, usize)> {
    let of_table = |table: &Vec<usize>| {
        let all = table.iter().flat_map(|&a| table.iter().map(move |&b| (a, b)));
        all.filter(|(a, b)| a < b).collect::<Vec<_>>()
    };
    rounds.iter().flatten().flat_map(of_table)
}

fn seats(rounds: &[Round]) -> impl Iterator<Item = (usize, usize)> {
    rounds.iter().flatten().flat_map(|table| table.iter().copied().enumerate())
}

fn seeds() -> std::ops::Range<u64> {
    0..std::env::var("TI4SITE_SCHEDULES").map_or(1, |count| count.parse().unwrap())
}

#[test]
fn repeats_are_as_few_as_the_manual_says() {
    let cases = [
        (18, 6, 4, 54),
        (24, 6, 5, 80),
        (36, 6, 3, 0),
        (48, 6, 4, 0),
        (36, 6, 5, 14),
        (25, 5, 6, 0),
        (200, 4, 20, 0),
    ];
    for (players, size, rounds, most) in cases {
        for seed in seeds() {
            let rounds =
                seat(SeatingTask::new(players, size, rounds).unwrap(), None, seed).unwrap();
            let meetings = times(pairs(&rounds));
            let repeats: usize = meetings.iter().map(|k| k * (k - 1) / 2).sum();
            assert!(repeats <= most, "{players} players, seed {seed}: {repeats}");
            assert!(meetings.iter().all(|&k| k < 3), "{players} players, seed {seed}");
            assert_eq!(times(seats(&rounds)).into_iter().max(), Some(rounds.len().div_ceil(size)));
        }
    }
}

#[test]
fn any_numbers_give_fair_tables_and_seats() {
    for seed in 0..4 * seeds().end {
        let mut dice = Dice::new(seed, Purpose::Order);
        let (players, size, count) = (13 + dice.below(30), 4 + dice.below(5), 2 + dice.below(8));
        let mut task = SeatingTask::new(players, size, count).unwrap();
        task.apart = vec![(0, 1), (2, 3)];
        let rounds = seat(task, None, seed).unwrap();
        let case = format!("{players} players, {size} at a table, {count} rounds, seed {seed}");
        assert_eq!(rounds.len(), count);
        let mut small = vec![0; players];
        for round in &rounds {
            let mut seated = round.concat();
            seated.sort_unstable();
            assert_eq!(seated, Vec::from_iter(0..players), "{case}");
            let largest = round.iter().map(Vec::len).max().unwrap();
            assert!(
                largest <= size && round.iter().all(|table| table.len() + 1 >= largest),
                "{case}"
            );
            round
                .iter()
                .filter(|table| table.len() < largest)
                .flatten()
                .for_each(|&one| small[one] += 1);
        }
        assert!(small.iter().max().unwrap() - small.iter().min().unwrap() <= 1, "{case}");
        assert!(pairs(&rounds).all(|pair| pair != (0, 1) && pair != (2, 3)), "{case}");
        let speakers = times(seats(&rounds).filter(|&(seat, _)| seat == 0));
        let turns = count * rounds[0].len();
        assert_eq!(speakers.len(), turns.min(players), "{case}");
        assert_eq!(speakers.into_iter().max(), Some(turns.div_ceil(players)), "{case}");
        if count < rounds[0].last().unwrap().len() {
            assert_eq!(times(seats(&rounds)).into_iter().max(), Some(1), "{case}");
        }
    }
}

#[test]
fn a_round_by_rank_keeps_players_apart() {
    let mut task = SeatingTask::new(8, 4, 1).unwrap();
    task.apart = vec![(0, 1), (6, 7)];
    let mut round = seat(task, Some(&Vec::from_iter(0..8)), 1).unwrap().remove(0);
    round.iter_mut().for_each(|table| table.sort_unstable());
    assert_eq!(round, [[0, 2, 3, 7], [1, 4, 5, 6]]);
}
