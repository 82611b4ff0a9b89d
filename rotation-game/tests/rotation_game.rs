//! The submission against brute force, the textbook version and facts that need no reference.

#[allow(dead_code)]
#[path = "../src/main.rs"]
mod submission;
#[path = "../../shared-io/tests/support/mod.rs"]
mod support;
#[allow(dead_code)]
#[path = "../examples/rotation-game-textbook.rs"]
mod textbook;

use itertools::Itertools;
use shared_io::problems::rotation_game::{PROBLEM, centre_digit, pull};
use shared_io::spec::Case;
use std::sync::LazyLock;
use submission::board::{Cells, Mover};
use submission::pattern_database::PatternDatabase;
use support::{Submission, seeded};

const ROTATION: Submission = Submission::of(&PROBLEM);
const CENTRE: [usize; 8] = [6, 7, 8, 11, 12, 15, 16, 17];

/// For each cell, the cell that its block came from.
type Sources = [usize; 24];

fn sources_after(word: &str) -> Sources {
    let mut cells = (0..24).collect_vec();
    for letter in word.chars() {
        pull(&mut cells, letter);
    }
    std::array::from_fn(|cell| cells[cell] as usize)
}

/// Every word of up to five letters, shortest first and then alphabetically, with no pruning.
static WORDS: LazyLock<Vec<(String, Sources)>> = LazyLock::new(|| {
    (0..=5)
        .flat_map(|length| std::iter::repeat_n('A'..='H', length).multi_cartesian_product())
        .map(String::from_iter)
        .map(|word| (word.clone(), sources_after(&word)))
        .collect()
});

fn brute_force(board: &[u64]) -> String {
    for (word, sources) in WORDS.iter() {
        let mut centre = CENTRE.iter().map(|&cell| board[sources[cell]]);
        match centre.all_equal_value() {
            Ok(digit) if word.is_empty() => return format!("No moves needed\n{digit}"),
            Ok(digit) => return format!("{word}\n{digit}"),
            Err(_) => {}
        }
    }
    panic!("{board:?} needs more than five moves");
}

fn textbook_answer(board: &[u64]) -> String {
    textbook::answer(&std::array::from_fn(|cell| board[cell] as u8))
}

/// The board at the start and after each move of an answer, which must end with its digit central.
fn replay(board: &[u64], answer: &str) -> Vec<Case> {
    let (letters, digit) = answer.split_once('\n').unwrap();
    let mut board = board.to_vec();
    let mut boards = vec![board.clone()];
    for letter in letters.trim_start_matches("No moves needed").chars() {
        pull(&mut board, letter);
        boards.push(board.clone());
    }
    assert_eq!(centre_digit(&board), digit.parse().ok(), "on {boards:?}");
    boards
}

/// Boards with any number of each digit.
fn uneven(count: usize) -> Vec<Case> {
    seeded(count, |random| random.numbers(24, 1..=3))
}

/// Boards within five moves of solved, where the centre's digit has 8 to 11 blocks.
fn shallow_uneven(count: usize) -> Vec<Case> {
    seeded(count, |random| {
        let digits = random.shuffled(1..=3);
        let mut board = (0..24).map(|_| random.pick(&digits[1..])).collect_vec();
        let extra = [random.index(24), random.index(24), random.index(24)];
        for &cell in CENTRE.iter().chain(&extra) {
            board[cell] = digits[0];
        }
        for _ in 0..5 {
            pull(&mut board, random.pick(b"ABCDEFGH").into());
        }
        board
    })
}

#[test]
fn saved_cases() {
    ROTATION.assert_saved_cases();
}

#[test]
fn every_board_of_two_digits_with_up_to_three_of_one_agrees_with_brute_force() {
    let with_ones_on = |ones: Vec<usize>| {
        (0..24)
            .map(|cell| if ones.contains(&cell) { 1 } else { 3 })
            .collect()
    };
    let boards = (0..=3)
        .flat_map(|count| (0..24).combinations(count))
        .map(with_ones_on)
        .collect_vec();
    ROTATION.assert_agrees(&boards, brute_force);
}

/// Each pair of moves that NEVER_UNDO and PARALLEL_IN_ORDER leave is in some of these answers.
#[test]
fn the_prunings_lose_no_answer_that_brute_force_finds() {
    let boards = [ROTATION.family("small", 2000), shallow_uneven(2000)].concat();
    ROTATION.assert_agrees(&boards, brute_force);
    for board in &boards {
        assert_eq!(textbook_answer(board), brute_force(board), "on {board:?}");
    }
    let answers = ROTATION.answers(&boards);
    let pairs = answers
        .iter()
        .flat_map(|answer| answer.chars().tuple_windows())
        .filter(|pair| matches!(pair, ('A'..='H', 'A'..='H')));
    assert_eq!(pairs.unique().count(), 48);
}

#[test]
fn a_pattern_database_that_hardly_grows_changes_no_answer() {
    // At this price the frontier stays at the goal for many boards, and then moves only a little.
    let stunted = ROTATION.with_constants(&[("NODES_PER_FRONTIER_POSITION", "100_000")]);
    stunted.assert_agrees(&ROTATION.family("small", 1000), brute_force);
}

#[test]
fn random_boards_agree_with_the_textbook() {
    ROTATION.assert_agrees(&ROTATION.family("random", 100), textbook_answer);
    ROTATION.assert_agrees(&uneven(300), textbook_answer);
}

#[test]
fn each_layer_of_the_pattern_database_agrees_with_plain_breadth_first_search() {
    let layers = layers_around_the_goal();
    // That is every way to choose 8 cells of 24, and the furthest is 14 moves away.
    assert_eq!((layers.concat().len(), layers.len()), (735_471, 15));
    assert_eq!([0, 1, 2].map(|distance| layers[distance].len()), [1, 8, 44]);
    let (mut database, mover) = (PatternDatabase::with_goal_only(), Mover::work_out());
    for radius in 0..layers.len() {
        for (distance, layer) in layers.iter().enumerate() {
            for &bits in layer {
                let bound = usize::from(database.bound(Cells(bits)));
                assert_eq!(bound, distance.min(radius + 1), "on {bits:024b}");
            }
        }
        database.add_layer(&mover);
    }
}

/// The positions at each distance, as bits, by a search that shares nothing with the submission.
fn layers_around_the_goal() -> Vec<Vec<u32>> {
    let moves = ["A", "B", "C", "D", "E", "F", "G", "H"].map(sources_after);
    let goal = CENTRE.iter().map(|cell| 1 << cell).sum::<u32>();
    let mut seen = vec![false; 1 << 24];
    seen[goal as usize] = true;
    let (mut layers, mut layer) = (Vec::new(), vec![goal]);
    while !layer.is_empty() {
        let mut next_layer = Vec::new();
        for (bits, sources) in layer.iter().cartesian_product(&moves) {
            let next: u32 = (0..24)
                .map(|cell| (bits >> sources[cell] & 1) << cell)
                .sum();
            if !std::mem::replace(&mut seen[next as usize], true) {
                next_layer.push(next);
            }
        }
        layers.push(std::mem::replace(&mut layer, next_layer));
    }
    layers
}

#[test]
fn a_board_gets_the_same_answer_alone_as_after_the_database_has_grown() {
    let many = ROTATION.family("random", 20_000);
    let last = [
        ROTATION.family("deepest", 20),
        ROTATION.family("random", 30),
        uneven(30),
    ]
    .concat();
    let answers = ROTATION.answers(&[&many[..], &last].concat());
    for (board, answer) in last.chunks(1).zip(answers[many.len()..].chunks(1)) {
        assert_eq!(ROTATION.answers(board), answer);
    }
}

#[test]
fn each_answer_fills_the_centre_and_the_deepest_take_13_moves() {
    for (family, count, lengths) in [("random", 5000, 0..=13), ("deepest", 100, 13..=13)] {
        let boards = ROTATION.family(family, count);
        for (board, answer) in boards.iter().zip(ROTATION.answers(&boards)) {
            let length = replay(board, &answer).len() - 1;
            assert!(lengths.contains(&length), "on {board:?}");
        }
    }
}

#[test]
fn the_drawings_show_each_move_within_80_columns() {
    let boards = [
        ROTATION.family("small", 100),
        ROTATION.family("deepest", 10),
        uneven(50),
    ]
    .concat();
    for (board, (answer, lines)) in boards.iter().zip(ROTATION.explained(&boards)) {
        assert!(lines.iter().all(|line| line.len() <= 78));
        let (mut headings, mut drawn) = (vec![], vec![]);
        for band in lines.chunks(8) {
            for (column, heading) in band[0].split_whitespace().enumerate() {
                let rows = band[1..]
                    .iter()
                    .map(|row| row.chars().skip(19 * column).take(19).collect::<String>());
                drawn.push(support::numbers(&rows.collect_vec().join(" ")));
                headings.push(heading);
            }
        }
        assert_eq!(drawn, replay(board, &answer));
        assert!(headings[0] == "start" && answer.starts_with(&headings[1..].concat()));
    }
}

/// The editorial's "One step further": the classic search, with exact distances as its bound.
mod one_step_further {
    use super::*;

    /// The editorial promises that no board needs this many calls of the search.
    const TOO_MANY_CALLS: usize = 120;

    struct Search<'a> {
        moves_needed: &'a [u8],
        path: Vec<u8>,
        calls: usize,
    }

    impl Search<'_> {
        fn exact_bound(&self, board: &[u64]) -> usize {
            let mask_of = |digit| {
                let cells = board.iter().positions(|&block| block == digit);
                cells.map(|cell| 1 << cell).sum::<usize>()
            };
            let [ones, twos, threes] = [1, 2, 3].map(|digit| self.moves_needed[mask_of(digit)]);
            ones.min(twos).min(threes).into()
        }

        /// The digit that fills the centre, if a path of at most `limit` moves can do that.
        fn digit_within(&mut self, board: &[u64], limit: usize) -> Option<u64> {
            self.calls += 1;
            let bound = self.exact_bound(board);
            if bound == 0 {
                return centre_digit(board);
            }
            if self.path.len() + bound > limit {
                return None;
            }
            let is_vertical = |letter: u8| b"ABEF".contains(&letter);
            for (&letter, &opposite) in b"ABCDEFGH".iter().zip(b"FEHGBADC") {
                let is_cut_after = |&last: &u8| {
                    last == opposite || (letter < last && is_vertical(letter) == is_vertical(last))
                };
                if self.path.last().is_some_and(is_cut_after) {
                    continue;
                }
                let mut next = board.to_vec();
                pull(&mut next, letter.into());
                self.path.push(letter);
                if let Some(digit) = self.digit_within(&next, limit) {
                    return Some(digit);
                }
                self.path.pop();
            }
            None
        }
    }

    #[test]
    fn a_table_of_distances_answers_each_board_within_the_promised_calls() {
        let mut moves_needed = vec![u8::MAX; 1 << 24];
        for (distance, layer) in (0..).zip(layers_around_the_goal()) {
            for mask in layer {
                moves_needed[mask as usize] = distance;
            }
        }
        let boards = [
            ROTATION.legal_saved_cases(),
            ROTATION.family("deepest", 50),
            ROTATION.family("random", 200),
        ]
        .concat();
        ROTATION.assert_agrees(&boards, |board| {
            let mut search = Search {
                moves_needed: &moves_needed,
                path: Vec::new(),
                calls: 0,
            };
            let digit = (0..=13).find_map(|limit| search.digit_within(board, limit));
            assert!(search.calls < TOO_MANY_CALLS, "on {board:?}");
            match String::from_utf8(search.path).unwrap().as_str() {
                "" => format!("No moves needed\n{}", digit.unwrap()),
                letters => format!("{letters}\n{}", digit.unwrap()),
            }
        });
    }
}
