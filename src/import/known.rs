//! Which of an export's games the site has already.

use std::collections::{HashMap, HashSet};

use super::game::{ImportedGame, origins};
use crate::diagnostic::{Diagnostic, Report, Warning};
use crate::league::same_game::{Likeness, Outline, OutlineSeat, have_same_winner, likeness};
use crate::model::date::GameDate;
use crate::model::game::{Game, GameId};
use crate::project::Project;

/// The new games, and for each of the others the site's own.
pub fn sort_out(
    games: Vec<ImportedGame>,
    project: &Project,
    report: &mut Report,
) -> (Vec<ImportedGame>, Vec<GameId>) {
    let league = &project.league;
    let mut by_origin: HashMap<&str, GameId> = HashMap::new();
    for (id, game) in league.numbered_games() {
        by_origin
            .extend(game.facts.imported.iter().flat_map(|line| origins(line)).map(|own| (own, id)));
    }
    let by_id =
        |game: &ImportedGame| origins(&game.origin()).find_map(|id| by_origin.get(id).copied());
    let mut twins: Vec<Option<GameId>> = games.iter().map(by_id).collect();
    let mut matched: HashSet<GameId> = twins.iter().flatten().copied().collect();
    let ours: Vec<Outline> = league.games.iter().map(|own| outline_of_own(own, project)).collect();
    let theirs: Vec<Outline> = games.iter().map(|game| outline(game, project)).collect();
    let free = |game: &ImportedGame, matched: &HashSet<GameId>, id: GameId| {
        let has_other_id =
            game.tracker.has_one_id_for_a_game() && game.tracker.is_source_of(&league.games[id]);
        !matched.contains(&id) && !has_other_id
    };
    // A play that says little, or is only alike, could pass for the game that another one is.
    let mut order: Vec<usize> = (0..games.len()).collect();
    order.sort_by_key(|&index| {
        let players = games[index].players.iter();
        players
            .map(|one| usize::from(one.is_guest) + usize::from(one.points.is_none()))
            .sum::<usize>()
    });
    for least in [Likeness::Copy, Likeness::Nearby] {
        for &index in &order {
            let is_twin = |&id: &GameId| {
                is_same(&games[index], &theirs[index], &ours[id.0], least)
                    && free(&games[index], &matched, id)
            };
            twins[index] = twins[index].or_else(|| GameId::all(&league.games).find(is_twin));
            matched.extend(twins[index]);
        }
    }
    let mut new = Vec::new();
    for ((game, outline), _) in
        games.into_iter().zip(&theirs).zip(&twins).filter(|(_, twin)| twin.is_none())
    {
        let is_alike =
            |&id: &GameId| differs_in_names(outline, &ours[id.0]) && free(&game, &matched, id);
        report.extend(GameId::all(&league.games).find(is_alike).map(|id| {
            let message = format!("the play of {} has this game's day and points, but other names", game.date);
            Diagnostic::warning(Warning::SameGame, message).at(&league.games[id].span).hint(
                "if they are one game, delete the imported one, and use `--name THEIRS=OURS` from now on",
            )
        }));
        new.push(game);
    }
    let mut known: Vec<GameId> = twins.into_iter().flatten().collect();
    known.sort();
    (new, known)
}

/// Nobody is asked, so a game with another winner is added, and `check` then warns of the two.
fn is_same(game: &ImportedGame, theirs: &Outline, ours: &Outline, least: Likeness) -> bool {
    let theirs = match game.players.iter().any(|one| one.is_guest) {
        true => &with_guests_named(game, theirs.clone(), ours),
        false => theirs,
    };
    ours.date.is_some()
        && likeness(theirs, ours, false).is_some_and(|likeness| likeness <= least)
        && have_same_winner(theirs, ours)
}

/// Some of the players have the same name and points in both, and the others the same points.
fn differs_in_names(a: &Outline, b: &Outline) -> bool {
    let points = |game: &Outline| {
        let mut points: Vec<Option<u8>> = game.seats.iter().map(|seat| seat.points).collect();
        points.sort_unstable();
        points
    };
    let is_in_both = |seat: &OutlineSeat| {
        b.seats.iter().any(|other| (&other.player, other.points) == (&seat.player, seat.points))
    };
    a.date == b.date && points(a) == points(b) && a.seats.iter().any(is_in_both)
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
