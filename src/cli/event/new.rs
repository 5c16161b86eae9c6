//! `event new`: a whole season as planned games.

use super::view::EventView;
use super::{entry, show};
use crate::cli::arguments::event::NewEvent;
use crate::cli::draft::new::random_seed;
use crate::cli::new_file::NewFile;
use crate::diagnostic::{Diagnostic, Report};
use crate::model::values;
use crate::project::{Project, Request};
use crate::text::quote;
use crate::{schedule, slug};

pub fn new(
    project: &Project,
    asked: &NewEvent,
    request: &Request,
    report: &mut Report,
) -> Option<String> {
    let known = EventView::find(project, &asked.name).ok();
    if known.as_ref().is_some_and(|event| !event.stats.stages.is_empty()) {
        let problem =
            Diagnostic::error(format!("{} has games or plans already", quote(&asked.name)));
        report.add(problem.hint("choose another name, or change it with `ti4site event reseat`"));
    }
    let name =
        report.take(values::name(known.as_ref().map_or(&asked.name, |event| &event.group.name)));
    let players = entry::names(asked.players.iter().map(String::as_str), &project.config, report);
    let apart = entry::kept_apart(&asked.seating.apart, &players, &project.config, report);
    let venue = entry::venue_lines(&asked.venue, report);
    let dates = report.take(entry::dates(&asked.dates, asked.every, asked.rounds.min(1000)));
    let task = entry::task(&players, asked.table_size, asked.rounds, &apart, report)?;
    let (name, dates) = (name?, dates?);
    let seed = report.take(asked.seating.seed.map_or_else(random_seed, Ok))?;
    let rounds = report.take(schedule::seat(task, None, seed))?;

    let mut text = format!(
        "# Seated by `ti4site event new`, with the seed {seed}. Players are in seat order, from the speaker on.\n"
    );
    let mut apart_lines: String =
        apart.iter().map(|group| entry::list_line("apart", group)).collect();
    for (round, tables) in rounds.iter().enumerate() {
        for (table, seated) in tables.iter().enumerate() {
            let place = entry::lines([
                ("event", Some(name.clone())),
                ("stage", Some(format!("round {}", round + 1))),
                ("table", Some((table + 1).to_string())),
            ]);
            let seats = entry::list_line("players", seated.iter().map(|&player| &players[player]));
            let (header, apart) =
                (entry::header(dates.get(round)), std::mem::take(&mut apart_lines));
            text += &format!("\n{header}{place}{venue}{seats}{apart}");
        }
    }
    let file =
        NewFile { label: format!("content/games/{}-plans.txt", slug::of_group(&name)), text };
    let changed = file.tried(project, request, report)?;
    let event = report.take(EventView::find(&changed, &name))?;
    report.take(file.write(request))?;
    Some(format!(
        "{}\nWrote {}. Its page is events/{}/ on the site.\n",
        show::whole(&event),
        file.label,
        event.group.slug
    ))
}
