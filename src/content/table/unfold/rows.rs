//! What each row of a table is. Every row with content is passed on, or accounted for here.

use super::layout::{Table, TableRow};
use super::sheet::Row;
use crate::diagnostic::{Diagnostic, Report, Warning};
use crate::model::config::Config;
use crate::model::fields::Field;
use crate::model::{date, values};
use crate::text::fold;

enum RowUse {
    /// It goes into a game.
    Game,
    /// It is plainly no result.
    Aside(&'static str),
    Skipped(Diagnostic),
    /// The rows from here on cannot be read.
    End(Diagnostic),
}

/// The rows that go into games.
pub fn of_games<'a>(
    table: &'a Table<'a>,
    config: &Config,
    report: &mut Report,
) -> Vec<TableRow<'a>> {
    let above = table.sheet.rows[..table.heading_row].iter().map(|row| (row, true));
    let (mut rows, mut follows_gap) = (Vec::new(), false);
    let mut lines = above.chain(table.body().iter().map(|row| (row, false))).peekable();
    while let Some((row, is_above)) = lines.next() {
        follows_gap |= row.follows_gap;
        let row = TableRow::after_gap(table.row(row), follows_gap);
        let precedes_gap = lines.peek().is_none_or(|(next, _)| next.follows_gap);
        let row_use = if is_above {
            above_headings(row, config)
        } else {
            classify(row, &rows, precedes_gap, config)
        };
        match row_use {
            RowUse::Game => {
                rows.push(row);
                follows_gap = false;
            }
            RowUse::Aside(reason) => report.skipped_lines.push((row.span(), reason)),
            RowUse::Skipped(problem) => report.add(problem.at(&row.span())),
            RowUse::End(problem) => {
                report.add(problem.at(&row.span()));
                break;
            }
        }
    }
    rows
}

/// A name with a faction, or with a score and more.
pub fn may_be_result(row: &Row, config: &Config) -> bool {
    let is_score =
        |cell: &str| values::points_number(cell).is_some_and(|points| (1..=20).contains(&points));
    let is_text = |cell: &str| cell.contains(char::is_alphabetic) && date::parse(cell).is_none();
    let has_faction = row.filled().any(|cell| config.factions.find(cell).is_some());
    let has_score = row.filled().any(is_score) && row.filled().any(is_text);
    row.filled().count()
        >= if has_faction {
            2
        } else if has_score {
            3
        } else {
            usize::MAX
        }
}

fn above_headings(row: TableRow, config: &Config) -> RowUse {
    // It may be the upper of two rows of headings.
    let is_heading = !row.table.seats.is_empty()
        && std::ptr::eq(row.row, &row.table.sheet.rows[row.table.heading_row - 1]);
    if is_heading || !may_be_result(row.row, config) {
        return RowUse::Aside("above the headings");
    }
    let problem = Diagnostic::warning(
        Warning::SkippedRow,
        "this row is above the headings, so it is skipped",
    );
    RowUse::Skipped(problem.hint("if it is a result, move it below them"))
}

/// `earlier` are the rows that have gone into games.
fn classify<'a>(
    row: TableRow<'a>,
    earlier: &[TableRow<'a>],
    precedes_gap: bool,
    config: &Config,
) -> RowUse {
    let fields = || Field::ALL.iter().filter(|field| !field.is_extra());
    let cells = || fields().filter_map(|&field| Some((field, row.get(field)?.text)));
    let is_wide = !row.table.seats.is_empty();
    if row.table.is_headings(row.row) {
        return RowUse::Aside("the headings again");
    }
    if is_total(row, earlier, config) {
        return match row.get(Field::Player).filter(|player| !is_total_label(player.text)) {
            Some(_) => RowUse::Skipped(Diagnostic::notice("this row is a total, so it is skipped")),
            None => RowUse::Aside("a total"),
        };
    }
    let label =
        |row: &TableRow<'a>| row.get(Field::Date).or(row.get(Field::Game)).map(|cell| cell.text);
    let is_heading =
        |label: &str| row.table.headings.iter().any(|heading| heading.eq_ignore_ascii_case(label));
    if is_wide && label(&row).is_some_and(is_heading) {
        let problem = Diagnostic::error("this row starts a second table, with other headings");
        return RowUse::End(problem.hint("give it a sheet or file of its own"));
    }
    let is_numbered = |row: &TableRow<'a>| label(row).map(|label| label.contains(char::is_numeric));
    if row.table.is_by_name()
        && is_numbered(&row) == Some(false)
        && earlier.last().and_then(is_numbered) == Some(true)
    {
        let problem = Diagnostic::warning(
            Warning::SkippedRow,
            "this row is taken for a summary, so it is skipped",
        );
        return RowUse::Skipped(
            problem
                .hint("if it is a game, give it a date or number; if not, start it with `Total`"),
        );
    }
    let has_seats = || {
        row.seats().any(|seat| {
            let named =
                if row.table.seats[0].player.is_some() { &[][..] } else { &[Field::Player] };
            let mut said = [Field::Points, Field::Faction]
                .iter()
                .chain(named)
                .filter_map(|&field| seat.get(field));
            said.any(|cell| !is_filler(cell.text))
                || (named.is_empty()
                    && seat.known(Field::Place).is_some_and(|cell| !is_filler(cell.text)))
        })
    };
    if is_wide && has_seats() {
        return RowUse::Game;
    }
    if cells().next().is_none() && row.row.filled().any(|cell| !is_filler(cell)) {
        let message = "this row has nothing in the columns that are read, so it is skipped";
        let problem =
            Diagnostic::warning_if(may_be_result(row.row, config), Warning::SkippedRow, message);
        return RowUse::Skipped(
            problem.hint("if it is a result, move its cells under their headings"),
        );
    }
    // A formula that ranks empty rows gives them a place.
    let is_nothing = |(field, text): (Field, &str)| {
        is_filler(text)
            || (matches!(field, Field::Place | Field::Position)
                && row.get(Field::Points).is_some_and(|cell| is_filler(cell.text)))
    };
    if cells().all(is_nothing) {
        return RowUse::Aside("only what a formula gives for an empty row");
    }
    remark(row, precedes_gap).map_or(RowUse::Game, RowUse::Skipped)
}

/// What a formula shows where there is nothing to work on.
pub fn is_filler(cell: &str) -> bool {
    let is_error = cell.starts_with('#') && (cell.ends_with(['!', '?']) || cell == "#N/A");
    is_error
        || cell.eq_ignore_ascii_case("false")
        || cell.starts_with("1899-12-3")
        || !cell.contains(|c: char| !"0.,:%-–/ ".contains(c))
}

/// A line such as "Season 2" or "Last updated in May".
fn remark(row: TableRow, precedes_gap: bool) -> Option<Diagnostic> {
    let text = row.row.filled().next().filter(|_| row.row.filled().count() == 1)?;
    let is_in = |field| row.get(field).is_some();
    if is_in(Field::Player) {
        let is_apart = row.follows_gap && (precedes_gap || text.contains(char::is_numeric));
        let has_scores = row.table.has_any(&[Field::Points, Field::Place, Field::Position]);
        let problem = Diagnostic::warning(
            Warning::SkippedRow,
            "this row has a name and nothing else, so it is skipped",
        );
        return (is_apart && has_scores)
            .then(|| problem.hint("fill in its result, or start it with `# ` if it is a remark"));
    }
    let is_remark = text.contains(' ')
        && date::parse(text).is_none()
        && ![Field::Game, Field::Title, Field::Notes, Field::Winner, Field::Speaker, Field::Map]
            .into_iter()
            .any(is_in)
        && !(is_in(Field::Duration) && values::minutes(text, None).is_ok());
    is_remark.then(|| Diagnostic::notice("this row is no result, so it is skipped"))
}

pub fn is_total_label(text: &str) -> bool {
    let labels = ["total", "totals", "grandtotal", "sum", "summe", "average", "gesamt"];
    text.len() < 16 && labels.contains(&fold(text).as_str())
}

/// Somebody may be called Sum, so in the player column the figure has to be a total too.
fn is_total(row: TableRow, earlier: &[TableRow], config: &Config) -> bool {
    let label = row.row.filled().next().filter(|label| is_total_label(label));
    let is_label = |field| {
        label.is_some_and(|label| row.get(field).is_some_and(|cell| std::ptr::eq(cell.text, label)))
    };
    let (player, figure) = (row.get(Field::Player), row.get(Field::Points));
    let figure = figure.and_then(|cell| cell.text.replace(',', ".").parse::<f64>().ok());
    let has_faction = row.known(Field::Faction).is_some() && !is_label(Field::Faction);
    if has_faction || (player.is_some() && label.is_none()) {
        return false;
    }
    if label.is_some() && !is_label(Field::Player) {
        let is_seat = row
            .seats()
            .any(|seat| seat.get(Field::Player).is_some_and(|cell| is_total_label(cell.text)));
        return (player.is_none() && !is_seat && !is_label(Field::Title))
            || is_label(Field::Date)
            || is_label(Field::Game);
    }
    let Some(figure) = figure.filter(|&figure| figure > 0.0) else {
        return label.is_some() && row.table.has(Field::Points) && row.row.filled().count() == 1;
    };
    let is_no_score = figure > 20.0 || figure.fract() != 0.0;
    if is_no_score && (label.is_some() || figure > 99.0) {
        return true;
    }
    let points = |row: &TableRow| {
        row.get(Field::Points).and_then(|cell| cell.text.parse::<f64>().ok()).unwrap_or(0.0)
    };
    let (mut sum, mut top) = (0.0, 0.0_f64);
    // Of the latest game, or of every row.
    let is_sum = earlier.iter().rev().zip(1..).take(100).any(|(above, count)| {
        (sum, top) = (sum + points(above), top.max(points(above)));
        let is_mean =
            label.is_some_and(|label| fold(label) == "average") && sum == figure * f64::from(count);
        count > 1
            && (sum == figure || is_mean)
            && (top >= f64::from(config.default_goal) || is_no_score)
    });
    if label.is_some() {
        is_sum && row.get(Field::Place).is_none()
    } else {
        is_sum && figure > 14.0
    }
}
