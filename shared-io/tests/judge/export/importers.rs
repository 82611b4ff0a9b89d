//! What each judge's importer needs of a package, as its source or its manual has it.

use super::{contents, exported, text};
use crate::assert_says;
use shared_io::files;
use shared_io::problems;
use std::path::Path;

/// The names in a folder, which must hold files alone.
fn flat_names(folder: &Path) -> Vec<String> {
    for path in files::entries(folder).unwrap() {
        assert!(path.is_file(), "{} is a folder", path.display());
    }
    contents(folder).into_iter().map(|(name, _)| name).collect()
}

/// The rest of the line that starts with this key.
fn value(path: &Path, key: &str) -> String {
    let text = text(path);
    let value = text.lines().find_map(|line| line.trim().strip_prefix(key));
    value.unwrap().trim().into()
}

/// It cuts the line at `=`, and multiplies the rest by 1000.
#[test]
fn hydro_reads_the_time_limit_as_a_bare_number() {
    for judge in ["acwing", "luogu"] {
        let package = exported(&format!("sticks --judge {judge}"));
        let seconds = value(&package.join("domjudge-problem.ini"), "timelimit=");
        let limits = problems::named("sticks")
            .unwrap()
            .judge(judge)
            .unwrap()
            .limits();
        assert_eq!(seconds.parse(), Ok(limits.time.as_secs_f64()));
    }
}

#[test]
fn hydro_finds_a_title_and_a_markdown_statement_at_the_root() {
    let package = exported("addition-chain");
    assert_eq!(
        value(&package.join("problem.yaml"), "name:"),
        "Addition Chain"
    );
    assert_says(
        &text(package.join("problem.md")),
        &["## Input", "## Sample input 1"],
    );
}

/// It puts the groups in one folder, and pairs `NUMBER-ANYTHING.in` with the same name's `.ans`.
#[test]
fn hydro_pairs_each_input_with_its_answer() {
    let package = exported("addition-chain");
    let names = ["data/sample", "data/secret"]
        .map(|group| flat_names(&package.join(group)))
        .concat();
    for (number, pair) in (1..).zip(names.chunks(2)) {
        let stem = pair[0].strip_suffix(".ans").unwrap();
        assert_eq!(pair[1], format!("{stem}.in"));
        assert_eq!(stem.split_once('-').unwrap().0.parse(), Ok(number));
    }
}

/// Hydro takes the last file of the folder `checker`. DOMjudge takes one validator, and with no
/// build script it compiles the C++ file that it finds.
#[test]
fn hydro_and_domjudge_find_one_cpp_file_for_a_checker() {
    let package = exported("addition-chain");
    assert_eq!(
        flat_names(&package.join("output_validators/checker")),
        ["checker.cpp"]
    );
    assert_eq!(contents(&package.join("output_validators")).len(), 1);
    assert_eq!(
        value(&package.join("problem.yaml"), "validation:"),
        "custom"
    );
    assert!(!exported("sticks").join("output_validators").exists());
}

#[test]
fn domjudge_and_bapctools_find_no_folder_inside_the_input_validator() {
    let package = exported("sticks");
    let names = flat_names(&package.join("input_validators/validator"));
    assert!(names.contains(&"build".into()));
    assert_eq!(
        contents(&package.join("input_validators")).len(),
        names.len()
    );
}

#[test]
fn domjudge_has_memory_left_for_javas_heap() {
    for (options, megabytes) in [("gizilch", "256"), ("book-sort --judge luogu", "512")] {
        assert_eq!(
            value(&exported(options).join("problem.yaml"), "memory:"),
            megabytes
        );
    }
}

#[test]
fn domjudge_finds_an_html_statement_at_the_root() {
    let page = text(exported("sticks").join("problem.html"));
    assert_says(
        &page,
        &["<meta charset=\"utf-8\">", "<h2>Input</h2>", "<pre>"],
    );
}

#[test]
fn bapctools_is_told_that_the_checker_minds_line_ends() {
    let package = exported("addition-chain");
    assert_eq!(
        value(&package.join("problem.yaml"), "validator_flags:"),
        "space_change_sensitive"
    );
}

/// QDUOJ counts from 1 until a pair is missing, and HUSTOJ looks for the `.out` of each `.in`.
/// Luogu allows one run of digits in a name, and no folder or other file but checker.cpp.
#[test]
fn luogu_hustoj_and_qduoj_get_numbered_pairs_and_nothing_else() {
    for (problem, has_checker) in [("sticks --judge luogu", false), ("addition-chain", true)] {
        let package = exported(&format!("{problem} --format plain"));
        let names = flat_names(&package.join("data"));
        let pairs = (1..=names.len() / 2).flat_map(|n| [format!("{n}.in"), format!("{n}.out")]);
        let expected = Vec::from_iter(pairs.chain(has_checker.then(|| "checker.cpp".into())));
        assert!(names.len() > 20);
        assert_eq!(names, expected);
        assert_says(&text(package.join("problem.md")), &["## Input"]);
        assert_says(&text(package.join("problem.html")), &["<h2>Input</h2>"]);
    }
}
