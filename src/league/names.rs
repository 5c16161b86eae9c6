//! Mistakes in players' names: two spellings of one, and aliases that match nobody.

use std::collections::{BTreeSet, HashMap};

use crate::content::yaml::scalar;
use crate::diagnostic::{Diagnostic, Report, Spanned, Warning};
use crate::draft::Draft;
use crate::model::config::{Alias, Config};
use crate::model::game::{Game, Player};
use crate::model::record::GameRecord;
use crate::text::{closest, fold, quote};

/// A misspelling that has been typed more often than this is probably somebody's name.
const MOST_GAMES_OF_A_TYPO: usize = 2;
/// Each is compared with every player.
const MOST_ALIASES_REPORTED: usize = 200;

/// Each with the name that it stands for.
pub fn unused_aliases<'a, 'c>(
    games: impl Iterator<Item = &'a GameRecord>,
    drafts: &[Draft],
    config: &'c Config,
) -> Vec<(&'c Spanned<String>, &'c str)> {
    let mut unused = HashMap::new();
    for (alias, target) in &config.aliases {
        if let Alias::Player(name) = target
            && !drafts.iter().any(|draft| draft.span.source.text.contains(alias.as_str()))
        {
            unused.insert(alias.as_str(), (alias, name.as_str()));
        }
    }
    for game in games {
        if unused.is_empty() {
            break;
        }
        let mentions =
            game.facts.winner.iter().chain(&game.facts.speaker).map(|mention| &mention.text);
        let planned = game.facts.players.iter().flat_map(|line| line.iter());
        for name in game.results.iter().map(|result| &result.player).chain(mentions).chain(planned)
        {
            unused.remove(name.as_str());
        }
    }
    let mut unused: Vec<_> = unused.into_values().collect();
    unused.sort_by_key(|(alias, _)| alias.span.range().start);
    unused
}

pub fn report_unused(
    aliases: &[(&Spanned<String>, &str)],
    players: &[Player],
    config: &Config,
    report: &mut Report,
) {
    // Its games may be among those with errors.
    if players.is_empty() || report.errors() > 0 {
        return;
    }
    for &(alias, name) in aliases.iter().take(MOST_ALIASES_REPORTED) {
        let undeclared =
            players.iter().filter(|player| !config.player_names.contains_key(&player.name));
        let message = format!("the alias {} matches nobody", quote(alias));
        let problem = match closest(alias, undeclared.map(|player| (&player.name, &player.name))) {
            Some(other) => Diagnostic::warning(Warning::UnusedAlias, message)
                .hint(format!("did you mean {}? Case and accents matter", quote(other))),
            None if players.iter().all(|player| player.name != name) => Diagnostic::warning(
                Warning::UnusedAlias,
                format!("{message}, and nor does {}", quote(name)),
            )
            .hint("spell it as the games do"),
            None => Diagnostic::notice(message)
                .hint("spell it as the games do, or keep it so that old links to it work"),
        };
        report.add(problem.at(&alias.span));
    }
}

/// `players: Ada Bruno Cleo` would be one player.
pub fn run_together(
    line: &Spanned<Vec<String>>,
    is_known: impl Fn(&str) -> bool,
) -> Option<Diagnostic> {
    let is_several =
        |name: &&String| name.contains(' ') && !is_known(name) && name.split(' ').all(&is_known);
    let message = format!("{} counts as one new player", quote(line.iter().find(is_several)?));
    Some(
        Diagnostic::warning(Warning::SimilarNames, message)
            .at(&line.span)
            .hint("put commas between the names"),
    )
}

pub fn report_unknown_marked(players: &[Player], config: &Config, report: &mut Report) {
    let is_known = |name: &str| players.iter().any(|player| player.name == name);
    // Their games may be among those with errors.
    if report.errors() > 0 {
        return;
    }
    let retired = config.retired_players.iter().map(|name| (name, "retired"));
    let marked = retired.chain(config.guests.iter().map(|name| (name, "a guest")));
    for (name, mark) in marked.filter(|(name, _)| !is_known(name)).take(MOST_ALIASES_REPORTED) {
        let hint = match closest(name, players.iter().map(|player| (&player.name, &player.name))) {
            Some(other) => format!("did you mean {}? Case and accents matter", quote(other)),
            None => "spell it as the games do".into(),
        };
        let message = format!("{} is {mark}, but is in no game", quote(name));
        report.add(Diagnostic::warning(Warning::UnknownPlayer, message).at(&name.span).hint(hint));
    }
}

pub fn report_similar(
    players: &[Player],
    all_games: &[Game],
    config: &Config,
    report: &mut Report,
) {
    let mut games = vec![Vec::new(); players.len()];
    for (index, game) in all_games.iter().enumerate() {
        game.seats.iter().for_each(|seat| games[seat.player.0].push(index));
    }
    let names: Vec<&str> = players.iter().map(|player| player.name.as_str()).collect();
    for (a, b) in similar_pairs(&names) {
        let (usual, rare) = if games[a].len() >= games[b].len() { (a, b) } else { (b, a) };
        let (usual_name, rare_name) = (names[usual], names[rare]);
        let have_met = || games[rare].iter().any(|game| games[usual].binary_search(game).is_ok());
        let is_declared = |name| config.player_names.contains_key(name);
        // Either may be the rare one, as games are added.
        let is_accepted = report.accepts(Warning::SimilarNames, &players[usual].span);
        if is_accepted || (is_declared(usual_name) && is_declared(rare_name)) {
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
        report.add(Diagnostic::warning(Warning::SimilarNames, message).at(&players[rare].span.narrow_to(rare_name)).hint(format!(
            "fix the spelling, or add `{name}: {{aliases: [{alias}]}}` under `players:` in content/site.yaml; \
             if they are two people, list both there"
        )));
    }
}

/// Names one typo apart. They are found through what is left after dropping a letter, which avoids
/// comparing every name with every other.
pub fn similar_pairs(names: &[&str]) -> BTreeSet<(usize, usize)> {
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
        let may_be_typo = !has_initial && !name.contains(char::is_numeric);
        let letters = name.char_indices().filter(|_| may_be_typo && name.chars().count() >= 4);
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
