//! Strategy cards.

use crate::text::fold;

/// In order of initiative: the usual eight, and then those of Twilight's Fall.
pub const CARD_NAMES: [&str; 16] = [
    "Leadership",
    "Diplomacy",
    "Politics",
    "Construction",
    "Trade",
    "Warfare",
    "Technology",
    "Imperial",
    "Lux",
    "Noctis",
    "Tyrannus",
    "Civitas",
    "Amicus",
    "Calamitas",
    "Magus",
    "Aeterna",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct StrategyCard(usize);

impl StrategyCard {
    /// By its initiative, its name, or the first three letters or more of that.
    pub fn named(text: &str) -> Option<Self> {
        let start = fold(text);
        let by_number = start.parse().ok().filter(|number| (1..=8).contains(number));
        let by_name = || {
            CARD_NAMES.iter().position(|name| start.len() >= 3 && fold(name).starts_with(&start))
        };
        by_number.map(|number: usize| number - 1).or_else(by_name).map(Self)
    }

    pub fn name(self) -> &'static str {
        CARD_NAMES[self.0]
    }

    pub fn initiative(self) -> usize {
        self.0 % 8 + 1
    }
}
