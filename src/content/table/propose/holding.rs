//! What a sheet holds, judged by that sheet alone.

use std::collections::HashSet;

use super::headings::{self, MOST_TITLE_ROWS};
use crate::content::table::guesses::Guesses;
use crate::content::table::sheet::Sheet;
use crate::content::table::unfold::cells::{decimal, split_number};
use crate::content::table::unfold::rows::is_total_label;
use crate::content::table::unfold::{self, Table};
use crate::diagnostic::Diagnostic;
use crate::model::config::Config;
use crate::model::fields::Field;
use crate::model::layout::{Layout, Whose};
use crate::model::values;
use crate::text::{fold, list, quote};

pub const A_LAYOUT_THAT_WORKS: &str = "give each player a row, like this:\n\
    Date,Player,Faction,VP\n2025-03-15,Ada,Sol,10\n2025-03-15,Bruno,Yin,8";

pub enum Holding {
    Results,
    /// A row for each game, whose results are on another sheet.
    ListOfGames,
    /// Why not, and whether it may hold results all the same.
    NoGames(String, bool),
    Unreadable(Diagnostic),
    /// The keeper has left it out.
    Ignored,
}

/// A sheet, and what is made of it.
pub struct Plan<'a> {
    /// A sample.
    pub table: Table<'a>,
    pub holding: Holding,
    /// None if the layout is stated.
    pub guesses: Option<Guesses>,
    /// No heading says where its players or its results are.
    pub is_by_cells: bool,
    /// How to read it if it turns out to list another sheet's games.
    pub as_list: Option<Layout>,
}

pub fn plan<'a>(sheet: &'a Sheet, config: &'a Config) -> Plan<'a> {
    let plain = super::plain(sheet, config);
    let mut as_list = as_list(&plain);
    let best = super::best(&plain);
    let is_likely = best.as_ref().is_some_and(|best| best.is_likely());
    let (mut table, guesses, is_by_cells) = match best {
        Some(best) => (best.table, best.guesses, best.is_by_cells),
        None => (plain.changed(|_| ()), Guesses::default(), true),
    };
    let has_results = table.has_results() && (is_likely || !is_by_cells);
    let has_a_game_a_row = has_results && table.has_a_game_a_row();
    let holding = if let Some(problem) = unread_shape(if is_by_cells { &plain } else { &table }) {
        // Pasting its layout must not make it pass.
        table =
            table.changed(|layout| layout.columns.iter_mut().for_each(|(_, role)| *role = None));
        Holding::Unreadable(problem)
    } else if let Some(layout) =
        as_list.take_if(|_| !has_a_game_a_row && (!has_results || !marks_players(&table)))
    {
        table = Table::sample(sheet, layout, config);
        return Plan {
            table,
            holding: Holding::ListOfGames,
            guesses: Some(Guesses::default()),
            is_by_cells: false,
            as_list: None,
        };
    } else if is_by_cells && is_lookup(&plain) {
        Holding::NoGames("it has no results".into(), false)
    } else if has_results {
        standings(&table).map_or(Holding::Results, |may_be_a_game| {
            Holding::NoGames("it looks like standings".into(), may_be_a_game)
        })
    } else {
        let problem = without_results(&table);
        table = table.changed(|layout| {
            layout
                .columns
                .iter_mut()
                .for_each(|(_, role)| _ = role.take_if(|_| is_by_cells && table.has_results()))
        });
        Holding::Unreadable(problem)
    };
    Plan { table, holding, guesses: Some(guesses), is_by_cells, as_list }
}

fn is_distinct(table: &Table, field: Field) -> bool {
    let mut seen = HashSet::new();
    table.records().filter_map(|row| row.get(field)).all(|cell| seen.insert(cell))
}

fn as_list(plain: &Table) -> Option<Layout> {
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
    !is_distinct(table, Field::Game)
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
        && is_distinct(table, Field::Player)
        && rows.iter().skip(1).all(|row| !row.follows_gap);
    let has_an_id_each = rows.len() > 1
        && table.has(Field::Game)
        && is_distinct(table, Field::Game)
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
    let counts_games =
        (0..table.sheet.width).any(|column| counts.contains(&&*fold(table.heading(column))));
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
            is_distinct(table, Field::Faction)
                && !has_dates
                && !has_scores
                && !table.has_any(&[Field::Points, Field::Place])
        }
        (true, _) => {
            is_distinct(table, Field::Player)
                && is_distinct(table, Field::Game)
                && !table.has_dates()
                && !has_scores
        }
    }
}

/// A shape that no layout describes, though its headings may look as if one did.
fn unread_shape(table: &Table) -> Option<Diagnostic> {
    let headings = || (0..table.sheet.width).map(|column| table.heading(column));
    let parts = |cell: &str| {
        let listed = cell.replace(" - ", ",").replace(" vs", ",").replace(" and ", ",");
        listed
            .split([',', ';', '\n', '/', '&', '+', '(', ')'])
            .map(|part| part.trim().to_owned())
            .filter(|part| !part.is_empty())
            .collect::<Vec<_>>()
    };
    let has_scores = |cell: &str| {
        let scored = parts(cell).into_iter().filter(|part| part.contains(char::is_numeric));
        scored.count() > 1 && cell.contains(char::is_alphabetic) && table.sheet.date(cell).is_none()
    };
    let has_several = |&column: &usize| match table.column_of(Field::Player) {
        Some(player) => player == column && table.mostly(column, |cell| parts(cell).len() > 1),
        None => !table.has_a_game_a_row() && table.mostly(column, has_scores),
    };
    let has_a_row_each = || {
        [Field::Date, Field::Game].into_iter().any(|field| {
            table.records().all(|row| row.get(field).is_some()) && is_distinct(table, field)
        })
    };
    let has_a_score = |&column: &usize| {
        table.mostly(column, |cell| {
            cell.contains(['(', '-', ','])
                && split_number(cell).is_some_and(|(_, rest)| !rest.is_empty())
                && unfold::cells::name_with_faction(cell, &table.config.factions).is_none()
        })
    };
    let is_a_game = |heading: &&str| {
        let name = fold(heading);
        let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
        table.sheet.date(heading).is_some()
            || (stem.len() < name.len() && ["game", "g", "spiel", "match", "night"].contains(&stem))
    };
    let is_a_date = |heading: &&str| {
        table.column_of(Field::Date).is_some_and(|at| fold(table.heading(at)) == fold(heading))
    };
    let (message, remedy) = if let Some(column) =
        (0..table.sheet.width).find(has_several).filter(|_| has_a_row_each())
    {
        (
            format!(
                "all the players of a game are in one cell, under {}, and that layout is not read",
                table.quoted(column)
            ),
            A_LAYOUT_THAT_WORKS,
        )
    } else if let Some(column) = table
        .seats
        .iter()
        .filter_map(|seat| seat.columns[Field::Player as usize])
        .take(1)
        .find(has_a_score)
    {
        (
            format!(
                "the column {} holds a player's name and result in one cell",
                table.quoted(column)
            ),
            "give each value a column: `1st,1st faction,1st VP,2nd,...`",
        )
    } else if !table.identifies_games()
        && table.sheet.rows.iter().take(3).any(|row| row.filled().filter(is_a_game).count() > 1)
    {
        (
            "this table has a column for each game, and that layout is not read".into(),
            "copy it and paste it transposed, with `Date` or `Game` above the first column",
        )
    } else if headings().filter(is_a_date).count() > 1
        && headings()
            .filter(|cell| headings::field_of(cell, table.config) == Some(Field::Player))
            .count()
            > 1
    {
        (
            "there are several `date` columns".into(),
            "put tables that stand side by side one under the other, or on sheets of their own",
        )
    } else {
        return None;
    };
    Some(Diagnostic::error(message).at(&table.heading_span()).hint(remedy))
}

/// With the likeliest way to read it all the same.
pub fn without_results(table: &Table) -> Diagnostic {
    let headings = list(
        (0..table.sheet.width)
            .map(|at| table.heading(at))
            .filter(|cell| !cell.is_empty())
            .take(12)
            .map(quote),
    );
    let missing = if table.has(Field::Player) { "place, points or winner" } else { "player" };
    let message = match headings.is_empty() {
        _ if table.has_results() => {
            "no heading says which columns hold the players and their results".into()
        }
        true => format!("this table has no headings, and no column is plainly the {missing}"),
        false => format!("found no {missing} column among {headings}"),
    };
    let total = |&column: &usize| {
        table
            .values(column)
            .into_iter()
            .map(|cell| values::points(cell).map(u32::from).ok())
            .sum::<Option<u32>>()
    };
    let points = table.unread().filter(|column| total(column) > Some(0)).max_by_key(total);
    let mut layout = table.layout.clone();
    let hint = match points {
        _ if table.has_results() => {
            "if these lines describe it, add them to content/site.yaml".into()
        }
        _ if table.seats.len() <= 8 && table.has_a_game_a_row() && !table.is_by_name() => {
            for role in layout.columns.iter_mut().filter_map(|(_, role)| role.as_mut()) {
                if let Whose::Player(number) = role.whose {
                    role.whose = Whose::Place(number);
                }
            }
            "if the players stand in the order that they finished, add these lines to content/site.yaml".into()
        }
        Some(column) if table.column_of(Field::Player).is_some() => {
            layout.give(column, Field::Points.into());
            format!(
                "if {} has the points, add these lines to content/site.yaml",
                table.quoted(column)
            )
        }
        _ => format!(
            "{A_LAYOUT_THAT_WORKS}\nor give each column its role in these lines, and add them to content/site.yaml"
        ),
    };
    let lines = crate::content::table::printing::to_paste(&Table::sample(
        table.sheet,
        layout,
        table.config,
    ));
    Diagnostic::error(message).at(&table.heading_span()).hint(hint).with_lines(lines)
}
