//! The boards as the built-in tables have them.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{Board, BoardName, BoardSeat};
use crate::catalog::hex::Position;
use crate::catalog::hyperlane::Hyperlane;
use crate::catalog::{rows, words};

#[derive(Deserialize)]
struct BoardRow {
    board: BoardName,
    players: usize,
    parts: String,
    red_tiles: usize,
    fixed: String,
    map_reds: Option<usize>,
    red_cells: String,
}

pub static BOARDS: LazyLock<Vec<Board>> = LazyLock::new(|| {
    let seats: Vec<(BoardName, usize, Position, String, u8)> =
        rows(include_str!("../data/seats.tsv")).collect();
    let lanes: Vec<(BoardName, usize, Position, String, usize)> =
        rows(include_str!("../data/board-hyperlanes.tsv")).collect();
    let board = |row: BoardRow| {
        let seats = seats.iter().filter(|seat| seat.0 == row.board && seat.1 == row.players);
        let seats = seats.map(|&(.., home, ref slice, trade_goods)| BoardSeat {
            home,
            slice: words(slice),
            trade_goods,
        });
        let lanes = lanes.iter().filter(|lane| lane.0 == row.board && lane.1 == row.players);
        let lanes =
            lanes.filter_map(|(.., at, face, turn)| Some((*at, Hyperlane::new(face, *turn)?)));
        let board = Board {
            name: row.board,
            parts: words(&row.parts),
            red_tiles: row.red_tiles,
            map_reds: row.map_reds,
            seats: seats.collect(),
            fixed: words(&row.fixed),
            red_cells: words(&row.red_cells),
            has_minor_factions: false,
            hyperlanes: lanes.collect(),
            adjacent: Vec::new(),
            touching: Vec::new(),
            no_supernova: 0,
            keeps_legendaries_far: false,
            has_one_wormhole_per_slice: false,
        };
        board.connected()
    };
    rows(include_str!("../data/boards.tsv")).map(board).collect()
});
