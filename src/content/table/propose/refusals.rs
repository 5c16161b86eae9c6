//! Why a sheet cannot be read, and the likeliest way to read it all the same.

use super::headings;
use crate::content::table::printing;
use crate::content::table::unfold::Table;
use crate::content::table::unfold::cells::{name_with_faction, split_number};
use crate::diagnostic::Diagnostic;
use crate::model::fields::Field;
use crate::model::layout::Whose;
use crate::model::values;
use crate::text::{fold, list, quote};

const A_SHAPE_THAT_WORKS: &str = "give each player a row, like this:\n\
    Date,Player,Faction,VP\n2025-03-15,Ada,Sol,10\n2025-03-15,Bruno,Yin,8";

/// A shape that no layout describes, though its headings may look as if one did.
pub fn unread_shape(table: &Table) -> Option<Diagnostic> {
    let finders = [players_in_one_cell, result_in_the_name, a_column_each_game, side_by_side];
    Some(finders.iter().find_map(|find| find(table))?.at(&table.heading_span()))
}

fn players_in_one_cell(table: &Table) -> Option<Diagnostic> {
    let parts = |cell: &str| -> Vec<String> {
        let listed = cell.replace(" - ", ",").replace(" vs", ",").replace(" and ", ",");
        let parts = listed.split([',', ';', '\n', '/', '&', '+', '(', ')']).map(str::trim);
        parts.filter(|part| !part.is_empty()).map(String::from).collect()
    };
    let has_scores = |cell: &str| {
        let scores = parts(cell).iter().filter(|part| part.contains(char::is_numeric)).count();
        scores > 1 && cell.contains(char::is_alphabetic) && table.sheet.date(cell).is_none()
    };
    let column = match table.column_of(Field::Player) {
        Some(column) => {
            Some(column).filter(|&column| table.mostly(column, |cell| parts(cell).len() > 1))
        }
        None => table
            .unread()
            .find(|&column| !table.has_a_game_a_row() && table.mostly(column, has_scores)),
    }?;
    let tells_rows_apart =
        |field| table.records().all(|row| row.get(field).is_some()) && table.is_distinct(field);
    let message = format!(
        "all the players of a game are in one cell, under {}, and that layout is not read",
        table.quoted(column)
    );
    [Field::Date, Field::Game]
        .into_iter()
        .any(tells_rows_apart)
        .then(|| Diagnostic::error(message).hint(A_SHAPE_THAT_WORKS))
}

fn result_in_the_name(table: &Table) -> Option<Diagnostic> {
    let has_score = |cell: &str| {
        cell.contains(['(', '-', ','])
            && split_number(cell).is_some_and(|(_, rest)| !rest.is_empty())
            && name_with_faction(cell, &table.config.factions).is_none()
    };
    let column = table
        .seats
        .first()?
        .column(Field::Player)
        .filter(|&column| table.mostly(column, has_score))?;
    let message =
        format!("the column {} holds a player's name and result in one cell", table.quoted(column));
    Some(
        Diagnostic::error(message)
            .hint("give each value a column: `1st,1st faction,1st VP,2nd,...`"),
    )
}

fn a_column_each_game(table: &Table) -> Option<Diagnostic> {
    let is_a_game = |heading: &&str| {
        let name = fold(heading);
        let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
        let is_numbered =
            stem.len() < name.len() && ["game", "g", "spiel", "match", "night"].contains(&stem);
        is_numbered || table.sheet.date(heading).is_some()
    };
    let mut rows = table.sheet.rows.iter().take(3);
    (!table.identifies_games() && rows.any(|row| row.filled().filter(is_a_game).count() > 1)).then(
        || {
            Diagnostic::error("this table has a column for each game, and that layout is not read")
                .hint(
                    "copy it and paste it transposed, with `Date` or `Game` above the first column",
                )
        },
    )
}

fn side_by_side(table: &Table) -> Option<Diagnostic> {
    let date = fold(table.heading(table.column_of(Field::Date)?));
    let dates = table.headings().filter(|heading| !date.is_empty() && fold(heading) == date);
    let players = table
        .headings()
        .filter(|heading| headings::field_of(heading, table.config) == Some(Field::Player));
    (dates.count() > 1 && players.count() > 1).then(|| {
        Diagnostic::error("there are several `date` columns").hint(
            "put tables that stand side by side one under the other, or on sheets of their own",
        )
    })
}

pub fn without_results(table: &Table) -> Diagnostic {
    let headings = list(table.headings().filter(|cell| !cell.is_empty()).take(12).map(quote));
    let missing = if table.has(Field::Player) { "place, points or winner" } else { "player" };
    let message = if table.has_results() {
        "no heading says which columns hold the players and their results".into()
    } else if headings.is_empty() {
        format!("this table has no headings, and no column is plainly the {missing}")
    } else {
        format!("found no {missing} column among {headings}")
    };
    let mut layout = table.layout.clone();
    let condition = if table.has_results() {
        "if they describe it".into()
    } else if (1..=8).contains(&table.seats.len()) && !table.is_by_name() {
        for role in layout.columns.iter_mut().filter_map(|(_, role)| role.as_mut()) {
            if let Whose::Player(number @ 1..=8) = role.whose {
                role.whose = Whose::Place(number);
            }
        }
        "if the players stand in the order that they finished".into()
    } else if let Some(column) =
        highest_numbers(table).filter(|_| table.column_of(Field::Player).is_some())
    {
        layout.give(column, Field::Points.into());
        format!("if {} has the points", table.quoted(column))
    } else {
        format!("{A_SHAPE_THAT_WORKS}\nor, once each column has its role")
    };
    Diagnostic::error(message)
        .at(&table.heading_span())
        .hint(format!("{condition}, add these lines to content/site.yaml"))
        .with_lines(printing::to_paste(&table.under(layout)))
}

fn highest_numbers(table: &Table) -> Option<usize> {
    let total = |&column: &usize| -> Option<u32> {
        table.values(column).into_iter().map(|cell| values::points(cell).map(u32::from).ok()).sum()
    };
    table.unread().filter(|column| total(column) > Some(0)).max_by_key(total)
}
