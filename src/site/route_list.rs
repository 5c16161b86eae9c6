//! Every file of the site that is no page.

use std::collections::{BTreeSet, HashSet};

use super::export::details;
use super::routes::{CalendarOf, Route, Target, static_path};
use super::views::comparison;
use super::{Site, paging, urls};
use crate::catalog::factions::FactionId;
use crate::draft::DraftId;
use crate::model::competitor::{Competitor, Roster};
use crate::model::config::Alias;
use crate::model::game::ReplacedGame;
use crate::slug;

struct Routes(Vec<Route>);

impl Routes {
    fn add(&mut self, path: impl Into<String>, target: Target) {
        self.0.push(Route { path: path.into(), target });
    }
}

pub fn with_other_files(site: &Site, pages: Vec<Route>) -> Vec<Route> {
    let mut routes = Routes(pages);
    add_draft_files(&mut routes, site);
    add_files(&mut routes, site);
    add_calendars(&mut routes, site);
    add_pictures(&mut routes, site);
    add_old_addresses(&mut routes, site);
    routes.0
}

fn add_draft_files(routes: &mut Routes, site: &Site) {
    let drafts = &site.project.drafts;
    for (id, draft) in DraftId::all(drafts).zip(drafts) {
        routes.add(format!("drafts/{}/map.svg", draft.slug), Target::DraftMap(id));
        routes.add(format!("drafts/{}/draft.csv", draft.slug), Target::DraftCsv(id));
        for part in 0..draft.seatings_published().div_ceil(paging::SEATINGS_PER_FILE) {
            routes.add(format!("data/endings/{}/{part}.js", draft.slug), Target::Repairs(id, part));
        }
    }
    if !drafts.is_empty() {
        routes.add("data/map-style.js", Target::MapStyle);
    }
}

fn add_files(routes: &mut Routes, site: &Site) {
    let is_listed = site.project.config.base_url.is_some() && site.project.config.search_engines;
    if is_listed {
        let parts = routes.0.len().div_ceil(paging::URLS_PER_SITEMAP);
        for part in (0..parts).filter(|_| parts > 1) {
            routes.add(format!("sitemap-{}.xml", part + 1), Target::Sitemap(Some(part)));
        }
        routes.add("sitemap.xml", Target::Sitemap(None));
    }
    if is_listed && !site.has_static_file("robots.txt") {
        routes.add("robots.txt", Target::Robots);
    }
    if site.has_forms() {
        routes.add("data/forms.js", Target::FormData);
        for part in 0..site.project.league.games.len().div_ceil(details::GAMES_PER_FILE) {
            routes.add(format!("data/details/{part}.js"), Target::GameDetails(part));
        }
    }
    routes.add("feed.xml", Target::Feed);
    routes.add("data/stats.json", Target::StatsJson);
    routes.add("data/results.csv", Target::ResultsCsv);
    routes.add("data/stamp.js", Target::Stamp);
    routes.add("data/names.js", Target::NameIndex);
    routes.add("data/translations.js", Target::Translations);
    routes.add("data/games.js", Target::GameIndex);
    for part in 0..site.project.league.games.len().div_ceil(paging::CARDS_PER_PAGE) {
        routes.add(format!("data/cards/{part}.js"), Target::GameCards(part));
    }
    add_plot_lines(routes, site);
    for (index, (name, _)) in site.theme.files.iter().enumerate() {
        routes.add(format!("theme/{name}"), Target::ThemeFile(index));
    }
    for (index, file) in site.project.static_files.iter().enumerate() {
        routes.add(static_path(&file.relative), Target::StaticFile(index));
    }
}

/// A calendar may not be empty, and a site's own file of that name comes first.
fn add_calendars(routes: &mut Routes, site: &Site) {
    let project = &site.project;
    let dated = project.league.numbered_plans().filter(|(_, plan)| plan.day().is_some());
    if dated.clone().next().is_some() && !site.has_static_file(urls::CALENDAR) {
        routes.add(urls::CALENDAR, Target::Calendar(CalendarOf::Everybody));
    }
    let players = dated.clone().flat_map(|(_, plan)| project.league.concerned_by(plan));
    for player in BTreeSet::from_iter(players) {
        let path = urls::profile_folder(project, player.into()) + urls::CALENDAR;
        routes.add(path, Target::Calendar(CalendarOf::Player(player)));
    }
    for (id, plan) in dated {
        routes
            .add(urls::plan_folder(plan) + urls::CALENDAR, Target::Calendar(CalendarOf::Plan(id)));
    }
}

fn add_pictures(routes: &mut Routes, site: &Site) {
    for id in FactionId::all(&site.project.config.factions.all)
        .filter(|&id| site.links.has_page(id.into()))
    {
        routes.add(urls::profile_folder(&site.project, id.into()) + "mark.svg", Target::Mark(id));
    }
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
            let game = &project.league.games[id];
            let target = if ids.len() == 1 { Target::Copy(id) } else { Target::ToDay(day) };
            old.push((urls::index_of("games", &game.address.label), target));
            let target = if game.facts.entered.is_some() { Target::ToGame(id) } else { target };
            let shared = game.address.shared_slug.iter();
            old.extend(shared.map(|slug| (urls::index_of("games", slug), target)));
        }
    }
    for (id, game) in project.league.numbered_games() {
        let slugs = game.address.replaced.iter().flat_map(ReplacedGame::folders);
        old.extend(slugs.map(|slug| (urls::index_of("games", slug), Target::ToGame(id))));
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
