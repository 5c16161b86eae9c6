//! The arguments of `event`.

use clap::{Args, Subcommand, value_parser};
use jiff::civil::Date;

use super::draft::DraftSettings;
use crate::model::date::{self, WrittenDate};

#[derive(Subcommand)]
pub enum EventCommand {
    /// Seat a whole season, and write it as planned games
    New(NewEvent),
    /// Print its rounds and its table
    Show {
        name: String,
        /// For scripts
        #[arg(long)]
        json: bool,
    },
    /// Seat the rounds that have not begun again, counting the meetings so far
    Reseat(Reseating),
    /// Plan the final, from the top of the table or from the winners of the last round
    Final(NewFinal),
    /// Start a draft for each table of a round. With --seed, tables of one size get the same draw
    Drafts(Box<RoundDrafts>),
}

#[derive(Args)]
pub struct NewEvent {
    /// Like "Winter League"
    pub name: String,
    /// 3 to 200 names, separated by commas
    #[arg(long, required = true, value_delimiter = ',', value_name = "A,B,...")]
    pub players: Vec<String>,
    /// 1 to 20
    #[arg(long, value_name = "N")]
    pub rounds: usize,
    /// The most players at a table, from 3 to 8
    #[arg(long, value_name = "N", default_value_t = 6)]
    pub table_size: usize,
    #[command(flatten)]
    pub seating: SeatingWishes,
    /// One for each round, like 2027-01-09,2027-02-06. Or the first, with --every
    #[arg(long, alias = "date", value_delimiter = ',', value_parser = day)]
    pub dates: Vec<Date>,
    /// The days from one round to the next
    #[arg(long, value_name = "DAYS", requires = "dates", value_parser = value_parser!(u16).range(1..=366))]
    pub every: Option<u16>,
    #[command(flatten)]
    pub venue: Venue,
}

#[derive(Args)]
pub struct SeatingWishes {
    /// Players who are never to share a table. May be repeated
    #[arg(long, value_name = "A,B")]
    pub apart: Vec<String>,
    /// The same seed always gives the same seating [default: a random one]
    #[arg(long)]
    pub seed: Option<u64>,
}

#[derive(Args)]
pub struct Venue {
    /// When play starts, like 10:00
    #[arg(long)]
    pub time: Option<String>,
    /// Like "The club, room 2"
    #[arg(long = "where", value_name = "PLACE")]
    pub place: Option<String>,
}

#[derive(Args)]
pub struct Reseating {
    pub name: String,
    /// Players who leave
    #[arg(long, value_delimiter = ',', value_name = "A,B,...")]
    pub drop: Vec<String>,
    /// Players who join
    #[arg(long, value_delimiter = ',', value_name = "A,B,...")]
    pub add: Vec<String>,
    /// Seat the next round by the table, with the best together
    #[arg(long)]
    pub by_standings: bool,
    /// The most players at a table [default: as many as the largest has had]
    #[arg(long, value_name = "N")]
    pub table_size: Option<usize>,
    #[command(flatten)]
    pub seating: SeatingWishes,
}

#[derive(Args)]
pub struct NewFinal {
    pub name: String,
    /// How many play in it [default: the event's `advance`, or else a table's size]
    #[arg(long, value_name = "N")]
    pub top: Option<usize>,
    /// Take the winners of the last round's tables. With --top, the best of the others fill it up
    #[arg(long)]
    pub winners: bool,
    /// Like 2027-06-05
    #[arg(long, value_parser = day)]
    pub date: Option<Date>,
    #[command(flatten)]
    pub venue: Venue,
}

#[derive(Args)]
pub struct RoundDrafts {
    pub name: String,
    /// Its number or its name [default: the first with a table to come]
    #[arg(long)]
    pub round: Option<String>,
    #[command(flatten)]
    pub settings: DraftSettings,
}

pub fn day(text: &str) -> Result<Date, &'static str> {
    match date::parse(text) {
        Some(Ok(WrittenDate::Certain(day, _))) => Ok(day),
        _ => Err("write the year, month and day, like 2026-03-15"),
    }
}
