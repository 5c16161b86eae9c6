//! Where each game's page is.
//!
//! An address says who played and who won, and nothing about other games or where the game is
//! written. So it may stop leading anywhere, when those facts are corrected, but never leads to
//! another game.

use std::collections::HashMap;

use crate::hash::stable_hash;
use crate::model::game::Address;
use crate::model::record::GameRecord;
use crate::slug;
use crate::text::group_key;

/// From the names as they are written, so that adding an alias moves no page.
pub fn fingerprint(record: &GameRecord) -> u64 {
    let seat = |(has_won, name): (bool, &str)| {
        stable_hash(group_key(name).as_bytes()).rotate_left(u32::from(has_won))
    };
    let seats = record.results.iter().map(|result| (result.place == 1, result.player.as_str()));
    seats.map(seat).fold(0, u64::wrapping_add)
}

/// Tells apart rematches of one day that had the same winner.
fn detailed_fingerprint(record: &GameRecord) -> u64 {
    let rows = record.results.iter().map(|row| [row.place, row.points.unwrap_or(u8::MAX)]);
    let mut bytes: Vec<u8> = rows.flatten().collect();
    for row in &record.results {
        bytes.extend(row.player.bytes().chain(row.faction.map(|id| id.0 as u8)));
    }
    bytes.extend(record.facts.title.iter().flat_map(|title| title.bytes()));
    stable_hash(&bytes)
}

fn short(hash: u64) -> String {
    format!("{:06x}", hash >> 40)
}

fn day(record: &GameRecord) -> String {
    match (record.date, record.id().map(slug::words)) {
        (Some(date), _) => date.to_string(),
        (None, Some(id)) if !id.is_empty() => format!("undated-{id}"),
        (None, _) => "undated".into(),
    }
}

/// `files` are in path order, and each game comes with its `fingerprint`.
pub fn assign(files: Vec<Vec<(u64, GameRecord)>>) -> Vec<Vec<(Address, GameRecord)>> {
    let mut sharing: HashMap<(String, u64), usize> = HashMap::new();
    for (fingerprint, record) in files.iter().flatten() {
        *sharing.entry((day(record), fingerprint >> 40)).or_default() += 1;
    }
    let mut uses: HashMap<String, usize> = HashMap::new();
    let mut numbered = |stem: String, separator: char| {
        let count = uses.entry(stem.clone()).and_modify(|count| *count += 1).or_insert(1);
        if *count == 1 { stem } else { format!("{stem}{separator}{count}") }
    };
    let mut address = |(fingerprint, record): (u64, GameRecord)| {
        let day = day(&record);
        let mut slug = format!("{day}--{}", short(fingerprint));
        let mut shared_slug = None;
        if sharing[&(day.clone(), fingerprint >> 40)] > 1 {
            let longer = format!("{slug}{}", short(detailed_fingerprint(&record)));
            shared_slug = Some(std::mem::replace(&mut slug, numbered(longer, '-')));
        }
        let has_day = record.date.is_some_and(|date| date.has_day);
        let label = numbered(day.clone(), if has_day { '-' } else { '_' });
        (Address { slug, day, label, shared_slug }, record)
    };
    files.into_iter().map(|file| file.into_iter().map(&mut address).collect()).collect()
}
