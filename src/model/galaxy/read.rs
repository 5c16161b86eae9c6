//! Reading the map strings and links of other programs.

use super::{Galaxy, MapCell, spelling};
use crate::catalog::hex::{self, MOST_RINGS};
use crate::catalog::tiles::Tile;
use crate::diagnostic::{Diagnostic, Report, Spanned, Warning};
use crate::limits;
use crate::text::{clean, list, quote};

/// Two rings. A program may leave off the blank cells after them.
pub const FEWEST_ENTRIES: usize = 18;
const COPY_AGAIN: &str = "copy the whole string again; a home is `0`";

/// A game's map is only drawn, so it may hold tiles that a draft could not be made from.
#[derive(Clone, Copy, PartialEq)]
pub enum MapUse {
    Game,
    Draft,
}

/// What a string's source says about its first entry.
#[derive(Clone, Copy, PartialEq)]
enum FirstEntry {
    Centre,
    Likely,
    Unsaid,
    Ring,
}

impl Galaxy {
    pub fn read(text: &Spanned<String>, purpose: MapUse, report: &mut Report) -> Option<Self> {
        let (errors, mut remarks) = (report.errors(), Vec::new());
        let galaxy = report.take_at(&text.span, Self::parse(text, &mut remarks))?;
        report.extend(remarks.into_iter().map(|remark| remark.at(&text.span)));
        for (position, cell) in galaxy.0.iter().enumerate() {
            let earlier = galaxy.0[..position].iter().position(|other| other == cell);
            match (cell, earlier) {
                (MapCell::Unknown(word), None) => {
                    report.add(unknown(word, purpose).at(&text.span.narrow_to(word)));
                }
                (MapCell::System(tile), Some(first)) => {
                    report.add(repeated(tile, [first, position], purpose).at(&text.span));
                }
                _ => {}
            }
        }
        (report.errors() == errors).then_some(galaxy)
    }

    /// `remarks` gets a notice for each thing that was assumed.
    pub fn parse(text: &str, remarks: &mut Vec<Diagnostic>) -> Result<Self, Diagnostic> {
        let (text, first) = entries_of(&clean(text))?;
        let words: Vec<&str> =
            text.split(|c| " ,;[](){}\"'".contains(c)).filter(|word| !word.is_empty()).collect();
        check_words(&words)?;
        let (mut cells, turns): (Vec<_>, Vec<_>) = words.into_iter().map(spelling::cell).unzip();
        if 2 * cells.iter().filter(|cell| matches!(cell, MapCell::Unknown(_))).count() > cells.len()
        {
            let problem =
                Diagnostic::error("this is no map string: most of its entries are no tiles");
            return Err(problem.hint("paste the list of tile numbers, or a link that holds it"));
        }
        let has_rotations = cells
            .iter()
            .zip(turns)
            .any(|(cell, is_turned)| is_turned && matches!(cell, MapCell::Lane(_)));
        if !starts_with_centre(&cells, first, remarks) {
            cells.insert(0, MapCell::System(Tile::mecatol_rex(&[])));
        }
        remarks.extend(drop_far_tiles(&mut cells));
        let galaxy = Self(gates_for_planets(whole_rings(cells)?));
        let completed = galaxy.completed(has_rotations);
        let remark = match &completed {
            Some((_, true)) => "so the standard board's hyperlanes are used",
            None if !has_rotations && galaxy.lanes().count() > 1 => "so they are drawn unturned",
            _ => "",
        };
        if !remark.is_empty() {
            let message = format!("this map's hyperlanes are missing their rotations, {remark}");
            let hint =
                "from ti4-lab, paste the map's link, which has them; or write them like `86A3`";
            remarks.push(Diagnostic::notice(message).hint(hint));
        }
        Ok(completed.map_or(galaxy, |(galaxy, _)| galaxy))
    }
}

/// A link from keeganw has them under `tiles`, and one from ti4-lab under `map`.
fn entries_of(text: &str) -> Result<(String, FirstEntry), Diagnostic> {
    if !text.contains(['=', '/']) {
        let braced = text.trim_start_matches(['[', '(', '"', '\'', ' ']).strip_prefix('{');
        let inside = braced.and_then(|rest| rest.split_once('}')).map(|(inside, _)| inside.trim());
        let is_centre = inside.is_some_and(|inside| !inside.contains([' ', ',']));
        return Ok((
            text.to_owned(),
            if is_centre { FirstEntry::Centre } else { FirstEntry::Unsaid },
        ));
    }
    let mut query =
        text.split(['?', '#']).flat_map(|part| url::form_urlencoded::parse(part.as_bytes()));
    let found = query.find_map(|(key, entries)| match &*key {
        "tiles" => Some((entries.into_owned(), FirstEntry::Likely)),
        "map" => Some((entries.into_owned(), FirstEntry::Ring)),
        _ => None,
    });
    found.ok_or_else(|| {
        Diagnostic::error("this link holds no tiles").hint(
            "open the link, copy the map's tile string (the list of numbers), and paste that instead",
        )
    })
}

fn check_words(words: &[&str]) -> Result<(), Diagnostic> {
    let entries = words.len();
    let message = if !(FEWEST_ENTRIES..=limits::MAP_ENTRIES).contains(&entries) {
        format!("this map string has {entries} entries, but most maps have 36 or 60")
    } else if let Some(word) = words.iter().find(|word| word.len() > limits::MAP_ENTRY_BYTES) {
        format!("{} is too long to be a tile", quote(word))
    } else {
        return Ok(());
    };
    Err(Diagnostic::error(message).hint(COPY_AGAIN))
}

fn starts_with_centre(cells: &[MapCell], first: FirstEntry, remarks: &mut Vec<Diagnostic>) -> bool {
    let fills_rings = |count: usize| (3..=MOST_RINGS).any(|ring| hex::ring(ring).end == count);
    match first {
        FirstEntry::Centre => true,
        FirstEntry::Ring => false,
        // A map has one Mecatol Rex, so a string that names it leaves out no centre.
        _ if cells.iter().any(MapCell::is_mecatol_rex) => true,
        FirstEntry::Likely => !fills_rings(cells.len() + 1),
        // One blank too many at the end of a large map is padding.
        FirstEntry::Unsaid => {
            let is_padded = cells.len() > 37 && cells.last() == Some(&MapCell::Home);
            let is_centre = fills_rings(cells.len()) && !is_padded;
            remarks.extend(is_centre.then(|| {
                let message = format!(
                    "this map string has {} entries, so the first, {}, is taken as its centre",
                    cells.len(),
                    quote(&cells[0].to_string())
                );
                Diagnostic::notice(message)
                    .hint("if the centre is Mecatol Rex, one entry is too many")
            }));
            is_centre
        }
    }
}

/// A table on a screen counts in any tile that lies beside the board, however far away.
fn drop_far_tiles(cells: &mut Vec<MapCell>) -> Option<Diagnostic> {
    cells.get(hex::ring(MOST_RINGS).end)?;
    let is_gap = |&ring: &usize| cells[hex::ring(ring)].iter().all(|cell| *cell == MapCell::Unused);
    let beyond = cells.split_off(hex::ring((4..=MOST_RINGS).find(is_gap)?).start);
    let mut far = beyond.iter().filter(|cell| !cell.is_blank()).take(10).peekable();
    far.peek()?;
    let tiles = list(far.map(|cell| quote(&cell.to_string())));
    let notice = Diagnostic::notice(format!("what lies far outside this map is left out: {tiles}"));
    Some(notice.hint("to be rid of this notice, end the string where the board ends"))
}

/// Programs pad a small map to the size of their largest, or leave off a map's last blanks.
fn whole_rings(mut cells: Vec<MapCell>) -> Result<Vec<MapCell>, Diagnostic> {
    let is_padding =
        |cells: &[MapCell]| cells.iter().all(|cell| cell.is_blank() && Some(cell) == cells.first());
    let beyond = |ring: usize| cells.get(hex::ring(ring).end..).unwrap_or_default();
    let rings = (3..=MOST_RINGS).find(|&ring| is_padding(beyond(ring))).ok_or_else(|| {
        Diagnostic::error(format!("this map is over the limit of {MOST_RINGS} rings"))
            .hint(COPY_AGAIN)
    })?;
    cells.resize(hex::ring(rings).end, MapCell::Unused);
    Ok(cells)
}

/// ti4-lab seats the Creuss and the Crimson Rebellion on their planets, which lie off the board.
fn gates_for_planets(mut cells: Vec<MapCell>) -> Vec<MapCell> {
    for numbers in [[51, 17], [118, 94]] {
        let [Some(planet), Some(gate)] = numbers.map(|n| Tile::numbered(n).map(MapCell::System))
        else {
            continue;
        };
        if let Some(position) = cells.iter().position(|cell| *cell == planet)
            && !cells.contains(&gate)
        {
            cells[position] = gate;
        }
    }
    cells
}

fn unknown(word: &str, purpose: MapUse) -> Diagnostic {
    let known =
        list(spelling::tile_ranges().iter().map(|[first, last]| format!("{first} to {last}")));
    match purpose {
        MapUse::Game => Diagnostic::warning(
            Warning::UnknownTile,
            format!("unknown tile {} is drawn plain", quote(word)),
        ),
        MapUse::Draft => Diagnostic::error(format!("unknown tile {}", quote(word))),
    }
    .hint(format!("the known tiles are {known}, and a hyperlane is written like `86A0`"))
}

fn repeated(tile: &Tile, [first, second]: [usize; 2], purpose: MapUse) -> Diagnostic {
    let message = format!("tile {} is in the map twice, at {first} and {second}", tile.number);
    match purpose {
        // A table on a screen can have any number of one tile.
        MapUse::Game => Diagnostic::notice(message).hint("if that is a mistake, replace one"),
        MapUse::Draft => Diagnostic::error(message).hint("each tile exists once: replace one"),
    }
}
