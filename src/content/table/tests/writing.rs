//! A league as people write it down.

use super::league::{Chance, Habits, Played, TrueGame, TrueLeague, league};
use crate::text::{join, ordinal};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    PlayerARow,
    BySeat,
    Repeated,
    ByPlace,
    PointsByName,
    PairsByName,
    UnderNames,
    PlacesByName,
}

#[derive(Clone, Copy, PartialEq)]
enum WinnerBy {
    TopScore,
    Tick,
    Name,
    MarkedScore,
    Places,
}

type Cells = Vec<String>;

pub struct WrittenSheet {
    pub league: TrueLeague,
    pub shape: Shape,
    pub text: String,
    pub has_points: bool,
    pub has_factions: bool,
    /// It has only known headings and results, so that it needs no warning.
    pub is_plain: bool,
}

struct Writer<'a> {
    league: &'a TrueLeague,
    chance: Chance,
    habits: Habits,
    winner_by: WinnerBy,
    has_factions: bool,
    has_points: bool,
    is_plain: bool,
    /// The share of headings, in percent, that are no known word.
    unknown_words: usize,
}

pub fn sheet(seed: u64) -> WrittenSheet {
    use Shape::*;
    let mut chance = Chance::new(seed);
    let wide = chance.one_of(&[
        BySeat,
        BySeat,
        Repeated,
        ByPlace,
        PointsByName,
        PointsByName,
        PairsByName,
        UnderNames,
        PlacesByName,
    ]);
    let shape = if chance.percent(50) { PlayerARow } else { wide };
    let winner_by = match shape {
        PlayerARow => chance.one_of(&[
            WinnerBy::TopScore,
            WinnerBy::Tick,
            WinnerBy::Name,
            WinnerBy::MarkedScore,
            WinnerBy::Places,
        ]),
        ByPlace | PlacesByName => WinnerBy::Places,
        _ => chance.one_of(&[WinnerBy::TopScore, WinnerBy::Name, WinnerBy::MarkedScore]),
    };
    let habits = Habits {
        has_teams: shape == PlayerARow && chance.percent(20),
        has_ties: shape != ByPlace && chance.percent(50),
        has_close_wins: winner_by != WinnerBy::TopScore && chance.percent(50),
        has_double_days: chance.percent(40),
        has_long_games: chance.percent(20),
    };
    let league = league(habits, &mut chance);
    let has_points = shape != PlacesByName && (shape != ByPlace || chance.percent(60));
    let has_factions =
        matches!(shape, PairsByName | UnderNames) || (shape != PlacesByName && chance.percent(50));
    let is_plain = chance.percent(25);
    let unknown_words = if is_plain { 0 } else { chance.one_of(&[0, 0, 20, 100]) };
    let mut writer = Writer {
        league: &league,
        chance,
        habits,
        winner_by,
        has_factions,
        has_points,
        is_plain,
        unknown_words,
    };
    let rows = if shape == PlayerARow {
        writer.a_row_each_player()
    } else {
        writer.a_row_each_game(shape, has_points)
    };
    let text = writer.saved(&rows);
    let is_plain = is_plain && !matches!(shape, PointsByName | PlacesByName);
    WrittenSheet { league, shape, text, has_points, has_factions, is_plain }
}

/// A heading, and the cell for a game and perhaps a player.
type Column<'a> = (String, Box<dyn Fn(&TrueGame, Option<&Played>, &mut Chance) -> String + 'a>);

fn column<'a>(
    heading: &str,
    cell: impl Fn(&TrueGame, Option<&Played>, &mut Chance) -> String + 'a,
) -> Column<'a> {
    (heading.into(), Box::new(cell))
}

fn of_player<'a>(heading: &str, cell: impl Fn(&TrueGame, &Played) -> String + 'a) -> Column<'a> {
    column(heading, move |game, seat, _| seat.map_or(String::new(), |seat| cell(game, seat)))
}

fn winners(game: &TrueGame) -> String {
    join(game.seats.iter().filter(|seat| seat.place == 1).map(|seat| seat.name), " & ")
}

impl<'a> Writer<'a> {
    fn word(&mut self, known: &[&'static str], unknown: &[&'static str]) -> &'static str {
        let words = if self.chance.percent(self.unknown_words) { unknown } else { known };
        self.chance.one_of(words)
    }

    fn is_odd(&mut self, percent: usize) -> bool {
        !self.is_plain && self.chance.percent(percent)
    }

    fn score(&mut self) -> impl Fn(&Played) -> String + use<> {
        let mark = if self.winner_by == WinnerBy::MarkedScore {
            self.chance.one_of(&["*", " (W)", " 🏆"])
        } else {
            ""
        };
        move |seat| format!("{}{}", seat.points, if seat.place == 1 { mark } else { "" })
    }

    fn game_columns(&mut self) -> Vec<Column<'a>> {
        let mut columns = Vec::new();
        if self.is_odd(8) {
            columns.push(column("Timestamp", |_, _, _| "2025-11-30 10:00:00".into()));
        }
        columns.push(column(
            self.word(&["Date", "Played on", "Datum"], &["Päivä", "Game night"]),
            |game, _, _| game.date.clone(),
        ));
        if self.habits.has_long_games {
            columns.push(column(
                self.word(&["Goal", "Max VP"], &["Mål", "First to"]),
                |game, _, _| game.goal.to_string(),
            ));
        }
        columns
    }

    fn winner_column(&mut self) -> Option<Column<'a>> {
        let heading = self
            .word(&["Winner", "Won by", "Sieger"], &["Champion", "Voittaja", "Galactic emperor"]);
        let (yes, no) = self.chance.one_of(&[
            ("x", ""),
            ("yes", "no"),
            ("🏆", ""),
            ("1", "0"),
            ("TRUE", "FALSE"),
        ]);
        let (yes, no) = if self.is_odd(10) { ("kyllä", "ei") } else { (yes, no) };
        match self.winner_by {
            WinnerBy::Name => Some(column(heading, |game, _, _| winners(game))),
            WinnerBy::Tick => Some(of_player(heading, move |_, seat| {
                (if seat.place == 1 { yes } else { no }).into()
            })),
            _ => None,
        }
    }

    fn add_unrelated(&mut self, columns: &mut Vec<Column<'a>>) {
        for kind in self.chance.some_of(&[0, 1, 2, 3, 4, 5], 2) {
            let unrelated = match kind {
                _ if !self.is_odd(35) || (kind == 4 && !self.has_points) => continue,
                0 => column(self.chance.one_of(&["Pizzas", "Techs", "Bier"]), |_, _, chance| {
                    chance.between(1, 6).to_string()
                }),
                1 => column("Host", |game, _, _| game.seats[game.table % 3].name.into()),
                2 => {
                    column("Venue", |game, _, _| ["Home", "The club"][game.seats.len() % 2].into())
                }
                3 => column("Remarks", |_, _, chance| {
                    chance.one_of(&["", "", "", "a long one", "so close, again"]).into()
                }),
                4 => column("Winning score", |game, _, _| {
                    game.seats.iter().find(|seat| seat.place == 1).unwrap().points.to_string()
                }),
                _ => column("Rating", |_, _, chance| chance.between(900, 1100).to_string()),
            };
            let at = self.chance.one_of(&[1, columns.len(), columns.len()]);
            columns.insert(at, unrelated);
        }
    }

    fn player_columns(&mut self) -> Vec<Column<'a>> {
        let (has_brackets, score) = (self.has_factions && self.chance.percent(15), self.score());
        let name = move |_: &TrueGame, seat: &Played| {
            if has_brackets {
                format!("{} ({})", seat.name, seat.faction)
            } else {
                seat.name.into()
            }
        };
        let mut columns =
            vec![of_player(self.word(&["Player", "Name"], &["Pelaaja", "Commander"]), name)];
        if self.has_factions && !has_brackets {
            columns.push(of_player(
                self.word(&["Faction", "Race"], &["Kansa", "Played as"]),
                |_, seat| seat.faction.into(),
            ));
        }
        columns.push(of_player(
            self.word(&["VP", "Points", "Score"], &["Pisteet", "Tally"]),
            move |_, seat| score(seat),
        ));
        if self.winner_by == WinnerBy::Places {
            columns.push(of_player(self.word(&["Place", "Rank"], &["Sija"]), |_, seat| {
                seat.place.to_string()
            }));
        }
        if self.habits.has_teams && self.chance.percent(70) {
            columns.push(of_player(self.word(&["Team"], &["Side"]), |_, seat| {
                ["Red", "Blue", "Green", "Pink"][seat.side].into()
            }));
        } else if self.habits.has_teams {
            let partner = |game: &TrueGame, seat: &Played| {
                game.seats
                    .iter()
                    .find(|other| other.side == seat.side && other.name != seat.name)
                    .unwrap()
                    .name
                    .into()
            };
            columns.push(of_player(self.word(&["Partner"], &["Ally"]), partner));
        }
        columns
    }

    fn a_row_each_player(&mut self) -> Vec<Cells> {
        let (league, mut columns) = (self.league, self.game_columns());
        let date_heading =
            columns.iter().find(|(heading, _)| heading != "Timestamp").unwrap().0.clone();
        let has_gaps = self.chance.percent(30);
        if self.habits.has_double_days && !has_gaps && self.is_odd(50) {
            columns.push(column(self.chance.one_of(&["Table", "Tisch"]), |game, _, _| {
                game.table.to_string()
            }));
        } else if (self.habits.has_double_days && !has_gaps) || self.chance.percent(20) {
            let number = |game: &TrueGame| {
                league.games.iter().position(|other| std::ptr::eq(other, game)).unwrap() + 1
            };
            columns.insert(
                0,
                column(self.word(&["Game", "Match"], &["Peli"]), move |game, _, _| {
                    number(game).to_string()
                }),
            );
        }
        let own = self.player_columns();
        let name_heading = own[0].0.clone();
        let points_heading = own[usize::from(
            own.len() > 1 && ["Faction", "Race", "Kansa", "Played as"].contains(&&*own[1].0),
        ) + 1]
            .0
            .clone();
        columns.extend(own.into_iter().chain(self.winner_column()));
        self.add_unrelated(&mut columns);
        let at = |heading: &str| columns.iter().position(|(own, _)| own == heading).unwrap();
        let (date, name, points) = (at(&date_heading), at(&name_heading), at(&points_heading));
        let row_of = |cells: &[(usize, &str)]| {
            let cell = |at| {
                cells.iter().find(|(own, _)| *own == at).map_or("", |(_, cell)| cell).to_owned()
            };
            (0..columns.len()).map(cell).collect::<Cells>()
        };
        let (is_sparse, is_sorted) = (self.chance.percent(30), self.chance.percent(50));
        let absent = self.is_odd(15).then(|| self.chance.one_of(&["-", "n/a", "0"]));
        let summary = self.is_odd(15).then(|| {
            self.chance.one_of(&[
                ("Total", true),
                ("Yhteensä", true),
                ("Avg", false),
                ("Schnitt", false),
            ])
        });
        let has_notes = self.is_odd(10);
        let mut rows = vec![columns.iter().map(|(heading, _)| heading.clone()).collect::<Cells>()];
        for game in &league.games {
            let (mut seats, first) = (game.seats.clone(), rows.len());
            seats.sort_by_key(|seat| if is_sorted { seat.place } else { 0 });
            let away = league
                .players
                .iter()
                .filter(|name| absent.is_some() && seats.iter().all(|seat| seat.name != **name));
            let mut row = |seat| {
                columns
                    .iter()
                    .map(|(_, cell)| cell(game, seat, &mut self.chance))
                    .collect::<Cells>()
            };
            rows.extend(seats.iter().map(|seat| row(Some(seat))));
            for player in away {
                let mut cells = row(None);
                (cells[name], cells[points]) = ((*player).into(), absent.unwrap().into());
                rows.push(cells);
            }
            rows[first + 1..].iter_mut().filter(|_| is_sparse).for_each(|row| row[date].clear());
            if let Some((label, is_sum)) = summary {
                let sum: usize = seats.iter().map(|seat| seat.points).sum();
                let figure = if is_sum {
                    sum.to_string()
                } else {
                    format!("{:.1}", sum as f64 / seats.len() as f64)
                };
                rows.push(row_of(&[(name, label), (points, figure.trim_end_matches(".0"))]));
            }
            if has_notes && self.chance.percent(30) {
                rows.push(row_of(&[(self.chance.one_of(&[name, date]), "Summer break")]));
            }
            rows.extend(has_gaps.then(Vec::new));
        }
        if self.is_odd(10) {
            rows.extend([
                Vec::new(),
                row_of(&[(0, self.chance.one_of(&["Standings", "Tabelle"]))]),
            ]);
            for &player in &league.players {
                let seats = league
                    .games
                    .iter()
                    .flat_map(|game| &game.seats)
                    .filter(|seat| seat.name == player);
                let total: usize = seats.map(|seat| seat.points).sum();
                rows.extend(
                    (total > 0).then(|| row_of(&[(name, player), (points, &total.to_string())])),
                );
            }
        }
        rows
    }

    fn a_row_each_game(&mut self, shape: Shape, has_points: bool) -> Vec<Cells> {
        let mut columns = self.game_columns();
        let start = columns.len();
        let is_by_name = !matches!(shape, Shape::BySeat | Shape::Repeated | Shape::ByPlace);
        columns.extend(if is_by_name {
            self.named_columns(shape)
        } else {
            self.seat_columns(shape, has_points)
        });
        let (first, count) = (columns[start].0.clone(), columns.len() - start);
        columns.extend(self.winner_column());
        self.add_unrelated(&mut columns);
        let start = columns.iter().position(|(heading, _)| *heading == first).unwrap();
        let mut rows = vec![columns.iter().map(|(heading, _)| heading.clone()).collect::<Cells>()];
        if shape == Shape::UnderNames {
            let lower = |at: usize| {
                if (start..start + count).contains(&at) {
                    ["Faction", "VP"][(at - start) % 2]
                } else {
                    ""
                }
            };
            rows.push((0..columns.len()).map(|at| lower(at).into()).collect());
        }
        for game in &self.league.games {
            rows.push(columns.iter().map(|(_, cell)| cell(game, None, &mut self.chance)).collect());
        }
        if shape == Shape::PointsByName && self.is_odd(20) {
            let wins = |name: &str| {
                self.league.games.iter().filter(|game| winners(game) == name).count().to_string()
            };
            let mut row: Cells = (0..start + count)
                .map(|at| if at < start { String::new() } else { wins(&rows[0][at]) })
                .collect();
            row[0] = self.chance.one_of(&["Total", "Wins", "Voitot"]).into();
            rows.push(row);
        }
        rows
    }

    fn seat_columns(&mut self, shape: Shape, has_points: bool) -> Vec<Column<'a>> {
        let player = self.word(&["Player"], &["Pelaaja", "Commander"]);
        let (faction, points) =
            (self.word(&["Faction"], &["Kansa"]), self.word(&["VP", "Score"], &["Pisteet"]));
        let nobody =
            if self.is_odd(30) { self.chance.one_of(&["-", "n/a", "none", "x"]) } else { "" };
        let (most, score) = (
            self.league.games.iter().map(|game| game.seats.len()).max().unwrap(),
            std::rc::Rc::new(self.score()),
        );
        let mut columns = Vec::new();
        for number in 1..=most {
            let heading = |word: &str| match shape {
                Shape::BySeat => format!("{word} {number}"),
                Shape::ByPlace if word == player => ordinal(number),
                Shape::ByPlace => format!("{} {word}", ordinal(number)),
                _ => word.into(),
            };
            let mut add = |word, empty: &'static str, cell: Box<dyn Fn(&Played) -> String>| {
                columns.push(column(&heading(word), move |game, _, _| {
                    let by_place = game.seats.iter().find(|seat| seat.place == number);
                    (if shape == Shape::ByPlace { by_place } else { game.seats.get(number - 1) })
                        .map_or(empty.into(), &cell)
                }));
            };
            add(player, nobody, Box::new(|seat| seat.name.into()));
            if self.has_factions {
                add(faction, "", Box::new(|seat| seat.faction.into()));
            }
            if has_points {
                let score = score.clone();
                add(points, "", Box::new(move |seat| score(seat)));
            }
        }
        columns
    }

    fn named_columns(&mut self, shape: Shape) -> Vec<Column<'a>> {
        let absent = if self.is_odd(50) { self.chance.one_of(&["-", "n/a", "0", "x"]) } else { "" };
        let (has_factions, score) = (self.has_factions, std::rc::Rc::new(self.score()));
        let mut columns = Vec::new();
        for &name in &self.league.players {
            let mut add =
                |heading: String, empty: &'static str, cell: Box<dyn Fn(&Played) -> String>| {
                    columns.push(column(&heading, move |game, _, _| {
                        game.seats.iter().find(|seat| seat.name == name).map_or(empty.into(), &cell)
                    }));
                };
            let score = score.clone();
            match shape {
                Shape::PlacesByName => {
                    add(name.into(), absent, Box::new(|seat| seat.place.to_string()))
                }
                Shape::PointsByName if has_factions && self.winner_by != WinnerBy::MarkedScore => {
                    add(
                        name.into(),
                        absent,
                        Box::new(|seat| format!("{} {}", seat.points, seat.faction)),
                    );
                }
                Shape::PointsByName if has_factions => add(
                    name.into(),
                    absent,
                    Box::new(move |seat| format!("{} {}", seat.faction, score(seat))),
                ),
                Shape::PointsByName => add(name.into(), absent, Box::new(move |seat| score(seat))),
                _ => {
                    let headings = if shape == Shape::UnderNames {
                        [name.into(), String::new()]
                    } else {
                        [format!("{name} faction"), format!("{name} VP")]
                    };
                    let [faction, points] = headings;
                    add(faction, "", Box::new(|seat| seat.faction.into()));
                    add(points, absent, Box::new(move |seat| score(seat)));
                }
            }
        }
        columns
    }

    fn saved(&mut self, rows: &[Cells]) -> String {
        let separator = self.chance.one_of(b",;\t");
        let title = self.chance.one_of(&["", "", "Our games\n", "Season 2025\n\n"]);
        let quoted = |cell: &String| {
            if cell.contains(char::from(separator)) { format!("\"{cell}\"") } else { cell.clone() }
        };
        let lines =
            rows.iter().map(|row| join(row.iter().map(quoted), &char::from(separator).to_string()));
        format!("{title}{}\n", join(lines, "\n"))
    }
}
