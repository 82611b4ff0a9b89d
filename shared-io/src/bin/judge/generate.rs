//! `cargo judge gen`: one input of a family, or the list of families.

use crate::arguments::{Arguments, family_named};
use shared_io::run::Rules;
use shared_io::spec::{Case, Family, Random};
use std::io;

pub fn generate(arguments: &Arguments) -> io::Result<bool> {
    let Rules { problem, judge, .. } = arguments.rules()?;
    let Some(name) = &arguments.operand else {
        for family in problem.families {
            say!(
                "{:12}{:10}{}",
                family.name,
                family.tier_on(problem, judge).name(),
                family.about
            )?;
        }
        return Ok(true);
    };
    let family: &Family = family_named(problem, &name.to_string_lossy())?;
    let cases: Vec<Case> = family.batch(
        problem,
        judge,
        &mut Random::new(arguments.seed()?.unwrap_or(1)),
    );
    say!("{}", problem.input(judge, &cases).trim_end())?;
    Ok(true)
}
