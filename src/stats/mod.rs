//! Every figure on the site, as pure functions of the league. `docs/statistics.md` defines them.

pub mod career;
pub mod drafts;
pub mod duration;
pub mod figures;
pub mod forecast;
pub mod records;
pub mod rivals;
pub mod seasons;
pub mod skill;
pub mod standings;
pub mod tally;
#[cfg(test)]
mod tests;

use self::career::{Career, Kind};
use self::forecast::Forecast;
use self::skill::Skills;
use self::standings::Standings;
use crate::league::League;
use crate::model::config::Config;

/// The same figures for players and for factions, indexed by their ids.
pub struct Field {
    pub careers: Vec<Career>,
    pub skills: Skills,
    pub standings: Standings,
}

pub struct Stats {
    pub players: Field,
    pub factions: Field,
    /// None without games.
    pub forecast: Option<Forecast>,
}

impl Stats {
    pub fn new(league: &League, config: &Config) -> Self {
        let (games, factions) = (&league.games, &config.factions.all);
        let field = |careers: Vec<Career>, skills, names: Vec<Option<&str>>| Field {
            standings: Standings::new(&careers, &skills, &names, config),
            careers,
            skills,
        };
        let (player_skills, (player_careers, faction_careers)) = rayon::join(
            || Skills::of_players(games, league.players.len()),
            || {
                let players = career::careers(games, Kind::Player, league.players.len());
                (players, career::careers(games, Kind::Faction, factions.len()))
            },
        );
        let player_names = league.players.iter().map(|player| Some(&*player.name));
        let players = field(player_careers, player_skills, player_names.collect());
        let (faction_skills, forecast) = rayon::join(
            || Skills::of_factions(games, factions, &players.skills),
            || Forecast::new(games, &players),
        );
        let faction_names =
            factions.iter().map(|faction| (!faction.is_custom()).then_some(&*faction.name));
        Self {
            players,
            factions: field(faction_careers, faction_skills, faction_names.collect()),
            forecast,
        }
    }

    pub fn field(&self, kind: Kind) -> &Field {
        match kind {
            Kind::Player => &self.players,
            Kind::Faction => &self.factions,
        }
    }
}
