//! How games are won: the race in one game, and what many games have in common.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::tally::Tally;
use crate::catalog::objectives::{Objective, PointKind};
use crate::catalog::strategy::StrategyCard;
use crate::model::game::{Game, GameId, PlayerId, Seat};
use crate::model::story::Story;

/// For each seat, its score after each round. Empty if no score before the last is known.
pub fn race(game: &Game) -> Vec<Vec<Option<i32>>> {
    let rounds = game.told_rounds();
    let line = |(seat, story): (&Seat, &Story)| -> Vec<Option<i32>> {
        let result = |round| seat.points.filter(|_| round == rounds).map(i32::from);
        (1..=rounds).map(|round| result(round).or_else(|| story.score_after(round))).collect()
    };
    let lines: Vec<_> = game.told_seats().map(line).collect();
    let has_a_start = |line: &Vec<Option<i32>>| line.iter().rev().skip(1).any(Option::is_some);
    if lines.iter().any(has_a_start) { lines } else { Vec::new() }
}

#[derive(Clone, Copy)]
pub struct Comeback {
    /// The furthest that the winner was behind the leader after a round, or 0.
    pub deficit: i32,
    /// The latest round after which they were.
    pub round: usize,
}

/// Over the rounds after which every score is known. A team's score is that of its best member.
pub fn comeback(game: &Game) -> Option<Comeback> {
    let (race, winners) = (race(game), game.winners().len());
    let after = |round: usize| {
        let scores: Vec<i32> = race.iter().map(|line| line[round - 1]).collect::<Option<_>>()?;
        let deficit = scores.iter().max()? - scores[..winners].iter().max()?;
        Some(Comeback { deficit, round })
    };
    (1..race.first()?.len()).filter_map(after).max_by_key(|comeback| comeback.deficit)
}

/// What some seats scored and picked.
#[derive(Default)]
pub struct Habits {
    /// The seats whose every point is told, and the sum of those points by kind.
    pub whole_games: usize,
    pub points: BTreeMap<PointKind, i32>,
    /// How many seats had points from each.
    pub objectives: BTreeMap<Objective, usize>,
    /// The results of the seats that took the Custodians' point.
    pub custodians: Tally,
    pub cards: BTreeMap<StrategyCard, usize>,
}

impl Habits {
    pub fn add(&mut self, game: &Game, seat: &Seat, story: &Story) {
        self.whole_games += usize::from(story.has_every_point());
        for scoring in story.kept() {
            if story.has_every_point() {
                *self.points.entry(scoring.source.kind).or_default() += i32::from(scoring.points);
            }
            if scoring.points > 0 && scoring.source.kind == PointKind::Custodians {
                self.custodians.add(game, seat);
            }
            if scoring.points > 0 && !scoring.source.is_unnamed {
                *self.objectives.entry(scoring.source).or_default() += 1;
            }
        }
        story.cards().iter().flatten().for_each(|&card| *self.cards.entry(card).or_default() += 1);
    }

    pub fn is_empty(&self) -> bool {
        self.whole_games == 0 && self.objectives.is_empty() && self.cards.is_empty()
    }
}

/// Of the rated games that have a story.
#[derive(Default)]
pub struct StoryStats {
    pub games: usize,
    /// Of each game that has a whole race, the largest first.
    pub comebacks: Vec<(GameId, Comeback)>,
    pub everyone: Habits,
    pub winners: Habits,
    pub players: BTreeMap<PlayerId, Habits>,
    /// In how many games anybody had points from each.
    pub games_with: BTreeMap<Objective, usize>,
}

impl StoryStats {
    pub fn new(games: &[Game]) -> Self {
        let mut stats = Self::default();
        for (id, game) in GameId::all(games).zip(games) {
            if game.is_rated && !game.stories.is_empty() {
                stats.add(id, game);
            }
        }
        stats.comebacks.sort_by_key(|(_, comeback)| Reverse(comeback.deficit));
        stats
    }

    fn add(&mut self, id: GameId, game: &Game) {
        self.games += 1;
        self.comebacks.extend(comeback(game).map(|comeback| (id, comeback)));
        let mut of_game = Habits::default();
        for (seat, story) in game.told_seats() {
            let own = self.players.entry(seat.player).or_default();
            let winners = (seat.place == 1).then_some(&mut self.winners);
            for habits in [&mut of_game, &mut self.everyone, own].into_iter().chain(winners) {
                habits.add(game, seat, story);
            }
        }
        for objective in of_game.objectives.into_keys() {
            *self.games_with.entry(objective).or_default() += 1;
        }
    }
}
