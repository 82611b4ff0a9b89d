//! The problems' descriptions: families, formats, checkers and shrinking.

mod support;

use shared_io::files;
use shared_io::problems::{self, addition_chain, gifts, rotation_game, sticks};
use shared_io::run::{cases, paths};
use shared_io::spec::{Framing, Tier, shrink};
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
            let finished = shrink::shrink(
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
            assert!(finished.unwrap() && tries > 0);
        }
    }
}

#[test]
fn shrinking_stops_at_its_deadline() {
    let (mut input, past) = (
        vec![vec![1, 2, 3]],
        Instant::now() - Duration::from_millis(1),
    );
    assert!(
        !shrink::shrink(
            &sticks::PROBLEM,
            &sticks::PROBLEM.judges[0],
            &mut input,
            past,
            |_| Ok(true)
        )
        .unwrap()
    );
    assert_eq!(input, [[1, 2, 3]]);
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
    ] {
        let found = problem.difference(problem.default_judge(), "1\n1\n1\n", "5 or more\n", got);
        assert!(found.unwrap().reason().contains(cause), "{got}");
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
        ("sticks", pile, "7", "07", "the answers differ"),
        ("sticks", pile, "7", "seven", "the answers differ"),
        (
            "sticks",
            "3 51 50 50",
            "50",
            "151",
            "leave out pieces over 50",
        ),
        ("sticks", "3 52 26 26", "52", "104", "not the best"),
        ("gifts", "10 2 4 5", "9", "5", "not the best"),
        ("gifts", "10 2 4 5", "9", "10", "better than is possible"),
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
        ("gizilch", "62 36", "62", "36", "both scores are true"),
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
        ("rotation-game", board, "AC\n2", "AFAC\n2", "too many moves"),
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
        let reason = found.unwrap().reason();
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

/// Milliseconds, kilobytes and the size, with `?` after what is assumed.
#[test]
fn each_judge_has_the_terms_that_it_is_known_or_assumed_to_set() {
    let expected = "\
gizilch ZOJ 1003: until the end, 1000 32768 2147483647?
gizilch HDU 1416: until the end, 1000? 32768? 42000?
gizilch UVa 653: until the end, 1000? 32768? 42000?
gizilch POJ 1078: until the end, 1000? 32768? 42000?
sticks AcWing 167: until 0, 1000 65536 64
sticks POJ 1011: until 0, 1000 10000 64
sticks UVa 307: until 0, 3000? 65536? 64?
sticks Luogu P1120: one case, 260? 131072? 65
sticks LOJ 10020: one case, 1000? 65536? 64?
sticks Nowcoder 1015/A: until 0, 1000? 65536? 64?
addition-chain AcWing 170: until 0, 1000 65536 100
addition-chain POJ 2248: until 0, 1000? 65536? 100
addition-chain UVa 529: until 0, 3000? 65536? 10000
addition-chain LOJ 10021: until 0, 1000? 65536? 100?
addition-chain ZOJ 1937: until 0, 1000? 65536? 100?
gifts AcWing 171: one case, 1000? 262144? 46
gifts Luogu P10484: one case, 1000? 262144? 46
book-sort AcWing 180: a count first, 1000 65536 15
book-sort Luogu P10488: a count first, 1000 524288 15
book-sort POJ 3460: a count first, 15000 65536 15
rotation-game AcWing 181: until 0, 4000 65536 24
rotation-game POJ 2286: until 0, 15000 150000 24
rotation-game UVa 1343: until 0, 4000? 65536? 24
rotation-game ZOJ 2396: until 0, 4000? 65536? 24
";
    let mut terms = String::new();
    for problem in problems::ALL {
        for judge in problem.judges {
            let form = match judge.framing {
                Framing::OneCase => "one case",
                Framing::UntilEnd => "until the end",
                Framing::UntilZero => "until 0",
                Framing::CountFirst => "a count first",
            };
            let figures = [judge.millis, judge.kilobytes, judge.size].map(|figure| {
                format!(
                    "{}{}",
                    figure.value,
                    if figure.is_assumed { "?" } else { "" }
                )
            });
            let (name, site, number) = (problem.name, judge.site.name, judge.number);
            terms += &format!("{name} {site} {number}: {form}, {}\n", figures.join(" "));
        }
    }
    assert_eq!(terms, expected);
}
