//! A play's places and seats.

use super::log::{LoggedSeat, Play};
use crate::import::game::ImportedPlayer;

/// Ranks count only if they agree on the winner, who need not have the highest score.
pub fn ranks(play: &Play) -> Option<Vec<u8>> {
    let rank = |seat: &LoggedSeat| {
        seat.rank.filter(|&rank| (1..=8).contains(&rank) && (rank == 1) == seat.has_won)
    };
    play.seats.iter().map(rank).collect::<Option<_>>().filter(|_| !play.has_teams)
}

/// Seats count from whoever started. Without every seat only they are known, and this is false.
pub fn give_turns(seats: &[LoggedSeat], players: &mut [ImportedPlayer]) -> bool {
    let only = |test: fn(&LoggedSeat) -> bool| {
        let mut found = (0..seats.len()).filter(|&index| test(&seats[index]));
        found.next().filter(|_| found.next().is_none())
    };
    let Some(first) = only(|seat| seat.has_started).or(only(|seat| seat.position == Some(1)))
    else {
        return false;
    };
    // The app marks who started in place of giving them the position that is left.
    let is_taken = |position: &usize| seats.iter().any(|seat| seat.position == Some(*position));
    let free: Vec<usize> = (1..=seats.len()).filter(|position| !is_taken(position)).collect();
    let start = match (seats[first].position, &free[..]) {
        (Some(start), []) | (None, &[start]) => start,
        _ => {
            players[first].turn = Some(1);
            return false;
        }
    };
    for (player, seat) in players.iter_mut().zip(seats) {
        player.turn =
            Some((seat.position.unwrap_or(start) + seats.len() - start) % seats.len() + 1);
    }
    true
}
