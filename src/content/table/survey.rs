//! What a sheet holds, judged by that sheet alone.

use std::collections::HashSet;

use super::headings::MOST_TITLE_ROWS;
use super::layout::Table;
use super::sheet::Sheet;
use super::splitting::has_distinct_players;
use super::{unread, wide};
use crate::diagnostic::Diagnostic;
use crate::model::config::Config;
use crate::model::fields::Field;
use crate::model::{date, values};
use crate::text::fold;

pub enum Holding {
    Results,
    /// A row for each game, whose results are on another sheet.
    ListOfGames,
    /// Totals. Says whether they could be one game after all.
    Standings(bool),
    /// A list of factions or players, or text.
    Other,
    Unreadable(Diagnostic),
}

/// None for an empty sheet.
pub fn survey<'a>(sheet: &'a Sheet, config: &Config) -> Option<(Table<'a>, Holding)> {
    let mut table = likeliest(sheet, config)?;
    let holding = if let Some(problem) = unread::known_layout(&table, config) {
        Holding::Unreadable(problem)
    } else if lists_games(&table) {
        // Here "Name" is the game's, and "Players" is how many there were.
        table.forget(Field::Player);
        Holding::ListOfGames
    } else if table.has_results() {
        standings(&table, config).map_or(Holding::Results, Holding::Standings)
    } else if is_lookup(&table, config) {
        Holding::Other
    } else {
        Holding::Unreadable(unread::missing_columns(&table, config))
    };
    Some((table, holding))
}

/// Under the row that reads best as headings.
fn likeliest<'a>(sheet: &'a Sheet, config: &Config) -> Option<Table<'a>> {
    let rows = || (0..sheet.rows.len().min(MOST_TITLE_ROWS)).rev();
    let merit = |table: &Table| {
        let is_comment = table.headings[0].starts_with("# ");
        (table.has_results(), !is_comment, table.known_columns())
    };
    let long = rows().map(|row| Table::new(sheet, row, config)).max_by_key(merit)?;
    let is_single = |field| {
        let headings = long.headings.iter().filter(|heading| {
            long.heading_of(field).is_some_and(|own| own.eq_ignore_ascii_case(heading))
        });
        headings.count() == 1
    };
    let has_names = long
        .index_of(Field::Player)
        .is_some_and(|index| !wide::holds_scores(&long, index, config) || long.has(Field::Faction));
    let is_sure =
        is_single(Field::Player) && [Field::Points, Field::Place].into_iter().any(is_single);
    if is_sure && (has_names || long.rows().nth(1).is_none() || !long.is_one_row_per_date()) {
        return Some(long);
    }
    rows().filter_map(|row| wide::table(sheet, row, config)).max_by_key(merit).or(Some(long))
}

fn lists_games(table: &Table) -> bool {
    let has_facts = Field::OF_GAME.iter().any(|&field| field != Field::Game && table.has(field));
    // Where ids only number the rows, the winner is ticked or is one of the players.
    let marks_players = || {
        let players: HashSet<&str> =
            table.rows().filter_map(|row| Some(row.get(Field::Player)?.text)).collect();
        let mut winners = table.rows().filter_map(|row| row.get(Field::Winner));
        winners.any(|cell| values::tick(cell.text).is_some() || players.contains(cell.text))
    };
    table.has(Field::Game)
        && has_facts
        && table.seats.is_empty()
        && !table.has_any(&[Field::Faction, Field::Points, Field::Place])
        && (!table.has(Field::Player) || (table.is_one_row_per_game() && !marks_players()))
}

pub fn is_called_a_summary(sheet: &Sheet) -> bool {
    let name = fold(sheet.name());
    ["total", "summary", "standing", "leaderboard", "stats", "statistic", "ranking"]
        .iter()
        .any(|word| name.contains(word))
}

/// A single list of names with figures, which nothing ties to a game. Says whether it could be one.
fn standings(table: &Table, config: &Config) -> Option<bool> {
    let rows: Vec<_> = table
        .rows()
        .filter(|row| {
            row.get(Field::Player).is_some_and(|cell| !super::rows::is_total_label(cell.text))
        })
        .collect();
    let names: HashSet<&str> =
        rows.iter().filter_map(|row| Some(row.get(Field::Player)?.text)).collect();
    let is_one_list = names.len() == rows.len() && rows.iter().skip(1).all(|row| !row.follows_gap);
    if table.has_dates() || !table.seats.is_empty() || !is_one_list || rows.is_empty() {
        return None;
    }
    let counts = ["games", "gamesplayed", "played", "wins", "winrate", "rating", "elo"];
    let counts_games = table.headings.iter().any(|heading| counts.contains(&&*fold(heading)));
    let figures = rows.iter().filter_map(|row| row.get(Field::Points)?.text.parse::<f64>().ok());
    let is_over = figures
        .reduce(f64::max)
        .is_some_and(|top| top > f64::from(config.default_goal.max(14)) + 2.0);
    let ids: HashSet<_> = rows.iter().map(|row| row.get(Field::Game).map(|id| id.text)).collect();
    let has_one_row_per_id = rows.len() > 1 && ids.len() == rows.len();
    if (table.identifies_games() && !has_one_row_per_id)
        || rows.iter().filter(|row| super::splitting::place(row) == Some(1)).count() > 1
    {
        return None;
    }
    if counts_games || is_over || !has_distinct_players(&rows) {
        return Some(!counts_games && !is_over && !is_called_a_summary(table.sheet));
    }
    is_called_a_summary(table.sheet).then_some(true)
}

/// Each faction or player once, with no scores or dates of games; or nothing but words.
fn is_lookup(table: &Table, config: &Config) -> bool {
    let cells = || table.sheet.rows.iter().take(MOST_TITLE_ROWS).flat_map(|row| row.filled());
    let is_distinct = |field| {
        let mut seen = HashSet::new();
        table.rows().all(|row| row.get(field).is_none_or(|cell| seen.insert(cell.text)))
    };
    let has_scores = || {
        let mut unread = (0..table.headings.len()).filter(|&index| !table.reads(index));
        unread.any(|index| {
            table
                .values(index)
                .iter()
                .any(|cell| values::points_number(cell).is_some_and(|n| (8..=20).contains(&n)))
        })
    };
    let has_dates = cells().any(|cell| date::parse(cell).is_some());
    match (table.has(Field::Player), table.has(Field::Faction)) {
        (false, false) => {
            let is_figure =
                |cell: &str| cell.parse::<f64>().is_ok() || config.factions.find(cell).is_some();
            !has_dates && table.known_columns() < 2 && !cells().any(is_figure)
        }
        (false, true) => {
            is_distinct(Field::Faction)
                && !has_dates
                && !table.has_any(&[Field::Points, Field::Place])
                && !has_scores()
        }
        (true, _) => {
            is_distinct(Field::Player)
                && is_distinct(Field::Game)
                && !table.has_dates()
                && !has_scores()
        }
    }
}
