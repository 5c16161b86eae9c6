//! What a file of the site can be.

use crate::catalog::factions::FactionId;
use crate::draft::DraftId;
use crate::league::plans::PlanId;
use crate::model::competitor::{Competitor, Roster};
use crate::model::config::RankBy;
use crate::model::game::{GameId, PlayerId};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Page {
    /// An index into `Site::views`.
    pub view: usize,
    pub topic: Topic,
    pub is_first_of_its_kind: bool,
}

/// What a page is about, for the few that other code must tell apart.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Topic {
    Home,
    Player(PlayerId),
    Game(GameId),
    Draft(DraftId),
    Article(usize),
    NotFound,
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Page(Page),
    /// A game's page at a second address, which nothing links to.
    Copy(GameId),
    /// An old address, which sends its reader on.
    ToDay(usize),
    ToGame(GameId),
    ToProfile(Competitor),
    DraftMap(DraftId),
    DraftCsv(DraftId),
    /// One numbered part of the repairs that an open draft can end with.
    Repairs(DraftId, usize),
    MapStyle,
    Mark(FactionId),
    Feed,
    Calendar(CalendarOf),
    /// The whole sitemap or its index, or one numbered part of it.
    Sitemap(Option<usize>),
    Robots,
    StatsJson,
    ResultsCsv,
    /// Which stamp the data files have now.
    Stamp,
    NameIndex,
    Translations,
    GameIndex,
    FormData,
    /// One numbered part of what the form needs to correct a game.
    GameDetails(usize),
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
                | ToGame(_)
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

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CalendarOf {
    Everybody,
    Player(PlayerId),
    Plan(PlanId),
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
