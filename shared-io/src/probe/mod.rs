//! Which of the textbook version's prunings a solution has, told from its running times alone.
//!
//! A *probe* is a legal input that is quick with one pruning and very slow without it. Its *control*
//! is an input that is about as much work with the pruning, and little more without it. So a slow
//! language or a slow machine slows both, and a missing pruning slows the probe alone.

mod rule;
mod trial;

pub use trial::Timing;

use crate::run::cases::{Saved, Test};
use crate::run::meter::{Run, Stop, Usage};
use crate::run::{Failure, Outcome, Program, Rules, Verdict, checked};
use crate::spec::{Case, Probe, Pruning, Tier};
use rule::{Rule, Status};
use std::io;
use std::time::Duration;
use trial::Reading;

pub type Findings = Vec<(&'static Pruning, Finding)>;

pub enum Finding {
    /// It gets past each probe, with this pruning or by other means.
    Has(Vec<Timing>),
    Lacks(Timing),
    Unclear(Doubt),
}

pub enum Doubt {
    NoProbe,
    PastLimits,
    /// The probes rely on this other pruning, which was not found.
    HiddenBy(&'static str),
    /// The probe was neither quick nor slow.
    Between(Timing),
    SlowOnControl,
    /// With the name of the case.
    Failed(Verdict, String),
    OutOfTime,
    /// Probes are only advice, so even an error in them changes no verdict.
    Error(io::Error),
}

pub struct Prober<'a> {
    pub program: &'a mut Program,
    /// What it takes with next to nothing to search.
    pub start: Usage,
    pub time_left: Duration,
    /// The first wrong answer, crash or fault on a case that was not repeated.
    pub mistake: Option<Failure>,
}

/// Examines each pruning after those that it relies on, and only if they were all found.
pub fn in_order(
    prunings: &'static [Pruning],
    mut examine: impl FnMut(&Pruning) -> Finding,
) -> Findings {
    let mut order: Vec<&Pruning> = prunings.iter().collect();
    order.sort_by_key(|pruning| pruning.relies_on.len());
    let (mut findings, mut found): (Findings, Vec<&str>) = (Vec::new(), Vec::new());
    for pruning in order {
        let finding: Finding = match pruning.relies_on.iter().find(|one| !found.contains(one)) {
            Some(other) => Finding::Unclear(Doubt::HiddenBy(other)),
            None => examine(pruning),
        };
        found.extend(matches!(finding, Finding::Has(_)).then_some(pruning.name));
        findings.push((pruning, finding));
    }
    findings.sort_by_key(|(pruning, _)| prunings.iter().position(|one| one.name == pruning.name));
    findings
}

impl Prober<'_> {
    pub fn examine(&mut self, pruning: &Pruning) -> Finding {
        let rule = Rule::new(self.start, Duration::from_millis(pruning.grace_millis));
        let mut doubt: Option<Doubt> = pruning.probes.is_empty().then_some(Doubt::NoProbe);
        let mut timings: Vec<Timing> = Vec::new();
        for probe in pruning.probes {
            match self.time(probe, rule) {
                Ok((Status::Has, timing)) => timings.push(timing),
                Ok((Status::Lacks, timing)) => return Finding::Lacks(timing),
                Ok((Status::Unclear, timing)) => doubt = Some(Doubt::Between(timing)),
                Err(doubt) => return Finding::Unclear(doubt),
            }
        }
        doubt.map_or(Finding::Has(timings), Finding::Unclear)
    }

    fn time(&mut self, probe: &Probe, rule: Rule) -> Result<(Status, Timing), Doubt> {
        let rules @ Rules { problem, judge, .. } = self.program.rules;
        let load = |name: &str| Saved::own(&rules, &format!("hard/{name}")).map_err(Doubt::Error);
        let (case, control): (Saved, Saved) = (load(probe.case)?, load(probe.control)?);
        let both: [Vec<Case>; 2] = [self.cases_of(&case), self.cases_of(&control)];
        let fit: usize = problem.most_cases_on(judge) / both[0].len().max(both[1].len());
        if !both.concat().iter().all(|one| problem.allows(judge, one)) {
            return Err(Doubt::PastLimits);
        }
        let result = trial::compare(probe, fit, rule, |input, copies, limit| {
            self.run([&case, &control][input as usize], copies, limit)
        });
        let slow: &Saved = match result {
            Ok((Status::Lacks, _)) => &case,
            Err(Doubt::SlowOnControl) => &control,
            _ => return result,
        };
        // A fault, such as a sort that leaves its array, can make a program slow too.
        let (test, mut run): (&Test, Run) = (&slow.tests[0], Run::default());
        run.stop = Some(Stop::Time);
        let mut outcome = Outcome::of(&rules, self.program.allowed, test, run);
        self.time_left = self.time_left.saturating_sub(checked::TIME_IF_SLOW);
        (self.program.check(test, &mut outcome)).map_err(Doubt::Error)?;
        if outcome.fault.is_none() {
            return result;
        }
        outcome.verdict = Verdict::RuntimeError;
        Err(self.fail(slow, 1, outcome))
    }

    /// Runs the program on one input that holds the saved cases so many times.
    fn run(&mut self, saved: &Saved, copies: usize, limit: Duration) -> Result<Reading, Doubt> {
        let Rules { problem, judge, .. } = self.program.rules;
        let test = Test {
            input: problem.input(judge, &vec![self.cases_of(saved); copies].concat()),
            expected: saved.tests[0].expected.repeat(copies),
        };
        if self.time_left <= self.start.time {
            return Err(Doubt::OutOfTime);
        }
        let given: Duration = limit.min(self.time_left);
        let outcome: Outcome = (self.program.judge_within(&test, given)).map_err(Doubt::Error)?;
        let Run { usage, stop, .. } = outcome.run;
        self.time_left = self.time_left.saturating_sub(usage.time);
        // A program that idles says nothing about its search.
        let was_stopped: bool = outcome.verdict == Verdict::TimeLimit && stop != Some(Stop::Idle);
        if was_stopped && given < limit {
            Err(Doubt::OutOfTime)
        } else if was_stopped || outcome.is_accepted() {
            Ok(Reading { usage, was_stopped })
        } else {
            Err(self.fail(saved, copies, outcome))
        }
    }

    /// Keeps the first mistake, and says why the case shows nothing about a pruning.
    pub fn fail(&mut self, saved: &Saved, copies: usize, outcome: Outcome) -> Doubt {
        let doubt = Doubt::Failed(outcome.verdict, saved.name.clone());
        if copies == 1 && !outcome.is_overrun() && self.mistake.is_none() {
            let (path, test) = (Some(saved.path.clone()), saved.tests[0].clone());
            self.mistake = Some(Failure::new(path, Tier::Hard, test, outcome));
        }
        doubt
    }

    fn cases_of(&self, saved: &Saved) -> Vec<Case> {
        let Rules { problem, judge, .. } = self.program.rules;
        let cases = problem.cases(judge, &saved.tests[0].input);
        cases.map(|written| written.case).collect()
    }
}

#[test]
fn a_pruning_is_hidden_by_one_that_is_unclear() {
    let prunings = crate::problems::sticks::PROBLEM.prunings;
    let mut findings = in_order(prunings, |pruning| match pruning.name {
        "ONE_ORDER" => Finding::Unclear(Doubt::OutOfTime),
        _ => Finding::Has(Vec::new()),
    });
    let (_, last) = findings.pop().unwrap();
    assert!(matches!(last, Finding::Unclear(Doubt::HiddenBy(_))));
}
