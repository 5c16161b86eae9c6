//! One event of the site, as the commands look at it.

use crate::diagnostic::Diagnostic;
use crate::league::plans::Plan;
use crate::model::event_rules::EventRules;
use crate::model::game::{Group, GroupId};
use crate::project::Project;
use crate::stats::events::{self, Event, Stage};
use crate::text::{group_key, quote, suggest};

pub struct EventView<'a> {
    pub project: &'a Project,
    pub id: GroupId,
    pub group: &'a Group,
    pub rules: &'a EventRules,
    pub stats: Event,
}

impl<'a> EventView<'a> {
    pub fn find(project: &'a Project, name: &str) -> Result<Self, Diagnostic> {
        let all = &project.league.events.all;
        let is_it =
            |&id: &GroupId| group_key(&all[id].name) == group_key(name) || all[id].slug == name;
        let id = GroupId::all(all).find(is_it).ok_or_else(|| {
            let names: Vec<&str> = all.iter().map(|event| &*event.name).collect();
            let hint = if all.is_empty() {
                "start one with `ti4site event new`".into()
            } else {
                suggest(name, &names)
            };
            Diagnostic::error(format!("the site has no event called {}", quote(name))).hint(hint)
        })?;
        let stats =
            events::events(&project.league, &project.config, project.today).swap_remove(id.0);
        Ok(Self { project, id, group: &all[id], rules: project.config.rules_of(id), stats })
    }

    pub fn open_plans(&self, stage: &Stage) -> Vec<&'a Plan> {
        stage.open_plans().map(|id| &self.project.league.plans[id]).collect()
    }

    /// The names of those who score at each table, in seat order.
    pub fn seated(&self, stage: &Stage) -> Vec<Vec<&'a str>> {
        let project = self.project;
        let names = |ids: Vec<_>| ids.into_iter().map(|id| project.name(id)).collect();
        stage.tables.iter().map(|table| names(table.entrants(&project.league))).collect()
    }

    pub fn rounds(&self) -> impl DoubleEndedIterator<Item = &Stage> + Clone {
        self.stats.stages.iter().filter(|stage| !stage.is_final())
    }

    pub fn largest_table(&self) -> Option<usize> {
        self.rounds()
            .flat_map(|stage| self.seated(stage))
            .map(|table| table.len())
            .max()
            .filter(|&size| size > 0)
    }
}
