//! The command line. Its names are a promise: add, but never rename.

pub mod draft;
pub mod event;

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};
use jiff::civil::Date;

use self::draft::DraftCommand;
use self::event::EventCommand;

/// A website for your Twilight Imperium group: ratings, statistics and drafts.
#[derive(Parser)]
#[command(name = "ti4site", version, after_help = "New here? Run `ti4site init my-group`.")]
pub struct Arguments {
    /// The site's folder, which holds content/
    #[arg(long, global = true, default_value = ".", value_name = "DIR")]
    pub root: PathBuf,

    /// Print the standings of one games file, as ti4-echelon does
    #[arg(long, value_name = "FILE")]
    pub games: Option<PathBuf>,

    /// With --games: also write the site to this folder
    #[arg(long, requires = "games", value_name = "DIR")]
    pub leaderboard: Option<PathBuf>,

    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Write the site
    Build {
        /// Where to write it [default: public, in the site's folder]
        #[arg(long, value_name = "DIR")]
        out: Option<PathBuf>,
        /// The address it will be published at, for the feed, the sitemap and the 404 page
        #[arg(long, value_name = "URL", value_parser = base_url)]
        base_url: Option<String>,
        /// Fail on warnings too
        #[arg(long)]
        strict: bool,
    },
    /// Show the site on this computer
    Serve {
        /// Rebuild and reload the browser whenever a file changes
        #[arg(long)]
        watch: bool,
        /// Watch, and let the site's forms save games, drafts and picks into content/
        #[arg(long)]
        edit: bool,
        /// 0 picks a free one
        #[arg(long, default_value_t = 8414)]
        port: u16,
        /// Open it in the browser
        #[arg(long)]
        open: bool,
    },
    /// Report every problem, and write nothing
    Check {
        /// Fail on warnings too
        #[arg(long)]
        strict: bool,
        /// Print each game as it was understood, to compare with its file
        #[arg(long)]
        list: bool,
        /// Print how each spreadsheet is read, as lines for content/site.yaml
        #[arg(long, conflicts_with = "list")]
        layout: bool,
    },
    /// Start a new site; overwrites nothing
    Init {
        /// Its folder [default: the current one]
        dir: Option<PathBuf>,
        /// The git repository that Netlify and GitHub should get ti4site from
        #[arg(long, value_name = "URL", value_parser = source)]
        source: Option<String>,
    },
    /// Turn an export from TI Assistant, BG Stats, BoardGameGeek or AsyncTI4 into a games file
    Import(ImportArguments),
    /// Print the standings
    Stats {
        /// Read this games file in place of the site's
        #[arg(long, value_name = "FILE")]
        games: Option<PathBuf>,
        /// Every figure, unrounded
        #[arg(long)]
        json: bool,
    },
    /// Print a Discord message for each new game, as lines of JSON
    Announce {
        /// data/results.csv of the site as it was last published
        #[arg(long, value_name = "FILE")]
        since: PathBuf,
        /// The site's address, for links and pictures
        #[arg(long, value_name = "URL", value_parser = base_url)]
        base_url: Option<String>,
    },
    /// Draw, play and show drafts
    #[command(subcommand)]
    Draft(DraftCommand),
    /// Seat the rounds of a league or tournament, and show it
    #[command(subcommand)]
    Event(EventCommand),
    /// Print completions for a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub struct ImportArguments {
    /// The export, as the tracker saves it
    pub file: PathBuf,
    /// What the site calls a name, a Discord id or the player of a faction: Hacan=Ada. May be repeated
    #[arg(long = "name", value_name = "THEIRS=OURS", value_parser = renaming)]
    pub names: Vec<(String, String)>,
    /// The day on which the game was played, like 2026-03-15
    #[arg(long, value_parser = event::day)]
    pub date: Option<Date>,
    /// AsyncTI4: take only these games, like pbd1234. May be repeated
    #[arg(long = "game", value_name = "ID", value_delimiter = ',')]
    pub games: Vec<String>,
    /// AsyncTI4: take the games with this many of the site's players [default: 3]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=8))]
    pub min_players: Option<u8>,
    /// Print the games, and write nothing
    #[arg(long)]
    pub dry_run: bool,
}

fn renaming(text: &str) -> Result<(String, String), &'static str> {
    let pair =
        text.split_once('=').map(|(theirs, ours)| (theirs.trim().into(), ours.trim().into()));
    pair.ok_or("write a faction or a name, then `=`, then the player, like Hacan=Ada")
}

fn base_url(text: &str) -> Result<String, &'static str> {
    crate::model::site_url::read(text)
        .map_err(|_| "write the whole address, like https://example.org/league/")
}

/// It is written into a shell script, inside single quotes.
fn source(text: &str) -> Result<String, &'static str> {
    let is_url = text.contains("://") && !text.contains(|c: char| c.is_control() || c == '\'');
    is_url
        .then(|| text.to_owned())
        .ok_or("write the repository's whole address, starting with https://")
}
