//! A game that has been checked, and those who play.

use jiff::civil::Date;
use serde::Serialize;

use super::galaxy::Galaxy;
use crate::catalog::factions::FactionId;
use crate::diagnostic::{Span, Spanned};
use crate::id::id_type;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    FreeForAll,
    Teams,
}

impl Mode {
    pub fn name(self) -> &'static str {
        match self {
            Self::FreeForAll => "free-for-all",
            Self::Teams => "teams",
        }
    }
}

id_type!(
    /// In order of first appearance.
    PlayerId => Player
);
id_type!(
    /// In the order that games are rated.
    GameId => Game
);

#[derive(Debug)]
pub struct Player {
    pub name: String,
    pub slug: String,
    pub colour: String,
    /// Where the name first appears.
    pub span: Span,
}

#[derive(Clone, Copy, Debug)]
pub struct Seat {
    pub player: PlayerId,
    pub faction: Option<FactionId>,
    pub place: u8,
    pub points: Option<u8>,
}

#[derive(Debug)]
pub struct Game {
    /// The last part of its address.
    pub slug: String,
    pub span: Span,
    pub date: Option<Date>,
    pub mode: Mode,
    pub goal: u8,
    pub minutes: Option<u32>,
    pub title: Option<String>,
    pub rounds: Option<u8>,
    pub speaker: Option<PlayerId>,
    pub notes: Option<String>,
    pub map: Option<Galaxy>,
    /// Its `draft:` line.
    pub named_draft: Option<Spanned<String>>,
    /// By place, then points descending, then name.
    pub seats: Vec<Seat>,
}

impl Game {
    /// Teams, or single players. Those who tie in a free-for-all are still apart.
    pub fn sides(&self) -> impl Iterator<Item = &[Seat]> {
        self.seats.chunk_by(|a, b| self.mode == Mode::Teams && a.place == b.place)
    }

    pub fn winners(&self) -> &[Seat] {
        self.sides().next().unwrap_or_default()
    }

    pub fn seat_of(&self, player: PlayerId) -> Option<&Seat> {
        self.seats.iter().find(|seat| seat.player == player)
    }
}
