//! `cargo judge test`: tiers, and folders of cases as people save them.

use crate::{folder_of, judge, judge_in, verdicts};
use shared_io::problems::{self, sticks};
use shared_io::run::paths;
use std::fs;

#[test]
fn our_solutions_pass_every_tier_from_any_folder() {
    let report = judge_in(
        &paths::folder(&sticks::PROBLEM),
        "test --beyond --time 20",
        0,
    );
    assert!(
        problems::ALL
            .iter()
            .all(|problem| report.contains(problem.name))
    );
    assert!(report.contains("  hard/") && report.contains("  beyond/"));
}

#[test]
fn a_case_is_in_the_tier_that_its_judge_puts_it_in() {
    let (acwing, uva) = (
        judge("test addition-chain", 0),
        judge("test addition-chain --judge UVa", 0),
    );
    assert!(!acwing.contains("first-of-17-steps") && !uva.contains("beyond/"));
    assert!(uva.contains("hard/first-of-17-steps"));
}

#[test]
fn each_textbook_version_passes_the_standard_tier() {
    for problem in problems::ALL {
        let name = problem.name;
        let textbook = format!("{name} --solution {name}/examples/{name}-textbook.rs");
        assert!(!judge(&format!("test {textbook} --time 20"), 0).contains("hard/"));
        judge(
            &format!("stress {textbook} --seed 1 --runs 15 --time 20"),
            0,
        );
    }
}

#[test]
fn cases_sort_as_people_count_and_an_ans_beats_an_out() {
    let input = "20 2\n18\n1\n";
    let folder = folder_of(&[
        ("g10.in", input),
        ("g10.out", "19\r\n\x1a\r\n"),
        ("g2.in", input),
        ("g2.ans", "\n\t+019\u{a0}"),
        ("g2.out", "0\n"),
    ]);
    let report = judge_in(&folder, "test gifts --cases .", 0);
    assert!(
        report.find("  g2\n").unwrap() < report.find("  g10\n").unwrap(),
        "{report}"
    );
    fs::write(folder.join("g2.ans"), b"\xff\xfe1\09\0").unwrap();
    assert!(judge_in(&folder, "test gifts --cases .", 2).contains("g2.ans: it is UTF-16"));
}

/// The first release saved all the weights of gifts on one line.
#[test]
fn a_case_from_the_first_release_reaches_the_solution_in_the_statements_layout() {
    let by_lines =
        r#"fn main() { println!("{}", std::io::stdin().lines().nth(2).unwrap().unwrap()) }"#;
    let folder = folder_of(&[
        ("gifts-1.in", "4 2\n3 4\n"),
        ("gifts-1.out", "4\n"),
        ("a.rs", by_lines),
    ]);
    judge_in(&folder, "test gifts --cases . --solution a.rs", 0);
}

#[test]
fn each_case_of_an_input_counts_on_a_judge_that_takes_them_singly() {
    for input in [
        "6 3 3 2 2 2 2  1 1  1 2",
        "1 1  6 3 3 2 2 2 2  1 2",
        "1 1  1 2  6 3 3 2 2 2 2",
    ] {
        let line =
            "test sticks --judge luogu --time 5 --cases a.in --solution @examples/greedy-sticks.rs";
        assert_eq!(
            verdicts(&judge_in(&folder_of(&[("a.in", input)]), line, 1)),
            "WA"
        );
    }
}

#[test]
fn a_cases_name_cannot_steer_the_terminal() {
    // Windows allows no escape character in a name, but it does allow this one.
    let folder = folder_of(&[("a\u{9b}2J.in", "x"), ("b\u{9b}2J.in", "1 1")]);
    for (name, status) in [("a", 2), ("b", 0)] {
        let report = judge_in(
            &folder,
            &format!("test sticks --cases {name}\u{9b}2J.in"),
            status,
        );
        assert!(
            report.contains("\\u{9b}2J") && !report.contains('\u{9b}'),
            "{report}"
        );
    }
}
