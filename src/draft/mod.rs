//! Drafts: from a file to the draw, the picks so far and the finished table.

pub mod drawing;
pub mod formats;
pub mod picking;
pub mod repairing;
pub mod seating;
pub mod slices;
#[cfg(test)]
mod tests;
pub mod words;

use jiff::civil::Date;

use self::drawing::layout::Layout;
use self::drawing::variant::Variant;
use self::drawing::{guarantees, ignored_settings, layout, lineup, minors};
use self::formats::FormatRules;
use self::picking::keleres::Keleres;
use self::picking::pick::Pick;
use self::picking::referee::Referee;
use self::picking::rules::Rules;
use self::picking::{link, pick};
use self::repairing::faults;
use self::repairing::faults::{Fault, LoneWormhole, Shortage};
use self::repairing::mode::RepairMode;
use self::seating::Seating;
use self::slices::Slice;
use crate::catalog::factions::{FactionId, Factions};
use crate::content::draft_file::{DraftFile, EventTable, Guarantee, Reasons};
use crate::diagnostic::{Diagnostic, Report, Span, Warning};
use crate::id::id_type;
use crate::model::format::Format;
use crate::model::time::TimeOfDay;
use crate::slug;
use crate::text::quote;

id_type!(DraftId => Draft);

#[derive(Clone, Debug)]
pub struct Draft {
    pub name: String,
    pub slug: String,
    /// Its list of players.
    pub span: Span,
    /// Its own, and then those that hold picks for it.
    pub files: Vec<String>,
    pub title: String,
    pub date: Option<Date>,
    pub time: Option<TimeOfDay>,
    pub table: Option<EventTable>,
    pub notes: Option<String>,
    pub format: Format,
    pub seed: Option<u64>,
    pub excluded_factions: Vec<FactionId>,
    pub reasons: Reasons,
    /// Those of its file that its tiles keep, and those that they break.
    pub guarantees: Vec<Guarantee>,
    pub broken_guarantees: Vec<Guarantee>,
    pub layout: Layout,
    pub rules: Rules,
    pub picks: Vec<Pick>,
    pub keleres: Keleres,
    pub repair_mode: RepairMode,
    /// Present once the last pick is made.
    pub seating: Option<Seating>,
    /// How the map breaks the rules of its format. Such a map is never called legal.
    pub faults: Vec<Fault>,
    pub hyperlane_shortage: Option<Shortage>,
}

impl Draft {
    pub fn new(file: &DraftFile, factions: &Factions, report: &mut Report) -> Option<Self> {
        let format = formats::rules_of(file.format);
        let errors = report.errors();
        if let Some(span) = file.milty.span.as_ref().filter(|_| !format.has_milty_settings) {
            let problem = Diagnostic::error("these settings are for the Milty formats").at(span);
            return report.take(Err(problem.hint(
                "add `format: milty` (`--format milty`), milty-eq or nucleus, or remove them",
            )));
        }
        let name = |name: &String| format!("the player {}", quote(name));
        lineup::report_repeats(file.players.iter(), name, report);
        let variant = report.take(Variant::of(file, format))?;
        let (format, order) = (variant.format, lineup::order(file, report)?);
        let layout = layout::lay_out(file, &variant, factions, report);
        let displaced =
            layout.as_ref().map(|layout| layout.displaced(factions)).unwrap_or_default();
        let groups = lineup::groups(file, format.factions, &displaced, factions, report);
        let (groups, layout) = groups.zip(layout).filter(|_| report.errors() == errors)?;
        let rules = Rules::new(format, order, groups, layout.slices.len(), file.milty.ban_round);
        let draw = link::id_of(&rules, &layout, factions);
        for stale in file.draws.iter().filter(|stated| stated.value != draw) {
            let problem =
                Diagnostic::error("these picks were made from another draw of their draft");
            let hint = "put the draft's players, seed and settings back, or delete this file";
            report.add(problem.at(&stale.span).also_at(&file.players.span).hint(hint));
        }
        if report.errors() > errors {
            return None;
        }
        // Picks that were recorded stand, even if they leave the Keleres no home.
        let mut picks = report.take(replay(file, &rules, factions))?;
        let mut keleres = Keleres::new(factions, file.keleres_home.as_ref().map(|id| id.value));
        let rules = rules.with_not_all(keleres.all_four());
        for line in &file.links {
            let link = format!("picks={}", line.value);
            let more = link::picks_after(&picks, &link, &rules, &draw, factions);
            let more = report.take_at(&line.span, more.map_err(unused)).unwrap_or_default();
            picks.extend(more.picks);
            keleres.choice = keleres.choice.or(more.keleres_home);
        }
        keleres.report(file, &rules, &picks, factions, report);

        let repair_mode = match (format.is_balanced, file.milty.repairs) {
            (true, _) => RepairMode::Balanced,
            (false, true) => RepairMode::Clashes,
            (false, false) => RepairMode::Off,
        };
        let seating = Seating::seat(&layout, &rules.hands(&picks), repair_mode);
        let mut faults =
            faults_of(format, &layout, seating.as_ref().filter(|_| repair_mode != RepairMode::Off));
        if seating.is_none() {
            faults.extend(faults::fixed_clashes(&layout.board, &layout.fixed));
        }
        let excluded: Vec<FactionId> =
            file.pool.excluded_factions.iter().map(|id| id.value).collect();
        let (guarantees, broken_guarantees) =
            guarantees::kept_and_broken(file, format, &layout.board, &layout.slices, &layout.fixed);
        let draft = Self {
            name: file.name.clone(),
            slug: slug::of_file(&file.name),
            span: file.players.span.clone(),
            files: file.paths.clone(),
            title: file.title.clone().unwrap_or_else(|| crate::text::title_from_name(&file.name)),
            date: file.date,
            time: file.time,
            table: file.table.clone(),
            notes: file.notes.clone(),
            format: file.format,
            seed: file.seed,
            reasons: file.reasons.that_hold(&excluded, &rules.order),
            excluded_factions: excluded,
            guarantees,
            broken_guarantees,
            hyperlane_shortage: Shortage::on(&layout.board, &file.pool.tile_sets, picks.is_empty()),
            layout,
            rules,
            picks,
            keleres,
            repair_mode,
            seating,
            faults,
        };
        draft.report_map(file, report);
        ignored_settings::report(file, &draft, factions, report);
        Some(draft)
    }

    fn report_map(&self, file: &DraftFile, report: &mut Report) {
        let slices = file.slices.as_ref().map(|slices| &slices.span);
        let span = slices.or(file.map.as_ref().map(|map| &map.span)).unwrap_or(&file.players.span);
        for fault in &self.faults {
            let hint = file.hint(
                "agree on a change at the table",
                "remove `map` and `slices` to have a fair map drawn",
            );
            let problem = Diagnostic::warning(
                Warning::UnfairMap,
                format!("this map breaks the draft's rules: {fault}"),
            );
            report.add(problem.at(span).hint(hint));
        }
        let fronts = guarantees::laid_on(&self.layout.board, &[]);
        let is_barred = |slice: &Slice| !fronts.takes_in_every_seat(slice);
        let barred = self.layout.slices.iter().position(is_barred);
        if let Some((index, setting)) = barred.zip(file.clear_fronts.as_ref()) {
            let message = format!("slice {} has a supernova in front of its home", index + 1);
            let hint = "`supernova_in_front` holds for drawn slices: move this tile, or leave out the setting";
            report.add(
                Diagnostic::warning(Warning::SupernovaInFront, message)
                    .at(span)
                    .also_at(setting)
                    .hint(hint),
            );
        }
        if let Some(seatings) = self.seatings_to_come().filter(|_| self.seatings_published() == 0) {
            let message = format!(
                "this draft can end in {seatings} seatings, over the limit of {}, so its page shows \
                 the repairs only once the last pick is recorded",
                crate::limits::SEATINGS
            );
            let hint = file.hint("record the last link", "offer fewer slices");
            report.add(Diagnostic::notice(message).at(span).hint(hint));
        }
    }

    /// Those of a finished map that are only marked, because the draft has repairs off.
    pub fn unrepaired(&self) -> Vec<Fault> {
        let seating = self.seating.as_ref().filter(|_| self.repair_mode == RepairMode::Off);
        seating.map(|seating| seating.clash_faults(&self.layout)).unwrap_or_default()
    }

    /// Whose homes the fixed tiles are, in their order.
    pub fn minor_factions(&self, factions: &Factions) -> Vec<FactionId> {
        let homes = self
            .layout
            .fixed_around_centre()
            .iter()
            .filter(|_| self.layout.board.has_minor_factions);
        homes.filter_map(|tile| minors::owner(tile, factions)).collect()
    }

    pub fn has_keleres(&self) -> bool {
        pick::is_taken(&self.picks, self.keleres.faction)
    }

    /// Whose home systems `faction` may have: its own, or those open to the Keleres.
    pub fn homes_of(&self, faction: FactionId) -> Vec<FactionId> {
        if faction == self.keleres.faction {
            self.keleres.homes(&self.picks)
        } else {
            vec![faction]
        }
    }

    /// Among the slices that are taken, or until everyone has one, among all that are on offer.
    pub fn lone_wormholes(&self) -> Vec<LoneWormhole> {
        let hands = self.rules.hands(&self.picks);
        let taken: Option<Vec<Slice>> =
            hands.iter().map(|hand| Some(self.layout.slices[hand.slice?])).collect();
        let seated = self.seating.as_ref().map(|table| &table.slices);
        let slices = seated.or(taken.as_ref()).unwrap_or(&self.layout.slices);
        let tiles: Vec<_> =
            slices::tiles(slices).chain(self.layout.fixed.iter().copied()).collect();
        LoneWormhole::among(&tiles, self.layout.has_nexus)
    }

    pub fn next_player(&self) -> Option<&str> {
        (self.picks.len() < self.rules.turns.len()).then(|| self.rules.player_at(self.picks.len()))
    }
}

/// A game counts, whatever is wrong with its `picks:` line.
fn unused(problem: Diagnostic) -> Diagnostic {
    let message = format!("this game's picks are not used: {}", problem.message());
    Diagnostic::warning(Warning::UnusedPicks, message).hint(
        "if the draft is right as it is, remove this line; otherwise correct the draft's files",
    )
}

/// Stops at the first illegal pick, since every later turn depends on it.
fn replay(file: &DraftFile, rules: &Rules, factions: &Factions) -> Result<Vec<Pick>, Diagnostic> {
    let mut picks = Vec::new();
    for written in &file.picks {
        let referee = Referee { rules, factions, picks: &picks };
        let pick = Pick::from_written(written)
            .and_then(|pick| referee.check(pick, written.player.as_deref()).map(|()| pick));
        picks.push(pick.map_err(|problem| problem.at(&written.span))?);
    }
    Ok(picks)
}

fn faults_of(format: &FormatRules, layout: &Layout, repaired: Option<&Seating>) -> Vec<Fault> {
    let mut faults = match repaired {
        _ if !format.is_balanced => Vec::new(),
        None => faults::imbalance(&layout.slices, |index| index + 1),
        Some(seating) => {
            faults::imbalance(&seating.slices, |seat| seating.occupants[seat].slice + 1)
        }
    };
    faults.extend(repaired.iter().flat_map(|seating| seating.clash_faults(layout)));
    faults
}
