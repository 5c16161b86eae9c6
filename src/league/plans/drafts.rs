//! Which draft is for which plan, and so for its result.

use std::collections::BTreeSet;

use super::plan::{Plan, TableKey};
use super::results::entrants;
use crate::diagnostic::{Diagnostic, Report, Warning};
use crate::draft::{Draft, DraftId};
use crate::model::record::GameRecord;
use crate::text::{list, quote, suggest};

pub fn join(
    plans: &mut [Plan],
    games: &mut [&mut GameRecord],
    drafts: &[Draft],
    report: &mut Report,
) {
    // A draft that has errors is not among these.
    let are_all_read = report.errors() == 0;
    for plan in plans.iter_mut() {
        let Some(named) = plan.facts.draft.first() else { continue };
        let name = named.trim_end_matches(".yaml");
        plan.draft = DraftId::all(drafts).find(|&id| drafts[id].name == name);
        if plan.draft.is_none() && are_all_read && !name.eq_ignore_ascii_case("none") {
            let known: Vec<&str> = drafts.iter().map(|draft| &*draft.name).take(200).collect();
            let message = format!("content/drafts has no draft called {}", quote(name));
            report.add(Diagnostic::error(message).at(&named.span).hint(suggest(name, &known)));
        }
    }
    let keys: Vec<Option<TableKey>> = plans.iter().map(|plan| TableKey::of(&plan.facts)).collect();
    for (id, draft) in DraftId::all(drafts).zip(drafts) {
        if plans.iter().any(|plan| plan.draft == Some(id)) {
            continue;
        }
        let own = draft
            .table
            .as_ref()
            .map(|at| TableKey::new(&at.event, at.stage.as_ref(), at.table.as_ref()));
        let free = plans.iter_mut().zip(&keys).filter(|(plan, key)| {
            plan.draft.is_none() && plan.facts.draft.is_empty() && is_for(draft, &own, plan, key)
        });
        if let Some((plan, _)) =
            free.min_by_key(|(plan, _)| (plan.is_cancelled(), !has_players_of(draft, plan.names())))
        {
            plan.draft = Some(id);
        } else if let Some(table) = draft.table.as_ref().filter(|_| are_all_read) {
            let mut played = games.iter_mut().filter(|game| TableKey::of(&game.facts) == own);
            if !played.any(|game| give(draft, game)) {
                let message = "no plan or game that lacks a draft has this event, stage and table";
                let hint = "spell them as the plan does, or remove these lines";
                report.add(
                    Diagnostic::warning(Warning::IgnoredSetting, message)
                        .at(&table.event.span)
                        .hint(hint),
                );
            }
        }
    }
    for plan in plans.iter() {
        let Some(draft) = plan.draft.map(|id| &drafts[id]) else { continue };
        match plan.game {
            Some(game) => drop(give(draft, games[game.0])),
            None => report.extend(other_players(plan, draft)),
        }
    }
}

/// By its event's table, or else by its day and most of its players.
fn is_for(draft: &Draft, own: &Option<TableKey>, plan: &Plan, key: &Option<TableKey>) -> bool {
    if own.is_some() {
        return own == key;
    }
    let days = plan.versions.iter().filter_map(|version| version.date);
    let shared = plan.names().iter().filter(|name| draft.rules.order.contains(name)).count();
    days.into_iter().any(|date| date.has_day && Some(date.day) == draft.date)
        && (plan.names().is_empty() || 2 * shared > plan.names().len())
}

fn has_players_of<T: AsRef<str>>(draft: &Draft, names: impl IntoIterator<Item = T>) -> bool {
    let names: BTreeSet<String> = names.into_iter().map(|name| name.as_ref().into()).collect();
    names == draft.rules.order.iter().cloned().collect()
}

/// Whether it is that game's now. A game with other players has to name it itself.
fn give(draft: &Draft, game: &mut GameRecord) -> bool {
    let players = game.results.iter().map(|row| &row.player);
    let has_players = has_players_of(draft, players) || has_players_of(draft, entrants(game));
    if game.facts.draft.is_empty() && has_players {
        game.facts.draft.push(game.span.holding(draft.name.clone()));
    }
    game.facts.draft.iter().any(|named| named.trim_end_matches(".yaml") == draft.name)
}

fn other_players(plan: &Plan, draft: &Draft) -> Option<Diagnostic> {
    let entrants = draft.rules.order.iter().map(|name| plan.facts.entrant(name));
    let is_same =
        entrants.collect::<BTreeSet<_>>() == plan.names().iter().map(String::as_str).collect();
    let is_fixed = plan.facts.event.is_some() && !plan.names().is_empty() && !plan.is_cancelled();
    let message =
        format!("the draft {} has other players: {}", quote(&draft.name), list(&draft.rules.order));
    let warning = Diagnostic::warning(Warning::OtherDraftPlayers, message)
        .at(&plan.span)
        .also_at(&draft.span);
    (is_fixed && !is_same)
        .then(|| warning.hint("correct the players in one of the two, or delete the draft"))
}
