use proptest::prelude::*;

use super::lists;
use crate::catalog::strategy::CARD_NAMES;
use crate::testing::seeded;

const SOURCES: [(&str, i8); 7] = [
    ("Corner the Market", 1),
    ("Subdue the Galaxy", 2),
    ("Become a Martyr", 1),
    ("Support for the Throne", 1),
    ("Stage II", 2),
    ("Imperial Rider", 1),
    ("Imperial", 1),
];

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn objectives_read_back_however_they_are_marked(
        items in prop::collection::vec(
            (0..7_usize, prop::option::of(1..=9_usize), prop::option::of(-2..=3_i8), 1..=3_usize, 0..3_usize),
            0..12,
        ),
        gap in ", ?|; ",
    ) {
        let (mut typed, mut expected) = (Vec::new(), Vec::new());
        for (source, round, points, times, style) in items {
            let (name, usual) = SOURCES[source];
            let mut marks: Vec<String> = Vec::new();
            marks.extend(round.map(|n| [format!("R{n}"), format!("(round {n})"), format!("[r{n}]")][style].clone()));
            marks.extend(points.map(|points| format!("{points:+}")));
            marks.extend((times > 1).then(|| format!("x{times}")));
            let turn = style % marks.len().max(1);
            marks.rotate_left(turn);
            let spelt = [name.to_owned(), name.to_lowercase(), name.to_uppercase()];
            typed.push(format!("{} {}", spelt[style], marks.join(" ")));
            expected.extend(vec![(name.to_owned(), points.unwrap_or(usual), round); times]);
        }
        let list = typed.join(&gap);
        let (scorings, has_gaps) = lists::scorings(&list).unwrap();
        let read: Vec<_> = scorings.into_iter().map(|one| (one.source.name, one.points, one.round)).collect();
        prop_assert_eq!((read, has_gaps), (expected, false));
    }

    #[test]
    fn cards_read_back_by_name_or_number(
        rounds in prop::collection::vec(prop::collection::vec(0..8_usize, 0..=2), 1..9),
        (gap, joiner) in prop::sample::select(vec![(", ", " + "), (" ", "+"), ("; ", " and "), (",", "/")]),
        spelling in 0..3_usize,
    ) {
        let spell = |&card: &usize| {
            [(card + 1).to_string(), CARD_NAMES[card].into(), CARD_NAMES[card][..4].to_lowercase()][spelling].clone()
        };
        let round = |cards: &Vec<usize>| match cards.len() {
            0 => "?".to_owned(),
            _ => cards.iter().map(spell).collect::<Vec<_>>().join(joiner),
        };
        let list = rounds.iter().map(round).collect::<Vec<_>>().join(gap);
        let read = lists::cards(&list).unwrap();
        let numbers: Vec<Vec<usize>> =
            read.iter().map(|cards| cards.iter().map(|card| card.initiative() - 1).collect()).collect();
        prop_assert_eq!(numbers, rounds);
    }
}
