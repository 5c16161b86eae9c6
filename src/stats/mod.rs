//! Every figure on the site, as pure functions of the league. `docs/statistics.md` defines them.

pub mod career;
pub mod drafts;
pub mod duration;
pub mod events;
pub mod figures;
pub mod forecast;
pub mod history;
pub mod ladder;
pub mod news;
pub mod past_ranks;
pub mod progress;
pub mod ratings;
pub mod records;
pub mod rivals;
pub mod seasons;
pub mod skill;
pub mod standings;
pub mod stories;
pub mod tally;
#[cfg(test)]
mod tests;

use jiff::civil::Date;

use self::career::Career;
use self::events::Event;
use self::forecast::Forecast;
use self::ladder::Rung;
use self::ratings::Ratings;
use self::skill::Skills;
use self::standings::Entry;
use crate::league::League;
use crate::model::competitor::{Competitor, Roster};
use crate::model::config::Config;
use crate::model::game::{GameId, Group, GroupId, Grouping};

pub struct Stats {
    pub players: Ratings,
    pub factions: Ratings,
    /// None without games.
    pub forecast: Option<Forecast>,
    /// These two are in the league's order.
    pub tags: Vec<Vec<Rung>>,
    pub events: Vec<Event>,
}

impl Stats {
    pub fn new(league: &League, config: &Config, today: Date) -> Self {
        let (games, factions) = (&league.games, &config.factions.all);
        let (player_skills, (player_careers, faction_careers)) = rayon::join(
            || Skills::of_players(games, league.players.len()),
            || {
                let players = career::careers(games, Roster::Players, league.players.len());
                (players, career::careers(games, Roster::Factions, factions.len()))
            },
        );
        let entries = league.players.iter();
        let entries: Vec<_> = entries
            .map(|player| Entry {
                name: &player.name,
                is_listed_apart: player.is_retired,
                is_guest: player.is_guest,
            })
            .collect();
        let players =
            Ratings::new(Roster::Players, player_careers, player_skills, &entries, config);
        let (faction_skills, forecast) = rayon::join(
            || Skills::of_factions(games, factions, &players.skills, players.skills.now()),
            || Forecast::new(games, &players),
        );
        let entries: Vec<_> = factions
            .iter()
            .map(|faction| Entry {
                name: &faction.name,
                is_listed_apart: faction.is_custom(),
                is_guest: false,
            })
            .collect();
        let factions =
            Ratings::new(Roster::Factions, faction_careers, faction_skills, &entries, config);
        let tag_ladder =
            |tag: &Group| ladder::of_rated(tag.games.iter().map(|&id| &games[id]), &league.players);
        let tags = league.tags.all.iter().map(tag_ladder).collect();
        Self { players, factions, forecast, tags, events: events::events(league, config, today) }
    }

    /// With the factions' earlier strengths too.
    pub fn with_past(mut self, league: &League, config: &Config) -> Self {
        self.factions.skills.recall(&league.games, &config.factions.all, &self.players.skills);
        self
    }

    pub fn ratings(&self, roster: Roster) -> &Ratings {
        match roster {
            Roster::Players => &self.players,
            Roster::Factions => &self.factions,
        }
    }

    pub fn ladder(&self, grouping: Grouping, GroupId(index): GroupId) -> &[Rung] {
        match grouping {
            Grouping::Tag => &self.tags[index],
            Grouping::Event => &self.events[index].ladder,
        }
    }

    pub fn career(&self, who: impl Into<Competitor>) -> &Career {
        let who = who.into();
        self.ratings(who.roster()).career(who)
    }

    /// Each side's chance to win, as it stood before the game.
    pub fn chances(&self, game: GameId) -> &[f64] {
        self.players.skills.chances(game)
    }
}
