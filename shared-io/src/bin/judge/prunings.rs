//! `cargo judge prunings`: what each pruning of the textbook version saves, or which of them a
//! solution has.

use crate::arguments::Arguments;
use crate::report::{self, Report};
use crate::{Subcommand, advice};
use shared_io::probe::Finding;
use shared_io::run::{Rules, Solution};
use shared_io::trace::savings::Savings;
use std::io;
use std::path::Path;

pub const PRUNINGS: Subcommand = Subcommand {
    name: "prunings",
    options: &["--solution", "--", "--judge"],
    may_take_all: false,
    operand: Some("input file"),
    act: prunings,
};

fn prunings(arguments: &Arguments) -> io::Result<bool> {
    match (&arguments.solution, &arguments.operand, &arguments.judge) {
        (None, _, None) => count_nodes(arguments),
        (Some(solution), None, _) => examine(arguments, solution),
        (None, _, Some(_)) => Err(io::Error::other(
            "--judge is for a solution: add --solution FILE, or -- COMMAND",
        )),
        (Some(_), Some(_), _) => Err(io::Error::other(
            "a solution is tried on the probes, so give no input file with it",
        )),
    }
}

/// The findings are advice, so only a compile error gives false.
fn examine(arguments: &Arguments, solution: &Solution) -> io::Result<bool> {
    let rules: Rules = arguments.rules(arguments.problems[0])?;
    let Ok(mut program) = Report::Terminal.build(rules, solution)? else {
        return Ok(false);
    };
    let findings: Vec<Finding> = advice::examine(&mut program)?;
    let names = findings.iter().map(|finding| finding.switch.len());
    let width: usize = names.max().unwrap_or(0);
    for finding in &findings {
        let (switch, status): (&str, &str) = (&finding.switch, finding.status.name());
        say!("{switch:width$}  {status:7}  {}", finding.evidence)?;
    }
    Report::Terminal.omissions(&findings)?;
    Ok(true)
}

fn count_nodes(arguments: &Arguments) -> io::Result<bool> {
    let input: Option<&Path> = arguments.operand.as_ref().map(Path::new);
    let savings: io::Result<Savings> =
        Savings::measure(arguments.problems[0], input, &report::progress);
    report::progress("");
    let savings: Savings = savings?;
    say!("{}", savings.table().trim_end())?;
    if !savings.is_all_right() {
        say!(
            "A verdict in place of a count means no right answer: is the input past the judges' limits, or the code changed?"
        )?;
    }
    Ok(savings.is_all_right())
}
