//! A case is a shelf: a permutation of 1 to n.

use crate::spec::judge::{self, MB, stated};
use crate::spec::{Case, Family, Framing, Judge, Problem, Pruning, Random};
use crate::spec::{NOT_THE_BEST, TOO_GOOD, line, probe, shrink};
use std::ops::RangeInclusive;

const MOST_BOOKS: u64 = 15;

const ACWING: Judge = Judge {
    site: &judge::ACWING,
    number: "180",
    framing: Framing::CountFirst,
    millis: stated(1000),
    kilobytes: stated(64 * MB),
    size: stated(MOST_BOOKS),
    caveat: "",
};

pub const PROBLEM: Problem = Problem {
    name: "book-sort",
    title: "Book Sort",
    other_names: "排书",
    technique: "IDA* (iterative deepening with a lower bound)",
    judges: &[
        ACWING,
        Judge {
            site: &judge::LUOGU,
            number: "P10488",
            kilobytes: stated(512 * MB),
            ..ACWING
        },
        Judge {
            site: &judge::POJ,
            number: "3460",
            millis: stated(15_000),
            ..ACWING
        },
    ],
    read: |words| words.list(),
    write: |shelf| line(&[shelf.len() as u64]) + &line(shelf),
    answer_lines: 1,
    most_cases: 1000,
    is_legal: |shelf, most| {
        let books = shelf.len() as u64;
        (1..=most).contains(&books) && shrink::sorted(shelf).into_iter().eq(1..=books)
    },
    legal_values: |most| format!("1 to {most} books, numbered from 1"),
    families: &[
        Family::standard("small", 10, |random| any(random, 1..=8))
            .about("up to 8 books in any order"),
        Family::standard("middling", 1, |random| any(random, 9..=11))
            .about("9 to 11 books in any order, as in the published data"),
        Family::standard("near-sorted", 1, |random| moved(random, 1..=3))
            .about("15 books, at most three moves from sorted"),
        Family::standard("random", 1, |random| random.shuffled(1..=MOST_BOOKS))
            .about("15 books in any order"),
        Family::hard("scrambled", 3, |random| moved(random, 3..=5))
            .about("15 books, three to five moves from sorted"),
        Family::hard("reversed", 3, reversed)
            .about("reversed stretches, where the bounds fall short"),
    ],
    check: None,
    classify: Some(classify),
    shrink: smaller,
    prunings: &[
        Pruning {
            rule: "Count the books that are not followed by the next number. One move mends at most three of them, so go back if the moves that are left cannot mend them all.",
            symptom: "when a shelf is far from sorted",
            probes: &[
                probe("pruning-too-many-breaks", "control-too-many-breaks", 1),
                probe("probe-too-many-breaks-2", "control-too-many-breaks", 1),
            ],
            ..Pruning::major("TOO_MANY_BREAKS")
        },
        Pruning::minor("ONLY_RIGHTWARDS"),
    ],
    wrong_solutions: &["bound-as-answer"],
};

/// A sorted shelf after some random moves.
pub fn scrambled(random: &mut Random, books: u64, moves: u64) -> Case {
    let mut shelf: Case = (1..=books).collect();
    for _ in 0..moves {
        let cuts: Case = shrink::sorted(&random.shuffled(0..=books)[..3]);
        shelf[cuts[0] as usize..cuts[2] as usize].rotate_left((cuts[1] - cuts[0]) as usize);
    }
    shelf
}

fn any(random: &mut Random, books: RangeInclusive<u64>) -> Case {
    let books: u64 = random.number(books);
    random.shuffled(1..=books)
}

fn moved(random: &mut Random, moves: RangeInclusive<u64>) -> Case {
    let moves: u64 = random.number(moves);
    scrambled(random, MOST_BOOKS, moves)
}

fn reversed(random: &mut Random) -> Case {
    let mut shelf: Case = (1..=MOST_BOOKS).collect();
    let mut start: usize = random.index(3);
    for &length in
        random.pick::<&[usize]>(&[&[6], &[7], &[8], &[4, 4], &[5, 2], &[3, 3], &[3, 2, 2]])
    {
        shelf[start..start + length].reverse();
        start += length + 1;
    }
    shelf
}

/// Takes books away and numbers the rest again, or swaps two books.
fn smaller(shelf: &[u64]) -> Vec<Case> {
    let renumbered = |rest: Case| {
        rest.iter()
            .map(|book| rest.iter().filter(|other| *other <= book).count() as u64)
            .collect()
    };
    shrink::drop_runs(shelf)
        .into_iter()
        .map(renumbered)
        .chain(shrink::swap_two(shelf))
        .collect()
}

fn classify(_shelf: &[u64], expected: &str, got: &str) -> Option<&'static str> {
    let moves = |answer: &str| answer.trim_end_matches(" or more").parse::<u64>().ok();
    let (fewest, yours): (u64, u64) = (moves(expected)?, moves(got)?);
    if yours < fewest {
        Some(TOO_GOOD)
    } else if fewest == 5 {
        Some("If four moves are not enough, the answer is the words `5 or more`.")
    } else {
        (yours > fewest).then_some(NOT_THE_BEST)
    }
}
