//! Who won a game, by what its source says.

use crate::diagnostic::Diagnostic;
use crate::model::config::Config;
use crate::model::fields::Field;
use crate::model::record::StatedGame;
use crate::model::stated::SeatFacts;
use crate::model::values;
use crate::text::quote;

/// For each seat, whether it is in first place, is ticked, or is named by player, team or faction.
pub fn marked(game: &StatedGame, config: &Config) -> Result<Vec<bool>, Diagnostic> {
    let mut winners: Vec<bool> =
        game.seats.iter().map(|seat| seat.stated_place() == Some(1)).collect();
    for mention in &game.facts.winner {
        let (text, faction) = (&mention.text, config.factions.find(&mention.text));
        let is_named = |seat: &SeatFacts| {
            config.player_name(seat.name()) == config.player_name(text)
                || seat.team == Some(values::key(text))
                || (faction.is_some() && faction == seat.faction)
        };
        let tick = values::tick(text);
        if tick.is_none() && !game.seats.iter().any(|seat| is_named(seat)) {
            let message = format!("the winner {} did not play in {}", quote(text), game.name());
            return Err(Diagnostic::error(message)
                .at(&mention.span)
                .hint("write `yes` in the winner's row, or the name as the player column has it")
                .or("if this column holds no winner, `ignore` it under `columns:` in content/site.yaml"));
        }
        for (seat, has_won) in game.seats.iter().zip(&mut winners) {
            *has_won |= tick.map_or(is_named(seat), |tick| tick && seat.player == mention.beside);
        }
    }
    Ok(winners)
}

pub fn goal(game: &StatedGame, config: &Config) -> u8 {
    game.facts.goal.as_deref().copied().unwrap_or(config.default_goal)
}

pub fn reaches_goal(game: &StatedGame, config: &Config) -> bool {
    game.seats.iter().any(|seat| seat.points >= Some(goal(game, config)))
}

/// Whether the leader on points has won a game in which nobody is marked.
pub fn is_won_on_points(game: &StatedGame, config: &Config) -> bool {
    let could_say_so = [Field::Place, Field::Position, Field::Winner].map(|f| game.has_column(f));
    let may_be_running = game.has_column(Field::StartDate)
        && game.has_column(Field::Date)
        && game.facts.date.is_none();
    if game.facts.status.is_none() && (could_say_so.contains(&true) || may_be_running) {
        return reaches_goal(game, config);
    }
    game.seats.iter().any(|seat| seat.points > Some(0))
}
