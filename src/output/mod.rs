//! The only code that writes files.

mod journal;
mod publish;

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

pub use self::publish::{Summary, publish};
use crate::diagnostic::Diagnostic;

/// Held by one ti4site at a time. The system releases it however the process ends.
pub struct FolderLock(#[expect(dead_code, reason = "held for its lock")] File);

impl FolderLock {
    pub fn acquire(folder: &Path) -> Result<Self, Diagnostic> {
        // Windows cannot lock a folder itself.
        let file = if cfg!(windows) {
            File::create(folder.join(".ti4site-lock"))
        } else {
            File::open(folder)
        };
        let locked = file.and_then(|file| match file.lock() {
            Err(error) if error.kind() != io::ErrorKind::Unsupported => Err(error),
            _ => Ok(Self(file)),
        });
        locked.map_err(|error| Diagnostic::io("lock", folder, &error))
    }
}

/// Gives `path` all of the new bytes or leaves it as it was, even if the machine stops.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), Diagnostic> {
    let write = || {
        let target = path.canonicalize()?;
        let permissions = fs::metadata(&target)?.permissions();
        if permissions.readonly() {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        let file = complete_file_beside(&target, bytes)?;
        file.as_file().set_permissions(permissions)?;
        file.persist(target).map(drop).map_err(|error| error.error)
    };
    write().map_err(|error| Diagnostic::io("write", path, &error))
}

/// Writes a whole new file. False, with nothing changed, if there is one already.
pub fn create(path: &Path, bytes: &[u8]) -> Result<bool, Diagnostic> {
    let write = || {
        if path.symlink_metadata().is_ok() {
            return Ok(false);
        }
        fs::create_dir_all(parent(path))?;
        complete_file_beside(path, bytes)?.persist_noclobber(path).map_err(|error| error.error)?;
        Ok(true)
    };
    write().map_err(|error| Diagnostic::io("write", path, &error))
}

/// Its name starts with a dot, so one that a kill leaves behind is never read as content.
fn complete_file_beside(path: &Path, bytes: &[u8]) -> io::Result<tempfile::NamedTempFile> {
    let mut file = tempfile::Builder::new()
        .prefix(".ti4site-")
        .make_in(parent(path), |path| File::create_new(path))?;
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    Ok(file)
}

fn parent(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Refuses an output folder that is, holds or lies inside one of `sources`.
pub fn check_apart(out: &Path, sources: &[PathBuf]) -> Result<(), Diagnostic> {
    let resolved = resolve(out);
    let overlaps = |source: &&PathBuf| {
        let source = resolve(source);
        source.starts_with(&resolved) || resolved.starts_with(source)
    };
    sources.iter().find(overlaps).map_or(Ok(()), |source| {
        let (out, source) = (out.display(), source.display());
        Err(Diagnostic::error(format!(
            "the output folder {out} overlaps the site's content, {source}"
        ))
        .hint("choose a folder of its own, such as `public`"))
    })
}

/// The absolute path with links followed, whether or not its end exists yet.
fn resolve(path: &Path) -> PathBuf {
    soft_canonicalize::soft_canonicalize(path).unwrap_or_else(|_| path.to_owned())
}
