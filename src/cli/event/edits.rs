//! Changing plans where they are written. It all stands, or none of it does.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fs;
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use super::entry::list_line;
use crate::content::decode::encode_like;
use crate::diagnostic::{Diagnostic, Report, Source, Span};
use crate::league::plans::Plan;
use crate::output;
use crate::project::{Project, Request};

/// By each file's path.
#[derive(Default)]
pub struct Edits(BTreeMap<String, FileEdits>);

struct FileEdits {
    source: Arc<Source>,
    changes: Vec<(Range<usize>, String)>,
}

impl Edits {
    pub fn set_players(&mut self, plan: &Plan, names: &[&str]) {
        let (own, line) = (last_lines(plan), list_line("players", names));
        let is_own = |span: &&Span| {
            Arc::ptr_eq(&span.source, &own.source) && own.range().contains(&span.range().start)
        };
        match plan.facts.players.as_ref().map(|line| &line.span).filter(is_own) {
            Some(old) => self.change(own, old.whole_line().range(), line.trim_end()),
            None => self.add_lines(plan, &line),
        }
        let stale = plan
            .facts
            .substitute
            .iter()
            .filter(|line| !names.contains(&&*line.absentee) || names.contains(&&*line.player));
        for line in stale.map(|line| &line.span).filter(is_own) {
            let range = line.whole_line().range();
            self.change(own, range.start - 1..range.end, "");
        }
    }

    pub fn add_lines(&mut self, plan: &Plan, lines: &str) {
        let own = last_lines(plan);
        self.change(own, own.range().end..own.range().end, &format!("\n{}", lines.trim_end()));
    }

    /// Below where `plan` was first written.
    pub fn add_plan(&mut self, plan: &Plan, text: &str) {
        let first = &plan.versions[0].lines;
        self.change(
            first,
            first.range().end..first.range().end,
            &format!("\n\n{}", text.trim_end()),
        );
    }

    pub fn remove(&mut self, plan: &Plan) {
        for lines in plan.versions.iter().map(|version| &version.lines) {
            let rest = &lines.source.text[lines.range().end..];
            self.change(
                lines,
                lines.range().start..lines.source.text.len() - rest.trim_start().len(),
                "",
            );
        }
    }

    fn change(&mut self, within: &Span, range: Range<usize>, text: &str) {
        let new = || FileEdits { source: within.source.clone(), changes: Vec::new() };
        self.0
            .entry(within.source.path.clone())
            .or_insert_with(new)
            .changes
            .push((range, text.into()));
    }

    /// Gives the site as it is now, and the files that changed.
    pub fn save(
        self,
        project: &Project,
        request: &Request,
        report: &mut Report,
    ) -> Option<(Project, Vec<String>)> {
        let (mut originals, mut emptied) = (Vec::new(), Vec::new());
        for (label, edits) in self.0 {
            let (path, text) = (request.root.join(&label), edits.applied());
            let old =
                fs::read(&path).map_err(|error| Diagnostic::io("read", Path::new(&label), &error));
            let Some(old) = report.take(old) else { break };
            let bytes = encode_like(&old, project.config.encoding_of(&label), &text);
            let Some(()) = report.take(output::replace(&path, &bytes)) else { break };
            emptied.extend(text.is_empty().then_some(path));
            originals.push((label, old));
        }
        let mut found = Report::default();
        let changed = Project::load(request, project.today, &mut found);
        if report.errors() + found.errors() == 0 {
            found.keep_those_in(&originals.iter().map(|(label, _)| &**label).collect::<Vec<_>>());
            report.merge(found);
            // An empty file does no harm.
            emptied.iter().for_each(|path| drop(fs::remove_file(path)));
            return Some((changed, originals.into_iter().map(|(label, _)| label).collect()));
        }
        for (label, old) in originals {
            report.take(output::replace(&request.root.join(label), &old));
        }
        report.merge(found);
        report.take(Err(Diagnostic::notice(
            "the change would have given those errors, so it was not made",
        )))
    }
}

impl FileEdits {
    fn applied(mut self) -> String {
        let mut text = self.source.text.clone();
        self.changes.reverse();
        self.changes.sort_by_key(|(range, _)| Reverse(range.start));
        self.changes.into_iter().for_each(|(range, new)| text.replace_range(range, &new));
        text.lines().next().map_or(String::new(), |_| format!("{}\n", text.trim_end()))
    }
}

fn last_lines(plan: &Plan) -> &Span {
    &plan.versions[plan.versions.len() - 1].lines
}
