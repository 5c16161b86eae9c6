//! The players' ranks as the standings had them at an earlier moment.

use super::ratings::Ratings;
use super::standings::comparable;
use crate::league::League;
use crate::model::config::Config;
use crate::model::game::{GameId, PlayerId};

/// Everybody who has ever had a rank, in the order that they got it.
pub struct RankHistory<'a> {
    ratings: &'a Ratings,
    config: &'a Config,
    terms: Vec<RankedTerm>,
}

struct RankedTerm {
    player: PlayerId,
    /// The game that gave them a rank.
    first: GameId,
    /// The last game of one who has retired.
    last: Option<GameId>,
}

pub struct PastRanks(Vec<(PlayerId, i64)>);

impl<'a> RankHistory<'a> {
    pub fn new(league: &League, ratings: &'a Ratings, config: &'a Config) -> Self {
        let term = |player: PlayerId| {
            let (own, steps) = (&league.players[player], &ratings.career(player).steps);
            let first = steps.get(config.provisional_games.saturating_sub(1))?.game;
            let last = steps.last().filter(|_| own.is_retired).map(|step| step.game);
            (!own.is_guest).then_some(RankedTerm { player, first, last })
        };
        let mut terms: Vec<_> = PlayerId::all(&league.players).filter_map(term).collect();
        terms.sort_by_key(|term| term.first);
        Self { ratings, config, terms }
    }

    /// With the retired.
    pub fn count_before(&self, moment: GameId) -> usize {
        self.terms.partition_point(|term| term.first < moment)
    }

    /// Just before the game `moment`, without those who retired before the game `present`.
    pub fn before(&self, moment: GameId, present: GameId) -> PastRanks {
        let terms = self.terms[..self.count_before(moment)].iter();
        let active = terms.filter(|term| term.last.is_none_or(|last| last >= present));
        let with_figure = |&RankedTerm { player, .. }: &RankedTerm| {
            let figure = self.ratings.figure_at(player.into(), self.config.rank_by, moment);
            (player, comparable(figure))
        };
        PastRanks(active.map(with_figure).collect())
    }
}

impl PastRanks {
    pub fn of(&self, player: PlayerId) -> Option<usize> {
        let &(_, own) = self.0.iter().find(|&&(one, _)| one == player)?;
        Some(1 + self.0.iter().filter(|&&(_, figure)| figure > own).count())
    }

    /// None if the first place is shared.
    pub fn leader(&self) -> Option<PlayerId> {
        let &(leader, best) = self.0.iter().max_by_key(|&&(_, figure)| figure)?;
        (self.0.iter().filter(|&&(_, figure)| figure == best).count() == 1).then_some(leader)
    }
}

/// The standings before the last day of rated games. None without such a game.
pub fn before_last_day(league: &League, ratings: &Ratings, config: &Config) -> Option<PastRanks> {
    let (last, game) = league.numbered_games().rev().find(|(_, game)| game.is_rated)?;
    let has_day = game.date.is_some_and(|date| date.has_day);
    let of_the_day =
        league.games[..last.0].iter().rev().take_while(|one| has_day && one.date == game.date);
    let moment = GameId(last.0 - of_the_day.count());
    Some(RankHistory::new(league, ratings, config).before(moment, ratings.skills.now()))
}
