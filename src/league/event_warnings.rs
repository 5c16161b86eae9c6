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
        unplayed.take(crate::limits::SUGGESTIONS).filter_map(|event| namesake(event, others)),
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

/// Next year's event may be listed early, so only a name without its number is a likely mistake.
fn namesake(event: &Group, others: &[Group]) -> Option<Diagnostic> {
    let (key, is_numbered) =
        (fold(&event.name), |group: &Group| group.name.contains(char::is_numeric));
    let candidates = || others.iter().filter(|other| !(is_numbered(other) && is_numbered(event)));
    let is_part = |other: &&Group| {
        let other = fold(&other.name);
        !key.is_empty() && !other.is_empty() && (key.contains(&other) || other.contains(&key))
    };
    let other =
        candidates().find(|other| is_part(other) || is_typo_of(&event.name, &other.name))?;
    let message = format!(
        "no game is in {}, and its settings do not apply to {}",
        quote(&event.name),
        quote(&other.name)
    );
    Some(
        Diagnostic::warning(Warning::UnusedEvent, message)
            .at(&event.span)
            .hint("spell them alike or, if they are two events, list both here"),
    )
}
