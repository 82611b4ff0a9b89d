//! Writing a problem package, in the legacy version of the ICPC format.

mod data;
mod statement;
pub mod validator;

use crate::files::{self, about};
use crate::run::{Program, Recipe, Rules, Verdict, paths};
use crate::spec::{Limits, Problem, Random};
use crate::trace::textbook::Textbook;
use data::Data;
use std::path::{Path, PathBuf};
use std::{fs, io};

/// The validators are Rust in several files, so they bring their own way to be built.
const BUILD_SCRIPT: &str = "#!/bin/sh\nrustc --edition 2021 -O -A warnings main.rs -o run\n";
/// The standard tier takes the classic technique a third of the time limit at most.
const TIME_MULTIPLIER: u32 = 3;

pub struct Package {
    /// Each file's path within the package, and its text.
    files: Vec<(PathBuf, String)>,
    pub tests: usize,
}

impl Package {
    pub fn make(rules: &Rules, is_hard: bool, seed: u64) -> io::Result<Package> {
        let data = Data::gather(rules, is_hard, seed)?;
        let mut package = Package {
            files: Vec::new(),
            tests: data.tests.len(),
        };
        package.add("problem.yaml", description(rules));
        let seconds: f64 = rules.limits.time.as_secs_f64();
        package.add("domjudge-problem.ini", format!("timelimit='{seconds}'\n"));
        package.add("problem_statement/problem.en.tex", statement::tex(rules)?);
        for (name, test) in &data.tests {
            package.add(format!("data/{name}.in"), test.input.clone());
            package.add(format!("data/{name}.ans"), test.expected.clone());
        }
        package.add_validator(rules, "input_validators/validator", "validate_input")?;
        if rules.problem.check.is_some() {
            package.add_validator(rules, "output_validators/checker", "check_output")?;
        }
        let textbook: &str = if is_hard {
            textbook_folder(rules, &data)?
        } else {
            "accepted"
        };
        package.add_submissions(rules.problem, textbook)?;
        Ok(package)
    }

    pub fn write(&self, folder: &Path) -> io::Result<()> {
        files::write_whole(folder, &self.files)
    }

    fn add(&mut self, path: impl Into<PathBuf>, text: String) {
        self.files.push((path.into(), text));
    }

    /// A program of the judge's own source files, whose `main` calls one function of `validator`.
    fn add_validator(&mut self, rules: &Rules, folder: &str, function: &str) -> io::Result<()> {
        let (folder, source) = (
            Path::new(folder),
            paths::workspace().join("shared-io").join("src"),
        );
        let read = |path: &Path| fs::read_to_string(path).map_err(about(path));
        for path in files::entries(&source.join("spec"))? {
            if path.extension().is_some_and(|ending| ending == "rs") {
                self.add(
                    folder
                        .join("spec")
                        .join(path.file_name().unwrap_or_default()),
                    read(&path)?,
                );
            }
        }
        let module: String = rules.problem.name.replace('-', "_");
        self.add(
            folder.join("problem.rs"),
            read(&source.join("problems").join(module + ".rs"))?,
        );
        self.add(
            folder.join("validator.rs"),
            include_str!("validator.rs").into(),
        );
        let judge: &str = rules.judge.site.name;
        let main: String = format!(
            "mod problem;\nmod spec;\nmod validator;\n\nfn main() -> std::process::ExitCode {{\n    \
             validator::{function}(&problem::PROBLEM, problem::PROBLEM.judge({judge:?}).unwrap())\n}}\n"
        );
        self.add(folder.join("main.rs"), main);
        self.add(folder.join("build"), BUILD_SCRIPT.into());
        Ok(())
    }

    fn add_submissions(
        &mut self,
        problem: &'static Problem,
        textbook_folder: &str,
    ) -> io::Result<()> {
        let textbook = Textbook::of(problem)?;
        self.add(
            "submissions/accepted/main.rs",
            files::read(&paths::submission(problem))?,
        );
        self.add(
            format!("submissions/{textbook_folder}/textbook.rs"),
            textbook.without(&[])?,
        );
        for name in problem.wrong_solutions {
            self.add(
                format!("submissions/wrong_answer/{name}.rs"),
                files::read(&paths::example(name))?,
            );
        }
        for &switch in problem.major_prunings {
            let name: String = paths::in_file_name(switch);
            self.add(
                format!("submissions/time_limit_exceeded/without-{name}.rs"),
                textbook.without(&[switch])?,
            );
        }
        Ok(())
    }
}

fn description(
    &Rules {
        problem,
        judge,
        limits,
    }: &Rules,
) -> String {
    // Any identifier will do, if it is the same each time and differs between problems.
    let name = problem.name.bytes().chain(judge.site.name.bytes());
    let mut random =
        Random::new(name.fold(0, |seed, byte| Random::new(seed ^ u64::from(byte)).bits()));
    let [a, b, c, d, e] = [32, 16, 12, 12, 48].map(|bits| random.bits() >> (64 - bits));
    let validation: &str = if problem.check.is_some() {
        "validation: custom"
    } else {
        "validator_flags: case_sensitive"
    };
    format!(
        "name: {}\nuuid: {a:08x}-{b:04x}-4{c:03x}-8{d:03x}-{e:012x}\n\
         source: A classic problem, on the terms of {} {}\n\
         # Under the MIT licence, which this format has no word for.\n\
         license: permission\nrights_owner: the pruned-search maintainers\n{validation}\n\
         limits:\n  memory: {}\n  time_multiplier: {TIME_MULTIPLIER}\n",
        problem.title,
        judge.site.name,
        judge.number,
        limits.memory.div_ceil(1 << 20),
    )
}

/// Where the textbook version lands on data that includes the hard tier.
fn textbook_folder(rules: &Rules, data: &Data) -> io::Result<&'static str> {
    let built = Recipe::of_ours(&paths::textbook(rules.problem))?.build_or_fail()?;
    // What ends within twice the limit is too close to call on another machine.
    let limits = Limits {
        time: 2 * rules.limits.time,
        ..rules.limits
    };
    let mut textbook = Program::of_built(Rules { limits, ..*rules }, built)?;
    for (_, test) in &data.tests {
        match textbook.judge(test)?.verdict {
            Verdict::Accepted => {}
            Verdict::TimeLimit => return Ok("time_limit_exceeded"),
            Verdict::WrongAnswer => return Ok("wrong_answer"),
            Verdict::MemoryLimit | Verdict::RuntimeError => return Ok("run_time_error"),
        }
    }
    Ok("accepted")
}
