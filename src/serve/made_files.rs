//! Slow files that have been made, kept across reloads.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use crate::diagnostic::Diagnostic;
use crate::site::Site;
use crate::site::routes::Route;

/// By path, each with its fingerprint.
#[derive(Default)]
pub struct MadeFiles(Mutex<HashMap<String, (u64, Vec<u8>)>>);

impl MadeFiles {
    /// Any route. No lock is held while a file is made, so that no page waits for one.
    pub fn render(&self, site: &Site, route: &Route) -> Result<Vec<u8>, Diagnostic> {
        let Some(file) = site.slow_file(route)? else { return site.render(route).map(Vec::from) };
        let (fingerprint, made) =
            (file.fingerprint(), || self.0.lock().unwrap_or_else(PoisonError::into_inner));
        if let Some((_, bytes)) = made().get(&route.path).filter(|(known, _)| *known == fingerprint)
        {
            return Ok(bytes.clone());
        }
        let (bytes, _) = file.make()?;
        made().insert(route.path.clone(), (fingerprint, bytes.clone()));
        Ok(bytes)
    }
}
