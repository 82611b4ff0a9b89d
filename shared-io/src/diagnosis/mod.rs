//! From the evidence on a solution to the one cause to tell its author. Only `evidence` runs anything.

mod evidence;
mod signs;

pub use evidence::{Evidence, Runs, Scope, investigate};

use crate::probe::{Doubt, Finding};
use crate::run::meter::{Crash, Stop};
use crate::run::{Built, Failure, Outcome, Verdict};
use crate::spec::{Mismatch, Pruning, Tier};

/// A pass that took more than this share of its time might fail on a slower judge.
const CLOSE_SHARE: f64 = 0.8;

/// The judge's words for each of these are in bin/judge/report/advice.rs.
#[derive(Clone)]
pub enum Cause {
    // It does not build.
    CompileError,
    Utf16,
    NotAscii(usize),
    GccOnly,
    // It is not written as a judge needs.
    NamedFile,
    OtherFile,
    WindowsOnly,
    VoidMain,
    Pause,
    ShortLong,
    NoMainClass,
    Python2,
    ReadsPastEnd,
    Warning(String),
    // It has a fault, or crashes.
    BadIndex,
    SortLeavesArray,
    Overflow,
    DivisionByZero,
    FullStack,
    Crash,
    // Its output is wrong.
    Disputed,
    BlankLines,
    ExtraLines,
    Form,
    OnlyFirstCase,
    StaleState,
    WrongAnswer,
    // It takes too much time or memory.
    Endless,
    LargeAtStart,
    NoTechnique,
    Lacks(&'static Pruning),
    Unexplained,
    OnlyHard,
    // It passes.
    CloseToLimit,
    Passes,
}

pub fn diagnose(evidence: &Evidence) -> Cause {
    match evidence {
        Evidence::Unbuilt(unbuilt) => {
            signs::in_compile_error(unbuilt).unwrap_or(Cause::CompileError)
        }
        Evidence::Ran(runs) => match &runs.failure {
            None => of_pass(runs),
            Some(failure) => of_failure(runs, failure),
        },
    }
}

/// The first cause that applies silences the rest.
fn of_failure(runs: &Runs, failure @ Failure { outcome, .. }: &Failure) -> Cause {
    let (built, clues, fault) = (runs.program.built.as_ref(), &runs.clues, &outcome.fault);
    let seen = (outcome.difference.as_ref()).map(|wrong| (wrong.place, &wrong.mismatch));
    // A program that never gets the input it expects may meet any fault, so these two come first.
    if clues.tiny_failure.is_some() && built.is_some_and(signs::opens_named_file) {
        Cause::NamedFile
    } else if clues.misreads_end {
        Cause::ReadsPastEnd
    } else if let Some(cause) = fault.as_ref().and_then(|one| signs::in_message(&one.log)) {
        cause
    } else if let Some(cause) = form(runs, failure) {
        cause
    } else if clues.passes_alone && fault.is_none() {
        match seen {
            Some((0, _)) if !outcome.run.output.trim().contains('\n') => Cause::Form,
            Some((1, Mismatch::EndsTooSoon)) => Cause::OnlyFirstCase,
            _ => Cause::StaleState,
        }
    } else if outcome.verdict == Verdict::RuntimeError || fault.is_some() {
        crash(outcome)
    } else if outcome.verdict == Verdict::WrongAnswer {
        Cause::WrongAnswer
    } else {
        overrun(runs, failure)
    }
}

/// A habit or a warning, or else an output that has more lines than the answers have.
fn form(runs: &Runs, Failure { test, outcome, .. }: &Failure) -> Option<Cause> {
    let is_wrong: bool = outcome.verdict == Verdict::WrongAnswer;
    let habit = |built: &Built| {
        ((signs::is_windows_only(built) && !cfg!(windows)).then_some(Cause::WindowsOnly))
            .or(signs::has_void_main(&built.recipe).then_some(Cause::VoidMain))
            .or(signs::on_windows(built, &test.input).filter(|_| is_wrong))
            .or(signs::warning(built))
    };
    let lines: Vec<&str> = outcome.run.output.trim_end().lines().collect();
    let needed: usize = test.expected.lines().count();
    let filled: usize = lines.iter().filter(|line| !line.trim().is_empty()).count();
    let output: Option<Cause> = match &outcome.difference {
        Some(_) if runs.clues.is_disputed => return Some(Cause::Disputed),
        Some(wrong) if wrong.mismatch == Mismatch::GoesOn => Some(Cause::ReadsPastEnd),
        Some(_) if filled > needed => Some(Cause::ExtraLines),
        Some(_) if lines.len() > needed => Some(Cause::BlankLines),
        Some(wrong) if matches!(wrong.mismatch, Mismatch::Form(_)) => Some(Cause::Form),
        _ => None,
    };
    // A habit does not explain why a program that gets the tiny case right is slow on a large one.
    let is_suspect = |_: &&Built| runs.has_mistake() || runs.clues.tiny_failure.is_some();
    (runs.program.built.iter().find(is_suspect).and_then(habit)).or(output)
}

fn crash(Outcome { run, .. }: &Outcome) -> Cause {
    let known: Option<(&str, Crash)> = run.failure.and_then(|exit| exit.crash());
    signs::in_message(&run.errors).unwrap_or(match known.map(|(_, crash)| crash) {
        Some(Crash::BadAccess) => Cause::BadIndex,
        Some(Crash::StackOverflow) => Cause::FullStack,
        Some(Crash::DivisionByZero) => Cause::DivisionByZero,
        Some(Crash::Other) | None => Cause::Crash,
    })
}

/// The lowest step that a slow or large solution has not yet taken.
fn overrun(runs: &Runs, Failure { tier, outcome, .. }: &Failure) -> Cause {
    let is_large: bool = outcome.verdict == Verdict::MemoryLimit;
    let findings = || runs.clues.findings.iter().map(|(_, finding)| finding);
    let has_none: bool = !findings().any(|one| matches!(one, Finding::Has(_)));
    let is_all_slow = findings().any(|one| matches!(one, Finding::Unclear(Doubt::SlowOnControl)));
    let (tiny, is_idle) = (
        runs.clues.tiny_failure,
        outcome.run.stop == Some(Stop::Idle),
    );
    match (runs.lacks().first(), tier) {
        _ if tiny == Some(Verdict::MemoryLimit) => Cause::LargeAtStart,
        _ if tiny.is_some() || is_idle => Cause::Endless,
        (_, Tier::Standard) if has_none && is_large => Cause::NoTechnique,
        (Some(pruning), _) => Cause::Lacks(pruning),
        (_, Tier::Standard) if has_none && is_all_slow => Cause::NoTechnique,
        (_, Tier::Standard) => Cause::Unexplained,
        (_, Tier::Hard | Tier::Beyond) => Cause::OnlyHard,
    }
}

/// Why a solution that passed here may yet fail on the judge.
fn of_pass(runs: &Runs) -> Cause {
    let share: f64 = (runs.program.most.time).div_duration_f64(runs.program.allowed.time);
    match &runs.program.built {
        Some(built) if built.needs_other_files => Cause::OtherFile,
        Some(built) if signs::is_windows_only(built) => Cause::WindowsOnly,
        _ if share > CLOSE_SHARE => Cause::CloseToLimit,
        _ => Cause::Passes,
    }
}
