//! Warnings about what is allowed but is probably a typing mistake.

use std::collections::{BTreeSet, HashMap};

use jiff::civil::Date;

use super::League;
use crate::content::yaml::scalar;
use crate::diagnostic::{Diagnostic, Report};
use crate::model::config::Config;
use crate::model::game::Game;
use crate::model::stated::Mode;
use crate::text::{fold, quote};

/// A misspelling that has been typed more often than this is probably somebody's name.
const MOST_GAMES_OF_A_TYPO: usize = 2;

pub fn report(league: &League, config: &Config, today: Date, report: &mut Report) {
    for game in &league.games {
        report_game(game, config, today, report);
    }
    report_similar_names(league, config, report);
}

fn report_game(game: &Game, config: &Config, today: Date, report: &mut Report) {
    let mut warn = |message: String, hint: &str| {
        report.add(Diagnostic::warning(message).at(&game.span).hint(hint))
    };
    // The machine that builds may be a day behind the table.
    if let Some(date) =
        game.day().filter(|&date| today.tomorrow().is_ok_and(|tomorrow| date > tomorrow))
    {
        warn(format!("the date {date} is in the future"), "check the year");
    }
    if let (Mode::FreeForAll, Some(points)) =
        (game.mode, game.seats[0].points.filter(|&p| p < game.goal))
    {
        let message = format!("the winner has {points} points, below the goal of {}", game.goal);
        warn(message, "check the points and the goal; it is right if the game ended early");
    }
    for (index, seat) in game.seats.iter().enumerate() {
        let earlier =
            game.seats[..index].iter().filter(|other| other.faction == seat.faction).count();
        if let Some(id) =
            seat.faction.filter(|&id| earlier == 1 && !config.factions.all[id].is_custom())
        {
            warn(
                format!("{} is in this game twice", config.factions.name(id)),
                "check the factions",
            );
        }
    }
}

fn report_similar_names(league: &League, config: &Config, report: &mut Report) {
    let mut games = vec![Vec::new(); league.players.len()];
    for (index, game) in league.games.iter().enumerate() {
        game.seats.iter().for_each(|seat| games[seat.player.0].push(index));
    }
    let names: Vec<&str> = league.players.iter().map(|player| player.name.as_str()).collect();
    for (a, b) in similar_pairs(&names) {
        let (usual, rare) = if games[a].len() >= games[b].len() { (a, b) } else { (b, a) };
        let (usual_name, rare_name) = (names[usual], names[rare]);
        let have_met = || games[rare].iter().any(|game| games[usual].binary_search(game).is_ok());
        let is_declared = |name| config.player_names.contains_key(name);
        if is_declared(usual_name) && is_declared(rare_name) {
            continue;
        }
        let difference = if usual_name.to_lowercase() == rare_name.to_lowercase() {
            "differ only by case"
        } else if have_met() {
            continue;
        } else if fold(usual_name) == fold(rare_name) {
            "differ only by accents or punctuation"
        } else if games[rare].len() <= MOST_GAMES_OF_A_TYPO {
            "are nearly the same"
        } else {
            continue;
        };
        let message = format!(
            "{} and {} {difference}, and count as two players",
            quote(rare_name),
            quote(usual_name)
        );
        let (alias, name) = (scalar(rare_name), scalar(usual_name));
        report.add(Diagnostic::warning(message).at(&league.players[rare].span.narrow_to(rare_name)).hint(format!(
            "fix the spelling, or add `{name}: {{aliases: [{alias}]}}` under `players:` in content/site.yaml; \
             if they are two people, list both there"
        )));
    }
}

/// Names one slip apart. They are found through what is left after dropping a letter, which avoids
/// comparing every name with every other.
fn similar_pairs(names: &[&str]) -> BTreeSet<(usize, usize)> {
    const COMPARED_PER_KEY: usize = 3;
    let folded: Vec<String> = names.iter().map(|name| fold(name)).collect();
    let mut by_key: HashMap<String, Vec<usize>> = HashMap::new();
    // Points typed twice leave a number at the end of a name.
    let ids: HashMap<&str, usize> = names.iter().copied().zip(0..).collect();
    let without_number = |name: &str| {
        let (start, last) = name.rsplit_once(' ')?;
        last.parse::<u8>().ok().and(ids.get(start).copied())
    };
    let mut pairs: BTreeSet<_> =
        (0..names.len()).filter_map(|id| Some((without_number(names[id])?, id))).collect();
    for (id, name) in folded.iter().enumerate().filter(|(_, name)| !name.is_empty()) {
        // `Ada S` and `Ada B`, or `Player 1` and `Player 2`, differ on purpose.
        let has_initial =
            names[id].split(' ').any(|word| word.trim_end_matches('.').chars().count() == 1);
        let may_slip = !has_initial && !name.contains(char::is_numeric);
        let letters = name.char_indices().filter(|_| may_slip && name.chars().count() >= 4);
        let shortened = letters.map(|(at, c)| [&name[..at], &name[at + c.len_utf8()..]].concat());
        for key in shortened.chain([name.clone()]) {
            let others = by_key.entry(key).or_default();
            let is_close = |other: &&usize| {
                **other != id && strsim::damerau_levenshtein(&folded[**other], name) <= 1
            };
            pairs.extend(
                others.iter().take(COMPARED_PER_KEY).filter(is_close).map(|&other| (other, id)),
            );
            others.push(id);
        }
    }
    pairs
}
