//! Plans as they are written, and the later ones that change them.

use std::collections::HashMap;

use super::plan::{Plan, PlanVersion, TableKey};
use crate::diagnostic::{Diagnostic, Report};
use crate::hash::stable_hash;
use crate::model::fields::Field;
use crate::model::record::{GameRecord, PLAN_PREFIX};
use crate::text::{group_key, natural_key, quote};

const KEPT: [Field; 15] = {
    use Field::*;
    [
        Time, Where, Players, Table, Substitute, Apart, Event, Stage, Title, Notes, Draft, Tags,
        Rated, Goal, Mode,
    ]
};

pub fn latest(records: Vec<GameRecord>, report: &mut Report) -> Vec<Plan> {
    let are_all_read = report.errors() == 0;
    let (changes, originals): (Vec<_>, Vec<_>) =
        records.into_iter().partition(|record| record.facts.replaces.is_some());
    let mut by_target: HashMap<String, GameRecord> = HashMap::new();
    for change in changes {
        let Some(named) = change.facts.replaces.as_deref().cloned() else { continue };
        match by_target.get(&named) {
            Some(earlier) => report.add(changed_twice(&change, earlier)),
            None => drop(by_target.insert(named, change)),
        }
    }
    let mut plans = with_ids(originals, report);
    for plan in &mut plans {
        while let Some(change) = by_target.remove(&plan.address()) {
            apply(plan, change);
        }
    }
    let mut strays: Vec<_> = by_target.into_iter().filter(|_| are_all_read).collect();
    strays.sort_by(|a, b| a.0.cmp(&b.0));
    report.extend(strays.iter().map(|(named, change)| no_such_plan(named, change)));
    plans.sort_by_cached_key(|plan| {
        let [stage, table] = [&plan.facts.stage, &plan.facts.table]
            .map(|name| name.as_deref().map(|name| natural_key(name)));
        (
            plan.date.is_none(),
            plan.date.map(|date| date.last_day()),
            plan.facts.time.as_deref().copied(),
            stage,
            table,
        )
    });
    plans
}

/// An id holds only what is seldom edited. It holds more where two plans would share it.
fn with_ids(records: Vec<GameRecord>, report: &mut Report) -> Vec<Plan> {
    let mut sharing: HashMap<String, usize> = HashMap::new();
    records.iter().for_each(|record| *sharing.entry(essence(record)).or_default() += 1);
    let (mut plans, mut indexes) = (Vec::<Plan>::new(), HashMap::new());
    for record in records {
        let mut text = essence(&record);
        if sharing[&text] > 1 {
            text += &particulars(&record);
        }
        let id = format!("{PLAN_PREFIX}{:010x}", stable_hash(text.as_bytes()) >> 24);
        if let Some(&index) = indexes.get(&id) {
            let earlier: &Plan = &plans[index];
            let problem = Diagnostic::error("this game is planned twice").at(&record.span);
            report.add(
                problem.also_at(&earlier.span).hint("remove one, or give each a title of its own"),
            );
            continue;
        }
        indexes.insert(id.clone(), plans.len());
        plans.push(Plan {
            id,
            versions: vec![version(&record)],
            span: record.span,
            date: record.date,
            minutes: record.minutes,
            facts: record.facts,
            players: Vec::new(),
            event: None,
            draft: None,
            game: None,
        });
    }
    plans
}

fn essence(record: &GameRecord) -> String {
    let entered = record.facts.entered.as_ref().map(|time| time.as_second().to_string());
    let parts = match TableKey::of(&record.facts).filter(TableKey::is_whole) {
        Some(TableKey { event, stage, table }) => [Some(event), stage, table],
        None if entered.is_some() => [entered, None, None],
        None => {
            let name = [&record.facts.title, &record.facts.stage].into_iter().flatten().next();
            let event = record.facts.event.as_ref().map(|name| group_key(name));
            [record.date.map(|date| date.to_string()), event, name.map(|name| group_key(name))]
        }
    };
    parts.map(Option::unwrap_or_default).join("\n")
}

fn particulars(GameRecord { date, facts, .. }: &GameRecord) -> String {
    let parts = [
        date.map(|date| date.to_string()),
        facts.time.as_deref().map(ToString::to_string),
        facts.r#where.as_deref().cloned(),
        facts.table.as_deref().cloned(),
        facts.title.as_deref().cloned(),
        facts.players.as_deref().map(|names| names.join(",")),
    ];
    parts.map(Option::unwrap_or_default).join("\n")
}

fn version(record: &GameRecord) -> PlanVersion {
    PlanVersion {
        lines: record.planned.as_ref().unwrap_or(&record.span).clone(),
        date: record.date,
    }
}

/// As with a game's correction, a line stays unless the change has it too.
fn apply(plan: &mut Plan, mut change: GameRecord) {
    plan.versions.push(version(&change));
    let has_own_players = change.facts.players.is_some() && change.facts.substitute.is_empty();
    for field in KEPT.into_iter().filter(|field| !change.emptied.contains(field)) {
        field.fill(&mut change.facts, &mut plan.facts);
    }
    (plan.span, plan.date, plan.facts) = (change.span, change.date, change.facts);
    plan.minutes = change.minutes.or(plan.minutes);
    if has_own_players {
        let names = plan.names().to_vec();
        plan.facts
            .substitute
            .retain(|line| names.contains(&line.absentee) && !names.contains(&line.player));
    }
}

fn changed_twice(change: &GameRecord, earlier: &GameRecord) -> Diagnostic {
    Diagnostic::error("this plan is changed in two places")
        .at(&change.span)
        .also_at(&earlier.span)
        .hint("delete one of the two changes, or put both into one")
}

fn no_such_plan(named: &str, change: &GameRecord) -> Diagnostic {
    let message = format!(
        "this changes {}, but no plan has that address: it may have been edited or deleted since",
        quote(named)
    );
    Diagnostic::error(message).at(&change.span).hint(
        "delete this change, and edit the plan itself; or name its address, which `ti4site check --list` shows",
    )
}
