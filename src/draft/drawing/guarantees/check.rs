//! Refusing guarantees that cannot be kept, with which to loosen.

use super::WORMHOLES;
use crate::catalog::tiles::TileFeature;
use crate::content::draft_file::Guarantee;
use crate::diagnostic::Diagnostic;
use crate::draft::drawing::supply::{Quantities, Supply};
use crate::text::{count, either, list};

/// How many wormholes of a kind make sure of a pair. Each spare slice may take one away.
pub fn pair_takes(supply: &Supply, quantities: &Quantities) -> usize {
    if supply.fixed_cells() > 0 { 2 } else { 2 + quantities.spare(supply) }
}

/// What counting can tell, without a deal.
pub fn check(supply: &Supply, quantities: &Quantities) -> Result<(), Diagnostic> {
    for feature in TileFeature::ALL {
        let (least, held) =
            (quantities.minimums[feature as usize], quantities.held[feature as usize]);
        if least > held {
            let held_in_words = count(held, feature.noun());
            let cause = format!("the pool has {held_in_words} that this draft can use");
            return Err(too_high(feature, least, held, &cause, &supply.way_to_more_tiles()));
        }
        let (room, setting) = &quantities.room[feature as usize];
        if least > *room {
            let cause = format!("with {setting} there is room for only {room}");
            return Err(too_high(feature, least, *room, &cause, &format!("change {setting}")));
        }
    }
    let mut needed = 0;
    for kind in WORMHOLES {
        let (least, held) = (quantities.minimums[kind as usize], quantities.held[kind as usize]);
        let is_dealt = least + kind.count_in(&supply.included()) > 0;
        let is_paired = is_dealt && supply.guarantees.contains(&Guarantee::PairedWormholes);
        let pair = if is_paired { pair_takes(supply, quantities) } else { 0 };
        if pair > held {
            let without = match least {
                0 => "loosen `include_tiles`".into(),
                _ => format!("set `min_{kind}: 0` (`--min-{kind} 0`)"),
            };
            return Err(Diagnostic::error(format!(
                "a pair on every map takes {}, but the sets less any excluded tiles have {held}",
                count(pair, kind.noun())
            ))
            .hint(format!(
                "{without} to play without them, leave out `paired_wormholes`, or {}",
                supply.way_to_more_tiles()
            )));
        }
        needed += least.max(pair);
    }
    let room = quantities.wormhole_room(supply);
    // One tile has both kinds, and a fixed cell may hold it.
    let doubles = supply.tiles.iter().filter(|tile| tile.wormholes.len() > 1).count();
    if supply.board.has_one_wormhole_per_slice && needed > room + doubles.min(supply.fixed_cells())
    {
        let setting = Guarantee::OneWormholePerSlice;
        let message = format!(
            "{needed} wormholes are needed, but with {setting} there is room for only {room}"
        );
        return Err(Diagnostic::error(message)
            .hint("set `min_alpha` or `min_beta` to 0, or leave out `one_wormhole_per_slice`"));
    }
    Ok(())
}

fn too_high(
    feature: TileFeature,
    least: usize,
    most: usize,
    cause: &str,
    other_way: &str,
) -> Diagnostic {
    Diagnostic::error(format!("`min_{feature}` is {least}, but {cause}"))
        .hint(format!("set `min_{feature}: {most}` (`--min-{feature} {most}`), or {other_way}"))
}

/// What to say in place of the `problem` of a draw that found nothing.
pub fn too_tight(
    problem: Diagnostic,
    guarantees: &[Guarantee],
    can_draw: impl Fn(&[Guarantee]) -> bool,
) -> Diagnostic {
    /// Each costs a short draw.
    const MOST_TRIED: usize = 10;
    let asked: Vec<Guarantee> =
        guarantees.iter().copied().filter(|one| !matches!(one, Guarantee::AtLeast(_, 0))).collect();
    // A format may have a minimum of its own, so one that is given up becomes 0.
    let without = |dropped: &[Guarantee]| {
        let kept = guarantees.iter().filter_map(|&one| match one {
            _ if !dropped.contains(&one) => Some(one),
            Guarantee::AtLeast(feature, _) => Some(Guarantee::AtLeast(feature, 0)),
            _ => None,
        });
        can_draw(&kept.collect::<Vec<_>>())
    };
    if asked.is_empty() {
        return problem;
    }
    if !without(&asked) {
        return problem.or(&format!("it may also help to loosen {}", either(&asked)));
    }
    let blamed: Vec<_> = asked.iter().take(MOST_TRIED).filter(|&&one| without(&[one])).collect();
    let hint = match blamed[..] {
        [] => "loosen several of them, since giving up any one was not enough".into(),
        _ => format!("loosen or remove {}", either(blamed)),
    };
    Diagnostic::error(format!("found no map with {}", list(&asked))).hint(hint)
}
