//! Runs each submission on every NAME.in in `snapshots/<problem>/`, and compares the transcript with
//! NAME.snap beside it. An input whose name starts with `explain` is run with `--explain`.
//! tree.snap is the textbook version's search on cases/picture.in.

#[path = "../../shared-io/tests/support/mod.rs"]
mod support;

use shared_io::problems;
use shared_io::run::{cases, in_parallel, paths};
use shared_io::spec::Problem;
use shared_io::trace::{self, Tree};
use std::io::Cursor;
use std::path::PathBuf;
use std::{fs, thread};
use support::Transcript;

#[test]
fn transcripts() {
    // A thread a problem: the builds overlap, and one problem's change does not hide another's.
    thread::scope(|scope| {
        for problem in problems::ALL {
            scope.spawn(|| compare_all(problem));
        }
    });
}

/// The trace here comes from setting TRACE, as a reader would, with no help from the judge.
#[test]
fn trees() {
    in_parallel(problems::ALL, |problem| {
        let program = support::build_copy(&paths::textbook(problem), &[("TRACE", "true")], "");
        let (input, _) = support::saved(problem, "picture");
        let tree = Tree::read(
            Cursor::new(support::run(program, &[], &input).errors),
            false,
        )
        .unwrap();
        let drawing = format!("--- input\n{input}--- tree\n{}", trace::text(&tree, false));
        assert_snapshot(problem, "tree", &drawing);
    });
}

fn folder(problem: &Problem) -> PathBuf {
    paths::workspace().join("snapshots").join(problem.name)
}

fn assert_snapshot(problem: &Problem, name: &str, text: &str) {
    let mut settings = insta::Settings::new();
    settings.set_snapshot_path(folder(problem));
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings.bind(|| insta::assert_snapshot!(name, text));
}

fn compare_all(problem: &Problem) {
    let program = support::build(&paths::submission(problem));
    let compare = |name: &str, arguments: &[&str], input: &[u8]| {
        let Transcript {
            output,
            errors,
            status,
        } = support::run(&program, arguments, input);
        let command = [&[problem.name], arguments].concat().join(" ");
        let sections = [
            ("input", input),
            ("output", output.as_bytes()),
            ("errors", errors.as_bytes()),
        ];
        let sections: String = sections
            .iter()
            .map(|(title, bytes)| format!("--- {title}\n{}", visible(bytes)))
            .collect();
        let transcript = format!(
            "$ {command}\n{sections}--- exit status {}",
            status.expect("it was not killed")
        );
        assert_snapshot(problem, name, &transcript);
    };
    let sample = fs::read(paths::case(problem, "sample")).unwrap();
    compare("sample", &[], &sample);
    compare("explain-sample", &["--explain"], &sample);
    compare("help", &["--help"], b"");
    compare("unknown-option", &["--verbose"], b"");
    compare("empty-input", &[], b"");
    for path in cases::inputs(&folder(problem)).unwrap() {
        let name = path.file_stem().unwrap().to_str().unwrap();
        compare(
            name,
            if name.starts_with("explain") {
                &["--explain"]
            } else {
                &[]
            },
            &fs::read(&path).unwrap(),
        );
    }
}

/// Escapes all but plain ASCII, and marks what a snapshot would otherwise hide at a line's end.
fn visible(bytes: &[u8]) -> String {
    let show = |line: &[u8]| {
        let text = line
            .strip_suffix(b"\n")
            .unwrap_or(line)
            .escape_ascii()
            .to_string()
            .replace("\\\"", "\"")
            .replace("\\'", "'");
        let cut = if text.len() > 200 {
            format!("{}... ({} bytes)", &text[..100], line.len())
        } else {
            text
        };
        let mark = if !line.ends_with(b"\n") {
            " (no line end)"
        } else if cut.ends_with(' ') {
            "(space)"
        } else {
            ""
        };
        format!("{cut}{mark}\n")
    };
    bytes
        .split_inclusive(|&byte| byte == b'\n')
        .map(show)
        .collect()
}
