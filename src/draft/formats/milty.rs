//! The Milty format: spare slices within limits, and a snake of picks.

use super::{Direction, Drawn, FactionOffer, FormatRules, Supply};
use crate::catalog::board::{Board, Part};
use crate::catalog::tiles::{Hazard, Tier, Tile};
use crate::content::draft_file::MiltySettings;
use crate::diagnostic::Diagnostic;
use crate::draft::pick::PickKind;
use crate::draft::rng::Dice;
use crate::draft::slices::{self, Slice};
use crate::text::count;

/// Part of what a seed means: with other figures, a hard draw could end differently.
const MOST_DEALS: usize = 2_000;
const TRIES_PER_SLICE: usize = 100;

const RECIPE: [(Tier, usize, &str); 4] = [
    (Tier::High, 1, "high-tier blue tile"),
    (Tier::Mid, 1, "mid-tier blue tile"),
    (Tier::Low, 1, "low-tier blue tile"),
    (Tier::Red, 2, "red tile"),
];
const LOOSEN: &str = "loosen the limits under `milty:`, ask for fewer slices, or add a set";

pub const RULES: FormatRules = FormatRules {
    title: "Milty",
    slice: &[Part::Left, Part::Front, Part::Right, Part::Equidistant, Part::Inner],
    takes: &[PickKind::Faction, PickKind::Slice, PickKind::Position],
    rounds: &[Direction::Forward, Direction::Reverse, Direction::Forward],
    bans_with: &[],
    factions: FactionOffer::Pool,
    is_balanced: false,
    has_milty_settings: true,
    check,
    draw,
};

/// The tiles of `RECIPE`.
type Dealt = [&'static Tile; 5];

fn stocks(tiles: &[&'static Tile]) -> [Vec<&'static Tile>; 4] {
    RECIPE.map(|(tier, ..)| tiles.iter().copied().filter(|tile| tile.tier == Some(tier)).collect())
}

fn slices_wanted(supply: &Supply) -> usize {
    supply.settings.slices.unwrap_or(supply.board.seats.len() + 1)
}

fn check(supply: &Supply) -> Result<(), Diagnostic> {
    let (stocks, wanted) = (stocks(supply.tiles), slices_wanted(supply));
    check_supply(&stocks, wanted, supply.board.seats.len())?;
    check_amounts(&stocks, wanted, supply.settings)
}

fn draw(supply: &Supply, dice: &mut Dice) -> Result<Drawn, Diagnostic> {
    let (&Supply { board, tiles, settings }, wanted) = (supply, slices_wanted(supply));
    let stocks = stocks(tiles);
    let deal = |dice: &mut Dice| {
        let mut left = stocks.clone();
        (0..wanted).map(|_| draw_slice(&mut left, settings, dice)).collect::<Option<Vec<_>>>()
    };
    let mut slices = (0..MOST_DEALS).find_map(|_| deal(dice)).ok_or_else(|| {
        let MiltySettings { min_resources, min_influence, min_total, max_total, .. } = settings;
        Diagnostic::error(format!(
            "found no {wanted} slices with `min_resources` {min_resources}, `min_influence` \
             {min_influence}, `min_total` {min_total}, `max_total` {max_total} and the limits on \
             wormholes and legendary planets"
        ))
        .hint(LOOSEN)
    })?;
    // The right and equidistant tiles touch in no seat, so two anomalies always find room.
    for slice in &mut slices {
        dice.shuffle(slice);
        while !settings.adjacent_anomalies && has_adjacent_anomalies(board, slice) {
            dice.shuffle(slice);
        }
    }
    // The last slices are made of leftovers, which should not always be the highest numbers.
    dice.shuffle(&mut slices);
    let slices = slices.iter().filter_map(|tiles| Slice::new(&board.parts, tiles)).collect();
    Ok(Drawn { slices, ..Drawn::default() })
}

fn draw_slice(
    left: &mut [Vec<&'static Tile>; 4],
    settings: &MiltySettings,
    dice: &mut Dice,
) -> Option<Dealt> {
    let slice = (0..TRIES_PER_SLICE).find_map(|_| {
        let slice = [0, 1, 2, 3, 3].map(|tier| left[tier][dice.below(left[tier].len())]);
        (slice[3] != slice[4] && meets(&slice, settings)).then_some(slice)
    })?;
    left.iter_mut().for_each(|stock| stock.retain(|tile| !slice.contains(tile)));
    Some(slice)
}

fn meets(slice: &Dealt, settings: &MiltySettings) -> bool {
    let (resources, influence) = slices::optimal(slice);
    let planets = slice.iter().flat_map(|tile| &tile.planets);
    resources >= settings.min_resources
        && influence >= settings.min_influence
        && (settings.min_total..=settings.max_total).contains(&(resources + influence))
        && slices::count(slice, Hazard::Alpha) <= settings.max_alpha
        && slices::count(slice, Hazard::Beta) <= settings.max_beta
        && planets.filter(|planet| planet.is_legendary).count() <= settings.max_legendary
}

/// In any seat of this board, or in the usual shape that its card shows.
fn has_adjacent_anomalies(board: &Board, slice: &Dealt) -> bool {
    let parts = || (0..slice.len()).filter(|&part| slice[part].has(Hazard::Anomaly));
    [Some(board), Board::standard(6)].into_iter().flatten().any(|board| {
        let touch = |seat: usize, a: usize, b: usize| {
            board.adjacent[slice.len() * seat + a] >> (slice.len() * seat + b) & 1 == 1
        };
        (0..board.seats.len()).any(|seat| parts().any(|a| parts().any(|b| touch(seat, a, b))))
    })
}

fn check_supply(stocks: &[Vec<&Tile>; 4], wanted: usize, players: usize) -> Result<(), Diagnostic> {
    if wanted < players {
        let message = format!("{} are too few for {players} players", count(wanted, "slice"));
        return Err(Diagnostic::error(message).hint(format!("ask for at least {players}")));
    }
    let limits = stocks
        .iter()
        .zip(RECIPE)
        .map(|(stock, (_, each, noun))| (stock.len() / each, stock.len(), noun));
    let Some((most, held, noun)) = limits.min().filter(|&(most, ..)| most < wanted) else {
        return Ok(());
    };
    let held = count(held, noun);
    let fewer = match most >= players {
        true => format!(", or set `milty: {{slices: {most}}}` (`--slice-count {most}`)"),
        false => String::new(),
    };
    Err(Diagnostic::error(format!(
        "{wanted} slices are wanted, but the pool's {held} allow only {most}"
    ))
    .hint(format!("add a set such as pok to `sets` (`--sets`){fewer}")))
}

/// Refuses a limit that even the best tiles for it cannot meet.
fn check_amounts(
    stocks: &[Vec<&Tile>; 4],
    wanted: usize,
    settings: &MiltySettings,
) -> Result<(), Diagnostic> {
    let best_average = |measure: fn((f64, f64)) -> f64| {
        let best_of = |(stock, (_, each, _)): (&Vec<&Tile>, (Tier, usize, &str))| {
            let mut amounts: Vec<f64> =
                stock.iter().map(|tile| measure(slices::optimal(&[tile]))).collect();
            amounts.sort_by(|a, b| b.total_cmp(a));
            amounts[..each * wanted].iter().sum::<f64>()
        };
        stocks.iter().zip(RECIPE).map(best_of).sum::<f64>() / wanted as f64
    };
    let limits = [
        ("min_resources", settings.min_resources, best_average(|(r, _)| r)),
        ("min_influence", settings.min_influence, best_average(|(_, i)| i)),
        ("min_total", settings.min_total, best_average(|(r, i)| r + i).min(settings.max_total)),
        ("max_total", -settings.max_total, best_average(|(r, i)| -r - i)),
    ];
    let Some((key, asked, best)) = limits.into_iter().find(|(_, asked, best)| asked > best) else {
        return Ok(());
    };
    let (asked, best) = (asked.abs(), best.abs());
    Err(Diagnostic::error(format!(
        "`{key}` is {asked}, but {wanted} slices can reach only {best:.1} each"
    ))
    .hint(LOOSEN))
}
