//! Sticks, by depth-first search with the classic prunings. A whole submission: paste all of it.
//!
//! The sticks' length divides the total, so try each divisor, shortest first. For one length,
//! fill one stick at a time, and go back whenever the gap in the open stick cannot be filled.

use std::io::BufRead;

/// Start the stick lengths at the longest piece. A shorter stick cannot hold that piece, but the
/// search would try every way to join the other pieces before it gave up.
const START_AT_LONGEST: bool = true;
/// Try long pieces first: they have the fewest places to go, so a dead end shows early.
const LONGEST_FIRST: bool = true;
/// A piece that is longer than the gap spoils the stick, whatever comes after it.
const TOO_LONG: bool = true;
/// Within a stick, go on from the last piece, not from the first: a sum is the same in any order.
const ONE_ORDER: bool = true;
/// A piece as long as one that has just failed in this place would fail in the same way.
const SKIP_EQUAL_PIECES: bool = true;
/// If a piece fails in an empty stick, give up: it must go somewhere, and empty sticks are alike.
const FIRST_PIECE_FAILS: bool = true;
/// If a piece that fills the gap exactly fails, give up: any pieces that fill the gap instead
/// could change places with it.
const EXACT_FIT_FAILS: bool = true;

/// Set this for a judge with the 1995 contest's data, whose answers leave out longer pieces.
const IGNORE_PIECES_OVER_50: bool = false;
/// Set this to print the search on standard error: a line a node, a space a level.
const TRACE: bool = false;

macro_rules! trace {
    ($depth:expr, $($label:tt)*) => {
        if TRACE {
            eprintln!("{}{}", " ".repeat($depth), format_args!($($label)*));
        }
    };
}

fn main() {
    let stdin = std::io::stdin();
    let lines = stdin.lock().lines();
    let mut numbers = lines.flat_map(|line| numbers_in(&line.unwrap()));
    while let Some(count @ 1..=1000) = numbers.next() {
        let mut pieces: Vec<i32> = numbers.by_ref().take(count as usize).collect();
        pieces.retain(|&piece| piece <= 50 || !IGNORE_PIECES_OVER_50);
        println!("{}", shortest_length(pieces));
    }
}

fn numbers_in(line: &str) -> Vec<i32> {
    let words = line.split_whitespace();
    words.map(|word| word.parse().unwrap()).collect()
}

pub fn shortest_length(mut pieces: Vec<i32>) -> i32 {
    pieces.sort();
    if LONGEST_FIRST {
        pieces.reverse();
    }
    let total: i32 = pieces.iter().sum();
    let longest: i32 = pieces.iter().copied().max().unwrap_or(1);
    let first_length: i32 = if START_AT_LONGEST { longest } else { 1 };
    for length in (first_length..=total).filter(|length| total % length == 0) {
        trace!(0, "length {}", length);
        if fill(&mut pieces, length, length, 0, 1) {
            return length;
        }
    }
    total
}

/// Can the `spare` pieces all be used, if the open stick has a `gap`? That stick has passed over
/// the pieces before `first`.
fn fill(spare: &mut Vec<i32>, length: i32, gap: i32, first: usize, depth: usize) -> bool {
    if gap == 0 && spare.is_empty() {
        trace!(depth, "found");
        return true;
    }
    if gap == 0 {
        return fill(spare, length, length, 0, depth);
    }
    let start: usize = if ONE_ORDER { first } else { 0 };
    if start > 0 {
        trace!(depth, "earlier cut: ONE_ORDER");
    }
    for place in start..spare.len() {
        let piece: i32 = spare[place];
        if SKIP_EQUAL_PIECES && place > start && piece == spare[place - 1] {
            trace!(depth, "{} cut: SKIP_EQUAL_PIECES", piece);
            continue;
        }
        if TOO_LONG && piece > gap {
            trace!(depth, "{} cut: TOO_LONG", piece);
            continue;
        }
        trace!(depth, "{}", piece);
        spare.remove(place);
        if fill(spare, length, gap - piece, place, depth + 1) {
            return true;
        }
        spare.insert(place, piece);
        if FIRST_PIECE_FAILS && gap == length {
            trace!(depth, "the rest cut: FIRST_PIECE_FAILS");
            return false;
        }
        if EXACT_FIT_FAILS && piece == gap {
            trace!(depth, "the rest cut: EXACT_FIT_FAILS");
            return false;
        }
    }
    false
}
