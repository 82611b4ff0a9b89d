//! The problems' descriptions: families, formats, checkers and shrinking.

mod support;

use shared_io::files;
use shared_io::problems::{self, addition_chain, gifts, rotation_game, sticks};
use shared_io::run::{cases, paths};
use shared_io::spec::{Mismatch, Tier, shrink};
use std::time::{Duration, Instant};
use support::seeded;

#[test]
fn a_family_is_all_legal_or_all_beyond_on_each_judge_and_survives_being_written() {
    for problem in problems::ALL {
        for family in problem.families {
            let mut legal_on = 0;
            for judge in problem.judges {
                let is_legal = family.tier_on(problem, judge) != Tier::Beyond;
                legal_on += usize::from(is_legal);
                for batch in seeded(10, |random| family.batch(problem, judge, random)) {
                    let input = problem.input(judge, &batch);
                    assert_eq!(
                        problem.validate(judge, &input).is_ok(),
                        is_legal,
                        "{}",
                        family.name
                    );
                    assert!(
                        batch
                            .iter()
                            .all(|case| problem.allows(judge, case) == is_legal)
                    );
                    assert!(
                        problem
                            .cases(judge, &input)
                            .map(|written| written.case)
                            .eq(batch)
                    );
                }
            }
            assert!(legal_on > 0, "{} {}", problem.name, family.name);
        }
    }
}

#[test]
fn saved_cases_are_legal_on_some_judge_unless_they_are_in_the_beyond_folder() {
    for problem in problems::ALL {
        for (path, tier) in cases::list(&paths::cases(problem)).unwrap() {
            let batch = support::cases_of(problem, &files::read(&path).unwrap());
            let is_legal_on = |judge| batch.iter().all(|case| problem.allows(judge, case));
            let is_legal = problem.judges.iter().any(is_legal_on)
                && (1..=problem.most_cases).contains(&batch.len());
            assert_eq!(is_legal, tier != Tier::Beyond, "{path:?}");
        }
    }
}

#[test]
fn an_input_is_laid_out_as_its_statement_has_it_unless_it_is_broken() {
    let gifts = |input: &str| cases::lay_out(&gifts::PROBLEM, input.into());
    assert_eq!(gifts("+20\n2\n007 5"), "20 2\n7\n5\n");
    assert_eq!(
        gifts("20 1\n99999999999999999999"),
        "20 1\n99999999999999999999\n"
    );
    for broken in ["20 3\n7 5", "20 2\n7,5", ""] {
        assert_eq!(gifts(broken), broken);
    }
    assert_eq!(
        cases::lay_out(&sticks::PROBLEM, "2 3\n3".into()),
        "2\n3 3\n0\n"
    );
}

#[test]
fn shrinking_ends_and_every_step_is_legal() {
    for problem in problems::ALL {
        let judge = problem.default_judge();
        for mut input in seeded(5, |random| {
            problem.families[0].batch(problem, judge, random)
        }) {
            let mut tries = 0;
            let result = shrink::shrink(
                problem,
                judge,
                &mut input,
                Instant::now() + Duration::from_secs(3600),
                |candidate| {
                    assert!(
                        !candidate.is_empty()
                            && candidate.iter().all(|case| problem.allows(judge, case))
                    );
                    tries += 1;
                    Ok(tries % 3 == 0)
                },
            );
            assert!(result.is_ok() && tries > 0);
        }
    }
}

#[test]
fn any_valid_shortest_chain_is_right_and_nothing_else_is() {
    let check = |got| addition_chain::check(&[7], "1 2 4 6 7", got);
    assert_eq!([check("1 2 3 4 7"), check("1  2 3 5 7")], [Ok(()), Ok(())]);
    for wrong in [
        "",
        "1 2 3 4 5 7",
        "1 2 4 7",
        "1 2 4 3 7",
        "1 2 2 5 7",
        "2 4 5 6 7",
        "1 2 4 6 8",
        "1 2 4 6 x",
        "1 3 4 6 7",
    ] {
        assert!(check(wrong).is_err(), "{wrong}");
    }
}

#[test]
fn the_first_differing_case_is_found_whatever_the_line_ends() {
    let input = "1 ".repeat(48);
    let problem = &rotation_game::PROBLEM;
    let differing = |got| {
        problem
            .difference(problem.default_judge(), &input, "A\n1\nB\n2\n", got)
            .map(|found| found.place)
    };
    for same in ["A\n1\nB\n2", "A \r\n1\t\r\nB\r\n2\r\n\r\n", "A\r1\rB\r2\r"] {
        assert_eq!(differing(same), None);
    }
    let others = [
        "",
        " A\n1\nB\n2\n",
        "A\n1\nB\n3\n",
        "A\n1\nB\n",
        "A\n1\n\nB\n2\n",
        "A\n1\nB\n2\nC\n",
    ];
    assert_eq!(others.map(differing), [0, 0, 1, 1, 1, 2].map(Some));
}

#[test]
fn a_difference_that_is_hard_to_see_is_named() {
    let problem = &problems::book_sort::PROBLEM;
    for (got, cause) in [
        (" 5 or  more", "spaces"),
        ("5 Or More", "capital"),
        ("\n5 or more", "blank line"),
        ("Case 1: 5 or more", "label"),
    ] {
        let found = problem.difference(problem.default_judge(), "1\n1\n1\n", "5 or more\n", got);
        assert!(matches!(found.unwrap().mismatch, Mismatch::Form(how) if how.contains(cause)));
    }
}

#[test]
fn a_wrong_answer_is_told_what_kind_it_is() {
    let pile = "6 2 2 2 2 3 3";
    let board = "1 1 1 1 3 2 3 2 3 1 3 2 2 3 1 2 2 2 3 1 2 1 3 3";
    let solved = "2 2 2 2 2 2 1 1 1 2 2 1 1 3 3 1 1 1 3 3 3 3 3 3";
    for (name, input, expected, got, kind) in [
        ("sticks", pile, "7", "14", "not the best"),
        ("sticks", pile, "7", "2", "better than is possible"),
        ("sticks", pile, "7", "8", "does not divide"),
        ("sticks", pile, "7", "0", "does not divide"),
        ("sticks", pile, "7", "07", "differs"),
        ("sticks", pile, "7", "seven", "differs"),
        ("sticks", "3 52 26 26", "52", "104", "not the best"),
        ("gifts", "10 2 4 5", "9", "5", "not the best"),
        ("gifts", "10 2 4 5", "9", "10", "No load has"),
        ("gifts", "10 2 4 5", "9", "11", "over the limit"),
        ("gifts", "10 2 4 5", "9", "0", "not the best"),
        ("gifts", "10 2 4 5", "9", "-3", "overflowed"),
        ("book-sort", "1 3 3 2 1", "2", "5 or more", "not the best"),
        (
            "book-sort",
            "1 3 3 2 1",
            "2",
            "1",
            "better than is possible",
        ),
        ("book-sort", "1 1 1", "5 or more", "5", "the words"),
        ("gizilch", "343 49", "49", "343", "eaten twice"),
        ("gizilch", "62 36", "62", "36", "can be made together"),
        ("gizilch", "101 103", "103", "101", "even alone"),
        ("gizilch", "2809 3000", "3000", "2809", "even alone"),
        ("gizilch", "62 36", "62", "1", "neither"),
        ("addition-chain", "4", "1 2 4", "1 2 3 4", "not the best"),
        ("rotation-game", board, "AC\n2", "AD\n2", "do not solve"),
        (
            "rotation-game",
            board,
            "AC\n2",
            "No moves needed\n2",
            "do not solve",
        ),
        ("rotation-game", board, "AC\n2", "AFAC\n2", "not the best"),
        ("rotation-game", board, "AC\n2", "AC\n1", "not the digit"),
        ("rotation-game", board, "AC\n2", "A C\n2", "neither moves"),
        (
            "rotation-game",
            solved,
            "AF\n1",
            "BE\n1",
            "not alphabetically first",
        ),
    ] {
        let problem = problems::named(name).unwrap();
        let found = problem.difference(problem.default_judge(), input, expected, got);
        let reason = format!("{:?}", found.unwrap().mismatch);
        assert!(reason.contains(kind), "{name} on {input}, {got}: {reason}");
    }
}

#[test]
fn a_legal_board_has_eight_of_each_of_the_three_digits() {
    let problem = &rotation_game::PROBLEM;
    let allows = |digits: [u64; 3]| problem.allows(problem.default_judge(), &digits.repeat(8));
    assert!(allows([3, 1, 2]));
    assert!(
        ![[1, 2, 4], [1, 4, 3], [4, 2, 3], [1, 2, 2]]
            .into_iter()
            .any(allows)
    );
}

#[test]
fn shrinking_stops_at_its_deadline() {
    let (problem, mut input) = (&sticks::PROBLEM, vec![vec![1, 2, 3]]);
    let past = Instant::now() - Duration::from_millis(1);
    shrink::shrink(problem, problem.default_judge(), &mut input, past, |_| {
        Ok(true)
    })
    .unwrap();
    assert_eq!(input, [[1, 2, 3]]);
}

#[test]
fn a_pruning_relies_on_fewer_prunings_than_any_that_relies_on_it_and_its_probes_are_saved() {
    for problem in problems::ALL {
        for pruning in problem.prunings {
            for name in pruning.relies_on {
                let other = problem
                    .prunings
                    .iter()
                    .find(|other| other.name == *name)
                    .unwrap();
                assert!(
                    other.relies_on.len() < pruning.relies_on.len() && !other.probes.is_empty()
                );
            }
            for name in pruning
                .probes
                .iter()
                .flat_map(|probe| [probe.case, probe.control])
            {
                assert!(
                    paths::case(problem, &format!("hard/{name}")).exists(),
                    "{name}"
                );
            }
            assert!(!pruning.is_major || !pruning.probes.is_empty());
        }
    }
}
