//! A folder that keeps slow files for a host, whose every build starts with no output folder.
//!
//! Each file is named by its receipt, so one that is damaged or half written is never used.

use std::collections::BTreeSet;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use super::receipts::receipt;
use crate::diagnostic::Diagnostic;

/// Nothing without it is ever removed.
const EXTENSION: &str = ".ti4site-kept";

pub struct Cache {
    folder: PathBuf,
    /// Of the files that earlier builds left.
    receipts: BTreeSet<String>,
    failure: OnceLock<io::Error>,
}

impl Cache {
    pub fn open(folder: &Path) -> Self {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let receipts = entries
            .filter_map(|entry| Some(entry.file_name().to_str()?.strip_suffix(EXTENSION)?.into()));
        Self { folder: folder.into(), receipts: receipts.collect(), failure: OnceLock::new() }
    }

    pub fn find(&self, fingerprint: u64) -> Option<Vec<u8>> {
        let name = self.receipts.range(format!("{fingerprint:016x}")..).next()?;
        let path = self.path(name);
        let is_it = name.starts_with(&format!("{fingerprint:016x}")) && path.is_file();
        is_it.then(|| fs::read(path))?.ok().filter(|bytes| receipt(fingerprint, bytes) == *name)
    }

    pub fn keep(&self, receipt: &str, bytes: &[u8]) {
        let write = || {
            fs::create_dir_all(&self.folder)?;
            // Whatever has the name now may be a link to some other file.
            let _ = fs::remove_file(self.path(receipt));
            fs::write(self.path(receipt), bytes)
        };
        if let Err(error) = write() {
            let _ = self.failure.set(error);
        }
    }

    /// Removes what the site no longer has. Gives a notice if anything could not be kept.
    pub fn close(&self, in_use: &BTreeSet<String>) -> Option<Diagnostic> {
        for receipt in self.receipts.difference(in_use) {
            let _ = fs::remove_file(self.path(receipt));
        }
        let (folder, error) = (self.folder.display(), self.failure.get()?);
        let message =
            format!("cannot keep files in {folder}, so the next build is slower: {error}");
        Some(Diagnostic::notice(message).hint("set TI4SITE_CACHE to a folder that can be written"))
    }

    fn path(&self, receipt: &str) -> PathBuf {
        self.folder.join(format!("{receipt}{EXTENSION}"))
    }
}
