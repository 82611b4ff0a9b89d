//! Booksort, by IDA* with the classic bound. A whole submission: paste all of it.
//!
//! Allow no moves, then one, and so on up to four. Within one limit, try every move, depth first.
//! Count the shelf's ends as books 0 and n + 1. There is a break wherever a book is not followed
//! by its successor, so the shelf is sorted when it has no break.
//!
//! In the trace, `[4 3][2] 1+2` says that these two runs change places, that this makes 1 move,
//! and that the breaks call for at least 2 more. A longer run shows only its ends: `[4~1]`.
//! There, `cut:` names the pruning that ends a branch; elsewhere a cut is where a move parts books.

use std::io::BufRead;

/// A move cuts in three places, so it mends at most three breaks. Give up on a shelf that has more
/// than the moves left could mend.
const TOO_MANY_BREAKS: bool = true;
/// Moving a run to the left is the same as moving the books that it passes to the right.
const ONLY_RIGHTWARDS: bool = true;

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
    for _ in 0..numbers.next().unwrap_or(0) {
        let count: u32 = numbers.next().unwrap();
        match fewest_moves(numbers.by_ref().take(count as usize).collect()) {
            Some(moves) => println!("{}", moves),
            None => println!("5 or more"),
        }
    }
}

fn numbers_in(line: &str) -> Vec<u32> {
    let words = line.split_whitespace();
    words.map(|word| word.parse().unwrap()).collect()
}

pub fn fewest_moves(mut shelf: Vec<u32>) -> Option<usize> {
    shelf.insert(0, 0);
    shelf.push(shelf.len() as u32);
    for limit in 0..=4 {
        if TOO_MANY_BREAKS && bound(&shelf) > limit {
            trace!(0, "limit {} cut: TOO_MANY_BREAKS", limit);
            continue;
        }
        trace!(0, "limit {}", limit);
        if can_sort(&shelf, 0, limit) {
            return Some(limit);
        }
    }
    None
}

/// A third of the breaks, rounded up. No fewer moves can sort the shelf.
fn bound(shelf: &[u32]) -> usize {
    let breaks: usize = shelf.windows(2).filter(|two| two[0] + 1 != two[1]).count();
    (breaks + 2) / 3
}

/// Can the shelf be sorted within the `limit`, when `made` moves are already spent?
fn can_sort(shelf: &[u32], made: usize, limit: usize) -> bool {
    if bound(shelf) == 0 {
        trace!(made + 1, "found");
        return true;
    }
    if made == limit {
        return false;
    }
    // Take out the run start..end, and put it back in front of the book at `to`.
    for start in 1..shelf.len() {
        for end in start + 1..shelf.len() {
            if (end + 1..shelf.len()).any(|to| try_swap(shelf, [start, end, to], made, limit)) {
                return true;
            }
        }
    }
    if ONLY_RIGHTWARDS {
        trace!(made + 1, "leftwards cut: ONLY_RIGHTWARDS");
        return false;
    }
    for start in 1..shelf.len() {
        for end in start + 1..shelf.len() {
            if (1..start).any(|to| try_swap(shelf, [to, start, end], made, limit)) {
                return true;
            }
        }
    }
    false
}

/// Swaps the two runs between three cuts, and searches on from there.
fn try_swap(shelf: &[u32], [left, middle, right]: [usize; 3], made: usize, limit: usize) -> bool {
    let (one, other): (&[u32], &[u32]) = (&shelf[left..middle], &shelf[middle..right]);
    let next: Vec<u32> = [&shelf[..left], other, one, &shelf[right..]].concat();
    let label = || format!("{}{} {}+{}", show(one), show(other), made + 1, bound(&next));
    if TOO_MANY_BREAKS && made + 1 + bound(&next) > limit {
        trace!(made + 1, "{} cut: TOO_MANY_BREAKS", label());
        return false;
    }
    trace!(made + 1, "{}", label());
    can_sort(&next, made + 1, limit)
}

fn show(run: &[u32]) -> String {
    match run.len() {
        1 => format!("[{}]", run[0]),
        2 => format!("[{} {}]", run[0], run[1]),
        length => format!("[{}~{}]", run[0], run[length - 1]),
    }
}
