//! A figure by game number, for one competitor or many.

use plotters::coord::types::RangedCoordf64;
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;
use tera::Value;

use super::{Plot, PlotResult, thin};
use crate::model::game::GameId;
use crate::text::fit;

const LABEL_COLUMNS: usize = 10;
const MOST_POINTS: usize = 60;
const MOST_BACKGROUND_POINTS: usize = 40;
/// With more points than this, dots would bury the line, so they show only when pointed at.
const MOST_VISIBLE_DOTS: usize = 30;

#[derive(Clone, Copy)]
pub struct Point {
    pub x: usize,
    pub y: f64,
    pub band: Option<(f64, f64)>,
    pub game: GameId,
}

pub struct Series<'a> {
    pub name: &'a str,
    /// Without one, the series is a grey line in the background.
    pub colour: Option<&'a str>,
    pub points: Vec<Point>,
}

#[derive(Clone, Copy)]
pub struct Axis {
    pub title: &'static str,
    pub tick: fn(f64) -> String,
    pub value: fn(f64) -> String,
    /// What an average competitor has. It is always in view, as a dashed line.
    pub par: Option<f64>,
    /// The least height, so that a small change does not look like a large one.
    pub least_range: f64,
}

pub struct LineChart<'a> {
    pub axis: Axis,
    pub series: Vec<Series<'a>>,
    pub game_name: &'a dyn Fn(GameId) -> &'a str,
}

impl LineChart<'_> {
    pub fn draw(mut self) -> Option<Value> {
        self.series.retain(|series| !series.points.is_empty());
        for series in &mut self.series {
            let limit = if series.colour.is_some() { MOST_POINTS } else { MOST_BACKGROUND_POINTS };
            let kept =
                thin::keeping_peaks(series.points.len(), limit, |index| series.points[index].y);
            series.points = kept.into_iter().map(|index| series.points[index]).collect();
        }
        let points = || self.series.iter().flat_map(|series| &series.points);
        let (first, last) =
            (points().map(|p| p.x).min()? as f64, points().map(|p| p.x).max()? as f64);
        let x = if first == last { first - 1.0..last + 1.0 } else { first..last };
        let heights = || {
            points()
                .flat_map(|p| <[f64; 2]>::from(p.band.unwrap_or((p.y, p.y))))
                .chain(self.axis.par)
        };
        let (low, high) = (heights().reduce(f64::min)?, heights().reduce(f64::max)?);
        let margin = ((high - low) * 0.06).max((self.axis.least_range - (high - low)) / 2.0);
        let y = if low >= 0.0 { (low - margin).max(0.0) } else { low - margin }..high + margin;

        let is_comparison = self.series.len() > 1;
        let latest =
            self.series.iter().filter(|series| series.colour.is_some()).filter_map(|series| {
                Some(format!("{} {}", series.name, (self.axis.value)(series.points.last()?.y)))
            });
        let label = format!(
            "{} by game number. Latest: {}",
            self.axis.title,
            crate::text::join(latest, ", ")
        );
        Plot::draw(if is_comparison { "tall labelled" } else { "single" }, &label, x, y, |plot| {
            plot.y_axis(self.axis.tick)?;
            let ticks = RangedCoordf64::from(plot.x.clone())
                .key_points(if last < 100.0 { 7 } else { 4 })
                .into_iter();
            let ticks = ticks.filter(|x| x.fract() == 0.0 && (first..=last).contains(x));
            plot.x_axis(ticks.map(|x| (x, x.to_string())))?;
            plot.canvas.style("par", None);
            self.axis.par.iter().try_for_each(|&par| plot.level(par))?;
            // The first series is the most important, so it is drawn last, on top.
            self.series
                .iter()
                .rev()
                .try_for_each(|series| self.draw_series(plot, series, is_comparison))?;
            if is_comparison { self.label_lines(plot) } else { Ok(()) }
        })
    }

    fn draw_series(&self, plot: &Plot, series: &Series, is_comparison: bool) -> PlotResult {
        let (points, value) = (&series.points, self.axis.value);
        let at = |point: &Point| (point.x as f64, point.y);
        let edge = |side: fn((f64, f64)) -> f64| {
            points.iter().filter_map(move |p| Some((p.x as f64, side(p.band?))))
        };
        if points.len() > 1 && points[0].band.is_some() {
            plot.canvas.style("band", series.colour);
            plot.area.draw(&Polygon::new(
                edge(|band| band.1).chain(edge(|band| band.0).rev()).collect::<Vec<_>>(),
                BLACK,
            ))?;
        }
        let class = match series.colour {
            None => "line faint",
            Some(_) if points.len() > MOST_VISIBLE_DOTS || (is_comparison && points.len() > 3) => {
                "line dense"
            }
            Some(_) => "line",
        };
        plot.canvas.style(class, series.colour);
        plot.canvas.tooltip(series.name.to_owned());
        plot.line(points.iter().map(at).collect())?;
        for point in points.iter().filter(|_| series.colour.is_some()) {
            let name = if is_comparison { series.name } else { self.axis.title };
            let band = point
                .band
                .map(|(low, high)| format!(" ({} to {})", value(low), value(high)))
                .unwrap_or_default();
            plot.dot(
                at(point),
                3,
                format!("{name} {}{band} · {}", value(point.y), (self.game_name)(point.game)),
            )?;
        }
        Ok(())
    }

    /// Names at the right edge, moved apart where lines end close together.
    fn label_lines(&self, plot: &Plot) -> PlotResult {
        let named = self.series.iter().filter(|series| series.colour.is_some());
        let mut ends: Vec<(&Series, Point, f64)> =
            named.filter_map(|s| s.points.last().map(|p| (s, *p, p.y))).collect();
        ends.sort_by(|a, b| b.2.total_cmp(&a.2));
        let gap = (plot.y.end - plot.y.start) * 0.07;
        let mut ceiling = plot.y.end;
        for (below, (_, _, y)) in (0..ends.len()).rev().zip(&mut ends) {
            *y = y.min(ceiling).max(plot.y.start + gap * below as f64);
            ceiling = *y - gap;
        }
        ends.into_iter().try_for_each(|(series, end, y)| {
            plot.canvas.style("name", series.colour);
            plot.line(vec![(end.x as f64, end.y), (plot.x.end, y)])?;
            plot.text(&fit(series.name, LABEL_COLUMNS), (plot.x.end, y), HPos::Left)
        })
    }
}
