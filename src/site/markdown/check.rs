//! Warnings about every text of the site, each at its line.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use super::{AnchorLink, Findings, Markdown};
use crate::diagnostic::{Diagnostic, Report, Span, Warning};
use crate::limits;
use crate::site::routes::{Route, Target, Topic};
use crate::site::{Site, urls};
use crate::text::{closest, quote};

pub fn report_problems(site: &Site, report: &mut Report) {
    let project = &site.project;
    let mut checker = Checker { site, report, anchors: HashMap::new(), suggestions: 0 };
    let profiles = project
        .player_pages
        .iter()
        .map(|(&id, article)| (article, urls::paged(&urls::profile_folder(project, id.into()), 0)));
    let pages =
        project.pages.iter().map(|article| (article, urls::article(&article.file.relative)));
    for (article, page) in pages.chain(profiles) {
        let (body, start) = (&article.body, article.body.range().start);
        checker.check(&article.file.relative, body.text(), &page, |range| {
            body.source.span(start + range.start..start + range.end)
        });
    }
    let games = project.league.games.iter().filter(|game| !game.facts.notes.is_empty());
    let games = games.map(|game| (&game.facts, urls::index_of("games", &game.address.slug)));
    let plans = project.league.plans.iter();
    for (facts, page) in
        games.chain(plans.map(|plan| (&plan.facts, urls::paged(&urls::plan_folder(plan), 0))))
    {
        let Some(notes) = facts.notes() else { continue };
        checker.check("", &notes, &page, |range| {
            let words = notes[range].lines().next().unwrap_or_default();
            let paragraph = facts.notes.iter().find(|paragraph| paragraph.contains(words));
            paragraph.unwrap_or(&facts.notes[0]).span.narrow_to(words)
        });
    }
    for draft in &project.drafts {
        let Some(notes) = &draft.notes else { continue };
        let page = urls::index_of("drafts", &draft.slug);
        checker.check("", notes, &page, |range| draft.span.narrow_to(&notes[range]));
    }
}

struct Checker<'a> {
    site: &'a Site,
    report: &'a mut Report,
    /// By page. None for one that fails to render, which is reported elsewhere.
    anchors: HashMap<&'a str, Option<BTreeSet<String>>>,
    suggestions: usize,
}

impl<'a> Checker<'a> {
    /// `text` is written in `file` and shown on `page`.
    fn check(
        &mut self,
        file: &'a str,
        text: &str,
        page: &str,
        place: impl Fn(Range<usize>) -> Span,
    ) {
        let mut findings = Findings::default();
        Markdown { site: self.site, file, root: "" }.read(text, false, &mut findings);
        for AnchorLink { page: target, anchor, range } in findings.anchor_links {
            let route = target.or(self.site.route(page));
            let problem = route.and_then(|route| self.dead_anchor(route, &anchor));
            findings.problems.extend(problem.map(|problem| (problem, range)));
        }
        for (problem, range) in findings.problems {
            // Finding a place can take a search, and past the limit none is shown.
            let is_shown = self.report.warnings() < limits::DIAGNOSTICS_SHOWN;
            self.report.add(if is_shown { problem.at(&place(range)) } else { problem });
        }
    }

    fn dead_anchor(&mut self, route: &'a Route, anchor: &str) -> Option<Diagnostic> {
        let Target::Page(page) = route.target else { return None };
        let holds_picks = matches!(page.topic, Topic::Draft(_)) && anchor.contains('=');
        // Browsers know these by themselves.
        if holds_picks || matches!(anchor, "" | "top") || anchor.starts_with(":~:") {
            return None;
        }
        let site = self.site;
        let known =
            self.anchors.entry(&route.path).or_insert_with(|| anchors(site, route)).as_ref()?;
        if known.contains(anchor) {
            return None;
        }
        self.suggestions += 1;
        let few = if self.suggestions <= limits::SUGGESTIONS { known.len() } else { 0 };
        // An id with a dot is a footnote's.
        let candidates = known.iter().take(few).filter(|id| !id.contains('.'));
        let hint = match closest(anchor, candidates.map(|id| (id, id))) {
            Some(id) => format!("did you mean {}?", quote(&format!("#{id}"))),
            None => "write the heading in lower case, with `-` for each space".into(),
        };
        let (anchor, page) = (quote(&format!("#{anchor}")), urls::pretty(&route.path));
        Some(
            Diagnostic::warning(
                Warning::BrokenLink,
                format!("the link {anchor} leads to no heading of /{page}"),
            )
            .hint(hint),
        )
    }
}

/// Read from the finished page, so that those of a theme count too.
fn anchors(site: &Site, route: &Route) -> Option<BTreeSet<String>> {
    let bytes = site.render(route).ok()?;
    let html = String::from_utf8_lossy(&bytes);
    let mut anchors = BTreeSet::new();
    for start in [" id=", "<a name="] {
        let values = html
            .split(start)
            .skip(1)
            .filter_map(|rest| rest.trim_start_matches(['"', '\'']).split(['"', '\'', '>']).next());
        anchors.extend(values.map(str::to_owned));
    }
    Some(anchors)
}
