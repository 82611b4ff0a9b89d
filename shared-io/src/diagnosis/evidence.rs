//! What running a solution showed, and the few further runs that tell one cause from another.

use crate::probe::{self, Doubt, Finding, Findings, Prober};
use crate::run::cases::{Saved, Test};
use crate::run::{Failure, Language, Outcome, Program, Reference, Rules, Unbuilt, Verdict};
use crate::spec::{Framing, Mismatch, Pruning};
use std::io;
use std::time::Duration;

/// The time for a tiny case and the probes together. Java and Python get three times as much.
const PROBING_TIME: Duration = Duration::from_secs(2);

pub enum Evidence {
    Unbuilt(Unbuilt),
    Ran(Box<Runs>),
}

/// What a solution was tried on.
#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    /// Our saved cases of the standard tier, under the judge's own limits.
    Standard,
    /// Those, and whatever hard tier the judge has.
    Hard,
    /// Other cases, or other limits.
    Chosen,
    /// Cases on which a pass needs no advice: generated or typed ones, or any for our own main.rs.
    Unprobed,
    /// The probes alone, with time to spare.
    Probes,
}

pub struct Runs {
    pub program: Program,
    pub scope: Scope,
    /// The one failure to explain.
    pub failure: Option<Failure>,
    pub clues: Clues,
}

/// What the further runs showed.
#[derive(Default)]
pub struct Clues {
    /// The failure is on a probe or the tiny case, and not on a case that was asked for.
    pub is_on_extra_case: bool,
    /// One for each pruning, or none if it was not probed.
    pub findings: Findings,
    /// Its verdict on cases/picture.in, which has next to nothing to search, unless that is AC.
    pub tiny_failure: Option<Verdict>,
    /// The case that it got wrong passes in an input of its own.
    pub passes_alone: bool,
    /// The input passes with a closing 0, which this judge does not send.
    pub passes_with_zero: bool,
    /// Our main.rs does not give the expected answers either.
    pub is_disputed: bool,
    /// How our answer to the wrong case is reached. Empty if that is unknown.
    pub witness: String,
}

/// Makes the further runs, for a program that has been tried on its cases.
pub fn investigate(
    program: Program,
    scope: Scope,
    failure: Option<Failure>,
) -> io::Result<Evidence> {
    let mut runs = Runs {
        program,
        scope,
        failure,
        clues: Clues::default(),
    };
    runs.check()?;
    if runs.failure.is_some() || scope != Scope::Unprobed {
        runs.probe()?;
    }
    runs.vary_input()?;
    Ok(Evidence::Ran(runs.into()))
}

impl Runs {
    fn check(&mut self) -> io::Result<()> {
        match self
            .failure
            .as_mut()
            .filter(|one| one.outcome.fault.is_none())
        {
            Some(Failure { test, outcome, .. }) => self.program.check(test, outcome),
            None => Ok(()),
        }
    }

    /// Runs a tiny case, and then the probes, unless the solution is already known to be wrong.
    fn probe(&mut self) -> io::Result<()> {
        let (rules, language) = (self.program.rules, self.program.language);
        let is_slow_language: bool = matches!(language, Some(Language::Java | Language::Python));
        let time: Duration = PROBING_TIME * if is_slow_language { 3 } else { 1 };
        let tiny = Saved::own(&rules, "picture")?;
        let outcome: Outcome = self.program.judge_within(&tiny.tests[0], time / 2)?;
        let (verdict, start) = (outcome.verdict, outcome.run.usage);
        self.clues.tiny_failure = (!outcome.is_accepted()).then_some(verdict);
        if self.has_mistake() {
            return Ok(());
        }
        let time: Duration = time * if self.scope == Scope::Probes { 5 } else { 1 };
        let mut prober = Prober {
            program: &mut self.program,
            start,
            time_left: time.saturating_sub(start.time),
            mistake: None,
        };
        // A wrong answer on the tiny case teaches more than a time-out on a large one.
        if self.failure.is_some() && !outcome.is_accepted() {
            prober.fail(&tiny, 1, outcome);
        }
        self.clues.findings = probe::in_order(rules.problem.prunings, |pruning| match verdict {
            Verdict::Accepted => prober.examine(pruning),
            _ => Finding::Unclear(Doubt::Failed(verdict, tiny.name.clone())),
        });
        if prober.mistake.is_some() {
            (self.failure, self.clues.is_on_extra_case) = (prober.mistake, true);
            self.check()?;
        }
        Ok(())
    }

    /// Runs the failed input with a closing 0, and the wrong case alone.
    fn vary_input(&mut self) -> io::Result<()> {
        let Some(Failure { test, outcome, .. }) = &self.failure else {
            return Ok(());
        };
        let Rules { problem, judge, .. } = self.program.rules;
        let mut passes = |input: String, expected: String| -> io::Result<bool> {
            Ok(self.program.judge(&Test { input, expected })?.is_accepted())
        };
        let others_send_zero: bool = problem.default_judge().framing == Framing::UntilZero;
        if self.clues.tiny_failure.is_some()
            && judge.framing == Framing::OneCase
            && others_send_zero
        {
            self.clues.passes_with_zero =
                passes(test.input.clone() + "0\n", test.expected.clone())?;
        }
        let Some(wrong) = &outcome.difference else {
            return Ok(());
        };
        if wrong.place > 0 && wrong.case.is_some() {
            self.clues.passes_alone = passes(wrong.input.clone(), wrong.expected.clone() + "\n")?;
        }
        let mut ours = Reference::new(problem);
        self.clues.is_disputed = ours.disputes(&self.program.rules, test);
        if matches!(wrong.mismatch, Mismatch::Wrong(_)) && !self.clues.is_disputed {
            // With an answer file, a case can be judged even while main.rs is broken.
            self.clues.witness = ours.witness(&wrong.input).unwrap_or_default();
        }
        Ok(())
    }

    /// It gave a wrong answer, crashed or had a fault, and was not merely slow or large.
    pub fn has_mistake(&self) -> bool {
        (self.failure.as_ref()).is_some_and(|failure| !failure.outcome.is_overrun())
    }

    /// The one case that it got wrong, if that is enough to fail, or else the whole input.
    pub fn failed_input<'a>(&self, failure: &'a Failure) -> &'a str {
        match &failure.outcome.difference {
            Some(wrong) if wrong.case.is_some() && !self.clues.passes_alone => &wrong.input,
            _ => &failure.test.input,
        }
    }

    pub fn lacks(&self) -> Vec<&'static Pruning> {
        let findings = self.clues.findings.iter();
        let lacking = findings.filter(|one| matches!(one.1, Finding::Lacks(_)));
        lacking.map(|&(pruning, _)| pruning).collect()
    }
}
