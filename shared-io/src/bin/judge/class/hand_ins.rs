//! Finding what each pupil handed in.

use shared_io::run::Language;
use shared_io::spec::Problem;
use shared_io::{files, problems};
use std::io;
use std::path::{Path, PathBuf};

/// Folders that tools make, by how their names start. They may hold sources that nobody wrote.
const GENERATED_FOLDERS: [&str; 4] = ["cmake-build-", "CMakeFiles", "__MACOSX", "__pycache__"];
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
pub fn find(folder: &Path, problem: &Problem) -> io::Result<Vec<HandIn>> {
    let mut found: Vec<HandIn> = Vec::new();
    for path in files::entries(folder)? {
        if is_generated(&path) {
            continue;
        }
        match obstacle(&path, problem) {
            None if path.is_dir() => found.extend(in_pupils_folder(path, problem)),
            obstacle => found.push(HandIn { path, obstacle }),
        }
    }
    Ok(found)
}

/// At least one hand-in, so that every pupil has a row.
fn in_pupils_folder(path: PathBuf, problem: &Problem) -> Vec<HandIn> {
    let obstacle: String = match find(&path, problem) {
        Ok(found) if found.is_empty() => "the folder is empty".into(),
        Ok(mut found) => {
            found.retain(|hand_in| {
                hand_in.obstacle.is_none() || !is_clutter(&hand_in.path, problem)
            });
            if !found.is_empty() {
                return found;
            }
            format!("the folder holds no solution for {}", problem.name)
        }
        Err(error) => error.to_string(),
    };
    let obstacle = Some(obstacle);
    vec![HandIn { path, obstacle }]
}

fn obstacle(path: &Path, problem: &Problem) -> Option<String> {
    let stem = Path::new(path.file_stem().unwrap_or_default());
    Some(
        if let Some(other) = problems::other_named_in(path, problem) {
            format!("it is named for {}, not for {}", other.name, problem.name)
        } else if path.is_symlink() || !path.is_file() && !path.is_dir() {
            // A link could lead to the answers, or to another pupil's work.
            "it is a link or a device, and not a file".into()
        } else if path.is_dir() || Language::of_file(path).is_some() {
            return None;
        } else if is_among("zip rar 7z gz tar tgz", path) {
            "it is an archive: unpack it".into()
        } else if Language::of_file(stem).is_some() {
            format!("it has two endings: rename it to {}", stem.display())
        } else {
            format!("it is not a {} file", Language::ENDINGS)
        },
    )
}

/// Cargo, among others, marks its build folder with a tag.
fn is_generated(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    GENERATED_FOLDERS
        .iter()
        .any(|start| name.starts_with(start))
        || path.join("CACHEDIR.TAG").exists()
}

/// Inside a pupil's folder, these things need no row of their own.
fn is_clutter(path: &Path, problem: &Problem) -> bool {
    if problems::other_named_in(path, problem).is_some() {
        true
    } else if path.is_dir() {
        is_among(OUTPUT_FOLDERS, path)
    } else {
        is_among(PROJECT_FILES, path) || path.extension().is_none()
    }
}

/// Is the path's name, or its ending, one of these words?
fn is_among(words: &str, path: &Path) -> bool {
    let parts = [path.file_name(), path.extension()];
    let mut parts = parts.iter().flatten();
    parts.any(|part| words.split(' ').any(|word| part.eq_ignore_ascii_case(word)))
}
