//! Stamps, which keep a page from joining its data with another build's.
//!
//! A browser keeps each file for a while, so a page can be older or newer than the data that it
//! loads. Each data file states its stamp, and `catalogue.js` asks for the one that its page has.

use crate::catalog::factions::Factions;
use crate::draft::Draft;
use crate::draft::picking::link;
use crate::hash::stable_hash;

pub fn stamped(stamp: &str, script: &str) -> String {
    format!("window.ti4Stamp=\"{stamp}\";\n{script}")
}

/// Of everything that a draft's repairs depend on.
pub fn of_repairs(draft: &Draft, factions: &Factions) -> String {
    let (version, draw) = (env!("CARGO_PKG_VERSION"), link::draw_id(draft, factions));
    let inputs = format!("{version} {draw} {}", draft.repair_inputs());
    format!("{:016x}", stable_hash(inputs.as_bytes()))
}
