//! Judges a map string from the data files alone, sharing no code with the engine.

use std::collections::{BTreeSet, HashMap};
use std::sync::LazyLock;

type Hex = (i32, i32);

fn rows(table: &'static str) -> impl Iterator<Item = Vec<&'static str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect())
}

/// Twice the tile's value, and which of anomaly, alpha and beta it has.
fn tile(number: &str) -> (i32, [bool; 3]) {
    static TILES: LazyLock<HashMap<&str, (i32, [bool; 3])>> = LazyLock::new(|| {
        let mut tiles = HashMap::new();
        for row in rows(include_str!("../../catalog/data/tiles.tsv")) {
            let hazards = [!row[5].is_empty(), row[6].contains("alpha"), row[6].contains("beta")];
            tiles.insert(row[0], (0, hazards));
        }
        for row in rows(include_str!("../../catalog/data/planets.tsv")) {
            let value = row[3].parse::<i32>().unwrap().max(row[4].parse().unwrap());
            tiles.get_mut(row[0]).unwrap().0 += 2 * value;
        }
        tiles
    });
    TILES[number]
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
    let cells: Vec<&str> = map_string.split(' ').collect();
    let (mut values, mut doubled_wormholes) = (Vec::new(), 0);
    let seats = rows(include_str!("../../catalog/data/seats.tsv"));
    for seat in seats.filter(|row| row[1] == players.to_string()) {
        let positions = seat[3].split(' ').map(|position| position.parse::<usize>().unwrap());
        let tiles: Vec<_> = positions.map(|position| tile(cells[position - 1])).collect();
        values.push(tiles.iter().map(|tile| tile.0).sum::<i32>() - tiles[3].0 / 2);
        let is_doubled = |&kind: &usize| tiles.iter().filter(|tile| tile.1[kind]).count() > 1;
        doubled_wormholes += (1..=2).filter(is_doubled).count();
    }

    let map: HashMap<Hex, &str> = spiral().into_iter().zip(cells).collect();
    let system = |hex: &Hex| map.get(hex)?.parse::<u16>().ok().filter(|&number| number > 0);
    let mut clashes = BTreeSet::new();
    for (&hex, a) in map.keys().filter_map(|hex| Some((hex, system(hex)?))) {
        let neighbours = (0..6).flat_map(|edge| reached(&map, hex, edge, 0));
        for b in neighbours.filter_map(|hex| system(&hex)).filter(|&b| a < b) {
            let [own, other] = [a, b].map(|number| tile(&number.to_string()).1);
            clashes
                .extend((0..3).filter(|&kind| own[kind] && other[kind]).map(|kind| (a, b, kind)));
        }
    }
    let spread = values.iter().max().unwrap() - values.iter().min().unwrap();
    Verdict { is_spread_too_wide: spread > 4, doubled_wormholes, clashes }
}
