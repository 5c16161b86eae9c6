//! Who won a game, by what its source says.

use std::cmp::Ordering;

use crate::diagnostic::{Diagnostic, Span, Spanned};
use crate::model::config::Config;
use crate::model::fields::Field;
use crate::model::record::StatedGame;
use crate::model::stated::{Mention, Mode, SeatFacts};
use crate::model::values;
use crate::text::quote;

/// For each seat, whether it is in first place, is ticked, or is named by player, team or faction.
pub fn marked(game: &StatedGame, config: &Config) -> Result<Vec<bool>, Diagnostic> {
    let mut winners: Vec<bool> =
        game.seats.iter().map(|seat| seat.stated_place() == Some(1)).collect();
    for mention in &game.facts.winner {
        let chosen: Vec<bool> = match tick(mention, game, config)? {
            Some(tick) => {
                game.seats.iter().map(|seat| tick && seat.player == mention.beside).collect()
            }
            None => named(mention, game, config)?,
        };
        winners.iter_mut().zip(chosen).for_each(|(has_won, is_chosen)| *has_won |= is_chosen);
    }
    Ok(winners)
}

fn is_player(seat: &SeatFacts, name: &str, config: &Config) -> bool {
    config.player_name(seat.name()) == config.player_name(name)
}

/// What a cell says of its own row, unless it is a name: somebody may be called Won.
fn tick(
    mention: &Spanned<Mention>,
    game: &StatedGame,
    config: &Config,
) -> Result<Option<bool>, Diagnostic> {
    let tick = values::tick(&mention.text).or(values::is_unknown(&mention.text).then_some(false));
    let seat = |name: &str| game.seats.iter().find(|seat| is_player(seat, name, config));
    let (Some(_), Some(namesake)) = (tick, seat(&mention.text)) else { return Ok(tick) };
    let others = || game.facts.winner.iter().filter(|other| other.text != mention.text);
    if others().any(|other| values::tick(&other.text).is_some()) {
        return Ok(tick);
    }
    let is_on_every_row = game.facts.winner.len() == game.seats.len();
    let own = mention.beside.as_deref().and_then(seat).filter(|own| own.player != namesake.player);
    let merit = |seat: &SeatFacts| (seat.stated_place() == Some(1), seat.points);
    match own
        .filter(|_| tick == Some(true) && !is_on_every_row)
        .map(|own| merit(own).cmp(&merit(namesake)))
    {
        None | Some(Ordering::Less) => Ok(None),
        Some(Ordering::Greater) => Ok(tick),
        Some(Ordering::Equal) => {
            let message = format!(
                "{} could mark this row as the winner's, or name that player",
                quote(&mention.text)
            );
            Err(Diagnostic::error(message)
                .at(&mention.span)
                .hint("write `yes` in the winner's row"))
        }
    }
}

/// By player, team or faction. A team's members may be listed.
fn named(
    mention: &Spanned<Mention>,
    game: &StatedGame,
    config: &Config,
) -> Result<Vec<bool>, Diagnostic> {
    let seats = |name: &str| -> Vec<bool> {
        let faction = config.factions.find(name);
        // Somebody may be called Sol.
        let is_a_player = game.seats.iter().any(|seat| is_player(seat, name, config));
        let is_it = |seat: &Spanned<SeatFacts>| match is_a_player {
            true => is_player(seat, name, config),
            false => {
                seat.team == Some(values::key(name))
                    || (faction.is_some() && faction == seat.faction)
            }
        };
        game.seats.iter().map(is_it).collect()
    };
    let whole = seats(&mention.text);
    if whole.contains(&true) {
        return Ok(whole);
    }
    let listed = mention.text.replace(" and ", ",");
    let members: Vec<_> =
        listed.split([',', '&', '+', '/']).map(|name| seats(name.trim())).collect();
    if members.iter().all(|member| member.contains(&true)) {
        return Ok((0..whole.len())
            .map(|index| members.iter().any(|member| member[index]))
            .collect());
    }
    let message = format!("the winner {} did not play in {}", quote(&mention.text), game.name());
    Err(Diagnostic::error(message)
        .at(&mention.span)
        .hint("write `yes` in the winner's row, or the name as the player column has it"))
}

/// Where a second game may start, in rows that were read as one.
pub fn second_game<'a>(game: &'a StatedGame, mode: Mode, config: &Config) -> Option<&'a Span> {
    if mode == Mode::Teams {
        let starts_again = |above: &SeatFacts, seat: &SeatFacts| {
            seat.stated_place() == Some(1) && above.stated_place() > Some(1)
        };
        let parts: Vec<_> = game.seats.chunk_by(|above, seat| !starts_again(above, seat)).collect();
        // A team game may list its players round the table, and then each part has one of each place.
        let least = if game.facts.mode.is_some() { 4 } else { 2 };
        let is_game =
            |part: &&[Spanned<SeatFacts>]| part.len() >= least && part[0].stated_place() == Some(1);
        let has_teams = game.seats.iter().any(|seat| seat.team.is_some());
        return parts
            .get(1)
            .filter(|_| !has_teams && parts.iter().all(is_game))
            .map(|part| &part[0].span);
    }
    let goal = goal(game, config);
    let is_marked =
        !game.facts.winner.is_empty() || game.seats.iter().any(|seat| seat.finish().is_some());
    let may_be_longer =
        game.facts.goal.is_none() && game.seats.iter().any(|seat| seat.points > Some(goal + 1));
    let second = game.seats.iter().filter(|seat| seat.points >= Some(goal)).nth(1);
    second.filter(|_| !is_marked && !may_be_longer && game.seats.len() >= 4).map(|seat| &seat.span)
}

pub fn goal(game: &StatedGame, config: &Config) -> u8 {
    game.facts.goal.as_deref().copied().unwrap_or(config.default_goal)
}

pub fn reaches_goal(game: &StatedGame, config: &Config) -> bool {
    game.seats.iter().any(|seat| seat.points >= Some(goal(game, config)))
}

/// It has a start date, and an end date that is left empty.
pub fn may_be_running(game: &StatedGame) -> bool {
    game.has_column(Field::StartDate) && game.has_column(Field::Date) && game.facts.date.is_none()
}

/// Whether the leader on points has won a game in which nobody is marked.
pub fn is_won_on_points(game: &StatedGame, config: &Config) -> bool {
    let could_say_so = [Field::Place, Field::Position, Field::Winner].map(|f| game.has_column(f));
    if game.facts.status.is_none() && (could_say_so.contains(&true) || may_be_running(game)) {
        return reaches_goal(game, config);
    }
    game.seats.iter().any(|seat| seat.points > Some(0))
}
