//! What a game, a draft's settings and a site's settings are, whichever file they came from.

pub mod colour;
pub mod competitor;
pub mod config;
pub mod date;
pub mod event_rules;
pub mod fields;
pub mod format;
pub mod galaxy;
pub mod game;
pub mod layout;
mod month_names;
pub mod name_lists;
pub mod record;
pub mod repository;
pub mod site_url;
pub mod stage;
pub mod stated;
pub mod story;
pub mod time;
pub mod values;
