//! Whether a column that is not read says when a game was, what it was played to, or who was in it.

use std::collections::{BTreeMap, BTreeSet};

use super::alternative::{Alternative, Clue};
use super::column::{UnreadColumn, most};
use crate::content::table::unfold::cells::decimal;
use crate::content::table::unfold::{ReadGame, SeatRecord, has_winner};
use crate::model::date::WrittenDate;
use crate::model::fields::Field;
use crate::model::values;

pub fn date<'a>(column: &UnreadColumn<'_, 'a>) -> Option<Clue<'a>> {
    let table = column.table;
    let has_one_a_game = || column.every_game(|game| column.cells(game).len() <= 1);
    if !table.mostly(column.index, |cell| table.sheet.date(cell).is_some()) {
        let is_like_one = |cell: &str| {
            cell.starts_with(char::is_numeric)
                && cell.contains(['.', '/', '-', ' '])
                && decimal(cell).is_none()
        };
        let is_undated = !column.games_have(&[Field::Date, Field::StartDate]);
        return (is_undated && table.mostly(column.index, is_like_one) && has_one_a_game())
            .then(|| column.remark("may be the `date`; write each like 2025-03-15"));
    }
    let differs = |game: &ReadGame<'a>| {
        let mut dates = column.cells(game).into_iter().filter_map(|cell| table.sheet.date(cell));
        match game.date() {
            Some(own) => dates.any(|date| date != own && !matches!(date, WrittenDate::Month(_))),
            None => dates.next().is_some(),
        }
    };
    // With ids, the dates may be in a list of games.
    let may_be_listed = table.has(Field::Game) && table.sheet.is_in_workbook();
    // A web form stamps each answer with the time that it was sent.
    let has_times = |index| table.mostly(index, |cell| cell.matches(':').count() > 1);
    let is_stamp = table.column_of(Field::Date).is_some_and(has_times) && !has_times(column.index);
    let is_id = table.column_of(Field::Game) == Some(column.index);
    let is_needed = is_stamp || !(table.has_dates() || may_be_listed || is_id);
    column
        .games
        .iter()
        .any(differs)
        .then(|| column.may_be(Field::Date, is_needed && has_one_a_game()))
}

pub fn faction<'a>(column: &UnreadColumn<'_, 'a>) -> Option<Clue<'a>> {
    let table = column.table;
    let is_faction = |cell: &str| table.config.factions.find(cell).is_some();
    let is_one = column.is_of_players()
        && !table.has(Field::Faction)
        && table.mostly(column.index, is_faction)
        && (column.sound.is_empty() || column.most_games(|game| column.cells(game).len() > 1));
    is_one.then(|| {
        column.may_be(Field::Faction, table.values(column.index).into_iter().all(is_faction))
    })
}

/// It has one usual goal for each game, which the winner reaches.
pub fn goal<'a>(column: &UnreadColumn<'_, 'a>) -> Option<Clue<'a>> {
    let goal = |game: &ReadGame<'a>| {
        let cells = column.cells(game);
        let goal = values::points_number(cells.first().filter(|_| cells.len() == 1)?)?;
        ([10, 12, 14].contains(&goal) && (goal..goal + 3).contains(&game.top_score()?))
            .then_some(goal)
    };
    let is_one = !column.games_have(&[Field::Goal])
        && column.most_games(|game| goal(game).is_some())
        && column.any_game(|game| goal(game).is_some_and(|goal| goal != game.goal()));
    is_one.then(|| {
        column.may_be(Field::Goal, column.every_game(|game| matches!(goal(game), Some(10 | 14))))
    })
}

/// It divides rows that cannot be one game.
pub fn game<'a>(column: &UnreadColumn<'_, 'a>) -> Option<Clue<'a>> {
    let mut divides_any = false;
    for game in column.games.iter().filter(|_| column.is_of_players()) {
        let mut latest = column.cell(&game.records[0]);
        let goes_on = |_: &SeatRecord, row: &SeatRecord<'a>| {
            let cell = column.cell(row);
            cell.is_empty() || std::mem::replace(&mut latest, cell) == cell
        };
        let runs: Vec<_> = game.records.chunk_by(goes_on).collect();
        if runs.len() == 1 {
            continue;
        }
        // A sample may end in the middle of a game.
        let whole = &runs[..runs.len() - usize::from(runs.len() > 20)];
        let won = || runs.iter().map(|run| has_winner(run));
        let are_games = whole.iter().all(|run| run.len() > 1)
            && if game.is_sound() {
                won().all(|has| has)
            } else {
                most(won(), |has| has) || won().all(|has| !has)
            };
        if !are_games {
            return None;
        }
        divides_any |= !game.is_sound() || !game.stated.has_column(Field::Team);
    }
    divides_any.then(|| column.may_be(Field::Game, true))
}

/// Players name each other in it.
pub fn partner<'a>(column: &UnreadColumn<'_, 'a>) -> Option<Clue<'a>> {
    let names = |one: &SeatRecord<'a>, other: &SeatRecord<'a>| {
        one.name() != other.name() && column.cell(one).contains(other.name())
    };
    let is_paired = |game: &ReadGame<'a>| {
        let has_partner =
            |one| game.players.iter().any(|other| names(one, other) && names(other, one));
        game.players.len() > 2 && game.players.iter().all(has_partner)
    };
    let is_one = column.is_of_players()
        && !column.games_have(&[Field::Team, Field::Partner])
        && column.any_game(is_paired);
    is_one.then(|| column.may_be(Field::Partner, false))
}

/// Wherever it differs within a game, it parts the players into groups.
pub fn teams_or_tables<'a>(column: &UnreadColumn<'_, 'a>) -> Option<Clue<'a>> {
    let is_a_label = |cell: &&str| values::team(cell).is_some() && cell.len() <= 30;
    let has_teams = column.any_game(|game| game.stated.seats[0].team.is_some());
    if !column.is_of_players()
        || has_teams
        || !column.table.values(column.index).iter().all(is_a_label)
    {
        return None;
    }
    let sizes = |game: &&ReadGame<'a>| {
        let cells: Vec<&str> = game.players.iter().map(|player| column.cell(player)).collect();
        // A label may stand only in the first row of its group.
        let is_said_once =
            column.cells(game).len() == cells.iter().filter(|cell| !cell.is_empty()).count();
        let (mut sizes, mut latest) = (BTreeMap::new(), column.cell(&game.players[0]));
        let fills_down = is_said_once && !latest.is_empty();
        for cell in cells {
            latest = if cell.is_empty() && fills_down { latest } else { cell };
            *sizes.entry(latest).or_insert(0) += 1;
        }
        sizes.into_values().collect::<Vec<usize>>()
    };
    let parted: Vec<_> = column.sound.iter().map(sizes).filter(|sizes| sizes.len() > 1).collect();
    let is_one = !parted.is_empty() && parted.iter().flatten().all(|&size| size > 1);
    is_one.then(|| {
        Clue::new(Alternative::Column(column.index, Field::Game, Some(Field::Team)), false)
    })
}

/// It stands beside the names, and is the same for each of them but for a few.
pub fn surname<'a>(column: &UnreadColumn<'_, 'a>) -> Option<Clue<'a>> {
    column.table.column_of(Field::Player).filter(|name| name.abs_diff(column.index) == 1)?;
    let mut people = BTreeMap::<&str, Vec<&str>>::new();
    for player in column.sound.iter().flat_map(|game| &game.players) {
        let cell = Some(column.cell(player)).filter(|cell| cell.contains(char::is_alphabetic));
        people.entry(player.name()).or_default().extend(cell);
    }
    people.retain(|_, cells| cells.len() > 1);
    let varies = |cells: &Vec<&str>| cells.iter().collect::<BTreeSet<_>>().len() > 1;
    let is_own = column.most_games(|game| column.cells(game).len() > 1);
    (is_own && people.values().any(varies) && !most(people.values(), varies))
        .then(|| column.remark("may tell apart people of one name; give each a name of their own"))
}
