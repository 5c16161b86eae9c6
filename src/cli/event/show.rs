//! `event show`: its rounds, how often players meet again, and its table.

use std::collections::HashMap;

use super::view::EventView;
use crate::cli::terminal::{bold, columns, table};
use crate::stats::events::{CutSide, Sitting, Stage};
use crate::stats::ladder::Rung;
use crate::text::{capitalised, count, emit, join, list};

pub fn whole(event: &EventView) -> String {
    let mut text = format!("{}\n", bold(&event.group.name));
    for stage in &event.stats.stages {
        let name = stage.name.as_deref().map_or("Other games".into(), capitalised);
        let rows = stage
            .tables
            .iter()
            .zip(event.seated(stage))
            .map(|(&one, names)| row(event, one, &names));
        emit!(text, "\n{}\n{}", bold(&name), columns(&rows.collect::<Vec<_>>(), &[0, 1, 2, 3]));
    }
    if event.rounds().count() > 1 {
        emit!(text, "\n{}\n", meetings(event, event.rounds()));
    }
    if !event.stats.ladder.is_empty() {
        emit!(text, "\n{}", standings(event));
    }
    if !event.stats.champions.is_empty() {
        emit!(
            text,
            "\nWon by {}.\n",
            list(event.stats.champions.iter().map(|&id| event.project.name(id)))
        );
    }
    text
}

fn row(event: &EventView, table: Sitting, names: &[&str]) -> Vec<String> {
    let (project, league) = (event.project, &event.project.league);
    let facts = table.facts(league);
    let seat = |name: &&str| match facts.substitute.iter().find(|line| line.absentee == *name) {
        Some(line) => format!("{} for {name}", line.player),
        None => (*name).to_owned(),
    };
    let draft = table
        .draft(league, &project.draft_links)
        .map(|id| format!("draft {}", project.drafts[id].name));
    vec![
        facts.table.as_deref().map_or(" ".into(), |name| format!("  Table {name}")),
        table.date(league).map(|date| date.to_string()).unwrap_or_default(),
        join(names.iter().map(seat), ", "),
        table.game.map(|id| project.headline(&league.games[id])).or(draft).unwrap_or_default(),
    ]
}

fn meetings<'a>(event: &EventView, rounds: impl Iterator<Item = &'a Stage>) -> String {
    let mut times: HashMap<[&str; 2], usize> = HashMap::new();
    for table in rounds.flat_map(|stage| event.seated(stage)) {
        for (&a, &b) in
            table.iter().flat_map(|a| table.iter().map(move |b| (a, b))).filter(|(a, b)| a < b)
        {
            *times.entry([a, b]).or_default() += 1;
        }
    }
    let most = times.values().copied().max().unwrap_or(0);
    let pairs = |often| (times.values().filter(|&&own| own == often).count(), often);
    let again = (2..=most).map(pairs).filter(|&(pairs, _)| pairs > 0);
    match list(again.map(|(pairs, often)| format!("{} {often} times", count(pairs, "pair")))) {
        again if again.is_empty() => "No two players meet twice.".into(),
        again => format!("Players who meet again: {again}."),
    }
}

fn standings(event: &EventView) -> String {
    let has_points = !event.rules.points.is_empty();
    let row = |rung: &Rung| {
        let note = match (rung.rank, event.stats.side_of_cut(rung)) {
            (None, _) => "withdrawn",
            (_, Some(CutSide::In)) => "above the cut",
            (_, Some(CutSide::Level)) => "level at the cut",
            _ => "",
        };
        [
            rung.rank.map_or("-".into(), |rank| rank.to_string()),
            event.project.name(rung.player).into(),
            if has_points { rung.points.to_string() } else { String::new() },
            rung.tally.wins().to_string(),
            rung.tally.seats.to_string(),
            rung.victory_points.to_string(),
            note.into(),
        ]
    };
    let headings =
        ["#", "Player", if has_points { "Points" } else { "" }, "Wins", "Games", "VP", ""];
    let rows = [headings.map(String::from)].into_iter().chain(event.stats.ladder.iter().map(row));
    table(&rows.map(Vec::from).collect::<Vec<_>>(), &[1, 6])
}
