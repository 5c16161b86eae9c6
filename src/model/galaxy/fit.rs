//! Whether a map lies on one of our boards, however it is turned.

use std::sync::LazyLock;

use super::{Galaxy, MapCell};
use crate::catalog::board::Board;
use crate::catalog::hex::Position;
use crate::catalog::tiles::Back;
use crate::diagnostic::Diagnostic;

impl Galaxy {
    /// Each position outside the centre that does not hold what the board has there, and what that is.
    pub fn misfits(&self, board: &Board) -> Vec<(Position, &'static str)> {
        let misfit = |position: Position| {
            let cell = self.0.get(position).unwrap_or(&MapCell::Unused);
            let is_tile = |backs: &[Back]| match cell {
                MapCell::System(tile) => backs.contains(&tile.back),
                _ => matches!(cell, MapCell::Unknown(_)),
            };
            let (fits, wanted) = if board.hyperlane_at(position).is_some() {
                (cell.is_blank() || matches!(cell, MapCell::Lane(_)), "a hyperlane")
            } else if board.has_minor_factions && board.fixed.contains(&position) {
                (is_tile(&[Back::Home]), "a minor faction's home")
            } else if board.slots().any(|slot| slot == position) {
                (is_tile(&[Back::Blue, Back::Red]), "a blue or red tile")
            } else if board.is_home(position) {
                (cell.is_blank() || is_tile(&[Back::Home]), "a home")
            } else {
                (cell.is_blank(), "unused")
            };
            (!fits).then_some((position, wanted))
        };
        (1..self.0.len().max(board.size() + 1)).filter_map(misfit).collect()
    }

    /// The fewest sixths of a turn clockwise that put it on the board.
    pub fn turn_onto(&self, board: &Board) -> Option<usize> {
        (0..6).find(|&sixths| self.turned(sixths).misfits(board).is_empty())
    }

    /// The board that it lies on, if any, and `turn_onto` that.
    pub fn board_under(&self) -> Option<(&'static Board, usize)> {
        static BOARDS: LazyLock<Vec<Board>> = LazyLock::new(|| {
            let plain = Board::all().iter().rev();
            plain.clone().cloned().chain(plain.filter_map(Board::with_minor_factions)).collect()
        });
        // Turning is the dear part, and a board has a tile in every slot.
        let tiles = self.0[1..].iter().filter(|cell| !cell.is_blank()).count();
        let mut boards = BOARDS.iter().filter(|board| board.adjacent.len() <= tiles);
        boards.find_map(|board| Some((board, self.turn_onto(board)?)))
    }

    /// Some programs write `0` for an unused cell too. Once every player's home is named, they all are.
    pub fn settle_homes(&mut self, players: usize) -> Option<Diagnostic> {
        // The homes of minor factions are named too, but a board tells them apart.
        if self.board_under().is_some_and(|(board, _)| board.seats.len() == players) {
            return None;
        }
        let named = self.systems().filter(|(_, tile)| tile.back == Back::Home).count();
        let unnamed = self.0.iter_mut().filter(|cell| **cell == MapCell::Home);
        if named == players {
            unnamed.for_each(|cell| *cell = MapCell::Unused);
            return None;
        }
        let homes = named + unnamed.count();
        let notice =
            Diagnostic::notice(format!("this map has {homes} homes for {players} players"));
        (homes > players)
            .then(|| notice.hint("a home is `0`: write `-1` for a cell that is not used"))
    }

    /// A board that it lies on tells its homes from its unused cells, and gives the rotations that
    /// ti4-lab's text leaves out. The flag is whether it took the board's hyperlanes.
    pub(super) fn completed(&self, has_rotations: bool) -> Option<(Self, bool)> {
        let (board, sixths) = self.board_under()?;
        let mut galaxy = self.turned(sixths);
        for (position, cell) in galaxy.0.iter_mut().enumerate().skip(1) {
            if cell.is_blank() {
                *cell = if board.is_home(position) { MapCell::Home } else { MapCell::Unused };
            }
        }
        let lanes: Vec<_> = galaxy.lanes().filter(|&(position, _)| position > 0).collect();
        let takes_lanes = !has_rotations
            && !lanes.is_empty()
            && board.with_hyperlanes(lanes).adjacent != board.adjacent;
        for &(position, lane) in board.hyperlanes.iter().filter(|_| takes_lanes) {
            galaxy.0[position] = MapCell::Lane(lane);
        }
        Some((galaxy.turned(6 - sixths), takes_lanes))
    }
}
