//! The parts of a BG Stats export that are read.

use serde::Deserialize;
use serde_json::Value;

#[derive(Deserialize)]
pub struct BgExport {
    pub games: Vec<Value>,
    pub players: Vec<Listed>,
    #[serde(default)]
    pub locations: Vec<Listed>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Listed {
    pub id: u64,
    pub name: Option<String>,
    #[serde(default)]
    pub is_anonymous: Value,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Play {
    pub uuid: String,
    pub play_date: String,
    pub player_scores: Vec<PlayerScore>,
    #[serde(default)]
    pub uses_teams: Value,
    /// Left out of the app's own statistics.
    #[serde(default)]
    pub ignored: Value,
    pub duration_min: Option<u32>,
    pub rounds: Option<usize>,
    pub location_ref_id: Option<u64>,
    pub comments: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct PlayerScore {
    pub player_ref_id: Option<u64>,
    pub score: Value,
    pub winner: Value,
    pub start_player: Value,
    pub team: Value,
    pub role: Option<String>,
    /// For these two, 0 is not recorded.
    pub rank: Option<u8>,
    pub seat_order: Option<usize>,
}

/// Some versions of the app write 1 for true.
pub fn is_set(flag: &Value) -> bool {
    *flag == true || *flag == 1
}

pub fn text_of(value: &Value) -> Option<String> {
    let text = value.as_str().map(str::to_owned).or(value.as_number().map(ToString::to_string));
    text.filter(|text| !text.trim().is_empty())
}
