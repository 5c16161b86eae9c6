//! `event show --json`. Its keys are a promise: add, but never rename.

use serde_json::{Value, json};

use super::json::{group_entry, pretty};
use crate::model::game::{GroupId, Grouping};
use crate::project::Project;
use crate::stats::events::{Event, Sitting, Stage};

pub fn json(project: &Project, id: GroupId, event: &Event) -> String {
    let league = &project.league;
    let round = |stage: &Stage| {
        let tables = stage.tables.iter().map(|&one| table(project, one));
        json!({"name": stage.name, "final": stage.is_final(), "tables": tables.collect::<Value>()})
    };
    let mut data = group_entry(project, Grouping::Event, &league.events.all[id], &event.ladder);
    data["champion"] = event.champions.iter().map(|&id| project.name(id)).collect();
    data["rounds"] = event.stages.iter().map(round).collect();
    pretty(&data)
}

fn table(project: &Project, table: Sitting) -> Value {
    let (league, facts) = (&project.league, table.facts(&project.league));
    let planned = table.plan.map(|id| &league.plans[id]);
    let details = planned.map_or(facts, |plan| &plan.facts);
    let substitutes =
        facts.substitute.iter().map(|line| json!({"player": line.player, "for": line.absentee}));
    json!({
        "table": facts.table.as_deref(),
        "players": table.entrants(league).iter().map(|&id| project.name(id)).collect::<Value>(),
        "substitutes": substitutes.collect::<Value>(),
        "date": table.date(league).map(|date| date.to_string()),
        "time": details.time.as_deref().map(ToString::to_string),
        "where": details.r#where.as_deref(),
        "plan": planned.map(|plan| plan.address()),
        "draft": table.draft(league, &project.draft_links).map(|id| &project.drafts[id].name),
        "game": table.game.map(|id| &league.games[id].address.slug),
    })
}
