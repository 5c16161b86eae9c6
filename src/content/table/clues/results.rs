//! Whether a column that is not read holds the points, the winner or the places.

use std::collections::{BTreeMap, BTreeSet};

use super::alternative::{Alternative, Clue};
use super::column::UnreadColumn;
use crate::content::table::unfold::{ReadGame, SeatRecord};
use crate::model::fields::Field;
use crate::model::values;
use crate::text::clean;

/// With fewer, a column may mark the winners by chance, or fail to.
const ENOUGH_GAMES: usize = 3;

/// 1, 2, 3 in any order, or with ties.
pub fn is_ranking(numbers: &[u8]) -> bool {
    let ahead = |own: u8| numbers.iter().filter(|&&other| other < own).count();
    let follows =
        |own: u8| usize::from(own) == ahead(own) + 1 || (own > 1 && numbers.contains(&(own - 1)));
    numbers.iter().any(|&number| number > 1) && numbers.iter().copied().all(follows)
}

/// Its numbers reach the goal in each game, or are all that could say how a game went.
pub fn points<'a>(column: &UnreadColumn<'_, 'a>) -> Option<Clue<'a>> {
    let table = column.table;
    let numbers = |game: &ReadGame<'a>| -> BTreeSet<u8> {
        column.cells(game).into_iter().filter_map(|cell| table.figure(cell)).collect()
    };
    let reaches_goal = column
        .most_games(|game| numbers(game).range(game.goal()..game.goal() + 7).next().is_some());
    if !column.is_of_players() {
        let lacks_points =
            |game: &ReadGame| game.winners().any(|seat| game.points()[seat].is_none());
        return (reaches_goal && column.most_games(lacks_points)).then(|| {
            column.remark(
                "may be the winner's points; to have them, give each player's points a column",
            )
        });
    }
    let is_a_score =
        column.most_games(|game| numbers(game).len() > 1 && !is_ranking(&column.numbers(game)));
    let differs = column
        .any_game(|game| !game.players.iter().map(|one| column.number(one)).eq(game.points()));
    if !is_a_score || !differs {
        return None;
    } else if table.has(Field::Points) {
        return reaches_goal.then(|| column.may_be(Field::Points, is_added_up(column)));
    }
    let winner_leads = |game: &ReadGame<'a>| {
        let enough = numbers(game).last().map(|&top| top.min(game.goal()));
        game.places.is_empty()
            || game.winners().any(|seat| column.number(&game.players[seat]) >= enough)
    };
    // A league's points for each place are the same in every game.
    let longest = column.sound.iter().map(|game| numbers(game)).max_by_key(BTreeSet::len)?;
    let goes_by_place =
        table.has(Field::Place) && column.every_game(|game| numbers(game).is_subset(&longest));
    let is_strong = reaches_goal && !goes_by_place && column.every_game(winner_leads);
    (column.most_games(winner_leads) || !table.has(Field::Place))
        .then(|| column.may_be(Field::Points, is_strong))
}

/// Whether the points that are read are each player's running total of this column.
fn is_added_up(column: &UnreadColumn) -> bool {
    let mut totals = BTreeMap::new();
    column.sound.iter().flat_map(|game| &game.players).all(|player| {
        let total = totals.entry(player.name()).or_insert(0_u32);
        *total += u32::from(column.number(player).unwrap_or(0));
        player.get(Field::Points).is_some_and(|points| points.parse() == Ok(*total))
    })
}

/// It names one player of each game, or marks one row.
pub fn winner<'a>(column: &UnreadColumn<'_, 'a>) -> Option<Clue<'a>> {
    let has_places = column.games_have(&[Field::Place, Field::Position]);
    // A `Rank` beside no points may as well be the seat.
    let are_places_sure =
        has_places && (column.games_have(&[Field::Points]) || column.table.has_a_game_a_row());
    if are_places_sure || column.games_have(&[Field::Winner]) {
        return None;
    }
    let is_named = |game: &ReadGame<'a>, player: &SeatRecord<'a>| {
        let names = |cell: &&str| {
            clean(cell) == clean(player.name()) || Some(*cell) == player.get(Field::Faction)
        };
        column.cells(game).iter().any(names)
    };
    if let Some(is_strong) = picks_other_winners(column, true, is_named) {
        return Some(column.may_be(Field::Winner, is_strong && !has_places));
    }
    let is_mark = |cell: &&str| {
        (*cell == "1" || !cell.starts_with(char::is_numeric)) && values::tick(cell) != Some(false)
    };
    let cells = column.sound.iter().take(3).flat_map(|game| column.cells(game));
    let marks: BTreeSet<&str> =
        cells.filter(|cell| column.is_of_players() && is_mark(cell)).collect();
    marks.into_iter().find_map(|mark| {
        let is_usual = values::tick(mark).is_some() || mark.chars().count() == 1;
        let is_strong =
            picks_other_winners(column, is_usual, |_, player| column.cell(player) == mark)?
                && !has_places;
        let are_ticks = column
            .table
            .values(column.index)
            .iter()
            .all(|cell| values::tick(cell) == Some(*cell == mark));
        Some(if mark == "1" && column.most_games(|game| is_ranking(&column.numbers(game))) {
            column.may_be(Field::Place, is_strong)
        } else if are_ticks {
            column.may_be(Field::Winner, is_strong)
        } else {
            Clue::new(Alternative::Mark(column.index, mark.into()), is_strong)
        })
    })
}

/// Some if those who are picked may be the winners, and are not always those who were taken for
/// them. It says whether that is likely.
fn picks_other_winners<'a>(
    column: &UnreadColumn<'_, 'a>,
    is_usual_mark: bool,
    is_picked: impl Fn(&ReadGame<'a>, &SeatRecord<'a>) -> bool,
) -> Option<bool> {
    let picked = |game: &ReadGame<'a>| -> Vec<usize> {
        let seats: Vec<usize> =
            (0..game.players.len()).filter(|&seat| is_picked(game, &game.players[seat])).collect();
        let is_a_team = game.stated.has_column(Field::Team) && seats.len() < game.players.len();
        if seats.len() == 1 || is_a_team { seats } else { Vec::new() }
    };
    let could_be_so =
        |game: &ReadGame<'a>| picked(game).into_iter().any(|seat| game.could_have_won(seat));
    let differs = |game: &ReadGame<'a>| {
        !picked(game).is_empty() && !game.winners().any(|seat| picked(game).contains(&seat))
    };
    let is_few = column.sound.len() <= ENOUGH_GAMES && is_usual_mark;
    let is_possible =
        column.most_games(|game| could_be_so(game) || (is_few && !picked(game).is_empty()));
    let is_needed =
        || column.sound.len() >= ENOUGH_GAMES || column.any_game(|game| game.places.is_empty());
    (is_possible && column.any_game(differs)).then(|| column.every_game(could_be_so) && is_needed())
}

/// It ranks the players as the result does, and settles what that leaves level.
pub fn place<'a>(column: &UnreadColumn<'_, 'a>) -> Option<Clue<'a>> {
    let agrees = |game: &ReadGame<'a>| {
        let pairs: Vec<(u8, &u8)> = column.numbers(game).into_iter().zip(&game.places).collect();
        pairs.iter().all(|(own, place)| {
            pairs.iter().all(|(other, other_place)| place >= other_place || own < other)
        })
    };
    let distinct = |numbers: &[u8]| numbers.iter().collect::<BTreeSet<_>>().len();
    let is_one = column.is_of_players()
        && !column.games_have(&[Field::Place, Field::Position, Field::Team])
        && column.most_games(|game| is_ranking(&column.numbers(game)))
        && column.every_game(agrees)
        && column.any_game(|game| distinct(&column.numbers(game)) > distinct(&game.places));
    is_one.then(|| column.may_be(Field::Place, false))
}
