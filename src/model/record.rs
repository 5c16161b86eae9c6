//! A game as a file states it. Every games format produces these, and `league` checks them.

use jiff::civil::Date;

use super::game::Mode;
use crate::catalog::factions::FactionId;
use crate::diagnostic::{Diagnostic, Span, Spanned};
use crate::limits;

#[derive(Debug)]
pub struct GameRecord {
    /// Its header, or its first row.
    pub span: Span,
    /// A table's own id for it.
    pub id: Option<String>,
    pub date: Option<Date>,
    pub mode: Mode,
    pub goal: u8,
    pub minutes: Option<u32>,
    pub details: Details,
    pub results: Vec<ResultRecord>,
    /// Places were worked out from points, so losers may share one.
    pub has_derived_places: bool,
    /// A row could not be read. Checks of the whole game would only repeat that error.
    pub is_incomplete: bool,
}

impl GameRecord {
    pub fn new(span: Span, goal: u8) -> Self {
        Self {
            span,
            id: None,
            date: None,
            mode: Mode::FreeForAll,
            goal,
            minutes: None,
            details: Details::default(),
            results: Vec::new(),
            has_derived_places: false,
            is_incomplete: false,
        }
    }
}

#[derive(Debug, Default)]
pub struct Details {
    pub title: Option<String>,
    pub rounds: Option<u8>,
    pub speaker: Option<Spanned<String>>,
    pub draft: Option<Spanned<String>>,
    pub map: Option<Spanned<String>>,
    pub notes: Option<String>,
}

#[derive(Debug)]
pub struct ResultRecord {
    pub span: Span,
    pub place: u8,
    pub player: String,
    pub points: Option<u8>,
    pub faction: Option<FactionId>,
}

pub fn too_many_games(span: &Span) -> Diagnostic {
    Diagnostic::error(format!("the site is over the limit of {} games", limits::GAMES))
        .at(span)
        .hint("split the league into several sites")
}
