//! CSV for spreadsheets.

use csv::{Writer, WriterBuilder};

use crate::catalog::factions::Factions;
use crate::draft::Draft;
use crate::model::fields::{Field, NamedSeat};
use crate::model::stated::Mode;
use crate::project::Project;
use crate::stats::Stats;

/// Spreadsheets refer to these by position, so any other column follows them.
const FIRST_COLUMNS: &str = "game date title mode goal minutes rounds place player points faction \
    rating rating_change tags rated event stage seat";

fn writer() -> Writer<Vec<u8>> {
    // Naming `;` has it quoted, so that no cell splits where a spreadsheet takes it for the separator.
    WriterBuilder::new().flexible(true).comment(Some(b';')).from_writer(Vec::new())
}

fn write_row(writer: &mut Writer<Vec<u8>>, cells: impl IntoIterator<Item = impl AsRef<[u8]>>) {
    writer.write_record(cells).expect("rows of any length can be written to memory");
}

fn finish(writer: Writer<Vec<u8>>) -> String {
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}

/// Users' text as a cell that no spreadsheet runs as a formula.
fn inert(mut text: String) -> String {
    if text.starts_with(['=', '+', '-', '@', '\t', '\r']) {
        text.insert(0, '\'');
    }
    text
}

/// The layout that the Competitive Draft spreadsheet takes: a name for each turn, an empty line,
/// then a line for each group with a comma after every faction.
pub fn draft(draft: &Draft, factions: &Factions) -> String {
    let (rules, mut turns, mut groups) = (&draft.rules, writer(), writer());
    for turn in 0..rules.turns.len() {
        write_row(&mut turns, [inert(rules.player_at(turn).into())]);
    }
    for group in rules.shown_groups() {
        let names = group.iter().map(|&id| inert(factions.name(id).into()));
        write_row(&mut groups, names.chain([String::new()]));
    }
    format!("{}\n{}", finish(turns), finish(groups))
}

/// A row for each player in each game, oldest first. The byte-order mark tells Excel it is UTF-8.
pub fn results(project: &Project, stats: &Stats) -> String {
    let of_game: Vec<_> =
        Field::ALL.iter().filter_map(|f| Some((f.key(), f.game_writer()?))).collect();
    let of_seat: Vec<_> =
        Field::ALL.iter().filter_map(|f| Some((f.key(), f.seat_writer()?))).collect();
    let keys = of_game.iter().map(|(key, _)| *key).chain(of_seat.iter().map(|(key, _)| *key));
    let keys: Vec<&str> = keys.chain(["rating", "rating_change"]).collect();
    let mut order: Vec<usize> = (0..keys.len()).collect();
    order.sort_by_key(|&at| FIRST_COLUMNS.split(' ').take_while(|key| *key != keys[at]).count());

    let mut csv = writer();
    write_row(&mut csv, order.iter().map(|&at| keys[at]));
    let cell = |text: Option<String>| inert(text.unwrap_or_default());
    for (id, game) in project.league.numbered_games() {
        let mut cells: Vec<String> = of_game.iter().map(|(_, write)| cell(write(game))).collect();
        for seat in &game.seats {
            let faction = seat.faction.map(|id| project.name(id));
            let team = (game.mode == Mode::Teams).then(|| char::from(b'A' + seat.side));
            let named = NamedSeat { seat, player: project.name(seat.player), faction, team };
            let (rating, change) = stats.career(seat.player).rating_after(id);
            cells.truncate(of_game.len());
            cells.extend(of_seat.iter().map(|(_, write)| cell(write(&named))));
            cells.extend([rating, change].map(|figure| format!("{figure:.2}")));
            write_row(&mut csv, order.iter().map(|&at| &cells[at]));
        }
    }
    format!("\u{feff}{}", finish(csv))
}
