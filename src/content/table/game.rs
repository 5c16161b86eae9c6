//! One game, from its rows.

use super::Column;
use super::layout::{Cell, TableRow};
use super::places::{self, Entry, Outcome};
use crate::content::date_reader::DateReader;
use crate::diagnostic::{Diagnostic, Report};
use crate::model::config::Config;
use crate::model::record::{GameRecord, ResultRecord};
use crate::model::values;
use crate::text::{fold, quote};

pub struct GameReader<'a> {
    config: &'a Config,
    dates: DateReader,
}

impl<'a> GameReader<'a> {
    pub fn new(config: &'a Config, dates: DateReader) -> Self {
        Self { config, dates }
    }

    /// `listed` is the game's row in a separate list of games. None if the game is unfinished.
    pub fn game(
        &mut self,
        rows: &[TableRow],
        listed: Option<TableRow>,
        report: &mut Report,
    ) -> Option<GameRecord> {
        let errors = report.errors();
        let facts = Facts::new(rows, listed);
        let skip = |facts: &Facts, report: &mut Report| {
            let message = format!("{} is unfinished, so it is skipped", facts.name);
            let hint = "it will count once it has a winner";
            report.add(Diagnostic::notice(message).at(&rows[0].span()).hint(hint));
            None
        };
        let is_finished = facts.agreed(Column::Status, report, |cell| is_finished(cell.text));
        if is_finished == Some(false) {
            return skip(&facts, report);
        }

        let goal = facts.agreed(Column::Goal, report, |cell| values::goal(cell.text));
        let mut game = GameRecord::new(rows[0].span(), goal.unwrap_or(self.config.default_goal));
        self.read_facts(&facts, &mut game, report);
        let mut entries: Vec<Entry> =
            rows.iter().filter_map(|row| self.entry(*row, report)).collect();
        if report.errors() > errors {
            return None;
        }
        // With a start date and no end date, the leader on points has not necessarily won.
        let may_be_running = is_finished.is_none()
            && facts.has_column(Column::StartDate)
            && facts.has_column(Column::Date)
            && facts.cells(Column::Date).next().is_none();
        let context = places::Context {
            config: self.config,
            name: &facts.name,
            winners: facts.cells(Column::Winner).collect(),
            mode: facts.agreed(Column::Mode, report, |cell| values::mode(cell.text)),
            needs_goal: may_be_running || (is_finished.is_none() && facts.ranks_explicitly()),
        };
        match report.take(places::decide(&mut game, &mut entries, &context))? {
            Outcome::Unfinished => return skip(&facts, report),
            Outcome::Placed(remark) => remark.into_iter().for_each(|remark| report.add(remark)),
        }
        game.results = entries.into_iter().map(|entry| entry.result).collect();
        report_doubtful_goal(&game, goal.is_some(), &facts.name, report);
        Some(game)
    }

    fn read_facts(&mut self, facts: &Facts, game: &mut GameRecord, report: &mut Report) {
        let column = [Column::Date, Column::StartDate].into_iter();
        if let Some((column, cell)) = column.clone().find_map(|c| Some((c, facts.cells(c).next()?)))
        {
            let written = facts.agreed(column, report, |cell| cell.date());
            game.date =
                written.and_then(|date| self.dates.read(&cell.span().holding(date), report));
        } else if column.clone().any(|column| facts.has_column(column)) {
            let message =
                format!("{} has no date, so it counts before all dated games", facts.name);
            report.add(Diagnostic::notice(message).at(&game.span));
        }
        game.id = facts.cells(Column::Game).next().and_then(|id| id.read(report, values::name));
        let units =
            [(Column::Duration, None), (Column::Hours, Some(60.0)), (Column::Minutes, Some(1.0))];
        let durations = units.map(|(column, unit)| {
            facts.agreed(column, report, |cell| values::minutes(cell.text, unit).map_err(unit_hint))
        });
        game.minutes = durations[0].or(Some(durations.iter().flatten().sum())).filter(|&m| m > 0);

        let details = &mut game.details;
        details.title = facts.agreed(Column::Title, report, |cell| values::title(cell.text));
        details.rounds = facts.agreed(Column::Rounds, report, |cell| values::rounds(cell.text));
        let spanned = |cell: Cell| cell.span().holding(crate::text::clean(cell.text).into_owned());
        details.draft = facts.cells(Column::Draft).next().map(spanned);
        details.map = facts.cells(Column::Map).next().map(spanned);
        // A tick, a name, or each player's number in speaker order.
        details.speaker = facts.cells(Column::Speaker).find_map(|cell| {
            match values::yes_or_no(cell.text)
                .or(values::place_number(cell.text).map(|place| place == 1))
            {
                Some(is_speaker) => {
                    cell.row.get(Column::Player).filter(|_| is_speaker).map(spanned)
                }
                None => Some(spanned(cell)),
            }
        });
        let mut notes: Vec<&str> = facts.cells(Column::Notes).map(|cell| cell.text).collect();
        notes.dedup();
        details.notes = (!notes.is_empty()).then(|| notes.join("\n\n"));
    }

    fn entry<'t>(&self, row: TableRow<'t>, report: &mut Report) -> Option<Entry<'t>> {
        let known = |column| row.get(column).filter(|cell| !values::is_unknown(cell.text));
        let points = known(Column::Points).and_then(|cell| cell.read(report, values::points));
        let resolve = |text: &str| self.config.factions.resolve(text);
        let faction = known(Column::Faction).and_then(|cell| cell.read(report, resolve));
        let column = if row.table.has(Column::Place) { Column::Place } else { Column::Position };
        let place = known(column).and_then(|cell| cell.read(report, places::stated)).flatten();
        let Some(player) = row.get(Column::Player) else {
            if points.is_some() || faction.is_some() || place.is_some() {
                let hint = "fill in the player, or clear the row";
                report.add(Diagnostic::error("this row has no player").at(&row.span()).hint(hint));
            }
            return None;
        };
        let player = player.read(report, |text| spreadsheet_error(text).and(values::name(text)))?;
        let result = ResultRecord { span: row.span(), place: 0, player, points, faction };
        Some(Entry { row, stated_place: place, result })
    }
}

/// What the rows say about the game as a whole. Any one of them may say it.
struct Facts<'t> {
    rows: Vec<TableRow<'t>>,
    /// How messages call the game.
    name: String,
}

impl<'t> Facts<'t> {
    fn new(rows: &[TableRow<'t>], listed: Option<TableRow<'t>>) -> Self {
        let mut facts =
            Self { rows: rows.iter().copied().chain(listed).collect(), name: String::new() };
        let id = facts.cells(Column::Game).next().map(|id| format!("game {}", quote(id.text)));
        let date =
            facts.cells(Column::Date).next().map(|day| format!("the game of {}", quote(day.text)));
        facts.name = id.or(date).unwrap_or_else(|| "this game".into());
        facts
    }

    fn cells(&self, column: Column) -> impl Iterator<Item = Cell<'t>> {
        let cells = self.rows.iter().filter_map(move |row| row.get(column));
        cells.filter(|cell| !values::is_unknown(cell.text))
    }

    fn has_column(&self, column: Column) -> bool {
        self.rows.iter().any(|row| row.table.has(column))
    }

    fn ranks_explicitly(&self) -> bool {
        [Column::Place, Column::Position, Column::Winner].into_iter().any(|c| self.has_column(c))
    }

    /// The one value that the rows give for `column`.
    fn agreed<T: PartialEq>(
        &self,
        column: Column,
        report: &mut Report,
        parse: impl Fn(Cell) -> Result<T, Diagnostic>,
    ) -> Option<T> {
        let mut cells = self.cells(column);
        let first = cells.next()?;
        let value = first.read(report, |_| parse(first))?;
        for other in cells.filter(|other| other.text != first.text) {
            if other.read(report, |_| parse(other))? != value {
                let (a, b) = (quote(first.text), quote(other.text));
                let message = format!("{} has both {a} and {b} as its {}", self.name, column.key());
                let hint = "make them agree or, if these are two games, give each its own id";
                report
                    .add(other.blame(Diagnostic::error(message).also_at(&first.span()).hint(hint)));
                return None;
            }
        }
        Some(value)
    }
}

fn is_finished(status: &str) -> Result<bool, Diagnostic> {
    const FINISHED: &str = "finished complete completed done ended over final played closed";
    const UNFINISHED: &str = "ongoing unfinished incomplete inprogress running active playing \
        started open paused pending planned scheduled upcoming abandoned aborted cancelled canceled";
    let is_in = |words: &str| words.split(' ').any(|word| word == fold(status));
    let by_word = (is_in(FINISHED) || is_in(UNFINISHED)).then(|| is_in(FINISHED));
    by_word.or_else(|| values::yes_or_no(status)).ok_or_else(|| {
        Diagnostic::error(format!("unknown status {}", quote(status)))
            .hint("write `finished` or `ongoing`")
    })
}

fn unit_hint(problem: Diagnostic) -> Diagnostic {
    problem.hint("write it like 8h35m or 8:35, or call the column `hours` or `minutes`")
}

fn spreadsheet_error(text: &str) -> Result<(), Diagnostic> {
    match text {
        "#N/A" | "#REF!" | "#VALUE!" | "#NAME?" | "#DIV/0!" | "#NUM!" | "#NULL!" | "#ERROR!" => {
            Err(Diagnostic::error(format!("the cell shows the spreadsheet error {text}"))
                .hint("repair its formula, or type the name"))
        }
        _ => Ok(()),
    }
}

fn report_doubtful_goal(game: &GameRecord, is_stated: bool, name: &str, report: &mut Report) {
    let winners = game.results.iter().filter(|result| result.place == 1);
    let Some(points) = winners.filter_map(|result| result.points).max() else { return };
    // A last objective often takes the winner one past the goal.
    if !is_stated && !(game.goal..=game.goal + 1).contains(&points) {
        let goal = game.goal;
        report.add(
            Diagnostic::notice(format!(
                "{name} counts as a game to {goal}, but was won on {points}"
            ))
            .at(&game.span)
            .hint("add a `goal` column, or set `default_goal` in content/site.yaml"),
        );
    }
}
