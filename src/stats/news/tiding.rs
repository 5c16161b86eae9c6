//! One thing that a game changed.

use crate::catalog::factions::FactionId;
use crate::model::game::{GroupId, PlayerId};
use crate::stats::records::Feat;

#[derive(Clone, Debug)]
pub enum Tiding {
    Throne {
        player: PlayerId,
        from: Option<PlayerId>,
    },
    Climb {
        players: Vec<PlayerId>,
        from: usize,
        to: usize,
    },
    EventLead {
        event: GroupId,
        player: PlayerId,
        /// None if it was shared.
        from: Option<PlayerId>,
    },
    /// The game's winners have won it, or only this `game` of it.
    Final {
        event: GroupId,
        is_grand: bool,
        game: Option<usize>,
    },
    FirstWin {
        player: PlayerId,
        attempt: usize,
    },
    /// Of anybody in the group.
    FactionsFirstWin {
        player: PlayerId,
        faction: FactionId,
        attempt: usize,
    },
    FirstWinAs {
        player: PlayerId,
        faction: FactionId,
        attempt: usize,
    },
    Streak {
        players: Vec<PlayerId>,
        wins: usize,
        is_record: bool,
    },
    StreakEnded {
        players: Vec<PlayerId>,
        wins: usize,
    },
    /// `games` are those since their last win, with this one.
    DroughtEnded {
        player: PlayerId,
        games: usize,
    },
    NthWin {
        player: PlayerId,
        wins: usize,
    },
    NthGame {
        players: Vec<PlayerId>,
        games: usize,
    },
    GroupsNthGame {
        games: usize,
    },
    Rivalry {
        player: PlayerId,
        other: PlayerId,
        ahead: usize,
        behind: usize,
        deficit: usize,
    },
    Upset {
        chance: f64,
        is_record: bool,
    },
    /// Without a player, it is the game's or its winners'.
    Record {
        feat: Feat,
        player: Option<PlayerId>,
        value: f64,
    },
}

impl Tiding {
    /// Takes in the players of `other`, if it says the same of them, as with teammates.
    pub fn absorb(&mut self, other: &Self) {
        use Tiding::{Climb, Streak, StreakEnded};
        match (self, other) {
            (Streak { players, wins, .. }, Streak { players: more, wins: theirs, .. })
            | (StreakEnded { players, wins }, StreakEnded { players: more, wins: theirs })
                if wins == theirs =>
            {
                players.extend(more);
            }
            (Climb { players, from, to }, Climb { players: more, from: start, to: end })
                if (*from, *to) == (*start, *end) =>
            {
                players.extend(more);
            }
            _ => {}
        }
    }

    /// Its name, and how often it counts as having happened before the group's first game.
    pub fn kind(&self) -> (&'static str, usize) {
        match self {
            Self::FirstWin { .. } => ("first_win", 0),
            Self::Final { .. } => ("final", 0),
            Self::Throne { .. } => ("throne", 1),
            Self::Streak { is_record: true, .. } => ("record_streak", 3),
            Self::Upset { is_record: true, .. } => ("record_upset", 3),
            Self::Record { feat: Feat::HighestRating, .. } => ("record_figure", 5),
            Self::Record { feat: Feat::BiggestGain, .. } => ("record_gain", 9),
            Self::Record { feat: Feat::WidestMargin, .. } => ("record_margin", 6),
            Self::Record { .. } => ("record_length", 7),
            Self::EventLead { .. } => ("event_lead", 4),
            Self::DroughtEnded { .. } => ("drought_ended", 4),
            Self::StreakEnded { .. } => ("streak_ended", 4),
            Self::Upset { .. } => ("upset", 5),
            Self::Streak { .. } => ("streak", 5),
            Self::NthWin { .. } => ("nth_win", 6),
            Self::GroupsNthGame { .. } => ("groups_nth_game", 7),
            Self::FactionsFirstWin { .. } => ("factions_first_win", 7),
            Self::Rivalry { .. } => ("rivalry", 8),
            Self::Climb { .. } => ("climb", 8),
            Self::NthGame { .. } => ("nth_game", 10),
            Self::FirstWinAs { .. } => ("first_win_as", 10),
        }
    }
}
