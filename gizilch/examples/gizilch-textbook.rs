//! Gizilch, by depth-first search with the classic prunings. A whole submission: paste all of it.
//!
//! Deal out the grapes one at a time. A player can eat a grape that divides what is left of their
//! score, and both scores are true if both come down to 1. Scores must fit 64 bits.
//!
//! In the trace, `low 36/9` says that the lower score is down to 36, and its player eats grape 9.

use std::io::BufRead;

/// Search for the lower score alone first. If that small search fails, the higher score wins.
const LOWER_ALONE_FIRST: bool = true;
/// Try large grapes first, because they bring a score down to 1 in the fewest steps. If the search
/// takes or leaves one grape at a time, it must try taking the grape before it tries leaving it.
const LARGEST_FIRST: bool = true;
/// Never go back to a grape that the search has passed, because a product is the same in any order.
const ONE_ORDER: bool = true;
/// Give up if the product of the grapes still to come is less than the product of the two scores.
const TOO_FEW_GRAPES: bool = true;

/// Set this to print the search on standard error. Each node is a line, indented by its depth.
const TRACE: bool = false;

macro_rules! trace {
    ($depth:expr, $($label:tt)*) => {
        if TRACE {
            eprintln!("{}{}", " ".repeat($depth), format_args!($($label)*));
        }
    };
}

fn main() {
    let input = std::io::stdin();
    let lines = input.lock().lines();
    let mut numbers = lines.flat_map(|line| numbers_in(&line.unwrap()));
    while let (Some(first), Some(second)) = (numbers.next(), numbers.next()) {
        println!("{}", winner(first, second));
    }
}

fn numbers_in(line: &str) -> Vec<u64> {
    let words = line.split_whitespace();
    words.map(|word| word.parse().unwrap()).collect()
}

pub fn winner(first: u64, second: u64) -> u64 {
    let (low, high) = (first.min(second), first.max(second));
    // A score of 1 needs no grapes, so `can_make(low, 1)` tries the lower score alone.
    if LOWER_ALONE_FIRST && !can_make(low, 1) {
        return high;
    }
    if can_make(low, high) {
        return high;
    }
    if !LOWER_ALONE_FIRST && !can_make(low, 1) {
        return high;
    }
    low
}

/// Can both scores be made, with no grape eaten twice?
fn can_make(low: u64, high: u64) -> bool {
    trace!(0, "{} and {}", low, high);
    let mut spare: Vec<u64> = (2..=100).collect();
    if LARGEST_FIRST {
        spare.reverse();
    }
    deal(&mut spare, [low, high], 0, 1)
}

/// Can the `spare` grapes make both `scores`? Those before `first` have been passed over.
fn deal(spare: &mut Vec<u64>, scores: [u64; 2], first: usize, depth: usize) -> bool {
    if scores == [1, 1] {
        trace!(depth, "found");
        return true;
    }
    for place in 0..spare.len() {
        let grape: u64 = spare[place];
        for (player, name) in ["low", "high"].iter().enumerate() {
            let score: u64 = scores[player];
            if score < grape || score % grape != 0 {
                continue;
            }
            if ONE_ORDER && place < first {
                trace!(depth, "{} {}/{} cut: ONE_ORDER", name, score, grape);
                continue;
            }
            if TOO_FEW_GRAPES && !are_enough(&spare[place..], scores) {
                trace!(depth, "the rest cut: TOO_FEW_GRAPES");
                return false;
            }
            trace!(depth, "{} {}/{}", name, score, grape);
            let mut rest: [u64; 2] = scores;
            rest[player] /= grape;
            // The next grape slides into `place`, so that is where the deeper search starts.
            spare.remove(place);
            if deal(spare, rest, place, depth + 1) {
                return true;
            }
            spare.insert(place, grape);
        }
    }
    false
}

/// Do the `grapes` multiply to at least `low` x `high`?
fn are_enough(grapes: &[u64], [low, high]: [u64; 2]) -> bool {
    let mut product: u128 = 1;
    for &grape in grapes {
        product = product.saturating_mul(grape.into());
        if product >= u128::from(low) * u128::from(high) {
            return true;
        }
    }
    false
}
