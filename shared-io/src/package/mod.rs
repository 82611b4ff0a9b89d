//! Writing a problem package. packages.md says what each judge needs of one.

mod data;
mod icpc;
mod markup;
mod plain;
mod statement;
pub mod validator;

pub use statement::Statement;

use crate::files;
use crate::run::{Rules, paths};
use crate::spec::{Limits, Problem};
use data::Data;
use std::io;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy)]
pub enum Format {
    Icpc,
    Plain,
}

pub struct Package {
    /// Each file's path within the package, and its text.
    files: Vec<(PathBuf, String)>,
    pub tests: usize,
    /// A format may need more memory than the rules give.
    pub limits: Limits,
}

impl Package {
    pub fn make(format: Format, rules: &Rules, is_hard: bool, seed: u64) -> io::Result<Package> {
        let data = Data::gather(rules, is_hard, seed)?;
        let statement = Statement::read(rules, &data.samples())?;
        match format {
            Format::Icpc => icpc::make(rules, &data, &statement),
            Format::Plain => plain::make(rules, &data, &statement),
        }
    }

    pub fn write(&self, folder: &Path) -> io::Result<()> {
        let mut all = self.files.iter();
        all.try_for_each(|(name, text)| files::write_below(folder, name, text))
    }

    fn new(data: &Data, limits: Limits) -> Package {
        Package {
            files: Vec::new(),
            tests: data.tests.len(),
            limits,
        }
    }

    fn add(&mut self, path: impl Into<PathBuf>, text: String) {
        self.files.push((path.into(), text));
    }
}

/// The memory limit as judges take it: in whole megabytes.
pub fn megabytes(limits: Limits) -> u64 {
    limits.memory.div_ceil(1 << 20)
}

/// The C++ source of the problem's checker, if a case may have several right answers.
fn checker(problem: &Problem) -> io::Result<Option<String>> {
    let path: PathBuf = source_folder().join(format!("package/checkers/{}.cpp", problem.name));
    problem.check.map(|_| files::read(&path)).transpose()
}

fn source_folder() -> PathBuf {
    paths::workspace().join("shared-io").join("src")
}
