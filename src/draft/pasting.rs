//! Between a whole map and the slices of a board.

use super::formats::Drawn;
use super::slices::{self, Slice};
use crate::catalog::board::Board;
use crate::catalog::tiles::{Back, Tile};
use crate::diagnostic::Diagnostic;
use crate::model::galaxy::{Galaxy, MapCell, centre, wrong_length};
use crate::text::list;

impl Galaxy {
    /// There is a slice for each seat, in seat order.
    pub fn seated(board: &Board, slices: &[Slice], fixed: &[&'static Tile]) -> Self {
        let mut cells = vec![MapCell::Blank; board.size() + 1];
        cells[0] = centre();
        for (position, tile) in
            board.slots().zip(slices::tiles(slices).chain(fixed.iter().copied()))
        {
            cells[position] = MapCell::System(tile);
        }
        for &(position, lane) in &board.hyperlanes {
            cells[position] = MapCell::Lane(lane);
        }
        Self(cells)
    }

    /// Its slices and fixed tiles on `standard`'s seats, and that board with any hyperlanes the map has instead.
    pub fn cut(&self, standard: &Board) -> Result<(Board, Drawn), Diagnostic> {
        let players = standard.seats.len();
        if self.0.len() != standard.size() + 1 {
            let expected = format!("a map for {players} players has {}", standard.size());
            return Err(wrong_length(self.0.len() - 1, &expected));
        }
        let (mut lanes, mut misfits) = (Vec::new(), Vec::new());
        for (position, &cell) in self.0.iter().enumerate().skip(1) {
            let is_slot = standard.slots().any(|slot| slot == position);
            let is_home = standard.seats.iter().any(|seat| seat.home == position);
            match (cell, standard.hyperlane_at(position)) {
                (MapCell::Lane(lane), Some(_)) | (MapCell::Blank, Some(lane)) => {
                    lanes.push((position, lane))
                }
                (MapCell::System(tile), None) if is_slot && tile.tier.is_some() => {}
                (MapCell::System(tile), None) if is_home && tile.back == Back::Home => {}
                (MapCell::Blank, None) if !is_slot => {}
                (_, lane) => {
                    let wanted = match lane {
                        Some(_) => "a hyperlane",
                        None if is_slot => "a blue or red tile",
                        None => "0",
                    };
                    misfits.push(format!("position {position} is {cell} but must be {wanted}"));
                }
            }
        }
        if !misfits.is_empty() {
            let misfits = list(misfits.iter().take(4));
            let message =
                format!("this map does not fit the board for {players} players: {misfits}");
            let hint = "check the number of players, and that the map has the standard layout";
            return Err(Diagnostic::error(message).hint(hint));
        }
        let tiles: Vec<&Tile> = standard
            .slots()
            .filter_map(|slot| self.systems().find(|&(at, _)| at == slot))
            .map(|(_, tile)| tile)
            .collect();
        let (seated, fixed) = tiles.split_at(players * standard.parts.len());
        let slices = seated
            .chunks(standard.parts.len())
            .filter_map(|tiles| Slice::new(&standard.parts, tiles));
        let pieces = Drawn { slices: slices.collect(), fixed: fixed.to_vec(), ..Drawn::default() };
        Ok((standard.with_hyperlanes(lanes), pieces))
    }
}
