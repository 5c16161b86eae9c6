//! What the sheets of a workbook, or a folder's CSV files, show about each other.

use std::collections::{BTreeSet, HashSet};

use super::holding::{Holding, SheetPlan, is_called_a_summary};
use crate::content::table::unfold::lists::ListOfGames;
use crate::content::table::unfold::{self, ReadGame, Table};
use crate::model::fields::Field;

/// A game's date or id, and its players.
type GameKey = (String, BTreeSet<String>);

pub fn compare(plans: &mut [SheetPlan]) {
    for index in 0..plans.len() {
        let plan = &plans[index];
        if plan.guesses.is_none() || !matches!(plan.holding, Holding::Results) {
            continue;
        }
        let is_sure = |other: &&SheetPlan| {
            !std::ptr::eq(*other, plan)
                && matches!(other.holding, Holding::Results)
                && !other.is_by_cells
        };
        let others: Vec<&Table> = plans.iter().filter(is_sure).map(|other| &other.table).collect();
        if lists_their_games(plan, &others) {
            plans[index] =
                SheetPlan::of_list(plan.table.under(plan.as_list.clone().unwrap_or_default()));
        } else if let Some((why, may_be_results)) = is_something_else(plan, &others) {
            plans[index].holding = Holding::NoGames(why, may_be_results);
        }
    }
}

fn keys(game: &ReadGame) -> impl Iterator<Item = GameKey> + use<> {
    let names: BTreeSet<String> =
        game.stated.seats.iter().map(|seat| seat.name().to_owned()).collect();
    let date = game.stated.facts.date.as_deref().map(|date| format!("{date:?}"));
    let id = game.stated.facts.game.first().map(|id| id.value.clone());
    date.into_iter().chain(id).map(move |key| (key, names.clone()))
}

/// Of the games in those tables that have a row for each player.
fn keys_in(tables: &[&Table]) -> HashSet<GameKey> {
    let long = tables.iter().filter(|table| !table.has_a_game_a_row());
    long.flat_map(|table| unfold::trial(&table.whole()).iter().flat_map(keys).collect::<Vec<_>>())
        .collect()
}

/// It has their ids, and the people that it seems to have are theirs or are nobody.
fn lists_their_games(plan: &SheetPlan, others: &[&Table]) -> bool {
    let Some(layout) = plan.as_list.clone() else { return false };
    let as_list = Table::new(plan.table.sheet, layout, plan.table.config);
    let list = ListOfGames::new(&as_list);
    let described: Vec<&Table> = others
        .iter()
        .copied()
        .filter(|other| !other.has_a_game_a_row() && list.describes(other))
        .collect();
    let known = keys_in(&described);
    let games = unfold::trial(&plan.table);
    let is_in_theirs = |(key, names): GameKey| {
        known.iter().any(|(own, theirs)| *own == key && names.is_subset(theirs))
    };
    let repeats_them =
        games.iter().take(20).any(|game| game.is_sound() && keys(game).any(is_in_theirs));
    let is_a_stranger = |name: &str| known.iter().all(|(_, names)| !names.contains(name));
    let has_strangers = plan.table.is_by_name()
        && !plan.table.has(Field::Faction)
        && plan.table.named_players().all(is_a_stranger);
    !described.is_empty() && (plan.is_by_cells || repeats_them || has_strangers)
}

/// Why a sheet of a workbook is left out, and whether it may hold games all the same.
fn is_something_else(plan: &SheetPlan, others: &[&Table]) -> Option<(&'static str, bool)> {
    let table = &plan.table;
    let is_summary = is_called_a_summary(table.sheet);
    if !table.sheet.is_in_workbook() || others.is_empty() {
        return None;
    } else if plan.is_by_cells {
        return Some(("no heading says where its players and results are", !is_summary));
    } else if others.iter().any(|other| other.identifies_games())
        && !table.has_dates()
        && (is_summary || !table.identifies_games())
    {
        return Some(("it does not say which game its rows are from", !is_summary));
    }
    let known =
        table.has_a_game_a_row().then(|| keys_in(others)).filter(|known| !known.is_empty())?;
    let players: HashSet<&String> = known.iter().flat_map(|(_, names)| names).collect();
    let all = table.whole();
    let games = unfold::trial(&all);
    // Snacks, votes and monthly ranks have the shape of results, without factions.
    let is_plain = !table.has(Field::Faction) && (table.is_by_name() || !table.has(Field::Points));
    let has_ranks = table.is_by_name() && !table.has(Field::Points);
    let has_strangers = games
        .iter()
        .flat_map(keys)
        .flat_map(|(_, names)| names)
        .all(|name| !players.contains(&name));
    let mut played = games.iter().filter(|game| !game.players.is_empty()).peekable();
    if played.peek().is_some() && played.all(|game| keys(game).any(|key| known.contains(&key))) {
        Some(("it repeats those of another", false))
    } else {
        (is_plain && (has_ranks || has_strangers))
            .then_some(("beside the other results, it may be something else", true))
    }
}
