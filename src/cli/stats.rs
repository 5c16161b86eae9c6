//! `stats`, and ti4-echelon's command line.

use std::path::Path;

use super::{build, terminal};
use crate::diagnostic::Report;
use crate::format::{number, percent};
use crate::model::competitor::{Competitor, Roster};
use crate::model::config::RankBy;
use crate::project::{Project, Request};
use crate::site::export::json;
use crate::stats::Stats;
use crate::stats::figures::Figures;
use crate::text::count;

pub fn stats(request: &Request, json: bool, report: &mut Report) -> Option<String> {
    let project = super::load(request, report).filter(|_| report.errors() == 0)?;
    let stats = Stats::new(&project.league, &project.config, project.today);
    let text = if json { json::stats(&project, &stats) } else { standings(&project, &stats) };
    // The process is about to end, which frees a large league faster.
    std::mem::forget((project, stats));
    Some(text)
}

pub fn leaderboard(request: &Request, out: Option<&Path>, report: &mut Report) -> Option<String> {
    let Some(out) = out else { return stats(request, false, report) };
    let (site, _) = build::write(request, out, false, report)?;
    Some(format!(
        "{}\nWrote the site to {}.\n",
        standings(&site.project, &site.stats),
        out.join("index.html").display()
    ))
}

fn standings(project: &Project, stats: &Stats) -> String {
    let (games, config) = (project.league.games.len(), &project.config);
    if games == 0 {
        return "No games yet. Add the first to content/games/games.txt.\n".into();
    }
    let scaled = if config.rank_by == RankBy::WinRate { "scaled " } else { "" };
    let figure = config.rank_by.words();
    let mut text = format!("{}, ranked by {scaled}{figure}.\n", count(games, "game"));
    for (roster, heading, skill) in
        [(Roster::Players, "Player", "Skill"), (Roster::Factions, "Faction", "Strength")]
    {
        let ratings = stats.ratings(roster);
        let headings = [
            "#",
            heading,
            "Games",
            skill,
            "Rating",
            "Avg rating",
            "Avg points",
            "Scaled win rate",
            "1st",
            "2nd",
            "3rd",
        ];
        let row = |&who: &Competitor| {
            let figures = Figures::of(ratings, who);
            let cells = [
                figures.rank.map_or("-".into(), |rank| rank.to_string()),
                project.name(who).to_owned(),
                figures.games.to_string(),
                format!(
                    "{} ±{:>3}",
                    number(figures.skill, 0),
                    number(figures.skill_high - figures.skill, 0)
                ),
                number(figures.rating, 0),
                number(figures.average_rating, 0),
                figures.average_points.map_or("-".into(), |points| number(points, 2)),
                percent(figures.win_rate, 0),
            ];
            cells.into_iter().chain(figures.places[..3].iter().map(usize::to_string)).collect()
        };
        let rows: Vec<Vec<String>> = std::iter::once(headings.map(String::from).to_vec())
            .chain(ratings.standings.order.iter().map(row))
            .collect();
        if rows.len() > 1 {
            text += &format!("\n{}", terminal::table(&rows, &[1]));
        }
    }
    if config.provisional_games > 1 {
        text += &format!(
            "\nA rank takes {}. Skill is shown with its 90% interval.\n",
            count(config.provisional_games, "game")
        );
    }
    text
}
