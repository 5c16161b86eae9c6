//! Who sits with whom: simulated annealing over all rounds at once.
//!
//! It counts its work in place of watching the clock, so a seed gives the same tables anywhere.

use super::mixing::{Mix, MixFaults};
use super::task::{Round, SeatingTask};
use crate::draft::drawing::rng::Dice;

/// In thousandths, from hot to cold: the chance that a swap may cost one unit more than it otherwise could.
const HEATS: [usize; 16] =
    [640, 610, 580, 555, 530, 505, 480, 455, 430, 400, 370, 330, 280, 220, 150, 50];
const TRIES: usize = 3;
/// For each heat, in pairs of players that are looked at.
const WORK: usize = 1_600_000;
const ALLOWANCES: usize = 20_011;

struct Best {
    rounds: Vec<Round>,
    faults: MixFaults,
}

impl Best {
    /// Whether `mix` is better.
    fn take(&mut self, mix: &Mix) -> bool {
        let is_better = mix.faults < self.faults;
        if is_better {
            *self = Self { rounds: mix.rounds(), faults: mix.faults };
        }
        is_better
    }
}

/// The best that was found, and how many pairs in it should have been apart.
pub fn mixed(task: &SeatingTask, dice: &mut Dice) -> (Vec<Round>, i32) {
    let start = fair_start(task, dice);
    let mut mix = Mix::new(task, &start);
    let ideal = least_possible(task, mix.faults);
    let mut best = Best { rounds: start, faults: mix.faults };
    let mut ranks: Vec<usize> = (0..ALLOWANCES).collect();
    dice.shuffle(&mut ranks);
    descend(task, &mut mix);
    best.take(&mix);
    let (players, mut turn, mut offset) = (task.players, 0, 0);
    for _ in (0..TRIES).filter(|_| task.sizes.len() > 1) {
        for heat in HEATS {
            let (allowances, mut work) = (allowances(&ranks, heat), 0);
            while work < WORK {
                if best.faults <= ideal {
                    return (best.rounds, best.faults.not_apart);
                }
                let (round, player) = (turn / players % task.rounds, turn % players);
                (turn, offset) = (turn + 1, (offset + 7_919) % (ALLOWANCES - players));
                work += players - player + 10;
                let mut from = player + 1;
                while let Some(other) = mix.partner(round, player, from, &allowances[offset..]) {
                    mix.swap(round, player, other);
                    (from, work) = (other + 1, work + 10 * players + 60 * task.rounds);
                    work += usize::from(best.take(&mix)) * 5 * players * task.rounds;
                }
            }
        }
        descend(task, &mut mix);
        best.take(&mix);
    }
    (best.rounds, best.faults.not_apart)
}

/// Makes every swap that gains. In a large event, annealing alone has no time to find them all.
fn descend(task: &SeatingTask, mix: &mut Mix) {
    let (only_gains, mut has_gained) = (vec![-1; task.players], true);
    while std::mem::take(&mut has_gained) {
        for turn in 0..task.rounds * task.players {
            let (round, player) = (turn / task.players, turn % task.players);
            while let Some(other) = mix.partner(round, player, player + 1, &only_gains) {
                mix.swap(round, player, other);
                has_gained = true;
            }
        }
    }
}

/// The smaller tables go to those who have had them least, and the rest is chance.
fn fair_start(task: &SeatingTask, dice: &mut Dice) -> Vec<Round> {
    let mut small = task.past.small_tables.clone();
    let round = |_| {
        let mut waiting: Vec<usize> = (0..task.players).collect();
        dice.shuffle(&mut waiting);
        waiting.sort_by_key(|&player| small[player]);
        let seat = |&size: &usize| waiting.split_off(waiting.len() - size);
        let round: Round = task.sizes.iter().map(seat).collect();
        round[task.first_small()..].iter().flatten().for_each(|&player| small[player] += 1);
        round
    };
    (0..task.rounds).map(round).collect()
}

/// With fewer tables than seats at one, some of each table must meet again in any other round.
fn least_possible(task: &SeatingTask, start: MixFaults) -> MixFaults {
    let pairs = |count: usize| count * count.saturating_sub(1) / 2;
    let tables = task.sizes.len();
    let again =
        |&size: &usize| (0..tables).map(|table| pairs((size + table) / tables)).sum::<usize>();
    let repeats = task.sizes.iter().map(again).sum::<usize>() * pairs(task.rounds);
    MixFaults { small_tables: start.small_tables, repeats: repeats as i32, ..MixFaults::default() }
}

/// What each swap may cost: a shuffled sample in which each unit is `heat` times as rare as the last.
fn allowances(ranks: &[usize], heat: usize) -> Vec<i32> {
    let mut by_rank = vec![0; ranks.len()];
    let mut allowed = ranks.len() * heat / 1000;
    while allowed > 0 {
        by_rank[..allowed].iter_mut().for_each(|allowance| *allowance += 1);
        allowed = allowed * heat / 1000;
    }
    ranks.iter().map(|&rank| by_rank[rank]).collect()
}

/// The best at the first table, and so on down. A player who must be apart goes to the next.
pub fn by_rank(task: &SeatingTask, ranking: &[usize]) -> Option<Round> {
    let (mut waiting, mut round) = (ranking.to_vec(), Round::new());
    for &size in &task.sizes {
        let mut table: Vec<usize> = Vec::new();
        while table.len() < size {
            let may_sit =
                |&player: &usize| table.iter().all(|&other| !task.are_apart(player, other));
            let Some(next) = waiting.iter().position(may_sit) else {
                table.push(make_room(task, &mut round, waiting.remove(0), &table)?);
                continue;
            };
            table.push(waiting.remove(next));
        }
        round.push(table);
    }
    Some(round)
}

/// Seats `player` at an earlier table, in place of the lowest there who can join `table` instead.
fn make_room(
    task: &SeatingTask,
    round: &mut Round,
    player: usize,
    table: &[usize],
) -> Option<usize> {
    let fits = |player, others: &[usize], but| {
        others.iter().all(|&other| other == but || !task.are_apart(player, other))
    };
    round.iter_mut().rev().find_map(|earlier| {
        let can_trade = |&own: &usize| fits(own, table, own) && fits(player, earlier, own);
        let seat = earlier.iter().rposition(can_trade)?;
        Some(std::mem::replace(&mut earlier[seat], player))
    })
}
