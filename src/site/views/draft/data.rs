//! What the picking script is told about a draft.

use serde_json::{Value, json};

use crate::catalog::factions::FactionId;
use crate::content::yaml::scalar;
use crate::draft::pick::{Pick, Take};
use crate::draft::{Draft, link};
use crate::model::game::PlayerId;
use crate::site::xml::script_json;
use crate::site::{Site, map};

/// `DraftData` in `themes/types.d.ts`.
pub fn script_data(site: &Site, draft: &Draft, ids: &[PlayerId]) -> String {
    let (rules, factions) = (&draft.rules, &site.project.config.factions);
    let offered: Vec<FactionId> = rules.factions().collect();
    let index = |id: FactionId| offered.iter().position(|&other| other == id);
    let player = |(index, &id): (usize, &PlayerId)| {
        let player = &site.project.league.players[id];
        json!({"name": player.name, "short": map::home_name(draft, index), "yaml": scalar(&player.name), "colour": player.colour})
    };
    let faction = |&id: &FactionId| {
        let faction = &factions.all[id];
        json!({"name": faction.name, "short": map::home_faction(factions, id), "yaml": scalar(&faction.name)})
    };
    let value = |take| match take {
        Take::Faction(id) => index(id),
        Take::Slice(index) | Take::Position(index) => Some(index + 1),
    };
    let pick = |pick: &Pick| json!({"kind": pick.take.map(Take::kind), "value": pick.take.and_then(value), "ban": pick.ban.and_then(index)});
    let offers = rules.format.takes.iter().map(|&kind| {
        (kind.to_string(), rules.offered(kind).into_iter().map(value).collect::<Value>())
    });
    script_json(&json!({
        "name": draft.name,
        "draw": link::draw_id(draft, factions),
        "players": ids.iter().enumerate().map(player).collect::<Vec<_>>(),
        "factions": offered.iter().map(faction).collect::<Vec<_>>(),
        "groups": rules.groups.iter().map(|group| group.iter().map(|&id| index(id)).collect()).collect::<Vec<Vec<_>>>(),
        "slices": draft.layout.slices.iter().map(|slice| slice.numbers()).collect::<Vec<_>>(),
        "turns": rules.turns,
        "banTurns": rules.ban_turns,
        "offers": offers.collect::<Value>(),
        "takes": (0..rules.turns.len()).map(|turn| rules.kinds_at(turn)).collect::<Vec<_>>(),
        "bansWith": rules.format.bans_with,
        "recorded": draft.picks.iter().map(pick).collect::<Vec<_>>(),
    }))
}
