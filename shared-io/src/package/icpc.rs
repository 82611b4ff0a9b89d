//! The legacy version of the ICPC format, with what DOMjudge and Hydro need besides.

use super::data::{Data, SAMPLE};
use super::{Package, Statement, checker, megabytes, source_folder};
use crate::files;
use crate::run::{Program, Recipe, Rules, Verdict, paths};
use crate::spec::{Limits, Problem, Random};
use crate::trace::textbook::Textbook;
use std::io;
use std::path::{Path, PathBuf};

/// DOMjudge sets 128 MB aside for Java's own use. If that leaves no heap, one Java submission turns
/// the language off for the whole server.
const LEAST_MEMORY: u64 = 256 << 20;
/// The input validator is Rust in several files, so it brings its own way to be built.
const BUILD_SCRIPT: &str = "#!/bin/sh\nrustc --edition 2021 -O -A warnings main.rs -o run\n";
/// The standard tier takes the classic technique a third of the time limit at most.
const TIME_MULTIPLIER: u32 = 3;

pub fn make(rules: &Rules, data: &Data, statement: &Statement) -> io::Result<Package> {
    let limits = Limits {
        memory: rules.limits.memory.max(LEAST_MEMORY),
        ..rules.limits
    };
    let rules = &Rules { limits, ..*rules };
    let mut package = Package::new(data, limits);
    package.add("problem.yaml", description(rules));
    // Hydro would take quotes for part of the number.
    let seconds: f64 = limits.time.as_secs_f64();
    package.add("domjudge-problem.ini", format!("timelimit={seconds}\n"));

    package.add("problem_statement/problem.en.tex", statement.tex());
    package.add("problem.md", statement.markdown());
    package.add("problem.html", statement.html());

    // Judges take the tests in the order of their names, so each starts with its number.
    for (number, (name, test)) in (1..).zip(&data.tests) {
        let group: &str = if name == SAMPLE { "sample" } else { "secret" };
        let name: String = name.replace(|letter: char| !letter.is_ascii_alphanumeric(), "-");
        let stem: String = format!("data/{group}/{number:03}-{name}");
        package.add(format!("{stem}.in"), test.input.clone());
        package.add(format!("{stem}.ans"), test.expected.clone());
    }
    add_input_validator(&mut package, rules)?;
    if let Some(source) = checker(rules.problem)? {
        // Hydro looks only in a folder of this name, and takes its last file.
        package.add("output_validators/checker/checker.cpp", source);
    }
    add_submissions(&mut package, rules, data)?;
    Ok(package)
}

/// A program of the judge's own source files. They lie side by side, since a folder inside a
/// validator's breaks DOMjudge and BAPCtools.
fn add_input_validator(package: &mut Package, rules: &Rules) -> io::Result<()> {
    let folder: &Path = Path::new("input_validators/validator");
    for path in files::entries(&source_folder().join("spec"))? {
        if path.extension().is_some_and(|ending| ending == "rs") {
            let name = path.file_name().unwrap_or_default();
            package.add(folder.join(name), files::read(&path)?);
        }
    }
    let module: String = rules.problem.name.replace('-', "_");
    let description: PathBuf = source_folder().join(format!("problems/{module}.rs"));
    package.add(folder.join("problem.rs"), files::read(&description)?);
    package.add(
        folder.join("validator.rs"),
        include_str!("validator.rs").into(),
    );
    let judge: &str = rules.judge.site.name;
    let main: String = format!(
        "mod problem;\n#[path = \"mod.rs\"]\nmod spec;\nmod validator;\n\n\
         fn main() -> std::process::ExitCode {{\n    \
         validator::validate_input(&problem::PROBLEM, problem::PROBLEM.judge({judge:?}).unwrap())\n}}\n"
    );
    package.add(folder.join("main.rs"), main);
    package.add(folder.join("build"), BUILD_SCRIPT.into());
    Ok(())
}

fn add_submissions(package: &mut Package, rules: &Rules, data: &Data) -> io::Result<()> {
    let problem: &'static Problem = rules.problem;
    let mut add = |verdict: &str, name: &str, source: String| {
        package.add(format!("submissions/{verdict}/{name}.rs"), source);
    };
    add(
        "accepted",
        "main",
        files::read(&paths::submission(problem))?,
    );
    let textbook = Textbook::of(problem)?;
    let whole: String = textbook.without(&[])?;
    add(textbook_folder(rules, data, &whole)?, "textbook", whole);
    for name in problem.wrong_solutions {
        add("wrong_answer", name, files::read(&paths::example(name))?);
    }
    for pruning in &data.demanded_prunings {
        let name: String = format!("without-{}", pruning.file_name());
        add(
            "time_limit_exceeded",
            &name,
            textbook.without(&[pruning.name])?,
        );
    }
    Ok(())
}

fn description(
    &Rules {
        problem,
        judge,
        limits,
        ..
    }: &Rules,
) -> String {
    // Any identifier will do, if it is the same each time and differs between problems.
    let name = problem.name.bytes().chain(judge.site.name.bytes());
    let mut random =
        Random::new(name.fold(0, |seed, byte| Random::new(seed ^ u64::from(byte)).bits()));
    let [a, b, c, d, e] = [32, 16, 12, 12, 48].map(|bits| random.bits() >> (64 - bits));
    let validation: &str = if problem.check.is_some() {
        // Without the flag, BAPCtools expects a checker to take line ends for spaces.
        "validation: custom\nvalidator_flags: space_change_sensitive"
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
        megabytes(limits),
    )
}

/// Where the textbook version lands. It is run, since a reader may have changed it.
fn textbook_folder(rules: &Rules, data: &Data, source: &str) -> io::Result<&'static str> {
    let path: PathBuf = paths::textbook(rules.problem);
    let recipe = Recipe::of_ours(&path)?;
    let built = recipe.with_source(source.into()).build_or_fail()?;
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
            Verdict::MemoryLimit if data.is_hard => return Ok("run_time_error"),
            verdict => {
                let why: String = format!("it gets {} on the package's tests", verdict.code());
                return Err(files::about(path)(io::Error::other(why)));
            }
        }
    }
    Ok("accepted")
}
