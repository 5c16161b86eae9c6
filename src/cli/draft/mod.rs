//! `draft new`, `pick`, `undo` and `show`. They read `site.yaml` and one draft, and no games.

mod new;
mod show;

use std::path::Path;
use std::sync::Arc;

use super::arguments::{DraftCommand, NewPick};
use crate::content::draft_file::{DraftFile, WrittenPick};
use crate::content::files::{self, File};
use crate::content::{self, decode, draft_edit};
use crate::diagnostic::{Diagnostic, Report, Source};
use crate::draft::pick::Pick;
use crate::draft::referee::Referee;
use crate::draft::{Draft, link};
use crate::limits;
use crate::model::config::Config;
use crate::model::values;
use crate::output::{self, FolderLock};
use crate::site::export::{csv, json};
use crate::text::{quote, suggest};

pub fn run(root: &Path, command: DraftCommand, report: &mut Report) -> Option<String> {
    report.take(super::check_root(root))?;
    // Faults elsewhere in content/ are no reason to hold up a draft.
    let files = files::walk(root, content::FOLDER, &mut Report::default());
    let config = content::read_config(&files, Config::default(), report);
    let drafts = files.into_iter().filter(|file| {
        file.relative.starts_with("drafts/") && matches!(&*file.extension(), "yaml" | "yml")
    });
    let folder = Folder { root, config, drafts: drafts.collect() };
    if report.errors() > 0 {
        return None;
    }
    match command {
        DraftCommand::New(settings) => new::new(&folder, &settings, report),
        DraftCommand::Pick(pick) => folder.pick(&pick, report),
        DraftCommand::Undo { name } => folder.undo(&name, report),
        DraftCommand::Show { name, json, csv } => {
            let file = report.take(folder.find(&name))?;
            let draft = folder.read(
                &file.stem(),
                &file.text(limits::DOCUMENT_BYTES, &folder.config, report)?,
                report,
            )?;
            let describe = if json {
                json::draft
            } else if csv {
                csv::draft
            } else {
                show::whole
            };
            Some(describe(&draft, &folder.config.factions))
        }
    }
}

struct Folder<'a> {
    root: &'a Path,
    config: Config,
    drafts: Vec<File>,
}

/// A draft's file, which nobody else can change until this is dropped.
struct Opened<'a> {
    file: &'a File,
    bytes: Vec<u8>,
    source: Arc<Source>,
    _lock: FolderLock,
}

impl Folder<'_> {
    fn find(&self, name: &str) -> Result<&File, Diagnostic> {
        let name = crate::text::clean(name.trim_end_matches(".yaml"));
        self.drafts.iter().find(|file| file.stem() == name).ok_or_else(|| {
            let names: Vec<String> = self.drafts.iter().map(File::stem).collect();
            let hint = if names.is_empty() {
                "start one with `ti4site draft new`".into()
            } else {
                suggest(&name, &names)
            };
            Diagnostic::error(format!("content/drafts has no draft called {}", quote(&name)))
                .hint(hint)
        })
    }

    fn read(&self, name: &str, source: &Arc<Source>, report: &mut Report) -> Option<Draft> {
        let file = DraftFile::read(name, source, &self.config, report)?;
        Draft::new(&file, &self.config.factions, report)
    }

    fn open(&self, name: &str, report: &mut Report) -> Option<Opened<'_>> {
        let file = report.take(self.find(name))?;
        let lock = report.take(FolderLock::acquire(file.path.parent()?))?;
        let bytes = report.take(file.bytes(limits::DOCUMENT_BYTES))?;
        Some(Opened {
            source: decode::decode(
                &file.label,
                &bytes,
                self.config.encoding_of(&file.label),
                report,
            )?,
            file,
            bytes,
            _lock: lock,
        })
    }

    fn pick(&self, asked: &NewPick, report: &mut Report) -> Option<String> {
        let (opened, factions) = (self.open(&asked.name, report)?, &self.config.factions);
        // Its warnings would only repeat those of the draft as saved.
        let mut before = Report::default();
        let Some(draft) = self.read(&opened.file.stem(), &opened.source, &mut before) else {
            report.merge(before);
            return None;
        };
        let picks = report.take(match &asked.link {
            Some(url) => link::new_picks(url, &draft, factions),
            None => self.legal_pick(asked, &draft).map(|pick| vec![pick]),
        })?;
        if picks.is_empty() {
            return Some(format!(
                "Every pick in this link is already recorded.\n{}",
                show::status(&draft, factions)
            ));
        }
        let by_player = || {
            picks
                .iter()
                .zip(draft.picks.len()..)
                .map(|(pick, turn)| (pick, draft.rules.player_at(turn)))
        };
        let lines: Vec<String> =
            by_player().map(|(pick, player)| pick.to_yaml(player, factions)).collect();
        let saved = self.save(
            &opened,
            draft_edit::append(&opened.source, &lines),
            draft.picks.len() + picks.len(),
            report,
        )?;
        let recorded: String =
            by_player().map(|(pick, player)| pick.describe(player, factions) + ".\n").collect();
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
            ban,
        })?;
        let player = asked.player.as_deref().map(values::name).transpose()?;
        let referee = Referee { rules: &draft.rules, factions, picks: &draft.picks };
        referee.check(pick, player.as_deref().map(|name| self.config.player_name(name)))?;
        Ok(pick)
    }

    /// The last pick may be the illegal one, so the draft need not be sound beforehand.
    fn undo(&self, name: &str, report: &mut Report) -> Option<String> {
        let (opened, factions) = (self.open(name, report)?, &self.config.factions);
        let file = DraftFile::read(name, &opened.source, &self.config, report)?;
        let nothing =
            || Diagnostic::error("this draft has no pick to undo").in_file(&opened.file.label);
        let (last, earlier) = report.take(file.picks.split_last().ok_or_else(nothing))?;
        let saved =
            self.save(&opened, draft_edit::remove_last(&opened.source), earlier.len(), report)?;
        let player = last.player.as_deref().or(saved.next_player()).unwrap_or("Somebody");
        let undone = Pick::from_written(last)
            .map_or("the last pick".into(), |pick| pick.describe(player, factions));
        Some(format!("Undone: {}.\n{}", undone.trim_end(), show::status(&saved, factions)))
    }

    /// Writes `edited` only if it reads back as a sound draft with that many picks.
    fn save(
        &self,
        opened: &Opened,
        edited: Option<String>,
        picks: usize,
        report: &mut Report,
    ) -> Option<Draft> {
        let file = opened.file;
        let source = Source::new(&*file.label, edited.unwrap_or_default());
        let reread = DraftFile::read(&file.stem(), &source, &self.config, &mut Report::default());
        let reread =
            report.take(reread.filter(|reread| reread.picks.len() == picks).ok_or_else(|| {
                Diagnostic::error("`picks` is laid out in a way that cannot be edited safely")
                    .in_file(&file.label)
                    .hint("write each pick on a line of its own, like `- {player: Ada, slice: 5}`")
            }))?;
        let draft = Draft::new(&reread, &self.config.factions, report)?;
        report.take(output::replace(
            &file.path,
            &decode::encode_like(&opened.bytes, self.config.encoding_of(&file.label), &source.text),
        ))?;
        Some(draft)
    }
}
