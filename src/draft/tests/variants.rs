//! Every format on every board, played to its end and held to the limits that the manual states.

use std::collections::BTreeSet;

use super::judge::{TileFacts, distance, judge_slices, seats, tile};
use super::*;
use crate::catalog::board::BoardName;
use crate::draft::drawing::options::{Possibility, possibilities};

/// What was asked for, and what came of it as bare numbers.
pub struct Outcome {
    players: usize,
    format: &'static str,
    board: &'static str,
    has_minors: bool,
    /// Of alphas, betas and legendary planets.
    minimums: [usize; 3],
    has_clear_fronts: bool,
    pub offered: Vec<Vec<u16>>,
    factions: Vec<String>,
    /// From position 1.
    pub map: Vec<String>,
    /// For each seat, the slice that its player picked.
    seated: Vec<usize>,
    is_repaired: bool,
    settings: String,
}

/// The seed decides the settings too. One in four is as plain as can be.
fn outcome(one: &Possibility, seed: u64) -> Outcome {
    let Possibility { format, sets, has_minors, highest_minimums: highest, .. } = *one;
    let board = board_of(one);
    let (has_clear_fronts, is_repaired) = (seed % 2 == 1, format == "competitive" || seed % 4 == 3);
    let ds = if seed % 5 == 4 { ", ds" } else { "" };
    let mut settings = format!(
        "seed: {seed}\nformat: {format}\nboard: {board}\nsets: [{sets}]\ntile_sets: [{sets}{ds}]\n\
         minor_factions: {has_minors}\nsupernova_in_front: {}",
        !has_clear_fronts
    );
    let mut minimums = [0; 3];
    if one.has_milty_settings {
        let usual = [2, highest[1].min(2), highest[2].min(1)];
        let asked = [None, Some(usual), Some(highest), Some([0; 3])][seed as usize % 4];
        minimums = asked.unwrap_or(if format == "milty" && !has_minors { [0; 3] } else { usual });
        let keys =
            asked.map(|[a, b, l]| format!(", min_alpha: {a}, min_beta: {b}, min_legendary: {l}"));
        settings += &format!("\nmilty: {{repairs: {is_repaired}{}}}", keys.unwrap_or_default());
    }
    Outcome { minimums, has_clear_fronts, is_repaired, ..played(one, settings, seed) }
}

pub fn board_of(one: &Possibility) -> &'static str {
    if one.board == BoardName::Rulebook { "rulebook" } else { "standard" }
}

/// With picks that the seed decides.
pub fn played(one: &Possibility, settings: String, seed: u64) -> Outcome {
    let (Possibility { players, format, has_minors, .. }, board) = (*one, board_of(one));
    let (draft, factions) = (finish(players, &settings, seed), Factions::default());
    let table = draft.seating.as_ref().unwrap();
    assert!(format != "competitive" || draft.faults.is_empty(), "{settings}");
    let seat_of = |player: usize| {
        let own = draft.picks.iter().zip(&draft.rules.turns).filter(|(_, by)| **by == player);
        let (mut seat, mut slice) = (0, 0);
        for take in own.filter_map(|(pick, _)| pick.take) {
            match take {
                Take::Slice(index) => slice = index,
                Take::Seat(index) => seat = index,
                Take::Position(index) if format != "nucleus" => seat = index,
                _ => {}
            }
        }
        (seat, slice)
    };
    Outcome {
        players,
        format,
        board,
        has_minors,
        minimums: [0; 3],
        has_clear_fronts: false,
        offered: draft.layout.slices.iter().map(Slice::numbers).collect(),
        factions: draft.rules.factions().map(|id| factions.name(id).to_owned()).collect(),
        map: table.galaxy.portable_string().split(' ').map(str::to_owned).collect(),
        seated: (0..players)
            .map(seat_of)
            .collect::<BTreeSet<_>>()
            .iter()
            .map(|seat| seat.1)
            .collect(),
        is_repaired: format == "competitive" || settings.contains("repairs: true"),
        settings,
    }
}

pub fn features(tiles: &[&TileFacts]) -> [usize; 3] {
    let count = |has: fn(&TileFacts) -> bool| tiles.iter().filter(|tile| has(tile)).count();
    [count(|tile| tile.hazards[1]), count(|tile| tile.hazards[2]), count(|tile| tile.is_legendary)]
}

impl Outcome {
    fn is_eq(&self) -> bool {
        self.format == "milty-eq" || (self.format == "milty" && self.has_minors)
    }

    /// Each seat's positions that hold its slice.
    pub fn slices(&self) -> Vec<Vec<usize>> {
        let kept: &[usize] = match (self.format, self.board, self.players) {
            ("nucleus", ..) => &[0, 1, 2],
            ("competitive", "rulebook", 3 | 4) => &[0, 1, 2, 3, 4, 5],
            ("milty-eq", "rulebook", 4) => &[0, 1, 2, 3],
            ("competitive", "rulebook", 5) | ("milty-eq", ..) => &[0, 1, 2, 4],
            _ if self.has_minors => &[0, 1, 2, 4],
            _ => &[0, 1, 2, 3, 4],
        };
        let rows = seats(self.board, self.players).into_iter();
        rows.map(|(_, row)| kept.iter().map(|&part| row[part]).collect()).collect()
    }

    pub fn number_at(&self, position: usize) -> Option<u16> {
        self.map[position - 1].parse().ok().filter(|&number| number > 0)
    }

    pub fn at(&self, position: usize) -> &'static TileFacts {
        tile(&self.map[position - 1])
    }

    pub fn systems(&self) -> Vec<usize> {
        (1..=self.map.len()).filter(|&position| self.number_at(position).is_some()).collect()
    }

    pub fn fixed(&self) -> Vec<usize> {
        let in_slices = self.slices().concat();
        self.systems().into_iter().filter(|position| !in_slices.contains(position)).collect()
    }

    fn reds(&self) -> usize {
        self.systems().into_iter().filter(|&position| self.at(position).back == "red").count()
    }

    pub fn check_whole_map(&self) {
        let numbers: BTreeSet<_> = self.systems().iter().map(|&at| self.number_at(at)).collect();
        let cells = if self.board == "rulebook" {
            [24, 32, 31][self.players - 3]
        } else {
            5 * self.players
        };
        assert_eq!((numbers.len(), self.systems().len()), (cells, cells));
        assert_eq!(self.map.iter().filter(|cell| *cell == "0").count(), self.players);
        let offered = self.offered.concat();
        assert_eq!(offered.iter().collect::<BTreeSet<_>>().len(), offered.len());
        for (positions, &slice) in
            self.slices().iter().zip(&self.seated).filter(|_| !self.is_repaired)
        {
            let laid: Vec<u16> = positions.iter().filter_map(|&at| self.number_at(at)).collect();
            assert_eq!(laid, self.offered[slice]);
        }

        let has_shared = self.board == "standard" && self.slices()[0].len() == 5;
        let verdict = judge_slices(&self.map.join(" "), &self.slices(), has_shared.then_some(3));
        let fixed: Vec<u16> = self.fixed().iter().filter_map(|&at| self.number_at(at)).collect();
        assert!(fixed.iter().all(|number| !offered.contains(number)));
        assert!(!verdict.clashes.iter().any(|(a, b, _)| fixed.contains(a) && fixed.contains(b)));
        assert!(self.format != "competitive" || verdict.is_legal(), "{verdict:?}");

        for (home, row) in seats(self.board, self.players).iter().filter(|_| self.has_clear_fronts)
        {
            let inward =
                (7..=18).filter(|&at| self.board == "rulebook" && distance(*home, at) == 1);
            assert!(inward.chain([row[1]]).all(|position| !self.at(position).is_supernova));
        }
    }

    fn check_rulebook(&self) {
        let (homes, unused, reds): (&[usize], &[usize], usize) = match self.players {
            3 => (&[22, 28, 34], &[19, 20, 24, 25, 26, 30, 31, 32, 36], 6),
            4 => (&[23, 27, 32, 36], &[], 12),
            _ => (&[21, 25, 28, 31, 35], &[], 11),
        };
        let holding =
            |word: &str| (1..=36).filter(|&at| self.map[at - 1] == word).collect::<Vec<_>>();
        assert_eq!((&holding("0")[..], &holding("-1")[..], self.map.len()), (homes, unused, 36));
        assert!(self.reds().abs_diff(reds) <= usize::from(self.is_eq()));
        assert!(self.players != 5 || self.at(1).back == "red");
        let mut cores = vec![0; self.players];
        for position in self.fixed() {
            let least = homes.iter().map(|&home| distance(home, position)).min();
            let nearest =
                (0..self.players).filter(|&seat| Some(distance(homes[seat], position)) == least);
            let nearest: Vec<usize> = nearest.collect();
            nearest.iter().for_each(|&seat| {
                cores[seat] += self.at(position).value() * 2 / nearest.len() as i32
            });
        }
        assert!(
            self.players == 5 || cores.iter().max().unwrap() - cores.iter().min().unwrap() <= 6
        );
        for (&home, slice) in homes.iter().zip(self.slices()) {
            let furthest = slice.iter().map(|&at| distance(home, at)).max().unwrap();
            assert!(self.fixed().iter().all(|&at| distance(home, at) >= furthest));
        }
    }

    fn check_slices(&self) {
        let may_lack_spare =
            self.board == "rulebook" && self.settings.contains("tile_sets: [base]");
        assert!(
            self.offered.len() == self.players + 1
                || may_lack_spare && self.offered.len() == self.players
        );
        let (mixes, least, totals) = match self.format {
            "nucleus" => ("", (0, 0), 8..=20),
            _ if self.has_minors => ("hhrr hmrr mmrr", (4, 6), 12..=20),
            "milty-eq" => ("hhrr hmrr mmrr hlmr hllr lmmr llmr", (4, 6), 12..=20),
            _ => ("hlmrr", (5, 8), 18..=26),
        };
        for slice in &self.offered {
            let tiles: Vec<_> = slice.iter().map(tile).collect();
            let mut tiers: Vec<&str> = tiles.iter().map(|tile| &tile.tier[..1]).collect();
            tiers.sort_unstable();
            let planets: Vec<(i32, i32)> =
                tiles.iter().flat_map(|tile| tile.planets.clone()).collect();
            // In halves.
            let spent = |own: i32, other: i32| own * (1 + (own - other).signum());
            let resources: i32 = planets.iter().map(|&(r, i)| spent(r, i)).sum();
            let influence: i32 = planets.iter().map(|&(r, i)| spent(i, r)).sum();
            assert!(
                resources >= least.0
                    && influence >= least.1
                    && totals.contains(&(resources + influence))
            );
            assert!(features(&tiles).iter().all(|&count| count <= 1));
            match self.format {
                "nucleus" => {
                    assert!(tiers[1] != "r" && tiers[2] == "r" && (2..=5).contains(&planets.len()))
                }
                _ => assert!(mixes.split(' ').any(|mix| mix == tiers.concat()), "{tiers:?}"),
            }
        }
        let fixed = self.fixed().into_iter().map(|position| self.at(position));
        let on_offer =
            features(&self.offered.concat().iter().map(tile).chain(fixed).collect::<Vec<_>>());
        assert!(on_offer.iter().zip(self.minimums).all(|(&count, least)| count >= least));
        assert!(!self.is_eq() || on_offer[2] <= 3);
        if !self.is_repaired {
            let verdict = judge_slices(&self.map.join(" "), &self.slices(), None);
            let are_together = |a: &u16, b: &u16| {
                self.offered.iter().any(|slice| slice.contains(a) && slice.contains(b))
            };
            assert!(!verdict.clashes.iter().any(|(a, b, _)| are_together(a, b)));
        }
    }

    /// On the standard board.
    fn check_middle(&self) {
        let rows = seats(self.board, self.players);
        let core = |seat: usize| {
            let [own, before] =
                [seat, (seat + self.players - 1) % self.players].map(|seat| &rows[seat].1);
            let inner = if self.format == "nucleus" { self.at(own[4]).value() } else { 0 };
            2 * inner + self.at(own[3]).value() + self.at(before[3]).value()
        };
        let cores: Vec<i32> = (0..self.players).map(core).collect();
        assert!(cores.iter().max().unwrap() - cores.iter().min().unwrap() <= 6, "{cores:?}");
        assert!(self.reds().abs_diff([7, 9, 11, 13, 15][self.players - 4]) <= 1);
        if self.format == "nucleus" {
            assert!(cores.iter().all(|core| (8..=16).contains(core)), "{cores:?}");
            let laid =
                features(&self.systems().into_iter().map(|at| self.at(at)).collect::<Vec<_>>());
            for ((count, least), usual) in laid.into_iter().zip(self.minimums).zip([2, 2, 1]) {
                assert!((least.min(usual)..=usual + 1).contains(&count), "{laid:?}");
            }
        }
    }

    fn check_minors(&self) {
        let homes = include_str!("../../catalog/data/homes.tsv");
        for position in self.fixed() {
            let row =
                homes.lines().find(|row| row.split('\t').nth(1) == Some(&self.map[position - 1]));
            let faction = row.unwrap().split('\t').next().unwrap();
            let is_offered =
                |name: &str| self.factions.iter().any(|offered| offered.contains(name));
            let is_host = ["Mentak", "Xxcha", "Argent"].iter().any(|host| faction.contains(host));
            assert!(!(is_offered(faction) || is_host && is_offered("Keleres")), "{faction}");
        }
        assert_eq!((self.fixed().len(), self.reds()), (self.players, 2 * self.players));
    }

    fn check(&self) {
        println!("{} players\n{}\n", self.players, self.settings);
        self.check_whole_map();
        if self.board == "rulebook" {
            self.check_rulebook();
        }
        if self.format != "competitive" {
            self.check_slices();
        }
        if self.has_minors {
            self.check_minors();
        } else if self.board == "standard" && ["milty-eq", "nucleus"].contains(&self.format) {
            self.check_middle();
        }
    }
}

/// `TI4SITE_SEEDS` asks for a longer run.
pub fn seeds() -> u64 {
    std::env::var("TI4SITE_SEEDS").map_or(4, |seeds| seeds.parse().unwrap())
}

/// Gives how many settings it tried.
fn check_all(format: &str) -> usize {
    let seeds = seeds();
    let mut tried = 0;
    for one in possibilities().iter().filter(|one| one.format == format) {
        tried += 1;
        // Competitive draws for so many are slow.
        let seeds = if format == "competitive" && one.players > 6 { seeds / 4 } else { seeds };
        (0..seeds).for_each(|seed| outcome(one, 21 * tried + seed).check());
    }
    tried as usize
}

#[test]
fn competitive_maps_meet_their_limits() {
    assert_eq!(check_all("competitive"), 52);
}

#[test]
fn milty_maps_meet_their_limits() {
    assert_eq!(check_all("milty"), 49);
}

#[test]
fn milty_eq_maps_meet_their_limits() {
    assert_eq!(check_all("milty-eq"), 38);
}

#[test]
fn nucleus_maps_meet_their_limits() {
    assert_eq!(check_all("nucleus"), 5);
}

#[test]
fn a_finished_map_can_be_pasted_on_its_board_however_it_is_turned() {
    for one in possibilities().iter().filter(|one| one.sets == "base, pok" && one.players < 8) {
        let drawn = outcome(one, 0);
        let galaxy = Galaxy::parse(&drawn.map.join(" "), &mut Vec::new()).unwrap();
        let pasted = draft(one.players, &format!("{}\nmap: {}", drawn.settings, galaxy.turned(5)));
        let laid = pasted.layout.galaxy(&pasted.layout.slices);
        assert!(
            (0..6).any(|sixths| laid.systems().eq(galaxy.turned(sixths).systems())),
            "{}",
            drawn.settings
        );
    }
}
