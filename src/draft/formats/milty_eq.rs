//! Milty EQ: as Milty, but the equidistant tiles are on the map before the first pick.

use super::recipe::Stock::{High, Low, Mid, Red};
use super::recipe::{Mix, Quota, SliceRecipe};
use super::{Dealing, Direction, FactionOffer, FixedRules, FormatRules, PickKind};
use crate::catalog::board::Part;

const MIXES: [Mix; 7] = [
    (&[Red, Red, High, High], 2),
    (&[Red, Red, High, Mid], 3),
    (&[Red, Red, Mid, Mid], 1),
    (&[Red, High, Mid, Low], 2),
    (&[Red, High, Low, Low], 3),
    (&[Red, Mid, Mid, Low], 2),
    (&[Red, Mid, Low, Low], 1),
];

const RECIPE: SliceRecipe = SliceRecipe {
    mixes: &MIXES,
    min_resources: 2.0,
    min_influence: 3.0,
    total: 6.0..=10.0,
    planets: 0..=usize::MAX,
    quotas: [Quota::at_least(2), Quota::at_least(2), Quota { most: 3, ..Quota::at_least(1) }],
};

const PLAIN: FormatRules = FormatRules {
    title: "Milty EQ",
    players: &[4, 5, 6, 7, 8],
    slice: &[Part::Left, Part::Front, Part::Right, Part::Inner, Part::Side],
    takes: &[PickKind::Faction, PickKind::Slice, PickKind::Position],
    rounds: &[Direction::Forward, Direction::Reverse, Direction::Forward],
    bans_with: &[],
    factions: FactionOffer::Pool,
    is_balanced: false,
    has_milty_settings: true,
    dealing: Dealing::Recipe(RECIPE),
    fixed: FixedRules { reds_in_thirty: 11, core_values: None },
    with_minor_factions: None,
};

pub static RULES: FormatRules =
    FormatRules { with_minor_factions: Some(&WITH_MINOR_FACTIONS), ..PLAIN };

/// No fixed tile is red then, so every slice has two that are.
pub static WITH_MINOR_FACTIONS: FormatRules = FormatRules {
    dealing: Dealing::Recipe(SliceRecipe { mixes: MIXES.split_at(3).0, ..RECIPE }),
    ..PLAIN
};
