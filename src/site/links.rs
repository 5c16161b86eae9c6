//! What a template needs to link to a player, a faction, a game or a draft.
//!
//! Each is made once and then shared by every page that mentions it.

use std::sync::OnceLock;

use jiff::civil::Date;
use serde::Serialize;
use tera::Value;

use super::{Site, urls};
use crate::model::game::Game;
use crate::project::Project;
use crate::stats::Stats;
use crate::stats::career::Roster;
use crate::stats::forecast::is_upset;

#[derive(Serialize)]
pub struct Link<'a> {
    pub name: &'a str,
    pub short: &'a str,
    pub slug: &'a str,
    pub colour: &'a str,
    /// None for a faction that nobody has played or been offered.
    pub url: Option<String>,
    /// A faction's emblem.
    pub mark: Option<String>,
}

#[derive(Serialize)]
pub struct Day {
    iso: String,
    pub text: String,
}

impl From<Date> for Day {
    fn from(date: Date) -> Self {
        Self { iso: date.to_string(), text: date.strftime("%-d %b %Y").to_string() }
    }
}

#[derive(Serialize)]
struct GameLink<'a> {
    id: &'a str,
    number: usize,
    url: String,
    title: Option<&'a str>,
    date: Option<Day>,
    /// Its title, or else its date.
    name: String,
    mode: &'static str,
    goal: u8,
    players: usize,
    minutes: Option<u32>,
    upset: bool,
}

#[derive(Serialize)]
pub struct Titled<'a> {
    pub title: &'a str,
    pub url: String,
}

pub struct Links {
    players: Vec<OnceLock<Value>>,
    factions: Vec<OnceLock<Value>>,
    games: Vec<OnceLock<Value>>,
    faction_has_page: Vec<bool>,
}

impl Links {
    pub fn new(project: &Project, stats: &Stats) -> Self {
        let mut faction_has_page: Vec<bool> =
            stats.factions.careers.iter().map(|c| !c.steps.is_empty()).collect();
        for id in project.drafts.iter().flat_map(|draft| draft.rules.factions()) {
            faction_has_page[id] = true;
        }
        Self {
            players: vec![OnceLock::new(); project.league.players.len()],
            factions: vec![OnceLock::new(); faction_has_page.len()],
            games: vec![OnceLock::new(); project.league.games.len()],
            faction_has_page,
        }
    }

    pub fn has_page(&self, kind: Roster, id: usize) -> bool {
        kind == Roster::Players || self.faction_has_page[id]
    }
}

pub fn game_name(game: &Game, index: usize) -> String {
    let date = || game.date.map(|date| Day::from(date).text);
    game.title.clone().or_else(date).unwrap_or_else(|| format!("Game {}", index + 1))
}

impl Site {
    pub(super) fn identity(&self, kind: Roster, id: usize) -> Link<'_> {
        let folder =
            self.links.has_page(kind, id).then(|| urls::profile_folder(&self.project, kind, id));
        let url = folder.as_ref().map(|folder| urls::paged(folder, 0));
        match kind {
            Roster::Players => {
                let player = &self.project.league.players[id];
                Link {
                    name: &player.name,
                    short: &player.name,
                    slug: &player.slug,
                    colour: &player.colour,
                    url,
                    mark: None,
                }
            }
            Roster::Factions => {
                let faction = &self.project.config.factions.all[id];
                let mark = folder.map(|folder| folder + "mark.svg");
                Link {
                    name: &faction.name,
                    short: &faction.short,
                    slug: &faction.slug,
                    colour: &faction.colour,
                    url,
                    mark,
                }
            }
        }
    }

    pub(super) fn link(&self, kind: Roster, id: usize) -> &Value {
        let cells =
            if kind == Roster::Players { &self.links.players } else { &self.links.factions };
        cells[id].get_or_init(|| Value::from_serializable(&self.identity(kind, id)))
    }

    pub(super) fn player_link(&self, id: usize) -> &Value {
        self.link(Roster::Players, id)
    }

    pub(super) fn faction_link(&self, id: usize) -> &Value {
        self.link(Roster::Factions, id)
    }

    pub(super) fn game_link(&self, index: usize) -> &Value {
        let game = &self.project.league.games[index];
        self.links.games[index].get_or_init(|| {
            Value::from_serializable(&GameLink {
                id: &game.id,
                number: index + 1,
                url: urls::index_of("games", &game.id),
                title: game.title.as_deref(),
                date: game.date.map(Day::from),
                name: game_name(game, index),
                mode: game.mode.name(),
                goal: game.goal,
                players: game.seats.len(),
                minutes: game.minutes,
                upset: is_upset(game, &self.stats.players.skills.chances[index]),
            })
        })
    }

    pub(super) fn draft_link(&self, index: usize) -> Titled<'_> {
        let draft = &self.project.drafts[index];
        Titled { title: &draft.title, url: urls::index_of("drafts", &draft.slug) }
    }

    pub(super) fn season_link(&self, index: usize) -> Titled<'_> {
        let season = &self.seasons[index];
        Titled { title: &season.name, url: urls::index_of("seasons", &season.slug) }
    }
}
