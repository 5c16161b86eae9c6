//! Which pages the site has, and what every one of them is given.

mod list;
mod sections;
mod shared;
mod table;

use serde::Serialize;

pub use self::list::{MakeView, PageList};
pub use self::shared::shared;
pub use self::table::SECTIONS;
use super::routes::{Page, Topic};
use super::views::View;
use super::{Site, urls};
use crate::diagnostic::Diagnostic;
use crate::model::site_url;

const UNLISTED: &str = "<meta name=\"robots\" content=\"noindex, nofollow\">\n";

pub fn all(site: &Site) -> PageList {
    let mut pages = PageList::default();
    for section in SECTIONS {
        pages.folder = section.folder;
        (section.pages)(site, &mut pages);
    }
    pages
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

pub fn render(site: &Site, page: Page, path: &str) -> Result<String, Diagnostic> {
    let base_url = site.project.config.base_url.as_deref();
    // A host shows the 404 page at any depth, so its links cannot be relative.
    let root = match page.topic {
        Topic::NotFound => site_url::path(base_url),
        _ => urls::root_from(path),
    };
    let View { template, title, description, mut context } = site.views[page.view](site, &root)?;
    // Safari shares the canonical address in place of the real one, which would drop a draft's picks.
    let canonical = base_url.filter(|_| !matches!(page.topic, Topic::NotFound | Topic::Draft(_)));
    let facts = PageFacts {
        title: &title,
        description: &description,
        url: path,
        section: shared::menu_section(page.topic, path),
        canonical: canonical.map(|base| base.to_owned() + urls::pretty(path)),
        preview: site.preview_url(page.topic),
    };
    context.insert("page", &facts);
    context.insert("root", &root);
    let mut html = site.theme.render(template, &context)?;
    // No template does this, since a site's own `base.html` would lack it.
    if !site.project.config.search_engines {
        html.insert_str(html.find("</head>").unwrap_or(html.len()), UNLISTED);
    }
    Ok(html)
}
