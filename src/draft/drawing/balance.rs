//! Evening out slices and separating wormholes, before the picks.
//!
//! Both loops end: a balancing exchange brings two values closer and so lowers the sum of their
//! squares, and a separation removes a doubled wormhole that no later exchange brings back.

use std::cmp::Reverse;

use crate::catalog::tiles::Hazard;
use crate::draft::repairing::exchange::{
    self, Counterpart, Effort, Exchange, Partner, Place, Reason, would_double,
};
use crate::draft::slices::{self, FAIR_SPREAD, Slice, doubled_wormholes};

/// Does what it can. `faults` tells what is left.
pub fn balance(slices: &mut [Slice], effort: Effort) -> Vec<Exchange> {
    let mut log = Vec::new();
    even_out(slices, effort, false, &mut log);
    while let Some((from, target, wormhole, partner)) = next_separation(slices, effort) {
        log.push(exchange::make(slices, from, target, Reason::Doubled(wormhole), Some(partner)));
        even_out(slices, effort, true, &mut log);
    }
    log
}

pub fn is_balanced(slices: &[Slice]) -> bool {
    slices::spread(slices) <= FAIR_SPREAD && doubled_wormholes(slices).next().is_none()
}

fn even_out(
    slices: &mut [Slice],
    effort: Effort,
    keeps_wormholes_apart: bool,
    log: &mut Vec<Exchange>,
) {
    while slices::spread(slices) > FAIR_SPREAD {
        let values: Vec<i32> = slices.iter().map(|slice| slice.value().0).collect();
        let all = 0..slices.len();
        let mut pairs: Vec<_> =
            all.clone().flat_map(|a| all.clone().map(move |b| (a, b))).collect();
        pairs.retain(|&(high, low)| values[high] > values[low]);
        pairs.sort_by_key(|&(high, low)| Reverse((values[high] - values[low], high, low)));
        pairs.truncate(if matches!(effort, Effort::Plain) { 1 } else { usize::MAX });
        let found = pairs.iter().enumerate().find_map(|(tried, &(high, low))| {
            Some((tried, best_exchange(slices, high, low, keeps_wormholes_apart)?))
        });
        let Some((tried, (from, to))) = found else { return };
        let reason = if tried == 0 { Reason::Spread } else { Reason::SpreadOtherPair };
        log.push(exchange::make(slices, from, Counterpart::Map(to), reason, None));
    }
}

fn best_exchange(
    slices: &[Slice],
    high: usize,
    low: usize,
    keeps_wormholes_apart: bool,
) -> Option<(Place, Place)> {
    let (rich, poor) = (&slices[high], &slices[low]);
    let gap = rich.value().0 - poor.value().0;
    let moved = |a: usize, b: usize| rich[a].value - poor[b].value;
    let gap_after = |a, b| (gap - 4 * moved(a, b)).abs();
    let doubles = |a, b| would_double(rich, a, poor[b]) || would_double(poor, b, rich[a]);
    (rich.own_indexes().flat_map(|a| poor.own_indexes().map(move |b| (a, b))))
        .filter(|&(a, b)| gap_after(a, b) < gap && !(keeps_wormholes_apart && doubles(a, b)))
        .min_by_key(|&(a, b)| {
            let numbers = Reverse((rich[a].number, poor[b].number));
            (gap_after(a, b), moved(a, b), rich[a].value + poor[b].value, numbers)
        })
        .map(|(a, b)| ((high, a), (low, b)))
}

fn next_separation(
    slices: &[Slice],
    effort: Effort,
) -> Option<(Place, Counterpart, Hazard, Partner)> {
    doubled_wormholes(slices).find_map(|(index, wormhole)| {
        let slice = &slices[index];
        let mut parts: Vec<usize> =
            slice.own_indexes().filter(|&p| slice[p].has(wormhole)).collect();
        parts.sort_by_key(|&part| exchange::moving_order(slice[part]));
        let fits = |part: usize, target: &Counterpart| match *target {
            Counterpart::Map((other, at)) => {
                !slices[other].is_shared(at)
                    && slices::count(&slices[other], wormhole) == 0
                    && !would_double(slice, part, slices[other][at])
                    // One tile has an alpha and a beta, and would go to and fro for ever.
                    && !would_double(&slices[other], at, slice[part])
            }
            Counterpart::Box(_) => true,
        };
        effort.partners().iter().find_map(|&partner| {
            parts.iter().find_map(|&part| {
                let targets = exchange::targets(slices, slice[part], partner, effort.pool());
                let target = targets.into_iter().find(|target| fits(part, target))?;
                Some(((index, part), target, wormhole, partner))
            })
        })
    })
}
