//! Settings that no longer match the `groups` and `slices` that a file pins, and so do nothing.

use super::layout::Origin;
use super::lineup;
use crate::catalog::Set;
use crate::catalog::factions::{FactionId, Factions};
use crate::catalog::tiles::Tile;
use crate::content::draft_file::DraftFile;
use crate::diagnostic::{Diagnostic, Report, Span, Warning};
use crate::draft::{Draft, slices};
use crate::text::{count, list};

pub fn report(file: &DraftFile, draft: &Draft, factions: &Factions, report: &mut Report) {
    let mut found = [of_slices(file, draft), of_groups(file, draft, factions)].concat();
    found.extend(of_fixed(file, draft));
    let unmet: Vec<_> =
        file.guarantees.iter().filter(|one| !draft.guarantees.contains(one)).collect();
    for guarantee in &unmet {
        let message = format!("the tiles that this file gives do not keep {}", guarantee.value);
        let redraw = if file.map.is_some() { "`map` and any `slices`" } else { tile_keys(file) };
        let hint = file.hint("remove the setting", &format!("delete {redraw} to have a map drawn"));
        report.add(
            Diagnostic::warning(Warning::IgnoredSetting, message).at(&guarantee.span).hint(hint),
        );
    }
    if found.is_empty() && unmet.is_empty() {
        found.extend(of_the_draw(file, draft, factions));
    }
    report.extend(older_than_its_tiles(file, draft));
    for Mismatch { message, setting, key, pin } in found {
        let hint = match file.picks.is_empty() {
            true => format!("if you changed a setting, put it back, or delete {key} to draw again"),
            false => {
                "if you changed a setting, put it back, since picks have been made from this draw"
                    .into()
            }
        };
        let problem = Diagnostic::warning(Warning::IgnoredSetting, message).at(pin).hint(hint);
        report.add(match setting {
            Some(setting) => problem.also_at(setting),
            None => problem.or("if you changed the draw by hand, your change counts: delete `seed` to end this warning"),
        });
    }
}

/// In content of format 1, `ds` in `tile_sets` added no tile. With only a seed and picks, nothing
/// tells whether a draft was made then, unless it has a setting that there was not.
fn older_than_its_tiles(file: &DraftFile, draft: &Draft) -> Option<Diagnostic> {
    let has_only_a_seed = file.slices.is_none() && file.map.is_none() && file.draws.is_empty();
    let is_newer = !draft.layout.fixed.is_empty()
        || file.clear_fronts.is_some()
        || !file.guarantees.is_empty();
    let may_have_changed = file.pool.tile_sets.contains(&Set::Ds)
        && has_only_a_seed
        && !is_newer
        && !file.picks.is_empty();
    let notice = Diagnostic::notice(
        "this draft is drawn with the Discordant Stars tiles, since `tile_sets` has `ds`",
    );
    let hint = "if these are not the slices that were picked from, take `ds` out of `tile_sets` to get those back";
    may_have_changed.then(|| notice.at(&file.pool.span).hint(hint))
}

#[derive(Clone)]
struct Mismatch<'a> {
    message: String,
    setting: Option<&'a Span>,
    key: &'static str,
    pin: &'a Span,
}

fn tile_keys(file: &DraftFile) -> &'static str {
    if file.fixed.is_some() { "`slices` and `fixed`" } else { "`slices`" }
}

fn of_slices<'a>(file: &'a DraftFile, draft: &Draft) -> Vec<Mismatch<'a>> {
    let Some(pin) = file.slices.as_ref().filter(|_| draft.layout.origin == Origin::Pinned) else {
        return Vec::new();
    };
    let mismatch =
        |message, setting| Mismatch { message, setting, key: tile_keys(file), pin: &pin.span };
    let mut found = Vec::new();
    if let Some((message, sets)) =
        foreign_tiles(file, "`slices`", slices::tiles(&draft.layout.slices))
    {
        found.push(mismatch(message, Some(sets)));
    }
    if let Some(wanted) = file.milty.slices.filter(|&wanted| wanted != pin.len()) {
        let message =
            format!("{} are asked for, but `slices` pins {}", count(wanted, "slice"), pin.len());
        found.push(mismatch(message, file.milty.span.as_ref()));
    }
    found
}

/// A minor faction's home comes with the faction, whatever the sets of tiles.
fn of_fixed<'a>(file: &'a DraftFile, draft: &Draft) -> Option<Mismatch<'a>> {
    let pin = file.fixed.as_ref().filter(|_| !draft.layout.board.has_minor_factions)?;
    let (message, sets) = foreign_tiles(file, "`fixed`", pin.iter().map(|tile| tile.value))?;
    Some(Mismatch { message, setting: Some(sets), key: "`fixed`", pin: &pin.span })
}

/// A message about the tiles under `key` that the stated sets lack, and where those are stated.
fn foreign_tiles<'a>(
    file: &'a DraftFile,
    key: &str,
    tiles: impl Iterator<Item = &'static Tile>,
) -> Option<(String, &'a Span)> {
    let foreign = tiles.filter(|tile| !file.has_tile(tile));
    let foreign: Vec<u16> = foreign.map(|tile| tile.number).collect();
    let sets = file.pool.tile_sets_span.as_ref().filter(|_| !foreign.is_empty())?;
    Some((format!("{key} holds tiles that are not in the draft's sets: {}", list(foreign)), sets))
}

fn of_groups<'a>(file: &'a DraftFile, draft: &Draft, factions: &Factions) -> Vec<Mismatch<'a>> {
    let (Some(pin), pool) = (&file.groups, &file.pool) else { return Vec::new() };
    let mismatch =
        |message, setting| Mismatch { message, setting, key: "`groups`", pin: &pin.span };
    let (offered, mut found): (Vec<FactionId>, _) = (draft.rules.factions().collect(), Vec::new());
    let foreign = offered.iter().filter(|&&id| !pool.holds(factions, id));
    let foreign: Vec<&str> = foreign.map(|&id| factions.name(id)).collect();
    if let Some(sets) = pool.faction_sets_span.as_ref().filter(|_| !foreign.is_empty()) {
        let message =
            format!("`groups` holds factions that are not in the draft's sets: {}", list(foreign));
        found.push(mismatch(message, Some(sets)));
    }
    if let Some(wanted) = file.milty.factions.filter(|&wanted| wanted != offered.len()) {
        let message = format!(
            "{} are asked for, but `groups` pins {}",
            count(wanted, "faction"),
            offered.len()
        );
        found.push(mismatch(message, file.milty.span.as_ref()));
    }
    found
}

/// Any other change shows only in what the seed draws now. A draw that was typed by hand never
/// matched, so there must be a sign that this one did.
fn of_the_draw<'a>(
    file: &'a DraftFile,
    draft: &Draft,
    factions: &Factions,
) -> Option<Mismatch<'a>> {
    let groups = file.groups.as_ref().filter(|_| file.seed.is_some() && file.order.is_some())?;
    let drawn = lineup::drawn_groups(
        file,
        draft.rules.format.factions,
        &draft.layout.displaced(factions),
        factions,
    );
    let groups_match = drawn.is_ok_and(|drawn| drawn == draft.rules.shown_groups());
    // Slices in one string were given to `draft new`, and a `map` has its own warning.
    let is_list = |span: &Span| !span.text().contains(['|', ';']);
    let slices = file.slices.as_ref().filter(|slices| file.map.is_none() && is_list(&slices.span));
    let slices_match = draft.layout.origin == Origin::Drawn;
    let (key, pin) = match (groups_match, slices.filter(|_| !slices_match)) {
        (true, None) => return None,
        (true, Some(slices)) => (tile_keys(file), &slices.span),
        (false, None) if file.is_marked_drawn || (slices.is_some() && slices_match) => {
            ("`groups`", &groups.span)
        }
        (false, Some(_)) if file.is_marked_drawn && file.fixed.is_some() => {
            ("`order`, `groups`, `slices` and `fixed`", &groups.span)
        }
        (false, Some(_)) if file.is_marked_drawn => {
            ("`order`, `groups` and `slices`", &groups.span)
        }
        _ => return None,
    };
    let message = format!(
        "the seed and settings no longer draw the pinned {key}, and the draft uses what is pinned"
    );
    Some(Mismatch { message, setting: None, key, pin })
}
