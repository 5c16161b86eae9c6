//! Two files that would be published at one address.

use std::collections::HashMap;

use super::Site;
use super::routes::{Page, Route, Target, Topic};
use crate::diagnostic::{Diagnostic, Report};

/// Paths are compared without case, as macOS and Windows do.
pub fn report(site: &Site, report: &mut Report) {
    let project = &site.project;
    let origin = |route: &Route| match route.target {
        Target::StaticFile(index) => Some(project.static_files[index].label.clone()),
        Target::Page(Page { topic, .. }) => match topic {
            Topic::Article(index) => Some(project.pages[index].file.label.clone()),
            Topic::Draft(id) => Some(project.drafts[id].span.source.path.clone()),
            Topic::Player(id) => Some(project.league.players[id].span.to_string()),
            _ => None,
        },
        _ => None,
    };
    let mut collide = |route: &Route, other: &Route| {
        let Some((file, rival)) =
            origin(route).map(|file| (file, other)).or(origin(other).map(|file| (file, route)))
        else {
            return;
        };
        let rival = origin(rival).unwrap_or_else(|| format!("the site's own {}", rival.path));
        let problem =
            Diagnostic::error(format!("this would be published in the same place as {rival}"));
        report.add(
            problem.in_file(file).hint("rename it; to change the look of a page, use a theme"),
        );
    };
    let mut taken: HashMap<String, &Route> = HashMap::with_capacity(site.routes.len());
    for route in &site.routes {
        if let Some(other) = taken.insert(route.path.to_lowercase(), route) {
            collide(route, other);
        }
    }
    // A file where another route needs a folder.
    for route in site.routes.iter().filter(|_| !project.static_files.is_empty()) {
        let path = route.path.to_lowercase();
        if let Some(file) = path.match_indices('/').find_map(|(end, _)| taken.remove(&path[..end]))
        {
            collide(file, route);
        }
    }
}
