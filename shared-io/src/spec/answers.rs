//! Comparing an output with the expected one.

use super::{Case, Judge, Problem, Written};

/// Given a case, the expected answer and another, says what is wrong with the other.
pub type Checker = fn(&[u64], &str, &str) -> Result<(), String>;

/// Given a case, its one right answer and a wrong one, says what kind of mistake that is.
pub type Classifier = fn(&[u64], &str, &str) -> Option<&'static str>;

/// The two ways in which a search for the best goes wrong.
pub const NOT_THE_BEST: &str =
    "Your answer is not the best one. That usually means that a pruning or a bound cuts too much.";
pub const TOO_GOOD: &str = "Your answer is better than is possible. That usually means that your test for success is wrong.";

/// The first case whose answer is wrong.
#[derive(Debug)]
pub struct Difference {
    /// Counted from 0.
    pub place: usize,
    pub case: Option<Case>,
    /// A whole input with that case alone. Empty if there is no such case.
    pub input: String,
    pub expected: String,
    pub got: String,
    pub mismatch: Mismatch,
}

#[derive(Debug, PartialEq)]
pub enum Mismatch {
    EndsTooSoon,
    GoesOn,
    /// The answer is not written as the statement writes it.
    Form(&'static str),
    Wrong(String),
}

impl Problem {
    /// An output, cut into the answers of its cases. Trailing spaces, final blank lines and the
    /// style of line end are dropped.
    pub fn answers<'a>(&self, output: &'a str) -> impl Iterator<Item = String> + 'a {
        let lines_each: usize = self.answer_lines;
        let lines = output
            .trim_end()
            .lines()
            .flat_map(|line| line.trim_end().split('\r'));
        let mut lines = lines.map(str::trim_end);
        std::iter::from_fn(move || {
            let mut answer: String = lines.next()?.into();
            for line in lines.by_ref().take(lines_each - 1) {
                answer = answer + "\n" + line;
            }
            Some(answer)
        })
    }

    pub fn difference(
        &self,
        judge: &Judge,
        input: &str,
        expected: &str,
        got: &str,
    ) -> Option<Difference> {
        if expected == got && self.check.is_none() {
            return None;
        }
        let (mut expected, mut got) = (self.answers(expected), self.answers(got));
        let mut cases = self.cases(judge, input);
        for place in 0.. {
            let (written, expected, got) = (cases.next(), expected.next(), got.next());
            let mismatch: Mismatch = match (&expected, &got) {
                (None, None) => break,
                (Some(_), None) => Mismatch::EndsTooSoon,
                (None, Some(_)) => Mismatch::GoesOn,
                (Some(expected), Some(got)) => match (self.check, &written) {
                    (Some(check), Some(written)) => match check(&written.case, expected, got) {
                        Ok(()) => continue,
                        Err(reason) => Mismatch::Wrong(reason),
                    },
                    _ if expected == got => continue,
                    _ => wrong_form(expected, got).map_or_else(
                        || Mismatch::Wrong(self.kind_of_mistake(&written, expected, got).into()),
                        Mismatch::Form,
                    ),
                },
            };
            let alone = written
                .as_ref()
                .map(|written| judge.framing.frame([self.text_of(written)]));
            return Some(Difference {
                place,
                case: written.map(|written| written.case),
                input: alone.unwrap_or_default(),
                expected: expected.unwrap_or_default(),
                got: got.unwrap_or_default(),
                mismatch,
            });
        }
        None
    }

    fn kind_of_mistake(&self, case: &Option<Written>, expected: &str, got: &str) -> &'static str {
        let kind = || self.classify?(&case.as_ref()?.case, expected, got);
        kind().unwrap_or("Your answer differs from the expected one.")
    }
}

fn wrong_form(expected: &str, got: &str) -> Option<&'static str> {
    if expected.split_whitespace().eq(got.split_whitespace()) {
        Some("Your answer differs from the expected one only in its spaces.")
    } else if expected.eq_ignore_ascii_case(got) {
        Some("Your answer differs from the expected one only in its capital letters.")
    } else if got.is_empty() {
        Some("There is a blank line where the answer should be.")
    } else if got.contains([':', '=', '#']) || !got.is_ascii() {
        Some("Your output has text that is not an answer, such as a prompt or a label.")
    } else {
        None
    }
}
