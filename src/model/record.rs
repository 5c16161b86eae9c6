//! A game on its way in: as a reader found it, and then with its places worked out.

use super::date::{GameDate, WrittenDate};
use super::fields::Field;
use super::stated::{GameFacts, Mode, SeatFacts};
use super::story::Story;
use crate::catalog::factions::FactionId;
use crate::diagnostic::{Diagnostic, Span, Spanned, Warning};
use crate::limits;
use crate::text::quote;

/// What a reader gives for one file or sheet.
#[derive(Default)]
pub struct StatedFile {
    /// In the order that they are written.
    pub games: Vec<StatedGame>,
    /// Dates of no game, which may still show whether the file puts the day or the month first.
    pub other_dates: Vec<WrittenDate>,
}

pub struct StatedGame {
    /// Its header, or its first row.
    pub span: Span,
    pub facts: Box<GameFacts>,
    pub seats: Vec<Spanned<SeatFacts>>,
    /// The fields that its source has room for, so that leaving one empty says something.
    pub columns: Vec<Field>,
    /// Its `key:` lines that have no value.
    pub emptied: Vec<Field>,
    /// A part could not be read. Checks of the whole game would only repeat that error.
    pub is_incomplete: bool,
    pub is_from_table: bool,
    /// Whether its id says when it was played, if it has no date.
    pub is_ordered_by_id: bool,
    /// All its lines, if it is only planned.
    pub planned: Option<Span>,
}

impl StatedGame {
    pub fn new(span: Span) -> Self {
        let (facts, seats, columns, emptied) = Default::default();
        Self {
            span,
            facts,
            seats,
            columns,
            emptied,
            is_incomplete: false,
            is_from_table: false,
            is_ordered_by_id: true,
            planned: None,
        }
    }

    /// How messages call it.
    pub fn name(&self) -> String {
        match (self.facts.game.first(), &self.facts.date) {
            (Some(id), _) => format!("game {}", quote(id)),
            (_, Some(date)) => format!("the game of {}", quote(date.span.text())),
            _ => "this game".into(),
        }
    }

    /// A fault in an extra field, as grave as its source makes it.
    pub fn about_extra(&self, problem: Diagnostic) -> Diagnostic {
        if self.is_from_table {
            problem.into_warning(Warning::UnreadValue, "this value is left out")
        } else {
            problem
        }
    }

    pub fn has_column(&self, field: Field) -> bool {
        self.columns.contains(&field)
    }
}

/// Every player has a place. `league` checks it against the rules of the game.
#[derive(Debug)]
pub struct GameRecord {
    pub span: Span,
    pub facts: Box<GameFacts>,
    pub date: Option<GameDate>,
    pub mode: Mode,
    pub goal: u8,
    pub minutes: Option<u32>,
    pub speaker: Option<Spanned<String>>,
    pub results: Vec<ResultRecord>,
    /// Places were worked out from points, here or by an import, so losers may share one.
    pub has_derived_places: bool,
    pub is_ordered_by_id: bool,
    pub is_incomplete: bool,
    /// What a correction takes away from the game that it replaces.
    pub emptied: Vec<Field>,
    /// All its lines, if it is only planned. It then has no results.
    pub planned: Option<Span>,
    /// The address of the plan that this result says that it replaces.
    pub result_of: Option<Spanned<String>>,
}

/// How a plan's address starts. A game's starts with its date.
pub const PLAN_PREFIX: &str = "plan--";

impl GameRecord {
    /// A table's own id for it.
    pub fn id(&self) -> Option<&str> {
        self.facts.game.first().map(|id| id.as_str())
    }
}

#[derive(Debug)]
pub struct ResultRecord {
    pub span: Span,
    pub place: u8,
    /// Tells apart teams that share a place.
    pub team: u8,
    pub player: String,
    pub points: Option<u8>,
    pub faction: Option<FactionId>,
    /// In speaker order, from 1.
    pub turn: Option<u8>,
    /// Every player of a game has one, or none has.
    pub story: Option<Box<Story>>,
}

pub fn too_many_games(span: &Span) -> Diagnostic {
    Diagnostic::error(format!("the site is over the limit of {} games", limits::GAMES))
        .at(span)
        .hint("split the league into several sites")
}
