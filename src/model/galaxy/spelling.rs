//! One cell of a map string, in any program's spelling.

use std::sync::LazyLock;

use super::MapCell;
use crate::catalog::factions::Factions;
use crate::catalog::hyperlane::Hyperlane;
use crate::catalog::tiles::Tile;

/// TI Assistant's, for one sixth of a turn and more.
const TURN_NAMES: [&str; 5] = [
    "rotatesixty:",
    "rotateonetwenty:",
    "rotateoneeighty:",
    "rotatetwoforty:",
    "rotatethreehundred:",
];

/// The tiles that AsyncTI4 calls `d100` to `d123`.
const ASYNC_TILES: [u16; 24] = [
    4253, 4254, 4255, 4256, 4269, 4265, 4257, 4258, 4259, 4260, 4261, 4262, 4263, 4264, 4266, 4267,
    4268, 4270, 4271, 4272, 4273, 4274, 4275, 4276,
];

/// The first and the last of each run of numbers that tiles have.
pub fn tile_ranges() -> Vec<[u16; 2]> {
    let lanes = Hyperlane::all().map(|lane| lane.number().into());
    let mut numbers: Vec<u16> = Tile::all().iter().map(|tile| tile.number).chain(lanes).collect();
    numbers.sort_unstable();
    numbers.chunk_by(|a, b| b - a <= 1).map(|run| [run[0], run[run.len() - 1]]).collect()
}

/// The cell, and whether the word says how it is turned.
pub fn cell(word: &str) -> (MapCell, bool) {
    let lower = word.to_ascii_lowercase();
    let known = match &*lower {
        "-1" | "x" | "_" => Some((MapCell::Unused, false)),
        lower => keleres_home(lower)
            .or_else(|| async_tile(lower))
            .or_else(|| is_home(lower).then_some(MapCell::Home))
            .map(|home| (home, false))
            .or_else(|| turned_tile(lower)),
    };
    known.unwrap_or_else(|| (MapCell::Unknown(word.to_owned()), false))
}

/// Programs number the Keleres versions of the Mentak, Xxcha and Argent homes in their own ways.
fn keleres_home(word: &str) -> Option<MapCell> {
    let number = match word {
        "202" | "94new" => 2,
        "200" | "214" | "92new" => 14,
        "201" | "258" | "93new" => 58,
        _ => return None,
    };
    Tile::numbered(number).map(MapCell::System)
}

fn async_tile(word: &str) -> Option<MapCell> {
    let index = word.strip_prefix('d')?.parse::<usize>().ok()?.checked_sub(100)?;
    Tile::numbered(*ASYNC_TILES.get(index)?).map(MapCell::System)
}

/// A seat, an undecided Keleres, a Discordant Stars home, or a faction's name.
fn is_home(word: &str) -> bool {
    static FACTIONS: LazyLock<Factions> = LazyLock::new(Factions::default);
    let after = |start: &str| word.strip_prefix(start)?.parse::<u16>().ok();
    matches!(after(""), Some(0 | 299 | 1001..=1034 | 3201..=3235 | 4200..=4233))
        || matches!(word, "0g" | "0gray" | "ghost")
        || matches!(after("h").or(after("p")), Some(0..=8))
        || matches!(after("d"), Some(1..=34))
        || word.starts_with("ds_")
        || (word.starts_with(char::is_alphabetic) && FACTIONS.find(word).is_some())
}

/// `85`, `85a`, `85a3`, `85a-3`, `85a:180`, `85a180` or `rotatesixty:85a`. A system's turn is dropped.
fn turned_tile(word: &str) -> Option<(MapCell, bool)> {
    let named =
        TURN_NAMES.iter().zip(1..).find_map(|(name, turn)| Some((word.strip_prefix(name)?, turn)));
    let word = named.map_or(word, |(rest, _)| rest);
    let (number, rest) =
        word.split_at(word.find(|c: char| !c.is_ascii_digit()).unwrap_or(word.len()));
    let (side, rest) = if rest.starts_with(['a', 'b']) { rest.split_at(1) } else { ("a", rest) };
    let turn = match rest.strip_prefix(['-', ':']).unwrap_or(rest) {
        "" => named.map(|(_, turn)| turn),
        digits => Some(match digits.parse::<usize>().ok()? {
            sixths @ 0..6 => sixths,
            degrees if degrees % 60 == 0 => degrees / 60 % 6,
            _ => return None,
        }),
    };
    let cell = match Tile::numbered(number.parse().ok()?) {
        Some(tile) => MapCell::System(tile),
        None => MapCell::Lane(Hyperlane::new(&format!("{number}{side}"), turn.unwrap_or(0))?),
    };
    Some((cell, turn.is_some()))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// By the names in AsyncTI4's own list of systems.
    #[test]
    fn async_tiles_have_their_planets() {
        let planets = "Silence,Echo,Tarrock,Prism,Domna,Inan,Troac,Etir V,Vioss,Fakrenn,San-Vit,\
            Dorvok,Rysaa,Salin,Detic,Qaak,Sierpen";
        for (planet, number) in planets.split(',').zip(100..) {
            let MapCell::System(tile) = cell(&format!("D{number}")).0 else { panic!("{number}") };
            assert!(tile.planets.iter().any(|own| own.name == planet), "{planet}");
        }
    }

    /// Homes by a program's own number or name are left out: the form asks about those.
    #[test]
    fn vectors_for_the_game_form() {
        let words = "-1 -2 -1a 0 0a x _ h1 p8 h9 1 18 82B 83A 83a5 83a6 85a-3 85a:180 85a-45 85a180 \
            20A3 20-2 96a 118 124B 125 4252 4253 4276 4277 d99 d100 D123 d124 tile";
        let vector = |word| serde_json::json!([word, !matches!(cell(word).0, MapCell::Unknown(_))]);
        crate::testing::assert_vectors("tiles", words.split(' ').map(vector));
    }
}
