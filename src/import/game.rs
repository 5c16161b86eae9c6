//! A game as a tracker has it.

use std::cell::Cell;

use jiff::civil::Date;

use crate::catalog::factions::FactionId;
use crate::catalog::strategy::StrategyCard;
use crate::diagnostic::Diagnostic;
use crate::model::config::Config;
use crate::model::game::Game;
use crate::model::stated::Mode;
use crate::model::story::Scoring;
use crate::model::values;
use crate::text::group_key;

/// Its name is in each `imported:` line, so it cannot change.
#[derive(Clone, Copy, PartialEq, strum::Display)]
pub enum Tracker {
    #[strum(to_string = "TI Assistant")]
    Assistant,
    #[strum(to_string = "BG Stats")]
    BgStats,
    BoardGameGeek,
    #[strum(to_string = "AsyncTI4")]
    Async,
}

impl Tracker {
    pub fn is_source_of(self, game: &Game) -> bool {
        game.facts.imported.as_ref().is_some_and(|origin| origin.starts_with(&self.to_string()))
    }

    /// Where people log their own plays, each who was there may log the same game.
    pub fn has_one_id_for_a_game(self) -> bool {
        !matches!(self, Self::BgStats | Self::BoardGameGeek)
    }
}

pub struct ImportedGame {
    pub tracker: Tracker,
    /// The same in every export of this game.
    pub id: String,
    /// Its number on BoardGameGeek, if it was posted there from another tracker.
    pub posted_as: Option<u64>,
    pub date: Date,
    pub mode: Mode,
    pub goal: u8,
    pub minutes: Option<u32>,
    pub title: Option<String>,
    pub rounds: Option<usize>,
    pub is_rated: bool,
    /// As the tracker has them.
    pub tags: Vec<String>,
    pub notes: String,
    pub map: Option<String>,
    pub players: Vec<ImportedPlayer>,
}

impl ImportedGame {
    /// Its `imported:` line.
    pub fn origin(&self) -> String {
        let posted = self.posted_as.map(|id| format!(", {} {id}", Tracker::BoardGameGeek));
        format!("{} {}{}", self.tracker, self.id, posted.unwrap_or_default())
    }
}

/// Each tracker's name for a game, from its `imported:` line.
pub fn origins(line: &str) -> impl Iterator<Item = &str> {
    line.split(", ")
}

#[derive(Default)]
pub struct ImportedPlayer {
    pub name: String,
    /// The tracker has no name for them, so theirs is made up.
    pub is_guest: bool,
    pub discord_id: Option<u64>,
    pub faction: Option<FactionId>,
    pub place: u8,
    /// Tells apart teams that share a place.
    pub team: u8,
    pub points: Option<u8>,
    /// In speaker order, from 1. It may be known for the speaker alone.
    pub turn: Option<usize>,
    /// After each round.
    pub scores: Vec<i32>,
    pub scorings: Option<Vec<Scoring>>,
    /// Some of their points are not among the scorings.
    pub has_gaps: bool,
    pub cards: Vec<Vec<StrategyCard>>,
}

/// What `--name` says: for a faction or a name in the export, the player's name on the site.
pub struct Names(Vec<(String, String, Cell<bool>)>);

impl Names {
    pub fn new(pairs: Vec<(String, String)>) -> Self {
        Self(pairs.into_iter().map(|(from, to)| (from, to, Cell::new(false))).collect())
    }

    /// Those that have stood for nobody so far.
    pub fn unused(&self) -> impl Iterator<Item = &str> {
        self.0.iter().filter(|(.., is_used)| !is_used.get()).map(|(from, ..)| from.as_str())
    }

    /// The names on the site.
    pub fn given(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(_, to, _)| to.as_str())
    }

    pub fn for_name(&self, own: &str) -> Option<&str> {
        self.find(|from| group_key(from) == group_key(own))
    }

    /// None if neither the export nor `--name` has one.
    pub fn of(
        &self,
        own: Option<&str>,
        faction: Option<FactionId>,
        config: &Config,
    ) -> Option<Result<String, Diagnostic>> {
        let own = own.filter(|name| !name.trim().is_empty());
        let by_faction =
            || self.find(|from| faction.is_some() && config.factions.find(from) == faction);
        own.and_then(|own| self.for_name(own)).or_else(by_faction).or(own).map(values::player)
    }

    fn find(&self, is_it: impl Fn(&str) -> bool) -> Option<&str> {
        let (_, to, is_used) = self.0.iter().find(|(from, ..)| is_it(from))?;
        is_used.set(true);
        Some(to)
    }
}
