//! Whatever way a league is written down, it comes back right or the keeper is told.

use super::writing::{WrittenSheet, sheet};
use super::*;
use crate::league::League;
use crate::text::join;

/// A line for each game: its date and goal, and each side with its place, names, points and factions.
fn lines(games: impl Iterator<Item = (String, usize, Vec<(usize, Vec<String>)>)>) -> Vec<String> {
    let line = |(date, goal, mut sides): (String, usize, Vec<(usize, Vec<String>)>)| {
        sides.iter_mut().for_each(|(_, members)| members.sort());
        sides.sort();
        let sides = sides.iter().map(|(place, members)| format!("{place}={}", members.join("+")));
        format!("{date} to {goal}: {}", join(sides, " "))
    };
    let mut lines: Vec<String> = games.map(line).collect();
    lines.sort();
    lines
}

fn truth(sheet: &WrittenSheet) -> Vec<String> {
    let factions = Config::default().factions;
    lines(sheet.league.games.iter().map(|game| {
        let side = |side| {
            let members = game.seats.iter().filter(move |seat| seat.side == side);
            let facts = members.clone().map(|seat| {
                let faction = factions
                    .find(seat.faction)
                    .filter(|_| sheet.has_factions)
                    .map(|id| factions.name(id));
                let points = if sheet.has_points { seat.points.to_string() } else { String::new() };
                format!("{}/{points}/{}", seat.name, faction.unwrap_or_default())
            });
            Some((members.clone().next()?.place, facts.collect()))
        };
        (game.date.clone(), game.goal, (0..8).filter_map(side).collect())
    }))
}

struct Reading {
    games: Vec<String>,
    said: String,
    layouts: String,
}

fn reading(text: &str, settings: &str) -> Reading {
    let (mut config, mut report) = (Config::default(), Report::default());
    config.read(&Source::new("site.yaml", format!("shared_places: true\n{settings}")), &mut report);
    assert_eq!(report.render(Style::Plain), "", "{settings}");
    let records = read_with(text, &config, &mut report);
    let league = League::new(vec![records], &[], &config, &mut report);
    let games = league.games.iter().map(|game| {
        let facts = |seat: &crate::model::game::Seat| {
            let faction = seat.faction.map_or("", |id| config.factions.name(id));
            format!("{}/{}/{faction}", league.players[seat.player].name, join(seat.points, ""))
        };
        let sides =
            game.sides().map(|side| (side[0].place.into(), side.iter().map(facts).collect()));
        (join(game.date, ""), game.goal.into(), sides.collect())
    });
    let games = if report.errors() == 0 { lines(games) } else { Vec::new() };
    Reading { games, said: report.render(Style::Plain), layouts: report.layouts }
}

/// `TI4SITE_SHEETS=3000` tries that many, and `TI4SITE_SHEETS_DIR` keeps each with its truth.
#[test]
fn a_sheet_is_read_right_or_its_keeper_is_told() {
    let count = std::env::var("TI4SITE_SHEETS").map_or(150, |count| count.parse().unwrap());
    let (mut right, mut unasked, mut faults) = (0, 0, Vec::new());
    for seed in 0..count {
        let sheet = sheet(seed);
        let (truth, proposed) = (truth(&sheet), reading(&sheet.text, ""));
        if let Some(folder) = std::env::var_os("TI4SITE_SHEETS_DIR") {
            let path = std::path::Path::new(&folder).join(seed.to_string());
            std::fs::write(path.with_extension("csv"), &sheet.text).unwrap();
            std::fs::write(path.with_extension("truth"), truth.join("\n")).unwrap();
            std::fs::write(path.with_extension("read"), proposed.games.join("\n")).unwrap();
        }
        let is_told =
            proposed.said.contains("warning[guessed-layout]") || proposed.said.contains("error: ");
        let stated = reading(&sheet.text, &format!("sheets:\n{}", proposed.layouts));
        let fault = match proposed.games == truth {
            false if !is_told => Some("wrong, and not told"),
            is_right if sheet.is_plain && (is_told || !is_right) => {
                Some("plain, but not simply read")
            }
            _ if stated.games != proposed.games => Some("changed by stating its layout"),
            _ if stated.said.contains("-layout]") || stated.said.contains("[changed-columns]") => {
                Some("questioned though stated")
            }
            _ => None,
        };
        let details = |fault| {
            format!(
                "{seed}, {:?}: {fault}\n{}\n{}\n{}",
                sheet.shape,
                sheet.text,
                proposed.said,
                proposed.games.join("\n")
            )
        };
        faults.extend(fault.map(details));
        right += u64::from(proposed.games == truth);
        unasked += u64::from(proposed.games == truth && !is_told);
    }
    println!("Of {count} sheets, {right} are read right, {unasked} of them with no warning.");
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults.join("\n\n"));
    assert!(100 * right >= 80 * count, "only {right} of {count} are read right");
}
