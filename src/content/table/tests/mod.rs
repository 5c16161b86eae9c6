mod generated;
mod league;
mod writing;

use proptest::prelude::*;

use super::*;
use crate::content::settle::settle;
use crate::diagnostic::{Source, Style};
use crate::model::record::GameRecord;
use crate::testing::{reported_lines, seeded};

fn read_with(text: &str, config: &Config, report: &mut Report) -> Vec<GameRecord> {
    let sheet = delimited::read(&Source::new("content/games/log.csv", text), config, report);
    let mut spreadsheets = Spreadsheets::default();
    spreadsheets.add(sheet.as_slice(), config, report);
    let files = spreadsheets.finish(&[], report);
    files.into_iter().flat_map(|file| settle(file, config, report)).collect()
}

fn read(text: &str) -> (Vec<GameRecord>, Report) {
    let mut report = Report::default();
    (read_with(text, &Config::default(), &mut report), report)
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_layout_gives_the_same_games(
        sizes in prop::collection::vec(2..=8_usize, 1..5),
        order in Just(vec![0, 1, 2, 3, 4]).prop_shuffle(),
        separator in "[,;\t]",
        (has_title, is_sparse, has_places) in any::<(bool, bool, bool)>(),
    ) {
        let line = |cells: [String; 5]| {
            let cells: Vec<_> = order.iter().map(|&column| format!("\"{}\"", cells[column])).collect();
            cells.join(&separator) + "\n"
        };
        let mut text = if has_title { "Our games, 2025\n\n".to_owned() } else { String::new() };
        let place = if has_places { "Rank" } else { "Seat" };
        text += &line(["Date", "Player Name", "Race", "VP", place].map(String::from));
        let mut expected = Vec::new();
        for (game, &size) in sizes.iter().enumerate() {
            for seat in 0..size {
                let date = format!("2025-03-{:02}", game + 1);
                let player = format!("P, {seat}; \u{f6}");
                let shown = if is_sparse && seat > 0 { String::new() } else { date.clone() };
                text += &line([shown, player.clone(), "custom".into(), (10 - seat).to_string(), (seat + 1).to_string()]);
                expected.push((date, player, seat as u8 + 1));
            }
        }
        let (games, report) = read(&text);
        prop_assert_eq!(report.render(Style::Plain), "");
        let rows = games.iter().flat_map(|game| {
            game.results.iter().map(|row| (game.date.unwrap().to_string(), row.player.clone(), row.place))
        });
        prop_assert_eq!(rows.collect::<Vec<_>>(), expected);
    }

    /// Each game is a list of rows, and a row below 4 is spoilt in that way.
    #[test]
    fn a_players_row_is_kept_or_reported(
        games in prop::collection::vec(prop::collection::vec(0..30_usize, 2..=8), 1..5),
    ) {
        let mut lines = vec!["game,player,vp,place,faction".to_owned()];
        let (mut sound, mut spoilt) = (Vec::new(), Vec::new());
        for (game, rows) in games.iter().enumerate() {
            for (seat, &fault) in rows.iter().enumerate() {
                let player = format!("P{game}{seat}");
                let mut cells = [player.clone(), (10 - seat).to_string(), (seat + 1).to_string(), "Sol".into()];
                if let Some(wrong) = ["", "ten", "9th", "Slo"].get(fault) {
                    cells[fault] = (*wrong).into();
                    spoilt.push(lines.len() + 1);
                }
                lines.push(format!("G{game},{}", cells.join(",")));
                // A game with an error is held back whole.
                if rows.iter().all(|&fault| fault >= 4) {
                    sound.push((player, seat as u8 + 1));
                }
            }
        }
        let (games, report) = read(&lines.join("\n"));
        // Where most of a column is spoilt, that is one error at its heading.
prop_assume!(reported_lines(&report).first() != Some(&1) || spoilt.len() < 2);
        prop_assert_eq!(reported_lines(&report), spoilt);
        let kept = games.iter().flat_map(|game| &game.results).map(|row| (row.player.clone(), row.place));
        prop_assert_eq!(kept.collect::<Vec<_>>(), sound);
    }
}
