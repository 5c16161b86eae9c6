//! What BG Stats and BoardGameGeek have in common: a list of plays, of any games.

use jiff::civil::Date;

use crate::import::game::Tracker;
use crate::text::fold;

/// BoardGameGeek's numbers.
pub const FOURTH_EDITION: u64 = 233_078;
const PROPHECY_OF_KINGS: u64 = 315_895;

pub struct PlayLog {
    pub tracker: Tracker,
    /// Those of the fourth edition, oldest first.
    pub plays: Vec<Play>,
    /// The game's name for each of the other plays.
    pub other_games: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum LoggedUnder {
    BaseGame,
    Expansion,
}

impl LoggedUnder {
    /// None for another game. An expansion's name starts with its game's, so later ones are found too.
    pub fn of(number: Option<u64>, name: &str) -> Option<Self> {
        let name = fold(name).replace("4th", "fourth");
        match (number, name.strip_prefix("twilightimperiumfourthedition")) {
            (Some(FOURTH_EDITION), _) | (_, Some("")) => Some(Self::BaseGame),
            (Some(PROPHECY_OF_KINGS), _) | (_, Some(_)) => Some(Self::Expansion),
            _ => None,
        }
    }
}

pub struct Play {
    pub id: String,
    pub posted_as: Option<u64>,
    pub logged_under: LoggedUnder,
    pub date: Option<Date>,
    /// How many plays this one entry stands for.
    pub quantity: u32,
    pub is_finished: bool,
    pub is_rated: bool,
    pub has_teams: bool,
    pub minutes: Option<u32>,
    pub rounds: Option<usize>,
    pub tags: Vec<String>,
    pub notes: String,
    pub seats: Vec<LoggedSeat>,
}

#[derive(Default)]
pub struct LoggedSeat {
    /// None for an anonymous player.
    pub name: Option<String>,
    /// The tracker's number for the person, if it has one.
    pub person: Option<u64>,
    /// Text that may name a faction, the surest first.
    pub roles: Vec<String>,
    pub score: Option<String>,
    pub has_won: bool,
    pub has_started: bool,
    /// In the order of play, from 1.
    pub position: Option<usize>,
    pub team: Option<String>,
    pub rank: Option<u8>,
}

impl Play {
    pub fn name(&self) -> String {
        match self.date {
            Some(date) => format!("the play of {date}"),
            None => format!("play {}", self.id),
        }
    }

    /// A game is often logged once for itself, and once more for each expansion that was used.
    pub fn repeats(&self, other: &Self) -> bool {
        let has_no_winner = self.seats.iter().all(|seat| !seat.has_won);
        let is_in_other = |own: &LoggedSeat| {
            let agrees = |seat: &LoggedSeat| has_no_winner || seat.has_won == own.has_won;
            other.seats.iter().any(|seat| seat.name == own.name && agrees(seat))
        };
        self.date == other.date && self.seats.iter().all(is_in_other)
    }
}
