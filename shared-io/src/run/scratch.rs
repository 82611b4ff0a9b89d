//! Temporary folders.

use super::paths;
use crate::files::about;
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;
use std::{fs, io, process};

const PREFIX: &str = "scratch-";
/// No judge that is still running has left a folder alone for this long.
const STALE: Duration = Duration::from_secs(24 * 60 * 60);

/// A folder of its own in the build folder, removed when dropped.
pub struct Scratch(PathBuf);

impl Scratch {
    pub fn new() -> io::Result<Scratch> {
        static MADE: AtomicUsize = AtomicUsize::new(0);
        let number: usize = MADE.fetch_add(1, Ordering::Relaxed);
        let folder: PathBuf = paths::builds().join(format!("{PREFIX}{}-{number}", process::id()));
        // An earlier process with the same number may have left one.
        let _ = fs::remove_dir_all(&folder);
        fs::create_dir_all(&folder).map_err(about(&folder))?;
        Ok(Scratch(folder))
    }

    /// Removes the old folders that interrupted judges have left.
    pub fn sweep() {
        let age = |entry: &fs::DirEntry| entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        for entry in fs::read_dir(paths::builds())
            .into_iter()
            .flatten()
            .flatten()
        {
            let is_scratch: bool = entry.file_name().to_string_lossy().starts_with(PREFIX);
            if is_scratch && age(&entry) > Some(STALE) {
                let _ = fs::remove_dir_all(entry.path());
            }
        }
    }
}

impl Deref for Scratch {
    type Target = Path;

    fn deref(&self) -> &Path {
        &self.0
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}
