//! `event new`, `show`, `reseat`, `final` and `drafts`.

mod drafts;
mod edits;
mod entry;
mod finals;
mod new;
mod reseat;
mod show;
mod view;

use self::view::EventView;
use super::arguments::event::EventCommand;
use crate::diagnostic::Report;
use crate::project::Request;
use crate::site::export;

pub fn run(request: &Request, command: EventCommand, report: &mut Report) -> Option<String> {
    report.take(super::check_root(&request.root))?;
    let project = super::sound_site(request, "nothing is done", report)?;
    let mut find = |name: &str| report.take(EventView::find(&project, name));
    match command {
        EventCommand::New(asked) => new::new(&project, &asked, request, report),
        EventCommand::Show { name, json: false } => Some(show::whole(&find(&name)?)),
        EventCommand::Show { name, json: true } => {
            find(&name).map(|event| export::event::json(&project, event.id, &event.stats))
        }
        EventCommand::Reseat(asked) => reseat::reseat(&find(&asked.name)?, &asked, request, report),
        EventCommand::Final(asked) => finals::plan(&find(&asked.name)?, &asked, request, report),
        EventCommand::Drafts(asked) => drafts::start(&find(&asked.name)?, &asked, request, report),
    }
}
