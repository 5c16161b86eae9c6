//! Games that took no plan's place, but look as if they should have.

use std::collections::HashMap;

use super::plan::{Plan, TableKey};
use super::results::{MOST_DAYS_MOVED, days_apart, shared_players};
use crate::diagnostic::{Diagnostic, Report, Warning};
use crate::model::record::GameRecord;
use crate::model::stage::StageKind;
use crate::text::quote;

/// The tables of events, played or not.
struct SeatedTables<'a> {
    by_event: HashMap<String, Vec<&'a Plan>>,
    /// Those that have no result, by each of their players.
    open_by_player: HashMap<&'a str, Vec<&'a Plan>>,
}

pub fn report<'a>(
    plans: &[Plan],
    strays: impl Iterator<Item = &'a GameRecord>,
    report: &mut Report,
) {
    let tables = SeatedTables::new(plans);
    if !tables.by_event.is_empty() {
        report.extend(strays.filter_map(|game| tables.about(game)));
    }
}

impl<'a> SeatedTables<'a> {
    fn new(plans: &'a [Plan]) -> Self {
        let mut tables = Self { by_event: HashMap::new(), open_by_player: HashMap::new() };
        for plan in plans.iter().filter(|plan| !plan.is_cancelled()) {
            let Some(key) = TableKey::of(&plan.facts).filter(TableKey::is_whole) else { continue };
            tables.by_event.entry(key.event).or_default().push(plan);
            for name in plan.names().iter().filter(|_| plan.is_open()) {
                tables.open_by_player.entry(name).or_default().push(plan);
            }
        }
        tables
    }

    fn about(&self, game: &GameRecord) -> Option<Diagnostic> {
        let event = TableKey::of(&game.facts).map(|key| key.event);
        let alike = self.most_alike(game, event.as_deref());
        let message = match &event {
            None => "this game is in no event, but has most players of a table that is due",
            Some(event) => {
                // The plans are in order of date, and the event may have begun before them.
                let first = self.by_event.get(event)?[0];
                let is_earlier =
                    game.date.zip(first.date).is_some_and(|(own, first)| own.day < first.day);
                let stage = game.facts.stage.as_deref().map_or("", String::as_str);
                (!is_earlier && StageKind::of(stage) == StageKind::Other).then_some(())?;
                "this game counts in its event, but is at none of the planned tables"
            }
        };
        let warning = Diagnostic::warning(Warning::UnplannedGame, message).at(&game.span);
        let Some(plan) = alike else {
            return event.map(|_| warning.hint("give it the `stage:` and `table:` of its plan, or remove it if it is there twice"));
        };
        let [event, stage, table] = [&plan.facts.event, &plan.facts.stage, &plan.facts.table]
            .map(|name| name.as_deref().map_or("", String::as_str));
        let lines =
            [format!("event: {event}"), format!("stage: {stage}"), format!("table: {table}")];
        let [event, stage, table] = lines.map(|line| quote(&line));
        Some(warning.also_at(&plan.span).hint(format!(
            "if it is that table's result, give it the lines {event}, {stage} and {table}"
        )))
    }

    /// Without an event, a game is only taken for a table whose day has come.
    fn most_alike(&self, game: &GameRecord, event: Option<&str>) -> Option<&'a Plan> {
        let own = game.results.iter().filter_map(|row| self.open_by_player.get(&*row.player));
        let fits = |plan: &&Plan| {
            let (shared, seats) = (shared_players(game, plan), plan.names().len());
            let is_due = plan.date.zip(game.date).is_some_and(|(due, own)| due.day <= own.day);
            let is_near = days_apart(game, plan) <= MOST_DAYS_MOVED;
            2 * shared > seats
                && match event {
                    Some(event) => TableKey::of(&plan.facts).is_some_and(|key| key.event == event),
                    None => is_due && (is_near || shared == seats),
                }
        };
        let fitting = own.flatten().copied().filter(fits);
        fitting.min_by_key(|plan| {
            (plan.names().len() - shared_players(game, plan), days_apart(game, plan))
        })
    }
}
