//! Places from whatever a table has: a place column, a winner column, teams, or only points.

use std::cmp::Reverse;

use super::Column;
use super::layout::{Cell, TableRow};
use crate::diagnostic::Diagnostic;
use crate::model::config::Config;
use crate::model::game::Mode;
use crate::model::record::{GameRecord, ResultRecord};
use crate::model::values;
use crate::text::{clean, fold, list, quote};

pub struct Entry<'t> {
    pub row: TableRow<'t>,
    pub stated_place: Option<u8>,
    pub result: ResultRecord,
}

pub struct Context<'a, 't> {
    pub config: &'a Config,
    /// How messages call the game.
    pub name: &'a str,
    /// The filled cells of the winner column.
    pub winners: Vec<Cell<'t>>,
    pub mode: Option<Mode>,
    /// Points alone make a winner only if they reach the goal.
    pub needs_goal: bool,
}

pub enum Outcome {
    /// With anything that the user should know about how.
    Placed(Option<Diagnostic>),
    Unfinished,
}

/// A place, or none for a plain "lost".
pub fn stated(text: &str) -> Result<Option<u8>, Diagnostic> {
    match tick(text) {
        Some(has_won) if !text.eq_ignore_ascii_case("x") => Ok(has_won.then_some(1)),
        _ => values::place(text).map(Some),
    }
}

/// Whether a cell says that its row won, if it says either.
pub fn tick(text: &str) -> Option<bool> {
    match fold(text).as_str() {
        "w" | "win" | "won" | "winner" | "victory" => Some(true),
        "l" | "loss" | "lose" | "lost" | "loser" | "eliminated" | "dnf" => Some(false),
        _ => values::yes_or_no(text),
    }
}

/// An "Alliance" column may only say whether the variant was played.
pub fn team(row: TableRow) -> Option<String> {
    let names_a_team = |text: &str| {
        !values::is_unknown(text) && (text.len() == 1 || values::yes_or_no(text).is_none())
    };
    row.get(Column::Team).filter(|cell| names_a_team(cell.text)).map(Cell::key)
}

/// Sets each result's place, and the game's mode.
pub fn decide(
    game: &mut GameRecord,
    entries: &mut [Entry],
    context: &Context,
) -> Result<Outcome, Diagnostic> {
    if entries.len() > 8 {
        return Err(Diagnostic::error(format!("{} has {} rows", context.name, entries.len()))
            .at(&game.span)
            .hint("a game has 2 to 8 players: give each game its own id"));
    }
    let sides = sides(entries);
    let winners = winners(entries, context)?;
    let has_teams = sides.iter().enumerate().any(|(index, &side)| index != side);
    game.mode = context.mode.unwrap_or(if has_teams { Mode::Teams } else { Mode::FreeForAll });

    if entries.iter().all(|entry| entry.stated_place.is_none_or(|place| place == 1)) {
        return from_points(game, entries, &sides, &winners, context);
    }
    check_position_column(entries, has_teams || game.mode == Mode::Teams)?;
    // Those marked only as losers, such as the eliminated, share the place after all the others.
    let last = entries.iter().filter(|entry| entry.stated_place.is_some()).count() as u8 + 1;
    for (entry, has_won) in entries.iter_mut().zip(&winners) {
        let has_lost =
            entry.row.get(Column::Place).is_some_and(|cell| tick(cell.text) == Some(false));
        game.has_derived_places |= has_lost;
        let problem = match entry.stated_place.or(has_won.then_some(1)).or(has_lost.then_some(last))
        {
            Some(place) if place == 1 || !has_won => {
                entry.result.place = place;
                continue;
            }
            Some(_) => "is the winner, but is not in first place",
            None => "has no place, though others have",
        };
        let message = format!("in {}, {} {problem}", context.name, entry.result.player);
        return Err(Diagnostic::error(message).at(&entry.result.span).hint("correct the place"));
    }
    let sharing = |place| entries.iter().filter(|entry| entry.result.place == place).count();
    let all_share = entries.iter().all(|entry| sharing(entry.result.place) > 1);
    if context.mode.is_none() && all_share {
        game.mode = Mode::Teams;
    }
    Ok(Outcome::Placed(None))
}

/// For each entry, the index of the first entry on its team.
fn sides(entries: &[Entry]) -> Vec<usize> {
    let team = |entry: &Entry| team(entry.row);
    let first_of =
        |name: String| entries.iter().position(|other| team(other).as_ref() == Some(&name));
    (0..entries.len())
        .map(|index| team(&entries[index]).and_then(first_of).unwrap_or(index))
        .collect()
}

/// The winner column may tick a row, or name a player, team or faction.
fn winners(entries: &[Entry], context: &Context) -> Result<Vec<bool>, Diagnostic> {
    let mut winners: Vec<bool> =
        entries.iter().map(|entry| entry.stated_place == Some(1)).collect();
    for cell in &context.winners {
        let (name, faction) = (clean(cell.text), context.config.factions.find(cell.text));
        let is_named = |entry: &Entry| {
            context.config.player_name(&entry.result.player) == context.config.player_name(&name)
                || team(entry.row) == Some(cell.key())
                || (faction.is_some() && faction == entry.result.faction)
        };
        let tick = tick(cell.text);
        if tick.is_none() && !entries.iter().any(is_named) {
            let message =
                format!("the winner {} did not play in {}", quote(cell.text), context.name);
            let hint = "write `yes` in the winner's row, or the name as the player column has it";
            return Err(cell.blame(Diagnostic::error(message).hint(hint)));
        }
        for (entry, has_won) in entries.iter().zip(&mut winners) {
            *has_won |= tick.map_or(is_named(entry), |tick| tick && entry.row == cell.row);
        }
    }
    Ok(winners)
}

fn from_points(
    game: &mut GameRecord,
    entries: &mut [Entry],
    sides: &[usize],
    winners: &[bool],
    context: &Context,
) -> Result<Outcome, Diagnostic> {
    let best = entries.iter().filter_map(|entry| entry.result.points).max();
    let has_winner = winners.contains(&true);
    if !has_winner && best.is_none_or(|best| best == 0 || (context.needs_goal && best < game.goal))
    {
        return Ok(Outcome::Unfinished);
    }
    let scores: Vec<(bool, Option<u32>)> = (sides.iter())
        .map(|side| {
            let members = (0..entries.len()).filter(|&index| sides[index] == *side);
            let points = members.clone().map(|index| entries[index].result.points.map(u32::from));
            (members.clone().any(|index| winners[index]), points.sum())
        })
        .collect();
    let unscored = scores.iter().position(|&(has_won, points)| !has_won && points.is_none());
    let rank = |&(has_won, points): &(bool, Option<u32>)| {
        Reverse((has_won, points.filter(|_| !has_won && unscored.is_none())))
    };
    for (index, entry) in entries.iter_mut().enumerate() {
        let is_ahead =
            |other: &usize| sides[*other] == *other && rank(&scores[*other]) < rank(&scores[index]);
        entry.result.place = 1 + (0..scores.len()).filter(is_ahead).count() as u8;
    }
    game.has_derived_places = true;

    let firsts: Vec<usize> = (0..entries.len()).filter(|&i| entries[i].result.place == 1).collect();
    let name = context.name;
    let hint = "add a `place` column, or a `winner` column";
    if let Some(index) = unscored.filter(|_| best.is_some()) {
        let result = &entries[index].result;
        let cause = format!("in {name}, {} has no points", result.player);
        if !has_winner {
            let message = format!("{cause}, so the places are unknown");
            return Err(Diagnostic::error(message).at(&result.span).hint(hint));
        }
        let remark = Diagnostic::notice(format!("{cause}, so all who lost share second place"));
        return Ok(Outcome::Placed(Some(remark.at(&result.span).hint("add a `place` column"))));
    }
    if !has_winner && firsts.iter().any(|&index| sides[index] != sides[firsts[0]]) {
        let leaders = list(firsts.iter().map(|&index| &entries[index].result.player));
        let message = format!("in {name}, {leaders} share the top score, so the winner is unknown");
        return Err(Diagnostic::error(message).at(&entries[firsts[0]].result.span).hint(hint));
    }
    if context.mode == Some(Mode::Teams) && !entries[0].row.table.has(Column::Team) {
        let message = format!("{name} is a team game, but nothing says who the teams were");
        let hint = "add a `team` column, or a `place` column in which teammates share a place";
        return Err(Diagnostic::error(message).at(&game.span).hint(hint));
    }
    Ok(Outcome::Placed(None))
}

/// Members of a winning team may have few points, so teams show nothing.
fn check_position_column(entries: &[Entry], has_teams: bool) -> Result<(), Diagnostic> {
    let is_beaten = |a: &Entry, b: &Entry| {
        a.stated_place < b.stated_place
            && a.result.points.zip(b.result.points).is_some_and(|(a, b)| a < b)
    };
    let doubted = entries.iter().filter(|entry| !has_teams && !entry.row.table.has(Column::Place));
    match doubted.into_iter().find(|entry| entries.iter().any(|other| is_beaten(entry, other))) {
        None => Ok(()),
        Some(entry) => Err(Diagnostic::error(
            "the position column disagrees with the points: it may be the seat, not the place",
        )
        .at(&entry.result.span)
        .hint("in content/site.yaml, add `columns: {place: Position}` or `columns: {ignore: Position}`")),
    }
}
