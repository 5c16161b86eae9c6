//! The Council Keleres takes the home system of an unplayed Mentak, Xxcha or Argent.

use super::pick::{Pick, is_taken};
use super::rules::Rules;
use crate::catalog::Set;
use crate::catalog::factions::{FactionId, Factions};
use crate::content::draft_file::DraftFile;
use crate::diagnostic::{Diagnostic, Report, Warning};
use crate::text::{either, quote};

pub const ALL_FOUR: &str =
    "the Keleres, Mentak, Xxcha and Argent all in play, which leaves the Keleres no home";
pub const WHEN_STUCK: &str =
    "undo the pick that led here, or offer one more faction in the draft's file";

#[derive(Clone, Copy, Debug)]
pub struct Keleres {
    pub faction: FactionId,
    /// Those whose home it can take.
    pub hosts: [FactionId; 3],
    /// The one that the file names.
    pub choice: Option<FactionId>,
}

impl Keleres {
    pub fn new(factions: &Factions, choice: Option<FactionId>) -> Self {
        let (faction, hosts) = factions.keleres_and_hosts();
        Self { faction, hosts, choice }
    }

    pub fn all_four(self) -> Vec<FactionId> {
        [self.faction].into_iter().chain(self.hosts).collect()
    }

    /// The homes still open to it, or only the one that it has chosen.
    pub fn homes(self, picks: &[Pick]) -> Vec<FactionId> {
        let open: Vec<FactionId> =
            self.hosts.into_iter().filter(|&id| !is_taken(picks, id)).collect();
        self.choice.filter(|choice| open.contains(choice)).map_or(open, |choice| vec![choice])
    }

    pub fn report(
        self,
        file: &DraftFile,
        rules: &Rules,
        picks: &[Pick],
        factions: &Factions,
        report: &mut Report,
    ) {
        if let Some(turns) = (0..=picks.len()).find(|&turns| !rules.can_spare_one(&picks[..turns]))
        {
            let (span, hint) = match turns.checked_sub(1) {
                Some(turn) => (
                    &file.picks[turn].span,
                    "undo back to this pick, or agree on a home at the table",
                ),
                None => (
                    file.groups.as_ref().map_or(&file.pool.span, |groups| &groups.span),
                    "offer one more faction, or another in place of one of the four",
                ),
            };
            report.add(
                Diagnostic::warning(
                    Warning::KeleresHome,
                    format!("this draft ends with {ALL_FOUR}"),
                )
                .at(span)
                .hint(hint),
            );
        }
        if let Some(choice) =
            file.keleres_home.as_ref().filter(|choice| self.homes(picks) != [choice.value])
        {
            let name = quote(factions.name(choice.value));
            let open = either(self.homes(picks).iter().map(|&id| &factions.all[id].short));
            let hint =
                if open.is_empty() { "remove this line".into() } else { format!("choose {open}") };
            let problem = Diagnostic::warning(
                Warning::KeleresHome,
                format!("the Keleres cannot take the home of {name}"),
            );
            report.add(problem.at(&choice.span).hint(hint));
        }
        let (pool, sets) = (&file.pool, &file.pool.faction_sets);
        let is_settled = rules
            .factions()
            .chain(pool.excluded_factions.iter().chain(&pool.included_factions).map(|id| id.value))
            .any(|id| id == self.faction);
        if sets.contains(&Set::Te) && !sets.contains(&Set::Pok) && !is_settled && picks.is_empty() {
            let problem = Diagnostic::notice(
                "Thunder's Edge also holds the Council Keleres, which this draft leaves out",
            );
            report.add(problem.at(&pool.span).hint(
                "to offer it, draw with `include_factions: [Keleres]` (`--include-factions Keleres`)",
            ));
        }
    }
}
