//! Drafts: from a file to the draw, the picks so far and the finished table.

mod balance;
pub mod competitive;
pub mod layout;
mod lineup;
pub mod link;
mod milty;
pub mod pasting;
pub mod referee;
mod repair;
pub mod rng;
pub mod seating;
pub mod slices;
#[cfg(test)]
mod tests;
pub mod turns;

use jiff::civil::Date;

use self::layout::Layout;
use self::referee::Referee;
use self::seating::Seating;
use self::slices::Effort;
use self::turns::{Pick, Rules};
use crate::catalog::Set;
use crate::catalog::factions::Factions;
use crate::content::draft_file::DraftFile;
use crate::diagnostic::{Diagnostic, Report, Span};
use crate::id::id_type;
use crate::model::format::Format;
use crate::slug;

id_type!(DraftId => Draft);

#[derive(Clone, Debug)]
pub struct Draft {
    pub name: String,
    pub slug: String,
    /// Its list of players.
    pub span: Span,
    pub title: String,
    pub date: Option<Date>,
    pub notes: Option<String>,
    pub seed: Option<u64>,
    pub layout: Layout,
    pub rules: Rules,
    pub picks: Vec<Pick>,
    pub has_repairs: bool,
    /// Present once the last pick is made.
    pub seating: Option<Seating>,
    /// How the map breaks the rules of its format. Such a map is never called legal.
    pub problems: Vec<String>,
    pub hyperlane_shortage: Option<String>,
}

impl Draft {
    pub fn new(file: &DraftFile, factions: &Factions, report: &mut Report) -> Option<Self> {
        let errors = report.errors();
        let board = lineup::board(file, report)?;
        let order = lineup::order(file, report)?;
        let groups = lineup::groups(file, factions, report);
        let layout = layout::lay_out(file, board, report);
        let (groups, layout) = groups.zip(layout).filter(|_| report.errors() == errors)?;
        let rules =
            Rules::new(file.format, order, groups, layout.slices.len(), file.milty.ban_round);
        let picks = report.take(replay(file, &rules, factions))?;

        let has_repairs = file.format == Format::Competitive || file.milty.repairs;
        let pool = layout::tile_pool(file);
        let table = Seating::seat(
            &layout,
            &rules.hands(&picks),
            has_repairs.then_some(Effort::Fallbacks(&pool)),
        );
        let problems = problems(file.format, &layout, table.as_ref().filter(|_| has_repairs));
        let map_span = file
            .slices
            .as_ref()
            .map(|slices| &slices.span)
            .or(file.map.as_ref().map(|map| &map.span));
        for problem in &problems {
            report.add(
                Diagnostic::warning(format!("this map breaks the draft's rules: {problem}"))
                    .at(map_span.unwrap_or(&file.players.span))
                    .hint("agree on a change by hand, or remove `map` and `slices` to have a fair map drawn"),
            );
        }
        Some(Self {
            name: file.name.clone(),
            slug: slug::of_file(&file.name),
            span: file.players.span.clone(),
            title: file.title.clone().unwrap_or_else(|| crate::text::title_from_name(&file.name)),
            date: file.date,
            notes: file.notes.clone(),
            seed: file.seed,
            hyperlane_shortage: seating::hyperlane_shortage(
                &layout.board,
                file.pool.tile_sets.contains(&Set::Pok),
            ),
            layout,
            rules,
            picks,
            has_repairs,
            seating: table,
            problems,
        })
    }

    pub fn next_player(&self) -> Option<&str> {
        (self.picks.len() < self.rules.turns.len()).then(|| self.rules.player_at(self.picks.len()))
    }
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

fn problems(format: Format, layout: &Layout, repaired: Option<&Seating>) -> Vec<String> {
    let mut problems = match (format, repaired) {
        (Format::Milty, _) => Vec::new(),
        (_, None) => seating::describe_imbalance(&layout.slices, |index| index + 1),
        (_, Some(table)) => {
            seating::describe_imbalance(&table.slices, |seat| table.occupants[seat].slice + 1)
        }
    };
    problems.extend(repaired.iter().flat_map(|table| table.describe_clashes()));
    problems
}
