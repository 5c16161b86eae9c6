//! Every field of a game or of a seat, for the text format, tables and the CSV export alike.
//!
//! A row names a member of `GameFacts` or `SeatFacts`, which is also its key in `site.yaml`, in a
//! `key:` line and in the export. A member without a row does not compile. New rows go last.
//!
//! - `headings` are a table's usual ones, folded, the surest first.
//! - `line` says how often a game in the text format may have it as a `key:` line.
//! - `write` gives its cell in the export, and a line's text among the `facts` of a game's page.

mod support;

pub use self::support::{Input, LineUse, NamedSeat, Refusal};
use self::support::{Slot, fields, text};
use super::game::Game;
use super::stated::{GameFacts, SeatFacts};
use super::{date, name_lists, time, values};
use crate::diagnostic::{Diagnostic, Span};

fields! {
    game {
        Game(game) {
            headings: "gameid gamenumber gameno gamenr gamenum matchid game match session spiel \
                partie id number",
            line: Never,
            read: |input| values::name(input.text),
            write: Some(|game| Some(game.address.label.clone())),
        }
        Date(date) {
            headings: "enddate dateended datefinished finishdate endedat finishedat date \
                gamedate dateplayed played playedon datum fecha day when timestamp dates month",
            line: Never,
            read: |input| date::require(input.text),
            write: Some(|game| text(game.date)),
        }
        StartDate(start_date) {
            headings: "startdate datestarted started startedat",
            line: Never,
            read: |input| date::require(input.text),
            write: None,
        }
        Title(title) {
            headings: "title gamename gametitle",
            line: Once,
            read: |input| values::title(input.text),
            write: Some(|game| text(game.facts.title.as_deref())),
        }
        Mode(mode) {
            headings: "mode gamemode modus",
            line: Never,
            read: |input| values::mode(input.text),
            write: Some(|game| Some(game.mode.name().into())),
        }
        Goal(goal) {
            headings: "goal vpgoal pointgoal pointsgoal victorypointgoal victorypointsgoal \
                gamemaxvictorypoints maxvictorypoints maxvp maxpoints pointstowin vptowin \
                vptarget targetvp targetscore target playedto ziel",
            line: Never,
            read: |input| values::goal(input.text),
            write: Some(|game| text(Some(game.goal))),
        }
        Duration(duration) {
            headings: "duration gameduration gamelength length playtime dauer",
            line: Never,
            read: |input| values::minutes(input.text, None),
            write: None,
        }
        Hours(hours) {
            headings: "hours durationhours durationh durationhrs lengthhours",
            line: Never,
            read: |input| values::minutes(input.text, Some(60.0)),
            write: None,
        }
        Minutes(minutes) {
            headings: "minutes durationminutes durationmin durationmins lengthminutes",
            line: Never,
            read: |input| values::minutes(input.text, Some(1.0)),
            write: Some(|game| text(game.minutes)),
        }
        Rounds(rounds) {
            headings: "rounds roundsplayed numberofrounds finalround runden",
            line: Once,
            read: |input| values::rounds(input.text),
            write: Some(|game| text(game.facts.rounds.as_deref())),
        }
        Status(status) {
            headings: "status gamestatus state finished completed",
            line: Never,
            read: |input| values::is_finished(input.text),
            write: None,
        }
        Winner(winner) {
            headings: "winner iswinner won win victor victory sieger gewinner winners \
                whowon wonby",
            line: Never,
            read: |input| Ok(input.mention()),
            write: None,
        }
        Speaker(speaker) {
            headings: "speaker",
            line: Once,
            read: |input| Ok(input.mention()),
            write: None,
        }
        Draft(draft) {
            headings: "draftname",
            line: Once,
            read: |input| values::name(input.text),
            write: None,
        }
        Map(map) {
            headings: "mapstring ttsstring",
            line: Once,
            read: |input| Ok(input.text.to_owned()),
            write: None,
        }
        Notes(notes) {
            headings: "notes note comments comment",
            line: Repeatedly,
            read: |input| Ok(input.text.to_owned()),
            write: None,
        }
        Tags(tags) {
            headings: "tags tag labels",
            line: Repeatedly,
            read: |input| values::tags(input.text),
            write: Some(|game| text(game.tag_list())),
        }
        Rated(rated) {
            headings: "rated israted countsforrating",
            line: Once,
            read: |input| values::is_rated(input.text),
            write: Some(|game| Some(if game.is_rated { "yes" } else { "no" }.into())),
        }
        Ties(ties) {
            headings: "tiesallowed",
            line: Once,
            read: |input| values::flag(input.text),
            write: None,
        }
        Seats(seats) {
            headings: "seats seating",
            line: Once,
            read: |input| Ok(input.text.to_owned()),
            write: None,
        }
        Event(event) {
            headings: "event eventname tournament league",
            line: Once,
            read: |input| values::name(input.text),
            write: Some(|game| text(game.facts.event.as_deref())),
        }
        Stage(stage) {
            headings: "stage eventstage",
            line: Once,
            read: |input| values::name(input.text),
            write: Some(|game| text(game.facts.stage.as_deref())),
        }
        Scores(scores) {
            headings: "scorebyround scoresbyround pointsbyround vpbyround roundscores",
            line: Repeatedly,
            read: |input| Ok(input.lines()),
            write: None,
        }
        Objectives(objectives) {
            headings: "objectives objectivesscored pointsources",
            line: Repeatedly,
            read: |input| Ok(input.lines()),
            write: None,
        }
        Cards(cards) {
            headings: "strategycards strategycard",
            line: Repeatedly,
            read: |input| Ok(input.lines()),
            write: None,
        }
        Photo(photo) {
            headings: "photo photos picture foto",
            line: Repeatedly,
            read: |input| values::title(input.text),
            write: None,
        }
        Imported(imported) {
            headings: "importedfrom",
            line: Once,
            read: |input| values::title(input.text),
            write: None,
        }
        Allow(allow) {
            headings: "allow allowwarnings",
            line: Repeatedly,
            read: |input| values::warnings(input.text),
            write: None,
        }
        Teams(teams) {
            headings: "teamlist",
            line: Repeatedly,
            read: |input| Ok(input.text.to_owned()),
            write: None,
        }
        Entered(entered) {
            headings: "enteredutc",
            line: Once,
            read: |input| date::moment(input.text),
            write: None,
        }
        Replaces(replaces) {
            headings: "replacesgame",
            line: Once,
            read: |input| values::address(input.text),
            write: None,
        }
        Checksum(checksum) {
            headings: "replacedchecksum",
            line: Once,
            read: |input| values::name(input.text),
            write: None,
        }
        Withdrawn(withdrawn) {
            headings: "withdrawsgame",
            line: Once,
            read: |input| values::flag(input.text),
            write: None,
        }
        Picks(picks) {
            headings: "pickslink",
            line: Once,
            read: |input| Ok(input.text.to_owned()),
            write: None,
        }
        Discord(discord) {
            headings: "importeddiscordid",
            line: Repeatedly,
            read: |input| values::discord_account(input.text),
            write: None,
        }
        Time(time) {
            headings: "plannedtime",
            line: Once,
            read: |input| time::read(input.text),
            write: None,
        }
        Where(r#where) {
            headings: "plannedplace",
            line: Once,
            read: |input| values::title(input.text),
            write: None,
        }
        Players(players) {
            headings: "plannedplayers",
            line: Once,
            read: |input| name_lists::players(input.text),
            write: None,
        }
        Table(table) {
            headings: "eventtable",
            line: Once,
            read: |input| values::table(input.text),
            write: None,
        }
        Substitute(substitute) {
            headings: "eventsubstitute",
            line: Repeatedly,
            read: |input| name_lists::substitute(input.text),
            write: None,
        }
        Apart(apart) {
            headings: "keptapart",
            line: Repeatedly,
            read: |input| name_lists::players(input.text),
            write: None,
        }
    }
    seat {
        Place(place) {
            headings: "place placement placing finalplace finishingplace finalposition \
                finishingposition finishposition finalrank ranking rank finish standing platz \
                platzierung result outcome \
                places placements ranks",
            read: |input| values::finish(input.text).map(Some),
            write: Some(|row| text(Some(row.seat.place))),
        }
        Position(position) {
            headings: "position pos",
            read: |input| values::finish(input.text).map(Some),
            write: None,
        }
        Player(player) {
            headings: "playername player players spieler joueur jugador username person who \
                name names",
            read: |input| values::player(input.text).map(Some),
            write: Some(|row| Some(row.player.into())),
        }
        Points(points) {
            headings: "victorypoints vp vps finalscore finalvp finalpoints score points pts \
                totalpoints totalvp totalscore totalvictorypoints vptotal total siegpunkte \
                punkte puntos scores",
            read: |input| values::points(input.text).map(Some),
            write: Some(|row| text(row.seat.points)),
        }
        Faction(faction) {
            headings: "faction factionname factionfullname factionshortname factionplayed race \
                racename fraktion volk faccion factions races",
            read: |input| input.factions.resolve(input.text).map(Some),
            write: Some(|row| text(row.faction)),
        }
        Team(team) {
            headings: "team teamname teamid alliance teams",
            read: |input| Ok(values::team(input.text)),
            write: Some(|row| text(row.team)),
        }
        Seat(seat) {
            headings: "seat seatnumber seatorder speakerorder speakerposition startingposition \
                startposition turnorder",
            read: |input| values::seat(input.text).map(Some),
            write: Some(|row| text(row.seat.turn)),
        }
        Partner(partner) {
            headings: "partner teammate",
            read: |input| values::name(input.text).map(Some),
            write: None,
        }
    }
}

impl Field {
    /// One that is no part of a result. A table may hold anything under such a heading, so an
    /// extra has no say in a table's layout, and a cell that it cannot read is only warned of.
    pub fn is_extra(self) -> bool {
        let last_main = if Self::OF_GAME.contains(&self) { Self::Notes } else { Self::Team };
        self as usize > last_main as usize
    }

    /// It was no field in release 2, where its key could be a sheet's heading for another.
    pub fn is_new(self) -> bool {
        let last = if Self::OF_GAME.contains(&self) { Self::Imported } else { Self::Seat };
        self as usize > last as usize
    }

    /// Whether each player may have a column for it.
    pub fn can_be_a_players(self) -> bool {
        Self::OF_SEAT.contains(&self)
            || matches!(
                self,
                Self::Winner | Self::Speaker | Self::Scores | Self::Objectives | Self::Cards
            )
    }

    /// By its key in `site.yaml`. `ignore` is none.
    pub fn named(key: &str) -> Result<Option<Self>, Diagnostic> {
        let keys = Self::ALL.iter().map(|&field| (field.key(), Some(field)));
        values::choose(key, &keys.chain([("ignore", None)]).collect::<Vec<_>>())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_manual_lists_every_heading() {
        for field in Field::ALL {
            let row =
                format!("| `{}` | {} |", field.key(), crate::text::join(field.headings(), ", "));
            assert!(include_str!("../../../docs/spreadsheets.md").contains(&row), "{row}");
        }
    }
}
