//! Who played on whose team: from `team:` lines, from partners, or from a team for each player.

use super::who;
use crate::diagnostic::{Diagnostic, Spanned};
use crate::model::config::Config;
use crate::model::record::StatedGame;
use crate::model::stated::{Mode, SeatFacts};
use crate::text::{clean, list, quote};

const HINT: &str = "give each team a line, like `team: Ada, Bruno`";

/// For each seat, the index of the first seat on its team. A team of everybody is none.
pub fn sides(seats: &[Spanned<SeatFacts>]) -> Vec<usize> {
    let are_all_one = seats.iter().all(|seat| seat.team == seats[0].team);
    let side = |(index, seat): (usize, &Spanned<SeatFacts>)| {
        let first = || seats.iter().position(|other| other.team == seat.team);
        seat.team.as_ref().filter(|_| !are_all_one).and_then(|_| first()).unwrap_or(index)
    };
    seats.iter().enumerate().map(side).collect()
}

/// Gives each seat its `team`, where the game has lists of names in place of that.
pub fn assign(game: &mut StatedGame, config: &Config) -> Result<(), Diagnostic> {
    let teams = match game.facts.teams.is_empty() {
        _ if game.is_incomplete || game.seats.iter().any(|seat| seat.team.is_some()) => Vec::new(),
        true => from_partners(game, config)?,
        false => from_lines(game, config)?,
    };
    for (seat, team) in game.seats.iter_mut().zip(teams) {
        seat.value.team = Some(team.to_string());
    }
    Ok(())
}

fn from_partners(game: &StatedGame, config: &Config) -> Result<Vec<usize>, Diagnostic> {
    if game.seats.iter().all(|seat| seat.partner.is_none()) {
        return Ok(Vec::new());
    }
    let mut teams: Vec<usize> = (0..game.seats.len()).collect();
    for (index, seat) in game.seats.iter().enumerate() {
        let Some(partner) = &seat.partner else { continue };
        let partners = members(game, partner, config).map_err(|fault| fault.at(&seat.span))?;
        for (other, _) in partners {
            let (joining, own) = (teams[other], teams[index]);
            teams.iter_mut().filter(|team| **team == joining).for_each(|team| *team = own);
        }
    }
    if teams.iter().all(|&team| team == teams[0]) {
        let problem = Diagnostic::error("these partners put everybody on one team").at(&game.span);
        return Err(problem.hint("let each player name only their own teammates"));
    }
    Ok(teams)
}

fn from_lines(game: &StatedGame, config: &Config) -> Result<Vec<usize>, Diagnostic> {
    let first_line = &game.facts.teams[0].span;
    let refuse = |message: String, hint| Err(Diagnostic::error(message).at(first_line).hint(hint));
    if game.facts.mode.as_deref() == Some(&Mode::FreeForAll) {
        return refuse("a free-for-all has no teams".into(), "make the game's mode `teams`");
    }
    let mut teams = vec![None; game.seats.len()];
    for line in &game.facts.teams {
        let members = members(game, line, config).map_err(|problem| problem.at(&line.span))?;
        for team in divided(&members) {
            for &(seat, _) in team {
                let (own, first) = (&game.seats[seat], &game.seats[team[0].0]);
                let (name, other) = (quote(own.name()), quote(first.name()));
                let problem = if teams[seat].replace(team[0].0).is_some() {
                    Diagnostic::error(format!("{name} is on two teams")).hint(HINT)
                } else if own.finish() != first.finish() {
                    Diagnostic::error(format!("{name} and {other} have different places"))
                        .hint(format!("teammates share a place; {HINT}"))
                } else {
                    continue;
                };
                return Err(problem.at(&line.span));
            }
        }
    }
    let alone = game.seats.iter().zip(&teams).filter(|(_, team)| team.is_none());
    match list(alone.map(|(seat, _)| quote(seat.name()))) {
        alone if alone.is_empty() => Ok(teams.into_iter().flatten().collect()),
        alone => refuse(format!("the teams leave out {alone}"), HINT),
    }
}

/// What follows a name in a list.
#[derive(Clone, Copy, PartialEq)]
enum Joint {
    And,
    Comma,
    Against,
}

fn members(
    game: &StatedGame,
    text: &str,
    config: &Config,
) -> Result<Vec<(usize, Joint)>, Diagnostic> {
    const WORDS: [(&str, Joint); 8] = [
        ("& ", Joint::And),
        ("+ ", Joint::And),
        ("and ", Joint::And),
        ("vs ", Joint::Against),
        ("vs. ", Joint::Against),
        ("versus ", Joint::Against),
        ("against ", Joint::Against),
        ("/ ", Joint::Against),
    ];
    let (text, mut members) = (clean(text), Vec::new());
    let mut rest = text.trim_matches(['[', ']']);
    while !rest.is_empty() {
        let (seat, after) = who::split_name(game, rest, config)?;
        let gap = rest[..rest.len() - after.len()].trim_end().chars().last();
        let plain = if gap == Some(';') { Joint::Against } else { Joint::Comma };
        let worded = WORDS.iter().find_map(|&(word, joint)| {
            after
                .split_at_checked(word.len())
                .filter(|(start, _)| start.eq_ignore_ascii_case(word))
                .map(|(_, rest)| (rest, joint))
        });
        let (after, joint) = worded.unwrap_or((after, plain));
        members.push((seat, joint));
        rest = after;
    }
    Ok(members)
}

/// `Ada, Bruno vs Cleo, Dario` is two teams, and so is `Ada & Bruno, Cleo & Dario`.
fn divided(members: &[(usize, Joint)]) -> Vec<&[(usize, Joint)]> {
    let parted_by = |joint| members.split_inclusive(move |member| member.1 == joint);
    let has_pairs = parted_by(Joint::Against).count() == 1
        && parted_by(Joint::Comma).all(|team| team.len() > 1);
    parted_by(if has_pairs { Joint::Comma } else { Joint::Against }).collect()
}
