use proptest::prelude::*;

use super::*;
use crate::catalog::board::Board;
use crate::testing::seeded;

fn parse(text: &str) -> Galaxy {
    Galaxy::parse(text, &mut Vec::new()).unwrap_or_else(|problem| panic!("{text}: {problem:?}"))
}

/// What a program has in a cell, before it is spelled.
#[derive(Clone, Copy)]
enum Spot {
    Tile(u16),
    Seat(usize),
    Lane(&'static str, usize),
    Gap,
}

fn spots(players: usize, tiles: &[u16]) -> Vec<Spot> {
    let (board, mut tiles) = (Board::standard(players).unwrap(), tiles.iter());
    let spot = |position| {
        let seat = board.seats.iter().position(|seat| seat.home == position).map(Spot::Seat);
        let lane = board.hyperlane_at(position).map(|lane| Spot::Lane(lane.face, lane.rotation));
        let is_slot = board.slots().any(|slot| slot == position);
        seat.or(lane)
            .unwrap_or_else(|| if is_slot { Spot::Tile(*tiles.next().unwrap()) } else { Spot::Gap })
    };
    (1..=board.size()).map(spot).collect()
}

const PROGRAMS: [&str; 10] = [
    "ours",
    "simulator",
    "playground",
    "async",
    "keeganw",
    "keeganw link",
    "ti4-lab",
    "ti4-lab link",
    "assistant",
    "pasted from a chat",
];

/// As each program's export writes a map.
fn written(program: &str, spots: &[Spot]) -> String {
    let word = |spot: &Spot| match (program, *spot) {
        (_, Spot::Tile(number)) => number.to_string(),
        ("async", Spot::Seat(_)) => "0g".into(),
        ("ti4-lab link", Spot::Seat(seat)) => format!("H{seat}"),
        ("assistant", Spot::Seat(seat)) => format!("P{}", seat + 1),
        (_, Spot::Seat(_)) | ("keeganw", Spot::Gap) => "0".into(),
        ("ti4-lab link", Spot::Gap) => "X".into(),
        (_, Spot::Gap) => "-1".into(),
        ("playground", Spot::Lane(face, 0)) if face.ends_with('A') => face[..2].into(),
        ("ti4-lab", Spot::Lane(face, _)) | ("ti4-lab link" | "assistant", Spot::Lane(face, 0)) => {
            face.into()
        }
        ("async", Spot::Lane(face, turn)) => format!("{}{}", face.to_lowercase(), 60 * turn),
        ("keeganw link", Spot::Lane(face, turn)) => format!("{face}-{turn}"),
        ("ti4-lab link", Spot::Lane(face, turn)) => format!("{face}%3A{}", 60 * turn),
        (_, Spot::Lane(face, turn)) => format!("{face}{turn}"),
    };
    let mut words: Vec<String> = spots.iter().map(word).collect();
    let drops_blanks = matches!(program, "simulator" | "playground" | "keeganw" | "keeganw link");
    while drops_blanks && words.last().is_some_and(|word| word == "0" || word == "-1") {
        words.pop();
    }
    match program {
        "async" => format!("{{18}} {}", words.join(" ")),
        "assistant" => format!("18 {}", words.join(" ")),
        "keeganw link" => {
            format!("https://keeganw.github.io/ti4/?settings=x&tiles=18,{}", words.join(","))
        }
        "ti4-lab link" => format!("https://tidraft.com/map-generator?map={}", words.join("%2C")),
        "pasted from a chat" => format!("[{}]", words.join(",\u{a0}\n").to_lowercase()),
        _ => words.join(" "),
    }
}

fn shuffled_tiles() -> impl Strategy<Value = Vec<u16>> {
    Just((19..=50).chain(59..=80).chain(97..=111).collect::<Vec<u16>>()).prop_shuffle()
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_programs_export_gives_our_string(players in 3..=8_usize, tiles in shuffled_tiles()) {
        let spots = spots(players, &tiles);
        for program in PROGRAMS {
            let text = written(program, &spots);
            prop_assert_eq!(parse(&text).to_string(), written("ours", &spots), "{}: {}", program, text);
        }
    }

    #[test]
    fn a_turned_board_is_recognised(players in 3..=8_usize, tiles in shuffled_tiles(), sixths in 0..6_usize) {
        let (board, galaxy) = (Board::standard(players).unwrap(), parse(&written("ours", &spots(players, &tiles))));
        let turned = parse(&galaxy.turned(sixths).to_string());
        prop_assert_eq!(turned.turned(6 - sixths), galaxy);
        let upright = turned.turned(turned.turn_onto(board).unwrap());
        prop_assert_eq!(&board.with_hyperlanes(upright.lanes().collect()).adjacent, &board.adjacent);
    }
}

#[test]
fn each_spelling_of_a_cell() {
    for (ours, theirs) in [
        ("0", "0 00 0g H7 p8 299 D01 d34 3201 4233 1001 DS_ilyxum sol JolNar"),
        ("-1", "-1 X _"),
        ("1", "1 01"),
        ("96", "96 96A 96b"),
        ("2", "202 94NEW"),
        ("14", "200 214 92new"),
        ("58", "201 258 93new"),
        ("20", "20 20A3 20-3 20:180 rotateSixty:20"),
        ("85A0", "85 85a 85A0 85A-0 85a:0"),
        ("85A3", "85A3 85A-3 85a180 85A:180 85:180 rotateOneEighty:85A"),
        ("124B5", "124B5 124b300"),
    ] {
        for word in theirs.split(' ') {
            assert_eq!(spelling::cell(word).0.to_string(), ours, "{word}");
        }
    }
    for word in ["4277", "d124", "900B0", "85A7", "85C", "125", "é"] {
        assert_eq!(spelling::cell(word).0, MapCell::Unknown(word.into()));
    }
}

#[test]
fn the_centre_is_found_and_kept() {
    let ring = join(19..=50, " ") + " 59 60 61 62";
    for (text, centre) in [
        (ring.clone(), ""),
        (format!("{{{ring}}}"), ""),
        (format!("18 {ring}"), ""),
        (format!("112 {ring}"), "{112} "),
        (format!("{{85A2}} {ring}"), "{85A2} "),
        (format!("{{-1}} {ring}"), "{-1} "),
        (format!("63 {ring}"), "{63} "),
    ] {
        assert_eq!(parse(&text).to_string(), format!("{centre}{ring}"));
    }
    let moved = ring.replace("25", "18");
    let short = moved.rsplit_once(' ').unwrap().0;
    assert_eq!(parse(&format!("25 {short}")).to_string(), format!("{{25}} {short} -1"));
    assert!(parse(&ring.replace("37", "51")).to_string().contains(" 36 17 38 "));
}
