//! A case is the pieces' lengths.

use crate::spec::judge::{self, MB, assumed, stated};
use crate::spec::{Case, Family, Framing, Judge, Problem, Pruning, Random};
use crate::spec::{NOT_THE_BEST, TOO_GOOD, line, probe, shrink};

const LONGEST: u64 = 50;
/// Shrinking tries each two pieces only in a pile this small: a larger one has thousands of pairs.
const MOST_TO_PAIR: usize = 32;

const ACWING: Judge = Judge {
    site: &judge::ACWING,
    number: "167",
    framing: Framing::UntilZero,
    millis: stated(1000),
    kilobytes: stated(64 * MB),
    size: stated(64),
    caveat: "",
};

pub const PROBLEM: Problem = Problem {
    name: "sticks",
    title: "Sticks",
    other_names: "木棒, 小木棍",
    technique: "a pruned depth-first search",
    judges: &[
        ACWING,
        Judge {
            site: &judge::POJ,
            number: "1011",
            kilobytes: stated(10_000),
            ..ACWING
        },
        Judge {
            millis: assumed(3000),
            size: assumed(64),
            ..ACWING.assumed_on(&judge::UVA, "307")
        },
        Judge {
            framing: Framing::OneCase,
            millis: assumed(260),
            kilobytes: assumed(128 * MB),
            size: stated(65),
            ..ACWING.assumed_on(&judge::LUOGU, "P1120")
        },
        Judge {
            framing: Framing::OneCase,
            size: assumed(64),
            ..ACWING.assumed_on(&judge::LOJ, "10020")
        },
        Judge {
            size: assumed(64),
            caveat: "Its own data probably has pieces up to 64, and answers that leave out those over 50. Ours has none.",
            ..ACWING.assumed_on(&judge::NOWCODER, "1015/A")
        },
    ],
    read: |words| words.list(),
    write: |pieces| line(&[pieces.len() as u64]) + &line(pieces),
    answer_lines: 1,
    most_cases: 1000,
    is_legal: |pieces, most| {
        (1..=most).contains(&(pieces.len() as u64))
            && pieces.iter().all(|piece| (1..=LONGEST).contains(piece))
    },
    legal_values: |most| format!("1 to {most} pieces of length 1 to {LONGEST}"),
    families: &[
        Family::standard("small", 30, small).about("two to four short sticks, cut up"),
        Family::standard("few", 100, |random| any(random, 16))
            .about("up to 16 pieces of any length"),
        Family::standard("full", 5, |random| easy(random, 64)).about("64 pieces that join easily"),
        Family::standard("sixty-five", 5, |random| easy(random, 65))
            .about("65 pieces that join easily, which only Luogu asks"),
        Family::hard("random", 250, |random| any(random, 32))
            .about("up to 32 pieces of any length"),
        Family::hard("band", 20, band).about("64 pieces of similar length"),
        Family::hard("residue", 20, residue).about("multiples of one number, and a few others"),
        Family::hard("crowd", 20, crowd).about("mostly copies of one piece"),
        Family::hard("triples", 20, triples).about("sticks of three pieces, perhaps spoilt"),
    ],
    check: None,
    classify: Some(classify),
    shrink: smaller,
    prunings: &[
        Pruning {
            rule: "Try no stick length that is shorter than the longest piece.",
            symptom: "when one piece is much longer than the others",
            probes: &[
                probe("pruning-start-at-longest", "control", 1),
                probe("probe-start-at-longest-2", "control", 4),
            ],
            ..Pruning::minor("START_AT_LONGEST")
        },
        Pruning {
            rule: "Sort the pieces, and try the long pieces first.",
            symptom: "when the short pieces must be kept to go with the long ones",
            probes: &[
                probe("probe-longest-first", "control", 10),
                probe("probe-longest-first-2", "control", 10),
            ],
            relies_on: &["TOO_LONG"],
            ..Pruning::major("LONGEST_FIRST")
        },
        Pruning {
            rule: "Skip a piece that is longer than the gap in the stick.",
            symptom: "when a stick can get too long while many pieces are left",
            probes: &[
                probe("probe-too-long", "control", 10),
                probe("probe-too-long-2", "control", 10),
            ],
            ..Pruning::major("TOO_LONG")
        },
        Pruning {
            rule: "Within one stick, go on from the piece after the last one that you took, and not from the first piece.",
            symptom: "when a stick holds many pieces",
            probes: &[
                probe("probe-one-order", "control-one-order", 10),
                probe("probe-one-order-2", "control-one-order", 10),
            ],
            relies_on: &["TOO_LONG"],
            ..Pruning::major("ONE_ORDER")
        },
        Pruning {
            rule: "When a piece fails, skip the other pieces of the same length.",
            symptom: "when many pieces are equal",
            probes: &[
                probe("probe-skip-equal-pieces", "control", 20),
                probe("probe-skip-equal-pieces-2", "control", 20),
            ],
            relies_on: &["TOO_LONG"],
            ..Pruning::major("SKIP_EQUAL_PIECES")
        },
        Pruning {
            rule: "When the first piece of a stick fails, go back at once. Do not start that stick with another piece.",
            symptom: "when it must rule out a stick length that cannot work",
            probes: &[
                probe("pruning-first-piece-fails", "control", 1),
                probe("probe-first-piece-fails-2", "control", 4),
            ],
            relies_on: &["TOO_LONG", "LONGEST_FIRST"],
            ..Pruning::major("FIRST_PIECE_FAILS")
        },
        Pruning {
            rule: "When a piece fills the gap exactly and then fails, go back at once. Do not try shorter pieces in that gap.",
            symptom: "when one piece fills a gap, and several shorter pieces fill it too",
            probes: &[
                probe("pruning-exact-fit-fails", "control", 4),
                probe("probe-exact-fit-fails-2", "control", 10),
            ],
            relies_on: &[
                "TOO_LONG",
                "LONGEST_FIRST",
                "ONE_ORDER",
                "SKIP_EQUAL_PIECES",
                "FIRST_PIECE_FAILS",
            ],
            ..Pruning::major("EXACT_FIT_FAILS")
        },
    ],
    wrong_solutions: &["greedy-sticks"],
};

/// Cuts `sticks` sticks of this length at random, into pieces of at most `longest`.
pub fn cut(random: &mut Random, sticks: u64, length: u64, longest: u64) -> Case {
    let mut pieces: Case = Vec::new();
    for mut left in (0..sticks).map(|_| length) {
        while left > 0 {
            pieces.push(random.number(1..=longest).min(left));
            left -= pieces[pieces.len() - 1];
        }
    }
    random.shuffled(pieces)
}

fn small(random: &mut Random) -> Case {
    let (sticks, length) = (random.number(2..=4), random.number(1..=15));
    let mut pieces: Case = cut(random, sticks, length, length * 2 / 3 + 1);
    pieces.truncate(if random.one_in(4) {
        1 + random.index(pieces.len())
    } else {
        pieces.len()
    });
    pieces
}

fn any(random: &mut Random, most: u64) -> Case {
    let count: u64 = random.number(1..=most);
    random.numbers(count, 1..=LONGEST)
}

/// Sticks of two pieces, and one of three if the count is odd; or a pile with a prime total, which
/// is one stick. Either way, the first length that is worth trying is the answer.
fn easy(random: &mut Random, count: u64) -> Case {
    let is_prime = |total: u64| (2..total).all(|divisor| total % divisor != 0);
    if random.one_in(2) {
        let mut piles = std::iter::repeat_with(|| random.numbers(count, 1..=LONGEST));
        return piles
            .find(|pieces| is_prime(pieces.iter().sum()))
            .unwrap_or_default();
    }
    let length: u64 = random.pick(&[37, 41, 43, 47]);
    let mut pieces: Case = vec![length - 1, 1];
    if count % 2 == 1 {
        pieces.extend([length - 2, 1, 1]);
    }
    while (pieces.len() as u64) < count {
        let piece: u64 = random.number(1..=length - 1);
        pieces.extend([piece, length - piece]);
    }
    random.shuffled(pieces)
}

fn band(random: &mut Random) -> Case {
    let shortest: u64 = random.number(10..=45);
    let longest: u64 = random.number(shortest + 3..=LONGEST);
    random.numbers(64, shortest..=longest)
}

/// 64 pieces: up to `most_others` of any length, and the rest from `usual`.
fn mostly(random: &mut Random, most_others: u64, usual: impl Fn(&mut Random) -> u64) -> Case {
    let others: u64 = random.number(1..=most_others);
    let mut pieces: Case = random.numbers(others, 1..=LONGEST);
    pieces.resize_with(64, || usual(random));
    random.shuffled(pieces)
}

fn residue(random: &mut Random) -> Case {
    let step: u64 = random.number(2..=7);
    mostly(random, 10, |random| {
        step * random.number(1..=LONGEST / step)
    })
}

fn crowd(random: &mut Random) -> Case {
    let piece: u64 = random.number(20..=LONGEST);
    mostly(random, 25, |_| piece)
}

fn triples(random: &mut Random) -> Case {
    let third: u64 = random.number(20..=38);
    let mut pieces: Case = Vec::new();
    for _ in 0..21 {
        let two: Case = random.numbers(2, third - 5..=third + 5);
        pieces.extend([two[0], two[1], 3 * third - two[0] - two[1]]);
    }
    if random.one_in(2) {
        (pieces[0], pieces[3]) = (pieces[0] + 1, pieces[3] - 1);
    }
    random.shuffled(pieces)
}

/// The answer hangs on the total's divisors, so most steps keep the total or change it evenly.
fn smaller(pieces: &[u64]) -> Vec<Case> {
    let halved: Case = pieces.iter().map(|piece| piece.div_ceil(2)).collect();
    let mut steps: Vec<Case> = [vec![halved], shrink::drop_runs(pieces)].concat();
    if pieces.len() > MOST_TO_PAIR {
        steps.extend(shrink::lower_one(pieces));
        return steps;
    }
    for (first, second) in shrink::pairs(pieces.len()) {
        let mut joined: Case = pieces.to_vec();
        joined[first] += joined.remove(second);
        steps.push(joined.clone());
        joined.remove(first);
        steps.push(joined);
    }
    steps.push(pieces.iter().map(|piece| piece - 1).collect());
    steps.extend(shrink::lower_one(pieces));
    steps.extend(shrink::lower_two(pieces));
    steps.push(shrink::sorted(pieces));
    steps
}

fn classify(pieces: &[u64], expected: &str, got: &str) -> Option<&'static str> {
    let (best, length): (u128, u128) = (expected.parse().ok()?, got.parse().ok()?);
    let total: u128 = pieces.iter().map(|&piece| u128::from(piece)).sum();
    if total.checked_rem(length) != Some(0) {
        Some("Your answer does not divide the total length of the pieces.")
    } else if length < best {
        Some(TOO_GOOD)
    } else {
        (length > best).then_some(NOT_THE_BEST)
    }
}
