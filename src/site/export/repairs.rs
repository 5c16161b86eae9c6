//! What a draft's page loads to show its final map before the last pick is recorded.

use serde_json::json;

use crate::catalog::factions::Factions;
use crate::draft::Draft;
use crate::draft::picking::link;
use crate::site::paging::SEATINGS_PER_FILE;
use crate::site::xml::script_json;

/// For each seating, the tiles that trade places, two by two, and then 0 if the map is not legal.
pub fn script(draft: &Draft, factions: &Factions, part: usize) -> String {
    let numbers = (part * SEATINGS_PER_FILE..draft.seatings_published()).take(SEATINGS_PER_FILE);
    let repairs_of = |number| {
        let repairs = draft.repairs_of_seating(number);
        repairs.trades.into_iter().flatten().chain((!repairs.is_legal).then_some(0)).collect()
    };
    let seatings: Vec<Vec<u16>> = numbers.map(repairs_of).collect();
    let key = json!(key(draft, factions, part));
    format!("(window.ti4Endings??={{}})[{key}]={};\n", script_json(&seatings))
}

/// Everything that `script` depends on.
pub fn summary(draft: &Draft, factions: &Factions, part: usize) -> String {
    format!("{} {}", key(draft, factions, part), draft.repair_inputs())
}

/// A page of an earlier draw finds nothing under its own key.
fn key(draft: &Draft, factions: &Factions, part: usize) -> String {
    format!("{}/{part}", link::draw_id(draft, factions))
}

/// A picture takes no styles from its page, and a page opened from disk cannot read its own.
pub fn map_style(css: &str) -> String {
    format!("window.ti4MapStyle={};\n", script_json(&css))
}
