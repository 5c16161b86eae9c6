//! Which rows make up one game.

use std::collections::{HashMap, HashSet};

use super::game;
use super::layout::{Table, TableRow};
use crate::content::winners;
use crate::diagnostic::{Diagnostic, Report};
use crate::model::config::Config;
use crate::model::fields::Field;
use crate::model::stated::{Finish, Mode};
use crate::model::{date, values};

pub type Rows<'a> = Vec<TableRow<'a>>;

/// Games in the order of their first rows. A row that names no game continues the one above.
pub fn games<'a>(table: &'a Table<'a>, config: &Config, report: &mut Report) -> Vec<Rows<'a>> {
    let rows = rows_of_games(table, report);
    // An "ID" that differs in every row numbers the rows, not the games.
    let has_ids = rows.iter().any(|row| row.get(Field::Game).is_some());
    let has_ids = has_ids && !(table.has_dates() && rows.len() > 1 && table.is_one_row_per_game());
    let key = |row: &TableRow| {
        if has_ids {
            return row.get(Field::Game).map(|id| id.key());
        }
        let date = row.get(Field::StartDate).or(row.get(Field::Date));
        let date = date.map(|cell| cell.date().map_or(cell.key(), |date| format!("{date:?}")));
        date.or_else(|| row.get(Field::Title).filter(|_| !table.has_dates()).map(|t| t.key()))
    };

    let mut groups: Vec<Rows> = Vec::new();
    let mut indexes = HashMap::new();
    let mut current = None;
    for (number, row) in rows.iter().enumerate() {
        // Where only first rows have a date, each date starts a game, even a second on one day.
        let is_blank = |other: Option<&TableRow>| other.is_some_and(|other| key(other).is_none());
        let starts_game = || is_blank(rows.get(number + 1)) && is_blank(rows[..number].last());
        let index = match key(row) {
            Some(_) if !has_ids && starts_game() => groups.len(),
            Some(key) => *indexes.entry(key).or_insert(groups.len()),
            None => current.unwrap_or(groups.len()),
        };
        if index == groups.len() {
            groups.push(Vec::new());
        }
        groups[index].push(*row);
        current = Some(index);
    }
    if has_ids {
        return groups;
    }
    groups.into_iter().filter_map(|rows| report.take(split(rows, config))).flatten().collect()
}

/// Without totals, and without lines such as "Season 2" or "Last updated in May".
fn rows_of_games<'a>(table: &'a Table<'a>, report: &mut Report) -> Rows<'a> {
    let (mut rows, mut points_so_far) = (Vec::new(), 0);
    for row in table.rows().filter(|row| !row.is_total()) {
        let points = row.get(Field::Points).and_then(|cell| cell.text.parse::<u64>().ok());
        let is_sum =
            points == Some(points_so_far) && rows.len() > 1 && row.get(Field::Player).is_none();
        let is_remark = row.only_cell().is_some_and(|text| {
            let is_in = |column| row.get(column).is_some();
            text.contains(' ')
                && date::parse(text).is_none()
                && ![Field::Player, Field::Game, Field::Title, Field::Notes].into_iter().any(is_in)
        });
        if is_remark {
            report
                .add(Diagnostic::notice("this row is no result, so it is skipped").at(&row.span()));
        } else if !is_sum {
            points_so_far = points_so_far.saturating_add(points.unwrap_or(0));
            rows.push(row);
        }
    }
    rows
}

fn place(row: &TableRow) -> Option<u8> {
    let cell = row.get(Field::Place).or(row.get(Field::Position))?;
    if let Ok(Finish::Place(place)) = values::finish(cell.text) { Some(place) } else { None }
}

fn has_distinct_players(rows: &[TableRow]) -> bool {
    let mut seen = HashSet::new();
    let mut players = rows.iter().filter_map(|row| row.get(Field::Player));
    players.all(|player| seen.insert(player.text) && seen.len() <= 8)
}

fn has_winner(rows: &[TableRow], config: &Config) -> bool {
    let game = game::read(rows, None, config, &mut Report::default());
    let is_marked = winners::marked(&game, config).is_ok_and(|winners| winners.contains(&true));
    let could_be_marked =
        game.has_column(Field::Winner) || rows.iter().any(|row| place(row).is_some());
    is_marked || (!could_be_marked && winners::reaches_goal(&game, config))
}

/// The rows divided wherever `starts_game` says, if that gives several possible games.
fn divide<'a>(
    rows: &[TableRow<'a>],
    mut starts_game: impl FnMut(&TableRow<'a>, &TableRow<'a>) -> bool,
) -> Option<Vec<Rows<'a>>> {
    let games: Vec<Rows> =
        rows.chunk_by(|above, row| !starts_game(above, row)).map(<[_]>::to_vec).collect();
    let is_clear = games.iter().all(|game| game.len() >= 2 && has_distinct_players(game));
    (games.len() > 1 && is_clear).then_some(games)
}

/// Divides the rows of one date, where the table shows clearly how.
fn split<'a>(rows: Rows<'a>, config: &Config) -> Result<Vec<Rows<'a>>, Diagnostic> {
    let may_be_one_game = has_distinct_players(&rows);
    let mut title = rows[0].get(Field::Title).map(|cell| cell.text);
    let by_title = divide(&rows, |_, row| {
        row.get(Field::Title)
            .is_some_and(|cell| title.replace(cell.text).is_some_and(|old| old != cell.text))
    });
    // An empty row inside a game leaves one part without a winner.
    let each_has_winner = |games: &Vec<Rows>| games.iter().all(|game| has_winner(game, config));
    let by_gap = divide(&rows, |_, row| row.follows_gap())
        .filter(|games| !may_be_one_game || each_has_winner(games));
    if let Some(games) = by_title.or(by_gap) {
        return Ok(games);
    }

    let is_ranked = |game: &Rows| place(&game[0]) == Some(1) && game.iter().map(place).is_sorted();
    let by_place = divide(&rows, |above, row| place(row) == Some(1) && place(above) != Some(1));
    let by_place = by_place.filter(|games| games.iter().all(is_ranked));
    let mode = rows.iter().find_map(|row| values::mode(row.get(Field::Mode)?.text).ok());
    let is_shared =
        |row: &TableRow| rows.iter().filter(|other| place(other) == place(row)).count() > 1;
    let has_teams = mode == Some(Mode::Teams)
        || rows
            .iter()
            .any(|row| row.known(Field::Team).and_then(|cell| values::team(cell.text)).is_some());
    let (message, hint) = match by_place {
        None if may_be_one_game => return Ok(vec![rows]),
        Some(_) if may_be_one_game && has_teams => return Ok(vec![rows]),
        Some(_) if may_be_one_game && mode.is_none() && rows.iter().all(is_shared) => (
            "these rows could be one team game or several games",
            "add a `mode` column that says `teams`, or a `game` column with an id for each game",
        ),
        Some(games) => return Ok(games),
        None => (
            "a player appears twice or there are over 8, so these rows are not one game",
            "add a `game` column with an id for each game, or an empty row between games",
        ),
    };
    Err(Diagnostic::error(message).at(&rows[0].span()).hint(hint))
}
