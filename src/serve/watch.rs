//! Waiting for the site's files to change.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::Duration;

use notify::{EventKindMask, RecommendedWatcher, RecursiveMode};
use notify_debouncer_mini::{
    Config, DebounceEventResult, DebouncedEventBatch, Debouncer, new_debouncer_opt,
};
use same_file::Handle;

use crate::content::files::is_ignored;
use crate::diagnostic::Diagnostic;

/// Long enough for an editor's save, which is several events, to count once.
const QUIET: Duration = Duration::from_millis(25);
/// A watch follows its folder when that, or one above it, is moved away. No event tells of that.
const REPLACEMENT_CHECK: Duration = Duration::from_millis(200);

/// Folders are watched, since a watch on a file dies with its first atomic save.
pub struct Changes {
    folders: [PathBuf; 2],
    watch: Watch,
    was_replaced: bool,
}

/// A watch on the folders that were at those paths when it began.
struct Watch {
    identities: [Option<Handle>; 2],
    batches: Receiver<DebounceEventResult>,
    _debouncer: Debouncer<RecommendedWatcher>,
}

impl Changes {
    pub fn start(root: &Path) -> Result<Self, Diagnostic> {
        let folders = [crate::content::FOLDER, "themes"].map(|name| root.join(name));
        let watch = Watch::start(&folders).map_err(|error| {
            Diagnostic::error(format!("cannot watch {}: {error}", root.display()))
                .hint("run `serve` without `--watch`")
        })?;
        Ok(Self { folders, watch, was_replaced: false })
    }

    /// Also for just after the site is read, since a folder that was away then may be back by the next check.
    pub fn check_folders(&mut self) {
        self.was_replaced |= identities(&self.folders) != self.watch.identities;
    }

    /// Blocks until something that the site reads has changed. False if watching has ended.
    pub fn wait(&mut self) -> bool {
        loop {
            let has_changed = match self.watch.batches.recv_timeout(REPLACEMENT_CHECK) {
                Ok(first) => {
                    let batches = std::iter::once(first).chain(self.watch.batches.try_iter());
                    batches.filter(matters).count() > 0
                }
                Err(RecvTimeoutError::Timeout) => false,
                Err(RecvTimeoutError::Disconnected) => return false,
            };
            self.check_folders();
            // Starting fails for a folder that vanishes meanwhile, and is then tried again.
            if self.was_replaced
                && let Ok(watch) = Watch::start(&self.folders)
            {
                (self.watch, self.was_replaced) = (watch, false);
                return true;
            }
            if has_changed {
                return true;
            }
        }
    }
}

impl Watch {
    fn start(folders: &[PathBuf; 2]) -> notify::Result<Self> {
        let (identities, (sender, batches)) = (identities(folders), channel());
        let events = notify::Config::default()
            .with_event_kinds(EventKindMask::CORE)
            .with_follow_symlinks(false);
        let config = Config::default().with_timeout(QUIET).with_notify_config(events);
        let mut debouncer: Debouncer<RecommendedWatcher> = new_debouncer_opt(config, sender)?;
        for folder in folders.iter().filter_map(|folder| folder.canonicalize().ok()) {
            debouncer.watcher().watch(&folder, RecursiveMode::Recursive)?;
        }
        Ok(Self { identities, batches, _debouncer: debouncer })
    }
}

fn identities(folders: &[PathBuf; 2]) -> [Option<Handle>; 2] {
    folders.each_ref().map(|folder| folder.is_dir().then(|| Handle::from_path(folder).ok())?)
}

fn matters(batch: &DebounceEventResult) -> bool {
    // Otherwise events were lost, so anything may have changed.
    let Ok(DebouncedEventBatch::Events(events)) = batch else { return true };
    let mut names = events.iter().filter_map(|event| event.path.file_name());
    names.any(|name| !is_ignored(&name.to_string_lossy()))
}
