//! Leagues and tournaments: their stages, tables and champions.

use std::collections::HashMap;

use super::ladder::{Rung, ladder, leaders};
use crate::league::League;
use crate::model::config::{Config, EventRules};
use crate::model::game::{Game, GameId, Group, PlayerId, Seat};
use crate::model::stage::{StageKind, unclear_final};
use crate::text::group_key;

pub struct Stage {
    /// None for the games that name no stage.
    pub name: Option<String>,
    pub games: Vec<GameId>,
}

impl Stage {
    fn kind(&self) -> StageKind {
        StageKind::of(self.name.as_deref().unwrap_or_default())
    }

    pub fn is_final(&self) -> bool {
        self.kind() == StageKind::Final
    }
}

pub struct Event {
    /// In the order of their first games.
    pub stages: Vec<Stage>,
    /// An unrated game counts here too.
    pub ladder: Vec<Rung>,
    /// Empty while it is undecided.
    pub champions: Vec<PlayerId>,
}

pub fn events(league: &League, config: &Config) -> Vec<Event> {
    let event = |(index, group)| event(group, config.events.get(index), &league.games);
    league.events.all.iter().enumerate().map(event).collect()
}

fn event(group: &Group, rules: Option<&EventRules>, games: &[Game]) -> Event {
    let stages = stages(group, games);
    let points = rules.map_or(&[][..], |rules| &rules.points);
    let table = ladder(group.games.iter().map(|&id| &games[id]), points);
    let finals = stages.iter().filter(|stage| stage.is_final()).flat_map(|stage| &stage.games);
    let finals = ladder(finals.map(|&id| &games[id]), &[]);
    let awaits_final = stages.iter().any(|stage| stage.kind() != StageKind::Other)
        || unclear_final(group, games).is_some();
    let champions = match (rules.and_then(|rules| rules.is_finished), finals.first()) {
        (Some(false), _) => Vec::new(),
        (_, Some(best)) => {
            let winners = finals.iter().take_while(|rung| rung.tally.wins() == best.tally.wins());
            winners.map(|rung| rung.player).collect()
        }
        (None, None) if awaits_final => Vec::new(),
        (_, None) => {
            let is_with_a_leader = |&player: &PlayerId| {
                leaders(&table).any(|leader| are_one_team([leader, player], group, games))
            };
            table.iter().map(|rung| rung.player).filter(is_with_a_leader).collect()
        }
    };
    Event { stages, ladder: table, champions }
}

/// Whether neither played in the event without the other on their side.
fn are_one_team([a, b]: [PlayerId; 2], group: &Group, games: &[Game]) -> bool {
    let has = |side: &[Seat], player| side.iter().any(|seat| seat.player == player);
    group.games.iter().flat_map(|&id| games[id].sides()).all(|side| has(side, a) == has(side, b))
}

fn stages(group: &Group, games: &[Game]) -> Vec<Stage> {
    let (mut stages, mut indexes) = (Vec::new(), HashMap::new());
    for &id in &group.games {
        let name = games[id].facts.stage.as_deref();
        let index = *indexes.entry(name.map(|name| group_key(name))).or_insert_with(|| {
            stages.push(Stage { name: name.cloned(), games: Vec::new() });
            stages.len() - 1
        });
        stages[index].games.push(id);
    }
    stages
}
