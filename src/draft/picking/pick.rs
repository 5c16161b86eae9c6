//! One turn's move.

use crate::catalog::factions::{FactionId, Factions};
use crate::content::draft_file::WrittenPick;
use crate::content::yaml::scalar;
use crate::diagnostic::Diagnostic;
use crate::draft::formats::PickKind;

/// Slices, positions and seats count from 0 here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Take {
    Faction(FactionId),
    Slice(usize),
    Position(usize),
    Seat(usize),
}

impl Take {
    pub fn kind(self) -> PickKind {
        match self {
            Self::Faction(_) => PickKind::Faction,
            Self::Slice(_) => PickKind::Slice,
            Self::Position(_) => PickKind::Position,
            Self::Seat(_) => PickKind::Seat,
        }
    }

    /// As a file has it: a faction's name, or a number from 1.
    pub fn written(self, factions: &Factions) -> String {
        match self {
            Self::Faction(id) => factions.name(id).to_owned(),
            Self::Slice(index) | Self::Position(index) | Self::Seat(index) => {
                index.wrapping_add(1).to_string()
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
            written.seat.map(|number| Take::Seat(number.wrapping_sub(1))),
        ];
        let mut takes = takes.into_iter().flatten();
        match (takes.next(), takes.next()) {
            (take, None) => Ok(Self { take, ban: written.ban }),
            _ => Err(Diagnostic::error(
                "a pick takes one faction, slice, position or seat, not several",
            )
            .hint("write each turn as a pick of its own")),
        }
    }

    pub fn to_yaml(self, player: &str, factions: &Factions) -> String {
        let take = self.take.map(|take| match take {
            Take::Faction(id) => format!(", faction: {}", scalar(factions.name(id))),
            _ => format!(", {}: {}", take.kind(), take.written(factions)),
        });
        let ban = self.ban.map(|id| format!(", ban: {}", scalar(factions.name(id))));
        let (take, ban) = (take.unwrap_or_default(), ban.unwrap_or_default());
        format!("{{player: {}{take}{ban}}}", scalar(player))
    }
}

pub fn is_taken(picks: &[Pick], id: FactionId) -> bool {
    picks.iter().any(|pick| pick.take == Some(Take::Faction(id)))
}
