//! Repairing: moving apart the tiles that clash once the slices are seated.

pub mod all_seatings;
pub mod exchange;
pub mod faults;
pub mod mode;
pub(super) mod repair;
mod search;
