//! One failure in full. Each function returns its reason in one line.

use super::Report;
use shared_io::diagnosis::{Cause, Runs};
use shared_io::run::meter::Stop;
use shared_io::run::{Basis, CompileError, Failure, Outcome, Rules, Unbuilt, Verdict, paths};
use shared_io::spec::{Difference, Judge, Mismatch};

/// An input is shown whole or not at all, so that it can be pasted.
const MOST_INPUT_LINES: usize = 12;
const MOST_INPUT_BYTES: usize = 400;
const MOST_LOG_LINES: usize = 12;
const MOST_LINES: usize = 5;

impl Report {
    pub(super) fn compile_error(&mut self, Unbuilt { recipe, error }: &Unbuilt) -> String {
        let too_much = |limit: String| {
            format!(
                "The build needs more than {limit}. Look for a constant, a template or a large array that the compiler must work out."
            )
        };
        let log: String = match error {
            CompileError::Rejected(log) => log.clone(),
            CompileError::Stopped(Stop::Memory) => too_much(recipe.limits.memory_text()),
            CompileError::Stopped(_) => too_much(recipe.limits.time_text()),
            CompileError::Pragma => "This judge refuses `#pragma GCC optimize`. Remove it.".into(),
        };
        let how: String = format!(" {}, as {}", recipe.file_name, recipe.titles());
        self.verdict(Verdict::CompileError, &how);
        self.block("compiler", &log, MOST_LOG_LINES);
        let is_error = |line: &&str| line.to_lowercase().contains("error");
        log.lines().find(is_error).unwrap_or(&log).into()
    }

    pub(super) fn failure(
        &mut self,
        runs: &Runs,
        failure: &Failure,
        cause: &Cause,
        hint: &str,
    ) -> String {
        let (outcome, rules, clues) = (&failure.outcome, &runs.program.rules, &runs.clues);
        if let Some(path) = &failure.path {
            // The judge is usually run in the checkout, where a short path will do.
            let file = path.strip_prefix(paths::workspace()).unwrap_or(path);
            let how: &str = match clues.is_on_extra_case {
                true => "We tried one more legal input, and your program fails on it:",
                false => "Start with the failure on",
            };
            self.line(format!("{how} {}", file.display()));
        }
        let (why, input): (String, &str) =
            (reason(runs, outcome, cause), runs.failed_input(failure));
        self.field("why", &why);
        self.field(
            "fault",
            outcome.fault.as_ref().map_or("", |one| &one.summary),
        );
        self.field("hint", hint);
        let is_short = input.len() <= MOST_INPUT_BYTES && input.lines().count() <= MOST_INPUT_LINES;
        if is_short {
            self.block("input", input, MOST_INPUT_LINES);
        } else if failure.path.is_none() {
            self.field("input", "It is too long to show. `--save DIR` saves it.");
        }
        if let Some(wrong) = &outcome.difference {
            self.block("expected", &wrong.expected, MOST_LINES);
            self.block("got", &wrong.got, MOST_LINES);
        }
        if matches!(cause, Cause::WrongAnswer) && !clues.witness.is_empty() && is_short {
            // Ours has read these words as numbers, so no shell makes anything else of them.
            let words: String = Vec::from_iter(input.split_whitespace()).join(" ");
            let command = format!("echo {words} | cargo judge tree {}", rules.problem.name);
            self.field("witness", &clues.witness);
            self.field("our tree", &command);
        }
        // A panic comes last, and Java's exception first.
        let mut errors: Vec<&str> = outcome.run.errors.trim().lines().collect();
        if errors.len() > MOST_LINES {
            errors.splice(2..errors.len() - 2, ["..."]);
        }
        self.field("stderr", &errors.join("\n"));
        self.field("note", &legality(rules, input).unwrap_or_default());
        why
    }

    /// A short block, unless its text is empty.
    pub(super) fn field(&mut self, label: &str, text: &str) {
        if !text.is_empty() {
            self.block(label, text, MOST_LINES);
        }
    }
}

/// What was seen.
fn reason(runs: &Runs, outcome: &Outcome, cause: &Cause) -> String {
    let (rules, run) = (&runs.program.rules, &outcome.run);
    let needs = |limit: String, basis: Basis| match basis {
        Basis::Assumed => format!(
            "Your program needs more than {limit}, which is our guess at the online judge's limit."
        ),
        _ => format!("Your program needs more than {limit}."),
    };
    match (outcome.verdict, run.stop, run.failure, &outcome.difference) {
        (_, Some(Stop::Output), ..) => "Your program printed far too much, and was stopped.".into(),
        (_, Some(Stop::Idle), ..) => "Your program stopped computing, and did not end.".into(),
        (Verdict::MemoryLimit, ..) => needs(rules.limits.memory_text(), rules.memory_basis),
        (Verdict::TimeLimit, ..) => needs(runs.program.allowed.time_text(), rules.time_basis),
        (_, None, Some(exit), _) => format!("Your program ended with {exit}."),
        (.., Some(wrong)) => mismatch(wrong, cause),
        _ => "A second build of your program, with checks, stops at a fault.".into(),
    }
}

/// The kind of a wrong answer is left out if something else explains it.
fn mismatch(wrong: &Difference, cause: &Cause) -> String {
    let case: usize = wrong.place + 1;
    match &wrong.mismatch {
        Mismatch::GoesOn => "Your output goes on after the last answer.".into(),
        Mismatch::EndsTooSoon => format!("Your output ends before the answer to case {case}."),
        Mismatch::Form(how) => format!("Case {case}: {how}"),
        Mismatch::Wrong(how) if matches!(cause, Cause::WrongAnswer) => {
            format!("Case {case}: {how}")
        }
        Mismatch::Wrong(_) => format!("Your answer to case {case} is not the expected one."),
    }
}

/// A note, if the judge itself may never ask this input.
fn legality(&Rules { problem, judge, .. }: &Rules, input: &str) -> Option<String> {
    let is_legal = |on: &Judge| {
        let mut cases = problem.cases(judge, input);
        cases.all(|written| problem.allows(on, &written.case)) && !cases.is_broken
    };
    if !is_legal(judge) {
        let name: &str = problem.name;
        return Some(format!(
            "This input is not legal on this judge. See \"Judges\" in {name}/README.md."
        ));
    }
    let stricter: &Judge = problem.judges.iter().find(|other| !is_legal(other))?;
    let name: String = stricter.site.name.to_lowercase();
    let note = format!(
        "The online judge might not ask such large values. `--judge {name}` leaves them out."
    );
    judge.size.is_assumed.then_some(note)
}
