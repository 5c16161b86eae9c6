//! Files that take long to make, and so are kept from one build to the next.

use super::routes::{Route, Target};
use super::{Site, export, stamp};
use crate::catalog::factions::Factions;
use crate::diagnostic::Diagnostic;
use crate::draft::Draft;
use crate::hash::stable_hash;
use crate::picture::{Flaw, Recipe};

pub enum SlowFile<'a> {
    Picture(Recipe),
    /// One numbered part of an open draft's repairs.
    Repairs(&'a Draft, &'a Factions, usize),
}

impl SlowFile<'_> {
    /// Quick to work out, and equal for two that give the same bytes.
    pub fn fingerprint(&self) -> u64 {
        let inputs = match self {
            Self::Picture(recipe) => recipe.summary(),
            Self::Repairs(draft, factions, part) => {
                format!("{} {part}", stamp::of_repairs(draft, factions))
            }
        };
        stable_hash(format!("{} {inputs}", env!("CARGO_PKG_VERSION")).as_bytes())
    }

    pub fn make(self) -> Result<(Vec<u8>, Option<Flaw>), Diagnostic> {
        match self {
            Self::Picture(recipe) => recipe.make(),
            Self::Repairs(draft, factions, part) => {
                Ok((export::repairs::script(draft, factions, part).into_bytes(), None))
            }
        }
    }
}

impl Site {
    /// None for a route that is quick to render.
    pub fn slow_file(&self, route: &Route) -> Result<Option<SlowFile<'_>>, Diagnostic> {
        let Target::Repairs(id, part) = route.target else {
            return Ok(self.recipe(route)?.map(SlowFile::Picture));
        };
        Ok(Some(SlowFile::Repairs(&self.project.drafts[id], &self.project.config.factions, part)))
    }
}
