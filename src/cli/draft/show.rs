//! A draft as text for the terminal.

use crate::catalog::factions::Factions;
use crate::cli::terminal::{bold, table};
use crate::draft::formats::FactionOffer;
use crate::draft::picking::keleres::{ALL_FOUR, WHEN_STUCK};
use crate::draft::{Draft, slices};
use crate::text::{either, emit, join, list};

pub fn whole(draft: &Draft, factions: &Factions) -> String {
    let rules = &draft.rules;
    let mut text = format!("{}\nOrder: {}\n\n", bold(&draft.title), rules.order.join(", "));
    let mut rows = vec![["Slice", "Value", "Optimal", "Tiles"].map(String::from).to_vec()];
    rows.extend(draft.layout.slices.iter().zip(1..).map(|(slice, number): (_, usize)| {
        let (resources, influence) = slices::optimal(slice);
        let tiles = join(slice.numbers(), " ");
        vec![
            number.to_string(),
            slice.value().to_string(),
            format!("{resources}/{influence}"),
            tiles,
        ]
    }));
    text += &table(&rows, &[3]);
    text += &seats(draft, factions);

    emit!(
        text,
        "\n{}\n",
        bold(if rules.format.factions == FactionOffer::Pool {
            "Factions"
        } else {
            "Faction groups"
        })
    );
    for group in rules.shown_groups() {
        emit!(text, "  {}\n", join(group.iter().map(|&id| factions.name(id)), ", "));
    }
    if !draft.picks.is_empty() {
        emit!(text, "\n{}\n", bold("Picks"));
    }
    for (turn, pick) in draft.picks.iter().enumerate() {
        emit!(text, "{:>4}. {}\n", turn + 1, pick.describe(rules.player_at(turn), factions));
    }
    draft.hyperlane_shortage.iter().for_each(|note| emit!(text, "\n{note}\n"));
    draft.lone_wormholes().iter().for_each(|note| emit!(text, "\n{note}\n"));
    text + "\n" + &status(draft, factions)
}

/// What each seat has beside its slice. Empty if that is nothing.
fn seats(draft: &Draft, factions: &Factions) -> String {
    let (cores, minors) = (draft.layout.cores(), draft.minor_factions(factions));
    if cores.is_empty() {
        return String::new();
    }
    let has_goods = cores.iter().any(|core| core.trade_goods > 0);
    let heading = if draft.rules.has_seat_picks() { "Seat" } else { "Position" };
    let mut rows = vec![[heading, "Core", "Fixed tiles", "Trade goods"].map(String::from).to_vec()];
    rows.extend(cores.iter().zip(1..).map(|(core, number): (_, usize)| {
        let tiles = core.tiles.iter().map(|(tile, is_shared)| match is_shared {
            true => format!("({})", tile.number),
            false => tile.number.to_string(),
        });
        vec![
            number.to_string(),
            core.value.to_string(),
            join(tiles, " "),
            core.trade_goods.to_string(),
        ]
    }));
    rows.iter_mut().for_each(|row| row.truncate(3 + usize::from(has_goods)));
    let mut text =
        format!("\n{}A tile in brackets is shared, and counts half.\n", table(&rows, &[2]));
    if !minors.is_empty() {
        emit!(
            text,
            "Minor factions: {}.\n",
            list(minors.iter().map(|&id| &factions.all[id].short))
        );
    }
    text
}

/// Whose turn it is and what is legal, or the finished table.
pub fn status(draft: &Draft, factions: &Factions) -> String {
    let rules = &draft.rules;
    if let Some(legal) = rules.legal(&draft.picks) {
        let heading = format!(
            "Turn {} of {}: {}",
            draft.picks.len() + 1,
            rules.turns.len(),
            rules.order[legal.player]
        );
        if legal.is_stuck() {
            return format!(
                "{} has no legal pick: the draft can only finish with {ALL_FOUR}.\nTo go on, {WHEN_STUCK}.\n",
                bold(&heading)
            );
        }
        let with_ban = join(rules.format.bans_with.iter().map(|kind| format!("a {kind}")), " or ");
        let rule = match (legal.takes.is_empty(), legal.bans.is_empty()) {
            (true, _) => "bans a faction".into(),
            (_, true) => "takes one of these".into(),
            _ => format!("takes one of these, with a ban if it is {with_ban}"),
        };
        return format!("{} {rule}\n  {}\n", bold(&heading), legal.lines(factions).join("\n  "));
    }
    let Some(seated) = &draft.seating else { return String::new() };
    let goods = |seat: usize| usize::from(draft.layout.board.seats[seat].trade_goods);
    let has_goods = (0..rules.order.len()).any(|seat| goods(seat) > 0);
    let last = if has_goods { "Trade goods" } else { "Seat" };
    let mut rows =
        vec![["Position", "Player", "Faction", "Slice", last].map(String::from).to_vec()];
    rows.extend(seated.in_speaker_order().iter().map(|one| {
        let last = if has_goods { goods(one.seat) } else { one.seat + 1 };
        let [position, slice, last] =
            [one.position + 1, one.slice + 1, last].map(|number| number.to_string());
        vec![
            position,
            rules.order[one.player].clone(),
            factions.name(one.faction).to_owned(),
            slice,
            last,
        ]
    }));
    rows.iter_mut()
        .for_each(|row| row.truncate(4 + usize::from(rules.has_seat_picks() || has_goods)));
    let mut text = format!("The draft is finished.\n{}", table(&rows, &[1, 2]));
    let homes = draft.homes_of(draft.keleres.faction);
    if draft.has_keleres() && !homes.is_empty() {
        let homes = either(homes.iter().map(|&id| &factions.all[id].short));
        emit!(text, "The Keleres take the home system of {homes}.\n");
    }
    for repair in &seated.repairs {
        emit!(
            text,
            "Repair: tile {} was exchanged for {}.\n",
            repair.first.gave.number,
            repair.received.number
        );
    }
    seated.clash_faults(&draft.layout).iter().for_each(|clash| emit!(text, "Clash: {clash}.\n"));
    text + &format!("Map: {}\n", seated.galaxy.portable_string())
}
