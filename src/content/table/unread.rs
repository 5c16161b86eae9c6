//! Saying why a table cannot be read, and how to mend it.

use super::layout::Table;
use super::sheet::Sheet;
use crate::diagnostic::Diagnostic;
use crate::model::config::Config;
use crate::model::fields::Field;
use crate::model::{date, values};
use crate::text::{fold, list, quote};

const A_LAYOUT_THAT_WORKS: &str = "give each player a row, like this:\n\
    Date,Player,Faction,VP\n2025-03-15,Ada,Sol,10\n2025-03-15,Bruno,Yin,8";

/// A layout that is not read, though its headings may look as if it were.
pub fn known_layout(table: &Table, config: &Config) -> Option<Diagnostic> {
    let refuse = |message: String| {
        Some(Diagnostic::error(message).at(&table.heading_span()).hint(A_LAYOUT_THAT_WORKS))
    };
    let are_all = |index: usize, test: &dyn Fn(&str) -> bool| {
        let cells = table.values(index);
        !cells.is_empty() && cells.iter().all(|cell| test(cell))
    };
    let parts = |cell: &str| {
        cell.split([',', ';', '\n', '/', '&', '+', '(', ')'])
            .flat_map(|part| part.split(" - "))
            .map(|part| part.trim().to_owned())
            .filter(|part| !part.is_empty())
            .collect::<Vec<_>>()
    };
    let is_value = |part: &String| {
        values::points_number(part).is_some() || config.factions.find(part).is_some()
    };

    if !table.seats.is_empty() {
        let mut names = table.seats.iter().filter_map(|seat| seat.columns[Field::Player as usize]);
        let is_mixed = |cell: &str| parts(cell).iter().skip(1).any(is_value);
        let index = names.find(|&index| are_all(index, &is_mixed))?;
        let message = format!(
            "the column {} holds a player's name and result in one cell",
            quote(table.headings[index])
        );
        return refuse(message).map(|problem| {
            problem.or("or give each value a column: `1st,1st faction,1st VP,2nd,...`")
        });
    }
    let is_a_list =
        |cell: &str| parts(cell).len() > 1 || cell.contains(" vs") || cell.contains(" and ");
    let has_results =
        |cell: &str| parts(cell).iter().filter(|part| part.contains(char::is_numeric)).count() > 1;
    let has_several = |index: &usize| match table.index_of(Field::Player) {
        Some(player) => player == *index && are_all(*index, &is_a_list),
        None => are_all(*index, &|cell| {
            has_results(cell) && cell.contains(char::is_alphabetic) && date::parse(cell).is_none()
        }),
    };
    if let Some(index) =
        (0..table.headings.len()).find(has_several).filter(|_| table.is_one_row_per_date())
    {
        let heading = quote(table.headings[index]);
        return refuse(format!(
            "all the players of a game are in one cell, under {heading}, and that layout is not read"
        ));
    }
    let is_a_game = |heading: &&&str| {
        let name = fold(heading);
        let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
        date::parse(heading).is_some()
            || (stem.len() < name.len() && ["game", "g", "spiel", "match", "night"].contains(&stem))
    };
    let has_a_column_each =
        table.headings.iter().filter(is_a_game).count() > 1 && !table.identifies_games();
    has_a_column_each
        .then(|| {
            refuse("this table has a column for each game, and that layout is not read".into())
        })?
        .map(|problem| {
            problem.or(
                "or copy it and paste it transposed, with `Date` or `Game` above the first column",
            )
        })
}

pub fn missing_columns(table: &Table, config: &Config) -> Diagnostic {
    if let Some(headings) =
        guess_headings(table.sheet, config).filter(|_| table.known_columns() < 2)
    {
        let hint = match table.sheet.separator {
            Some(separator) => {
                format!("add this line at the top:\n{}", headings.join(&separator.to_string()))
            }
            None => format!("add a row at the top with these headings:\n{}", headings.join(" | ")),
        };
        return Diagnostic::error("this table has no headings")
            .at(&table.sheet.span(&table.sheet.rows[0]))
            .hint(hint);
    }
    let (missing, key) = match table.has(Field::Player) {
        true => ("place, points or winner", "points"),
        false => ("player", "player"),
    };
    let headings = table.headings.iter().filter(|cell| !cell.is_empty());
    let found = list(headings.take(12).map(|heading| quote(heading)));
    let mut hint =
        format!("to name a column, add `columns: {{{key}: Your heading}}` to content/site.yaml");
    if table
        .headings
        .iter()
        .filter(|heading| super::labels::numbered(heading, config).is_some())
        .count()
        > 1
    {
        hint = "if the players stand in the order that they finished, call their columns `1st`, `2nd` and so on".into();
    }
    Diagnostic::error(format!("found no {missing} column among {found}"))
        .at(&table.heading_span())
        .hint(hint)
        .or(&format!("or {A_LAYOUT_THAT_WORKS}"))
}

/// By what is in each column, if the first row is a result like the others.
fn guess_headings(sheet: &Sheet, config: &Config) -> Option<Vec<&'static str>> {
    let first = sheet.rows.iter().position(|row| row.filled().count() > 1)?;
    let rows = &sheet.rows[first..sheet.rows.len().min(first + 60)];
    rows[0].filled().find(|cell| {
        values::points_number(cell).is_some()
            || values::place_number(cell).is_some()
            || date::parse(cell).is_some()
    })?;
    let guess = |column: usize| {
        let cells: Vec<&str> =
            rows.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty()).collect();
        let mostly = |test: &dyn Fn(&str) -> bool| {
            2 * cells.iter().filter(|cell| test(cell)).count() > cells.len()
        };
        let numbers: Vec<u8> = cells
            .iter()
            .filter_map(|cell| values::points_number(cell).or(values::place_number(cell)))
            .collect();
        let repeats = numbers.windows(2).filter(|pair| pair[0] == pair[1]).count();
        match () {
            () if cells.is_empty() => "",
            () if mostly(&|cell| date::parse(cell).is_some()) => "date",
            () if mostly(&|cell| config.factions.find(cell).is_some()) => "faction",
            () if 2 * numbers.len() <= cells.len()
                && mostly(&|cell| values::tick(cell).is_some()) =>
            {
                "winner"
            }
            () if 2 * numbers.len() <= cells.len()
                && mostly(&|cell| values::mode(cell).is_ok()) =>
            {
                "mode"
            }
            () if 2 * numbers.len() <= cells.len() => {
                if 2 * cells.windows(2).filter(|pair| pair[0] == pair[1]).count() >= cells.len() {
                    "notes"
                } else {
                    "player"
                }
            }
            () if numbers.iter().all(|goal| [10, 12, 14].contains(goal))
                && rows.len() > 1
                && column + 1 < rows[0].cells.len() =>
            {
                "goal"
            }
            () if 2 * repeats + 1 >= numbers.len() && repeats > 0 && numbers.is_sorted() => "game",
            () if numbers.contains(&1) && numbers.iter().all(|&place| (1..=8).contains(&place)) => {
                "place"
            }
            () => "points",
        }
    };
    let mut headings: Vec<&str> =
        (0..rows.iter().map(|row| row.cells.len()).max()?).map(guess).collect();
    let times = |wanted| headings.iter().filter(|heading| **heading == wanted).count();
    // More columns of text than of results are remarks.
    let seats = times("points").max(times("place")).max(times("winner"));
    headings
        .iter_mut()
        .filter(|heading| **heading == "player")
        .skip(seats)
        .for_each(|heading| *heading = "notes");
    (seats > 0 && headings.contains(&"player")).then_some(headings)
}
