//! Which rows make up one game.

use std::collections::HashMap;

use super::record::SeatRecord;
use super::splitting::{self, Rows, has_distinct_players, has_winner, place, players};
use crate::content::table::guesses::Guesses;
use crate::diagnostic::{Diagnostic, Report};
use crate::model::fields::Field;
use crate::model::values;

/// A row, and what it says of which game it is in.
type Keyed<'a> = (Option<String>, SeatRecord<'a>);

/// In the order of their first rows. Each says whether it is one game; if not, that is reported.
pub fn games<'a>(
    rows: Rows<'a>,
    guesses: &mut Guesses,
    report: &mut Report,
) -> Vec<(Rows<'a>, bool)> {
    if rows.first().is_some_and(|row| row.table.has_a_game_a_row()) {
        let seats = |row: SeatRecord<'a>| {
            Some(row.seats().collect::<Rows>()).filter(|seats| !seats.is_empty())
        };
        return rows.into_iter().map(|row| (seats(row).unwrap_or(vec![row]), true)).collect();
    }
    let has_ids = rows.iter().any(|row| row.get(Field::Game).is_some());
    let rows: Vec<Keyed> = rows.into_iter().map(|row| (key(row, has_ids), row)).collect();

    let (mut groups, mut indexes, mut current) = (Vec::<Rows>::new(), HashMap::new(), None);
    for block in rows.chunk_by(|_, (_, row)| !row.follows_gap) {
        for run in runs(block, guesses, report) {
            let mut keys = run.iter().filter_map(|(key, _)| key.as_ref());
            let run = rows_of(run);
            let index = match (keys.next(), keys.next()) {
                // Where only one row of a game has a date, each date is a game, even a second on one day.
                (Some(_), None) if !has_ids && run.len() > 1 => groups.len(),
                (Some(key), _) => *indexes.entry(key).or_insert(groups.len()),
                (None, _) => current
                    .filter(|&index: &usize| continues(&groups[index], &run))
                    .unwrap_or(groups.len()),
            };
            groups.resize_with(groups.len().max(index + 1), Vec::new);
            groups[index].extend(run);
            current = Some(index);
        }
    }
    let mut games = Vec::new();
    for rows in groups.into_iter().flat_map(splitting::by_facts) {
        let divided = if has_ids { Ok(None) } else { splitting::divide_date(&rows) };
        match report.take(divided) {
            Some(Some(parts)) => games.extend(parts.into_iter().map(|rows| (rows, true))),
            whole => games.push((rows, whole.is_some())),
        }
    }
    for (rows, _) in games.iter().filter(|(_, is_one_game)| *is_one_game && !has_ids) {
        if let Some(record) = splitting::unexplained_gap(rows) {
            guesses.about_row(
                record.row,
                "the rows on both sides of an empty row count as one game".into(),
            );
        }
    }
    games
}

fn rows_of<'a>(keyed: &[Keyed<'a>]) -> Rows<'a> {
    keyed.iter().map(|(_, row)| *row).collect()
}

fn key(row: SeatRecord, has_ids: bool) -> Option<String> {
    if has_ids {
        return row.get(Field::Game).map(values::key);
    }
    let as_date =
        |cell| row.table.sheet.date(cell).map_or(values::key(cell), |date| format!("{date:?}"));
    let date = row.own(Field::StartDate).or(row.own(Field::Date)).map(as_date);
    date.or_else(|| row.own(Field::Title).filter(|_| !row.table.has_dates()).map(values::key))
}

/// Whether rows below an empty one, with no date or id, can only be more of the game above.
fn continues(above: &[SeatRecord], rows: &[SeatRecord]) -> bool {
    let team = |row: &SeatRecord| row.known(Field::Team).and_then(values::team);
    let is_one_team =
        team(&rows[0]).is_some() && rows.iter().all(|row| team(row) == team(&rows[0]));
    let places_go_on = rows.iter().all(|row| place(row) > Some(1));
    let all_lost = || {
        rows.iter().all(|row| {
            row.get(Field::Points).is_some() && place(row).is_none() && team(row).is_none()
        }) && !has_winner(rows)
            && has_winner(above)
    };
    players(rows) < 2
        || players(above) < 2
        || (has_distinct_players(&[above, rows].concat())
            && (is_one_team || places_go_on || all_lost()))
}

/// Divides rows that no empty one parts, so that each part has at most one key.
fn runs<'k, 'a>(
    block: &'k [Keyed<'a>],
    guesses: &mut Guesses,
    report: &mut Report,
) -> Vec<&'k [Keyed<'a>]> {
    let is_bare = |index: usize| block.get(index).is_some_and(|(key, _)| key.is_none());
    let mut latest = None;
    let is_new = |&index: &usize| {
        let Some(key) = &block[index].0 else { return false };
        latest.replace(key) != Some(key) || (is_bare(index + 1) && is_bare(index.wrapping_sub(1)))
    };
    let keyed: Vec<usize> = (0..block.len()).filter(is_new).collect();
    let parts = |starts: &[usize]| -> Vec<&'k [Keyed<'a>]> {
        let starts = || starts.iter().copied().filter(|&start| start > 0 && start < block.len());
        [0].into_iter()
            .chain(starts())
            .zip(starts().chain([block.len()]))
            .map(|(start, end)| &block[start..end])
            .collect()
    };
    let forward = parts(&keyed);
    if keyed.is_empty() || !(0..block.len()).any(is_bare) {
        return forward;
    }

    // A game's date may be on any of its rows, so its first row is found by other means.
    let are_games = |parts: &Vec<&[Keyed]>| {
        parts.iter().all(|part| {
            let rows = rows_of(part);
            let mut keys = part.iter().filter_map(|(key, _)| key.as_ref());
            keys.next().is_some_and(|first| keys.all(|key| key == first))
                && players(&rows) >= 2
                && has_distinct_players(&rows)
                && (parts.len() == 1 || has_winner(&rows))
        })
    };
    let is_first = |index: usize| place(&block[index].1) == Some(1);
    let firsts: Vec<usize> =
        (1..block.len()).filter(|&at| is_first(at) && !is_first(at - 1)).collect();
    let by_place = parts(&firsts);
    let is_ranked = |part: &&[Keyed]| part.iter().map(|(_, row)| place(row)).is_sorted();
    if is_first(0)
        && by_place.len() == keyed.len()
        && by_place.iter().all(is_ranked)
        && are_games(&by_place)
    {
        return by_place;
    }
    if keyed[0] == 0 {
        return forward;
    }
    let same_row: Vec<usize> = keyed.iter().map(|at| at - keyed[0]).collect();
    let last_row: Vec<usize> = keyed[..keyed.len() - 1].iter().map(|at| at + 1).collect();
    let mut readings = vec![same_row];
    readings.extend((!is_bare(block.len() - 1)).then(|| [vec![0], last_row].concat()));
    readings.dedup();
    let readings: Vec<_> = readings.iter().map(|starts| parts(starts)).filter(are_games).collect();
    // Undated games may come before the dated ones, which then have their dates on top.
    let is_game = |part: &&[Keyed]| has_winner(&rows_of(part)) && players(&rows_of(part)) >= 2;
    let opening = rows_of(forward[0]);
    let ends_game_above = opening.iter().all(|row| place(row) > Some(1));
    let starts_undated = forward.iter().all(is_game) || players(&opening) == 0;
    match readings.last() {
        _ if starts_undated => forward,
        Some(games) => {
            // Nothing else shows where a game ends, unless its date does or all are as long.
            if is_bare(block.len() - 1) && games.iter().any(|game| game.len() != games[0].len()) {
                let guess =
                    "from here on, each game is taken to have its date on the same one of its rows";
                guesses.about_row(block[0].1.row, guess.into());
            }
            games.clone()
        }
        None if ends_game_above => forward,
        None => {
            let problem =
                Diagnostic::error("it is unclear where each of the games from this row on begins");
            let hint = "put each game's date or id on its first row, or an empty row between games";
            report.add(problem.at(&block[0].1.span()).hint(hint));
            Vec::new()
        }
    }
}
