//! Writing a site into a folder that may hold an older one, and other people's files.
//!
//! Every changed file is first written to a staging folder. Only then does anything move, by
//! renames alone. A list of our own files says which may be removed; it names each before the file
//! exists, so that a kill at any moment leaves nothing that the next build does not know.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;

use super::cache::Cache;
use super::journal::Journal;
use super::receipts::{self, Receipts};
use super::{FolderLock, file_list};
use crate::diagnostic::{Diagnostic, Report};
use crate::site::Site;
use crate::site::routes::{Route, Target};
use crate::site::slow_files::SlowFile;

const STAGING: &str = ".ti4site-staging";

pub struct Summary {
    pub written: usize,
    pub unchanged: usize,
    pub removed: usize,
}

/// `tick` is called once for each route. With `strict`, a warning about a picture writes nothing, and gives None.
pub fn publish(
    site: &Site,
    out: &Path,
    cache: Option<&Path>,
    strict: bool,
    tick: &(dyn Fn() + Sync),
    report: &mut Report,
) -> Result<Option<Summary>, Diagnostic> {
    let is_new = !out.exists();
    let failed = |error| Diagnostic::io("write to", out, &error);
    fs::create_dir_all(out).map_err(failed)?;
    let _lock = FolderLock::acquire(out)?;
    let listed = file_list::read(out, report)?;
    let is_signed = |route: &Route| file_list::is_signed(&out.join(&route.path));
    let has_lost_list = listed.is_none() && site.sample_routes().any(is_signed);
    let loses_pages = listed.iter().flatten().any(|path| site.route(path).is_none());
    // A missing `content/` is more likely a wrong `--root` than a wish to delete every page.
    if !site.project.has_content && (loses_pages || has_lost_list) {
        let message = format!("there is no content folder, so this would empty {}", out.display());
        return Err(Diagnostic::error(message)
            .hint("point to the site with `--root`; to start again, delete the output folder"));
    }
    let ours =
        if has_lost_list { without_a_list(site, out, report) } else { listed.unwrap_or_default() };
    let output = Output::open(out, cache, ours).map_err(failed)?;
    let summary = output.stage(site, tick).and_then(|staged| {
        report.extend(output.take_flaws());
        (!strict || report.warnings() == 0)
            .then(|| output.commit(site, &staged, report))
            .transpose()
    });
    if let (Some(cache), Ok(_)) = (&output.cache, &summary) {
        report.extend(cache.close(&output.receipts.all()));
    }
    // Whatever stays is cleared by the next build.
    let _ = fs::remove_dir_all(&output.staging);
    if !matches!(summary, Ok(Some(_))) && is_new {
        let _ = fs::remove_dir(out);
    }
    summary
}

/// What is ours in a folder that holds a site, but not its list.
fn without_a_list(site: &Site, out: &Path, report: &mut Report) -> HashSet<String> {
    let message = format!(
        "{} holds a site, but {} is missing, so its data, feed and theme files are replaced \
         whoever wrote them, and pages that the site no longer has will stay",
        out.display(),
        file_list::NAME
    );
    report.add(Diagnostic::notice(message).hint("to be rid of those, build into an empty folder"));
    let is_ours = |route: &&Route| match route.target {
        Target::StaticFile(_) => false,
        Target::Page(_) => file_list::is_signed(&out.join(&route.path)),
        _ => true,
    };
    site.routes.iter().filter(is_ours).map(|route| route.path.clone()).collect()
}

#[derive(Clone, Copy, PartialEq)]
enum Staged {
    Unchanged,
    Written,
    /// A different file that ti4site did not write is in its place.
    OverForeign,
}

struct Output {
    folder: PathBuf,
    staging: PathBuf,
    /// What earlier builds wrote.
    ours: HashSet<String>,
    was_empty: bool,
    receipts: Receipts,
    cache: Option<Cache>,
    /// By address, so that their order does not depend on the threads.
    flaws: Mutex<BTreeMap<String, Diagnostic>>,
}

impl Output {
    fn open(out: &Path, cache: Option<&Path>, ours: HashSet<String>) -> io::Result<Self> {
        let folder = out.canonicalize()?;
        let staging = folder.join(STAGING);
        if staging.symlink_metadata().is_ok() {
            fs::remove_dir_all(&staging)?;
        }
        let was_empty = fs::read_dir(&folder)?.next().is_none();
        fs::create_dir_all(staging.join("new"))?;
        fs::create_dir(staging.join("old"))?;
        // For as long as a killed build leaves it here.
        fs::write(staging.join(".gitignore"), "*\n")?;
        let (receipts, cache) = (Receipts::read(&folder), cache.map(Cache::open));
        Ok(Self { folder, staging, ours, was_empty, receipts, cache, flaws: Mutex::default() })
    }

    fn stage(&self, site: &Site, tick: &(dyn Fn() + Sync)) -> Result<Vec<Staged>, Diagnostic> {
        let mut batches: Vec<Vec<usize>> = vec![Vec::new(); site.routes.len()];
        for (index, route) in site.routes.iter().enumerate() {
            batches[site.original_of(route).unwrap_or(index)].push(index);
        }
        batches.retain(|same| !same.is_empty());
        let stage = |same: &Vec<usize>| {
            let first = &site.routes[same[0]];
            let bytes = match site.slow_file(first)? {
                Some(file) => self.find_or_make(site, file, first)?.into(),
                None => site.render(first)?,
            };
            let stage_one = |&index: &usize| {
                tick();
                Ok((index, self.stage_file(&site.routes[index], &bytes)?))
            };
            same.iter().map(stage_one).collect::<Result<Vec<_>, Diagnostic>>()
        };
        // A few at a time, since a picture costs many times what a page does.
        let stage_all = |batches: &[Vec<usize>]| {
            batches.par_iter().with_max_len(4).map(stage).collect::<Result<Vec<_>, _>>()
        };
        let (pages, others): (Vec<_>, Vec<_>) =
            batches.into_iter().partition(|same| site.routes[same[0]].target.needs_template());
        let meanwhile = || {
            self.make_folders(site);
            stage_all(&others)
        };
        let ((), others) = rayon::join(|| site.compile_templates(), meanwhile);
        let mut staged = [others?, stage_all(&pages)?].concat().concat();
        staged.sort_unstable_by_key(|&(index, _)| index);
        Ok(staged.into_iter().map(|(_, staged)| staged).collect())
    }

    fn find_or_make(
        &self,
        site: &Site,
        file: SlowFile,
        route: &Route,
    ) -> Result<Vec<u8>, Diagnostic> {
        let fingerprint = file.fingerprint();
        let cached = self.cache.as_ref().and_then(|cache| cache.find(fingerprint));
        let cache_without_it = self.cache.as_ref().filter(|_| cached.is_none());
        let published = || self.receipts.find(fingerprint, &self.published(route)?);
        let found = cached.or_else(published);
        let (bytes, flaw) = found.map_or_else(|| file.make(), |bytes| Ok((bytes, None)))?;
        // It gets no receipt, so that every build tells of it.
        if let Some(problem) = flaw.and_then(|flaw| site.about_flaw(route, flaw)) {
            self.flaws
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .insert(route.path.clone(), problem);
            return Ok(bytes);
        }
        let receipt = receipts::receipt(fingerprint, &bytes);
        if let Some(cache) = cache_without_it {
            cache.keep(&receipt, &bytes);
        }
        self.receipts.add(receipt);
        Ok(bytes)
    }

    fn take_flaws(&self) -> impl Iterator<Item = Diagnostic> {
        std::mem::take(&mut *self.flaws.lock().unwrap_or_else(PoisonError::into_inner))
            .into_values()
    }

    /// A first build needs them all. One that cannot be made is reported with its file.
    fn make_folders(&self, site: &Site) {
        let routes = if self.was_empty { &site.routes[..] } else { &[] };
        let folders: BTreeSet<&str> =
            routes.iter().filter_map(|route| Some(route.path.rsplit_once('/')?.0)).collect();
        folders.into_par_iter().for_each(|folder| {
            let _ = fs::create_dir_all(self.staging.join("new").join(folder));
        });
    }

    /// Where an earlier version of it may be.
    fn published(&self, route: &Route) -> Option<PathBuf> {
        (!self.was_empty && !self.is_behind_a_link(&route.path))
            .then(|| self.folder.join(&route.path))
    }

    fn stage_file(&self, route: &Route, bytes: &[u8]) -> Result<Staged, Diagnostic> {
        let is_same = self.published(route).and_then(|path| holds(&path, bytes));
        let staged = match (is_same, self.ours.contains(&route.path)) {
            (Some(true), true) => return Ok(Staged::Unchanged),
            (Some(false), false) => Staged::OverForeign,
            _ => Staged::Written,
        };
        let path = self.staging.join("new").join(&route.path);
        let written = fs::write(&path, bytes).or_else(|_| {
            fs::create_dir_all(super::parent(&path)).and_then(|()| fs::write(&path, bytes))
        });
        written
            .map(|()| staged)
            .map_err(|error| Diagnostic::io("write", &self.folder.join(&route.path), &error))
    }

    fn commit(
        &self,
        site: &Site,
        staged: &[Staged],
        report: &mut Report,
    ) -> Result<Summary, Diagnostic> {
        let mut journal = Journal::new(self.staging.join("old"));
        let removed = match self.swap(site, staged, &mut journal) {
            Ok(removed) => removed,
            Err(problem) => {
                journal.undo();
                return Err(problem);
            }
        };
        for kept in journal.set_aside {
            let message = format!(
                "a file that ti4site did not write was in the way; it is now {}",
                kept.display()
            );
            report.add(Diagnostic::notice(message).hint("delete it if you do not need it"));
        }
        let unchanged = staged.iter().filter(|&&staged| staged == Staged::Unchanged).count();
        Ok(Summary { written: staged.len() - unchanged, unchanged, removed })
    }

    /// Returns how many files it removed.
    fn swap(
        &self,
        site: &Site,
        staged: &[Staged],
        journal: &mut Journal,
    ) -> Result<usize, Diagnostic> {
        for (route, _) in
            site.routes.iter().zip(staged).filter(|(_, staged)| **staged == Staged::OverForeign)
        {
            journal.set_aside(&self.folder.join(&route.path))?;
        }
        let current: BTreeSet<&str> = site.routes.iter().map(|route| route.path.as_str()).collect();
        let stale: BTreeSet<&str> =
            self.ours.iter().map(String::as_str).filter(|path| !current.contains(path)).collect();
        self.write_list(current.iter().chain(&stale), journal)?;
        let mut removed = 0;
        for path in stale.iter().filter(|path| !self.is_behind_a_link(path)) {
            let path = self.folder.join(path);
            if path.symlink_metadata().is_ok_and(|found| found.is_file()) {
                journal.discard(&path)?;
                removed += 1;
            }
            // Removing a folder fails unless it is empty, which ends the climb.
            let folders = path.ancestors().skip(1).take_while(|folder| *folder != self.folder);
            let _ = folders.into_iter().try_for_each(fs::remove_dir);
        }
        merge(&self.staging.join("new"), &self.folder, journal)?;
        if !stale.is_empty() {
            self.write_list(current.iter(), journal)?;
        }
        match self.receipts.text() {
            text if !text.is_empty() => self.write_own(receipts::NAME, text.as_bytes(), journal)?,
            _ if self.folder.join(receipts::NAME).is_file() => {
                journal.discard(&self.folder.join(receipts::NAME))?
            }
            _ => {}
        }
        Ok(removed)
    }

    /// Nothing there is read or removed. The link is set aside, and a real folder takes its place.
    fn is_behind_a_link(&self, relative: &str) -> bool {
        relative.match_indices('/').any(|(end, _)| self.folder.join(&relative[..end]).is_symlink())
    }

    fn write_list<'a>(
        &self,
        paths: impl Iterator<Item = &'a &'a str>,
        journal: &mut Journal,
    ) -> Result<(), Diagnostic> {
        let json = serde_json::to_vec_pretty(&paths.collect::<Vec<_>>()).unwrap_or_default();
        self.write_own(file_list::NAME, &json, journal)
    }

    fn write_own(&self, name: &str, bytes: &[u8], journal: &mut Journal) -> Result<(), Diagnostic> {
        let (draft, path) = (self.staging.join(name), self.folder.join(name));
        if holds(&path, bytes) == Some(true) {
            return Ok(());
        }
        fs::write(&draft, bytes).map_err(|error| Diagnostic::io("write", &path, &error))?;
        journal.overwrite(&draft, &path)
    }
}

/// Whether the file has exactly these bytes. None if there is no such file.
fn holds(path: &Path, bytes: &[u8]) -> Option<bool> {
    let found = path.symlink_metadata().ok().filter(|found| !found.is_dir())?;
    let mut old = Vec::with_capacity(bytes.len() + 1);
    let mut read = || fs::File::open(path)?.take(bytes.len() as u64).read_to_end(&mut old);
    Some(found.is_file() && found.len() == bytes.len() as u64 && read().is_ok() && old == bytes)
}

/// Moves whole folders where it can, so that a first build takes a handful of renames.
fn merge(from: &Path, to: &Path, journal: &mut Journal) -> Result<(), Diagnostic> {
    let entries = fs::read_dir(from).and_then(Iterator::collect::<io::Result<Vec<_>>>);
    for entry in entries.map_err(|error| Diagnostic::io("read", from, &error))? {
        let (new, target) = (entry.path(), to.join(entry.file_name()));
        let is_folder = entry.file_type().is_ok_and(|kind| kind.is_dir());
        match target.symlink_metadata() {
            Ok(old) if is_folder && old.is_dir() => {
                merge(&new, &target, journal)?;
                continue;
            }
            Ok(old) if !is_folder && old.is_file() => journal.discard(&target)?,
            Ok(_) => journal.set_aside(&target)?,
            Err(_) => {}
        }
        journal.rename(&new, &target)?;
    }
    Ok(())
}
