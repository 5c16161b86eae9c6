//! Dealing until the slices are even, and the map can be repaired however the players sit.

use super::balance::{balance, is_balanced};
use super::fixed_tiles;
use super::guarantees::{self, Choice};
use super::rng::Dice;
use super::supply::{Dealer, Drawn, Quantities, Supply};
use crate::catalog::board::Board;
use crate::catalog::tiles::{Back, TileFeature};
use crate::diagnostic::Diagnostic;
use crate::draft::repairing::exchange::Effort;
use crate::draft::repairing::repair::repair;
use crate::draft::slices::{self, FAIR_SPREAD, Slice};

/// Part of what a seed means: with other figures, a hard draw could end differently.
const MOST_DRAWS: usize = 20_000;
const MOST_DRAWS_WITH_MINORS: usize = 200_000;
/// Guarantees can rule every map out, and then the error should not be long in coming.
/// Eight players need all the draws that they can get.
const MOST_DRAWS_WITH_GUARANTEES: usize = 40_000;
/// After so many, a draw with guarantees takes every empty tile that it has room for.
const FREE_DRAWS: usize = 1_000;
const MOST_SEATINGS_TRIED: usize = 2_000_000;
/// A draw of fixed tiles counts as this many seatings.
const FIXED_DRAW_COST: usize = 1_000;

pub struct Balancer;

impl Dealer for Balancer {
    fn check(&self, supply: &Supply) -> Result<(), Diagnostic> {
        let (players, (blues, reds)) = (supply.board.seats.len(), on_the_map(supply));
        for (back, colour, needed) in [(Back::Blue, "blue", blues), (Back::Red, "red", reds)] {
            let held = supply.stock(back).len();
            let included = supply.included().iter().filter(|tile| tile.back == back).count();
            if included > needed {
                let message = format!(
                    "`include_tiles` has {included} {colour} tiles, but this map has room for {needed}"
                );
                return Err(
                    Diagnostic::error(message).hint("loosen `include_tiles`: list fewer of them")
                );
            }
            if held < needed {
                let message = format!(
                    "{players} players need {needed} {colour} tiles, but the pool has {held}"
                );
                return Err(Diagnostic::error(message).hint(supply.way_to_more_tiles()));
            }
        }
        guarantees::check(supply, &self.quantities(supply))
    }

    fn quantities(&self, supply: &Supply) -> Quantities {
        let slices = supply.board.seats.len();
        let room = |feature| {
            let own = match feature {
                TileFeature::Legendary => supply.board.parts.len(),
                _ => 1,
            };
            let (most, setting) =
                supply.most_in_slice(feature, (own, "the number of `players`".into()));
            (most * slices + supply.fixed_cells(), setting)
        };
        Quantities {
            slices,
            minimums: TileFeature::ALL.map(|feature| supply.minimum(feature).unwrap_or(0)),
            held: TileFeature::ALL.map(|feature| feature.count_in(supply.tiles)),
            room: TileFeature::ALL.map(room),
        }
    }

    fn draw(&self, supply: &Supply, dice: &mut Dice) -> Result<Drawn, Diagnostic> {
        let board = supply.board;
        let (players, reds) = (board.seats.len(), board.red_tiles);
        let blues = board.parts.len() - reds;
        let (mut blue, mut red) = (supply.stock(Back::Blue), supply.stock(Back::Red));
        let (quantities, mut tried) = (self.quantities(supply), 0);
        let most = match board.has_minor_factions {
            true if supply.guarantees.is_empty() || players == 8 => MOST_DRAWS_WITH_MINORS,
            true => MOST_DRAWS_WITH_GUARANTEES,
            false => MOST_DRAWS,
        };
        for attempt in 0..supply.tries(most) {
            if tried > supply.tries(MOST_SEATINGS_TRIED) {
                break;
            }
            dice.shuffle(&mut blue);
            dice.shuffle(&mut red);
            // Half the tiles are red then, and repairs need all the empty ones that they can get.
            let is_half_red = board.has_minor_factions && players > 5;
            let is_tight = !supply.guarantees.is_empty() && attempt >= supply.tries(FREE_DRAWS);
            if is_half_red || is_tight {
                red.sort_by_key(|tile| !tile.is_empty());
            }
            if !supply.guarantees.is_empty() {
                let (choice, (blues, reds)) =
                    (Choice::new(supply, &quantities, dice), on_the_map(supply));
                choice.stack(&mut blue, blues, dice);
                choice.stack(&mut red, reds, dice);
            } else if is_half_red {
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
            slices.iter_mut().for_each(|slice| move_legendaries_far(board, slice));
            let fits = |slice: &Slice| {
                board.takes_in_every_seat(slice) && !board.is_crowded(slice.iter().copied())
            };
            if !is_balanced(&slices) || !slices.iter().all(fits) {
                continue;
            }
            tried += if supply.fixed_cells() > 0 { FIXED_DRAW_COST } else { 0 };
            let shortfall = guarantees::shortfall(supply.guarantees, supply, &slices);
            let Some(fixed) = fixed_tiles::draw(supply, &slices, &shortfall, dice) else {
                continue;
            };
            let drawn = Drawn { slices, fixed, exchanges, seatings: Some(seatings(players)) };
            if repairs_in_every_seating(board, &drawn, &mut tried) {
                return Ok(drawn);
            }
        }
        Err(Diagnostic::error("these tiles give no map that can be repaired in every seating")
            .hint("exclude fewer tiles, above all the empty ones, or exclude some anomalies"))
    }
}

/// How many tiles are blue, and how many red.
fn on_the_map(supply: &Supply) -> (usize, usize) {
    let (board, players) = (supply.board, supply.board.seats.len());
    let reds = board.map_reds.unwrap_or(board.red_tiles * players);
    (board.parts.len() * players + supply.fixed_cells() - reds, reds)
}

/// The shared tile stays where it is, so the slice keeps its value.
fn move_legendaries_far(board: &Board, slice: &mut Slice) {
    if !board.keeps_legendaries_far {
        return;
    }
    let is_legendary = |slice: &Slice, part: usize| TileFeature::Legendary.is_on(slice[part]);
    let (far, near): (Vec<_>, Vec<_>) = slice.own_indexes().partition(|&part| board.is_far(part));
    for near in near {
        let free = far.iter().find(|&&far| !is_legendary(slice, far));
        if let Some(&far) = free.filter(|_| is_legendary(slice, near)) {
            slice.swap(near, far);
        }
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
