//! Where a link in Markdown leads.

use std::collections::HashMap;

use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};
use url::Url;

use super::Markdown;
use crate::diagnostic::{Diagnostic, Warning};
use crate::model::game::PlayerId;
use crate::project::Project;
use crate::site::routes::{self, Route, Target};
use crate::site::{Site, urls};
use crate::slug;
use crate::text::{clean, quote};

const NOT_IN_PATHS: &AsciiSet = &CONTROLS.add(b' ').add(b'#').add(b'?').add(b'%');

pub struct Destination<'a> {
    pub url: String,
    /// None for another site, and for the page that the link is on.
    pub route: Option<&'a Route>,
}

pub fn resolve<'a>(markdown: &Markdown<'a>, url: &str) -> Result<Destination<'a>, Diagnostic> {
    let &Markdown { site, file, root } = markdown;
    let as_written = || Destination { url: url.to_owned(), route: None };
    if is_external(url) {
        let is_safe = ["https:", "http:", "mailto:", "tel:", "//"]
            .iter()
            .any(|start| url.to_lowercase().starts_with(start));
        if is_safe || site.project.config.allow_html {
            return Ok(as_written());
        }
        let message = format!("the link {} could run a program, so it is left out", quote(url));
        return Err(Diagnostic::warning(Warning::UnsafeLink, message)
            .hint("use an https: link, or set `allow_html: true` in content/site.yaml"));
    }
    let (path, suffix) = url.split_at(url.find(['#', '?']).unwrap_or(url.len()));
    if path.is_empty() {
        return Ok(as_written());
    }
    // As a file beside this one, as seen from its published page, and from the site's root.
    let candidates = [file, &urls::article(file), ""].map(|from| join(from, path));
    let found = candidates.iter().flatten().find_map(|candidate| {
        let index = format!("{candidate}/{}", urls::INDEX);
        let page = if candidate.ends_with(".md") || candidate.ends_with(".markdown") {
            urls::article(candidate)
        } else {
            String::new()
        };
        [routes::static_path(candidate), index.trim_start_matches('/'), &page]
            .into_iter()
            .find_map(|path| site.route(path))
            .filter(|route| !matches!(route.target, Target::ToProfile(_)))
            .or_else(|| site.route(&profile_named(site, candidate)?))
    });
    let route = found.ok_or_else(|| {
        Diagnostic::warning(Warning::BrokenLink, format!("the link {} leads to nothing on this site", quote(url))).hint(
            "link to a file beside this one, to an address like /players/ada/, or start with https://",
        )
    })?;
    let url = format!("{root}{}{suffix}", utf8_percent_encode(&route.path, NOT_IN_PATHS));
    Ok(Destination { url, route: Some(route) })
}

/// Players by the ways that a path can spell them. None where it could be either of two.
pub struct PlayerPaths(HashMap<String, Option<PlayerId>>);

impl PlayerPaths {
    fn new(Project { league, config, .. }: &Project) -> Self {
        let names = league.players.iter().map(|player| &player.name);
        let mut paths = HashMap::new();
        for name in names.chain(config.player_names.keys()) {
            let Some(id) = league.player_named(config.player_name(name)) else { continue };
            for path in [slug::words(name), slug::of_name(name)] {
                let owner = paths.entry(path).or_insert(Some(id));
                *owner = owner.filter(|&owner| owner == id);
            }
        }
        Self(paths)
    }

    fn get(&self, name: &str) -> Option<PlayerId> {
        *self.0.get(&slug::words(name)).or(self.0.get(name))?
    }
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
                site.player_paths.get_or_init(|| PlayerPaths::new(&site.project)).get(&name)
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
