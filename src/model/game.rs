//! A game that has been checked, and those who play.

use jiff::civil::Date;

use super::date::GameDate;
use super::galaxy::Galaxy;
use super::stated::{GameFacts, Mode};
use super::story::Story;
use crate::catalog::factions::FactionId;
use crate::diagnostic::Span;
use crate::format::DAY_MINUTES;
use crate::id::id_type;
use crate::text::join;

id_type!(
    /// In order of first appearance.
    PlayerId => Player
);
id_type!(
    /// In the order that games are rated.
    GameId => Game
);

id_type!(
    /// Among the tags, or among the events, in order of first appearance.
    GroupId => Group
);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grouping {
    Tag,
    Event,
}

/// The games that have one tag, or are in one event.
#[derive(Debug)]
pub struct Group {
    pub name: String,
    pub slug: String,
    /// Oldest first.
    pub games: Vec<GameId>,
    /// Where it is first named.
    pub span: Span,
}

#[derive(Debug)]
pub struct Player {
    pub name: String,
    pub slug: String,
    pub colour: String,
    pub is_retired: bool,
    /// Rated like anybody, but in no standings or list.
    pub is_guest: bool,
    /// Where the name first appears.
    pub span: Span,
}

#[derive(Clone, Copy, Debug)]
pub struct Seat {
    pub player: PlayerId,
    /// Whom they score for in an event: another player, if they are a substitute.
    pub entrant: PlayerId,
    pub faction: Option<FactionId>,
    pub place: u8,
    /// Its index among the game's `sides`.
    pub side: u8,
    pub points: Option<u8>,
    /// In speaker order, from 1, if the game itself says.
    pub turn: Option<u8>,
    /// Where in the game's file its row starts, in bytes.
    pub offset: u32,
}

/// The folders under `games/` that lead to a game.
#[derive(Debug)]
pub struct Address {
    /// Its own page: `2025-03-15--3f9a2c`. This is the only one that the site links to.
    pub slug: String,
    /// Shared by the games of one day: `2025-03-15`.
    pub day: String,
    /// The day, numbered in file order: `2025-03-15-2`. Links by it lead to the game.
    pub label: String,
    /// What its slug would be without a rematch on the same day, and without `entered:`.
    pub shared_slug: Option<String>,
    /// Of its result as it is written. A correction names it, to notice a later change.
    pub checksum: String,
    /// The games that it takes the place of, each the correction of the one before.
    pub replaced: Vec<ReplacedGame>,
}

#[derive(Debug)]
pub struct ReplacedGame {
    pub slug: String,
    pub shared_slug: Option<String>,
    pub day: String,
    pub span: Span,
}

impl ReplacedGame {
    /// Those under `games/` that led to it.
    pub fn folders(&self) -> impl Iterator<Item = &String> {
        [&self.slug, &self.day].into_iter().chain(&self.shared_slug)
    }
}

impl Address {
    /// Every slug that it has had, oldest first.
    pub fn slugs(&self) -> impl Iterator<Item = &str> {
        self.replaced.iter().map(|game| &*game.slug).chain([&*self.slug])
    }
}

/// A game that a correction has taken off the site.
#[derive(Debug)]
pub struct WithdrawnGame {
    /// Of that correction, as is `span`.
    pub address: Address,
    pub span: Span,
    pub date: Option<GameDate>,
    pub facts: Box<GameFacts>,
}

#[derive(Debug)]
pub struct Game {
    pub address: Address,
    pub span: Span,
    pub date: Option<GameDate>,
    pub mode: Mode,
    pub goal: u8,
    pub minutes: Option<u32>,
    pub speaker: Option<PlayerId>,
    pub map: Option<Galaxy>,
    /// An unrated game is shown, but is in no standings, record or rating.
    pub is_rated: bool,
    pub tags: Vec<GroupId>,
    pub event: Option<GroupId>,
    /// As they were stated, for those that need no working out.
    pub facts: Box<GameFacts>,
    /// By place, then side, then points descending, then name.
    pub seats: Vec<Seat>,
    /// One for each seat, or none at all.
    pub stories: Vec<Story>,
}

impl GameId {
    /// There may be no such game yet.
    pub fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

impl Game {
    pub fn day(&self) -> Option<Date> {
        self.date.map(|date| date.day)
    }

    pub fn title(&self) -> Option<&str> {
        self.facts.title.as_ref().map(|title| title.as_str())
    }

    pub fn rounds(&self) -> Option<u8> {
        self.facts.rounds.as_deref().copied()
    }

    /// A game of a day or more was not played at one sitting, and says nothing of how long those take.
    pub fn table_minutes(&self) -> Option<u32> {
        self.minutes.filter(|&minutes| minutes < DAY_MINUTES)
    }

    /// As they were written.
    pub fn tag_list(&self) -> Option<String> {
        (!self.tags.is_empty())
            .then(|| join(self.facts.tags.iter().flat_map(|tags| tags.iter()), ", "))
    }

    pub fn told_seats(&self) -> impl Iterator<Item = (&Seat, &Story)> + Clone {
        self.seats.iter().zip(&self.stories)
    }

    /// As many as it states or its story speaks of.
    pub fn told_rounds(&self) -> usize {
        self.stories
            .iter()
            .map(Story::rounds)
            .max()
            .unwrap_or(0)
            .max(self.rounds().unwrap_or(0).into())
    }

    /// Empty unless the game itself says.
    pub fn speaker_order(&self) -> Vec<PlayerId> {
        let seat = |turn| self.seats.iter().find(|seat| seat.turn == Some(turn));
        (1..).map_while(seat).map(|seat| seat.player).collect()
    }

    /// Teams, or single players. Those who tie in a free-for-all are still apart.
    pub fn sides(&self) -> impl Iterator<Item = &[Seat]> {
        self.seats.chunk_by(|a, b| a.side == b.side)
    }

    pub fn winners(&self) -> &[Seat] {
        self.sides().next().unwrap_or_default()
    }

    pub fn seat_of(&self, player: PlayerId) -> Option<&Seat> {
        self.seats.iter().find(|seat| seat.player == player)
    }
}
