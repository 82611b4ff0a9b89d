//! A case is one number, n.

use crate::spec::judge::{self, MB, assumed, stated};
use crate::spec::{Case, Family, Framing, Judge, Problem, Pruning, Random};
use crate::spec::{NOT_THE_BEST, line, probe, shrink};

const ACWING: Judge = Judge {
    site: &judge::ACWING,
    number: "170",
    framing: Framing::UntilZero,
    millis: stated(1000),
    kilobytes: stated(64 * MB),
    size: stated(100),
    caveat: "",
};

pub const PROBLEM: Problem = Problem {
    name: "addition-chain",
    title: "Addition Chain",
    other_names: "加成序列",
    technique: "iterative deepening",
    judges: &[
        ACWING,
        ACWING.assumed_on(&judge::POJ, "2248"),
        Judge {
            millis: assumed(3000),
            size: stated(10_000),
            ..ACWING.assumed_on(&judge::UVA, "529")
        },
        Judge {
            size: assumed(100),
            ..ACWING.assumed_on(&judge::LOJ, "10021")
        },
        Judge {
            size: assumed(100),
            ..ACWING.assumed_on(&judge::ZOJ, "1937")
        },
    ],
    read: |words| words.numbers(1),
    write: line,
    answer_lines: 1,
    // No statement gives a figure. One n is searched in microseconds, so its probe needs this many.
    most_cases: 10_000,
    is_legal: |case, greatest| (1..=greatest).contains(&case[0]),
    legal_values: |greatest| format!("n from 1 to {greatest}"),
    families: &[
        Family::standard("small", 10, |random| random.numbers(1, 1..=30)).about("n up to 30"),
        Family::standard("random", 25, |random| random.numbers(1, 1..=100)).about("n up to 100"),
        Family::standard("awkward", 20, awkward)
            .about("the first n of a length, or where a popular short cut fails"),
        Family::standard("sparse", 5, sparse)
            .about("n up to 10,000 with few one-bits, which only UVa asks"),
        Family::hard("uva", 20, |random| random.numbers(1, 101..=10_000))
            .about("n up to 10,000, which only UVa asks"),
    ],
    check: Some(check),
    classify: None,
    shrink: smaller,
    prunings: &[
        Pruning::minor("LARGEST_FIRST"),
        Pruning::minor("SKIP_EQUAL_SUMS"),
        Pruning::minor("TOO_LARGE"),
        Pruning {
            rule: "Go back if doubling the last element at every step that is left does not reach n.",
            symptom: "when most short chains stay far below n",
            probes: &[
                probe("pruning-too-small", "control-too-small", 10_000),
                probe("probe-too-small-2", "control-too-small", 10_000),
            ],
            ..Pruning::minor("TOO_SMALL")
        },
    ],
    wrong_solutions: &["binary-method"],
};

fn awkward(random: &mut Random) -> Case {
    vec![random.pick(&[1, 2, 3, 15, 19, 23, 29, 33, 43, 47, 59, 71, 77, 83, 100])]
}

/// At most three one-bits: such a chain is nearly all doublings, so the search is short.
fn sparse(random: &mut Random) -> Case {
    let top: u64 = random.number(7..=13);
    let lower: Vec<u64> = random.numbers(2, 0..=top - 4);
    vec![(1 << top) + (1 << lower[0]) + (1 << lower[1])]
}

fn smaller(case: &[u64]) -> Vec<Case> {
    let small = (1..case[0].min(100)).map(|n| vec![n]);
    small.chain(shrink::lower_one(case)).collect()
}

/// Any valid chain is right if it is as short as the expected one.
pub fn check(case: &[u64], expected: &str, got: &str) -> Result<(), String> {
    let chain: Vec<u64> = got
        .split_whitespace()
        .map(str::parse)
        .collect::<Result<_, _>>()
        .map_err(|_| "Your answer is not a list of numbers.")?;
    if chain.first() != Some(&1) || chain.last() != case.first() {
        return Err(format!("Your chain does not run from 1 to {}.", case[0]));
    }
    let shortest: usize = expected.split_whitespace().count();
    if chain.len() > shortest {
        return Err(NOT_THE_BEST.into());
    }
    for (place, &element) in chain.iter().enumerate().skip(1) {
        let earlier: &[u64] = &chain[..place];
        if element <= earlier[place - 1] {
            return Err(format!("Your chain does not rise at {element}."));
        } else if !earlier
            .iter()
            .any(|summand| earlier.contains(&(element - summand)))
        {
            return Err(format!("{element} is not the sum of two earlier elements."));
        }
    }
    if chain.len() < shortest {
        Err("Your chain is valid and shorter, so the expected answer is wrong.".into())
    } else {
        Ok(())
    }
}
