//! What running a solution showed, and the few further runs that tell one cause from another.

use crate::probe::{self, Doubt, Finding, Findings, Prober};
use crate::run::cases::{Saved, Test, singly};
use crate::run::{Failure, Language, Outcome, Program, Reference, Rules, Unbuilt, Verdict};
use crate::spec::{Framing, Pruning};
use std::io;
use std::time::Duration;

/// The time for a tiny case and the probes together. Java and Python get three times as much.
const PROBING_TIME: Duration = Duration::from_secs(2);
/// A coarse clock may count a run as no time at all.
const LEAST_RUN: Duration = Duration::from_millis(1);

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
    /// The case that it got wrong passes in an input of its own. After any other failure, each case does.
    pub passes_alone: bool,
    /// The tiny case passes if its closing 0 is taken away, or added where this judge sends none.
    pub misreads_end: bool,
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
    runs.look_at_failure()?;
    if runs.failure.is_some() || scope != Scope::Unprobed {
        runs.probe()?;
    }
    Ok(Evidence::Ran(runs.into()))
}

impl Runs {
    /// Runs the failed input with checks, with its cases apart, and with our main.rs.
    fn look_at_failure(&mut self) -> io::Result<()> {
        let Some(Failure { test, outcome, .. }) = &mut self.failure else {
            return Ok(());
        };
        if outcome.fault.is_none() {
            self.program.check(test, outcome)?;
        }
        let rules @ Rules { problem, judge, .. } = self.program.rules;
        let mut singles: Vec<Test> = singly(problem, test, judge.framing).unwrap_or_default();
        self.clues.passes_alone = singles.len() > 1;
        // A program that is merely slow passes each case alone too, but not in a tenth of its time.
        let mut time_left: Duration = (self.program.allowed.time / 10).min(PROBING_TIME / 4);
        if let Some(wrong) = &outcome.difference {
            singles = Vec::from_iter(singles.get(wrong.place).cloned());
            self.clues.passes_alone &= !singles.is_empty();
            time_left = self.program.allowed.time;
            let mut ours = Reference::new(problem);
            self.clues.is_disputed = ours.disputes(&rules, test);
            // With an answer file, a case can be judged even while main.rs is broken.
            self.clues.witness = ours.witness(&wrong.input).unwrap_or_default();
        }
        while self.clues.passes_alone
            && let Some(single) = singles.pop()
        {
            let alone: Outcome = self.program.judge_within(&single, time_left)?;
            time_left = time_left.saturating_sub(alone.run.usage.time.max(LEAST_RUN));
            self.clues.passes_alone = alone.is_accepted() && !time_left.is_zero();
        }
        Ok(())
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
        if !outcome.is_accepted() && rules.problem.default_judge().framing == Framing::UntilZero {
            let mut other: Test = tiny.tests[0].clone();
            match rules.judge.framing {
                Framing::UntilZero => other.input.truncate(other.input.len() - "0\n".len()),
                _ => other.input += "0\n",
            }
            self.clues.misreads_end = self.program.judge_within(&other, time / 8)?.is_accepted();
        }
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
            self.look_at_failure()?;
        }
        Ok(())
    }

    /// It gave a wrong answer, crashed or had a fault, and was not merely slow or large.
    pub fn has_mistake(&self) -> bool {
        self.clues.passes_alone || self.failure.iter().any(|one| !one.outcome.is_overrun())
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
