//! Saving what a form made, as a new file in `content/`.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use tokio::sync::watch::Sender;

use super::{Loading, Server, Snapshot};
use crate::content::{self, files::File};
use crate::diagnostic::{Diagnostic, Report};
use crate::site::{Site, urls};
use crate::{output, picture, slug};

/// Reads the site as it would be with one more file.
pub type LoadWith = Box<dyn Fn(File, &mut Report) -> Option<Site> + Send + Sync>;

pub struct Saver {
    root: PathBuf,
    load_with: LoadWith,
    state: Sender<Arc<Snapshot>>,
    loading: Loading,
}

impl Saver {
    pub fn new(root: &Path, load_with: LoadWith, server: &Server) -> Self {
        let (state, loading) = (server.state.clone(), server.loading.clone());
        Self { root: root.into(), load_with, state, loading }
    }

    /// `path` is from the site's folder. Gives the address of the page that shows the file. Saving
    /// the very same file again changes nothing.
    pub fn save(&self, path: &str, bytes: &[u8], report: &mut Report) -> Option<String> {
        let _turn = self.loading.turn();
        let target = self.root.join(path);
        report.take(self.check_place(path, bytes))?;
        let is_taken = || {
            Diagnostic::error(format!("{path} is already there, and is never replaced")).hint(
                "it was saved a moment ago, with other contents: open its page, and correct it there",
            )
        };
        if target.symlink_metadata().is_ok() {
            let is_same = target.is_file() && fs::read(&target).is_ok_and(|old| old == bytes);
            let page = self.state.borrow().site.as_deref().and_then(|site| page_of(site, path));
            return report.take(is_same.then(|| page.unwrap_or_default()).ok_or_else(is_taken));
        }
        let site = (self.load_with)(File::unsaved(&self.root, path, bytes), report)?;
        let nothing =
            || Diagnostic::error("this file adds no game, photo, draft or pick to the site");
        let page = report.take(page_of(&site, path).ok_or_else(nothing))?;
        let is_new = report.take(output::create(&target, bytes))?;
        report.take(is_new.then_some(()).ok_or_else(is_taken))?;
        // The page must be there before the watcher has noticed the file.
        self.state.send_if_modified(|now| {
            let (site, problems) = (Some(Arc::new(site)), now.problems.clone());
            *now = Arc::new(Snapshot { site, problems, version: now.version });
            false
        });
        Some(page)
    }

    fn check_place(&self, path: &str, bytes: &[u8]) -> Result<(), Diagnostic> {
        let name = match path.split('/').collect::<Vec<_>>()[..] {
            [content::FOLDER, "photos", _] if !picture::is_whole_jpeg(bytes) => {
                return Err(Diagnostic::error("only a whole JPEG picture can be saved as a photo"));
            }
            [content::FOLDER, "photos", name] => name.strip_suffix(".jpg"),
            [content::FOLDER, "games", name] => name.strip_suffix(".txt"),
            [content::FOLDER, "drafts", name] => name.strip_suffix(".yaml"),
            _ => None,
        };
        if !name.is_some_and(|name| {
            name.split('.').count() <= 2
                && name.replace("--", "-").split('.').all(slug::is_portable)
        }) {
            return Err(Diagnostic::error(
                "only content/games/NAME.txt, content/drafts/NAME.yaml and content/photos/NAME.jpg can be saved",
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

/// Of the game, plan, photo, draft or picks that the file adds.
fn page_of(site: &Site, path: &str) -> Option<String> {
    let (project, league) = (&site.project, &site.project.league);
    let mut photos = project.photos.of_games.iter();
    let pictured = photos.find(|(_, files)| files.iter().any(|file| file.label == path));
    let game = league.games.iter().find(|game| game.span.source.path == path);
    let game = game.or(pictured.map(|(&id, _)| &league.games[id]));
    let withdrawn = league.withdrawn.iter().find(|game| game.span.source.path == path);
    let withdrawn = withdrawn.and_then(|game| game.address.replaced.last());
    let slug = game.map(|game| &game.address.slug).or(withdrawn.map(|game| &game.slug));
    let draft = project.drafts.iter().find(|draft| draft.files.iter().any(|file| file == path));
    let game = slug.map(|slug| urls::index_of("games", slug));
    let plan = league.plans.iter().find(|plan| plan.span.source.path == path);
    let plan = plan.map(|plan| urls::paged(&urls::plan_folder(plan), 0));
    game.or(plan).or(draft.map(|draft| urls::index_of("drafts", &draft.slug)))
}
