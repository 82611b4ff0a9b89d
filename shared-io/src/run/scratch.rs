//! Temporary folders.

use super::paths;
use crate::files::about;
use std::hash::{BuildHasher, RandomState};
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

const PREFIX: &str = "scratch-";
/// No judge that is still running has left a folder alone for this long.
const STALE: Duration = Duration::from_secs(24 * 60 * 60);

/// A folder of its own in the build folder, removed when dropped.
pub struct Scratch(PathBuf);

impl Scratch {
    pub fn new() -> io::Result<Scratch> {
        // A process's number is no use here: two containers can share both it and this folder.
        let random: u64 = RandomState::new().hash_one(());
        let folder: PathBuf = paths::builds().join(format!("{PREFIX}{random:016x}"));
        fs::create_dir_all(&folder).map_err(about(&folder))?;
        Ok(Scratch(folder))
    }

    /// Fails unless the disk has room for so many more bytes. A program that could not write its
    /// output, or a compiler its files, must not be blamed for that.
    pub fn ensure_room(&self, bytes: usize) -> io::Result<()> {
        let path: PathBuf = self.join("room");
        let written: io::Result<()> = fs::write(&path, vec![0; bytes]);
        let _ = fs::remove_file(path);
        written.map_err(about(paths::builds()))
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
