//! A sheet with a game in each row, in a workbook that also has one with a row for each player.

use std::collections::HashSet;

use super::layout::Table;
use crate::diagnostic::{Diagnostic, Report, Warning};
use crate::model::fields::Field;
use crate::model::record::{StatedFile, StatedGame};

fn is_wide(table: &Table) -> bool {
    table.sheet.is_in_workbook() && !table.seats.is_empty()
}

fn names<'a>(table: &'a Table<'a>) -> HashSet<&'a str> {
    let seats = table.rows().flat_map(|row| row.seats().chain([row]));
    seats.filter_map(|seat| Some(seat.get(Field::Player)?.text)).collect()
}

/// Snacks, votes and monthly ranks have the shape of results, without factions.
pub fn drop_lookalikes(tables: &mut Vec<Table>, report: &mut Report) {
    if !tables.iter().any(is_wide) {
        return;
    }
    let long = tables.iter().filter(|table| !is_wide(table));
    let players: HashSet<String> = long.flat_map(names).map(String::from).collect();
    tables.retain(|table| {
        let has_strangers = || names(table).iter().all(|name| !players.contains(*name));
        let has_ranks = table.is_by_name() && !table.has(Field::Points);
        let is_plain = !table.has(Field::Faction) && (table.is_by_name() || !table.has(Field::Points));
        let is_doubtful = is_wide(table) && !players.is_empty() && is_plain && (has_ranks || has_strangers());
        if is_doubtful {
            let problem = Diagnostic::warning(Warning::UnreadSheet, "this sheet is not read as games: beside the other results, it may be something else")
                .hint("if it holds games, save it as a file of its own");
            report.add(problem.at(&table.heading_span()).or(&table.sheet.how_to_leave_out()));
        }
        !is_doubtful
    });
}

/// A workbook often shows its games again, with a column for each player.
pub fn drop_repeats(
    tables: &[Table],
    files: Vec<StatedFile>,
    report: &mut Report,
) -> Vec<StatedFile> {
    let outlines = |game: &StatedGame| {
        let mut names: Vec<String> = game.seats.iter().map(|seat| seat.name().to_owned()).collect();
        names.sort_unstable();
        let (date, id) =
            (game.facts.date.as_deref().map(|date| format!("{date:?}")), game.facts.game.first());
        date.into_iter().chain(id.map(|id| id.value.clone())).map(move |key| (key, names.clone()))
    };
    if !tables.iter().any(is_wide) {
        return files;
    }
    let long = tables.iter().zip(&files).filter(|(table, _)| !is_wide(table));
    let known: HashSet<_> = long.flat_map(|(_, file)| &file.games).flat_map(outlines).collect();
    let kept = tables.iter().zip(files).filter(|(table, file)| {
        let mut games = file.games.iter().filter(|game| !game.seats.is_empty());
        let is_repeat = is_wide(table)
            && !file.games.is_empty()
            && games.all(|game| outlines(game).any(|outline| known.contains(&outline)));
        if is_repeat {
            let notice =
                Diagnostic::notice("this sheet is not read as games: it repeats those of another");
            report.add(notice.at(&table.heading_span()).hint(table.sheet.how_to_leave_out()));
        }
        !is_repeat
    });
    kept.map(|(_, file)| file).collect()
}
