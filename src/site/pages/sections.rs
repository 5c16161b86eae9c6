//! The pages of the sections that have many.

use super::list::PageList;
use crate::draft::DraftId;
use crate::model::competitor::Roster;
use crate::model::game::{GroupId, Grouping};
use crate::site::paging::{CARDS_PER_PAGE, ROWS_PER_PAGE, games_per_page};
use crate::site::routes::Topic;
use crate::site::{Site, urls, views};

pub fn roster(site: &Site, pages: &mut PageList, roster: Roster) {
    let (ratings, folder) = (site.stats.ratings(roster), format!("{}/", urls::section(roster)));
    pages.paged(&folder, ratings.standings.order.len(), ROWS_PER_PAGE, move |site, number| {
        views::roster::view(site, roster, number)
    });
    for who in ratings.members().filter(|&who| site.links.has_page(who)) {
        let (career, folder) = (ratings.career(who), urls::profile_folder(&site.project, who));
        let topic = who.player().map_or(Topic::Other, Topic::Player);
        pages.add(urls::paged(&folder, 0), topic, move |site, root| {
            views::profile::view(site, who, root)
        });
        for number in 1..career.games.len().div_ceil(games_per_page(career)) {
            pages.add(urls::paged(&folder, number), Topic::Other, move |site, _| {
                views::profile::history(site, who, number)
            });
        }
    }
}

pub fn games(site: &Site, pages: &mut PageList) {
    let league = &site.project.league;
    for number in 0..league.games.len().div_ceil(CARDS_PER_PAGE).max(1) {
        pages.add_fallible(urls::paged("games/", number), Topic::Other, move |site, _| {
            views::games::list(site, number)
        });
    }
    for (id, game) in league.numbered_games() {
        pages.add(
            urls::index_of("games", &game.address.slug),
            Topic::Game(id),
            move |site, root| views::games::view(site, id, root),
        );
    }
    for (day, ids) in site.days.games.iter().enumerate().filter(|(_, ids)| ids.len() > 1) {
        let folder = format!("games/{}/", league.games[ids[0]].address.day);
        pages.paged(&folder, ids.len(), CARDS_PER_PAGE, move |site, number| {
            views::games::day(site, day, number)
        });
    }
    for (index, game) in league.withdrawn.iter().enumerate() {
        for old in &game.address.replaced {
            pages.add(urls::index_of("games", &old.slug), Topic::Other, move |site, _| {
                views::games::withdrawn(site, index)
            });
        }
    }
}

pub fn drafts(site: &Site, pages: &mut PageList) {
    let drafts = &site.project.drafts;
    pages.paged("drafts/", drafts.len(), CARDS_PER_PAGE, views::drafts::list);
    for (id, draft) in DraftId::all(drafts).zip(drafts) {
        pages.add(urls::index_of("drafts", &draft.slug), Topic::Draft(id), move |site, root| {
            views::draft::view(site, id, root)
        });
    }
}

pub fn seasons(site: &Site, pages: &mut PageList) {
    pages.top_if(!site.seasons.is_empty(), views::seasons::list);
    for (index, season) in site.seasons.iter().enumerate() {
        let folder = format!("seasons/{}/", season.slug);
        pages.paged(&folder, season.standings.len(), ROWS_PER_PAGE, move |site, number| {
            views::seasons::view(site, index, number)
        });
        for player in season.standings.iter().map(|row| row.player) {
            pages.add(urls::review(&site.project, player, season), Topic::Other, move |site, _| {
                views::review::view(site, index, player)
            });
        }
    }
}

pub fn groups(site: &Site, pages: &mut PageList, grouping: Grouping) {
    let groups = site.project.league.groups(grouping);
    if !groups.is_empty() {
        pages.paged(
            urls::groups_folder(grouping),
            groups.len(),
            CARDS_PER_PAGE,
            move |site, number| views::groups::list(site, grouping, number),
        );
    }
    for (id, group) in GroupId::all(groups).zip(groups) {
        let (folder, rows) = (urls::group_folder(grouping, group), site.stats.ladder(grouping, id));
        let per_page = views::groups::rows_per_page(site, grouping, id);
        pages.paged(&folder, rows.len(), per_page, move |site, number| {
            views::groups::view(site, grouping, id, number)
        });
    }
}

pub fn events(site: &Site, pages: &mut PageList) {
    groups(site, pages, Grouping::Event);
    let all = &site.project.league.events.all;
    for id in GroupId::all(all).filter(|id| site.stats.events[id.0].is_league) {
        for (index, stage) in site.stats.events[id.0].stages.iter().enumerate() {
            pages.add(urls::round(&all[id], stage), Topic::Other, move |site, _| {
                views::league::round_page(site, id, index)
            });
        }
    }
}

pub fn plans(site: &Site, pages: &mut PageList) {
    for (id, plan) in site.project.league.numbered_plans() {
        pages.add(urls::paged(&urls::plan_folder(plan), 0), Topic::Other, move |site, root| {
            views::plans::view(site, id, root)
        });
    }
}

pub fn articles(site: &Site, pages: &mut PageList) {
    let articles = &site.project.pages;
    if !articles.is_empty() {
        pages.paged("pages/", articles.len(), ROWS_PER_PAGE, views::articles::list);
    }
    for (index, article) in articles.iter().enumerate() {
        pages.add(
            urls::article(&article.file.relative),
            Topic::Article(index),
            move |site, root| views::articles::view(site, index, root),
        );
    }
}
