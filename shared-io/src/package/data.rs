//! A package's tests: the saved cases, some of each family, and each major pruning's case.

use crate::run::cases::{self, Saved, Test};
use crate::run::{Reference, Rules, paths};
use crate::spec::{Case, Framing, Random, Tier};
use std::io;
use std::path::PathBuf;

pub const SAMPLE: &str = "sample";

/// Inputs from each family. A judge that takes one case an input gets more of them.
const BATCHES: usize = 2;
const SINGLES: usize = 5;

pub struct Data {
    /// Each has the name of its saved case or family. The samples come first.
    pub tests: Vec<(String, Test)>,
    /// It has the hard tier too.
    pub is_hard: bool,
    /// The major prunings whose cases it has: those that are legal on the judge.
    pub demanded_prunings: Vec<&'static str>,
}

impl Data {
    pub fn gather(rules: &Rules, is_hard: bool, seed: u64) -> io::Result<Data> {
        let Rules { problem, judge, .. } = *rules;
        let mut data = Data {
            tests: Vec::new(),
            is_hard,
            demanded_prunings: Vec::new(),
        };
        let mut ours = Reference::new(problem);
        let mut saved: Vec<Saved> = cases::of_problem(rules)?;
        saved.sort_by_key(|saved| saved.name != SAMPLE);
        let mut random = Random::new(seed);
        let tiers: &[Tier] = if is_hard {
            &[Tier::Standard, Tier::Hard]
        } else {
            &[Tier::Standard]
        };
        let inputs: usize = if judge.framing == Framing::OneCase {
            SINGLES
        } else {
            BATCHES
        };
        for &tier in tiers {
            for saved in saved.iter().filter(|saved| saved.tier == tier) {
                for test in saved.load(rules, &mut ours)? {
                    data.add(rules, &saved.name, test)?;
                }
            }
            for family in problem
                .families
                .iter()
                .filter(|family| family.tier_on(problem, judge) == tier)
            {
                for _ in 0..inputs {
                    let cases: Vec<Case> = family.batch(problem, judge, &mut random);
                    data.add(rules, family.name, ours.test(rules, &cases)?)?;
                }
            }
        }
        // Homework demands each major pruning, although its case is in the hard tier.
        for &switch in problem.major_prunings {
            let path: PathBuf = paths::pruning_case(problem, switch);
            let is_legal_probe = |saved: &&Saved| saved.path == path && saved.tier != Tier::Beyond;
            if let Some(probe) = saved.iter().find(is_legal_probe) {
                for test in probe.load(rules, &mut ours)? {
                    data.add(rules, &probe.name, test)?;
                }
                data.demanded_prunings.push(switch);
            }
        }
        Ok(data)
    }

    pub fn samples(&self) -> Vec<&Test> {
        let samples = self.tests.iter().filter(|(name, _)| name == SAMPLE);
        samples.map(|(_, test)| test).collect()
    }

    /// Adds a test, unless its input is there already.
    fn add(&mut self, rules: &Rules, name: &str, test: Test) -> io::Result<()> {
        let illegal =
            |why: String| io::Error::other(format!("the case `{name}` is not legal: {why}"));
        rules
            .problem
            .validate(rules.judge, &test.input)
            .map_err(illegal)?;
        if self
            .tests
            .iter()
            .all(|(_, known)| known.input != test.input)
        {
            self.tests.push((name.into(), test));
        }
        Ok(())
    }
}
