//! A package's tests: the saved cases, some of each family, and each major pruning's case.

use crate::run::cases::{self, Saved, Test};
use crate::run::{Reference, Rules, paths};
use crate::spec::{Case, Family, Framing, Pruning, Random, Tier};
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
    pub demanded_prunings: Vec<&'static Pruning>,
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
        let mut own: Vec<(PathBuf, Tier)> = cases::list_own(rules)?;
        own.sort_by_key(|(path, _)| *path != paths::case(problem, SAMPLE));
        let mut random = Random::new(seed);
        let is_single: bool = judge.framing == Framing::OneCase;
        let inputs: usize = if is_single { SINGLES } else { BATCHES };
        let hard: Option<Tier> = is_hard.then_some(Tier::Hard);
        for tier in [Tier::Standard].into_iter().chain(hard) {
            for listed in own.iter().filter(|listed| listed.1 == tier) {
                data.add_saved(rules, Saved::load(rules, listed, &mut ours)?)?;
            }
            let is_in_tier = |family: &&Family| family.tier_on(problem, judge) == tier;
            for family in problem.families.iter().filter(is_in_tier) {
                for _ in 0..inputs {
                    let cases: Vec<Case> = family.batch(problem, judge, &mut random);
                    data.add(rules, family.name, ours.test(rules, &cases)?)?;
                }
            }
        }
        // Homework demands each major pruning, although its case is in the hard tier.
        for pruning in problem.prunings.iter().filter(|pruning| pruning.is_major) {
            let listed: (PathBuf, Tier) = (paths::case(problem, &pruning.case()), Tier::Hard);
            if own.contains(&listed) {
                data.add_saved(rules, Saved::load(rules, &listed, &mut ours)?)?;
                data.demanded_prunings.push(pruning);
            }
        }
        Ok(data)
    }

    pub fn samples(&self) -> Vec<&Test> {
        let samples = self.tests.iter().filter(|(name, _)| name == SAMPLE);
        samples.map(|(_, test)| test).collect()
    }

    fn add_saved(&mut self, rules: &Rules, saved: Saved) -> io::Result<()> {
        let mut tests = saved.tests.into_iter();
        tests.try_for_each(|test| self.add(rules, &saved.name, test))
    }

    /// Adds a test, unless its input is there already.
    fn add(&mut self, rules: &Rules, name: &str, test: Test) -> io::Result<()> {
        if let Err(why) = rules.problem.validate(rules.judge, &test.input) {
            let why: String = format!("the case `{name}` is not legal: {why}");
            return Err(io::Error::other(why));
        }
        if !self.tests.iter().any(|known| known.1.input == test.input) {
            self.tests.push((name.into(), test));
        }
        Ok(())
    }
}
