//! What each row of a table is. Every row with content is passed on, or accounted for here.

use super::cells::{decimal, is_filler};
use super::record::SeatRecord;
use super::table::Table;
use crate::content::table::guesses::Guesses;
use crate::content::table::sheet::Row;
use crate::diagnostic::{Diagnostic, Report, Warning};
use crate::model::config::Config;
use crate::model::fields::Field;
use crate::model::{date, values};
use crate::text::{fold, quote};

enum RowUse {
    Game,
    /// It is plainly no result, for this reason.
    Skipped(&'static str),
    /// Like `Skipped`, but it may be a result.
    Lost(&'static str),
}

/// The rows that go into games.
pub fn of_games<'a>(
    table: &'a Table<'a>,
    guesses: &mut Guesses,
    report: &mut Report,
) -> Vec<SeatRecord<'a>> {
    let mut skip = |row: &Row, row_use, report: &mut Report| {
        if let RowUse::Lost(reason) = row_use {
            guesses.about_row(row, format!("a row that may be a result is skipped, as {reason}"));
        }
        if let RowUse::Skipped(reason) | RowUse::Lost(reason) = row_use {
            report.skipped_lines.push((table.sheet.span(row), reason));
        }
    };
    for row in table.top.iter().filter(|row| !table.layout.headings.contains(&row.number)) {
        let row_use = if may_be_result(row, table.config) { RowUse::Lost } else { RowUse::Skipped };
        skip(row, row_use("above the headings"), report);
    }
    let (mut records, mut follows_gap, mut stop) = (Vec::new(), false, None);
    for index in 0..table.body.len() {
        let mut record = SeatRecord::new(table, index);
        follows_gap |= record.follows_gap;
        record.follows_gap = follows_gap;
        let is_stop =
            |label: &&String| is_labelled(record, label) && !table.is_headings(record.row);
        stop = stop.or(table.layout.stop_at.as_ref().filter(is_stop));
        if let Some(label) = stop {
            report.extend(dated_below_the_end(record, label));
        } else if starts_another_table(record) {
            let problem = Diagnostic::error("this row starts a second table, with other headings");
            report.add(problem.at(&record.span()).hint("give it a sheet or file of its own"));
            break;
        }
        let precedes_gap = table.body.get(index + 1).is_none_or(|next| next.follows_gap);
        match stop.map_or_else(
            || classify(record, &records, precedes_gap),
            |_| RowUse::Skipped("below the results"),
        ) {
            RowUse::Game => {
                records.push(record);
                follows_gap = false;
            }
            row_use => skip(record.row, row_use, report),
        }
    }
    records
}

/// A name with a faction, or with a score and more.
pub fn may_be_result(row: &Row, config: &Config) -> bool {
    let is_score =
        |cell| values::points_number(cell).is_some_and(|points| (1..=20).contains(&points));
    let is_text = |cell: &str| cell.contains(char::is_alphabetic) && date::parse(cell).is_none();
    let has_faction = row.filled().any(|cell| config.factions.find(cell).is_some());
    let has_score = row.filled().any(is_score) && row.filled().any(is_text);
    (has_faction && row.filled().count() >= 2) || (has_score && row.filled().count() >= 3)
}

/// By its first cell, or by what stands in place of a player.
fn is_labelled(record: SeatRecord, label: &str) -> bool {
    let mut cells = record.row.filled().take(1).chain(record.cell(Field::Player));
    cells.any(|cell| values::key(cell) == values::key(label))
}

fn dated_below_the_end(record: SeatRecord, label: &str) -> Option<Diagnostic> {
    record.table.sheet.date(record.get(Field::Date)?)?;
    let message =
        format!("this row has a date, but is skipped, since reading stops at {}", quote(label));
    let problem = Diagnostic::warning(Warning::SkippedRow, message).at(&record.span());
    Some(problem.hint("move it up to the other results"))
}

fn starts_another_table(record: SeatRecord) -> bool {
    let table = record.table;
    let is_heading = |field| {
        let heading = record.column(field).map(|column| table.heading(column));
        record
            .get(field)
            .zip(heading)
            .is_some_and(|(cell, heading)| cell.eq_ignore_ascii_case(heading))
    };
    table.has_a_game_a_row()
        && (is_heading(Field::Date) || is_heading(Field::Game))
        && !table.is_headings(record.row)
}

/// `earlier` are the rows that have gone into games.
fn classify<'a>(record: SeatRecord<'a>, earlier: &[SeatRecord<'a>], precedes_gap: bool) -> RowUse {
    let (table, row) = (record.table, record.row);
    if table.is_headings(row) {
        return RowUse::Skipped("the headings again");
    } else if table.layout.skip.iter().any(|label| is_labelled(record, label)) {
        return RowUse::Skipped("listed under `skip`");
    } else if is_total(record, earlier) {
        return RowUse::Skipped("a total");
    }
    let says_something = |seat: SeatRecord| {
        let is_by_name = seat.seat.is_some_and(|seat| seat.name().is_some());
        let fields =
            [Field::Points, Field::Faction, if is_by_name { Field::Place } else { Field::Player }];
        fields.into_iter().filter_map(|field| seat.get(field)).any(|cell| !is_filler(cell))
    };
    if record.seats().any(says_something) {
        return RowUse::Game;
    }
    let fields = Field::ALL.iter().filter(|field| !field.is_extra());
    let mut cells = fields.filter_map(|&field| Some((field, record.get(field)?))).peekable();
    if cells.peek().is_none() && row.filled().any(|cell| !is_filler(cell)) {
        let row_use = if may_be_result(row, table.config) { RowUse::Lost } else { RowUse::Skipped };
        return row_use("it has nothing in the columns that are read");
    }
    // A formula that ranks empty rows gives them a place.
    let is_ranked_blank = record.get(Field::Points).is_some_and(is_filler);
    if cells.all(|(field, text)| {
        is_filler(text) || (is_ranked_blank && matches!(field, Field::Place | Field::Position))
    }) {
        return RowUse::Skipped("only what a formula gives for an empty row");
    }
    remark(record, precedes_gap).unwrap_or(RowUse::Game)
}

/// A line such as "Season 2" or "Last updated in May".
fn remark(record: SeatRecord, precedes_gap: bool) -> Option<RowUse> {
    let text = record.row.filled().next().filter(|_| record.row.filled().count() == 1)?;
    let is_in = |field| record.get(field) == Some(text);
    if record.get(Field::Player).is_some() {
        let is_apart = record.follows_gap && (precedes_gap || text.contains(char::is_numeric));
        let has_scores = record.table.has_any(&[Field::Points, Field::Place, Field::Position]);
        return (is_apart && has_scores).then_some(RowUse::Lost("it has a name and nothing else"));
    }
    let is_remark = text.contains(' ')
        && date::parse(text).is_none()
        && ![Field::Game, Field::Title, Field::Notes, Field::Winner, Field::Speaker, Field::Map]
            .into_iter()
            .any(is_in)
        && !(is_in(Field::Duration) && values::minutes(text, None).is_ok());
    is_remark.then_some(RowUse::Skipped("a remark"))
}

pub fn is_total_label(text: &str) -> bool {
    let labels = ["total", "totals", "grandtotal", "sum", "summe", "average", "gesamt"];
    text.len() < 16 && labels.contains(&fold(text).as_str())
}

/// Somebody may be called Sum, so in the player column the figure has to be a total too.
fn is_total(record: SeatRecord, earlier: &[SeatRecord]) -> bool {
    let label = record.row.filled().next().filter(|label| is_total_label(label));
    let is_label = |field| label.is_some() && record.cell(field) == label;
    let has_player = record.get(Field::Player).is_some();
    if (has_player && label.is_none())
        || (record.known(Field::Faction).is_some() && !is_label(Field::Faction))
    {
        return false;
    }
    if label.is_some() && !is_label(Field::Player) {
        let is_a_name = record.seats().any(|seat| seat.cell(Field::Player) == label);
        return !(has_player || is_a_name || is_label(Field::Title))
            || is_label(Field::Date)
            || is_label(Field::Game);
    }
    let points = |record: &SeatRecord| record.get(Field::Points).and_then(decimal).unwrap_or(0.0);
    let figure = points(&record);
    if figure <= 0.0 {
        return label.is_some()
            && record.table.has(Field::Points)
            && record.row.filled().count() == 1;
    }
    let is_no_score = figure > 20.0 || figure.fract() != 0.0;
    let (mut sum, mut top) = (0.0, 0.0_f64);
    // Of the latest game, or of every row.
    let is_sum = earlier.iter().rev().zip(1..).take(100).any(|(above, count)| {
        (sum, top) = (sum + points(above), top.max(points(above)));
        let is_mean =
            label.is_some_and(|label| fold(label) == "average") && sum == figure * f64::from(count);
        count > 1
            && (sum == figure || is_mean)
            && (top >= f64::from(record.table.config.default_goal) || is_no_score)
    });
    match label {
        Some(_) => is_no_score || (is_sum && record.get(Field::Place).is_none()),
        None => figure > 99.0 || (is_sum && figure > 14.0),
    }
}
