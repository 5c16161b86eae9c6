//! Where a player's points came from. The bot lists each source once, without what it gave.

use crate::catalog::objectives::Objective;
use crate::limits;
use crate::model::story::Scoring;

/// The bot keeps both kinds of point from Mecatol Rex under this name.
pub const MECATOL: &str = "Custodian/Imperial";

/// The scorings, and whether some are missing. None if they come to more than the score.
pub fn scorings(
    listed: &[String],
    score: u8,
    is_alone_on_mecatol: bool,
) -> Option<(Vec<Scoring>, bool)> {
    let scoring =
        |source: &Objective, points| Scoring { source: source.clone(), points, round: None };
    let (mut scorings, mut uncertain) = (Vec::new(), Vec::new());
    for name in listed {
        // Support has its giver's colour in brackets.
        let card = name.split(" (").next().and_then(Objective::named);
        match card.filter(|card| card.name != "Mutiny") {
            Some(card) => scorings.push(scoring(card, card.points)),
            None => uncertain.push(name.as_str()),
        }
    }
    let certain: i32 = scorings.iter().map(|one| i32::from(one.points)).sum();
    let rest = i32::from(score) - certain;
    let has_gaps = match (&uncertain[..], rest) {
        (["Mutiny"], -1 | 1) => {
            scorings.push(scoring(Objective::named("Mutiny")?, rest as i8));
            false
        }
        ([MECATOL], 1..) => {
            let either = Objective::homebrew("Custodians or Imperial");
            let first = if is_alone_on_mecatol { Objective::named("Custodians")? } else { &either };
            scorings.push(scoring(first, 1));
            scorings.extend(vec![scoring(Objective::named("Imperial")?, 1); rest as usize - 1]);
            false
        }
        _ if rest < 0 => return None,
        (uncertain, rest) => rest > 0 || !uncertain.is_empty(),
    };
    (scorings.len() <= limits::STORY_SCORINGS).then_some((scorings, has_gaps))
}
