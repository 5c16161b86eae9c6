//! Which result takes the place of which plan, and what it keeps of it.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};

use jiff::civil::Date;

use super::plan::{Plan, TableKey};
use crate::diagnostic::{Diagnostic, Report, Spanned, Warning};
use crate::model::fields::Field;
use crate::model::game::GameId;
use crate::model::record::GameRecord;
use crate::model::stated::GameFacts;
use crate::text::quote;

/// A game of the same stage and players that is further from its plan is another.
pub const MOST_DAYS_MOVED: i64 = 14;

/// Where the plans are that a game may be the result of.
#[derive(Default)]
struct PlanFinder {
    by_id: HashMap<String, usize>,
    by_event: HashMap<String, Vec<(usize, TableKey)>>,
    by_day: HashMap<Date, Vec<usize>>,
}

/// `games` are oldest first. One that names its plan or its table comes before one that is only like it.
/// Gives, for each game, whether it has a plan.
pub fn join(plans: &mut [Plan], games: &mut [&mut GameRecord], report: &mut Report) -> Vec<bool> {
    let (finder, are_all_read) = (PlanFinder::new(plans), report.errors() == 0);
    let mut taken = vec![false; games.len()];
    for find in [PlanFinder::named, PlanFinder::alike] {
        for (index, (game, is_taken)) in games.iter_mut().zip(&mut taken).enumerate() {
            let Some(found) = find(&finder, game, plans).filter(|_| !*is_taken) else { continue };
            plans[found].game.get_or_insert(GameId(index));
            inherit(&plans[found], game);
            *is_taken = true;
        }
    }
    let strays = games.iter().zip(&taken).filter(|&(_, is_taken)| are_all_read && !is_taken);
    report.extend(strays.filter_map(|(game, _)| game.result_of.as_ref()).map(no_such_plan));
    taken
}

impl PlanFinder {
    fn new(plans: &[Plan]) -> Self {
        let mut finder = Self::default();
        for (index, plan) in plans.iter().enumerate() {
            finder.by_id.insert(plan.id.clone(), index);
            if plan.is_cancelled() {
                continue;
            }
            if let Some(key) = TableKey::of(&plan.facts) {
                finder.by_event.entry(key.event.clone()).or_default().push((index, key));
            }
            if let Some(day) = plan.day() {
                finder.by_day.entry(day).or_default().push(index);
            }
        }
        finder
    }

    fn named(&self, game: &GameRecord, plans: &[Plan]) -> Option<usize> {
        let by_address = game.result_of.as_ref().and_then(|address| {
            let first = || self.by_id.get(address.rsplit_once('-')?.0);
            self.by_id.get(&address.value).or_else(first).copied()
        });
        let by_table = || {
            let own = TableKey::of(&game.facts).filter(TableKey::is_whole)?;
            let found = self.by_event.get(&own.event)?.iter().find(|(_, key)| *key == own);
            found.map(|&(index, _)| index).filter(|&index| plans[index].game.is_none())
        };
        by_address.or_else(by_table)
    }

    /// Of the open plans that fit, the one with most of its players, and then the nearest.
    fn alike(&self, game: &GameRecord, plans: &[Plan]) -> Option<usize> {
        let own = TableKey::of(&game.facts);
        let of_event = own.iter().filter_map(|own| self.by_event.get(&own.event)).flatten();
        // A game may end after midnight.
        let days =
            game.date.into_iter().flat_map(|date| [Some(date.day), date.day.yesterday().ok()]);
        let of_day = days.flatten().filter_map(|day| self.by_day.get(&day)).flatten().copied();
        let candidates = of_event.map(|&(index, _)| index).chain(of_day);
        let fitting = candidates.filter(|&index| {
            plans[index].game.is_none() && fits(game, own.as_ref(), &plans[index])
        });
        fitting.min_by_key(|&index| {
            let plan = &plans[index];
            (Reverse(shared_players(game, plan)), days_apart(game, plan), index)
        })
    }
}

fn fits(game: &GameRecord, own: Option<&TableKey>, plan: &Plan) -> bool {
    let (shared, planned) = (shared_players(game, plan), plan.names().len());
    let has_all = shared == planned && shared == game.results.len();
    let has_most = planned == 0 || 2 * shared > planned;
    let is_on_the_day = plan.date == game.date;
    let Some(key) = TableKey::of(&plan.facts) else {
        return (has_most && is_on_the_day) || has_all;
    };
    let Some(own) = own else { return has_all };
    let agree = |own: &Option<String>, theirs: &Option<String>| {
        own.is_none() || theirs.is_none() || own == theirs
    };
    let is_of_its_round = own.stage.is_some() && own.stage == key.stage;
    // A stage may have had many games before anybody planned one.
    let may_be_it = key.table.is_some() || plan.date.is_none() || is_on_the_day;
    own.event == key.event
        && agree(&own.stage, &key.stage)
        && agree(&own.table, &key.table)
        && match (is_of_its_round, may_be_it) {
            (true, true) => has_most || (shared > 0 && key.table.is_some()),
            (true, false) => has_all && days_apart(game, plan) <= MOST_DAYS_MOVED,
            (false, _) => (is_on_the_day && has_most) || (has_all && key.table.is_some()),
        }
}

pub fn days_apart(game: &GameRecord, plan: &Plan) -> i64 {
    let dates = plan.date.zip(game.date);
    dates.map_or(i64::MAX, |(a, b)| a.day.duration_since(b.day).abs().as_hours() / 24)
}

pub fn shared_players(game: &GameRecord, plan: &Plan) -> usize {
    let entrants =
        game.results.iter().map(|row| plan.facts.entrant(game.facts.entrant(&row.player)));
    entrants.filter(|name| plan.names().iter().any(|own| own == name)).count()
}

/// Those whom the results count for in the event.
pub fn entrants(game: &GameRecord) -> BTreeSet<&str> {
    game.results.iter().map(|row| game.facts.entrant(&row.player)).collect()
}

/// Its notes are not kept, since they are about what was to come.
fn inherit(plan: &Plan, game: &mut GameRecord) {
    let (from, emptied) = (&plan.facts, &game.emptied);
    let keep = |field, own: &mut Option<Spanned<String>>, planned: &Option<Spanned<String>>| {
        if own.is_none() && !emptied.contains(&field) {
            own.clone_from(planned);
        }
    };
    let GameFacts { title, event, stage, table, .. } = &mut *game.facts;
    keep(Field::Title, title, &from.title);
    keep(Field::Event, event, &from.event);
    if event.is_some() {
        keep(Field::Stage, stage, &from.stage);
        keep(Field::Table, table, &from.table);
    }
    let facts = &mut game.facts;
    if facts.tags.is_empty() && !emptied.contains(&Field::Tags) {
        facts.tags.clone_from(&from.tags);
    }
    if facts.rated.is_none() && !emptied.contains(&Field::Rated) {
        facts.rated.clone_from(&from.rated);
    }
    let has_played = |name: &String| game.results.iter().any(|row| row.player == *name);
    for line in from
        .substitute
        .iter()
        .filter(|line| has_played(&line.player) && !has_played(&line.absentee))
    {
        if facts.event.is_some() && facts.entrant(&line.player) == line.player {
            facts.substitute.push(line.clone());
        }
    }
}

fn no_such_plan(address: &Spanned<String>) -> Diagnostic {
    let message = format!(
        "no plan has the address {}, so this game keeps nothing of it, such as its event",
        quote(address)
    );
    Diagnostic::warning(Warning::MissingPlan, message)
        .at(&address.span)
        .hint("if the plan was deleted or edited, remove this line")
}
