use proptest::prelude::*;

use super::*;
use crate::catalog::factions::FactionId;
use crate::content::settle::settle;
use crate::diagnostic::Style;
use crate::model::record::GameRecord;
use crate::testing::{reported_lines, seeded};

fn read(text: &str) -> (Vec<GameRecord>, Report) {
    let mut report = Report::default();
    let stated = parse(&Source::new("games.txt", text), &Config::default(), &mut report);
    (settle(stated, &Config::default(), &mut report), report)
}

fn only_result(line: &str) -> (u8, String, Option<u8>, Option<String>) {
    let (games, report) = read(&format!("2025-03-15 ffa 10\n{line}"));
    assert_eq!(report.errors(), 0, "{}", report.render(Style::Plain));
    let result = &games[0].results[0];
    let faction = result.faction.map(|id| Config::default().factions.name(id).to_owned());
    (result.place, result.player.clone(), result.points, faction)
}

#[test]
fn names_keep_their_digits_spaces_and_scripts() {
    for (line, name) in [
        ("1st Player 2 10 Winnu", "Player 2"),
        ("1st May 10 Winnu", "May"),
        ("1st May 2000 10 Winnu", "May 2000"),
        ("1st 007 10 Winnu", "007"),
        ("1st “Ada #1” 10 Winnu # lucky", "Ada #1"),
        ("1st Ada#1234 10 Winnu", "Ada#1234"),
        ("1) 李雷 - 10 VP - winnu", "李雷"),
        ("- 1st place: Ada, 10, (Winnu)", "Ada"),
        ("1st Place Ada- 10 Winnu", "Ada"),
        ("1st Place 10 Winnu", "Place"),
        ("1st Won 10 Winnu", "Won"),
        ("1.Ada 10 Winnu", "Ada"),
        ("1\u{fe0f}\u{20e3} 🏆 Ada 10 Winnu", "Ada"),
        ("1st .. 10 Winnu", ".."),
        ("1st ??? 10 Winnu", "???"),
    ] {
        assert_eq!(only_result(line), (1, name.into(), Some(10), Some("Winnu".into())), "{line}");
    }
}

#[test]
fn a_question_mark_is_unknown() {
    assert_eq!(only_result("2nd Ada ? ?"), (2, "Ada".into(), None, None));
}

#[test]
fn headers_in_many_spellings() {
    for header in [
        "2025-03-15 free-for-all 14 8h30m",
        "Saturday, 15th March 2025 - Free For All - 14 VP - 8 hours 30 minutes",
        "15 Mar 2025, 14, FFA, (8:30) # long night",
        "15 Mar 25 19:00 ffa 14 8h30m",
        "March 15, 2025: ffa 14pts 8.5h",
    ] {
        let (games, report) = read(&format!("{header}\n\n1st Ada 14 Winnu"));
        assert_eq!(report.render(Style::Plain), "", "{header}");
        let game = &games[0];
        assert_eq!(game.date, Some(jiff::civil::date(2025, 3, 15).into()));
        assert_eq!((game.goal, game.minutes, game.results.len()), (14, Some(510), 1));
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_quoted_name_reads_back(
        name in "[a-zA-Z0-9#ö李<>&:'.-]{1,8}( [a-z0-9#]{1,4}){0,2}",
        place in 1..=8_usize,
        points in 0..=14_u8,
        faction in 0..65_usize,
        gap in "[ \t\u{a0}]{1,3}",
    ) {
        let faction = Config::default().factions.name(FactionId(faction)).to_owned();
        let fields = [crate::text::ordinal(place), format!("\"{name}\""), points.to_string(), faction.to_uppercase()];
        prop_assert_eq!(only_result(&fields.join(&gap)), (place as u8, name, Some(points), Some(faction)));
    }

    /// Each game is a list of rows, and a row below 5 is spoilt in that way.
    #[test]
    fn a_result_line_is_kept_or_reported(
        games in prop::collection::vec(prop::collection::vec(0..25_usize, 2..=8), 1..5),
    ) {
        let (mut lines, mut sound, mut spoilt) = (Vec::new(), Vec::new(), Vec::new());
        for (day, rows) in games.iter().enumerate() {
            lines.push(format!("2025-03-1{day} ffa 10"));
            for (seat, &fault) in rows.iter().enumerate() {
                let (place, player) = (seat + 1, format!("P{day}{seat}"));
                lines.push(match fault {
                    0 => format!("{player} 7 Winnu"),
                    1 => format!("9th {player} 7 Winnu"),
                    2 => format!("{place} {player} seven Winnu"),
                    3 => format!("{place} {player} 7 Wnnu"),
                    4 => format!("{place} {player}"),
                    _ => format!("{place} {player} 7 Winnu"),
                });
                if fault < 5 { spoilt.push(lines.len()) } else { sound.push(player) }
            }
            lines.push(String::new());
        }
        let (games, report) = read(&lines.join("\n"));
        prop_assert_eq!(reported_lines(&report), spoilt.clone());
        let rows = games.iter().flat_map(|game| &game.results);
        let kept = rows.filter(|row| !spoilt.contains(&row.span.line())).map(|row| row.player.clone());
        prop_assert_eq!(kept.collect::<Vec<_>>(), sound);
    }
}
