//! What the group's games had to do with a draft. It changes nothing, and is kept for the page.

use super::read_factions;
use crate::catalog::factions::FactionId;
use crate::content::yaml::Node;
use crate::diagnostic::Report;
use crate::model::config::Config;

#[derive(Clone, Debug, Default)]
pub struct Reasons {
    /// How many games `played` goes back.
    pub last_games: Option<usize>,
    pub played: Vec<FactionId>,
    pub won_with: Vec<FactionId>,
    /// Each player's, if the order goes by it.
    pub skill: Vec<(String, i64)>,
}

impl Reasons {
    pub fn read(node: &Node, config: &Config, report: &mut Report) -> Self {
        let fields = node.fields(&["last_games", "played", "won_with", "skill"], report);
        let mut factions = |key| {
            let listed = fields.get(key).map(|node| read_factions(node, config, report));
            listed.into_iter().flatten().map(|id| id.value).collect()
        };
        let (played, won_with) = (factions("played"), factions("won_with"));
        let skills = fields.get("skill").map_or(&[][..], |node| node.entries(report));
        let skill = skills.iter().filter_map(|(name, node)| {
            Some((config.player_name(name).to_owned(), node.number(-99_999..=99_999, report)?))
        });
        Self {
            skill: skill.collect(),
            last_games: fields.get("last_games").and_then(|node| node.number(1..=100, report)),
            played,
            won_with,
        }
    }

    /// Less whatever a later change to the file has made untrue. The skills are in `order`.
    pub fn that_hold(&self, excluded: &[FactionId], order: &[String]) -> Self {
        let still =
            |ids: &[FactionId]| excluded.iter().copied().filter(|id| ids.contains(id)).collect();
        let skill_of = |name| self.skill.iter().find(|(own, _)| own == name).cloned();
        let skill: Option<Vec<_>> = order.iter().map(skill_of).collect();
        Self {
            last_games: self.last_games,
            played: still(&self.played),
            won_with: still(&self.won_with),
            skill: skill.filter(|skill| skill.is_sorted_by_key(|(_, own)| own)).unwrap_or_default(),
        }
    }
}
