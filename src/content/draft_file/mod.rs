//! A draft's file, as it is written.

mod guarantees;
mod milty;
mod reasons;

use std::sync::Arc;

use jiff::civil::Date;

pub use self::guarantees::Guarantee;
use self::guarantees::read_guarantees;
pub use self::milty::MiltySettings;
use self::milty::{MILTY_KEYS, read_milty};
pub use self::reasons::Reasons;
use super::yaml::{self, Fields, Node, Shape};
use crate::catalog::Set;
use crate::catalog::board::BoardName;
use crate::catalog::factions::{FactionId, Factions};
use crate::catalog::tiles::Tile;
use crate::diagnostic::{Diagnostic, Report, Source, Span, Spanned};
use crate::model::config::Config;
use crate::model::format::Format;
use crate::model::time::{self, TimeOfDay};
use crate::model::values;
use crate::text::{clean, quote};

pub type List<T> = Spanned<Vec<Spanned<T>>>;

#[derive(Debug)]
pub struct DraftFile {
    pub name: String,
    /// Its own, and then those of its files of picks.
    pub paths: Vec<String>,
    pub title: Option<String>,
    pub date: Option<Date>,
    pub time: Option<TimeOfDay>,
    pub table: Option<EventTable>,
    pub notes: Option<String>,
    pub format: Format,
    pub board: Option<Spanned<BoardName>>,
    /// Where it asks for them, if it does.
    pub minor_factions: Option<Span>,
    /// Where it keeps supernovas from in front of homes, if it does.
    pub clear_fronts: Option<Span>,
    pub players: List<String>,
    pub seed: Option<u64>,
    pub pool: PoolSettings,
    pub milty: MiltySettings,
    pub guarantees: Vec<Spanned<Guarantee>>,
    pub reasons: Reasons,
    pub map: Option<Spanned<String>>,
    pub order: Option<List<String>>,
    pub groups: Option<List<Vec<Spanned<FactionId>>>>,
    pub slices: Option<List<Vec<Spanned<&'static Tile>>>>,
    pub fixed: Option<List<&'static Tile>>,
    pub picks: Vec<Spanned<WrittenPick>>,
    /// The ids of the draws that its files of picks were made from.
    pub draws: Vec<Spanned<String>>,
    /// The `picks:` lines of the games that name it.
    pub links: Vec<Spanned<String>>,
    pub keleres_home: Option<Spanned<FactionId>>,
    /// It still has the comment that `draft new` puts over what it drew.
    pub is_marked_drawn: bool,
}

/// The table of an event that a draft is for.
#[derive(Clone, Debug)]
pub struct EventTable {
    pub event: Spanned<String>,
    pub stage: Option<String>,
    pub table: Option<String>,
}

#[derive(Debug)]
pub struct PoolSettings {
    /// Where a message about too small a pool points.
    pub span: Span,
    pub tile_sets: Vec<Set>,
    pub faction_sets: Vec<Set>,
    /// Where the file states them, if it does.
    pub tile_sets_span: Option<Span>,
    pub faction_sets_span: Option<Span>,
    pub excluded_tiles: Vec<Spanned<&'static Tile>>,
    pub excluded_factions: Vec<Spanned<FactionId>>,
    pub included_factions: Vec<Spanned<FactionId>>,
}

impl PoolSettings {
    pub fn holds(&self, factions: &Factions, id: FactionId) -> bool {
        let is_in = |list: &[Spanned<FactionId>]| list.iter().any(|listed| listed.value == id);
        let is_in_sets = factions.all[id].set.is_some_and(|set| self.faction_sets.contains(&set));
        (is_in_sets || is_in(&self.included_factions)) && !is_in(&self.excluded_factions)
    }
}

/// Numbers count from 1.
#[derive(Debug, Default)]
pub struct WrittenPick {
    pub player: Option<String>,
    pub faction: Option<FactionId>,
    pub slice: Option<usize>,
    pub position: Option<usize>,
    pub seat: Option<usize>,
    pub ban: Option<FactionId>,
}

impl WrittenPick {
    /// Naming the player is optional.
    pub fn is_same_move(&self, other: &Self) -> bool {
        let parts = |pick: &Self| (pick.faction, pick.slice, pick.position, pick.seat, pick.ban);
        parts(self) == parts(other)
    }
}

pub const DRAWN_MARK: &str = "# What was drawn.";

const KEYS: [&str; 36] = [
    "title",
    "date",
    "event",
    "stage",
    "table",
    "notes",
    "format",
    "board",
    "minor_factions",
    "supernova_in_front",
    "players",
    "seed",
    "sets",
    "tile_sets",
    "faction_sets",
    "exclude_tiles",
    "exclude_factions",
    "include_factions",
    "include_tiles",
    "min_alpha",
    "min_beta",
    "min_legendary",
    "paired_wormholes",
    "every_anomaly",
    "one_wormhole_per_slice",
    "legendary_beside_home",
    "reasons",
    "milty",
    "map",
    "order",
    "groups",
    "slices",
    "fixed",
    "picks",
    "keleres_home",
    "allow",
];

const MISPLACED_KEYS: [(&[&str], &str); 5] = [
    (&["no_legendary_beside_home"], "write `legendary_beside_home: false`"),
    (&["no_supernova_in_front"], "write `supernova_in_front: false`"),
    (&MILTY_KEYS, "put it under `milty:`, like `milty: {ban_round: true}`"),
    (&["milty_eq", "nucleus"], "this format's settings go under `milty:` too"),
    (
        &["exclude_recent", "exclude_won", "weakest_first"],
        "this is an option of `draft new` and the form, which write `exclude_factions` and `order`",
    ),
];

impl DraftFile {
    /// None if anything in it is wrong, since what follows from it would be wrong too.
    pub fn read(
        name: &str,
        source: &Arc<Source>,
        config: &Config,
        report: &mut Report,
    ) -> Option<Self> {
        let errors = report.errors();
        let root = yaml::parse(source, report)?;
        let fields = root.fields_but(&KEYS, &MISPLACED_KEYS, report);
        let accepted = fields.accepted_warnings(report);
        report.accept_at(accepted, &[source.span(0..source.text.len())]);
        let names = |node: &Node, report: &mut Report| {
            let name = |text: &str| Ok(config.player_name(&values::name(text)?).to_owned());
            node.span.holding(node.each(report, name))
        };
        let players = fields.get("players").map(|node| names(node, report));
        if players.is_none() {
            let problem = Diagnostic::error("this draft has no players").at(&source.line_span(1));
            report.add(problem.hint("add a line like `players: [Ada, Bruno, Cleo]`"));
        }
        let players = players.unwrap_or_else(|| root.span.holding(Vec::new()));
        let format = fields.get("format").and_then(|node| node.choice(&Format::NAMES, report));
        let picks = fields.get("picks").map_or(&[][..], |node| node.items(report));
        let stated_as = |key, value: bool, report: &mut Report| {
            let node = fields.get(key).filter(|node| node.flag(report) == Some(value));
            node.map(|node| node.span.clone())
        };
        let outside = [(&KEYS[..], "put it on a line of its own, outside `milty:`")];
        let milty = fields.get("milty");
        let under_milty = milty.map(|node| node.fields_but(&MILTY_KEYS, &outside, report));
        let draft = Self {
            name: name.to_owned(),
            paths: vec![source.path.clone()],
            title: fields.get("title").and_then(|node| node.read(report, values::title)),
            date: fields.get("date").and_then(|node| node.date(config.date_order, report)),
            time: fields
                .get("date")
                .and_then(|node| time::after_date(node.text(&mut Report::default())?)),
            table: read_table(&fields, report),
            notes: fields.get("notes").and_then(|node| node.text(report)).map(str::to_owned),
            format: format.unwrap_or(Format::NAMES[0].1),
            board: fields
                .get("board")
                .and_then(|node| Some(node.span.holding(node.choice(&BoardName::NAMES, report)?))),
            minor_factions: stated_as("minor_factions", true, report),
            clear_fronts: stated_as("supernova_in_front", false, report),
            seed: fields.get("seed").and_then(|node| node.number(0..=u64::MAX, report)),
            pool: read_pool(&fields, &players.span, config, report),
            milty: read_milty(milty.zip(under_milty.as_ref()), report),
            guarantees: read_guarantees(&fields, under_milty.as_ref(), report),
            reasons: fields
                .get("reasons")
                .map(|node| Reasons::read(node, config, report))
                .unwrap_or_default(),
            map: fields.get("map").map(|node| node.span.holding(read_map(node, report))),
            order: fields.get("order").map(|node| names(node, report)),
            groups: fields.get("groups").map(|node| read_groups(node, config, report)),
            slices: fields.get("slices").map(|node| read_slices(node, report)),
            fixed: fields.get("fixed").map(|node| node.span.holding(read_tiles(node, report))),
            picks: picks.iter().map(|node| read_pick(node, config, report)).collect(),
            keleres_home: read_keleres_home(&fields, config, report),
            draws: Vec::new(),
            links: Vec::new(),
            is_marked_drawn: source.text.contains(DRAWN_MARK),
            players,
        };
        (report.errors() == errors).then_some(draft)
    }

    /// Those that it pins or includes.
    pub fn named_factions(&self) -> impl Iterator<Item = &Spanned<FactionId>> {
        let groups = self.groups.iter().flat_map(|groups| groups.iter());
        groups.flat_map(|group| group.iter()).chain(&self.pool.included_factions)
    }

    pub fn guaranteed(&self) -> Vec<Guarantee> {
        self.guarantees.iter().map(|guarantee| guarantee.value).collect()
    }

    pub fn includes(&self, tile: &'static Tile) -> bool {
        self.guarantees.iter().any(|guarantee| guarantee.value == Guarantee::Tile(tile))
    }

    /// Whether the group has it, by the draft's sets or by its own number.
    pub fn has_tile(&self, tile: &'static Tile) -> bool {
        self.pool.tile_sets.contains(&tile.set) || self.includes(tile)
    }

    /// A `redraw` is advised only until the first pick, since it changes what every pick means.
    pub fn hint(&self, remedy: &str, redraw: &str) -> String {
        if self.picks.is_empty() { format!("{remedy}, or {redraw}") } else { remedy.into() }
    }
}

fn read_table(fields: &Fields, report: &mut Report) -> Option<EventTable> {
    let stage = fields.get("stage").and_then(|node| node.read(report, values::name));
    let table = fields.get("table").and_then(|node| node.read(report, values::table));
    let Some(event) = fields.get("event") else {
        let problem = Diagnostic::error("this draft has a stage or a table, but no event");
        let node = fields.get("stage").or(fields.get("table"))?;
        return report
            .take_at(&node.span, Err(problem.hint("add a line like `event: Spring Cup`")));
    };
    Some(EventTable { event: event.span.holding(event.read(report, values::name)?), stage, table })
}

fn read_pool(
    fields: &Fields,
    players: &Span,
    config: &Config,
    report: &mut Report,
) -> PoolSettings {
    let mut sets = |key| {
        let sets = fields.get(key)?.each(report, |text| values::choose(text, &Set::SPELLINGS));
        Some(sets.into_iter().map(|set| set.value).collect::<Vec<_>>())
    };
    let both = sets("sets").unwrap_or(vec![Set::Base, Set::Pok]);
    // Under `sets`, `ds` has always meant its factions alone.
    let official = both.iter().copied().filter(|&set| set != Set::Ds).collect();
    let tile_sets = sets("tile_sets").unwrap_or(official);
    let faction_sets = sets("faction_sets").unwrap_or(both);
    let mut factions = |key| fields.get(key).map(|node| read_factions(node, config, report));
    let settings =
        ["tile_sets", "sets", "faction_sets"].into_iter().find_map(|key| fields.get(key));
    let span_of = |key| fields.get(key).or(fields.get("sets")).map(|node| node.span.clone());
    PoolSettings {
        tile_sets_span: span_of("tile_sets"),
        faction_sets_span: span_of("faction_sets"),
        span: settings.map_or(players, |node| &node.span).clone(),
        tile_sets,
        faction_sets,
        excluded_factions: factions("exclude_factions").unwrap_or_default(),
        included_factions: factions("include_factions").unwrap_or_default(),
        excluded_tiles: fields
            .get("exclude_tiles")
            .map(|n| read_tiles(n, report))
            .unwrap_or_default(),
    }
}

/// A map string in brackets is, to YAML, a list.
fn read_map(node: &Node, report: &mut Report) -> String {
    match &node.shape {
        Shape::List(_) => crate::text::join(node.words(report).iter().map(|word| &word.value), " "),
        _ => node.text(report).unwrap_or_default().to_owned(),
    }
}

fn read_factions(node: &Node, config: &Config, report: &mut Report) -> Vec<Spanned<FactionId>> {
    node.each(report, |text| config.factions.resolve(text))
}

fn read_groups(node: &Node, config: &Config, report: &mut Report) -> List<Vec<Spanned<FactionId>>> {
    let groups = node.items(report).iter();
    let groups = groups.map(|group| group.span.holding(read_factions(group, config, report)));
    node.span.holding(groups.collect())
}

fn tile(text: &str) -> Result<&'static Tile, Diagnostic> {
    clean(text).parse().ok().and_then(Tile::numbered).ok_or_else(|| {
        Diagnostic::error(format!("unknown tile {}", quote(text))).hint(
            "use the number printed on the tile: 1 to 82, 92 to 118 for Thunder's Edge, \
                 or 4253 to 4276 for Discordant Stars",
        )
    })
}

fn tiles_in(text: &str, span: &Span, report: &mut Report) -> Vec<Spanned<&'static Tile>> {
    let words = text.split([',', ' ']).filter(|word| !word.is_empty());
    let read = |word| {
        let span = span.narrow_to(word);
        Some(span.holding(report.take_at(&span, tile(word))?))
    };
    words.filter_map(read).collect()
}

fn read_tiles(node: &Node, report: &mut Report) -> Vec<Spanned<&'static Tile>> {
    node.words(report).iter().flat_map(|word| tiles_in(word, &word.span, report)).collect()
}

/// A list of lists, or the one string that Milty sites export: `1,2,3,4,5|6,7,8,9,10`.
fn read_slices(node: &Node, report: &mut Report) -> List<Vec<Spanned<&'static Tile>>> {
    node.span.holding(match &node.shape {
        Shape::Text(text) => (text.split(['|', ';', '\n']).map(str::trim))
            .filter(|slice| !slice.is_empty())
            .map(|slice| (slice, node.span.narrow_to(slice)))
            .map(|(slice, span)| span.holding(tiles_in(slice, &span, report)))
            .collect(),
        _ => (node.items(report).iter())
            .map(|slice| slice.span.holding(read_tiles(slice, report)))
            .collect(),
    })
}

pub fn read_keleres_home(
    fields: &Fields,
    config: &Config,
    report: &mut Report,
) -> Option<Spanned<FactionId>> {
    let node = fields.get("keleres_home")?;
    Some(node.span.holding(node.read(report, |text| config.factions.resolve(text))?))
}

pub fn read_pick(node: &Node, config: &Config, report: &mut Report) -> Spanned<WrittenPick> {
    let fields = node.fields(&["player", "faction", "slice", "position", "seat", "ban"], report);
    let mut faction = |key| fields.get(key)?.read(report, |text| config.factions.resolve(text));
    let (faction, ban) = (faction("faction"), faction("ban"));
    let mut number = |key| fields.get(key)?.number(0..=999, report);
    let (slice, position, seat) = (number("slice"), number("position"), number("seat"));
    let player = fields.get("player").and_then(|node| node.read(report, values::name));
    let player = player.map(|name| config.player_name(&name).to_owned());
    node.span.holding(WrittenPick { player, faction, slice, position, seat, ban })
}
