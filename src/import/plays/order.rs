//! A play's places and seats.

use std::collections::HashSet;

use super::bg_stats::{Play, PlayerScore, is_set, text_of};
use crate::content::places;
use crate::diagnostic::Source;
use crate::import::game::ImportedPlayer;
use crate::model::config::Config;
use crate::model::fields::Field;
use crate::model::record::StatedGame;
use crate::model::stated::{Finish, Mode, SeatFacts};

/// Or why it has none.
pub fn placing(
    play: &Play,
    players: &[ImportedPlayer],
    config: &Config,
) -> Result<places::Placing, String> {
    let scores = &play.player_scores;
    let winners = scores.iter().filter(|score| is_set(&score.winner)).count();
    let has_teams = is_set(&play.uses_teams);
    let names: HashSet<&str> =
        players.iter().map(|player| config.player_name(&player.name)).collect();
    match (players.len(), winners) {
        (count @ (..2 | 9..), _) => {
            return Err(format!("a game has 2 to 8 players, and it has {count}"));
        }
        (count, _) if names.len() < count => return Err("it has two players of one name".into()),
        (_, 0) => return Err("it has no winner".into()),
        (count, _) if winners == count => return Err("everybody won it".into()),
        (_, 2..) if !has_teams => return Err("it has several winners, but no teams".into()),
        _ => {}
    }
    let span = Source::new("", "").span(0..0);
    let mut game = StatedGame::new(span.clone());
    game.columns.push(Field::Team);
    let winning = scores.iter().zip(players).filter(|(score, _)| is_set(&score.winner));
    let goal = winning.filter_map(|(_, player)| player.points).max();
    game.facts.goal = goal.map(|goal| span.holding(goal));
    // The app ranks by score, which the marked winner need not have the most of.
    let is_ranked = |score: &PlayerScore| {
        score
            .rank
            .is_some_and(|rank| (1..=8).contains(&rank) && (rank == 1) == is_set(&score.winner))
    };
    let has_ranks = !has_teams && scores.iter().all(is_ranked);
    for (score, player) in scores.iter().zip(players) {
        let place = if has_ranks { score.rank } else { is_set(&score.winner).then_some(1) };
        game.seats.push(span.holding(SeatFacts {
            place: place.map(Finish::Place),
            player: Some(player.name.clone()),
            points: player.points,
            team: text_of(&score.team).filter(|_| has_teams),
            ..SeatFacts::default()
        }));
    }
    let placing = places::decide(&game, config).ok().flatten();
    let is_sound = |placing: &places::Placing| {
        placing.places.iter().filter(|&&place| place == 1).count() == winners
            && (winners == 1 || placing.mode == Mode::Teams)
    };
    placing.filter(is_sound).ok_or("its winners are not one team".into())
}

/// Seats count from whoever started. Without every seat, only they are known.
pub fn turns(scores: &[PlayerScore]) -> Vec<Option<usize>> {
    let mut starters = scores.iter().filter(|score| is_set(&score.start_player));
    let (Some(first), None) = (starters.next(), starters.next()) else {
        return vec![None; scores.len()];
    };
    let is_seated =
        (1..=scores.len()).all(|seat| scores.iter().any(|score| score.seat_order == Some(seat)));
    let turn = |score: &PlayerScore| match is_seated {
        true => Some((score.seat_order? + scores.len() - first.seat_order?) % scores.len() + 1),
        false => is_set(&score.start_player).then_some(1),
    };
    scores.iter().map(turn).collect()
}
