//! The table of pages. A row puts its pages on the site, in a menu, in search and in the sitemap.

use super::list::PageList;
use super::sections;
use crate::model::competitor::Roster;
use crate::model::game::Grouping;
use crate::site::routes::{NOT_FOUND, Topic};
use crate::site::views::{self, View};
use crate::site::{Site, urls};

/// A folder of the site. One with no page at its top is in no menu, and search does not find it.
pub struct Section {
    pub folder: &'static str,
    pub title: &'static str,
    /// What else people search for it by.
    pub also: &'static [&'static str],
    pub menu: Menu,
    pub pages: fn(&Site, &mut PageList),
}

pub enum Menu {
    None,
    Main,
    /// The row of tabs under Stats.
    Stats,
    /// The same, with a title that depends on the site.
    StatsAs(fn(&Site) -> &'static str),
}

/// In the order of the menus.
pub static SECTIONS: &[Section] = &[
    Section {
        folder: "",
        title: "Home",
        also: &[],
        menu: Menu::None,
        pages: |site, pages| {
            pages.add(urls::INDEX.into(), Topic::Home, |site, _| views::home::view(site));
            if !site.has_static_file(NOT_FOUND) {
                pages.add(NOT_FOUND.into(), Topic::NotFound, |_, _| {
                    View::plain("404.html", "Page not found", "There is no page at this address.")
                });
            }
        },
    },
    Section {
        folder: "players",
        title: "Players",
        also: &["Standings", "Leaderboard", "Rankings"],
        menu: Menu::Main,
        pages: |site, pages| sections::roster(site, pages, Roster::Players),
    },
    Section {
        folder: "factions",
        title: "Factions",
        also: &[],
        menu: Menu::Main,
        pages: |site, pages| sections::roster(site, pages, Roster::Factions),
    },
    Section {
        folder: "games",
        title: "Games",
        also: &["Results"],
        menu: Menu::Main,
        pages: sections::games,
    },
    Section {
        folder: "events",
        title: "Events",
        also: &["Tournaments", "Leagues"],
        menu: Menu::Main,
        pages: sections::events,
    },
    Section {
        folder: "plans",
        title: "Plans",
        also: &[],
        menu: Menu::None,
        pages: sections::plans,
    },
    Section {
        folder: "drafts",
        title: "Drafts",
        also: &[],
        menu: Menu::Main,
        pages: sections::drafts,
    },
    Section {
        folder: "records",
        title: "Records",
        also: &["Stats", "Statistics", "Activity", "Game length"],
        menu: Menu::Stats,
        pages: |site, pages| {
            pages.top_if(!site.project.league.games.is_empty(), views::records::view)
        },
    },
    Section {
        folder: "head-to-head",
        title: "Head to head",
        also: &["Rivalries"],
        menu: Menu::Stats,
        pages: |site, pages| {
            pages.top_if(!site.stats.players.standings.order.is_empty(), views::head_to_head::view)
        },
    },
    Section {
        folder: "scoring",
        title: "Scoring",
        also: &["How games are won", "Objectives", "Comebacks", "Strategy cards"],
        menu: Menu::Stats,
        pages: |site, pages| pages.top_if(site.story_stats.games > 0, views::scoring::view),
    },
    Section {
        folder: "seasons",
        title: "Seasons",
        also: &["Champions"],
        menu: Menu::Stats,
        pages: sections::seasons,
    },
    Section {
        folder: "tags",
        title: "Tags",
        also: &[],
        menu: Menu::Stats,
        pages: |site, pages| sections::groups(site, pages, Grouping::Tag),
    },
    Section {
        folder: "draft-stats",
        title: "Drafting",
        also: &["Draft statistics", "Picks and bans", "Seats"],
        menu: Menu::StatsAs(views::draft_stats::title),
        pages: |site, pages| {
            let stats = &site.draft_stats;
            pages.top_if(stats.finished + stats.seated_games > 0, views::draft_stats::view)
        },
    },
    Section {
        folder: "method",
        title: "Method",
        also: &["How the figures work", "Skill", "Rating", "Elo"],
        menu: Menu::Stats,
        pages: |_, pages| pages.top(views::method::view),
    },
    Section {
        folder: "pages",
        title: "Pages",
        also: &[],
        menu: Menu::None,
        pages: sections::articles,
    },
    Section {
        folder: "search",
        title: "Search",
        also: &[],
        menu: Menu::None,
        pages: |_, pages| {
            pages.top(|_| {
                View::plain("search.html", "Search", "Find a player, faction, game or draft.")
            })
        },
    },
    Section {
        folder: urls::ADD_GAME,
        title: "Add a game",
        also: &["New game", "Record a result"],
        menu: Menu::None,
        pages: |site, pages| {
            let view =
                |_: &Site| View::plain("add-game.html", "Add a game", "Record a game's result.");
            pages.top_if(site.has_forms(), view)
        },
    },
    Section {
        folder: urls::ADD_PLAN,
        title: "Plan a game",
        also: &["Next game", "Calendar"],
        menu: Menu::None,
        pages: |site, pages| {
            let view =
                |_: &Site| View::plain("add-plan.html", "Plan a game", "Say when and where.");
            let is_free = !site.has_static_file(&urls::index_of("add", "plan"));
            pages.top_if(site.has_forms() && is_free, view)
        },
    },
    Section {
        folder: urls::ADD_DRAFT,
        title: "Start a draft",
        also: &["New draft"],
        menu: Menu::None,
        pages: |site, pages| {
            let view = |_: &Site| {
                View::plain("add-draft.html", "Start a draft", "Choose players and a format.")
            };
            pages.top_if(site.has_forms(), view)
        },
    },
];
