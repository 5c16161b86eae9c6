//! The only code that writes files.

mod cache;
mod file_list;
mod journal;
mod publish;
mod receipts;

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

pub use self::publish::{Summary, publish};
use crate::diagnostic::Diagnostic;

/// Held by one ti4site at a time. The system releases it however the process ends.
pub struct FolderLock(#[expect(dead_code, reason = "held for its lock")] File);

impl FolderLock {
    pub fn acquire(folder: &Path) -> Result<Self, Diagnostic> {
        let locked = open_for_locking(folder).and_then(|file| match file.lock() {
            Err(error) if error.kind() != io::ErrorKind::Unsupported => Err(error),
            _ => Ok(Self(file)),
        });
        let lock = locked.map_err(|error| Diagnostic::io("lock", folder, &error))?;
        remove_leftovers(folder);
        Ok(lock)
    }
}

#[cfg(not(windows))]
fn open_for_locking(folder: &Path) -> io::Result<File> {
    File::open(folder)
}

/// Windows cannot lock a folder itself.
#[cfg(windows)]
fn open_for_locking(folder: &Path) -> io::Result<File> {
    use std::os::windows::fs::OpenOptionsExt;
    const DELETE_ON_CLOSE: u32 = 0x0400_0000;
    let path = folder.join(".ti4site-lock");
    File::options().write(true).create(true).custom_flags(DELETE_ON_CLOSE).open(path)
}

const TEMPORARY: &str = ".ti4site-";
const RANDOM_LETTERS: usize = 6;

/// Whoever writes a temporary file holds the folder's lock, so any found now outlived its process.
fn remove_leftovers(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let letters = name.to_str().and_then(|name| name.strip_prefix(TEMPORARY));
        if letters.is_some_and(|letters| letters.len() == RANDOM_LETTERS) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// Gives `path` all of the new bytes or leaves it as it was, even if the machine stops. The caller
/// holds the lock on its folder.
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
    let failed = |error| Diagnostic::io("write", path, &error);
    if path.symlink_metadata().is_ok() {
        return Ok(false);
    }
    fs::create_dir_all(parent(path)).map_err(failed)?;
    let _lock = FolderLock::acquire(parent(path))?;
    let file = complete_file_beside(path, bytes).map_err(failed)?;
    file.persist_noclobber(path).map(|_| true).map_err(|error| failed(error.error))
}

/// Its name starts with a dot, so one that a kill leaves behind is never read as content.
fn complete_file_beside(path: &Path, bytes: &[u8]) -> io::Result<tempfile::NamedTempFile> {
    let mut file = tempfile::Builder::new()
        .prefix(TEMPORARY)
        .rand_bytes(RANDOM_LETTERS)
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
pub fn resolve(path: &Path) -> PathBuf {
    soft_canonicalize::soft_canonicalize(path).unwrap_or_else(|_| path.to_owned())
}
