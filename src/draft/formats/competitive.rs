//! The competitive format: a map that stays fair however the players sit.

use super::{Direction, Drawn, FactionOffer, FormatRules, Supply};
use crate::catalog::board::{Board, Part};
use crate::catalog::tiles::{Back, Tile};
use crate::diagnostic::Diagnostic;
use crate::draft::balance::{balance, is_balanced};
use crate::draft::exchange::Effort;
use crate::draft::pick::PickKind;
use crate::draft::repair::repair;
use crate::draft::rng::Dice;
use crate::draft::slices::{self, FAIR_SPREAD, Slice};

/// Part of what a seed means: with other figures, a hard draw could end differently.
const MOST_DRAWS: usize = 20_000;
const MOST_SEATINGS_TRIED: usize = 2_000_000;

pub const RULES: FormatRules = FormatRules {
    title: "competitive",
    slice: &[Part::Left, Part::Front, Part::Right, Part::Equidistant, Part::Inner],
    takes: &[PickKind::Faction, PickKind::Slice, PickKind::Position],
    rounds: &[Direction::Forward, Direction::Reverse, Direction::Reverse],
    bans_with: &[PickKind::Slice, PickKind::Position],
    factions: FactionOffer::Groups,
    is_balanced: true,
    has_milty_settings: false,
    check,
    draw,
};

fn seatings(players: usize) -> usize {
    (1..=players).product()
}

fn draw(&Supply { board, tiles, .. }: &Supply, dice: &mut Dice) -> Result<Drawn, Diagnostic> {
    let (players, reds) = (board.seats.len(), board.red_tiles);
    let blues = board.parts.len() - reds;
    let (mut blue, mut red) = (stock(tiles, Back::Blue), stock(tiles, Back::Red));
    let mut tried = 0;
    for _ in 0..MOST_DRAWS {
        dice.shuffle(&mut blue);
        dice.shuffle(&mut red);
        let deal = |(blue, red): (&[_], &[_])| {
            let mut tiles = [blue, red].concat();
            dice.shuffle(&mut tiles);
            Slice::new(&board.parts, &tiles)
        };
        let hands = blue.chunks(blues).zip(red.chunks(reds)).take(players);
        let mut slices: Vec<Slice> = hands.filter_map(deal).collect();
        let exchanges = balance(&mut slices, Effort::Plain);
        if is_balanced(&slices) && repairs_in_every_seating(board, &slices, &mut tried) {
            return Ok(Drawn {
                slices,
                exchanges,
                seatings: Some(seatings(players)),
                ..Drawn::default()
            });
        }
        if tried > MOST_SEATINGS_TRIED {
            break;
        }
    }
    Err(Diagnostic::error("these tiles give no map that can be repaired in every seating")
        .hint("exclude fewer tiles, above all the empty ones, or exclude some anomalies"))
}

fn stock(pool: &[&'static Tile], back: Back) -> Vec<&'static Tile> {
    pool.iter().copied().filter(|tile| tile.back == back).collect()
}

fn check(&Supply { board, tiles, .. }: &Supply) -> Result<(), Diagnostic> {
    let (players, reds) = (board.seats.len(), board.red_tiles);
    for (back, colour, each) in
        [(Back::Blue, "blue", board.parts.len() - reds), (Back::Red, "red", reds)]
    {
        let (needed, held) = (each * players, stock(tiles, back).len());
        if held < needed {
            let message =
                format!("{players} players need {needed} {colour} tiles, but the pool has {held}");
            return Err(
                Diagnostic::error(message).hint("add a set to `sets`, or exclude fewer tiles")
            );
        }
    }
    Ok(())
}

fn repairs_in_every_seating(board: &Board, slices: &[Slice], tried: &mut usize) -> bool {
    // A prime stride visits every seating in a scattered order, so a bad one turns up early.
    const STRIDE: usize = 7919;
    let total = seatings(slices.len());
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
        repair(board, &mut seated, &[], Effort::Plain, &mut log)
            && slices::spread(&seated) <= FAIR_SPREAD
    })
}
