//! Each seat's points, as the app keeps them.

use crate::catalog::objectives::Objective;
use crate::model::story::Scoring;

pub struct Ledger {
    pub round: usize,
    /// For each seat.
    pub scorings: Vec<Vec<Scoring>>,
}

/// For the names that this importer itself uses.
pub fn source(name: &str) -> &'static Objective {
    Objective::named(name).expect("the catalogue has every source of points")
}

impl Ledger {
    pub fn seats(&self) -> std::ops::Range<usize> {
        0..self.scorings.len()
    }

    pub fn total_after(&self, seat: usize, round: usize) -> i32 {
        let so_far = self.scorings[seat].iter().filter(|scoring| scoring.round <= Some(round));
        so_far.map(|scoring| i32::from(scoring.points)).sum()
    }

    pub fn total(&self, seat: usize) -> i32 {
        self.total_after(seat, self.round)
    }

    pub fn held(&self, seat: usize, source: &Objective) -> i8 {
        let own = self.scorings[seat].iter().filter(|scoring| scoring.source == *source);
        own.fold(0, |sum: i8, scoring| sum.saturating_add(scoring.points))
    }

    /// A point that is taken back in the same round leaves no trace.
    pub fn add(&mut self, seat: usize, source: &Objective, points: i8) {
        let scoring = Scoring { source: source.clone(), points, round: Some(self.round) };
        let opposite = Scoring { points: points.saturating_neg(), ..scoring.clone() };
        match self.scorings[seat].iter().position(|earlier| *earlier == opposite) {
            Some(index) => drop(self.scorings[seat].remove(index)),
            None if points != 0 => self.scorings[seat].push(scoring),
            None => {}
        }
    }

    pub fn score(&mut self, seat: usize, source: &Objective) {
        if source.is_repeatable || self.held(seat, source) == 0 {
            self.add(seat, source, source.points);
        }
    }

    pub fn unscore(&mut self, seat: usize, source: &Objective) {
        let held = self.held(seat, source);
        self.add(seat, source, held.clamp(-source.points, source.points).saturating_neg());
    }

    /// From whoever has it.
    pub fn clear(&mut self, source: &Objective) {
        self.seats().for_each(|seat| self.unscore(seat, source));
    }
}
