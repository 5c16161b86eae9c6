//! The plays of Twilight Imperium in a BG Stats export.

mod bg_stats;
mod order;

use std::collections::{HashMap, HashSet};

use jiff::civil::Date;
use serde_json::Value;

use self::bg_stats::{BgExport, Listed, Play, PlayerScore, is_set, text_of};
use self::order::{placing, turns};
use super::game::{ImportedGame, ImportedPlayer, Names};
use super::{damaged, typed};
use crate::diagnostic::{Diagnostic, Report, Warning};
use crate::model::config::Config;
use crate::model::stated::Mode;
use crate::model::values;
use crate::text::{quote, shorten};

/// BoardGameGeek's number for the fourth edition.
const BGG_ID: u64 = 233_078;
const LONGEST_NOTES: usize = 2000;

pub fn read(
    export: &Value,
    names: &Names,
    config: &Config,
    report: &mut Report,
) -> Result<Vec<ImportedGame>, Diagnostic> {
    let BgExport { games, players, locations } = typed("this export", export)?;
    let ids: Vec<&Value> =
        games.iter().filter(|game| game["bggId"] == BGG_ID).map(|game| &game["id"]).collect();
    let all_plays = export["plays"]
        .as_array()
        .ok_or_else(|| damaged("this export", "its plays are no list"))?;
    let plays = all_plays.iter().filter(|play| ids.contains(&&play["gameRefId"]));
    let mut plays: Vec<Play> = plays.map(|play| typed("a play", play)).collect::<Result<_, _>>()?;
    if plays.is_empty() {
        return Err(Diagnostic::error(
            "this export has no play of Twilight Imperium: Fourth Edition",
        )
        .hint(format!(
            "in BG Stats, link the game to BoardGameGeek, where its number is {BGG_ID}"
        )));
    }
    plays.sort_by(|a, b| (&a.play_date, &a.uuid).cmp(&(&b.play_date, &b.uuid)));
    let by_id = |list: Vec<Listed>| list.into_iter().map(|one| (one.id, one)).collect();
    let mut reader = PlayReader {
        players: by_id(players),
        locations: by_id(locations),
        guests: HashMap::new(),
        ids: HashMap::new(),
        names,
        config,
    };
    let (mut games, mut seen) = (Vec::new(), HashSet::new());
    for play in plays.iter().filter(|play| seen.insert(&play.uuid)) {
        games.extend(reader.game(play, report)?);
    }
    if games.is_empty() {
        return Err(Diagnostic::error(
            "no play of Twilight Imperium in this export can be imported",
        )
        .hint("finish them in BG Stats, and export again"));
    }
    let notice = Diagnostic::notice(
        "BG Stats records no goal, so each game's is read from its winner's score",
    );
    report.add(notice.hint(
        "without such a score it is the site's `default_goal`; correct any in the imported file",
    ));
    Ok(games)
}

struct PlayReader<'a> {
    players: HashMap<u64, Listed>,
    locations: HashMap<u64, Listed>,
    /// How many anonymous players each day has had.
    guests: HashMap<Date, usize>,
    /// Whom each name has stood for.
    ids: HashMap<String, u64>,
    names: &'a Names,
    config: &'a Config,
}

impl PlayReader<'_> {
    /// None for a play that is no finished game.
    fn game(
        &mut self,
        play: &Play,
        report: &mut Report,
    ) -> Result<Option<ImportedGame>, Diagnostic> {
        let date: Date = play
            .play_date
            .parse()
            .map_err(|_| damaged("a play", format!("{} is no date", quote(&play.play_date))))?;
        let player = |score| self.player(score, date, report);
        let mut players: Vec<ImportedPlayer> =
            play.player_scores.iter().map(player).collect::<Result<_, _>>()?;
        let placing =
            match placing(play, &players, self.config) {
                Ok(placing) => placing,
                Err(cause) => {
                    let problem = Diagnostic::warning(
                        Warning::SkippedPlay,
                        format!("the play of {date} is left out: {cause}"),
                    );
                    report.add(problem.hint(
                        "correct it in BG Stats and import again, or type it into a games file",
                    ));
                    return Ok(None);
                }
            };
        for ((player, place), turn) in
            players.iter_mut().zip(placing.places).zip(turns(&play.player_scores))
        {
            (player.place, player.turn) = (place, turn);
        }
        players.iter_mut().zip(placing.teams).for_each(|(player, team)| player.team = team);
        let losers = || players.iter().filter(|player| player.place == 2);
        if placing.mode == Mode::FreeForAll
            && losers().any(|player| player.points.is_none())
            && losers().filter_map(|player| player.points).collect::<HashSet<_>>().len() > 1
        {
            let message = format!(
                "in the play of {date}, a score is missing, so all who lost share second place"
            );
            report.add(
                Diagnostic::warning(Warning::IncompletePlay, message)
                    .hint("if you know their places, write them into the imported file"),
            );
        }
        let location = play.location_ref_id.and_then(|id| self.locations.get(&id)?.name.as_ref());
        Ok(Some(ImportedGame {
            tracker: "BG Stats",
            id: values::name(&play.uuid.to_lowercase())
                .map_err(|_| damaged("a play", "its `uuid` is no id"))?,
            date,
            mode: placing.mode,
            goal: goal(&players, self.config),
            minutes: play.duration_min.filter(|&minutes| minutes > 0),
            rounds: play.rounds.filter(|&rounds| rounds > 0),
            is_rated: !is_set(&play.ignored),
            tag: location.and_then(|name| values::name(&name.replace([',', ';', '#'], " ")).ok()),
            notes: shorten(play.comments.as_deref().unwrap_or_default(), LONGEST_NOTES).into(),
            map: None,
            players,
        }))
    }

    fn player(
        &mut self,
        score: &PlayerScore,
        date: Date,
        report: &mut Report,
    ) -> Result<ImportedPlayer, Diagnostic> {
        let listed = score.player_ref_id.and_then(|id| self.players.get(&id));
        let listed = listed.ok_or_else(|| {
            damaged(&format!("the play of {date}"), "a player of it is not in the export")
        })?;
        let role = score.role.as_deref().unwrap_or_default().trim();
        // The app joins a player's several roles, such as a colour and a faction.
        let faction = [role]
            .into_iter()
            .chain(role.split(['／', '/', ',']))
            .find_map(|part| self.config.factions.find(part));
        let name = self.names.of(listed.name.as_deref(), None, self.config);
        let is_guest = name.is_none() || is_set(&listed.is_anonymous);
        let name = match name {
            Some(name) if !is_guest => name?,
            // One name for them all would make a single player of strangers.
            _ => format!(
                "Guest {} of {date}",
                self.guests.entry(date).and_modify(|count| *count += 1).or_insert(1)
            ),
        };
        if *self.ids.entry(name.clone()).or_insert(listed.id) != listed.id {
            let message =
                format!("two players of the export are called {}, and count as one", quote(&name));
            let hint = "if they are two people, rename one in the imported file and in BG Stats";
            report.add(Diagnostic::warning(Warning::SharedName, message).hint(hint));
        }
        let mut unknown = |what: &str, text: &str, hint: &str| {
            let message =
                format!("in the play of {date}, {} is no {what}, so {name} has `?`", quote(text));
            report.add(Diagnostic::warning(Warning::IncompletePlay, message).hint(hint));
        };
        if faction.is_none() && !role.is_empty() {
            unknown("faction", role, "write the faction into the imported file");
        }
        let written = text_of(&score.score);
        let points = written.as_deref().and_then(sum);
        if let (Some(text), None) = (&written, points) {
            unknown(
                "score from 0 to 99",
                text,
                "write the points into the imported file, and check the places",
            );
        }
        Ok(ImportedPlayer { name, is_guest, faction, points, ..ImportedPlayer::default() })
    }
}

/// `10`, `7+3` or `9+2-1`.
fn sum(text: &str) -> Option<u8> {
    let signed = text.replace(char::is_whitespace, "").replace('-', "+-");
    let terms = signed.trim_start_matches('+').split('+').map(|term| term.parse::<f64>().ok());
    values::points(&terms.sum::<Option<f64>>()?.to_string()).ok()
}

/// The app does not record it. A last objective can take the winner one point past it.
fn goal(players: &[ImportedPlayer], config: &Config) -> u8 {
    let best =
        players.iter().filter(|player| player.place == 1).filter_map(|player| player.points).max();
    let reached = |goal: &u8| best.is_some_and(|best| (*goal..=goal + 1).contains(&best));
    [config.default_goal, 10, 12, 14].into_iter().find(reached).unwrap_or(config.default_goal)
}
