//! Repairs of pasted maps, and those that are published for every seating.

use super::judge::judge;
use super::*;
use crate::catalog::Set;
use crate::draft::repairing::exchange::{Effort, Reason};

/// As a generator without balancing gives it: three blue and two red tiles a player, anywhere.
fn generated_map(players: usize, sets: &[Set], seed: u64) -> Galaxy {
    let mut dice = Dice::new(seed, Purpose::Tiles);
    let mut tiles = Vec::new();
    for (back, each) in [(Back::Blue, 3), (Back::Red, 2)] {
        let owned = Tile::all().iter().filter(|tile| tile.back == back && sets.contains(&tile.set));
        let mut stock: Vec<&Tile> = owned.collect();
        dice.shuffle(&mut stock);
        tiles.extend(&stock[..each * players]);
    }
    dice.shuffle(&mut tiles);
    let board = Board::standard(players).unwrap();
    let slices = tiles.chunks(5).map(|tiles| Slice::new(&board.parts, tiles).unwrap());
    map_of(board, &slices.collect::<Vec<_>>())
}

fn pasted(seed: u64) -> (usize, Draft) {
    let players = 3 + seed as usize % 6;
    let (sets, names) = match seed / 6 % 2 {
        0 => (&[Set::Base, Set::Pok][..], "base, pok"),
        _ => (&[Set::Base, Set::Pok, Set::Te][..], "base, pok, te"),
    };
    let map = generated_map(players, sets, seed);
    (players, finish(players, &format!("seed: 1\nsets: [{names}]\nmap: {map}"), seed))
}

#[test]
fn at_most_two_in_a_hundred_pasted_drafts_end_illegal_and_legal_ones_stay_as_they_were() {
    const DRAFTS: u64 = 600;
    let (mut illegal, mut illegal_without_search) = (0, 0);
    for seed in 0..DRAFTS {
        let (players, draft) = pasted(seed);
        let (layout, table) = (&draft.layout, draft.seating.as_ref().unwrap());
        let map = table.galaxy.portable_string();
        illegal += u64::from(!judge(&map, players).is_legal());

        let mut slices: Vec<Slice> =
            table.occupants.iter().map(|seat| layout.slices[seat.slice]).collect();
        repair::repair(
            &layout.board,
            &mut slices,
            &[],
            Effort::Fallbacks(&layout.pool),
            &mut Vec::new(),
        );
        let usual = layout.galaxy(&slices).portable_string();
        if judge(&usual, players).is_legal() {
            assert_eq!(map, usual, "seed {seed}");
        } else {
            illegal_without_search += 1;
        }
    }
    println!("illegal: {illegal} of {DRAFTS}, and {illegal_without_search} without the search");
    assert!(illegal * 50 <= DRAFTS && illegal_without_search * 20 > DRAFTS);
}

#[test]
fn the_search_makes_one_exchange_wherever_one_is_enough() {
    let mut single = 0;
    for (players, draft) in (0..240).map(pasted) {
        let (layout, table) = (&draft.layout, draft.seating.as_ref().unwrap());
        let is_searched = table.repairs.iter().any(|repair| repair.reason == Reason::WiderSearch);
        if !is_searched || !draft.faults.is_empty() {
            continue;
        }
        let slices: Vec<Slice> =
            table.occupants.iter().map(|seat| layout.slices[seat.slice]).collect();
        let (seated, slots) = (layout.galaxy(&slices), layout.board.slots().collect::<Vec<_>>());
        let repairs_it = |a: usize, b: usize| {
            let mut galaxy = seated.clone();
            galaxy.0.swap(a, b);
            judge(&galaxy.portable_string(), players).is_legal()
        };
        let is_one_enough =
            players <= 5 && slots.iter().any(|&a| slots.iter().any(|&b| a < b && repairs_it(a, b)));
        assert!(!is_one_enough || table.repairs.len() == 1);
        single += usize::from(is_one_enough);
    }
    assert!(single >= 3, "{single}");
}

#[test]
fn the_tile_with_two_wormholes_does_not_trade_one_doubling_for_another() {
    let slices = [[4276, 26, 19, 20, 46], [25, 27, 21, 22, 47], [40, 31, 23, 24, 48]];
    let board = Board::standard(3).unwrap();
    let slice =
        |tiles: [u16; 5]| Slice::new(&board.parts, &tiles.map(|n| Tile::numbered(n).unwrap()));
    let map = map_of(board, &slices.map(|tiles| slice(tiles).unwrap()));
    let layout = draft(3, &format!("seed: 1\nmap: {map}")).layout;
    assert_eq!(judge(&layout.galaxy(&layout.slices).portable_string(), 3).doubled_wormholes, 0);
}

#[test]
fn every_seatings_repairs_are_those_that_its_picks_give() {
    let map = generated_map(4, &[Set::Base, Set::Pok], 7);
    for settings in
        [format!("seed: 1\nmap: {map}"), "seed: 1\nformat: milty\nmilty: {repairs: true}".into()]
    {
        let (open, mut repaired) = (draft(4, &settings), 0);
        for seed in 0..40 {
            let finished = finish(4, &settings, seed);
            let table = finished.seating.unwrap();
            let seated: Vec<usize> = table.occupants.iter().map(|seat| seat.slice).collect();
            // Its place in a dictionary of all seatings.
            let count = open.layout.slices.len();
            let all =
                (0..count.pow(4)).map(|n| [3, 2, 1, 0].map(|digit| n / count.pow(digit) % count));
            let mut all =
                all.filter(|order| (1..4).all(|seat| !order[..seat].contains(&order[seat])));
            let published =
                open.repairs_of_seating(all.position(|order| order[..] == seated).unwrap());
            let trades: Vec<_> =
                table.repairs.iter().map(|e| [e.first.gave.number, e.received.number]).collect();
            assert_eq!(
                (&published.trades, published.is_legal),
                (&trades, finished.faults.is_empty())
            );
            repaired += usize::from(!trades.is_empty());
        }
        assert!(repaired > 5, "{repaired}");
    }
}
