//! What a stage's name says about its event's champion.

use crate::text::fold;

const FINAL: [&str; 5] = ["final", "finals", "finale", "finales", "championship"];
/// These leave a final a final. `Final round` may be only a league's last.
const BESIDE_FINAL: [&str; 7] = ["the", "grand", "grande", "big", "game", "match", "table"];
const BEFORE_A_FINAL: [&str; 8] =
    ["semi", "quarter", "qualif", "prelim", "demi", "halb", "viertel", "playoff"];

#[derive(Clone, Copy, PartialEq)]
pub enum StageKind {
    Final,
    BeforeFinal,
    /// It speaks of a final, and may or may not be that.
    Unclear,
    Other,
}

impl StageKind {
    pub fn of(name: &str) -> Self {
        let words = name.split(|c: char| !c.is_alphabetic()).map(fold);
        let words: Vec<String> =
            words.filter(|word| !word.is_empty() && !BESIDE_FINAL.contains(&&**word)).collect();
        let is_fraction = ["1/2", "1/4", "1/8", "½", "¼"].iter().any(|part| name.contains(part));
        match &*words.concat() {
            "sf" | "qf" => Self::BeforeFinal,
            key if BEFORE_A_FINAL.iter().any(|word| key.contains(word)) => Self::BeforeFinal,
            key if key.starts_with("final") && is_fraction => Self::BeforeFinal,
            key if FINAL.contains(&key) => Self::Final,
            key if FINAL.iter().any(|word| key.contains(word)) => Self::Unclear,
            _ => Self::Other,
        }
    }
}
