//! A format that is only data: smaller slices, fixed tiles, and other rounds and bans.

use proptest::prelude::*;

use super::judge::judge;
use super::{draft_under, finish_under};
use crate::catalog::board::Part;
use crate::catalog::tiles::{Back, Tile};
use crate::diagnostic::Diagnostic;
use crate::draft::formats::{Direction, FactionOffer, FormatRules};
use crate::draft::pick::{PickKind, Take};
use crate::draft::rng::Dice;
use crate::draft::slices::Slice;
use crate::draft::supply::{Drawn, Supply};
use crate::model::galaxy::MapCell;
use crate::testing::seeded;

static TRIAL: FormatRules = FormatRules {
    title: "trial",
    slice: &[Part::Left, Part::Front, Part::Right],
    takes: &[PickKind::Faction, PickKind::Slice, PickKind::Position],
    rounds: &[Direction::Reverse, Direction::Forward, Direction::Forward],
    bans_with: &[PickKind::Position],
    factions: FactionOffer::Groups,
    is_balanced: false,
    has_milty_settings: true,
    check: |_| Ok(()),
    draw,
};

fn draw(supply: &Supply, dice: &mut Dice) -> Result<Drawn, Diagnostic> {
    let mut tiles: Vec<&Tile> = supply.tiles.to_vec();
    tiles.retain(|tile| tile.back == Back::Red || tile.number < 66);
    dice.shuffle(&mut tiles);
    let (fixed, rest) = tiles.split_at(supply.board.fixed.len());
    let slices = rest.chunks(3).take(supply.board.seats.len());
    let slices = slices.map(|tiles| Slice::new(&supply.board.parts, tiles).unwrap()).collect();
    Ok(Drawn { slices, fixed: fixed.to_vec(), ..Drawn::default() })
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn fixed_tiles_stay_put_and_their_clashes_count(players in 3..=8_usize, seed: u64) {
        let settings = format!("seed: {seed}\nmilty: {{repairs: true}}");
        let draft = finish_under(Some(&TRIAL), players, &settings, seed);
        let (layout, galaxy) = (&draft.layout, &draft.seating.as_ref().unwrap().galaxy);
        prop_assert_eq!((galaxy.systems().count(), layout.fixed.len()), (5 * players + 1, 2 * players));
        for (&position, tile) in layout.board.fixed.iter().zip(&layout.fixed) {
            prop_assert_eq!(&galaxy.0[position], &MapCell::System(tile));
        }
        prop_assert_eq!(draft.faults.len(), judge(&galaxy.to_string(), players).clashes.len());

        prop_assert_eq!(draft.rules.turns[0], players - 1);
        let takes_position = |take| matches!(take, Some(Take::Position(_)));
        prop_assert!(draft.picks.iter().all(|pick| pick.ban.is_none() || takes_position(pick.take)));

        let pasted = draft_under(Some(&TRIAL), players, &format!("seed: 1\nmap: {galaxy}"));
        prop_assert_eq!(&pasted.layout.fixed, &layout.fixed);
    }
}
