//! Slices that are dealt to a recipe, as in Milty and the formats that grew from it.

mod check;
mod deal;
mod limits;

use self::limits::Limits;
pub use self::limits::{Mix, Quota, SliceRecipe, Stock};
use super::rng::Dice;
use super::supply::{Dealer, Drawn, Supply};
use crate::catalog::tiles::Prize;
use crate::diagnostic::Diagnostic;

impl Dealer for SliceRecipe {
    fn check(&self, supply: &Supply) -> Result<(), Diagnostic> {
        check::check(supply, &Limits::new(self, supply))
    }

    fn prizes(&self, supply: &Supply) -> Option<[usize; 3]> {
        Some(Prize::ALL.map(|prize| self.within_reach(prize, supply)))
    }

    fn draw(&self, supply: &Supply, dice: &mut Dice) -> Result<Drawn, Diagnostic> {
        let limits = Limits::new(self, supply);
        deal::deal(supply, &limits, dice).ok_or_else(|| check::found_none(supply, &limits))
    }
}
