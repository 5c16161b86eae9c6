//! What a draft's page loads to show its final map before the last pick is recorded.

use serde_json::json;

use crate::catalog::factions::Factions;
use crate::draft::Draft;
use crate::draft::picking::link;
use crate::site::paging::SEATINGS_PER_FILE;
use crate::site::stamp::{self, stamped};
use crate::site::xml::script_json;

/// For each seating, the tiles that trade places, two by two, and then 0 if the map is not legal.
pub fn script(draft: &Draft, factions: &Factions, part: usize) -> String {
    let numbers = (part * SEATINGS_PER_FILE..draft.seatings_published()).take(SEATINGS_PER_FILE);
    let repairs_of = |number| {
        let repairs = draft.repairs_of_seating(number);
        repairs.trades.into_iter().flatten().chain((!repairs.is_legal).then_some(0)).collect()
    };
    let seatings: Vec<Vec<u16>> = numbers.map(repairs_of).collect();
    let key = json!(format!("{}/{part}", link::draw_id(draft, factions)));
    let script = format!("(window.ti4Endings??={{}})[{key}]={};\n", script_json(&seatings));
    stamped(&stamp::of_repairs(draft, factions), &script)
}

/// A picture takes no styles from its page, and a page opened from disk cannot read its own.
pub fn map_style(css: &str) -> String {
    format!("window.ti4MapStyle={};\n", script_json(&css))
}
