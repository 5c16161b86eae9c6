//! The turn engine of both formats: who is next, and what they may do.
//!
//! The theme's `draft-rules.js` mirrors `Rules::legal` from the data in `Rules`.

use crate::catalog::factions::{FactionId, Factions};
use crate::content::draft_file::WrittenPick;
use crate::content::yaml::scalar;
use crate::diagnostic::Diagnostic;
use crate::model::format::Format;
use crate::text::join;

/// Slices and positions count from 0 here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Take {
    Faction(FactionId),
    Slice(usize),
    Position(usize),
}

impl Take {
    pub fn kind(self) -> &'static str {
        match self {
            Self::Faction(_) => "faction",
            Self::Slice(_) => "slice",
            Self::Position(_) => "position",
        }
    }

    /// "Winnu", "slice 5".
    pub fn describe(self, factions: &Factions) -> String {
        match self {
            Self::Faction(id) => factions.name(id).to_owned(),
            Self::Slice(index) | Self::Position(index) => {
                format!("{} {}", self.kind(), index.wrapping_add(1))
            }
        }
    }
}

/// In a ban round, nothing is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pick {
    pub take: Option<Take>,
    pub ban: Option<FactionId>,
}

impl Pick {
    pub fn from_written(written: &WrittenPick) -> Result<Self, Diagnostic> {
        let takes = [
            written.faction.map(Take::Faction),
            written.slice.map(|number| Take::Slice(number.wrapping_sub(1))),
            written.position.map(|number| Take::Position(number.wrapping_sub(1))),
        ];
        let mut takes = takes.into_iter().flatten();
        match (takes.next(), takes.next()) {
            (take, None) => Ok(Self { take, ban: written.ban }),
            _ => Err(Diagnostic::error("a pick takes one faction, slice or position, not several")
                .hint("write each turn as a pick of its own")),
        }
    }

    /// "Ada took slice 5 and banned Winnu".
    pub fn describe(self, player: &str, factions: &Factions) -> String {
        let took = self.take.map(|take| format!("took {}", take.describe(factions)));
        let banned = self.ban.map(|id| format!("banned {}", factions.name(id)));
        format!("{player} {}", join(took.into_iter().chain(banned), " and "))
    }

    pub fn to_yaml(self, player: &str, factions: &Factions) -> String {
        let take = self.take.map(|take| match take {
            Take::Faction(id) => format!(", faction: {}", scalar(factions.name(id))),
            Take::Slice(index) | Take::Position(index) => {
                format!(", {}: {}", take.kind(), index + 1)
            }
        });
        let ban = self.ban.map(|id| format!(", ban: {}", scalar(factions.name(id))));
        format!(
            "{{player: {}{}{}}}",
            scalar(player),
            take.unwrap_or_default(),
            ban.unwrap_or_default()
        )
    }
}

#[derive(Clone, Debug)]
pub struct Rules {
    pub format: Format,
    /// The players, in the order of the first round.
    pub order: Vec<String>,
    /// Taking a faction closes its group. In Milty each faction is a group of its own.
    pub groups: Vec<Vec<FactionId>>,
    pub slices: usize,
    /// For each turn, an index into `order`.
    pub turns: Vec<usize>,
    /// How many turns at the start are bans alone.
    pub ban_turns: usize,
}

/// What one player has so far.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hand {
    pub faction: Option<FactionId>,
    pub slice: Option<usize>,
    pub position: Option<usize>,
}

#[derive(Debug)]
pub struct Legal {
    pub player: usize,
    pub takes: Vec<Take>,
    /// One of these must go with a slice or a position, or alone when there is nothing to take.
    pub bans: Vec<FactionId>,
}

impl Rules {
    pub fn new(
        format: Format,
        order: Vec<String>,
        groups: Vec<Vec<FactionId>>,
        slices: usize,
        ban_round: bool,
    ) -> Self {
        let players = order.len();
        let is_forward = [true, false, format == Format::Milty];
        let rounds = ban_round.then_some(true).into_iter().chain(is_forward);
        let round = |forward| (0..players).map(move |n| if forward { n } else { players - 1 - n });
        let ban_turns = if ban_round { players } else { 0 };
        Self { format, order, groups, slices, turns: rounds.flat_map(round).collect(), ban_turns }
    }

    pub fn factions(&self) -> impl Iterator<Item = FactionId> {
        self.groups.iter().flatten().copied()
    }

    /// The groups as people see them: Milty has one pool.
    pub fn shown_groups(&self) -> Vec<Vec<FactionId>> {
        match self.format {
            Format::Competitive => self.groups.clone(),
            Format::Milty => vec![self.factions().collect()],
        }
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
                None => {}
            }
        }
        hands
    }

    /// None once the draft is over.
    pub fn legal(&self, picks: &[Pick]) -> Option<Legal> {
        let player = *self.turns.get(picks.len())?;
        let is_free = |take: &Take| picks.iter().all(|pick| pick.take != Some(*take));
        let is_unbanned = |id: &FactionId| picks.iter().all(|pick| pick.ban != Some(*id));
        let open: Vec<Vec<FactionId>> = (self.groups.iter())
            .filter(|group| group.iter().all(|&id| is_free(&Take::Faction(id))))
            .map(|group| group.iter().copied().filter(is_unbanned).collect())
            .collect();
        if picks.len() < self.ban_turns {
            return Some(Legal { player, takes: Vec::new(), bans: open.concat() });
        }
        let own = picks.iter().zip(&self.turns).filter(|(_, by)| **by == player);
        let held: Vec<&str> = own.filter_map(|(pick, _)| Some(pick.take?.kind())).collect();
        let takes: Vec<Take> = (open.iter().flatten().map(|&id| Take::Faction(id)))
            .chain((0..self.slices).map(Take::Slice))
            .chain((0..self.order.len()).map(Take::Position))
            .filter(|take| is_free(take) && !held.contains(&take.kind()))
            .collect();
        let can_ban = takes.iter().any(|take| !matches!(take, Take::Faction(_)));
        let bans = open.into_iter().filter(|group| can_ban && group.len() > 1).flatten().collect();
        Some(Legal { player, takes, bans })
    }
}

impl Legal {
    pub fn needs_ban(&self, take: Option<Take>) -> bool {
        !self.bans.is_empty() && !matches!(take, Some(Take::Faction(_)))
    }

    pub fn allows_take(&self, take: Option<Take>) -> bool {
        take.map_or(self.takes.is_empty(), |take| self.takes.contains(&take))
    }

    pub fn allows(&self, pick: Pick) -> bool {
        let needs_ban = self.needs_ban(pick.take);
        self.allows_take(pick.take)
            && pick.ban.map_or(!needs_ban, |id| needs_ban && self.bans.contains(&id))
    }

    /// Faction names, or numbers from 1, for one kind of take.
    pub fn choices(&self, kind: &str, factions: &Factions) -> Vec<serde_json::Value> {
        let choice = |take: &Take| match *take {
            Take::Faction(id) => factions.name(id).into(),
            Take::Slice(index) | Take::Position(index) => (index + 1).into(),
        };
        self.takes.iter().filter(|take| take.kind() == kind).map(choice).collect()
    }

    /// A line for each kind of move that is open, such as "slices: 1, 4".
    pub fn lines(&self, factions: &Factions) -> Vec<String> {
        let plain = |choice: serde_json::Value| {
            choice.as_str().map_or_else(|| choice.to_string(), str::to_owned)
        };
        let takes = ["faction", "slice", "position"]
            .map(|kind| (kind, join(self.choices(kind, factions).into_iter().map(plain), ", ")));
        let bans = ("ban", join(self.bans.iter().map(|&id| factions.name(id)), ", "));
        let kinds = takes.into_iter().chain([bans]).filter(|(_, choices)| !choices.is_empty());
        kinds.map(|(kind, choices)| format!("{kind}s: {choices}")).collect()
    }
}
