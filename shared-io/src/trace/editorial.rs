//! The parts of an editorial that come from its textbook version: the picture and the savings.

use super::savings::Savings;
use super::textbook::Textbook;
use crate::files::{self, about};
use crate::run::paths;
use crate::spec::Problem;
use std::io;
use std::path::PathBuf;

const OPENING: &str = "<!-- savings -->\n";
const CLOSING: &str = "<!-- /savings -->";

/// The problem's search.svg and README.md, as they should be.
pub fn files(problem: &'static Problem) -> io::Result<[(PathBuf, String); 2]> {
    let input: String = files::read(&paths::case(problem, "picture"))?;
    let (tree, _) = Textbook::of(problem)?.tree(&[], &input)?;
    let picture: String = super::svg(&tree, &title(problem, &input, &[]));

    let path: PathBuf = paths::editorial(problem);
    let editorial: String = files::read(&path)?;
    let parts = editorial
        .split_once(OPENING)
        .and_then(|(before, rest)| Some((before, rest.split_once(CLOSING)?.1)));
    let missing = || {
        about(&path)(io::Error::other(format!(
            "it has no {} and {CLOSING}",
            OPENING.trim()
        )))
    };
    let (before, after) = parts.ok_or_else(missing)?;
    let (name, table) = (
        problem.name,
        Savings::measure(problem, None, &|_| {})?.table(),
    );
    let editorial: String = format!(
        "{before}{OPENING}```console\n$ cargo judge prunings {name}\n{table}```\n{CLOSING}{after}"
    );
    Ok([
        (paths::folder(problem).join("search.svg"), picture),
        (path, editorial),
    ])
}

/// A picture's heading: the problem, its input if that is one short case, and the switches off.
pub fn title(problem: &Problem, input: &str, off: &[&str]) -> String {
    let cases = problem.cases(problem.default_judge(), input).take(2);
    let texts: Vec<String> = cases.map(|written| problem.text_of(&written)).collect();
    let mut title: String = problem.name.into();
    if let [text] = &texts[..]
        && text.len() <= 50
    {
        title += &format!(" on {}", text.trim().replace('\n', " / "));
    }
    if !off.is_empty() {
        title += &format!(", without {}", off.join(", "));
    }
    title
}
