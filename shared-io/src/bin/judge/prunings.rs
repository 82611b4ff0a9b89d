//! `cargo judge prunings`: what each pruning of the textbook version saves, or which of them a
//! solution has.

use crate::arguments::Arguments;
use crate::report::{self, Report};
use shared_io::diagnosis::{Evidence, Scope, investigate};
use shared_io::run::{Rules, Solution};
use shared_io::trace::savings::Savings;
use std::io;
use std::path::Path;

pub fn prunings(arguments: &Arguments) -> io::Result<bool> {
    let why: &str = match (&arguments.solution, &arguments.operand) {
        (None, _) if arguments.has("--judge") => "--judge is for a solution: add --solution FILE",
        (None, _) => return count_nodes(arguments),
        (Some(solution), None) => return examine(arguments.rules()?, solution),
        (Some(_), Some(_)) => "a solution is tried on the probes, so give no input file with it",
    };
    Err(io::Error::other(why))
}

/// The findings are advice, so only a compile error gives false.
fn examine(rules: Rules, solution: &Solution) -> io::Result<bool> {
    let Some(program) = crate::build(rules, solution)? else {
        return Ok(false);
    };
    report::progress("probing");
    let evidence: Evidence = investigate(program, Scope::Probes, None)?;
    let mut report = Report::default();
    report.conclude(&rules, &evidence, solution);
    report.print().map(|()| true)
}

fn count_nodes(arguments: &Arguments) -> io::Result<bool> {
    let input: Option<&Path> = arguments.operand.as_ref().map(Path::new);
    let savings: io::Result<Savings> =
        Savings::measure(arguments.rules()?.problem, input, &report::progress);
    report::progress("");
    let savings: Savings = savings?;
    say!("{}", savings.table().trim_end())?;
    if !savings.is_all_right() {
        say!(
            "A verdict in place of a count means that the search gave no right answer. The input may be past the judges' limits, or the code or the answer file may have changed."
        )?;
    }
    Ok(savings.is_all_right())
}
