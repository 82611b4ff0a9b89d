//! A checkout that was copied, and a textbook version that a reader has been playing with.

use crate::{expect, folder_of, judge_command, judge_with, support};
use shared_io::files;
use shared_io::problems::{self, book_sort, gizilch};
use shared_io::run::{Scratch, paths};
use shared_io::trace::switches;
use std::fs;
use std::path::{Path, PathBuf};

fn files_in(path: &Path) -> Vec<PathBuf> {
    if path.is_file() {
        return vec![path.into()];
    }
    files::entries(path)
        .unwrap()
        .iter()
        .flat_map(|entry| files_in(entry))
        .collect()
}

/// A copy of shared-io and one problem, with one file edited.
fn copy_with(problem: &str, edited: &Path, edit: impl Fn(String) -> String) -> Scratch {
    let (copy, root) = (folder_of(&[]), paths::workspace());
    for path in [
        files_in(&root.join(problem)),
        files_in(&root.join("shared-io")),
    ]
    .concat()
    {
        let to = copy.join(path.strip_prefix(root).unwrap());
        fs::create_dir_all(to.parent().unwrap()).unwrap();
        if path == edited {
            fs::write(to, edit(files::read(&path).unwrap())).unwrap();
        } else {
            fs::copy(path, to).unwrap();
        }
    }
    copy
}

/// Runs the judge that was built here as cargo would in the copy.
fn judge_copy(copy: &Path, line: &str, input: &str, status: i32) -> String {
    let mut command = judge_command(copy, line);
    command.env("CARGO_MANIFEST_DIR", copy.join("shared-io"));
    expect(
        command.env("CARGO_TARGET_DIR", paths::builds().parent().unwrap()),
        input,
        status,
    )
}

#[test]
fn a_copied_checkout_is_judged_and_not_the_one_where_the_judge_was_built() {
    let copy = copy_with("gizilch", &paths::submission(&gizilch::PROBLEM), |_| {
        "fn main() {}".into()
    });
    assert!(judge_copy(&copy, "test gizilch", "", 1).contains("\n0 of "));
    let stress = "stress gizilch --solution shared-io/examples/scores-one-at-a-time.rs";
    assert!(judge_copy(&copy, stress, "", 2).contains("no longer passes its own sample"));
}

#[test]
fn no_path_is_compiled_in() {
    let crates = problems::ALL
        .iter()
        .map(|problem| problem.name)
        .chain(["shared-io", "snapshots"]);
    for path in crates.flat_map(|name| files_in(&paths::workspace().join(name))) {
        if path.extension().is_some_and(|ending| ending == "rs") {
            assert!(
                !files::read(&path)
                    .unwrap()
                    .contains(concat!("env!(", "\"CARGO_")),
                "{path:?}"
            );
        }
    }
}

#[test]
fn a_switch_turned_off_by_hand_and_a_debugging_line_mislead_nothing() {
    let textbook = paths::textbook(&book_sort::PROBLEM);
    let copy = copy_with("book-sort", &textbook, |source| {
        let source = switches::with_constant(&source, "ONLY_RIGHTWARDS", "false").unwrap();
        let source = switches::with_constant(&source, "TRACE", "true").unwrap();
        assert!(source.contains("fn main() {"));
        let debugging = "eprintln!(\"{}\", dbg!(1)); if DEBUG { println!(\"here\") }";
        source.replace("fn main() {", &format!("fn main() {{ {debugging}"))
            + "const DEBUG: bool = false;\n"
    });
    let (input, _) = support::saved(&book_sort::PROBLEM, "picture");
    assert_eq!(
        judge_copy(&copy, "tree book-sort", &input, 0),
        judge_with(
            paths::workspace(),
            "tree book-sort --without ONLY_RIGHTWARDS",
            &input,
            0
        )
    );
    let prunings = "prunings book-sort book-sort/cases/picture.in";
    assert_eq!(
        judge_copy(&copy, prunings, "", 0),
        judge_with(paths::workspace(), prunings, "", 0)
    );
    judge_copy(&copy, "export book-sort package", "", 0);
    let exported = files::read(&copy.join("package/submissions/accepted/textbook.rs")).unwrap();
    let off = ["ONLY_RIGHTWARDS", "TRACE", "DEBUG"].map(|name| switches::is_off(&exported, name));
    assert_eq!(off, [false, true, true]);
}

#[test]
fn a_textbook_version_that_was_made_wrong_is_not_exported_as_accepted() {
    let copy = copy_with("gizilch", &paths::textbook(&gizilch::PROBLEM), |source| {
        source.replace("fn main() {", "fn main() { println!(\"here\");")
    });
    judge_copy(&copy, "export gizilch package", "", 2);
    assert!(!copy.join("package").exists());
}
