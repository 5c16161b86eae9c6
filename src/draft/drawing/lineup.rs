//! Who picks in which order, and from which factions.

use super::rng::{Dice, Purpose};
use crate::catalog::factions::{FactionId, Factions};
use crate::content::draft_file::DraftFile;
use crate::diagnostic::{Diagnostic, Report, Spanned};
use crate::draft::formats::FactionOffer;
use crate::text::{count, list, quote, suggest};

pub fn dice(file: &DraftFile, purpose: Purpose) -> Result<Dice, Diagnostic> {
    let what = match purpose {
        Purpose::Tiles => "slices",
        Purpose::Order | Purpose::Schedule => "order",
        Purpose::Factions => "groups",
        Purpose::Fixed => "fixed",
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

/// `displaced` are those whose homes minor factions hold.
pub fn groups(
    file: &DraftFile,
    offer: FactionOffer,
    displaced: &[FactionId],
    factions: &Factions,
    report: &mut Report,
) -> Option<Vec<Vec<FactionId>>> {
    let players = file.players.len();
    let pinned = file.groups.iter().flat_map(|groups| groups.iter()).flat_map(|group| group.iter());
    for faction in file.named_factions() {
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
        } else if displaced.contains(faction) {
            let name = factions.name(faction.value);
            let message =
                format!("{name} cannot be on offer: a minor faction has a home that it needs");
            let problem = Diagnostic::error(message).at(&faction.span);
            report.add(problem.hint("offer another faction, or lay another home"));
        } else if factions.all[faction.value].is_custom() {
            let problem = Diagnostic::error("`Custom` cannot be drafted").at(&faction.span);
            report.add(problem.hint("list the faction under `factions:` in content/site.yaml"));
        }
    }
    report_repeats(pinned, |&id| factions.name(id).to_owned(), report);

    let least = fewest_factions(file.players.len(), file.milty.ban_round);
    let groups = match &file.groups {
        Some(groups) => {
            groups.iter().map(|group| group.iter().map(|id| id.value).collect()).collect()
        }
        None => report.take(drawn_groups(file, offer, displaced, factions))?,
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
fn fewest_factions(players: usize, has_ban_round: bool) -> usize {
    players * if has_ban_round { 2 } else { 1 }
}

/// How many a pool has, unless the draft says.
pub fn usual_pool_size(players: usize, has_ban_round: bool) -> usize {
    fewest_factions(players, has_ban_round) + 3
}

pub fn drawn_groups(
    file: &DraftFile,
    offer: FactionOffer,
    displaced: &[FactionId],
    factions: &Factions,
) -> Result<Vec<Vec<FactionId>>, Diagnostic> {
    let (settings, least) = (&file.pool, fewest_factions(file.players.len(), file.milty.ban_round));
    let is_free = |&id: &FactionId| settings.holds(factions, id) && !displaced.contains(&id);
    let mut pool: Vec<FactionId> = FactionId::all(&factions.all).filter(is_free).collect();
    let wanted = match offer {
        FactionOffer::Groups => least,
        FactionOffer::Pool => {
            file.milty.factions.unwrap_or(usual_pool_size(file.players.len(), file.milty.ban_round))
        }
    };
    if pool.len() < wanted {
        let fewer = match pool.len() {
            most if most < least => String::new(),
            most => format!(", or set `milty: {{factions: {most}}}` (`--faction-count {most}`)"),
        };
        let beside = if displaced.is_empty() { "" } else { " beside the minor factions" };
        return Err(Diagnostic::error(format!(
            "too few factions: {wanted} are needed, but the pool has {}{beside}",
            pool.len()
        ))
        .at(&settings.span)
        .hint(format!("add a set to `faction_sets` (`--faction-sets`) or exclude fewer{fewer}")));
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
