//! Who has which seat, once the tables are known.
//!
//! A player with one seat too often trades it for another at one of their tables. Whoever gets it
//! passes it on at one of theirs, until it reaches somebody who is better off with it.

use std::collections::VecDeque;

use super::task::Round;
use crate::draft::drawing::rng::Dice;

/// No number of other repeats is worth a second time as speaker.
const SPEAKER_WEIGHT: i32 = 1_000;
/// A small schedule gets several tries, since each can end a little short of the best.
const SEATS_TRIED: usize = 3_000;

struct Seats {
    tables: Vec<Vec<usize>>,
    /// By player, how often they have each seat.
    counts: Vec<[i32; 8]>,
}

pub fn share_out(rounds: &mut [Round], past: &[[i32; 8]], dice: &mut Dice) {
    let tries = (SEATS_TRIED / (past.len() * rounds.len()).max(1)).clamp(1, 30);
    let attempts = (0..tries).map(|_| Seats::improved(rounds.concat(), past, dice));
    let best = attempts.min_by_key(Seats::cost).map(|seats| seats.tables).unwrap_or_default();
    rounds.iter_mut().flatten().zip(best).for_each(|(table, seated)| *table = seated);
}

impl Seats {
    fn improved(mut tables: Vec<Vec<usize>>, past: &[[i32; 8]], dice: &mut Dice) -> Self {
        let mut counts = past.to_vec();
        for table in &mut tables {
            dice.shuffle(table);
            table.iter().enumerate().for_each(|(seat, &player)| counts[player][seat] += 1);
        }
        let largest = tables.iter().map(Vec::len).max().unwrap_or(0);
        let pairs = (0..largest).flat_map(|a| (0..largest).map(move |b| [a, b]));
        let pairs: Vec<[usize; 2]> = pairs.filter(|[a, b]| a != b).collect();
        let mut seats = Self { tables, counts };
        // With equal weights and equal tables this always ends on the best, so that goes first.
        for speaker in [1, SPEAKER_WEIGHT] {
            while pairs.iter().filter(|&&pair| seats.improve(pair, speaker)).count() > 0 {}
        }
        seats
    }

    fn cost(&self) -> i64 {
        let cost =
            |(seat, &count): (usize, &i32)| i64::from(weight(seat, SPEAKER_WEIGHT) * count * count);
        self.counts.iter().flat_map(|counts| counts.iter().enumerate()).map(cost).sum()
    }

    /// What a player gains by having the first seat once less, and the second once more.
    fn gain(&self, player: usize, [less, more]: [usize; 2], speaker: i32) -> i32 {
        let counts = &self.counts[player];
        weight(less, speaker) * (2 * counts[less] - 1)
            - weight(more, speaker) * (2 * counts[more] + 1)
    }

    /// Whether any trade of these two seats helped.
    fn improve(&mut self, [a, b]: [usize; 2], speaker: i32) -> bool {
        // By player, the tables at which they have the first seat.
        let mut held = vec![Vec::new(); self.counts.len()];
        for (index, table) in
            self.tables.iter().enumerate().filter(|(_, table)| table.len() > a.max(b))
        {
            held[table[a]].push(index);
        }
        let mut has_helped = false;
        for player in 0..self.counts.len() {
            for index in self.chain(player, [a, b], speaker, &held) {
                let table = &mut self.tables[index];
                let (giver, taker) = (table[a], table[b]);
                table.swap(a, b);
                held[giver].retain(|&other| other != index);
                held[taker].push(index);
                for (player, less, more) in [(giver, a, b), (taker, b, a)] {
                    self.counts[player][less] -= 1;
                    self.counts[player][more] += 1;
                }
                has_helped = true;
            }
        }
        has_helped
    }

    /// The tables at which to trade, or none if that would not help.
    fn chain(
        &self,
        first: usize,
        [a, b]: [usize; 2],
        speaker: i32,
        held: &[Vec<usize>],
    ) -> Vec<usize> {
        let own_gain = self.gain(first, [a, b], speaker);
        let mut queue = VecDeque::from_iter((own_gain > 0).then_some(first));
        let mut reached_by: Vec<Option<usize>> = vec![None; held.len() * queue.len()];
        while let Some(giver) = queue.pop_front() {
            for &index in &held[giver] {
                let taker = self.tables[index][b];
                if taker == first || reached_by[taker].is_some() {
                    continue;
                }
                reached_by[taker] = Some(index);
                if own_gain + self.gain(taker, [b, a], speaker) > 0 {
                    let earlier = |&index: &usize| reached_by[self.tables[index][a]];
                    return std::iter::successors(Some(index), earlier).collect();
                }
                queue.push_back(taker);
            }
        }
        Vec::new()
    }
}

fn weight(seat: usize, speaker: i32) -> i32 {
    if seat == 0 { speaker } else { 1 }
}
