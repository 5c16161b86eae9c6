//! `draft pick` and `draft undo`.

use super::folder::Folder;
use super::show;
use crate::catalog::factions::{FactionId, Factions};
use crate::cli::arguments::draft::NewPick;
use crate::content::draft_edit;
use crate::content::draft_file::WrittenPick;
use crate::diagnostic::{Diagnostic, Report};
use crate::draft::Draft;
use crate::draft::picking::link::{self, Linked};
use crate::draft::picking::pick::Pick;
use crate::draft::picking::referee::Referee;
use crate::model::values;
use crate::output::FolderLock;

impl Folder<'_> {
    /// The draft's own file gets every pick that it lacks, those from files of picks too.
    pub fn pick(&self, asked: &NewPick, report: &mut Report) -> Option<String> {
        let (file, factions) = (report.take(self.find(&asked.name))?, &self.config.factions);
        let _lock = report.take(FolderLock::acquire(file.path.parent()?))?;
        let opened = self.open(file, report)?;
        // Its warnings would only repeat those of the draft as saved.
        let mut before = Report::default();
        let Some(draft) = self.draft(&opened, &mut before) else {
            report.merge(before);
            return None;
        };
        let Linked { picks: new, keleres_home } = report.take(match &asked.link {
            Some(url) => link::new_picks(url, &draft, factions),
            None => self
                .legal_pick(asked, &draft)
                .map(|pick| Linked { picks: vec![pick], keleres_home: None }),
        })?;
        let home = report.take(new_home(&draft, keleres_home, factions))?;
        if new.is_empty() && home.is_none() {
            let status = show::status(&draft, factions);
            return Some(format!("Every pick in this link is already recorded.\n{status}"));
        }
        let picks = [&draft.picks[..], &new].concat();
        let from = |turn: usize| {
            (turn..picks.len()).map(|turn| (picks[turn], draft.rules.player_at(turn)))
        };
        let lines: Vec<String> =
            from(opened[0].picks).map(|(pick, player)| pick.to_yaml(player, factions)).collect();
        let mut edited = opened.clone();
        if !lines.is_empty() {
            let text = draft_edit::append(&opened[0].source, &lines);
            report.take(self.edit(&mut edited[0], text, picks.len()))?;
        }
        if let Some(home) = home {
            let text = draft_edit::add_entry(&edited[0].source, &format!("keleres_home: {home}"));
            let by_hand = |problem: Diagnostic| {
                problem
                    .hint(format!("add `keleres_home: {home}` by hand, and record the link again"))
            };
            report.take(self.edit(&mut edited[0], text, picks.len()).map_err(by_hand))?;
        }
        let saved = self.save(&opened, &edited, report)?;
        let recorded: String = from(draft.picks.len())
            .map(|(pick, player)| pick.describe(player, factions) + ".\n")
            .collect();
        Some(recorded + &show::status(&saved, factions))
    }

    fn legal_pick(&self, asked: &NewPick, draft: &Draft) -> Result<Pick, Diagnostic> {
        let factions = &self.config.factions;
        let faction =
            |name: &Option<String>| name.as_deref().map(|name| factions.resolve(name)).transpose();
        let (faction, ban) = (faction(&asked.faction)?, faction(&asked.ban)?);
        let pick = Pick::from_written(&WrittenPick {
            player: None,
            faction,
            slice: asked.slice,
            position: asked.position,
            seat: asked.seat,
            ban,
        })?;
        let player = asked.player.as_deref().map(values::name).transpose()?;
        let referee = Referee { rules: &draft.rules, factions, picks: &draft.picks };
        referee.check(pick, player.as_deref().map(|name| self.config.player_name(name)))?;
        Ok(pick)
    }

    /// From every file that has it. It may be the illegal one, so the draft need not be sound.
    pub fn undo(&self, name: &str, report: &mut Report) -> Option<String> {
        let (file, factions) = (report.take(self.find(name))?, &self.config.factions);
        let _lock = report.take(FolderLock::acquire(file.path.parent()?))?;
        let opened = self.open(file, report)?;
        let picks = self.file(&opened, report)?.picks;
        let nothing = || Diagnostic::error("this draft has no pick to undo").in_file(&file.label);
        let (last, earlier) = report.take(picks.split_last().ok_or_else(nothing))?;
        let mut edited = opened.clone();
        for one in edited.iter_mut().filter(|one| one.picks == picks.len()) {
            let text = draft_edit::remove_last(&one.source);
            report.take(self.edit(one, text, earlier.len()))?;
        }
        // Whoever takes the Keleres next chooses their own home.
        let mut home = "";
        if last.faction == Some(factions.keleres_and_hosts().0) {
            for one in &mut edited {
                let Some(text) = draft_edit::remove_entry(&one.source, "keleres_home") else {
                    continue;
                };
                let picks = one.picks;
                report.take(self.edit(one, Some(text), picks))?;
                home = ", and chose their home";
            }
        }
        let saved = self.save(&opened, &edited, report)?;
        let player = last.player.as_deref().or(saved.next_player()).unwrap_or("Somebody");
        let undone = Pick::from_written(last)
            .map_or("the last pick".into(), |pick| pick.describe(player, factions));
        Some(format!("Undone: {}{home}.\n{}", undone.trim_end(), show::status(&saved, factions)))
    }
}

/// The name of the Keleres' home in a link, unless the draft has it already.
fn new_home<'a>(
    draft: &Draft,
    linked: Option<FactionId>,
    factions: &'a Factions,
) -> Result<Option<&'a str>, Diagnostic> {
    let name = |id: FactionId| &*factions.all[id].short;
    match (draft.keleres.choice, linked) {
        (None, linked) => Ok(linked.map(name)),
        (Some(own), Some(linked)) if own != linked => Err(Diagnostic::error(format!(
            "this link gives the Keleres the home of {}, but that of {} is recorded",
            name(linked),
            name(own)
        ))
        .hint("if the link is right, remove the `keleres_home` line and record it again")),
        _ => Ok(None),
    }
}
