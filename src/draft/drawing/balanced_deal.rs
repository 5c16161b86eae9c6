//! Dealing until the slices are even, and the map can be repaired however the players sit.

use super::balance::{balance, is_balanced};
use super::fixed_tiles;
use super::rng::Dice;
use super::supply::{Dealer, Drawn, Supply};
use crate::catalog::board::Board;
use crate::catalog::tiles::Back;
use crate::diagnostic::Diagnostic;
use crate::draft::repairing::exchange::Effort;
use crate::draft::repairing::repair::repair;
use crate::draft::slices::{self, FAIR_SPREAD, Slice};

/// Part of what a seed means: with other figures, a hard draw could end differently.
const MOST_DRAWS: usize = 20_000;
const MOST_DRAWS_WITH_MINORS: usize = 200_000;
const MOST_SEATINGS_TRIED: usize = 2_000_000;
/// A draw of fixed tiles counts as this many seatings.
const FIXED_DRAW_COST: usize = 1_000;

pub struct Balancer;

impl Dealer for Balancer {
    fn check(&self, supply: &Supply) -> Result<(), Diagnostic> {
        let (board, players) = (supply.board, supply.board.seats.len());
        let reds = board.map_reds.unwrap_or(board.red_tiles * players);
        let blues = board.parts.len() * players + supply.fixed_cells() - reds;
        for (back, colour, needed) in [(Back::Blue, "blue", blues), (Back::Red, "red", reds)] {
            let held = supply.stock(back).len();
            if held < needed {
                let message = format!(
                    "{players} players need {needed} {colour} tiles, but the pool has {held}"
                );
                return Err(Diagnostic::error(message).hint(supply.way_to_more_tiles()));
            }
        }
        Ok(())
    }

    fn draw(&self, supply: &Supply, dice: &mut Dice) -> Result<Drawn, Diagnostic> {
        let board = supply.board;
        let (players, reds) = (board.seats.len(), board.red_tiles);
        let blues = board.parts.len() - reds;
        let (mut blue, mut red) = (supply.stock(Back::Blue), supply.stock(Back::Red));
        let mut tried = 0;
        for _ in 0..if board.has_minor_factions { MOST_DRAWS_WITH_MINORS } else { MOST_DRAWS } {
            if tried > MOST_SEATINGS_TRIED {
                break;
            }
            dice.shuffle(&mut blue);
            dice.shuffle(&mut red);
            // Half the tiles are red then, and repairs need all the empty ones that they can get.
            if board.has_minor_factions && players > 5 {
                red.sort_by_key(|tile| !tile.is_empty());
                dice.shuffle(&mut red[..reds * players]);
            }
            let deal = |(blue, red): (&[_], &[_])| {
                let mut tiles = [blue, red].concat();
                dice.shuffle(&mut tiles);
                Slice::new(&board.parts, &tiles)
            };
            let hands = blue.chunks(blues).zip(red.chunks(reds)).take(players);
            let mut slices: Vec<Slice> = hands.filter_map(deal).collect();
            let exchanges = balance(&mut slices, Effort::Plain);
            if !is_balanced(&slices) || !slices.iter().all(|slice| board.takes_in_every_seat(slice))
            {
                continue;
            }
            tried += if supply.fixed_cells() > 0 { FIXED_DRAW_COST } else { 0 };
            let Some(fixed) = fixed_tiles::draw(supply, &slices, &|_| 0, dice) else { continue };
            let drawn = Drawn { slices, fixed, exchanges, seatings: Some(seatings(players)) };
            if repairs_in_every_seating(board, &drawn, &mut tried) {
                return Ok(drawn);
            }
        }
        Err(Diagnostic::error("these tiles give no map that can be repaired in every seating")
            .hint("exclude fewer tiles, above all the empty ones, or exclude some anomalies"))
    }
}

fn seatings(players: usize) -> usize {
    (1..=players).product()
}

fn repairs_in_every_seating(board: &Board, drawn: &Drawn, tried: &mut usize) -> bool {
    // A prime stride visits every seating in a scattered order, so a bad one turns up early.
    const STRIDE: usize = 7919;
    let (slices, total) = (&drawn.slices, seatings(drawn.slices.len()));
    let (mut seated, mut log) = (slices.to_vec(), Vec::new());
    (0..total).all(|step| {
        *tried += 1;
        seated.copy_from_slice(slices);
        let mut number = step * STRIDE % total;
        for last in (1..slices.len()).rev() {
            seated.swap(last, number % (last + 1));
            number /= last + 1;
        }
        log.clear();
        repair(board, &mut seated, &drawn.fixed, Effort::Plain, &mut log)
            && slices::spread(&seated) <= FAIR_SPREAD
    })
}
