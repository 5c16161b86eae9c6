//! Finding and reading files without leaving their folder.

use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use walkdir::WalkDir;

use super::decode::decode;
use crate::diagnostic::{Diagnostic, Report, Source, Warning};
use crate::limits;
use crate::model::config::Config;
use crate::text::one_line;

#[derive(Clone, Debug)]
pub struct File {
    pub path: PathBuf,
    /// Below the folder that was walked, with `/`.
    pub relative: String,
    /// As messages show it.
    pub label: String,
    /// No link may lead out of this folder.
    boundary: Option<Arc<Path>>,
    /// Its bytes, if it is not on the disk.
    unsaved: Option<Arc<[u8]>>,
}

impl File {
    /// A file that the user named on the command line, which may be anywhere.
    pub fn named(path: &Path) -> Self {
        let label = path.display().to_string();
        Self {
            path: path.to_owned(),
            relative: label.clone(),
            label,
            boundary: None,
            unsaved: None,
        }
    }

    /// `label` is the path from `root` that it would have.
    pub fn unsaved(root: &Path, label: &str, bytes: &[u8]) -> Self {
        Self {
            path: root.join(label),
            relative: label.split_once('/').map_or(label, |(_, rest)| rest).into(),
            label: label.into(),
            boundary: Some(root.into()),
            unsaved: Some(bytes.into()),
        }
    }

    pub fn is_named_by_user(&self) -> bool {
        self.boundary.is_none()
    }

    /// In lower case.
    pub fn extension(&self) -> String {
        self.path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
    }

    pub fn stem(&self) -> String {
        let stem = self.path.file_stem().unwrap_or_default().to_string_lossy();
        crate::text::clean(&stem).into_owned()
    }

    /// A note for whoever keeps the folder, which is never published.
    pub fn is_readme(&self) -> bool {
        // `README.de.md` is one too.
        self.stem().split('.').next().is_some_and(|start| start.eq_ignore_ascii_case("readme"))
            && matches!(&*self.extension(), "" | "md" | "markdown" | "txt" | "rst")
    }

    pub fn is_picture(&self) -> bool {
        mime_guess::from_path(&self.path).first().is_some_and(|kind| kind.type_() == "image")
    }

    pub fn bytes(&self, limit: u64) -> Result<Vec<u8>, Diagnostic> {
        if let Some(bytes) = &self.unsaved {
            return Ok(bytes.to_vec());
        }
        let failed = |error| Diagnostic::io("read", Path::new(&self.label), &error);
        // Checked again here, since `serve` reads long after it walked.
        if !self.stays_inside().map_err(failed)? {
            return Err(self.escape_error());
        }
        let file = fs::File::open(&self.path).map_err(failed)?;
        let size = file.metadata().map_err(failed)?.len();
        let mut bytes = Vec::new();
        if size <= limit {
            bytes.reserve(size as usize + 1);
            file.take(limit + 1).read_to_end(&mut bytes).map_err(failed)?;
        }
        if size.max(bytes.len() as u64) > limit {
            let message = format!("the file is over the limit of {} MB", limit / limits::MEGABYTE);
            let hint = "split it into smaller files, or move it out of the site";
            return Err(Diagnostic::error(message).in_file(&self.label).hint(hint));
        }
        Ok(bytes)
    }

    pub fn text(&self, limit: u64, config: &Config, report: &mut Report) -> Option<Arc<Source>> {
        let bytes = report.take(self.bytes(limit))?;
        decode(&self.label, &bytes, config.encoding_of(&self.label), report)
    }

    fn stays_inside(&self) -> std::io::Result<bool> {
        match &self.boundary {
            Some(boundary) => Ok(self.path.canonicalize()?.starts_with(boundary)),
            None => Ok(true),
        }
    }

    fn escape_error(&self) -> Diagnostic {
        Diagnostic::error("this link leads out of its folder, so it is not followed")
            .in_file(&self.label)
            .hint("put the file itself here, in place of the link")
    }
}

/// Every file below `root/folder`, sorted by path. A folder that does not exist is empty.
pub fn walk(root: &Path, folder: &str, report: &mut Report) -> Vec<File> {
    let top = root.join(folder);
    let Ok(boundary) = top.canonicalize().map(Arc::<Path>::from) else { return Vec::new() };
    let describe = |path: &Path| {
        let parts =
            path.strip_prefix(&top).unwrap_or(path).iter().map(|part| part.to_string_lossy());
        let relative = crate::text::join(parts, "/");
        let label = one_line(&format!("{folder}/{relative}"));
        File {
            path: path.to_owned(),
            relative,
            label,
            boundary: Some(Arc::clone(&boundary)),
            unsaved: None,
        }
    };
    let mut files = Vec::new();
    let mut entries =
        WalkDir::new(&top).min_depth(1).follow_links(true).sort_by_file_name().into_iter();
    for visited in 0.. {
        let Some(entry) = entries.next() else { break };
        if visited == limits::FILES {
            let message = format!("the folder is over the limit of {} files", limits::FILES);
            report.add(Diagnostic::error(message).in_file(folder));
            break;
        }
        let entry = match entry {
            Ok(entry) => entry,
            Err(error) => {
                let file = describe(error.path().unwrap_or(&top));
                if !is_ignored(&file.relative) {
                    report.add(unreadable(&file, &error));
                }
                continue;
            }
        };
        let file = describe(entry.path());
        let is_folder = entry.file_type().is_dir();
        let is_ignored = is_ignored(&file.relative);
        let escapes = entry.path_is_symlink() && !file.stays_inside().unwrap_or(false);
        if is_ignored || escapes {
            if is_folder {
                entries.skip_current_dir();
            }
            if !is_ignored {
                report.add(file.escape_error());
            }
        } else if entry.file_type().is_file() {
            files.push(file);
        } else if !is_folder {
            report.add(
                Diagnostic::warning(Warning::UnreadFile, "skipped: not an ordinary file")
                    .in_file(file.label),
            );
        }
    }
    files
}

fn unreadable(file: &File, error: &walkdir::Error) -> Diagnostic {
    match error.io_error() {
        Some(error) if !file.path.is_symlink() => {
            Diagnostic::io("read", Path::new(&file.label), error)
        }
        _ => Diagnostic::error("this link leads nowhere, or round in a loop")
            .in_file(&file.label)
            .hint("delete the link"),
    }
}

/// Whether a path is the litter of an editor or a file manager: a lock, a backup, a thumbnail.
pub fn is_ignored(relative: &str) -> bool {
    let name = relative.rsplit('/').next().unwrap_or_default().to_lowercase();
    let hosts_want_it = [".well-known", ".nojekyll", ".htaccess"].contains(&name.as_str());
    let endings = ["~", ".bak", ".tmp", ".swp", ".swx", ".orig", ".old", ".xlk", ".crdownload"];
    (name.starts_with('.') && !hosts_want_it)
        || name.starts_with("~$")
        || (name.starts_with('#') && name.ends_with('#'))
        || endings.iter().any(|ending| name.ends_with(ending))
        || ["thumbs.db", "desktop.ini", "__macosx", "4913"].contains(&name.as_str())
}
