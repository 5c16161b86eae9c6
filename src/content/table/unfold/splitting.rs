//! Dividing the rows of one date or id into games, where the table shows clearly how.

use std::collections::HashSet;

use super::game;
use super::record::SeatRecord;
use crate::content::winners;
use crate::diagnostic::{Diagnostic, Report};
use crate::model::date::WrittenDate;
use crate::model::fields::Field;
use crate::model::stated::{Finish, Mode};
use crate::model::values;

pub type Rows<'a> = Vec<SeatRecord<'a>>;

fn names<'a>(rows: &[SeatRecord<'a>]) -> impl Iterator<Item = &'a str> {
    rows.iter().filter(|row| !row.is_absent()).filter_map(|row| row.get(Field::Player))
}

pub fn players(rows: &[SeatRecord]) -> usize {
    names(rows).count()
}

pub fn has_distinct_players(rows: &[SeatRecord]) -> bool {
    let mut seen = HashSet::new();
    names(rows).all(|name| seen.insert(name) && seen.len() <= 8)
}

pub fn place(row: &SeatRecord) -> Option<u8> {
    let cell = row.get(Field::Place).or(row.get(Field::Position))?;
    if let Ok(Finish::Place(place)) = values::finish(cell) { Some(place) } else { None }
}

fn has_team(row: &SeatRecord) -> bool {
    row.known(Field::Team).and_then(values::team).is_some()
}

pub fn has_winner(rows: &[SeatRecord]) -> bool {
    // The first few rows tell, and a whole sheet may be one group.
    let (rows, config) = (&rows[..rows.len().min(100)], rows[0].table.config);
    let (game, _) = game::read(rows, None, &mut Report::default());
    let is_marked = winners::marked(&game, config).is_ok_and(|winners| winners.contains(&true));
    let could_be_marked =
        game.has_column(Field::Winner) || rows.iter().any(|row| place(row).is_some());
    is_marked || (!could_be_marked && winners::reaches_goal(&game, config))
}

/// The rows divided wherever `starts_game` says, if that gives several possible games.
fn divide<'a>(
    rows: &[SeatRecord<'a>],
    mut starts_game: impl FnMut(&SeatRecord<'a>, &SeatRecord<'a>) -> bool,
) -> Option<Vec<Rows<'a>>> {
    let games: Vec<Rows> =
        rows.chunk_by(|above, row| !starts_game(above, row)).map(<[_]>::to_vec).collect();
    let is_game = |game: &Rows| game.len() >= 2 && has_distinct_players(game);
    (games.len() > 1 && games.iter().all(is_game)).then_some(games)
}

/// Wherever a fact of the game changes.
fn divide_by<'a>(rows: &[SeatRecord<'a>], fields: &[Field]) -> Option<Vec<Rows<'a>>> {
    let fields = fields.iter().filter(|&&field| rows[0].table.has(field));
    let mut latest: Vec<_> = fields.map(|&field| (field, rows[0].get(field))).collect();
    if latest.is_empty() {
        return None;
    }
    divide(rows, |_, row| {
        let changes = latest.iter_mut().filter_map(|(field, old)| {
            let new = row.get(*field)?;
            old.replace(new).filter(|&old| old != new)
        });
        changes.count() > 0
    })
}

/// Tables may be numbered afresh on each date, and matches in each league.
pub fn by_facts(rows: Rows) -> Vec<Rows> {
    let parts = divide_by(&rows, &[Field::Date, Field::Event, Field::Stage, Field::Title]);
    let are_games = |parts: &Vec<Rows>| {
        !has_distinct_players(&rows) || parts.iter().all(|part| has_winner(part))
    };
    parts.filter(are_games).unwrap_or_else(|| vec![rows])
}

/// The row after an empty one, in a game where nothing shows that both parts belong together.
pub fn unexplained_gap<'a>(rows: &[SeatRecord<'a>]) -> Option<SeatRecord<'a>> {
    let is_told = || rows.iter().any(|row| place(row).is_some() || row.get(Field::Team).is_some());
    divide(rows, |_, row| row.follows_gap).filter(|_| !is_told()).map(|parts| parts[1][0])
}

/// A month holds many games. Where each lists its scores from the winner's down, that parts them.
fn by_falling_points<'a>(rows: &[SeatRecord<'a>]) -> Option<Vec<Rows<'a>>> {
    let points = |row: &SeatRecord| values::points_number(row.get(Field::Points)?);
    let date = rows[0].table.sheet.date(rows[0].get(Field::Date)?);
    date.filter(|date| {
        matches!(date, WrittenDate::Month(_)) && rows.iter().all(|row| place(row).is_none())
    })?;
    divide(rows, |above, row| points(row) > points(above))
        .filter(|games| games.iter().all(|game| has_winner(game)))
}

/// None if they are one game.
pub fn divide_date<'a>(rows: &[SeatRecord<'a>]) -> Result<Option<Vec<Rows<'a>>>, Diagnostic> {
    let may_be_one_game = has_distinct_players(rows);
    // An empty row inside a game leaves one part without a winner.
    let by_gap = divide(rows, |_, row| row.follows_gap)
        .filter(|games| !may_be_one_game || games.iter().all(|game| has_winner(game)));
    if let Some(games) = divide_by(rows, &[Field::Title]).or(by_gap) {
        return Ok(Some(games));
    }
    let is_ranked = |game: &Rows| place(&game[0]) == Some(1) && game.iter().map(place).is_sorted();
    let by_place = divide(rows, |above, row| place(row) == Some(1) && place(above) != Some(1));
    let games =
        by_place.filter(|games| games.iter().all(is_ranked)).or_else(|| by_falling_points(rows));
    let mode = rows.iter().find_map(|row| values::mode(row.get(Field::Mode)?).ok());
    let is_shared =
        |row: &SeatRecord| rows.iter().filter(|other| place(other) == place(row)).count() > 1;
    let has_teams = || mode == Some(Mode::Teams) || rows.iter().any(has_team);
    let (message, hint) = match games {
        _ if may_be_one_game && (games.is_none() || has_teams()) => return Ok(None),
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
        Some(games) => return Ok(Some(games)),
        None => (
            "a player appears twice or there are over 8, so these rows are not one game",
            "add a `game` column with an id for each game, or an empty row between games",
        ),
    };
    Err(Diagnostic::error(message).at(&rows[0].span()).hint(hint))
}
