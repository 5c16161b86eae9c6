//! The only step that guesses. It builds every reading of a sheet, and keeps the one that explains most.

mod by_cells;
mod by_name;
mod completing;
pub mod headings;
pub mod holding;
mod labels;
mod merit;
mod numbered;
mod proposal;
mod readings;
pub mod refusals;
pub mod together;
