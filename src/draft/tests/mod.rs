mod guarantees;
mod judge;
mod keleres;
mod repairs;
mod variants;

use proptest::prelude::*;

use self::judge::judge;
use super::drawing::layout::Origin;
use super::drawing::rng::{Dice, Purpose};
use super::picking::pick::Take;
use super::repairing::repair;
use super::slices::Slice;
use super::*;
use crate::catalog::board::Board;
use crate::catalog::tiles::{Back, Hazard, Tier, Tile};
use crate::diagnostic::{Source, Style};
use crate::model::config::Config;
use crate::model::galaxy::{Galaxy, MapCell};
use crate::testing::seeded;
use crate::text::join;

fn draft(players: usize, settings: &str) -> Draft {
    try_draft(players, settings).unwrap_or_else(|problems| panic!("{settings}\n{problems}"))
}

fn try_draft(players: usize, settings: &str) -> Result<Draft, String> {
    let names = join((1..=players).map(|n| format!("P{n}")), ", ");
    let source = Source::new("draft.yaml", format!("players: [{names}]\n{settings}"));
    let (config, mut report) = (Config::default(), Report::default());
    let file = DraftFile::read("draft", &source, &config, &mut report);
    let draft = file.and_then(|file| Draft::new(&file, &config.factions, &mut report));
    draft.ok_or_else(|| report.render(Style::Plain))
}

/// Plays at random for as long as there is a legal pick.
fn play(rules: &Rules, seed: u64) -> Vec<Pick> {
    let (mut dice, mut picks) = (Dice::new(seed, Purpose::Order), Vec::new());
    while let Some(legal) = rules.legal(&picks).filter(|legal| !legal.is_stuck()) {
        assert_eq!(legal.takes.is_empty(), picks.len() < rules.ban_turns);
        let take = (!legal.takes.is_empty()).then(|| legal.takes[dice.below(legal.takes.len())]);
        let ban = legal.needs_ban(take).then(|| legal.bans[dice.below(legal.bans.len())]);
        picks.push(Pick { take, ban });
    }
    picks
}

fn finish(players: usize, settings: &str, seed: u64) -> Draft {
    let (start, factions) = (draft(players, settings), Factions::default());
    let picks = play(&start.rules, seed).into_iter().enumerate();
    let lines = picks.map(|(turn, pick)| {
        format!("\n- {}", pick.to_yaml(start.rules.player_at(turn), &factions))
    });
    draft(players, &format!("{settings}\npicks:{}", join(lines, "")))
}

fn sorted_numbers(slices: &[Slice]) -> Vec<u16> {
    let mut numbers: Vec<u16> = slices::tiles(slices).map(|tile| tile.number).collect();
    numbers.sort_unstable();
    numbers
}

fn random_slices(players: usize, seed: u64) -> Vec<Slice> {
    let mut tiles: Vec<&Tile> = Tile::all().iter().filter(|tile| tile.tier.is_some()).collect();
    // Half the maps are nearly all red, which the rules cannot repair.
    tiles.retain(|tile| seed.is_multiple_of(2) || tile.back == Back::Red || tile.number < 36);
    Dice::new(seed, Purpose::Tiles).shuffle(&mut tiles);
    let parts = &Board::standard(players).unwrap().parts;
    tiles.chunks(5).take(players).map(|tiles| Slice::new(parts, tiles).unwrap()).collect()
}

fn map_of(board: &Board, slices: &[Slice]) -> Galaxy {
    Galaxy::seated(board, &MapCell::System(Tile::mecatol_rex(&[])), slices, &[])
}

fn link_to(draft: &Draft, picks: &[Pick]) -> String {
    let index = |id| draft.rules.factions().position(|other| other == id).unwrap();
    let words = picks.iter().map(|pick| {
        let take = pick.take.map(|take| match take {
            Take::Faction(id) => format!("f{}", index(id)),
            Take::Slice(n) => format!("s{}", n + 1),
            Take::Position(n) => format!("p{}", n + 1),
            Take::Seat(n) => format!("t{}", n + 1),
        });
        take.unwrap_or_default() + &pick.ban.map(|id| format!("b{}", index(id))).unwrap_or_default()
    });
    let body = format!("{}.{}", link::draw_id(draft, &Factions::default()), join(words, "-"));
    format!("#picks={body}.{}", link::checksum(&body))
}

const SETS: &str = "base, pok|base, pok, te";

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn a_drawn_competitive_map_is_legal_after_any_play(players in 3..=8_usize, sets in SETS, seed: u64) {
        let draft = finish(players, &format!("seed: {seed}\nsets: [{sets}]"), seed);
        let (drawn, table) = (&draft.layout.slices, draft.seating.as_ref().unwrap());
        let numbers = sorted_numbers(drawn);
        prop_assert!(numbers.windows(2).all(|pair| pair[0] != pair[1]));
        prop_assert_eq!(slices::tiles(drawn).filter(|tile| tile.back == Back::Red).count(), 2 * players);
        prop_assert_eq!(sorted_numbers(&table.slices), numbers);
        prop_assert!(judge(&table.galaxy.portable_string(), players).is_legal());
        prop_assert!(draft.faults.is_empty());
        prop_assert_eq!(Galaxy::parse(&table.galaxy.to_string(), &mut Vec::new()).unwrap(), table.galaxy.clone());
    }

    #[test]
    fn milty_slices_meet_their_settings(players in 3..=8_usize, sets in SETS, ban_round: bool, seed: u64) {
        let settings = format!("seed: {seed}\nsets: [{sets}]\nformat: milty\nmilty: {{ban_round: {ban_round}}}");
        let draft = finish(players, &settings, seed);
        prop_assert_eq!(draft.layout.slices.len(), players + 1);
        prop_assert!(sorted_numbers(&draft.layout.slices).windows(2).all(|pair| pair[0] != pair[1]));
        for slice in &draft.layout.slices {
            let tiers = [Tier::High, Tier::Mid, Tier::Low, Tier::Red];
            prop_assert_eq!(tiers.map(|tier| slice.iter().filter(|t| t.tier == Some(tier)).count()), [1, 1, 1, 2]);
            let (resources, influence) = slices::optimal(slice);
            prop_assert!(resources >= 2.5 && influence >= 4.0 && (9.0..=13.0).contains(&(resources + influence)));
            prop_assert!(slices::count(slice, Hazard::Alpha) <= 1 && slices::count(slice, Hazard::Beta) <= 1);
            prop_assert!(slice.iter().flat_map(|tile| &tile.planets).filter(|p| p.is_legendary).count() <= 1);
        }
        let table = draft.seating.unwrap();
        prop_assert_eq!(table.galaxy.systems().count(), 5 * players + 1);
        let is_within_a_slice = |c: &repair::Clash| c.hazard == Hazard::Anomaly && c.slots[0] / 5 == c.slots[1] / 5;
        prop_assert!(!table.clashes.iter().any(is_within_a_slice));
        prop_assert!(table.occupants.iter().all(|seat| draft.picks.iter().all(|pick| pick.ban != Some(seat.faction))));
    }

    #[test]
    fn a_link_reads_back_whole_or_not_at_all(seed: u64, length in 1..=12_usize, cut in 1..30_usize) {
        let (draft, factions) = (draft(4, &format!("seed: {seed}")), Factions::default());
        let picks = &play(&draft.rules, seed)[..length];
        let link = link_to(&draft, picks);
        prop_assert_eq!(link::new_picks(&format!("<x/{link}>."), &draft, &factions).unwrap().picks, picks);
        prop_assert!(link::new_picks(&link[..link.len().saturating_sub(cut)], &draft, &factions).is_err());
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_pasted_map_is_legal_or_says_that_it_is_not(players in 3..=8_usize, seed: u64) {
        let (pasted, board) = (random_slices(players, seed), Board::standard(players).unwrap());
        let map = map_of(board, &pasted);
        let draft = finish(players, &format!("seed: 1\nsets: [base, pok, te]\nmap: {map}"), seed);
        prop_assert_eq!(draft.layout.origin, Origin::Pasted);
        for (before, after) in pasted.iter().zip(&draft.layout.slices) {
            prop_assert_eq!(before[3], after[3]);
        }
        let table = draft.seating.unwrap();
        let verdict = judge(&table.galaxy.portable_string(), players);
        let reported = |words: &str| words::sentences(&draft.faults).iter().filter(|p| p.contains(words)).count();
        prop_assert_eq!(reported("the spread"), usize::from(verdict.is_spread_too_wide));
        prop_assert_eq!(reported("more than one"), verdict.doubled_wormholes);
        prop_assert_eq!(reported("are adjacent"), verdict.clashes.len());
        // Only a logged exchange with the box may change which tiles are in play.
        let mut expected = sorted_numbers(&pasted);
        for exchange in draft.layout.exchanges.iter().chain(&table.repairs).filter(|e| e.second.is_none()) {
            expected.retain(|&number| number != exchange.first.gave.number);
            expected.push(exchange.received.number);
        }
        expected.sort_unstable();
        prop_assert_eq!(sorted_numbers(&table.slices), expected);
    }
}

/// The property above means little unless its maps end both ways.
#[test]
fn random_pasted_maps_end_both_legal_and_illegal() {
    let is_legal = |&seed: &u64| {
        let map = map_of(Board::standard(6).unwrap(), &random_slices(6, seed));
        let draft = finish(6, &format!("seed: 1\nsets: [base, pok, te]\nmap: {map}"), seed);
        judge(&draft.seating.unwrap().galaxy.portable_string(), 6).is_legal()
    };
    let legal = (0..40).filter(is_legal).count();
    assert!((10..=38).contains(&legal), "{legal} of 40");
}

/// Published drafts depend on these. A change here breaks the promise that a seed keeps its draft.
#[test]
fn seeds_are_pinned() {
    let factions = Factions::default();
    let mut lines = Vec::new();
    for (format, sets) in [
        ("competitive", "base, pok"),
        ("competitive", "base, pok, te, ds"),
        ("milty", "base, pok, te"),
    ] {
        for players in 3..=8 {
            let draft = draft(players, &format!("seed: 42\nformat: {format}\nsets: [{sets}]"));
            let tiles = draft.layout.slices.iter().map(|slice| join(slice.numbers(), ","));
            let first = factions.name(draft.rules.groups[0][0]);
            let (order, id) = (draft.rules.order.concat(), link::draw_id(&draft, &factions));
            lines.push(format!("{format} [{sets}] {id} {order} {first}: {}", join(tiles, " ")));
        }
    }
    insta::assert_snapshot!(lines.join("\n"));
}

/// As above, for every other format and board.
#[test]
fn seeds_of_the_variants_are_pinned() {
    let (factions, mut lines) = (Factions::default(), Vec::new());
    for (settings, counts) in [
        ("board: rulebook; sets: [base]", &[3, 4, 5][..]),
        ("board: rulebook; supernova_in_front: false", &[3, 4, 5]),
        ("board: rulebook; format: milty", &[3, 4, 5]),
        ("board: rulebook; format: milty-eq", &[4, 5]),
        (
            "format: milty; milty: {min_alpha: 2, min_beta: 2, min_legendary: 1}; supernova_in_front: false",
            &[3, 6, 8],
        ),
        ("format: milty-eq", &[4, 5, 6, 7, 8]),
        ("format: milty-eq; minor_factions: true", &[4, 5, 6, 7, 8]),
        ("minor_factions: true", &[3, 6, 8]),
        ("format: nucleus", &[6, 8]),
        ("format: nucleus; tile_sets: [base, pok, te, ds]", &[6, 8]),
        ("tile_sets: [base, pok, ds]", &[6]),
    ] {
        lines.push(settings.to_owned());
        for &players in counts {
            let draft = draft(players, &format!("seed: 42\n{}", settings.replace("; ", "\n")));
            let tiles =
                join(draft.layout.slices.iter().map(|slice| join(slice.numbers(), ",")), " ");
            let fixed = join(draft.layout.fixed.iter().map(|tile| tile.number), ",");
            lines.push(format!("  {} {tiles} / {fixed}", link::draw_id(&draft, &factions)));
        }
    }
    insta::assert_snapshot!(lines.join("\n"));
}
