//! Leagues and tournaments: their stages, tables and champions.

mod stages;
mod table;

use std::collections::BTreeSet;

use jiff::ToSpan;
use jiff::civil::Date;
use serde::Serialize;

pub use self::stages::{Sitting, Stage};
pub use self::table::table;
use super::ladder::{Rung, leaders};
use crate::league::League;
use crate::league::plans::PlanId;
use crate::model::config::Config;
use crate::model::event_rules::EventRules;
use crate::model::game::{Game, Group, GroupId, PlayerId, Seat};
use crate::model::stage::{StageKind, games_planned, is_grand, unclear_final};

/// With no final and no `finished`, an event is over when it has had no game for so many days.
const QUIET_DAYS: i64 = 120;

pub struct Event {
    pub stages: Vec<Stage>,
    /// An unrated game counts here too.
    pub ladder: Vec<Rung>,
    /// At the top of the table, with those who were on their side all through.
    pub leaders: Vec<PlayerId>,
    /// Empty while it is undecided.
    pub champions: Vec<PlayerId>,
    /// After this day the leaders are champions, unless there is another game.
    pub open_until: Option<Date>,
    /// While it is undecided: the day after which it counts as abandoned or over.
    pub runs_until: Option<Date>,
    /// The site runs it: it has plans, or a club's rules.
    pub is_league: bool,
    /// The lowest rank that advances, until a final has changed the table.
    pub cut: Option<usize>,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum CutSide {
    In,
    Out,
    /// With others, for whom there are not enough places.
    Level,
}

impl Event {
    pub fn side_of_cut(&self, rung: &Rung) -> Option<CutSide> {
        let (cut, rank) = self.cut.zip(rung.rank)?;
        Some(match self.ladder.get(cut) {
            _ if rank > cut => CutSide::Out,
            Some(below) if below.rank == Some(rank) => CutSide::Level,
            _ => CutSide::In,
        })
    }
}

pub fn events(league: &League, config: &Config, today: Date) -> Vec<Event> {
    let mut plans = vec![Vec::new(); league.events.all.len()];
    for (id, plan) in league.numbered_plans() {
        plan.event.iter().for_each(|event| plans[event.0].push(id));
    }
    let ids = GroupId::all(&league.events.all);
    ids.map(|id| event(league, id, &plans[id.0], config.rules_of(id), today)).collect()
}

fn event(league: &League, id: GroupId, plans: &[PlanId], rules: &EventRules, today: Date) -> Event {
    let (group, games) = (&league.events.all[id], &league.games);
    let stages = stages::stages(league, id, plans);
    let counted = stages.iter().filter(|stage| !(rules.is_final_apart && stage.is_final()));
    let counted: Vec<&Game> =
        counted.flat_map(|stage| &stage.games).map(|&id| &games[id]).collect();
    let ladder = match counted.is_empty() {
        true => Vec::new(),
        false => table::table(&counted, &league.entrants(id), rules, league),
    };
    let is_with_a_leader = |rung: &&Rung| {
        let has_played = rung.tally.seats > 0 && rung.rank.is_some();
        has_played
            && leaders(&ladder).any(|leader| are_one_team([leader, rung.player], group, games))
    };
    let leaders: Vec<_> = ladder.iter().filter(is_with_a_leader).map(|rung| rung.player).collect();

    let open = || stages.iter().flat_map(Stage::open_plans).map(|id| &league.plans[id]);
    let planned_days = open().map(|plan| plan.date.map_or(Date::MAX, |date| date.last_day()));
    let last_day = group.games.iter().filter_map(|&id| games[id].day()).chain(planned_days).max();
    let last_open = last_day.map(|day| day.saturating_add((QUIET_DAYS - 1).days()));
    let awaits_final = stages.iter().any(|stage| stage.kind() != StageKind::Other)
        || rules.advance.is_some()
        || unclear_final(group, games).is_some();
    let (champions, open_until) = match (rules.is_finished, winners_of_finals(&stages, league)) {
        (Some(false), _) => (Vec::new(), None),
        (None, Some((_, false))) => (Vec::new(), None),
        (_, Some((winners, _))) => (winners, None),
        (None, None) if awaits_final => (Vec::new(), None),
        (None, None) if last_open.is_none_or(|day| today <= day) => {
            (Vec::new(), last_open.filter(|&day| day < Date::MAX))
        }
        (_, None) => (leaders.clone(), None),
    };
    let has_final = stages.iter().any(|stage| stage.is_final() && !stage.games.is_empty());
    Event {
        runs_until: last_open.filter(|&day| champions.is_empty() && today <= day),
        is_league: !plans.is_empty() || rules.is_a_clubs(),
        cut: rules.advance.filter(|_| rules.is_final_apart || !has_final),
        stages,
        ladder,
        leaders,
        champions,
        open_until,
    }
}

/// Those who won the most, and whether that is settled. None until a final is played.
fn winners_of_finals(stages: &[Stage], league: &League) -> Option<(Vec<PlayerId>, bool)> {
    let mut finals: Vec<&Stage> = stages.iter().filter(|stage| stage.is_final()).collect();
    if finals.iter().any(|stage| is_grand(stage.title())) {
        finals.retain(|stage| is_grand(stage.title()));
    }
    let played: Vec<&Game> =
        finals.iter().flat_map(|stage| &stage.games).map(|&id| &league.games[id]).collect();
    let named = finals.iter().filter_map(|stage| games_planned(stage.title())).max().unwrap_or(0);
    let planned = named.max(finals.iter().map(|stage| stage.tables.len()).sum());
    let table = table::table(&played, &BTreeSet::new(), &EventRules::default(), league);
    let most = table.first()?.tally.wins();
    let winners = table.iter().take_while(|rung| rung.tally.wins() == most).map(|rung| rung.player);
    Some((winners.collect(), played.len() >= planned || 2 * most > planned))
}

/// Whether neither played in the event without the other on their side.
fn are_one_team([a, b]: [PlayerId; 2], group: &Group, games: &[Game]) -> bool {
    let has = |side: &[Seat], player| side.iter().any(|seat| seat.entrant == player);
    group.games.iter().flat_map(|&id| games[id].sides()).all(|side| has(side, a) == has(side, b))
}
