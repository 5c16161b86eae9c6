//! What is to be seated. Players are numbers from 0.

use crate::diagnostic::Diagnostic;

const SMALLEST_TABLE: usize = 3;

/// Its tables, each with its players in seat order.
pub type Round = Vec<Vec<usize>>;

pub struct SeatingTask {
    pub players: usize,
    pub rounds: usize,
    /// Of each round's tables, the larger first.
    pub sizes: Vec<usize>,
    pub apart: Vec<(usize, usize)>,
    pub past: SeatingHistory,
}

/// What the rounds that stay as they are have used up.
#[derive(Clone)]
pub struct SeatingHistory {
    /// By pair of players.
    pub meetings: Vec<i32>,
    pub small_tables: Vec<i32>,
    /// By player, how often they had each seat.
    pub seats: Vec<[i32; 8]>,
}

impl SeatingTask {
    pub fn new(players: usize, largest: usize, rounds: usize) -> Result<Self, Diagnostic> {
        let sizes = sizes(players, largest).ok_or_else(|| {
            let message = format!(
                "{players} players cannot be seated at tables of {SMALLEST_TABLE} to {largest}"
            );
            Diagnostic::error(message).hint(
                match (largest..=8).find(|&size| sizes(players, size).is_some()) {
                    Some(size) => format!("use `--table-size {size}`"),
                    None => format!("a round needs at least {SMALLEST_TABLE} players"),
                },
            )
        })?;
        let past = SeatingHistory {
            meetings: vec![0; players * players],
            small_tables: vec![0; players],
            seats: vec![[0; 8]; players],
        };
        Ok(Self { players, rounds, sizes, apart: Vec::new(), past })
    }

    /// The index of the first table that is smaller than another.
    pub fn first_small(&self) -> usize {
        self.sizes.partition_point(|&size| size == self.sizes[0])
    }

    pub fn are_apart(&self, a: usize, b: usize) -> bool {
        self.apart.contains(&(a, b)) || self.apart.contains(&(b, a))
    }
}

/// As few tables as will do, which differ by at most one player.
fn sizes(players: usize, largest: usize) -> Option<Vec<usize>> {
    let tables = players.div_ceil(largest);
    let sizes: Vec<usize> =
        (0..tables).map(|table| (players + tables - 1 - table) / tables).collect();
    (*sizes.last()? >= SMALLEST_TABLE).then_some(sizes)
}

impl SeatingHistory {
    /// None stands for somebody who is not to be seated.
    pub fn add(&mut self, round: &[Vec<Option<usize>>]) {
        let (players, largest) = (self.seats.len(), round.iter().map(Vec::len).max());
        for table in round {
            for (seat, player) in table.iter().enumerate() {
                let Some(player) = *player else { continue };
                self.seats[player][seat] += 1;
                self.small_tables[player] += i32::from(Some(table.len()) < largest);
                for other in table.iter().flatten().filter(|&&other| other != player) {
                    self.meetings[player * players + other] += 1;
                }
            }
        }
    }
}
