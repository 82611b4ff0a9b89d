//! From a run to its verdict.

use super::Sandbox;
use super::cases::Test;
use super::checked::Fault;
use super::meter::{Run, Stop};
use crate::spec::judge::Figure;
use crate::spec::{Difference, Judge, Limits, Problem, Tier};
use std::path::PathBuf;

/// The terms on which a solution is judged.
#[derive(Clone, Copy)]
pub struct Rules {
    pub problem: &'static Problem,
    pub judge: &'static Judge,
    /// The judge's, unless the user gave others.
    pub limits: Limits,
    pub time_basis: Basis,
    pub memory_basis: Basis,
    /// Where the solution is built and run, if it is not trusted.
    pub sandbox: Option<&'static Sandbox>,
}

impl Rules {
    pub fn on(problem: &'static Problem, judge: &'static Judge) -> Rules {
        Rules {
            problem,
            judge,
            limits: judge.limits(),
            time_basis: Basis::of(judge.millis),
            memory_basis: Basis::of(judge.kilobytes),
            sandbox: None,
        }
    }

    /// The default judge's form of input, with other limits.
    pub fn within(problem: &'static Problem, limits: Limits) -> Rules {
        let rules = Rules::on(problem, problem.default_judge());
        Rules { limits, ..rules }
    }

    /// The first case of the test that this output gets wrong.
    pub fn difference(&self, test: &Test, output: &str) -> Option<Difference> {
        self.problem
            .difference(self.judge, &test.input, &test.expected, output)
    }
}

/// Where a limit comes from.
#[derive(Clone, Copy)]
pub enum Basis {
    Stated,
    Assumed,
    /// By the user.
    Given,
}

impl Basis {
    pub fn of(figure: Figure) -> Basis {
        if figure.is_assumed {
            Basis::Assumed
        } else {
            Basis::Stated
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
    CompileError,
}

impl Verdict {
    pub fn code(self) -> &'static str {
        match self {
            Verdict::Accepted => "AC",
            Verdict::WrongAnswer => "WA",
            Verdict::TimeLimit => "TLE",
            Verdict::MemoryLimit => "MLE",
            Verdict::RuntimeError => "RE",
            Verdict::CompileError => "CE",
        }
    }
}

/// One run, judged.
pub struct Outcome {
    pub verdict: Verdict,
    /// Only with WA.
    pub difference: Option<Difference>,
    /// What a run with checks found.
    pub fault: Option<Fault>,
    pub run: Run,
}

impl Outcome {
    /// `allowed` is the rules' limits, with any allowance for the program's language.
    pub fn of(rules: &Rules, allowed: Limits, test: &Test, run: Run) -> Outcome {
        // The JVM ends with status 0 if this happens in a thread other than the first.
        let has_filled_heap: bool = run.errors.contains("java.lang.OutOfMemoryError");
        let difference: Option<Difference> = rules.difference(test, &run.output);
        let verdict: Verdict = match run.stop {
            Some(Stop::Output) => Verdict::WrongAnswer,
            _ if run.usage.memory > allowed.memory || has_filled_heap => Verdict::MemoryLimit,
            Some(Stop::Time | Stop::Idle) => Verdict::TimeLimit,
            _ if run.usage.time > allowed.time => Verdict::TimeLimit,
            _ if run.failure.is_some() => Verdict::RuntimeError,
            _ if difference.is_some() => Verdict::WrongAnswer,
            _ => Verdict::Accepted,
        };
        Outcome {
            verdict,
            difference: difference.filter(|_| verdict == Verdict::WrongAnswer),
            fault: None,
            run,
        }
    }

    /// It ran out of time or memory, and not for any fault that the checks found.
    pub fn is_overrun(&self) -> bool {
        matches!(self.verdict, Verdict::TimeLimit | Verdict::MemoryLimit) && self.fault.is_none()
    }

    pub fn is_accepted(&self) -> bool {
        self.verdict == Verdict::Accepted
    }
}

/// An input that a program failed.
pub struct Failure {
    /// The file that holds it, if one does.
    pub path: Option<PathBuf>,
    pub tier: Tier,
    pub test: Test,
    pub outcome: Outcome,
}

impl Failure {
    pub fn new(path: Option<PathBuf>, tier: Tier, test: Test, outcome: Outcome) -> Failure {
        Failure {
            path,
            tier,
            test,
            outcome,
        }
    }
}
