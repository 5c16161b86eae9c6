//! Each line of news, against a count of `results.csv` and the standings of that day.

use std::collections::{BTreeSet, HashMap};

use serde_json::Value;

use crate::league;
use crate::support::{Site, assert_has, real_league};

/// In place of a game's page: its number, and a line for each piece of news.
const PAGE: &str = "{{ game.number }} {{ sides[0].chance }} {{ sides | length }}\
    {% for line in news %}\n{{ line.kind }} {{ line.text | safe }}{% endfor %}";

type Row = HashMap<String, String>;

struct Told {
    /// The winner's chance, as a share of an even one.
    standing: f64,
    lines: Vec<String>,
}

fn told(site: &Site) -> Vec<Told> {
    site.write("themes/default/templates/game.html", PAGE);
    site.run("build").succeeds();
    let pages = site.files("public/games").into_iter().filter(|(path, _)| path.contains("--"));
    let mut games: Vec<(usize, Told)> = Vec::new();
    for (_, bytes) in pages.filter(|(_, bytes)| bytes[0].is_ascii_digit()) {
        let text = String::from_utf8(bytes).unwrap();
        let figures: Vec<f64> =
            text.split_whitespace().take(3).map(|one| one.parse().unwrap()).collect();
        let lines = text.lines().skip(1).map(String::from).collect();
        games.push((figures[0] as usize, Told { standing: figures[1] * figures[2], lines }));
    }
    games.sort_by_key(|(number, _)| *number);
    games.into_iter().map(|(_, game)| game).collect()
}

/// All that is true of one game, by counting again from the first.
struct Count<'a> {
    /// Up to that game. All are rated.
    games: &'a [Vec<Row>],
    before: &'a Value,
    after: &'a Value,
}

fn nth(number: usize) -> String {
    let words = "first second third fourth fifth sixth seventh eighth ninth tenth";
    let ending = match (number % 100 / 10, number % 10) {
        (1, _) | (_, 0 | 4..) => "th",
        (_, digit) => ["st", "nd", "rd"][digit - 1],
    };
    words.split(' ').nth(number - 1).map_or(format!("{number}{ending}"), String::from)
}

fn place(game: &[Row], name: &str) -> Option<u8> {
    game.iter().find(|row| row["player"] == name).map(|row| row["place"].parse().unwrap())
}

fn rank(stats: &Value, name: &str) -> Option<u64> {
    stats["players"].as_array()?.iter().find(|row| row["name"] == name)?["rank"].as_u64()
}

impl Count<'_> {
    /// Whether each such row won, oldest first.
    fn wins(&self, is_it: impl Fn(&Row) -> bool) -> Vec<bool> {
        self.games
            .iter()
            .flatten()
            .filter(|row| is_it(row))
            .map(|row| row["place"] == "1")
            .collect()
    }

    /// Parts of sentences. A line of that kind must hold one.
    fn truths(&self) -> Vec<(&'static str, String)> {
        let (game, earlier) = self.games.split_last().unwrap();
        let mut truths =
            vec![("groups_nth_game", format!("group's {} game", nth(self.games.len())))];
        let leader = self.after["players"][0]["name"].as_str().unwrap();
        let holder = self.before["players"][0]["name"]
            .as_str()
            .filter(|old| rank(self.before, old).is_some());
        let from = holder.map(|old| format!(" from {old}")).unwrap_or_default();
        let text = match place(game, leader) {
            Some(1) => format!("{leader} took the throne{from}."),
            _ => format!("The throne passed{from} to {leader}."),
        };
        truths.extend((holder != Some(leader)).then_some(("throne", text)));
        let minutes =
            |game: &Vec<Row>| game[0]["minutes"].parse::<u32>().ok().filter(|&one| one < 1440);
        let others = || earlier.iter().filter_map(minutes);
        for (word, is_so) in [
            ("longest", minutes(game) > others().max()),
            ("shortest", minutes(game) < others().min()),
        ] {
            truths.extend(is_so.then(|| ("record_length", format!("The {word} game"))));
        }
        let margin = |game: &Vec<Row>| {
            let points = game
                .iter()
                .map(|row| row["points"].parse::<i32>().ok())
                .collect::<Option<Vec<_>>>()?;
            (game[0]["mode"] != "teams").then(|| points[0] - points[1..].iter().max().unwrap())
        };
        let widest =
            margin(game).filter(|&own| Some(own) > earlier.iter().filter_map(margin).max());
        truths.extend(widest.map(|points| ("record_margin", format!("won by {points} points"))));
        truths.extend(game.iter().flat_map(|row| self.of_player(row)));
        truths
    }

    fn of_player(&self, row: &Row) -> Vec<(&'static str, String)> {
        let (name, faction) = (&*row["player"], &row["faction"]);
        let own = self.wins(|one| one["player"] == name);
        let (has_won, earlier) = own.split_last().unwrap();
        let run = |of: bool| earlier.iter().rev().take_while(|&&won| won == of).count();
        let total = own.iter().filter(|&&won| won).count();
        let mut truths = vec![("nth_game", format!("{} game for {name}", nth(own.len())))];
        if let Some((from, to)) = rank(self.before, name).zip(rank(self.after, name)) {
            let figure = |rank: u64| {
                nth(rank as usize + 20).replacen(&(rank + 20).to_string(), &rank.to_string(), 1)
            };
            truths
                .push(("climb", format!("{name} climbed from {} to {}", figure(from), figure(to))));
        }
        for other in self.games.last().unwrap().iter().map(|row| &*row["player"]) {
            let meetings =
                self.games.iter().filter_map(|game| place(game, name).zip(place(game, other)));
            let (ahead, behind) = (
                meetings.clone().filter(|(a, b)| a < b).count(),
                meetings.filter(|(a, b)| a > b).count(),
            );
            truths.extend((ahead == behind + 1).then(|| {
                ("rivalry", format!("{name} passed {other} head to head, {ahead} to {behind}"))
            }));
        }
        if !has_won {
            truths.push(("streak_ended", format!("ended {name}'s run of {} wins", run(true))));
            return truths;
        }
        let streak = format!("{name}'s {} win in a row", nth(run(true) + 1));
        let players: BTreeSet<&str> =
            self.games.iter().flatten().map(|row| &*row["player"]).collect();
        let longest = |wins: &[bool]| wins.split(|won| !won).map(<[bool]>::len).max().unwrap();
        let others = players
            .iter()
            .filter(|&&other| other != name)
            .map(|other| longest(&self.wins(|one| one["player"] == *other)));
        let is_record = run(true) + 1 > others.chain([longest(earlier)]).max().unwrap();
        truths.extend(is_record.then(|| ("record_streak", streak.clone())));
        truths.push(("streak", streak));
        truths.push(("nth_win", format!("{name}'s {} win in all", nth(total))));
        truths.push(match total {
            1 => ("first_win", format!("{name}'s first win, in their {} game", nth(own.len()))),
            _ => ("drought_ended", format!("{name}'s first win in {} games", run(false) + 1)),
        });
        for (kind, whose, wins) in [
            ("factions_first_win", "group", self.wins(|one| one["faction"] == *faction)),
            (
                "first_win_as",
                name,
                self.wins(|one| one["faction"] == *faction && one["player"] == name),
            ),
        ] {
            let text =
                format!("{whose}'s first win with {faction}, at the {} attempt", nth(wins.len()));
            truths.extend((wins.iter().filter(|&&won| won).count() == 1).then_some((kind, text)));
        }
        truths
    }
}

/// Gives the kinds that were checked.
fn check_every_line(text: &str) -> BTreeSet<String> {
    let site = Site::with_games(text);
    let told = told(&site);
    let csv = site.read("public/data/results.csv");
    let rows: Vec<Row> =
        csv::Reader::from_reader(csv.as_bytes()).deserialize().map(Result::unwrap).collect();
    let games: Vec<Vec<Row>> =
        rows.chunk_by(|a, b| a["game"] == b["game"]).map(Vec::from).collect();
    let standings_after = |count: usize| {
        let lines = csv.lines().take(1 + games[..count].concat().len()).collect::<Vec<_>>();
        Site::empty().with("content/games.csv", lines.join("\n")).stats()
    };
    let standings: Vec<Value> = (1..=games.len()).map(standings_after).collect();
    let skill = |stats: &Value, name: &str| {
        let row = stats["players"].as_array().unwrap().iter().find(|row| row["name"] == name);
        row.map_or(1000.0, |row| row["skill"].as_f64().unwrap())
    };
    let mut kinds = BTreeSet::new();
    assert!(told[..3].iter().all(|game| game.lines.is_empty()));
    for (index, game) in told.iter().enumerate().skip(3) {
        let count = Count {
            games: &games[..=index],
            before: &standings[index - 1],
            after: &standings[index],
        };
        let mut truths = count.truths();
        let is_biggest = told[..index].iter().all(|earlier| earlier.standing > game.standing);
        if game.standing < 2.0 / 3.0 {
            truths.push(("upset", "An upset".into()));
            truths.extend(is_biggest.then(|| ("record_upset", "The biggest upset".into())));
        }
        for name in games[index].iter().map(|row| &row["player"]) {
            let [before, after] =
                [count.before, count.after].map(|stats| skill(stats, name).round());
            let start = format!("{name} set a record with the");
            truths.push(("record_figure", format!("{start} highest skill, {after}.")));
            truths.push((
                "record_gain",
                format!("{start} biggest gain in skill, +{}.", after - before),
            ));
        }
        assert!(game.lines.len() <= 4);
        for (kind, text) in game.lines.iter().map(|line| line.split_once(' ').unwrap()) {
            // Of teammates who share a line, the last is checked.
            let text = &match text.split_once(" ended ") {
                Some((_, rest)) => format!("ended {}", rest.rsplit(" and ").next().unwrap()),
                None => text.to_owned(),
            };
            let is_true = truths.iter().any(|(of, part)| *of == kind && text.contains(part));
            assert!(is_true, "game {}: {kind}: {text}\n{truths:#?}", index + 1);
            kinds.insert(kind.to_owned());
        }
    }
    kinds
}

#[test]
fn every_line_of_an_invented_league_is_true() {
    let kinds = check_every_line(&league::games(70, 9));
    assert!(kinds.len() >= 12, "{kinds:?}");
}

#[test]
#[ignore = "needs TI4SITE_LEAGUES"]
fn every_line_of_a_real_group_is_true() {
    assert!(check_every_line(&real_league("real-group/games.txt")).len() >= 8);
}

#[test]
fn later_games_change_no_news() {
    let text = league::games(40, 7);
    let games: Vec<&str> = text.split_inclusive("\n\n").collect();
    let lines = |count: usize| {
        let told = told(&Site::with_games(games[..count].concat()));
        told.into_iter().take(20).map(|game| game.lines).collect::<Vec<_>>()
    };
    assert_eq!(lines(20), lines(40));
    assert!(lines(20).concat().len() > 10);
}

/// Ada wins nine times, and then Dario, who was always last.
fn turnaround(lines: &str) -> String {
    let game = |day: usize, order: [&str; 4]| {
        let row = |(place, name)| format!("{} {name} {} Custom\n", place + 1, 10 - place);
        let rows: String = order.into_iter().enumerate().map(row).collect();
        format!("2025-01-{day:02} ffa 10\nallow: same-game\n{lines}{rows}\n")
    };
    let usual: String =
        (1..10).map(|day| game(2 * day, ["Ada", "Bruno", "Cleo", "Dario"])).collect();
    usual + &game(25, ["Dario", "Bruno", "Ada", "Cleo"])
}

#[test]
fn the_rarest_news_leads_wherever_the_game_is_told() {
    let site = Site::with_games(turnaround("")).built();
    let first = "Dario's first win, in their tenth game.";
    let page = site.prose("games/2025-01-25");
    assert_has(&page, &[&format!("What it changed {first}"), "Dario ended Ada's run of 9 wins."]);
    assert_has(&page, &[&format!("• {first}")]);
    assert_has(&site.prose("."), &[first]);
    assert_has(&site.read("public/feed.xml"), &["first win, in their tenth game."]);
    assert_has(&site.prose("players/dario"), &["Honours", "First win 25 Jan 2025"]);
    assert_has(&site.prose("players/ada"), &["the most wins in a row, 9", "First took the throne"]);
    assert!(!site.prose("players/cleo").contains("Honours"));
}

#[test]
fn a_first_win_among_newcomers_is_news_only_after_a_wait() {
    let game = |day: u8, winner, loser| {
        format!("2025-03-{day:02} ffa 10\n1 {winner} 10 Sol\n2 {loser} {day} Yin\n\n")
    };
    let more = game(1, "Xena", "Yusuf") + &game(2, "Cleo", "Yusuf");
    let told = told(&Site::with_games(turnaround("") + &more));
    assert!(!told[10].lines.concat().contains("first win"));
    assert_has(&told[11].lines.concat(), &["Cleo's first win, in their 11th game."]);
}

#[test]
fn the_standings_show_who_moved_on_the_last_day() {
    let more = "2025-01-25 ffa 10\n1 Dario 10 Sol\n2 Cleo 5 Yin\n\n2025-01-26 ffa 10\nrated: no\n1 Cleo 10 Sol\n2 Ada 5 Yin\n";
    let site = Site::with_games(turnaround("") + more)
        .with("content/site.yaml", "rank_by: win_rate")
        .built();
    for page in [".", "players"] {
        assert_has(&site.prose(page), &["3 Bruno ▼1", "2 Dario", "Arrows show who moved"]);
    }
}

#[test]
fn an_events_lead_and_final() {
    let game = |day, stage, winner, loser| {
        format!(
            "2025-0{day}-01 ffa 10\nevent: Cup\nstage: {stage}\n1 {winner} 10 Sol\n2 {loser} {day} Yin\n\n"
        )
    };
    let winners = [("Ada", "Bruno"), ("Ada", "Cleo"), ("Bruno", "Cleo"), ("Bruno", "Ada")];
    let heats: String =
        winners.iter().zip(1..).map(|(&(a, b), day)| game(day, "heat", a, b)).collect();
    let site = Site::with_games(heats + &game(5, "final", "Cleo", "Bruno"));
    site.write(
        "content/site.yaml",
        "events: {Cup: {points: [3, 0], tie_breaks: [victory_points]}}",
    );
    let told = told(&site);
    assert!(told[3].lines.iter().all(|line| !line.starts_with("event_lead")));
    assert_has(&told[4].lines.concat(), &["Cleo won the final of Cup."]);
    site.write("content/site.yaml", "events: {Cup: {points: [3, 0], tie_breaks: [head_to_head, fewer_games], adjustments: {player: Ada, points: -1, reason: Late}}}");
    assert_has(&self::told(&site)[3].lines.concat(), &["Bruno took the lead of Cup from Ada."]);
}

#[test]
fn a_final_is_won_by_the_game_that_decides_it() {
    let told_of = |stages: &[(&str, &str)]| {
        let game = |(&(lines, winner), day): (_, usize)| {
            format!(
                "2025-03-0{day} ffa 10\nevent: Cup\nstage: {lines}\n1 {winner} 10 Sol\n2 Bruno {day} Yin\n\n"
            )
        };
        let finals: String = stages.iter().zip(1..).map(game).collect();
        let lines = told(&Site::with_games(turnaround("") + &finals))
            .into_iter()
            .flat_map(|game| game.lines);
        lines
            .filter_map(|line| Some(line.strip_prefix("final ")?.replace(" of Cup.", "")))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        told_of(&[("final", "Ada"), ("grand final\nsubstitute: Zoe for Cleo", "Zoe")]),
        ["Ada won the final", "Zoe (for Cleo) won the grand final"]
    );
    assert_eq!(
        told_of(&[("final 1 of 3", "Ada"), ("final 2 of 3", "Cleo"), ("final 3 of 3", "Ada")]),
        ["Ada won game 1 of the final", "Cleo won game 2 of the final", "Ada won the final"]
    );
}

#[test]
fn teammates_share_a_line_and_unrated_games_are_owned_up_to() {
    let game = |day: usize, [a, b, c, d]: [&str; 4]| {
        let rated = if day == 1 { "no" } else { "yes" };
        format!(
            "2025-0{day}-01 teams 10\nrated: {rated}\n1 {a} 10 Sol\n1 {b} {day} Yin\n2 {c} 1 ?\n2 {d} 1 ?\n\n"
        )
    };
    let [usual, turned] = [["Ada", "Bruno", "Cleo", "Dario"], ["Cleo", "Dario", "Ada", "Bruno"]];
    let games: String = [turned, usual, usual, usual, turned]
        .into_iter()
        .zip(1..)
        .map(|(order, day)| game(day, order))
        .collect();
    let told = told(&Site::with_games(games));
    assert_eq!(told[3].lines, ["record_streak Ada and Bruno's third win in a row, a record."]);
    let parts =
        ["Dario's first rated win, in their fourth rated game", "ended Ada and Bruno's run of 3"];
    assert_has(&told[4].lines.concat(), &parts);
}
