//! A games file that a command writes, if the site is sound with it.

use crate::content::files::File;
use crate::diagnostic::{Diagnostic, Report};
use crate::output;
use crate::project::{Project, Request};

pub struct NewFile {
    /// From the site's folder.
    pub label: String,
    pub text: String,
}

impl NewFile {
    /// The site as it would be. Only this file's own warnings are told.
    pub fn tried(
        &self,
        project: &Project,
        request: &Request,
        report: &mut Report,
    ) -> Option<Project> {
        if request.root.join(&self.label).exists() {
            return report.take(Err(self.in_the_way()));
        }
        let unsaved = Some(File::unsaved(&request.root, &self.label, self.text.as_bytes()));
        let mut found = Report::default();
        let changed =
            Project::load(&Request { unsaved, ..request.clone() }, project.today, &mut found);
        found.keep_those_in(&[&self.label]);
        report.merge(found);
        match report.errors() {
            0 => Some(changed),
            _ => report.take(Err(Diagnostic::notice(format!("{} was not written", self.label)))),
        }
    }

    pub fn write(&self, request: &Request) -> Result<(), Diagnostic> {
        let is_new = output::create(&request.root.join(&self.label), self.text.as_bytes())?;
        is_new.then_some(()).ok_or_else(|| self.in_the_way())
    }

    fn in_the_way(&self) -> Diagnostic {
        Diagnostic::error(format!("{} is already there, without these games", self.label))
            .hint("rename it, and try again")
    }
}
