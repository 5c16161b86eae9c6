//! Dividing the rows of one date into games, where the table shows clearly how.

use std::collections::HashSet;

use super::game;
use super::layout::TableRow;
use crate::content::winners;
use crate::diagnostic::{Diagnostic, Report, Warning};
use crate::model::config::Config;
use crate::model::date::WrittenDate;
use crate::model::fields::Field;
use crate::model::stated::{Finish, Mode};
use crate::model::values;

pub type Rows<'a> = Vec<TableRow<'a>>;

pub fn split<'a>(rows: Rows<'a>, config: &Config, report: &mut Report) -> Vec<Rows<'a>> {
    let games = report.take(divide_date(rows, config)).unwrap_or_default();
    for rows in &games {
        let is_told = rows.iter().any(|row| place(row).is_some() || row.get(Field::Team).is_some());
        if let Some(parts) = divide(rows, |_, row| row.follows_gap).filter(|_| !is_told) {
            let message = "the rows on both sides of an empty row count as one game, since they have one date and one winner";
            let hint = "remove the empty row or, if they are two games, give each its own id in a `game` column";
            report.add(
                Diagnostic::warning(Warning::UnclearRows, message)
                    .at(&parts[1][0].span())
                    .hint(hint),
            );
        }
    }
    games
}

pub fn players(rows: &[TableRow]) -> usize {
    rows.iter().filter(|row| row.get(Field::Player).is_some()).count()
}

/// A month holds many games. Where each lists its scores from the winner's down, that parts them.
fn by_falling_points<'a>(rows: &[TableRow<'a>], config: &Config) -> Option<Vec<Rows<'a>>> {
    let points = |row: &TableRow| values::points_number(row.get(Field::Points)?.text);
    let is_month = matches!(rows[0].get(Field::Date)?.date(), Ok(WrittenDate::Month(_)));
    let games = divide(rows, |above, row| points(row) > points(above)).filter(|_| is_month)?;
    games.iter().all(|game| has_winner(game, config)).then_some(games)
}

pub fn place(row: &TableRow) -> Option<u8> {
    let cell = row.get(Field::Place).or(row.get(Field::Position))?;
    if let Ok(Finish::Place(place)) = values::finish(cell.text) { Some(place) } else { None }
}

pub fn has_distinct_players(rows: &[TableRow]) -> bool {
    let mut seen = HashSet::new();
    let mut players = rows.iter().filter_map(|row| row.get(Field::Player));
    players.all(|player| seen.insert(player.text) && seen.len() <= 8)
}

pub fn has_winner(rows: &[TableRow], config: &Config) -> bool {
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

fn divide_date<'a>(rows: Rows<'a>, config: &Config) -> Result<Vec<Rows<'a>>, Diagnostic> {
    let may_be_one_game = has_distinct_players(&rows);
    let mut title = rows[0].get(Field::Title).map(|cell| cell.text);
    let by_title = divide(&rows, |_, row| {
        row.get(Field::Title)
            .is_some_and(|cell| title.replace(cell.text).is_some_and(|old| old != cell.text))
    });
    // An empty row inside a game leaves one part without a winner.
    let each_has_winner = |games: &Vec<Rows>| games.iter().all(|game| has_winner(game, config));
    let by_gap = divide(&rows, |_, row| row.follows_gap)
        .filter(|games| !may_be_one_game || each_has_winner(games));
    if let Some(games) = by_title.or(by_gap) {
        return Ok(games);
    }

    let is_ranked = |game: &Rows| place(&game[0]) == Some(1) && game.iter().map(place).is_sorted();
    let by_place = divide(&rows, |above, row| place(row) == Some(1) && place(above) != Some(1));
    let by_place = by_place.filter(|games| games.iter().all(is_ranked));
    let by_place = by_place.or_else(|| {
        by_falling_points(&rows, config).filter(|_| rows.iter().all(|row| place(row).is_none()))
    });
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
        Some(_)
            if may_be_one_game
                && mode.is_none()
                && place(&rows[0]).is_some()
                && rows.iter().all(is_shared) =>
        {
            (
                "these rows could be one team game or several games",
                "add a `mode` column that says `teams`, or a `game` column with an id for each game",
            )
        }
        Some(games) => return Ok(games),
        None => (
            "a player appears twice or there are over 8, so these rows are not one game",
            "add a `game` column with an id for each game, or an empty row between games",
        ),
    };
    Err(Diagnostic::error(message).at(&rows[0].span()).hint(hint))
}
