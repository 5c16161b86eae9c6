//! What a recipe comes to with a draft's own settings.

use std::ops::RangeInclusive;

use crate::catalog::board::Board;
use crate::catalog::tiles::{Tile, TileFeature};
use crate::draft::drawing::fixed_tiles;
use crate::draft::drawing::supply::{Quantities, Supply};
use crate::draft::formats::recipe::{Quota, SliceRecipe};
use crate::draft::slices::{self, Slice};

impl SliceRecipe {
    pub fn has_place_for(&self, tile: &Tile, supply: &Supply) -> bool {
        let mut stocks = self.mixes.iter().flat_map(|(mix, _)| mix.iter());
        supply.fixed_cells() > 0 || stocks.any(|stock| stock.holds(tile))
    }

    /// How many the pool has on tiles that a slice or a fixed cell can take.
    pub fn within_reach(&self, feature: TileFeature, supply: &Supply) -> usize {
        let has_place = |tile: &Tile| self.has_place_for(tile, supply);
        supply.tiles.iter().filter(|tile| feature.is_on(tile) && has_place(tile)).count()
    }
}

pub struct Limits {
    pub recipe: SliceRecipe,
    pub slices: usize,
    /// For each `TileFeature`, with the setting behind it.
    most_in_slice: [(usize, String); 3],
}

impl Limits {
    pub fn new(defaults: &SliceRecipe, supply: &Supply) -> Self {
        let settings = supply.settings;
        let quota = |feature: TileFeature| {
            let usual = defaults.quotas[feature as usize];
            // The base game has no legendary planet, which is an error only if the file asks for one.
            let possible = || usual.offered.min(defaults.within_reach(feature, supply));
            let offered = supply.minimum(feature).unwrap_or_else(possible);
            Quota { offered, laid: usual.laid.min(offered), most: usual.most.max(offered) }
        };
        let recipe = SliceRecipe {
            min_resources: settings.min_resources.unwrap_or(defaults.min_resources),
            min_influence: settings.min_influence.unwrap_or(defaults.min_influence),
            total: settings.min_total.unwrap_or(*defaults.total.start())
                ..=settings.max_total.unwrap_or(*defaults.total.end()),
            quotas: TileFeature::ALL.map(quota),
            ..defaults.clone()
        };
        let slices = settings.slices.unwrap_or(supply.board.seats.len() + 1);
        let most_in_slice = TileFeature::ALL.map(|feature| {
            let most = settings.most_in_slice[feature as usize].unwrap_or(1);
            supply.most_in_slice(feature, (most, format!("`max_{feature}` {most}")))
        });
        Self { recipe, slices, most_in_slice }
    }

    pub fn quantities(&self, supply: &Supply) -> Quantities {
        let room = |(most, setting)| (self.slices * most + supply.fixed_cells(), setting);
        Quantities {
            slices: self.slices,
            minimums: TileFeature::ALL.map(|feature| self.quota(feature).offered),
            held: TileFeature::ALL.map(|feature| self.recipe.within_reach(feature, supply)),
            room: self.most_in_slice.clone().map(room),
        }
    }

    pub fn quota(&self, feature: TileFeature) -> Quota {
        self.recipe.quotas[feature as usize]
    }

    pub fn allows_slice(&self, board: &Board, slice: &[&Tile]) -> bool {
        let (resources, influence) = slices::optimal(slice);
        resources >= self.recipe.min_resources
            && influence >= self.recipe.min_influence
            && self.recipe.total.contains(&(resources + influence))
            && self.recipe.planets.contains(&slice.iter().map(|tile| tile.planets.len()).sum())
            && self.allows_features(board, slice)
    }

    pub fn allows_features(&self, board: &Board, slice: &[&Tile]) -> bool {
        let mut limits = TileFeature::ALL.iter().zip(&self.most_in_slice);
        limits.all(|(feature, (most, _))| feature.count_in(slice) <= *most)
            && !board.is_crowded(slice.iter().copied())
    }

    /// For each `TileFeature`, how many of them the fixed tiles may have beside these slices.
    pub fn left_for_fixed(
        &self,
        supply: &Supply,
        slices: &[Slice],
    ) -> Option<[RangeInclusive<usize>; 3]> {
        let ranges = TileFeature::ALL.map(|feature| {
            let Quota { offered, laid, most } = self.quota(feature);
            let in_slices = slices.iter().map(|slice| feature.count_in(slice)).sum();
            let surely_laid =
                *fixed_tiles::seated(supply, slices, |tiles| feature.count_in(tiles)).start();
            let least = offered.saturating_sub(in_slices).max(laid.saturating_sub(surely_laid));
            Some(least..=most.checked_sub(in_slices)?).filter(|range| !range.is_empty())
        });
        let [alpha, beta, legendary] = ranges;
        Some([alpha?, beta?, legendary?])
    }
}
