//! The same figures for every player, or for every faction.

use super::career::Career;
use super::skill::Skills;
use super::standings::{Entry, Standings};
use crate::model::competitor::{Competitor, Roster};
use crate::model::config::Config;

pub struct Ratings {
    roster: Roster,
    careers: Vec<Career>,
    pub skills: Skills,
    pub standings: Standings,
}

impl Ratings {
    pub fn new(
        roster: Roster,
        careers: Vec<Career>,
        skills: Skills,
        entries: &[Entry],
        config: &Config,
    ) -> Self {
        let standings = Standings::new(roster, &careers, &skills, entries, config);
        Self { roster, careers, skills, standings }
    }

    /// Those who have not played too.
    pub fn members(&self) -> impl Iterator<Item = Competitor> {
        (0..self.careers.len()).map(|index| self.roster.member(index))
    }

    pub fn career(&self, who: impl Into<Competitor>) -> &Career {
        &self.careers[who.into().index()]
    }
}
