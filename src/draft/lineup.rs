//! Who picks in which order, and from which factions.

use super::formats::FactionOffer;
use super::rng::{Dice, Purpose};
use crate::catalog::Set;
use crate::catalog::board::{Board, PLAYER_COUNTS};
use crate::catalog::factions::{FactionId, Factions};
use crate::content::draft_file::{DraftFile, PoolSettings};
use crate::diagnostic::{Diagnostic, Report, Spanned};
use crate::text::{count, list, quote, suggest};

pub fn dice(file: &DraftFile, purpose: Purpose) -> Result<Dice, Diagnostic> {
    let what = match purpose {
        Purpose::Tiles => "slices",
        Purpose::Order => "order",
        Purpose::Factions => "groups",
    };
    file.seed.map(|seed| Dice::new(seed, purpose)).ok_or_else(|| {
        Diagnostic::error(format!("this draft has no `seed` to draw its `{what}` from"))
            .at(&file.players.span)
            .hint("add a line like `seed: 42`, with any whole number")
    })
}

/// Reports each item that equals an earlier one.
pub fn report_repeats<'a, T: PartialEq + 'a>(
    items: impl IntoIterator<Item = &'a Spanned<T>>,
    name: impl Fn(&T) -> String,
    report: &mut Report,
) {
    let mut seen: Vec<&Spanned<T>> = Vec::new();
    for item in items.into_iter().take(1000) {
        match seen.iter().find(|earlier| earlier.value == item.value) {
            Some(earlier) => report.add(
                Diagnostic::error(format!("{} is listed twice", name(item)))
                    .at(&item.span)
                    .also_at(&earlier.span)
                    .hint("each can be in the draft once: remove or change one"),
            ),
            None => seen.push(item),
        }
    }
}

pub fn board(file: &DraftFile, report: &mut Report) -> Option<&'static Board> {
    let players = file.players.len();
    report_repeats(file.players.iter(), |name| format!("the player {}", quote(name)), report);
    let has_pok =
        file.pool.tile_sets.contains(&Set::Pok) || file.pool.faction_sets.contains(&Set::Pok);
    let problem = match Board::standard(players) {
        Some(board) if players <= 6 || has_pok => return Some(board),
        Some(_) => Diagnostic::error(format!(
            "{players} players need Prophecy of Kings, for its pieces and hyperlanes"
        ))
        .at(&file.pool.span)
        .hint("add pok to `sets` (`--sets`), or play with at most 6"),
        None => Diagnostic::error(format!("this draft has {}", count(players, "player")))
            .at(&file.players.span)
            .hint(format!(
                "list {} to {}, with commas between them",
                PLAYER_COUNTS.start(),
                PLAYER_COUNTS.end()
            )),
    };
    report.take(Err(problem))
}

pub fn order(file: &DraftFile, report: &mut Report) -> Option<Vec<String>> {
    let mut players: Vec<String> = file.players.iter().map(|name| name.value.clone()).collect();
    let Some(order) = &file.order else {
        report.take(dice(file, Purpose::Order))?.shuffle(&mut players);
        return Some(players);
    };
    report_repeats(order.iter(), |name| format!("the player {}", quote(name)), report);
    for name in order.iter().filter(|name| !players.contains(name)) {
        let message = format!("{} is in `order` but not in `players`", quote(name));
        report.add(Diagnostic::error(message).at(&name.span).hint(suggest(name, &players)));
    }
    players.retain(|player| order.iter().all(|name| name.value != *player));
    if !players.is_empty() {
        let problem = Diagnostic::error(format!("`order` leaves out {}", list(&players)));
        let hint = file.hint("list every player", "delete `order` to have it drawn");
        report.add(problem.at(&order.span).hint(hint));
    }
    Some(order.iter().map(|name| name.value.clone()).collect())
}

pub fn groups(
    file: &DraftFile,
    offer: FactionOffer,
    factions: &Factions,
    report: &mut Report,
) -> Option<Vec<Vec<FactionId>>> {
    let players = file.players.len();
    let pinned = file.groups.iter().flat_map(|groups| groups.iter()).flat_map(|group| group.iter());
    for faction in pinned.clone().chain(&file.pool.included_factions) {
        if let Some(excluded) =
            file.pool.excluded_factions.iter().find(|other| other.value == faction.value)
        {
            let problem = Diagnostic::error(format!(
                "{} is excluded from this draft",
                factions.name(faction.value)
            ));
            report.add(
                problem
                    .at(&faction.span)
                    .also_at(&excluded.span)
                    .hint("remove it from one of the two"),
            );
        } else if factions.all[faction.value].is_custom() {
            let problem = Diagnostic::error("`Custom` cannot be drafted").at(&faction.span);
            report.add(problem.hint("list the faction under `factions:` in content/site.yaml"));
        }
    }
    report_repeats(pinned, |&id| factions.name(id).to_owned(), report);

    let least = fewest_factions(file);
    let groups = match &file.groups {
        Some(groups) => {
            groups.iter().map(|group| group.iter().map(|id| id.value).collect()).collect()
        }
        None => report.take(drawn_groups(file, offer, factions))?,
    };
    let span = file.groups.as_ref().map_or(&file.pool.span, |groups| &groups.span);
    let groups = match offer {
        FactionOffer::Pool => groups.concat().into_iter().map(|id| vec![id]).collect(),
        FactionOffer::Groups => groups,
    };
    let problem = match offer {
        FactionOffer::Pool if groups.len() < least => Diagnostic::error(format!(
            "too few factions: {} are offered, but {least} are needed",
            groups.len()
        ))
        .hint("offer one for each player, and one more each for a ban round"),
        FactionOffer::Groups if groups.len() != players || groups.iter().any(Vec::is_empty) => {
            let filled = groups.iter().filter(|group| !group.is_empty()).count();
            Diagnostic::error(format!(
                "this draft has {} for {players} players",
                count(filled, "faction group")
            ))
            .hint("list one group for each player, with at least one faction in it")
        }
        _ => return Some(groups),
    };
    let is_under_way = !file.picks.is_empty();
    let problem = if is_under_way {
        problem.hint("put the settings back, since picks have been made")
    } else {
        problem
    };
    report.take_at(span, Err(problem))
}

/// A ban round must leave a faction for everyone.
fn fewest_factions(file: &DraftFile) -> usize {
    file.players.len() * if file.milty.ban_round { 2 } else { 1 }
}

pub fn is_in_pool(settings: &PoolSettings, factions: &Factions, id: FactionId) -> bool {
    let is_in = |list: &[Spanned<FactionId>]| list.iter().any(|listed| listed.value == id);
    let is_in_sets = factions.all[id].set.is_some_and(|set| settings.faction_sets.contains(&set));
    (is_in_sets || is_in(&settings.included_factions)) && !is_in(&settings.excluded_factions)
}

pub fn drawn_groups(
    file: &DraftFile,
    offer: FactionOffer,
    factions: &Factions,
) -> Result<Vec<Vec<FactionId>>, Diagnostic> {
    let (settings, least) = (&file.pool, fewest_factions(file));
    let mut pool: Vec<FactionId> =
        FactionId::all(&factions.all).filter(|&id| is_in_pool(settings, factions, id)).collect();
    let wanted = match offer {
        FactionOffer::Groups => least,
        FactionOffer::Pool => file.milty.factions.unwrap_or(least + 3),
    };
    if pool.len() < wanted {
        let fewer = if wanted > least { ", or lower `factions` under `milty:`" } else { "" };
        return Err(Diagnostic::error(format!(
            "too few factions: {wanted} are needed, but the pool has {}",
            pool.len()
        ))
        .at(&settings.span)
        .hint(format!("add a set to `faction_sets` or exclude fewer{fewer}")));
    }
    dice(file, Purpose::Factions)?.shuffle(&mut pool);
    if offer == FactionOffer::Pool {
        return Ok(vec![pool[..wanted].to_vec()]);
    }
    let (size, larger) = (pool.len() / wanted, pool.len() % wanted);
    Ok((0..wanted)
        .map(|group| pool.drain(..size + usize::from(group < larger)).collect())
        .collect())
}
