//! Judges a map string from the data files alone, sharing no code with the engine.

use std::collections::{BTreeSet, HashMap};
use std::sync::LazyLock;

type Hex = (i32, i32);

fn rows(table: &'static str) -> impl Iterator<Item = Vec<&'static str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect())
}

#[derive(Default)]
pub struct TileFacts {
    pub back: &'static str,
    pub tier: &'static str,
    /// Whether it has an anomaly, an alpha and a beta.
    pub hazards: [bool; 3],
    pub is_supernova: bool,
    pub is_legendary: bool,
    pub set: &'static str,
    pub anomalies: Vec<&'static str>,
    pub wormholes: Vec<&'static str>,
    /// Resources and influence.
    pub planets: Vec<(i32, i32)>,
}

impl TileFacts {
    pub fn value(&self) -> i32 {
        self.planets.iter().map(|&(resources, influence)| resources.max(influence)).sum()
    }
}

pub fn tile(number: impl ToString) -> &'static TileFacts {
    static TILES: LazyLock<HashMap<&str, TileFacts>> = LazyLock::new(|| {
        let mut tiles = HashMap::new();
        for row in rows(include_str!("../../catalog/data/tiles.tsv")) {
            let facts = TileFacts {
                back: row[2],
                tier: row[4],
                hazards: [!row[5].is_empty(), row[6].contains("alpha"), row[6].contains("beta")],
                set: row[1],
                anomalies: row[5].split_whitespace().collect(),
                wormholes: row[6].split_whitespace().collect(),
                is_supernova: row[5].contains("supernova"),
                ..TileFacts::default()
            };
            tiles.insert(row[0], facts);
        }
        for row in rows(include_str!("../../catalog/data/planets.tsv")) {
            let facts = tiles.get_mut(row[0]).unwrap();
            facts.planets.push((row[3].parse().unwrap(), row[4].parse().unwrap()));
            facts.is_legendary |= row[7] == "yes";
        }
        tiles
    });
    &TILES[&*number.to_string()]
}

/// The numbers of all that a draft can deal.
pub fn draftable() -> Vec<u16> {
    let rows = rows(include_str!("../../catalog/data/tiles.tsv")).filter(|row| row[3] == "yes");
    rows.map(|row| row[0].parse().unwrap()).collect()
}

/// Each seat's home, and the positions that its row lists.
pub fn seats(board: &str, players: usize) -> Vec<(usize, Vec<usize>)> {
    let own = rows(include_str!("../../catalog/data/seats.tsv"))
        .filter(|row| row[0] == board && row[1] == players.to_string());
    let number = |word: &str| word.parse().unwrap();
    own.map(|row| (number(row[2]), row[3].split(' ').map(number).collect())).collect()
}

/// Between two positions, without hyperlanes.
pub fn distance(a: usize, b: usize) -> i32 {
    let [(ax, ay), (bx, by)] = [a, b].map(|at| if at == 0 { (0, 0) } else { spiral()[at - 1] });
    let (across, down) = ((ax - bx).abs(), (ay - by).abs());
    across + (down - across).max(0) / 2
}

/// In doubled coordinates, clockwise from north.
fn step((x, y): Hex, edge: usize) -> Hex {
    let (dx, dy) = [(0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1)][edge % 6];
    (x + dx, y + dy)
}

/// Positions 1 to 60.
fn spiral() -> Vec<Hex> {
    let mut hexes = Vec::new();
    for ring in 1..=4 {
        let mut here = (0, -2 * ring);
        for count in 0..6 * ring {
            hexes.push(here);
            here = step(here, (2 + count / ring) as usize);
        }
    }
    hexes
}

/// The systems reached by leaving `from` across `edge`, through any hyperlanes.
fn reached(map: &HashMap<Hex, &str>, from: Hex, edge: usize, depth: usize) -> Vec<Hex> {
    let to = step(from, edge);
    let Some(lane) = map.get(&to).filter(|cell| cell.contains(['A', 'B'])) else { return vec![to] };
    let (face, turn) = lane.split_at(lane.len() - 1);
    let turn = turn.parse::<usize>().unwrap();
    let mut faces = rows(include_str!("../../catalog/data/hyperlanes.tsv"));
    let joins = faces.find(|row| row[0] == face).unwrap()[1];
    let mut found = Vec::new();
    for join in joins.split(' ').filter(|_| depth < 8) {
        let [a, b] = [&join[..1], &join[2..]].map(|end| (end.parse::<usize>().unwrap() + turn) % 6);
        for (entry, exit) in [(a, b), (b, a)] {
            if entry == (edge + 3) % 6 {
                found.extend(reached(map, to, exit, depth + 1));
            }
        }
    }
    found
}

/// The tiles that are adjacent to a home, through hyperlanes too.
pub fn beside_homes(cells: &[String]) -> Vec<u16> {
    let map: HashMap<Hex, &str> =
        spiral().into_iter().zip(cells.iter().map(String::as_str)).collect();
    let homes = map.iter().filter(|(_, cell)| **cell == "0");
    let beside = homes.flat_map(|(&home, _)| (0..6).map(move |edge| (home, edge)));
    let beside = beside.flat_map(|(home, edge)| reached(&map, home, edge, 0));
    beside.filter_map(|hex| map.get(&hex)?.parse().ok()).filter(|&number| number > 0).collect()
}

#[derive(Debug, PartialEq)]
pub struct Verdict {
    pub is_spread_too_wide: bool,
    pub doubled_wormholes: usize,
    /// Two tile numbers, and 0 for anomalies, 1 for alphas or 2 for betas.
    pub clashes: BTreeSet<(u16, u16, usize)>,
}

impl Verdict {
    pub fn is_legal(&self) -> bool {
        !self.is_spread_too_wide && self.doubled_wormholes == 0 && self.clashes.is_empty()
    }
}

pub fn judge(map_string: &str, players: usize) -> Verdict {
    let slices: Vec<_> = seats("standard", players).into_iter().map(|(_, slice)| slice).collect();
    judge_slices(map_string, &slices, Some(3))
}

/// `slices` are positions, of which the one at `shared` counts half.
pub fn judge_slices(map_string: &str, slices: &[Vec<usize>], shared: Option<usize>) -> Verdict {
    let cells: Vec<&str> = map_string.split(' ').collect();
    let (mut values, mut doubled_wormholes) = (Vec::new(), 0);
    for slice in slices {
        let tiles: Vec<_> = slice.iter().map(|position| tile(cells[position - 1])).collect();
        let whole: i32 = tiles.iter().map(|tile| 2 * tile.value()).sum();
        values.push(whole - shared.map_or(0, |part| tiles[part].value()));
        let is_doubled = |&kind: &usize| tiles.iter().filter(|tile| tile.hazards[kind]).count() > 1;
        doubled_wormholes += (1..=2).filter(is_doubled).count();
    }

    let map: HashMap<Hex, &str> = spiral().into_iter().zip(cells).collect();
    let system = |hex: &Hex| map.get(hex)?.parse::<u16>().ok().filter(|&number| number > 0);
    let mut clashes = BTreeSet::new();
    for (&hex, a) in map.keys().filter_map(|hex| Some((hex, system(hex)?))) {
        let neighbours = (0..6).flat_map(|edge| reached(&map, hex, edge, 0));
        for b in neighbours.filter_map(|hex| system(&hex)).filter(|&b| a < b) {
            let [own, other] = [a, b].map(|number| tile(number).hazards);
            clashes
                .extend((0..3).filter(|&kind| own[kind] && other[kind]).map(|kind| (a, b, kind)));
        }
    }
    let spread = values.iter().max().unwrap() - values.iter().min().unwrap();
    Verdict { is_spread_too_wide: spread > 4, doubled_wormholes, clashes }
}
