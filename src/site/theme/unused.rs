//! Files under `themes/` that change nothing, mostly because of a typo in a name.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use super::tags::tags;
use super::{Overrides, TEMPLATES};
use crate::diagnostic::{Diagnostic, Source};
use crate::model::config::Config;
use crate::text::{one_line, suggest};

pub fn templates(overrides: &Overrides) -> Vec<Diagnostic> {
    let known: Vec<&str> = TEMPLATES.iter().map(|&(name, _)| name).collect();
    let all_tags = overrides.values().flat_map(|source| tags(&source.text));
    let references: Vec<&str> = all_tags
        .filter(|tag| matches!(tag.keyword(), "include" | "extends"))
        .map(|tag| tag.body)
        .collect();
    let is_used = |name: &String, source: &Source| {
        known.contains(&name.as_str())
            || tags(&source.text).iter().any(|tag| tag.keyword() == "component")
            || references.iter().any(|reference| reference.contains(name))
    };
    let unused = overrides.iter().filter(|(name, source)| !is_used(name, source));
    let notice = |(name, source): (&String, &Arc<Source>)| {
        let problem = Diagnostic::notice("no page uses this template").in_file(&source.path);
        problem.hint(suggest(name, &known))
    };
    unused.map(notice).collect()
}

pub fn beside_themes(root: &Path, config: &Config) -> Vec<Diagnostic> {
    let entries = fs::read_dir(root.join("themes")).into_iter().flatten().flatten();
    let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
    paths.sort();
    let notice = |path: &Path| {
        let name = one_line(&path.file_name()?.to_string_lossy());
        let hint = match path.extension().and_then(|extension| extension.to_str()) {
            _ if name.starts_with('.') => return None,
            _ if path.is_dir() && config.theme.is_none() && name != "default" => {
                format!("to use it, add `theme: {name}` to content/site.yaml")
            }
            Some("css" | "js" | "svg" | "png") => "move it to themes/default/static".into(),
            Some("html") => "move it to themes/default/templates".into(),
            _ => return None,
        };
        Some(Diagnostic::notice("this is not used").in_file(format!("themes/{name}")).hint(hint))
    };
    paths.iter().filter_map(|path| notice(path)).collect()
}
