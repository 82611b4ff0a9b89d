//! A case is the limit, then the weights.

use crate::spec::judge::{self, MB, assumed, stated};
use crate::spec::{Case, Family, Framing, Judge, Problem, Pruning, Random};
use crate::spec::{NOT_THE_BEST, Words, line, probe, shrink};

const GREATEST: u64 = i32::MAX as u64;
const MOST_GIFTS: u64 = 46;

const ACWING: Judge = Judge {
    site: &judge::ACWING,
    number: "171",
    framing: Framing::OneCase,
    millis: assumed(1000),
    kilobytes: assumed(256 * MB),
    size: stated(MOST_GIFTS),
    caveat: "",
};

pub const PROBLEM: Problem = Problem {
    name: "gifts",
    title: "Gifts",
    other_names: "送礼物",
    technique: "a \"meet in the middle\" search",
    judges: &[ACWING, ACWING.assumed_on(&judge::LUOGU, "P10484")],
    read,
    write,
    answer_lines: 1,
    most_cases: 1,
    is_legal: |case, most| {
        (2..=most + 1).contains(&(case.len() as u64))
            && case.iter().all(|value| (1..=GREATEST).contains(value))
    },
    legal_values: |most| format!("1 to {most} gifts, with W and each weight from 1 to {GREATEST}"),
    families: &[
        Family::standard("small", 1, small).about("up to 8 light gifts"),
        Family::standard("heavy", 1, heavy).about("a few gifts whose sums overflow 32 bits"),
        Family::standard("middling", 1, middling).about("30 to 36 gifts, about half of which fit"),
        Family::standard("few-fit", 1, few_fit).about("46 gifts, only a few of which fit"),
        Family::hard("random", 1, any).about("46 gifts, of which many sets fit exactly"),
        Family::hard("lattice", 1, lattice).about("46 gifts just over multiples of one number"),
        Family::hard("near-equal", 1, near_equal).about("46 similar gifts: 22 fit and 23 do not"),
    ],
    check: None,
    classify: Some(classify),
    shrink: smaller,
    prunings: &[
        Pruning {
            rule: "Split the gifts into two halves of equal size. List the loads of one half, and look up a partner there for each load of the other half.",
            symptom: "when about half of the gifts fit",
            probes: &[
                probe("probe-meet-in-the-middle", "control-meet-in-the-middle", 1),
                probe(
                    "probe-meet-in-the-middle-2",
                    "control-meet-in-the-middle-2",
                    1,
                ),
            ],
            ..Pruning::major("MEET_IN_THE_MIDDLE")
        },
        Pruning::minor("HEAVIEST_FIRST"),
        Pruning {
            rule: "Go back as soon as the load is over the limit.",
            symptom: "when only a few of many gifts fit",
            probes: &[
                probe("pruning-too-heavy", "control-too-heavy", 1),
                probe("probe-too-heavy-2", "control-too-heavy", 1),
            ],
            relies_on: &["MEET_IN_THE_MIDDLE"],
            // Without it, the halves have only 2^23 loads each, and no legal input has more.
            grace_millis: 15,
            ..Pruning::minor("TOO_HEAVY")
        },
    ],
    wrong_solutions: &["heaviest-first"],
};

fn read(words: &mut Words) -> Option<Case> {
    Some([words.numbers(1)?, words.list()?].concat())
}

fn write(case: &[u64]) -> String {
    let weights: String = case[1..].iter().map(|&weight| line(&[weight])).collect();
    line(&[case[0], case.len() as u64 - 1]) + &weights
}

fn small(random: &mut Random) -> Case {
    let count: u64 = random.number(1..=8);
    [random.numbers(1, 1..=60), random.numbers(count, 1..=30)].concat()
}

fn heavy(random: &mut Random) -> Case {
    let count: u64 = random.number(2..=12);
    [vec![GREATEST], random.numbers(count, 1..=GREATEST)].concat()
}

/// So many gifts, of which about `fitting` make up the limit.
fn near_limit(random: &mut Random, gifts: u64, fitting: u64) -> Case {
    [
        random.numbers(1, GREATEST - 999..=GREATEST),
        random.numbers(gifts, 1..=2 * GREATEST / fitting),
    ]
    .concat()
}

fn middling(random: &mut Random) -> Case {
    let gifts: u64 = random.number(30..=36);
    near_limit(random, gifts, gifts / 2)
}

fn few_fit(random: &mut Random) -> Case {
    near_limit(random, MOST_GIFTS, 3)
}

/// About half of the weight fits, which gives the most sums to pair.
fn any(random: &mut Random) -> Case {
    near_limit(random, MOST_GIFTS, MOST_GIFTS / 2)
}

/// The limit is a multiple of the step, and no load is, so stopping at an exact fit does not help.
fn lattice(random: &mut Random) -> Case {
    let (step, most_error) = (random.pick(&[149, 1009, 4001]), random.number(1..=3));
    let mut case: Case = any(random)
        .iter()
        .map(|value| value / step * step)
        .collect();
    case[1..]
        .iter_mut()
        .for_each(|weight| *weight += random.number(1..=most_error));
    case
}

fn near_equal(random: &mut Random) -> Case {
    let weights: Case = random.numbers(MOST_GIFTS, 90_000_000..=93_000_000);
    [
        vec![shrink::sorted(&weights)[..23].iter().sum::<u64>() - 1],
        weights,
    ]
    .concat()
}

fn smaller(case: &[u64]) -> Vec<Case> {
    let (limit, weights) = (case[0], &case[1..]);
    let mut steps: Vec<Case> = Vec::new();
    // Gifts that go were either left behind, or taken: then the limit falls by their weight.
    for rest in shrink::drop_runs(weights) {
        let dropped: u64 = weights.iter().sum::<u64>() - rest.iter().sum::<u64>();
        steps.extend(
            [limit, limit.saturating_sub(dropped)].map(|limit| [&[limit], &rest[..]].concat()),
        );
    }
    steps.extend(
        [1000, 10, 2].map(|scale| case.iter().map(|value| value.div_ceil(scale)).collect()),
    );
    steps.extend(shrink::lower_one(case));
    steps.extend(shrink::lower_two(case));
    steps.push([vec![limit], shrink::sorted(weights)].concat());
    steps
}

fn classify(case: &[u64], expected: &str, got: &str) -> Option<&'static str> {
    let (best, load): (i128, i128) = (expected.parse().ok()?, got.parse().ok()?);
    if load < 0 {
        Some("Your answer is negative. That usually means that a sum has overflowed.")
    } else if load > case[0].into() {
        Some(
            "Your answer is over the limit W. Look at your test for what fits, and for an overflow.",
        )
    } else if load > best {
        Some(
            "No load has the weight that you printed. That usually means that a sum has overflowed.",
        )
    } else {
        (load < best).then_some(NOT_THE_BEST)
    }
}
