//! Our main.rs, as the source of right answers.

use super::cases::{Saved, Test};
use super::meter::Run;
use super::{Built, CompileError, Outcome, Program, Recipe, Rules, paths};
use crate::spec::{Case, Limits, Problem};
use std::ffi::OsString;
use std::io;
use std::time::Duration;

/// Ours is the reference even past the judges' limits, so it gets room to spare.
const LIMITS: Limits = Limits::new(60, 1024);
const MOST_OUTPUT: u64 = 1 << 28;
/// The sample takes ours a millisecond.
const SAMPLE_TIME: Duration = Duration::from_secs(2);

/// It is built when first asked.
pub struct Reference {
    pub problem: &'static Problem,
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
        let run: Run = self.prepare()?.meter.run(input, MOST_OUTPUT)?;
        let Some(failure) = run.failure else {
            return Ok(run.output);
        };
        let last_words: Option<&str> = run.errors.lines().last();
        let why: String = last_words.map_or(failure.to_string(), String::from);
        let why: String = format!("our solution gives no answer to compare with: {why}");
        Err(io::Error::other(why))
    }

    /// What `--explain` shows for an input of one case. Empty if we refuse it.
    pub fn witness(&mut self, input: &str) -> io::Result<String> {
        let ours: &Program = self.prepare()?;
        let mut command: Vec<OsString> = ours.command.clone();
        command.push("--explain".into());
        let mut explaining = Program::start(ours.rules, command, None)?;
        let output: String = explaining.meter.run(input, MOST_OUTPUT)?.output;
        let lines = output.lines().filter_map(|line| line.strip_prefix("  "));
        Ok(Vec::from_iter(lines).join("\n"))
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
        let ours: io::Result<String> = self.answers(&test.input);
        ours.is_ok_and(|ours| rules.difference(test, &ours).is_some())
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
        let built: Built = match Recipe::of_ours(&paths::submission(self.problem))?.build()? {
            Ok(built) => built,
            Err(CompileError::Rejected(log)) => {
                return Err(broken(format!("it does not compile\n{log}")));
            }
            Err(_) => return Err(io::Error::other("the build of our main.rs did not finish")),
        };
        let mut program = Program::of_built(Rules::within(self.problem, LIMITS), built)?;
        let sample = Saved::own(&program.rules, "sample")?;
        let outcome: Outcome = program.judge_within(&sample.tests[0], SAMPLE_TIME)?;
        if !outcome.is_accepted() {
            return Err(broken("it no longer passes its own sample.".into()));
        }
        Ok(program)
    }
}
