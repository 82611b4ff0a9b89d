//! What the probes found.

use super::Report;
use shared_io::diagnosis::{Cause, Runs, Scope};
use shared_io::probe::{Doubt, Finding, Timing};
use shared_io::run::Rules;
use shared_io::spec::Pruning;
use std::collections::BTreeMap;

impl Report {
    /// What is known of each pruning, unless the solution has more to fix first.
    pub(super) fn findings(&mut self, runs: &Runs, cause: &Cause) {
        let (findings, rules) = (&runs.clues.findings, &runs.program.rules);
        let is_early = matches!(cause, Cause::NoTechnique) || runs.clues.tiny_failure.is_some();
        if runs.scope == Scope::Probes {
            let names = findings.iter().map(|(pruning, _)| pruning.name.len());
            let width: usize = names.max().unwrap_or(0);
            for (Pruning { name, .. }, finding) in findings {
                self.line(format!("{name:width$}  {}", evidence(finding, rules)));
            }
        } else if !runs.has_mistake() && !is_early {
            let mut groups: BTreeMap<Option<String>, Vec<&str>> = BTreeMap::new();
            for (pruning, finding) in findings {
                let doubt: Option<String> = match finding {
                    Finding::Lacks(_) => continue,
                    Finding::Has(_) => None,
                    Finding::Unclear(doubt) => Some(because(doubt, rules)),
                };
                groups.entry(doubt).or_default().push(pruning.name);
            }
            for (doubt, names) in groups {
                self.line(match (doubt, names.join(", ")) {
                    (None, names) => {
                        format!("Your program is quick on our speed tests for {names}.")
                    }
                    (Some(why), names) => format!("We cannot tell about {names}: {why}."),
                });
            }
        }
        for pruning in runs.lacks() {
            let (name, symptom) = (pruning.name, pruning.symptom);
            let inference: &str = "In the usual search, that means that this rule is missing";
            self.line(format!("lacks {name}: Your program is slow {symptom}."));
            self.line(format!("    {inference}: {}", pruning.rule));
        }
    }
}

/// The finding in a word, and the times that decided it, or why nothing did.
fn evidence(finding: &Finding, rules: &Rules) -> String {
    match finding {
        Finding::Has(all) => format!(
            "has      {}",
            Vec::from_iter(all.iter().map(times)).join("; ")
        ),
        Finding::Lacks(timing) => format!("lacks    {}", times(timing)),
        Finding::Unclear(Doubt::Between(timing)) => format!("unclear  {}", times(timing)),
        Finding::Unclear(doubt) => format!("unclear  {}", because(doubt, rules)),
    }
}

fn because(doubt: &Doubt, rules: &Rules) -> String {
    let usual: String = rules.problem.default_judge().site.name.to_lowercase();
    match doubt {
        Doubt::NoProbe => "we have no speed test for that".into(),
        Doubt::PastLimits => {
            format!("our speed tests are past this judge's limits, so try `--judge {usual}`")
        }
        Doubt::HiddenBy(other) => format!("we must first see that your program has {other}"),
        Doubt::Between(_) => "your program is neither quick nor very slow".into(),
        Doubt::SlowOnControl => {
            "your program is also slow on the input that we compare with".into()
        }
        Doubt::Failed(verdict, case) => format!("your program gets {} on {case}", verdict.code()),
        Doubt::OutOfTime => "we ran out of time, and `cargo judge prunings` takes more".into(),
        Doubt::Error(error) => error.to_string(),
    }
}

fn times(timing @ Timing { case, copies, .. }: &Timing) -> String {
    let over: &str = if timing.was_stopped { "over " } else { "" };
    let mut text: String = format!("{over}{} ms on hard/{case}", timing.probe.as_millis());
    if *copies > 1 {
        text += &format!(" x {copies}");
    }
    if let Some(control) = timing.control {
        text += &format!(", and {} ms on its control", control.as_millis());
    }
    text
}
