//! Where victory points come from.

use std::collections::HashMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::text::{closest, fold};

/// In the order that pages show them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum PointKind {
    #[serde(rename = "stage_1")]
    Stage1,
    #[serde(rename = "stage_2")]
    Stage2,
    Secret,
    Custodians,
    Imperial,
    Support,
    Other,
}

impl PointKind {
    pub fn is_public(self) -> bool {
        matches!(self, Self::Stage1 | Self::Stage2)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub struct Objective {
    pub kind: PointKind,
    pub name: String,
    pub points: i8,
    /// Whether one player can have several points from it.
    pub is_repeatable: bool,
    /// It stands for any of its kind, for those who do not remember which.
    #[serde(default)]
    pub is_unnamed: bool,
    also_written: String,
}

const UNNAMED: [(&str, PointKind, i8, &str); 6] = [
    ("Stage I", PointKind::Stage1, 1, "Stage 1, Stage one, Public"),
    ("Stage II", PointKind::Stage2, 2, "Stage 2, Stage two"),
    ("Secret", PointKind::Secret, 1, "Secrets, Secret objective"),
    ("Agenda", PointKind::Other, 1, "Agendas, Law"),
    ("Relic", PointKind::Other, 1, "Relics"),
    ("Other", PointKind::Other, 1, ""),
];

static BY_KEY: LazyLock<HashMap<String, Objective>> = LazyLock::new(|| {
    let unnamed = UNNAMED.map(|(name, kind, points, also)| Objective {
        kind,
        points,
        is_unnamed: true,
        also_written: also.into(),
        ..Objective::homebrew(name)
    });
    let mut by_key = HashMap::new();
    for objective in super::rows::<Objective>(include_str!("data/objectives.tsv")).chain(unnamed) {
        let spellings = objective.also_written.split_terminator(", ").chain([&*objective.name]);
        by_key.extend(spellings.map(|spelling| (key(spelling), objective.clone())));
    }
    by_key
});

/// Without the small words that people leave out, and in either English.
fn key(spelling: &str) -> String {
    let words = spelling.split_whitespace().map(fold);
    let words = words.filter(|word| !["the", "a", "an"].contains(&word.as_str()));
    words.collect::<String>().replace("ise", "ize").replace("defence", "defense")
}

impl Objective {
    pub fn named(spelling: &str) -> Option<&'static Self> {
        BY_KEY.get(&key(spelling))
    }

    pub fn homebrew(name: &str) -> Self {
        Self {
            kind: PointKind::Other,
            name: name.into(),
            points: 1,
            is_repeatable: true,
            is_unnamed: false,
            also_written: String::new(),
        }
    }

    pub fn closest(spelling: &str) -> Option<&'static str> {
        let mut names: Vec<&str> = BY_KEY.values().map(|objective| &*objective.name).collect();
        names.sort_unstable();
        closest(spelling, names.into_iter().map(|name| (name, name)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_name_finds_its_own_row_and_is_in_the_manual() {
        for row in crate::catalog::rows::<Objective>(include_str!("data/objectives.tsv")) {
            assert_eq!(Objective::named(&row.name.to_uppercase()), Some(&row));
            let is_a_card = row.kind <= PointKind::Secret;
            assert!(
                is_a_card || include_str!("../../docs/stories.md").contains(&row.name),
                "{row:?}"
            );
        }
    }
}
