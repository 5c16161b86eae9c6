//! `event final`: one table, from the standings or from the last round's winners.

use super::edits::Edits;
use super::entry;
use super::reseat::unplayed_tables;
use super::view::EventView;
use crate::cli::arguments::event::NewFinal;
use crate::cli::new_file::NewFile;
use crate::diagnostic::{Diagnostic, Report};
use crate::model::game::PlayerId;
use crate::project::Request;
use crate::stats::ladder::Rung;
use crate::text::{list, quote};

pub fn plan(
    event: &EventView,
    asked: &NewFinal,
    request: &Request,
    report: &mut Report,
) -> Option<String> {
    let (project, name) = (event.project, &event.group.name);
    let finals = event.stats.stages.iter().filter(|stage| stage.is_final());
    if finals.clone().any(|stage| !stage.games.is_empty()) {
        let problem = Diagnostic::error(format!("the final of {} has been played", quote(name)));
        return report.take(Err(problem.hint("to change it, correct that game")));
    }
    let venue = entry::venue_lines(&asked.venue, report);
    let finalists = report.take(finalists(event, asked))?;
    let names: Vec<&str> = finalists.iter().map(|&id| project.name(id)).collect();
    report.extend(unplayed_tables(event, &event.rounds().collect::<Vec<_>>()));
    report.extend(absent_lately(event, &names));
    let planned: Vec<_> = finals.flat_map(|stage| event.open_plans(stage)).collect();
    let files = if planned.is_empty() {
        let place = entry::lines([("event", Some(name.clone())), ("stage", Some("final".into()))]);
        let text =
            entry::header(asked.date) + &place + &venue + &entry::list_line("players", &names);
        let file = NewFile { label: format!("content/games/{}-final.txt", event.group.slug), text };
        file.tried(project, request, report)?;
        report.take(file.write(request))?;
        vec![file.label]
    } else if asked.date.is_some() || !venue.is_empty() {
        let problem = Diagnostic::error("the final is planned already").at(&planned[0].span);
        return report.take(Err(
            problem.hint("change its date, time or place there, and leave out those options")
        ));
    } else {
        let mut edits = Edits::default();
        planned.iter().for_each(|plan| edits.set_players(plan, &names));
        edits.save(project, request, report)?.1
    };
    Some(format!(
        "The final of {name}, from the speaker on: {}.\nIt is planned in {}.\n",
        list(names),
        list(files)
    ))
}

/// In the order of the table.
fn finalists(event: &EventView, asked: &NewFinal) -> Result<Vec<PlayerId>, Diagnostic> {
    let ranked: Vec<&Rung> = event.stats.ladder.iter().filter(|rung| rung.rank.is_some()).collect();
    if ranked.is_empty() {
        return Err(
            Diagnostic::error("this event has no standings yet").hint("enter its results first")
        );
    }
    let winners = if asked.winners { last_winners(event)? } else { Vec::new() };
    let (sure, others): (Vec<&Rung>, Vec<&Rung>) =
        ranked.iter().partition(|rung| winners.contains(&rung.player));
    let usual = if asked.winners {
        Some(sure.len())
    } else {
        event.rules.advance.or(event.largest_table())
    };
    let size = asked.top.or(usual).unwrap_or_default();
    if !(sure.len().max(2)..=ranked.len().min(8)).contains(&size) {
        let of_whom = if asked.winners {
            format!(", of whom {} won a table", sure.len())
        } else {
            String::new()
        };
        let message =
            format!("a final cannot have {size} of these {} players{of_whom}", ranked.len());
        return Err(Diagnostic::error(message)
            .hint("it is one table of 2 to 8: choose with `--top`, or plan semi-finals yourself"));
    }
    let (taken, left) = others.split_at(size - sure.len());
    if let Some((last, _)) =
        taken.last().zip(left.first()).filter(|(last, next)| last.rank == next.rank)
    {
        let level = others
            .iter()
            .filter(|rung| rung.rank == last.rank)
            .map(|rung| quote(event.project.name(rung.player)));
        return Err(Diagnostic::error(format!(
            "{} are level, and there are not seats for all of them",
            list(level)
        ))
        .hint("give the event another of the `tie_breaks`, or an adjustment; or change `--top`"));
    }
    let is_in = |rung: &&&Rung| sure.iter().chain(taken).any(|own| own.player == rung.player);
    Ok(ranked.iter().filter(is_in).map(|rung| rung.player).collect())
}

fn last_winners(event: &EventView) -> Result<Vec<PlayerId>, Diagnostic> {
    let last = event.rounds().rfind(|stage| !stage.games.is_empty());
    if let Some(plan) = last.and_then(|stage| event.open_plans(stage).pop()) {
        let problem =
            Diagnostic::error("this table of the last round has no winner yet").at(&plan.span);
        return Err(problem.hint("enter its result, or cancel it"));
    }
    let games =
        last.iter().flat_map(|stage| &stage.games).map(|&id| &event.project.league.games[id]);
    Ok(games.flat_map(|game| game.winners()).map(|seat| seat.entrant).collect())
}

/// They may have left without being listed as withdrawn.
fn absent_lately(event: &EventView, finalists: &[&str]) -> Option<Diagnostic> {
    let last = event
        .rounds()
        .next_back()
        .filter(|stage| stage.tables.iter().all(|table| table.plan.is_some()))?;
    let seated = event.seated(last).concat();
    let absent =
        list(finalists.iter().filter(|name| !seated.contains(name)).map(|name| quote(name)));
    let notice = Diagnostic::notice(format!("{absent} had no seat in {}", last.title()));
    let hint = "if they have left, list them under the event's `withdrawn:` in content/site.yaml, and run this again";
    (!absent.is_empty()).then(|| notice.hint(hint))
}
