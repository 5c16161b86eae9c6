//! `announce`: the games that a published `results.csv` lacks.

use std::collections::{HashMap, VecDeque};
use std::path::Path;

use crate::content::files::File;
use crate::diagnostic::{Diagnostic, Report};
use crate::limits;
use crate::model::config::Config;
use crate::model::game::GameId;
use crate::project::Request;
use crate::site::{Site, export};

/// Both the old file and today's are read into these, so that they are spelt alike.
#[derive(Default)]
struct PublishedGame {
    date: String,
    /// Each has a player, a faction, a place and points.
    rows: Vec<[String; 4]>,
    /// The dates of the games that it corrects.
    former_dates: Vec<String>,
}

const PLAYER: usize = 0;
const FACTION: usize = 1;
const PLACE: usize = 2;
const POINTS: usize = 3;

pub fn announce(request: &Request, since: &Path, report: &mut Report) -> Option<String> {
    let file = File::named(since);
    let old = report.take(file.bytes(limits::PUBLISHED_RESULTS_BYTES));
    report.take(super::check_root(&request.root))?;
    let project = super::sound_site(request, "nothing is announced", report)?;
    let old = read(&old?, &project.config).map_err(|problem| problem.in_file(&file.label));
    let old = report.take(old)?;
    let mut found = Report::default();
    let Some(site) = Site::new(project, &request.root, &mut found) else {
        report.merge(found);
        return None;
    };
    let today = export::csv::results(&site.project, &site.stats);
    let mut games = report.take(read(today.as_bytes(), &site.project.config))?;
    for (published, game) in games.iter_mut().zip(&site.project.league.games) {
        let date =
            |day: &String| if day.starts_with("undated") { String::new() } else { day.clone() };
        published.former_dates = game.address.replaced.iter().map(|old| date(&old.day)).collect();
    }
    let new = new_games(&old, &games);
    if !new.is_empty() && site.project.config.base_url.is_none() {
        let notice = Diagnostic::notice("with no base URL, a message has no link and no picture");
        report.add(notice.hint("pass --base-url, or set base_url in content/site.yaml"));
    }
    Some(export::discord::messages(&site, &new))
}

fn read(bytes: &[u8], config: &Config) -> Result<Vec<PublishedGame>, Diagnostic> {
    let not_it = |cause: String| {
        Diagnostic::error(format!("this is not a site's results.csv: {cause}"))
            .hint("download data/results.csv from the published site, and do not edit it")
    };
    let mut reader = csv::Reader::from_reader(bytes);
    let headings = reader.headers().map_err(|error| not_it(error.to_string()))?;
    let columns = ["game", "date", "player", "faction", "place", "points"].map(|name| {
        let column = headings.iter().position(|heading| heading == name);
        column.ok_or_else(|| not_it(format!("it has no column `{name}`")))
    });
    let columns = columns.into_iter().collect::<Result<Vec<usize>, _>>()?;
    let (mut games, mut indexes) = (Vec::<PublishedGame>::new(), HashMap::new());
    for record in reader.records() {
        let record = record.map_err(|error| not_it(error.to_string()))?;
        let [id, date, player, faction, place, points] =
            std::array::from_fn(|index| record[columns[index]].to_owned());
        let index = *indexes.entry(id).or_insert_with(|| {
            games.push(PublishedGame { date, ..PublishedGame::default() });
            games.len() - 1
        });
        games[index].rows.push([config.player_name(&player).into(), faction, place, points]);
    }
    Ok(games)
}

/// A game may have been corrected in any way, even by editing its file. So each old game claims
/// the one that is most like it, and only those that are left over are new.
fn new_games(old: &[PublishedGame], games: &[PublishedGame]) -> Vec<GameId> {
    type Dates = fn(&PublishedGame) -> Vec<&str>;
    let own: Dates = |game| vec![&game.date];
    let former: Dates = |game| game.former_dates.iter().map(String::as_str).collect();
    let tests: [(Option<Dates>, &[usize]); 12] = [
        (Some(own), &[PLAYER, FACTION, PLACE, POINTS]),
        (Some(former), &[PLAYER, FACTION]),
        (Some(own), &[PLAYER, FACTION]),
        (Some(own), &[FACTION, PLACE, POINTS]),
        (None, &[PLAYER, FACTION, PLACE, POINTS]),
        (Some(former), &[PLAYER]),
        (Some(former), &[]),
        (None, &[PLAYER, FACTION]),
        (Some(own), &[PLAYER]),
        (None, &[PLAYER, PLACE, POINTS]),
        (Some(own), &[]),
        (None, &[FACTION]),
    ];
    let mut unclaimed: Vec<&PublishedGame> = old.iter().collect();
    let mut new: Vec<GameId> = (0..games.len()).map(GameId).collect();
    for (dates, parts) in tests {
        let mut by_key: HashMap<_, VecDeque<_>> = HashMap::new();
        for game in unclaimed {
            let date = dates.map(|_| game.date.as_str());
            by_key.entry((date, game.outline(parts))).or_default().push_back(game);
        }
        new.retain(|id| {
            let game = &games[id.0];
            let dates = dates.map_or(vec![None], |of| of(game).into_iter().map(Some).collect());
            let mut claim = |date| by_key.get_mut(&(date, game.outline(parts)))?.pop_front();
            !dates.into_iter().any(|date| claim(date).is_some())
        });
        unclaimed = by_key.into_values().flatten().collect();
        unclaimed.sort_by_key(|game| &game.rows);
    }
    new
}

impl PublishedGame {
    /// These parts of every row, whatever their order.
    fn outline(&self, parts: &[usize]) -> Vec<Vec<&str>> {
        let rows = self.rows.iter().filter(|_| !parts.is_empty());
        let mut rows: Vec<Vec<&str>> =
            rows.map(|row| parts.iter().map(|&part| &*row[part]).collect()).collect();
        rows.sort_unstable();
        rows
    }
}
