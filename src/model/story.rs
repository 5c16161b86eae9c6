//! How one player's game went. Any part may be missing.

use crate::catalog::objectives::Objective;
use crate::catalog::strategy::StrategyCard;
use crate::diagnostic::{Span, Spanned};

/// Points gained from one source, or lost.
#[derive(Clone, Debug, PartialEq)]
pub struct Scoring {
    pub source: Objective,
    pub points: i8,
    pub round: Option<usize>,
}

#[derive(Debug, Default)]
pub struct Story {
    /// After each round.
    pub scores: Option<Spanned<Vec<Option<u8>>>>,
    pub scorings: Option<Spanned<Vec<Scoring>>>,
    /// The scorings are only those that somebody remembers.
    pub has_gaps: bool,
    /// For each round. It is empty where they are not known.
    pub cards: Option<Spanned<Vec<Vec<StrategyCard>>>>,
}

impl Story {
    pub fn scorings(&self) -> &[Scoring] {
        self.scorings.as_ref().map_or(&[], |scorings| scorings)
    }

    pub fn cards(&self) -> &[Vec<StrategyCard>] {
        self.cards.as_ref().map_or(&[], |cards| cards)
    }

    /// Where each of its parts is written.
    pub fn spans(&self) -> impl Iterator<Item = &Span> {
        let scores = self.scores.iter().map(|part| &part.span);
        let scorings = self.scorings.iter().map(|part| &part.span);
        scores.chain(scorings).chain(self.cards.iter().map(|part| &part.span))
    }

    /// Whether it gives the source of every point.
    pub fn has_every_point(&self) -> bool {
        self.scorings.is_some() && !self.has_gaps
    }

    /// The last round that it speaks of.
    pub fn rounds(&self) -> usize {
        let scored = self.scorings().iter().filter_map(|scoring| scoring.round).max();
        let listed = self.scores.as_ref().map_or(0, |scores| scores.len());
        scored.unwrap_or(0).max(listed).max(self.cards().len())
    }

    /// As `scores` has it, or else as the scorings add up.
    pub fn score_after(&self, round: usize) -> Option<i32> {
        let listed = self.scores.as_ref().and_then(|scores| *scores.get(round - 1)?);
        listed.map(i32::from).or_else(|| self.scored_by(round))
    }

    /// None unless every point is there with its round.
    pub fn scored_by(&self, round: usize) -> Option<i32> {
        let so_far = |scoring: &Scoring| {
            Some(if scoring.round? <= round { scoring.points.into() } else { 0 })
        };
        self.has_every_point().then(|| self.scorings().iter().map(so_far).sum())?
    }

    /// Each source with the points that it ended up giving, and the last round that it gave any.
    pub fn kept(&self) -> Vec<Scoring> {
        let mut kept: Vec<Scoring> = Vec::new();
        for scoring in self.scorings() {
            match kept.iter_mut().find(|known| known.source == scoring.source) {
                Some(known) => {
                    known.points = known.points.saturating_add(scoring.points);
                    known.round = known.round.max(scoring.round.filter(|_| scoring.points > 0));
                }
                None => kept.push(scoring.clone()),
            }
        }
        kept.retain(|scoring| scoring.points != 0);
        kept
    }
}
