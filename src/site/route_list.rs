//! The list of every file that the site has.

use std::collections::HashSet;

use super::routes::{NOT_FOUND, Page, Route, Target, static_path};
use super::urls::{self, INDEX};
use super::views::comparison;
use super::{Site, paging};
use crate::draft::DraftId;
use crate::model::competitor::{Competitor, Roster};
use crate::model::config::Alias;
use crate::model::game::{GameId, GroupId, Grouping};
use crate::slug;

#[derive(Default)]
struct Routes(Vec<Route>);

impl Routes {
    fn add(&mut self, path: impl Into<String>, target: Target) {
        self.0.push(Route { path: path.into(), target });
    }

    fn page(&mut self, folder: &str, page: Page) {
        self.add(format!("{folder}{INDEX}"), Target::Page(page));
    }

    fn list(&mut self, folder: &str, items: usize, per_page: usize, page: impl Fn(usize) -> Page) {
        for number in 0..items.div_ceil(per_page).max(1) {
            self.add(urls::paged(folder, number), Target::Page(page(number)));
        }
    }
}

pub fn routes(site: &Site) -> Vec<Route> {
    let mut routes = Routes::default();
    routes.page("", Page::Home);
    add_competitors(&mut routes, site);
    add_games_and_drafts(&mut routes, site);
    add_statistics(&mut routes, site);
    add_groups(&mut routes, site);
    add_articles(&mut routes, site);
    routes.page("search/", Page::Search);
    add_forms(&mut routes, site);
    add_files(&mut routes, site);
    add_pictures(&mut routes, site);
    add_old_addresses(&mut routes, site);
    routes.0
}

fn add_forms(routes: &mut Routes, site: &Site) {
    // A site may have had pages of its own there before there were forms.
    let is_own = |folder: &str| {
        site.project.static_files.iter().any(|file| {
            let path = static_path(&file.relative).to_lowercase();
            path == "add" || path == format!("{folder}{INDEX}")
        })
    };
    if site.project.config.forms && !is_own(urls::ADD_GAME) && !is_own(urls::ADD_DRAFT) {
        routes.page(urls::ADD_GAME, Page::AddGame);
        routes.page(urls::ADD_DRAFT, Page::AddDraft);
        routes.add("data/forms.js", Target::FormData);
    }
}

fn add_competitors(routes: &mut Routes, site: &Site) {
    for roster in [Roster::Players, Roster::Factions] {
        let (ratings, section) =
            (site.stats.ratings(roster), format!("{}/", urls::section(roster)));
        routes.list(&section, ratings.standings.order.len(), paging::ROWS_PER_PAGE, |page| {
            Page::Roster(roster, page)
        });
        for who in ratings.members().filter(|&who| site.links.has_page(who)) {
            let career = ratings.career(who);
            let folder = urls::profile_folder(&site.project, who);
            routes.list(&folder, career.games.len(), paging::games_per_page(career), |page| {
                match page {
                    0 => Page::Profile(who),
                    _ => Page::History(who, page),
                }
            });
            if let Competitor::Faction(id) = who {
                routes.add(folder + "mark.svg", Target::Mark(id));
            }
        }
    }
}

fn add_games_and_drafts(routes: &mut Routes, site: &Site) {
    let (games, drafts) = (&site.project.league.games, &site.project.drafts);
    routes.list("games/", games.len(), paging::CARDS_PER_PAGE, Page::Games);
    for (index, game) in GameId::all(games).zip(games) {
        routes.add(urls::index_of("games", &game.address.slug), Target::Page(Page::Game(index)));
    }
    for (day, ids) in site.days.games.iter().enumerate().filter(|(_, ids)| ids.len() > 1) {
        let folder = format!("games/{}/", games[ids[0]].address.day);
        routes.list(&folder, ids.len(), paging::CARDS_PER_PAGE, |page| Page::Day(day, page));
    }
    routes.list("drafts/", drafts.len(), paging::CARDS_PER_PAGE, Page::Drafts);
    for (index, draft) in DraftId::all(drafts).zip(drafts) {
        let folder = format!("drafts/{}/", draft.slug);
        routes.page(&folder, Page::Draft(index));
        routes.add(format!("{folder}map.svg"), Target::DraftMap(index));
        routes.add(format!("{folder}draft.csv"), Target::DraftCsv(index));
        for part in 0..draft.endings().div_ceil(paging::ENDINGS_PER_FILE) {
            routes.add(
                format!("data/endings/{}/{part}.js", draft.slug),
                Target::Endings(index, part),
            );
        }
    }
    if !drafts.is_empty() {
        routes.add("data/map-style.js", Target::MapStyle);
    }
}

fn add_statistics(routes: &mut Routes, site: &Site) {
    if !site.seasons.is_empty() {
        routes.page("seasons/", Page::Seasons);
    }
    for (index, season) in site.seasons.iter().enumerate() {
        let folder = format!("seasons/{}/", season.slug);
        routes.list(&folder, season.standings.len(), paging::ROWS_PER_PAGE, |page| {
            Page::Season(index, page)
        });
        for rung in &season.standings {
            let path = urls::review(&site.project, rung.player, season);
            routes.add(path, Target::Page(Page::Review(index, rung.player)));
        }
    }
    if !site.project.league.games.is_empty() {
        routes.page("records/", Page::Records);
    }
    if !site.stats.players.standings.order.is_empty() {
        routes.page("head-to-head/", Page::HeadToHead);
    }
    if site.story_stats.games > 0 {
        routes.page("scoring/", Page::Scoring);
    }
    if site.draft_stats.finished + site.draft_stats.seated_games > 0 {
        routes.page("draft-stats/", Page::DraftStats);
    }
    routes.page("method/", Page::Method);
}

fn add_groups(routes: &mut Routes, site: &Site) {
    for grouping in [Grouping::Event, Grouping::Tag] {
        let groups = site.project.league.groups(grouping);
        if !groups.is_empty() {
            let list = |page| Page::Groups(grouping, page);
            routes.list(urls::groups_folder(grouping), groups.len(), paging::CARDS_PER_PAGE, list);
        }
        for (id, group) in GroupId::all(groups).zip(groups) {
            let (folder, rows) =
                (urls::group_folder(grouping, group), site.stats.ladder(grouping, id));
            routes.list(&folder, rows.len(), paging::ROWS_PER_PAGE, |page| {
                Page::Group(grouping, id, page)
            });
        }
    }
}

fn add_articles(routes: &mut Routes, site: &Site) {
    let pages = &site.project.pages;
    if !pages.is_empty() {
        routes.list("pages/", pages.len(), paging::ROWS_PER_PAGE, Page::Articles);
    }
    for (index, page) in pages.iter().enumerate() {
        routes.add(urls::article(&page.file.relative), Target::Page(Page::Article(index)));
    }
}

fn add_files(routes: &mut Routes, site: &Site) {
    let statics: Vec<&str> =
        site.project.static_files.iter().map(|file| static_path(&file.relative)).collect();
    if site.project.config.base_url.is_some() {
        let parts = routes.0.len().div_ceil(paging::URLS_PER_SITEMAP);
        for part in (0..parts).filter(|_| parts > 1) {
            routes.add(format!("sitemap-{}.xml", part + 1), Target::Sitemap(Some(part)));
        }
        routes.add("sitemap.xml", Target::Sitemap(None));
    }
    // A site may bring its own of these two.
    if site.project.config.base_url.is_some() && !statics.contains(&"robots.txt") {
        routes.add("robots.txt", Target::Robots);
    }
    if !statics.contains(&NOT_FOUND) {
        routes.add(NOT_FOUND, Target::Page(Page::NotFound));
    }
    routes.add("feed.xml", Target::Feed);
    routes.add("data/stats.json", Target::StatsJson);
    routes.add("data/results.csv", Target::ResultsCsv);
    routes.add("data/names.js", Target::NameIndex);
    routes.add("data/games.js", Target::GameIndex);
    for part in 0..site.project.league.games.len().div_ceil(paging::CARDS_PER_PAGE) {
        routes.add(format!("data/cards/{part}.js"), Target::GameCards(part));
    }
    add_plot_lines(routes, site);
    for (index, (name, _)) in site.theme.files.iter().enumerate() {
        routes.add(format!("theme/{name}"), Target::ThemeFile(index));
    }
    for (index, path) in statics.into_iter().enumerate() {
        routes.add(path, Target::StaticFile(index));
    }
}

fn add_pictures(routes: &mut Routes, site: &Site) {
    for &game in site.project.photos.of_games.keys() {
        for (number, path) in site.photo_urls(game).into_iter().enumerate() {
            routes.add(path, Target::Photo(game, number));
        }
    }
    for &player in site.project.photos.portraits.keys() {
        routes.add(site.portrait_url(player).unwrap_or_default(), Target::Portrait(player));
    }
    for subject in site.preview_subjects() {
        routes.add(site.preview_path(subject), Target::Preview(subject));
    }
}

fn add_plot_lines(routes: &mut Routes, site: &Site) {
    for roster in [Roster::Players, Roster::Factions] {
        for figure in comparison::figures(site) {
            for part in
                0..site.stats.ratings(roster).members().count().div_ceil(comparison::LINES_PER_FILE)
            {
                let path = format!("data/{}/{part}.js", comparison::data_name(roster, figure));
                routes.add(path, Target::Lines(roster, figure, part));
            }
        }
    }
}

/// Addresses that the site no longer links to. Anything else at one of them comes first.
fn add_old_addresses(routes: &mut Routes, site: &Site) {
    let (project, mut old) = (&site.project, Vec::new());
    for (day, ids) in site.days.games.iter().enumerate() {
        for &id in ids {
            let address = &project.league.games[id].address;
            let target =
                if ids.len() == 1 { Target::Copy(Page::Game(id)) } else { Target::ToDay(day) };
            let slugs = address.shared_slug.iter().chain([&address.label]);
            old.extend(slugs.map(|slug| (urls::index_of("games", slug), target)));
        }
    }
    for (alias, target) in &project.config.aliases {
        let who = match target {
            Alias::Player(name) => project.league.player_named(name).map(Competitor::from),
            Alias::Faction(id) => Some(Competitor::from(*id)),
        };
        if let Some(who) = who.filter(|&who| site.links.has_page(who)) {
            let path = urls::index_of(urls::section(who.roster()), &slug::of_name(alias));
            old.push((path, Target::ToProfile(who)));
        }
    }
    let mut taken: HashSet<String> = routes.0.iter().map(|route| route.path.clone()).collect();
    for (path, target) in old.into_iter().filter(|(path, _)| taken.insert(path.clone())) {
        routes.add(path, target);
    }
}
