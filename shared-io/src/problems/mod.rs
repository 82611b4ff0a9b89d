//! Each problem, described once for `cargo judge`, for its package and for the tests.

pub mod addition_chain;
pub mod book_sort;
pub mod gifts;
pub mod gizilch;
pub mod rotation_game;
pub mod sticks;

use crate::spec::Problem;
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

/// The problem other than `ours` that a file or folder is named for, as `gifts2.in` and
/// `li_gifts.cpp` are. A name that also holds ours is ours.
pub fn other_named_in(path: &Path, ours: &Problem) -> Option<&'static Problem> {
    let plain = |name: &str| name.to_lowercase().replace(['-', '_', ' '], "");
    let file: String = plain(&path.file_name()?.to_string_lossy());
    let is_named = |problem: &Problem| problem.names().any(|name| file.contains(&plain(name)));
    let other = ALL.iter().copied().find(|problem| is_named(problem));
    other.filter(|_| !is_named(ours))
}
