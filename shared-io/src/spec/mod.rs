//! What it takes to describe a problem. A problem package's validators are built from these very
//! files, so they import nothing from outside this folder, and keep to edition 2021.

mod answers;
pub mod judge;
mod pruning;
mod random;
pub mod shrink;
mod text;
mod tier;

pub use answers::{Checker, Classifier, Difference, Mismatch, NOT_THE_BEST, TOO_GOOD};
pub use judge::{Judge, Limits};
pub use pruning::{Probe, Pruning, probe};
pub use random::Random;
pub use text::{Framing, Words, Written, line};
pub use tier::{Family, Tier};

/// One case as numbers, in whatever way suits its problem.
pub type Case = Vec<u64>;

pub struct Problem {
    /// The name of its crate and folder.
    pub name: &'static str,
    pub title: &'static str,
    /// What the Chinese judges call it, with `, ` between two names.
    pub other_names: &'static str,
    /// The classic technique, by its usual name.
    pub technique: &'static str,
    /// The first is the default, and the saved cases are in its form.
    pub judges: &'static [Judge],
    /// Reads one case. None if the words are not one.
    pub read: fn(&mut Words) -> Option<Case>,
    /// Writes one case in the statement's exact layout.
    pub write: fn(&[u64]) -> String,
    /// The lines of output for each case.
    pub answer_lines: usize,
    /// The most cases in a legal input: the statement's figure, or else our own.
    pub most_cases: usize,
    /// Is the case legal on a judge with this `size`?
    pub is_legal: fn(&[u64], u64) -> bool,
    /// The same rule in words.
    pub legal_values: fn(u64) -> String,
    /// The first is of small cases; the others are what breaks real solutions.
    pub families: &'static [Family],
    /// None where each case has one right answer.
    pub check: Option<Checker>,
    /// None where `check` says what is wrong.
    pub classify: Option<Classifier>,
    /// Cases a step smaller than this one, boldest first. Illegal ones are dropped by the caller.
    pub shrink: fn(&[u64]) -> Vec<Case>,
    /// One for each switch of the textbook version, in its order.
    pub prunings: &'static [Pruning],
    /// Programs in shared-io/examples/ that give wrong answers.
    pub wrong_solutions: &'static [&'static str],
}

impl Problem {
    /// Its own name, and its other names.
    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        std::iter::once(self.name).chain(self.other_names.split_terminator(", "))
    }

    pub fn default_judge(&self) -> &'static Judge {
        &self.judges[0]
    }

    pub fn judge(&self, name: &str) -> Option<&'static Judge> {
        self.judges
            .iter()
            .find(|judge| judge.site.name.eq_ignore_ascii_case(name))
    }

    pub fn family(&self, name: &str) -> Option<&'static Family> {
        self.families.iter().find(|family| family.name == name)
    }

    pub fn allows(&self, judge: &Judge, case: &[u64]) -> bool {
        (self.is_legal)(case, judge.size.value)
    }

    pub fn most_cases_on(&self, judge: &Judge) -> usize {
        if judge.framing == Framing::OneCase {
            1
        } else {
            self.most_cases
        }
    }

    /// Is the input legal on this judge, and in the statement's layout to the last space?
    pub fn validate(&self, judge: &Judge, input: &str) -> Result<(), String> {
        let cases: Vec<Case> = self
            .cases(judge, input)
            .map(|written| written.case)
            .collect();
        let most_cases: usize = self.most_cases_on(judge);
        if !(1..=most_cases).contains(&cases.len()) {
            return Err(format!(
                "expected 1 to {most_cases} cases, found {}",
                cases.len()
            ));
        }
        if let Some(place) = cases.iter().position(|case| !self.allows(judge, case)) {
            let values: String = (self.legal_values)(judge.size.value);
            return Err(format!("case {}: expected {values}", place + 1));
        }
        let exact: String = self.input(judge, &cases);
        if exact != input {
            let lines = input.split_inclusive('\n').zip(exact.split_inclusive('\n'));
            let alike: usize = lines.take_while(|(given, exact)| given == exact).count();
            return Err(format!(
                "line {} is not in the statement's layout",
                alike + 1
            ));
        }
        Ok(())
    }
}
