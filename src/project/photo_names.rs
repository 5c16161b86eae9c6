//! Photos that are named after their game, and so need no `photo:` line.
//!
//! Up to its first dot, underscore or space, such a name is an address that the game has had, or
//! the time that it was entered: `played-20260404-150000`. The form's `game-photos.js` writes both.

use std::collections::HashMap;

use crate::content::files::File;
use crate::model::game::Address;
use crate::model::stated::GameFacts;

pub struct ByGame<'a>(HashMap<String, Vec<&'a File>>);

impl<'a> ByGame<'a> {
    pub fn new(files: &'a [File]) -> Self {
        let mut by_start: HashMap<String, Vec<&File>> = HashMap::new();
        for file in files {
            let name = file.stem().to_lowercase();
            let start = name.split(['.', '_', ' ']).next().unwrap_or_default();
            by_start.entry(start.into()).or_default().push(file);
        }
        Self(by_start)
    }

    /// The oldest first.
    pub fn of(&self, address: &Address, facts: &GameFacts) -> Vec<&'a File> {
        if self.0.is_empty() {
            return Vec::new();
        }
        let entered =
            facts.entered.as_ref().map(|time| time.strftime("played-%Y%m%d-%H%M%S").to_string());
        let starts = entered.as_deref().into_iter().chain(address.slugs());
        starts.filter_map(|start| self.0.get(start)).flatten().copied().collect()
    }
}
