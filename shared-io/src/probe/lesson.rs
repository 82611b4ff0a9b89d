//! What to tell someone who lacks a pruning, in the words of the textbook version and the editorial.

use crate::files;
use crate::run::paths;
use crate::spec::Problem;
use std::io;

/// The switch's own comment, and where the editorial explains it.
pub fn of(problem: &Problem, switch: &str) -> io::Result<String> {
    let source: String = files::read(&paths::textbook(problem))?;
    let editorial: String = files::read(&paths::editorial(problem))?;
    let mut words: Vec<&str> = comment(&source, switch);
    let place: String = match section(&editorial, switch) {
        Some(section) => format!("See {}/README.md, \"{section}\".", problem.name),
        None => format!("See {}/README.md.", problem.name),
    };
    words.push(&place);
    Ok(words.join(" "))
}

/// The lines of the doc comment above a constant.
fn comment<'a>(source: &'a str, switch: &str) -> Vec<&'a str> {
    let declaration: String = format!("const {switch}:");
    let above: &str = source
        .split_once(&declaration)
        .map_or("", |(above, _)| above);
    let upwards = above
        .lines()
        .rev()
        .map_while(|line| line.strip_prefix("/// "));
    let mut lines: Vec<&str> = upwards.collect();
    lines.reverse();
    lines
}

/// The heading under which a switch is first named.
fn section<'a>(editorial: &'a str, switch: &str) -> Option<&'a str> {
    let (above, _) = editorial.split_once(&format!("`{switch}`"))?;
    above
        .lines()
        .rev()
        .find_map(|line| line.strip_prefix("## "))
}
