//! The JSON that BG Stats exports.

use std::collections::HashMap;

use serde::Deserialize;
use serde_json::Value;

use super::log::{LoggedSeat, LoggedUnder, Play, PlayLog};
use crate::diagnostic::Diagnostic;
use crate::import::game::Tracker;
use crate::import::{damaged, typed};
use crate::model::values;
use crate::text::quote;

/// Between the several roles of a player, or variants of a play.
const SEPARATOR: char = '／';

#[derive(Deserialize)]
struct BgExport {
    games: Vec<Listed>,
    players: Vec<Listed>,
    #[serde(default)]
    locations: Vec<Listed>,
}

/// A game, a player or a location.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Listed {
    id: u64,
    name: Option<String>,
    bgg_name: Option<String>,
    bgg_id: Option<i64>,
    #[serde(default)]
    is_anonymous: Value,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct BgPlay {
    uuid: String,
    bgg_id: Option<i64>,
    play_date: String,
    #[serde(default)]
    player_scores: Vec<PlayerScore>,
    #[serde(default)]
    uses_teams: Value,
    /// Left out of the app's own statistics.
    #[serde(default)]
    ignored: Value,
    duration_min: Option<u32>,
    rounds: Option<usize>,
    location_ref_id: Option<u64>,
    /// The app calls it the variant.
    board: Option<String>,
    comments: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase", default)]
struct PlayerScore {
    player_ref_id: Option<u64>,
    score: Value,
    winner: Value,
    start_player: Value,
    start_position: Value,
    team: Value,
    /// In a play with teams, `role` is the team's and `team_role` the player's own.
    role: Value,
    team_role: Value,
    /// For these two, 0 is not recorded.
    rank: Option<u8>,
    seat_order: Option<usize>,
}

type ById = HashMap<u64, Listed>;

pub fn read(export: &Value) -> Result<PlayLog, Diagnostic> {
    let BgExport { games, players, locations } = typed("this export", export)?;
    let [games, players, locations]: [ById; 3] =
        [games, players, locations].map(|list| list.into_iter().map(|one| (one.id, one)).collect());
    let all = export["plays"].as_array();
    let (mut ours, mut other_games) = (Vec::new(), Vec::new());
    for entry in all.ok_or_else(|| damaged("this export", "its plays are no list"))? {
        let game = entry["gameRefId"].as_u64().and_then(|id| games.get(&id));
        let game = game.ok_or_else(|| damaged("a play", "its game is not in the export"))?;
        // Its owner can rename a game, but not on BoardGameGeek.
        let name = game.bgg_name.iter().chain(&game.name).find(|name| !name.is_empty());
        let name = name.cloned().unwrap_or_default();
        match LoggedUnder::of(game.bgg_id.and_then(|id| id.try_into().ok()), &name) {
            Some(under) => ours.push((typed::<BgPlay>("a play", entry)?, under)),
            None => other_games.push(name),
        }
    }
    ours.sort_by(|(a, _), (b, _)| (&a.play_date, &a.uuid).cmp(&(&b.play_date, &b.uuid)));
    let plays = ours.into_iter().map(|(one, under)| play(one, under, &players, &locations));
    Ok(PlayLog { tracker: Tracker::BgStats, plays: plays.collect::<Result<_, _>>()?, other_games })
}

fn play(
    play: BgPlay,
    logged_under: LoggedUnder,
    players: &ById,
    locations: &ById,
) -> Result<Play, Diagnostic> {
    let date = play
        .play_date
        .parse()
        .map_err(|_| damaged("a play", format!("{} is no date", quote(&play.play_date))))?;
    let has_teams = is_set(&play.uses_teams);
    let seat = |score: &PlayerScore| {
        let listed = score.player_ref_id.and_then(|id| players.get(&id)).ok_or_else(|| {
            damaged(&format!("the play of {date}"), "a player of it is not in the export")
        })?;
        Ok(seat(score, listed, has_teams))
    };
    let location = play.location_ref_id.and_then(|id| locations.get(&id)?.name.as_deref());
    let variants = play.board.iter().flat_map(|board| board.split(SEPARATOR));
    Ok(Play {
        id: values::name(&play.uuid.to_lowercase())
            .map_err(|_| damaged("a play", "its `uuid` is no id"))?,
        posted_as: play.bgg_id.and_then(|id| id.try_into().ok()).filter(|&id| id > 0),
        logged_under,
        date: Some(date),
        quantity: 1,
        is_finished: true,
        is_rated: !is_set(&play.ignored),
        has_teams,
        minutes: play.duration_min,
        rounds: play.rounds,
        tags: location.into_iter().chain(variants).map(str::to_owned).collect(),
        seats: play.player_scores.iter().map(seat).collect::<Result<_, _>>()?,
        notes: play.comments.unwrap_or_default(),
    })
}

fn seat(score: &PlayerScore, listed: &Listed, has_teams: bool) -> LoggedSeat {
    let (role, team_role) = (text_of(&score.role), text_of(&score.team_role));
    let position = text_of(&score.start_position).and_then(|text| values::place_number(&text));
    LoggedSeat {
        name: listed.name.clone().filter(|_| !is_set(&listed.is_anonymous)),
        person: Some(listed.id),
        roles: match has_teams {
            true => team_role.into_iter().chain(role).collect(),
            // A `team_role` beside a `role` may be left over from an earlier play.
            false => role.or(team_role).into_iter().collect(),
        },
        score: text_of(&score.score),
        has_won: is_set(&score.winner),
        has_started: is_set(&score.start_player),
        position: position.map(usize::from).or(score.seat_order).filter(|&seat| seat > 0),
        team: text_of(&score.team).filter(|_| has_teams),
        rank: score.rank,
    }
}

/// Some versions of the app write 1 for true.
fn is_set(flag: &Value) -> bool {
    *flag == true || *flag == 1
}

fn text_of(value: &Value) -> Option<String> {
    let text = value.as_str().map(str::to_owned).or(value.as_number().map(ToString::to_string));
    text.filter(|text| !text.trim().is_empty())
}
