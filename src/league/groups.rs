//! Tags and events: games that are gathered under a name.

use std::collections::HashMap;

use super::names::similar_pairs;
use crate::diagnostic::{Diagnostic, Report, Span, Warning};
use crate::model::game::{GameId, Group, GroupId};
use crate::model::stated::GameFacts;
use crate::text::{group_key, quote};
use crate::{limits, slug};

#[derive(Debug, Default)]
pub struct Groups {
    pub all: Vec<Group>,
    ids: HashMap<String, GroupId>,
}

impl Groups {
    /// It keeps the spelling that it was first given.
    pub fn declare(&mut self, name: &str, span: &Span) -> GroupId {
        *self.ids.entry(group_key(name)).or_insert_with(|| {
            let (slug, span) = (slug::of_group(name), span.clone());
            self.all.push(Group { name: name.into(), slug, games: Vec::new(), span });
            GroupId(self.all.len() - 1)
        })
    }

    /// None if the game is in it already.
    fn add(&mut self, name: &str, span: &Span, game: GameId) -> Option<GroupId> {
        let id = self.declare(name, &span.narrow_to(name));
        let games = &mut self.all[id.0].games;
        (games.last() != Some(&game)).then(|| games.push(game)).map(|()| id)
    }

    pub fn add_tags(
        &mut self,
        game: GameId,
        facts: &GameFacts,
        report: &mut Report,
    ) -> Vec<GroupId> {
        let mut ids = Vec::new();
        for line in &facts.tags {
            for name in line.iter() {
                if ids.len() == limits::TAGS {
                    let message =
                        format!("a game may have {} tags, so the rest are left out", limits::TAGS);
                    report.add(
                        Diagnostic::warning(Warning::TooManyTags, message)
                            .at(&line.span)
                            .hint("remove some"),
                    );
                    return ids;
                }
                ids.extend(self.add(name, &line.span, game));
            }
        }
        ids
    }

    pub fn add_event(
        &mut self,
        game: GameId,
        facts: &GameFacts,
        report: &mut Report,
    ) -> Option<GroupId> {
        self.declare_event(facts, report).inspect(|id| self.all[id.0].games.push(game))
    }

    pub fn declare_event(&mut self, facts: &GameFacts, report: &mut Report) -> Option<GroupId> {
        if let (None, Some(stage)) = (&facts.event, &facts.stage) {
            let problem = Diagnostic::warning(
                Warning::StageWithoutEvent,
                "this game has a stage but no event",
            )
            .at(&stage.span);
            report.add(problem.hint("name its event too, like `event: Spring Cup`"));
        }
        facts.event.as_ref().map(|name| self.declare(name, &name.span.narrow_to(name)))
    }

    /// The first `declared` are listed in `site.yaml`, and so differ on purpose.
    pub fn report_similar(&self, noun: &str, declared: usize, report: &mut Report) {
        let names: Vec<&str> = self.all.iter().map(|group| group.name.as_str()).collect();
        for (first, second) in similar_pairs(&names) {
            let is_numbered = |index: usize| names[index].contains(char::is_numeric);
            let is_unplayed = self.all[first.min(second)].games.is_empty();
            if first.max(second) < declared
                || is_unplayed
                || is_numbered(first)
                || is_numbered(second)
            {
                continue;
            }
            let (earlier, later) = (&self.all[first.min(second)], &self.all[first.max(second)]);
            let (a, b) = (quote(&later.name), quote(&earlier.name));
            let message = format!("{a} and {b} are nearly the same, and count as two {noun}s");
            report.add(
                Diagnostic::warning(Warning::SimilarNames, message)
                    .at(&later.span)
                    .hint("spell them alike, or less so"),
            );
        }
    }
}
