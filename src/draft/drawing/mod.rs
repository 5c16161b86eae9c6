//! Drawing: from a draft's file to its order, its factions and its slices.

mod balance;
mod balanced_deal;
pub mod cores;
mod fixed_tiles;
pub(super) mod guarantees;
pub(super) mod ignored_settings;
pub mod layout;
pub(super) mod lineup;
pub(super) mod minors;
pub mod options;
mod pasting;
mod pinned_tiles;
mod pool;
mod recipe_deal;
pub mod rng;
mod supply;
pub(super) mod variant;
