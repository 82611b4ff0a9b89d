//! Finding what each pupil handed in.

use shared_io::files;
use shared_io::run::Language;
use std::io;
use std::path::{Path, PathBuf};

/// Folders that tools make, by how their names start. They may hold sources that nobody wrote.
const TOOLS_FOLDERS: [&str; 5] = [".", "cmake-build-", "CMakeFiles", "__MACOSX", "__pycache__"];
/// A pupil could be called one of these, so they are passed over only inside another folder,
/// and only if they hold no solution.
const OUTPUT_FOLDERS: &str = "bin build debug obj out release x64 x86";
/// The names and endings of what lies beside a solution in a project.
const PROJECT_FILES: &str = "ans cbp class cmakelists.txt depend dev exe filters h hpp iml in json layout \
    lock makefile md o obj out pdb sln toml user vcxproj win";

pub struct HandIn {
    pub path: PathBuf,
    /// Why it cannot be judged, if it cannot.
    pub obstacle: Option<String>,
}

/// Each solution in the folder and below it, and each other thing that might be a pupil's work.
pub fn call(folder: &Path) -> io::Result<Vec<HandIn>> {
    let mut roll: Vec<HandIn> = Vec::new();
    for path in files::entries(folder)? {
        if is_a_tools(&path) {
            continue;
        } else if path.is_dir() && !path.is_symlink() {
            roll.extend(in_pupils_folder(path));
        } else {
            let obstacle: Option<String> = obstacle(&path);
            roll.push(HandIn { path, obstacle });
        }
    }
    Ok(roll)
}

/// At least one hand-in, so that no one vanishes.
fn in_pupils_folder(path: PathBuf) -> Vec<HandIn> {
    let obstacle: String = match call(&path) {
        Ok(found) if found.is_empty() => "the folder is empty".into(),
        Ok(mut found) => {
            found.retain(|hand_in| hand_in.obstacle.is_none() || !is_clutter(&hand_in.path));
            if !found.is_empty() {
                return found;
            }
            format!("the folder holds no {} file", Language::ENDINGS)
        }
        Err(error) => error.to_string(),
    };
    let obstacle = Some(obstacle);
    vec![HandIn { path, obstacle }]
}

fn obstacle(path: &Path) -> Option<String> {
    let stem = Path::new(path.file_stem().unwrap_or_default());
    Some(if !path.is_file() {
        "it is a link or a device, and not a file".into()
    } else if Language::of_file(path).is_some() {
        return None;
    } else if is_among("zip rar 7z gz tar tgz", path) {
        "it is an archive: unpack it".into()
    } else if Language::of_file(stem).is_some() {
        format!("it has two endings: rename it to {}", stem.display())
    } else {
        format!("it is not a {} file", Language::ENDINGS)
    })
}

/// Cargo, among others, marks its build folder with a tag.
fn is_a_tools(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    TOOLS_FOLDERS.iter().any(|start| name.starts_with(start)) || path.join("CACHEDIR.TAG").exists()
}

fn is_clutter(path: &Path) -> bool {
    if path.is_dir() {
        is_among(OUTPUT_FOLDERS, path)
    } else {
        is_among(PROJECT_FILES, path) || path.extension().is_none()
    }
}

/// Is the path's name, or its ending, one of these words?
fn is_among(words: &str, path: &Path) -> bool {
    let parts = [path.file_name(), path.extension()];
    let is_part = |word: &str| {
        parts
            .iter()
            .flatten()
            .any(|part| part.eq_ignore_ascii_case(word))
    };
    words.split(' ').any(is_part)
}
