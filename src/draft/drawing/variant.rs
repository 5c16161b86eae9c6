//! Which rules and which board a draft's file asks for.

use super::balanced_deal::Balancer;
use super::guarantees;
use super::supply::Dealer;
use crate::catalog::Set;
use crate::catalog::board::{Board, BoardName, PLAYER_COUNTS};
use crate::content::draft_file::DraftFile;
use crate::diagnostic::Diagnostic;
use crate::draft::formats::{Dealing, FormatRules};
use crate::text::{count, either};

pub struct Variant {
    pub format: &'static FormatRules,
    /// With the format's slices.
    pub board: Board,
}

impl Variant {
    /// None if the format or the board has no place for minor factions.
    pub fn new(format: &'static FormatRules, board: &Board, has_minors: bool) -> Option<Self> {
        if !has_minors {
            return Some(Self { format, board: board.with_slices_of(format.slice) });
        }
        let (format, board) = format.with_minor_factions.zip(board.with_minor_factions())?;
        Some(Self { format, board: board.with_slices_of(format.slice) })
    }

    pub fn of(file: &DraftFile, format: &'static FormatRules) -> Result<Self, Diagnostic> {
        check_players(file, format)?;
        let (players, name) = (file.players.len(), file.board.as_ref());
        let board = Board::named(name.map_or(BoardName::Standard, |name| name.value), players);
        let board = board.ok_or_else(|| {
            Diagnostic::error(format!("there is no rulebook board for {players} players"))
                .at(name.map_or(&file.players.span, |name| &name.span))
                .hint(
                    "leave out `board` (`--board`): the standard one needs only Prophecy of Kings",
                )
        })?;
        let mut variant = Self::new(format, board, file.minor_factions.is_some())
            .ok_or_else(|| no_place_for_minors(file, format))?;
        if file.clear_fronts.is_some() {
            variant.board = variant.board.with_clear_fronts();
        }
        variant.board = guarantees::laid_on(&variant.board, &file.guaranteed());
        Ok(variant)
    }
}

pub fn dealer(format: &FormatRules) -> &dyn Dealer {
    match &format.dealing {
        Dealing::Balanced => &Balancer,
        Dealing::Recipe(recipe) => recipe,
    }
}

/// Seven and eight players need its pieces.
pub fn has_pieces_for(players: usize, sets: &[Set]) -> bool {
    players <= 6 || sets.contains(&Set::Pok)
}

fn check_players(file: &DraftFile, format: &FormatRules) -> Result<(), Diagnostic> {
    let (players, pool) = (file.players.len(), &file.pool);
    let has = || format!("this draft has {}", count(players, "player"));
    if !PLAYER_COUNTS.contains(&players) {
        let (fewest, most) = PLAYER_COUNTS.into_inner();
        let hint = format!("list {fewest} to {most}, with commas between them");
        return Err(Diagnostic::error(has()).at(&file.players.span).hint(hint));
    }
    if !format.players.contains(&players) {
        let message =
            format!("{} is for {} players, but {}", format.title, either(format.players), has());
        let problem = Diagnostic::error(message).at(&file.players.span);
        return Err(problem.hint("choose another `format` (`--format`), such as milty"));
    }
    if !has_pieces_for(players, &[&pool.tile_sets[..], &pool.faction_sets].concat()) {
        let message =
            format!("{players} players need Prophecy of Kings, for its pieces and hyperlanes");
        let problem = Diagnostic::error(message).at(&pool.span);
        return Err(problem.hint("add pok to `sets` (`--sets`), or play with at most 6"));
    }
    Ok(())
}

fn no_place_for_minors(file: &DraftFile, format: &FormatRules) -> Diagnostic {
    let (what, remedy) = match format.with_minor_factions {
        None => (format.title, "choose another `format` (`--format`), such as milty-eq"),
        Some(_) => ("the rulebook board", "leave out `board` (`--board`)"),
    };
    Diagnostic::error(format!("{what} has no place for minor factions"))
        .at(file.minor_factions.as_ref().unwrap_or(&file.players.span))
        .hint(format!("{remedy}, or leave out `minor_factions` (`--minor-factions`)"))
}
