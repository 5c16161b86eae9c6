//! The `site` variable, with the navigation.

use serde::Serialize;

use super::{articles, draft_stats};
use crate::model::config::RankBy;
use crate::site::routes::Target;
use crate::site::{Site, urls};

/// Any more are listed under Pages.
const MOST_PAGES_IN_NAVIGATION: usize = 8;

#[derive(Serialize)]
struct MenuItem {
    title: String,
    url: String,
    section: String,
}

#[derive(Serialize)]
struct GitHub {
    /// The page that makes a new file.
    new_url: String,
    /// From the top of the repository to the site.
    folder: String,
}

/// It holds no counts, so that a new game leaves most pages as they were.
#[derive(Serialize)]
pub struct Shared {
    title: String,
    description: Option<String>,
    base_url: Option<String>,
    rank_by: RankBy,
    provisional_games: usize,
    navigation: Vec<MenuItem>,
    stats_navigation: Vec<MenuItem>,
    theme_version: String,
    has_custom_css: bool,
    has_forms: bool,
    github: Option<GitHub>,
}

pub fn shared(site: &Site) -> Shared {
    let (config, pages) = (&site.project.config, &site.project.pages);
    let menu = |items: &[(&str, &str)]| -> Vec<MenuItem> {
        let item = |&(title, section): &(&str, &str)| {
            let url = site.section(section)?.path.clone();
            Some(MenuItem { title: title.into(), url, section: section.into() })
        };
        items.iter().filter_map(item).collect()
    };
    let mut navigation = menu(&[
        ("Players", "players"),
        ("Factions", "factions"),
        ("Games", "games"),
        ("Events", "events"),
        ("Drafts", "drafts"),
        ("Stats", "records"),
    ]);
    let mut listed = articles::in_order(site);
    listed.retain(|page| page.in_navigation);
    listed.truncate(MOST_PAGES_IN_NAVIGATION);
    navigation.extend(listed.iter().map(|page| {
        let url = urls::article(&page.file.relative);
        MenuItem { title: page.title.clone(), section: url.clone(), url }
    }));
    if listed.len() < pages.len() {
        navigation.extend(menu(&[("Pages", "pages")]));
    }
    Shared {
        title: config.title.clone(),
        description: config.description.clone(),
        base_url: config.base_url.clone(),
        rank_by: config.rank_by,
        provisional_games: config.provisional_games,
        navigation,
        stats_navigation: menu(&[
            ("Records", "records"),
            ("Head to head", "head-to-head"),
            ("Scoring", "scoring"),
            ("Seasons", "seasons"),
            ("Tags", "tags"),
            (draft_stats::title(site), "draft-stats"),
            ("Method", "method"),
        ]),
        has_forms: site.routes.iter().any(|route| route.target == Target::FormData),
        github: site.project.repository.as_ref().map(|repository| GitHub {
            new_url: repository.url("new", ""),
            folder: repository.folder.clone(),
        }),
        theme_version: site.theme.version(),
        has_custom_css: !site.theme.text("custom.css").is_empty(),
    }
}
