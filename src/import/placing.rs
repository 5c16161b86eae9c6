//! Places, from a tracker that marks the winners.

use std::collections::HashSet;

use super::game::ImportedPlayer;
use super::left_out::Omission;
use crate::content::places;
use crate::diagnostic::{Diagnostic, Report, Source, Warning};
use crate::model::config::Config;
use crate::model::fields::Field;
use crate::model::record::StatedGame;
use crate::model::stated::{Finish, Mode, SeatFacts};

/// What the tracker says, for each player.
pub struct Marks {
    pub winners: Vec<bool>,
    pub ranks: Option<Vec<u8>>,
    /// None in a free-for-all. A team game need not say who was on which.
    pub teams: Option<Vec<Option<String>>>,
}

/// Gives each player their place and team. `play` names the game in messages.
pub fn place(
    players: &mut [ImportedPlayer],
    marks: Marks,
    play: &str,
    config: &Config,
    report: &mut Report,
) -> Result<Mode, Omission> {
    let winners = marks.winners.iter().filter(|&&has_won| has_won).count();
    let names: HashSet<&str> = players.iter().map(|one| config.player_name(&one.name)).collect();
    match (players.len(), winners) {
        (..2 | 9.., _) => return Err(Omission::PlayerCount),
        (count, _) if names.len() < count => return Err(Omission::SharedName),
        (_, 0) => return Err(Omission::NoWinner),
        (count, _) if winners == count => return Err(Omission::AllWon),
        (_, 2..) if marks.teams.is_none() => return Err(Omission::NoTeams),
        _ => {}
    }
    let mut teams = marks.teams.clone().unwrap_or_else(|| vec![None; players.len()]);
    let are_teams_unsaid = winners > 1 && teams.iter().all(Option::is_none);
    let are_losers_one_team = players.len() <= 2 * winners;
    if are_teams_unsaid {
        let team = |&has_won: &bool| (has_won || are_losers_one_team).then(|| has_won.to_string());
        teams = marks.winners.iter().map(team).collect();
    }
    let placing = places::decide(&stated(players, &marks, teams), config).ok().flatten();
    let is_sound = |placing: &places::Placing| {
        placing.places.iter().filter(|&&place| place == 1).count() == winners
            && (winners == 1 || placing.mode == Mode::Teams)
    };
    let placing = placing.filter(is_sound).ok_or(Omission::SplitWinners)?;
    for (index, player) in players.iter_mut().enumerate() {
        (player.place, player.team) = (placing.places[index], placing.teams[index]);
    }
    let mut warn = |what: &str, hint: &str| {
        let message = format!("in {play}, {what}");
        report.add(Diagnostic::warning(Warning::IncompletePlay, message).hint(hint));
    };
    if are_teams_unsaid && !are_losers_one_team {
        warn(
            "nothing says who the losing teams were, so each who lost is placed alone",
            "in the imported file, give teammates the same place, and take out any `team:` lines",
        );
    } else if placing.mode == Mode::FreeForAll && lacks_a_score(players) {
        warn(
            "a score is missing, so all who lost share second place",
            "if you know their places, write them into the imported file",
        );
    }
    Ok(placing.mode)
}

fn stated(players: &[ImportedPlayer], marks: &Marks, teams: Vec<Option<String>>) -> StatedGame {
    let span = Source::new("", "").span(0..0);
    let mut game = StatedGame::new(span.clone());
    game.columns.push(Field::Team);
    let winning = players.iter().zip(&marks.winners).filter(|&(_, &has_won)| has_won);
    let goal = winning.filter_map(|(player, _)| player.points).max();
    game.facts.goal = goal.map(|goal| span.holding(goal));
    for (index, (player, team)) in players.iter().zip(teams).enumerate() {
        let rank = marks.ranks.as_ref().map(|ranks| ranks[index]);
        game.seats.push(span.holding(SeatFacts {
            place: rank.or(marks.winners[index].then_some(1)).map(Finish::Place),
            player: Some(player.name.clone()),
            points: player.points,
            team,
            ..SeatFacts::default()
        }));
    }
    game
}

/// One that would have told the losers apart.
fn lacks_a_score(players: &[ImportedPlayer]) -> bool {
    let second = || players.iter().filter(|player| player.place == 2);
    second().any(|player| player.points.is_none())
        && second().filter_map(|player| player.points).collect::<HashSet<_>>().len() > 1
}
