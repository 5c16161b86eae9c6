//! Warnings about an event that would get another champion than was meant.

use super::League;
use crate::diagnostic::{Diagnostic, Report, Warning};
use crate::model::config::Config;
use crate::model::game::{Game, Group};
use crate::model::stage::unclear_final;
use crate::text::{fold, is_typo_of, quote};

pub fn report(league: &League, config: &Config, report: &mut Report) {
    let (declared, others) =
        league.events.all.split_at(config.events.len().min(league.events.all.len()));
    for (index, event) in league.events.all.iter().enumerate() {
        if config.events.get(index).is_none_or(|rules| rules.is_finished.is_none()) {
            report.extend(about_unclear_final(event, &league.games));
        }
    }
    let unplayed = declared.iter().filter(|event| event.games.is_empty());
    report.extend(
        unplayed.take(crate::limits::SUGGESTIONS).map(|event| about_unplayed(event, others)),
    );
}

fn about_unclear_final(event: &Group, games: &[Game]) -> Option<Diagnostic> {
    let stage = unclear_final(event, games)?;
    let message = format!(
        "{} may or may not be the final, so {} has no champion yet",
        quote(stage),
        quote(&event.name)
    );
    let hint = "if it is, write `stage: final`; if not, give the event `finished: true` or `false` in content/site.yaml";
    Some(Diagnostic::warning(Warning::UnclearFinal, message).at(&stage.span).hint(hint))
}

fn about_unplayed(event: &Group, others: &[Group]) -> Diagnostic {
    let key = fold(&event.name);
    let is_like = |other: &&Group| {
        let other_key = fold(&other.name);
        let is_part = key.contains(&other_key) || other_key.contains(&key);
        (is_part && !key.is_empty() && !other_key.is_empty())
            || is_typo_of(&event.name, &other.name)
    };
    let name = quote(&event.name);
    let (message, hint) = match others.iter().find(is_like).map(|other| quote(&other.name)) {
        Some(other) => (
            format!("no game is in {name}, and its settings do not apply to {other}"),
            "spell them alike, if they are one event".to_owned(),
        ),
        None => (
            format!("no game is in {name}, so its settings do nothing yet"),
            format!("add {} to its games", quote(&format!("event: {}", event.name))),
        ),
    };
    Diagnostic::warning(Warning::UnusedEvent, message).at(&event.span).hint(hint)
}
