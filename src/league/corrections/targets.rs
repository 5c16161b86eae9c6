//! Which game each correction means.

use std::collections::HashMap;

use super::withdraws;
use crate::diagnostic::{Diagnostic, Report, Spanned};
use crate::league::addresses::{Addressed, rematch_code};
use crate::limits;
use crate::text::{list, quote};

const MOST_SUGGESTED: usize = 4;

/// For each of `games` that is corrected, its correction. Both are indexes.
pub fn successors(games: &[&Addressed], report: &mut Report) -> HashMap<usize, usize> {
    // The game that a correction means may be among those with errors.
    let are_all_read = report.errors() == 0;
    let (finder, mut successors) = (Finder::new(games), HashMap::new());
    for (index, (_, record)) in games.iter().enumerate() {
        let Some(named) = &record.facts.replaces else {
            let line = record.facts.withdrawn.as_ref().filter(|_| withdraws(record));
            report.extend(line.map(|line| {
                Diagnostic::error("this withdraws no game, since it has no `replaces:` line")
                    .at(&line.span)
                    .hint("add one with that game's address; or, to be rid of this game, delete it")
            }));
            continue;
        };
        match finder.candidates(named, index)[..] {
            [target] => {
                let earlier = *successors.entry(target).or_insert(index);
                report.extend((earlier != index).then(|| twice(named, games[earlier])));
            }
            _ if !are_all_read => {}
            [] if report.errors() > limits::SUGGESTIONS => {
                report.add(missing(named, games[index], &[]))
            }
            [] => report.add(missing(named, games[index], games)),
            ref several => report.add(ambiguous(named, several.iter().map(|&other| games[other]))),
        }
    }
    successors
}

struct Finder<'a> {
    games: &'a [&'a Addressed],
    by_slug: HashMap<&'a str, usize>,
    /// The slugs that each would have if a rematch were added, or taken away.
    by_other_slug: HashMap<String, Vec<usize>>,
}

impl<'a> Finder<'a> {
    fn new(games: &'a [&'a Addressed]) -> Self {
        let mut by_other_slug: HashMap<String, Vec<usize>> = HashMap::new();
        for (index, (address, record)) in games.iter().enumerate() {
            let longer = || address.slug.clone() + &rematch_code(record);
            let other = address.shared_slug.clone().unwrap_or_else(longer);
            by_other_slug.entry(other).or_default().push(index);
        }
        let by_slug = games.iter().map(|(address, _)| &*address.slug).zip(0..).collect();
        Self { games, by_slug, by_other_slug }
    }

    fn candidates(&self, named: &str, correction: usize) -> Vec<usize> {
        let own = self.by_slug.get(named).map(std::slice::from_ref);
        let found = own.or(self.by_other_slug.get(named).map(Vec::as_slice)).unwrap_or_default();
        let found = found.iter().copied().filter(|&index| index != correction);
        let checksum = self.games[correction].1.facts.checksum.as_deref();
        // The form names a game with `entered:` by its own address, and so means another.
        let may_be_meant = |&index: &usize| {
            own.is_some() || checksum.is_none() || self.games[index].1.facts.entered.is_none()
        };
        let found = found.filter(may_be_meant);
        let unchanged =
            found.clone().filter(|&index| Some(&self.games[index].0.checksum) == checksum);
        if unchanged.clone().count() == 1 { unchanged.collect() } else { found.collect() }
    }
}

fn twice(named: &Spanned<String>, (address, earlier): &Addressed) -> Diagnostic {
    Diagnostic::error(format!("the game {} has two corrections", quote(named)))
        .at(&named.span)
        .also_at(&earlier.span)
        .hint(format!(
            "delete the one that is wrong; or, if this one follows the other, write `replaces: {}` and remove any `checksum:` line",
            address.slug
        ))
}

fn ambiguous<'a>(
    named: &Spanned<String>,
    games: impl Iterator<Item = &'a Addressed>,
) -> Diagnostic {
    Diagnostic::error(format!("several games have had the address {}", quote(named)))
        .at(&named.span)
        .hint(format!("name the one that is meant: {}", addresses(games)))
}

fn missing(named: &Spanned<String>, (own, record): &Addressed, games: &[&Addressed]) -> Diagnostic {
    let day = named.split("--").next().unwrap_or_default();
    let is_near = |(other, theirs): &&Addressed| {
        [day, &*own.day].contains(&&*other.day)
            && theirs.facts.replaces.as_deref() != record.facts.replaces.as_deref()
    };
    let hint = match addresses(games.iter().copied().filter(is_near)) {
        near if near.is_empty() => {
            "write the last part of the address that the game has now".into()
        }
        near => format!("write the address that the game has now; that day has {near}"),
    };
    let message = format!(
        "this corrects {}, but no game has that address: its date, players or winner may have been changed since",
        quote(named)
    );
    Diagnostic::error(message).at(&named.span).hint(format!(
        "{hint}\nif the game is right already, delete this correction\n\
         if the game was deleted, and this one should count in its place, remove this line"
    ))
}

fn addresses<'a>(games: impl Iterator<Item = &'a Addressed>) -> String {
    let describe = |(address, record): &Addressed| format!("`{}` ({})", address.slug, record.span);
    list(games.take(MOST_SUGGESTED).map(describe))
}
