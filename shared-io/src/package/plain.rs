//! Numbered pairs of files, for the judges that do not read the ICPC format.

use super::data::Data;
use super::{Package, Statement, checker};
use crate::run::Rules;
use std::io;

/// data/ holds just what is to be zipped, since Luogu allows no other file in the zip.
pub fn make(rules: &Rules, data: &Data, statement: &Statement) -> io::Result<Package> {
    let mut package = Package::new(data, rules.limits);
    package.add("problem.md", statement.markdown());
    package.add("problem.html", statement.html());
    // QDUOJ counts from 1, with no leading zeros, and stops at the first gap.
    for (number, (_, test)) in (1..).zip(&data.tests) {
        package.add(format!("data/{number}.in"), test.input.clone());
        package.add(format!("data/{number}.out"), test.expected.clone());
    }
    if let Some(source) = checker(rules.problem)? {
        package.add("data/checker.cpp", source);
    }
    Ok(package)
}
