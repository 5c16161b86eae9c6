//! The competitive format: a map that stays fair however the players sit.

use super::{Dealing, Direction, FactionOffer, FixedRules, FormatRules, PickKind};
use crate::catalog::board::Part;

pub static RULES: FormatRules = FormatRules {
    title: "competitive",
    players: &[3, 4, 5, 6, 7, 8],
    slice: &[
        Part::Left,
        Part::Front,
        Part::Right,
        Part::Equidistant,
        Part::Inner,
        Part::Side,
        Part::Wing,
        Part::Far,
    ],
    takes: &[PickKind::Faction, PickKind::Slice, PickKind::Position],
    rounds: &[Direction::Forward, Direction::Reverse, Direction::Reverse],
    bans_with: &[PickKind::Slice, PickKind::Position],
    factions: FactionOffer::Groups,
    is_balanced: true,
    has_milty_settings: false,
    dealing: Dealing::Balanced,
    fixed: FixedRules { reds_in_thirty: 12, core_values: None },
    with_minor_factions: Some(&RULES),
};
