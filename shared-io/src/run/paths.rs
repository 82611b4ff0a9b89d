//! Where things are in the checkout.

use crate::spec::Problem;
use std::env;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

/// The checkout that cargo was run in, or else the one that holds this executable or the current
/// folder. No path is compiled in, since cargo does not rebuild a checkout that was copied or moved.
pub fn workspace() -> &'static Path {
    static WORKSPACE: LazyLock<PathBuf> = LazyLock::new(|| {
        let package: Option<PathBuf> = env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from);
        let here: PathBuf = env::current_dir().unwrap_or_default();
        let starts = [package, env::current_exe().ok(), Some(here.clone())];
        let mut folders = starts.iter().flatten().flat_map(|start| start.ancestors());
        let found: Option<&Path> = folders.find(|folder| folder.join("shared-io/src").is_dir());
        found.unwrap_or(&here).into()
    });
    &WORKSPACE
}

/// Where builds and scratch files go, so that `cargo clean` removes them.
pub fn builds() -> PathBuf {
    let target = env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into());
    workspace().join(target).join("judge")
}

/// Where to keep the build that is made from these things.
pub fn kept_build(makings: impl Hash) -> PathBuf {
    let hash: u64 = BuildHasherDefault::<DefaultHasher>::default().hash_one(makings);
    builds().join(format!("build-{hash:016x}"))
}

pub fn folder(problem: &Problem) -> PathBuf {
    workspace().join(problem.name)
}

pub fn submission(problem: &Problem) -> PathBuf {
    folder(problem).join("src").join("main.rs")
}

pub fn textbook(problem: &Problem) -> PathBuf {
    folder(problem)
        .join("examples")
        .join(format!("{}-textbook.rs", problem.name))
}

pub fn editorial(problem: &Problem) -> PathBuf {
    folder(problem).join("README.md")
}

pub fn cases(problem: &Problem) -> PathBuf {
    folder(problem).join("cases")
}

/// The input of a case, by its name below cases/.
pub fn case(problem: &Problem, name: &str) -> PathBuf {
    cases(problem).join(format!("{name}.in"))
}

pub fn example(name: &str) -> PathBuf {
    workspace().join(format!("shared-io/examples/{name}.rs"))
}
