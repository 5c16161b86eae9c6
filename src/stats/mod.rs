//! Every figure on the site, as pure functions of the league. `docs/statistics.md` defines them.

pub mod career;
pub mod drafts;
pub mod duration;
pub mod figures;
pub mod forecast;
pub mod progress;
pub mod ratings;
pub mod records;
pub mod rivals;
pub mod seasons;
pub mod skill;
pub mod standings;
pub mod tally;
#[cfg(test)]
mod tests;

use self::career::Career;
use self::forecast::Forecast;
use self::ratings::Ratings;
use self::skill::Skills;
use crate::league::League;
use crate::model::competitor::{Competitor, Roster};
use crate::model::config::Config;
use crate::model::game::GameId;

pub struct Stats {
    pub players: Ratings,
    pub factions: Ratings,
    /// None without games.
    pub forecast: Option<Forecast>,
}

impl Stats {
    pub fn new(league: &League, config: &Config) -> Self {
        let (games, factions) = (&league.games, &config.factions.all);
        let (player_skills, (player_careers, faction_careers)) = rayon::join(
            || Skills::of_players(games, league.players.len()),
            || {
                let players = career::careers(games, Roster::Players, league.players.len());
                (players, career::careers(games, Roster::Factions, factions.len()))
            },
        );
        let names: Vec<_> = league.players.iter().map(|player| Some(&*player.name)).collect();
        let players = Ratings::new(Roster::Players, player_careers, player_skills, &names, config);
        let (faction_skills, forecast) = rayon::join(
            || Skills::of_factions(games, factions, &players.skills),
            || Forecast::new(games, &players),
        );
        let names: Vec<_> = factions
            .iter()
            .map(|faction| (!faction.is_custom()).then_some(&*faction.name))
            .collect();
        let factions =
            Ratings::new(Roster::Factions, faction_careers, faction_skills, &names, config);
        Self { players, factions, forecast }
    }

    pub fn ratings(&self, roster: Roster) -> &Ratings {
        match roster {
            Roster::Players => &self.players,
            Roster::Factions => &self.factions,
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
