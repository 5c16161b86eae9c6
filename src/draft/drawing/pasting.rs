//! Between a whole map and the slices of a board.

use super::supply::Drawn;
use crate::catalog::board::{Board, BoardName};
use crate::catalog::tiles::Tile;
use crate::diagnostic::Diagnostic;
use crate::draft::slices::{self, Slice};
use crate::model::galaxy::{Galaxy, MapCell};
use crate::text::list;

/// A pasted map, taken apart.
pub struct Cut {
    /// With any hyperlanes and centre that the map has in place of the standard ones.
    pub board: Board,
    pub pieces: Drawn,
    /// How far it was turned clockwise, in sixths.
    pub turn: usize,
}

impl Galaxy {
    /// `slices` are in seat order. The cells of seats without one are unused.
    pub fn seated(
        board: &Board,
        centre: &MapCell,
        slices: &[Slice],
        fixed: &[&'static Tile],
    ) -> Self {
        let mut cells = vec![MapCell::Unused; board.size() + 1];
        cells[0] = centre.clone();
        let fixed = board.fixed.iter().copied().zip(fixed.iter().copied());
        for (position, tile) in board.slots().zip(slices::tiles(slices)).chain(fixed) {
            cells[position] = MapCell::System(tile);
        }
        for &(position, lane) in &board.hyperlanes {
            cells[position] = MapCell::Lane(lane);
        }
        for seat in &board.seats {
            cells[seat.home] = MapCell::Home;
        }
        Self(cells)
    }

    pub fn cut(&self, standard: &Board) -> Result<Cut, Diagnostic> {
        let turn = self.turn_onto(standard).ok_or_else(|| self.misfit_error(standard))?;
        let galaxy = self.turned(turn);
        let mut lanes: Vec<_> = galaxy.lanes().collect();
        let is_left_out =
            |(position, _): &&(usize, _)| !matches!(galaxy.0[*position], MapCell::Lane(_));
        lanes.extend(standard.hyperlanes.iter().filter(is_left_out));
        lanes.sort_by_key(|&(position, _)| position);
        let mut board = standard.with_hyperlanes(lanes);
        // An anomaly or a wormhole in the centre clashes like any other.
        if matches!(galaxy.0[0], MapCell::System(tile) if !tile.is_mecatol_rex()) {
            board = board.with_fixed(0);
        }
        let tile_at = |slot| galaxy.systems().find(|&(at, _)| at == slot).map(|(_, tile)| tile);
        let tiles: Vec<&Tile> = board.slots().filter_map(tile_at).collect();
        let slices = tiles.chunks(board.parts.len()).take(board.seats.len());
        let slices = slices.filter_map(|tiles| Slice::new(&board.parts, tiles)).collect();
        let fixed = board.fixed.iter().copied().filter_map(tile_at).collect();
        Ok(Cut { board, pieces: Drawn { slices, fixed, ..Drawn::default() }, turn })
    }

    fn misfit_error(&self, board: &Board) -> Diagnostic {
        let entries = self.0.iter().rposition(|cell| *cell != MapCell::Unused).unwrap_or(0);
        let (players, misfits) = (board.seats.len(), self.misfits(board));
        let cause = if misfits.iter().all(|&(position, _)| position > entries) {
            format!("it ends after {entries} entries, but needs {}", board.size())
        } else {
            list(misfits.iter().take(4).map(|&(position, wanted)| {
                let cell = self.0.get(position).unwrap_or(&MapCell::Unused);
                format!("position {position} is {cell} but must be {wanted}")
            }))
        };
        let other = self.board_under().filter(|(other, _)| other.seats.len() == players);
        let hint = match other.map(|(other, _)| (other.name, other.has_minor_factions)) {
            Some((BoardName::Rulebook, _)) => {
                "it fits the rulebook's: add `board: rulebook` (`--board rulebook`)"
            }
            Some((_, true)) => {
                "it has minor factions: add `minor_factions: true` (`--minor-factions`)"
            }
            Some(_) => "it fits the standard board: leave out `board` and `minor_factions`",
            None => {
                "check the number of players, and that the map is whole and has the standard layout"
            }
        };
        Diagnostic::error(format!("this map does not fit the board for {players} players: {cause}"))
            .hint(hint)
    }
}
