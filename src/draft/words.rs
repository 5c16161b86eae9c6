//! Picks and faults as the terminal and JSON word them. A page words its own, in its templates.

use std::fmt;

use serde::Serialize;

use super::formats::PickKind;
use super::picking::pick::{Pick, Take};
use super::picking::rules::Legal;
use super::repairing::faults::{Fault, LoneWormhole, Shortage, ValuedSlice};
use crate::catalog::factions::Factions;
use crate::text::{join, list};

impl Take {
    /// "Winnu", "slice 5", "Speaker".
    pub fn describe(self, factions: &Factions) -> String {
        match self.kind() {
            PickKind::Faction => self.written(factions),
            _ if self == Self::Position(0) => "Speaker".into(),
            kind => format!("{kind} {}", self.written(factions)),
        }
    }
}

impl Pick {
    /// "Ada took slice 5 and banned Winnu".
    pub fn describe(self, player: &str, factions: &Factions) -> String {
        let took = self.take.map(|take| format!("took {}", take.describe(factions)));
        let banned = self.ban.map(|id| format!("banned {}", factions.name(id)));
        format!("{player} {}", join(took.into_iter().chain(banned), " and "))
    }
}

impl Legal {
    /// A line for each kind of move that is open, such as "slices: 1, 4".
    pub fn lines(&self, factions: &Factions) -> Vec<String> {
        let takes = self.takes.chunk_by(|a, b| a.kind() == b.kind()).map(|takes| {
            let choices = join(takes.iter().map(|take| take.written(factions)), ", ");
            format!("{}s: {choices}", takes[0].kind())
        });
        let bans = join(self.bans.iter().map(|&id| factions.name(id)), ", ");
        takes.chain((!bans.is_empty()).then(|| format!("bans: {bans}"))).collect()
    }
}

/// A draft's page gets these too, for the faults of a map that is only in a link.
#[derive(Serialize)]
pub struct FaultWords {
    spread: &'static str,
    slice: &'static str,
    doubled: &'static str,
    clash: &'static str,
}

pub const FAULT_WORDS: FaultWords = FaultWords {
    spread: "the spread is {spread}, over 2: {high} and {low}",
    slice: "slice {slice} (tiles {tiles}) is worth {value}",
    doubled: "slice {slice} holds more than one of the {hazards}: tiles {tiles}",
    clash: "tiles {tiles} are adjacent {hazards}",
};

fn fill(
    out: &mut fmt::Formatter<'_>,
    words: &str,
    gaps: &[(&str, &dyn fmt::Display)],
) -> fmt::Result {
    let mut text = words.to_owned();
    for (name, value) in gaps {
        text = text.replace(&format!("{{{name}}}"), &value.to_string());
    }
    out.write_str(&text)
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Spread { spread, high, low } => {
                fill(out, FAULT_WORDS.spread, &[("spread", spread), ("high", high), ("low", low)])
            }
            Self::Doubled { slice, hazard, tiles } => {
                let (hazards, tiles) = (&hazard.plural(), &list(tiles));
                fill(
                    out,
                    FAULT_WORDS.doubled,
                    &[("slice", slice), ("hazards", hazards), ("tiles", tiles)],
                )
            }
            Self::Clash { hazard, tiles } => fill(
                out,
                FAULT_WORDS.clash,
                &[("tiles", &list(tiles)), ("hazards", &hazard.plural())],
            ),
        }
    }
}

/// A draft's page gets these too.
pub fn lone_wormhole_words(has_nexus: bool) -> &'static str {
    match has_nexus {
        true => {
            "Tile {tile} has the only {kind} wormhole, so it leads nowhere until the Wormhole Nexus is flipped."
        }
        false => "Tile {tile} has the only {kind} wormhole, so it leads nowhere.",
    }
}

impl fmt::Display for LoneWormhole {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fill(
            out,
            lone_wormhole_words(self.has_nexus),
            &[("tile", &self.tile), ("kind", &self.kind)],
        )
    }
}

impl fmt::Display for ValuedSlice {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { number, tiles, value } = self;
        fill(
            out,
            FAULT_WORDS.slice,
            &[("slice", number), ("tiles", &list(tiles)), ("value", value)],
        )
    }
}

impl fmt::Display for Shortage {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { needed, held, has_thunders_edge, has_rulebook_board } = self;
        let more = if *has_thunders_edge { " and Thunder's Edge of 119 to 124," } else { "" };
        write!(out, "This board needs {needed} hyperlane tiles. ")?;
        match held {
            0 => write!(out, "The chosen sets hold none, so borrow or print them."),
            _ => write!(
                out,
                "Prophecy of Kings has one each of 83 to 91,{more} so the chosen sets are sure to hold \
                 only {held} of them. Borrow or print the other {}.",
                needed - held
            ),
        }?;
        if *has_rulebook_board {
            out.write_str(
                " Or draw it with `board: rulebook` (`--board rulebook`), which needs none.",
            )?;
        }
        Ok(())
    }
}

pub fn sentences(faults: &[Fault]) -> Vec<String> {
    faults.iter().map(Fault::to_string).collect()
}
