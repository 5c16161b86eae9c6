//! What a sheet holds, judged by that sheet alone.

use std::collections::HashSet;

use super::headings::MOST_TITLE_ROWS;
use super::{readings, refusals};
use crate::content::table::guesses::Guesses;
use crate::content::table::sheet::Sheet;
use crate::content::table::unfold::Table;
use crate::content::table::unfold::cells::decimal;
use crate::content::table::unfold::rows::is_total_label;
use crate::diagnostic::Diagnostic;
use crate::model::config::Config;
use crate::model::fields::Field;
use crate::model::layout::SheetLayout;
use crate::model::values;
use crate::text::fold;

pub enum Holding {
    Results,
    /// A row for each game, whose results are on another sheet.
    ListOfGames,
    /// Why not, and whether it may hold results all the same.
    NoGames(&'static str, bool),
    Unreadable(Diagnostic),
    /// The keeper has left it out.
    Ignored,
}

/// A sheet, and what is made of it.
pub struct SheetPlan<'a> {
    /// A sample.
    pub table: Table<'a>,
    pub holding: Holding,
    /// None if the layout is stated.
    pub guesses: Option<Guesses>,
    /// No heading says where its players or its results are.
    pub is_by_cells: bool,
    /// How to read it if it turns out to list another sheet's games.
    pub as_list: Option<SheetLayout>,
}

pub fn plan<'a>(sheet: &'a Sheet, config: &'a Config) -> SheetPlan<'a> {
    let plain = readings::plain(sheet, config);
    let best = readings::best(&plain);
    let has_results = best.as_ref().is_some_and(|best| {
        best.merit.has_results && (best.merit.is_likely() || !best.is_by_cells)
    });
    let (table, guesses, is_by_cells) = match best {
        Some(best) => (best.table, best.guesses, best.is_by_cells),
        None => (plain.under(plain.layout.clone()), Guesses::default(), true),
    };
    let is_a_list = !has_results || !(table.has_a_game_a_row() || marks_players(&table));
    let holding =
        if let Some(problem) = refusals::unread_shape(if is_by_cells { &plain } else { &table }) {
            Holding::Unreadable(problem)
        } else if let Some(layout) = as_list(&plain).filter(|_| is_a_list) {
            return SheetPlan::of_list(plain.under(layout));
        } else if is_by_cells && is_lookup(&plain) {
            Holding::NoGames("it has no results", false)
        } else if has_results {
            standings(&table).map_or(Holding::Results, |may_be_a_game| {
                Holding::NoGames("it looks like standings", may_be_a_game)
            })
        } else {
            Holding::Unreadable(refusals::without_results(&table))
        };
    // Pasting the layout of a sheet that is refused must not make it pass.
    let is_refused = matches!(holding, Holding::Unreadable(_)) && table.has_results();
    let table = if is_refused {
        table.under(sheet.blank_layout(table.layout.headings.clone()))
    } else {
        table
    };
    SheetPlan { table, holding, guesses: Some(guesses), is_by_cells, as_list: as_list(&plain) }
}

impl<'a> SheetPlan<'a> {
    pub fn of_list(table: Table<'a>) -> Self {
        let guesses = Some(Guesses::default());
        Self { table, holding: Holding::ListOfGames, guesses, is_by_cells: false, as_list: None }
    }
}

fn as_list(plain: &Table) -> Option<SheetLayout> {
    let has_facts = Field::OF_GAME
        .iter()
        .any(|&field| field != Field::Game && !field.is_extra() && plain.has(field));
    let mut layout = plain.layout.clone();
    // Here `Name` is the game's, and `Players` is how many there were.
    layout
        .columns
        .iter_mut()
        .for_each(|(_, role)| _ = role.take_if(|role| Field::OF_SEAT.contains(&role.field)));
    let ids: Vec<&str> = plain.records().filter_map(|row| row.get(Field::Game)).collect();
    let has_a_row_each = 4 * ids.iter().collect::<HashSet<_>>().len() >= 3 * ids.len();
    let has_results = plain.has_any(&[Field::Faction, Field::Points, Field::Place]);
    (plain.has(Field::Game) && has_facts && !has_results && has_a_row_each).then_some(layout)
}

/// Where ids only number the rows, the winner is ticked or is one of the players.
fn marks_players(table: &Table) -> bool {
    let players: HashSet<&str> = table.records().filter_map(|row| row.get(Field::Player)).collect();
    let mut winners = table.records().filter_map(|row| row.get(Field::Winner));
    !table.is_distinct(Field::Game)
        || winners.any(|cell| values::tick(cell).is_some() || players.contains(cell))
}

pub fn is_called_a_summary(sheet: &Sheet) -> bool {
    let words = ["total", "summary", "standing", "leaderboard", "stats", "statistic", "ranking"];
    words.iter().any(|word| fold(sheet.name()).contains(word))
}

/// A single list of names with figures, which nothing ties to a game. Says whether it could be one.
fn standings(table: &Table) -> Option<bool> {
    let rows: Vec<_> = table
        .records()
        .filter(|row| row.get(Field::Player).is_some_and(|name| !is_total_label(name)))
        .collect();
    let is_one_list = !rows.is_empty()
        && table.is_distinct(Field::Player)
        && rows.iter().skip(1).all(|row| !row.follows_gap);
    let has_an_id_each = rows.len() > 1
        && table.has(Field::Game)
        && table.is_distinct(Field::Game)
        && rows.iter().all(|row| row.get(Field::Game).is_some());
    let firsts = rows.iter().filter(|row| {
        row.get(Field::Place).or(row.get(Field::Position)).and_then(values::place_number) == Some(1)
    });
    if table.has_dates()
        || !is_one_list
        || (table.identifies_games() && !has_an_id_each)
        || firsts.count() > 1
    {
        return None;
    }
    let counts = ["games", "gamesplayed", "played", "wins", "winrate", "rating", "elo"];
    let counts_games = table.headings().any(|heading| counts.contains(&&*fold(heading)));
    let most = f64::from(table.config.default_goal.max(14)) + 2.0;
    let has_totals = counts_games
        || rows
            .iter()
            .filter_map(|row| decimal(row.get(Field::Points)?))
            .any(|points| points > most);
    let is_called_so = is_called_a_summary(table.sheet);
    if has_totals || rows.len() > 8 {
        Some(!has_totals && !is_called_so)
    } else {
        is_called_so.then_some(true)
    }
}

/// Each faction or player once, with no scores or dates of games; or nothing but words.
fn is_lookup(table: &Table) -> bool {
    let cells = || table.sheet.rows.iter().take(MOST_TITLE_ROWS).flat_map(|row| row.filled());
    let is_score =
        |cell: &str| values::points_number(cell).is_some_and(|points| (8..=20).contains(&points));
    let has_scores = table.unread().any(|column| table.values(column).into_iter().any(is_score));
    let has_dates = cells().any(|cell| crate::model::date::parse(cell).is_some());
    let is_figure =
        |cell: &str| decimal(cell).is_some() || table.config.factions.find(cell).is_some();
    match (table.has(Field::Player), table.has(Field::Faction)) {
        (false, false) => !has_dates && table.layout.roles().count() < 2 && !cells().any(is_figure),
        (false, true) => {
            table.is_distinct(Field::Faction)
                && !has_dates
                && !has_scores
                && !table.has_any(&[Field::Points, Field::Place])
        }
        (true, _) => {
            table.is_distinct(Field::Player)
                && table.is_distinct(Field::Game)
                && !table.has_dates()
                && !has_scores
        }
    }
}
