//! What gets pasted into a judge: each main.rs and each textbook version, alone.

mod support;

use shared_io::problems;
use shared_io::run::{in_parallel, paths};
use shared_io::spec::Problem;
use shared_io::stamp;
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::Stdio;
use std::sync::mpsc;
use std::time::Duration;

fn pasted_files() -> Vec<(&'static Problem, PathBuf)> {
    let both = |&problem| {
        [paths::submission(problem), paths::textbook(problem)].map(|path| (problem, path))
    };
    problems::ALL.iter().flat_map(both).collect()
}

fn build_bare(path: &std::path::Path) -> PathBuf {
    support::build_copy(path, &[], "-Dwarnings --edition 2024")
}

#[test]
fn no_io_block_picture_or_table_of_savings_has_drifted() {
    let mut stamp = std::process::Command::new(support::binary("stamp"));
    let check = support::transcribe(stamp.arg("--check"), b"");
    assert_eq!(check.status, Some(0), "{}{}", check.output, check.errors);
}

#[test]
fn stamping_adds_or_replaces_the_block_and_keeps_all_other_code() {
    let stamped = stamp::stamped("fn main() {}\n");
    assert_eq!(stamped, format!("fn main() {{}}\n\n{}", stamp::BLOCK));
    assert_eq!(
        stamp::stamped(&stamped.replace("Console", "Edited")),
        stamped
    );
    let reworded = stamped
        .replace("// ---- I/O block", "// Reading")
        .replace("// ---- End", "// The end");
    assert!(reworded != stamped && stamp::stamped(&reworded) == stamped);
    assert_eq!(
        stamp::stamped(&(stamped + "fn late() {}\n")),
        stamp::stamped("fn main() {}\n\nfn late() {}")
    );
}

#[test]
fn each_pasted_file_is_plain_ascii_under_48_kb() {
    for (_, path) in pasted_files() {
        let source = std::fs::read_to_string(&path).unwrap();
        assert!(
            source.is_ascii() && source.len() < 48_000,
            "{path:?} has {} bytes",
            source.len()
        );
        for word in ["unsafe", "thread", "fs::", "include"] {
            assert!(!source.contains(word), "{path:?} has `{word}`");
        }
    }
}

#[test]
fn each_pasted_file_builds_alone_in_every_edition_with_no_warning() {
    in_parallel(&pasted_files(), |(problem, path)| {
        let (input, expected) = support::saved(problem, "sample");
        // The judge's own tests run them in 2021, and CI does in the older two.
        for edition in ["2015", "2018", "2021"] {
            let options = format!("-Dwarnings --emit metadata --edition {edition}");
            support::build_copy(path, &[], &options);
        }
        let output = support::run(build_bare(path), &[], &input).output;
        let difference = problem.difference(problem.default_judge(), &input, &expected, &output);
        assert!(difference.is_none(), "{path:?}: {difference:?}");
    });
}

#[test]
fn a_textbook_version_answers_a_case_while_its_input_is_still_open() {
    for problem in problems::ALL {
        let (input, expected) = support::saved(problem, "picture");
        let mut command = std::process::Command::new(build_bare(&paths::textbook(problem)));
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let case = input.strip_suffix("\n0\n").unwrap_or(input.trim_end());
        writeln!(child.stdin.as_mut().unwrap(), "{case}").unwrap();
        let (output, (sender, answer)) = (child.stdout.take().unwrap(), mpsc::channel());
        std::thread::spawn(move || sender.send(BufReader::new(output).lines().next()));
        let answer = answer.recv_timeout(Duration::from_secs(60));
        let _ = child.kill();
        child.wait().unwrap();
        assert_eq!(
            answer.unwrap().unwrap().unwrap(),
            expected.lines().next().unwrap()
        );
    }
}

#[cfg(unix)]
#[test]
fn a_1_mb_stack_is_enough_without_optimisation() {
    // The deepest recursion of all: a thousand pieces in two sticks, and in hundreds by branching.
    let in_two = (0..1000)
        .map(|place| 1 + place % 2 * 99 * u64::from(place < 10))
        .collect();
    let in_hundreds = (0..1000).map(|place| 26 + place * 7 % 25).collect();
    let deep_piles = [in_two, in_hundreds];
    in_parallel(&pasted_files(), |(problem, path)| {
        let judge = problem.default_judge();
        let input = if *path == paths::textbook(problem) {
            support::saved(problem, "ordinary").0
        } else if problem.name == "sticks" {
            problem.input(judge, &deep_piles)
        } else {
            let hardest = problem.families.last().unwrap();
            problem.input(
                judge,
                &hardest.batch(problem, judge, &mut shared_io::spec::Random::new(1)),
            )
        };
        let mut limited = std::process::Command::new("sh");
        limited
            .args(["-c", r#"ulimit -s 1024 && exec "$0""#])
            .arg(build_bare(path));
        assert_eq!(
            support::transcribe(&mut limited, input.as_bytes()).status,
            Some(0),
            "{path:?}"
        );
    });
}
