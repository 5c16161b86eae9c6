//! The parts of the bot's `GameStatsDashboardPayload` that are read.

use serde::Deserialize;

/// Enough to choose games by. Every game of the file is read this far.
#[derive(Deserialize)]
pub struct Listing {
    #[serde(rename = "asyncGameID")]
    pub id: Option<String>,
    /// When it last changed, in seconds.
    pub timestamp: Option<f64>,
    pub players: Option<Vec<Account>>,
}

#[derive(Deserialize)]
pub struct Account {
    #[serde(rename = "discordUserID")]
    pub id: Option<String>,
    #[serde(rename = "discordUsername")]
    pub name: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Payload {
    #[serde(rename = "asyncGameID")]
    pub id: String,
    pub async_fun_game_name: Option<String>,
    pub players: Vec<PlayerPayload>,
    /// Discord ids. It is filled as soon as somebody is at the goal.
    pub winners: Option<Vec<String>>,
    pub completed: Option<bool>,
    pub scoreboard: i64,
    pub round: Option<i64>,
    pub map_string: Option<String>,
    pub modes: Option<Vec<String>>,
    pub creation_epoch_milliseconds: Option<i64>,
    pub ended_epoch_milliseconds: Option<i64>,
    /// These three are in seconds, and are all that older files have.
    pub setup_timestamp: Option<i64>,
    pub ended_timestamp: Option<i64>,
    pub timestamp: Option<i64>,
    #[serde(default)]
    pub alliance_mode: bool,
    #[serde(default)]
    pub franken_game: bool,
    #[serde(default)]
    pub discordant_stars_mode: bool,
    #[serde(default)]
    pub absol_mode: bool,
    #[serde(default)]
    pub tigl_game: bool,
    #[serde(default)]
    pub homebrew: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct PlayerPayload {
    #[serde(rename = "discordUserID")]
    pub id: String,
    pub faction_name: Option<String>,
    pub score: i64,
    pub objectives: Option<Vec<String>>,
    /// In the last round's initiative, from 0. It is -1 for a player with no strategy card.
    pub turn_order: Option<i64>,
    /// Everybody who plays this seat, its own player too. Allies are not listed.
    #[serde(rename = "teammateIDs")]
    pub teammates: Option<Vec<String>>,
}

impl Payload {
    pub fn has_ended(&self) -> bool {
        self.ended_epoch_milliseconds.or(self.ended_timestamp).is_some()
    }

    /// An old game may have ended at 0.
    pub fn ended_millis(&self) -> Option<i64> {
        millis(self.ended_epoch_milliseconds, self.ended_timestamp)
    }

    pub fn created_millis(&self) -> Option<i64> {
        millis(self.creation_epoch_milliseconds, self.setup_timestamp)
    }

    pub fn changed_millis(&self) -> Option<i64> {
        millis(None, self.timestamp)
    }

    /// Those that make it another game come first, since a game has few tags.
    pub fn modes(&self) -> Vec<String> {
        let flags = [
            (self.alliance_mode, "Alliance"),
            (self.franken_game, "Franken"),
            (self.discordant_stars_mode, "Discordant Stars"),
            (self.absol_mode, "Absol"),
            (self.tigl_game, "TIGL"),
            (self.homebrew, "Homebrew"),
        ];
        let flagged = flags.into_iter().filter_map(|(is_on, mode)| is_on.then_some(mode));
        let listed = self.modes.iter().flatten().map(String::as_str);
        let mut modes: Vec<&str> = listed.chain(flagged).filter(|&mode| mode != "Normal").collect();
        modes.sort_by_key(|&mode| (!matches!(mode, "Alliance" | "Twilight's Fall"), mode));
        modes.into_iter().map(str::to_owned).collect()
    }
}

fn millis(exact: Option<i64>, seconds: Option<i64>) -> Option<i64> {
    // The game came out in 2017, so an earlier moment is a placeholder or in another unit.
    const YEAR_2017: i64 = 1_483_228_800_000;
    let from_seconds = seconds.map(|seconds| seconds.saturating_mul(1000));
    exact.into_iter().chain(from_seconds).find(|&millis| millis > YEAR_2017)
}
