//! `cargo judge prunings` and `tree`.

use crate::{assert_says, folder_of, judge, judge_in, judge_with, lacks, support};
use shared_io::files;
use shared_io::problems::{self, sticks};
use shared_io::run::paths;
use shared_io::trace::switches;
use shared_io::trace::textbook::Textbook;
use std::fs;

#[test]
fn each_switch_keeps_the_answers_right_on_small_inputs() {
    for problem in problems::ALL {
        let judge = problem.default_judge();
        let inputs = if problem.most_cases == 1 { 12 } else { 1 };
        for batch in support::seeded(inputs, |random| {
            problem.families[0].batch(problem, judge, random)
        }) {
            let folder = folder_of(&[("small.in", &problem.input(judge, &batch))]);
            let table = judge_in(&folder, &format!("prunings {} small.in", problem.name), 0);
            assert_eq!(
                table.lines().count(),
                1 + Textbook::of(problem).unwrap().switches().len()
            );
            assert!(
                !table.contains("over"),
                "a search that was stopped was not checked:\n{table}"
            );
        }
    }
}

#[test]
fn each_switch_has_one_name_everywhere_and_each_cut_is_in_the_picture() {
    for problem in problems::ALL {
        let source = files::read(&paths::textbook(problem)).unwrap();
        let names = switches::names(&source);
        let picture = files::read(&paths::folder(problem).join("search.svg")).unwrap();
        for cut in source
            .split("cut: ")
            .skip(1)
            .filter_map(|rest| rest.split('"').next())
        {
            let is_name = cut
                .chars()
                .all(|letter| letter.is_ascii_uppercase() || letter == '_');
            assert!(
                !is_name || names.contains(&cut) && picture.contains(cut),
                "{} {cut}",
                problem.name
            );
        }
        let editorial = files::read(&paths::editorial(problem)).unwrap();
        for name in &names {
            assert_says(&editorial, &[&format!("`{name}`")]);
            assert!(paths::pruning_case(problem, name).exists(), "{name}");
        }
        assert!(
            problem
                .major_prunings
                .iter()
                .all(|major| names.contains(major))
        );
    }
}

#[test]
fn prunings_counts_the_nodes_that_tree_draws() {
    let (input, _) = support::saved(&sticks::PROBLEM, "picture");
    let table = judge("prunings sticks sticks/cases/picture.in", 0);
    let counts = support::numbers(
        table
            .lines()
            .find(|row| row.starts_with("FIRST_PIECE_FAILS"))
            .unwrap(),
    );
    assert!(counts[0] < counts[1]);
    for (options, nodes) in [("", counts[0]), ("--without first-piece-fails", counts[1])] {
        let drawing = judge_with(
            paths::workspace(),
            &format!("tree sticks {options}"),
            &input,
            0,
        );
        assert_eq!(
            drawing.contains("saved by FIRST_PIECE_FAILS"),
            !options.is_empty()
        );
        assert_says(&drawing, &[&format!("\n{nodes} nodes; ")]);
        assert_eq!(
            drawing.contains("cut: FIRST_PIECE_FAILS"),
            options.is_empty()
        );
    }
}

#[test]
fn bad_input_and_bad_options_are_named_and_no_file_is_overwritten() {
    let folder = folder_of(&[("mine.svg", "mine"), ("bad.in", "2\n4,5\n")]);
    for (line, input, message) in [
        ("tree sticks", "2\n4,5\n", "line 2: expected a piece"),
        ("prunings sticks bad.in", "", "line 2: expected a piece"),
        ("tree sticks", "0\n", "has no case"),
        (
            "tree sticks --without NOTHING",
            "1 1",
            "there are LONGEST_FIRST",
        ),
        (
            "tree sticks --without TOO_LONG -- a",
            "1 1",
            "textbook version's switches",
        ),
        ("tree sticks --svg mine.svg", "1 1", "it exists"),
    ] {
        assert_says(&judge_with(&folder, line, input, 2), &[message]);
    }
    assert_eq!(fs::read_to_string(folder.join("mine.svg")).unwrap(), "mine");
    judge_with(
        &folder,
        "tree sticks --svg new.svg",
        "\u{feff}2\r\n3\u{a0}3\r\n",
        0,
    );
    assert_says(
        &fs::read_to_string(folder.join("new.svg")).unwrap(),
        &["sticks on 2 / 3 3"],
    );
}

#[test]
fn a_solutions_own_trace_is_drawn_even_if_it_never_ends() {
    let endless = r#"fn main() { eprintln!("root"); loop { eprint!("{}", " a\n  b cut: MINE\n".repeat(9999)) } }"#;
    let folder = folder_of(&[("endless.rs", endless)]);
    let drawing = judge_with(&folder, "tree sticks --solution endless.rs", "1 1", 0);
    assert_says(
        &drawing,
        &[
            "└─b cut: MINE",
            " more  (",
            "nodes so far",
            "It was stopped",
        ],
    );
    let silent = judge_with(
        &folder,
        "tree sticks --solution @examples/greedy-sticks.rs",
        "1 1",
        2,
    );
    assert_says(&silent, &["printed no trace", "A trace is lines"]);
}

#[test]
fn the_readmes_line_of_cpp_makes_a_trace() {
    if lacks("g++") {
        return;
    }
    let readme = files::read(&paths::workspace().join("README.md")).unwrap();
    let line = readme
        .lines()
        .find(|line| line.starts_with("fprintf"))
        .unwrap();
    let source = format!(
        "#include <cstdio>\nint main() {{ for (int depth = 2, piece = 5; depth < 4; depth++)\n{line}\n}}"
    );
    let drawing = judge_with(
        &folder_of(&[("a.cpp", &source)]),
        "tree sticks --solution a.cpp",
        "1 1",
        1,
    );
    assert!(drawing.starts_with("5  (2 nodes)\n└─5\n"), "{drawing}");
    assert_says(&drawing, &["\nWA  case 1: the output ends too soon"]);
}

#[test]
fn a_traced_solution_is_told_that_its_output_is_right() {
    let folder = folder_of(&[("a.rs", r#"fn main() { eprintln!("root"); println!("1") }"#)]);
    assert_says(
        &judge_with(&folder, "tree sticks --solution a.rs", "1 1", 0),
        &["\nAC  "],
    );
    assert_says(
        &judge_with(&folder, "tree sticks --solution a.rs", "1 2", 1),
        &["\nWA  ", "expected: 2"],
    );
}
