//! A known league, written in many layouts, must come back the same.

use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use super::*;

/// Some are also words that a table may use.
const NAMES: [&str; 9] = ["Ada", "Bruno", "Cleo", "Sum", "Won", "Na", "Jörg", "Victor", "O'Neil"];
const FACTIONS: [&str; 8] = ["Sol", "Yin", "Winnu", "Nomad", "Saar", "Hacan", "Muaat", "Naalu"];

#[derive(Clone, Debug, PartialEq)]
struct Played {
    player: String,
    points: u8,
    place: u8,
}

#[derive(Clone, Debug)]
struct Night {
    date: String,
    /// In seat order.
    seats: Vec<Played>,
    /// The row that carries the date, where only one does.
    dated_row: usize,
}

impl Played {
    fn faction(&self) -> String {
        FACTIONS[usize::from(self.place) - 1].into()
    }
}

fn league() -> impl Strategy<Value = Vec<Night>> {
    let seats = subsequence(NAMES.to_vec(), 2..=8).prop_shuffle().prop_flat_map(|names| {
        let played =
            |(name, place): (&str, u8)| Played { player: name.into(), points: 11 - place, place };
        Just(names.into_iter().zip(1..).map(played).collect::<Vec<_>>()).prop_shuffle()
    });
    prop::collection::vec((seats, 0..8_usize), 1..6).prop_map(|games| {
        let night = |((seats, row), day): ((Vec<Played>, usize), u8)| Night {
            date: format!("2025-03-{day:02}"),
            dated_row: row % seats.len(),
            seats,
        };
        games.into_iter().zip(1..).map(night).collect()
    })
}

type Grid = Vec<Vec<String>>;

fn cells<const N: usize>(cells: [&str; N]) -> Vec<String> {
    cells.map(String::from).into()
}

/// A row for each player. `date` gives that cell for each row of a game.
fn long(league: &[Night], has_gaps: bool, date: fn(&Night, usize) -> &str) -> Grid {
    let mut grid = vec![cells(["Dates", "Players", "Factions", "Scores"])];
    for night in league {
        for (row, seat) in night.seats.iter().enumerate() {
            grid.push(cells([
                date(night, row),
                &seat.player,
                &seat.faction(),
                &seat.points.to_string(),
            ]));
        }
        grid.extend(has_gaps.then(Vec::new));
    }
    grid
}

/// A row for each game, with a name, faction and points for each of eight seats.
fn grouped(league: &[Night], is_by_place: bool, headings: fn(u8) -> String) -> Grid {
    let headings = (1..=8).map(headings).collect::<Vec<_>>().join("/");
    let mut grid =
        vec![["Date"].into_iter().chain(headings.split('/')).map(String::from).collect()];
    for night in league {
        let mut seats = night.seats.clone();
        if is_by_place {
            seats.sort_by_key(|seat| seat.place);
        }
        let seats = seats
            .iter()
            .flat_map(|seat| [seat.player.clone(), seat.faction(), seat.points.to_string()]);
        grid.push([night.date.clone()].into_iter().chain(seats).collect());
    }
    grid
}

/// A row for each game, with `N` columns for each player of the league.
fn by_player<const N: usize>(
    league: &[Night],
    headings: fn(&str) -> [String; N],
    result: fn(&Played) -> [String; N],
) -> Grid {
    let mut grid = vec![[cells(["Date"]), NAMES.into_iter().flat_map(headings).collect()].concat()];
    for night in league {
        let of = |name| night.seats.iter().find(|seat| seat.player == name);
        let results = NAMES
            .into_iter()
            .flat_map(|name| of(name).map_or([const { String::new() }; N], result));
        grid.push([night.date.clone()].into_iter().chain(results).collect());
    }
    grid
}

fn faction_and_points(seat: &Played) -> [String; 2] {
    [seat.faction(), seat.points.to_string()]
}

const LAYOUTS: [fn(&[Night]) -> Grid; 12] = [
    |league| long(league, false, |night, _| &night.date),
    |league| long(league, true, |night, _| &night.date),
    |league| long(league, false, |night, row| if row == 0 { &night.date } else { "" }),
    |league| long(league, false, |night, row| if row == 0 { &night.date } else { "\"" }),
    |league| {
        long(
            league,
            false,
            |night, row| if row + 1 == night.seats.len() { &night.date } else { "" },
        )
    },
    |league| long(league, true, |night, row| if row == night.dated_row { &night.date } else { "" }),
    |league| grouped(league, false, |seat| format!("Player {seat}/Faction {seat}/VP {seat}")),
    |league| grouped(league, false, |_| "Player/Faction/VP".into()),
    |league| {
        grouped(league, true, |place| format!("{}/Faction/VP", crate::text::ordinal(place.into())))
    },
    |league| by_player(league, |name| [name.into()], |seat| [seat.points.to_string()]),
    |league| {
        by_player(
            league,
            |name| [format!("{name} faction"), format!("{name} VP")],
            faction_and_points,
        )
    },
    |league| {
        let mut grid = by_player(league, |name| [name.into(), String::new()], faction_and_points);
        grid.insert(
            1,
            [cells([""]), NAMES.iter().flat_map(|_| cells(["Faction", "VP"])).collect()].concat(),
        );
        grid
    },
];

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_league_comes_back_the_same_from_every_layout(
        league in league(),
        separator in select(&[",", ";", "\t"][..]),
        title in select(&["", "Our games\n", "# Ada, Bruno and friends\n\n"][..]),
    ) {
        let by_place = |mut seats: Vec<Played>| {
            seats.sort_by_key(|seat| seat.place);
            seats
        };
        let expected: Vec<_> = league.iter().map(|night| (night.date.clone(), by_place(night.seats.clone()))).collect();
        for layout in LAYOUTS {
            let lines: Vec<String> = layout(&league).iter().map(|row| row.join(separator)).collect();
            let text = title.to_owned() + &lines.join("\n");
            let (games, report) = read(&text);
            let found: Vec<_> = games.iter().map(|game| {
                let seats = game.results.iter().map(|row| Played { player: row.player.clone(), points: row.points.unwrap_or(0), place: row.place });
                (game.date.map_or(String::new(), |date| date.to_string()), by_place(seats.collect()))
            }).collect();
            let said = report.render(Style::Plain);
            prop_assert_eq!(&found, &expected, "{}\n{}", text, said);
            prop_assert!(!said.contains("warning") && !said.contains("error"), "{}\n{}", text, said);
        }
    }
}
