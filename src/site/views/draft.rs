//! A draft's page.

use serde::Serialize;
use tera::Value;

use super::View;
use super::draft_data::script_data;
use super::drafts::{DraftCard, card, players};
use super::fairness::{self, ExchangeRow, SliceCard};
use crate::catalog::factions::FactionId;
use crate::draft::layout::Origin;
use crate::draft::turns::{Pick, Take};
use crate::draft::{Draft, DraftId, competitive, slices};
use crate::model::format::Format;
use crate::model::galaxy::Galaxy;
use crate::model::game::PlayerId;
use crate::site::markdown::Markdown;
use crate::site::{Site, map};
use crate::text::list as in_words;

#[derive(Serialize)]
struct HandRow<'a> {
    player: &'a Value,
    faction: Option<&'a Value>,
    slice: Option<usize>,
    position: Option<usize>,
    /// To win, once the table is set and there are games to go by.
    chance: Option<f64>,
}

#[derive(Serialize)]
struct Offer<'a> {
    faction: &'a Value,
    /// `open`, `picked`, `banned` or `closed`.
    state: &'static str,
    by: Option<&'a str>,
}

#[derive(Serialize)]
struct TurnRow<'a> {
    player: &'a Value,
    /// None for a turn still to come.
    action: Option<String>,
}

#[derive(Serialize)]
struct DraftPage<'a> {
    draft: DraftCard<'a>,
    notes: Option<Value>,
    seed: Option<u64>,
    origin: Origin,
    /// How many seatings a drawn competitive map was tried in: all of them.
    seatings: Option<usize>,
    spread: String,
    has_repairs: bool,
    problems: &'a [String],
    /// Left alone, because the draft has repairs off.
    clashes: Vec<String>,
    hyperlane_shortage: Option<&'a str>,
    /// In pick order, and in speaker order once it is finished.
    hands: Vec<HandRow<'a>>,
    expected_minutes: Option<f64>,
    timed_games: usize,
    groups: Vec<Vec<Offer<'a>>>,
    slices: Vec<SliceCard<'a>>,
    turns: Vec<TurnRow<'a>>,
    balancing: Vec<ExchangeRow>,
    repairs: Vec<ExchangeRow>,
    tile_definitions: Value,
    table_map: Value,
    seats_taken: usize,
    drawn_map: Option<Value>,
    map_string: Option<String>,
    tiles: Vec<u8>,
    hyperlanes: Vec<&'static str>,
    /// JSON for the picking script.
    data: Value,
}

pub fn view(site: &Site, index: DraftId, root: &str) -> View {
    let (project, draft) = (&site.project, &site.project.drafts[index]);
    let (rules, layout, table) = (&draft.rules, &draft.layout, draft.seating.as_ref());
    let (ids, hands) = (players(site, draft), rules.hands(&draft.picks));
    let is_competitive = rules.format == Format::Competitive;
    let owner = |slice| {
        hands.iter().position(|hand| hand.slice == Some(slice)).map(|player| &*rules.order[player])
    };
    let turn = |(turn, &player): (usize, &usize)| TurnRow {
        player: site.player_link(ids[player]),
        action: draft
            .picks
            .get(turn)
            .map(|pick| pick.describe("", &project.config.factions).trim_start().to_owned()),
    };
    let in_play = table.map_or(&layout.slices, |table| &table.slices);
    let mut tiles: Vec<u8> = in_play.as_flattened().iter().map(|tile| tile.number).collect();
    let mut hyperlanes: Vec<_> =
        layout.board.hyperlanes.iter().map(|(_, lane)| lane.face).collect();
    tiles.sort_unstable();
    hyperlanes.sort_unstable();
    let page = DraftPage {
        draft: card(site, index),
        notes: draft.notes.as_ref().map(|notes| Markdown { site, file: "", root }.html(notes)),
        seed: draft.seed,
        origin: layout.origin,
        seatings: (is_competitive && layout.origin == Origin::Drawn)
            .then(|| competitive::seatings(ids.len())),
        spread: (f64::from(slices::spread(in_play)) / 2.0).to_string(),
        has_repairs: draft.has_repairs,
        problems: &draft.problems,
        clashes: table
            .filter(|_| !draft.has_repairs)
            .map(|table| table.describe_clashes().collect())
            .unwrap_or_default(),
        hyperlane_shortage: draft.hyperlane_shortage.as_deref(),
        hands: hand_rows(site, index, &ids),
        expected_minutes: site.durations.expected(ids.len()),
        timed_games: site.durations.games(),
        groups: rules
            .shown_groups()
            .iter()
            .map(|group| group.iter().map(|&id| offer(site, draft, id)).collect())
            .collect(),
        slices: layout
            .slices
            .iter()
            .enumerate()
            .map(|(index, slice)| fairness::slice_card(index, slice, owner(index)))
            .collect(),
        turns: rules.turns.iter().enumerate().map(turn).collect(),
        balancing: layout.exchanges.iter().map(ExchangeRow::from).collect(),
        repairs: table.iter().flat_map(|table| &table.repairs).map(ExchangeRow::from).collect(),
        tile_definitions: map::inline_definitions(map::tiles_of(draft)),
        table_map: map::table(project, draft).inline(),
        seats_taken: hands.iter().filter(|hand| hand.position.is_some()).count(),
        drawn_map: is_competitive.then(|| map::as_drawn(draft).inline()),
        map_string: match table {
            Some(table) => Some(table.galaxy.to_string()),
            None => {
                is_competitive.then(|| Galaxy::seated(&layout.board, &layout.slices).to_string())
            }
        },
        tiles,
        hyperlanes,
        data: Value::safe_string(&script_data(site, draft, &ids)),
    };
    let state = if table.is_some() { "A finished draft" } else { "A draft" };
    View::new(
        "draft.html",
        &*draft.title,
        format!("{state} for {}.", in_words(&rules.order)),
        &page,
    )
}

fn hand_rows<'a>(site: &'a Site, index: DraftId, ids: &[PlayerId]) -> Vec<HandRow<'a>> {
    let (project, skills) = (&site.project, &site.stats.players.skills);
    let draft = &project.drafts[index];
    // Once the game is played, today's skill has seen its result. The forecast from before has not.
    let chances: Vec<Option<f64>> = match project.draft_links.game_of(index) {
        _ if draft.seating.is_none() || project.league.games.is_empty() => vec![None; ids.len()],
        None => skills.table_chances(ids).into_iter().map(Some).collect(),
        Some(game) => {
            let side = |id| {
                project.league.games[game]
                    .sides()
                    .position(|side| side.iter().any(|seat| seat.player == id))
            };
            ids.iter().map(|&id| side(id).map(|side| skills.chances(game)[side])).collect()
        }
    };
    let hands = draft.rules.hands(&draft.picks).into_iter().zip(ids).zip(chances);
    let mut rows: Vec<HandRow> = hands
        .map(|((hand, &id), chance)| HandRow {
            player: site.player_link(id),
            faction: hand.faction.map(|id| site.faction_link(id)),
            slice: hand.slice.map(|index| index + 1),
            position: hand.position.map(|index| index + 1),
            chance,
        })
        .collect();
    if draft.seating.is_some() {
        rows.sort_by_key(|row| row.position);
    }
    rows
}

fn offer<'a>(site: &'a Site, draft: &'a Draft, id: FactionId) -> Offer<'a> {
    let by = |did_it: &dyn Fn(&Pick) -> bool| {
        draft.picks.iter().position(did_it).map(|turn| draft.rules.player_at(turn))
    };
    let taker = |id| by(&|pick| pick.take == Some(Take::Faction(id)));
    let is_closed =
        || {
            draft.rules.groups.iter().any(|group| {
                group.contains(&id) && group.iter().any(|&other| taker(other).is_some())
            })
        };
    let (state, by) = match (taker(id), by(&|pick| pick.ban == Some(id))) {
        (Some(player), _) => ("picked", Some(player)),
        (_, Some(player)) => ("banned", Some(player)),
        _ if is_closed() => ("closed", None),
        _ => ("open", None),
    };
    Offer { faction: site.faction_link(id), state, by }
}
