//! The usual causes of a failure, each with one line that names it.

use super::cases::Test;
use super::meter::{Crash, Stop};
use super::{Outcome, Program, Recipe, Rules, Verdict};
use crate::spec::{Framing, Judge, Mismatch};
use std::{fs, io};

const ONE_FILE: &str = "A judge gets only the one file, and the standard library: paste your header or module into it.";
const WINDOWS_ONLY: &str =
    "`%I64d` and `__int64` work only on Windows judges (POJ, HDU): write `%lld` and `long long`.";
const FULL_STACK: &str =
    "The stack is full: recursion that never ends, or a very large array inside a function.";

/// What a compiler or a program may say, and the hint for it.
const SAYINGS: &[(&[&str], &str)] = &[
    (
        &[
            "file not found for module",
            "unresolved import",
            "can't find crate",
            "ModuleNotFoundError",
        ],
        ONE_FILE,
    ),
    (
        &["is public, should be declared", "load main class Main"],
        "A judge runs the class `Main`, in no package.",
    ),
    (
        &[
            "Missing parentheses in call to 'print'",
            "name 'raw_input'",
            "name 'xrange'",
        ],
        "This is Python 2. In Python 3, write `print(x)`, `input()` and `range`, and `//` to divide whole numbers.",
    ),
    (
        &["RecursionError"],
        "Python stops at 1,000 levels of recursion, unless `sys.setrecursionlimit` allows more.",
    ),
    (
        &["the build took too"],
        "Look for a constant, a template or a large array's first value that the compiler must work out.",
    ),
];

/// Letters that come from a web page or a Chinese keyboard, and the plain ones that they look like.
const LOOKALIKES: &[(&str, &str)] = &[
    ("\u{a0}", "a no-break space"),
    ("\u{3000}", "a full-width space"),
    ("\u{200b}", "a zero-width space"),
    ("；", "a full-width semicolon"),
    ("，", "a full-width comma"),
    ("：", "a full-width colon"),
    ("（）", "a full-width bracket"),
    ("“”‘’", "a curly quotation mark"),
];

pub fn for_compile_error(recipe: &Recipe, log: &str) -> Vec<String> {
    let mut hints: Vec<String> = Vec::from_iter(lookalike(&recipe.source, log));
    if recipe.source.contains('\0') {
        hints.push("The file is UTF-16: save it as UTF-8.".into());
    }
    // GCC's words, then clang's.
    let lacks_file: bool =
        log.contains("No such file or directory") || log.contains("' file not found");
    if lacks_file && recipe.source.replace(' ', "").contains("#include\"") {
        hints.push(ONE_FILE.into());
    }
    if log.contains("__int64") && !recipe.site.is_windows {
        hints.push(WINDOWS_ONLY.into());
    }
    hints.extend(void_main(recipe));
    hints.extend(sayings(log));
    hints
}

/// This may run the program once more.
pub fn for_failure(
    program: &mut Program,
    test: &Test,
    outcome: &Outcome,
) -> io::Result<Vec<String>> {
    let mut hints: Vec<String> = habits(program, outcome);
    hints.extend(framing(program, test, outcome)?);
    hints.extend(legality(&program.rules, test, outcome));
    let said: Vec<String> = sayings(&outcome.run.errors).collect();
    if said.is_empty() {
        hints.extend(crash(outcome).map(String::from));
    }
    Ok([hints, said].concat())
}

/// What passes on a Windows machine, and would not on a judge that runs Linux.
pub fn for_pass(program: &Program) -> Option<&'static str> {
    let Recipe { source, site, .. } = &program.built.as_ref()?.recipe;
    let leans_on_windows: bool = source.contains("%I64") || source.contains("__int64");
    (cfg!(windows) && !site.is_windows && leans_on_windows && !source.contains("WIN32"))
        .then_some(WINDOWS_ONLY)
}

fn sayings(log: &str) -> impl Iterator<Item = String> {
    let is_said =
        |(phrases, _): &&(&[&str], &str)| phrases.iter().any(|phrase| log.contains(phrase));
    SAYINGS.iter().filter(is_said).map(|&(_, hint)| hint.into())
}

/// The first on a line that the compiler complains of, ahead of any comment there.
fn lookalike(source: &str, log: &str) -> Option<String> {
    source.lines().zip(1..).find_map(|(line, number): (&str, u32)| {
        let code: &str = line.split("//").next()?.split("/*").next()?.split("# ").next()?;
        let is_there = |(letters, _): &&(&str, &str)| code.contains(|letter| letters.contains(letter));
        let (_, name) = LOOKALIKES.iter().find(is_there)?;
        let is_blamed: bool = log.contains(&format!(":{number}:"))
            || log.lines().any(|line| line.ends_with(&format!("line {number}")));
        is_blamed.then(|| format!("Line {number} has {name}, from a web page or a Chinese keyboard: type it again in ASCII."))
    })
}

fn void_main(recipe: &Recipe) -> Option<String> {
    let applies: bool = recipe.language.is_c_or_cpp() && !recipe.site.is_windows;
    (applies && recipe.source.contains("void main")).then(|| {
        "`void main` is not standard, and its exit status is anything: write `int main`.".into()
    })
}

/// Habits of C and C++ that work at home, and not on this judge or this machine.
fn habits(program: &Program, outcome: &Outcome) -> Vec<String> {
    let Some(built) = &program.built else {
        return Vec::new();
    };
    let Recipe {
        source,
        site,
        language,
        ..
    } = &built.recipe;
    let executable: Vec<u8> = fs::read(built.executable()).unwrap_or_default();
    // A call that a comment or an `#ifndef ONLINE_JUDGE` hides is not in the executable.
    let has = |text: &str| {
        source.contains(text)
            && executable
                .windows(text.len())
                .any(|window| window == text.as_bytes())
    };
    let has_plain_long: bool = source.replace("long long", "").contains("long ");
    let is_wrong: bool = outcome.verdict == Verdict::WrongAnswer;
    let habits: [(bool, &str); 4] = [
        (
            has("freopen"),
            "It calls `freopen`, but a judge uses standard input and output: remove that, or put it in `#ifndef ONLINE_JUDGE`.",
        ),
        (has("%I64") && !site.is_windows, WINDOWS_ONLY),
        (
            cfg!(windows) && is_wrong && has("pause"),
            "On Windows, `system(\"pause\")` prints a line of its own: remove it.",
        ),
        (
            cfg!(windows) && is_wrong && has_plain_long && !site.is_windows,
            "`long` has 32 bits on Windows, and 64 on this judge: write `long long` for 64 on both.",
        ),
    ];
    let found = habits
        .iter()
        .filter(|(applies, _)| *applies && language.is_c_or_cpp());
    found
        .map(|&(_, hint)| hint.into())
        .chain(void_main(&built.recipe))
        .collect()
}

/// It was written for an input whose cases end in another way.
fn framing(program: &mut Program, test: &Test, outcome: &Outcome) -> io::Result<Option<String>> {
    let Rules { problem, judge, .. } = program.rules;
    let found = outcome
        .difference
        .as_ref()
        .map(|found| (found.place, &found.mismatch));
    if found == Some((1, &Mismatch::EndsTooSoon)) {
        let other: Option<&Judge> = problem
            .judges
            .iter()
            .find(|other| other.framing == Framing::OneCase);
        return Ok(Some(match other {
            Some(other) => format!(
                "It answers only the first case. If it loops over the cases, reset all that one leaves behind; if it is written for one case an input, add `--judge {}`.",
                other.site.name.to_lowercase()
            ),
            None => "It answers only the first case: loop over them, and reset all that one leaves behind.".into(),
        }));
    }
    let wants_zero: bool = match (judge.framing, problem.default_judge().framing) {
        (Framing::OneCase, Framing::UntilZero) => {
            let with_zero = Test {
                input: Framing::UntilZero.frame([test.input.clone()]),
                expected: test.expected.clone(),
            };
            program.judge(&with_zero)?.is_accepted()
        }
        // It gives every answer, and then goes on printing or reading.
        (Framing::UntilEnd, _) => {
            let says = |name: &str| outcome.run.errors.contains(name);
            let goes_on: bool = outcome.run.stop == Some(Stop::Output)
                && matches!(found, Some((_, Mismatch::GoesOn)));
            goes_on || says("EOFError") || says("NoSuchElementException")
        }
        _ => false,
    };
    Ok(wants_zero
        .then(|| "On this judge the input has no closing 0: stop at the end of the input.".into()))
}

/// The judge itself may never ask this input.
fn legality(
    &Rules { problem, judge, .. }: &Rules,
    test: &Test,
    outcome: &Outcome,
) -> Option<String> {
    let is_legal = |input: &str, on: &Judge| {
        let mut cases = problem.cases(judge, input);
        cases.all(|written| problem.allows(on, &written.case)) && !cases.is_broken
    };
    if !is_legal(&test.input, judge) {
        return Some("This input is past the judge's limits, or is not a legal one, so the judge itself should never ask it.".into());
    }
    let failed: &str = outcome.failed_input(test);
    let narrower: &Judge = problem
        .judges
        .iter()
        .find(|other| !is_legal(failed, other))?;
    judge.size.is_assumed.then(|| {
        format!(
            "This rests on an assumed limit: {} may ask no values so large. `--judge {}` keeps to {}.",
            judge.site.name,
            narrower.site.name.to_lowercase(),
            (problem.legal_values)(narrower.size.value)
        )
    })
}

/// The usual causes of a crash, unless the checks have named this one's.
fn crash(outcome: &Outcome) -> Option<&'static str> {
    if let Some(fault) = &outcome.fault {
        return fault.ends_with("stack-overflow").then_some(FULL_STACK);
    } else if outcome.verdict == Verdict::MemoryLimit {
        return Some(
            "Memory fills with large arrays and tables, and also with recursion that never ends: can every call reach the test that stops it?",
        );
    }
    match outcome.run.failure?.crash()?.1 {
        Crash::BadAccess => Some(
            "That is a bad memory access: an index out of range, a missing `return`, or recursion that never ends.",
        ),
        Crash::StackOverflow => Some(FULL_STACK),
        Crash::DivisionByZero => Some("That is a division or remainder by zero."),
        Crash::Trap => Some("That is usually a function that reaches its end with no `return`."),
        Crash::Other => None,
    }
}
