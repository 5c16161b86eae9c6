//! `import`, on invented exports in the shape of each tracker's own.

mod assistant;
mod async_ti4;
mod bg_stats;
mod geek;

use serde_json::Value;

use crate::support::*;

#[track_caller]
fn import(site: &Site, export: &Value) -> Outcome {
    site.write("export.json", export.to_string());
    site.run("import export.json")
}

fn imported(site: &Site) -> String {
    site.files("content/games")
        .into_values()
        .map(|bytes| String::from_utf8(bytes).unwrap())
        .collect()
}
