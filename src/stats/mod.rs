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

use self::career::{Career, Roster};
use self::forecast::Forecast;
use self::skill::Skills;
use self::standings::Standings;
use crate::league::League;
use crate::model::config::Config;

/// The same figures for players and for factions, indexed by their ids.
pub struct Ratings {
    pub careers: Vec<Career>,
    pub skills: Skills,
    pub standings: Standings,
}

pub struct Stats {
    pub players: Ratings,
    pub factions: Ratings,
    /// None without games.
    pub forecast: Option<Forecast>,
}

impl Stats {
    pub fn new(league: &League, config: &Config) -> Self {
        let (games, factions) = (&league.games, &config.factions.all);
        let ratings = |careers: Vec<Career>, skills, names: Vec<Option<&str>>| Ratings {
            standings: Standings::new(&careers, &skills, &names, config),
            careers,
            skills,
        };
        let (player_skills, (player_careers, faction_careers)) = rayon::join(
            || Skills::of_players(games, league.players.len()),
            || {
                let players = career::careers(games, Roster::Players, league.players.len());
                (players, career::careers(games, Roster::Factions, factions.len()))
            },
        );
        let player_names = league.players.iter().map(|player| Some(&*player.name));
        let players = ratings(player_careers, player_skills, player_names.collect());
        let (faction_skills, forecast) = rayon::join(
            || Skills::of_factions(games, factions, &players.skills),
            || Forecast::new(games, &players),
        );
        let faction_names =
            factions.iter().map(|faction| (!faction.is_custom()).then_some(&*faction.name));
        Self {
            players,
            factions: ratings(faction_careers, faction_skills, faction_names.collect()),
            forecast,
        }
    }

    pub fn ratings(&self, kind: Roster) -> &Ratings {
        match kind {
            Roster::Players => &self.players,
            Roster::Factions => &self.factions,
        }
    }
}
