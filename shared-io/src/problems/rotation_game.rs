//! A case is a board's 24 blocks, in reading order.

use crate::spec::judge::{self, MB, stated};
use crate::spec::{Case, Family, Framing, Judge, Problem, Pruning, Random};
use crate::spec::{NOT_THE_BEST, line, probe, shrink};

const BLOCKS: u64 = 24;

const ACWING: Judge = Judge {
    site: &judge::ACWING,
    number: "181",
    framing: Framing::UntilZero,
    millis: stated(4000),
    kilobytes: stated(64 * MB),
    size: stated(BLOCKS),
    caveat: "",
};

pub const PROBLEM: Problem = Problem {
    name: "rotation-game",
    title: "The Rotation Game",
    other_names: "回转游戏",
    technique: "IDA* (iterative deepening with a lower bound)",
    judges: &[
        ACWING,
        Judge {
            site: &judge::POJ,
            number: "2286",
            millis: stated(15_000),
            kilobytes: stated(150_000),
            ..ACWING
        },
        ACWING.assumed_on(&judge::UVA, "1343"),
        ACWING.assumed_on(&judge::ZOJ, "2396"),
    ],
    read: |words| words.numbers(BLOCKS),
    write: line,
    answer_lines: 2,
    most_cases: 30,
    is_legal: |board, _| {
        let count = |digit: u64| board.iter().filter(|&&block| block == digit).count();
        [1, 2, 3].map(count) == [8; 3]
    },
    legal_values: |_| "eight blocks of each digit".into(),
    families: &[
        Family::standard("small", 30, small).about("at most five moves from solved"),
        // One such board can be as much work as all thirty of the published data.
        Family::standard("random", 3, any).about("any board with eight of each digit"),
        Family::hard("thirty", 30, any).about("thirty boards of any kind"),
        Family::hard("deepest", 3, deepest).about("boards that need 13 moves, the most"),
    ],
    check: None,
    classify: Some(classify),
    shrink: shrink::swap_two,
    prunings: &[
        Pruning {
            rule: "Count the blocks of the centre that differ from its most common digit. Go back if fewer moves than that are left.",
            symptom: "when a board needs many moves",
            probes: &[
                probe("probe-too-far", "control-too-far", 30),
                probe("probe-too-far-2", "control-too-far", 30),
            ],
            ..Pruning::major("TOO_FAR")
        },
        Pruning::minor("NEVER_UNDO"),
        Pruning::minor("PARALLEL_IN_ORDER"),
    ],
    wrong_solutions: &["never-a-move"],
};

/// The row and column of each cell.
fn cells() -> Vec<(usize, usize)> {
    let square = (0..7).flat_map(|row| (0..7).map(move |column| (row, column)));
    square
        .filter(|cell| matches!(cell, (2 | 4, _) | (_, 2 | 4)))
        .collect()
}

fn is_central(&(row, column): &(usize, usize)) -> bool {
    (2..=4).contains(&row) && (2..=4).contains(&column)
}

/// The digit that fills the centre, if one does.
pub fn centre_digit(board: &[u64]) -> Option<u64> {
    let centre: Case = cells()
        .iter()
        .zip(board)
        .filter(|(cell, _)| is_central(cell))
        .map(|(_, &block)| block)
        .collect();
    centre
        .iter()
        .all(|&block| block == centre[0])
        .then_some(centre[0])
}

/// Makes the move with this letter, from the board's geometry.
pub fn pull(board: &mut [u64], letter: char) {
    let is_on_line = |&(row, column): &(usize, usize)| match letter {
        'A' | 'F' => column == 2,
        'B' | 'E' => column == 4,
        'C' | 'H' => row == 2,
        _ => row == 4,
    };
    let mut line: Vec<usize> = cells()
        .iter()
        .enumerate()
        .filter(|(_, cell)| is_on_line(cell))
        .map(|(place, _)| place)
        .collect();
    if "CDEF".contains(letter) {
        line.reverse();
    }
    line.windows(2)
        .for_each(|neighbours| board.swap(neighbours[0], neighbours[1]));
}

fn small(random: &mut Random) -> Case {
    let digits: Case = random.shuffled(1..=3);
    let mut others = random.shuffled(digits[1..].repeat(8)).into_iter();
    let mut board: Case = cells()
        .iter()
        .filter_map(|cell| {
            if is_central(cell) {
                Some(digits[0])
            } else {
                others.next()
            }
        })
        .collect();
    for _ in 0..random.number(0..=5) {
        pull(&mut board, random.pick(b"ABCDEFGH").into());
    }
    board
}

fn any(random: &mut Random) -> Case {
    random.shuffled([1, 2, 3].repeat(8))
}

/// One of the five such boards, with its digits renamed, and perhaps given a half turn.
fn deepest(random: &mut Random) -> Case {
    let blocks: &str = random.pick(&[
        "111223332333212112121233",
        "111223332333212121121233",
        "112313211322323123212133",
        "122313121322332131212331",
        "122323112311331233121223",
    ]);
    let names: Case = random.shuffled(1..=3);
    let mut board: Case = blocks
        .bytes()
        .map(|digit| names[usize::from(digit - b'1')])
        .collect();
    if random.one_in(2) {
        board.reverse();
    }
    board
}

fn classify(board: &[u64], expected: &str, got: &str) -> Option<&'static str> {
    let moves = |answer: &str| Some(answer.lines().next()?.replace("No moves needed", ""));
    let (best, yours): (String, String) = (moves(expected)?, moves(got)?);
    if !yours.chars().all(|letter| ('A'..='H').contains(&letter)) {
        return Some(
            "The first line of your answer is neither moves from A to H nor `No moves needed`.",
        );
    }
    let mut board: Case = board.to_vec();
    yours.chars().for_each(|letter| pull(&mut board, letter));
    if centre_digit(&board).is_none() {
        Some(
            "Your moves do not solve the board. Check the cells of each line, and your test for success.",
        )
    } else if yours.len() > best.len() {
        Some(NOT_THE_BEST)
    } else if yours == best {
        Some("Your moves are right, but your next line is not the digit in the centre.")
    } else {
        let is_later: bool = yours.len() == best.len() && yours > best;
        is_later.then_some("Your answer is short enough, but it is not alphabetically first. Try the moves from A to H, for all three digits at once.")
    }
}
