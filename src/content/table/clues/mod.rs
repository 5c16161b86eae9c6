//! What a layout leaves unexplained, judged by the data and not by the headings' words.
//!
//! The proposal takes the strong clues. Whatever is left is put to the keeper.

mod alternative;
mod column;
mod facts;
mod passed_over;
mod people;
mod results;
mod rows;

pub use self::alternative::{Alternative, Clue};
use self::column::UnreadColumn;
pub use self::results::is_ranking;
use super::unfold::{ReadGame, Table};
use crate::model::fields::Field;

/// A column is judged by this many games.
const MOST_GAMES: usize = 2000;

type Finder = for<'t, 'a> fn(&UnreadColumn<'t, 'a>) -> Option<Clue<'a>>;

/// Each is worth more once those before it are settled.
const FINDERS: &[Finder] = &[
    facts::date,
    facts::faction,
    facts::game,
    results::points,
    results::winner,
    results::place,
    facts::partner,
    facts::teams_or_tables,
    facts::goal,
    facts::surname,
    passed_over::player,
];

/// Those about columns come first, since they change what the rows seem to be.
pub fn all<'a>(table: &Table<'a>, games: &[ReadGame<'a>]) -> Vec<Clue<'a>> {
    let unread = table.unread().filter(|&column| !table.is_set_by_site(column));
    let mut clues = of_columns(table, games, unread, FINDERS);
    // `Tag` is German for a day.
    let labels = [Field::Tags, Field::Title, Field::Game]
        .into_iter()
        .filter_map(|field| table.column_of(field));
    let has_dates =
        |&column: &usize| table.mostly(column, |cell| crate::model::date::parse(cell).is_some());
    let labels = labels
        .filter(|column| !table.has_dates() && !table.is_set_by_site(*column) && has_dates(column));
    clues.extend(of_columns(table, games, labels, &[facts::date]));
    clues.retain(|clue| match clue.alternative {
        Alternative::Column(_, field, _) if field != Field::Game => {
            !table.column_of(field).is_some_and(|column| table.is_set_by_site(column))
        }
        _ => true,
    });
    if table.has(Field::Player) {
        clues.extend(rows::all(table, games));
        clues.extend(people::all(table, games));
    }
    clues
}

pub fn of_column<'a>(
    table: &Table<'a>,
    games: &[ReadGame<'a>],
    column: usize,
) -> Option<Alternative> {
    let clue = of_columns(table, games, [column].into_iter(), FINDERS).pop()?;
    Some(clue.alternative).filter(|alternative| alternative.column().is_some())
}

/// At most one for each.
fn of_columns<'a>(
    table: &Table<'a>,
    games: &[ReadGame<'a>],
    columns: impl Iterator<Item = usize>,
    finders: &[Finder],
) -> Vec<Clue<'a>> {
    let games = &games[..games.len().min(MOST_GAMES)];
    let sound: Vec<_> = games.iter().filter(|game| game.is_sound()).collect();
    let first_clue = |index: usize| {
        let column = UnreadColumn { table, index, games, sound: &sound };
        finders.iter().enumerate().find_map(|(rank, find)| Some((rank, find(&column)?)))
    };
    let mut clues: Vec<_> =
        columns.filter(|&column| !table.values(column).is_empty()).filter_map(first_clue).collect();
    clues.sort_by_key(|&(rank, _)| rank);
    clues.into_iter().map(|(_, clue)| clue).collect()
}
