//! What a template needs to link to a player, a faction, a game or a draft.
//!
//! Each is made once and then shared by every page that mentions it.

use std::sync::OnceLock;

use serde::Serialize;
use tera::Value;

use super::{Site, urls};
use crate::catalog::factions::FactionId;
use crate::draft::DraftId;
use crate::league::plans::Plan;
use crate::model::competitor::Competitor;
use crate::model::date::GameDate;
use crate::model::game::{Game, GameId, GroupId, Grouping, PlayerId};
use crate::project::Project;
use crate::stats::Stats;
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

impl<D: Into<GameDate>> From<D> for Day {
    fn from(date: D) -> Self {
        let date = date.into();
        let pattern = if date.has_day { "%-d %b %Y" } else { "%b %Y" };
        Self { iso: date.to_string(), text: date.day.strftime(pattern).to_string() }
    }
}

#[derive(Serialize)]
struct GameLink<'a> {
    id: &'a str,
    number: usize,
    url: String,
    title: Option<&'a str>,
    date: Option<Day>,
    name: &'a str,
    mode: &'static str,
    goal: u8,
    players: usize,
    minutes: Option<u32>,
    upset: bool,
    rated: bool,
    tags: Vec<Titled<'a>>,
    event: Option<Titled<'a>>,
    stage: Option<&'a str>,
    table: Option<&'a String>,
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
    game_names: Vec<OnceLock<String>>,
    faction_has_page: Vec<bool>,
}

impl Links {
    pub fn new(project: &Project, stats: &Stats) -> Self {
        let mut faction_has_page: Vec<bool> =
            stats.factions.members().map(|who| !stats.career(who).games.is_empty()).collect();
        for id in project.drafts.iter().flat_map(|draft| draft.rules.factions()) {
            faction_has_page[id.0] = true;
        }
        Self {
            players: vec![OnceLock::new(); project.league.players.len()],
            factions: vec![OnceLock::new(); faction_has_page.len()],
            games: vec![OnceLock::new(); project.league.games.len()],
            game_names: vec![OnceLock::new(); project.league.games.len()],
            faction_has_page,
        }
    }

    pub fn has_page(&self, who: Competitor) -> bool {
        who.faction().is_none_or(|id| self.faction_has_page[id.0])
    }
}

/// Its title, or else its date, with its table or a number where another game of the day would have the same.
fn name_of(games: &[Game], id: GameId, day: &[GameId]) -> String {
    let game = &games[id];
    let date = || game.date.map(|date| Day::from(date).text);
    let Some(name) = game.title().map(str::to_owned).or_else(date) else {
        return format!("Game {}", id.0 + 1);
    };
    let is_namesake = |&&other: &&GameId| other != id && games[other].title() == game.title();
    let namesakes = || day.iter().filter(is_namesake);
    let table_of = |id: GameId| games[id].facts.table.as_deref();
    let own_table = table_of(id).filter(|&own| namesakes().all(|&one| table_of(one) != Some(own)));
    match (day.binary_search(&id), namesakes().next(), own_table) {
        (Ok(_), Some(_), Some(table)) => format!("{name}, table {table}"),
        (Ok(index), Some(_), None) => format!("{name}, game {}", index + 1),
        _ => name,
    }
}

/// With its weekday, which matters for a day that is to come.
pub fn coming_day(date: GameDate) -> Day {
    let Day { iso, text } = date.into();
    let weekday = if date.has_day { date.day.strftime("%a ").to_string() } else { String::new() };
    Day { iso, text: weekday + &text }
}

pub fn plan_name(plan: &Plan) -> String {
    let name = plan.facts.title.as_deref().cloned().or_else(|| plan.place_in_event());
    name.or(plan.date.map(|date| coming_day(date).text))
        .unwrap_or_else(|| "A game with no date yet".into())
}

impl Site {
    pub(super) fn identity(&self, who: Competitor) -> Link<'_> {
        let folder = self.links.has_page(who).then(|| urls::profile_folder(&self.project, who));
        let url = folder.as_ref().map(|folder| urls::paged(folder, 0));
        match who {
            Competitor::Player(id) => {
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
            Competitor::Faction(id) => {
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

    pub(super) fn link(&self, who: Competitor) -> &Value {
        let cell = match who {
            Competitor::Player(id) => &self.links.players[id.0],
            Competitor::Faction(id) => &self.links.factions[id.0],
        };
        cell.get_or_init(|| Value::from_serializable(&self.identity(who)))
    }

    pub(super) fn player_link(&self, id: PlayerId) -> &Value {
        self.link(id.into())
    }

    pub(super) fn faction_link(&self, id: FactionId) -> &Value {
        self.link(id.into())
    }

    pub(super) fn game_name(&self, id: GameId) -> &str {
        self.links.game_names[id.0]
            .get_or_init(|| name_of(&self.project.league.games, id, self.days.with(id)))
    }

    pub(super) fn game_link(&self, id: GameId) -> &Value {
        let game = &self.project.league.games[id];
        self.links.games[id.0].get_or_init(|| {
            Value::from_serializable(&GameLink {
                id: &game.address.slug,
                number: id.0 + 1,
                url: urls::index_of("games", &game.address.slug),
                title: game.title(),
                date: game.date.map(Day::from),
                name: self.game_name(id),
                mode: game.mode.name(),
                goal: game.goal,
                players: game.seats.len(),
                minutes: game.minutes,
                upset: is_upset(game, self.stats.chances(id)),
                rated: game.is_rated,
                tags: game.tags.iter().map(|&tag| self.group_link(Grouping::Tag, tag)).collect(),
                event: game.event.map(|event| self.group_link(Grouping::Event, event)),
                stage: game.event.and(game.facts.stage.as_ref()).map(|stage| stage.as_str()),
                table: game.facts.table.as_deref(),
            })
        })
    }

    pub(super) fn draft_link(&self, id: DraftId) -> Titled<'_> {
        let draft = &self.project.drafts[id];
        Titled { title: &draft.title, url: urls::index_of("drafts", &draft.slug) }
    }

    pub(super) fn group_link(&self, grouping: Grouping, id: GroupId) -> Titled<'_> {
        let group = &self.project.league.groups(grouping)[id];
        Titled { title: &group.name, url: urls::paged(&urls::group_folder(grouping, group), 0) }
    }

    pub(super) fn season_link(&self, index: usize) -> Titled<'_> {
        let season = &self.seasons[index];
        Titled { title: &season.name, url: urls::index_of("seasons", &season.slug) }
    }
}
