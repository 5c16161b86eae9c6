//! Dealing slices and fixed tiles until they meet the limits.

use super::limits::Limits;
use crate::catalog::board::Board;
use crate::catalog::tiles::{Hazard, Tile, TileFeature};
use crate::content::draft_file::Guarantee;
use crate::draft::drawing::fixed_tiles::{self, reds_in};
use crate::draft::drawing::guarantees::{self, Choice};
use crate::draft::drawing::rng::Dice;
use crate::draft::drawing::supply::{Drawn, Supply};
use crate::draft::formats::recipe::{Mix, Stock};
use crate::draft::slices::Slice;

/// Part of what a seed means: with other figures, a hard draw could end differently.
const MOST_DEALS: usize = 2_000;
const TRIES_PER_SLICE: usize = 100;
const MOST_FIXED_DRAWS: usize = 200;
const MOST_SHUFFLES: usize = 1_000;

/// A slice's mix, with the tiles that are set aside for it.
type SlicePlan = Vec<(Stock, Option<&'static Tile>)>;

pub fn deal(supply: &Supply, limits: &Limits, dice: &mut Dice) -> Option<Drawn> {
    let (asked, quantities) =
        (guarantees::beyond_minimums(supply.guarantees), limits.quantities(supply));
    // Where a tile lies in its slice is settled last.
    let mut unarranged = asked.clone();
    unarranged.retain(|&one| one != Guarantee::NoLegendaryBesideHome);
    let mut fixed_draws = 0;
    for _ in 0..supply.tries(MOST_DEALS) {
        let choice = if asked.is_empty() {
            Choice::default()
        } else {
            Choice::new(supply, &quantities, dice)
        };
        let Some(mut slices) = deal_slices(supply, limits, choice, dice) else { continue };
        let Some(left) = limits.left_for_fixed(supply, &slices) else { continue };
        let unkept = guarantees::shortfall(&unarranged, supply, &slices);
        let shortfall = |fixed: &[&Tile]| {
            let counts = TileFeature::ALL.iter().map(|feature| feature.count_in(fixed)).zip(&left);
            counts
                .map(|(count, left)| count.abs_diff(count.clamp(*left.start(), *left.end())))
                .sum::<usize>()
                + unkept(fixed)
        };
        fixed_draws += usize::from(supply.fixed_cells() > 0);
        if fixed_draws > supply.tries(MOST_FIXED_DRAWS) {
            break;
        }
        let Some(fixed) = fixed_tiles::draw(supply, &slices, &shortfall, dice) else { continue };
        if has_its_reds(supply, &slices, &fixed) && arrange(supply, &mut slices, dice) {
            // The last slices are made of leftovers, which should not always be the highest numbers.
            dice.shuffle(&mut slices);
            return Some(Drawn { slices, fixed, ..Drawn::default() });
        }
    }
    None
}

fn deal_slices(
    supply: &Supply,
    limits: &Limits,
    choice: Choice,
    dice: &mut Dice,
) -> Option<Vec<Slice>> {
    let plan = |_| choose(limits.recipe.mixes, dice).iter().map(|&stock| (stock, None)).collect();
    let mut plans: Vec<SlicePlan> = (0..limits.slices).map(plan).collect();
    let mut aside = choice.kept_back;
    for tile in choice.dealt {
        aside.extend(set_aside(tile, supply, limits, &mut plans, dice));
    }
    set_features_aside(supply, limits, &mut plans, &mut aside, dice);
    let mut left = supply.tiles.to_vec();
    left.retain(|tile| !aside.contains(tile));
    let slice = |plan: &SlicePlan| {
        let tiles = draw_slice(supply.board, plan, &left, limits, dice)?;
        left.retain(|tile| !tiles.contains(tile));
        Slice::new(&supply.board.parts, &tiles)
    };
    plans.iter().map(slice).collect()
}

fn choose(mixes: &[Mix], dice: &mut Dice) -> &'static [Stock] {
    let lots: Vec<_> = mixes.iter().flat_map(|&(mix, weight)| vec![mix; weight]).collect();
    if let [only] = lots[..] { only } else { lots[dice.below(lots.len())] }
}

/// Sets aside as many of each feature as must be on offer.
fn set_features_aside(
    supply: &Supply,
    limits: &Limits,
    plans: &mut [SlicePlan],
    aside: &mut Vec<&'static Tile>,
    dice: &mut Dice,
) {
    for feature in TileFeature::ALL.into_iter().filter(|&feature| limits.quota(feature).offered > 0)
    {
        let mut tiles = supply.tiles.to_vec();
        tiles.retain(|tile| feature.is_on(tile) && !aside.contains(tile));
        dice.shuffle(&mut tiles);
        for tile in tiles {
            if feature.count_in(aside) >= limits.quota(feature).offered {
                break;
            }
            aside.extend(set_aside(tile, supply, limits, plans, dice));
        }
    }
}

/// Gives a tile to a slice, or keeps it back for the fixed tiles. None if there is no place for it.
fn set_aside(
    tile: &'static Tile,
    supply: &Supply,
    limits: &Limits,
    plans: &mut [SlicePlan],
    dice: &mut Dice,
) -> Option<&'static Tile> {
    let places = plans.iter_mut().filter_map(|plan| place_for(supply.board, tile, plan, limits));
    let mut places: Vec<_> = places.collect();
    // As likely in one cell as in another.
    let cells = places.len() * supply.board.parts.len() + supply.fixed_cells();
    let cell = (cells > 0).then(|| dice.below(cells))?;
    if let Some(place) = places.get_mut(cell / supply.board.parts.len()) {
        **place = Some(tile);
    }
    Some(tile)
}

fn place_for<'a>(
    board: &Board,
    tile: &'static Tile,
    plan: &'a mut SlicePlan,
    limits: &Limits,
) -> Option<&'a mut Option<&'static Tile>> {
    let given: Vec<&Tile> = plan.iter().filter_map(|(_, given)| *given).chain([tile]).collect();
    let free = plan.iter_mut().find(|(stock, given)| given.is_none() && stock.holds(tile));
    free.filter(|_| limits.allows_features(board, &given)).map(|(_, given)| given)
}

fn draw_slice(
    board: &Board,
    plan: &SlicePlan,
    left: &[&'static Tile],
    limits: &Limits,
    dice: &mut Dice,
) -> Option<Vec<&'static Tile>> {
    let stocks: Vec<_> = plan.iter().map(|(stock, _)| stock.among(left)).collect();
    let mut tiles = Vec::new();
    for _ in 0..TRIES_PER_SLICE {
        tiles.clear();
        for ((_, given), stock) in plan.iter().zip(&stocks) {
            let drawn = || (!stock.is_empty()).then(|| stock[dice.below(stock.len())]);
            tiles.push(given.or_else(drawn)?);
        }
        let are_distinct = (1..tiles.len()).all(|index| !tiles[..index].contains(&tiles[index]));
        if are_distinct && limits.allows_slice(board, &tiles) {
            return Some(tiles);
        }
    }
    None
}

/// Whether every map is within one red tile of its share, or as near as the spare slices allow.
fn has_its_reds(supply: &Supply, slices: &[Slice], fixed: &[&Tile]) -> bool {
    let (least, most) = fixed_tiles::seated(supply, slices, reds_in).into_inner();
    let is_near = |seated: usize| {
        (seated + reds_in(fixed)).abs_diff(supply.map_reds()) <= (most - least).div_ceil(2).max(1)
    };
    supply.fixed_cells() == 0 || (is_near(least) && is_near(most))
}

/// Shuffles each slice until its anomalies lie where they may.
fn arrange(supply: &Supply, slices: &mut [Slice], dice: &mut Dice) -> bool {
    let board = supply.board;
    let fits = |slice: &Slice| {
        let anomalies = || (0..slice.len()).filter(|&part| slice[part].has(Hazard::Anomaly));
        let touch = || anomalies().any(|a| anomalies().any(|b| a < b && board.can_touch(a, b)));
        board.takes_in_every_seat(slice) && (supply.settings.adjacent_anomalies || !touch())
    };
    slices.iter_mut().all(|slice| {
        (0..MOST_SHUFFLES).any(|_| {
            dice.shuffle(slice);
            fits(slice)
        })
    })
}
