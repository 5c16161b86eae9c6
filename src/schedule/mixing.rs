//! Swapping players between the tables of a round, and knowing at once what a swap would cost.
//!
//! The first run is not optimised, so the inner loop has only slices and whole numbers.

use super::task::{Round, SeatingTask};

/// What the search pays for each fault. It only steers by these: `MixFaults` says what is best.
const REPEAT: i32 = 4;
const THIRD_MEETING: i32 = 1;
const SMALL_TABLE: i32 = 3 * REPEAT;
const NOT_APART: i32 = 20 * REPEAT;

/// The gravest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct MixFaults {
    pub not_apart: i32,
    /// This and `repeats` are k(k-1)/2 for whatever happens k times.
    pub small_tables: i32,
    pub repeats: i32,
    pub third_meetings: i32,
}

pub struct Mix<'a> {
    task: &'a SeatingTask,
    players: usize,
    tables: usize,
    /// By round and player.
    table_of: Vec<usize>,
    /// These two are by pair of players.
    meetings: Vec<i32>,
    apart: Vec<i32>,
    /// By round, player and table: what it costs them to sit with those who are there.
    costs: Vec<i32>,
    /// How often each player is at a smaller table.
    small: Vec<i32>,
    pub faults: MixFaults,
}

fn meeting_cost(others: i32, apart: i32) -> i32 {
    others * REPEAT + if others >= 2 { THIRD_MEETING } else { 0 } + apart * NOT_APART
}

impl<'a> Mix<'a> {
    pub fn new(task: &'a SeatingTask, rounds: &[Round]) -> Self {
        let (players, tables) = (task.players, task.sizes.len());
        let mut mix = Self {
            task,
            players,
            tables,
            table_of: vec![0; rounds.len() * players],
            meetings: task.past.meetings.clone(),
            apart: vec![0; players * players],
            costs: vec![0; rounds.len() * players * tables],
            small: task.past.small_tables.clone(),
            faults: MixFaults::default(),
        };
        for &(a, b) in &task.apart {
            (mix.apart[a * players + b], mix.apart[b * players + a]) = (1, 1);
        }
        for (round, all) in rounds.iter().enumerate() {
            for (table, seated) in all.iter().enumerate() {
                for (index, &player) in seated.iter().enumerate() {
                    mix.table_of[round * players + player] = table;
                    mix.count_small(player, table, 1);
                    seated[..index].iter().for_each(|&other| mix.count_meeting(player, other, 1));
                }
            }
        }
        for round in 0..rounds.len() {
            for player in 0..players {
                for other in (0..players).filter(|&other| other != player) {
                    let table = mix.table_of[round * players + other];
                    mix.costs[(round * players + player) * tables + table] +=
                        mix.cost_in(round, player, other);
                }
            }
        }
        mix
    }

    pub fn rounds(&self) -> Vec<Round> {
        let round = |table_of: &[usize]| {
            let mut round = vec![Vec::new(); self.tables];
            table_of.iter().enumerate().for_each(|(player, &table)| round[table].push(player));
            round
        };
        self.table_of.chunks(self.players).map(round).collect()
    }

    /// The first player from `from` on whose swap with `player` costs no more than `allowance`.
    pub fn partner(
        &self,
        round: usize,
        player: usize,
        from: usize,
        allowance: &[i32],
    ) -> Option<usize> {
        let (players, tables, first_small) = (self.players, self.tables, self.task.first_small());
        let table_of = &self.table_of[round * players..];
        let costs = &self.costs[round * players * tables..];
        let (own, own_costs) = (table_of[player], &costs[player * tables..]);
        let (meetings, apart) =
            (&self.meetings[player * players..], &self.apart[player * players..]);
        let small = &self.small[..];
        let mut other = from;
        while other < players {
            let (theirs, row) = (table_of[other], other * tables);
            if theirs != own {
                let mut change =
                    own_costs[theirs] - own_costs[own] + costs[row + own] - costs[row + theirs];
                if meetings[other] + apart[other] > 0 {
                    change -= 2 * meeting_cost(meetings[other], apart[other]);
                }
                if own < first_small && theirs >= first_small {
                    change += SMALL_TABLE * (small[player] - small[other] + 1);
                } else if own >= first_small && theirs < first_small {
                    change += SMALL_TABLE * (small[other] - small[player] + 1);
                }
                if change <= allowance[other] {
                    return Some(other);
                }
            }
            other += 1;
        }
        None
    }

    pub fn swap(&mut self, round: usize, a: usize, b: usize) {
        let [first, second] = [a, b].map(|player| self.table_of[round * self.players + player]);
        self.shift(round, a, first, second);
        self.shift(round, b, second, first);
    }

    fn shift(&mut self, round: usize, player: usize, from: usize, to: usize) {
        let (players, tables) = (self.players, self.tables);
        self.count_small(player, from, -1);
        self.count_small(player, to, 1);
        for other in 0..players {
            if other == player {
                continue;
            }
            let (cost, row) =
                (self.cost_in(round, player, other), (round * players + other) * tables);
            self.costs[row + from] -= cost;
            self.costs[row + to] += cost;
            match self.table_of[round * players + other] {
                table if table == from => self.change_meetings(round, player, other, -1),
                table if table == to => self.change_meetings(round, player, other, 1),
                _ => {}
            }
        }
        self.table_of[round * players + player] = to;
    }

    /// That changes what the pair costs in every other round.
    fn change_meetings(&mut self, changed: usize, a: usize, b: usize, by: i32) {
        let (players, tables, before) =
            (self.players, self.tables, self.meetings[a * self.players + b]);
        let (table_of, costs) = (&self.table_of[..], &mut self.costs[..]);
        for round in 0..self.task.rounds {
            if round != changed {
                let (a, b) = (round * players + a, round * players + b);
                let others = before - (table_of[a] == table_of[b]) as i32;
                let change = meeting_cost(others + by, 0) - meeting_cost(others, 0);
                costs[a * tables + table_of[b]] += change;
                costs[b * tables + table_of[a]] += change;
            }
        }
        self.count_meeting(a, b, by);
    }

    /// Of their sitting together in this round, given all the others.
    fn cost_in(&self, round: usize, a: usize, b: usize) -> i32 {
        let (table_of, pair) = (&self.table_of[round * self.players..], a * self.players + b);
        meeting_cost(self.meetings[pair] - (table_of[a] == table_of[b]) as i32, self.apart[pair])
    }

    fn count_meeting(&mut self, a: usize, b: usize, by: i32) {
        let pair = a * self.players + b;
        let others = self.meetings[pair] + by.min(0);
        self.faults.not_apart += by * self.apart[pair];
        self.faults.repeats += by * others;
        self.faults.third_meetings += by * i32::from(others >= 2);
        self.meetings[pair] += by;
        self.meetings[b * self.players + a] += by;
    }

    fn count_small(&mut self, player: usize, table: usize, by: i32) {
        if table >= self.task.first_small() {
            self.faults.small_tables += by * (self.small[player] + by.min(0));
            self.small[player] += by;
        }
    }
}
