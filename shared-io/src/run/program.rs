//! The programs that the judge runs: the one under test, and ours.

use super::cases::{self, Test};
use super::checked::Checks;
use super::meter::{Meter, Run, Setup, Usage};
use super::{Built, Language, Outcome, Recipe, Rules, Verdict, paths};
use crate::spec::{Case, Limits, Problem};
use std::ffi::OsString;
use std::io;
use std::path::PathBuf;
use std::time::Duration;

/// Ours is the reference even past the judges' limits, so it gets room to spare.
const REFERENCE_LIMITS: Limits = Limits::new(60, 1024);
const MOST_REFERENCE_OUTPUT: u64 = 1 << 28;
/// The sample takes ours a millisecond.
const SAMPLE_LIMITS: Limits = Limits::new(2, 1024);

#[derive(Clone)]
pub enum Solution {
    File(PathBuf),
    Command(Vec<OsString>),
}

pub struct Program {
    pub rules: Rules,
    /// The rules' limits, with any allowance for its language.
    pub allowed: Limits,
    pub language: Option<Language>,
    pub meter: Meter,
    /// None for a command.
    pub built: Option<Built>,
    /// Built when first needed.
    pub checks: Option<Checks>,
}

impl Program {
    pub fn of_built(rules: Rules, built: Built) -> io::Result<Program> {
        let (command, language) = (built.command(rules.limits), built.recipe.language);
        Program::start(rules, command, Some(language), Some(built))
    }

    /// A command may name files, so it runs in the judge's own folder.
    pub fn of_command(rules: Rules, command: &[OsString]) -> io::Result<Program> {
        Program::start(
            rules,
            command.to_vec(),
            Language::of_command(&command[0]),
            None,
        )
    }

    fn start(
        rules: Rules,
        command: Vec<OsString>,
        language: Option<Language>,
        built: Option<Built>,
    ) -> io::Result<Program> {
        let allowed: Limits =
            language.map_or(rules.limits, |language| language.allowance(rules.limits));
        let meter = Meter::start(&Setup {
            command,
            environment: &[],
            limits: allowed,
            stack: rules.limits.memory,
            has_own_folder: built.is_some(),
        })?;
        Ok(Program {
            rules,
            allowed,
            language,
            meter,
            built,
            checks: None,
        })
    }

    pub fn judge(&mut self, test: &Test) -> io::Result<Outcome> {
        let run: Run = self.meter.run(&test.input, test.most_output())?;
        Ok(Outcome::of(&self.rules, self.allowed, test, run))
    }

    /// The same, but with this much time, whatever the rules and the language allow.
    pub fn judge_within(&mut self, test: &Test, time: Duration) -> io::Result<Outcome> {
        self.meter.limits.time = time;
        let run: io::Result<Run> = self.meter.run(&test.input, test.most_output());
        self.meter.limits = self.allowed;
        let allowed = Limits {
            time,
            ..self.allowed
        };
        Ok(Outcome::of(&self.rules, allowed, test, run?))
    }

    /// Judges the tests as far as the first that fails, and gives the last one judged. Its outcome
    /// has the greatest time and memory of them all.
    pub fn judge_each<'a>(&mut self, tests: &'a [Test]) -> io::Result<(&'a Test, Outcome)> {
        let (mut last, mut outcome) = (&tests[0], self.judge(&tests[0])?);
        for test in &tests[1..] {
            if !outcome.is_accepted() {
                break;
            }
            let earlier: Usage = outcome.run.usage;
            (last, outcome) = (test, self.judge(test)?);
            outcome.run.usage = outcome.run.usage.max(earlier);
        }
        // Endless recursion fills the memory with its stack, and only the checks can tell.
        if outcome.verdict == Verdict::MemoryLimit {
            outcome.fault = self.find_fault(last)?;
            outcome.blame_fault();
        }
        Ok((last, outcome))
    }

    /// Runs a test again with checks, and gives the first fault that they find.
    pub fn find_fault(&mut self, test: &Test) -> io::Result<Option<String>> {
        if let (None, Some(built)) = (&self.checks, &self.built) {
            self.checks = Some(Checks::build(&built.recipe, self.rules.limits)?);
        }
        self.checks
            .as_mut()
            .map_or(Ok(None), |checks| checks.fault(test))
    }
}

/// Our main.rs, as the source of right answers. It is built when first asked.
pub struct Reference {
    problem: &'static Problem,
    program: Option<Program>,
}

impl Reference {
    pub fn new(problem: &'static Problem) -> Reference {
        Reference {
            problem,
            program: None,
        }
    }

    /// Our answers to an input. It is an error if we refuse the input.
    pub fn answers(&mut self, input: &str) -> io::Result<String> {
        let run: Run = self.prepare()?.meter.run(input, MOST_REFERENCE_OUTPUT)?;
        let Some(failure) = run.failure else {
            return Ok(run.output);
        };
        let why: &str = run.errors.lines().last().unwrap_or(&failure);
        Err(io::Error::other(format!(
            "our solution gives no answer to compare with: {why}"
        )))
    }

    /// These cases in the judge's form, with our answers.
    pub fn test(&mut self, rules: &Rules, cases: &[Case]) -> io::Result<Test> {
        let input: String = self.problem.input(rules.judge, cases);
        Ok(Test {
            expected: self.answers(&input)?,
            input,
        })
    }

    /// Do we answer this test, and not as it expects?
    pub fn disputes(&mut self, rules: &Rules, test: &Test) -> bool {
        let differs = |ours: String| {
            rules
                .problem
                .difference(rules.judge, &test.input, &test.expected, &ours)
                .is_some()
        };
        self.answers(&test.input).is_ok_and(differs)
    }

    /// Builds main.rs, and makes sure that nobody's experiment has broken it.
    pub fn prepare(&mut self) -> io::Result<&mut Program> {
        let program: Program = match self.program.take() {
            Some(program) => program,
            None => self.build_and_check()?,
        };
        Ok(self.program.insert(program))
    }

    fn build_and_check(&self) -> io::Result<Program> {
        let broken = |how: String| {
            let file: String = format!("{}/src/main.rs", self.problem.name);
            io::Error::other(format!(
                "{file} gives the right answers to compare with, and it has been changed: {}\n\
                 This says nothing about your solution. Mend that file, or set your changes aside \
                 with `git stash push {file}`.",
                how.trim_end()
            ))
        };
        let recipe = Recipe::of_ours(&paths::submission(self.problem))?;
        let built: Built = recipe
            .build_or_fail()
            .map_err(|error| broken(error.to_string()))?;
        let sample: PathBuf = paths::case(self.problem, "sample");
        let test = Test {
            input: cases::read(&sample)?,
            expected: cases::expected(&sample)?.unwrap_or_default(),
        };
        let mut program = Program::of_built(Rules::within(self.problem, SAMPLE_LIMITS), built)?;
        let outcome: Outcome = program.judge(&test)?;
        match program.built.take() {
            Some(built) if outcome.is_accepted() => {
                Program::of_built(Rules::within(self.problem, REFERENCE_LIMITS), built)
            }
            _ => Err(broken(format!(
                "it no longer passes its own sample ({}).",
                outcome.reason
            ))),
        }
    }
}
