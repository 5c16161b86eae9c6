//! Choosing the tiles that one deal keeps its guarantees with.

use super::{WORMHOLES, anomalies_in, pair_takes};
use crate::catalog::tiles::{Tile, TileFeature};
use crate::content::draft_file::Guarantee;
use crate::draft::drawing::rng::Dice;
use crate::draft::drawing::supply::{Quantities, Supply};

/// A kind of wormhole that nothing asks for stays in the box in one deal of this many.
const DEALS_PER_UNPAIRED: usize = 4;

#[derive(Default)]
pub struct Choice {
    pub dealt: Vec<&'static Tile>,
    /// Wormholes that could end up alone if a slice had them. A fixed cell may.
    pub kept_back: Vec<&'static Tile>,
}

impl Choice {
    pub fn new(supply: &Supply, quantities: &Quantities, dice: &mut Dice) -> Self {
        let (mut choice, mut minimums) = (Self::default(), quantities.minimums);
        let mut stock = supply.tiles.to_vec();
        dice.shuffle(&mut stock);
        choice.dealt = supply.included();
        if supply.guarantees.contains(&Guarantee::PairedWormholes) {
            for kind in WORMHOLES {
                let least = &mut minimums[kind as usize];
                let is_wanted =
                    *least + kind.count_in(&choice.dealt) > 0 || dice.below(DEALS_PER_UNPAIRED) > 0;
                if is_wanted && quantities.held[kind as usize] >= 2 + quantities.spare(supply) {
                    *least = pair_takes(supply, quantities).max(*least);
                } else {
                    choice.kept_back.extend(stock.iter().filter(|tile| kind.is_on(tile)));
                }
            }
        }
        choice.dealt.retain(|tile| !choice.kept_back.contains(tile));
        stock.retain(|&tile| {
            !choice.kept_back.contains(&tile) && !supply.board.is_crowded([tile].into_iter())
        });
        for (feature, least) in TileFeature::ALL.into_iter().zip(minimums) {
            choice.top_up(least, &stock, |tile| feature.is_on(tile));
        }
        if supply.guarantees.contains(&Guarantee::EveryAnomaly) {
            for kind in anomalies_in(supply.tiles) {
                choice.top_up(1, &stock, |tile| tile.anomalies.contains(&kind));
            }
        }
        choice
    }

    fn top_up(&mut self, least: usize, stock: &[&'static Tile], has_it: impl Fn(&Tile) -> bool) {
        let lacking = least.saturating_sub(self.dealt.iter().filter(|tile| has_it(tile)).count());
        let more = stock.iter().filter(|tile| has_it(tile) && !self.dealt.contains(tile));
        let more: Vec<_> = more.take(lacking).collect();
        self.dealt.extend(more);
    }

    /// Brings those to deal among the first `cells` of a shuffled stock, and the others to its end.
    pub fn stack(&self, stock: &mut [&'static Tile], cells: usize, dice: &mut Dice) {
        stock.sort_by_key(|tile| (!self.dealt.contains(tile), self.kept_back.contains(tile)));
        dice.shuffle(&mut stock[..cells]);
    }
}
