//! One event's settings in `site.yaml`.

use super::entries::NamedEntry;
use crate::content::yaml::{Node, Shape};
use crate::diagnostic::{Diagnostic, Report, Spanned, Warning};
use crate::limits;
use crate::model::config::Config;
use crate::model::event_rules::{Adjustment, EventRules, TablePoints, TieBreak};
use crate::model::values;

pub const KEYS: [&str; 10] = [
    "name",
    "description",
    "points",
    "finished",
    "tie_breaks",
    "best",
    "advance",
    "final_counts",
    "adjustments",
    "withdrawn",
];
const ADJUSTMENT: &str = "write each like `- {player: Ada, points: -1, reason: Came late}`";

pub fn rules(entry: &NamedEntry, config: &Config, report: &mut Report) -> EventRules {
    let player = |text: &str| Ok(config.player_name(&values::name(text)?).to_owned());
    let tie_breaks = entry.get("tie_breaks").map(|node| {
        let listed = node.each(report, |text| values::choose(text, &TieBreak::NAMES));
        listed.into_iter().map(|one| one.value).take(TieBreak::NAMES.len()).collect()
    });
    let adjustments = entry.get("adjustments").map_or(&[][..], |node| match node.shape {
        Shape::Map(_) => std::slice::from_ref(node),
        _ => node.items(report),
    });
    let adjustments = adjustments.iter().filter_map(|node| adjustment(node, player, report));
    let mut rules = EventRules {
        adjustments: adjustments.collect(),
        description: entry.get("description").and_then(|node| node.read(report, values::title)),
        points: entry
            .get("points")
            .or(entry.short_form)
            .map_or(Vec::new(), |node| points(node, report)),
        is_finished: entry.get("finished").and_then(|node| node.flag(report)),
        tie_breaks,
        best: entry.get("best").and_then(|node| node.number(1..=1000, report)),
        advance: entry
            .get("advance")
            .and_then(|node| node.number(1..=limits::EVENT_PLAYERS, report)),
        is_final_apart: entry.get("final_counts").and_then(|node| node.flag(report)) == Some(false),
        withdrawn: entry.get("withdrawn").map_or(Vec::new(), |node| node.each(report, player)),
    };
    // These two need points to work on.
    if rules.points.is_empty() && (rules.best.is_some() || !rules.adjustments.is_empty()) {
        rules.points.push(TablePoints::ONE);
    }
    rules
}

fn points(node: &Node, report: &mut Report) -> Vec<TablePoints> {
    let points = node.each(report, TablePoints::read);
    if let Some(ninth) = points.get(8) {
        let problem = Diagnostic::error("a game has at most eight places").at(&ninth.span);
        report.add(problem.hint("list the points from first place down"));
    }
    if let Some(pair) = points.windows(2).find(|pair| pair[0].value < pair[1].value) {
        let message = "a lower place gives more points than the one above it";
        let hint = "list the points from first place down, and write a half as 0.5, not 0,5";
        report
            .add(Diagnostic::warning(Warning::RisingPoints, message).at(&pair[1].span).hint(hint));
    }
    points.into_iter().map(|points| points.value).collect()
}

fn adjustment(
    node: &Node,
    player: impl Fn(&str) -> Result<String, Diagnostic>,
    report: &mut Report,
) -> Option<Adjustment> {
    if !matches!(node.shape, Shape::Map(_)) {
        let problem = Diagnostic::error("this is no adjustment").hint(ADJUSTMENT);
        return report.take_at(&node.span, Err(problem));
    }
    let keys = ["player", "points", "reason"];
    let fields = node.fields(&keys, report);
    let [name, points, reason] = keys.map(|key| {
        let missing =
            || Diagnostic::error(format!("this adjustment has no `{key}`")).hint(ADJUSTMENT);
        report.take_at(&node.span, fields.get(key).ok_or_else(missing))
    });
    let player: Option<Spanned<String>> =
        name.and_then(|node| Some(node.span.holding(node.read(report, player)?)));
    let points = points.and_then(|node| node.read(report, TablePoints::read));
    let reason = reason.and_then(|node| node.read(report, values::title));
    Some(Adjustment { player: player?, points: points?, reason: reason? })
}
