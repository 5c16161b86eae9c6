//! Slices that are dealt to a recipe, as in Milty and the formats that grew from it.

mod check;
mod deal;
mod limits;

use self::limits::Limits;
use super::rng::Dice;
use super::supply::{Dealer, Drawn, Quantities, Supply};
use crate::catalog::board::BoardName;
use crate::diagnostic::Diagnostic;
use crate::draft::formats::recipe::SliceRecipe;

impl SliceRecipe {
    /// A rulebook board takes nearly all of the base game's tiles, so the spare slice gives way.
    fn limits(&self, supply: &Supply) -> Limits {
        let mut limits = Limits::new(self, supply);
        let may_give_way =
            supply.board.name == BoardName::Rulebook && supply.settings.slices.is_none();
        if may_give_way && check::check_tiles(supply, &limits).is_err() {
            limits.slices = supply.board.seats.len();
        }
        limits
    }
}

impl Dealer for SliceRecipe {
    fn check(&self, supply: &Supply) -> Result<(), Diagnostic> {
        check::check(supply, &self.limits(supply))
    }

    fn quantities(&self, supply: &Supply) -> Quantities {
        self.limits(supply).quantities(supply)
    }

    fn draw(&self, supply: &Supply, dice: &mut Dice) -> Result<Drawn, Diagnostic> {
        let limits = self.limits(supply);
        deal::deal(supply, &limits, dice).ok_or_else(|| check::found_none(supply, &limits))
    }
}
