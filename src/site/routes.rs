//! What a file of the site can be.

use crate::catalog::factions::FactionId;
use crate::draft::DraftId;
use crate::model::competitor::{Competitor, Roster};
use crate::model::config::RankBy;
use crate::model::game::{GameId, GroupId, Grouping, PlayerId};

/// Page numbers count from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Page {
    Home,
    Roster(Roster, usize),
    Profile(Competitor),
    /// The older games of a profile.
    History(Competitor, usize),
    Games(usize),
    Game(GameId),
    /// The games that share an address, by its index in `Site::days`.
    Day(usize, usize),
    Drafts(usize),
    Draft(DraftId),
    Seasons,
    Season(usize, usize),
    /// One player's season.
    Review(usize, PlayerId),
    /// The list of tags, or of events.
    Groups(Grouping, usize),
    Group(Grouping, GroupId, usize),
    Records,
    HeadToHead,
    Scoring,
    DraftStats,
    Method,
    Search,
    AddGame,
    AddDraft,
    Articles(usize),
    Article(usize),
    NotFound,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Page(Page),
    /// The same page at a second address, which nothing links to.
    Copy(Page),
    /// An old address, which sends its reader on.
    ToDay(usize),
    ToProfile(Competitor),
    DraftMap(DraftId),
    DraftCsv(DraftId),
    /// One numbered part of the repairs that an open draft can end with.
    Endings(DraftId, usize),
    MapStyle,
    Mark(FactionId),
    Feed,
    /// The whole sitemap or its index, or one numbered part of it.
    Sitemap(Option<usize>),
    Robots,
    StatsJson,
    ResultsCsv,
    NameIndex,
    GameIndex,
    FormData,
    GameCards(usize),
    /// One numbered part of the lines that a plot can show.
    Lines(Roster, RankBy, usize),
    ThemeFile(usize),
    StaticFile(usize),
    /// One of a game's, by its number.
    Photo(GameId, usize),
    Portrait(PlayerId),
    /// The picture that a chat shows with a link to this page.
    Preview(Subject),
}

impl Target {
    pub fn needs_template(self) -> bool {
        use Target::*;
        matches!(
            self,
            Page(_)
                | Copy(_)
                | ToDay(_)
                | ToProfile(_)
                | Feed
                | Sitemap(_)
                | Robots
                | GameCards(_)
                | Preview(_)
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Subject {
    Standings,
    Game(GameId),
    Draft(DraftId),
}

pub struct Route {
    pub path: String,
    pub target: Target,
}

pub const NOT_FOUND: &str = "404.html";

/// `static/` is the site's root. A picture in `pages/` or `players/` stays there.
pub fn static_path(relative: &str) -> &str {
    relative.strip_prefix("static/").unwrap_or(relative)
}
