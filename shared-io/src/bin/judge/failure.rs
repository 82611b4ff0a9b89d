//! Writing up a run that failed.

use crate::report::{MOST_COLUMNS, Report};
use shared_io::run::cases::Saved;
use shared_io::run::{Outcome, Program, Reference};
use shared_io::spec::{Difference, Mismatch};
use std::io;

/// An input is shown whole or not at all, so that it can be pasted.
const MOST_INPUT_LINES: usize = 60;
/// Of standard error, this many lines from each end.
const ERROR_LINES: usize = 3;
const MOST_WARNINGS: usize = 4;

impl Report {
    pub fn cause(&mut self, outcome: &Outcome) -> io::Result<()> {
        self.block("why", &outcome.reason)?;
        outcome
            .fault
            .iter()
            .try_for_each(|fault| self.block("fault", fault))
    }

    /// An input that can be pasted and run, or else where to get it.
    pub fn input(&mut self, text: &str, whereabouts: &str) -> io::Result<()> {
        let is_short: bool = text.lines().nth(MOST_INPUT_LINES).is_none()
            && text.lines().all(|line| line.len() <= MOST_COLUMNS);
        if is_short {
            self.block_of("input", text, MOST_INPUT_LINES)
        } else {
            self.block("input", &format!("(too long to show: {whereabouts})"))
        }
    }

    /// For a wrong answer: how ours is reached, and the command that draws the search for it.
    pub fn witness(&mut self, outcome: &Outcome, ours: &mut Reference) -> io::Result<()> {
        let Some(Difference {
            mismatch: Mismatch::Wrong(_),
            input,
            ..
        }) = &outcome.difference
        else {
            return Ok(());
        };
        // With an answer file, a case can be judged even while main.rs is broken.
        let witness: String = ours.witness(input).unwrap_or_default();
        if witness.is_empty() || outcome.passes_alone {
            return Ok(());
        }
        self.block_of("witness", &witness, MOST_INPUT_LINES)?;
        // Ours has read these words as numbers, so no shell makes anything else of them.
        let words: String = input.split_whitespace().collect::<Vec<&str>>().join(" ");
        let command: String = format!("echo {words} | cargo judge tree {}", ours.problem.name);
        if command.len() <= MOST_COLUMNS {
            self.block("our tree", &command)?;
        }
        Ok(())
    }

    pub fn disputed(&mut self, saved: &Saved) -> io::Result<()> {
        let name: &str = &saved.name;
        let note: String = format!(
            "Our main.rs does not give the expected answers to `{name}` either: check that file."
        );
        self.block("note", &note)
    }

    /// The two ends of what a program said: a panic comes last, and Java's exception first.
    pub fn errors(&mut self, outcome: &Outcome) -> io::Result<()> {
        let mut lines: Vec<&str> = outcome.run.errors.trim().lines().collect();
        if lines.len() > 2 * ERROR_LINES + 1 {
            lines.splice(ERROR_LINES..lines.len() - ERROR_LINES, ["..."]);
        }
        if lines.is_empty() {
            return Ok(());
        }
        self.block("stderr", &lines.join("\n"))
    }

    /// The first line of each of the compiler's first warnings.
    pub fn warnings(&mut self, program: &Program) -> io::Result<()> {
        let log: &str = program.built.as_ref().map_or("", |built| &built.warnings);
        let lines: Vec<&str> = log
            .lines()
            .filter(|line| line.contains(": warning"))
            .collect();
        if lines.is_empty() {
            return Ok(());
        }
        self.block_of("warnings", &lines.join("\n"), MOST_WARNINGS)
    }
}
