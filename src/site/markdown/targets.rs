//! Where a link in Markdown leads.

use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};
use url::Url;

use crate::diagnostic::Diagnostic;
use crate::site::routes::{self, Target};
use crate::site::{Site, urls};
use crate::slug;
use crate::text::{clean, quote};

const NOT_IN_PATHS: &AsciiSet = &CONTROLS.add(b' ').add(b'#').add(b'?').add(b'%');

/// The address that `url`, written in `file`, has on a page whose way to the root is `root`.
pub fn resolve(site: &Site, file: &str, root: &str, url: &str) -> Result<String, Diagnostic> {
    if is_external(url) {
        let is_safe = ["https:", "http:", "mailto:", "tel:", "//"]
            .iter()
            .any(|start| url.to_lowercase().starts_with(start));
        return (is_safe || site.project.config.allow_html).then(|| url.to_owned()).ok_or_else(
            || {
                Diagnostic::warning(format!(
                    "the link {} could run a program, so it is left out",
                    quote(url)
                ))
                .hint("use an https: link, or set `allow_html: true` in content/site.yaml")
            },
        );
    }
    let (path, suffix) = url.split_at(url.find(['#', '?']).unwrap_or(url.len()));
    if path.is_empty() {
        return Ok(url.to_owned());
    }
    // As a file beside this one, as seen from its published page, and from the site's root.
    let candidates = [file, &urls::article(file), ""].map(|from| join(from, path));
    let found = candidates.iter().flatten().find_map(|candidate| {
        let index = format!("{candidate}/{}", urls::INDEX);
        let page =
            if candidate.ends_with(".md") { urls::article(candidate) } else { String::new() };
        [routes::static_path(candidate), index.trim_start_matches('/'), &page]
            .into_iter()
            .find_map(|path| site.route(path))
            .filter(|route| !matches!(route.target, Target::ToProfile(_)))
            .or_else(|| site.route(&profile_named(site, candidate)?))
    });
    found.map(|route| format!("{}{}{suffix}", root, utf8_percent_encode(&route.path, NOT_IN_PATHS))).ok_or_else(|| {
            Diagnostic::warning(format!("the link {} leads to nothing on this site", quote(url)))
                .hint("link to a file beside this one, to an address like /players/ada/, or start with https://")
        })
}

/// `players/jorg`, `factions/sol` and `players/Ada.md` need not be the slug.
fn profile_named(site: &Site, path: &str) -> Option<String> {
    let (league, config) = (&site.project.league, &site.project.config);
    let (section, name) =
        path.trim_end_matches("/index.html").trim_end_matches(".md").split_once('/')?;
    let name = clean(name);
    let who = match section {
        "factions" => config.factions.find(&name.replace('-', " "))?.into(),
        "players" => league
            .player_named(config.player_name(&name))
            .or_else(|| {
                let names = league
                    .players
                    .iter()
                    .map(|player| &player.name)
                    .chain(config.player_names.keys());
                let wanted = slug::words(&name);
                let alike = names
                    .filter(|other| slug::words(other) == wanted || slug::of_name(other) == name);
                let mut ids =
                    alike.filter_map(|other| league.player_named(config.player_name(other)));
                ids.next().filter(|&first| ids.all(|other| other == first))
            })?
            .into(),
        _ => return None,
    };
    Some(urls::paged(&urls::profile_folder(&site.project, who), 0))
}

pub fn is_external(url: &str) -> bool {
    url.starts_with("//")
        || url.split(['/', '?', '#']).next().is_some_and(|start| start.contains(':'))
}

/// The path from the site's root that `link` has, when it stands in the file at `from`.
fn join(from: &str, link: &str) -> Option<String> {
    let mut base = Url::parse("https://site.invalid/").ok()?;
    base.path_segments_mut().ok()?.clear().extend(from.split('/'));
    Some(
        percent_decode_str(base.join(&link.replace("//", "/")).ok()?.path().trim_matches('/'))
            .decode_utf8_lossy()
            .into(),
    )
}
