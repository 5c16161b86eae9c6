//! Places from whatever a source has: places, a winner, teams, or only points.

use std::cmp::Reverse;

use super::{teams, winners};
use crate::diagnostic::{Diagnostic, Spanned};
use crate::model::config::Config;
use crate::model::fields::Field;
use crate::model::record::StatedGame;
use crate::model::stated::{Finish, Mode, SeatFacts};
use crate::text::list;

pub struct Placing {
    /// For each seat.
    pub places: Vec<u8>,
    /// For each seat, a number that only its teammates share. All are 0 if no teams are stated.
    pub teams: Vec<u8>,
    pub mode: Mode,
    /// Not all were stated, so losers may share a place.
    pub is_derived: bool,
    /// Anything that the user should know about how.
    pub remark: Option<Diagnostic>,
}

/// None if the game is unfinished.
pub fn decide(game: &StatedGame, config: &Config) -> Result<Option<Placing>, Diagnostic> {
    let sides = teams::sides(&game.seats);
    let winners = winners::marked(game, config)?;
    let has_teams = sides.iter().enumerate().any(|(index, &side)| index != side);
    let by_teams = if has_teams { Mode::Teams } else { Mode::FreeForAll };
    let mode = game.facts.mode.as_deref().copied().unwrap_or(by_teams);

    if game.seats.is_empty() && game.has_column(Field::Player) {
        return Ok(None);
    }
    let is_stated = has_teams && mode == Mode::Teams;
    let teams = sides.iter().map(|&side| if is_stated { side as u8 } else { 0 }).collect();
    let places = || game.seats.iter().map(|seat| seat.stated_place());
    let count = |finish| game.seats.iter().filter(|seat| seat.finish() == Some(finish)).count();
    let are_two_teams =
        [Finish::Place(1), Finish::Lost].map(|finish| 2 * count(finish)) == [game.seats.len(); 2];
    if (are_two_teams && !has_teams && game.seats.len() > 2)
        || places().all(|place| place.is_some())
        || places().flatten().any(|place| place > 1)
    {
        if !has_teams && mode != Mode::Teams {
            check_positions(&game.seats)?;
        }
        return Ok(Some(Placing { teams, ..as_stated(game, &winners, mode)? }));
    }
    if !winners.contains(&true) && !winners::is_won_on_points(game, config) {
        return Ok(None);
    }
    let goal = winners::goal(game, config);
    Ok(Some(Placing { teams, ..from_points(game, &sides, &winners, mode, goal)? }))
}

fn as_stated(game: &StatedGame, winners: &[bool], mode: Mode) -> Result<Placing, Diagnostic> {
    // Those marked only as losers, such as the eliminated, share the place after all the others.
    let last = game.seats.iter().filter(|seat| seat.stated_place().is_some()).count() as u8 + 1;
    let place = |(seat, &has_won): (&Spanned<SeatFacts>, &bool)| {
        let problem = match (seat.finish(), has_won) {
            (Some(Finish::Place(2..)), true) => "is the winner, but is not in first place",
            (_, true) => return Ok(1),
            (Some(Finish::Place(place)), _) => return Ok(place),
            (Some(Finish::Lost), _) => return Ok(last),
            (None, _) => "has no place, though others have",
        };
        let message = format!("in {}, {} {problem}", game.name(), seat.name());
        Err(Diagnostic::error(message).at(&seat.span).hint("correct the place"))
    };
    let places: Vec<u8> = game.seats.iter().zip(winners).map(place).collect::<Result<_, _>>()?;
    let is_shared = |place| places.iter().filter(|&other| other == place).count() > 1;
    let is_team_game = game.facts.mode.is_none() && places.iter().all(is_shared);
    Ok(Placing {
        mode: if is_team_game { Mode::Teams } else { mode },
        is_derived: game.seats.iter().any(|seat| seat.finish() == Some(Finish::Lost)),
        remark: None,
        teams: Vec::new(),
        places,
    })
}

fn from_points(
    game: &StatedGame,
    sides: &[usize],
    winners: &[bool],
    mode: Mode,
    goal: u8,
) -> Result<Placing, Diagnostic> {
    const HINT: &str = "add a `place` column, or a `winner` column";
    let (seats, name) = (&game.seats, game.name());
    // A team with a member at the goal is ahead of one that only has more points between its members.
    let score = |side: &usize| -> (bool, Option<(bool, u32)>) {
        let members = (0..seats.len()).filter(|&index| sides[index] == *side);
        let points = members.clone().map(|index| seats[index].points.map(u32::from));
        let is_at_goal = points.clone().any(|points| points >= Some(goal.into()));
        let total = points.sum::<Option<u32>>().map(|total| (is_at_goal, total));
        (members.clone().any(|index| winners[index]), total)
    };
    let scores: Vec<_> = sides.iter().map(score).collect();
    let unscored = scores.iter().position(|&(has_won, points)| !has_won && points.is_none());
    let rank = |index: usize| {
        let (has_won, points) = scores[index];
        Reverse((has_won, points.filter(|_| !has_won && unscored.is_none())))
    };
    let place = |index| {
        let is_ahead = |&other: &usize| sides[other] == other && rank(other) < rank(index);
        1 + (0..seats.len()).filter(is_ahead).count() as u8
    };
    let places: Vec<u8> = (0..seats.len()).map(place).collect();

    let has_winner = winners.contains(&true);
    let firsts: Vec<usize> = (0..seats.len()).filter(|&index| places[index] == 1).collect();
    let mut remark = None;
    if let Some(index) = unscored.filter(|_| seats.iter().any(|seat| seat.points.is_some())) {
        let (cause, span) =
            (format!("in {name}, {} has no points", seats[index].name()), &seats[index].span);
        if !has_winner {
            let message = format!("{cause}, so the places are unknown");
            return Err(Diagnostic::error(message).at(span).hint(HINT));
        }
        let notice = Diagnostic::notice(format!("{cause}, so all who lost share second place"));
        remark = Some(notice.at(span).hint("add a `place` column"));
    } else if !has_winner && firsts.iter().any(|&index| sides[index] != sides[firsts[0]]) {
        let leaders = list(firsts.iter().map(|&index| seats[index].name()));
        let message = format!("in {name}, {leaders} share the top score, so the winner is unknown");
        return Err(Diagnostic::error(message).at(&seats[firsts[0]].span).hint(HINT));
    } else if mode == Mode::Teams
        && !game.has_column(Field::Team)
        && seats.iter().all(|seat| seat.team.is_none())
    {
        let message = format!("{name} is a team game, but nothing says who the teams were");
        let hint = "add a `team` column, or a `place` column in which teammates share a place";
        return Err(Diagnostic::error(message).at(&game.span).hint(hint));
    }
    Ok(Placing { places, mode, is_derived: true, remark, teams: Vec::new() })
}

/// Only for a free-for-all: members of a winning team may have few points.
fn check_positions(seats: &[Spanned<SeatFacts>]) -> Result<(), Diagnostic> {
    let is_beaten = |a: &SeatFacts, b: &SeatFacts| {
        a.stated_place() < b.stated_place() && a.points.zip(b.points).is_some_and(|(a, b)| a < b)
    };
    let mut placed = seats.iter().filter(|seat| seat.position.is_some());
    let Some(seat) = placed.find(|seat| seats.iter().any(|other| is_beaten(seat, other))) else {
        return Ok(());
    };
    let message =
        "the position column disagrees with the points: it may be the seat, not the place";
    Err(Diagnostic::error(message)
        .at(&seat.span)
        .hint("in the lines that `ti4site check --layout` prints, make it `place` or `seat`"))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::diagnostic::Source;

    /// Three teams of two, none of which is level with another.
    #[test]
    fn the_form_orders_teams_alike() {
        let (span, mut vectors) = (Source::new("", "").span(0..0), Vec::new());
        let pairs = [[14, 1], [10, 3], [10, 9], [9, 8], [7, 7]];
        for (goal, skipped) in [10, 14].into_iter().flat_map(|goal| (0..25).map(move |n| (goal, n)))
        {
            let kept = (0..5).filter(|at| ![skipped / 5, skipped % 5].contains(at));
            let points: Vec<u8> = kept.take(3).flat_map(|at| pairs[at]).collect();
            let mut game = StatedGame::new(span.clone());
            game.facts.goal = Some(span.holding(goal));
            for (index, &points) in points.iter().enumerate() {
                let team = Some((index / 2).to_string());
                let seat = SeatFacts { points: Some(points), team, ..SeatFacts::default() };
                game.seats.push(span.holding(seat));
            }
            let places = decide(&game, &Config::default()).unwrap().unwrap().places;
            let vector = json!({"goal": goal, "points": points, "places": places});
            vectors.extend((!vectors.contains(&vector)).then_some(vector));
        }
        crate::testing::assert_vectors("team-places", vectors);
    }
}
