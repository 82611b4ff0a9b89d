//! What `cargo judge` prints, compared with the snapshots in `snapshots/judge/`. Times, and the words
//! of compilers and systems, are masked. Each verdict and exit status is also asserted.

#[path = "../../../shared-io/tests/support/judge.rs"]
mod judge;
#[path = "../../../shared-io/tests/support/mod.rs"]
mod support;

mod commands;
mod mistakes;
mod speed;

use judge::{folder_of, judge_with, verdicts};
use shared_io::run::paths;
use std::process::Command;
use std::sync::Once;
use std::{env, fs};

/// Cargo builds only this crate's own programs for its tests.
fn build_judge() {
    static BUILT: Once = Once::new();
    BUILT.call_once(|| {
        let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
        cargo.args("build --package shared-io --bin judge".split(' '));
        cargo.args((!cfg!(debug_assertions)).then_some("--release"));
        let said = support::transcribe(&mut cargo, b"");
        assert_eq!(said.status, Some(0), "{}", said.errors);
    });
}

/// A file of the checkout.
fn text_of(path: &str) -> String {
    fs::read_to_string(paths::workspace().join(path)).unwrap()
}

fn fixture(name: &str) -> String {
    text_of(&format!("shared-io/tests/solutions/{name}"))
}

/// Runs the judge in a folder of these files, and gives its masked transcript. `input.txt` goes to
/// its standard input. `expected` is the verdicts of its rows, and then its exit status.
#[track_caller]
fn transcript(files: &[(&str, &str)], line: &str, expected: (&str, i32)) -> String {
    build_judge();
    let input = files
        .iter()
        .find(|file| file.0 == "input.txt")
        .map_or("", |file| file.1);
    let report = judge_with(&folder_of(files), line, input, expected.1);
    assert_eq!(verdicts(&report), expected.0, "{report}");
    format!("$ cargo judge {line}\n{}", masked(&report))
}

#[track_caller]
fn snapshot(name: &str, files: &[(&str, &str)], line: &str, expected: (&str, i32)) {
    let text = transcript(files, line, expected);
    assert!(text.lines().count() <= 32, "{text}");
    assert!(text.lines().last().unwrap().starts_with("next: "), "{text}");
    assert_snapshot(name, &text);
}

fn assert_snapshot(name: &str, text: &str) {
    let mut settings = insta::Settings::new();
    settings.set_snapshot_path(paths::workspace().join("snapshots/judge"));
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings.bind(|| insta::assert_snapshot!(name, text));
}

fn masked(report: &str) -> String {
    let (mut masked, mut is_foreign) = (String::new(), false);
    for line in report.replace('\\', "/").lines() {
        let label = line.get(..14).unwrap_or(line).trim();
        if label.is_empty() && is_foreign {
            continue;
        }
        is_foreign = ["compiler:", "stderr:", "fault:"].contains(&label) || line.contains(" [-W");
        masked += &match line
            .find(" ms ")
            .filter(|&end| end >= 8 && line[..end].contains('.'))
        {
            _ if is_foreign => format!("    {label:10}[not our words]"),
            Some(end) => format!(
                "{}   [time and memory]{}",
                &line[..end - 8],
                &line[end + 13..]
            ),
            None => line.into(),
        };
        masked.push('\n');
    }
    masked
}
