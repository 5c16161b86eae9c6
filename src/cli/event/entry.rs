//! Names and numbers from the command line, checked, and the plans that are written from them.

use std::collections::HashSet;

use jiff::civil::Date;

use crate::cli::arguments::event::Venue;
use crate::content::games_text::writing::{detail_line, quoted};
use crate::diagnostic::{Diagnostic, Report};
use crate::limits;
use crate::model::config::Config;
use crate::model::{time, values};
use crate::schedule::SeatingTask;
use crate::text::{join, quote, suggest};

/// As the site knows them. A name that is empty or there twice is reported.
pub fn names<'a>(
    typed: impl IntoIterator<Item = &'a str>,
    config: &Config,
    report: &mut Report,
) -> Vec<String> {
    let (mut names, mut seen) = (Vec::new(), HashSet::new());
    for text in typed.into_iter().filter(|text| !text.trim().is_empty()) {
        let Some(name) = report.take(values::player(text)) else { continue };
        let name = config.player_name(&name).to_owned();
        if seen.insert(name.clone()) {
            names.push(name);
        } else {
            let problem = Diagnostic::error(format!("{} is listed twice", quote(&name)));
            report.add(problem.hint("give two people different names, like `Ada S`"));
        }
    }
    names
}

pub fn check_among(names: &[String], players: &[String], report: &mut Report) {
    for name in names.iter().filter(|name| !players.contains(name)) {
        let message = format!("{} is not among those who are to be seated", quote(name));
        report.add(Diagnostic::error(message).hint(suggest(name, players)));
    }
}

/// The groups of `--apart`.
pub fn kept_apart(
    typed: &[String],
    players: &[String],
    config: &Config,
    report: &mut Report,
) -> Vec<Vec<String>> {
    let group = |text: &String| {
        let group = names(text.split(','), config, report);
        check_among(&group, players, report);
        if group.len() < 2 {
            let problem = Diagnostic::error("`--apart` needs two players or more");
            report.add(problem.hint("write them with a comma between, like `--apart Ada,Bruno`"));
        }
        group
    };
    typed.iter().map(group).collect()
}

/// None if anything that the command line gave is wrong.
pub fn task(
    players: &[String],
    size: usize,
    rounds: usize,
    apart: &[Vec<String>],
    report: &mut Report,
) -> Option<SeatingTask> {
    let ranges = [
        ("players", players.len(), 3..=limits::EVENT_PLAYERS),
        ("rounds", rounds, 1..=limits::EVENT_ROUNDS),
        ("players at a table", size, 3..=8),
    ];
    for (what, number, range) in
        ranges.into_iter().filter(|(_, number, range)| !range.contains(number))
    {
        let message = format!("a schedule cannot have {number} {what}");
        report.add(Diagnostic::error(message).hint(format!(
            "it has {} to {}",
            range.start(),
            range.end()
        )));
    }
    if report.errors() > 0 {
        return None;
    }
    let mut task = report.take(SeatingTask::new(players.len(), size, rounds))?;
    for group in apart {
        let group: Vec<usize> =
            (0..players.len()).filter(|&index| group.contains(&players[index])).collect();
        for (index, &player) in group.iter().enumerate() {
            task.apart.extend(group[..index].iter().map(|&other| (other, player)));
        }
    }
    Some(task)
}

pub fn venue_lines(venue: &Venue, report: &mut Report) -> String {
    let time = venue.time.as_deref().and_then(|text| report.take(time::read(text)));
    let place = venue.place.as_deref().and_then(|text| report.take(values::title(text)));
    lines([("time", time.map(|time| time.to_string())), ("where", place)])
}

pub fn header(date: Option<impl ToString>) -> String {
    format!("{} planned\n", date.map_or("undated".into(), |date| date.to_string()))
}

pub fn lines<const N: usize>(details: [(&str, Option<String>); N]) -> String {
    details.into_iter().filter_map(|(key, value)| Some(detail_line(key, &value?))).collect()
}

pub fn list_line<T: AsRef<str>>(key: &str, names: impl IntoIterator<Item = T>) -> String {
    detail_line(key, &join(names.into_iter().map(|name| listed(name.as_ref())), ", "))
}

fn listed(name: &str) -> String {
    if name.contains(" and ") { format!("\"{name}\"") } else { quoted(name) }
}

/// One for each round, or none at all.
pub fn dates(given: &[Date], every: Option<u16>, rounds: usize) -> Result<Vec<Date>, Diagnostic> {
    let hint = "give a date for each round, or the first with `--every DAYS`";
    match (given, every) {
        (&[first], Some(days)) => {
            Ok(first.series(jiff::Span::new().days(days)).take(rounds).collect())
        }
        (_, Some(_)) => Err(Diagnostic::error("`--every` goes with one date").hint(hint)),
        _ if !given.is_sorted() => {
            Err(Diagnostic::error("the dates are not in order").hint("check their years"))
        }
        _ if given.is_empty() || given.len() == rounds => Ok(given.to_vec()),
        _ => {
            let dates = crate::text::count(given.len(), "date");
            Err(Diagnostic::error(format!("there are {rounds} rounds, but {dates}")).hint(hint))
        }
    }
}
