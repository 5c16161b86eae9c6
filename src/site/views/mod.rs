//! What each template is given. These names are a promise to themes: add, but never rename.

mod articles;
mod charts;
pub mod comparison;
mod draft;
mod draft_stats;
mod drafts;
mod feed;
mod games;
mod groups;
mod habits;
mod head_to_head;
mod home;
mod method;
mod moved;
mod player;
mod preview;
mod profile;
mod records;
mod results;
mod review;
mod roster;
mod scoring;
mod seasons;
mod shared;
mod sitemap;
mod story;

use serde::Serialize;
use tera::Context;

pub use self::drafts::in_order as drafts_in_order;
pub use self::feed::feed;
pub use self::games::cards;
pub use self::moved::{to_day, to_profile};
pub use self::preview::preview;
pub use self::shared::shared;
pub use self::sitemap::sitemap;
use super::routes::Page;
use super::{Site, urls};
use crate::diagnostic::Diagnostic;
use crate::model::game::Grouping;
use crate::model::site_url;

/// A page, ready for its template.
struct View {
    template: &'static str,
    title: String,
    description: String,
    context: Context,
}

impl View {
    fn new(
        template: &'static str,
        title: impl Into<String>,
        description: impl Into<String>,
        data: &impl Serialize,
    ) -> Self {
        let context = context(data);
        Self { template, title: title.into(), description: description.into(), context }
    }
}

/// Each field of `data` becomes a variable.
pub fn context(data: &impl Serialize) -> Context {
    Context::from_serialize(data).expect("views are structs of plain data")
}

#[derive(Serialize)]
struct PageFacts<'a> {
    title: &'a str,
    description: &'a str,
    url: &'a str,
    /// The first folder of its path, or the whole path of a Markdown page.
    section: &'a str,
    canonical: Option<String>,
    /// The whole address of its picture for link previews.
    preview: Option<String>,
}

#[derive(Serialize)]
pub struct Nothing {}

pub fn render(site: &Site, page: Page, path: &str) -> Result<String, Diagnostic> {
    let base_url = site.project.config.base_url.as_deref();
    // A host shows the 404 page at any depth, so its links cannot be relative.
    let root = match page {
        Page::NotFound => site_url::path(base_url),
        _ => urls::root_from(path),
    };
    let View { template, title, description, mut context } = match page {
        Page::Home => home::view(site),
        Page::Roster(roster, number) => roster::view(site, roster, number),
        Page::Profile(who) => profile::view(site, who, &root),
        Page::History(who, number) => profile::history(site, who, number),
        Page::Games(number) => games::list(site, number)?,
        Page::Game(index) => games::view(site, index, &root),
        Page::Day(day, number) => games::day(site, day, number),
        Page::Drafts(number) => drafts::list(site, number),
        Page::Draft(index) => draft::view(site, index, &root),
        Page::Seasons => seasons::list(site),
        Page::Season(index, number) => seasons::view(site, index, number),
        Page::Review(season, player) => review::view(site, season, player),
        Page::Groups(grouping, number) => groups::list(site, grouping, number),
        Page::Group(grouping, id, number) => groups::view(site, grouping, id, number),
        Page::Records => records::view(site),
        Page::HeadToHead => head_to_head::view(site),
        Page::Scoring => scoring::view(site),
        Page::DraftStats => draft_stats::view(site),
        Page::Method => method::view(site),
        Page::Articles(number) => articles::list(site, number),
        Page::Article(index) => articles::view(site, index, &root),
        Page::AddGame => {
            View::new("add-game.html", "Add a game", "Record a game's result.", &Nothing {})
        }
        Page::AddDraft => View::new(
            "add-draft.html",
            "Start a draft",
            "Choose players and a format.",
            &Nothing {},
        ),
        Page::Search => View::new(
            "search.html",
            "Search",
            "Find a player, faction, game or draft.",
            &Nothing {},
        ),
        Page::NotFound => View::new(
            "404.html",
            "Page not found",
            "There is no page at this address.",
            &Nothing {},
        ),
    };
    let section = match page {
        Page::Article(_) => path,
        Page::HeadToHead
        | Page::Scoring
        | Page::DraftStats
        | Page::Seasons
        | Page::Season(..)
        | Page::Method => "records",
        Page::Groups(Grouping::Tag, _) | Page::Group(Grouping::Tag, ..) => "records",
        _ => path.split_once('/').map_or("", |(folder, _)| folder),
    };
    let own_path = match page {
        Page::Game(id) => &urls::index_of("games", &site.project.league.games[id].address.slug),
        _ => path,
    };
    let canonical = base_url
        .filter(|_| page != Page::NotFound)
        .map(|base| base.to_owned() + urls::pretty(own_path));
    context.insert(
        "page",
        &PageFacts {
            title: &title,
            description: &description,
            url: own_path,
            section,
            canonical,
            preview: site.preview_url(page),
        },
    );
    context.insert("root", &root);
    site.theme.render(template, &context)
}
