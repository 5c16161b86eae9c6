//! The shape that `docs/architecture.md` describes.

use std::collections::{BTreeMap, BTreeSet};

use syn::visit::Visit;

type ModulePath = Vec<String>;

/// What one file names and declares.
#[derive(Default)]
struct Mentions {
    paths: Vec<ModulePath>,
    types: Vec<String>,
}

impl Mentions {
    fn add_import(&mut self, prefix: &[String], tree: &syn::UseTree) {
        let with = |name: &syn::Ident| [prefix, &[name.to_string()]].concat();
        match tree {
            syn::UseTree::Path(path) => self.add_import(&with(&path.ident), &path.tree),
            syn::UseTree::Name(name) => self.paths.push(with(&name.ident)),
            syn::UseTree::Rename(name) => self.paths.push(with(&name.ident)),
            syn::UseTree::Glob(_) => self.paths.push(prefix.to_vec()),
            syn::UseTree::Group(group) => {
                group.items.iter().for_each(|tree| self.add_import(prefix, tree))
            }
        }
    }
}

impl Visit<'_> for Mentions {
    fn visit_item(&mut self, item: &syn::Item) {
        match item {
            syn::Item::Use(import) => self.add_import(&[], &import.tree),
            syn::Item::Struct(item) => self.types.push(item.ident.to_string()),
            syn::Item::Enum(item) => self.types.push(item.ident.to_string()),
            syn::Item::Mod(module) if module.ident == "tests" => return,
            _ => {}
        }
        syn::visit::visit_item(self, item);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.paths.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        syn::visit::visit_path(self, path);
    }
}

fn modules() -> BTreeMap<ModulePath, Mentions> {
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/src");
    let files = walkdir::WalkDir::new(source).into_iter().map(|entry| entry.unwrap().into_path());
    let mut modules = BTreeMap::new();
    for file in files.filter(|file| file.extension().is_some_and(|end| end == "rs")) {
        let relative = file.strip_prefix(source).unwrap().with_extension("");
        let parts = relative.iter().map(|part| part.to_str().unwrap().to_owned());
        let path: ModulePath = parts.filter(|part| part != "mod").collect();
        let mut mentions = Mentions::default();
        mentions.visit_file(&syn::parse_file(&std::fs::read_to_string(&file).unwrap()).unwrap());
        if !path.iter().any(|part| part == "tests") {
            modules.insert(path, mentions);
        }
    }
    modules
}

/// Each pair is two modules of one parent, of which the first uses the second.
fn dependencies() -> BTreeSet<(ModulePath, ModulePath)> {
    let (modules, mut pairs) = (modules(), BTreeSet::new());
    for (module, mentions) in &modules {
        for path in &mentions.paths {
            let ups = path.iter().take_while(|part| *part == "super").count();
            let target = match path[0].as_str() {
                "crate" => path[1..].to_vec(),
                "super" => [&module[..module.len() - ups], &path[ups..]].concat(),
                _ => continue,
            };
            let depth = module.iter().zip(&target).take_while(|(a, b)| a == b).count();
            if let (Some(user), Some(used)) = (module.get(..=depth), target.get(..=depth))
                && modules.contains_key(used)
            {
                pairs.insert((user.to_vec(), used.to_vec()));
            }
        }
    }
    pairs
}

#[test]
fn no_modules_import_each_other() {
    let mut pairs = dependencies();
    assert!(pairs.contains(&(vec!["stats".into()], vec!["league".into()])));
    // Whatever is in no cycle falls away, from the ends inwards.
    for _ in 0..pairs.len() {
        let (users, used): (BTreeSet<_>, BTreeSet<_>) = pairs.iter().cloned().unzip();
        pairs.retain(|(from, to)| users.contains(to) && used.contains(from));
    }
    assert_eq!(pairs, BTreeSet::new());
}

#[test]
fn no_type_name_has_two_meanings() {
    let mut names: Vec<String> = modules().into_values().flat_map(|module| module.types).collect();
    names.sort();
    let repeated: Vec<_> = names.windows(2).filter(|pair| pair[0] == pair[1]).collect();
    assert!(names.len() > 100 && repeated.is_empty(), "{repeated:?}");
}
