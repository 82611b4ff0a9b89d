//! `cargo judge test`: saved cases.

use crate::arguments::Arguments;
use crate::marking::{Marking, Marks};
use crate::report::Report;
use crate::{Subcommand, class};
use shared_io::files::{self, about};
use shared_io::problems;
use shared_io::run::cases::{self, Saved};
use shared_io::run::{Reference, Rules, Solution};
use shared_io::spec::{Problem, Tier};
use std::io;
use std::path::{Path, PathBuf};

pub const TEST: Subcommand = Subcommand {
    name: "test",
    options: &[
        "--solution",
        "--",
        "--cases",
        "--report",
        "--trust",
        "--hard",
        "--beyond",
        "--judge",
        "--time",
        "--memory",
    ],
    may_take_all: true,
    operand: None,
    act: test,
};

fn test(arguments: &Arguments) -> io::Result<bool> {
    let class: Option<&PathBuf> = match &arguments.solution {
        Some(Solution::File(folder)) if folder.is_dir() => Some(folder),
        _ if arguments.report.is_some() || arguments.trust => {
            return Err(io::Error::other(
                "--report and --trust are for a folder of solutions: add --solution DIR",
            ));
        }
        _ => None,
    };
    let (mut passed, mut total) = (0, 0);
    for &problem in &arguments.problems {
        let rules: Rules = arguments.rules(problem)?;
        let marking: Marking = marking(arguments, rules)?;
        if let Some(folder) = class {
            return class::test_folder(marking, folder, arguments);
        }
        let solution: Option<&Solution> = arguments.solution.as_ref();
        let marks: Marks = marking.mark(
            solution,
            &mut Reference::new(problem),
            &mut Report::Terminal,
        )?;
        passed += marks.passed;
        total += marking.cases.len();
    }
    if arguments.problems.len() > 1 {
        say!("In all, {passed} of {total} AC")?;
    }
    Ok(passed == total)
}

/// Loads the cases in the tiers that were asked for.
fn marking(arguments: &Arguments, rules: Rules) -> io::Result<Marking> {
    let mut listed: Vec<(PathBuf, Tier)> = match &arguments.cases {
        Some(path) => cases::list(path)?,
        None => cases::list_own(&rules)?,
    };
    let has_hard_left: bool =
        !arguments.takes(Tier::Hard) && listed.iter().any(|case| case.1 == Tier::Hard);
    listed.retain(|&(_, tier)| arguments.takes(tier));
    if let Some(folder) = arguments.cases.as_ref().filter(|path| path.is_dir()) {
        listed.retain(|(path, _)| problems::other_named_in(path, rules.problem).is_none());
        if listed.is_empty() {
            return Err(about(folder)(no_cases(folder, rules.problem)));
        }
    }
    let mut ours = Reference::new(rules.problem);
    let loaded = listed
        .iter()
        .map(|case| Saved::load(&rules, case, &mut ours));
    Ok(Marking {
        rules,
        cases: loaded.collect::<io::Result<_>>()?,
        has_hard_left,
    })
}

fn no_cases(folder: &Path, problem: &Problem) -> io::Error {
    let has_cases = |path: &PathBuf| {
        problems::other_named_in(path, problem).is_none()
            && cases::inputs(path).is_ok_and(|inputs| !inputs.is_empty())
    };
    let below: Option<PathBuf> = files::entries(folder).into_iter().flatten().find(has_cases);
    let but: String = below.map_or(String::new(), |path| {
        format!(", but {} does", path.display())
    });
    io::Error::other(format!(
        "it holds no NAME.in file for {}{but}",
        problem.name
    ))
}
