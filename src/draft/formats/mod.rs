//! What sets one draft format apart from another. Nothing outside this folder asks which it is.

mod competitive;
mod milty;
mod milty_eq;
mod nucleus;
pub mod recipe;

use std::ops::RangeInclusive;

use serde::Serialize;
use strum::Display;

use self::recipe::SliceRecipe;
use super::slices::HalfPoints;
use crate::catalog::board::Part;
use crate::model::format::Format;

pub fn rules_of(format: Format) -> &'static FormatRules {
    match format {
        Format::Competitive => &competitive::RULES,
        Format::Milty => &milty::RULES,
        Format::MiltyEq => &milty_eq::RULES,
        Format::Nucleus => &nucleus::RULES,
    }
}

#[derive(Debug)]
pub struct FormatRules {
    pub title: &'static str,
    pub players: &'static [usize],
    /// The parts of a seat that are picked as a slice, on boards that have them. The tiles of any
    /// others are fixed.
    pub slice: &'static [Part],
    /// Each player takes one of each, in any order.
    pub takes: &'static [PickKind],
    /// One for each of `takes`.
    pub rounds: &'static [Direction],
    /// Taking one of these comes with a ban, while there is a faction to ban.
    pub bans_with: &'static [PickKind],
    pub factions: FactionOffer,
    /// There is one slice for each seat, and they are balanced, repaired and held to the spread.
    /// Otherwise there may be spare slices, which players weigh up for themselves.
    pub is_balanced: bool,
    /// Whether the settings under `milty:` apply.
    pub has_milty_settings: bool,
    pub dealing: Dealing,
    pub fixed: FixedRules,
    /// What it becomes when minor factions take the equidistant cells, if they can.
    pub with_minor_factions: Option<&'static Self>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Direction {
    Forward,
    Reverse,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FactionOffer {
    /// Every faction, dealt into a group for each player. Taking one closes its group.
    Groups,
    /// A few more than there are players.
    Pool,
}

/// How the slices come about.
#[derive(Debug)]
pub enum Dealing {
    Balanced,
    Recipe(SliceRecipe),
}

/// What a format asks of the tiles that are in no slice.
#[derive(Debug)]
pub struct FixedRules {
    /// They bring the whole map to this share of red tiles.
    pub reds_in_thirty: usize,
    pub core_values: Option<RangeInclusive<HalfPoints>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, Serialize)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum PickKind {
    Faction,
    Slice,
    Position,
    Seat,
}
