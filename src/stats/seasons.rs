//! Seasons: calendar years, or the site's own ranges.

use std::collections::BTreeMap;
use std::ops::Range;

use jiff::civil::{Date, date};

use super::ladder::{self, Rung};
use crate::league::League;
use crate::model::config::SeasonRange;
use crate::model::game::{Game, GameId, PlayerId};
use crate::slug;

/// Rated ones. With fewer, a season has no champion.
const LEAST_GAMES: usize = 3;

pub struct Season {
    pub name: String,
    pub slug: String,
    pub from: Date,
    pub to: Option<Date>,
    pub games: Range<GameId>,
    /// Its last day has not passed, and no game on or after that day shows that it is over.
    pub is_current: bool,
    pub has_title: bool,
    pub standings: Vec<Rung>,
}

impl Season {
    pub fn game_ids(&self) -> impl DoubleEndedIterator<Item = GameId> + ExactSizeIterator {
        (self.games.start.0..self.games.end.0).map(GameId)
    }

    pub fn leaders(&self) -> impl Iterator<Item = PlayerId> {
        ladder::leaders(&self.standings)
    }
}

/// Those with rated games, oldest first.
pub fn seasons(league: &League, named: &[SeasonRange], today: Date) -> Vec<Season> {
    let games = &league.games;
    let mut years: Vec<i16> = games.iter().filter_map(|game| Some(game.day()?.year())).collect();
    years.dedup();
    let calendar = |&year: &i16| SeasonRange {
        name: year.to_string(),
        from: date(year, 1, 1),
        to: Some(date(year, 12, 31)),
    };
    let calendar: Vec<SeasonRange> = years.iter().map(calendar).collect();
    let ranges = if named.is_empty() { &calendar } else { named };
    let season = |range: &SeasonRange| {
        // A season with no end runs until the next one starts.
        let next = ranges.iter().map(|other| other.from).filter(|&from| from > range.from).min();
        let to = range.to.or_else(|| next?.yesterday().ok());
        let start = games.partition_point(|game| game.day() < Some(range.from));
        let end = games.partition_point(|game| to.is_none() || game.day() <= to);
        let standings = ladder::of_rated(games.get(start..end)?.iter(), &league.players);
        (!standings.is_empty()).then(|| Season {
            name: range.name.clone(),
            slug: slug::of_name(&range.name),
            from: range.from,
            to,
            is_current: end == games.len()
                && games[end - 1].day() != to
                && to.is_none_or(|to| today <= to),
            has_title: games[start..end].iter().filter(|game| game.is_rated).count() >= LEAST_GAMES,
            standings,
            games: GameId(start)..GameId(end),
        })
    };
    let mut seasons: Vec<Season> = ranges.iter().filter_map(season).collect();
    seasons.sort_by_key(|season| season.from);
    seasons
}

/// Games in each month, for each year that has any.
pub fn activity(games: &[Game]) -> BTreeMap<i16, [usize; 12]> {
    let mut years: BTreeMap<i16, [usize; 12]> = BTreeMap::new();
    for date in games.iter().filter_map(|game| game.day()) {
        years.entry(date.year()).or_default()[date.month() as usize - 1] += 1;
    }
    years
}
