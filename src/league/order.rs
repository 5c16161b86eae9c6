//! The order in which games are rated, and their ids.

use std::collections::HashMap;

use crate::model::record::GameRecord;
use crate::slug;
use crate::text::natural_key;

/// `files` are in path order. The result is oldest first, undated games before all others.
pub fn chronological(files: Vec<Vec<GameRecord>>) -> Vec<(String, GameRecord)> {
    let mut uses: HashMap<String, usize> = HashMap::new();
    let mut games = Vec::new();
    for records in files {
        let dates: Vec<_> = records.iter().filter_map(|record| record.date).collect();
        let runs_oldest_first =
            dates.is_empty() || (dates.is_sorted() && dates.first() < dates.last());
        let start = games.len();
        // Ids follow the page, not the rating order, which a game of another date can reverse.
        for record in records {
            let stem = stem(&record);
            let count = uses.entry(stem.clone()).and_modify(|count| *count += 1).or_insert(1);
            let separator = if record.date.is_some() { '-' } else { '_' };
            games.push((
                if *count == 1 { stem } else { format!("{stem}{separator}{count}") },
                record,
            ));
        }
        if !runs_oldest_first {
            games[start..].reverse();
        }
    }
    games.sort_by_cached_key(|(_, record)| {
        (record.date, record.id().filter(|_| record.date.is_none()).map(natural_key))
    });
    games
}

fn stem(record: &GameRecord) -> String {
    match (record.date, record.id().map(slug::words)) {
        (Some(date), _) => date.to_string(),
        (None, Some(id)) if !id.is_empty() => format!("undated-{id}"),
        (None, _) => "undated".into(),
    }
}
