//! `stats --json` and `draft show --json`. Their keys are a promise: add, but never rename.

use serde::Serialize;
use serde_json::{Value, json};

use crate::catalog::factions::{FactionId, Factions};
use crate::draft::picking::pick::Take;
use crate::draft::{Draft, slices, words};
use crate::model::competitor::{Competitor, Roster};
use crate::model::config::RankBy;
use crate::model::game::{Group, Grouping};
use crate::project::Project;
use crate::site::urls;
use crate::stats::Stats;
use crate::stats::duration::{Durations, Fit};
use crate::stats::events::Event;
use crate::stats::figures::Figures;
use crate::stats::forecast::Forecast;
use crate::stats::ladder::Rung;

#[derive(Serialize)]
struct StandingsRow<'a> {
    name: &'a str,
    url: String,
    retired: bool,
    #[serde(flatten)]
    figures: Figures,
}

#[derive(Serialize)]
struct StatsFile<'a> {
    games: usize,
    rank_by: RankBy,
    players: Vec<StandingsRow<'a>>,
    factions: Vec<StandingsRow<'a>>,
    forecast: Option<Forecast>,
    duration: Option<Fit>,
    events: Vec<Value>,
    tags: Vec<Value>,
}

pub fn stats(project: &Project, stats: &Stats) -> String {
    let rows = |kind| {
        let ratings = stats.ratings(kind);
        let row = |&who: &Competitor| StandingsRow {
            name: project.name(who),
            url: urls::profile_folder(project, who),
            retired: project.is_retired(who),
            figures: Figures::of(ratings, who),
        };
        ratings.standings.order.iter().map(row).collect()
    };
    let league = &project.league;
    let event = |(group, event): (&Group, &Event)| {
        let mut entry = group_entry(project, Grouping::Event, group, &event.ladder);
        entry["champion"] = event.champions.iter().map(|&id| project.name(id)).collect();
        entry
    };
    let tag =
        |(group, ladder): (&Group, &Vec<Rung>)| group_entry(project, Grouping::Tag, group, ladder);
    pretty(&StatsFile {
        games: project.league.games.len(),
        rank_by: project.config.rank_by,
        players: rows(Roster::Players),
        factions: rows(Roster::Factions),
        forecast: stats.forecast,
        duration: Durations::new(&project.league.games).fit,
        events: league.events.all.iter().zip(&stats.events).map(event).collect(),
        tags: league.tags.all.iter().zip(&stats.tags).map(tag).collect(),
    })
}

pub(super) fn group_entry(
    project: &Project,
    grouping: Grouping,
    group: &Group,
    ladder: &[Rung],
) -> Value {
    let row = |Rung { rank, player, tally, points, victory_points, ties }: &Rung| {
        let name = project.name(*player);
        let ties = ties.iter().map(|(by, value)| json!({"by": by, "value": value}));
        json!({
            "rank": rank,
            "name": name,
            "games": tally.seats,
            "wins": tally.wins(),
            "points": points,
            "victory_points": victory_points,
            "tie_breaks": ties.collect::<Value>(),
        })
    };
    json!({
        "name": group.name,
        "url": urls::group_folder(grouping, group),
        "games": group.games.len(),
        "standings": ladder.iter().map(row).collect::<Value>(),
    })
}

pub fn draft(draft: &Draft, factions: &Factions) -> String {
    let (rules, table) = (&draft.rules, draft.seating.as_ref());
    let names = |ids: &[FactionId]| ids.iter().map(|&id| factions.name(id)).collect::<Vec<_>>();
    let slice = |(index, slice): (usize, &slices::Slice)| {
        let (resources, influence) = slices::optimal(slice);
        json!({
            "number": index + 1,
            "tiles": slice.numbers(),
            "value": slice.value().points(),
            "optimal_resources": resources,
            "optimal_influence": influence,
        })
    };
    let taken = |take: Take| match take {
        Take::Faction(id) => Value::from(factions.name(id)),
        Take::Slice(index) | Take::Position(index) | Take::Seat(index) => Value::from(index + 1),
    };
    let picks = draft.picks.iter().enumerate().map(|(turn, pick)| {
        let mut entry = json!({"player": rules.player_at(turn)});
        pick.take.iter().for_each(|&take| entry[take.kind().to_string()] = taken(take));
        pick.ban.iter().for_each(|&id| entry["ban"] = factions.name(id).into());
        entry
    });
    let turn = rules.legal(&draft.picks).map(|legal| {
        let mut turn =
            json!({"number": draft.picks.len() + 1, "player": rules.order[legal.player]});
        for &kind in rules.format.takes {
            turn[format!("legal_{kind}s")] = legal.of_kind(kind).map(taken).collect();
        }
        turn["legal_bans"] = names(&legal.bans).into();
        turn
    });
    let board = &draft.layout.board;
    let seats = table.iter().flat_map(|table| table.in_speaker_order()).map(|one| {
        json!({
            "position": one.position + 1,
            "player": rules.order[one.player],
            "faction": factions.name(one.faction),
            "slice": one.slice + 1,
            "seat": one.seat + 1,
            "trade_goods": board.seats[one.seat].trade_goods,
        })
    });
    let fixed = board.fixed.iter().zip(draft.layout.fixed_around_centre());
    let fixed = fixed.map(|(position, tile)| json!({"position": position, "tile": tile.number}));
    let cores = draft.layout.cores().into_iter().zip(1..).map(|(core, seat): (_, usize)| {
        json!({"seat": seat, "value": core.value.points(), "trade_goods": core.trade_goods})
    });
    let repairs = table.iter().flat_map(|table| &table.repairs);
    let repairs = repairs.map(|repair| json!(repair.tiles()));
    pretty(&json!({
        "name": draft.name,
        "title": draft.title,
        "format": draft.format,
        "board": board.name,
        "seed": draft.seed,
        "order": rules.order,
        "groups": rules.shown_groups().iter().map(|group| names(group)).collect::<Vec<_>>(),
        "slices": draft.layout.slices.iter().enumerate().map(slice).collect::<Value>(),
        "fixed": fixed.collect::<Value>(),
        "cores": cores.collect::<Value>(),
        "minor_factions": names(&draft.minor_factions(factions)),
        "picks": picks.collect::<Value>(),
        "turn": turn,
        "seats": seats.collect::<Value>(),
        "map": table.map(|table| table.galaxy.portable_string()),
        "repairs": repairs.collect::<Value>(),
        "keleres_homes": draft.has_keleres().then(|| names(&draft.homes_of(draft.keleres.faction))),
        "lone_wormholes": draft.lone_wormholes().iter().map(|lone| json!({"kind": lone.kind.to_string(), "tile": lone.tile})).collect::<Value>(),
        "problems": words::sentences(&[draft.faults.clone(), draft.unrepaired()].concat()),
    }))
}

pub(super) fn pretty(data: &impl Serialize) -> String {
    // The same value, in a spelling that a CI log does not take for a command.
    serde_json::to_string_pretty(data).unwrap_or_default().replace("##[", "##\\u005b") + "\n"
}
