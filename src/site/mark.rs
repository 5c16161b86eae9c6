//! Faction marks: our own abstract emblems, on a hex of the faction's colour.

use crate::catalog::factions::{Faction, FactionId};

/// Path data around the origin: what is filled, and what is drawn as a line.
const EMBLEMS: [(&str, &str); 16] = [
    ("", "M-7-6 0 0 7-6M-7 1 0 7 7 1"),
    ("M0-10C7-4 7 4 0 10-7 4-7-4 0-10z", ""),
    ("M-8 6V-5l4 4 4-7 4 7 4-4V6z", ""),
    ("M-6-3a3 3 0 1 0 .1 0zM6-3a3 3 0 1 0 .1 0zM0-10a3 3 0 1 0 .1 0zM0 4a3 3 0 1 0 .1 0z", ""),
    ("M0-10 2-4 7-7 4-2 10 0 4 2 7 7 2 4 0 10-2 4-7 7-4 2-10 0-4-2-7-7-2-4z", ""),
    ("M0-3 3 0 0 3-3 0z", "M0-9 9 0 0 9-9 0z"),
    ("M0-5a5 5 0 1 0 .1 0z", "M-10 4 10-4"),
    ("", "M0 0a2 2 0 0 1 4 0A5 5 0 0 1-6 0a7 7 0 0 1 14-2"),
    ("M0-3a3 3 0 1 0 .1 0z", "M-4-8h-4V8h4M4-8h4V8H4"),
    ("M2-10-7 2h6l-1 8L7-2H1z", ""),
    ("M0-3a3 3 0 1 0 .1 0z", "M-10 0Q0-12 10 0 0 12-10 0z"),
    ("M0-10 8 8 0 3-8 8z", ""),
    ("", "M0-8a8 8 0 1 0 .1 0zM-8 0H8"),
    ("M0-10 3-3 10 0 3 3 0 10-3 3-10 0-3-3z", ""),
    ("M-7-8H7L0 0l7 8H-7L0 0z", ""),
    ("", "M-6 6V-2M0 8V-8M6 6V-2"),
];

pub fn svg(id: FactionId, faction: &Faction) -> String {
    let ((filled, line), colour) = (EMBLEMS[id.0 % EMBLEMS.len()], &faction.colour);
    // Those that share an emblem have it turned.
    let turn = [0, 180, 90, 270][id.0 / EMBLEMS.len() % 4];
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-16 -16 32 32"><path d="M0-16 14-8V8L0 16-14 8V-8z" fill="{colour}"/><g transform="rotate({turn})"><path d="{filled}" fill="#fff"/><path d="{line}" fill="none" stroke="#fff" stroke-width="2.4" stroke-linecap="round" stroke-linejoin="round"/></g></svg>"##
    )
}
