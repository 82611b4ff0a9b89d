//! Judging one solution on saved cases, alone or as one of a class.

use crate::report::{self, Report};
use shared_io::diagnosis::{Evidence, Scope, investigate};
use shared_io::run::cases::Saved;
use shared_io::run::meter::Usage;
use shared_io::run::{Failure, Program, Rules, Solution, Verdict};
use std::io;

pub struct Marking {
    pub rules: Rules,
    pub cases: Vec<Saved>,
    pub scope: Scope,
}

/// A solution's verdict and usage on each case, if it was built, and the evidence on it.
pub type Marks = (Vec<(Verdict, Usage)>, Evidence);

impl Marking {
    pub fn mark(&self, solution: &Solution) -> io::Result<Marks> {
        let (mut results, mut failures) = (Vec::new(), Vec::new());
        let mut program: Program = match Program::build(self.rules, solution)? {
            Ok(program) => program,
            Err(unbuilt) => return Ok((results, Evidence::Unbuilt(unbuilt))),
        };
        for saved in &self.cases {
            report::progress(&format!("running {}", saved.name));
            let (test, outcome) = program.judge_each(&saved.tests)?;
            results.push((outcome.verdict, outcome.run.usage));
            if !outcome.is_accepted() {
                let path = Some(saved.path.clone());
                failures.push(Failure::new(path, saved.tier, test.clone(), outcome));
            }
        }
        // A wrong answer or a crash teaches more than a time-out, and a small input more than a large one.
        let rank = |one: &Failure| (one.outcome.is_overrun(), one.tier, one.test.input.len());
        let first: Option<Failure> = failures.into_iter().min_by_key(rank);
        report::progress("looking for the cause");
        Ok((results, investigate(program, self.scope, first)?))
    }

    pub fn heading(&self) -> Report {
        let (mut report, all) = (Report::under(&self.rules, ""), self.cases.len());
        if let count @ 1.. = self.cases.iter().filter(|one| !one.has_answer_file).count() {
            report.line(format!("There is no answer file for {count} of the {all} cases, so those answers come from our main.rs."));
        }
        report
    }

    /// Adds a row for each case, and returns how many passed.
    pub fn add_rows(&self, report: &mut Report, (results, evidence): &Marks) -> usize {
        if let Evidence::Ran(runs) = evidence {
            report.allowance(runs.program.language, &self.rules);
        }
        let mut passed: usize = 0;
        for (Saved { name, .. }, &(verdict, usage)) in self.cases.iter().zip(results) {
            report.verdict(verdict, &format!("{}  {name}", report::usage(usage)));
            passed += usize::from(verdict == Verdict::Accepted);
        }
        report.line(format!("{passed} of {} AC", self.cases.len()));
        passed
    }
}
