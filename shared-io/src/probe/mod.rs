//! Which of the textbook version's prunings a solution has, told from its running times alone.
//!
//! A *probe* is a legal input that is quick with one pruning and very slow without it. Its *control*
//! is an input that is about as much work with the pruning, and little more without it. So a slow
//! language or a slow machine slows both, and a missing pruning slows the probe alone.

mod lesson;
mod rule;
mod specimen;
mod trial;

use crate::run::meter::Usage;
use crate::run::{Program, Rules};
use crate::spec::{Probe, Problem};
use crate::trace::textbook::Textbook;
use rule::Rule;
use specimen::Specimen;
use std::collections::HashMap;
use std::io;
use std::time::Duration;
use trial::{Input, Reading, Trial};

/// A program may take this long to start, even where the judge allows less.
const LONGEST_START: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Status {
    /// It gets past the probe, with this pruning or by other means.
    Has,
    Lacks,
    Unclear,
}

impl Status {
    pub fn name(self) -> &'static str {
        match self {
            Status::Has => "has",
            Status::Lacks => "lacks",
            Status::Unclear => "unclear",
        }
    }
}

pub struct Finding {
    pub switch: String,
    pub status: Status,
    /// The times that decided it, or why nothing did.
    pub evidence: String,
    lesson: String,
}

impl Finding {
    /// For a pruning that is lacking: what it is, and where to read about it.
    pub fn advice(&self) -> String {
        format!("lacks {}: {}", self.switch, self.lesson)
    }
}

/// A finding for each switch of the textbook version, in its order.
pub fn examine(program: &mut Program) -> io::Result<Vec<Finding>> {
    let problem: &Problem = program.rules.problem;
    let start: Result<Usage, String> = start_up(program)?;
    let mut results: HashMap<&str, (Status, String)> = HashMap::new();
    for probe in problem.probes {
        let mut others = probe.relies_on.iter().copied();
        let in_doubt: Option<&str> = others.find(|&other| results[other].0 != Status::Has);
        let result: (Status, String) = match &start {
            Ok(start) => run_probe(program, probe, *start, in_doubt)?,
            Err(reason) => (Status::Unclear, reason.clone()),
        };
        results.insert(probe.switch, result);
    }
    let finding = |switch: &str| -> io::Result<Finding> {
        let unprobed = || {
            (
                Status::Unclear,
                "it has no probe: it seldom saves enough to time".into(),
            )
        };
        let (status, evidence): (Status, String) = results.remove(switch).unwrap_or_else(unprobed);
        Ok(Finding {
            switch: switch.into(),
            status,
            evidence,
            lesson: lesson::of(problem, switch)?,
        })
    };
    Textbook::of(problem)?
        .switches()
        .into_iter()
        .map(finding)
        .collect()
}

/// What the program takes with next to nothing to search, or why that is unknown.
fn start_up(program: &mut Program) -> io::Result<Result<Usage, String>> {
    let tiny = Specimen::load(program.rules.problem, "picture")?;
    let limit: Duration = program.allowed.time.max(LONGEST_START);
    // A first run may pay for loading files that later runs find ready.
    let first: Reading = tiny.run(program, 1, limit)?;
    let reading: Reading = match first {
        Reading::Done(_) => tiny.run(program, 1, limit)?,
        _ => first,
    };
    Ok(match reading {
        Reading::Done(usage) => Ok(usage),
        Reading::Stopped(_) => Err(format!("it is too slow even on {}", tiny.name)),
        Reading::Failed(reason) => Err(reason),
    })
}

/// `in_doubt` is a pruning that the probe relies on, and that the program has not shown.
fn run_probe(
    program: &mut Program,
    probe: &Probe,
    start: Usage,
    in_doubt: Option<&str>,
) -> io::Result<(Status, String)> {
    let Rules { problem, judge, .. } = program.rules;
    let [case, control]: [Specimen; 2] = Specimen::of_probe(problem, probe)?;
    if !case.is_legal_on(problem, judge) || !control.is_legal_on(problem, judge) {
        let reason: String = format!("its probe is past the limits of {}", judge.site.name);
        return Ok((Status::Unclear, reason));
    }
    let trial = Trial {
        name: &case.name,
        most_copies: probe.copies.min(problem.most_cases_on(judge)),
        rule: Rule::new(start, Duration::from_millis(probe.grace_millis)),
    };
    if let Some(other) = in_doubt {
        return trial.glance(other, |limit| case.run(program, 1, limit));
    }
    trial.hold(|input, copies, limit| match input {
        Input::Probe => case.run(program, copies, limit),
        Input::Control => control.run(program, copies, limit),
    })
}
