//! Saving what a form made, as a new file in `content/`.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use serde::Deserialize;
use tokio::sync::watch::Sender;

use super::Snapshot;
use crate::content::{self, files::File};
use crate::diagnostic::{Diagnostic, Report};
use crate::site::{Site, urls};
use crate::{output, slug};

/// Reads the site as it would be with one more file.
pub type LoadWith = Box<dyn Fn(File, &mut Report) -> Option<Site> + Send + Sync>;

#[derive(Deserialize)]
pub struct NewFile {
    /// From the site's folder.
    path: String,
    text: String,
}

pub struct Saver {
    root: PathBuf,
    load_with: LoadWith,
    state: Sender<Arc<Snapshot>>,
    /// Two files that are each sound may not be sound together.
    one_at_a_time: Mutex<()>,
}

impl Saver {
    pub fn new(root: &Path, load_with: LoadWith, state: Sender<Arc<Snapshot>>) -> Self {
        Self { root: root.into(), load_with, state, one_at_a_time: Mutex::default() }
    }

    /// The address of the page that shows it. Saving the very same file again changes nothing.
    pub fn save(&self, NewFile { path, text }: &NewFile, report: &mut Report) -> Option<String> {
        let _turn = self.one_at_a_time.lock().unwrap_or_else(PoisonError::into_inner);
        report.take(self.check_place(path))?;
        let (target, before) = (self.root.join(path), Arc::clone(&self.state.borrow()));
        let is_taken =
            || Diagnostic::error(format!("{path} is already there, and is never replaced"));
        if target.symlink_metadata().is_ok() {
            let is_same =
                target.is_file() && fs::read(&target).is_ok_and(|old| old == text.as_bytes());
            let page = before.site.as_deref().and_then(|site| page_of(site, path));
            return report.take(is_same.then(|| page.unwrap_or_default()).ok_or_else(is_taken));
        }
        let site = (self.load_with)(File::unsaved(&self.root, path, text), report)?;
        let nothing = || Diagnostic::error("this file adds no game, draft or pick to the site");
        let page = report.take(page_of(&site, path).ok_or_else(nothing))?;
        let is_new = report.take(output::create(&target, text.as_bytes()))?;
        report.take(is_new.then_some(()).ok_or_else(is_taken))?;
        // The page must be there before the watcher has noticed the file.
        self.state.send_if_modified(|now| {
            if now.version == before.version {
                let (site, problems) = (Some(Arc::new(site)), now.problems.clone());
                *now = Arc::new(Snapshot { site, problems, version: now.version });
            }
            false
        });
        Some(page)
    }

    fn check_place(&self, path: &str) -> Result<(), Diagnostic> {
        let name = match path.split('/').collect::<Vec<_>>()[..] {
            [content::FOLDER, "games", name] => name.strip_suffix(".txt"),
            [content::FOLDER, "drafts", name] => name.strip_suffix(".yaml"),
            _ => None,
        };
        if !name.is_some_and(|name| {
            name.split('.').count() <= 2 && name.split('.').all(slug::is_portable)
        }) {
            return Err(Diagnostic::error(
                "only content/games/NAME.txt and content/drafts/NAME.yaml can be saved",
            )
            .hint("NAME is letters, digits and `-`"));
        }
        let [inside, target] =
            [content::FOLDER, path].map(|part| output::resolve(&self.root.join(part)));
        match target.starts_with(inside) {
            true => Ok(()),
            false => Err(Diagnostic::error(format!(
                "{path} is behind a link that leads out of content/"
            ))),
        }
    }
}

/// Of the game, draft or picks that the file adds.
fn page_of(site: &Site, path: &str) -> Option<String> {
    let project = &site.project;
    let game = project.league.games.iter().find(|game| game.span.source.path == path);
    let draft = project.drafts.iter().find(|draft| draft.files.iter().any(|file| file == path));
    let game = game.map(|game| urls::index_of("games", &game.address.slug));
    game.or(draft.map(|draft| urls::index_of("drafts", &draft.slug)))
}
