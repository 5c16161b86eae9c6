//! Where each game's page is.
//!
//! An address says who played and who won, and nothing about other games or where the game is
//! written. So it may stop leading anywhere, when those facts are edited, but never leads to
//! another game.

use std::collections::HashMap;

use crate::catalog::factions::Factions;
use crate::hash::stable_hash;
use crate::model::game::Address;
use crate::model::record::GameRecord;
use crate::slug;
use crate::text::group_key;

pub type Addressed = (Address, GameRecord);

/// From the names as they are written, so that adding an alias changes neither.
pub struct Fingerprints {
    players: u64,
    result: u64,
}

pub fn fingerprints(record: &GameRecord, factions: &Factions) -> Fingerprints {
    let header = format!("{} {} {}", day(record), record.mode.name(), record.goal);
    let (mut players, mut result) = (0_u64, stable_hash(header.as_bytes()));
    for row in &record.results {
        let player = stable_hash(group_key(&row.player).as_bytes());
        players = players.wrapping_add(player.rotate_left(u32::from(row.place == 1)));
        let faction = row.faction.map_or("", |id| factions.name(id));
        let place_and_points = [row.place, row.points.unwrap_or(u8::MAX)];
        let seat = [&player.to_le_bytes()[..], &place_and_points, faction.as_bytes()];
        result = result.wrapping_add(stable_hash(&seat.concat()));
    }
    Fingerprints { players, result }
}

/// A game from a form and a correction each get a code that no rematch can share.
fn code(players: u64, record: &GameRecord) -> u64 {
    let entered = || record.facts.entered.as_ref().map(|time| time.as_second().to_string());
    match record.facts.replaces.as_deref().cloned().or_else(entered) {
        Some(own) => stable_hash(format!("{players} {own}").as_bytes()),
        None => players,
    }
}

/// Tells apart rematches of one day that had the same winner.
pub fn rematch_code(record: &GameRecord) -> String {
    let rows = record.results.iter().map(|row| [row.place, row.points.unwrap_or(u8::MAX)]);
    let mut bytes: Vec<u8> = rows.flatten().collect();
    for row in &record.results {
        bytes.extend(row.player.bytes().chain(row.faction.map(|id| id.0 as u8)));
    }
    bytes.extend(record.facts.title.iter().flat_map(|title| title.bytes()));
    short(stable_hash(&bytes))
}

fn short(hash: u64) -> String {
    format!("{:06x}", hash >> 40)
}

fn day(record: &GameRecord) -> String {
    let id = record.id().filter(|_| record.date.is_none());
    match (record.date, id.map(slug::words)) {
        (Some(date), _) => date.to_string(),
        (None, Some(id)) if !id.is_empty() => format!("undated-{id}"),
        (None, _) => "undated".into(),
    }
}

/// Gives a stem as it is at first, and then with a number.
#[derive(Default)]
struct Numbering(HashMap<String, usize>);

impl Numbering {
    fn next(&mut self, stem: String, separator: char) -> String {
        let count = self.0.entry(stem.clone()).and_modify(|count| *count += 1).or_insert(1);
        if *count == 1 { stem } else { format!("{stem}{separator}{count}") }
    }
}

/// `files` are in path order. The addresses still lack their days and labels.
pub fn assign(files: Vec<Vec<(Fingerprints, GameRecord)>>) -> Vec<Vec<Addressed>> {
    let slug_with = |code, record: &GameRecord| format!("{}--{}", day(record), short(code));
    let mut sharing: HashMap<String, usize> = HashMap::new();
    for (prints, record) in files.iter().flatten() {
        *sharing.entry(slug_with(code(prints.players, record), record)).or_default() += 1;
    }
    let mut numbering = Numbering::default();
    let mut address = |(prints, record): (Fingerprints, GameRecord)| {
        let mut slug = slug_with(code(prints.players, &record), &record);
        if sharing[&slug] > 1 {
            slug = numbering.next(slug + &rematch_code(&record), '-');
        }
        let plain = slug_with(prints.players, &record);
        let shared_slug = (plain != slug && record.facts.replaces.is_none()).then_some(plain);
        let (day, label, checksum) = (day(&record), String::new(), short(prints.result));
        (Address { slug, day, label, shared_slug, checksum, replaced: Vec::new() }, record)
    };
    files.into_iter().map(|file| file.into_iter().map(&mut address).collect()).collect()
}

/// Once it is settled which games count.
pub fn label<'a>(games: impl Iterator<Item = &'a mut Addressed>) {
    let mut numbering = Numbering::default();
    for (address, record) in games {
        // The correction of an undated game has its id only now.
        address.day = day(record);
        let has_day = record.date.is_some_and(|date| date.has_day);
        address.label = numbering.next(address.day.clone(), if has_day { '-' } else { '_' });
    }
}
