//! `cargo judge test`: saved cases.

use crate::arguments::Arguments;
use crate::class;
use crate::marking::{Marking, Marks};
use crate::report::{self, Report};
use shared_io::diagnosis::Scope;
use shared_io::files::{self, about};
use shared_io::problems;
use shared_io::run::cases::{self, Saved};
use shared_io::run::{Reference, Rules, Solution, paths};
use shared_io::spec::{Problem, Tier};
use std::io;
use std::path::{Path, PathBuf};

pub fn test(arguments: &Arguments) -> io::Result<bool> {
    if let Some(Solution::File(folder)) = &arguments.solution
        && folder.is_dir()
    {
        return class::test_folder(marking(arguments, arguments.rules()?)?, folder, arguments);
    } else if arguments.has("--report") || arguments.has("--trust") {
        let why: &str = "--report and --trust are for a folder of solutions: add --solution DIR";
        return Err(io::Error::other(why));
    }
    let (mut passed, mut total) = (0, 0);
    for rules in arguments.rules_of_each()? {
        let marking: Marking = marking(arguments, rules)?;
        let mut report: Report = marking.heading();
        report.print()?;
        report::progress("building");
        let main_rs = Solution::File(paths::submission(rules.problem));
        let solution: &Solution = arguments.solution.as_ref().unwrap_or(&main_rs);
        let marks: Marks = marking.mark(solution)?;
        let count: usize = marking.add_rows(&mut report, &marks);
        if arguments.solution.is_some() || count < marking.cases.len() {
            report.conclude(&rules, &marks.1, solution);
        }
        report.print()?;
        (passed, total) = (passed + count, total + marking.cases.len());
    }
    if arguments.problem.is_none() {
        say!("In all, {passed} of {total} AC")?;
    }
    if arguments.solution.is_none() && passed == total {
        say!(
            "next: That was our main.rs. To judge your own program, name its problem and add --solution FILE."
        )?;
    }
    Ok(passed == total)
}

/// Loads the cases in the tiers that were asked for.
fn marking(arguments: &Arguments, rules: Rules) -> io::Result<Marking> {
    let mut listed: Vec<(PathBuf, Tier)> = match arguments.path("--cases") {
        Some(path) => cases::list(path)?,
        None => cases::list_own(&rules)?,
    };
    let has = |option: &str| arguments.has(option);
    let has_hard_left: bool = !has("--hard") && listed.iter().any(|case| case.1 == Tier::Hard);
    let scope: Scope = match &arguments.solution {
        None => Scope::Unprobed,
        _ if has("--cases") || has("--time") || has("--memory") => Scope::Chosen,
        _ if has_hard_left => Scope::Standard,
        _ => Scope::Hard,
    };
    listed.retain(|&(_, tier)| arguments.takes(tier));
    if let Some(folder) = arguments.path("--cases").filter(|path| path.is_dir()) {
        listed.retain(|(path, _)| problems::other_named_in(path, rules.problem).is_none());
        if listed.is_empty() {
            return Err(about(folder)(no_cases(folder, rules.problem)));
        }
    }
    let mut ours = Reference::new(rules.problem);
    let load = |case: &(PathBuf, Tier)| Saved::load(&rules, case, &mut ours);
    Ok(Marking {
        rules,
        cases: listed.iter().map(load).collect::<io::Result<_>>()?,
        scope,
    })
}

fn no_cases(folder: &Path, problem: &Problem) -> io::Error {
    let has_cases = |path: &PathBuf| {
        problems::other_named_in(path, problem).is_none()
            && cases::inputs(path).is_ok_and(|inputs| !inputs.is_empty())
    };
    let below: Option<PathBuf> = files::entries(folder).into_iter().flatten().find(has_cases);
    let mut why: String = format!("it holds no NAME.in file for {}", problem.name);
    why.extend(below.map(|path| format!(", but {} does", path.display())));
    io::Error::other(why)
}
