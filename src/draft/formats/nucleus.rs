//! Nucleus: small slices around a middle that is on the map before the first pick, and a seat that
//! is picked apart from the speaker position.

use super::recipe::Stock::{Blue, Red};
use super::recipe::{Quota, SliceRecipe};
use super::{Dealing, Direction, FactionOffer, FixedRules, FormatRules, PickKind};
use crate::catalog::board::Part;
use crate::draft::slices::HalfPoints;

pub static RULES: FormatRules = FormatRules {
    title: "Nucleus",
    players: &[6, 8],
    slice: &[Part::Left, Part::Front, Part::Right],
    takes: &[PickKind::Faction, PickKind::Slice, PickKind::Position, PickKind::Seat],
    rounds: &[Direction::Forward, Direction::Reverse, Direction::Forward, Direction::Reverse],
    bans_with: &[],
    factions: FactionOffer::Pool,
    is_balanced: false,
    has_milty_settings: true,
    dealing: Dealing::Recipe(SliceRecipe {
        mixes: &[(&[Red, Blue, Blue], 1)],
        min_resources: 0.0,
        min_influence: 0.0,
        total: 4.0..=10.0,
        planets: 2..=5,
        quotas: [Quota::on_every_map(2, 3), Quota::on_every_map(2, 3), Quota::on_every_map(1, 2)],
    }),
    fixed: FixedRules { reds_in_thirty: 11, core_values: Some(HalfPoints(8)..=HalfPoints(16)) },
    with_minor_factions: None,
};
