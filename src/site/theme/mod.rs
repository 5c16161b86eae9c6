//! Templates and their files: the built-in theme, under any that the site overrides.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashMap};
use std::path::Path;
use std::sync::Arc;

use include_dir::{Dir, include_dir};
use serde::Serialize;
use tera::{Context, ErrorKind, Tera, Value};

use crate::content::files;
use crate::diagnostic::{Diagnostic, Report, Source};
use crate::hash::stable_hash;
use crate::model::config::Config;
use crate::text::quote;
use crate::{limits, slug};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/themes/default");

/// The built-in templates stay reachable under this prefix, so an override can extend them.
const BUILT_IN_PREFIX: &str = "builtin/";

pub struct Theme {
    tera: Tera,
    /// The site's own templates, by name, for messages.
    sources: HashMap<String, Arc<Source>>,
    /// Published under `theme/`, sorted by name.
    pub files: Vec<(String, Cow<'static, [u8]>)>,
}

impl Theme {
    pub fn load(root: &Path, config: &Config, report: &mut Report) -> Option<Self> {
        let folder = report.take(folder(root, config))?;
        let built_in = |name: &str| BUILT_IN.get_dir(name).into_iter().flat_map(Dir::files);
        let name_of = |file: &include_dir::File| {
            file.path().file_name().unwrap_or_default().to_string_lossy().into_owned()
        };
        let mut files: BTreeMap<_, _> =
            built_in("static").map(|file| (name_of(file), Cow::from(file.contents()))).collect();
        let mut sources = HashMap::new();
        for file in files::walk(root, &folder, report) {
            match file.relative.split_once('/') {
                Some(("static", name)) => {
                    let bytes = report.take(file.bytes(limits::STATIC_FILE_BYTES));
                    files.extend(bytes.map(|bytes| (name.to_owned(), Cow::from(bytes))));
                }
                Some(("templates", name)) => {
                    sources.extend(
                        file.text(limits::DOCUMENT_BYTES, config, report)
                            .map(|text| (name.to_owned(), text)),
                    );
                }
                _ if file.extension() == "md" || file.stem().starts_with("LICENSE") => {}
                _ => report.add(
                    Diagnostic::warning("this file is not read")
                        .in_file(&file.label)
                        .hint("a theme's files go in its `templates` or `static` folder"),
                ),
            }
        }

        let mut templates: BTreeMap<String, Cow<str>> = (built_in("templates"))
            .map(|file| (BUILT_IN_PREFIX.to_owned() + &name_of(file), unindented(file).into()))
            .collect();
        templates
            .extend(sources.iter().map(|(name, source)| (name.clone(), Cow::from(&source.text))));
        let mut tera = Tera::new();
        super::filters::register(&mut tera);
        let loaded = tera
            .set_fallback_prefixes([BUILT_IN_PREFIX])
            .and_then(|()| tera.add_raw_templates(templates));
        let theme = Self { tera, sources, files: files.into_iter().collect() };
        report.take(loaded.map_err(|error| theme.explain(&error).hint(HINT)))?;
        Some(theme)
    }

    /// Gives every template a variable. It is serialised once, here, and not for each page.
    pub fn share(&mut self, name: &'static str, value: &impl Serialize) {
        self.tera.global_context().insert(name, value);
    }

    pub fn render(&self, template: &str, context: &Context) -> Result<String, Diagnostic> {
        let mut page = Vec::with_capacity(16 * 1024);
        let rendered = self.tera.render_to(template, context, &mut page);
        rendered.map_err(|error| self.explain(&error).hint(HINT))?;
        String::from_utf8(page).map_err(|error| Diagnostic::error(format!("{template}: {error}")))
    }

    /// Empty if it fails, which the pages that call it report.
    pub fn component(&self, name: &str, argument: &'static str, value: &impl Serialize) -> Value {
        let mut context = Context::new();
        context.insert(argument, value);
        Value::safe_string(
            &self.tera.render_component(name, &context, None, true).unwrap_or_default(),
        )
    }

    pub fn text(&self, name: &str) -> Cow<'_, str> {
        let found = self.files.iter().find(|(other, _)| other == name);
        found.map(|(_, bytes)| String::from_utf8_lossy(bytes)).unwrap_or_default()
    }

    /// Changes with any of its files, so that browsers may cache them for long.
    pub fn version(&self) -> String {
        let hashes = self.files.iter().flat_map(|(_, bytes)| stable_hash(bytes).to_le_bytes());
        format!("{:08x}", stable_hash(&hashes.collect::<Vec<u8>>()) >> 32)
    }

    fn explain(&self, error: &tera::Error) -> Diagnostic {
        if let ErrorKind::SyntaxError(details) | ErrorKind::RenderingError(details) = error.kind()
            && let Some(source) = self.sources.get(details.filename())
        {
            return Diagnostic::error(details.message())
                .at(&source.line_span(details.span().start_line));
        }
        Diagnostic::error(format!(
            "the theme is at fault: {}",
            error.to_string().trim_start_matches("error: ")
        ))
    }
}

/// The indentation is for those who read a template, and would add a fifth to every page.
fn unindented(template: &include_dir::File) -> String {
    let lines = template.contents_utf8().unwrap_or_default().split_inclusive('\n');
    lines.map(|line| line.trim_start_matches(' ')).collect()
}

const HINT: &str = "templates use Tera 2; delete a file to get the built-in one back";

fn folder(root: &Path, config: &Config) -> Result<String, Diagnostic> {
    let Some(name) = config.theme.as_ref().filter(|name| name.value != "default") else {
        return Ok("themes/default".into());
    };
    let folder = format!("themes/{}", name.value);
    if slug::is_portable(name) && root.join(&folder).is_dir() {
        return Ok(folder);
    }
    Err(Diagnostic::error(format!("there is no theme called {}", quote(name)))
        .at(&name.span)
        .hint("name a folder in themes/, beside content/, using letters, digits and `-`"))
}
