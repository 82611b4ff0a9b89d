//! A second build of a solution, which stops at a fault that the first would run past: C and C++
//! get the address and undefined-behaviour sanitizers, and Rust gets overflow checks.

use super::cases::Test;
use super::meter::{Meter, Run, Setup, Stop};
use super::{Built, Language, Recipe, Rules};
use crate::spec::Limits;
use std::io;
use std::time::Duration;

/// A leak is no fault on a judge. With `handle_abort`, a failed assertion gets a stack too.
const ENVIRONMENT: &[(&str, &str)] = &[
    ("ONLINE_JUDGE", "1"),
    ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1"),
];
/// The checks make allocations and frames larger.
const MEMORY_FACTOR: u64 = 4;
const STACK_MARGIN: u64 = 64 << 20;

/// How long a run with checks may take. A fault that slows a search is met at its start.
const TIME: Duration = Duration::from_secs(1);
pub const TIME_IF_SLOW: Duration = Duration::from_millis(200);

/// What stopped a run with checks.
pub struct Fault {
    /// Its place in the source, and its name in the compiler's words.
    pub summary: String,
    /// All that the checks said.
    pub log: String,
}

pub enum Checks {
    Ready(Box<Checked>),
    /// The compiler or the system has no sanitizers.
    Missing,
    /// The language checks itself.
    NotNeeded,
}

pub struct Checked {
    meter: Meter,
    built: Built,
}

impl Checked {
    fn start(recipe: &Recipe, rules: &Rules) -> io::Result<Option<Checked>> {
        let Ok(built) = recipe.build()? else {
            return Ok(None);
        };
        let meter = Meter::start(&Setup {
            command: &built.command(rules),
            environment: ENVIRONMENT,
            limits: Limits {
                memory: MEMORY_FACTOR * rules.limits.memory + (512 << 20),
                time: TIME,
            },
            stack: Some(recipe.stack),
            workplace: None,
            sandbox: built.sandbox(),
        })?;
        Ok(Some(Checked { meter, built }))
    }
}

impl Checks {
    pub fn build(recipe: &Recipe, rules: &Rules) -> io::Result<Checks> {
        if matches!(recipe.language, Language::Java | Language::Python) {
            return Ok(Checks::NotNeeded);
        }
        let stack: u64 = rules.limits.memory + STACK_MARGIN;
        let recipe = Recipe {
            is_checked: true,
            stack,
            ..recipe.clone()
        };
        // A sanitizer may be missing, or crash or spin before `main`. An empty program shows that.
        if recipe.language.is_c_or_cpp() {
            let Some(mut empty) = Checked::start(&recipe.emptied(), rules)? else {
                return Ok(Checks::Missing);
            };
            if empty.meter.run("", 0)?.failure.is_some() {
                return Ok(Checks::Missing);
            }
        }
        let checked: Option<Checked> = Checked::start(&recipe, rules)?;
        Ok(checked.map_or(Checks::Missing, |checked| Checks::Ready(checked.into())))
    }

    /// The first fault on this input, with its place. Running out of time is not one. `plain` is
    /// the run without checks.
    pub fn fault(&mut self, test: &Test, plain: &Run) -> io::Result<Option<Fault>> {
        let Checks::Ready(checked) = self else {
            return Ok(None);
        };
        let is_slow: bool = plain.stop == Some(Stop::Time) || plain.usage.time > TIME_IF_SLOW;
        checked.meter.limits.time = if is_slow { TIME_IF_SLOW } else { TIME };
        let run: Run = checked.meter.run(&test.input, test.most_output())?;
        if run.failure.is_none() {
            return Ok(None);
        }
        let file: &str = &checked.built.recipe.file_name;
        let fault: Option<String> = undefined_behaviour(&run.errors)
            .or_else(|| bad_address(&run.errors, file))
            .or_else(|| panic(&run.errors));
        // Its frames are larger, so it may fill a stack that the plain build does not.
        if plain.failure.is_none() && run.errors.contains("stack-overflow") {
            return Ok(None);
        }
        // If only this build dies, and it names no fault, then the checks themselves cannot run.
        let has_died: bool = run.stop.is_none() || run.errors.contains("DEADLYSIGNAL");
        if fault.is_none() && has_died && plain.failure.is_none() {
            *self = Checks::Missing;
        }
        let log: String = run.errors;
        Ok(fault.map(|summary| Fault { summary, log }))
    }
}

/// From `a.cpp:9:23: runtime error: index 101 out of bounds`.
fn undefined_behaviour(errors: &str) -> Option<String> {
    let (place, what) = errors
        .lines()
        .find_map(|line| line.split_once(": runtime error: "))?;
    Some(format!("{place}: {what}"))
}

/// From `ERROR: AddressSanitizer: stack-overflow on address`, and the first frame in the user's file.
fn bad_address(errors: &str, file: &str) -> Option<String> {
    let (before, report) = errors.split_once("ERROR: AddressSanitizer: ")?;
    let assertion: Option<&str> = before
        .lines()
        .find_map(|line| Some(&line[line.find("Assertion ")?..]));
    let what: &str = assertion.or(report.split(" on ").next()?.lines().next())?;
    let place: Option<&str> = report
        .lines()
        .find_map(|frame| Some(&frame[frame.rfind(&format!("{file}:"))?..]));
    Some(format!("{}: {what}", place.unwrap_or(file)))
}

/// From `thread 'main' panicked at a.rs:4:9:` and the line after it.
fn panic(errors: &str) -> Option<String> {
    let mut lines = errors.split_once(" panicked at ")?.1.lines();
    Some(format!("{} {}", lines.next()?, lines.next()?))
}
