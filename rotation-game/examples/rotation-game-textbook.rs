//! The Rotation Game, by IDA* with the classic prunings. A whole submission: paste all of it.
//!
//! Search depth-first under a limit on the moves, and raise the limit until the search succeeds.
//! The moves are tried from A to H, so the first answer found is the alphabetically first.
//! In the trace, `C 1+2` is move C, with 1 move made and at least 2 still to come.

use std::io::Read;

/// Go back when the centre is missing more blocks than there are moves left. One move brings at
/// most one missing block into the centre.
const TOO_FAR: bool = true;
/// Never undo the last move. The same sequence without those two moves would be shorter.
const NEVER_UNDO: bool = true;
/// Try two moves on parallel lines only in alphabetical order. AB and BA give the same board.
const PARALLEL_IN_ORDER: bool = true;

/// Set this to true to print the search on standard error. Each node is a line, indented by depth.
const TRACE: bool = false;

macro_rules! trace {
    ($depth:expr, $($label:tt)*) => {
        if TRACE {
            eprintln!("{}{}", " ".repeat($depth), format_args!($($label)*));
        }
    };
}

/// The blocks, in reading order. Cells are numbered from 0 here: the statement's cell 1 is 0.
type Board = [u8; 24];

const CENTRE: [usize; 8] = [6, 7, 8, 11, 12, 15, 16, 17];
/// Each move's letter, the letter that undoes it, the later letters that pull the parallel line,
/// and its own line's cells, from the end that is pulled.
const MOVES: [(char, char, &[char], [usize; 7]); 8] = [
    ('A', 'F', &['B', 'E'], [0, 2, 6, 11, 15, 20, 22]),
    ('B', 'E', &['F'], [1, 3, 8, 12, 17, 21, 23]),
    ('C', 'H', &['D', 'G'], [10, 9, 8, 7, 6, 5, 4]),
    ('D', 'G', &['H'], [19, 18, 17, 16, 15, 14, 13]),
    ('E', 'B', &['F'], [23, 21, 17, 12, 8, 3, 1]),
    ('F', 'A', &[], [22, 20, 15, 11, 6, 2, 0]),
    ('G', 'D', &['H'], [13, 14, 15, 16, 17, 18, 19]),
    ('H', 'C', &[], [4, 5, 6, 7, 8, 9, 10]),
];

fn main() {
    // Each block is one digit. Bytes are read only as needed, so each board is answered at once.
    let stdin = std::io::stdin();
    let bytes = stdin.lock().bytes().map(Result::unwrap);
    let mut blocks = bytes.filter(u8::is_ascii_digit).map(|digit| digit - b'0');
    while let Some(first) = blocks.next().filter(|&block| block != 0) {
        let mut board: Board = [first; 24];
        for block in &mut board[1..] {
            *block = blocks.next().unwrap();
        }
        println!("{}", answer(&board));
    }
}

pub fn answer(board: &Board) -> String {
    let mut path: Vec<char> = Vec::new();
    let mut limit: usize = if TOO_FAR { missing(board) } else { 0 };
    loop {
        trace!(0, "limit {}", limit);
        match search(board, limit, &mut path) {
            Some(digit) if path.is_empty() => return format!("No moves needed\n{}", digit),
            Some(digit) => return format!("{}\n{}", path.iter().collect::<String>(), digit),
            None => limit += 1,
        }
    }
}

/// The digit that fills the centre, if adding moves to `path`, up to `limit` in all, can do that.
fn search(board: &Board, limit: usize, path: &mut Vec<char>) -> Option<u8> {
    let depth: usize = path.len() + 1; // The moves made, counting the one about to be tried.
    if missing(board) == 0 {
        trace!(depth, "found");
        return Some(board[CENTRE[0]]);
    }
    if depth > limit {
        return None;
    }
    let last: char = path.last().copied().unwrap_or(' ');
    for (letter, opposite, later_parallels, line) in &MOVES {
        if NEVER_UNDO && last == *opposite {
            trace!(depth, "{} cut: NEVER_UNDO", letter);
            continue;
        }
        if PARALLEL_IN_ORDER && later_parallels.contains(&last) {
            trace!(depth, "{} cut: PARALLEL_IN_ORDER", letter);
            continue;
        }
        let next: Board = pulled(board, line);
        let bound: usize = missing(&next);
        if TOO_FAR && depth + bound > limit {
            trace!(depth, "{} {}+{} cut: TOO_FAR", letter, depth, bound);
            continue;
        }
        trace!(depth, "{} {}+{}", letter, depth, bound);
        path.push(*letter);
        if let Some(digit) = search(&next, limit, path) {
            return Some(digit);
        }
        path.pop();
    }
    None
}

/// How many centre cells do not hold the centre's commonest digit.
fn missing(board: &Board) -> usize {
    let without = |digit: u8| CENTRE.iter().filter(|&&cell| board[cell] != digit).count();
    without(1).min(without(2)).min(without(3))
}

fn pulled(board: &Board, line: &[usize; 7]) -> Board {
    let mut next: Board = *board;
    for (place, &cell) in line.iter().enumerate() {
        next[cell] = board[line[(place + 1) % 7]];
    }
    next
}
