//! Judging one solution on saved cases, alone or as one of a class.

use crate::report::{self, Report};
use shared_io::run::cases::{Saved, Test};
use shared_io::run::meter::Usage;
use shared_io::run::{Outcome, Program, Reference, Rules, Solution, hints, paths};
use shared_io::spec::Tier;
use std::io;

/// Later failures get their reason alone.
const FAILURES_IN_FULL: usize = 3;

pub struct Marking {
    pub rules: Rules,
    pub cases: Vec<Saved>,
    /// There is a hard tier, and it was not asked for.
    pub has_hard_left: bool,
}

/// What one solution did.
#[derive(Default)]
pub struct Marks {
    /// The code of its first failure, or AC.
    pub verdict: &'static str,
    pub passed: usize,
    /// The names of the cases that it failed.
    pub failed: Vec<String>,
    /// It gave a wrong answer or had a fault, and was not merely slow or large.
    pub has_gone_wrong: bool,
    /// The most on any case. None if it never ran.
    pub usage: Option<Usage>,
    /// The prunings that it lacks.
    pub lacks: Vec<String>,
    /// Its compile error, its first hint, or else why it first failed.
    pub remark: String,
}

impl Marking {
    pub fn heading(&self, report: &mut Report) -> io::Result<()> {
        report.heading(&self.rules, "")?;
        match self.cases.iter().filter(|saved| !saved.has_answer_file).count() {
            0 => Ok(()),
            count => report.line(format!(
                "There is no answer file for {count} of the {} cases, so those answers come from our main.rs.",
                self.cases.len()
            )),
        }
    }

    /// With no solution, it judges main.rs.
    pub fn mark(
        &self,
        solution: Option<&Solution>,
        ours: &mut Reference,
        report: &mut Report,
    ) -> io::Result<Marks> {
        self.heading(report)?;
        let main_rs = Solution::File(paths::submission(self.rules.problem));
        let mut built: Result<Program, String> =
            report.build(self.rules, solution.unwrap_or(&main_rs))?;
        let mut marks: Marks = match &mut built {
            Ok(program) => self.run_cases(program, ours, report)?,
            Err(gist) => Marks {
                verdict: "CE",
                remark: gist.clone(),
                ..Marks::default()
            },
        };
        report.line(format!("{} of {} AC", marks.passed, self.cases.len()))?;
        if marks.passed == self.cases.len() && self.has_hard_left {
            report.hard_tier_exists()?;
        }
        let is_failed = |saved: &&Saved| marks.failed.contains(&saved.name);
        let first_failed: Option<&Saved> = self.cases.iter().find(is_failed);
        if first_failed.is_some_and(|saved| saved.tier != Tier::Standard) && !marks.has_gone_wrong {
            report.line(format!(
                "Cases past the standard tier may need more than the classic technique. {}/README.md says what main.rs adds.",
                self.rules.problem.name
            ))?;
        }
        if let Ok(program) = &mut built
            && solution.is_some()
            && !marks.has_gone_wrong
        {
            marks.lacks = report.advise(program)?;
        }
        Ok(marks)
    }

    fn run_cases(
        &self,
        program: &mut Program,
        ours: &mut Reference,
        report: &mut Report,
    ) -> io::Result<Marks> {
        report.terms(program)?;
        let mut marks = Marks {
            verdict: "AC",
            ..Marks::default()
        };
        let (mut most, mut all_hints) = (Usage::default(), Vec::new());
        for saved in &self.cases {
            let (test, mut outcome) = program.judge_each(&saved.tests)?;
            most = most.max(outcome.run.usage);
            let row: String = format!("{}  {}", report::usage(outcome.run.usage), saved.name);
            report.verdict(outcome.verdict.code(), &row)?;
            if outcome.is_accepted() {
                marks.passed += 1;
                continue;
            }
            if marks.failed.len() < FAILURES_IN_FULL {
                program.check(test, &mut outcome)?;
                program.isolate(&mut outcome)?;
                show(report, saved, test, &outcome)?;
                if outcome.difference.is_some() && ours.disputes(&self.rules, test) {
                    report.disputed(saved)?;
                } else {
                    report.witness(&outcome, ours)?;
                }
                let mut hints: Vec<String> = hints::for_failure(program, test, &outcome)?;
                hints.retain(|hint| !all_hints.contains(hint));
                all_hints.extend(hints);
            } else {
                report.cause(&outcome)?;
            }
            marks.has_gone_wrong |= !outcome.is_overrun();
            if marks.failed.is_empty() {
                marks.verdict = outcome.verdict.code();
                marks.remark = outcome.fault.unwrap_or(outcome.reason);
            }
            marks.failed.push(saved.name.clone());
        }
        if marks.failed.is_empty() {
            all_hints = report.doubts(program, most)?;
        } else {
            report.warnings(program)?;
            report.hints(&all_hints)?;
        }
        marks.remark = all_hints.into_iter().next().unwrap_or(marks.remark);
        marks.usage = Some(most);
        Ok(marks)
    }
}

fn show(report: &mut Report, saved: &Saved, test: &Test, outcome: &Outcome) -> io::Result<()> {
    report.cause(outcome)?;
    report.input(
        outcome.failed_input(test),
        &format!("see {}", saved.path.display()),
    )?;
    if let Some(difference) = &outcome.difference {
        report.block("expected", &difference.expected)?;
        report.block("got", &difference.got)?;
    }
    report.errors(outcome)
}
