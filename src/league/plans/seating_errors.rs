//! Tables that cannot be: a player at two of a round, or a result with other players than its table.

use std::collections::{BTreeSet, HashMap};

use super::plan::{Plan, TableKey};
use super::results::entrants;
use crate::diagnostic::{Diagnostic, Report, Span, Warning};
use crate::model::date::GameDate;
use crate::model::record::GameRecord;
use crate::model::stated::GameFacts;
use crate::text::{list, quote};

/// A plan, or a result in its place.
struct SeatedTable<'a> {
    key: TableKey,
    date: Option<GameDate>,
    players: BTreeSet<&'a str>,
    span: &'a Span,
}

pub fn report(plans: &[Plan], games: &[&mut GameRecord], report: &mut Report) {
    let mut plan_of: HashMap<usize, &Plan> = HashMap::new();
    let mut tables = Vec::new();
    for plan in plans {
        report.extend(about_plan(plan));
        match plan.game {
            Some(game) => drop(plan_of.insert(game.0, plan)),
            None if plan.is_cancelled() => {}
            None => tables.extend(TableKey::of(&plan.facts).map(|key| SeatedTable {
                key,
                date: plan.date,
                players: plan.names().iter().map(String::as_str).collect(),
                span: plan.facts.players.as_ref().map_or(&plan.span, |line| &line.span),
            })),
        }
    }
    for (index, game) in games.iter().enumerate() {
        let plan = plan_of.get(&index).copied();
        if plan.is_none()
            && game.facts.table.is_none()
            && game.facts.substitute.is_empty()
            && game.facts.players.is_none()
        {
            continue;
        }
        let names: Vec<&str> = game.results.iter().map(|row| &*row.player).collect();
        let fault =
            about_substitutes(&game.facts, &names, true).or_else(|| other_players(game, plan));
        let key = TableKey::of(&game.facts)
            .filter(|key| fault.is_none() && (plan.is_some() || key.table.is_some()));
        tables.extend(key.map(|key| SeatedTable {
            key,
            date: game.date,
            players: entrants(game),
            span: &game.span,
        }));
        report.extend(fault);
    }
    report_clashes(&tables, report);
}

fn about_plan(plan: &Plan) -> Option<Diagnostic> {
    let names: Vec<&str> = plan.names().iter().map(String::as_str).collect();
    let twice = (1..names.len()).find(|&index| names[..index].contains(&names[index]));
    let problem = match twice {
        _ if names.len() > 8 => Diagnostic::error(format!("this plan has {} players", names.len()))
            .hint("a game has at most 8: give each table a plan of its own"),
        Some(index) => Diagnostic::error(format!("{} is in this plan twice", quote(names[index])))
            .hint("give two people different names, like `Ada S`"),
        None if matches!(names[..], [one] if one.split(' ').count() > 2) => Diagnostic::warning(
            Warning::UnknownPlayer,
            format!("{} is read as one player", quote(names[0])),
        )
        .hint("put commas between the names"),
        None => return about_substitutes(&plan.facts, &names, false),
    };
    Some(problem.at(&plan.facts.players.as_ref()?.span))
}

/// A plan's players include the absentee, and a result's the substitute.
fn about_substitutes(facts: &GameFacts, names: &[&str], is_played: bool) -> Option<Diagnostic> {
    let mut seen = BTreeSet::new();
    facts.substitute.iter().find_map(|line| {
        let (player, absentee) = (line.player.as_str(), line.absentee.as_str());
        let (present, away) = if is_played { (player, absentee) } else { (absentee, player) };
        let message = if facts.event.is_none() {
            "a substitute scores in an event, and this game is in none".to_owned()
        } else if !names.contains(&present) {
            format!("{} is not among this game's players", quote(present))
        } else if names.contains(&away) {
            format!("{} is among this game's players too", quote(away))
        } else if !(seen.insert(player) && seen.insert(absentee)) {
            "two `substitute:` lines name the same player".to_owned()
        } else {
            return None;
        };
        let hint = "write who plays and then who is absent, like `substitute: Zoe for Ada`";
        Some(Diagnostic::error(message).at(&line.span).hint(hint))
    })
}

/// Outside an event, people come and go as they like.
fn other_players(game: &GameRecord, plan: Option<&Plan>) -> Option<Diagnostic> {
    let line = game.facts.players.as_ref().or_else(|| plan?.facts.players.as_ref());
    let line = line.filter(|_| game.facts.event.is_some())?;
    let (seated, scored): (BTreeSet<&str>, _) =
        (line.iter().map(|name| game.facts.entrant(name)).collect(), entrants(game));
    let [strangers, absent] = [scored.difference(&seated), seated.difference(&scored)]
        .map(|names| names.copied().collect::<Vec<&str>>());
    let quoted = |names: &[&str]| list(names.iter().map(|name| quote(name)));
    let message = match (&strangers[..], &absent[..]) {
        ([], []) => return None,
        ([], absent) => format!("this result lacks {}, of its table", quoted(absent)),
        (strangers, []) => {
            format!("this result has {}, who is not at its table", quoted(strangers))
        }
        _ => {
            format!("this result has {}, but its table has {}", quoted(&strangers), quoted(&absent))
        }
    };
    let mut problem = Diagnostic::error(message).at(&game.span).also_at(&line.span);
    problem = problem.hint("correct the names or the table; if the table really changed, list who sat there in a `players:` line of the result");
    Some(match strangers.first().zip(absent.first()) {
        Some((player, absentee)) => problem.or(&format!(
            "if one scored for the other, add {}",
            quote(&format!("substitute: {player} for {absentee}"))
        )),
        None => problem,
    })
}

/// Without tables, a stage may be many games over weeks.
fn report_clashes(tables: &[SeatedTable], report: &mut Report) {
    let (mut by_key, mut by_player) = (HashMap::new(), HashMap::new());
    for table in tables.iter().filter(|table| table.key.stage.is_some()) {
        if let Some(other) = by_key.insert(&table.key, table.span).filter(|_| table.key.is_whole())
        {
            let problem = Diagnostic::error("this table is in its round twice").at(table.span);
            report.add(
                problem.also_at(other).hint("correct the stage or the table of one, or remove it"),
            );
            continue;
        }
        let day = Some(table.date).filter(|_| table.key.table.is_none());
        for &player in &table.players {
            if let Some(other) =
                by_player.insert((&table.key.event, &table.key.stage, day, player), table.span)
            {
                let message = format!("{} is at two tables of one round", quote(player));
                let hint = "take them from one; if they played there for somebody else, add a `substitute:` line";
                report.add(Diagnostic::error(message).at(table.span).also_at(other).hint(hint));
            }
        }
    }
}
