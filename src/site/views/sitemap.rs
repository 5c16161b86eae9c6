//! The sitemap. A large site has an index, and numbered parts.

use serde::Serialize;

use crate::site::paging::URLS_PER_SITEMAP;
use crate::site::routes::{Target, Topic};
use crate::site::{Site, urls};

#[derive(Serialize)]
pub struct Sitemap<'a> {
    /// Whether `urls` are of further sitemaps.
    is_index: bool,
    urls: Vec<&'a str>,
}

pub fn sitemap(site: &Site, part: Option<usize>) -> Sitemap<'_> {
    let is_part = |target: Target| matches!(target, Target::Sitemap(Some(_)));
    let is_index = part.is_none() && site.routes.iter().any(|route| is_part(route.target));
    let listed = site.routes.iter().filter(|route| match route.target {
        target if is_index => is_part(target),
        Target::Page(page) => page.topic != Topic::NotFound,
        _ => false,
    });
    let listed = listed.skip(part.unwrap_or(0) * URLS_PER_SITEMAP).take(URLS_PER_SITEMAP);
    Sitemap { is_index, urls: listed.map(|route| urls::pretty(&route.path)).collect() }
}
