//! Tables with a whole game in each row: finding which columns are whose.

use super::labels::{self, Label};
use super::layout::{SeatColumns, Table, split_score};
use super::sheet::Sheet;
use crate::model::config::Config;
use crate::model::fields::Field;
use crate::model::values;
use crate::text::fold;

type SeatFinder = for<'a> fn(&Table<'a>, &Config) -> Option<Vec<SeatColumns<'a>>>;

/// The sheet under this row of headings, if it has such a layout.
pub fn table<'a>(sheet: &'a Sheet, heading_row: usize, config: &Config) -> Option<Table<'a>> {
    let own = &sheet.rows[heading_row];
    if own.filled().count() < 2
        || own.filled().any(|cell| crate::model::date::parse(cell).is_some())
    {
        return None;
    }
    let with_seats = |table: Table<'a>, seats: Option<Vec<SeatColumns<'a>>>| {
        Some(table.with_seats(seats.filter(|seats| seats.len() >= 2)?)).filter(Table::has_results)
    };
    let under_two_rows = || {
        // `Date` may stand in the upper row, above nothing.
        let upper = &sheet.rows[heading_row.checked_sub(1)?];
        let heading = |index| {
            Some(own.cell(index)).filter(|cell| !cell.is_empty()).unwrap_or(upper.cell(index))
        };
        let headings = (0..own.cells.len().max(upper.cells.len())).map(heading).collect();
        let table = Table::under(sheet, heading_row, headings, config);
        let seats = (upper.filled().count() > 1).then(|| under_labels(&table, config))?;
        with_seats(table, seats)
    };
    let finders: [SeatFinder; 3] = [numbered, repeated, by_name];
    under_two_rows().or_else(|| {
        finders.into_iter().find_map(|find| {
            let table = Table::new(sheet, heading_row, config);
            let seats = find(&table, config);
            with_seats(table, seats)
        })
    })
}

/// Seats under construction, each known by its label.
#[derive(Default)]
struct Seats<'a>(Vec<(Label<'a>, SeatColumns<'a>)>);

impl<'a> Seats<'a> {
    fn seat(&mut self, label: Label<'a>) -> &mut SeatColumns<'a> {
        let index = self.0.iter().position(|(known, _)| *known == label).unwrap_or_else(|| {
            let player = if let Label::Name(name) = label { Some(name) } else { None };
            self.0.push((label, SeatColumns::new(player, label.place())));
            self.0.len() - 1
        });
        &mut self.0[index].1
    }

    fn add(&mut self, label: Label<'a>, field: Field, index: usize) {
        self.seat(label).columns[field as usize].get_or_insert(index);
    }

    fn finish(self) -> Vec<SeatColumns<'a>> {
        self.0.into_iter().map(|(_, seat)| seat).filter(|seat| seat.has(Field::Player)).collect()
    }
}

/// A player's field whose heading is there for each player.
fn repeated_field(table: &Table, index: usize, config: &Config) -> Option<Field> {
    let heading = table.headings[index];
    let is_repeated =
        table.headings.iter().filter(|other| other.eq_ignore_ascii_case(heading)).count() > 1;
    let (field, _) = is_repeated.then(|| Field::of_heading(heading, config))??;
    labels::is_a_players(field).then_some(field)
}

fn is_left_out(heading: &str, config: &Config) -> bool {
    config.columns.get(&fold(heading)).is_some_and(|field| field.is_none_or(Field::is_extra))
}

fn holds_numbers(table: &Table, index: usize) -> bool {
    let cells = table.values(index);
    !cells.is_empty()
        && cells.iter().all(|cell| cell.parse::<f64>().is_ok() || values::finish(cell).is_ok())
}

/// Names, or `Player 1`, in a row above `Faction, VP, Faction, VP`.
fn under_labels<'a>(table: &Table<'a>, config: &Config) -> Option<Vec<SeatColumns<'a>>> {
    let (upper, mut seats, mut label) =
        (&table.sheet.rows[table.heading_row - 1], Seats::default(), None);
    for index in 0..table.headings.len() {
        let Some(field) = repeated_field(table, index, config) else { continue };
        let text = upper.cell(index);
        if !text.is_empty() {
            let numbered = labels::numbered(text, config).map(|(label, _)| label);
            label = numbered.or((values::name(text).is_ok() && !is_left_out(text, config))
                .then_some(Label::Name(text)));
        }
        match label {
            Some(label) if seats.seat(label).columns[field as usize].is_some() => return None,
            Some(label) => seats.add(label, field, index),
            None if seats.0.is_empty() => return None,
            None => {}
        }
    }
    Some(seats.finish())
}

/// `Player 1, Faction 1, VP 1`, or `1st, Faction, 2nd, Faction`.
fn numbered<'a>(table: &Table<'a>, config: &Config) -> Option<Vec<SeatColumns<'a>>> {
    let has_digits = |index| table.values(index).iter().any(|cell| cell.contains(char::is_numeric));
    let (mut seats, mut latest) = (Seats::default(), None);
    for (index, heading) in
        table.headings.iter().enumerate().filter(|(_, heading)| !is_left_out(heading, config))
    {
        let read = match (repeated_field(table, index, config), labels::numbered(heading, config)) {
            (Some(field), _) => latest.map(|label| (label, field)),
            (_, Some((Label::Seat(place), Field::Place))) if !holds_numbers(table, index) => {
                Some((Label::Place(place), Field::Player))
            }
            // Somebody may be called Won.
            (_, Some((_, Field::Player))) if holds_numbers(table, index) && has_digits(index) => {
                None
            }
            (_, read) => read,
        };
        if let Some((label, field)) = read {
            seats.add(label, field, index);
            latest = Some(label);
        }
    }
    // Beside numbered players, `Winner` usually names one of them.
    let players: Vec<usize> =
        seats.0.iter().filter_map(|(_, seat)| seat.columns[Field::Player as usize]).collect();
    let is_named_again = |own: usize| {
        let mut rows = table.body().iter().take(50).filter(|row| !row.cell(own).is_empty());
        rows.any(|row| {
            players.iter().any(|&other| other != own && row.cell(other) == row.cell(own))
        })
    };
    let has_first_seat =
        seats.0.iter().any(|(label, seat)| *label == Label::Seat(1) && seat.has(Field::Player));
    seats.0.retain(|(_, seat)| {
        let winner = seat.columns[Field::Player as usize]
            .filter(|&index| table.index_of(Field::Winner) == Some(index));
        !winner.is_some_and(|index| {
            is_named_again(index) || (has_first_seat && table.values(index).is_empty())
        })
    });
    Some(seats.finish())
}

/// `Player, VP, Player, VP`: the second of each belongs to the second player.
fn repeated<'a>(table: &Table<'a>, config: &Config) -> Option<Vec<SeatColumns<'a>>> {
    let fields = table.headings.iter().filter_map(|heading| Field::of_heading(heading, config));
    // With a date for each, they are tables side by side.
    if fields.filter(|(field, _)| *field == Field::Date).count() > 1 {
        return None;
    }
    let (mut seats, mut seen) = (Seats::default(), [0_u8; Field::ALL.len()]);
    for index in 0..table.headings.len() {
        let Some(field) = repeated_field(table, index, config) else { continue };
        seen[field as usize] = seen[field as usize].checked_add(1)?;
        seats.add(Label::Seat(seen[field as usize]), field, index);
    }
    seen.iter()
        .all(|&times| times == 0 || times == seen[Field::Player as usize])
        .then(|| seats.finish())
}

/// Whether most of a column is points or places, with or without a faction.
pub fn holds_scores(table: &Table, index: usize, config: &Config) -> bool {
    let is_score = |cell: &&&str| match split_score(cell) {
        (number, "") => {
            values::points_number(number).is_some_and(|n| n <= 30)
                || values::place_number(number).is_some_and(|n| n <= 8)
        }
        (_, faction) => config.factions.find(faction).is_some(),
    };
    let cells = table.values(index);
    !cells.is_empty() && 2 * cells.iter().filter(is_score).count() >= cells.len()
}

/// Whether a column's heading is a player, and its cells are their scores.
pub fn is_a_players_column(table: &Table, index: usize, config: &Config) -> bool {
    let heading = table.headings[index];
    let is_name = match Field::of_heading(heading, config) {
        Some((Field::Player, 0)) => true,
        // Somebody may be called Victor.
        Some((Field::Winner, _)) => {
            table.values(index).iter().any(|cell| values::points_number(cell) > Some(1))
        }
        Some(_) => false,
        None => {
            config.player_names.contains_key(heading)
                || (labels::could_be_name(heading) && !is_left_out(heading, config))
        }
    };
    is_name && holds_scores(table, index, config)
}

/// A column for each player, or several that each carry the name.
fn by_name<'a>(table: &Table<'a>, config: &Config) -> Option<Vec<SeatColumns<'a>>> {
    if table.headings.iter().any(|heading| heading.parse::<f64>().is_ok()) {
        return None;
    }
    // Players stand side by side, so a number elsewhere in the row is something else.
    let (mut runs, mut latest) = (vec![Seats::default()], None);
    for (index, &heading) in table.headings.iter().enumerate() {
        let seats = runs.last_mut()?;
        if let Some((label, field)) =
            repeated_field(table, index, config).and_then(|field| Some((latest?, field)))
        {
            seats.add(label, field, index);
        } else if let Some((label, field)) =
            labels::named(heading, config).filter(|_| !config.columns.contains_key(&fold(heading)))
        {
            seats.add(label, field, index);
            latest = Some(label);
        } else if is_a_players_column(table, index, config) {
            seats.seat(Label::Name(heading)).score = Some((Field::Points, index));
            latest = Some(Label::Name(heading));
        } else if !table.values(index).is_empty() && !is_left_out(heading, config) {
            runs.push(Seats::default());
            latest = None;
        }
    }
    let longest = (0..runs.len()).rev().max_by_key(|&run| runs[run].0.len())?;
    let is_declared = |seat: &SeatColumns| {
        seat.player.is_some_and(|name| {
            config.player_names.contains_key(name) || config.columns.contains_key(&fold(name))
        })
    };
    let runs = runs.into_iter().map(Seats::finish).enumerate();
    let mut seats: Vec<_> = runs
        .flat_map(|(run, seats)| {
            seats.into_iter().filter(move |seat| run == longest || is_declared(seat))
        })
        .collect();
    drop_sums(table, &mut seats);
    decide_scores(table, &mut seats).then_some(seats)
}

/// For the first rows, each seat's number.
fn scores(table: &Table, seats: &[SeatColumns]) -> Vec<Vec<Option<u8>>> {
    let number = |cell| {
        let (number, _) = split_score(cell);
        values::points_number(number).or_else(|| values::place_number(number))
    };
    let column = |seat: &SeatColumns| {
        seat.columns[Field::Points as usize]
            .or(seat.columns[Field::Place as usize])
            .or(seat.score.map(|(_, index)| index))
    };
    let rows = table.body().iter().take(200);
    let rows = rows
        .map(|row| seats.iter().map(|seat| number(row.cell(column(seat)?))).collect::<Vec<_>>());
    rows.filter(|row| row.iter().flatten().filter(|&&number| number > 0).count() >= 2).collect()
}

/// A column called Sum is a player's unless it is one.
fn drop_sums(table: &Table, seats: &mut Vec<SeatColumns>) {
    let rows = scores(table, seats);
    let is_sum = |&index: &usize| {
        let total = |row: &Vec<Option<u8>>| {
            row.iter().flatten().map(|&number| u32::from(number)).sum::<u32>()
        };
        seats.len() > 2
            && rows.iter().all(|row| row[index].is_none_or(|own| 2 * u32::from(own) == total(row)))
            && seats[index].player.is_some_and(super::rows::is_total_label)
    };
    if let Some(index) = (0..seats.len()).find(is_sum) {
        seats.remove(index);
    }
}

/// Whether the numbers look like results at all, and if so whether they are points or places.
fn decide_scores(table: &Table, seats: &mut [SeatColumns]) -> bool {
    let rows = scores(table, seats);
    let most = |test: &dyn Fn(Vec<u8>) -> bool| {
        let passing = rows
            .iter()
            .filter(|row| test(row.iter().flatten().copied().filter(|&n| n > 0).collect()));
        !rows.is_empty() && 2 * passing.count() > rows.len()
    };
    let are_places =
        most(&|row| row.contains(&1) && row.iter().all(|&place| usize::from(place) <= row.len()));
    for (field, _) in seats.iter_mut().filter_map(|seat| seat.score.as_mut()).filter(|_| are_places)
    {
        *field = Field::Place;
    }
    let has_winners = table.has(Field::Winner) || seats.iter().any(|seat| seat.has(Field::Winner));
    are_places
        || most(&|row| row.iter().max().is_some_and(|top| (5..=25).contains(top)))
        || (rows.is_empty() && has_winners)
}
