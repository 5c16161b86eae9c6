//! The plays that BoardGameGeek's XML API gives.

use std::collections::HashMap;

use quick_xml::de::Deserializer;
use serde::Deserialize;

use super::log::{LoggedSeat, LoggedUnder, Play, PlayLog};
use crate::diagnostic::{Diagnostic, Report, Warning};
use crate::import::damaged;
use crate::import::game::Tracker;
use crate::model::{colour, values};
use crate::text::{count, group_key, list};

const PLAYS_ON_A_PAGE: usize = 100;
/// BG Stats posts a guest under this name.
const ANONYMOUS: &str = "Anonymous player";

#[derive(Default, Deserialize)]
#[serde(default)]
struct GeekPage {
    #[serde(rename = "@total")]
    total: String,
    #[serde(rename = "@page")]
    number: String,
    play: Vec<GeekPlay>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct GeekPlay {
    #[serde(rename = "@id")]
    id: String,
    #[serde(rename = "@date")]
    date: String,
    #[serde(rename = "@quantity")]
    quantity: String,
    #[serde(rename = "@length")]
    length: String,
    #[serde(rename = "@incomplete")]
    incomplete: String,
    #[serde(rename = "@nowinstats")]
    no_win_stats: String,
    #[serde(rename = "@location")]
    location: String,
    item: GeekItem,
    comments: String,
    players: GeekPlayers,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct GeekItem {
    #[serde(rename = "@name")]
    name: String,
    #[serde(rename = "@objectid")]
    number: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct GeekPlayers {
    player: Vec<GeekPlayer>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct GeekPlayer {
    #[serde(rename = "@username")]
    username: String,
    #[serde(rename = "@userid")]
    account: String,
    #[serde(rename = "@name")]
    name: String,
    #[serde(rename = "@startposition")]
    position: String,
    /// The site calls it "Team/Color".
    #[serde(rename = "@color")]
    colour: String,
    #[serde(rename = "@score")]
    score: String,
    #[serde(rename = "@win")]
    win: String,
}

/// The file may hold several pages, one after another.
pub fn read(xml: &str, report: &mut Report) -> Result<PlayLog, Diagnostic> {
    let mut reader = Deserializer::from_str(xml);
    let pages = Vec::<GeekPage>::deserialize(&mut reader).map_err(|error| {
        let position = reader.get_ref().get_ref().buffer_position() as usize;
        let line = xml.bytes().take(position).filter(|&byte| byte == b'\n').count() + 1;
        damaged("this export", format!("{error}, in line {line} from `<plays>`"))
    })?;
    report.extend(missing_pages(&pages));
    let (mut plays, mut other_games) = (Vec::new(), Vec::new());
    for entry in pages.into_iter().flat_map(|page| page.play) {
        match LoggedUnder::of(entry.item.number.parse().ok(), &entry.item.name) {
            Some(under) => plays.push(play(entry, under)?),
            None => other_games.push(entry.item.name),
        }
    }
    plays.sort_by_key(|play| (play.date, play.id.len(), play.id.clone()));
    use_latest_names(&mut plays);
    Ok(PlayLog { tracker: Tracker::BoardGameGeek, plays, other_games })
}

fn missing_pages(pages: &[GeekPage]) -> Option<Diagnostic> {
    let total: usize = pages.first()?.total.parse().ok()?;
    let held: usize = pages.iter().map(|page| page.play.len()).sum();
    let numbers = list(pages.iter().map(|page| page.number.parse().unwrap_or(1_usize)));
    let message = format!(
        "this file has only {held} of {}: it is page {numbers} of {}",
        count(total, "play"),
        total.div_ceil(PLAYS_ON_A_PAGE).max(2)
    );
    let hint = "save and import each page, with `&page=2` and so on at the end of the address";
    (held < total).then(|| Diagnostic::warning(Warning::SkippedPlay, message).hint(hint))
}

fn play(entry: GeekPlay, logged_under: LoggedUnder) -> Result<Play, Diagnostic> {
    let players = &entry.players.player;
    let has_teams = players.iter().filter(|player| player.win == "1").count() > 1;
    let is_shared = |own: &GeekPlayer| {
        let label = group_key(&own.colour);
        let sharing = players.iter().filter(|other| group_key(&other.colour) == label);
        !label.trim().is_empty() && sharing.count() > 1
    };
    let are_teams_named = has_teams && players.iter().all(is_shared);
    Ok(Play {
        id: values::name(&entry.id).map_err(|_| damaged("a play", "it has no id"))?,
        posted_as: None,
        logged_under,
        date: entry.date.parse().ok(),
        quantity: entry.quantity.parse().unwrap_or(1),
        is_finished: entry.incomplete != "1",
        is_rated: entry.no_win_stats != "1",
        has_teams,
        minutes: entry.length.parse().ok(),
        rounds: None,
        tags: vec![entry.location],
        notes: without_links(&entry.comments),
        seats: players.iter().map(|player| seat(player, are_teams_named)).collect(),
    })
}

fn seat(player: &GeekPlayer, is_colour_a_team: bool) -> LoggedSeat {
    let given = |text: &String| Some(text.trim().to_owned()).filter(|text| !text.is_empty());
    let name = given(&player.name).or_else(|| given(&player.username));
    let is_role = |text: &String| !is_colour_a_team && colour::parse(text).is_err();
    LoggedSeat {
        name: name.filter(|name| !name.eq_ignore_ascii_case(ANONYMOUS)),
        person: player.account.parse().ok().filter(|&account| account > 0),
        roles: given(&player.colour).filter(is_role).into_iter().collect(),
        score: given(&player.score),
        has_won: player.win == "1",
        position: values::place_number(&player.position).map(usize::from).filter(|&seat| seat > 0),
        team: is_colour_a_team.then(|| group_key(&player.colour)),
        ..LoggedSeat::default()
    }
}

/// A name is typed for each play, but an account is one person.
fn use_latest_names(plays: &mut [Play]) {
    let mut names = HashMap::new();
    for seat in plays.iter_mut().rev().flat_map(|play| &mut play.seats) {
        if let (Some(account), Some(name)) = (seat.person, &mut seat.name) {
            name.clone_from(names.entry(account).or_insert_with(|| name.clone()));
        }
    }
}

/// `[thing=1]Name[/thing]` is a link there, and would be clutter here.
fn without_links(comments: &str) -> String {
    let mut parts = comments.split("[thing=");
    let start = parts.next().unwrap_or_default();
    let rest = parts.map(|part| part.split_once(']').map_or(part, |(_, text)| text));
    std::iter::once(start).chain(rest).collect::<String>().replace("[/thing]", "")
}
