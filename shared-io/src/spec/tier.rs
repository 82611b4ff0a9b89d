//! Families of generated cases, and the tiers that they and the saved cases fall into.

use super::{Case, Judge, Problem, Random};

#[derive(Clone, Copy, Debug, Eq, Ord, PartialEq, PartialOrd)]
pub enum Tier {
    /// Legal, and no harder than the judges' published data. It gives the verdict.
    Standard,
    /// Any other legal input, such as one that was bred to be slow.
    Hard,
    /// Past the judge's limits.
    Beyond,
}

impl Tier {
    pub fn name(self) -> &'static str {
        match self {
            Tier::Standard => "standard",
            Tier::Hard => "hard",
            Tier::Beyond => "beyond",
        }
    }
}

type Generator = fn(&mut Random) -> Case;

pub struct Family {
    pub name: &'static str,
    pub about: &'static str,
    /// Its tier on a judge that allows its cases. A judge allows all of them, or none.
    pub tier: Tier,
    /// How many cases one input holds, if the judge takes more than one.
    pub cases: usize,
    pub case: Generator,
}

impl Family {
    pub const fn standard(name: &'static str, cases: usize, case: Generator) -> Family {
        Family {
            name,
            about: "",
            tier: Tier::Standard,
            cases,
            case,
        }
    }

    pub const fn hard(name: &'static str, cases: usize, case: Generator) -> Family {
        let mut family = Family::standard(name, cases, case);
        family.tier = Tier::Hard;
        family
    }

    pub const fn about(self, about: &'static str) -> Family {
        Family { about, ..self }
    }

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
