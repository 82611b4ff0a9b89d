//! `cargo judge stress`: random inputs until one fails, then the smallest that still does.

use crate::arguments::{Arguments, family_named};
use crate::report::{self, Report};
use shared_io::diagnosis::{Evidence, Scope, investigate};
use shared_io::run::cases::{self, Test};
use shared_io::run::checked::Checks;
use shared_io::run::{Failure, Outcome, Program, Recipe, Reference, Rules, Solution, Verdict};
use shared_io::spec::{Case, Family, Random, Tier, shrink};
use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};
use std::{io, thread};

const RUNS: u64 = 300;
/// The first runs are all of the first family, and the very first have one case each.
const SMALL_RUNS: u64 = 100;
const SINGLE_RUNS: u64 = 20;
/// A run that passes is repeated with checks if it took no more than this share of its time.
const CHECKED_SHARE: u32 = 20;
const SHRINK_TIME: Duration = Duration::from_secs(20);
/// After a time-out, each further try may wait for the limit. So the search for a wrong answer gets
/// only this long, and so does the shrinking.
const AFTER_OVERRUN: Duration = Duration::from_secs(4);

/// The programs that each input goes through.
struct Rig {
    program: Program,
    ours: Reference,
}

/// The run and the family of an input that failed, its cases, and how it failed.
type Found = (u64, &'static Family, Vec<Case>, Failure);

pub fn stress(arguments: &Arguments) -> io::Result<bool> {
    let runs: u64 = arguments.number("--runs", 1..=u64::MAX)?.unwrap_or(RUNS);
    let seed: u64 = (arguments.seed()?).unwrap_or(RandomState::new().hash_one(()) % 1_000_000);
    let rules @ Rules { problem, judge, .. } = arguments.rules()?;
    let missing = || io::Error::other("`stress` needs a solution: --solution FILE, or -- COMMAND");
    let solution: &Solution = arguments.solution.as_ref().ok_or_else(missing)?;
    let is_taken = |family: &&Family| arguments.takes(family.tier_on(problem, judge));
    let families: Vec<&Family> = match arguments.text("--family") {
        Some(name) => vec![family_named(problem, &name)?],
        None => problem.families.iter().filter(is_taken).collect(),
    };
    let mut report = Report::under(&rules, &format!("; seed {seed}"));
    report.print()?;
    let Some(mut rig) = Rig::build(rules, solution)? else {
        return Ok(false);
    };
    report.allowance(rig.program.language, &rules);
    let found: Option<Found> = rig.first_failure(&families, seed, runs)?;
    if matches!(rig.program.checks, Some(Checks::Missing)) {
        report.line("The sanitizers are missing or cannot start here, so a bad memory access may go unseen.");
    }
    let mut smallest: Option<Failure> = None;
    if let Some((run, family, cases, failure)) = found {
        let before: usize = failure.test.input.split_whitespace().count();
        let Failure { test, outcome, .. } = smallest.insert(rig.smallest(cases, failure)?);
        report.verdict(
            outcome.verdict,
            &format!(" on run {run}, of the family `{}`", family.name),
        );
        let after: usize = test.input.split_whitespace().count();
        if after < before {
            report.line(format!(
                "We made the input smaller, from {before} numbers to {after}."
            ));
        }
        if !arguments.has("--seed") {
            report.line(format!(
                "To repeat these runs, add --seed {seed} after `stress`."
            ));
        }
        if let Some(folder) = arguments.path("--save") {
            let path = cases::save(folder, &format!("{}-{seed}", problem.name), test)?;
            report.line(format!("Saved {} and its .out", path.display()));
        }
    } else {
        report.verdict(Verdict::Accepted, &format!(" on all {runs} runs"));
    }
    report.print()?;
    let is_right: bool = smallest.is_none();
    let evidence: Evidence = investigate(rig.program, Scope::Unprobed, smallest)?;
    report.conclude(&rules, &evidence, solution);
    report.print().map(|()| is_right)
}

impl Rig {
    /// Builds the three side by side. None means a compile error, which has been reported.
    fn build(rules: Rules, solution: &Solution) -> io::Result<Option<Rig>> {
        let mut ours = Reference::new(rules.problem);
        let build_checks = || match solution {
            Solution::File(path) => Checks::build(&Recipe::of_file(path, &rules)?, &rules),
            Solution::Command(_) => Ok(Checks::NotNeeded),
        };
        let (program, checks, prepared) = thread::scope(|scope| {
            let checks = scope.spawn(build_checks);
            let prepared = scope.spawn(|| ours.prepare().map(drop));
            let program = crate::build(rules, solution);
            (program, checks.join(), prepared.join())
        });
        let Some(mut program) = program? else {
            return Ok(None);
        };
        prepared.expect("building never panics")?;
        program.checks = Some(checks.expect("building never panics")?);
        Ok(Some(Rig { program, ours }))
    }

    /// A wrong answer or a crash teaches more than an overrun. So an overrun only sets its family aside.
    fn first_failure(
        &mut self,
        families: &[&'static Family],
        seed: u64,
        runs: u64,
    ) -> io::Result<Option<Found>> {
        let Rules { problem, judge, .. } = self.program.rules;
        let mut random = Random::new(seed);
        let (mut first_overrun, mut is_set_aside) = (None, vec![false; families.len()]);
        let mut overran: Option<Instant> = None;
        for run in 1..=runs {
            let place: usize =
                run.saturating_sub(SMALL_RUNS.min(runs / 3)) as usize % families.len();
            let family: &Family = families[place];
            let mut cases: Vec<Case> = family.batch(problem, judge, &mut random);
            let more: Option<usize> = (run > SINGLE_RUNS).then(|| random.index(cases.len()));
            cases.truncate(1 + more.unwrap_or(0));
            if is_set_aside[place] || overran.is_some_and(|time| time.elapsed() > AFTER_OVERRUN) {
                continue;
            }
            report::progress(&format!("run {run} of {runs}: {}", family.name));
            let (test, mut outcome): (Test, Outcome) = self.attempt(&cases)?;
            let is_quick: bool =
                outcome.run.usage.time <= self.program.allowed.time / CHECKED_SHARE;
            if is_quick || !outcome.is_accepted() {
                self.program.check(&test, &mut outcome)?;
            }
            if outcome.is_accepted() {
                continue;
            }
            let tier: Tier = family.tier_on(problem, judge);
            let failure = Failure::new(None, tier, test, outcome);
            if !failure.outcome.is_overrun() {
                return Ok(Some((run, family, cases, failure)));
            }
            is_set_aside[place] = true;
            overran.get_or_insert(Instant::now());
            first_overrun.get_or_insert((run, family, cases, failure));
        }
        Ok(first_overrun)
    }

    fn attempt(&mut self, cases: &[Case]) -> io::Result<(Test, Outcome)> {
        let test: Test = self.ours.test(&self.program.rules, cases)?;
        let outcome: Outcome = self.program.judge(&test)?;
        Ok((test, outcome))
    }

    /// Shrinks a failing input. It keeps a fault if there is one, since the verdict is then a
    /// matter of luck, and otherwise it keeps the verdict.
    fn smallest(&mut self, mut cases: Vec<Case>, mut failure: Failure) -> io::Result<Failure> {
        let Rules { problem, judge, .. } = self.program.rules;
        let (verdict, has_fault) = (failure.outcome.verdict, failure.outcome.fault.is_some());
        let is_slow: bool = failure.outcome.is_overrun();
        let deadline: Instant = Instant::now() + if is_slow { AFTER_OVERRUN } else { SHRINK_TIME };
        report::progress("making the input smaller");
        shrink::shrink(problem, judge, &mut cases, deadline, |candidate| {
            if has_fault {
                let test: Test = self.ours.test(&self.program.rules, candidate)?;
                self.program.check(&test, &mut failure.outcome)?;
                return Ok(failure.outcome.fault.is_some());
            }
            let (test, outcome): (Test, Outcome) = self.attempt(candidate)?;
            let still_fails: bool = outcome.verdict == verdict;
            if still_fails {
                (failure.test, failure.outcome) = (test, outcome);
            }
            Ok(still_fails)
        })?;
        if has_fault {
            (failure.test, failure.outcome) = self.attempt(&cases)?;
            self.program.check(&failure.test, &mut failure.outcome)?;
        }
        Ok(failure)
    }
}
