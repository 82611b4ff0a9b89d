//! The command line.

use crate::{SUBCOMMANDS, Subcommand, options};
use shared_io::display::padded;
use shared_io::problems;
use shared_io::run::{Basis, Rules, Solution};
use shared_io::spec::{Family, Judge, Problem, Tier};
use std::ffi::OsString;
use std::fmt::Display;
use std::io::{self, Error};
use std::ops::RangeInclusive;
use std::path::Path;
use std::str::FromStr;
use std::time::Duration;

#[derive(Default)]
pub struct Arguments {
    /// The problem that was named, and the judge that its name implies.
    pub problem: Option<(&'static Problem, &'static Judge)>,
    pub operand: Option<OsString>,
    pub solution: Option<Solution>,
    /// Each other option that was given, and its value.
    options: Vec<(&'static str, OsString)>,
}

pub fn listed<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    names.into_iter().collect::<Vec<&str>>().join(", ")
}

pub fn family_named(problem: &Problem, name: &str) -> io::Result<&'static Family> {
    let names: String = listed(problem.families.iter().map(|family| family.name));
    let unknown = Error::other(format!("there is no family {name:?}; there are {names}"));
    problem.family(name).ok_or(unknown)
}

/// A line for each problem, with the names and numbers by which a user may know it.
pub fn catalogue() -> String {
    let line = |problem: &&Problem| {
        let numbers: String = Vec::from_iter(problem.judges.iter().map(Judge::title)).join(", ");
        let (name, others) = (problem.name, padded(problem.other_names, 18));
        format!("\n  {name:16}{others}{numbers}")
    };
    problems::ALL.iter().map(line).collect()
}

impl Arguments {
    pub fn parse(words: Vec<OsString>) -> Result<(Subcommand, Arguments), String> {
        let (mut arguments, mut words) = (Arguments::default(), words.into_iter());
        let first: OsString = words.next().unwrap_or_default();
        let names: String = listed(SUBCOMMANDS.iter().map(|subcommand| subcommand.0));
        let found = SUBCOMMANDS.iter().find(|subcommand| first == subcommand.0);
        let &(name, act, operand) =
            found.ok_or(format!("expected one of {names}; see `cargo judge --help`"))?;
        let options: Vec<(&str, bool)> = options::of(name);
        while let Some(word) = words.next() {
            let text: String = word.to_string_lossy().into_owned();
            if let Some(&(option, has_value)) = options.iter().find(|option| option.0 == text) {
                let value: Option<OsString> = if has_value { words.next() } else { Some(word) };
                let value: OsString = value.ok_or(format!("{option} needs something after it"))?;
                let solution: Solution = match option {
                    "--solution" => Solution::File(value.into()),
                    "--" => Solution::Command([value].into_iter().chain(&mut words).collect()),
                    _ => {
                        arguments.options.push((option, value));
                        continue;
                    }
                };
                if arguments.solution.replace(solution).is_some() {
                    return Err("give one solution, not two".into());
                }
            } else if text.starts_with('-') {
                let others: String = listed(options.iter().map(|option| option.0));
                return Err(format!("`{name}` has no option {text}; it has {others}"));
            } else if arguments.problem.is_none() {
                let unknown = || format!("there is no problem {text:?}; there are{}", catalogue());
                arguments.problem = Some(problems::meant_by(&text).ok_or_else(unknown)?);
            } else if operand.is_none() {
                return Err(format!(
                    "unexpected {text:?}; a solution goes after --solution, and the input of `tree` after `<`"
                ));
            } else if arguments.operand.replace(word).is_some() {
                return Err(format!(
                    "unexpected {text:?}; `{name}` takes one {}",
                    operand.unwrap_or_default()
                ));
            }
        }
        Ok(((name, act, operand), arguments))
    }

    pub fn values(&self, option: &str) -> impl Iterator<Item = &OsString> {
        let given = self.options.iter().filter(move |given| given.0 == option);
        given.map(|given| &given.1)
    }

    pub fn has(&self, option: &str) -> bool {
        self.path(option).is_some()
    }

    pub fn path(&self, option: &str) -> Option<&Path> {
        self.values(option).last().map(Path::new)
    }

    pub fn text(&self, option: &str) -> Option<String> {
        Some(self.path(option)?.to_string_lossy().into())
    }

    pub fn number<T: FromStr + PartialOrd + Display>(
        &self,
        option: &str,
        range: RangeInclusive<T>,
    ) -> io::Result<Option<T>> {
        let (least, most) = (range.start(), range.end());
        let parse = |text: String| {
            let why: String =
                format!("{option} needs a number from {least} to {most}, not {text:?}");
            (text.parse().ok().filter(|number| range.contains(number))).ok_or(Error::other(why))
        };
        self.text(option).map(parse).transpose()
    }

    pub fn seed(&self) -> io::Result<Option<u64>> {
        self.number("--seed", 0..=u64::MAX)
    }

    /// The rules of the problem that was named.
    pub fn rules(&self) -> io::Result<Rules> {
        let unnamed = || Error::other(format!("name a problem; there are{}", catalogue()));
        self.rules_of(self.problem.ok_or_else(unnamed)?)
    }

    /// The same, or else the rules of every problem, if no option is for one problem alone.
    pub fn rules_of_each(&self) -> io::Result<Vec<Rules>> {
        let is_for_one: bool =
            self.solution.is_some() || self.has("--cases") || self.has("--judge");
        if is_for_one || self.problem.is_some() {
            return Ok(vec![self.rules()?]);
        }
        let each = problems::ALL
            .iter()
            .map(|&problem| (problem, problem.default_judge()));
        each.map(|named| self.rules_of(named)).collect()
    }

    fn rules_of(
        &self,
        (problem, mut judge): (&'static Problem, &'static Judge),
    ) -> io::Result<Rules> {
        if let Some(name) = self.text("--judge") {
            let names: String = listed(problem.judges.iter().map(|judge| judge.site.name));
            let why: String = format!(
                "{} is not known to be on {name:?}; it is on {names}",
                problem.name
            );
            judge = problem
                .judge(&name)
                .ok_or(Error::other(why.to_lowercase()))?;
        }
        let mut rules = Rules::on(problem, judge);
        if let Some(seconds) = self.number::<f64>("--time", 0.001..=3600.0)? {
            let time = Duration::from_millis((seconds * 1000.0).round() as u64);
            (rules.limits.time, rules.time_basis) = (time, Basis::Given);
        }
        if let Some(megabytes) = self.number::<u64>("--memory", 1..=65_536)? {
            (rules.limits.memory, rules.memory_basis) = (megabytes << 20, Basis::Given);
        }
        Ok(rules)
    }

    /// The hard tier is for those who ask, and for our own solution.
    pub fn takes(&self, tier: Tier) -> bool {
        match tier {
            Tier::Standard => true,
            Tier::Hard => self.has("--hard") || self.solution.is_none(),
            Tier::Beyond => self.has("--beyond"),
        }
    }
}
