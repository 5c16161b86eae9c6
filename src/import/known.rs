//! Which of an export's games the site has already.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::game::ImportedGame;
use crate::catalog::factions::FactionId;
use crate::model::game::{Game, GameId};
use crate::project::Project;

/// The new games, and for each of the others the site's own.
pub fn sort_out(games: Vec<ImportedGame>, project: &Project) -> (Vec<ImportedGame>, Vec<GameId>) {
    let league = &project.league;
    let by_origin: HashMap<&str, GameId> = league
        .numbered_games()
        .filter_map(|(id, game)| Some((game.facts.imported.as_deref()?.as_str(), id)))
        .collect();
    let (mut new, mut known, mut matched) = (Vec::new(), Vec::new(), HashSet::new());
    // A play that says little could pass for the game that a fuller one is.
    let mut games: Vec<(usize, ImportedGame)> = games.into_iter().enumerate().collect();
    games.sort_by_key(|(_, game)| {
        game.players
            .iter()
            .map(|one| usize::from(one.is_guest) + usize::from(one.points.is_none()))
            .sum::<usize>()
    });
    for (index, game) in games {
        // One that this tracker knows by another id is another game, however alike.
        let is_free = |&(id, own): &(GameId, &Game)| {
            !matched.contains(&id)
                && own
                    .facts
                    .imported
                    .as_ref()
                    .is_none_or(|origin| !origin.starts_with(game.tracker))
        };
        let twin = || {
            league.numbered_games().filter(|(_, own)| is_same(&game, own, project)).find(is_free)
        };
        match by_origin.get(&*game.origin()).copied().or_else(|| Some(twin()?.0)) {
            Some(id) => {
                matched.insert(id);
                known.push(id);
            }
            None => new.push((index, game)),
        }
    }
    new.sort_by_key(|&(index, _)| index);
    known.sort();
    (new.into_iter().map(|(_, game)| game).collect(), known)
}

/// On one day, the same players or the same factions with the same winner. A game that ran past
/// midnight, or was dated in another time zone, is a day off, and must agree in more.
fn is_same(game: &ImportedGame, own: &Game, project: &Project) -> bool {
    let Some(date) = own.date.filter(|_| own.seats.len() == game.players.len()) else {
        return false;
    };
    let is_that_day = date.has_day && date.day == game.date;
    let (early, late) =
        (date.day.duration_since(game.date), game.date.duration_since(date.last_day()));
    if early.as_hours() > 24 || late.as_hours() > 24 {
        return false;
    }
    let theirs = game.players.iter().map(|one| {
        (
            project.config.player_name(&one.name).to_lowercase(),
            one.faction,
            one.place == 1,
            one.points,
        )
    });
    let ours = own.seats.iter().map(|seat| {
        (project.name(seat.player).to_lowercase(), seat.faction, seat.place == 1, seat.points)
    });
    let [mut theirs, ours]: [Vec<Facts>; 2] = [theirs.collect(), ours.collect()];
    name_guests(game, &mut theirs, &ours);
    let has_same_names =
        agree(&theirs, &ours, |(name, _, has_won, _)| Some((name.clone(), *has_won)));
    let has_same_factions =
        agree(&theirs, &ours, |(_, faction, has_won, _)| Some(((*faction)?, *has_won)));
    let has_same_points =
        agree(&theirs, &ours, |(name, .., points)| Some((name.clone(), (*points)?)));
    let differs = |(name, faction, ..): &Facts| {
        let own = ours.iter().find(|own| own.0 == *name).and_then(|own| own.1);
        own.zip(*faction).is_some_and(|(own, other)| own != other)
    };
    let is_rematch = theirs.iter().all(differs);
    has_same_factions || (has_same_names && !is_rematch && (is_that_day || has_same_points))
}

/// A name, a faction, whether they won, and their points.
type Facts = (String, Option<FactionId>, bool, Option<u8>);

/// A guest may be any of our players who is not accounted for and has the same result.
fn name_guests(game: &ImportedGame, theirs: &mut [Facts], ours: &[Facts]) {
    let mut guests: Vec<usize> =
        (0..theirs.len()).filter(|&seat| game.players[seat].is_guest).collect();
    // Those with points choose first, since fewer seats can be theirs.
    guests.sort_by_key(|&seat| game.players[seat].points.is_none());
    for seat in guests {
        let (_, _, has_won, points) = theirs[seat];
        let is_free = |own: &&Facts| own.2 == has_won && theirs.iter().all(|one| one.0 != own.0);
        let free = || ours.iter().filter(is_free);
        let same = free().find(|own| own.3 == points);
        if let Some(own) = same.or_else(|| free().find(|own| own.3.is_none() || points.is_none())) {
            theirs[seat].0 = own.0.clone();
        }
    }
}

/// False if either lacks the fact for anybody.
fn agree<T: Ord>(a: &[Facts], b: &[Facts], fact: impl Fn(&Facts) -> Option<T>) -> bool {
    let [a, b] = [a, b].map(|seats| seats.iter().map(&fact).collect::<Option<BTreeSet<T>>>());
    a.is_some() && a == b
}
