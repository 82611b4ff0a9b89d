//! A program that the judge runs and gives verdicts to.

use super::cases::Test;
use super::checked::Checks;
use super::meter::{Meter, Run, Setup, Usage};
use super::{Built, CompileError, Language, Outcome, Recipe, Rules, Verdict};
use crate::spec::Limits;
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// Python then reads and writes UTF-8 on every system, as it does on a judge.
const ENVIRONMENT: &[(&str, &str)] = &[("ONLINE_JUDGE", "1"), ("PYTHONUTF8", "1")];

#[derive(Clone)]
pub enum Solution {
    File(PathBuf),
    Command(Vec<OsString>),
}

/// A solution that does not compile.
pub struct Unbuilt {
    pub recipe: Recipe,
    pub error: CompileError,
}

pub struct Program {
    pub rules: Rules,
    /// The rules' limits, with any allowance for its language.
    pub allowed: Limits,
    pub language: Option<Language>,
    pub command: Vec<OsString>,
    pub meter: Meter,
    /// None for a command.
    pub built: Option<Built>,
    /// The most that it has used in a run under the rules.
    pub most: Usage,
    /// Built when first needed.
    pub checks: Option<Checks>,
}

impl Program {
    pub fn build(rules: Rules, solution: &Solution) -> io::Result<Result<Program, Unbuilt>> {
        let recipe: Recipe = match solution {
            Solution::Command(command) => {
                return Program::start(rules, command.clone(), None).map(Ok);
            }
            Solution::File(path) => Recipe::of_file(path, &rules)?,
        };
        match recipe.build()? {
            Ok(built) => Program::of_built(rules, built).map(Ok),
            Err(error) => Ok(Err(Unbuilt { recipe, error })),
        }
    }

    pub fn of_built(rules: Rules, built: Built) -> io::Result<Program> {
        Program::start(rules, built.command(&rules), Some(built))
    }

    /// A command that we did not build may name files, so it runs in the judge's own folder.
    pub fn start(
        rules: Rules,
        command: Vec<OsString>,
        built: Option<Built>,
    ) -> io::Result<Program> {
        let language: Option<Language> = match &built {
            Some(built) => Some(built.recipe.language),
            None => Language::of_command(&command[0]),
        };
        let allowed: Limits = language.map_or(rules.limits, |language| language.allowance(&rules));
        let meter = Meter::start(&Setup {
            command: &command,
            environment: ENVIRONMENT,
            limits: allowed,
            stack: Some(rules.limits.memory),
            workplace: built.is_none().then_some(Path::new(".")),
            sandbox: built.as_ref().and_then(Built::sandbox),
        })?;
        Ok(Program {
            rules,
            allowed,
            language,
            command,
            meter,
            built,
            most: Usage::default(),
            checks: None,
        })
    }

    pub fn judge(&mut self, test: &Test) -> io::Result<Outcome> {
        let outcome: Outcome = self.judge_within(test, self.allowed.time)?;
        self.most = self.most.max(outcome.run.usage);
        Ok(outcome)
    }

    /// The same, but with this much time, whatever the rules and the language allow.
    pub fn judge_within(&mut self, test: &Test, time: Duration) -> io::Result<Outcome> {
        let allowed = Limits {
            time,
            ..self.allowed
        };
        self.meter.limits = allowed;
        let run: io::Result<Run> = self.meter.run(&test.input, test.most_output());
        self.meter.limits = self.allowed;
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
        Ok((last, outcome))
    }

    /// Runs a test again with checks. A fault explains a failure and leaves its verdict alone, so
    /// that a machine without checks gives the same one. A pass with a fault was luck, and is RE.
    pub fn check(&mut self, test: &Test, outcome: &mut Outcome) -> io::Result<()> {
        if let (None, Some(built)) = (&self.checks, &self.built) {
            self.checks = Some(Checks::build(&built.recipe, &self.rules)?);
        }
        if let Some(checks) = &mut self.checks {
            outcome.fault = checks.fault(test, &outcome.run)?;
        }
        if outcome.fault.is_some() && outcome.is_accepted() {
            outcome.verdict = Verdict::RuntimeError;
        }
        Ok(())
    }
}
