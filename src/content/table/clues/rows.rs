//! Rows and results that may not be what they are read as.

use std::collections::{BTreeMap, HashSet};

use super::alternative::{Alternative, Clue};
use super::column::most;
use crate::content::table::sheet::Row;
use crate::content::table::unfold::{ReadGame, SeatRecord, Table};
use crate::model::fields::Field;

pub fn all<'a>(table: &Table<'a>, games: &[ReadGame<'a>]) -> Vec<Clue<'a>> {
    let names: HashSet<&str> =
        games.iter().flat_map(|game| &game.players).map(|one| one.name()).collect();
    let mut clues = Vec::from_iter(standings_below(table, games));
    clues.extend(labels_for_dates(games, &names));
    clues.extend([running_total(games), places_against_points(table, games)].into_iter().flatten());
    let from_first_date = games.iter().skip_while(|game| game.date().is_none());
    for game in from_first_date.filter(|game| game.date().is_none() && !game.places.is_empty()) {
        let sentence =
            "this is read as a game with no date; fill in its date, or move it to another sheet";
        clues.push(Clue::in_sheet(sentence.into()).at(game.records[0].row));
    }
    if table.sheet.date(table.sheet.name()).is_some()
        && games.iter().all(|game| game.date().is_none())
    {
        clues.push(Clue::in_sheet(
            "the sheet's name is not read as a date; add a `date` column".into(),
        ));
    }
    clues.extend(games.iter().filter_map(uneven_teams));
    clues.extend(games.iter().filter_map(|game| merged_across(table, game.records[0].row)));
    clues
}

/// Below the last date or id, a title, and then each player once.
fn standings_below<'a>(table: &Table<'a>, games: &[ReadGame<'a>]) -> Option<Clue<'a>> {
    let keys = [Field::Date, Field::StartDate, Field::Game].map(|field| table.column_of(field));
    let has_key = |row: &Row| {
        keys.iter().flatten().any(|&column| row.cell(column).contains(char::is_numeric))
    };
    let last_key =
        table.body.iter().rposition(has_key).filter(|_| table.layout.stop_at.is_none())?;
    let start = (last_key + 1..table.body.len())
        .find(|&at| table.body[at].follows_gap || table.body[at].filled().count() == 1)?;
    let (above, below) = table.body.split_at(start);
    let players =
        games.iter().flat_map(|game| &game.players).filter(|one| one.row.number < below[0].number);
    let players: HashSet<&str> = players.map(|player| player.name()).collect();
    let listed: Vec<&str> =
        below.iter().filter_map(|row| row.filled().find(|cell| players.contains(cell))).collect();
    let label = below[0]
        .filled()
        .next()
        .filter(|label| !players.contains(label) && !table.is_headings(&below[0]))?;
    let is_list = listed.len() > 1 && listed.len() == listed.iter().collect::<HashSet<_>>().len();
    (is_list && above.iter().all(|row| row.filled().next() != Some(label))).then_some(())?;
    let is_won_at_goal = |game: &ReadGame| game.top_score() == Some(game.goal());
    let may_be_a_game = games
        .last()
        .is_some_and(|game| game.records[0].row.number >= below[0].number && is_won_at_goal(game));
    Some(
        Clue::new(
            Alternative::StopAt(label.into()),
            listed.len() == players.len() || !may_be_a_game,
        )
        .at(&below[0]),
    )
}

/// `Wins` or `Average`, where the other rows have a date or a number.
fn labels_for_dates<'a>(games: &[ReadGame<'a>], names: &HashSet<&str>) -> Vec<Clue<'a>> {
    let key = |record: &SeatRecord<'a>| {
        record.cell(Field::Date).filter(|cell| !cell.is_empty()).or(record.cell(Field::Game))
    };
    let records = games.iter().flat_map(|game| &game.records);
    let below_a_number =
        records.skip_while(|record| !key(record).is_some_and(|key| key.contains(char::is_numeric)));
    let label = |record: &SeatRecord<'a>| {
        let label = record
            .row
            .filled()
            .next()
            .filter(|label| !label.contains(char::is_numeric) && !names.contains(label))?;
        let has_no_name =
            record.cell(Field::Player).is_none_or(str::is_empty) && record.row.filled().count() > 1;
        (has_no_name && key(record) == Some(label))
            .then(|| Clue::new(Alternative::Skip(label.into()), true).at(record.row))
    };
    below_a_number.filter_map(label).collect()
}

/// Points that never fall from one of a player's games to the next, and pass the goal.
fn running_total<'a>(games: &[ReadGame<'a>]) -> Option<Clue<'a>> {
    let (mut latest, mut steps) = (BTreeMap::new(), Vec::new());
    for game in games {
        for (player, points) in game.players.iter().zip(game.points()) {
            steps.extend(
                points.and_then(|points| Some(points.cmp(&latest.insert(player.name(), points)?))),
            );
        }
    }
    steps.retain(|step| step.is_ne());
    let passes_goal = |game: &ReadGame| {
        game.points().into_iter().flatten().filter(|&points| points > game.goal()).count() > 1
    };
    let is_one = steps.len() > 1
        && steps.iter().all(|step| *step == steps[0])
        && games.iter().any(passes_goal);
    is_one.then(|| Clue::in_sheet("the points are read as each game's own, but may be running totals; give each game's points a column".into()))
}

fn places_against_points<'a>(table: &Table<'a>, games: &[ReadGame<'a>]) -> Option<Clue<'a>> {
    let column = table.column_of(Field::Place)?;
    let has_odd_winner = |game: &ReadGame| !game.has_likely_winner();
    let sentence = format!(
        "{} is read as the `place`, though the points disagree; it may be the `seat`",
        table.quoted(column)
    );
    most(games.iter().filter(|game| !game.places.is_empty()), has_odd_winner)
        .then(|| Clue::in_sheet(sentence))
}

fn uneven_teams<'a>(game: &ReadGame<'a>) -> Option<Clue<'a>> {
    let (record, seats) = (game.players.first()?, &game.stated.seats);
    let column = record
        .column(Field::Team)
        .or(record.column(Field::Partner))
        .filter(|_| !game.places.is_empty())?;
    let mates = |seat: usize| {
        (0..seats.len()).filter(move |&other| {
            other == seat || (seats[seat].team.is_some() && seats[other].team == seats[seat].team)
        })
    };
    let is_odd = |seat| {
        mates(seat).count() != mates(0).count()
            || mates(seat).any(|mate| game.places[mate] != game.places[seat])
    };
    let sentence = format!(
        "{} gives teams that differ in size or share no place; list any word for no team under `absent`",
        record.table.quoted(column)
    );
    (mates(0).count() < seats.len() && (0..seats.len()).any(is_odd))
        .then(|| Clue::in_sheet(sentence).at(record.row))
}

fn merged_across<'a>(table: &Table, row: &'a Row) -> Option<Clue<'a>> {
    let seat_at = |column| table.seats.iter().position(|seat| seat.columns.contains(&Some(column)));
    let is_shared = |&(first, last): &(usize, usize)| {
        seat_at(first).is_some() && seat_at(first) != seat_at(last)
    };
    let sentence = "a cell is merged across several players, and counts only for the first; give each player a cell";
    row.merged_across.iter().any(is_shared).then(|| Clue::in_sheet(sentence.into()).at(row))
}
