//! `.ti4site-files`: which files of an output folder are ours to replace and remove.

use std::collections::HashSet;
use std::fs;
use std::io::ErrorKind;
use std::path::{Component, Path};

use crate::diagnostic::{Diagnostic, Report};

pub const NAME: &str = ".ti4site-files";

/// None if the folder has no list.
pub fn read(out: &Path, report: &mut Report) -> Result<Option<HashSet<String>>, Diagnostic> {
    let path = out.join(NAME);
    let bytes = match fs::read(&path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        read => read.map_err(|error| Diagnostic::io("read", &path, &error))?,
    };
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let label = path.display().to_string();
    let mut paths = match (serde_json::from_str(&text), both_sides_of_a_merge(&text)) {
        (Ok(paths), _) => paths,
        (Err(_), Some(paths)) => {
            let message = "this list of the site's files had a merge conflict, and is written anew";
            report.add(Diagnostic::notice(message).in_file(label));
            paths
        }
        (Err(error), None) => {
            let message = format!("this list of the site's files is damaged: {error}");
            return Err(Diagnostic::error(message).in_file(label).hint(
                "restore it from git, or move any files of your own out of its folder, \
                 delete the folder and build again",
            ));
        }
    };
    paths.retain(|path: &String| {
        Path::new(path).components().all(|part| matches!(part, Component::Normal(_)))
    });
    Ok(Some(paths))
}

/// Each side is a list that a build wrote, a path to a line, so every path in it is ours.
fn both_sides_of_a_merge(text: &str) -> Option<HashSet<String>> {
    let is_marker = |line: &str| {
        ["<<<<<<<", "|||||||", "=======", ">>>>>>>"].iter().any(|start| line.starts_with(start))
    };
    let lines = || text.lines().map(str::trim);
    if !lines().any(is_marker) || !lines().any(|line| line == "]") {
        return None;
    }
    let paths = lines().filter(|line| !is_marker(line) && !matches!(*line, "" | "[" | "]"));
    paths.map(|line| serde_json::from_str(line.trim_end_matches(',')).ok()).collect()
}

/// The built-in theme signs every page, which tells a site whose list was lost from somebody's own.
pub fn is_signed(page: &Path) -> bool {
    const SIGNATURE: &str = r#"<meta name="generator" content="ti4site">"#;
    page.is_file() && fs::read_to_string(page).is_ok_and(|html| html.contains(SIGNATURE))
}
