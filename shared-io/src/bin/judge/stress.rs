//! `cargo judge stress`: random inputs until one fails, then the least that still does.

use crate::Subcommand;
use crate::arguments::{Arguments, family_named};
use crate::report::{self, Report};
use shared_io::run::cases::{self, Test};
use shared_io::run::checked::Checks;
use shared_io::run::meter::Usage;
use shared_io::run::{Outcome, Program, Recipe, Reference, Rules, Solution, Verdict, hints};
use shared_io::spec::{Case, Family, Random, Tier, shrink};
use std::time::{Duration, Instant, SystemTime};
use std::{io, thread};

pub const STRESS: Subcommand = Subcommand {
    name: "stress",
    options: &[
        "--solution",
        "--",
        "--seed",
        "--runs",
        "--family",
        "--save",
        "--hard",
        "--beyond",
        "--judge",
        "--time",
        "--memory",
    ],
    may_take_all: false,
    operand: None,
    act: stress,
};

const RUNS: u64 = 300;
/// The first runs are all of the first family, and the very first have one case each.
const SMALL_RUNS: u64 = 100;
const SINGLE_RUNS: u64 = 20;
/// A family is set aside once it has been over a limit this often.
const MOST_OVERRUNS: usize = 2;
/// A run that passes is repeated with checks if it took no more than this share of its time.
const CHECKED_SHARE: u32 = 20;
const SHRINK_TIME: Duration = Duration::from_secs(20);

/// The programs that each input goes through.
struct Rig {
    program: Program,
    ours: Reference,
    /// The most that the program has used in any run.
    most: Usage,
}

/// One input, judged.
struct Trial {
    cases: Vec<Case>,
    test: Test,
    outcome: Outcome,
}

struct Failure {
    run: u64,
    family: &'static Family,
    trial: Trial,
}

fn stress(arguments: &Arguments) -> io::Result<bool> {
    let missing = || io::Error::other("`stress` needs a solution: --solution FILE, or -- COMMAND");
    let solution: &Solution = arguments.solution.as_ref().ok_or_else(missing)?;
    let rules: Rules = arguments.rules(arguments.problems[0])?;
    let tier = |family: &Family| family.tier_on(rules.problem, rules.judge);
    let families: Vec<&Family> = match &arguments.family {
        Some(name) => vec![family_named(rules.problem, name)?],
        None => rules
            .problem
            .families
            .iter()
            .filter(|family| arguments.takes(tier(family)))
            .collect(),
    };
    let clock = || {
        SystemTime::UNIX_EPOCH
            .elapsed()
            .map_or(0, |time| u64::from(time.subsec_micros()))
    };
    let (seed, runs) = (
        arguments.seed.unwrap_or_else(clock),
        arguments.runs.unwrap_or(RUNS),
    );
    let mut report = Report::Terminal;
    report.heading(&rules, &format!("; seed {seed}"))?;
    let Some(mut rig) = Rig::build(rules, solution)? else {
        return Ok(false);
    };
    report.terms(&rig.program)?;

    let failure: Option<Failure> = rig.first_failure(&families, seed, runs)?;
    report::progress("");
    if matches!(rig.program.checks, Some(Checks::Missing)) {
        say!(
            "The sanitizers are missing or cannot start here, so a bad memory access may go unseen."
        )?;
    }
    let Some(Failure { run, family, trial }) = failure else {
        report.verdict("AC", &format!(" on all {runs} runs"))?;
        report.doubts(&rig.program, rig.most)?;
        let has_hard: bool = rules
            .problem
            .families
            .iter()
            .any(|family| tier(family) == Tier::Hard);
        if has_hard && !arguments.hard && arguments.family.is_none() {
            report.hard_tier_exists()?;
        }
        return Ok(true);
    };
    let (mut trial, shrinking): (Trial, String) = rig.smallest(trial)?;
    rig.program.isolate(&mut trial.outcome)?;
    let place: String = format!(" on run {run}, of the family `{}`", family.name);
    report.verdict(trial.outcome.verdict.code(), &place)?;
    report.line(shrinking)?;
    show(&mut rig, &trial)?;
    if arguments.seed.is_none() {
        say!("To repeat these runs, add --seed {seed} after `stress`.")?;
    }
    if let Some(folder) = &arguments.save {
        let path = cases::save(
            folder,
            &format!("{}-{seed}", rules.problem.name),
            &trial.test,
        )?;
        say!("Saved {} and its .out", path.display())?;
    }
    if trial.outcome.verdict == Verdict::TimeLimit && trial.outcome.is_overrun() {
        report.advise(&mut rig.program)?;
    }
    Ok(false)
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
            let (checks, prepared) = (
                scope.spawn(build_checks),
                scope.spawn(|| ours.prepare().map(drop)),
            );
            (
                Report::Terminal.build(rules, solution),
                checks.join(),
                prepared.join(),
            )
        });
        let Ok(mut program) = program? else {
            return Ok(None);
        };
        prepared.expect("building never panics")?;
        program.checks = Some(checks.expect("building never panics")?);
        Ok(Some(Rig {
            program,
            ours,
            most: Usage::default(),
        }))
    }

    /// A wrong answer or a crash teaches more than an overrun, so the search goes on past those.
    fn first_failure(
        &mut self,
        families: &[&'static Family],
        seed: u64,
        runs: u64,
    ) -> io::Result<Option<Failure>> {
        let Rules { problem, judge, .. } = self.program.rules;
        let mut random = Random::new(seed);
        let (mut first_overrun, mut overruns) = (None, vec![0; families.len()]);
        for run in 1..=runs {
            let place: usize =
                run.saturating_sub(SMALL_RUNS.min(runs / 3)) as usize % families.len();
            let family: &Family = families[place];
            let mut cases: Vec<Case> = family.batch(problem, judge, &mut random);
            cases.truncate(if run <= SINGLE_RUNS {
                1
            } else {
                1 + random.index(cases.len())
            });
            if overruns[place] == MOST_OVERRUNS {
                continue;
            }
            report::progress(&format!("run {run} of {runs}: {}", family.name));
            let mut trial: Trial = self.attempt(cases)?;
            let usage: Usage = trial.outcome.run.usage;
            self.most = self.most.max(usage);
            if usage.time <= self.program.allowed.time / CHECKED_SHARE
                || !trial.outcome.is_accepted()
            {
                self.program.check(&trial.test, &mut trial.outcome)?;
            }
            match trial.outcome.verdict {
                Verdict::Accepted => {}
                _ if trial.outcome.is_overrun() => {
                    overruns[place] += 1;
                    first_overrun.get_or_insert(Failure { run, family, trial });
                }
                _ => return Ok(Some(Failure { run, family, trial })),
            }
        }
        Ok(first_overrun)
    }

    fn attempt(&mut self, cases: Vec<Case>) -> io::Result<Trial> {
        let test: Test = self.ours.test(&self.program.rules, &cases)?;
        let outcome: Outcome = self.program.judge(&test)?;
        Ok(Trial {
            cases,
            test,
            outcome,
        })
    }

    /// Shrinks a failing input, and says how that went. It keeps a fault if there is one, since the
    /// verdict is then a matter of luck, and otherwise the verdict.
    fn smallest(&mut self, mut failure: Trial) -> io::Result<(Trial, String)> {
        let Rules { problem, judge, .. } = self.program.rules;
        let size = |cases: &[Case]| cases.iter().map(Vec::len).sum::<usize>();
        let (before, mut cases) = (size(&failure.cases), failure.cases.clone());
        let deadline: Instant = Instant::now() + SHRINK_TIME.max(4 * self.program.allowed.time);
        let finished: bool = shrink::shrink(problem, judge, &mut cases, deadline, |candidate| {
            report::progress(&format!("shrinking: trying size {}", size(candidate)));
            if failure.outcome.fault.is_some() {
                let test: Test = self.ours.test(&self.program.rules, candidate)?;
                return Ok(self.program.fault(&test, &failure.outcome.run)?.is_some());
            }
            let trial: Trial = self.attempt(candidate.to_vec())?;
            let still_fails: bool = trial.outcome.verdict == failure.outcome.verdict;
            if still_fails {
                failure = trial;
            }
            Ok(still_fails)
        })?;
        if failure.cases != cases {
            let mut trial: Trial = self.attempt(cases)?;
            self.program.check(&trial.test, &mut trial.outcome)?;
            if !trial.outcome.is_accepted() {
                failure = trial;
            }
        }
        report::progress("");
        let ending: &str = if finished {
            "no step makes it smaller"
        } else {
            "the time for shrinking ran out"
        };
        let after: usize = size(&failure.cases);
        Ok((
            failure,
            format!("Shrunk from size {before} to {after}; {ending}."),
        ))
    }
}

fn show(rig: &mut Rig, Trial { test, outcome, .. }: &Trial) -> io::Result<()> {
    let mut report = Report::Terminal;
    report.cause(outcome)?;
    report.input(&test.input, "--save DIR writes it")?;
    report.block("expected", &test.expected)?;
    report.block("got", &outcome.run.output)?;
    report.errors(outcome)?;
    report.witness(outcome, &mut rig.ours)?;
    report.warnings(&rig.program)?;
    report.hints(&hints::for_failure(&mut rig.program, test, outcome)?)
}
