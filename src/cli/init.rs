//! `init`: a new site that holds content and the files that publish it.

use std::path::{Path, PathBuf};

use crate::diagnostic::Diagnostic;
use crate::output;
use crate::text::emit;

const SCRIPT: &str = "scripts/ti4site.sh";

/// The publishing files are the ones that publish this project's own sample.
const FILES: [(&str, &str); 8] = [
    ("content/site.yaml", include_str!("starter/site.yaml")),
    ("content/games/games.txt", include_str!("starter/games.txt")),
    ("content/pages/house-rules.md", include_str!("starter/house-rules.md")),
    ("README.md", include_str!("starter/readme.md")),
    (".gitignore", "/public\n/.ti4site\n.ti4site-*\n!.ti4site-files\n"),
    ("netlify.toml", include_str!("../../netlify.toml")),
    (".github/workflows/pages.yml", include_str!("../../.github/workflows/pages.yml")),
    (SCRIPT, include_str!("../../scripts/ti4site.sh")),
];

pub fn init(folder: &Path, source: Option<&str>) -> Result<String, Diagnostic> {
    let mut text = String::new();
    for (name, contents) in FILES {
        let contents = match source {
            Some(source) if name == SCRIPT => {
                contents.replacen("source=''", &format!("source='{source}'"), 1)
            }
            _ => contents.to_owned(),
        };
        let has_other_spelling =
            name == "content/site.yaml" && folder.join("content/site.yml").exists();
        let is_new =
            !has_other_spelling && output::create(&folder.join(name), contents.as_bytes())?;
        emit!(text, "{} {name}\n", if is_new { "created" } else { "kept   " });
        if name == SCRIPT && !is_new && source.is_some() {
            emit!(text, "        (--source is not applied to it: edit its `source=` line)\n");
        }
    }
    let shown: PathBuf = folder.strip_prefix(".").unwrap_or(folder).components().collect();
    let enter = if shown.as_os_str().is_empty() {
        String::new()
    } else {
        format!("  cd \"{}\"\n", shown.display())
    };
    emit!(
        text,
        "\nNext, open the site and tap \"Add a game\":\n{enter}  ti4site serve --edit --open\n"
    );
    if source.is_none() {
        emit!(
            text,
            "\nBefore you publish, set `source=` in {SCRIPT} to the git address you got ti4site from.\n"
        );
    }
    Ok(text)
}
