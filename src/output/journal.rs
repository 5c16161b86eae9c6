//! Moves that can be taken back, so that a failure half way leaves the old site as it was.

use std::fs;
use std::path::{Path, PathBuf};

use crate::diagnostic::Diagnostic;

pub struct Journal {
    trash: PathBuf,
    moves: Vec<(PathBuf, PathBuf)>,
    /// Files of the user's that were in the way, under their new names.
    pub set_aside: Vec<PathBuf>,
}

impl Journal {
    pub fn new(trash: PathBuf) -> Self {
        Self { trash, moves: Vec::new(), set_aside: Vec::new() }
    }

    pub fn rename(&mut self, from: &Path, to: &Path) -> Result<(), Diagnostic> {
        let culprit = if to.starts_with(&self.trash) { from } else { to };
        fs::rename(from, to).map_err(|error| Diagnostic::io("write", culprit, &error))?;
        self.moves.push((from.to_owned(), to.to_owned()));
        Ok(())
    }

    pub fn discard(&mut self, path: &Path) -> Result<(), Diagnostic> {
        self.rename(path, &self.trash.join(self.moves.len().to_string()))
    }

    /// In one step, for a file that must never be missing.
    pub fn overwrite(&mut self, from: &Path, to: &Path) -> Result<(), Diagnostic> {
        if to.exists() {
            let copy = self.trash.join(self.moves.len().to_string());
            fs::copy(to, &copy).map_err(|error| Diagnostic::io("write", to, &error))?;
            self.moves.push((to.to_owned(), copy));
        }
        self.rename(from, to)
    }

    pub fn set_aside(&mut self, path: &Path) -> Result<(), Diagnostic> {
        let mut kept = path.to_owned();
        while kept.symlink_metadata().is_ok() {
            kept.as_mut_os_string().push(".before-ti4site");
        }
        self.rename(path, &kept)?;
        self.set_aside.push(kept);
        Ok(())
    }

    /// As far as the disk allows. The next build puts right whatever is left.
    pub fn undo(self) {
        for (from, to) in self.moves.into_iter().rev() {
            let _ = from.parent().map(fs::create_dir_all);
            let _ = fs::rename(to, from);
        }
    }
}
