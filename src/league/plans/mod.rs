//! Games that are to come. They count in no figure, and a result takes the place of each.

mod drafts;
mod plan;
mod results;
mod seating_errors;
mod strays;
mod versions;

pub use self::plan::{Plan, PlanId};
use crate::diagnostic::{Diagnostic, Report};
use crate::draft::Draft;
use crate::limits;
use crate::model::record::GameRecord;

/// `games` are oldest first, and get what they keep of their plans.
pub fn settle(
    mut records: Vec<GameRecord>,
    games: &mut [&mut GameRecord],
    drafts: &[Draft],
    report: &mut Report,
) -> Vec<Plan> {
    records.retain(|record| !record.is_incomplete);
    if let Some(record) = records.get(limits::PLANS) {
        let message = format!("the site is over the limit of {} planned games", limits::PLANS);
        report.add(Diagnostic::error(message).at(&record.span).hint("remove old plans"));
        records.clear();
    }
    let mut plans = versions::latest(records, report);
    let have_plans = results::join(&mut plans, games, report);
    if report.errors() == 0 {
        let others = games.iter().zip(have_plans).filter(|(_, has_plan)| !has_plan);
        strays::report(&plans, others.map(|(game, _)| &**game), report);
    }
    drafts::join(&mut plans, games, drafts, report);
    seating_errors::report(&plans, games, report);
    plans
}
