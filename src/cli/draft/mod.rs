//! `draft new`, `pick`, `undo` and `show`. They read `site.yaml` and one draft, and games only
//! when `new` is asked to go by them.

pub mod folder;
mod history;
pub mod new;
mod record;
mod show;

use self::folder::Folder;
use super::arguments::draft::DraftCommand;
use crate::diagnostic::Report;
use crate::project::Request;
use crate::site::export::{csv, json};

pub fn run(request: &Request, command: DraftCommand, report: &mut Report) -> Option<String> {
    report.take(super::check_root(&request.root))?;
    let folder = Folder::new(&request.root, report);
    if report.errors() > 0 {
        return None;
    }
    match command {
        DraftCommand::New(settings) => new::new(&folder, *settings, request, report),
        DraftCommand::Pick(pick) => folder.pick(&pick, report),
        DraftCommand::Undo { name } => folder.undo(&name, report),
        DraftCommand::Show { name, json, csv } => {
            let opened = folder.open(report.take(folder.find(&name))?, report)?;
            let describe = match (json, csv) {
                (true, _) => json::draft,
                (_, true) => csv::draft,
                _ => show::whole,
            };
            Some(describe(&folder.draft(&opened, report)?, &folder.config.factions))
        }
    }
}
