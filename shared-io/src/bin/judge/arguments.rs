//! The command line.

use crate::{SUBCOMMANDS, Subcommand};
use shared_io::letters::padded;
use shared_io::problems;
use shared_io::run::{Basis, Rules, Solution};
use shared_io::spec::{Family, Judge, Problem, Tier};
use std::ffi::OsString;
use std::io;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

const MOST_SECONDS: f64 = 3600.0;
const MOST_MEGABYTES: u64 = 65_536;

#[derive(Default)]
pub struct Arguments {
    /// The one that was named, or else all of them.
    pub problems: Vec<&'static Problem>,
    pub operand: Option<OsString>,
    pub solution: Option<Solution>,
    pub judge: Option<String>,
    pub time: Option<Duration>,
    pub megabytes: Option<u64>,
    pub hard: bool,
    pub beyond: bool,
    pub trust: bool,
    pub family: Option<String>,
    pub format: Option<String>,
    pub cases: Option<PathBuf>,
    pub save: Option<PathBuf>,
    pub report: Option<PathBuf>,
    pub svg: Option<PathBuf>,
    pub without: Vec<String>,
    pub seed: Option<u64>,
    pub runs: Option<u64>,
}

pub fn asks_for_help(words: &[OsString]) -> bool {
    let mut ours = words.iter().take_while(|word| *word != "--");
    words.first().is_some_and(|first| first == "help")
        || ours.any(|word| word == "--help" || word == "-h")
}

pub fn problem_names() -> String {
    listed(problems::ALL.iter().map(|problem| problem.name))
}

pub fn listed<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    names.into_iter().collect::<Vec<&str>>().join(", ")
}

pub fn family_named(problem: &Problem, name: &str) -> io::Result<&'static Family> {
    let names: String = listed(problem.families.iter().map(|family| family.name));
    problem.family(name).ok_or(io::Error::other(format!(
        "there is no family {name:?}; there are {names}"
    )))
}

impl Arguments {
    pub fn parse(words: Vec<OsString>) -> Result<(&'static Subcommand, Arguments), String> {
        let mut arguments = Arguments::default();
        let mut words = words.into_iter();
        let name: OsString = words.next().unwrap_or_default();
        let names: String = listed(SUBCOMMANDS.iter().map(|subcommand| subcommand.name));
        let subcommand: &Subcommand = SUBCOMMANDS
            .iter()
            .find(|subcommand| name == subcommand.name)
            .ok_or(format!("expected one of {names}; see `cargo judge --help`"))?;
        let Subcommand { name, options, .. } = *subcommand;
        while let Some(word) = words.next() {
            let text: String = word.to_string_lossy().into_owned();
            if options.contains(&&text[..]) {
                arguments.take_option(&text, &mut words)?;
            } else if text.starts_with('-') {
                let others: String = if options.is_empty() {
                    "none".into()
                } else {
                    options.join(", ")
                };
                return Err(format!("`{name}` has no option {text}; it has {others}"));
            } else if arguments.problems.is_empty() {
                arguments.problems.push(problem_named(&text)?);
            } else if subcommand.operand.is_some() && arguments.operand.is_none() {
                arguments.operand = Some(word);
            } else if name == "tree" {
                return Err(format!(
                    "unexpected {text:?}; give the input as `< FILE`, and a solution after --solution"
                ));
            } else if let Some(operand) = subcommand.operand {
                return Err(format!("unexpected {text:?}; `{name}` takes one {operand}"));
            } else {
                return Err(format!(
                    "unexpected {text:?}; a solution goes after --solution, or after --"
                ));
            }
        }
        if arguments.problems.is_empty() {
            let is_for_one: bool = arguments.solution.is_some()
                || arguments.cases.is_some()
                || arguments.judge.is_some();
            if is_for_one || !subcommand.may_take_all {
                return Err(format!("name a problem: {}", problem_names()));
            }
            arguments.problems = problems::ALL.to_vec();
        }
        Ok((subcommand, arguments))
    }

    fn take_option(
        &mut self,
        option: &str,
        words: &mut impl Iterator<Item = OsString>,
    ) -> Result<(), String> {
        let mut value = || {
            words
                .next()
                .ok_or(format!("{option} needs something after it"))
        };
        let text = |value: OsString| value.to_string_lossy().into_owned();
        match option {
            "--hard" => self.hard = true,
            "--trust" => self.trust = true,
            "--beyond" => self.beyond = true,
            "--judge" => self.judge = Some(text(value()?)),
            "--family" => self.family = Some(text(value()?)),
            "--format" => self.format = Some(text(value()?)),
            "--cases" => self.cases = Some(value()?.into()),
            "--report" => self.report = Some(value()?.into()),
            "--save" => self.save = Some(value()?.into()),
            "--svg" => self.svg = Some(value()?.into()),
            "--without" => self.without.push(text(value()?)),
            "--time" => self.time = Some(seconds(&text(value()?))?),
            "--memory" => {
                self.megabytes = Some(number(option, &text(value()?), 1..=MOST_MEGABYTES)?)
            }
            "--seed" => self.seed = Some(number(option, &text(value()?), 0..=u64::MAX)?),
            "--runs" => self.runs = Some(number(option, &text(value()?), 1..=u64::MAX)?),
            _ if self.solution.is_some() => return Err("give one solution, not two".into()),
            "--solution" => self.solution = Some(Solution::File(value()?.into())),
            _ => {
                self.solution = Some(Solution::Command(
                    [value()?].into_iter().chain(words).collect(),
                ))
            }
        }
        Ok(())
    }

    pub fn rules(&self, problem: &'static Problem) -> io::Result<Rules> {
        let judge: &Judge = match &self.judge {
            None => problem.default_judge(),
            Some(name) => problem.judge(name).ok_or_else(|| {
                let names: String =
                    listed(problem.judges.iter().map(|judge| judge.site.name)).to_lowercase();
                io::Error::other(format!(
                    "{} is not known to be on {name:?}; it is on {names}",
                    problem.name
                ))
            })?,
        };
        let mut rules = Rules::on(problem, judge);
        if let Some(time) = self.time {
            (rules.limits.time, rules.time_basis) = (time, Basis::Given);
        }
        if let Some(megabytes) = self.megabytes {
            (rules.limits.memory, rules.memory_basis) = (megabytes << 20, Basis::Given);
        }
        Ok(rules)
    }

    /// The hard tier is for those who ask, and for our own solution.
    pub fn takes(&self, tier: Tier) -> bool {
        match tier {
            Tier::Standard => true,
            Tier::Hard => self.hard || self.solution.is_none(),
            Tier::Beyond => self.beyond,
        }
    }
}

fn problem_named(name: &str) -> Result<&'static Problem, String> {
    // A shell that completes the folder's name adds slashes, as in `.\sticks\`.
    let folder: &str = name
        .trim_start_matches(['.', '/', '\\'])
        .trim_end_matches(['/', '\\']);
    problems::named(folder)
        .ok_or_else(|| format!("there is no problem {name:?}; there are{}", catalogue()))
}

/// A line for each problem, with the names and numbers by which a user may know it.
fn catalogue() -> String {
    let mut lines = String::new();
    for problem in problems::ALL {
        let number = |judge: &Judge| format!("{} {}", judge.site.name, judge.number);
        let numbers: Vec<String> = problem.judges.iter().map(number).collect();
        lines += &format!(
            "\n  {:16}{}{}",
            problem.name,
            padded(problem.other_names, 18),
            numbers.join(", ")
        );
    }
    lines
}

fn number(option: &str, text: &str, range: RangeInclusive<u64>) -> Result<u64, String> {
    let most: String = if *range.end() == u64::MAX {
        String::new()
    } else {
        format!(" to {}", range.end())
    };
    let number: Option<u64> = text.parse().ok().filter(|number| range.contains(number));
    number.ok_or(format!(
        "{option} needs a whole number from {}{most}, not {text:?}",
        range.start()
    ))
}

fn seconds(text: &str) -> Result<Duration, String> {
    let seconds: Option<f64> = text
        .parse()
        .ok()
        .filter(|seconds| (0.001..=MOST_SECONDS).contains(seconds));
    let millis: Option<u64> = seconds.map(|seconds| (seconds * 1000.0).round() as u64);
    millis.map(Duration::from_millis).ok_or(format!(
        "--time needs seconds from 0.001 to {MOST_SECONDS}, not {text:?}"
    ))
}
