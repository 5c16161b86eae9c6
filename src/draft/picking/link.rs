//! Picks in the fragment of a link: `#picks=DRAW.s5b3-f17-p1b0.CHECK`.
//!
//! A link holds every pick from the first turn. `f` and `b` index the draft's factions from 0, and
//! `s`, `p` and `t` (a seat at the table) are numbers from 1. DRAW tells draws apart, and CHECK
//! shows a link that a chat app cut short. The pick of the Keleres may end in `k` and the index of
//! their home among Mentak, Xxcha and Argent. The theme's `draft-link.js` reads and writes the same.

use super::pick::{Pick, Take, is_taken};
use super::referee::Referee;
use super::rules::Rules;
use crate::catalog::factions::{FactionId, Factions};
use crate::diagnostic::Diagnostic;
use crate::draft::drawing::layout::Layout;
use crate::draft::{Draft, slices};
use crate::hash::stable_hash;
use crate::text::join;

/// Changes with anything that changes what a pick means, but not with the title or the picks.
pub fn draw_id(draft: &Draft, factions: &Factions) -> String {
    id_of(&draft.rules, &draft.layout, factions)
}

pub fn id_of(rules: &Rules, layout: &Layout, factions: &Factions) -> String {
    let groups =
        rules.groups.iter().map(|group| join(group.iter().map(|&id| factions.name(id)), ","));
    let tiles = slices::tiles(&layout.slices).chain(layout.fixed_around_centre().iter().copied());
    let tiles = tiles.map(|tile| tile.number);
    let parts =
        [rules.order.join("\t"), join(&rules.turns, ","), join(groups, "\t"), join(tiles, ",")];
    format!("{:08x}", stable_hash(parts.join("\n").as_bytes()) >> 32)
}

/// 32-bit FNV-1a.
pub fn checksum(text: &str) -> String {
    let hash = text
        .bytes()
        .fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    format!("{:06x}", hash >> 8)
}

#[derive(Debug, Default)]
pub struct Linked {
    pub picks: Vec<Pick>,
    pub keleres_home: Option<FactionId>,
}

/// With only the picks that the draft does not have yet.
pub fn new_picks(link: &str, draft: &Draft, factions: &Factions) -> Result<Linked, Diagnostic> {
    picks_after(&draft.picks, link, &draft.rules, &draw_id(draft, factions), factions)
}

pub fn picks_after(
    recorded: &[Pick],
    link: &str,
    rules: &Rules,
    draw: &str,
    factions: &Factions,
) -> Result<Linked, Diagnostic> {
    let Linked { picks, keleres_home } = read(link, rules, draw, factions)?;
    if let Some(turn) = picks.iter().zip(recorded).position(|(linked, own)| linked != own) {
        let [linked, recorded] = [picks[turn], recorded[turn]]
            .map(|pick| pick.describe(rules.player_at(turn), factions));
        return Err(Diagnostic::error(format!(
            "this link is at odds with the recorded picks: on turn {} it says {linked}, but the file says {recorded}",
            turn + 1
        ))
        .hint(format!("if the link is right, use `draft undo` back to turn {} and record it again", turn + 1)));
    }
    for turn in recorded.len()..picks.len() {
        Referee { rules, factions, picks: &picks[..turn] }.check(picks[turn], None)?;
    }
    if let Some(host) =
        keleres_home.filter(|&host| is_taken(&picks, host) || is_taken(recorded, host))
    {
        let message = format!(
            "this link gives the Keleres the home of {}, who are played",
            factions.name(host)
        );
        return Err(Diagnostic::error(message).hint("choose their home again on the draft's page"));
    }
    Ok(Linked { picks: picks.get(recorded.len()..).unwrap_or_default().to_vec(), keleres_home })
}

fn read(
    link: &str,
    rules: &Rules,
    own_draw: &str,
    factions: &Factions,
) -> Result<Linked, Diagnostic> {
    const ASK_AGAIN: &str = "ask for the link again, and copy all of it, in quotes";
    let damaged = || Diagnostic::error("this link is cut short or damaged").hint(ASK_AGAIN);
    let link = percent_encoding::percent_decode_str(link).decode_utf8_lossy();
    let (_, fragment) = link.rsplit_once("picks=").ok_or_else(|| {
        Diagnostic::error("this link holds no picks: it may be cut short").hint(ASK_AGAIN)
    })?;
    let fragment =
        fragment.split(|c: char| !c.is_ascii_alphanumeric() && c != '.' && c != '-').next();
    let (body, check) =
        fragment.unwrap_or_default().trim_end_matches('.').rsplit_once('.').ok_or_else(damaged)?;
    let (draw, moves) =
        body.split_once('.').filter(|_| checksum(body) == check).ok_or_else(damaged)?;
    if draw != own_draw {
        return Err(Diagnostic::error("this link is for another draft, or another draw of this one")
            .hint("check the draft's name; if its players, seed or pool changed, pick again on the new page"));
    }
    let offered: Vec<FactionId> = rules.factions().collect();
    let ((keleres, hosts), mut linked) = (factions.keleres_and_hosts(), Linked::default());
    for word in moves.split('-').filter(|word| !word.is_empty()) {
        let (word, home) =
            word.split_once('k').map_or((word, None), |(word, home)| (word, Some(home)));
        let pick = read_pick(word, &offered).ok_or_else(damaged)?;
        if let Some(home) = home {
            let host = home.parse().ok().and_then(|index: usize| hosts.get(index));
            let host = host.filter(|_| pick.take == Some(Take::Faction(keleres)));
            linked.keleres_home = Some(*host.ok_or_else(damaged)?);
        }
        linked.picks.push(pick);
    }
    Ok(linked)
}

fn read_pick(word: &str, offered: &[FactionId]) -> Option<Pick> {
    let faction = |index: &str| offered.get(index.parse::<usize>().ok()?).copied();
    let index = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
    let (take, ban) = match word.split_once('b') {
        Some((take, ban)) => (take, Some(faction(ban)?)),
        None => (word, None),
    };
    let take = match take.split_at(take.len().min(1)) {
        ("", _) => None,
        ("f", rest) => Some(Take::Faction(faction(rest)?)),
        ("s", rest) => Some(Take::Slice(index(rest)?)),
        ("p", rest) => Some(Take::Position(index(rest)?)),
        ("t", rest) => Some(Take::Seat(index(rest)?)),
        _ => return None,
    };
    Some(Pick { take, ban })
}
