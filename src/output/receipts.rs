//! `.ti4site-pictures`: which slow files of an output folder need not be made again.
//!
//! A receipt is a file's fingerprint and a hash of its bytes. So a list that is lost, old or
//! damaged only costs time.

use std::collections::{BTreeSet, HashSet};
use std::fs;
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use crate::hash::file_hash;
use crate::text::join;

pub const NAME: &str = ".ti4site-pictures";

pub fn receipt(fingerprint: u64, bytes: &[u8]) -> String {
    format!("{fingerprint:016x}{:016x}", file_hash(bytes))
}

pub struct Receipts {
    old: HashSet<String>,
    new: Mutex<BTreeSet<String>>,
}

impl Receipts {
    pub fn read(out: &Path) -> Self {
        let text = fs::read_to_string(out.join(NAME)).unwrap_or_default();
        Self { old: text.lines().map(str::to_owned).collect(), new: Mutex::default() }
    }

    /// The file at `published`, if it was made with this fingerprint.
    pub fn find(&self, fingerprint: u64, published: &Path) -> Option<Vec<u8>> {
        let bytes = published.is_file().then(|| fs::read(published))?.ok()?;
        self.old.contains(&receipt(fingerprint, &bytes)).then_some(bytes)
    }

    pub fn add(&self, receipt: String) {
        self.new.lock().unwrap_or_else(PoisonError::into_inner).insert(receipt);
    }

    /// Those of this build.
    pub fn all(&self) -> BTreeSet<String> {
        self.new.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    pub fn text(&self) -> String {
        join(self.all(), "\n")
    }
}
