//! `cargo judge`, run as a user runs it, on the solutions in examples/ and tests/solutions/.

#[path = "../support/mod.rs"]
mod support;

mod class;
mod export;
mod habits;
mod meter;
mod probes;
mod saved_cases;
mod stress;
mod tree;
mod usage;

use shared_io::run::{Scratch, paths};
use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::Command;
use support::Transcript;

const JUDGE: &str = env!("CARGO_BIN_EXE_judge");

/// Runs the judge in a folder, asserts its status, and returns all that it printed. The words of
/// the line are split at spaces; `~` is a space within one, and `@` the shared-io folder.
fn judge_with(folder: &Path, line: &str, input: &str, expected_status: i32) -> String {
    let words = line.split_whitespace();
    let words = words.map(|word| {
        word.replace('~', " ")
            .replace('@', concat!(env!("CARGO_MANIFEST_DIR"), "/"))
    });
    let Transcript {
        output,
        errors,
        status,
    } = support::transcribe(
        Command::new(JUDGE).args(words).current_dir(folder),
        input.as_bytes(),
    );
    assert_eq!(status, Some(expected_status), "{line}\n{output}{errors}");
    assert!(
        !output.contains('\x1b') && !errors.contains('\r'),
        "colour and progress are for terminals"
    );
    output + &errors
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

/// Is this tool missing? If so, it says that the test is skipped, past the harness's capture.
fn lacks(tool: &str) -> bool {
    let is_missing = !Command::new(tool)
        .arg("--version")
        .output()
        .is_ok_and(|run| run.status.success());
    if is_missing {
        assert!(
            std::env::var_os("SKIP_NO_TEST").is_none(),
            "{tool} is missing"
        );
        let test = std::thread::current();
        let line = format!("skipped {}: it needs {tool}\n", test.name().unwrap());
        std::io::stderr().write_all(line.as_bytes()).unwrap();
    }
    is_missing
}
