//! Which of an export's games the site has already.

use std::collections::{HashMap, HashSet};

use super::game::ImportedGame;
use crate::league::same_game::{Likeness, Outline, OutlineSeat, have_same_winner, likeness};
use crate::model::date::GameDate;
use crate::model::game::{Game, GameId};
use crate::project::Project;

/// The new games, and for each of the others the site's own.
pub fn sort_out(games: Vec<ImportedGame>, project: &Project) -> (Vec<ImportedGame>, Vec<GameId>) {
    let league = &project.league;
    let by_origin: HashMap<&str, GameId> = league
        .numbered_games()
        .filter_map(|(id, game)| Some((game.facts.imported.as_deref()?.as_str(), id)))
        .collect();
    let outlines: Vec<Outline> =
        league.games.iter().map(|own| outline_of_own(own, project)).collect();
    let (mut new, mut known) = (Vec::new(), Vec::new());
    let mut matched: HashSet<GameId> =
        games.iter().filter_map(|game| by_origin.get(&*game.origin()).copied()).collect();
    // A play that says little could pass for the game that a fuller one is.
    let mut games: Vec<(usize, ImportedGame)> = games.into_iter().enumerate().collect();
    games.sort_by_key(|(_, game)| {
        game.players
            .iter()
            .map(|one| usize::from(one.is_guest) + usize::from(one.points.is_none()))
            .sum::<usize>()
    });
    for (index, game) in games {
        let is_free = |&(id, own): &(GameId, &Game)| {
            let has_other_id =
                game.tracker.has_one_id_for_a_game() && game.tracker.is_source_of(own);
            !matched.contains(&id) && !has_other_id
        };
        let twin = || {
            let theirs = outline(&game, project);
            league
                .numbered_games()
                .filter(|(id, _)| is_same(&game, &theirs, &outlines[id.0]))
                .find(is_free)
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

/// Nobody is asked, so a game with another winner is added, and `check` then warns of the two.
fn is_same(game: &ImportedGame, theirs: &Outline, ours: &Outline) -> bool {
    let theirs = match game.players.iter().any(|one| one.is_guest) {
        true => &with_guests_named(game, theirs.clone(), ours),
        false => theirs,
    };
    ours.date.is_some()
        && likeness(theirs, ours, false).is_some_and(|likeness| likeness <= Likeness::Nearby)
        && have_same_winner(theirs, ours)
}

/// Names are in lower case, since trackers spell them in their own ways.
fn outline(game: &ImportedGame, project: &Project) -> Outline<'static> {
    let seats = game.players.iter().map(|one| OutlineSeat {
        player: project.config.player_name(&one.name).to_lowercase().into(),
        place: one.place,
        points: one.points,
        faction: one.faction,
    });
    let date = Some(GameDate { day: game.date, has_day: true });
    Outline { date, seats: seats.collect(), ..Outline::default() }
}

fn outline_of_own(game: &Game, project: &Project) -> Outline<'static> {
    let seats = game.seats.iter().map(|seat| OutlineSeat {
        player: project.name(seat.player).to_lowercase().into(),
        place: seat.place,
        points: seat.points,
        faction: seat.faction,
    });
    Outline { date: game.date, seats: seats.collect(), ..Outline::default() }
}

/// A guest may be any of our players who is not accounted for and has the same result.
fn with_guests_named<'a>(
    game: &ImportedGame,
    mut theirs: Outline<'a>,
    ours: &Outline<'a>,
) -> Outline<'a> {
    let mut guests: Vec<usize> =
        (0..theirs.seats.len()).filter(|&seat| game.players[seat].is_guest).collect();
    // Those with points choose first, since fewer seats can be theirs.
    guests.sort_by_key(|&seat| game.players[seat].points.is_none());
    for seat in guests {
        let OutlineSeat { place, points, .. } = theirs.seats[seat];
        let is_free = |own: &&OutlineSeat| {
            (own.place == 1) == (place == 1)
                && theirs.seats.iter().all(|one| one.player != own.player)
        };
        let free = || ours.seats.iter().filter(is_free);
        let same = free().find(|own| own.points == points);
        if let Some(own) =
            same.or_else(|| free().find(|own| own.points.is_none() || points.is_none()))
        {
            theirs.seats[seat].player = own.player.clone();
        }
    }
    theirs
}
