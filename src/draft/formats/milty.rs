//! The Milty format: spare slices within limits, and a snake of picks.

use super::{Direction, FactionOffer, FormatRules, milty_eq};
use crate::catalog::board::Part;
use crate::draft::pick::PickKind;
use crate::draft::recipe::Stock::{High, Low, Mid, Red};
use crate::draft::recipe::{Quota, SliceRecipe};
use crate::draft::supply::FixedRules;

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
    dealer: &SliceRecipe {
        mixes: &[(&[High, Mid, Low, Red, Red], 1)],
        min_resources: 2.5,
        min_influence: 4.0,
        total: 9.0..=13.0,
        planets: 0..=usize::MAX,
        quotas: [Quota::at_least(0); 3],
    },
    fixed: FixedRules { reds_in_thirty: 12, core_values: None },
    with_minor_factions: Some(&milty_eq::WITH_MINOR_FACTIONS),
};
