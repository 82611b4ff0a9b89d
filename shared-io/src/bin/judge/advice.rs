//! Telling a solution which prunings it lacks.

use crate::report::{self, Report};
use shared_io::probe::{self, Finding, Status};
use shared_io::run::Program;
use std::io;

pub fn examine(program: &mut Program) -> io::Result<Vec<Finding>> {
    report::progress("probing");
    let findings: io::Result<Vec<Finding>> = probe::examine(program);
    report::progress("");
    findings
}

impl Report {
    /// Writes a line for each pruning that is lacking, and returns their names.
    pub fn omissions(&mut self, findings: &[Finding]) -> io::Result<Vec<String>> {
        let mut names: Vec<String> = Vec::new();
        for finding in findings
            .iter()
            .filter(|finding| finding.status == Status::Lacks)
        {
            self.line(finding.advice())?;
            names.push(finding.switch.clone());
        }
        Ok(names)
    }

    /// The same, after a verdict. It is only advice, so even a failure to probe changes nothing.
    pub fn advise(&mut self, program: &mut Program) -> io::Result<Vec<String>> {
        let findings: Vec<Finding> = match examine(program) {
            Ok(findings) => findings,
            Err(error) => {
                self.block("probes", &error.to_string())?;
                return Ok(Vec::new());
            }
        };
        let lacks: Vec<String> = self.omissions(&findings)?;
        let has: usize = findings
            .iter()
            .filter(|finding| finding.status == Status::Has)
            .count();
        if lacks.is_empty() && has > 0 {
            let probed: usize = program.rules.problem.probes.len();
            let rest: &str = if has < probed {
                "`cargo judge prunings` with this solution says why the rest is unclear"
            } else {
                "it has each pruning that they time"
            };
            self.line(format!("It gets past {has} of {probed} probes: {rest}."))?;
        }
        Ok(lacks)
    }
}
