//! What a column that is not read may hold.

use std::collections::{BTreeMap, BTreeSet};

use super::{Change, Clue, most};
use crate::content::table::unfold::cells::Score;
use crate::content::table::unfold::{ReadGame, Record, Table, has_winner};
use crate::model::date::WrittenDate;
use crate::model::fields::Field;
use crate::model::values;
use crate::text::clean;

/// A column is judged by this many games.
const MOST_GAMES: usize = 1000;

struct UnreadColumn<'t, 'a> {
    table: &'t Table<'a>,
    column: usize,
    games: &'t [ReadGame<'a>],
    sound: &'t [&'t ReadGame<'a>],
}

type Finder = for<'t, 'a> fn(&UnreadColumn<'t, 'a>) -> Option<Clue<'a>>;

/// Each is worth more once those before it are settled.
const FINDERS: [Finder; 9] =
    [date, faction, game, points, winner, place, partner, teams_or_tables, goal];

/// At most one for each column.
pub fn of_all<'a>(table: &Table<'a>, games: &[ReadGame<'a>], columns: &[usize]) -> Vec<Clue<'a>> {
    let games = &games[..games.len().min(MOST_GAMES)];
    let sound: Vec<_> = games.iter().filter(|game| game.is_sound()).collect();
    let first_clue = |&column: &usize| {
        let unread = UnreadColumn { table, column, games, sound: &sound };
        FINDERS.iter().enumerate().find_map(|(rank, find)| Some((rank, find(&unread)?)))
    };
    let filled = columns.iter().filter(|&&column| !table.values(column).is_empty());
    let mut clues: Vec<_> = filled.filter_map(first_clue).collect();
    clues.sort_by_key(|&(rank, _)| rank);
    clues.into_iter().map(|(_, clue)| clue).collect()
}

pub fn of_column<'a>(table: &Table<'a>, games: &[ReadGame<'a>], column: usize) -> Option<Change> {
    of_all(table, games, &[column]).pop().map(|clue| clue.change)
}

impl<'a> UnreadColumn<'_, 'a> {
    fn cell(&self, record: &Record<'a>) -> &'a str {
        record.row.shown(self.column)
    }

    /// Those that differ.
    fn cells(&self, game: &ReadGame<'a>) -> BTreeSet<&'a str> {
        game.records
            .iter()
            .map(|record| self.cell(record))
            .filter(|cell| !cell.is_empty())
            .collect()
    }

    /// Empty unless every player has one.
    fn numbers(&self, game: &ReadGame<'a>) -> Vec<u8> {
        let number = |player| Score::read(self.cell(player), &self.table.config.factions).figure();
        game.players.iter().map(number).collect::<Option<_>>().unwrap_or_default()
    }

    fn most_games(&self, test: impl Fn(&ReadGame<'a>) -> bool) -> bool {
        most(self.sound, |game| test(game))
    }

    fn any_game_has(&self, fields: &[Field]) -> bool {
        self.games
            .iter()
            .take(1)
            .any(|game| fields.iter().any(|&field| game.stated.has_column(field)))
    }

    fn may_be(&self, field: Field, is_strong: bool) -> Option<Clue<'a>> {
        Some(Clue::new(Change::Column(self.column, field, None), is_strong))
    }

    /// None where a row is a whole game.
    fn with_a_player_a_row(&self) -> Option<()> {
        (!self.table.has_a_game_a_row()).then_some(())
    }
}

fn date<'a>(unread: &UnreadColumn<'_, 'a>) -> Option<Clue<'a>> {
    let table = unread.table;
    table.mostly(unread.column, |cell| table.sheet.date(cell).is_some()).then_some(())?;
    let differs = |game: &ReadGame<'a>| {
        let own = game.stated.facts.date.as_ref().or(game.stated.facts.start_date.as_ref());
        let mut dates = unread.cells(game).into_iter().filter_map(|cell| table.sheet.date(cell));
        dates.any(|date| {
            own.is_none_or(|own| own.value != date && !matches!(date, WrittenDate::Month(_)))
        })
    };
    unread.games.iter().any(differs).then_some(())?;
    // With ids, the dates may be in a list of games.
    let may_be_listed = table.has(Field::Game) && table.sheet.is_in_workbook();
    // A web form stamps each answer with the time that it was sent.
    let has_times = |column| table.mostly(column, |cell| cell.matches(':').count() > 1);
    let is_stamp = table.column_of(Field::Date).is_some_and(has_times) && !has_times(unread.column);
    let is_needed = is_stamp || !(table.has_dates() || may_be_listed);
    unread.may_be(
        Field::Date,
        is_needed && unread.sound.iter().all(|game| unread.cells(game).len() <= 1),
    )
}

fn faction<'a>(unread: &UnreadColumn<'_, 'a>) -> Option<Clue<'a>> {
    let table = unread.table;
    unread.with_a_player_a_row().filter(|()| !table.has(Field::Faction))?;
    let is_faction = |cell: &str| table.config.factions.find(cell).is_some();
    table.mostly(unread.column, is_faction).then_some(())?;
    let is_each_players =
        unread.sound.is_empty() || unread.most_games(|game| unread.cells(game).len() > 1);
    is_each_players.then(|| {
        unread.may_be(Field::Faction, table.values(unread.column).into_iter().all(is_faction))
    })?
}

/// It divides rows that cannot be one game.
fn game<'a>(unread: &UnreadColumn<'_, 'a>) -> Option<Clue<'a>> {
    unread.with_a_player_a_row()?;
    let runs = |game: &'_ ReadGame<'a>| {
        let mut latest = unread.cell(&game.records[0]);
        let goes_on = |_: &Record, row: &Record<'a>| {
            let cell = unread.cell(row);
            cell.is_empty() || std::mem::replace(&mut latest, cell) == cell
        };
        game.records.chunk_by(goes_on).map(<[_]>::to_vec).collect::<Vec<_>>()
    };
    let mut divides_any = false;
    for (game, runs) in
        unread.games.iter().map(|game| (game, runs(game))).filter(|(_, runs)| runs.len() > 1)
    {
        let has_won = |run: &Vec<Record>| has_winner(run);
        let are_games = match game.is_sound() {
            true => runs.iter().all(has_won),
            false => most(&runs, has_won) || !runs.iter().any(has_won),
        };
        // The sample may end in the middle of a game.
        (are_games
            && runs[..runs.len() - usize::from(runs.len() > 20)].iter().all(|run| run.len() > 1))
        .then_some(())?;
        divides_any |= !game.is_sound() || !game.stated.has_column(Field::Team);
    }
    divides_any.then(|| unread.may_be(Field::Game, true))?
}

fn is_winning_score(points: u8, goal: u8) -> bool {
    (goal..=goal.saturating_add(6)).contains(&points)
}

/// Its numbers reach the goal in each game, or are all that could say how a game went.
fn points<'a>(unread: &UnreadColumn<'_, 'a>) -> Option<Clue<'a>> {
    let table = unread.table;
    let number =
        |player: &Record<'a>| Score::read(unread.cell(player), &table.config.factions).figure();
    let reaches_goal = |game: &ReadGame<'a>| {
        game.players.iter().filter_map(number).any(|points| is_winning_score(points, game.goal()))
    };
    if table.has_a_game_a_row() {
        let lacks_points = |game: &ReadGame| {
            (0..game.players.len()).any(|seat| game.has_won(seat) && game.points()[seat].is_none())
        };
        let sentence = format!(
            "{} is not read, but may be the winner's points; to have them, give each player's points a column",
            table.quoted(unread.column)
        );
        return (unread.most_games(reaches_goal) && unread.most_games(lacks_points))
            .then(|| Clue::in_sheet(sentence));
    }
    let is_score = |game: &ReadGame<'a>| {
        let numbers: BTreeSet<u8> = game.players.iter().filter_map(number).collect();
        numbers.len() > 1 && !is_ranking(&unread.numbers(game))
    };
    let differs = |game: &&ReadGame<'a>| !game.players.iter().map(number).eq(game.points());
    (unread.most_games(is_score) && unread.sound.iter().any(differs)).then_some(())?;
    if table.has(Field::Points) {
        return unread
            .most_games(reaches_goal)
            .then(|| unread.may_be(Field::Points, is_added_up(unread)))?;
    }
    let winner_leads = |game: &ReadGame<'a>| {
        let top = game.players.iter().filter_map(number).max().min(Some(game.goal()));
        game.places.is_empty()
            || (0..game.players.len())
                .any(|seat| game.has_won(seat) && number(&game.players[seat]) >= top)
    };
    // A league's points for each place are the same in every game.
    let scales: BTreeSet<BTreeSet<u8>> =
        unread.sound.iter().map(|game| game.players.iter().filter_map(number).collect()).collect();
    let goes_by_place = table.has(Field::Place)
        && scales
            .iter()
            .all(|own| scales.iter().all(|other| own.is_subset(other) || other.is_subset(own)));
    let is_strong = unread.most_games(reaches_goal)
        && !goes_by_place
        && unread.sound.iter().all(|game| winner_leads(game));
    (unread.most_games(winner_leads) || !table.has(Field::Place))
        .then(|| unread.may_be(Field::Points, is_strong))?
}

/// Whether the points that are read are each player's running total of this column.
fn is_added_up<'a>(unread: &UnreadColumn<'_, 'a>) -> bool {
    let mut totals = BTreeMap::new();
    unread.sound.iter().flat_map(|game| &game.players).all(|player| {
        let total = totals.entry(player.name()).or_insert(0_u32);
        *total += u32::from(values::points_number(unread.cell(player)).unwrap_or(0));
        player.get(Field::Points).is_some_and(|points| points.parse() == Ok(*total))
    })
}

/// It marks one row of each game, or names one of its players.
fn winner<'a>(unread: &UnreadColumn<'_, 'a>) -> Option<Clue<'a>> {
    let table = unread.table;
    // A `Rank` beside no points may as well be the seat.
    let has_places = unread.any_game_has(&[Field::Place, Field::Position]);
    if unread.any_game_has(&[Field::Winner])
        || (has_places && (table.has(Field::Points) || table.has_a_game_a_row()))
    {
        return None;
    }
    let is_mark = |cell: &&str| {
        !table.has_a_game_a_row() && (*cell == "1" || !cell.starts_with(char::is_numeric))
    };
    let marks: BTreeSet<&str> =
        unread.sound.iter().take(3).flat_map(|game| unread.cells(game)).filter(is_mark).collect();
    let mut readings = [None].into_iter().chain(marks.into_iter().map(Some));
    readings.find_map(|mark| {
        let marked = |game: &ReadGame<'a>| -> Vec<usize> {
            let is_it = |player: &Record<'a>| match mark {
                Some(mark) => unread.cell(player) == mark,
                None => unread.cells(game).iter().any(|&cell| {
                    clean(cell) == clean(player.name()) || Some(cell) == player.get(Field::Faction)
                }),
            };
            (0..game.players.len()).filter(|&seat| is_it(&game.players[seat])).collect()
        };
        let marks_one = |game: &ReadGame<'a>| {
            marked(game).len() == 1
                || (table.has(Field::Team) && (1..game.players.len()).contains(&marked(game).len()))
        };
        let is_likely = |game: &ReadGame<'a>| {
            marks_one(game) && marked(game).iter().any(|&seat| game.could_have_won(seat))
        };
        let differs = |game: &&ReadGame<'a>| {
            marks_one(game) && !marked(game).iter().any(|&seat| game.has_won(seat))
        };
        let is_plain =
            mark.is_none_or(|mark| values::tick(mark) == Some(true) || mark.chars().count() == 1);
        let is_possible = unread.most_games(is_likely)
            || (is_plain && unread.sound.len() < 4 && unread.most_games(marks_one));
        (is_possible && unread.sound.iter().any(differs)).then_some(())?;
        let is_strong = !has_places && unread.sound.iter().all(|game| is_likely(game));
        match mark {
            Some("1") if unread.most_games(|game| is_ranking(&unread.numbers(game))) => {
                unread.may_be(Field::Place, is_strong)
            }
            Some(mark)
                if !table
                    .values(unread.column)
                    .iter()
                    .all(|cell| values::tick(cell) == Some(*cell == mark)) =>
            {
                Some(Clue::new(Change::Mark(unread.column, mark.into()), is_strong))
            }
            _ => unread.may_be(Field::Winner, is_strong),
        }
    })
}

/// 1, 2, 3 in any order, or with ties.
pub fn is_ranking(numbers: &[u8]) -> bool {
    let ahead = |own: u8| numbers.iter().filter(|&&other| other < own).count();
    numbers.iter().any(|&number| number > 1)
        && numbers.iter().all(|&own| {
            usize::from(own) == ahead(own) + 1 || (own > 1 && numbers.contains(&(own - 1)))
        })
}

/// It ranks the players as the result does, and settles what that leaves level.
fn place<'a>(unread: &UnreadColumn<'_, 'a>) -> Option<Clue<'a>> {
    unread
        .with_a_player_a_row()
        .filter(|()| !unread.any_game_has(&[Field::Place, Field::Position]))?;
    let agrees = |game: &&ReadGame<'a>| {
        let pairs: Vec<_> = unread.numbers(game).into_iter().zip(&game.places).collect();
        pairs.iter().all(|a| pairs.iter().all(|b| a.1 >= b.1 || a.0 < b.0))
    };
    let settles = |game: &&ReadGame<'a>| {
        let distinct = |numbers: &[u8]| numbers.iter().collect::<BTreeSet<_>>().len();
        distinct(&unread.numbers(game)) > distinct(&game.places)
            && !game.stated.has_column(Field::Team)
    };
    let is_one = unread.most_games(|game| is_ranking(&unread.numbers(game)));
    (is_one && unread.sound.iter().all(agrees) && unread.sound.iter().any(settles))
        .then(|| unread.may_be(Field::Place, false))?
}

/// Players name each other in it.
fn partner<'a>(unread: &UnreadColumn<'_, 'a>) -> Option<Clue<'a>> {
    unread
        .with_a_player_a_row()
        .filter(|()| !unread.any_game_has(&[Field::Team, Field::Partner]))?;
    let is_paired = |game: &&ReadGame<'a>| {
        let names = |one: &Record<'a>, other: &Record<'a>| {
            one.name() != other.name() && unread.cell(one).contains(other.name())
        };
        let has_partner =
            |one| game.players.iter().any(|other| names(one, other) && names(other, one));
        game.players.len() > 2 && game.players.iter().all(has_partner)
    };
    unread.sound.iter().any(is_paired).then(|| unread.may_be(Field::Partner, false))?
}

/// Wherever it differs within a game, it parts the players into groups.
fn teams_or_tables<'a>(unread: &UnreadColumn<'_, 'a>) -> Option<Clue<'a>> {
    let table = unread.table;
    let is_a_name = |cell: &&str| values::team(cell).is_some() && cell.len() <= 30;
    let has_teams = unread.sound.iter().any(|game| game.stated.seats[0].team.is_some());
    unread
        .with_a_player_a_row()
        .filter(|()| !has_teams && table.values(unread.column).iter().all(is_a_name))?;
    let sizes = |game: &&ReadGame<'a>| {
        let (mut sizes, mut latest) = (BTreeMap::new(), "");
        for cell in game.players.iter().map(|player| unread.cell(player)) {
            latest = if cell.is_empty() { latest } else { cell };
            *sizes.entry(latest).or_insert(0) += 1;
        }
        sizes.remove("");
        sizes.into_values().collect::<Vec<usize>>()
    };
    let parted: Vec<Vec<usize>> =
        unread.sound.iter().map(sizes).filter(|sizes| sizes.len() > 1).collect();

    let is_one = !parted.is_empty() && parted.iter().flatten().all(|&size| size > 1);
    is_one.then(|| Clue::new(Change::Column(unread.column, Field::Game, Some(Field::Team)), false))
}

/// It has one usual goal for each game, which the winner reaches.
fn goal<'a>(unread: &UnreadColumn<'_, 'a>) -> Option<Clue<'a>> {
    let goal = |game: &ReadGame<'a>| {
        let cells = unread.cells(game);
        let goal = values::points_number(cells.first().filter(|_| cells.len() == 1)?)?;
        let top = game.points().into_iter().flatten().max()?;
        ([10, 12, 14].contains(&goal) && (goal..goal + 3).contains(&top)).then_some(goal)
    };
    let is_one =
        !unread.any_game_has(&[Field::Goal]) && unread.most_games(|game| goal(game).is_some());
    let differs = |game: &&ReadGame<'a>| goal(game).is_some_and(|goal| goal != game.goal());
    (is_one && unread.sound.iter().any(differs)).then(|| {
        unread.may_be(
            Field::Goal,
            unread.sound.iter().all(|game| matches!(goal(game), Some(10 | 14))),
        )
    })?
}
