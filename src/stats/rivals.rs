//! One competitor's record with each other one. It is worked out from their own games when it is
//! needed, so nothing holds a table of all pairs.

use std::cmp::{Ordering, Reverse};
use std::collections::BTreeMap;

use serde::Serialize;

use super::career::Step;
use super::tally::Tally;
use crate::league::League;
use crate::model::competitor::Competitor;
use crate::model::game::{Game, PlayerId};

/// Fewer meetings than this make nobody a nemesis.
pub const LEAST_MEETINGS: usize = 3;

/// Finishes against one opponent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Meetings {
    pub ahead: usize,
    pub behind: usize,
    pub tied: usize,
}

impl Meetings {
    pub fn games(&self) -> usize {
        self.ahead + self.behind + self.tied
    }
}

#[derive(Default)]
pub struct Rivals {
    pub opponents: BTreeMap<PlayerId, Meetings>,
    pub partners: BTreeMap<PlayerId, Tally>,
}

impl Rivals {
    pub fn of(player: PlayerId, steps: &[Step], league: &League) -> Self {
        let mut rivals = Self::default();
        let is_other = |id: PlayerId| id != player && !league.players[id].is_guest;
        for game in steps.iter().map(|step| &league.games[step.game]) {
            let Some(own) = game.seat_of(player) else { continue };
            for other in game.seats.iter().filter(|seat| is_other(seat.player)) {
                if own.side == other.side {
                    rivals.partners.entry(other.player).or_default().add(game, own);
                    continue;
                }
                let meetings = rivals.opponents.entry(other.player).or_default();
                match own.place.cmp(&other.place) {
                    Ordering::Less => meetings.ahead += 1,
                    Ordering::Greater => meetings.behind += 1,
                    Ordering::Equal => meetings.tied += 1,
                }
            }
        }
        rivals
    }

    /// Who has finished ahead of them by the widest margin.
    pub fn nemesis(&self) -> Option<PlayerId> {
        self.widest(|meetings| meetings.behind.saturating_sub(meetings.ahead))
    }

    pub fn favourite(&self) -> Option<PlayerId> {
        self.widest(|meetings| meetings.ahead.saturating_sub(meetings.behind))
    }

    /// Of equal margins, the one reached in fewer games.
    fn widest(&self, margin: impl Fn(&Meetings) -> usize) -> Option<PlayerId> {
        let known =
            self.opponents.iter().filter(|(_, m)| m.games() >= LEAST_MEETINGS && margin(m) > 0);
        known
            .min_by_key(|(_, meetings)| (Reverse(margin(meetings)), meetings.games()))
            .map(|(&id, _)| id)
    }
}

/// A player's results with each faction, or a faction's with each player.
pub fn pairings(who: Competitor, steps: &[Step], games: &[Game]) -> BTreeMap<Competitor, Tally> {
    let mut tallies: BTreeMap<Competitor, Tally> = BTreeMap::new();
    for game in steps.iter().map(|step| &games[step.game]) {
        for seat in who.seats(game) {
            if let Some(other) = who.roster().other().member_in(seat) {
                tallies.entry(other).or_default().add(game, seat);
            }
        }
    }
    tallies
}

/// Most wins; then fewest expected wins, as in a season; without a win, the best average place.
pub fn best<'a, T>(tallies: impl Iterator<Item = (T, &'a Tally)>) -> Option<(T, &'a Tally)> {
    let merit = |tally: &Tally| {
        let expected = if tally.wins() > 0 { tally.expected_wins } else { 0.0 };
        let points = tally.average_points().unwrap_or(0.0);
        [tally.wins() as f64, -expected, -tally.average_place(), points]
            .map(|figure| (figure * 1e6).round() as i64)
    };
    tallies.min_by_key(|(_, tally)| Reverse(merit(tally)))
}
