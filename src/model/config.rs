//! A site's settings.

use std::collections::HashMap;

use jiff::civil::Date;
use serde::Serialize;

use super::date::DateOrder;
use super::fields::Field;
use crate::catalog::factions::Factions;
use crate::diagnostic::Spanned;

/// The figure that orders the standings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum RankBy {
    Skill,
    AverageRating,
    Rating,
    WinRate,
    AveragePoints,
}

#[derive(Debug)]
pub struct SeasonRange {
    pub name: String,
    pub from: Date,
    /// Included. An open season has none.
    pub to: Option<Date>,
}

#[derive(Debug)]
pub struct Config {
    pub title: String,
    pub description: Option<String>,
    /// Ends with `/`.
    pub base_url: Option<String>,
    pub theme: Option<Spanned<String>>,
    pub rank_by: RankBy,
    /// With fewer games than this, a player or faction is provisional.
    pub provisional_games: usize,
    pub shared_places: bool,
    pub default_goal: u8,
    pub date_order: Option<DateOrder>,
    pub allow_html: bool,
    pub factions: Factions,
    pub seasons: Vec<SeasonRange>,
    /// Folded headings, and what each holds. None sets a column aside.
    pub columns: HashMap<String, Option<Field>>,
    pub player_colours: HashMap<String, String>,
    /// Every declared name and alias, to the name.
    pub player_names: HashMap<String, String>,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            title: "Twilight Imperium".into(),
            description: None,
            base_url: None,
            theme: None,
            rank_by: RankBy::Skill,
            provisional_games: 5,
            shared_places: false,
            default_goal: 10,
            date_order: None,
            allow_html: false,
            factions: Factions::default(),
            seasons: Vec::new(),
            columns: HashMap::new(),
            player_colours: HashMap::new(),
            player_names: HashMap::new(),
        }
    }
}

impl Config {
    /// The name that `written` stands for.
    pub fn player_name<'a>(&'a self, written: &'a str) -> &'a str {
        self.player_names.get(written).map_or(written, String::as_str)
    }
}
