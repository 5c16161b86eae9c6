//! The Milty format: spare slices within limits, and a snake of picks.

use super::recipe::Stock::{High, Low, Mid, Red};
use super::recipe::{Quota, SliceRecipe};
use super::{Dealing, Direction, FactionOffer, FixedRules, FormatRules, PickKind, milty_eq};
use crate::catalog::board::Part;

pub static RULES: FormatRules = FormatRules {
    title: "Milty",
    players: &[3, 4, 5, 6, 7, 8],
    slice: &[
        Part::Left,
        Part::Front,
        Part::Right,
        Part::Equidistant,
        Part::Inner,
        Part::Side,
        Part::Wing,
        Part::Border,
    ],
    takes: &[PickKind::Faction, PickKind::Slice, PickKind::Position],
    rounds: &[Direction::Forward, Direction::Reverse, Direction::Forward],
    bans_with: &[],
    factions: FactionOffer::Pool,
    is_balanced: false,
    has_milty_settings: true,
    dealing: Dealing::Recipe(SliceRecipe {
        mixes: &[(&[High, Mid, Low, Red, Red], 1)],
        min_resources: 2.5,
        min_influence: 4.0,
        total: 9.0..=13.0,
        planets: 0..=usize::MAX,
        quotas: [Quota::at_least(0); 3],
    }),
    fixed: FixedRules { reds_in_thirty: 12, core_values: None },
    with_minor_factions: Some(&milty_eq::WITH_MINOR_FACTIONS),
};
