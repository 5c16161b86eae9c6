//! Players and factions, which are rated and shown in the same way.

use super::game::{Game, PlayerId, Seat};
use crate::catalog::factions::FactionId;

/// All the players, or all the factions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Roster {
    Players,
    Factions,
}

impl Roster {
    pub fn member(self, index: usize) -> Competitor {
        match self {
            Self::Players => Competitor::Player(PlayerId(index)),
            Self::Factions => Competitor::Faction(FactionId(index)),
        }
    }

    /// None for an unknown faction.
    pub fn member_in(self, seat: &Seat) -> Option<Competitor> {
        match self {
            Self::Players => Some(seat.player.into()),
            Self::Factions => seat.faction.map(Competitor::from),
        }
    }

    pub fn other(self) -> Self {
        match self {
            Self::Players => Self::Factions,
            Self::Factions => Self::Players,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Competitor {
    Player(PlayerId),
    Faction(FactionId),
}

impl Competitor {
    pub fn roster(self) -> Roster {
        match self {
            Self::Player(_) => Roster::Players,
            Self::Faction(_) => Roster::Factions,
        }
    }

    /// Within its roster.
    pub fn index(self) -> usize {
        match self {
            Self::Player(PlayerId(index)) | Self::Faction(FactionId(index)) => index,
        }
    }

    pub fn player(self) -> Option<PlayerId> {
        if let Self::Player(id) = self { Some(id) } else { None }
    }

    pub fn faction(self) -> Option<FactionId> {
        if let Self::Faction(id) = self { Some(id) } else { None }
    }

    pub fn seats(self, game: &Game) -> impl Iterator<Item = &Seat> {
        game.seats.iter().filter(move |seat| self.roster().member_in(seat) == Some(self))
    }
}

impl From<PlayerId> for Competitor {
    fn from(id: PlayerId) -> Self {
        Self::Player(id)
    }
}

impl From<FactionId> for Competitor {
    fn from(id: FactionId) -> Self {
        Self::Faction(id)
    }
}
