//! `cargo judge stress`: finding a failure, shrinking it and saving it.

use crate::{folder_of, judge, judge_in, spoilt, support, verdicts};
use shared_io::files;
use shared_io::problems::{self, rotation_game, sticks};
use shared_io::run::{cases, paths};
use shared_io::spec::{Case, Problem};
use std::fs;

/// Stresses a wrong solution, and returns the cases that it was shrunk to.
fn shrunk(problem: &Problem, source: &str) -> Vec<Case> {
    let (folder, name) = (folder_of(&[("my solution.rs", source)]), problem.name);
    let report = judge_in(
        &folder,
        &format!("stress {name} --solution my^solution.rs --seed 1 --save ."),
        1,
    );
    judge_in(&folder, &format!("test {name} --cases ."), 0);
    judge_in(
        &folder,
        &format!("test {name} --cases . --solution my^solution.rs"),
        1,
    );
    let input = files::read(&cases::inputs(&folder).unwrap()[0]).unwrap();
    assert_eq!(problem.validate(problem.default_judge(), &input), Ok(()));
    assert_eq!(verdicts(&report), "WA");
    support::cases_of(problem, &input)
}

#[test]
fn each_wrong_solution_is_found_and_shrunk_to_a_handful_of_numbers() {
    for (problem, most) in problems::ALL.iter().zip([2, 8, 1, 4, 5, 24]) {
        for wrong in problem.wrong_solutions {
            let input = shrunk(problem, &files::read(&paths::example(wrong)).unwrap());
            assert!(
                input.len() == 1 && input[0].len() <= most,
                "{wrong}: {input:?}"
            );
        }
    }
}

#[test]
fn a_wrong_tie_break_is_found_on_one_board() {
    let problem = &rotation_game::PROBLEM;
    assert_eq!(
        shrunk(
            problem,
            &spoilt(problem, "in &MOVES", "in MOVES.iter().rev()")
        )
        .len(),
        1
    );
}

#[test]
fn state_that_is_not_reset_between_cases_is_found() {
    let stale = "static LAST: std::sync::Mutex<i32> = std::sync::Mutex::new(0);
        let mut last = LAST.lock().unwrap();
        *last = longest.max(*last);
        for length in (*last..";
    let input = shrunk(
        &sticks::PROBLEM,
        &spoilt(&sticks::PROBLEM, "for length in (first_length..", stale),
    );
    assert!(input.len() == 2 && input.concat().len() <= 4, "{input:?}");
}

#[test]
#[ignore = "it waits out time limits; CI runs it"]
fn a_crash_in_a_later_family_is_preferred_to_an_earlier_time_out() {
    let faults = "while pieces == [7] { std::hint::black_box(()); }
        assert!(pieces.len() < 64);
        pieces.sort();";
    let source = spoilt(&sticks::PROBLEM, "pieces.sort();", faults);
    let folder = folder_of(&[("a.rs", &source)]);
    let stress = |options| {
        judge_in(
            &folder,
            &format!("stress sticks --solution a.rs --seed 1 --time 0.25 {options}"),
            1,
        )
    };
    assert_eq!(verdicts(&stress("--family few")), "TLE");
    assert_eq!(verdicts(&stress("")), "RE");
}

#[test]
fn a_right_solution_passes_with_other_chains_and_other_line_ends() {
    let right = "addition-chain --solution @tests/solutions/other-chains.rs";
    assert_eq!(
        verdicts(&judge(&format!("stress {right} --runs 60 --seed 1"), 0)),
        "AC"
    );
    judge(&format!("test {right}"), 0);
    for more in ["--beyond", "--judge uva"] {
        assert!(judge(&format!("stress {right} {more} --seed 1"), 1).contains("input:    101\n"));
    }
}

#[test]
fn a_seed_repeats_a_failure_and_saving_never_overwrites() {
    let folder = folder_of(&[("gifts-7.out", "mine")]);
    let stress = || {
        judge_in(
            &folder,
            "stress gifts --solution @examples/heaviest-first.rs --seed 7 --save .",
            1,
        )
    };
    assert_eq!(stress().replace("gifts-7-2", "gifts-7-3"), stress());
    assert_eq!(
        fs::read_to_string(folder.join("gifts-7.out")).unwrap(),
        "mine"
    );
    assert_eq!(cases::inputs(&folder).unwrap().len(), 2);
}
