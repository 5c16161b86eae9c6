//! A game as its source states it. Every reader produces these, through the table of fields.

use jiff::Timestamp;

use super::date::WrittenDate;
use super::time::TimeOfDay;
use crate::catalog::factions::FactionId;
use crate::diagnostic::{Spanned, Warning};
use crate::text::join;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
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

/// Rows that repeat it must agree.
type One<T> = Option<Spanned<T>>;
type Many<T> = Vec<Spanned<T>>;

#[derive(Clone, Debug, PartialEq)]
pub struct Substitute {
    pub player: String,
    pub absentee: String,
}

#[derive(Debug, Default)]
pub struct GameFacts {
    /// A table's own id for it.
    pub game: Many<String>,
    pub date: One<WrittenDate>,
    pub start_date: One<WrittenDate>,
    pub title: One<String>,
    pub mode: One<Mode>,
    pub goal: One<u8>,
    /// These three are all in minutes.
    pub duration: One<u32>,
    pub hours: One<u32>,
    pub minutes: One<u32>,
    pub rounds: One<u8>,
    /// Whether it is finished.
    pub status: One<bool>,
    pub winner: Many<Mention>,
    pub speaker: Many<Mention>,
    pub draft: Many<String>,
    pub map: Many<String>,
    /// A paragraph each.
    pub notes: Many<String>,
    pub tags: Many<Vec<String>>,
    pub rated: One<bool>,
    /// Whether losers may share a place, whatever the site's setting.
    pub ties: One<bool>,
    /// Names, in speaker order.
    pub seats: One<String>,
    pub event: One<String>,
    pub stage: One<String>,
    /// These three tell how it was won, each about one player.
    pub scores: Many<Mention>,
    pub objectives: Many<Mention>,
    pub cards: Many<Mention>,
    pub photo: Many<String>,
    /// The tracker that it came from, and that tracker's id for it.
    pub imported: One<String>,
    pub allow: Many<Vec<Warning>>,
    /// Each lists the members of one team, or of several.
    pub teams: Many<String>,
    /// When a form wrote it. This orders the games of one day.
    pub entered: One<Timestamp>,
    /// The address of the game that it corrects, and that game's checksum at the time.
    pub replaces: One<String>,
    pub checksum: One<String>,
    /// Nothing takes the place of the game that it replaces.
    pub withdrawn: One<bool>,
    /// Those of its draft, as a link has them.
    pub picks: One<String>,
    /// A player's name, and their id on Discord. It is never published.
    pub discord: Many<(String, u64)>,
    pub time: One<TimeOfDay>,
    pub r#where: One<String>,
    /// Those who are to play, in seat order.
    pub players: One<Vec<String>>,
    /// Which one of its round.
    pub table: One<String>,
    pub substitute: Many<Substitute>,
    /// Each lists players whom an event's seating keeps from meeting.
    pub apart: Many<Vec<String>>,
}

impl GameFacts {
    pub fn is_withdrawn(&self) -> bool {
        self.withdrawn.as_deref() == Some(&true)
    }

    /// Whom this player scores for in the event.
    pub fn entrant<'a>(&'a self, player: &'a str) -> &'a str {
        let line = self.substitute.iter().find(|line| line.player == player);
        line.map_or(player, |line| &line.value.absentee)
    }

    pub fn notes(&self) -> Option<String> {
        let paragraphs = self.notes.iter().map(|paragraph| &paragraph.value);
        (!self.notes.is_empty()).then(|| join(paragraphs, "\n\n"))
    }

    pub fn accepted_warnings(&self) -> impl Iterator<Item = Warning> {
        self.allow.iter().flat_map(|line| line.iter().copied())
    }
}

#[derive(Debug, Default)]
pub struct SeatFacts {
    pub place: Option<Finish>,
    /// May be the place or the seat, so it is believed only where it agrees with the points.
    pub position: Option<Finish>,
    pub player: Option<String>,
    pub points: Option<u8>,
    pub faction: Option<FactionId>,
    pub team: Option<String>,
    /// In speaker order. Some tables count from 0.
    pub seat: Option<u8>,
    /// The name of a teammate.
    pub partner: Option<String>,
}

impl SeatFacts {
    pub fn name(&self) -> &str {
        self.player.as_deref().unwrap_or_default()
    }

    pub fn finish(&self) -> Option<Finish> {
        self.place.or(self.position)
    }

    pub fn stated_place(&self) -> Option<u8> {
        if let Some(Finish::Place(place)) = self.finish() { Some(place) } else { None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    Place(u8),
    /// Known only not to have won.
    Lost,
}

/// Points at somebody: by a name, or by a tick in their row.
#[derive(Debug)]
pub struct Mention {
    pub text: String,
    pub beside: Option<String>,
}
