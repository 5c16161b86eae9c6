//! Picks in a file of their own, beside their draft. GitHub's new-file page can add a file, but
//! cannot change one. Each holds every pick from the first turn, so they may arrive in any order.

use std::sync::Arc;

use super::draft_file::{DraftFile, WrittenPick, read_keleres_home, read_pick};
use super::yaml;
use crate::catalog::factions::FactionId;
use crate::diagnostic::{Diagnostic, Report, Source, Spanned, Warning};
use crate::model::config::Config;
use crate::model::record::GameRecord;
use crate::model::values;
use crate::text::{quote, suggest};

pub struct PicksFile {
    pub draft: Spanned<String>,
    /// The id of the draw that the picks were made from.
    draw: Option<Spanned<String>>,
    pub picks: Vec<Spanned<WrittenPick>>,
    keleres_home: Option<Spanned<FactionId>>,
}

impl PicksFile {
    /// A draft's own file has no such key.
    pub fn is_one(source: &Arc<Source>) -> bool {
        let has_word = source.text.to_ascii_lowercase().contains("draft");
        let root = has_word.then(|| yaml::parse(source, &mut Report::default())).flatten();
        root.is_some_and(|root| {
            let has = |name| {
                root.entries(&mut Report::default())
                    .iter()
                    .any(|(key, _)| key.eq_ignore_ascii_case(name))
            };
            has("draft") && !has("players")
        })
    }

    pub fn read(source: &Arc<Source>, config: &Config, report: &mut Report) -> Option<Self> {
        let (errors, root) = (report.errors(), yaml::parse(source, report)?);
        let fields = root.fields(&["draft", "draw", "picks", "keleres_home"], report);
        let mut name = |key| {
            fields
                .get(key)
                .and_then(|node| Some(node.span.holding(node.read(report, values::name)?)))
        };
        let (draft, draw) = (name("draft"), name("draw"));
        let picks = fields.get("picks").map_or(&[][..], |node| node.items(report));
        let picks = picks.iter().map(|node| read_pick(node, config, report)).collect();
        let keleres_home = read_keleres_home(&fields, config, report);
        if draft.is_none() && report.errors() == errors {
            let problem = Diagnostic::error("these picks name no draft").at(&source.line_span(1));
            report.add(problem.hint("write its file's name, like `draft: winter`"));
        }
        (report.errors() == errors).then_some(Self { draft: draft?, draw, picks, keleres_home })
    }

    pub fn is_for(&self, name: &str) -> bool {
        self.draft.trim_end_matches(".yaml").eq_ignore_ascii_case(name)
    }

    pub fn add_to(self, draft: &mut DraftFile, report: &mut Report) {
        let mut pairs = draft.picks.iter().zip(&self.picks).zip(1..);
        if let Some(((earlier, own), turn)) = pairs.find(|((a, b), _)| !a.is_same_move(b)) {
            let (first, second) = (&earlier.span.source.path, &own.span.source.path);
            let message = format!("{first} and {second} have different picks for turn {turn}");
            let problem = Diagnostic::error(message).at(&own.span).also_at(&earlier.span);
            return report
                .add(problem.hint("delete the file of picks that is wrong, or correct the turn"));
        }
        match (&draft.keleres_home, self.keleres_home) {
            (Some(earlier), Some(own)) if earlier.value != own.value => {
                let message = format!(
                    "{} gives the Keleres another home, so this one is not used",
                    earlier.span.source.path
                );
                let problem = Diagnostic::warning(Warning::KeleresHome, message).at(&own.span);
                report.add(problem.also_at(&earlier.span).hint("remove the line that is wrong"));
            }
            (Some(_), _) => {}
            (None, own) => draft.keleres_home = own,
        }
        draft.paths.push(self.draft.span.source.path.clone());
        draft.draws.extend(self.draw);
        draft.picks.extend(self.picks.into_iter().skip(draft.picks.len()));
    }
}

/// A draft without a file is one that has errors of its own.
pub fn add_all(
    files: Vec<PicksFile>,
    drafts: &mut [(String, Option<DraftFile>)],
    report: &mut Report,
) {
    for file in files {
        match drafts.iter_mut().find(|(name, _)| file.is_for(name)) {
            Some((_, Some(draft))) => file.add_to(draft, report),
            Some((_, None)) => {}
            None => {
                let names: Vec<&str> =
                    drafts.iter().map(|(name, _)| name.as_str()).take(200).collect();
                let message = format!(
                    "there is no draft called {}, so these picks are not used",
                    quote(&file.draft)
                );
                let hint = if names.is_empty() {
                    "add the draft's file".into()
                } else {
                    suggest(&file.draft, &names)
                };
                let hint = format!("{hint}\nif the draft is gone for good, delete this file");
                report.add(
                    Diagnostic::warning(Warning::PicksWithoutDraft, message)
                        .at(&file.draft.span)
                        .hint(hint),
                );
            }
        }
    }
}

/// A game's `picks:` line lets one file hold both a result and the end of its draft.
pub fn add_links<'a>(
    games: impl Iterator<Item = &'a GameRecord>,
    drafts: &mut [(String, Option<DraftFile>)],
    report: &mut Report,
) {
    for facts in games.map(|game| &game.facts) {
        let Some(link) = &facts.picks else { continue };
        let Some(named) = facts.draft.first() else {
            let message = "this game names no draft, so its picks are not used";
            let problem = Diagnostic::warning(Warning::UnusedPicks, message).at(&link.span);
            report.add(problem.hint("add a line like `draft: winter`"));
            continue;
        };
        let draft = drafts.iter_mut().find(|(name, _)| name == named.trim_end_matches(".yaml"));
        if let Some((_, Some(draft))) = draft {
            draft.links.push(link.clone());
        }
    }
}
