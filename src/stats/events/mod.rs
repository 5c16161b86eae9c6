//! Leagues and tournaments: their stages, tables and champions.

use std::collections::HashMap;

use jiff::ToSpan;
use jiff::civil::Date;

use super::ladder::{Rung, ladder, leaders};
use crate::league::League;
use crate::model::config::{Config, EventRules};
use crate::model::game::{Game, GameId, Group, PlayerId, Seat};
use crate::model::stage::{StageKind, games_planned, is_grand, unclear_final};
use crate::text::group_key;

/// With no final and no `finished`, an event is over when it has had no game for so many days.
const QUIET_DAYS: i64 = 120;

pub struct Stage {
    /// None for the games that name no stage.
    pub name: Option<String>,
    pub games: Vec<GameId>,
}

impl Stage {
    fn title(&self) -> &str {
        self.name.as_deref().unwrap_or_default()
    }

    fn kind(&self) -> StageKind {
        StageKind::of(self.title())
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
    /// At the top of the table, with those who were on their side all through.
    pub leaders: Vec<PlayerId>,
    /// Empty while it is undecided.
    pub champions: Vec<PlayerId>,
    /// After this day the leaders are champions, unless there is another game.
    pub open_until: Option<Date>,
}

pub fn events(league: &League, config: &Config, today: Date) -> Vec<Event> {
    let event = |(index, group)| event(group, config.events.get(index), &league.games, today);
    league.events.all.iter().enumerate().map(event).collect()
}

fn event(group: &Group, rules: Option<&EventRules>, games: &[Game], today: Date) -> Event {
    let stages = stages(group, games);
    let points = rules.map_or(&[][..], |rules| &rules.points);
    let table = ladder(group.games.iter().map(|&id| &games[id]), points);
    let finalists = winners_of_finals(&stages, games);
    let awaits_final = stages.iter().any(|stage| stage.kind() != StageKind::Other)
        || unclear_final(group, games).is_some();
    let is_with_a_leader = |&player: &PlayerId| {
        leaders(&table).any(|leader| are_one_team([leader, player], group, games))
    };
    let leaders: Vec<_> = table.iter().map(|rung| rung.player).filter(is_with_a_leader).collect();
    let last_played = group.games.iter().filter_map(|&id| games[id].day()).max();
    let last_open = last_played.and_then(|day| day.checked_add((QUIET_DAYS - 1).days()).ok());
    let (champions, open_until) = match (rules.and_then(|rules| rules.is_finished), finalists) {
        (Some(false), _) => (Vec::new(), None),
        (None, Some((_, false))) => (Vec::new(), None),
        (_, Some((winners, _))) => (winners, None),
        (None, None) if awaits_final => (Vec::new(), None),
        (None, None) if last_open.is_none_or(|day| today <= day) => (Vec::new(), last_open),
        (_, None) => (leaders.clone(), None),
    };
    Event { stages, ladder: table, leaders, champions, open_until }
}

/// Those who won the most, and whether that is settled. None without a final.
fn winners_of_finals(stages: &[Stage], games: &[Game]) -> Option<(Vec<PlayerId>, bool)> {
    let mut finals: Vec<&Stage> = stages.iter().filter(|stage| stage.is_final()).collect();
    if finals.iter().any(|stage| is_grand(stage.title())) {
        finals.retain(|stage| is_grand(stage.title()));
    }
    let played: Vec<&Game> =
        finals.iter().flat_map(|stage| &stage.games).map(|&id| &games[id]).collect();
    let planned = finals.iter().filter_map(|stage| games_planned(stage.title())).max().unwrap_or(0);
    let table = ladder(played.iter().copied(), &[]);
    let most = table.first()?.tally.wins();
    let winners = table.iter().take_while(|rung| rung.tally.wins() == most).map(|rung| rung.player);
    Some((winners.collect(), played.len() >= planned || 2 * most > planned))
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
