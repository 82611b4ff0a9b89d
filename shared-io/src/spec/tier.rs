//! Families of generated cases, probes, and the tiers that they and the saved cases fall into.

use super::{Case, Judge, Problem, Random};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tier {
    /// Legal, and no harder than the judges' published data. It gives the verdict.
    Standard,
    /// Any other legal input, such as one that was bred to be slow.
    Hard,
    /// Past the judge's limits.
    Beyond,
}

impl Tier {
    pub const ALL: [Tier; 3] = [Tier::Standard, Tier::Hard, Tier::Beyond];

    pub fn name(self) -> &'static str {
        match self {
            Tier::Standard => "standard",
            Tier::Hard => "hard",
            Tier::Beyond => "beyond",
        }
    }
}

pub struct Family {
    pub name: &'static str,
    pub about: &'static str,
    /// Its tier on a judge that allows its cases. A judge allows all of them, or none.
    pub tier: Tier,
    /// How many cases one input holds, if the judge takes more than one.
    pub cases: usize,
    pub case: fn(&mut Random) -> Case,
}

impl Family {
    pub fn tier_on(&self, problem: &Problem, judge: &Judge) -> Tier {
        let example: Case = (self.case)(&mut Random::new(0));
        if problem.allows(judge, &example) {
            self.tier
        } else {
            Tier::Beyond
        }
    }

    pub fn batch(&self, problem: &Problem, judge: &Judge, random: &mut Random) -> Vec<Case> {
        let count: usize = self.cases.min(problem.most_cases_on(judge));
        (0..count).map(|_| (self.case)(random)).collect()
    }
}

/// An input that is quick with one pruning and very slow without it. It is saved in cases/hard/ as
/// probe-NAME.in, or else it is pruning-NAME.in. Its control is control-NAME.in, or else control.in.
pub struct Probe {
    pub switch: &'static str,
    /// The most times that one input repeats its cases, where once is too quick to time.
    pub copies: usize,
    /// The prunings whose absence can also make it slow.
    pub relies_on: &'static [&'static str],
    /// A delay of this many milliseconds proves nothing.
    pub grace_millis: u64,
}

impl Probe {
    /// A probe that needs no repeating, and no other pruning.
    pub const fn of(switch: &'static str) -> Probe {
        Probe {
            switch,
            copies: 1,
            relies_on: &[],
            grace_millis: 80,
        }
    }
}
