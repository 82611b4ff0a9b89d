//! From a run to its verdict.

use super::Sandbox;
use super::cases::Test;
use super::meter::{Run, Stop};
use crate::spec::judge::Figure;
use crate::spec::{Difference, Judge, Limits, Problem};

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
}

impl Verdict {
    pub fn code(self) -> &'static str {
        match self {
            Verdict::Accepted => "AC",
            Verdict::WrongAnswer => "WA",
            Verdict::TimeLimit => "TLE",
            Verdict::MemoryLimit => "MLE",
            Verdict::RuntimeError => "RE",
        }
    }
}

/// One run, judged.
pub struct Outcome {
    pub verdict: Verdict,
    /// Why the verdict is not AC, in a few words.
    pub reason: String,
    /// Only with WA.
    pub difference: Option<Difference>,
    /// The case that it got wrong passes in an input of its own.
    pub passes_alone: bool,
    /// What a run with checks found, and where.
    pub fault: Option<String>,
    pub run: Run,
}

impl Outcome {
    /// `allowed` is the rules' limits, with any allowance for the program's language.
    pub fn of(rules: &Rules, allowed: Limits, test: &Test, run: Run) -> Outcome {
        let mut difference: Option<Difference> = None;
        let needs = |limit: String, basis: Basis| match basis {
            Basis::Assumed => format!(
                "it needs more than {limit}, an assumed limit: the judge's own may be higher"
            ),
            _ => format!("it needs more than {limit}"),
        };
        // The JVM ends with status 0 if this happens in a thread other than the first.
        let has_filled_heap: bool = run.errors.contains("java.lang.OutOfMemoryError");
        let (verdict, reason): (Verdict, String) = if run.stop == Some(Stop::Output) {
            difference = rules.difference(test, &run.output);
            (
                Verdict::WrongAnswer,
                "it printed far too much, and was stopped".into(),
            )
        } else if run.usage.memory > allowed.memory || has_filled_heap {
            (
                Verdict::MemoryLimit,
                needs(rules.limits.memory_text(), rules.memory_basis),
            )
        } else if run.usage.time > allowed.time {
            (
                Verdict::TimeLimit,
                needs(allowed.time_text(), rules.time_basis),
            )
        } else if run.stop == Some(Stop::Idle) {
            (
                Verdict::TimeLimit,
                "it stopped computing, and did not end".into(),
            )
        } else if let Some(failure) = run.failure {
            (Verdict::RuntimeError, format!("it ended with {failure}"))
        } else {
            difference = rules.difference(test, &run.output);
            match &difference {
                Some(difference) => (Verdict::WrongAnswer, difference.reason()),
                None => (Verdict::Accepted, String::new()),
            }
        };
        Outcome {
            verdict,
            reason,
            difference,
            passes_alone: false,
            fault: None,
            run,
        }
    }

    /// An input of the one case that was answered wrongly, if that is enough, or else the test's.
    pub fn failed_input<'a>(&'a self, test: &'a Test) -> &'a str {
        match &self.difference {
            Some(difference) if difference.case.is_some() && !self.passes_alone => {
                &difference.input
            }
            _ => &test.input,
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
