//! The parts of a TI Assistant export that are read.

use serde::Deserialize;
use serde_json::Value;

use crate::diagnostic::Diagnostic;
use crate::import::damaged;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct AssistantExport {
    pub data: GameSetup,
    #[serde(default)]
    pub timers: Value,
    /// Newest first.
    pub action_log: Vec<LogEntry>,
}

impl AssistantExport {
    /// The table as it stood each time that a phase was left, oldest first.
    pub fn snapshots(&self) -> impl Iterator<Item = &Value> {
        let actions = self.action_log.iter().rev().map(|entry| &entry.data);
        actions.filter(|action| action.action == "ADVANCE_PHASE").map(|action| &action.event)
    }
}

#[derive(Deserialize)]
pub struct GameSetup {
    /// Clockwise.
    pub factions: Vec<SetupSeat>,
    /// An index into `factions`. It is wrong if the first to pick has since become the Obsidian.
    pub speaker: usize,
    pub options: SetupOptions,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SetupSeat {
    pub id: String,
    pub player_name: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct SetupOptions {
    pub victory_points: u8,
    /// What the other partner needs, where an alliance's points are not added up.
    pub secondary_victory_points: Option<u8>,
    pub game_variant: Option<String>,
    pub map_string: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct LogEntry {
    pub timestamp_millis: i64,
    pub data: Action,
}

#[derive(Deserialize)]
pub struct Action {
    pub action: String,
    #[serde(default)]
    pub event: Value,
}

impl Action {
    pub fn get(&self, key: &str) -> Option<&str> {
        self.event[key].as_str()
    }

    pub fn text(&self, key: &str) -> Result<&str, Diagnostic> {
        self.get(key).ok_or_else(|| self.lacks(key))
    }

    pub fn number(&self, key: &str) -> Result<i8, Diagnostic> {
        self.event[key]
            .as_i64()
            .and_then(|number| number.try_into().ok())
            .ok_or_else(|| self.lacks(key))
    }

    fn lacks(&self, key: &str) -> Diagnostic {
        damaged("this export", format!("an entry {} has no `{key}`", self.action))
    }
}
