//! One saved input with its answers, and runs of a program on copies of it.

use super::trial::Reading;
use crate::files::{self, about};
use crate::run::cases::{self, Test};
use crate::run::{Outcome, Program, Rules, Verdict, paths};
use crate::spec::{Case, Judge, Probe, Problem};
use std::io;
use std::path::PathBuf;
use std::time::Duration;

pub struct Specimen {
    /// Its file's path below the folder of cases, without the ending.
    pub name: String,
    cases: Vec<Case>,
    answers: String,
}

impl Specimen {
    pub fn load(problem: &Problem, name: &str) -> io::Result<Specimen> {
        let path: PathBuf = paths::case(problem, name);
        let input: String = files::read(&path)?;
        let unanswered = || about(&path)(io::Error::other("it has no .out file beside it"));
        let written = problem.cases(problem.default_judge(), &input);
        Ok(Specimen {
            name: name.into(),
            cases: written.map(|written| written.case).collect(),
            answers: cases::expected(&path)?.ok_or_else(unanswered)?,
        })
    }

    /// A probe and its control.
    pub fn of_probe(problem: &Problem, probe: &Probe) -> io::Result<[Specimen; 2]> {
        let own_control: String = format!("hard/control-{}", paths::in_file_name(probe.switch));
        let has_own: bool = paths::case(problem, &own_control).exists();
        Ok([
            Specimen::load(problem, &paths::probe_name(problem, probe.switch))?,
            Specimen::load(
                problem,
                if has_own {
                    &own_control
                } else {
                    "hard/control"
                },
            )?,
        ])
    }

    pub fn is_legal_on(&self, problem: &Problem, judge: &Judge) -> bool {
        self.cases.len() <= problem.most_cases_on(judge)
            && self.cases.iter().all(|case| problem.allows(judge, case))
    }

    /// Runs the program on one input that holds the cases so many times.
    pub fn run(
        &self,
        program: &mut Program,
        copies: usize,
        limit: Duration,
    ) -> io::Result<Reading> {
        let Rules { problem, judge, .. } = program.rules;
        let cases: Vec<Case> = vec![&self.cases[..]; copies].concat();
        let test = Test {
            input: problem.input(judge, &cases),
            expected: self.answers.repeat(copies),
        };
        let Outcome { verdict, run, .. } = program.judge_within(&test, limit)?;
        Ok(match verdict {
            Verdict::Accepted => Reading::Done(run.usage),
            // The other kind of TLE is a program that idles, which says nothing about its search.
            Verdict::TimeLimit if run.usage.time >= limit => Reading::Stopped(run.usage),
            _ => Reading::Failed(format!("it gets {} on {}", verdict.code(), self.name)),
        })
    }
}
