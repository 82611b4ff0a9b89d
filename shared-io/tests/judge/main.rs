//! `cargo judge`, run as a user runs it, on the solutions in examples/ and tests/solutions/.

#[path = "../support/mod.rs"]
mod support;

mod building;
mod checkout;
mod class;
mod export;
mod habits;
mod machine;
mod meter;
mod probes;
mod sandbox;
mod saved_cases;
mod stress;
mod tree;
mod usage;

use shared_io::run::{Compiler, Language, Sandbox, Scratch, paths};
use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;
use support::Transcript;

/// The judge in a folder. The words of the line are split at spaces; `^` is a space within one, and
/// an `@` at its start is the shared-io folder.
fn judge_command(folder: &Path, line: &str) -> Command {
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
fn expect(command: &mut Command, input: &str, expected_status: i32) -> String {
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

fn judge_with(folder: &Path, line: &str, input: &str, expected_status: i32) -> String {
    expect(&mut judge_command(folder, line), input, expected_status)
}

fn judge_in(folder: &Path, line: &str, expected_status: i32) -> String {
    judge_with(folder, line, "", expected_status)
}

fn judge(line: &str, expected_status: i32) -> String {
    judge_in(paths::workspace(), line, expected_status)
}

fn folder_of(files: &[(&str, &str)]) -> Scratch {
    let folder = Scratch::new().unwrap();
    for (name, text) in files {
        fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
        fs::write(folder.join(name), text).unwrap();
    }
    folder
}

#[track_caller]
fn assert_says(report: &str, phrases: &[&str]) {
    for phrase in phrases {
        assert!(report.contains(phrase), "no {phrase:?} in:\n{report}");
    }
}

/// Is this compiler missing? If so, it says that the test is skipped.
fn lacks(tool: &str) -> bool {
    let language = match tool {
        "gcc" => Language::C,
        "g++" => Language::Cpp,
        "javac" => Language::Java,
        _ => Language::Python,
    };
    lacks_that(Compiler::of(language).is_ok(), tool)
}

fn lacks_sanitizers() -> bool {
    static HAS_THEM: LazyLock<bool> = LazyLock::new(|| {
        let folder = folder_of(&[("a.cpp", "int main() {}")]);
        !judge_in(&folder, "stress sticks --runs 1 --solution a.cpp", 1).contains("sanitizers")
    });
    lacks("g++") || lacks_that(*HAS_THEM, "sanitizers")
}

fn lacks_bubblewrap() -> bool {
    lacks_that(Sandbox::hiding(&[]).is_ok(), "Linux and bubblewrap")
}

/// Unless the thing is there, says that the test is skipped, past the harness's capture.
fn lacks_that(is_there: bool, thing: &str) -> bool {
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
