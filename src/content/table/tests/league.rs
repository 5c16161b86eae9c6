//! Invented leagues, whose every fact is known.

use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

/// Some are also words that a table may use.
const NAMES: [&str; 18] = [
    "Ada",
    "Bruno",
    "Cleo",
    "Dario",
    "Elin",
    "Farid",
    "Greta",
    "Hiro",
    "Jörg",
    "O'Neil",
    "Ana María",
    "Sum",
    "Won",
    "Na",
    "Victor",
    "Elo",
    "Max",
    "May",
];
const FACTIONS: [&str; 10] =
    ["Sol", "Yin", "Winnu", "Nomad", "Saar", "Hacan", "Muaat", "Naalu", "Arborec", "Mentak"];

pub struct Chance(ChaCha8Rng);

impl Chance {
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    pub fn percent(&mut self, share: usize) -> bool {
        self.between(0, 99) < share
    }

    pub fn between(&mut self, least: usize, most: usize) -> usize {
        self.0.random_range(least as u32..=most as u32) as usize
    }

    pub fn one_of<T: Copy>(&mut self, choices: &[T]) -> T {
        *choices.choose(&mut self.0).unwrap()
    }

    pub fn some_of<T: Copy>(&mut self, choices: &[T], count: usize) -> Vec<T> {
        let mut all = choices.to_vec();
        all.shuffle(&mut self.0);
        all.truncate(count);
        all
    }
}

#[derive(Clone, Debug)]
pub struct Played {
    pub name: &'static str,
    pub faction: &'static str,
    pub points: usize,
    pub place: usize,
    /// In a free-for-all, each has their own.
    pub side: usize,
}

pub struct TrueGame {
    pub date: String,
    /// Among the games of its day, from 1.
    pub table: usize,
    pub goal: usize,
    /// In seat order.
    pub seats: Vec<Played>,
}

#[derive(Clone, Copy)]
pub struct Habits {
    pub has_teams: bool,
    pub has_ties: bool,
    /// The winner may be level with another player, or behind one.
    pub has_close_wins: bool,
    pub has_double_days: bool,
    pub has_long_games: bool,
}

pub struct TrueLeague {
    pub players: Vec<&'static str>,
    pub games: Vec<TrueGame>,
}

pub fn league(habits: Habits, chance: &mut Chance) -> TrueLeague {
    let names = if chance.percent(50) { &NAMES[..] } else { &NAMES[..11] };
    let size = chance.between(4, 9);
    let players = chance.some_of(names, size);
    let (mut games, mut day, mut table) = (Vec::new(), 0, 0);
    for _ in 0..chance.between(1, 14) {
        let is_same_day = day > 0 && habits.has_double_days && chance.percent(35);
        (day, table) = if is_same_day { (day, table + 1) } else { (day + 1, 1) };
        let goal = if habits.has_long_games && chance.percent(30) { 14 } else { 10 };
        let size = chance.between(3, players.len().min(8));
        let size = if habits.has_teams { (size / 2).max(2) * 2 } else { size };
        let seats = seats(&chance.some_of(&players, size), goal, habits, chance);
        games.push(TrueGame {
            date: format!("2025-{:02}-{:02}", 1 + day / 2, 13 + day % 2 * 7),
            table,
            goal,
            seats,
        });
    }
    TrueLeague { players, games }
}

/// The first side wins, and the others follow by their points.
fn seats(names: &[&'static str], goal: usize, habits: Habits, chance: &mut Chance) -> Vec<Played> {
    let mut points = chance.some_of(&(2..goal).collect::<Vec<_>>(), names.len());
    if habits.has_ties {
        points.fill_with(|| chance.between(4, goal - 1));
    }
    points[0] = goal + usize::from(chance.percent(10));
    if habits.has_close_wins && !habits.has_teams && chance.percent(30) {
        points[1] = points[0] + chance.between(0, 1);
    }
    let side_of = |seat: usize| if habits.has_teams { seat / 2 } else { seat };
    let total = |side| {
        (0..names.len())
            .filter(|&seat| side_of(seat) == side)
            .map(|seat| points[seat])
            .sum::<usize>()
    };
    let sides = side_of(names.len() - 1) + 1;
    let place = |side| {
        if side == 0 {
            1
        } else {
            2 + (1..sides).filter(|&other| total(other) > total(side)).count()
        }
    };
    let factions = chance.some_of(&FACTIONS, names.len());
    let order = chance.some_of(&(0..names.len()).collect::<Vec<_>>(), names.len());
    let played = |seat: usize| Played {
        name: names[seat],
        faction: factions[seat],
        points: points[seat],
        place: place(side_of(seat)),
        side: side_of(seat),
    };
    order.into_iter().map(played).collect()
}
