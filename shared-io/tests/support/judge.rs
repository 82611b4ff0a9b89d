//! Running `cargo judge` as a user does, for its tests and for the snapshots of its reports.
#![allow(dead_code)] // Each test crate uses a part of it.

use crate::support::{self, Transcript};
use shared_io::run::{Compiler, Language, Sandbox, Scratch, paths};
use shared_io::spec::Problem;
use shared_io::{files, problems};
use std::fs;
use std::io::Write;
use std::path::Path;
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

/// The judge in a folder. The words of the line are split at spaces; `^` is a space within one, and
/// an `@` at its start is the shared-io folder.
pub fn judge_command(folder: &Path, line: &str) -> Command {
    let mut command = Command::new(support::binary("judge"));
    for word in line.split_whitespace().map(|word| word.replace('^', " ")) {
        match word.strip_prefix('@') {
            Some(path) => command.arg(paths::workspace().join("shared-io").join(path)),
            None => command.arg(word),
        };
    }
    command.current_dir(folder);
    command
}

/// Runs the judge, asserts its status, and returns all that it printed.
#[track_caller]
pub fn expect(command: &mut Command, input: &str, expected_status: i32) -> String {
    let Transcript {
        output,
        errors,
        status,
    } = support::transcribe(command, input.as_bytes());
    assert_eq!(
        status,
        Some(expected_status),
        "{command:?}\n{output}{errors}"
    );
    assert!(
        !output.contains('\x1b') && !errors.contains(['\r', '\x1b']),
        "colour and progress are for terminals"
    );
    output + &errors
}

pub fn judge_with(folder: &Path, line: &str, input: &str, expected_status: i32) -> String {
    expect(&mut judge_command(folder, line), input, expected_status)
}

pub fn judge_in(folder: &Path, line: &str, expected_status: i32) -> String {
    judge_with(folder, line, "", expected_status)
}

pub fn judge(line: &str, expected_status: i32) -> String {
    judge_in(paths::workspace(), line, expected_status)
}

pub fn folder_of(files: &[(&str, &str)]) -> Scratch {
    let folder = Scratch::new().unwrap();
    for (name, text) in files {
        fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
        fs::write(folder.join(name), text).unwrap();
    }
    folder
}

/// Is this compiler missing? If so, it says that the test is skipped.
pub fn lacks(tool: &str) -> bool {
    let language = match tool {
        "gcc" => Language::C,
        "g++" => Language::Cpp,
        "javac" => Language::Java,
        _ => Language::Python,
    };
    lacks_that(Compiler::of(language).is_ok(), tool)
}

pub fn lacks_sanitizers() -> bool {
    static HAS_THEM: LazyLock<bool> = LazyLock::new(|| {
        let folder = folder_of(&[("a.cpp", "int main() {}")]);
        !judge_in(&folder, "stress sticks --runs 1 --solution a.cpp", 1).contains("sanitizers")
    });
    lacks("g++") || lacks_that(*HAS_THEM, "sanitizers")
}

pub fn lacks_bubblewrap() -> bool {
    lacks_that(Sandbox::hiding(&[]).is_ok(), "Linux and bubblewrap")
}

/// Unless the thing is there, says that the test is skipped, past the harness's capture.
pub fn lacks_that(is_there: bool, thing: &str) -> bool {
    if !is_there {
        assert!(
            std::env::var_os("SKIP_NO_TEST").is_none(),
            "it needs {thing}"
        );
        let test = std::thread::current();
        let line = format!("skipped {}: it needs {thing}\n", test.name().unwrap());
        std::io::stderr().write_all(line.as_bytes()).unwrap();
    }
    !is_there
}

pub fn misbehaver() -> PathBuf {
    support::build(&paths::workspace().join("shared-io/tests/solutions/misbehave.rs"))
}

pub fn sample() -> Scratch {
    let (input, answers) = support::saved(&problems::sticks::PROBLEM, "sample");
    folder_of(&[("sample.in", &input), ("sample.out", &answers)])
}

pub fn misbehave(folder: &Path, options: &str, mode: &str, status: i32) -> String {
    let program = misbehaver().display().to_string().replace(' ', "^");
    let line = format!("test sticks --cases sample.in {options} -- {program} {mode}");
    judge_in(folder, &line, status)
}

/// Judges a file of tests/solutions/ on a problem's sample.
pub fn on_sample(problem: &str, file: &str, options: &str, status: i32) -> String {
    let source = fs::read(
        paths::workspace()
            .join("shared-io/tests/solutions")
            .join(file),
    );
    source_with(
        problem,
        file.rsplit('/').next().unwrap(),
        source.unwrap(),
        options,
        status,
    )
}

/// Judges a source on a problem's sample, and makes sure that it has touched no file there.
pub fn source_with(
    problem: &str,
    name: &str,
    source: impl AsRef<[u8]>,
    options: &str,
    status: i32,
) -> String {
    let (input, answers) = support::saved(problems::named(problem).unwrap(), "sample");
    let folder = folder_of(&[("sample.in", &input), ("sample.out", &answers)]);
    fs::write(folder.join(name), source).unwrap();
    let line = format!("test {problem} --cases . --solution ./{name} {options}");
    let report = judge_in(&folder, &line, status);
    assert_eq!(
        fs::read_to_string(folder.join("sample.out")).unwrap(),
        answers
    );
    assert_eq!(fs::read_dir(&*folder).unwrap().count(), 3);
    report
}

/// Judges a source on the gizilch sample.
pub fn source_on_sample(name: &str, source: &str, status: i32) -> String {
    source_with("gizilch", name, source, "", status)
}

/// A right solution of gizilch, in C or C++, with more at its top and at the start of `main`.
pub fn gizilch_with(top: &str, start: &str) -> String {
    let plain = include_str!("../solutions/gizilch-plain.c");
    assert!(plain.contains("int main(void) {"));
    plain.replace(
        "int main(void) {",
        &format!("{top}\nint main(void) {{\n{start}\n"),
    )
}

/// A textbook version with one thing changed.
pub fn spoilt(problem: &Problem, right: &str, wrong: &str) -> String {
    let source = files::read(&paths::textbook(problem)).unwrap();
    assert!(source.contains(right));
    source.replace(right, wrong)
}

/// The verdicts that a report's rows start with, such as `AC WA AC`.
pub fn verdicts(report: &str) -> String {
    let codes = report.lines().filter_map(|row| row.split(' ').next());
    let codes = codes.filter(|code| ["AC", "WA", "TLE", "MLE", "RE", "CE"].contains(code));
    Vec::from_iter(codes).join(" ")
}

/// The prunings that a report says are lacking.
pub fn lacking(report: &str) -> Vec<&str> {
    let names = report
        .lines()
        .filter_map(|line| line.strip_prefix("lacks ")?.split(':').next());
    names.collect()
}
