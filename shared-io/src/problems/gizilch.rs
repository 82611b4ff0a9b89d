//! A case is two different scores.

use crate::spec::judge::{self, MB, assumed, stated};
use crate::spec::{Case, Family, Framing, Judge, Problem, Pruning, Random};
use crate::spec::{line, probe, shrink};
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

const GREATEST: u64 = i32::MAX as u64;
/// A published set for the contest's own version stays under this, and solutions that rely on
/// small scores are accepted there.
const CONTEST_GREATEST: u64 = 42_000;
/// Of a random score in the standard tier.
const MOST_DIVISORS: usize = 12;

/// No statement bounds the scores, and published solutions read them as `int`.
const ZOJ: Judge = Judge {
    site: &judge::ZOJ,
    number: "1003",
    framing: Framing::UntilEnd,
    millis: stated(1000),
    kilobytes: stated(32 * MB),
    size: assumed(GREATEST),
    caveat: "",
};

/// The judges that set the contest's own version, and not ZOJ's retelling.
const CONTEST: Judge = Judge {
    size: assumed(CONTEST_GREATEST),
    ..ZOJ
};

pub const PROBLEM: Problem = Problem {
    name: "gizilch",
    title: "Gizilch",
    other_names: "Crashing Balloon",
    technique: "depth-first search",
    judges: &[
        ZOJ,
        CONTEST.assumed_on(&judge::HDU, "1416"),
        CONTEST.assumed_on(&judge::UVA, "653"),
        CONTEST.assumed_on(&judge::POJ, "1078"),
    ],
    read: |words| words.numbers(2),
    write: line,
    answer_lines: 1,
    most_cases: 10_000,
    is_legal: |scores, greatest| {
        scores[0] != scores[1] && scores.iter().all(|score| (1..=greatest).contains(score))
    },
    legal_values: |greatest| format!("two different scores from 1 to {greatest}"),
    families: &[
        Family::standard("small", 30, |random| within_contest(random, overlapping))
            .about("a few grapes each, perhaps the same ones"),
        Family::standard("contest", 50, |random| within_contest(random, dealt))
            .about("scores under 42,000, as in a published set"),
        Family::standard("modest", 50, |random| within_contest(random, any))
            .about("scores under 42,000, with few divisors"),
        Family::standard("primes", 30, |random| past_contest(random, primes))
            .about("larger scores of prime grapes, perhaps the same ones"),
        Family::standard("random", 50, |random| past_contest(random, any))
            .about("scores of up to 31 bits, with few divisors"),
        Family::hard("truthful", 1000, |random| past_contest(random, truthful))
            .about("large scores that are both true"),
        Family::hard("near-miss", 100, |random| past_contest(random, near_miss))
            .about("one prime more than a true pair has"),
    ],
    check: None,
    classify: Some(classify),
    shrink: smaller,
    prunings: &[
        Pruning {
            rule: "Try to make the lower score alone first. If that fails, the higher score wins at once.",
            symptom: "when the lower score cannot be made, and the higher score can be made in many ways",
            probes: &[
                probe("pruning-lower-alone-first", "control-lower-alone-first", 50),
                probe(
                    "probe-lower-alone-first-2",
                    "control-lower-alone-first-2",
                    50,
                ),
            ],
            ..Pruning::minor("LOWER_ALONE_FIRST")
        },
        Pruning {
            rule: "Try large grapes first, and try taking a grape before you try leaving it.",
            symptom: "when both scores can be made, but the small grapes lead to dead ends",
            probes: &[
                probe("probe-largest-first", "control-largest-first", 150),
                probe("probe-largest-first-2", "control-largest-first-2", 150),
            ],
            // With more copies, a search that starts small but soon turns to a table would be too slow.
            ..Pruning::major("LARGEST_FIRST")
        },
        Pruning {
            rule: "Never go back to a grape that you have passed. A product is the same in any order.",
            symptom: "when a score has many factors, and cannot be made",
            probes: &[
                probe("probe-one-order", "control-one-order", 300),
                probe("probe-one-order-2", "control-one-order-2", 150),
            ],
            ..Pruning::major("ONE_ORDER")
        },
        Pruning::minor("TOO_FEW_GRAPES"),
    ],
    wrong_solutions: &["scores-one-at-a-time"],
};

type Scores = [u64; 2];

/// Draws until the two scores differ, and the higher is in this range.
fn draw_until(
    random: &mut Random,
    draw: fn(&mut Random) -> Scores,
    higher: RangeInclusive<u64>,
) -> Case {
    loop {
        let [a, b]: Scores = draw(random);
        if a != b && higher.contains(&a.max(b)) {
            return vec![a, b];
        }
    }
}

fn within_contest(random: &mut Random, draw: fn(&mut Random) -> Scores) -> Case {
    draw_until(random, draw, 1..=CONTEST_GREATEST)
}

fn past_contest(random: &mut Random, draw: fn(&mut Random) -> Scores) -> Case {
    draw_until(random, draw, CONTEST_GREATEST + 1..=GREATEST)
}

fn overlapping(random: &mut Random) -> Scores {
    let mut score = |shared: u64| -> u64 {
        let grapes: u64 = random.number(0..=2);
        shared * random.numbers(grapes, 1..=104).iter().product::<u64>()
    };
    let shared: u64 = score(1).min(score(1));
    [score(shared), score(shared)]
}

fn dealt(random: &mut Random) -> Scores {
    let grapes: Vec<u64> = random.numbers(8, 2..=102);
    deal(random, &grapes, CONTEST_GREATEST)
}

fn primes(random: &mut Random) -> Scores {
    let choices: [u64; 12] = [2, 3, 11, 13, 17, 19, 29, 37, 47, 53, 97, 101];
    let grapes: Vec<u64> = (0..7).map(|_| random.pick(&choices)).collect();
    deal(random, &grapes, GREATEST)
}

fn any(random: &mut Random) -> Scores {
    [plain_score(random), plain_score(random)]
}

/// A score of any size with few divisors among the grapes, which even a search in every order settles.
fn plain_score(random: &mut Random) -> u64 {
    loop {
        let score: u64 = (random.number(1..=GREATEST) >> random.number(0..=23)).max(1);
        if (2..=100).filter(|grape| score % grape == 0).count() <= MOST_DIVISORS {
            return score;
        }
    }
}

/// Gives each grape in turn to a random player, if that keeps the score within `most`.
fn deal(random: &mut Random, grapes: &[u64], most: u64) -> Scores {
    let mut scores: Scores = [1, 1];
    for grape in grapes {
        let score: &mut u64 = &mut scores[random.index(2)];
        *score *= if *score * grape <= most { *grape } else { 1 };
    }
    scores
}

fn truthful(random: &mut Random) -> Scores {
    let grapes: Vec<u64> = random.shuffled(2..=100);
    deal(random, &grapes[..14], GREATEST)
}

/// The players eat the smooth multiples of one prime first, and then one claims it once more.
fn near_miss(random: &mut Random) -> Scores {
    let scarce: u64 = random.pick(&[2, 3, 5, 7, 11, 13, 17, 19, 23, 29]);
    let smooth: u64 = (scarce * random.pick(&[1, 2, 3, 6, 10, 30])).pow(6);
    let mut grapes: Vec<u64> = random.shuffled((2..=100).filter(|grape| smooth % grape == 0));
    grapes.sort_by_key(|grape| grape % scarce != 0);
    let mut scores: Scores = deal(random, &grapes, GREATEST / scarce);
    scores[random.index(2)] *= scarce;
    scores
}

fn smaller(scores: &[u64]) -> Vec<Case> {
    let (a, b) = (scores[0], scores[1]);
    let divisions = (2..=100)
        .rev()
        .flat_map(|grape| [[grape, grape], [grape, 1], [1, grape]]);
    let exact = divisions
        .filter(|[x, y]| a % x == 0 && b % y == 0)
        .map(|[x, y]| vec![a / x, b / y]);
    exact
        .chain(shrink::lower_one(scores))
        .chain([vec![b, a]])
        .collect()
}

fn classify(scores: &[u64], _expected: &str, got: &str) -> Option<&'static str> {
    let (low, high) = (scores[0].min(scores[1]), scores[0].max(scores[1]));
    let winner: u64 = got.parse().ok()?;
    Some(if winner != low && winner != high {
        "Your answer is neither of the two scores."
    } else if winner == high {
        "The lower score can be made alone, but the two scores cannot be made together. Your search may miss the lower score, or let a grape be eaten twice."
    } else if can_make(low) {
        "The two scores can be made together, so the higher score wins. You printed the lower score."
    } else {
        "The lower score cannot be made even alone, and in that case the higher score wins."
    })
}

/// Lists what can be left of the score, a grape at a time.
fn can_make(score: u64) -> bool {
    let mut left: BTreeSet<u64> = BTreeSet::from([score]);
    for grape in 2..=100 {
        let divisible = left.iter().filter(|&rest| rest % grape == 0);
        left.extend(divisible.map(|rest| rest / grape).collect::<Vec<u64>>());
    }
    left.contains(&1)
}
