//! What the site publishes for programs to read. The command line prints some of it too.

pub mod calendar;
pub mod csv;
pub mod details;
pub mod discord;
pub mod event;
pub mod forms;
pub mod index;
pub mod indexes;
pub mod json;
pub mod repairs;
