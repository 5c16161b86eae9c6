//! The arguments of `draft`.

use clap::{ArgGroup, Args, Subcommand};

use crate::catalog::board::BoardName;
use crate::model::format::Format;

#[derive(Subcommand)]
pub enum DraftCommand {
    /// Draw a draft and write content/drafts/NAME.yaml
    New(Box<NewDraft>),
    /// Record the next player's pick, or the picks in a link from the draft's page
    Pick(NewPick),
    /// Remove the last pick
    Undo { name: String },
    /// Show the state of a draft, whose turn it is and what is legal
    Show {
        name: String,
        /// For scripts
        #[arg(long)]
        json: bool,
        /// For the Competitive Draft spreadsheet
        #[arg(long, conflicts_with = "json")]
        csv: bool,
    },
}

#[derive(Args)]
pub struct NewDraft {
    /// Letters, digits, `-` and `_`; it becomes part of the draft's address
    pub name: String,
    /// 3 to 8 names, separated by commas
    #[arg(long, required = true, value_delimiter = ',', value_name = "A,B,...")]
    pub players: Vec<String>,
    /// The heading of its page
    #[arg(long)]
    pub title: Option<String>,
    /// The day of the game, like 2026-01-17 or "2026-01-17 10:00"
    #[arg(long)]
    pub date: Option<String>,
    #[command(flatten)]
    pub settings: DraftSettings,
}

#[derive(Args)]
pub struct DraftSettings {
    /// The same seed always gives the same draft [default: a random one]
    #[arg(long)]
    pub seed: Option<u64>,
    #[arg(long, default_value = Format::NAMES[0].0, value_parser = Format::NAMES.map(|(name, _)| name), ignore_case = true)]
    pub format: String,
    /// The rulebook's boards for 3, 4 and 5 players need no hyperlanes [default: standard]
    #[arg(long, value_parser = BoardName::NAMES.map(|(name, _)| name), ignore_case = true)]
    pub board: Option<String>,
    /// Put the home of a faction that is not on offer in each equidistant cell
    #[arg(long)]
    pub minor_factions: bool,
    /// Keep supernovas from in front of homes
    #[arg(long)]
    pub no_supernova_in_front: bool,
    /// Where tiles and factions come from: base, pok, te, ds, site
    #[arg(long, value_delimiter = ',', default_value = "base,pok")]
    pub sets: Vec<String>,
    /// A map string or link to balance, in place of a drawn map
    #[arg(long, value_name = "STRING", allow_hyphen_values = true)]
    pub map: Option<String>,
    /// Slices to use as they are, like 19,27,32,43,25|46,35,47,48,33|...
    #[arg(long, value_name = "STRING", conflicts_with = "map")]
    pub slices: Option<String>,
    /// Sets for tiles alone; the tiles of ds come only this way
    #[arg(long, value_delimiter = ',', value_name = "SETS", help_heading = "Pool")]
    pub tile_sets: Vec<String>,
    /// Sets for factions alone
    #[arg(long, value_delimiter = ',', value_name = "SETS", help_heading = "Pool")]
    pub faction_sets: Vec<String>,
    /// Tiles to leave in the box
    #[arg(long, value_delimiter = ',', value_name = "TILES", value_parser = tile_number, help_heading = "Pool")]
    pub exclude_tiles: Vec<u16>,
    /// Factions to leave out
    #[arg(long, value_delimiter = ',', value_name = "FACTIONS", help_heading = "Pool")]
    pub exclude_factions: Vec<String>,
    /// Single factions to add from other sets
    #[arg(long, value_delimiter = ',', value_name = "FACTIONS", help_heading = "Pool")]
    pub include_factions: Vec<String>,
    /// How many slices to offer [default: players + 1]
    #[arg(long, value_name = "N", value_parser = number, help_heading = "Milty, Milty EQ and Nucleus")]
    pub slice_count: Option<usize>,
    /// How many factions to offer [default: players + 3, after any bans]
    #[arg(long, value_name = "N", value_parser = number, help_heading = "Milty, Milty EQ and Nucleus")]
    pub faction_count: Option<usize>,
    /// Start with a round in which everyone bans a faction
    #[arg(long, help_heading = "Milty, Milty EQ and Nucleus")]
    pub ban_round: bool,
    /// Move adjacent anomalies and wormholes apart after seating
    #[arg(long, help_heading = "Milty, Milty EQ and Nucleus")]
    pub repairs: bool,
    #[command(flatten)]
    pub guarantees: MapGuarantees,
    #[command(flatten)]
    pub history: HistoryUse,
}

#[derive(Args)]
#[command(next_help_heading = "Guarantees for the map")]
pub struct MapGuarantees {
    /// Leave no alpha or beta wormhole alone, whichever slices are picked
    #[arg(long)]
    pub paired_wormholes: bool,
    /// The fewest alpha wormholes to deal [default: 2 in milty-eq and nucleus, else 0]
    #[arg(long, value_name = "N", value_parser = number)]
    pub min_alpha: Option<usize>,
    /// The fewest beta wormholes to deal [default: 2 in milty-eq and nucleus, else 0]
    #[arg(long, value_name = "N", value_parser = number)]
    pub min_beta: Option<usize>,
    /// The fewest legendary planets to deal [default: 1 in milty-eq and nucleus, else 0]
    #[arg(long, value_name = "N", value_parser = number)]
    pub min_legendary: Option<usize>,
    /// Tiles that must be dealt, from any set
    #[arg(long, value_delimiter = ',', value_name = "TILES", value_parser = tile_number)]
    pub include_tiles: Vec<u16>,
    /// Deal every kind of anomaly that the tiles have
    #[arg(long)]
    pub every_anomaly: bool,
    /// At most one wormhole, of any kind, in a slice
    #[arg(long)]
    pub one_wormhole_per_slice: bool,
    /// Keep legendary planets from beside homes
    #[arg(long)]
    pub no_legendary_beside_home: bool,
}

#[derive(Args)]
#[command(next_help_heading = "From the games so far")]
pub struct HistoryUse {
    /// Leave out the factions of the last N games
    #[arg(long, value_name = "N", value_parser = recent_games)]
    pub exclude_recent: Option<u8>,
    /// Leave out the factions that these players have won with
    #[arg(long)]
    pub exclude_won: bool,
    /// Order the picks by skill, weakest first
    #[arg(long)]
    pub weakest_first: bool,
}

#[derive(Args)]
#[command(group = ArgGroup::new("take").args(["faction", "slice", "position", "seat", "link"]))]
#[command(group = ArgGroup::new("move").args(["faction", "slice", "position", "seat", "link", "ban"]).multiple(true).required(true))]
pub struct NewPick {
    pub name: String,
    /// Take this faction
    #[arg(long)]
    pub faction: Option<String>,
    /// Take this slice
    #[arg(long, value_name = "N", value_parser = number)]
    pub slice: Option<usize>,
    /// Take this place in speaker order; 1 is the speaker
    #[arg(long, value_name = "N", value_parser = number)]
    pub position: Option<usize>,
    /// Take this seat on the map, in a Nucleus draft
    #[arg(long, value_name = "N", value_parser = number)]
    pub seat: Option<usize>,
    /// Ban this faction
    #[arg(long, value_name = "FACTION")]
    pub ban: Option<String>,
    /// Refuse the pick unless it is this player's turn
    #[arg(long)]
    pub player: Option<String>,
    /// A link made on the draft's page
    #[arg(long, value_name = "URL", conflicts_with_all = ["ban", "player"])]
    pub link: Option<String>,
}

fn tile_number(text: &str) -> Result<u16, &'static str> {
    text.trim().parse().map_err(|_| "give the number on each tile, with commas between them")
}

fn number(text: &str) -> Result<usize, &'static str> {
    text.parse().map_err(|_| "write a whole number, like 1")
}

fn recent_games(text: &str) -> Result<u8, &'static str> {
    let games = text.parse().ok().filter(|games| (1..=100).contains(games));
    games.ok_or("write a number of games from 1 to 100")
}
