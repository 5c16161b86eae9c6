//! The Keleres rule, against a search through every way that a draft can go on.

use std::collections::HashSet;

use super::*;
use crate::catalog::factions::FactionId;

const FOUR: [&str; 4] = ["Keleres", "Mentak", "Xxcha", "Argent"];
const OTHERS: [&str; 12] = [
    "Sol", "Yin", "Saar", "Winnu", "Naalu", "Nekro", "Hacan", "Muaat", "Nomad", "Titans", "Cabal",
    "Mahact",
];

/// So few factions that the rule matters.
fn tight_draft(players: usize, seed: u64) -> Draft {
    let mut dice = Dice::new(seed, Purpose::Factions);
    let (has_ban_round, is_milty) = (seed.is_multiple_of(3), seed % 3 != 2);
    let count =
        players * (1 + usize::from(has_ban_round)) + usize::from(!has_ban_round) + dice.below(2);
    let mut names: Vec<&str> = FOUR.into_iter().chain(OTHERS).take(count).collect();
    dice.shuffle(&mut names);
    let groups = (0..players)
        .map(|group| format!("[{}]", join(names.iter().skip(group).step_by(players), ", ")));
    let format = if is_milty {
        format!("format: milty\nmilty: {{ban_round: {has_ban_round}}}")
    } else {
        String::new()
    };
    let slices = random_slices(players, 0).into_iter().map(|slice| join(slice.numbers(), ","));
    draft(
        players,
        &format!(
            "seed: 1\n{format}\ngroups: [{}]\nslices: {}",
            join(groups, ", "),
            join(slices, "|")
        ),
    )
}

fn has_all_four(picks: &[Pick], four: &[FactionId]) -> bool {
    four.iter().all(|&id| picks.iter().any(|pick| pick.take == Some(Take::Faction(id))))
}

/// Slices and positions are all alike to this rule, so one of each stands for the rest.
fn moves(rules: &Rules, picks: &[Pick]) -> Vec<Pick> {
    let Some(legal) = rules.legal_in_format(picks) else { return Vec::new() };
    let mut takes: Vec<Option<Take>> = legal.takes.iter().copied().map(Some).collect();
    takes.dedup_by(|a, b| {
        !matches!(a, Some(Take::Faction(_))) && a.map(Take::kind) == b.map(Take::kind)
    });
    takes.extend(legal.takes.is_empty().then_some(None));
    let with_bans = |take| match legal.needs_ban(take) {
        true => legal.bans.iter().map(|&id| Pick { take, ban: Some(id) }).collect(),
        false => vec![Pick { take, ban: None }],
    };
    takes.into_iter().flat_map(with_bans).collect()
}

/// `seen` holds the positions that cannot, each as who has what kind and which factions are gone.
fn can_end_well(
    rules: &Rules,
    picks: &mut Vec<Pick>,
    four: &[FactionId],
    seen: &mut HashSet<Vec<String>>,
) -> bool {
    let facts = picks.iter().zip(&rules.turns).flat_map(|(pick, player)| {
        let faction = pick.take.filter(|take| matches!(take, Take::Faction(_)));
        [
            format!("{player} {}", faction.is_some()),
            format!("{faction:?}"),
            format!("{:?}", pick.ban),
        ]
    });
    let mut position: Vec<String> = facts.collect();
    position.sort();
    if has_all_four(picks, four) || !seen.insert(position) {
        return false;
    }
    picks.len() == rules.turns.len()
        || moves(rules, picks).into_iter().any(|pick| {
            picks.push(pick);
            let ends_well = can_end_well(rules, picks, four, seen);
            picks.pop();
            ends_well
        })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_legal_sequence_finishes_with_a_home_for_the_keleres(players in 4..=7_usize, seed: u64) {
        let draft = tight_draft(players, seed);
        let picks = play(&draft.rules, seed);
        let four = FOUR.map(|name| Factions::default().find(name).unwrap());
        prop_assert_eq!(&draft.rules.not_all, &four);
        // The other factions can all fall into groups without one of the four.
        let is_possible = draft.rules.can_spare_one(&[]);
        prop_assert_eq!(picks.len(), if is_possible { draft.rules.turns.len() } else { 0 });
        prop_assert!(!has_all_four(&picks, &four));
    }
}

#[test]
fn a_move_is_refused_exactly_when_it_could_only_end_with_all_four() {
    let (four, mut refused) = (FOUR.map(|name| Factions::default().find(name).unwrap()), 0);
    for seed in 0..30 {
        let rules = tight_draft(4, seed).rules;
        let played = play(&rules, seed);
        assert_eq!(played.len(), rules.turns.len());
        for turn in 0..played.len() {
            let legal = rules.legal(&played[..turn]).unwrap();
            for pick in moves(&rules, &played[..turn]) {
                let mut picks = [&played[..turn], &[pick]].concat();
                let ends_well = can_end_well(&rules, &mut picks, &four, &mut HashSet::new());
                assert_eq!(legal.allows(pick), ends_well, "seed {seed}, turn {turn}: {pick:?}");
                refused += usize::from(!ends_well);
            }
        }
    }
    assert!(refused > 20, "{refused}");
}
