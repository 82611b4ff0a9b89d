//! `cargo judge test`: saved cases.

use crate::arguments::Arguments;
use crate::marking::{Marking, Marks};
use crate::report::Report;
use crate::{Subcommand, class};
use shared_io::files::{self, about};
use shared_io::run::cases::{self, Saved};
use shared_io::run::{Reference, Rules, Solution, paths};
use shared_io::spec::Tier;
use std::io;
use std::path::PathBuf;

pub const TEST: Subcommand = Subcommand {
    name: "test",
    options: &[
        "--solution",
        "--",
        "--cases",
        "--report",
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
        _ if arguments.report.is_some() => {
            return Err(io::Error::other(
                "--report is for a folder of solutions: add --solution DIR",
            ));
        }
        _ => None,
    };
    let (mut passed, mut total, mut unjudged) = (0, 0, 0);
    for &problem in &arguments.problems {
        let rules: Rules = arguments.rules(problem)?;
        let (cases, left) = saved_cases(arguments, &rules)?;
        let marking = Marking {
            rules,
            cases,
            has_hard_left: left.iter().any(|saved| saved.tier == Tier::Hard),
        };
        if let Some(folder) = class {
            return class::test_folder(&marking, folder, arguments.report.as_deref());
        }
        let solution: Option<&Solution> = arguments.solution.as_ref();
        let marks: Marks = marking.mark(
            solution,
            &mut Reference::new(problem),
            &mut Report::Terminal,
        )?;
        passed += marks.passed;
        total += marking.cases.len();
        unjudged += marks.unjudged;
    }
    if arguments.problems.len() > 1 {
        say!("In all, {passed} of {total} AC")?;
    }
    if unjudged > 0 {
        return Err(io::Error::other(format!("{unjudged} could not be judged")));
    }
    Ok(passed == total)
}

/// The cases in the tiers that were asked for, and the others.
fn saved_cases(arguments: &Arguments, rules: &Rules) -> io::Result<(Vec<Saved>, Vec<Saved>)> {
    let all: Vec<Saved> = match &arguments.cases {
        Some(path) => cases::at(path)?,
        None => cases::of_problem(rules)?,
    };
    let (taken, left): (Vec<Saved>, Vec<Saved>) = all
        .into_iter()
        .partition(|saved| arguments.takes(saved.tier));
    if taken.is_empty() {
        let folder = arguments
            .cases
            .clone()
            .unwrap_or(paths::cases(rules.problem));
        let has_inputs =
            |path: &PathBuf| cases::inputs(path).is_ok_and(|inputs| !inputs.is_empty());
        let below: Option<PathBuf> = files::entries(&folder)?.into_iter().find(has_inputs);
        let but: String = below.map_or(String::new(), |path| {
            format!(", but {} does", path.display())
        });
        return Err(about(folder)(io::Error::other(format!(
            "it holds no NAME.in file{but}"
        ))));
    }
    Ok((taken, left))
}
