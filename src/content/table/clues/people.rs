//! Players who may be none, and people who may have been passed over.

use std::collections::BTreeMap;

use super::{Change, Clue, most};
use crate::content::table::unfold::cells::{Score, decimal, is_blank, split_number};
use crate::content::table::unfold::{ReadGame, Record, Table};
use crate::model::fields::Field;
use crate::model::values;
use crate::text::{fold, quote};

/// A game, and an index among its players.
type Appearance<'g, 'a> = (&'g ReadGame<'a>, usize);
type People<'g, 'a> = BTreeMap<&'a str, Vec<Appearance<'g, 'a>>>;

pub fn all<'a>(table: &Table<'a>, games: &[ReadGame<'a>]) -> Vec<Clue<'a>> {
    let mut people = People::new();
    for game in games.iter().filter(|game| game.players.len() <= 100) {
        game.players
            .iter()
            .enumerate()
            .for_each(|(seat, one)| people.entry(one.name()).or_default().push((game, seat)));
    }
    let mut clues = Vec::new();
    for (&name, appearances) in &people {
        let (game, seat) = appearances[0];
        if !table.config.player_names.contains_key(name) && !table.is_by_name() {
            let clue = summary(name, appearances)
                .or_else(|| placeholder(name, appearances, games, &people))
                .or_else(|| several_things(name, game.players[seat], &people));
            if let Some(clue) = clue {
                clues.push(clue.at(game.players[seat].row));
                continue;
            }
        }
        let has_played = appearances.iter().any(|(game, seat)| has_result(&game.players[*seat]));
        for &(game, seat) in appearances {
            let clue =
                without_result(game, seat, has_played).or_else(|| zero(game, seat, games, &people));
            clues.extend(clue.map(|clue| clue.at(game.players[seat].row)));
        }
    }
    clues.extend(table.unread().filter_map(|column| passed_over(table, games, column, &people)));
    clues
}

fn has_result(player: &Record) -> bool {
    let says = |field| player.get(field).is_some_and(|cell| !is_blank(cell));
    says(Field::Points)
        || says(Field::Faction)
        || (player.column(Field::Place).is_some() && says(Field::Place))
}

/// Whether the row lacks a date, an id or a faction that each of the game's other rows has.
fn stands_out(game: &ReadGame, seat: usize) -> bool {
    let has = |at: usize, field| game.players[at].own(field).is_some();
    let lacks = |field| (0..game.players.len()).all(|at| has(at, field) == (at != seat));
    game.players.len() > 2
        && [Field::Date, Field::Game, Field::Faction, Field::Place].into_iter().any(lacks)
}

/// Always last, with the others' sum or mean.
fn summary<'a>(name: &str, appearances: &[Appearance<'_, 'a>]) -> Option<Clue<'a>> {
    let figure = |player: &Record| player.get(Field::Points).and_then(decimal);
    let sums_up = |&(game, seat): &Appearance| {
        let others: Vec<f64> = game.players[..seat].iter().filter_map(figure).collect();
        let (own, sum) = (&game.players[seat], others.iter().sum::<f64>());
        let is_it = |own: f64| own == sum || (own - sum / others.len() as f64).abs() < 1.0;
        seat + 1 == game.players.len()
            && others.len() > 1
            && own.get(Field::Faction).is_none()
            && figure(own).is_some_and(is_it)
    };
    let (game, seat) = appearances[0];
    (game.players[seat].seat.is_none() && most(appearances, sums_up)).then_some(())?;
    let has_fraction = |&(game, seat): &Appearance| {
        figure(&game.players[seat]).is_some_and(|own| own.fract() != 0.0)
    };
    let is_strong =
        stands_out(game, seat) || appearances.len() > 3 || appearances.iter().any(has_fraction);
    let is_unmarked =
        [Field::Date, Field::Game].into_iter().all(|field| game.players[seat].own(field).is_none());
    (is_strong || is_unmarked || appearances.len() > 1)
        .then(|| Clue::new(Change::Skip(name.into()), is_strong))
}

/// `none` or `x`, in the seats that nobody took.
fn placeholder<'a>(
    name: &str,
    appearances: &[Appearance<'_, 'a>],
    games: &[ReadGame],
    people: &People,
) -> Option<Clue<'a>> {
    let fills_the_rest = |&(game, seat): &Appearance| {
        seat > 1
            && game.players[seat..]
                .iter()
                .all(|one| one.seat.is_some() && one.name() == name && !has_result(one))
    };
    appearances.iter().all(fills_the_rest).then_some(())?;
    let is_usual =
        |name: &str| name.starts_with(char::is_uppercase) && name.chars().nth(1).is_some();
    let is_odd = !is_usual(name)
        && most(people.values().flatten(), |(game, seat)| is_usual(game.players[*seat].name()));
    let is_repeated = appearances.iter().any(|(game, seat)| seat + 1 < game.players.len());
    let is_no_word = !name.starts_with(char::is_alphabetic) || name.chars().nth(1).is_none();
    let is_strong = is_repeated
        || (is_odd && is_no_word)
        || ["none", "nobody", "empty"].contains(&&*fold(name));
    let no_seat_is_empty =
        || games.len() > 2 && games.iter().all(|game| game.players.len() == games[0].players.len());
    (is_strong || is_odd || no_seat_is_empty())
        .then(|| Clue::new(Change::Absent(name.into()), is_strong))
}

/// `Ada & Bruno`, `Ada 8`, or `Ada (Saarr)`.
fn several_things<'a>(name: &str, player: Record, people: &People) -> Option<Clue<'a>> {
    let listed = name.replace(" and ", "&").replace(" - ", "/");
    let parts: Vec<&str> = listed.split(['&', '+', '/', ',', '(']).map(str::trim).collect();
    let has_known_part = parts.len() > 1 && parts.iter().any(|part| people.contains_key(part));
    let has_score = !player.table.has(Field::Points)
        && split_number(name).is_some_and(|(_, rest)| !rest.is_empty());
    let may_have_faction = name.ends_with(')') && player.column(Field::Faction).is_none();
    let is_crowded = player.seat.is_some() && (parts.len() > 1 || has_score);
    let sentence = format!(
        "{} is read as one player's name; give each name, faction and score a cell",
        quote(name)
    );
    (listed.contains(['&', '+']) || has_known_part || may_have_faction || is_crowded)
        .then(|| Clue::in_sheet(sentence))
}

/// A name with neither points nor faction, where the others have them.
fn without_result<'a>(game: &ReadGame<'a>, seat: usize, has_played: bool) -> Option<Clue<'a>> {
    let player = &game.players[seat];
    let cell =
        player.cell(Field::Points).or(player.cell(Field::Place)).or(player.cell(Field::Faction))?;
    let others = game.players.iter().filter(|other| has_result(other)).count();
    (!has_result(player)
        && others > 1
        && !game.has_won(seat)
        && player.cell(Field::Player).is_some())
    .then_some(())?;
    Some(match cell {
        "" if !has_played && player.seat.is_none() => Clue::new(
            Change::Skip(player.name().into()),
            stands_out(game, seat) || (game.has_failed && player.name().contains(' ')),
        ),
        "" if !has_played => Clue::new(Change::Absent(player.name().into()), false),
        "" => Clue::new(Change::Absent(String::new()), game.players.len() > 8),
        dash => Clue::new(Change::Absent(dash.into()), true),
    })
}

/// A 0, where it may stand for a player who was away.
fn zero<'a>(
    game: &ReadGame<'a>,
    seat: usize,
    games: &[ReadGame],
    people: &People,
) -> Option<Clue<'a>> {
    let player = &game.players[seat];
    let is_zero = |one: &Record| one.cell(Field::Points).or(one.cell(Field::Place)) == Some("0");
    let says_more = player.get(Field::Faction).is_some()
        || player.cell(Field::Place).is_some_and(|cell| !is_blank(cell) && cell != "0");
    let others = game.players.iter().filter(|other| !is_zero(other));
    (is_zero(player) && !says_more && others.clone().count() > 1).then_some(())?;
    let lists_everybody =
        games.len() > 1 && games.iter().take(50).all(|game| game.players.len() == people.len());
    let is_by_name = player.table.is_by_name();
    let is_a_place = game.stated.seats.iter().any(|seat| seat.stated_place() > Some(1));
    let others_have_factions = others.clone().all(|other| other.get(Field::Faction).is_some());
    let is_common =
        || most(games.iter().take(50), |game| game.players.iter().any(is_zero)) && games.len() > 3;
    let is_strong = game.players.len() > 8
        || others_have_factions
        || (is_by_name && is_a_place)
        || (lists_everybody && is_common());
    (is_strong || is_by_name || is_a_place || lists_everybody)
        .then(|| Clue::new(Change::Absent("0".into()), is_strong))
}

/// A column that is not read, with scores beside the players' or with names of people who are not in the game.
fn passed_over<'a>(
    table: &Table<'a>,
    games: &[ReadGame<'a>],
    column: usize,
    people: &People,
) -> Option<Clue<'a>> {
    let heading = table.heading(column);
    (!table.config.columns.contains_key(&fold(heading))).then_some(())?;
    let cells = || {
        games
            .iter()
            .take(1000)
            .flat_map(|game| game.records.iter().map(move |record| (game, record.row.cell(column))))
    };
    let is_one = if table.is_by_name() {
        let is_score = |cell: &str| {
            Score::read(cell, &table.config.factions)
                .figure()
                .is_some_and(|points| (1..=20).contains(&points))
        };
        let is_about_all = |(game, cell): (&ReadGame, &str)| {
            let points = || game.points().into_iter().flatten().map(usize::from);
            cell.parse().is_ok_and(|own| {
                [game.players.len(), points().sum(), points().max().unwrap_or(0)].contains(&own)
            })
        };
        let is_tick = table.values(column).iter().all(|cell| values::tick(cell).is_some());
        table.mostly(column, is_score)
            && !is_tick
            && !cells().filter(|(_, cell)| !cell.is_empty()).all(is_about_all)
    } else {
        let is_name = |cell: &str| {
            cell.starts_with(char::is_uppercase)
                && cell.split(' ').count() <= 3
                && table.config.factions.find(cell).is_none()
        };
        let is_by_the_seats = table
            .seats
            .iter()
            .any(|seat| seat.columns.contains(&column.checked_sub(1).or(Some(column))));
        let is_numbered = heading.contains(char::is_numeric);
        let may_be_a_seat =
            is_by_the_seats || is_numbered || (heading.is_empty() && table.has_a_game_a_row());
        let names_another = |(game, cell): (&ReadGame, &str)| {
            (people.contains_key(cell) || (may_be_a_seat && is_name(cell)))
                && game.players.iter().all(|one| one.name() != cell)
        };
        let may_be_points = may_be_a_seat
            && table.has_a_game_a_row()
            && !table.has(Field::Points)
            && table.mostly(column, |cell| values::points(cell).is_ok());
        // `2nd` beside `Player 1` and `Player 2` names one of them, and still says something.
        may_be_points
            || cells().any(names_another)
            || (is_numbered && table.mostly(column, |cell| people.contains_key(cell)))
    };
    let role = match () {
        () if table.is_by_name() => format!(
            "make it {}",
            quote(&format!("points of {}", if heading.is_empty() { "NAME" } else { heading }))
        ),
        () if table.has_a_game_a_row() => "give it a role like the other players' columns".into(),
        () => "give each player a row".into(),
    };
    is_one.then(|| {
        Clue::in_sheet(format!(
            "{} is not read, but may be a player's; if so, {role}",
            table.quoted(column)
        ))
    })
}
