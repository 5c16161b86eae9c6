//! The group's games in AsyncTI4's statistics, which hold everybody's.
//!
//! Who is who is known only at the end of the file, so the chosen games are read in a second pass.

mod game;
mod payload;
mod people;
mod story;
mod stream;

use std::collections::{BTreeSet, HashSet};

use self::game::GameReader;
use self::payload::{Listing, Payload};
use self::people::People;
use self::stream::ListReader;
use super::game::ImportedGame;
use super::left_out::{LeftOut, Omission};
use super::{Choices, damaged, unknown_kind};
use crate::content::files::File;
use crate::diagnostic::{Diagnostic, Report};
use crate::limits;
use crate::project::Project;
use crate::text::{count, group_key, list, quote, shorten};

const USUAL_MIN_PLAYERS: u8 = 3;
/// One more than a game of ours has.
const MOST_SEATS_KEPT: usize = 9;
const NEAR_MISSES_SHOWN: usize = 10;

/// What is remembered of each game in the file.
struct IndexedGame {
    id: String,
    start: u64,
    accounts: Vec<u64>,
}

/// No other tracker's export is one.
pub fn is_a_list(file: &File) -> Result<bool, Diagnostic> {
    Ok(ListReader::open(file)?.peek()? == Some(b'['))
}

pub fn read(
    file: &File,
    choices: &Choices,
    project: &Project,
    report: &mut Report,
) -> Result<Vec<ImportedGame>, Diagnostic> {
    let (mut people, mut left_out) = (People::new(project, &choices.names), LeftOut::default());
    let entries = index(file, &mut people)?;
    let chosen = choose(&entries, choices, &people, &mut left_out, report)?;
    let accounts: BTreeSet<u64> = chosen.iter().flat_map(|one| one.accounts.clone()).collect();
    let names = people.name_all(&accounts, report)?;

    let (mut reader, mut games) = (ListReader::open(file)?, Vec::new());
    for entry in &chosen {
        let payload: Payload = reader.item_at(entry.start)?;
        let one = GameReader { payload: &payload, names: &names, config: &project.config };
        match one.game(report)? {
            Ok(game) => games.push((payload.ended_millis(), game)),
            // Most groups have a game under way, and need no warning of it.
            Err(Omission::Unfinished) if choices.games.is_empty() => {
                left_out.count(Omission::Unfinished, 1)
            }
            Err(cause) => {
                let remedy = "import again when that has changed, or type it into a games file";
                left_out.warn(&one.name(), cause, remedy, report);
            }
        }
    }
    left_out.sum_up(games.len(), report);
    if games.is_empty() {
        let hint = "name a game with `--game pbd1234`, say who is who with `--name THEIRS=OURS`, \
            or lower `--min-players`";
        return Err(
            Diagnostic::error("this file has no finished game with the site's players").hint(hint)
        );
    }
    games.sort_by_key(|(ended, game)| (game.date, *ended));
    Ok(games.into_iter().map(|(_, game)| game).collect())
}

fn index(file: &File, people: &mut People) -> Result<Vec<IndexedGame>, Diagnostic> {
    let (mut reader, mut entries) = (ListReader::open(file)?, Vec::new());
    while let Some((listing, start)) = reader.next::<Option<Listing>>()? {
        let Some(Listing { id, timestamp, players }) = listing else { continue };
        let id = id.ok_or_else(|| match entries.len() {
            0 => unknown_kind(),
            before => damaged("this export", format!("game {} has no `asyncGameID`", before + 1)),
        })?;
        if entries.len() == limits::ONLINE_GAMES {
            let message = format!("this file is over the limit of {} games", limits::ONLINE_GAMES);
            return Err(Diagnostic::error(message).hint("import the file of recent games"));
        }
        let mut accounts = Vec::new();
        for account in players.iter().flatten().take(MOST_SEATS_KEPT) {
            let Some(id) = account.id.as_ref().and_then(|id| id.parse().ok()) else { continue };
            people.note(id, account.name.as_deref().unwrap_or_default(), timestamp.unwrap_or(0.0));
            accounts.push(id);
        }
        entries.push(IndexedGame { id: shorten(&id, limits::NAME_CHARS).into(), start, accounts });
    }
    people.drop_namesakes();
    Ok(entries)
}

/// In the order of the file.
fn choose<'a>(
    entries: &'a [IndexedGame],
    choices: &Choices,
    people: &People,
    left_out: &mut LeftOut,
    report: &mut Report,
) -> Result<Vec<&'a IndexedGame>, Diagnostic> {
    let named: HashSet<String> = choices.games.iter().map(|id| group_key(id)).collect();
    let least = choices.min_players.or(named.is_empty().then_some(USUAL_MIN_PLAYERS));
    let (mut chosen, mut ids, mut near_misses) = (Vec::new(), HashSet::new(), Vec::new());
    for entry in entries {
        let (id, members) = (group_key(&entry.id), people.members_among(&entry.accounts));
        let is_ours = |least| members >= usize::from(least).min(entry.accounts.len().max(2));
        let cause = match least {
            _ if named.contains(&id) || least.is_some_and(is_ours) => {
                (!ids.insert(id)).then_some(Omission::Repeated)
            }
            Some(_) => Some(Omission::Strangers),
            None => Some(Omission::NotNamed),
        };
        match cause {
            Some(cause) => left_out.count(cause, 1),
            None => chosen.push(entry),
        }
        if cause == Some(Omission::Strangers) && members > 1 {
            near_misses.push(quote(&entry.id));
        }
    }
    let missing = choices.games.iter().filter(|id| !ids.contains(&group_key(id)));
    let missing = list(missing.map(|id| quote(id)));
    if !missing.is_empty() {
        let hint = "write the id as the game's channel has it, like pbd1234; \
            the file leaves out games that ended without a winner, or before round 3";
        return Err(Diagnostic::error(format!("this file has no game {missing}")).hint(hint));
    }
    if !near_misses.is_empty() {
        let message = format!(
            "left out {} with several of the site's players but not enough, such as {}",
            count(near_misses.len(), "game"),
            list(near_misses.iter().take(NEAR_MISSES_SHOWN))
        );
        report.add(Diagnostic::notice(message).hint("`--game` or `--min-players 2` takes them"));
    }
    Ok(chosen)
}
