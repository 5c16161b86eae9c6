//! Refusing settings that no deal can meet, with what to change.

use super::limits::Limits;
use crate::catalog::tiles::{Tile, TileFeature};
use crate::diagnostic::Diagnostic;
use crate::draft::drawing::guarantees;
use crate::draft::drawing::supply::Supply;
use crate::draft::formats::recipe::{SliceRecipe, Stock};
use crate::draft::slices;
use crate::text::{count, list};

const LOOSEN: &str = "loosen the limits under `milty:`, ask for fewer slices, or add a set";

pub fn check(supply: &Supply, limits: &Limits) -> Result<(), Diagnostic> {
    let (wanted, players) = (limits.slices, supply.board.seats.len());
    if wanted < players {
        let message = format!("{} are too few for {players} players", count(wanted, "slice"));
        return Err(Diagnostic::error(message).hint(format!("ask for at least {players}")));
    }
    let total = &limits.recipe.total;
    if total.is_empty() {
        let message =
            format!("`min_total` is {}, above the `max_total` of {}", total.start(), total.end());
        return Err(
            Diagnostic::error(message).hint("under `milty:`, lower the one or raise the other")
        );
    }
    check_tiles(supply, limits)?;
    if let Some(tile) =
        supply.included().iter().find(|tile| !limits.recipe.has_place_for(tile, supply))
    {
        let message = format!(
            "tile {} is of the low tier, and with minor factions these slices have none",
            tile.number
        );
        return Err(Diagnostic::error(message)
            .hint("loosen `include_tiles`, or leave out `minor_factions`"));
    }
    guarantees::check(supply, &limits.quantities(supply))?;
    check_amounts(supply, limits)
}

pub fn check_tiles(supply: &Supply, limits: &Limits) -> Result<(), Diagnostic> {
    check_stocks(supply, limits).and_then(|()| check_fixed(supply, limits))
}

pub fn found_none(supply: &Supply, limits: &Limits) -> Diagnostic {
    let SliceRecipe { min_resources, min_influence, total, .. } = &limits.recipe;
    let amounts = [
        ("min_resources", min_resources),
        ("min_influence", min_influence),
        ("min_total", total.start()),
        ("max_total", total.end()),
    ];
    let amounts = amounts.iter().map(|(key, amount)| format!("`{key}` {amount}"));
    let features = TileFeature::ALL.map(|feature| (feature, limits.quota(feature).offered));
    let features = features.iter().filter(|(_, least)| *least > 0);
    let features = features.map(|(feature, least)| format!("`min_{feature}` {least}"));
    let others = ["the limits on wormholes and legendary planets".into()];
    let fixed = if supply.fixed_cells() > 0 { " and their fixed tiles" } else { "" };
    let limits_in_words = list(amounts.chain(features).chain(others));
    Diagnostic::error(format!("found no {} slices{fixed} with {limits_in_words}", limits.slices))
        .hint(LOOSEN)
}

/// How many tiles of a stock every slice has.
fn fewest(recipe: &SliceRecipe, stock: Stock) -> usize {
    let is_it = |&&own: &&Stock| own == stock || (stock == Stock::Blue && own != Stock::Red);
    recipe.mixes.iter().map(|(mix, _)| mix.iter().filter(is_it).count()).min().unwrap_or(0)
}

/// `most` slices would do, if that is one for each player.
fn too_few_tiles(message: String, most: usize, supply: &Supply) -> Diagnostic {
    let fewer = match most >= supply.board.seats.len() {
        true => format!(", or set `milty: {{slices: {most}}}` (`--slice-count {most}`)"),
        false => String::new(),
    };
    let more = supply.way_to_more_tiles();
    Diagnostic::error(message).hint(format!("{more}{fewer}"))
}

fn check_stocks(supply: &Supply, limits: &Limits) -> Result<(), Diagnostic> {
    let nouns = [
        "high-tier blue tile",
        "mid-tier blue tile",
        "low-tier blue tile",
        "red tile",
        "blue tile",
    ];
    let allowed = Stock::ALL.into_iter().zip(nouns).filter_map(|(stock, noun)| {
        let held = stock.among(supply.tiles).len();
        Some((held.checked_div(fewest(&limits.recipe, stock))?, held, noun))
    });
    let Some((most, held, noun)) = allowed.min().filter(|&(most, ..)| most < limits.slices) else {
        return Ok(());
    };
    let (wanted, held) = (limits.slices, count(held, noun));
    let message = format!("{wanted} slices are wanted, but the pool's {held} allow only {most}");
    Err(too_few_tiles(message, most.min(fixed_allow(supply, limits).0), supply))
}

/// The most slices that leave enough for the fixed cells, and what runs out then.
fn fixed_allow(supply: &Supply, limits: &Limits) -> (usize, &'static str) {
    let (board, recipe) = (supply.board, &limits.recipe);
    if supply.fixed_cells() == 0 {
        return (usize::MAX, "");
    }
    let (cells, reds, slack) =
        (board.adjacent.len(), supply.map_reds(), usize::from(recipe.mixes.len() > 1));
    let held = |stock: Stock| stock.among(supply.tiles).len();
    let needs = [
        (supply.tiles.len(), cells, board.parts.len(), "tiles"),
        (held(Stock::Blue), cells - reds - slack, fewest(recipe, Stock::Blue), "blue tiles"),
        (held(Stock::Red), reds - slack, fewest(recipe, Stock::Red), "red tiles"),
    ];
    let most = |(held, on_the_map, each, noun): (usize, usize, usize, &'static str)| {
        (held.checked_sub(on_the_map).map_or(0, |spare| board.seats.len() + spare / each), noun)
    };
    needs.into_iter().map(most).min().unwrap_or_default()
}

fn check_fixed(supply: &Supply, limits: &Limits) -> Result<(), Diagnostic> {
    let (most, noun) = fixed_allow(supply, limits);
    if most >= limits.slices {
        return Ok(());
    }
    let (wanted, cells) = (limits.slices, supply.fixed_cells());
    let message =
        format!("the pool has too few {noun} for {wanted} slices and {cells} fixed tiles");
    Err(too_few_tiles(message, most, supply))
}

/// Refuses a limit that even the best tiles for it cannot meet.
fn check_amounts(supply: &Supply, limits: &Limits) -> Result<(), Diagnostic> {
    let (recipe, wanted) = (&limits.recipe, limits.slices);
    let shares: Vec<(Vec<&Tile>, usize)> = match recipe.mixes {
        [(mix, _)] => (mix.chunk_by(|a, b| a == b))
            .map(|run| (run[0].among(supply.tiles), run.len()))
            .collect(),
        _ => {
            let reds = fewest(recipe, Stock::Red);
            let others = (supply.tiles.to_vec(), supply.board.parts.len() - reds);
            vec![(Stock::Red.among(supply.tiles), reds), others]
        }
    };
    let best_average = |measure: fn((f64, f64)) -> f64| {
        let best_of = |(stock, each): &(Vec<&Tile>, usize)| {
            let mut amounts: Vec<f64> =
                stock.iter().map(|tile| measure(slices::optimal(&[tile]))).collect();
            amounts.sort_by(|a, b| b.total_cmp(a));
            amounts.iter().take(each * wanted).sum::<f64>()
        };
        shares.iter().map(best_of).sum::<f64>() / wanted as f64
    };
    let (min_total, max_total) = (*recipe.total.start(), *recipe.total.end());
    let amounts = [
        ("min_resources", recipe.min_resources, best_average(|(r, _)| r)),
        ("min_influence", recipe.min_influence, best_average(|(_, i)| i)),
        ("min_total", min_total, best_average(|(r, i)| r + i)),
        ("max_total", -max_total, best_average(|(r, i)| -r - i)),
    ];
    let Some((key, asked, best)) = amounts.into_iter().find(|(_, asked, best)| asked > best) else {
        return Ok(());
    };
    let (asked, best) = (asked.abs(), best.abs());
    Err(Diagnostic::error(format!(
        "`{key}` is {asked}, but {wanted} slices can reach only {best:.1} each"
    ))
    .hint(LOOSEN))
}
