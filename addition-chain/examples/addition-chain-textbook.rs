//! Addition Chains, by iterative deepening. A whole submission: paste all of it.
//!
//! Search depth first with a limit of 0 steps, then of 1, and so on: the first chain found is a
//! shortest. It is quick for n up to 100, and too slow for UVa's 10,000.

use std::io::BufRead;

/// Try large sums first. This order saves little time, but it gives the chains in the sample.
const LARGEST_FIRST: bool = true;
/// Try each sum only once. 3 + 1 and 2 + 2 give the same chain, which would fail in the same way.
const SKIP_EQUAL_SUMS: bool = true;
/// Skip a sum that is larger than n. A chain only rises, so it can never come back to n.
const TOO_LARGE: bool = true;
/// A step at most doubles the last element. Skip a sum if it would stay below n even when every
/// remaining step doubles it.
const TOO_SMALL: bool = true;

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
    let numbers = lines.flat_map(|line| numbers_in(&line.unwrap()));
    for n in numbers.take_while(|&n| n != 0) {
        let words: Vec<String> = shortest_chain(n).iter().map(u64::to_string).collect();
        println!("{}", words.join(" "));
    }
}

fn numbers_in(line: &str) -> Vec<u64> {
    let words = line.split_whitespace();
    words.map(|word| word.parse().unwrap()).collect()
}

pub fn shortest_chain(n: u64) -> Vec<u64> {
    let mut chain: Vec<u64> = vec![1];
    let mut limit: usize = 0;
    loop {
        trace!(0, "limit {}", limit);
        if extend(&mut chain, n, limit) {
            return chain;
        }
        limit += 1;
    }
}

/// Can the chain reach n in `limit` steps in all? If so, it is left that way.
fn extend(chain: &mut Vec<u64>, n: u64, limit: usize) -> bool {
    let step: usize = chain.len();
    if chain[step - 1] == n {
        trace!(step, "found");
        return true;
    }
    if step > limit {
        return false;
    }
    let sums: Vec<u64> = rising_sums(chain);
    for (place, &sum) in sums.iter().enumerate() {
        if SKIP_EQUAL_SUMS && place > 0 && sum == sums[place - 1] {
            trace!(step, "{} cut: SKIP_EQUAL_SUMS", sum);
            continue;
        }
        if TOO_LARGE && sum > n {
            trace!(step, "{} cut: TOO_LARGE", sum);
            continue;
        }
        if TOO_SMALL && sum << (limit - step) < n {
            trace!(step, "{} cut: TOO_SMALL", sum);
            continue;
        }
        trace!(step, "{}", sum);
        chain.push(sum);
        if extend(chain, n, limit) {
            return true;
        }
        chain.pop();
    }
    false
}

/// The sum of each pair of elements, where that is above the last element. Any two may be added:
/// always adding to the last element is quicker, but misses the shortest chain for n = 12,509.
fn rising_sums(chain: &[u64]) -> Vec<u64> {
    let last: u64 = chain[chain.len() - 1];
    let mut sums: Vec<u64> = Vec::new();
    for (place, p) in chain.iter().enumerate() {
        for q in &chain[..=place] {
            if p + q > last {
                sums.push(p + q);
            }
        }
    }
    sums.sort();
    if LARGEST_FIRST {
        sums.reverse();
    }
    sums
}
