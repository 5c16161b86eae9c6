//! Which series go into each plot.

use serde::Serialize;
use tera::Value;

use crate::format::{number, percent};
use crate::model::competitor::{Competitor, Roster};
use crate::site::Site;
use crate::site::chart::{Axis, LineChart, Point, Series};
use crate::stats::career::{FIRST_RATING, Step};

/// Lines in colour, with names. A few more are drawn in grey, and the rest left out.
const HIGHLIGHTED: usize = 5;
const DRAWN: usize = 12;

#[derive(Clone, Copy)]
pub struct Measure(Axis, fn(&Step) -> Option<f64>);

const ON_RATING_SCALE: Axis = Axis {
    title: "Rating",
    tick: |y| number(y, 0),
    value: |y| number(y, 0),
    par: Some(FIRST_RATING),
    least_range: 100.0,
};
pub const RATING: Measure = Measure(ON_RATING_SCALE, |step| Some(step.rating));
pub const POINTS: Measure = Measure(
    Axis {
        title: "Average points",
        tick: |y| number(y, 1),
        value: |y| number(y, 2),
        par: None,
        least_range: 2.0,
    },
    |step| step.average_points,
);
pub const WIN_RATE: Measure = Measure(
    Axis {
        title: "Win rate",
        tick: |y| percent(y, 0),
        value: |y| percent(y, 0),
        par: Some(1.0 / 6.0),
        least_range: 0.3,
    },
    |step| Some(step.win_rate),
);

#[derive(Serialize)]
pub struct Comparison<'a> {
    svg: Value,
    legend: Vec<&'a Value>,
    /// How many more are drawn in grey.
    others: usize,
}

fn draw(site: &Site, axis: Axis, series: Vec<Series>) -> Option<Value> {
    let game_name = |index| site.game_name(index);
    LineChart { axis, series, game_name: &game_name }.draw()
}

/// The top of the standings, by the league's game number.
pub fn comparison(
    site: &Site,
    roster: Roster,
    Measure(axis, figure): Measure,
) -> Option<Comparison<'_>> {
    let ratings = site.stats.ratings(roster);
    let leaders = &ratings.standings.order[..ratings.standings.order.len().min(DRAWN)];
    let series = leaders.iter().enumerate().map(|(rank, &who)| {
        let link = site.identity(who);
        let point = |step: &Step| {
            Some(Point { x: step.game.0 + 1, y: figure(step)?, band: None, game: step.game })
        };
        let points = ratings.career(who).steps.iter().filter_map(point).collect();
        Series { name: link.short, colour: (rank < HIGHLIGHTED).then_some(link.colour), points }
    });
    Some(Comparison {
        svg: draw(site, axis, series.collect()).filter(|_| site.project.league.games.len() > 1)?,
        legend: leaders.iter().take(HIGHLIGHTED).map(|&who| site.link(who)).collect(),
        others: leaders.len().saturating_sub(HIGHLIGHTED),
    })
}

/// By their own game number.
pub fn own(site: &Site, who: Competitor, Measure(axis, figure): Measure) -> Option<Value> {
    let steps = site.stats.career(who).steps.iter().zip(1..);
    let points = steps
        .filter_map(|(step, x)| Some(Point { x, y: figure(step)?, band: None, game: step.game }));
    single(site, who, axis, points.collect())
}

pub fn skill(site: &Site, who: Competitor) -> Option<Value> {
    let ratings = site.stats.ratings(who.roster());
    let steps = ratings.career(who).steps.iter().zip(ratings.skills.history(who)).zip(1..);
    let points = steps.map(|((step, skill), x)| Point {
        x,
        y: skill.value,
        band: Some((skill.low, skill.high)),
        game: step.game,
    });
    let title = if who.roster() == Roster::Players { "Skill" } else { "Strength" };
    single(site, who, Axis { title, ..ON_RATING_SCALE }, points.collect())
}

/// One point is no plot.
fn single(site: &Site, who: Competitor, axis: Axis, points: Vec<Point>) -> Option<Value> {
    let link = site.identity(who);
    (points.len() > 1).then(|| {
        draw(site, axis, vec![Series { name: link.name, colour: Some(link.colour), points }])
    })?
}
