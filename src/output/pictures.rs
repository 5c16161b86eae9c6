//! `.ti4site-pictures`: what lets a build keep a picture without making it again.
//!
//! It holds a receipt for each picture: a hash of its recipe and its bytes together. So a list that
//! is lost, old or damaged only costs time.

use std::collections::{BTreeSet, HashSet};
use std::fs;
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use crate::diagnostic::Diagnostic;
use crate::hash::stable_hash;
use crate::picture::Recipe;
use crate::text::join;

pub const NAME: &str = ".ti4site-pictures";

pub struct Receipts {
    old: HashSet<String>,
    new: Mutex<BTreeSet<String>>,
}

impl Receipts {
    pub fn read(out: &Path) -> Self {
        let text = fs::read_to_string(out.join(NAME)).unwrap_or_default();
        Self { old: text.lines().map(str::to_owned).collect(), new: Mutex::default() }
    }

    /// The file at `published`, if that was made from this recipe. Otherwise a new picture.
    pub fn make(&self, recipe: Recipe, published: Option<&Path>) -> Result<Vec<u8>, Diagnostic> {
        let fingerprint = recipe.fingerprint();
        let receipt = |bytes: &[u8]| format!("{fingerprint:016x}{:016x}", stable_hash(bytes));
        let kept = published.filter(|path| path.is_file()).and_then(|path| fs::read(path).ok());
        let bytes = match kept.filter(|bytes| self.old.contains(&receipt(bytes))) {
            Some(bytes) => bytes,
            None => recipe.make()?,
        };
        self.new.lock().unwrap_or_else(PoisonError::into_inner).insert(receipt(&bytes));
        Ok(bytes)
    }

    pub fn text(&self) -> String {
        join(self.new.lock().unwrap_or_else(PoisonError::into_inner).iter(), "\n")
    }
}
