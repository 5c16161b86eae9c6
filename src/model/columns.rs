//! What a column can hold, and the headings that people give it.

use super::values::choose;
use crate::diagnostic::Diagnostic;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Game,
    Date,
    StartDate,
    Player,
    Faction,
    Points,
    Place,
    /// May be the place or the seat, so it is believed only where it agrees with the points.
    Position,
    Winner,
    Team,
    Mode,
    Goal,
    Duration,
    Hours,
    Minutes,
    Status,
    Title,
    Rounds,
    Speaker,
    Draft,
    Map,
    Notes,
}

/// Each column's key in `site.yaml`, then its usual headings, folded, the surest first.
pub const HEADINGS: [(Column, &str, &str); 22] = [
    (
        Column::Game,
        "game",
        "gameid gamenumber gameno gamenr gamenum matchid game match session spiel partie id number",
    ),
    (
        Column::Date,
        "date",
        "enddate dateended datefinished finishdate endedat finishedat date gamedate dateplayed played playedon datum fecha day when timestamp",
    ),
    (Column::StartDate, "start_date", "startdate datestarted started startedat"),
    (
        Column::Player,
        "player",
        "playername player players spieler joueur jugador username person who name",
    ),
    (
        Column::Faction,
        "faction",
        "faction factionname factionfullname factionshortname factionplayed race racename fraktion volk faccion",
    ),
    (
        Column::Points,
        "points",
        "victorypoints vp vps finalscore finalvp finalpoints score points pts totalpoints totalvp totalscore totalvictorypoints vptotal total siegpunkte punkte puntos",
    ),
    (
        Column::Place,
        "place",
        "place placement placing finalplace finishingplace finalposition finishingposition finishposition finalrank ranking rank finish standing platz platzierung result outcome",
    ),
    (Column::Position, "position", "position pos"),
    (Column::Winner, "winner", "winner iswinner won win victor victory sieger gewinner"),
    (Column::Team, "team", "team teamname teamid alliance"),
    (Column::Mode, "mode", "mode gamemode modus"),
    (
        Column::Goal,
        "goal",
        "goal vpgoal pointgoal pointsgoal victorypointgoal victorypointsgoal gamemaxvictorypoints maxvictorypoints maxvp maxpoints pointstowin vptowin vptarget targetvp targetscore target playedto ziel",
    ),
    (Column::Duration, "duration", "duration gameduration gamelength length playtime dauer"),
    (Column::Hours, "hours", "hours durationhours durationh durationhrs lengthhours"),
    (Column::Minutes, "minutes", "minutes durationminutes durationmin durationmins lengthminutes"),
    (Column::Status, "status", "status gamestatus state finished completed"),
    (Column::Title, "title", "title gamename gametitle"),
    (Column::Rounds, "rounds", "rounds roundsplayed numberofrounds finalround runden"),
    (Column::Speaker, "speaker", "speaker"),
    (Column::Draft, "draft", "draftname"),
    (Column::Map, "map", "mapstring ttsstring"),
    (Column::Notes, "notes", "notes note comments comment"),
];

impl Column {
    pub const COUNT: usize = HEADINGS.len();

    /// By its key in `site.yaml`. `ignore` is none.
    pub fn named(key: &str) -> Result<Option<Self>, Diagnostic> {
        let keys = HEADINGS.iter().map(|(column, key, _)| (*key, Some(*column)));
        choose(key, &keys.chain([("ignore", None)]).collect::<Vec<_>>())
    }

    pub fn key(self) -> &'static str {
        HEADINGS[self as usize].1
    }
}
