//! Picking: whose turn it is, and what they may take.

pub mod keleres;
pub mod link;
pub mod pick;
pub mod referee;
pub mod rules;
