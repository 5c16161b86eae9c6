//! What people draft, and how it worked out.

use std::collections::BTreeMap;

use serde::Serialize;

use super::tally::Tally;
use crate::catalog::factions::FactionId;
use crate::draft::picking::pick::Take;
use crate::draft::slices::HalfPoints;
use crate::draft::{Draft, DraftId};
use crate::league::League;
use crate::league::draft_links::DraftLinks;
use crate::model::game::PlayerId;

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Demand {
    pub offered: usize,
    /// The drafts with bans that offered it.
    pub bannable: usize,
    pub picked: usize,
    pub banned: usize,
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct FirstChoices {
    pub faction: usize,
    pub slice: usize,
    pub position: usize,
    pub seat: usize,
}

/// From finished drafts only: one under way has not yet passed a faction over.
#[derive(Default)]
pub struct DraftStats {
    pub finished: usize,
    /// The finished drafts that have a rated game.
    pub played: usize,
    pub factions: BTreeMap<FactionId, Demand>,
    pub first_choices: BTreeMap<PlayerId, FirstChoices>,
    /// The rated games whose seats are known, from a draft or from the game itself.
    pub seated_games: usize,
    /// Keyed from 1.
    pub by_position: BTreeMap<usize, Tally>,
    pub by_pick_order: BTreeMap<usize, Tally>,
    /// Keyed by the number of tiles, since only slices of one size compare, and then by the value
    /// at the table.
    pub by_slice_value: BTreeMap<usize, BTreeMap<HalfPoints, Tally>>,
    /// Of the drafts in which a seat is a pick of its own.
    pub by_core_value: BTreeMap<HalfPoints, Tally>,
    pub has_seat_picks: bool,
}

impl DraftStats {
    pub fn new(league: &League, drafts: &[Draft], links: &DraftLinks) -> Self {
        let mut stats = Self::default();
        for (id, game) in league.numbered_games().filter(|(_, game)| game.is_rated) {
            let order = links.seats(league, drafts, id);
            stats.seated_games += usize::from(!order.is_empty());
            for (seat, position) in order.into_iter().filter_map(|id| game.seat_of(id)).zip(1..) {
                stats.by_position.entry(position).or_default().add(game, seat);
            }
        }
        for (id, draft) in DraftId::all(drafts).zip(drafts) {
            let Some(table) = &draft.seating else { continue };
            stats.finished += 1;
            stats.count_picks(draft, league);
            let game = links.game_of(id).map(|game| &league.games[game]);
            let Some(game) = game.filter(|game| game.is_rated) else { continue };
            stats.played += 1;
            let cores = draft.layout.cores();
            for (occupant, slice) in table.occupants.iter().zip(&table.slices) {
                let player = league.player_named(&draft.rules.order[occupant.player]);
                let Some(seat) = player.and_then(|player| game.seat_of(player)) else { continue };
                stats.by_pick_order.entry(occupant.player + 1).or_default().add(game, seat);
                let of_its_size = stats.by_slice_value.entry(slice.len()).or_default();
                of_its_size.entry(slice.value()).or_default().add(game, seat);
                if let Some(core) =
                    cores.get(occupant.seat).filter(|_| draft.rules.has_seat_picks())
                {
                    stats.by_core_value.entry(core.value).or_default().add(game, seat);
                }
            }
        }
        stats
    }

    fn count_picks(&mut self, draft: &Draft, league: &League) {
        let rules = &draft.rules;
        self.has_seat_picks |= rules.has_seat_picks();
        for id in rules.factions() {
            let demand = self.factions.entry(id).or_default();
            demand.offered += 1;
            demand.bannable += usize::from(rules.has_bans());
            demand.picked +=
                usize::from(draft.picks.iter().any(|pick| pick.take == Some(Take::Faction(id))));
            demand.banned += usize::from(draft.picks.iter().any(|pick| pick.ban == Some(id)));
        }
        for (name, pick) in rules.order.iter().zip(&draft.picks[rules.ban_turns..]) {
            let (Some(player), Some(take)) = (league.player_named(name), pick.take) else {
                continue;
            };
            let choices = self.first_choices.entry(player).or_default();
            match take {
                Take::Faction(_) => choices.faction += 1,
                Take::Slice(_) => choices.slice += 1,
                Take::Position(_) => choices.position += 1,
                Take::Seat(_) => choices.seat += 1,
            }
        }
    }
}
