//! `event reseat`: the rounds that have not begun, for those who are in the event now.

use std::collections::BTreeSet;

use super::edits::Edits;
use super::view::EventView;
use super::{entry, show};
use crate::cli::arguments::event::Reseating;
use crate::cli::draft::new::random_seed;
use crate::diagnostic::{Diagnostic, Report};
use crate::league::plans::Plan;
use crate::project::Request;
use crate::schedule;
use crate::stats::events::Stage;
use crate::text::{emit, list, quote};

const USUAL_TABLE: usize = 6;

pub fn reseat(
    event: &EventView,
    asked: &Reseating,
    request: &Request,
    report: &mut Report,
) -> Option<String> {
    let (project, config) = (event.project, &event.project.config);
    let field = field(event);
    let (free, kept): (Vec<&Stage>, Vec<&Stage>) = event.rounds().partition(|stage| {
        let own = players_of(event, stage);
        is_untouched(event, stage) && (own.is_empty() || own == field)
    });
    if free.is_empty() {
        let hint = "a round has begun once it has a result or a draft; \
            to add one, write a plan with the event and a new stage, and try again";
        return report
            .take(Err(Diagnostic::error("this event has no round that has not begun").hint(hint)));
    }
    for stage in kept.iter().filter(|stage| stage.games.is_empty()) {
        report.add(not_seated_again(event, stage, &field, asked.by_standings));
    }
    let (players, leaving) = new_field(event, field, asked, report);
    let new_apart = entry::kept_apart(&asked.seating.apart, &players, config, report);
    let plans = project.league.plans.iter().filter(|plan| plan.event == Some(event.id));
    let apart = plans.flat_map(|plan| &plan.facts.apart).map(|line| line.value.clone());
    let apart: Vec<Vec<String>> = apart.chain(new_apart.clone()).collect();
    let size = asked.table_size.or(event.largest_table()).unwrap_or(USUAL_TABLE);
    let ranking = asked.by_standings.then(|| report.take(ranking(event, &players))).flatten();
    let mut task = entry::task(&players, size, free.len(), &apart, report)?;
    for stage in &kept {
        let index = |name: &str| players.iter().position(|own| own == name);
        let tables =
            event.seated(stage).into_iter().map(|table| table.into_iter().map(index).collect());
        task.past.add(&tables.collect::<Vec<_>>());
    }
    let seed = report.take(asked.seating.seed.map_or_else(random_seed, Ok))?;
    let rounds = report.take(schedule::seat(task, ranking.as_deref(), seed))?;

    let mut edits = Edits::default();
    for group in &new_apart {
        edits.add_lines(event.open_plans(free[0])[0], &entry::list_line("apart", group));
    }
    for (stage, tables) in free.iter().zip(&rounds) {
        let names = |table: &Vec<usize>| table.iter().map(|&index| &*players[index]).collect();
        rewrite(
            &event.open_plans(stage),
            &tables.iter().map(names).collect::<Vec<_>>(),
            &mut edits,
            report,
        );
    }
    for stage in &kept {
        keep(event, stage, &leaving, &mut edits, report);
    }
    report.extend(asked.by_standings.then(|| unplayed_tables(event, &kept)).flatten());
    report.extend(about_finalists(event, &leaving));
    let (changed, files) = edits.save(project, request, report)?;
    let mut text = show::whole(&report.take(EventView::find(&changed, &event.group.name))?);
    let seated = list(free.iter().map(|stage| stage.title()));
    emit!(text, "\nSeated {seated} with the seed {seed}, in {}.\n", list(files));
    if !asked.by_standings && !event.stats.ladder.is_empty() {
        let next = free[0].title();
        emit!(
            text,
            "The standings played no part. If they are to decide {next}, run it with --by-standings.\n"
        );
    }
    let ranked =
        leaving.iter().filter(|&name| event.rules.withdrawn.iter().all(|own| **own != *name));
    if let Some(names) = Some(list(ranked)).filter(|names| !names.is_empty()) {
        emit!(
            text,
            "To keep {names} from advancing, list them under the event's `withdrawn:` in content/site.yaml.\n"
        );
    }
    Some(text)
}

fn is_untouched(event: &EventView, stage: &Stage) -> bool {
    stage.name.is_some()
        && stage.games.is_empty()
        && event.open_plans(stage).iter().all(|plan| plan.draft.is_none())
}

fn players_of<'a>(event: &EventView<'a>, stage: &Stage) -> BTreeSet<&'a str> {
    event.seated(stage).into_iter().flatten().collect()
}

/// The players of most of the rounds to come, since one may be a play-off. Or else of the last round.
fn field<'a>(event: &EventView<'a>) -> BTreeSet<&'a str> {
    let all = || {
        event
            .rounds()
            .map(|stage| (stage, players_of(event, stage)))
            .filter(|(_, own)| !own.is_empty())
    };
    let coming: Vec<_> =
        all().filter(|(stage, _)| is_untouched(event, stage)).map(|(_, own)| own).collect();
    let commonest = coming
        .iter()
        .max_by_key(|&own| (coming.iter().filter(|&other| other == own).count(), own.len()));
    commonest.cloned().or_else(|| Some(all().next_back()?.1)).unwrap_or_default()
}

/// Those who are to be seated, and those who leave.
fn new_field(
    event: &EventView,
    field: BTreeSet<&str>,
    asked: &Reseating,
    report: &mut Report,
) -> (Vec<String>, Vec<String>) {
    let mut players: Vec<String> = field.into_iter().map(str::to_owned).collect();
    let [mut leaving, joining] = [&asked.drop, &asked.add]
        .map(|names| entry::names(names.iter().map(String::as_str), &event.project.config, report));
    entry::check_among(&leaving, &players, report);
    let withdrawn = event.rules.withdrawn.iter().map(|name| &name.value);
    leaving.extend(withdrawn.filter(|name| !asked.drop.contains(name)).cloned());
    for name in &joining {
        let (cause, hint) = match (players.contains(name), leaving.contains(name)) {
            (true, _) => ("is seated already", "give two people different names, like `Ada S`"),
            (_, true) => {
                ("has withdrawn", "take them from the event's `withdrawn:` in content/site.yaml")
            }
            _ => continue,
        };
        report.add(Diagnostic::error(format!("{} {cause}", quote(name))).hint(hint));
    }
    players.retain(|name| !leaving.contains(name));
    players.extend(joining);
    (players, leaving)
}

/// Best first. Whoever is not in the table yet comes last.
fn ranking(event: &EventView, players: &[String]) -> Result<Vec<usize>, Diagnostic> {
    let ladder = &event.stats.ladder;
    let row = |&index: &usize| {
        ladder.iter().position(|rung| event.project.name(rung.player) == players[index])
    };
    let mut ranking: Vec<usize> = (0..players.len()).collect();
    ranking.sort_by_cached_key(|index| row(index).unwrap_or(usize::MAX));
    let no_table = || {
        Diagnostic::error("this event has no standings yet")
            .hint("enter its first results, or leave out `--by-standings`")
    };
    (!ladder.is_empty()).then_some(ranking).ok_or_else(no_table)
}

pub fn unplayed_tables(event: &EventView, stages: &[&Stage]) -> Option<Diagnostic> {
    let open = list(
        stages
            .iter()
            .filter(|stage| !event.open_plans(stage).is_empty())
            .map(|stage| stage.title()),
    );
    let notice = Diagnostic::notice(format!("the standings lack results of {open}"));
    (!open.is_empty()).then(|| notice.hint("run this again once they are in"))
}

/// A round's plans keep their dates and places. Their number follows the tables'.
fn rewrite(plans: &[&Plan], tables: &[Vec<&str>], edits: &mut Edits, report: &mut Report) {
    for (plan, names) in plans.iter().zip(tables) {
        edits.set_players(plan, names);
        if plan.facts.table.is_none() && tables.len() > 1 && plans.len() == 1 {
            edits.add_lines(plan, "table: 1");
        }
    }
    for plan in plans.iter().skip(tables.len()) {
        edits.remove(plan);
    }
    for plan in plans {
        let dropped = plan.facts.substitute.first().map(|line| {
            let message = format!(
                "{} was to stand in for {} in a round that is seated again",
                quote(&line.player),
                quote(&line.absentee)
            );
            Diagnostic::notice(message)
                .hint("check that the `substitute:` line is at that player's new table")
        });
        report.extend(dropped);
    }
    let Some(last) = plans.last() else { return };
    let appointment = |plan: &Plan| {
        (plan.date, plan.facts.time.as_deref().copied(), plan.facts.r#where.as_deref().cloned())
    };
    if plans.iter().any(|plan| appointment(plan) != appointment(last)) {
        let stage = last.facts.stage.as_deref().map_or("", String::as_str);
        let message = format!(
            "the tables of {} have dates or places of their own, and now other players",
            quote(stage)
        );
        report.add(Diagnostic::notice(message).hint("check that each still suits its players"));
    }
    let numbers =
        plans.iter().filter_map(|plan| plan.facts.table.as_deref()?.parse::<usize>().ok());
    let first_number = numbers.max().unwrap_or(0).max(plans.len()).saturating_add(1);
    for (names, offset) in tables.iter().skip(plans.len()).zip(0..) {
        let facts = &last.facts;
        let details = entry::lines([
            ("event", facts.event.as_deref().cloned()),
            ("stage", facts.stage.as_deref().cloned()),
            ("table", Some(first_number.saturating_add(offset).to_string())),
            ("time", facts.time.as_deref().map(ToString::to_string)),
            ("where", facts.r#where.as_deref().cloned()),
        ]);
        edits.add_plan(
            last,
            &(entry::header(last.date) + &details + &entry::list_line("players", names)),
        );
    }
}

/// A round that stays as it is loses only those who leave, where no draft has them.
fn keep(
    event: &EventView,
    stage: &Stage,
    leaving: &[String],
    edits: &mut Edits,
    report: &mut Report,
) {
    for plan in event.open_plans(stage) {
        let stays =
            |name: &&str| !leaving.iter().any(|own| own == name) || plan.sitting_for(name) != *name;
        let (staying, gone): (Vec<&str>, Vec<&str>) =
            plan.names().iter().map(String::as_str).partition(stays);
        if gone.is_empty() {
            continue;
        }
        if plan.draft.is_none() && staying.len() >= 3 {
            edits.set_players(plan, &staying);
        } else {
            let cause =
                if plan.draft.is_some() { "it has a draft" } else { "too few would be left" };
            let message =
                format!("this table keeps {}, since {cause}", list(gone.into_iter().map(quote)));
            let hint = "add a `substitute:` line, or change the table yourself";
            report.add(Diagnostic::notice(message).at(&plan.span).hint(hint));
        }
    }
}

/// With `by_standings` it is an error, since a later round would be seated in its place.
fn not_seated_again(
    event: &EventView,
    stage: &Stage,
    field: &BTreeSet<&str>,
    by_standings: bool,
) -> Diagnostic {
    let own = players_of(event, stage);
    let (cause, hint) = if is_untouched(event, stage) {
        let odd = list(own.symmetric_difference(field).take(8).map(|name| quote(name)));
        (
            format!("it differs from the other rounds in {odd}"),
            "give it the same players first, and change it afterwards",
        )
    } else {
        ("it has drafts".into(), "to seat it again, delete those first")
    };
    let message = format!("{} is not seated again, since {cause}", quote(stage.title()));
    if by_standings { Diagnostic::error(message) } else { Diagnostic::notice(message) }.hint(hint)
}

fn about_finalists(event: &EventView, leaving: &[String]) -> Option<Diagnostic> {
    let finals = event.stats.stages.iter().filter(|stage| stage.is_final());
    let mut seated = finals.flat_map(|stage| event.open_plans(stage)).flat_map(Plan::names);
    let name = seated.find(|name| leaving.contains(name))?;
    let hint = "list them under the event's `withdrawn:` in content/site.yaml, and run `ti4site event final` again";
    Some(Diagnostic::notice(format!("{} is still in the planned final", quote(name))).hint(hint))
}
