//! Lists of named things in `site.yaml`, in each of the ways that people write them.

use crate::content::yaml::{Fields, Node, Shape};
use crate::diagnostic::{Diagnostic, Report, Spanned};
use crate::model::values;

/// One player, faction, season or event.
pub struct NamedEntry<'a> {
    pub name: Spanned<String>,
    fields: Option<Fields<'a>>,
    /// What follows the name in the short form, `Ada: [Addy]`.
    pub short_form: Option<&'a Node>,
}

impl<'a> NamedEntry<'a> {
    pub fn get(&self, key: &str) -> Option<&'a Node> {
        self.fields.as_ref()?.get(key)
    }

    pub fn spellings(&self, report: &mut Report) -> Vec<Spanned<String>> {
        let aliases = self.get("aliases").or(self.short_form);
        let aliases = aliases.map(|node| node.each(report, values::name)).unwrap_or_default();
        std::iter::once(self.name.clone()).chain(aliases).collect()
    }
}

/// Reads a map from names to settings, or a list of names or of settings with a `name`.
pub fn named_entries<'a>(
    node: Option<&'a Node>,
    keys: &[&'static str],
    report: &mut Report,
) -> Vec<NamedEntry<'a>> {
    let Some(node) = node else { return Vec::new() };
    let bare = |name| NamedEntry { name, fields: None, short_form: None };
    let listed = |item: &'a Node, report: &mut Report| {
        let fields = matches!(item.shape, Shape::Map(_)).then(|| item.fields(keys, report));
        let name = fields.as_ref().map_or(Some(item), |fields| fields.get("name"));
        let missing = || Diagnostic::error("this entry has no `name`").hint("add `name: ...`");
        let name = report.take_at(&item.span, name.ok_or_else(missing))?;
        Some(NamedEntry { fields, ..bare(name.span.holding(name.read(report, values::name)?)) })
    };
    let keyed = |(key, value): &'a (Spanned<String>, Node), report: &mut Report| {
        let entry = bare(key.span.holding(report.take_at(&key.span, values::name(key))?));
        Some(match value.shape {
            Shape::Text(_) | Shape::List(_) => NamedEntry { short_form: Some(value), ..entry },
            _ => NamedEntry { fields: Some(value.fields(&keys[1..], report)), ..entry },
        })
    };
    match &node.shape {
        Shape::Map(entries) => entries.iter().filter_map(|entry| keyed(entry, report)).collect(),
        Shape::List(items) => items.iter().filter_map(|item| listed(item, report)).collect(),
        _ => node.each(report, values::name).into_iter().map(bare).collect(),
    }
}
