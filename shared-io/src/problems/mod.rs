//! Each problem, described once for `cargo judge`, for its package and for the tests.

pub mod addition_chain;
pub mod book_sort;
pub mod gifts;
pub mod gizilch;
pub mod rotation_game;
pub mod sticks;

use crate::spec::{Judge, Problem};
use std::path::Path;

pub const ALL: &[&Problem] = &[
    &gizilch::PROBLEM,
    &sticks::PROBLEM,
    &addition_chain::PROBLEM,
    &gifts::PROBLEM,
    &book_sort::PROBLEM,
    &rotation_game::PROBLEM,
];

pub fn named(name: &str) -> Option<&'static Problem> {
    ALL.iter().copied().find(|problem| problem.name == name)
}

/// The problem that a user means by `book-sort`, `排书`, `P10488` or `POJ 3460`. A number also
/// names its judge.
pub fn meant_by(name: &str) -> Option<(&'static Problem, &'static Judge)> {
    let means = |known: &str| plain(known) == plain(name);
    ALL.iter().find_map(|&problem| {
        let is_meant = |on: &&Judge| means(on.number) || means(&on.title());
        let by_name = || problem.names().any(means).then(|| problem.default_judge());
        Some((
            problem,
            problem.judges.iter().find(is_meant).or_else(by_name)?,
        ))
    })
}

/// The problem other than `ours` that a file or folder is named for, as `gifts2.in` and
/// `li_gifts.cpp` are. A name that also holds ours is ours.
pub fn other_named_in(path: &Path, ours: &Problem) -> Option<&'static Problem> {
    let file: String = plain(&path.file_name()?.to_string_lossy());
    let is_named = |problem: &Problem| problem.names().any(|name| file.contains(&plain(name)));
    let other = ALL.iter().copied().find(|problem| is_named(problem));
    other.filter(|_| !is_named(ours))
}

/// A name without its capitals and punctuation, such as the slashes that a shell adds to a folder.
fn plain(name: &str) -> String {
    name.to_lowercase().matches(char::is_alphanumeric).collect()
}
