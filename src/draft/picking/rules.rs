//! The turn engine of every format: who is next, and what they may do.
//!
//! The theme's `draft-rules.js` works out `Rules::legal` too, from the same data.

use super::pick::{Pick, Take, is_taken};
use crate::catalog::factions::FactionId;
use crate::draft::formats::PickKind;
use crate::draft::formats::{Direction, FactionOffer, FormatRules};

#[derive(Clone, Debug)]
pub struct Rules {
    pub format: &'static FormatRules,
    /// The players, in the order of the first round.
    pub order: Vec<String>,
    /// Taking a faction closes its group. In a pool each faction is a group of its own.
    pub groups: Vec<Vec<FactionId>>,
    pub slices: usize,
    /// For each turn, an index into `order`.
    pub turns: Vec<usize>,
    /// How many turns at the start are bans alone.
    pub ban_turns: usize,
    /// These cannot all be played. Empty unless they are all on offer.
    pub not_all: Vec<FactionId>,
}

/// What one player has so far.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hand {
    pub faction: Option<FactionId>,
    pub slice: Option<usize>,
    pub position: Option<usize>,
    /// On the map. It goes with the position, unless it is a pick of its own.
    pub seat: Option<usize>,
}

#[derive(Debug)]
pub struct Legal {
    pub player: usize,
    pub takes: Vec<Take>,
    /// One of these must go with a take of `bans_with`, or alone when there is nothing to take.
    pub bans: Vec<FactionId>,
    bans_with: &'static [PickKind],
}

impl Rules {
    pub fn new(
        format: &'static FormatRules,
        order: Vec<String>,
        groups: Vec<Vec<FactionId>>,
        slices: usize,
        ban_round: bool,
    ) -> Self {
        let players = order.len();
        let rounds = ban_round.then_some(&Direction::Forward).into_iter().chain(format.rounds);
        let round = |&direction| {
            (0..players)
                .map(move |n| if direction == Direction::Forward { n } else { players - 1 - n })
        };
        let ban_turns = if ban_round { players } else { 0 };
        let turns = rounds.flat_map(round).collect();
        Self { format, order, groups, slices, turns, ban_turns, not_all: Vec::new() }
    }

    pub fn with_not_all(self, factions: Vec<FactionId>) -> Self {
        let are_offered = factions.iter().all(|&id| self.factions().any(|other| other == id));
        Self { not_all: if are_offered { factions } else { Vec::new() }, ..self }
    }

    pub fn factions(&self) -> impl Iterator<Item = FactionId> {
        self.groups.iter().flatten().copied()
    }

    /// The groups as people see them: a pool is one.
    pub fn shown_groups(&self) -> Vec<Vec<FactionId>> {
        match self.format.factions {
            FactionOffer::Groups => self.groups.clone(),
            FactionOffer::Pool => vec![self.factions().collect()],
        }
    }

    /// None in a ban round.
    pub fn kinds_at(&self, turn: usize) -> &'static [PickKind] {
        if turn < self.ban_turns { &[] } else { self.format.takes }
    }

    /// Everything of one kind that is on offer before the first pick.
    pub fn offered(&self, kind: PickKind) -> Vec<Take> {
        match kind {
            PickKind::Faction => self.factions().map(Take::Faction).collect(),
            PickKind::Slice => (0..self.slices).map(Take::Slice).collect(),
            PickKind::Position => (0..self.order.len()).map(Take::Position).collect(),
            PickKind::Seat => (0..self.order.len()).map(Take::Seat).collect(),
        }
    }

    pub fn has_seat_picks(&self) -> bool {
        self.format.takes.contains(&PickKind::Seat)
    }

    pub fn has_bans(&self) -> bool {
        self.ban_turns > 0 || !self.format.bans_with.is_empty()
    }

    pub fn player_at(&self, turn: usize) -> &str {
        &self.order[self.turns[turn]]
    }

    pub fn hands(&self, picks: &[Pick]) -> Vec<Hand> {
        let mut hands = vec![Hand::default(); self.order.len()];
        for (pick, &player) in picks.iter().zip(&self.turns) {
            match pick.take {
                Some(Take::Faction(id)) => hands[player].faction = Some(id),
                Some(Take::Slice(index)) => hands[player].slice = Some(index),
                Some(Take::Position(index)) => hands[player].position = Some(index),
                Some(Take::Seat(index)) => hands[player].seat = Some(index),
                None => {}
            }
        }
        if !self.has_seat_picks() {
            hands.iter_mut().for_each(|hand| hand.seat = hand.position);
        }
        hands
    }

    /// What is left of each group that nobody has taken from.
    fn open_groups(&self, picks: &[Pick]) -> Vec<Vec<FactionId>> {
        let is_unbanned = |id: &FactionId| picks.iter().all(|pick| pick.ban != Some(*id));
        let open = self.groups.iter().filter(|group| !group.iter().any(|&id| is_taken(picks, id)));
        let open = open.map(|group| group.iter().copied().filter(is_unbanned).collect::<Vec<_>>());
        open.filter(|group| !group.is_empty()).collect()
    }

    /// Whether the draft can still finish with one of `not_all` unplayed.
    pub fn can_spare_one(&self, picks: &[Pick]) -> bool {
        let open = self.open_groups(picks);
        let taken = self.factions().filter(|&id| is_taken(picks, id)).count();
        let has_spare_group = open.len() + taken > self.order.len();
        let can_be_spared = |&id: &FactionId| {
            !is_taken(picks, id) && (has_spare_group || !open.iter().any(|group| *group == [id]))
        };
        self.not_all.is_empty() || self.not_all.iter().any(can_be_spared)
    }

    /// None once the draft is over.
    pub fn legal(&self, picks: &[Pick]) -> Option<Legal> {
        let mut legal = self.legal_in_format(picks)?;
        // Picks that were recorded may have taken them all, and then nothing makes it worse.
        if !self.not_all.iter().all(|&id| is_taken(picks, id)) {
            let is_safe = |take, ban| self.can_spare_one(&[picks, &[Pick { take, ban }]].concat());
            legal.takes.retain(|&take| is_safe(Some(take), None));
            legal.bans.retain(|&id| is_safe(None, Some(id)));
        }
        Some(legal)
    }

    /// Leaving `not_all` aside.
    pub fn legal_in_format(&self, picks: &[Pick]) -> Option<Legal> {
        let player = *self.turns.get(picks.len())?;
        let is_free = |take: &Take| picks.iter().all(|pick| pick.take != Some(*take));
        let open = self.open_groups(picks);
        let (kinds, bans_with) = (self.kinds_at(picks.len()), self.format.bans_with);
        if kinds.is_empty() {
            return Some(Legal { player, takes: Vec::new(), bans: open.concat(), bans_with });
        }
        let own = picks.iter().zip(&self.turns).filter(|(_, by)| **by == player);
        let held: Vec<PickKind> = own.filter_map(|(pick, _)| Some(pick.take?.kind())).collect();
        let is_open = |take: &Take| match take {
            Take::Faction(id) => open.iter().any(|group| group.contains(id)),
            _ => is_free(take),
        };
        let wanted = kinds.iter().filter(|kind| !held.contains(kind));
        let takes: Vec<Take> =
            wanted.flat_map(|&kind| self.offered(kind)).filter(is_open).collect();
        let can_ban = takes.iter().any(|take| bans_with.contains(&take.kind()));
        let bans = open.into_iter().filter(|group| can_ban && group.len() > 1).flatten().collect();
        Some(Legal { player, takes, bans, bans_with })
    }
}

impl Legal {
    pub fn of_kind(&self, kind: PickKind) -> impl Iterator<Item = Take> {
        self.takes.iter().copied().filter(move |take| take.kind() == kind)
    }

    /// Only the factions on offer, or picks that were recorded against `not_all`, lead here.
    pub fn is_stuck(&self) -> bool {
        self.takes.is_empty() && self.bans.is_empty()
    }

    pub fn needs_ban(&self, take: Option<Take>) -> bool {
        !self.bans.is_empty() && take.is_none_or(|take| self.bans_with.contains(&take.kind()))
    }

    pub fn allows_take(&self, take: Option<Take>) -> bool {
        take.map_or(self.takes.is_empty() && !self.is_stuck(), |take| self.takes.contains(&take))
    }

    pub fn allows(&self, pick: Pick) -> bool {
        let needs_ban = self.needs_ban(pick.take);
        self.allows_take(pick.take)
            && pick.ban.map_or(!needs_ban, |id| needs_ban && self.bans.contains(&id))
    }
}
