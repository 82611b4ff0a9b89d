//! `cargo judge prunings` and `tree`.

use crate::{folder_of, judge, judge_in, judge_with, lacks, support, verdicts};
use shared_io::files;
use shared_io::problems::{self, sticks};
use shared_io::run::paths;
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
            assert_eq!(table.lines().count(), 1 + problem.prunings.len());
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
        let names = Vec::from_iter(problem.prunings.iter().map(|pruning| pruning.name));
        let switches = source
            .lines()
            .filter_map(|line| line.strip_prefix("const ")?.strip_suffix(": bool = true;"));
        assert_eq!(Vec::from_iter(switches), names);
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
        for pruning in problem.prunings {
            assert!(
                editorial.contains(&format!("`{}`", pruning.name)),
                "{pruning:?}"
            );
            assert!(
                paths::case(problem, &pruning.case()).exists(),
                "{pruning:?}"
            );
        }
        for heading in ["The classic technique", "One step further"] {
            assert!(
                editorial.contains(&format!("\n## {heading}\n")),
                "the judge points to {heading}"
            );
        }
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
        assert!(drawing.contains(&format!("\n{nodes} nodes; ")));
        assert_eq!(
            drawing.contains("cut: FIRST_PIECE_FAILS"),
            options.is_empty()
        );
    }
}

#[test]
fn a_solutions_own_trace_is_drawn_even_if_it_never_ends() {
    let endless = r#"fn main() { eprintln!("root"); loop { eprint!("{}", " a\n  b cut: MINE\n".repeat(9999)) } }"#;
    let folder = folder_of(&[("endless.rs", endless)]);
    let drawing = judge_with(&folder, "tree sticks --solution endless.rs", "1 1", 0);
    assert!(drawing.contains("└─b cut: MINE") && drawing.contains("nodes so far"));
    let silent = judge_with(
        &folder,
        "tree sticks --solution @examples/greedy-sticks.rs",
        "1 1",
        2,
    );
    assert!(silent.contains("printed no trace"));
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
    assert_eq!(verdicts(&drawing), "WA");
}

#[test]
fn a_picture_never_overwrites_a_file() {
    let folder = folder_of(&[("mine.svg", "mine")]);
    judge_with(&folder, "tree sticks --svg mine.svg", "1 1", 2);
    assert_eq!(fs::read_to_string(folder.join("mine.svg")).unwrap(), "mine");
    judge_with(
        &folder,
        "tree sticks --svg new.svg",
        "\u{feff}2\r\n3\u{a0}3\r\n",
        0,
    );
    assert!(
        fs::read_to_string(folder.join("new.svg"))
            .unwrap()
            .contains("sticks on 2 / 3 3")
    );
}
